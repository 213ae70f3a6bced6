//! A grid with pencil marks under any rules.
//!
//! Invariant: no blank has the digit of a filled peer among its candidates, and every effect that is
//! made here changes something.

use std::sync::{Arc, OnceLock};

use super::effect::{Effect, Strike};
use crate::rules::{House, Puzzle, Spot, Square};
use crate::variant::model::{Derivation, Equation, Group, Mask, Model, digit_of, mask_of};

/// What does not change from step to step.
pub struct Facts {
    pub model: Model,
    pub cages: Vec<SummedCage>,
    /// Worked out when they are first needed.
    pub derivations: OnceLock<Vec<Derivation>>,
    /// So are these.
    pub subjects: OnceLock<Vec<Subject>>,
}

pub struct SummedCage {
    /// Where it is among the rules' cages.
    pub index: usize,
    pub sum: usize,
    /// There is none if it has too many combinations.
    pub group: Option<Group>,
}

/// One look at one demand of a clue.
pub trait Check: Send + Sync {
    /// What cannot stay. It may name filled squares, and digits that have gone already.
    fn strikes(&self, board: &Board) -> Vec<Strike>;

    /// A sentence that all its reasons rest on.
    fn premise(&self, _: &Board) -> Option<String> {
        None
    }

    /// Why it strikes this candidate, as the start of a sentence.
    fn because(&self, board: &Board, spot: Spot, digit: Mask) -> String;
}

/// What one step looks at: a drawn clue, or all the bans of the negative rules around one square.
pub struct Subject {
    /// As in "the thermometer from r1c1 to r1c4".
    pub name: String,
    /// Its rule, or rules.
    pub sentences: Vec<String>,
    pub spots: Vec<Spot>,
    pub is_drawn: bool,
    pub checks: Vec<Box<dyn Check>>,
}

#[derive(Clone)]
pub struct Board {
    pub facts: Arc<Facts>,
    pub puzzle: Puzzle,
    /// A filled square has its own digit.
    pub masks: Vec<Mask>,
}

impl Facts {
    fn new(puzzle: &Puzzle) -> Facts {
        let model = Model::new(&puzzle.rules);
        let mut cages = Vec::new();
        for (index, cage) in puzzle.rules.cages.iter().enumerate() {
            if let Some(sum) = cage.sum {
                cages.push(SummedCage { index, sum, group: Group::new(&model, &cage.spots, sum) });
            }
        }
        Facts { model, cages, subjects: OnceLock::new(), derivations: OnceLock::new() }
    }
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Board {
        let facts = Arc::new(Facts::new(puzzle));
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

    pub fn house(&self, index: usize) -> &House {
        &self.model().houses[index]
    }

    pub fn apply(&mut self, effect: &Effect) {
        match effect {
            Effect::Place { spot, digit } => self.place(*spot, digit_of(*digit)),
            Effect::Remove(strikes) => {
                for strike in strikes {
                    self.masks[strike.spot] &= !strike.digits;
                }
            }
        }
    }

    pub fn place(&mut self, spot: Spot, digit: u8) {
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
    pub fn effect_of(&self, strikes: impl IntoIterator<Item = Strike>) -> Option<Effect> {
        let mut effect = Vec::new();
        for Strike { spot, digits } in strikes {
            let present = digits & self.masks[spot];
            if present != 0 && self.puzzle.is_blank(spot) {
                effect.push(Strike { spot, digits: present });
            }
        }
        (!effect.is_empty()).then_some(Effect::Remove(effect))
    }

    /// The effect, in reading order, of striking a digit from the squares that see all its places.
    pub fn effect_of_pointing(&self, places: &[Spot], digit: Mask) -> Option<Effect> {
        let model = self.model();
        let peers_of_one = model.peers[*places.first()?].iter().copied();
        let mut seeing_all: Vec<_> = peers_of_one
            .filter(|&peer| self.masks[peer] & digit != 0 && model.sees_all(peer, places))
            .collect();
        seeing_all.sort();
        self.effect_of(seeing_all.into_iter().map(|spot| Strike { spot, digits: digit }))
    }

    /// The effect of striking the digits with which an equation cannot hold.
    pub fn effect_of_equation(&self, equation: &Equation) -> Option<Effect> {
        let mut narrowings = Vec::new();
        equation.narrow(&self.masks, &mut narrowings);
        self.effect_of(narrowings.iter().map(|it| Strike { spot: it.spot, digits: !it.kept }))
    }

    pub fn square(&self, spot: Spot) -> Square {
        self.puzzle.rules.square_of(spot)
    }

    pub fn squares(&self, spots: &[Spot]) -> Vec<Square> {
        spots.iter().map(|&spot| self.square(spot)).collect()
    }
}
