//! Corrects the odds of print against handwriting, by comparing the digits of one picture.
//!
//! The network sees one cell at a time, so blurred print may pass for handwriting and a neat hand
//! for print. But print is uniform: its digits share a height, a level and an ink, and each has the
//! shape of its twins.

use super::Looks;
use super::glyph::{Glyph, hue};
use super::print::Print;
use crate::grid::{Cell, CellSet, Digit, FEWEST_CLUES};
use crate::scan::odds::Odds;
use crate::scan::rank::median;

/// A picture has handwriting if about so many cells seem to.
const FEWEST_WRITTEN: f32 = 0.9;
/// By any one trait, handwriting varies about this many times as much as print.
const HAND_SPREAD: f32 = 3.5;
/// The standard deviation of a normal spread, for each unit of its median deviation.
const SPREAD_PER_MEDIAN: f32 = 1.5;
/// A shape that is odder than this speaks for handwriting, and this is how loudly.
const HAND_ODDNESS: f32 = 5.0;
const SHAPE_WORTH: f32 = 3.0;
/// The most that one trait may say against print, as a logarithm of the odds.
const MOST_EVIDENCE: f32 = 2.5;
/// The network is never trusted further than this on print against handwriting.
const LEAST_CHANCE: f32 = 0.002;
/// A digit that is no odder than this is a copy of its twin.
const COPY_ODDNESS: f32 = 1.5;
/// With less evidence of a hand than this, a digit has the ink and the size of the print.
const LIKE_PRINT: f32 = -2.0;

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
    if probably_printed(odds).len() < FEWEST_CLUES {
        // The puzzle itself was written by hand.
        return odds.map(|odds| with_written_share(odds, 0.0));
    }
    if looks.is_screen() && is_one_font(looks, odds) {
        return odds.map(|odds| with_written_share(odds, 0.0));
    }
    let odds = &with_copies_as_print(looks, odds);
    if looks.is_screen() || odds.iter().map(Odds::of_writing).sum::<f32>() < FEWEST_WRITTEN {
        return *odds;
    }
    let mut weighed = *odds;
    // The second round compares with a purer set of print.
    for _ in 0..2 {
        let print = Print::new(looks, probably_printed(&weighed));
        for cell in Cell::all() {
            let seen = odds[cell.index()];
            let mut lean = log_odds(written_share(seen).clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE));
            if let Some(glyph) = looks.glyph(cell) {
                lean += evidence_of_hand(&print, cell, glyph);
            }
            weighed[cell.index()] = with_written_share(seen, chance(lean));
        }
    }
    weighed
}

/// Whether the digits that seem handwritten have the shapes of their printed twins, as in a script
/// font. A stylus, a pen on a clean scan and a second font for entries all give other shapes.
fn is_one_font(looks: &Looks, odds: &[Odds; 81]) -> bool {
    let print = Print::new(looks, probably_printed(odds));
    let oddness: Vec<f32> =
        probably_written(odds).iter().filter_map(|cell| print.oddness(cell)).collect();
    let matches = oddness.iter().filter(|&&oddness| oddness <= COPY_ODDNESS).count();
    print.is_uniform() && 2 * matches > oddness.len()
}

/// A font may have a digit that always passes for handwriting. But no hand repeats a shape exactly,
/// in the ink and the size of the print.
fn with_copies_as_print(looks: &Looks, odds: &[Odds; 81]) -> [Odds; 81] {
    let print = Print::new(looks, probably_printed(odds));
    let is_like_print = |&cell: &Cell| {
        looks.glyph(cell).is_some_and(|glyph| evidence_of_hand(&print, cell, glyph) < LIKE_PRINT)
    };
    let suspects: CellSet = probably_written(odds).iter().filter(is_like_print).collect();
    let mut weighed = *odds;
    for cell in suspects.iter() {
        let is_copy = print.oddness_among(cell, suspects).is_some_and(|it| it <= COPY_ODDNESS);
        if is_copy && print.is_uniform() {
            weighed[cell.index()] = with_written_share(odds[cell.index()], LEAST_CHANCE);
        }
    }
    weighed
}

fn probably_written(odds: &[Odds; 81]) -> CellSet {
    Cell::all().filter(|cell| odds[cell.index()].of_writing() > 0.5).collect()
}

fn probably_printed(odds: &[Odds; 81]) -> CellSet {
    Cell::all().filter(|cell| odds[cell.index()].of_print() > 0.5).collect()
}

/// The logarithm of how much likelier these looks are for handwriting than for print.
fn evidence_of_hand(print: &Print, cell: Cell, glyph: &Glyph) -> f32 {
    let mut evidence = 0.0;
    for (measure, least_spread) in TRAITS {
        let usual = median(print.glyphs().map(measure));
        let spread =
            SPREAD_PER_MEDIAN * median(print.glyphs().map(|it| (measure(it) - usual).abs()));
        let deviation = (measure(glyph) - usual) / spread.max(least_spread);
        // The traits are not independent, so each counts by half.
        evidence += (deviation * deviation / 2.0 - HAND_SPREAD.ln()).min(MOST_EVIDENCE) / 2.0;
    }
    if let Some(oddness) = print.oddness(cell) {
        let of_shape = SHAPE_WORTH * (oddness / HAND_ODDNESS).ln();
        evidence += of_shape.clamp(-MOST_EVIDENCE, MOST_EVIDENCE);
    }
    evidence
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
