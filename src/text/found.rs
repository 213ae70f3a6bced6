//! A puzzle as it was found, good or bad, and how puzzles are told from their solutions.

use super::error::{Fault, ReadError};
use super::field::Field;
use crate::grid::{Grid, Marks};
use crate::rules::{Draft, Flaw};

pub struct Found {
    pub line: u64,
    pub read: Result<Grid, ReadError>,
    pub marks: Option<Box<Marks>>,
    /// For another size or other rules. `read` is then the error for those who want neither.
    pub draft: Option<Box<Result<Draft, Flaw>>>,
    pub fields: Vec<Field>,
    pub claim: Claim,
}

/// How sure it is that something stands where a puzzle should.
#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    /// A name or a place says so.
    Certain,
    /// It only looks like one, so a full grid may be a solution.
    ByLook,
    /// It is damaged and has no blank, so it may be a solution too.
    NoBlank,
    /// A number that may be what a spreadsheet left of a puzzle, or only an id.
    Remnant,
}

impl Found {
    pub fn new(line: u64, read: Result<Grid, ReadError>) -> Found {
        Found { line, read, marks: None, draft: None, fields: Vec::new(), claim: Claim::ByLook }
    }

    /// A position, with the grid that stands for it where marks cannot.
    pub fn of_drawing(line: u64, read: Result<(Grid, Marks), ReadError>) -> Found {
        let marks = read.as_ref().ok().map(|(_, marks)| Box::new(*marks));
        Found { marks, ..Found::new(line, read.map(|(grid, _)| grid)) }
    }

    pub fn of_marks(line: u64, read: Result<Marks, ReadError>) -> Found {
        Found::of_drawing(line, read.map(|marks| (*marks.placed(), marks)))
    }

    pub fn of_draft(line: u64, draft: Result<Draft, Flaw>) -> Found {
        let side = draft.as_ref().ok().and_then(|draft| draft.side().ok()).unwrap_or(9);
        Found {
            draft: Some(Box::new(draft)),
            ..Found::new(line, Err(ReadError::at(line, Fault::of_side(side))))
        }
    }

    pub fn of_side(self, side: usize) -> Found {
        Found { read: Err(ReadError::at(self.line, Fault::of_side(side))), ..self }
    }

    pub fn bad(line: u64, fault: Fault) -> Found {
        Found::new(line, Err(ReadError::at(line, fault))).claimed(Claim::Certain)
    }

    pub fn claimed(self, claim: Claim) -> Found {
        Found { claim, ..self }
    }

    pub fn is_full(&self) -> bool {
        self.marks.is_none() && self.read.as_ref().is_ok_and(Grid::is_full)
    }

    pub fn is_unfinished(&self) -> bool {
        self.read.is_ok() && !self.is_full()
    }

    /// Whether a name such as `solution` may claim it.
    pub fn may_be_solution(&self) -> bool {
        self.is_full() || self.read.is_err()
    }

    fn completes(&self, puzzle: &Found) -> bool {
        match (&self.read, &puzzle.read) {
            (Ok(solution), Ok(puzzle)) => !puzzle.is_full() && solution.keeps(puzzle),
            _ => false,
        }
    }
}

/// For each grid of one record, whether it is a puzzle. A full grid is none if it completes another,
/// or stands beside a damaged one.
pub fn are_puzzles(grids: &[&Found]) -> Vec<bool> {
    let has_unfinished = grids.iter().any(|grid| grid.is_unfinished());
    let counts = |grid: &Found| grid.claim != Claim::Remnant || !has_unfinished;
    let is_damaged = |grid: &&Found| {
        grid.read.is_err() && matches!(grid.claim, Claim::ByLook | Claim::Remnant) && counts(grid)
    };
    let is_puzzle = |(index, grid): (usize, &&Found)| {
        let before = index.checked_sub(1).map(|before| &grids[before]);
        match grid.claim {
            Claim::Certain => true,
            Claim::Remnant => counts(grid),
            Claim::NoBlank => !before.is_some_and(|before| before.is_unfinished()),
            Claim::ByLook if grid.is_full() => {
                let completes = has_unfinished && grids.iter().any(|puzzle| grid.completes(puzzle));
                !completes && !before.into_iter().chain(grids.get(index + 1)).any(is_damaged)
            }
            Claim::ByLook => true,
        }
    };
    grids.iter().enumerate().map(is_puzzle).collect()
}

/// Keeps the puzzles among the grids of one record. Each comes with its place in the record.
pub fn drop_solutions<Place>(grids: &mut Vec<(Place, Found)>) {
    let all: Vec<_> = grids.iter().map(|(_, grid)| grid).collect();
    let mut are_puzzles = are_puzzles(&all).into_iter();
    grids.retain(|_| are_puzzles.next() == Some(true));
}
