//! Measures how well the lines of a grid are drawn where a surface says that they are.
//!
//! Each of the 16 inner lines is cut into nine segments, one for each cell that it passes. The
//! border is left out, since many grids have none.

use std::ops::Range;

use super::point::Point;
use super::surface::Surface;
use super::view::View;
use crate::scan::rank::{median, quantile};

/// How far to each side of its place a line is looked for, in cells.
const REACH: f32 = 0.2;
/// What a segment beyond the picture's edge counts for: more than a missing one, less than a drawn one.
const UNSEEN: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct Segment {
    /// The steepest change of lightness across it.
    contrast: f32,
    /// How much ink it has.
    pub weight: f32,
    /// How far its ink lies from its place, to the right or down, in cells.
    pub shift: f32,
}

/// The eight lines that run one way, in segments. Those beyond the picture are `None`.
pub type Segments = [[Option<Segment>; 9]; 8];

/// How well a grid is ruled.
#[derive(Clone, Copy, Debug)]
pub struct Ruling {
    /// How much of the lines is there, from 0 to 1. The worst row or column counts for half.
    pub drawn: f32,
    /// From 1 if the heavy lines are those of the boxes, to -1 if they are others.
    pub boxed: f32,
}

impl Ruling {
    /// The surface is in the view's pixels.
    pub fn measure(view: &View, surface: &Surface) -> Ruling {
        /// Thin lines are two thirds of all, so this quantile of the contrasts is a thin line's.
        const THIN_LINE: f32 = 0.35;
        /// A segment is fully drawn with this share of that contrast, and so many greys more.
        const ENOUGH_SHARE: f32 = 0.6;
        const GRAIN: f32 = 0.5;
        let (upright, level) = upright_and_level(view, surface);
        let segments = upright.iter().chain(&level).flatten().flatten();
        let thin = quantile(segments.map(|segment| segment.contrast), THIN_LINE);
        let enough = ENOUGH_SHARE * thin + GRAIN;

        let mut total = 0.0;
        let mut worst: f32 = 1.0;
        for lines in [&upright, &level] {
            for strip in 0..9 {
                let presence = |segment: Segment| (segment.contrast / enough).min(1.0);
                let drawn =
                    lines.iter().map(|line| line[strip].map_or(UNSEEN, presence)).sum::<f32>()
                        / 8.0;
                total += drawn;
                worst = worst.min(drawn);
            }
        }
        Ruling {
            drawn: (total / 18.0 + worst) / 2.0,
            boxed: (boxed(&upright) + boxed(&level)) / 2.0,
        }
    }
}

/// The segments between the columns, and those between the rows.
pub fn upright_and_level(view: &View, surface: &Surface) -> (Segments, Segments) {
    let upright = lines(view, surface, Point::new);
    let level = lines(view, surface, transposed);
    (upright, level)
}

fn lines(view: &View, surface: &Surface, in_grid: fn(f32, f32) -> Point) -> Segments {
    std::array::from_fn(|line| {
        std::array::from_fn(|cell| {
            segment_at(view, surface, in_grid, line as f32 + 1.0, cell as f32)
        })
    })
}

fn segment_at(
    view: &View,
    surface: &Surface,
    in_grid: fn(f32, f32) -> Point,
    line: f32,
    cell: f32,
) -> Option<Segment> {
    let at = |across: f32, along: f32| surface.at(in_grid(line + across, cell + along));
    segment(view, at(0.0, 0.2), at(0.0, 0.8), at(REACH, 0.5) - at(0.0, 0.5))
}

/// Whether the four lines between the boxes are drawn, and stop at the edge of the grid. If they
/// run on, the boxes are only cells of something larger.
pub fn has_box_lines(view: &View, surface: &Surface) -> bool {
    const FAINTEST: f32 = 8.0;
    /// Of 36 segments within the grid, and of 8 just beyond it.
    const LEAST_DRAWN: usize = 31;
    const MOST_RUNNING_ON: usize = 2;
    let weights = |cells: &[f32]| {
        let mut weights = Vec::new();
        for in_grid in [Point::new, transposed] {
            for line in [3.0, 6.0] {
                let segments =
                    cells.iter().filter_map(|&cell| segment_at(view, surface, in_grid, line, cell));
                weights.extend(segments.map(|segment| segment.weight));
            }
        }
        weights
    };
    let within = weights(&[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0]);
    let enough = FAINTEST.max(median(within.iter().copied()) / 3.0);
    let drawn = |weights: &[f32]| weights.iter().filter(|&&weight| weight > enough).count();
    drawn(&within) >= LEAST_DRAWN && drawn(&weights(&[-1.5, 9.5])) <= MOST_RUNNING_ON
}

fn transposed(y: f32, x: f32) -> Point {
    Point::new(x, y)
}

/// Looks at the segment from `start` to `end`, as far as `aside` to each side.
fn segment(view: &View, start: Point, end: Point, aside: Point) -> Option<Segment> {
    const SAMPLES: usize = 7;
    const MOST_STEPS: usize = 16;
    let steps = (aside.length() as usize).clamp(3, MOST_STEPS);
    // Each profile runs across the line. The mean shows a dotted line; the median ignores a note beside it.
    let mut means = [0.0; 2 * MOST_STEPS + 1];
    let mut medians = means;
    for step in 0..=2 * steps {
        let shift = aside * (step as f32 / steps as f32 - 1.0);
        let mut greys = [0.0; SAMPLES];
        for (sample, grey) in greys.iter_mut().enumerate() {
            *grey =
                view.grey_at(start.towards(end, sample as f32 / (SAMPLES - 1) as f32) + shift)?;
        }
        means[step] = greys.iter().sum::<f32>() / SAMPLES as f32;
        medians[step] = *greys.select_nth_unstable_by(SAMPLES / 2, f32::total_cmp).1;
    }
    let contrast =
        means[..=2 * steps].windows(3).map(|greys| (greys[2] - greys[0]).abs()).fold(0.0, f32::max);
    let profile = &medians[..=2 * steps];
    // A step from one shade to another is no ink.
    let (first, last) = (profile[0], profile[2 * steps]);
    let ink = |&grey: &f32| (first.min(last) - grey).max(grey - first.max(last)).max(0.0);
    let weight = profile.iter().map(ink).sum();
    // Squares favour the core of the line over its halo.
    let mut moment = 0.0;
    let mut mass = f32::EPSILON;
    for (step, grey) in profile.iter().enumerate() {
        moment += ink(grey).powi(2) * (step as f32 / steps as f32 - 1.0);
        mass += ink(grey).powi(2);
    }
    Some(Segment { contrast, weight, shift: REACH * moment / mass })
}

/// How much ink a line has in most of its segments.
pub fn usual_weight(line: &[Option<Segment>; 9]) -> f32 {
    median(line.iter().flatten().map(|segment| segment.weight))
}

/// Compares the lighter of the two box lines with the heaviest of the other lines.
fn boxed(lines: &Segments) -> f32 {
    let weights = lines.each_ref().map(usual_weight);
    let box_line = weights[2].min(weights[5]);
    let other = [0, 1, 3, 4, 6, 7].map(|line| weights[line]).into_iter().fold(0.0, f32::max);
    heavier(box_line, other)
}

/// The same for a grid of another size, and the width of box that suits it best. The grid has the
/// cells `across` these lines and `along` them, counted from the surface's corner.
pub fn boxed_within(lines: &Segments, across: &Range<i32>, along: &Range<i32>) -> f32 {
    const BOX_WIDTHS: Range<i32> = 2..6;
    let mut weights = Vec::new();
    for (place, line) in (1..).zip(lines) {
        if across.start < place && place < across.end {
            let within = (0..).zip(line).filter(|(cell, _)| along.contains(cell));
            let segments = within.filter_map(|(_, segment)| *segment);
            weights.push((place - across.start, median(segments.map(|segment| segment.weight))));
        }
    }
    let boxed_by = |width: i32| {
        let of = |is_box_line: bool| {
            let chosen =
                weights.iter().filter(move |(place, _)| (place % width == 0) == is_box_line);
            chosen.map(|&(_, weight)| weight)
        };
        Some(heavier(of(true).reduce(f32::min)?, of(false).reduce(f32::max)?))
    };
    let widths = BOX_WIDTHS.filter(|width| (across.end - across.start) % width == 0);
    widths.filter_map(boxed_by).fold(-1.0, f32::max)
}

fn heavier(box_line: f32, other: f32) -> f32 {
    (box_line - other) / (box_line.max(other) + 1.0)
}
