//! Finding and counting solutions.
//!
//! Three searches give one answer, the first solution in reading order. The *plain* search defines
//! it, the *core* never stalls, and the *lanes* run hundreds of searches at once. [`Solver`] picks
//! among them.

mod core;
mod lanes;
mod meter;
mod ordered;
// The definition that the tests hold every search to. The solver runs it as `watched`.
#[cfg(test)]
mod plain;
mod position;
mod room;
mod solver;
#[cfg(test)]
mod tests;
mod vectors;
mod watched;

use std::fmt;

pub use meter::Meter;
pub use ordered::Solutions;
pub use solver::Solver;
pub use vectors::Vectors;
pub use watched::Move;

use crate::grid::{Grid, Marks};

/// The solution of a proper puzzle, by the core alone, or the verdict on any other.
pub(crate) fn only_solution(puzzle: &Grid) -> Result<Grid, Verdict> {
    core::Core::new().search(position::Position::new(puzzle), 2).only()
}

/// The same for a position.
pub(crate) fn only_marked_solution(marks: &Marks) -> Result<Grid, Verdict> {
    core::Core::for_marks().search(position::Position::from_marks(marks), 2).only()
}

impl core::Found {
    fn only(self) -> Result<Grid, Verdict> {
        match self.one {
            Some(solution) if self.count == 1 => Ok(solution),
            _ => Err(Verdict::of_count(self.count)),
        }
    }
}

/// What solving a puzzle gave. A batch lends its grids, as `Outcome<&Grid>`, to save copying them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome<G = Grid> {
    /// The only solution.
    Unique(G),
    /// The first in reading order of several solutions.
    Multiple(G),
    /// A solution, from a search that did not look for a second.
    Solved(G),
    /// There is no solution.
    Unsolvable,
}

/// Which solution is wanted.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Want {
    Any,
    /// The first in reading order, and whether there are others.
    First,
}

impl Want {
    /// How many solutions settle it.
    fn limit(self) -> u64 {
        match self {
            Want::Any => 1,
            Want::First => 2,
        }
    }

    #[inline]
    fn outcome<G>(self, count: u64, solution: G) -> Outcome<G> {
        match (self, count) {
            (_, 0) => Outcome::Unsolvable,
            (Want::Any, _) => Outcome::Solved(solution),
            (Want::First, 1) => Outcome::Unique(solution),
            (Want::First, _) => Outcome::Multiple(solution),
        }
    }
}

impl<G> Outcome<G> {
    /// The same outcome, lending its grid.
    pub fn as_ref(&self) -> Outcome<&G> {
        match self {
            Outcome::Unique(grid) => Outcome::Unique(grid),
            Outcome::Multiple(grid) => Outcome::Multiple(grid),
            Outcome::Solved(grid) => Outcome::Solved(grid),
            Outcome::Unsolvable => Outcome::Unsolvable,
        }
    }

    /// The solution, if there is one.
    #[inline]
    pub fn solution(self) -> Option<G> {
        match self {
            Outcome::Unique(grid) | Outcome::Multiple(grid) | Outcome::Solved(grid) => Some(grid),
            Outcome::Unsolvable => None,
        }
    }
}

/// How many solutions a puzzle has. A *proper* puzzle has exactly one. Displayed in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Exactly one.
    Unique,
    /// Two or more.
    Multiple,
    /// None.
    Unsolvable,
}

impl Verdict {
    /// The verdict on a puzzle with this many solutions.
    pub fn of_count(count: u64) -> Verdict {
        match count {
            0 => Verdict::Unsolvable,
            1 => Verdict::Unique,
            _ => Verdict::Multiple,
        }
    }

    /// `unique`, `multiple` or `unsolvable`.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Unique => "unique",
            Verdict::Multiple => "multiple",
            Verdict::Unsolvable => "unsolvable",
        }
    }

    /// What such a puzzle has, such as `no solution`.
    pub fn in_words(self) -> &'static str {
        match self {
            Verdict::Unique => "exactly one solution",
            Verdict::Multiple => "more than one solution",
            Verdict::Unsolvable => "no solution",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
