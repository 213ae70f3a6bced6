//! Solves classic 9 x 9 Sudoku.

mod grid;
pub mod pipeline;
pub mod search;
pub mod text;

pub use grid::{Cell, Clash, Digit, Grid, Symmetry, Unit};
