//! Copies of a picture at other sizes, and of a grid laid flat.
//!
//! Sampling alone would drop thin lines when it shrinks. So whole blocks of pixels are averaged
//! first, and only the small change of size that is left is sampled.

use std::borrow::Cow;
use std::ops::Range;

use super::point::Point;
use super::surface::Surface;
use crate::scan::flat::{Flat, MARGIN, PITCH, SIDE};
use crate::scan::picture::{Colour, Picture};

/// A copy with `zoom` pixels for each of the picture's, along each side.
pub fn zoomed(picture: &Picture, zoom: f32) -> Picture {
    let source = Averaged::new(picture, 0..picture.width, 0..picture.height, 1.0 / zoom);
    let width = ((picture.width as f32 * zoom) as usize).max(1);
    let height = ((picture.height as f32 * zoom) as usize).max(1);
    let mut pixels = Vec::with_capacity(width * height);
    for y in 0..height {
        let centre = |x: usize| Point::new(x as f32 + 0.5, y as f32 + 0.5) * (1.0 / zoom);
        pixels.extend((0..width).map(|x| source.at(centre(x))));
    }
    Picture { width, height, pixels }
}

/// The grid on this surface, laid flat. Beyond the picture, its edge is repeated.
pub fn flat(picture: &Picture, surface: &Surface) -> Flat {
    // The surface is smooth, so it is worked out only at the knots of a mesh, half a cell apart.
    const STEP: usize = PITCH / 2;
    const KNOTS: usize = SIDE / STEP + 1;
    let in_cells = |knot: usize| ((knot * STEP) as f32 - MARGIN as f32) / PITCH as f32;
    let mesh: Vec<Point> = (0..KNOTS * KNOTS)
        .map(|knot| surface.at(Point::new(in_cells(knot % KNOTS), in_cells(knot / KNOTS))))
        .collect();

    let columns = span(mesh.iter().map(|knot| knot.x), picture.width);
    let rows = span(mesh.iter().map(|knot| knot.y), picture.height);
    let source = Averaged::new(picture, columns, rows, surface.pitch() / PITCH as f32);
    let share = |pixel: usize| ((pixel % STEP) as f32 + 0.5) / STEP as f32;
    let mut pixels = Vec::with_capacity(SIDE * SIDE);
    for y in 0..SIDE {
        let on_row = |knot: usize| mesh[knot].towards(mesh[knot + KNOTS], share(y));
        let first = y / STEP * KNOTS;
        for knot in first..first + KNOTS - 1 {
            let (left, right) = (on_row(knot), on_row(knot + 1));
            pixels.extend((0..STEP).map(|x| source.at(left.towards(right, share(x)))));
        }
    }
    Flat(Picture { width: SIDE, height: SIDE, pixels })
}

/// The pixels below `limit` that cover these positions: at least one.
fn span(positions: impl Iterator<Item = f32>, limit: usize) -> Range<usize> {
    let mut first = limit - 1;
    let mut last = 0;
    for position in positions {
        let pixel = (position as usize).min(limit - 1);
        first = first.min(pixel);
        last = last.max(pixel);
    }
    first..last + 1
}

/// A part of a picture, ready to be sampled at wide steps.
struct Averaged<'a> {
    blocks: Cow<'a, Picture>,
    corner: Point,
    blocks_per_pixel: f32,
}

impl<'a> Averaged<'a> {
    fn new(picture: &'a Picture, columns: Range<usize>, rows: Range<usize>, step: f32) -> Self {
        let block = (step.round() as usize).min(columns.len()).min(rows.len());
        if block <= 1 {
            return Averaged {
                blocks: Cow::Borrowed(picture),
                corner: Point::default(),
                blocks_per_pixel: 1.0,
            };
        }
        let (width, height) = (columns.len() / block, rows.len() / block);
        let share = 1.0 / (block * block) as f32;
        let mut pixels = Vec::with_capacity(width * height);
        let mut column_sums = vec![[0_u32; 3]; width * block];
        for top in rows.clone().step_by(block).take(height) {
            column_sums.fill([0; 3]);
            for y in top..top + block {
                let row = picture.pixels[y * picture.width + columns.start..].as_flattened();
                for (sum, &value) in column_sums.as_flattened_mut().iter_mut().zip(row) {
                    *sum += u32::from(value);
                }
            }
            for sums in column_sums.chunks_exact(block) {
                let total = |channel: usize| sums.iter().map(|sum| sum[channel]).sum::<u32>();
                pixels.push(std::array::from_fn(|channel| {
                    (total(channel) as f32 * share + 0.5) as u8
                }));
            }
        }
        Averaged {
            blocks: Cow::Owned(Picture { width, height, pixels }),
            corner: Point::new(columns.start as f32, rows.start as f32),
            blocks_per_pixel: 1.0 / block as f32,
        }
    }

    /// The blend of the four blocks around this point of the whole picture.
    #[inline]
    fn at(&self, point: Point) -> Colour {
        let blocks: &Picture = &self.blocks;
        let point = (point - self.corner) * self.blocks_per_pixel;
        let (left, right, across) = neighbours(point.x, blocks.width);
        let (top, bottom, down) = neighbours(point.y, blocks.height);
        let blend = |from: u64, to: u64, share: u64| {
            ((from * (256 - share) + to * share + HALVES) >> 8) & CHANNELS
        };
        let upper = blend(spread(blocks.at(left, top)), spread(blocks.at(right, top)), across);
        let lower =
            blend(spread(blocks.at(left, bottom)), spread(blocks.at(right, bottom)), across);
        let [red, _, green, _, blue, ..] = blend(upper, lower, down).to_le_bytes();
        [red, green, blue]
    }
}

const CHANNELS: u64 = 0x00FF_00FF_00FF;
const HALVES: u64 = 0x0080_0080_0080;

/// Gives each channel 16 bits of one number, so that one product scales all three.
#[inline]
fn spread([red, green, blue]: Colour) -> u64 {
    u64::from(red) | u64::from(green) << 16 | u64::from(blue) << 32
}

/// The pixels on either side of a position, and how many 256ths of the way to the second it lies.
#[inline]
fn neighbours(position: f32, limit: usize) -> (usize, usize, u64) {
    let fine = (position * 256.0 - 128.0) as u32;
    let first = (fine as usize / 256).min(limit - 1);
    (first, (first + 1).min(limit - 1), u64::from(fine % 256))
}
