//! A picture at one size, and the ways to tell its lines from the rest.

use super::point::Point;
use super::resample;
use crate::scan::picture::{Picture, lightness};

/// What is taken for a line. No one way suits both newsprint and an app's tiles.
#[derive(Clone, Copy, Debug)]
pub enum Lines {
    /// Darker than its surroundings by this share.
    Dark(f32),
    /// Lighter than its surroundings by this share.
    Light(f32),
    /// Dark, and widened by a pixel, which joins up dotted and broken lines.
    Dotted(f32),
    /// A change of more than this in any colour.
    Edges(u8),
}

/// A picture at the size at which it is searched.
pub struct View {
    /// The view's pixels for each of the picture's, along a side.
    pub zoom: f32,
    pub width: usize,
    pub height: usize,
    colours: Picture,
    /// Lightness, a little blurred.
    grey: Vec<f32>,
    /// The mean lightness around each pixel.
    surroundings: Vec<f32>,
}

impl View {
    pub fn new(picture: &Picture, zoom: f32) -> View {
        const SURROUNDINGS_REACH: usize = 7;
        /// The weights of the blur, for each neighbour and for the pixel itself.
        const BESIDE: f32 = 0.28;
        const OWN: f32 = 0.44;
        let colours = resample::zoomed(picture, zoom);
        let (width, height) = (colours.width, colours.height);
        let sharp: Vec<f32> = colours.pixels.iter().map(|&colour| lightness(colour)).collect();
        let grey = of_neighbours(&sharp, width, 1, |before, here, after| {
            BESIDE * (before + after) + OWN * here
        });
        let surroundings = local_means(&grey, width, SURROUNDINGS_REACH);
        View { zoom, width, height, colours, grey, surroundings }
    }

    /// For each pixel, whether it is part of a line.
    pub fn mask(&self, lines: Lines) -> Vec<bool> {
        /// Keeps the noise of a black area from counting as lines.
        const FLOOR: f32 = 25.0;
        let pixels = self.grey.iter().zip(&self.surroundings);
        match lines {
            Lines::Dark(share) => {
                pixels.map(|(grey, around)| around - grey > share * (around + FLOOR)).collect()
            }
            Lines::Light(share) => {
                pixels.map(|(grey, around)| grey - around > share * (around + FLOOR)).collect()
            }
            Lines::Dotted(share) => {
                of_neighbours(&self.mask(Lines::Dark(share)), self.width, 1, |a, b, c| a | b | c)
            }
            Lines::Edges(change) => {
                let values = self.colours.pixels.as_flattened();
                let highest = of_neighbours(values, 3 * self.width, 3, |a, b, c| a.max(b).max(c));
                let lowest = of_neighbours(values, 3 * self.width, 3, |a, b, c| a.min(b).min(c));
                let changed: Vec<bool> =
                    highest.iter().zip(&lowest).map(|(high, low)| high - low > change).collect();
                changed.as_chunks().0.iter().map(|[red, green, blue]| red | green | blue).collect()
            }
        }
    }

    /// The lightness at a point of the view, or `None` beyond its edge.
    #[inline]
    pub fn grey_at(&self, point: Point) -> Option<f32> {
        let is_inside = point.x >= 0.0 && point.y >= 0.0;
        let (x, y) = (point.x as u32 as usize, point.y as u32 as usize);
        (is_inside && x < self.width && y < self.height).then(|| self.grey[y * self.width + x])
    }
}

/// Combines each value with those above and below it, and then with those `stride` to each side.
fn of_neighbours<T: Copy>(
    values: &[T],
    width: usize,
    stride: usize,
    combine: impl Fn(T, T, T) -> T,
) -> Vec<T> {
    let height = values.len() / width;
    let row = |y: usize| &values[y * width..][..width];
    let mut combined = Vec::with_capacity(values.len());
    let mut padded = Vec::with_capacity(width + 2 * stride);
    for y in 0..height {
        let columns = row(y.saturating_sub(1)).iter().zip(row(y)).zip(row((y + 1).min(height - 1)));
        padded.clear();
        padded.extend_from_slice(&row(y)[..stride]);
        padded.extend(columns.map(|((&above, &here), &below)| combine(above, here, below)));
        padded.extend_from_within(width..);
        let sides = padded.iter().zip(&padded[stride..]).zip(&padded[2 * stride..]);
        combined.extend(sides.map(|((&left, &here), &right)| combine(left, here, right)));
    }
    combined
}

/// The mean of the square that reaches so far from each value. The edges are repeated.
fn local_means(values: &[f32], width: usize, reach: usize) -> Vec<f32> {
    let height = values.len() / width;
    let row = |y: usize| &values[y.min(height - 1) * width..][..width];
    let side = 2 * reach + 1;
    let share = 1.0 / (side * side) as f32;
    let mut column_sums = vec![0.0; width];
    for y in 0..side {
        for (sum, value) in column_sums.iter_mut().zip(row(y.saturating_sub(reach))) {
            *sum += value;
        }
    }
    let mut means = Vec::with_capacity(values.len());
    for y in 0..height {
        let column = |x: usize| column_sums[x.min(width - 1)];
        let mut total: f32 = (0..side).map(|x| column(x.saturating_sub(reach))).sum();
        for x in 0..width {
            means.push(total * share);
            total += column(x + reach + 1) - column(x.saturating_sub(reach));
        }
        let changes = row(y + reach + 1).iter().zip(row(y.saturating_sub(reach)));
        for (sum, (entering, leaving)) in column_sums.iter_mut().zip(changes) {
            *sum += entering - leaving;
        }
    }
    means
}
