//! One cell and its margin, in grey.

use std::ops::Range;

use crate::grid::Cell;
use crate::scan::flat::{Flat, PITCH};
use crate::scan::picture::{Colour, lightness};

/// The width and the height.
pub const TILE: usize = 64;
const MIDDLE: usize = TILE / 2;
/// The part that is clear of the grid's lines.
const INSIDE: Range<usize> = 13..TILE - 13;
/// The part that reaches well into the outermost notes.
const NOTED: Range<usize> = 11..TILE - 11;
/// The pixels of ink in the smallest note.
const LEAST_NOTE_INK: usize = 8;
/// One primary colour stands in for lightness if it shows so many times the contrast, as red on brown does.
const PRIMARY_ADVANTAGE: f32 = 1.7;
/// Less contrast than this in a primary colour may be a camera's noise.
const LEAST_PRIMARY_CONTRAST: f32 = 40.0;
/// Less contrast than this is too faint to measure.
const LEAST_MEASURED_CONTRAST: f32 = 30.0;
/// A pixel is ink if it has this share of the cell's contrast.
const INK_SHARE: f32 = 0.4;
/// How far the middle of a digit may lie from the middle of its cell, in pixels.
const OFF_CENTRE: usize = 5;

/// The greys of some pixels: nearly the darkest, the median, and nearly the lightest.
#[derive(Clone, Copy)]
pub struct Levels {
    dark: f32,
    pub paper: f32,
    light: f32,
}

impl Levels {
    pub fn of(greys: &mut [f32]) -> Levels {
        const STRAYS: usize = 3;
        let count = greys.len();
        let mut ranked = |rank: usize| *greys.select_nth_unstable_by(rank, f32::total_cmp).1;
        Levels { paper: ranked(count / 2), dark: ranked(STRAYS), light: ranked(count - 1 - STRAYS) }
    }

    pub fn darker(self) -> f32 {
        self.paper - self.dark
    }

    pub fn lighter(self) -> f32 {
        self.light - self.paper
    }

    pub fn contrast(self) -> f32 {
        self.darker().max(self.lighter())
    }
}

/// Ink that hangs together.
#[derive(Clone, Copy)]
pub struct Mark {
    /// Its longer side, in pixels.
    pub size: usize,
    /// Whether the rest of the cell is empty.
    pub is_alone: bool,
}

pub struct Tile {
    greys: Vec<[f32; TILE]>,
    levels: Levels,
}

impl Tile {
    /// Grey is lightness, unless the ink stands out far better in one primary colour.
    pub fn new(flat: &Flat, cell: Cell) -> Tile {
        let margin = (TILE - PITCH) as isize / 2;
        let colour =
            |x: usize, y: usize| flat.in_cell(cell, x as isize - margin, y as isize - margin);
        let mut inside = Vec::new();
        for y in INSIDE.step_by(2) {
            inside.extend(INSIDE.step_by(2).map(|x| colour(x, y)));
        }
        let grey = |colour: Colour, primary: Option<usize>| match primary {
            Some(primary) => f32::from(colour[primary]),
            None => lightness(colour),
        };
        let levels_in = |primary: Option<usize>| {
            let mut greys: Vec<f32> = inside.iter().map(|&colour| grey(colour, primary)).collect();
            Levels::of(&mut greys)
        };

        let (mut chosen, mut levels) = (None, levels_in(None));
        let mut to_beat = (PRIMARY_ADVANTAGE * levels.contrast()).max(LEAST_PRIMARY_CONTRAST);
        for primary in (0..3).map(Some) {
            let candidate = levels_in(primary);
            if candidate.contrast() > to_beat {
                (chosen, levels, to_beat) = (primary, candidate, candidate.contrast());
            }
        }
        let greys =
            (0..TILE).map(|y| std::array::from_fn(|x| grey(colour(x, y), chosen))).collect();
        Tile { greys, levels }
    }

    /// The grey at a point so far right and down from the middle, blended from the four pixels around it.
    pub fn at(&self, right: f32, down: f32) -> f32 {
        let split = |offset: f32| {
            let place = offset + MIDDLE as f32 - 0.5;
            let pixel = (place as usize).min(TILE - 2);
            (pixel, place - pixel as f32)
        };
        let ((x, across), (y, along)) = (split(right), split(down));
        let in_row = |row: &[f32; TILE]| row[x] * (1.0 - across) + row[x + 1] * across;
        in_row(&self.greys[y]) * (1.0 - along) + in_row(&self.greys[y + 1]) * along
    }

    /// The mark in the middle of the cell, if there is one.
    pub fn mark(&self) -> Option<Mark> {
        let contrast = self.levels.contrast();
        if contrast < LEAST_MEASURED_CONTRAST {
            return None;
        }
        let is_ink = |x: usize, y: usize| {
            (self.greys[y][x] - self.levels.paper).abs() > INK_SHARE * contrast
        };
        let mut seen = [[false; TILE]; TILE];
        let mut waiting = Vec::new();
        for y in MIDDLE - 3..MIDDLE + 3 {
            waiting.extend((MIDDLE - 4..MIDDLE + 4).map(|x| (x, y)));
        }
        let (mut left, mut right, mut top, mut bottom) = (TILE, 0, TILE, 0);
        while let Some((x, y)) = waiting.pop() {
            if !INSIDE.contains(&x) || !INSIDE.contains(&y) || seen[y][x] || !is_ink(x, y) {
                continue;
            }
            seen[y][x] = true;
            (left, right, top, bottom) =
                (left.min(x), right.max(x + 1), top.min(y), bottom.max(y + 1));
            for row in y - 1..=y + 1 {
                waiting.extend([(x - 1, row), (x, row), (x + 1, row)]);
            }
        }
        let is_centred =
            |from: usize, to: usize| from < to && from.midpoint(to).abs_diff(MIDDLE) <= OFF_CENTRE;
        if !is_centred(left, right) || !is_centred(top, bottom) {
            return None;
        }
        let mut other_ink = 0;
        for y in NOTED {
            other_ink += NOTED.filter(|&x| !seen[y][x] && is_ink(x, y)).count();
        }
        Some(Mark { size: (right - left).max(bottom - top), is_alone: other_ink < LEAST_NOTE_INK })
    }
}
