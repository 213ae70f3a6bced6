//! Lines that hold a whole puzzle as one word, perhaps among an id, a rating and a solution.

use super::beside;
use super::sized::{self, InLine};
use super::symbol::{self, Glyph, is_blank};
use crate::grid::{FEWEST_CLUES, Grid};
use crate::text::cells::LONGEST_ID;
use crate::text::error::{Fault, ReadError, Source};
use crate::text::found::{Claim, Content, Found, Placed, drop_solutions};
use crate::text::split::{MOST_CELLS, count_cells, fields, is_number, is_separator};

/// A hash has a multiple of this many figures, and more than so many letters among them.
const HASH_BLOCK: usize = 8;
const MOST_STRAY_LETTERS: usize = 4;

/// A spreadsheet writes no smaller number in scientific notation.
const LEAST_EXPONENT: u32 = 10;

/// How many characters of such a number a message repeats.
const LONGEST_NUMBER: usize = 30;

/// Every word that is a puzzle, good or damaged. `others` are those that are not classic.
pub fn read(source: &Source, mut others: Vec<InLine>, keeps: bool) -> Vec<Found> {
    let text = &source.text;
    let line = source.number;
    // A separator typed in the place of a cell splits the word, but leaves the line its length.
    let whole = text.trim_end();
    if whole.len() == 81 && count_cells(whole) == 81 - 1 && !whole.contains(['"', '\'']) {
        return vec![Found::of_grid(line, spell_out(source, 0, whole))];
    }
    let are_solutions: Vec<_> =
        (0..others.len()).map(|at| sized::is_solution(&others, at)).collect();
    let mut all = classics(source, &others);
    if let ([only], []) = (&all[..], &others[..])
        && only.found.is_full()
        && holds_pieces_of_puzzle(&text[..only.place.start])
    {
        return vec![Found::damaged(line, source.error(Fault::UnevenGroups, None))];
    }
    // What a spreadsheet left of a classic puzzle may have as many cells as a smaller one.
    if let ([solution], [only]) = (&all[..], &mut others[..])
        && only.place.len() < 81
        && let Some(remnant) = lost_zeros(line, &text[only.place.clone()], &solution.found)
    {
        only.found = remnant;
    }
    let mut places: Vec<_> = all.iter().chain(&others).map(|grid| grid.place.clone()).collect();
    places.sort_by_key(|place| place.start);
    for (grid, is_solution) in others.into_iter().zip(are_solutions) {
        if !is_solution {
            all.push(grid);
        }
    }
    let grids = without_classic_solutions(all);
    let is_of_puzzle = |start| grids.binary_search_by_key(&start, |grid| grid.at).is_ok();
    let own: Vec<_> = places.iter().filter(|place| is_of_puzzle(place.start)).cloned().collect();
    let mut puzzles: Vec<_> = grids.into_iter().map(|grid| grid.found).collect();
    beside::bear_on(&mut puzzles, text, &places);
    if keeps {
        beside::keep(&mut puzzles, text, &own);
    }
    puzzles
}

/// The words that are classic grids, outside the places of the others.
fn classics(source: &Source, others: &[InLine]) -> Vec<InLine> {
    let is_link = source.text.contains("://");
    let ends_word = |char| is_separator(char) || char == '#' || (is_link && char == '?');
    let mut grids = Vec::new();
    for (start, word) in fields(&source.text, ends_word) {
        let next = others.get(others.partition_point(|other| other.place.end <= start));
        if next.is_none_or(|other| other.place.start >= start + word.len())
            && let Some(found) = read_word(source, start, word)
        {
            grids.push(InLine { found, place: start..start + word.len() });
        }
    }
    grids
}

/// In the order of the line. A classic grid is never the solution of one of another size.
fn without_classic_solutions(all: Vec<InLine>) -> Vec<Placed> {
    let is_other_size =
        |grid: &Placed| matches!(&grid.found.content, Content::Draft(it) if it.givens.len() != 81);
    let placed = all.into_iter().map(|grid| grid.found.at(grid.place.start));
    let (mut other_sizes, mut grids): (Vec<_>, Vec<_>) = placed.partition(is_other_size);
    grids.sort_by_key(|grid| grid.at);
    drop_solutions(&mut grids);
    grids.append(&mut other_sizes);
    grids.sort_by_key(|grid| grid.at);
    grids
}

fn holds_pieces_of_puzzle(text: &str) -> bool {
    let pieces = text.split(is_separator).filter(|word| count_cells(word) == word.len());
    pieces.map(str::len).sum::<usize>() > LONGEST_ID
}

fn read_word(source: &Source, start: usize, word: &str) -> Option<Found> {
    if !is_puzzle(word) && !is_damaged_puzzle(word) {
        return scientific(source.number, word);
    }
    let has_blank = word.contains(is_blank);
    let read = if is_number(word) && word.len() < 81 && !word.starts_with('0') && has_blank {
        Err(source.error(Fault::LostZeros(word.len()), None))
    } else if word.len() > MOST_CELLS {
        Err(source.error(Fault::PuzzleLength(word.chars().count()), None))
    } else {
        spell_out(source, start, word)
    };
    let found = Found::of_grid(source.number, read);
    let has_few_strangers = word.len() - count_cells(word) < 9;
    if found.is_damaged() && !has_blank && has_few_strangers {
        return Some(found.claimed(Claim::NoBlank));
    }
    Some(found)
}

fn spell_out(source: &Source, start: usize, word: &str) -> Result<Grid, ReadError> {
    let mut symbols: Vec<_> = symbol::spell((start, word)).collect();
    // Between nine groups of nine digits, dots cannot be cells.
    let rows = word.split('.');
    if rows.clone().all(|row| row.len() == 9 && is_number(row)) && rows.count() == 9 {
        symbols.retain(|symbol| symbol.glyph != Glyph::Blank('.'));
    }
    symbol::read_whole(symbols, source)
}

fn is_puzzle(word: &str) -> bool {
    word.len() == 81 && count_cells(word) == 81 && word.bytes().any(|byte| byte != b'-')
}

fn is_damaged_puzzle(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    let is_hash = word.len().is_multiple_of(HASH_BLOCK)
        && word.bytes().all(|byte| byte.is_ascii_hexdigit())
        && word.len() - digits > MOST_STRAY_LETTERS;
    // The second kind has an unknown character for all its blanks.
    let is_long =
        count_cells(word) > LONGEST_ID || (word.chars().count() == 81 && digits >= FEWEST_CLUES);
    is_long && digits > 0 && !is_hash
}

pub fn holds_puzzle(text: &str) -> bool {
    start_of_last_puzzle(text).is_some()
}

pub fn start_of_last_puzzle(text: &str) -> Option<usize> {
    let words = fields(text, |char| is_separator(char) || char == '#');
    let puzzles = words.filter(|(_, word)| is_puzzle(word) || is_damaged_puzzle(word));
    puzzles.last().map(|(start, _)| start)
}

/// Whether a line has both a table's delimiter and a puzzle.
pub fn holds_record(line: &str, delimiter: u8) -> bool {
    line.contains(char::from(delimiter)) && holds_puzzle(line)
}

pub fn ends_in_puzzle(line: &[u8]) -> bool {
    String::from_utf8_lossy(line)
        .trim_end()
        .rsplit([' ', '\t', ',', ';'])
        .next()
        .is_some_and(is_puzzle)
}

/// As in `5.3E+80`. A hash such as `53e80` has neither the point nor the sign.
pub fn scientific(line: u64, word: &str) -> Option<Found> {
    let (mantissa, exponent) = word.split_once(['e', 'E'])?;
    let is_rounded = word.contains(['.', '+'])
        && is_number(&mantissa.replacen(['.', ','], "", 1))
        && exponent.trim_start_matches('+').parse().is_ok_and(|power: u32| power >= LEAST_EXPONENT);
    if !is_rounded {
        return None;
    }
    let fault = Fault::Scientific(word.chars().take(LONGEST_NUMBER).collect());
    Some(Found::bad(line, fault).claimed(Claim::Remnant))
}

/// The error for `digits`, if they could be the puzzle of this solution with its leading zeros lost.
pub fn lost_zeros(line: u64, digits: &str, solution: &Found) -> Option<Found> {
    let solution = solution.grid().filter(|grid| grid.is_full())?;
    let mut pairs = digits.bytes().rev().zip(solution.to_ascii().into_iter().rev());
    let is_tail = is_number(digits) && pairs.all(|(given, digit)| given == b'0' || given == digit);
    is_tail.then(|| Found::bad(line, Fault::LostZeros(digits.len())).claimed(Claim::Remnant))
}
