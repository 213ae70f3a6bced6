//! A finding put into words, as callers get it.

use super::board::Board;
use super::effect::Effect;
use super::finding::{Finding, Telling};
use crate::reasoning::Level;
use crate::rules::Square;
use crate::variant::model::{Mask, digit_of, each};

/// One use of one technique. It places a digit or removes candidates, never both.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// Its name, such as `Cage Combinations`.
    pub technique: &'static str,
    /// The least level of a puzzle that needs it.
    pub level: Level,
    /// Why it is right, and what it does.
    pub reason: String,
    /// Where to look, and for what.
    pub nudge: String,
    /// The squares of the houses or cage that the nudge names. It is empty if the nudge names none,
    /// or a cage of one square, so it never singles out a cell.
    pub area: Vec<Square>,
    /// The squares that make up the pattern.
    pub squares: Vec<Square>,
    /// The blanks whose candidates a reader needs in order to check it.
    pub grounds: Vec<Square>,
    /// The digit that it places, counted from 1.
    pub placement: Option<(Square, u8)>,
    /// The candidates that it removes.
    pub removals: Vec<(Square, u8)>,
    /// The reason, a sentence at a time.
    pub(crate) sentences: Vec<String>,
    /// The digits of the pattern.
    digits: Mask,
}

impl Step {
    /// The board is as it stands before the step.
    pub(super) fn new(board: &Board, finding: &Finding) -> Step {
        let Finding { pattern, effect, level } = finding;
        let Telling { sentences, nudge, area, spots, digits } = pattern.tell(board, effect);
        let placement = match *effect {
            Effect::Place { spot, digit } => Some((board.square(spot), digit_of(digit))),
            Effect::Remove(_) => None,
        };
        let mut removals = Vec::new();
        for strike in effect.strikes() {
            for digit in each(strike.digits) {
                removals.push((board.square(strike.spot), digit_of(digit)));
            }
        }
        Step {
            technique: pattern.technique(),
            level: *level,
            reason: sentences.join(" "),
            nudge,
            area: if area.len() > 1 { board.squares(&area) } else { Vec::new() },
            squares: board.squares(&spots),
            grounds: board.squares(&board.open_among(&pattern.grounds(board))),
            placement,
            removals,
            sentences,
            digits,
        }
    }

    /// Whether a candidate takes part in the pattern.
    pub fn involves(&self, square: Square, digit: u8) -> bool {
        self.squares.contains(&square) && each(self.digits).any(|own| digit_of(own) == digit)
    }
}
