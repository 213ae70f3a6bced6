//! The slip finder: undo every single slip that could have been made in copying a puzzle, and keep
//! the results that have exactly one solution.

use std::fmt;

use super::clue::{ClueEdit, distance};
use crate::grid::{Cell, Digit, FEWEST_CLUES, Grid, Symmetry};
use crate::rules::Alphabet;
use crate::search::{Solver, Verdict};

const SIDE: usize = 9;

/// One change to a puzzle. Displayed as an instruction: `change r4c7 from 3 to 8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// A clue was copied as another digit.
    Change {
        /// The clue's cell.
        cell: Cell,
        /// The digit that is there.
        from: Digit,
        /// The digit that should be.
        to: Digit,
    },
    /// A clue was left out of this cell.
    Add(Cell, Digit),
    /// This clue was added by mistake.
    Remove(Cell, Digit),
    /// A clue was written in a neighbouring cell.
    Move {
        /// The clue's digit.
        digit: Digit,
        /// The cell that it is in.
        from: Cell,
        /// The cell that it should be in.
        to: Cell,
    },
}

/// An edit that makes a puzzle proper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// What to change.
    pub edit: Edit,
    /// The puzzle after the change.
    pub puzzle: Grid,
    /// Whether the clues then stand in a symmetric pattern, as published ones mostly do.
    pub symmetric: bool,
}

/// Every single edit that leaves exactly one solution, the likeliest first. Empty for a proper
/// puzzle.
pub fn repairs(solver: &mut Solver, puzzle: &Grid) -> Vec<Repair> {
    let verdict = solver.check_batch(&[*puzzle])[0];
    if verdict == Verdict::Unique || puzzle.clues().count() + 1 < FEWEST_CLUES {
        return Vec::new();
    }
    let edits = plausible_edits(solver, puzzle, verdict);
    let edited: Vec<_> = edits.iter().map(|edit| edit.apply(*puzzle)).collect();
    let verdicts = solver.check_batch(&edited);
    let mut repairs: Vec<_> = (edits.into_iter().zip(edited).zip(verdicts))
        .filter(|(_, verdict)| *verdict == Verdict::Unique)
        .map(|((edit, puzzle), _)| Repair { edit, puzzle, symmetric: is_symmetric(&puzzle) })
        .collect();
    repairs.sort_by_key(|repair| (!repair.symmetric, repair.edit.at_any_size().rarity(SIDE)));
    repairs
}

fn plausible_edits(solver: &mut Solver, puzzle: &Grid, verdict: Verdict) -> Vec<Edit> {
    let mut edits = Vec::new();
    // One more clue never cures a contradiction.
    if verdict == Verdict::Multiple {
        for cell in puzzle.blanks() {
            edits.extend(puzzle.allowed(cell).iter().map(|digit| Edit::Add(cell, digit)));
        }
    }
    // Nor does any edit of a clue that the contradiction can do without.
    let without: Vec<_> = puzzle.clues().map(|(cell, _)| puzzle.with(cell, None)).collect();
    let counts = solver.count_batch(&without, 1);
    for ((cell, digit), _) in puzzle.clues().zip(counts).filter(|&(_, count)| count > 0) {
        edits.push(Edit::Remove(cell, digit));
        edits.extend(puzzle.allowed(cell).iter().map(|to| Edit::Change { cell, from: digit, to }));
        let neighbours =
            puzzle.blanks().filter(|&blank| distance(cell.into(), blank.into(), SIDE).is_some());
        edits.extend(neighbours.map(|to| Edit::Move { digit, from: cell, to }));
    }
    edits
}

fn is_symmetric(puzzle: &Grid) -> bool {
    Symmetry::PUBLISHED.iter().any(|kind| kind.holds(puzzle))
}

impl Edit {
    /// The cells that the edit touches.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Edit::Change { cell, .. } | Edit::Add(cell, _) | Edit::Remove(cell, _) => vec![cell],
            Edit::Move { from, to, .. } => vec![from, to],
        }
    }

    fn apply(self, puzzle: Grid) -> Grid {
        match self {
            Edit::Change { cell, to: digit, .. } | Edit::Add(cell, digit) => {
                puzzle.with(cell, Some(digit))
            }
            Edit::Remove(cell, _) => puzzle.with(cell, None),
            Edit::Move { digit, from, to } => puzzle.with(from, None).with(to, Some(digit)),
        }
    }

    fn at_any_size(self) -> ClueEdit {
        match self {
            Edit::Change { cell, from, to } => {
                ClueEdit::Change { square: cell.into(), from: from.get(), to: to.get() }
            }
            Edit::Add(cell, digit) => ClueEdit::Add(cell.into(), digit.get()),
            Edit::Remove(cell, digit) => ClueEdit::Remove(cell.into(), digit.get()),
            Edit::Move { digit, from, to } => {
                ClueEdit::Move { digit: digit.get(), from: from.into(), to: to.into() }
            }
        }
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.at_any_size().instruction(&Alphabet::usual(SIDE)))
    }
}
