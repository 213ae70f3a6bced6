//! Each technique on a picture of its pattern. Rows left out of a picture are unrestricted.

mod basics;
mod chains;
mod hints;
mod names;
mod patterns;
mod uniqueness;

use super::board::Board;
use super::chains::{forcing, linear};
use super::techniques::{aligned, bug, fish, locked, sets, singles, unique, wings};
use super::{Candidate, Step};
use crate::grid::{Cell, Digit, Grid};

fn cells<const ROWS: usize>(picture: [&str; ROWS]) -> impl Iterator<Item = (Cell, &str)> {
    Cell::all().zip(picture.into_iter().flat_map(str::split_whitespace).filter(|&word| word != "|"))
}

/// Digits are clues.
fn with_clues<const ROWS: usize>(picture: [&str; ROWS]) -> Board {
    let mut grid = Grid::EMPTY;
    for (cell, word) in cells(picture) {
        grid.set(cell, word.parse().ok().and_then(Digit::new));
    }
    Board::new(&grid)
}

/// `12` has just those candidates, `-12` all but those, and `.` all. `#` is filled.
fn with_marks<const ROWS: usize>(picture: [&str; ROWS]) -> Board {
    let mut board = Board::new(&Grid::EMPTY);
    for (cell, word) in cells(picture).filter(|&(_, word)| word != ".") {
        for digit in Digit::all() {
            let is_listed = word.contains(&digit.to_string());
            let is_candidate = if word.starts_with('-') { !is_listed } else { is_listed };
            if !is_candidate {
                board.remove(Candidate { cell, digit });
            }
        }
        if word == "#" {
            board.close(cell);
        }
    }
    board
}

#[track_caller]
fn assert_step(step: Option<Step>, expected: &str) {
    let step = step.expect("the pattern is there");
    assert_eq!(format!("{} {}: {}", step.technique(), step.rating(), step.reason()), expected);
}

const XY_WING: [&str; 3] = [
    "12 -3 -3 | 13  .  . | . . .", //
    "23  .  . |  . -3 -3 | . . .", //
    " .  .  . |  .  .  . | . . .",
];
