//! Solving as a person does, under any rules. The table is short, and holds only what is true whatever
//! the rules are. It has levels, but no ratings.
//!
//! A technique looks at the `board` and makes a `finding`, which has no words. Rating and generation
//! need no more. For a person, a finding becomes a `step`, with help from `wording`. A `hint` is the
//! findings that one digit needs, which `trace` picks out.
//!
//! Invariant: each step of a solution is the first that the easiest technique of the `table` offers.
//! Only trial and error looks at the solution, and only when no technique applies.

mod board;
mod checks;
mod effect;
mod finding;
mod hint;
mod step;
mod table;
mod techniques;
mod trace;
mod trial;
mod wording;

use board::Board;
use effect::Effect;
use finding::Finding;
pub use step::Step;
use table::TABLE;

use super::model::{digit_of, each, mask_of};
use crate::reasoning::Level;
use crate::rules::{Puzzle, Square};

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
        Reasoner { board: Board::new(puzzle), solution: solution.digits.clone() }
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
        let mut hardest: Option<Finding> = None;
        while let Some(finding) = self.easiest() {
            self.board.apply(&finding.effect);
            let level = finding.level;
            if hardest.as_ref().is_none_or(|hardest| level > hardest.level) {
                hardest = Some(finding);
            }
            if level == Level::Diabolical {
                break;
            }
        }
        hardest.map_or((Level::Easy, "none"), |it| (it.level, it.pattern.technique()))
    }

    /// The steps that the next digit needs, and last the one that places it. Each removes only what
    /// a later one rests on. They are not taken.
    pub fn hint(&self) -> Vec<Step> {
        let mut board = self.board.clone();
        let mut steps = Vec::new();
        for mut finding in hint::easiest_path(&self.board, &self.solution) {
            // Two findings may have been kept for the same removal.
            if let Effect::Remove(strikes) = &finding.effect {
                let Some(fresh) = board.effect_of(strikes.iter().copied()) else { continue };
                finding.effect = fresh;
            }
            steps.push(Step::new(&board, &finding));
            board.apply(&finding.effect);
        }
        steps
    }

    /// Takes a step that was found for this position.
    pub(crate) fn apply(&mut self, step: &Step) {
        let board = &mut self.board;
        for &(square, digit) in &step.removals {
            board.masks[board.puzzle.rules.spot_of(square)] &= !mask_of(digit);
        }
        if let Some((square, digit)) = step.placement {
            board.place(board.puzzle.rules.spot_of(square), digit);
        }
    }

    /// Each step that can be taken now, the easiest first.
    pub fn available(&self) -> Vec<Step> {
        let mut findings: Vec<Finding> = Vec::new();
        for finding in TABLE.iter().flat_map(|finder| finder.all(&self.board)) {
            let is_the_same = |earlier: &Finding| {
                earlier.effect == finding.effect
                    && earlier.pattern.technique() == finding.pattern.technique()
            };
            if !findings.iter().any(is_the_same) {
                findings.push(finding);
            }
        }
        findings.iter().map(|finding| Step::new(&self.board, finding)).collect()
    }

    /// Whether the techniques up to this level fill the grid, which proves its solution the only one.
    pub(super) fn finishes(puzzle: &Puzzle, level: Level) -> bool {
        let mut board = Board::new(puzzle);
        // Without words a pass may take all the findings of a technique, since none spoils another.
        while let Some(findings) =
            table::up_to(level).map(|finder| finder.all(&board)).find(|all| !all.is_empty())
        {
            for finding in &findings {
                board.apply(&finding.effect);
            }
        }
        board.is_full()
    }

    fn easiest(&self) -> Option<Finding> {
        if self.board.is_full() {
            return None;
        }
        let easiest = TABLE.iter().find_map(|finder| finder.first(&self.board));
        easiest.or_else(|| trial::all(&self.board, &self.solution).into_iter().next())
    }
}

impl Iterator for Reasoner {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let finding = self.easiest()?;
        let step = Step::new(&self.board, &finding);
        self.board.apply(&finding.effect);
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
    fn each_pattern_gives_again_the_effect_with_which_it_was_found() {
        let sections = "renban:r1c1,r1c2,r1c3,r1c4 thermo:r3c1,r3c2;r5c1,r5c2";
        let drawn: Puzzle = format!("givens:{} {sections}", ".".repeat(36)).parse().unwrap();
        let solution = Solver::new().solve_any(&drawn).unwrap().unwrap();
        let mut has_offered = [false; TABLE.len()];
        for mut reasoner in [hard_killer(), Reasoner::new(&drawn, &solution)] {
            while reasoner.next().is_some() {
                for (finder, has_offered) in TABLE.iter().zip(&mut has_offered) {
                    for Finding { pattern, effect, .. } in finder.all(&reasoner.board) {
                        assert!(
                            pattern.effect(&reasoner.board) == Some(effect),
                            "{}",
                            pattern.technique()
                        );
                        *has_offered = true;
                    }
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
