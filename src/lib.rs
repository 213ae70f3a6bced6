//! Reads, solves, checks, explains, rates, generates and prints Sudoku. This is the
//! library behind the `sudoku` command; build it with `default-features = false` to leave that out.
//!
//! An [`AnyPuzzle`] is a puzzle of whatever kind: classic, with pencil marks, or of another size or
//! rules. An [`Engine`] answers questions about it.
//!
//! ```
//! use sudoku_lanes::{Engine, text};
//!
//! let mut engine = Engine::new();
//! for puzzle in text::puzzles(std::fs::File::open("puzzles/killer.txt")?) {
//!     let puzzle = puzzle?;
//!     println!("{:?}", engine.hint(&puzzle)?.steps.first());
//!     assert!(engine.solve(&puzzle)?.filled.cells().starts_with("465132"));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Under it lie the parts, for a caller who has only one kind of puzzle or wants more control:
//!
//! | To | Start at |
//! |---|---|
//! | read files in any common shape | [`text::Reader`] |
//! | solve, check or count classic grids | [`search::Solver`] |
//! | find a typo, or mark an attempt | [`diagnose`] |
//! | hint, explain or rate | [`reasoning::Reasoner`] |
//! | play a puzzle, and save the game | [`game::Game`] |
//! | make puzzles | [`generate::Series`], or [`generate::Generator`] for classic ones |
//! | find twins, disguise or minimise | [`transform`] |
//! | work with pencil marks | [`Marks`] |
//! | use other sizes and rules | [`variant`] |
//! | make an SVG, or a PDF with the `pdf` feature | [`print::Booklet`] |
//! | do any of it on all cores, in order | [`pipeline::run`] |

pub mod diagnose;
pub mod engine;
pub mod game;
pub mod generate;
mod grid;
pub mod pipeline;
pub mod print;
pub mod reasoning;
mod rules;
#[cfg(feature = "scan")]
pub mod scan;
pub mod search;
pub mod text;
pub mod transform;
pub mod variant;

pub use engine::Engine;
pub use grid::{Cell, Clash, Digit, Grid, Marks, NotADigit, Symmetry, Unit};
pub use rules::{AnyPuzzle, Marked};
