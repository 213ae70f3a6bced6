//! What is drawn where four cells meet: a slanting line, or a circle.

use super::SLACK;
use super::tone::{distance, faintest_on};
use crate::grid::Cell;
use crate::scan::flat::Flat;
use crate::scan::picture::Colour;

/// Along a border and this far from the corner, no line through the corner reaches.
const FLANK: isize = 24;
/// Deeper into the cell, a thermometer's broad stem or a digit would.
const FLANK_DEPTH: isize = 6;
/// The part of a slanting line that is looked at lies between the grid's lines and the digits.
const NEAREST: isize = 4;
const FARTHEST: isize = 10;
const RADII: std::ops::RangeInclusive<u8> = 9..=18;

/// The top left corner of a cell that is not at the top or left of the grid.
#[derive(Clone, Copy)]
struct Corner<'a> {
    flat: &'a Flat,
    cell: Cell,
}

#[derive(Clone, Copy)]
enum Slant {
    Falling = 1,
    Rising = -1,
}

pub fn count(flat: &Flat) -> usize {
    /// No pen draws a true circle there, so each counts for more.
    const FOR_A_CIRCLE: usize = 2;
    let mut count = 0;
    for corner in Corner::all(flat) {
        if corner.has_line(Slant::Falling) || corner.has_line(Slant::Rising) {
            count += 1;
        } else if RADII.into_iter().any(|radius| corner.has_ring(radius.into())) {
            count += FOR_A_CIRCLE;
        }
    }
    count
}

/// Whether a line, solid or dashed, runs from one corner of the grid to the opposite one.
pub fn show_diagonal(flat: &Flat) -> bool {
    /// Of the eight on a diagonal.
    const FEWEST_CORNERS: usize = 7;
    /// Of the other 56. Round tiles look like dashes, but at every corner.
    const MOST_ELSEWHERE: usize = 14;
    let is_drawn = |slant, is_on_it: fn(Cell) -> bool| {
        let (on, off): (Vec<_>, Vec<_>) = Corner::all(flat).partition(|it| is_on_it(it.cell));
        let marked = |corners: &[Corner]| {
            corners.iter().filter(|it| it.has_line(slant) || it.has_dashes(slant)).count()
        };
        marked(&on) >= FEWEST_CORNERS && marked(&off) <= MOST_ELSEWHERE
    };
    is_drawn(Slant::Falling, |cell| cell.row() == cell.column())
        || is_drawn(Slant::Rising, |cell| cell.row() + cell.column() == 9)
}

impl Corner<'_> {
    fn all(flat: &Flat) -> impl Iterator<Item = Corner<'_>> {
        let cells = Cell::all().filter(|cell| cell.row() > 0 && cell.column() > 0);
        cells.map(move |cell| Corner { flat, cell })
    }

    fn pixel(self, right: isize, down: isize) -> Colour {
        self.flat.in_cell(self.cell, right, down)
    }

    /// How a pixel stands out from both flanks, where 1 is the faintest mark. The grid's own lines
    /// and a highlighted cell reach the flanks too, and so do not stand out.
    fn strength(self, right: isize, down: isize) -> f32 {
        let pixel = self.pixel(right, down);
        let from = |flank| distance(pixel, flank) / faintest_on(flank);
        let beside = self.pixel(FLANK * right.signum(), down.clamp(-FLANK_DEPTH, FLANK_DEPTH));
        let below = self.pixel(right.clamp(-FLANK_DEPTH, FLANK_DEPTH), FLANK * down.signum());
        from(beside).min(from(below))
    }

    /// The strengths on a slanting line that passes `shift` to the right of the corner.
    fn along(self, slant: Slant, shift: isize) -> impl Iterator<Item = f32> {
        let steps = (-FARTHEST..=-NEAREST).chain(NEAREST..=FARTHEST);
        steps.map(move |step| {
            self.strength(step + shift / 2, slant as isize * (step - (shift - shift / 2)))
        })
    }

    fn has_line(self, slant: Slant) -> bool {
        /// The weakest point of a drawn line, as a share of its usual strength.
        const EVENNESS: f32 = 0.6;
        /// The blur of a thick line of the grid may hide so many points.
        const MOST_HIDDEN: usize = 1;
        let is_drawn = |shift| {
            let mut strengths: Vec<_> = self.along(slant, shift).collect();
            strengths.sort_by(f32::total_cmp);
            let usual = strengths[strengths.len() / 2];
            let weakest = strengths[MOST_HIDDEN];
            let strongest = strengths[strengths.len() - 1 - MOST_HIDDEN];
            weakest >= 1.0 && weakest >= EVENNESS * usual && usual >= EVENNESS * strongest
        };
        (-SLACK..=SLACK).any(is_drawn) && !self.is_gap(slant)
    }

    /// Whether the other slant looks the same, as the paper between round highlights does.
    fn is_gap(self, slant: Slant) -> bool {
        const STEP: isize = 8;
        let is_alike = |step: isize| {
            let down = slant as isize * step;
            let mirrored = self.pixel(step, -down);
            distance(self.pixel(step, down), mirrored) < faintest_on(mirrored)
        };
        is_alike(STEP) && is_alike(-STEP) && self.strength(STEP, slant as isize * STEP) >= 1.0
    }

    /// Notes would pass for dashes, but they are wider.
    fn has_dashes(self, slant: Slant) -> bool {
        const FEWEST_ON: usize = 5;
        const MOST_BESIDE: usize = 2;
        const ASIDE: isize = 5;
        let marked = |shift| self.along(slant, shift).filter(|&strength| strength >= 1.0).count();
        (-SLACK..=SLACK).any(|shift| {
            marked(shift) >= FEWEST_ON
                && marked(shift - ASIDE) + marked(shift + ASIDE) <= MOST_BESIDE
        })
    }

    fn has_ring(self, radius: f32) -> bool {
        /// The paper shows again this far from the rim.
        const CLEARANCE: f32 = 4.0;
        const FAINTEST_RIM: f32 = 2.0;
        /// The strength of paper, as a share of the rim's.
        const BARE: f32 = 0.33;
        /// Cosine and sine. They keep clear of the grid's lines.
        const BEARINGS: [(f32, f32); 4] = [(0.91, 0.42), (0.79, 0.62), (0.62, 0.79), (0.42, 0.91)];
        /// Of the sixteen bearings. Digits in the ring may cover the rest.
        const FEWEST_HOLLOW: usize = 6;
        let mut hollow = 0;
        for (right, down) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
            for (cos, sin) in BEARINGS {
                // The corner lies between pixels.
                let at = |radius: f32| {
                    let pixels = |share: f32| (radius * share).floor() as isize;
                    self.strength(pixels(right * cos), pixels(down * sin))
                };
                let rim = at(radius - 1.0).max(at(radius)).max(at(radius + 1.0));
                if rim < FAINTEST_RIM || at(radius + CLEARANCE) >= BARE * rim {
                    return false;
                }
                if at(radius - CLEARANCE) < BARE * rim {
                    hollow += 1;
                }
            }
        }
        hollow >= FEWEST_HOLLOW
    }
}
