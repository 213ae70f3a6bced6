//! Extra houses that are shown by shading their cells: the diagonals, or the four windows.

use super::Foreign;
use super::border::Border;
use super::tone::{Papers, distance};
use crate::grid::Cell;
use crate::scan::picture::lightness;
use crate::scan::rank::median;

/// The least step in colour between a shaded cell and a plain one.
const FAINTEST: f32 = 7.0;
/// A smaller share of the shape's usual step is only uneven light.
const LEAST_STEP: f32 = 0.5;
/// The share of the shape's edge that must show. A highlighted row and column may hide the rest.
const LEAST_SHOWN: f32 = 0.75;
/// The share of the other borders that may have such a step. Where givens are shaded, more do.
const MOST_STRAY: f32 = 0.2;

pub fn find(papers: &Papers) -> Option<Foreign> {
    if is_shaded(papers, |cell| cell.row() % 4 != 0 && cell.column() % 4 != 0) {
        return Some(Foreign::Windows);
    }
    let is_on_diagonal =
        |cell: Cell| cell.row() == cell.column() || cell.row() + cell.column() == 8;
    is_shaded(papers, is_on_diagonal).then_some(Foreign::Diagonals)
}

fn is_shaded(papers: &Papers, is_inside: impl Fn(Cell) -> bool) -> bool {
    // On the shape's edge, a step is positive if the inside is the darker.
    let mut edge = Vec::new();
    let mut others = Vec::new();
    for Border { before, after } in Border::all() {
        let step = distance(papers.at(before), papers.at(after));
        let darkens = lightness(papers.at(after)) < lightness(papers.at(before));
        if is_inside(before) == is_inside(after) {
            others.push(step);
        } else {
            edge.push(if darkens == is_inside(after) { step } else { -step });
        }
    }
    let usual = median(edge.iter().copied());
    let shown = edge.iter().filter(|&step| step / usual >= LEAST_STEP).count();
    let stray = others.iter().filter(|&step| step / usual.abs() >= LEAST_STEP).count();
    usual.abs() >= FAINTEST
        && shown as f32 >= LEAST_SHOWN * edge.len() as f32
        && stray as f32 <= MOST_STRAY * others.len() as f32
}
