//! Sees in a flat grid that its puzzle is not a classic.
//!
//! The digits of a half-filled killer may well have one classic solution, so the rules cannot tell.
//! What a setter draws is exact: it is centred on a border or a corner, or it parts the whole grid
//! into regions. Highlights, notes, pen strokes and shadows are not, or not several times over.

mod border;
mod corners;
mod crossings;
mod outlines;
mod regions;
mod shading;
mod tone;

use super::flat::Flat;
use tone::Papers;

/// How far the flat grid may be out of true, in pixels.
const SLACK: isize = 3;
/// Fewer may be creases, or a pen's work.
const FEWEST_DRAWINGS: usize = 3;

/// What was drawn in a grid that no classic puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foreign {
    #[error("cages, as a killer has")]
    Cages,
    #[error("irregular regions, as a jigsaw has")]
    Regions,
    #[error("marked diagonals")]
    Diagonals,
    #[error("shaded windows, as a hyper Sudoku has")]
    Windows,
    #[error("lines or signs drawn between its cells, such as thermometers, arrows or dots")]
    Drawings,
}

/// The grid must be upright.
pub fn find(flat: &Flat) -> Option<Foreign> {
    let papers = Papers::of(flat);
    if outlines::show_cages(flat, &papers) {
        return Some(Foreign::Cages);
    }
    if let Some(foreign) = regions::find(flat, &papers).or_else(|| shading::find(&papers)) {
        return Some(foreign);
    }
    if corners::show_diagonal(flat) {
        return Some(Foreign::Diagonals);
    }
    let drawings = crossings::count(flat, &papers) + corners::count(flat);
    (drawings >= FEWEST_DRAWINGS).then_some(Foreign::Drawings)
}
