//! Other sizes and rules: sides from 4 to 25, diagonal, hyper, anti-knight, anti-king, jigsaw, killer
//! and drawn rules such as thermometers, in any combination. One general engine serves them all, apart from the classic one.
//!
//! ```
//! use sudoku_lanes::search::Outcome;
//! use sudoku_lanes::variant::{Puzzle, Solver};
//!
//! let killer: Puzzle = "cages:abccbbdceedfgggf sums:a=3,b=7,c=8,d=6,e=4,f=3,g=9".parse()?;
//! let Ok(Outcome::Unique(solution)) = Solver::new().solve(&killer) else { panic!("it is proper") };
//! assert_eq!(solution.cells(), "3214412313422431");
//! # Ok::<(), sudoku_lanes::text::ReadError>(())
//! ```

mod diagnose;
mod generate;
mod model;
mod reasoning;
mod search;

pub use diagnose::{Conflict, NamedClue, conflict, intended_boxes, intended_rules, undecided};
pub(crate) use diagnose::{Inquiry, Repair};
pub(crate) use generate::Effort;
pub use generate::{Generator, Kind};
pub use reasoning::{Reasoner, Step};
pub use search::{BudgetSpent, Solutions, Solver};

pub use crate::rules::{
    BoxShape, Builder, Defaults, DrawnClue, Flaw, Puzzle, Rule, SplitCage, Square,
};
