//! Irons out the creases that a smooth surface cannot follow, by moving each crossing onto its lines.

use super::point::Point;
use super::ruling::{self, Segments};
use super::surface::Surface;
use super::view::View;
use crate::scan::rank::quantile;

/// The weight of the opinion that a crossing is already in its place.
const DAMPING: f32 = 0.4;
/// The weight of a segment falls by this factor for each cell further from the crossing.
const FALL: f32 = 0.15;
/// A segment with much less ink than the rest of its line is lost; with much more, it has met a digit.
const LIKE_WEIGHT: std::ops::Range<f32> = 0.3..2.5;
/// A line with less ink is not there.
const LEAST_WEIGHT: f32 = 2.0;

/// If this share of the crossings are out by less than this many cells, the page is smooth, and
/// ironing would only add the errors of measuring.
const MOST_CROSSINGS: f32 = 0.9;
const SLIGHT: f32 = 0.025;

/// The surface, which is in the view's pixels, moved onto the lines.
pub fn ironed(view: &View, surface: &Surface) -> Surface {
    let (upright, level) = ruling::upright_and_level(view, surface);
    let (right, down) = (shifts(&upright), shifts(&level));
    let sizes = right.iter().chain(&down).flatten().map(|shift| shift.abs());
    if quantile(sizes, MOST_CROSSINGS) < SLIGHT {
        return surface.clone();
    }
    surface.shifted(|column, row| Point::new(right[column][row], down[row][column]))
}

/// For each of the ten lines that run one way, how far it lies from its place at each crossing.
fn shifts(lines: &Segments) -> [[f32; 10]; 10] {
    let mut trusted = Vec::new();
    for (line, segments) in lines.iter().enumerate() {
        let usual = ruling::usual_weight(segments);
        for (cell, segment) in segments.iter().enumerate() {
            if let Some(segment) = segment
                && usual > LEAST_WEIGHT
                && LIKE_WEIGHT.contains(&(segment.weight / usual))
            {
                trusted.push((line + 1, cell, segment.shift));
            }
        }
    }
    let shift_at = |line: usize, crossing: usize| {
        let mut total = 0.0;
        let mut weights = DAMPING;
        for &(other_line, cell, shift) in &trusted {
            // The border is not measured, and moves with the line next to it.
            let across = other_line.abs_diff(line.clamp(1, 8));
            let along = cell.abs_diff(crossing).min((cell + 1).abs_diff(crossing));
            let weight = FALL.powi((across + along) as i32);
            total += weight * shift;
            weights += weight;
        }
        total / weights
    };
    std::array::from_fn(|line| std::array::from_fn(|crossing| shift_at(line, crossing)))
}
