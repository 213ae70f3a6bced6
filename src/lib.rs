//! Reads, solves, checks, explains, rates, generates and prints Sudoku. This is the
//! library behind the `sudoku` command; build it with `default-features = false` to leave that out.
//!
//! ```
//! use sudoku_lanes::Grid;
//! use sudoku_lanes::search::{Outcome, Solver, Verdict};
//!
//! let puzzle: Grid =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let mut solver = Solver::new();
//!
//! let Outcome::Unique(solution) = solver.solve(&puzzle) else { panic!("the puzzle is proper") };
//! assert!(solution.to_string().starts_with("534678912"));
//!
//! // Batches are many times faster than one puzzle at a time.
//! assert_eq!(solver.check_batch(&[puzzle, Grid::EMPTY]), [Verdict::Unique, Verdict::Multiple]);
//! # Ok::<(), sudoku_lanes::text::ReadError>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | read files in any common shape | [`text::Reader`] |
//! | solve, check or count | [`search::Solver`] |
//! | find a typo, or mark an attempt | [`diagnose`] |
//! | hint, explain or rate | [`reasoning::Reasoner`] |
//! | make puzzles | [`generate::Generator`] |
//! | find twins, disguise or minimise | [`transform`] |
//! | work with pencil marks | [`Marks`] |
//! | use other sizes and rules | [`variant`] |
//! | make an SVG, or a PDF with the `pdf` feature | [`print::Booklet`] |
//! | do any of it on all cores, in order | [`pipeline::run`] |

pub mod diagnose;
pub mod generate;
mod grid;
pub mod pipeline;
pub mod print;
pub mod reasoning;
mod rules;
pub mod search;
pub mod text;
pub mod transform;
pub mod variant;

pub use grid::{Cell, Clash, Digit, Grid, Marks, NotADigit, Symmetry, Unit};
pub use rules::AnyPuzzle;
