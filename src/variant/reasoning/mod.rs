//! Solving as a person does, under any rules. The table is short, and holds only what is true whatever
//! the rules are. It has levels, but no ratings.
//!
//! Invariant: each step is the first that the easiest technique offers. Only trial and error looks at
//! the solution, and only when no technique applies.

mod board;
mod patterns;
mod sets;
mod step;
mod sums;

use std::ops::ControlFlow;

use board::{Audience, Board, Offer};
pub use step::Step;
use step::{Grounds, Technique, Telling};

use super::model::{digit_of, each, mask_of};
use crate::reasoning::Level;
use crate::rules::{BLANK, Puzzle, Square};

/// A way to look for steps of one level.
struct Finder {
    level: Level,
    find: fn(&Board, Offer) -> ControlFlow<()>,
}

/// The easiest first.
const TABLE: [Finder; 8] = [
    Finder { level: Level::Easy, find: patterns::hidden_singles },
    Finder { level: Level::Easy, find: patterns::naked_singles },
    Finder { level: Level::Easy, find: sums::cage_combinations },
    Finder { level: Level::Medium, find: sums::lone_innies_and_outies },
    Finder { level: Level::Medium, find: patterns::overlaps },
    Finder { level: Level::Medium, find: sums::cage_overlaps },
    Finder { level: Level::Hard, find: sets::naked_and_hidden },
    Finder { level: Level::Hard, find: sums::innies_and_outies },
];

impl Finder {
    fn first_step(&self, board: &Board) -> Option<Step> {
        let mut first = None;
        let _stopped = (self.find)(board, &mut |step| {
            first = Some(step);
            ControlFlow::Break(())
        });
        first
    }

    fn all_steps(&self, board: &Board) -> Vec<Step> {
        let mut steps = Vec::new();
        let _ended = (self.find)(board, &mut |step| {
            steps.push(step);
            ControlFlow::Continue(())
        });
        steps
    }
}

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
        Reasoner { board: Board::new(puzzle, Audience::Person), solution: solution.digits.clone() }
    }

    /// The givens and the digits placed so far.
    pub fn puzzle(&self) -> &Puzzle {
        &self.board.puzzle
    }

    /// What a square may still be, the least first. A filled one has nothing, nor has one outside
    /// the grid.
    pub fn candidates(&self, square: Square) -> Vec<u8> {
        let puzzle = self.puzzle();
        if !square.is_within(puzzle.side()) || puzzle.get(square).is_some() {
            return Vec::new();
        }
        each(self.board.masks[puzzle.rules.spot_of(square)]).map(digit_of).collect()
    }

    /// The level, and the technique of the first step that has it.
    pub fn rate(mut self) -> (Level, &'static str) {
        let Some(mut hardest) = self.next() else {
            return (Level::Easy, "none");
        };
        while hardest.level < Level::Diabolical
            && let Some(step) = self.next()
        {
            if step.level > hardest.level {
                hardest = step;
            }
        }
        (hardest.level, hardest.technique)
    }

    /// The steps that the next digit needs, and last the one that places it. They are not taken.
    pub fn hint(&self) -> Vec<Step> {
        let rules = &self.board.puzzle.rules;
        // From the placement backwards, keep each step on which a kept one rests.
        let mut needed: Vec<Step> = Vec::new();
        for step in self.steps_to_next_digit().into_iter().rev() {
            if needed.is_empty() || needed.iter().any(|later| later.rests_on(&step, rules)) {
                needed.push(step);
            }
        }
        needed.reverse();
        needed
    }

    fn steps_to_next_digit(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        for step in self.clone() {
            let places_digit = step.placement.is_some();
            steps.push(step);
            if places_digit {
                break;
            }
        }
        steps
    }

    /// Takes a step that was found for this position.
    pub(crate) fn apply(&mut self, step: &Step) {
        self.board.apply(step);
    }

    /// Each step that can be taken now, the easiest first.
    pub fn available(&self) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        for finder in &TABLE {
            for step in finder.all_steps(&self.board) {
                if !steps.iter().any(|earlier| step.repeats(earlier)) {
                    steps.push(step);
                }
            }
        }
        steps
    }

    /// Whether the techniques up to this level fill the grid, which proves its solution the only one.
    pub(super) fn finishes(puzzle: &Puzzle, level: Level) -> bool {
        let mut board = Board::new(puzzle, Audience::Nobody);
        // Without words a pass may take all the steps of a technique, since none spoils another.
        while let Some(steps) = easiest_steps(&board, level) {
            for step in &steps {
                board.apply(step);
            }
        }
        board.is_full()
    }

    /// Places the solution's digit in the first blank with fewest candidates.
    fn trial_and_error(&self) -> Option<Step> {
        let board = &self.board;
        let spot = board.puzzle.blanks().min_by_key(|&spot| board.masks[spot].count_ones())?;
        // The caller may have given a solution that is too small, or not full.
        let digit = mask_of(*self.solution.get(spot.index()).filter(|&&digit| digit != BLANK)?);
        let tell = || Telling {
            reason: format!(
                "No technique applies, so this is trial and error: \
                 of {} at {}, only {} can be carried through to a full grid.",
                board.name_digits(board.masks[spot]),
                board.square(spot),
                board.name_digits(digit)
            ),
            nudge: "Look for the cell with fewest candidates, and try each: no technique applies."
                .into(),
            area: Vec::new(),
        };
        Some(board.placing(Technique::TrialAndError, spot, digit, Grounds::all_in(&[spot]), tell))
    }
}

/// All the steps of the first technique up to this level that has any.
fn easiest_steps(board: &Board, level: Level) -> Option<Vec<Step>> {
    let finders = TABLE.iter().filter(|finder| finder.level <= level);
    finders.map(|finder| finder.all_steps(board)).find(|steps| !steps.is_empty())
}

impl Iterator for Reasoner {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.board.is_full() {
            return None;
        }
        let easiest = TABLE.iter().find_map(|finder| finder.first_step(&self.board));
        let step = easiest.or_else(|| self.trial_and_error())?;
        self.board.apply(&step);
        Some(step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::variant::{Generator, Kind, Solver};

    fn hard_killer() -> Reasoner {
        let generator = Generator::new(1, Kind { is_killer: true, ..Kind::new(6) }).unwrap();
        let puzzle = (0..).find_map(|number| generator.attempt(number, Some(Level::Hard))).unwrap();
        Reasoner::new(&puzzle, &Solver::new().solve_any(&puzzle).unwrap().unwrap())
    }

    #[test]
    fn each_finder_offers_steps_of_its_own_level() {
        let mut reasoner = hard_killer();
        let mut has_offered = [false; TABLE.len()];
        while reasoner.next().is_some() {
            for (finder, has_offered) in TABLE.iter().zip(&mut has_offered) {
                for step in finder.all_steps(&reasoner.board) {
                    assert_eq!(step.level, finder.level, "{}", step.technique);
                    *has_offered = true;
                }
            }
        }
        assert_eq!(has_offered, [true; TABLE.len()]);
    }

    #[test]
    fn an_area_is_the_house_that_the_nudge_names() {
        let puzzle: Puzzle = "123434122.434321".parse().unwrap();
        let solution: Puzzle = "1234341221434321".parse().unwrap();
        let steps = Reasoner::new(&puzzle, &solution).available();
        assert_eq!(steps[0].nudge, "Look in box 3 for a digit that fits only one cell.");
        let third_box =
            [Square::new(2, 0), Square::new(2, 1), Square::new(3, 0), Square::new(3, 1)];
        assert_eq!(steps[0].area, third_box);
        assert_eq!(steps[1].nudge, "Look in row 3 for a cell that only one digit fits.");
        assert_eq!(steps[1].area, [0, 1, 2, 3].map(|column| Square::new(2, column)));
    }

    #[test]
    fn an_area_holds_the_placement_and_never_singles_it_out() {
        for step in hard_killer() {
            assert_ne!(step.area.len(), 1, "{}", step.nudge);
            if let Some((square, _)) = step.placement {
                assert!(step.area.contains(&square), "{}", step.nudge);
            }
        }
    }
}
