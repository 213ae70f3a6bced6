//! Solving as a person does, under any rules. The table is short, and holds only what is true whatever
//! the rules are. It has levels, but no ratings.

mod board;
mod patterns;
mod sums;

use std::sync::Arc;

pub use board::Step;
use board::{Board, Facts};

use super::model::{Mask, mask_of};
use crate::reasoning::Level;
use crate::rules::{Puzzle, Square};

type Find = fn(&Board, &mut dyn FnMut(Step) -> bool) -> bool;

/// Each technique offers its steps, and returns true as soon as one is accepted.
const TABLE: [(Level, Find); 8] = [
    (Level::Easy, patterns::hidden_singles),
    (Level::Easy, patterns::naked_singles),
    (Level::Easy, sums::cage_combinations),
    (Level::Medium, sums::innies_and_outies::<1>),
    (Level::Medium, patterns::overlaps),
    (Level::Medium, sums::cage_overlaps),
    (Level::Hard, patterns::sets),
    (Level::Hard, sums::innies_and_outies::<{ sums::MOST_SQUARES }>),
];
const TRIAL: &str = "Trial and Error";

/// An iterator over the steps that solve a puzzle.
#[derive(Clone)]
pub struct Reasoner {
    board: Board,
    /// For trial and error only.
    solution: Vec<u8>,
}

impl Reasoner {
    /// `solution` must be the puzzle's only one.
    pub fn new(puzzle: &Puzzle, solution: &Puzzle) -> Reasoner {
        Reasoner {
            board: Board::new(Arc::new(Facts::new(puzzle)), puzzle),
            solution: solution.digits.clone(),
        }
    }

    /// The givens and the digits placed so far.
    pub fn puzzle(&self) -> &Puzzle {
        &self.board.puzzle
    }

    /// The level, and the technique of the first step that has it.
    pub fn rate(self) -> (Level, &'static str) {
        let mut hardest = None::<Step>;
        for step in self {
            let is_last = step.level == Level::Diabolical;
            hardest = hardest.filter(|hardest| hardest.level >= step.level).or(Some(step));
            if is_last {
                break;
            }
        }
        hardest.map_or((Level::Easy, "none"), |step| (step.level, step.technique))
    }

    /// The steps that the next digit needs, and last the one that places it. They are not taken.
    pub fn hint(&self) -> Vec<Step> {
        let (mut steps, mut later) = (self.clone(), Vec::new());
        let mut taken = Vec::new();
        while let Some(step) =
            steps.next().filter(|_| taken.last().is_none_or(|last: &Step| last.placement.is_none()))
        {
            taken.push(step);
        }
        let rules = &self.board.puzzle.rules;
        let rests_on = |later: &Step, &(square, digit): &(Square, u8)| {
            later.grounds.0.contains(&rules.index(square)) && later.grounds.1 & mask_of(digit) != 0
        };
        for step in taken.into_iter().rev() {
            if later.is_empty()
                || step
                    .removals
                    .iter()
                    .any(|removal| later.iter().any(|later| rests_on(later, removal)))
            {
                later.push(step);
            }
        }
        later.reverse();
        later
    }

    /// Each step that can be taken now, the easiest first.
    pub fn available(&self) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        for (level, find) in TABLE {
            find(&self.board, &mut |step| {
                let is_new = steps.iter().all(|other| {
                    (other.technique, other.placement, &other.removals)
                        != (step.technique, step.placement, &step.removals)
                });
                steps.extend(is_new.then_some(Step { level, ..step }));
                false
            });
        }
        steps
    }

    /// Whether the techniques up to this level fill the grid, which proves its solution the only one.
    pub(super) fn finishes(puzzle: &Puzzle, level: Level) -> bool {
        let mut board =
            Board::new(Arc::new(Facts { is_silent: true, ..Facts::new(puzzle) }), puzzle);
        // Without words a pass may take all the steps of a technique, since none spoils another.
        loop {
            let mut steps = Vec::new();
            for (_, find) in TABLE.iter().filter(|(own, _)| *own <= level) {
                if steps.is_empty() {
                    find(&board, &mut |step| {
                        steps.push(step);
                        false
                    });
                }
            }
            if steps.is_empty() {
                return !board.puzzle.digits.contains(&0);
            }
            steps.iter().for_each(|step| board.apply(step));
        }
    }

    fn trial(&self) -> Option<Step> {
        let board = &self.board;
        let at = board.blanks().min_by_key(|&at| board.masks[at].count_ones())?;
        let (square, digit) =
            (board.square(at), *self.solution.get(at).filter(|&&digit| digit > 0)?);
        let words = || {
            [
                format!(
                    "No technique applies, so this is trial and error: of {} at {square}, only {} can be carried through to a full grid.",
                    board.digits(board.masks[at]),
                    board.digits(mask_of(digit))
                ),
                "Look for the cell with fewest candidates, and try each: no technique applies."
                    .into(),
            ]
        };
        Some(Step {
            level: Level::Diabolical,
            ..board.placing(TRIAL, at, mask_of(digit), (vec![at], Mask::MAX), words)
        })
    }
}

impl Iterator for Reasoner {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.board.blanks().next()?;
        let mut first = None;
        TABLE.iter().any(|&(level, find)| {
            find(&self.board, &mut |step| first.replace(Step { level, ..step }).is_none())
        });
        let step = first.or_else(|| self.trial())?;
        self.board.apply(&step);
        Some(step)
    }
}
