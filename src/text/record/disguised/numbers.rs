//! Tells a grid from other numbers, such as token ids, whose digits come to about 81 by chance.
//!
//! The shape cannot: `534 678 912` may be a row or three ids. But a grid keeps its puzzle's givens,
//! or at least seldom repeats a digit in a row, and other numbers do neither.

use super::{CELLS, SIDE};
use crate::grid::Grid;
use crate::text::cells::has_repeat;
use crate::text::record::embedded::Symbol;

/// Fewer of the puzzle's rows may turn up among other numbers by chance.
const FEWEST_ROWS: usize = 4;

pub fn are_other_numbers(cells: &[Symbol], puzzle: &Grid) -> bool {
    let values: Vec<_> = cells.iter().map(|cell| cell.value()).collect();
    if values.iter().all(|&value| value <= 1) {
        return is_padding(&values, puzzle);
    }
    let words: Vec<_> = cells.chunk_by(Symbol::touches).collect();
    // With a cell too many or too few, a list of single cells has no rows to judge by.
    let is_list_of_cells = is_true_of_most(words.iter().map(|word| word.len() == 1));
    if words.len() == 1 || (is_list_of_cells && values.len() != CELLS) {
        return false;
    }
    let rows_by_words = as_rows(&words);
    let rows = if values.len() == CELLS { &values } else { &rows_by_words };
    if has_rows_of(&values, puzzle) || keeps_most_givens(rows, puzzle) {
        return false;
    }
    are_decimals(cells)
        || is_true_of_most(rows.chunks(SIDE).map(repeats_a_digit))
        || start_alike(&rows_by_words)
}

/// Whether the zeros are at just the givens, or at just the blanks, as in counts of candidates.
pub fn follow_the_givens(numbers: &Grid, puzzle: &Grid) -> bool {
    let given_cells = puzzle.clues().map(|(cell, _)| cell);
    let has_both = *puzzle != Grid::EMPTY && !puzzle.is_full();
    has_both && (numbers.blanks().eq(given_cells) || numbers.blanks().eq(puzzle.blanks()))
}

/// Whether these values, row by row, have most of the puzzle's givens in their places.
pub fn keeps_most_givens(values: &[u8], puzzle: &Grid) -> bool {
    let pairs = puzzle.values().iter().zip(values).filter(|(given, _)| **given != 0);
    is_true_of_most(pairs.map(|(given, value)| given == value))
}

/// Whether rows of the puzzle stand anywhere near the start, as they do amid labels or after a slip.
fn has_rows_of(values: &[u8], puzzle: &Grid) -> bool {
    // In a long enough list, any row turns up.
    let start = &values[..values.len().min(2 * CELLS)];
    let turns_up = |givens: &&[u8]| {
        start.windows(SIDE).any(|row| keeps_givens(row, givens) && !repeats_a_digit(row))
    };
    let rows = puzzle.values().chunks(SIDE).filter(|givens| **givens != [0; SIDE]);
    rows.filter(turns_up).count() >= FEWEST_ROWS
}

pub fn keeps_givens(row: &[u8], givens: &[u8]) -> bool {
    givens.iter().zip(row).all(|(given, value)| *given == 0 || given == value)
}

/// Ones and then zeros, or the reverse, say where a model's input ends and not where the givens are.
pub fn is_padding(mask: &[u8], puzzle: &Grid) -> bool {
    let givens = puzzle.values().iter().map(|&given| given.min(1));
    let changes_once = mask.is_sorted() || mask.iter().rev().is_sorted();
    changes_once && !givens.eq(mask.iter().copied())
}

/// Joins words until they are about a row long, and then cuts or pads them to just that.
fn as_rows(words: &[&[Symbol]]) -> Vec<u8> {
    let mut rows = Vec::new();
    let mut row = Vec::new();
    for word in words {
        row.extend(word.iter().map(|cell| cell.value()));
        if row.len() >= SIDE - 1 {
            row.resize(SIDE, 0);
            rows.append(&mut row);
        }
    }
    rows
}

/// A grid writes all its blanks in one way.
fn are_decimals(cells: &[Symbol]) -> bool {
    let has = |char| cells.iter().any(|cell| cell.char == char);
    has('0') && has('.')
}

fn repeats_a_digit(row: &[u8]) -> bool {
    has_repeat(row.iter().copied())
}

/// As timestamps do, even those that are mostly zeros.
fn start_alike(rows: &[u8]) -> bool {
    let starts: Vec<_> = rows.iter().step_by(SIDE).collect();
    is_true_of_most(starts.windows(2).map(|pair| *pair[0] != 0 && pair[0] == pair[1]))
}

fn is_true_of_most(cases: impl Iterator<Item = bool> + Clone) -> bool {
    2 * cases.clone().filter(|&is_true| is_true).count() > cases.count()
}
