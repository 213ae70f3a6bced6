//! What is drawn where four cells meet: a slanting line, or a circle.

use super::tone::{distance, faintest_on};
use crate::grid::Cell;
use crate::scan::flat::Flat;
use crate::scan::picture::Colour;

/// How far the flat grid may be out of true.
const SLACK: isize = 3;
/// Along a border and this far from the corner, no line through the corner reaches.
const FLANK: isize = 23;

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
        } else if corner.has_circle() {
            count += FOR_A_CIRCLE;
        }
    }
    count
}

/// Whether a line, solid or dashed, runs from one corner of the grid to the opposite one.
pub fn show_diagonal(flat: &Flat) -> bool {
    /// Of the eight on a diagonal.
    const FEWEST_CORNERS: usize = 7;
    let is_drawn = |slant, sum: fn(Cell) -> bool| {
        let corners = Corner::all(flat).filter(|corner| sum(corner.cell));
        corners.filter(|it| it.has_line(slant) || it.has_dashes(slant)).count() >= FEWEST_CORNERS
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
        let beside = self.pixel(FLANK * right.signum(), down);
        let below = self.pixel(right, FLANK * down.signum());
        from(beside).min(from(below))
    }

    /// The strengths on a slanting line that passes `shift` to the right of the corner.
    fn along(self, slant: Slant, shift: isize) -> impl Iterator<Item = f32> {
        const NEAREST: isize = 4;
        const FARTHEST: isize = 12;
        let steps = (-FARTHEST..=-NEAREST).chain(NEAREST..=FARTHEST);
        steps.map(move |step| {
            self.strength(step + shift / 2, slant as isize * (step - (shift - shift / 2)))
        })
    }

    fn has_line(self, slant: Slant) -> bool {
        /// The weakest point of a drawn line, as a share of its strongest.
        const EVENNESS: f32 = 0.55;
        (-SLACK..=SLACK).any(|shift| {
            if self.along(slant, shift).any(|strength| strength < 1.0) {
                return false;
            }
            let strongest = self.along(slant, shift).fold(0.0, f32::max);
            self.along(slant, shift).all(|strength| strength >= EVENNESS * strongest)
        })
    }

    /// Notes would pass for dashes, but they are wider.
    fn has_dashes(self, slant: Slant) -> bool {
        const FEWEST_ON: usize = 6;
        const MOST_BESIDE: usize = 2;
        const ASIDE: isize = 5;
        let marked = |shift| self.along(slant, shift).filter(|&strength| strength >= 1.0).count();
        (-SLACK..=SLACK).any(|shift| {
            marked(shift) >= FEWEST_ON
                && marked(shift - ASIDE) + marked(shift + ASIDE) <= MOST_BESIDE
        })
    }

    /// A ring or a disc, with bare paper all round it.
    fn has_circle(self) -> bool {
        const RADII: std::ops::RangeInclusive<u8> = 7..=18;
        const CLEARANCE: f32 = 4.0;
        /// Cosine and sine. They keep clear of the grid's lines.
        const BEARINGS: [(f32, f32); 4] = [(0.91, 0.42), (0.79, 0.62), (0.62, 0.79), (0.42, 0.91)];
        const QUARTERS: [(f32, f32); 4] = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)];
        let is_rim = |radius: f32, (right, down): (f32, f32)| {
            // The corner lies between pixels.
            let at =
                |radius: f32| ((radius * right).floor() as isize, (radius * down).floor() as isize);
            let strength = |(right, down)| self.strength(right, down);
            let rim = [-1.0, 0.0, 1.0].map(|step| strength(at(radius + step)));
            let rim = rim.into_iter().fold(0.0, f32::max);
            rim >= 2.0 && strength(at(radius + CLEARANCE)) < rim / 3.0
        };
        RADII.into_iter().any(|radius| {
            QUARTERS.iter().all(|(right, down)| {
                BEARINGS.iter().all(|(cos, sin)| is_rim(radius.into(), (right * cos, down * sin)))
            })
        })
    }
}
