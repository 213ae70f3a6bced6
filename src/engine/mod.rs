//! One way to ask anything about any puzzle.
//!
//! There are two searches and two tables of techniques: fast ones for the classic grid, and general
//! ones for every other size and rule. This module chooses between them, and each
//! question has one type of answer, whichever was chosen.
//!
//! ```
//! use sudoku_lanes::{AnyPuzzle, Engine};
//!
//! let killer: AnyPuzzle = "cages:abccbbdceedfgggf sums:a=3,b=7,c=8,d=6,e=4,f=3,g=9".parse()?;
//! let mut engine = Engine::new();
//! assert_eq!(engine.solve(&killer)?.filled.cells(), "3214412313422431");
//! assert_eq!(engine.hint(&killer)?.steps[0].technique(), "Cage Combinations");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cause;
mod count;
mod diagnose;
mod grade;
mod listing;
mod no_answer;
mod position;
mod reason;
mod solve;
mod step;

pub use cause::{Cause, likely_cause, likely_cause_within};
pub use diagnose::{AnyRepair, Diagnosis};
pub use grade::Grade;
pub use listing::Listing;
pub use no_answer::{BrokenRule, NoAnswer, refuse_clash};
pub use position::without_marks;
pub use reason::{Rated, Reach, Walk};
pub use solve::{Search, Solution, SolvedBatch};
pub use step::AnyStep;

use crate::reasoning::Deep;
use crate::search::{self, Meter, Vectors};
use crate::variant;

/// Solves, counts, hints, rates, diagnoses and grades puzzles of every kind.
///
/// It keeps its memory between calls, so give each thread one and use it again. A method for a
/// [`Batch`](crate::text::Batch) gives one answer for each puzzle that could be read, in order, and is many times faster
/// on classic puzzles.
#[derive(Clone, Default)]
pub struct Engine {
    classic: search::Solver,
    general: variant::Solver,
    deep: Option<Deep>,
}

impl Engine {
    /// An engine on the fastest vector instructions, with the usual budget.
    pub fn new() -> Engine {
        Engine::default()
    }

    /// Uses these vector instructions for classic puzzles.
    pub fn with_vectors(mut self, vectors: Vectors) -> Engine {
        self.classic.set_vectors(vectors);
        self
    }

    /// Gives each variant so many guesses, whatever its size.
    pub fn with_budget(mut self, budget: u64) -> Engine {
        self.general.set_budget(budget);
        self
    }

    /// Reasons with nested chains where the classic techniques end. Variants have no chains.
    pub fn with_deep(self, deep: Deep) -> Engine {
        Engine { deep: Some(deep), ..self }
    }

    /// Adds to `meter` each solution that a count meets, so that a long one can show progress.
    pub fn set_meter(&mut self, meter: Meter) {
        self.classic.set_meter(meter.clone());
        self.general.set_meter(meter);
    }

    /// How many guesses all searches have made so far. The figure may change between releases.
    pub fn guesses(&self) -> u64 {
        self.classic.guesses() + self.general.guesses()
    }

    /// The classic solver, for the work that only classic puzzles have.
    pub fn classic(&mut self) -> &mut search::Solver {
        &mut self.classic
    }
}
