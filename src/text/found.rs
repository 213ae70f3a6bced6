//! A puzzle as it was found, good or bad, and how puzzles are told from their solutions.
//!
//! A variant is no error here. It stays a draft until it leaves the reader, since only then is it
//! known which puzzles came before it.

use std::sync::Arc;

use super::error::{Fault, ReadError};
use super::field::Field;
use super::inert::Doubt;
use super::played::Played;
use crate::grid::{Grid, Marks};
use crate::rules::{Draft, Flaw};

pub struct Found {
    pub line: u64,
    pub content: Content,
    pub fields: Vec<Field>,
    /// The fields of the records that contain its own, the innermost first.
    pub outer_fields: Vec<Arc<[Field]>>,
    pub claim: Claim,
    /// Prose in its own record that was skipped, though it could state a rule.
    pub doubt: Option<Doubt>,
    /// A player's entries and notes, if its record is a game.
    pub played: Option<Box<Played>>,
}

pub enum Content {
    Grid(Grid),
    /// A position, with the grid that stands for it where marks cannot.
    Marked(Grid, Box<Marks>),
    /// A puzzle of another size or with other rules, not yet checked.
    Draft(Box<Draft>),
    /// Such a puzzle that could not be read. A caller who wants only classic ones is told its side,
    /// and not its flaw.
    Flawed {
        side: usize,
        flaw: Flaw,
    },
    /// Anything else that could not be read.
    Damaged(ReadError),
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

/// Something found, and its place in its record or line.
pub struct Placed {
    pub at: usize,
    pub found: Found,
}

impl Found {
    pub fn new(line: u64, content: Content) -> Found {
        Found {
            line,
            content,
            fields: Vec::new(),
            outer_fields: Vec::new(),
            claim: Claim::ByLook,
            doubt: None,
            played: None,
        }
    }

    pub fn damaged(line: u64, error: ReadError) -> Found {
        Found::new(line, Content::Damaged(error))
    }

    /// A fault in what was certainly meant as a puzzle.
    pub fn bad(line: u64, fault: Fault) -> Found {
        Found::damaged(line, ReadError::at(line, fault)).claimed(Claim::Certain)
    }

    pub fn flawed(line: u64, side: usize, flaw: Flaw) -> Found {
        Found::new(line, Content::Flawed { side, flaw })
    }

    pub fn of_grid(line: u64, read: Result<Grid, ReadError>) -> Found {
        Found::new(line, read.map_or_else(Content::Damaged, Content::Grid))
    }

    pub fn of_draft(line: u64, read: Result<Draft, Flaw>) -> Found {
        match read {
            Ok(draft) => Found::new(line, Content::Draft(Box::new(draft))),
            Err(flaw) => Found::flawed(line, 9, flaw),
        }
    }

    pub fn claimed(self, claim: Claim) -> Found {
        Found { claim, ..self }
    }

    pub fn beside(self, fields: Vec<Field>) -> Found {
        Found { fields, ..self }
    }

    pub fn at(self, at: usize) -> Placed {
        Placed { at, found: self }
    }

    /// The digits of a classic puzzle, with marks or without.
    pub fn grid(&self) -> Option<&Grid> {
        match &self.content {
            Content::Grid(grid) | Content::Marked(grid, _) => Some(grid),
            Content::Draft(_) | Content::Flawed { .. } | Content::Damaged(_) => None,
        }
    }

    /// Everything is exactly one of classic, variant and damaged.
    pub fn is_classic(&self) -> bool {
        self.grid().is_some()
    }

    /// Whether it is written as a variant, sound or flawed.
    pub fn is_variant(&self) -> bool {
        matches!(self.content, Content::Draft(_) | Content::Flawed { .. })
    }

    pub fn is_damaged(&self) -> bool {
        matches!(self.content, Content::Damaged(_))
    }

    pub fn is_marked(&self) -> bool {
        matches!(self.content, Content::Marked(..))
    }

    /// Whether it is a classic grid with no blank and no marks.
    pub fn is_full(&self) -> bool {
        matches!(&self.content, Content::Grid(grid) if grid.is_full())
    }

    /// Whether it is a classic puzzle with something left to do.
    pub fn is_unfinished(&self) -> bool {
        self.is_classic() && !self.is_full()
    }

    /// Whether a name such as `solution` may claim it. The blanks of a variant are not known yet.
    pub fn may_be_solution(&self) -> bool {
        self.is_full() || self.is_variant() || self.is_damaged()
    }

    fn completes(&self, puzzle: &Found) -> bool {
        match (self.grid(), puzzle.grid()) {
            (Some(solution), Some(puzzle)) => !puzzle.is_full() && solution.keeps(puzzle),
            _ => false,
        }
    }
}

/// Keeps the puzzles among the grids of one record.
pub fn drop_solutions(grids: &mut Vec<Placed>) {
    let has_unfinished = grids.iter().any(|grid| grid.found.is_unfinished());
    let are_puzzles: Vec<_> =
        (0..grids.len()).map(|index| is_puzzle(grids, index, has_unfinished)).collect();
    let mut are_puzzles = are_puzzles.into_iter();
    grids.retain(|_| are_puzzles.next() == Some(true));
}

/// A full grid is no puzzle if it completes another, or stands beside one that it cannot be checked
/// against. A remnant is only an id if the record has an unfinished grid.
fn is_puzzle(grids: &[Placed], index: usize, has_unfinished: bool) -> bool {
    let found = &grids[index].found;
    let before = grids[..index].last().map(|grid| &grid.found);
    let after = grids.get(index + 1).map(|grid| &grid.found);
    let may_be_its_puzzle = |neighbour: &Found| match neighbour.claim {
        Claim::ByLook => neighbour.is_damaged() || neighbour.is_variant(),
        Claim::Remnant => !neighbour.is_classic() && !has_unfinished,
        Claim::Certain | Claim::NoBlank => false,
    };
    match found.claim {
        Claim::Certain => true,
        Claim::Remnant => !has_unfinished,
        Claim::NoBlank => !before.is_some_and(Found::is_unfinished),
        Claim::ByLook if found.is_full() => {
            let is_solution = (has_unfinished
                && grids.iter().any(|puzzle| found.completes(&puzzle.found)))
                || before.is_some_and(may_be_its_puzzle)
                || after.is_some_and(may_be_its_puzzle);
            !is_solution
        }
        Claim::ByLook => true,
    }
}
