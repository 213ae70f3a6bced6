//! Corrects the odds of print against handwriting, by comparing the digits of one picture.
//!
//! The network sees one cell at a time, so blurred print may pass for handwriting and a neat hand
//! for print. But print is uniform: its digits share a height, a level and an ink, and each has the
//! shape of its *twins*, the other printed copies of that digit.

use super::glyph::{Glyph, hue};
use super::{Looks, median};
use crate::grid::{Cell, Digit, FEWEST_CLUES};
use crate::scan::odds::Odds;

/// A picture has handwriting if about so many cells seem to.
const FEWEST_WRITTEN: f32 = 0.9;
/// With fewer printed digits than this, the puzzle itself was written by hand.
const FEWEST_PRINTED: usize = FEWEST_CLUES / 2;
/// By any one trait, handwriting varies about this many times as much as print.
const HAND_SPREAD: f32 = 3.5;
/// The most that one trait may say against print, as a logarithm of the odds.
const MOST_EVIDENCE: f32 = 4.0;
/// The network is never trusted further than this on print against handwriting.
const LEAST_CHANCE: f32 = 0.002;

/// Something that printed digits share, and the least by which they are taken to vary in it.
type Trait = (fn(&Glyph) -> f32, f32);

const TRAITS: [Trait; 5] = [
    (|glyph| glyph.height.ln(), 0.04),
    (|glyph| glyph.level, 1.2),
    (|glyph| glyph.contrast.max(0.01).ln(), 0.07),
    (|glyph| glyph.weight.ln(), 0.07),
    (|glyph| hue(glyph.ink)[1], 4.0),
];

/// The odds again, in the light of the whole grid.
pub fn weigh_handwriting(looks: &Looks, odds: &[Odds; 81]) -> [Odds; 81] {
    if printed_digits(looks, odds).len() < FEWEST_PRINTED {
        return odds.map(|odds| with_written_share(odds, 0.0));
    }
    if looks.is_screen() || odds.iter().map(Odds::of_writing).sum::<f32>() < FEWEST_WRITTEN {
        return *odds;
    }
    let mut weighed = *odds;
    // The second round compares with a purer set of print.
    for _ in 0..2 {
        let print = Print::new(printed_digits(looks, &weighed));
        for cell in Cell::all() {
            let seen = odds[cell.index()];
            let mut lean = log_odds(written_share(seen).clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE));
            if let Some(glyph) = looks.glyph(cell) {
                lean += print.evidence_of_hand(cell, seen.likeliest_digit(), glyph);
            }
            weighed[cell.index()] = with_written_share(seen, chance(lean));
        }
    }
    weighed
}

/// The digits that are probably printed.
fn printed_digits<'a>(looks: &'a Looks, odds: &[Odds; 81]) -> Vec<(Cell, Digit, &'a Glyph)> {
    let printed = Cell::all().filter(|cell| odds[cell.index()].of_print() > 0.5);
    printed
        .filter_map(|cell| Some((cell, odds[cell.index()].likeliest_digit(), looks.glyph(cell)?)))
        .collect()
}

/// What this picture's print is like.
struct Print<'a> {
    digits: Vec<(Cell, Digit, &'a Glyph)>,
    /// How unlike its nearest twin a printed digit usually is.
    usual_unlikeness: f32,
}

impl<'a> Print<'a> {
    fn new(digits: Vec<(Cell, Digit, &'a Glyph)>) -> Print<'a> {
        let mut print = Print { digits, usual_unlikeness: 0.0 };
        let unlikenesses = print
            .digits
            .iter()
            .filter_map(|&(cell, digit, glyph)| print.unlikeness(cell, digit, glyph));
        print.usual_unlikeness = median(unlikenesses).max(0.008);
        print
    }

    /// How far a glyph is from its nearest twin, if it has one.
    fn unlikeness(&self, cell: Cell, digit: Digit, glyph: &Glyph) -> Option<f32> {
        let twins = self.digits.iter().filter(|twin| twin.0 != cell && twin.1 == digit);
        twins.map(|twin| glyph.unlikeness(twin.2)).reduce(f32::min)
    }

    /// The logarithm of how much likelier these looks are for handwriting than for print.
    fn evidence_of_hand(&self, cell: Cell, digit: Digit, glyph: &Glyph) -> f32 {
        let mut evidence = 0.0;
        for (measure, least_spread) in TRAITS {
            let values = || self.digits.iter().map(|printed| measure(printed.2));
            let usual = median(values());
            let spread = 1.5 * median(values().map(|value| (value - usual).abs()));
            let deviation = (measure(glyph) - usual) / spread.max(least_spread);
            // The traits are not independent, so each counts by half.
            evidence += (deviation * deviation / 2.0 - HAND_SPREAD.ln()).min(MOST_EVIDENCE) / 2.0;
        }
        if let Some(unlikeness) = self.unlikeness(cell, digit, glyph) {
            let ratio = unlikeness.max(f32::EPSILON) / (3.5 * self.usual_unlikeness);
            evidence += (3.0 * ratio.ln()).clamp(-MOST_EVIDENCE, MOST_EVIDENCE);
        }
        evidence
    }
}

/// If the cell holds a digit, the chance that it is handwritten.
fn written_share(odds: Odds) -> f32 {
    odds.of_writing() / (odds.of_print() + odds.of_writing()).max(f32::MIN_POSITIVE)
}

/// Shares out the chance of each digit anew between print and handwriting.
fn with_written_share(odds: Odds, share: f32) -> Odds {
    let mut weighed = odds;
    for digit in Digit::all() {
        weighed.printed[digit.index()] = odds.of_digit(digit) * (1.0 - share);
        weighed.written[digit.index()] = odds.of_digit(digit) * share;
    }
    weighed
}

fn log_odds(chance: f32) -> f32 {
    (chance / (1.0 - chance)).ln()
}

fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
