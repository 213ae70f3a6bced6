//! Finding what is wrong: the slip in a puzzle that is not proper, and the mistakes in an attempt.

mod attempt;
pub(crate) mod clue;
mod evidence;
mod marks;
mod repair;

pub use attempt::{Marking, mark};
pub use evidence::{conflicting_clues, undecided_cells};
pub use marks::{MarksFault, lost_digits, marks_fault};
pub use repair::{Edit, Repair, repairs};
