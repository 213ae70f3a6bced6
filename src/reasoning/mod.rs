//! Solving as a person does, one named step at a time, and rating on the Sudoku Explainer scale.
//!
//! Each technique is a pure function from a board to a [`Step`], which is data. One ordered table
//! lists them, and the next step is always from the first technique that finds any. A puzzle's
//! rating is that of its hardest step. Words are made only when a step is asked for them.
//!
//! ```
//! use sudoku_lanes::{Grid, reasoning::Reasoner};
//!
//! let puzzle: Grid =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let mut reasoner = Reasoner::new(&puzzle).expect("the puzzle is proper");
//! assert_eq!(reasoner.clone().rate().rating.to_string(), "1.2");
//! assert_eq!(reasoner.next().unwrap().reason(), "8 fits only r1c6 in box 2.");
//! # Ok::<(), sudoku_lanes::text::ReadError>(())
//! ```

mod board;
mod candidate;
mod chains;
mod counting;
mod family;
mod hint;
mod lines;
mod rating;
mod reasoner;
mod step;
mod table;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
mod wording;

pub use candidate::Candidate;
pub use chains::nested::Deep;
pub use rating::{Difficulty, Level, ParseRatingError, Rating};
pub use reasoner::Reasoner;
pub use step::Step;
pub(crate) use table::{HIGHEST, is_on_scale};
pub use technique::{ParseTechniqueError, Technique};
pub use wording::Sentence;
pub(crate) use wording::{and, or};
