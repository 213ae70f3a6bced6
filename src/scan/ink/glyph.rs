//! How the digit in a cell looks, whichever digit it is.

use std::ops::Range;

use crate::grid::Cell;
use crate::scan::flat::{Flat, PITCH};
use crate::scan::picture::{Colour, lightness};

/// The pixels of a cell, across or down, that are clear of the grid's lines.
const INSIDE: Range<usize> = 5..PITCH - 5;
/// Those that show the cell's own colour, even if it is a disc or a tile.
const GROUND: Range<usize> = 9..PITCH - 9;
/// Every digit has some ink here, and notes in the corners have none.
const MIDDLE: Range<usize> = 17..PITCH - 17;
/// How many of the strongest pixels give the ink's colour. The rest are blended with the ground.
const PUREST_PIXELS: usize = 14;
/// A pixel is part of a stroke if it has this share of the strongest ink.
const STROKE_SHARE: f32 = 0.45;
/// A shape is kept as this many samples across and down, so many pixels apart.
const SHAPE_SIDE: usize = 18;
const SHAPE_STEP: f32 = 2.5;

/// Red, green and blue, from 0 to 255.
pub type Tone = [f32; 3];

/// The cell behind a digit.
#[derive(Clone, Copy)]
pub struct Ground {
    pub tone: Tone,
    /// Whether most pixels are alike, as on a screen and never on paper.
    pub is_even: bool,
}

impl Ground {
    pub fn of(flat: &Flat, cell: Cell) -> Ground {
        let pixels: Vec<_> = square(GROUND).map(|(x, y)| pixel(flat, cell, x, y)).collect();
        let median = [0, 1, 2].map(|channel| {
            let mut values: Vec<u8> = pixels.iter().map(|colour| colour[channel]).collect();
            *values.select_nth_unstable(pixels.len() / 2).1
        });
        let alike = pixels.iter().filter(|&&colour| colour == median).count();
        Ground { tone: median.map(f32::from), is_even: 3 * alike > pixels.len() }
    }
}

/// The strokes in the middle of a cell. Lengths are in pixels.
#[derive(Clone)]
pub struct Glyph {
    pub ink: Tone,
    /// How far the ink's lightness is from the ground's, as a share of the lighter one.
    pub contrast: f32,
    /// The width of a stroke.
    pub weight: f32,
    pub height: f32,
    /// How far down the cell its middle is.
    pub level: f32,
    /// How far its upright strokes lean to the right, for each pixel of height.
    pub slant: f32,
    /// The ink around its centre of mass, scaled to length 1.
    shape: Vec<f32>,
}

/// For each pixel of a cell, by row: how far it is from the ground's colour.
type Strengths = [[f32; PITCH]; PITCH];

impl Glyph {
    /// `None` if the middle of the cell is bare.
    pub fn of(flat: &Flat, cell: Cell, ground: Ground) -> Option<Glyph> {
        let mut strengths = [[0.0; PITCH]; PITCH];
        for (x, y) in square(INSIDE) {
            strengths[y][x] = distance(pixel(flat, cell, x, y).map(f32::from), ground.tone);
        }
        let mut strokes = strokes(&strengths);
        if strokes.len() < PUREST_PIXELS {
            return None;
        }
        strokes.sort_by(|a, b| strengths[b.1][b.0].total_cmp(&strengths[a.1][a.0]));
        let mut ink = [0.0; 3];
        for &(x, y) in &strokes[..PUREST_PIXELS] {
            for (sum, value) in ink.iter_mut().zip(pixel(flat, cell, x, y)) {
                *sum += f32::from(value) / PUREST_PIXELS as f32;
            }
        }
        let cover = cover(&strengths, &strokes, distance(ink, ground.tone).max(1.0));
        let (top, bottom) = extent(&cover);
        let (weight, slant) = weight_and_slant(&cover);
        let [of_ink, of_ground] = [ink, ground.tone].map(lightness_of);
        Some(Glyph {
            ink,
            contrast: (of_ink - of_ground).abs() / of_ink.max(of_ground).max(1.0),
            weight,
            height: (bottom - top).max(1.0),
            level: (top + bottom) / 2.0,
            slant,
            shape: shape(&cover),
        })
    }

    /// From 0 for the same shape to 1 for shapes that do not overlap.
    pub fn unlikeness(&self, other: &Glyph) -> f32 {
        1.0 - self.shape.iter().zip(&other.shape).map(|(a, b)| a * b).sum::<f32>()
    }
}

pub fn distance(a: Tone, b: Tone) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
}

pub fn lightness_of(tone: Tone) -> f32 {
    lightness(tone.map(|value| value.round() as u8))
}

/// What is left of a colour without its lightness: redness and blueness.
pub fn hue([red, green, blue]: Tone) -> [f32; 2] {
    [red - green, blue - (red + green) / 2.0]
}

fn square(side: Range<usize>) -> impl Iterator<Item = (usize, usize)> {
    side.clone().flat_map(move |y| side.clone().map(move |x| (x, y)))
}

fn pixel(flat: &Flat, cell: Cell, x: usize, y: usize) -> Colour {
    flat.in_cell(cell, x as isize, y as isize)
}

fn around(x: usize, y: usize) -> impl Iterator<Item = (usize, usize)> {
    square(0..3).map(move |(right, down)| (x + right - 1, y + down - 1))
}

/// The strong pixels that are joined to the middle of the cell.
fn strokes(strengths: &Strengths) -> Vec<(usize, usize)> {
    let strongest = square(MIDDLE).map(|(x, y)| strengths[y][x]).fold(1.0, f32::max);
    let mut is_seen = [[false; PITCH]; PITCH];
    let mut waiting: Vec<_> = square(MIDDLE).collect();
    let mut strokes = Vec::new();
    while let Some((x, y)) = waiting.pop() {
        if !is_seen[y][x] && strengths[y][x] > STROKE_SHARE * strongest {
            is_seen[y][x] = true;
            strokes.push((x, y));
            waiting.extend(around(x, y));
        }
    }
    strokes
}

/// How much of each pixel the strokes cover, from 0 to 1, their soft edges included.
fn cover(strengths: &Strengths, strokes: &[(usize, usize)], full: f32) -> Strengths {
    let mut cover = [[0.0; PITCH]; PITCH];
    for (x, y) in strokes.iter().flat_map(|&(x, y)| around(x, y)) {
        cover[y][x] = (strengths[y][x] / full).min(1.0);
    }
    cover
}

/// The top and the bottom, to a fraction of a pixel.
fn extent(cover: &Strengths) -> (f32, f32) {
    let rows = cover.map(|row| row.into_iter().fold(0.0, f32::max));
    let is_inked = |&row: &f32| row > STROKE_SHARE;
    let first = rows.iter().position(is_inked).unwrap_or(INSIDE.start);
    let last = rows.iter().rposition(is_inked).unwrap_or(INSIDE.start);
    let top = (first + 1) as f32 - rows[first] - rows[first - 1];
    (top, last as f32 + rows[last] + rows[last + 1])
}

/// A stroke's width is its area over half its outline. Its slant shows in the slopes of its edges.
fn weight_and_slant(cover: &Strengths) -> (f32, f32) {
    let mut area = 0.0;
    let mut outline = f32::EPSILON;
    let mut upright = f32::EPSILON;
    let mut leaning = 0.0;
    for (x, y) in square(1..PITCH - 1) {
        let across = (cover[y][x + 1] - cover[y][x - 1]) / 2.0;
        let down = (cover[y + 1][x] - cover[y - 1][x]) / 2.0;
        area += cover[y][x];
        outline += (across * across + down * down).sqrt();
        if across.abs() > down.abs() {
            upright += across * across;
            leaning += across * down;
        }
    }
    (2.0 * area / outline, leaning / upright)
}

fn shape(cover: &Strengths) -> Vec<f32> {
    let inked = || square(INSIDE).filter(|&(x, y)| cover[y][x] > 0.0);
    let mass: f32 = inked().map(|(x, y)| cover[y][x]).sum();
    let centre_x = inked().map(|(x, y)| x as f32 * cover[y][x]).sum::<f32>() / mass;
    let centre_y = inked().map(|(x, y)| y as f32 * cover[y][x]).sum::<f32>() / mass;
    // The two samples on either side of a pixel, each with its share.
    let samples = |offset: f32| {
        let place = (offset / SHAPE_STEP + SHAPE_SIDE as f32 / 2.0).max(0.0);
        let before = (place as usize).min(SHAPE_SIDE - 2);
        [(before, 1.0 - place.fract()), (before + 1, place.fract())]
    };
    let mut shape = vec![0.0; SHAPE_SIDE * SHAPE_SIDE];
    for (x, y) in inked() {
        for (row, row_share) in samples(y as f32 - centre_y) {
            for (column, column_share) in samples(x as f32 - centre_x) {
                shape[row * SHAPE_SIDE + column] += cover[y][x] * row_share * column_share;
            }
        }
    }
    let length = shape.iter().map(|value| value * value).sum::<f32>().sqrt().max(f32::EPSILON);
    shape.into_iter().map(|value| value / length).collect()
}
