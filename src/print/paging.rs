//! Which grids share a row, and which rows share a page.

use super::{Paper, PerPage, Plate};
use crate::rules::{Puzzle, Rule};

/// The height of a page, in parts that every array's number of rows divides.
const PAGE_PARTS: usize = 60;

/// How grids of one size would stand on a full page.
#[derive(Clone, Copy, PartialEq)]
pub struct Array {
    pub columns: usize,
    pub rows: usize,
}

const ONE: Array = Array { columns: 1, rows: 1 };
const TWO: Array = Array { columns: 1, rows: 2 };
const FOUR: Array = Array { columns: 2, rows: 2 };
const SIX: Array = Array { columns: 2, rows: 3 };
const TWELVE: Array = Array { columns: 3, rows: 4 };
const TWENTY: Array = Array { columns: 4, rows: 5 };

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Puzzles,
    Answers,
}

/// Whether puzzles of different kinds may share a page.
#[derive(Clone, Copy, PartialEq)]
pub enum Kinds {
    #[cfg(feature = "pdf")]
    Apart,
    Together,
}

pub struct Page<'a> {
    pub part: Part,
    pub rows: Vec<Row<'a>>,
}

pub struct Row<'a> {
    pub array: Array,
    /// Each with its number in the booklet.
    pub plates: Vec<(usize, &'a Plate)>,
}

/// What a chapter's puzzles have in common.
#[derive(PartialEq)]
enum Kind<'a> {
    /// Hardly two of these have the same rules, so they are all one kind.
    Drawn {
        side: usize,
    },
    Plain {
        side: usize,
        is_jigsaw: bool,
        is_killer: bool,
        extras: &'a [Rule],
    },
}

impl Kind<'_> {
    fn of(puzzle: &Puzzle) -> Kind<'_> {
        let (side, rules) = (puzzle.side(), &*puzzle.rules);
        if !rules.clues.is_empty() {
            return Kind::Drawn { side };
        }
        Kind::Plain {
            side,
            is_jigsaw: rules.shape.is_none(),
            is_killer: !rules.cages.is_empty(),
            extras: &rules.extras,
        }
    }
}

pub fn puzzles(plates: &[Plate], paper: Paper, per_page: PerPage, kinds: Kinds) -> Vec<Page<'_>> {
    let array_for = |puzzle: &Puzzle| match per_page {
        PerPage::One => ONE,
        PerPage::Two => TWO,
        PerPage::Four => FOUR,
        PerPage::Six => SIX,
        PerPage::BySize => puzzle_array(puzzle, paper),
    };
    let numbered: Vec<_> = (1..).zip(plates).collect();
    let chapters = numbered.chunk_by(|(_, one), (_, next)| {
        kinds == Kinds::Together || Kind::of(&one.puzzle) == Kind::of(&next.puzzle)
    });
    chapters.flat_map(|chapter| pages(Part::Puzzles, chapter, &array_for)).collect()
}

/// Answers of all kinds and sizes run on.
pub fn answers(plates: &[Plate], paper: Paper) -> Vec<Page<'_>> {
    let numbered: Vec<_> = (1..).zip(plates).collect();
    pages(Part::Answers, &numbered, &|puzzle| answer_array(puzzle, paper))
}

/// As many as leave room to write in a cell.
fn puzzle_array(puzzle: &Puzzle, paper: Paper) -> Array {
    if !paper.is_small() {
        return match puzzle.side() {
            ..=6 => SIX,
            7..=9 => FOUR,
            10..=12 => TWO,
            _ => ONE,
        };
    }
    let has_small_print = !puzzle.rules.cages.is_empty() || !puzzle.rules.clues.is_empty();
    match puzzle.side() {
        ..=4 => SIX,
        5..=6 => FOUR,
        7..=9 if !has_small_print => TWO,
        _ => ONE,
    }
}

/// As many as leave the digits 8 points high.
fn answer_array(puzzle: &Puzzle, paper: Paper) -> Array {
    let [on_large, on_small] = match puzzle.side() {
        ..=6 => [TWENTY, TWELVE],
        7..=9 => [TWELVE, SIX],
        10..=12 => [SIX, TWO],
        13..=16 => [FOUR, ONE],
        17..=20 => [TWO, ONE],
        _ => [ONE, ONE],
    };
    if paper.is_small() { on_small } else { on_large }
}

fn pages<'a>(
    part: Part,
    plates: &[(usize, &'a Plate)],
    array_for: &dyn Fn(&Puzzle) -> Array,
) -> Vec<Page<'a>> {
    let mut pages: Vec<Page> = Vec::new();
    let runs =
        plates.chunk_by(|(_, one), (_, next)| array_for(&one.puzzle) == array_for(&next.puzzle));
    for run in runs {
        let (_, first) = run[0];
        let array = array_for(&first.puzzle);
        for plates in run.chunks(array.columns) {
            let row = Row { array, plates: plates.to_vec() };
            match pages.last_mut() {
                Some(page) if page.has_room_for(&row) => page.rows.push(row),
                _ => pages.push(Page { part, rows: vec![row] }),
            }
        }
    }
    pages
}

impl Page<'_> {
    fn has_room_for(&self, row: &Row) -> bool {
        let parts = self.rows.iter().chain([row]).map(|row| PAGE_PARTS / row.array.rows);
        parts.sum::<usize>() <= PAGE_PARTS
    }
}
