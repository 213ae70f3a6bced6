//! Regions and cages that are shown by thick lines or by tints.
//!
//! Cells are joined across their borders, the faintest border first. In a classic that leads to the
//! boxes, or to nothing regular. In a jigsaw it passes through other groups of exactly nine, and in a
//! killer it rests for a while at many small ones.

use super::Foreign;
use super::border::Border;
use super::tone::{Papers, distance, faintest_on, median_colour};
use crate::grid::{Cell, CellSet};
use crate::scan::flat::Flat;

/// So many groups of nine at once are no accident, though the others be spoilt.
const FEWEST_NINES: usize = 5;
/// So many of them must be no row, column or box.
const FEWEST_IRREGULAR: usize = 2;
/// Of two cells or more.
const FEWEST_CAGES: usize = 16;
/// A border between cages is this many times as strong as any within one.
const LEAST_LEAP: f32 = 1.15;
/// Weaker borders are all alike.
const FAINTEST: f32 = 5.0;

pub fn find(flat: &Flat, papers: &Papers) -> Option<Foreign> {
    let tint = |border: Border| distance(papers.at(border.before), papers.at(border.after));
    let summed = Cell::all().filter(|&cell| has_sum(flat, papers, cell)).collect();
    join_by(|border| weight(flat, papers, border), summed).or_else(|| join_by(tint, summed))
}

/// How much ink there is in a border's line. It is measured against the light that falls there.
fn weight(flat: &Flat, papers: &Papers, border: Border) -> f32 {
    const REACH: isize = 6;
    /// Where along the border it is sampled.
    const PLACES: [isize; 7] = [-15, -10, -5, 0, 5, 10, 15];
    /// Keeps the grain of a dark screen from being magnified.
    const DIMMEST: f32 = 60.0;
    let sides = [papers.at(border.before), papers.at(border.after)];
    let mut ink = 0.0;
    for across in -REACH..=REACH {
        let line = median_colour(&mut PLACES.map(|along| border.pixel(flat, along, across)));
        let past = |paper| papers.inkiness(line) - papers.inkiness(paper);
        ink += past(sides[0]).min(past(sides[1])).max(0.0);
    }
    let light = sides.map(|paper| papers.inkiness(paper).abs());
    ink * DIMMEST / light[0].min(light[1]).max(DIMMEST)
}

fn join_by(strength: impl Fn(Border) -> f32, summed: CellSet) -> Option<Foreign> {
    let mut borders: Vec<_> = Border::all().map(|border| (strength(border), border)).collect();
    borders.sort_by(|one, other| one.0.total_cmp(&other.0));
    let mut groups: Vec<_> = Cell::all().map(|cell| CellSet::EMPTY.with(cell)).collect();
    let mut last_joined = 0.0_f32;
    for (strength, border) in borders {
        let holds_one =
            |group: &mut CellSet| group.contains(border.before) != group.contains(border.after);
        let pair: Vec<_> = groups.extract_if(.., holds_one).collect();
        let [one, other] = pair[..] else { continue };
        // Among borders that are alike the order is arbitrary, so the groups so far mean nothing.
        if strength > last_joined {
            let all: Vec<_> = groups.iter().copied().chain(pair).collect();
            if are_jigsaw(&all) {
                return Some(Foreign::Regions);
            }
            if strength > LEAST_LEAP * last_joined.max(FAINTEST) && are_cages(&all, summed) {
                return Some(Foreign::Cages);
            }
        }
        groups.push(one | other);
        last_joined = strength;
    }
    None
}

fn are_jigsaw(groups: &[CellSet]) -> bool {
    let nines = groups.iter().filter(|group| group.len() == 9);
    let irregular = nines.clone().filter(|group| group.shared_units().next().is_none());
    nines.count() >= FEWEST_NINES && irregular.count() >= FEWEST_IRREGULAR
}

/// Shaded givens make small groups too, but they have no sums.
fn are_cages(groups: &[CellSet], summed: CellSet) -> bool {
    /// Two cages of one tint may touch.
    const LARGEST: usize = 14;
    /// With few tints many do. Then there are fewer groups, and every one must have its sum.
    const FEWEST_PATCHES: usize = 10;
    /// More are the corners of tiles.
    const MOST_SUMS: usize = 55;
    const LEAST_SUMMED: f32 = 0.8;
    let cages = groups.iter().filter(|group| group.has_several()).count();
    let sums = groups.iter().filter(|group| group.first().is_some_and(|it| summed.contains(it)));
    let sums = sums.count();
    let are_apart = cages >= FEWEST_CAGES
        && groups.iter().all(|group| group.len() <= LARGEST)
        && sums as f32 >= LEAST_SUMMED * groups.len() as f32;
    let are_patches = cages >= FEWEST_PATCHES && sums == groups.len();
    summed.len() <= MOST_SUMS && (are_apart || are_patches)
}

/// Whether something is written in a cell's top left corner.
fn has_sum(flat: &Flat, papers: &Papers, cell: Cell) -> bool {
    const CORNER: std::ops::Range<isize> = 5..13;
    const FEWEST_PIXELS: usize = 5;
    let paper = papers.at(cell);
    let pixels = CORNER.flat_map(|down| CORNER.map(move |right| flat.in_cell(cell, right, down)));
    let inked = pixels.filter(|&pixel| distance(pixel, paper) > 2.0 * faintest_on(paper));
    inked.count() >= FEWEST_PIXELS
}
