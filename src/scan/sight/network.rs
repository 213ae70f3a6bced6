//! The convolutional network that tells what one cell holds. training/train.py makes its weights.

use std::sync::LazyLock;

use fearless_simd::{Level, dispatch};

use super::cut::{PATCH, Patch};
use crate::scan::odds::Odds;

/// Blank, nine printed digits, nine written ones, and something else.
const CLASSES: usize = 20;

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::read(include_bytes!("weights.bin")));

pub fn odds(patch: &Patch) -> Odds {
    let network = &*NETWORK;
    // The loops are plain, and are compiled again for each width of vector.
    let scores = dispatch!(Level::new(), _simd => network.scores(patch));
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = scores.iter().map(|score| (score - best).exp()).sum();
    let chance = |class: usize| (scores[class] - best).exp() / total;
    Odds {
        blank: chance(0),
        printed: std::array::from_fn(|digit| chance(1 + digit)),
        written: std::array::from_fn(|digit| chance(10 + digit)),
        other: chance(CLASSES - 1),
    }
}

struct Network {
    first: Layer<16>,
    second: Layer<32>,
    third: Layer<32>,
    fourth: Layer<64>,
    hidden: Layer<96>,
    last: Layer<CLASSES>,
}

impl Network {
    fn read(bytes: &[u8]) -> Network {
        let numbers: Vec<f32> =
            bytes.as_chunks().0.iter().map(|&number| f32::from_le_bytes(number)).collect();
        let mut rest = numbers.as_slice();
        let network = Network {
            first: Layer::take(&mut rest, Window { inputs: 1, side: 5, stride: 2, padding: 2 }),
            second: Layer::take(&mut rest, Window { inputs: 16, side: 3, stride: 2, padding: 1 }),
            third: Layer::take(&mut rest, Window { inputs: 32, side: 3, stride: 1, padding: 1 }),
            fourth: Layer::take(&mut rest, Window { inputs: 32, side: 3, stride: 2, padding: 1 }),
            hidden: Layer::take(&mut rest, Window { inputs: 64, side: 4, stride: 1, padding: 0 }),
            last: Layer::take(&mut rest, Window { inputs: 96, side: 1, stride: 1, padding: 0 }),
        };
        debug_assert!(rest.is_empty(), "the weights are those of another network");
        network
    }

    #[inline(always)]
    fn scores(&self, patch: &Patch) -> Vec<f32> {
        let map = Map { side: PATCH, values: patch.0.as_flattened().to_vec() };
        let map = self.first.apply(&map).rectified();
        let map = self.second.apply(&map).rectified();
        let map = self.third.apply(&map).rectified();
        let map = self.fourth.apply(&map).rectified();
        let map = self.hidden.apply(&map).rectified();
        self.last.apply(&map).values
    }
}

/// A square of features, by row, then column, then channel.
struct Map {
    side: usize,
    values: Vec<f32>,
}

impl Map {
    #[inline(always)]
    fn rectified(mut self) -> Map {
        for value in &mut self.values {
            *value = value.max(0.0);
        }
        self
    }
}

/// The part of a map that one place of the next map is made from.
#[derive(Clone, Copy)]
struct Window {
    inputs: usize,
    side: usize,
    stride: usize,
    padding: usize,
}

/// A convolution. The outputs lie side by side, so that their sums stay in vector registers.
struct Layer<const OUTPUTS: usize> {
    window: Window,
    biases: [f32; OUTPUTS],
    /// By the window's row, then its column, then the input channel.
    weights: Vec<[f32; OUTPUTS]>,
}

impl<const OUTPUTS: usize> Layer<OUTPUTS> {
    fn take(numbers: &mut &[f32], window: Window) -> Self {
        let taps = window.side * window.side * window.inputs;
        let (own, rest) = numbers.split_at((1 + taps) * OUTPUTS);
        *numbers = rest;
        let (rows, _) = own.as_chunks();
        Layer { window, biases: rows[0], weights: rows[1..].to_vec() }
    }

    #[inline(always)]
    fn apply(&self, map: &Map) -> Map {
        let Window { side, stride, padding, .. } = self.window;
        let places = (map.side + 2 * padding - side) / stride + 1;
        let mut values = Vec::with_capacity(places * places * OUTPUTS);
        for row in 0..places {
            for column in 0..places {
                values.extend_from_slice(&self.sums(map, column * stride, row * stride));
            }
        }
        Map { side: places, values }
    }

    /// For the window whose corner is here in the padded map. The padding is zero, so it is passed over.
    #[inline(always)]
    fn sums(&self, map: &Map, left: usize, top: usize) -> [f32; OUTPUTS] {
        let Window { inputs, side, padding, .. } = self.window;
        let inside = |start: usize| start.max(padding)..(start + side).min(map.side + padding);
        let columns = inside(left);
        let length = columns.len() * inputs;
        let mut sums = self.biases;
        for y in inside(top) {
            let values = &map.values
                [((y - padding) * map.side + columns.start - padding) * inputs..][..length];
            let weights =
                &self.weights[((y - top) * side + columns.start - left) * inputs..][..length];
            for (value, weights) in values.iter().zip(weights) {
                for (sum, weight) in sums.iter_mut().zip(weights) {
                    *sum += value * weight;
                }
            }
        }
        sums
    }
}
