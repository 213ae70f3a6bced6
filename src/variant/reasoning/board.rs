//! A grid with pencil marks under any rules, and the steps that change it.

use std::sync::{Arc, OnceLock};

use crate::reasoning::{Level, and};
use crate::rules::{Puzzle, Square};
use crate::variant::model::{Equation, Group, Mask, Model, digit_of, each, mask_of};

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
    /// The digit that it places, counted from 1.
    pub placement: Option<(Square, u8)>,
    /// The candidates that it removes.
    pub removals: Vec<(Square, u8)>,
    /// The squares whose candidates it rests on, and which of those.
    pub(super) grounds: (Vec<usize>, Mask),
}

/// What does not change from step to step.
pub struct Facts {
    pub model: Model,
    /// Each cage that has a sum, as its place among the rules' cages and as a group if it can be one.
    pub cages: Vec<(usize, Option<Group>)>,
    pub equations: OnceLock<Vec<Equation>>,
    /// No one will read the steps, so they need no words.
    pub is_silent: bool,
}

impl Facts {
    pub fn new(puzzle: &Puzzle) -> Facts {
        let model = Model::new(&puzzle.rules);
        let cages = puzzle
            .rules
            .cages
            .iter()
            .enumerate()
            .filter_map(|(index, cage)| Some((index, Group::new(&model, &cage.squares, cage.sum?))))
            .collect();
        Facts { model, cages, equations: OnceLock::new(), is_silent: false }
    }
}

#[derive(Clone)]
pub struct Board {
    pub facts: Arc<Facts>,
    pub puzzle: Puzzle,
    /// A filled square has its own digit.
    pub masks: Vec<Mask>,
}

impl Board {
    pub fn new(facts: Arc<Facts>, puzzle: &Puzzle) -> Board {
        let mut board =
            Board { masks: facts.model.masks(&puzzle.digits), facts, puzzle: puzzle.clone() };
        puzzle
            .digits
            .iter()
            .enumerate()
            .filter(|(_, digit)| **digit > 0)
            .for_each(|(at, &digit)| board.place(at, digit));
        board
    }

    fn place(&mut self, at: usize, digit: u8) {
        (self.puzzle.digits[at], self.masks[at]) = (digit, mask_of(digit));
        self.facts.model.peers[at]
            .iter()
            .for_each(|&peer| self.masks[usize::from(peer)] &= !mask_of(digit));
    }

    pub fn apply(&mut self, step: &Step) {
        let rules = self.puzzle.rules.clone();
        step.removals
            .iter()
            .for_each(|&(square, digit)| self.masks[rules.index(square)] &= !mask_of(digit));
        step.placement
            .into_iter()
            .for_each(|(square, digit)| self.place(rules.index(square), digit));
    }

    pub fn is_blank(&self, at: usize) -> bool {
        self.puzzle.digits[at] == 0
    }

    pub fn blanks(&self) -> impl Iterator<Item = usize> {
        (0..self.masks.len()).filter(|&at| self.is_blank(at))
    }

    /// The blanks among these squares that have any of the digits.
    pub fn places(&self, squares: &[usize], digits: Mask) -> Vec<usize> {
        squares
            .iter()
            .copied()
            .filter(|&at| self.is_blank(at) && self.masks[at] & digits != 0)
            .collect()
    }

    pub fn square(&self, at: usize) -> Square {
        self.puzzle.rules.square(at)
    }

    /// Gives a step the squares that its nudge names.
    pub fn looking_in(&self, area: &[usize], step: Step) -> Step {
        if self.facts.is_silent || area.len() == 1 {
            return step;
        }
        Step { area: area.iter().map(|&at| self.square(at)).collect(), ..step }
    }

    /// As in "r1c1 and r1c2".
    pub fn named(&self, squares: &[usize]) -> String {
        and(squares.iter().map(|&at| self.square(at)))
    }

    /// As in "1, 2 and B".
    pub fn digits(&self, mask: Mask) -> String {
        and(each(mask).map(|digit| self.puzzle.alphabet.symbol(digit_of(digit))))
    }

    /// `words` gives the reason and the nudge.
    pub fn placing(
        &self,
        technique: &'static str,
        at: usize,
        digit: Mask,
        grounds: (Vec<usize>, Mask),
        words: impl FnOnce() -> [String; 2],
    ) -> Step {
        let [reason, nudge] = if self.facts.is_silent { Default::default() } else { words() };
        let (square, level) = (self.square(at), Level::Easy);
        Step {
            technique,
            level,
            reason,
            nudge,
            area: Vec::new(),
            squares: vec![square],
            placement: Some((square, digit_of(digit))),
            removals: Vec::new(),
            grounds,
        }
    }

    /// Strikes these digits from these squares. A pattern that removes nothing is no step. `words`
    /// gives the reason, up to its "so", and the nudge.
    pub fn removing(
        &self,
        technique: &'static str,
        squares: &[usize],
        struck: impl IntoIterator<Item = (usize, Mask)>,
        grounds: (&[usize], Mask),
        words: impl FnOnce() -> [String; 2],
    ) -> Option<Step> {
        let struck = struck.into_iter().map(|(at, digits)| (at, digits & self.masks[at]));
        let struck: Vec<_> =
            struck.filter(|&(at, digits)| digits != 0 && self.is_blank(at)).collect();
        let &(first, digits) = struck.first()?;
        let mut step =
            self.placing(technique, first, digits, (grounds.0.into(), grounds.1), || {
                let [reason, nudge] = words();
                let part = |alike: &[(usize, Mask)]| {
                    format!(
                        "{} from {}",
                        self.digits(alike[0].1),
                        and(alike.iter().map(|&(at, _)| self.square(at)))
                    )
                };
                let parts: Vec<_> = struck.chunk_by(|a, b| a.1 == b.1).map(part).collect();
                [format!("{reason}, so remove {}.", parts.join(", and ")), nudge]
            });
        (step.placement, step.squares) =
            (None, squares.iter().map(|&at| self.square(at)).collect());
        step.removals = struck
            .iter()
            .flat_map(|&(at, digits)| {
                each(digits).map(move |digit| (self.square(at), digit_of(digit)))
            })
            .collect();
        Some(step)
    }

    /// Strikes a digit from the squares that see all of these.
    pub fn seeing_all(&self, squares: &[usize], digit: Mask) -> Vec<(usize, Mask)> {
        let model = &self.facts.model;
        let peers = squares
            .iter()
            .take(1)
            .flat_map(|&first| &model.peers[first])
            .map(|&peer| usize::from(peer));
        let mut struck: Vec<_> = peers
            .filter(|&at| {
                self.masks[at] & digit != 0 && squares.iter().all(|&other| model.sees(at, other))
            })
            .map(|at| (at, digit))
            .collect();
        struck.sort();
        struck
    }
}
