//! A step of reasoning, from either table of techniques.

use std::fmt;

use crate::grid::{Cell, Digit};
use crate::reasoning::{self, Candidate, Rating, Sentence};
use crate::rules::Square;
use crate::variant;

/// One use of one technique. Displayed as its reason. Digits are counted from 1.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum AnyStep {
    /// In a classic puzzle, with marks or without.
    Classic(reasoning::Step),
    /// In a variant.
    Variant(variant::Step),
}

impl AnyStep {
    /// The step itself, if it is classic.
    pub fn classic(&self) -> Option<&reasoning::Step> {
        match self {
            AnyStep::Classic(step) => Some(step),
            AnyStep::Variant(_) => None,
        }
    }

    /// The name of its technique.
    pub fn technique(&self) -> String {
        match self {
            AnyStep::Classic(step) => step.technique(),
            AnyStep::Variant(step) => step.technique.to_owned(),
        }
    }

    /// Its place on the scale, which only classic steps have.
    pub fn rating(&self) -> Option<Rating> {
        self.classic().map(reasoning::Step::rating)
    }

    /// Why it is right and what it does, a sentence at a time.
    pub fn outline(&self) -> Vec<Sentence> {
        match self {
            AnyStep::Classic(step) => step.outline(),
            AnyStep::Variant(step) => step
                .sentences
                .iter()
                .map(|text| Sentence { depth: 0, text: text.clone() })
                .collect(),
        }
    }

    /// Where to look and for what, without the result.
    pub fn nudge(&self) -> String {
        match self {
            AnyStep::Classic(step) => step.nudge(),
            AnyStep::Variant(step) => step.nudge.clone(),
        }
    }

    /// The squares of the house or cage that the nudge names, if it names one.
    pub fn area(&self) -> Vec<Square> {
        match self {
            AnyStep::Classic(step) => {
                let Some(unit) = step.unit() else { return Vec::new() };
                Cell::all().filter(|&cell| unit.contains(cell)).map(Square::from).collect()
            }
            AnyStep::Variant(step) => step.area.clone(),
        }
    }

    /// The squares that make up its pattern.
    pub fn squares(&self) -> Vec<Square> {
        match self {
            AnyStep::Classic(step) => step.cells().into_iter().map(Square::from).collect(),
            AnyStep::Variant(step) => step.squares.clone(),
        }
    }

    /// The blanks whose candidates a reader needs in order to check it. For a classic step they are
    /// the squares of its pattern.
    pub fn grounds(&self) -> Vec<Square> {
        match self {
            AnyStep::Classic(_) => self.squares(),
            AnyStep::Variant(step) => step.grounds.clone(),
        }
    }

    /// Whether a candidate takes part in its pattern.
    pub fn involves(&self, square: Square, digit: u8) -> bool {
        match self {
            AnyStep::Classic(step) => {
                match (Cell::new(square.row, square.column), Digit::new(digit)) {
                    (Some(cell), Some(digit)) => step.involves(Candidate { cell, digit }),
                    _ => false,
                }
            }
            AnyStep::Variant(step) => step.involves(square, digit),
        }
    }

    /// The digit that it places.
    pub fn placement(&self) -> Option<(Square, u8)> {
        match self {
            AnyStep::Classic(step) => step.placement().map(square_and_digit),
            AnyStep::Variant(step) => step.placement,
        }
    }

    /// The candidates that it removes.
    pub fn removals(&self) -> Vec<(Square, u8)> {
        match self {
            AnyStep::Classic(step) => {
                step.removals().iter().copied().map(square_and_digit).collect()
            }
            AnyStep::Variant(step) => step.removals.clone(),
        }
    }
}

fn square_and_digit(candidate: Candidate) -> (Square, u8) {
    (candidate.cell.into(), candidate.digit.get())
}

impl fmt::Display for AnyStep {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            AnyStep::Classic(step) => f.write_str(&step.reason()),
            AnyStep::Variant(step) => f.write_str(&step.reason),
        }
    }
}
