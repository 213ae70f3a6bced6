//! Solves classic 9 x 9 Sudoku.

pub mod diagnose;
pub mod generate;
mod grid;
pub mod pipeline;
pub mod print;
pub mod reasoning;
pub mod search;
pub mod text;

pub use grid::{Cell, Clash, Digit, Grid, Symmetry, Unit};
