//! What a list of cells can be, at any size: a row, a grid, or a map of regions.

use crate::rules::{Alphabet, BLANK, LARGEST_SIDE, Written, side_of};

/// Text with more cells than this, half a grid, is a puzzle if a damaged one. Ids have fewer.
pub const LONGEST_ID: usize = 40;

/// The digit of each cell, if every one is a digit of this side or a blank.
pub fn digits(cells: &[Written], side: usize) -> Option<Vec<u8>> {
    let alphabet = Alphabet::of(cells, side);
    cells.iter().map(|&cell| alphabet.digit(cell, side)).collect()
}

pub fn fit(cells: &[Written], side: usize) -> bool {
    digits(cells, side).is_some()
}

/// Whether a digit comes twice, as it does in no row.
pub fn has_repeat(digits: impl IntoIterator<Item = u8>) -> bool {
    let mut is_seen = [false; LARGEST_SIDE + 1];
    for digit in digits {
        if digit != BLANK && std::mem::replace(&mut is_seen[usize::from(digit)], true) {
            return true;
        }
    }
    false
}

/// Whether the cells are a square in which no row or column has a digit twice.
pub fn is_sound(cells: &[Written]) -> bool {
    let Some(side) = side_of(cells.len()) else { return false };
    let Some(digits) = digits(cells, side) else { return false };
    let row = |index: usize| digits[index * side..][..side].iter().copied();
    let column = |index: usize| digits[index..].iter().step_by(side).copied();
    (0..side).all(|index| !has_repeat(row(index)) && !has_repeat(column(index)))
}

/// Whether the cells are a square with no blank.
pub fn is_full(cells: &[Written]) -> bool {
    let digits = side_of(cells.len()).and_then(|side| digits(cells, side));
    digits.is_some_and(|digits| !digits.contains(&BLANK))
}

/// Whether one grid is full, and has all the givens of another.
pub fn completes(solution: &[Written], givens: &[Written]) -> bool {
    solution.len() == givens.len()
        && givens.iter().zip(solution).all(|(given, cell)| given == cell || given.may_be_blank())
        && is_full(solution)
}

/// Whether the cells were meant as a grid that is not classic, though a few may be wrong. Prose, hashes
/// and borders of the same length were not.
pub fn are_other_size(cells: &[Written]) -> bool {
    let Some(side) = side_of(cells.len()).filter(|&side| side != 9) else { return false };
    let is_plain = |cell: &Written| {
        matches!(cell, Written::Number(_) | Written::Blank | Written::Char('.' | '0'..='9'))
    };
    if cells.iter().all(is_plain) {
        return true;
    }
    let alphabet = Alphabet::of(cells, side);
    let count = |digit| cells.iter().filter(|&&cell| alphabet.digit(cell, side) == digit).count();
    let blanks = count(Some(BLANK));
    let strangers = count(None);
    if strangers == 0 {
        return blanks < cells.len();
    }
    let is_a_fifth_blank = 5 * blanks > cells.len();
    side > 9 && is_a_fifth_blank && 3 * strangers <= side
}

/// Whether the labels lie in patches, as the digits of a grid never do.
pub fn is_region_map(labels: &[Written]) -> bool {
    let Some(side) = side_of(labels.len()) else { return false };
    let is_label = |label: &Written| match label {
        Written::Char(char) => char.is_ascii_alphanumeric(),
        Written::Number(_) => true,
        Written::Blank | Written::Word(_) => false,
    };
    let joints = |step: usize| labels.iter().zip(&labels[step..]).filter(|(a, b)| a == b).count();
    let size_of = |label| labels.iter().filter(|&other| other == label).count();
    labels.iter().all(is_label)
        && 2 * (joints(1) + joints(side)) > labels.len()
        && labels.iter().all(|label| size_of(label) < 2 * side)
}

/// The 21 rows of five classic grids that share their corner boxes.
pub const SAMURAI_SIDE: usize = 21;

/// The cells of a samurai: with the boxes that its grids share written once, and twice.
pub const SAMURAI_LENGTHS: [usize; 2] = [5 * 81 - 4 * 9, 5 * 81];

/// The cells in each of those rows, if the gaps between the grids are left out.
pub fn samurai_width(row: usize) -> usize {
    (0..SAMURAI_SIDE).filter(|&column| !is_samurai_gap(row, column)).count()
}

fn is_samurai_gap(row: usize, column: usize) -> bool {
    let is_middle = |line| (9..12).contains(&line);
    let is_outer = |line| !(6..15).contains(&line);
    (is_middle(row) && is_outer(column)) || (is_middle(column) && is_outer(row))
}

/// Whether the cells are a samurai in a square, with one filler in all its gaps.
pub fn is_samurai(cells: &[Written]) -> bool {
    let is_gap = |index: usize| is_samurai_gap(index / SAMURAI_SIDE, index % SAMURAI_SIDE);
    let suits = |(index, &cell): (usize, &Written)| {
        if is_gap(index) { cell == cells[9] } else { fit(&[cell], 9) }
    };
    cells.len() == SAMURAI_SIDE.pow(2)
        && !cells.iter().all(|cell| cell.may_be_blank())
        && cells.iter().enumerate().all(suits)
}
