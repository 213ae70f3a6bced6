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

use super::flat::{Flat, PITCH};
use crate::grid::Cell;
use tone::{Papers, distance, faintest_on};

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

/// Whether many cells hold some ink. A killer that is too blurred to show its cages still differs
/// from an empty grid by its sums.
pub fn has_small_print(flat: &Flat) -> bool {
    /// The pixels of a cell that the blur of the grid's lines does not reach.
    const INSIDE: std::ops::Range<isize> = 8..PITCH as isize - 8;
    const FEWEST_PIXELS: usize = 5;
    /// The edge of a shadow crosses fewer.
    const FEWEST_CELLS: usize = 18;
    let papers = Papers::of(flat);
    let is_inked = |&cell: &Cell| {
        let paper = papers.at(cell);
        let pixels =
            INSIDE.flat_map(|down| INSIDE.map(move |right| flat.in_cell(cell, right, down)));
        pixels.filter(|&pixel| distance(pixel, paper) > faintest_on(paper)).count() >= FEWEST_PIXELS
    };
    Cell::all().filter(is_inked).count() >= FEWEST_CELLS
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
