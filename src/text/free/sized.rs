//! The words of a line that are puzzles of another size, or jigsaws.
//!
//! A large grid is known by its length. A small one is as short as an id or a piece of a classic grid,
//! so it must also look like a grid, and every long run of cells on its line must be one.

use std::ops::Range;

use super::grid::of_bare_line;
use crate::rules::{BoxShape, Draft, LARGEST_SIDE, SMALLEST_AREA, Written, side_of};
use crate::text::cells;
use crate::text::found::{Content, Found};
use crate::text::split::{count_cells, fields, is_separator};

/// A puzzle, and its place in its line in bytes.
pub struct InLine {
    pub found: Found,
    pub place: Range<usize>,
}

#[derive(Clone, Copy)]
struct Word<'a> {
    start: usize,
    text: &'a str,
}

impl Word<'_> {
    fn end(self) -> usize {
        self.start + self.text.len()
    }

    fn cells(self) -> Option<Vec<Written>> {
        side_of(self.text.len()).map(|_side| Written::spell(self.text))
    }

    fn is_map(self) -> bool {
        self.cells().is_some_and(|labels| cells::is_region_map(&labels))
    }
}

/// All of them in order, solutions included.
pub fn read(line: u64, text: &str) -> Vec<InLine> {
    let words: Vec<_> = fields(text, |char| is_separator(char) || char == '#')
        .filter(|(_, word)| word.len() >= SMALLEST_AREA && word.is_ascii())
        .map(|(start, text)| Word { start, text })
        .collect();
    let takes_small = are_all_grids(text, &words);
    let mut grids = Vec::new();
    let mut rest = &words[..];
    while let [word, later @ ..] = rest {
        rest = later;
        if let [map, after_map @ ..] = later
            && let Some(jigsaw) = jigsaw(line, *word, *map)
        {
            grids.push(jigsaw);
            rest = after_map;
        } else if let Some(grid) =
            halves(line, *word).or_else(|| alone(line, text, *word, takes_small))
        {
            grids.push(grid);
        }
    }
    grids
}

fn jigsaw(line: u64, givens: Word, map: Word) -> Option<InLine> {
    if givens.text.len() != map.text.len() || !map.is_map() || givens.is_map() {
        return None;
    }
    let draft = Draft { givens: givens.cells()?, regions: map.cells()?, ..Draft::default() };
    Some(InLine { found: Found::of_draft(line, Ok(draft)), place: givens.start..map.end() })
}

/// A jigsaw's givens and map may be the halves of one word.
fn halves(line: u64, word: Word) -> Option<InLine> {
    let (givens, map) = word.text.split_at(word.text.len() / 2);
    jigsaw(
        line,
        Word { text: givens, ..word },
        Word { start: word.start + givens.len(), text: map },
    )
}

fn alone(line: u64, text: &str, word: Word, takes_small: bool) -> Option<InLine> {
    let cells = word.cells()?;
    let side = cells.len().isqrt();
    let is_before_tab = text[word.end()..].starts_with('\t');
    let is_map = cells.len() >= LARGEST_SIDE && cells::is_region_map(&cells);
    // We write a tab after a puzzle whose fields we keep.
    let is_ours = is_before_tab && word.text.contains('.') && cells::are_other_size(&cells);
    let is_grid = match side {
        9 => false,
        ..9 => is_ours || (takes_small && is_small_grid(word.text)),
        _ => cells::are_other_size(&cells) || cells::is_samurai(&cells),
    };
    if !is_map && !is_grid {
        return None;
    }
    let mut found = of_bare_line(line, cells);
    if let Content::Draft(draft) = &mut found.content {
        draft.is_named = is_ours;
    }
    Some(InLine { found, place: word.start..word.end() })
}

/// Whether every long run of cells is a grid, and they cannot be the rows of one.
fn are_all_grids(text: &str, words: &[Word]) -> bool {
    let is_run = |word: &&Word| 2 * count_cells(word.text) > word.text.len();
    let is_hash = |word: &&Word| {
        word.text.contains(|char: char| char.is_ascii_alphabetic())
            && word.text.bytes().all(|byte| byte.is_ascii_hexdigit())
    };
    let is_grid = |word: &Word| match side_of(word.text.len()) {
        Some(..9) => is_small_grid(word.text) || word.is_map(),
        Some(_) => true,
        None => false,
    };
    let cannot_be_row = |word: &Word| {
        let digits = cells::digits(&Written::spell(word.text), LARGEST_SIDE);
        word.text.len() > LARGEST_SIDE || digits.is_some_and(cells::has_repeat)
    };
    let mut runs = words.iter().filter(|word| is_run(word) && !is_hash(word));
    let are_several = words.len() > 1 && words.len() < SMALLEST_AREA && !text.contains("://");
    runs.clone().all(is_grid) && (are_several || runs.any(cannot_be_row))
}

/// Whether a word is a 4x4, 6x6 or 8x8 that no id is like: it has dots for blanks, or enough digits
/// and no clash.
pub fn is_small_grid(word: &str) -> bool {
    let Some(side @ ..9) = side_of(word.len()) else { return false };
    let cells = Written::spell(word);
    if BoxShape::usual(side).is_none()
        || count_cells(word) != word.len()
        || !cells::fit(&cells, side)
    {
        return false;
    }
    let givens = cells.iter().filter(|cell| !cell.may_be_blank()).count();
    (word.contains('.') && givens > 0) || (givens >= side && cells::is_sound(&cells))
}

/// Whether a grid only completes its neighbour, or repeats the one before it.
pub fn is_solution(grids: &[InLine], index: usize) -> bool {
    let givens = |index: usize| match &grids.get(index)?.found.content {
        Content::Draft(draft) => Some(&draft.givens[..]),
        _ => None,
    };
    let Some(own) = givens(index) else { return false };
    let has_regions =
        matches!(&grids[index].found.content, Content::Draft(it) if !it.regions.is_empty());
    let completes_earlier =
        index.checked_sub(1).and_then(givens).is_some_and(|earlier| cells::completes(own, earlier));
    let completes_later =
        givens(index + 1).is_some_and(|later| later != own && cells::completes(own, later));
    !has_regions && (completes_earlier || completes_later)
}
