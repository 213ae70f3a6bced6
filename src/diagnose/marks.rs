//! Why a position has no solution, when its pencil marks are to blame.

use std::fmt;

use crate::grid::{Cell, Digit, Grid, Marks, Unit};
use crate::search;

/// What is wrong with the marks. Displayed as a clause that gives no digit of the solution away.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MarksFault {
    /// The placed digits have one solution, and these cells' marks rule it out.
    LostDigit(Vec<Cell>),
    /// This cell has no candidate.
    NoCandidate(Cell),
    /// The digit has no place in the unit.
    NoPlace(Digit, Unit),
    /// Two cells that see each other have this digit as their only mark.
    LoneClash(Digit, [Cell; 2]),
}

/// The cells whose marks lack the digit that the solution has there.
pub fn lost_digits(marks: &Marks, solution: &Grid) -> Vec<Cell> {
    let is_lost = |&(cell, digit): &(Cell, Digit)| {
        marks.placed().get(cell).is_none() && !marks.allows(cell, digit)
    };
    solution.clues().filter(is_lost).map(|(cell, _)| cell).collect()
}

/// The plainest fault in the marks, if there is one that can be pointed at.
pub fn marks_fault(marks: &Marks) -> Option<MarksFault> {
    if let Ok(solution) = search::only_solution(marks.placed()) {
        let cells = lost_digits(marks, &solution);
        return if cells.is_empty() { None } else { Some(MarksFault::LostDigit(cells)) };
    }
    no_candidate(marks).or_else(|| lone_clash(marks)).or_else(|| no_place(marks))
}

fn no_candidate(marks: &Marks) -> Option<MarksFault> {
    Cell::all().find(|&cell| marks.digits(cell).is_empty()).map(MarksFault::NoCandidate)
}

fn lone_clash(marks: &Marks) -> Option<MarksFault> {
    Cell::all().find_map(|cell| {
        let digit = marks.digits(cell).only()?;
        let peer = cell.peers().iter().find(|&peer| marks.digits(peer) == digit.into())?;
        Some(MarksFault::LoneClash(digit, [cell, peer]))
    })
}

fn no_place(marks: &Marks) -> Option<MarksFault> {
    for unit in Unit::all() {
        for digit in Digit::all() {
            if !unit.cells().iter().any(|cell| marks.allows(cell, digit)) {
                return Some(MarksFault::NoPlace(digit, unit));
            }
        }
    }
    None
}

impl fmt::Display for MarksFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            MarksFault::LostDigit(cells) => {
                let cells: Vec<_> = cells.iter().map(Cell::to_string).collect();
                let cells = cells.join(", ");
                write!(f, "the marks of {cells} have lost the true digit; mark there afresh")
            }
            MarksFault::NoCandidate(cell) => write!(f, "{cell} has no candidate; mark it afresh"),
            MarksFault::NoPlace(digit, unit) => {
                write!(f, "the marks leave {digit} no place in {unit}; mark it afresh")
            }
            MarksFault::LoneClash(digit, [a, b]) => {
                write!(f, "{digit} is the only mark of both {a} and {b}; mark them afresh")
            }
        }
    }
}
