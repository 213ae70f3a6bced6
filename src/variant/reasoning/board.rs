//! A grid with pencil marks under any rules, and the making of the steps that change it.
//!
//! Invariant: no blank has the digit of a filled peer among its candidates, and every step that is
//! made here changes something.

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use super::step::{Grounds, Step, Technique, Telling};
use crate::reasoning::and;
use crate::rules::{Puzzle, Spot, Square};
use crate::variant::model::{Derivation, Group, Mask, Model, digit_of, each, mask_of};

/// Is offered each step that a technique finds, and says whether to look for more.
pub type Offer<'a> = &'a mut dyn FnMut(Step) -> ControlFlow<()>;

/// Who the steps are for.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Person,
    /// No one will read them, so they need no words.
    Nobody,
}

/// What does not change from step to step.
pub struct Facts {
    pub model: Model,
    pub cages: Vec<SummedCage>,
    /// Worked out when they are first needed.
    pub derivations: OnceLock<Vec<Derivation>>,
    audience: Audience,
}

pub struct SummedCage {
    /// Where it is among the rules' cages.
    pub index: usize,
    pub sum: usize,
    /// There is none if it has too many combinations.
    pub group: Option<Group>,
}

/// Digits to remove from a square.
#[derive(Clone, Copy)]
pub struct Strike {
    pub spot: Spot,
    pub digits: Mask,
}

#[derive(Clone)]
pub struct Board {
    pub facts: Arc<Facts>,
    pub puzzle: Puzzle,
    /// A filled square has its own digit.
    pub masks: Vec<Mask>,
}

impl Facts {
    fn new(puzzle: &Puzzle, audience: Audience) -> Facts {
        let model = Model::new(&puzzle.rules);
        let mut cages = Vec::new();
        for (index, cage) in puzzle.rules.cages.iter().enumerate() {
            if let Some(sum) = cage.sum {
                cages.push(SummedCage { index, sum, group: Group::new(&model, &cage.spots, sum) });
            }
        }
        Facts { model, cages, derivations: OnceLock::new(), audience }
    }
}

impl Board {
    pub fn new(puzzle: &Puzzle, audience: Audience) -> Board {
        let facts = Arc::new(Facts::new(puzzle, audience));
        let masks = facts.model.masks(&puzzle.digits);
        let mut board = Board { facts, puzzle: puzzle.clone(), masks };
        for spot in puzzle.givens() {
            board.place(spot, puzzle.digits[spot]);
        }
        board
    }

    pub fn model(&self) -> &Model {
        &self.facts.model
    }

    pub fn is_full(&self) -> bool {
        self.puzzle.blanks().next().is_none()
    }

    pub fn apply(&mut self, step: &Step) {
        for &(square, digit) in &step.removals {
            self.masks[self.puzzle.rules.spot_of(square)] &= !mask_of(digit);
        }
        if let Some((square, digit)) = step.placement {
            self.place(self.puzzle.rules.spot_of(square), digit);
        }
    }

    fn place(&mut self, spot: Spot, digit: u8) {
        self.puzzle.digits[spot] = digit;
        self.masks[spot] = mask_of(digit);
        for &peer in &self.facts.model.peers[spot] {
            self.masks[peer] &= !mask_of(digit);
        }
    }

    /// The blanks among these squares that have any of the digits.
    pub fn places(&self, spots: &[Spot], digits: Mask) -> Vec<Spot> {
        let is_place = |&spot: &Spot| self.puzzle.is_blank(spot) && self.masks[spot] & digits != 0;
        spots.iter().copied().filter(is_place).collect()
    }

    /// The blanks among these squares that have any candidate.
    pub fn open_among(&self, spots: &[Spot]) -> Vec<Spot> {
        self.places(spots, self.model().all_digits)
    }

    /// What these strikes would really remove. A pattern that removes nothing is no step.
    pub fn effect_of(&self, strikes: impl IntoIterator<Item = Strike>) -> Option<Vec<Strike>> {
        let mut effect = Vec::new();
        for Strike { spot, digits } in strikes {
            let present = digits & self.masks[spot];
            if present != 0 && self.puzzle.is_blank(spot) {
                effect.push(Strike { spot, digits: present });
            }
        }
        (!effect.is_empty()).then_some(effect)
    }

    /// The effect, in reading order, of striking a digit from the squares that see all its places.
    pub fn effect_of_pointing(&self, places: &[Spot], digit: Mask) -> Option<Vec<Strike>> {
        let model = self.model();
        let peers_of_one = model.peers[*places.first()?].iter().copied();
        let seeing_all = peers_of_one
            .filter(|&peer| self.masks[peer] & digit != 0 && model.sees_all(peer, places));
        let mut effect = self.effect_of(seeing_all.map(|spot| Strike { spot, digits: digit }))?;
        effect.sort_by_key(|strike| strike.spot);
        Some(effect)
    }

    /// The step that puts a digit in a square.
    pub fn placing(
        &self,
        technique: Technique,
        spot: Spot,
        digit: Mask,
        grounds: Grounds,
        tell: impl FnOnce() -> Telling,
    ) -> Step {
        let mut step = self.bare_step(technique, &[spot], grounds, tell);
        step.placement = Some((self.square(spot), digit_of(digit)));
        step
    }

    /// The step by which a pattern has an effect. `tell` gives the reason up to its "so".
    pub fn removing(
        &self,
        technique: Technique,
        pattern: &[Spot],
        effect: &[Strike],
        grounds: Grounds,
        tell: impl FnOnce() -> Telling,
    ) -> Step {
        let tell_with_effect = || {
            let telling = tell();
            let reason = format!("{}, so remove {}.", telling.reason, self.name_effect(effect));
            Telling { reason, ..telling }
        };
        let mut step = self.bare_step(technique, pattern, grounds, tell_with_effect);
        for strike in effect {
            for digit in each(strike.digits) {
                step.removals.push((self.square(strike.spot), digit_of(digit)));
            }
        }
        step
    }

    /// A step that changes nothing yet.
    fn bare_step(
        &self,
        technique: Technique,
        pattern: &[Spot],
        grounds: Grounds,
        tell: impl FnOnce() -> Telling,
    ) -> Step {
        let Telling { reason, nudge, area } = match self.facts.audience {
            Audience::Person => tell(),
            Audience::Nobody => Telling::default(),
        };
        Step {
            technique: technique.name(),
            level: technique.level(),
            reason,
            nudge,
            area: if area.len() > 1 { self.squares(&area) } else { Vec::new() },
            squares: self.squares(pattern),
            placement: None,
            removals: Vec::new(),
            grounds,
        }
    }

    pub fn square(&self, spot: Spot) -> Square {
        self.puzzle.rules.square_of(spot)
    }

    fn squares(&self, spots: &[Spot]) -> Vec<Square> {
        spots.iter().map(|&spot| self.square(spot)).collect()
    }

    /// As in "r1c1 and r1c2".
    pub fn name_squares(&self, spots: &[Spot]) -> String {
        and(self.squares(spots))
    }

    /// As in "1, 2 and B".
    pub fn name_digits(&self, digits: Mask) -> String {
        and(each(digits).map(|digit| self.puzzle.alphabet.symbol(digit_of(digit))))
    }

    /// As in "1 from r1c1 and r1c2, and 2 from r1c3".
    fn name_effect(&self, effect: &[Strike]) -> String {
        let mut parts = Vec::new();
        for alike in effect.chunk_by(|one, next| one.digits == next.digits) {
            let squares = and(alike.iter().map(|strike| self.square(strike.spot)));
            parts.push(format!("{} from {squares}", self.name_digits(alike[0].digits)));
        }
        parts.join(", and ")
    }
}
