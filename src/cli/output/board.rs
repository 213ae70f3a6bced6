//! Any puzzle, drawn for people. A classic one has a light frame with labels ([`draw`]), and a
//! variant one that shows its regions and cages ([`figure`]).

use sudoku_lanes::AnyPuzzle;
use sudoku_lanes::engine::Walk;
use sudoku_lanes::variant::Square;

use super::{draw, figure, picture, sketch};
use crate::args::Destination;

/// A puzzle, with its pencil marks or its rules, in a form that reads back from a pipe.
pub fn puzzle(puzzle: &AnyPuzzle, color: bool, destination: Destination) -> String {
    match puzzle.marks() {
        Some(marks) => picture::with_candidates(marks, &[], color),
        None => solution(puzzle, puzzle, color, destination),
    }
}

/// A grid in which the `givens` stand out from the rest.
pub fn solution(
    solution: &AnyPuzzle,
    givens: &AnyPuzzle,
    color: bool,
    destination: Destination,
) -> String {
    match (solution.grid(), givens.grid()) {
        (Some(solution), Some(givens)) => draw::with_givens(solution, givens, color),
        _ => figure::draw(&solution.general(), &givens.general(), color, destination),
    }
}

/// The digits of a puzzle, with its `suspects` in square brackets. A classic one also has its
/// `undecided` cells in round ones.
pub fn with_suspects(
    puzzle: &AnyPuzzle,
    suspects: &[Square],
    undecided: &[Square],
    color: bool,
) -> String {
    let Some(grid) = puzzle.grid() else {
        return figure::bare(&puzzle.general(), color, suspects);
    };
    draw::marked(grid, color, |cell| {
        if suspects.contains(&cell.into()) {
            Some((['[', ']'], draw::WRONG))
        } else if undecided.contains(&cell.into()) {
            Some((['(', ')'], draw::CAUSE))
        } else {
            None
        }
    })
}

/// The start of a walk, above a list of its steps. A variant's heavy frame needs a line of space.
pub fn before_steps(walk: &Walk, color: bool) -> String {
    if walk.start.is_variant() {
        return sketch::of_steps(walk, &[], color) + "\n";
    }
    with_suspects(&walk.start, &[], &[], color)
}
