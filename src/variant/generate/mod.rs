//! Making puzzles of any size and rules. As for classic ones, a generator is a numbered series of
//! attempts, each of which depends only on the seed and its number.
//!
//! An attempt fills a grid, and then takes clues away, or merges cages, for as long as the puzzle stays
//! proper and no harder than is wanted.

mod shapes;

use std::sync::Arc;

use super::reasoning::Reasoner;
use super::search::Solver;
use crate::grid::{Dice, Symmetry};
use crate::reasoning::Level;
use crate::rules::{Alphabet, BoxShape, Defaults, Draft, Flaw, Puzzle, Rule, Rules, Square};

/// The guesses for the proof that a clue can go. One that needs more is kept.
const BUDGET: u64 = 100;

/// What kind of puzzle to make. Start from [`Kind::new`], and set the fields that matter.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Kind {
    /// The number of cells in a row.
    pub side: usize,
    /// The boxes, if not the usual ones.
    pub shape: Option<BoxShape>,
    /// The extra rules.
    pub rules: Vec<Rule>,
    /// Whether irregular regions replace the boxes.
    pub is_jigsaw: bool,
    /// Whether cages replace the givens.
    pub is_killer: bool,
    /// The pattern that the givens keep.
    pub symmetry: Symmetry,
}

impl Kind {
    /// Plain rules on this side.
    pub fn new(side: usize) -> Kind {
        Kind {
            side,
            shape: None,
            rules: Vec::new(),
            is_jigsaw: false,
            is_killer: false,
            symmetry: Symmetry::default(),
        }
    }
}

/// What puzzles to make.
#[derive(Clone, Debug)]
pub struct Generator {
    seed: u64,
    kind: Kind,
    empty: Puzzle,
}

impl Generator {
    /// # Errors
    /// If no grid of that kind can be filled, as far as a short search can tell.
    pub fn new(seed: u64, kind: Kind) -> Result<Generator, Flaw> {
        let mut draft = Draft {
            side: Some(kind.side),
            shape: kind.shape,
            extras: Some(kind.rules.clone()),
            ..Draft::default()
        };
        let side = draft.side()?;
        if kind.is_jigsaw && BoxShape::usual(side).is_none() {
            draft.regions = shapes::stripes(side).iter().map(usize::to_string).collect();
        }
        let empty =
            Puzzle { alphabet: Alphabet::usual(side), ..draft.finish(&Defaults::default())? };
        if !kind.is_jigsaw && Solver::with_budget(1000 * BUDGET).count(&empty, 1) == Ok(0) {
            return Err(Flaw(format!(
                "no {side}x{side} grid obeys all these rules; leave one out, or try another size"
            )));
        }
        Ok(Generator { seed, kind, empty })
    }

    /// The attempt with this number, if it gives a proper puzzle of the level, or of any level.
    pub fn attempt(&self, number: u64, level: Option<Level>) -> Option<Puzzle> {
        let (mut dice, mut solver) = (Dice::new(self.seed, number), Solver::with_budget(BUDGET));
        let solution = self.fill(&mut dice)?;
        let mut is_fit = |puzzle: &Puzzle| match level {
            Some(level) if level < Level::Diabolical => Reasoner::finishes(puzzle, level),
            _ => solver.count(puzzle, 2) == Ok(1),
        };
        let puzzle = if self.kind.is_killer {
            shapes::merge_cages(&solution, &mut dice, is_fit)?
        } else {
            self.dig(&solution, &mut dice, level, &mut is_fit)
        };
        level
            .is_none_or(|level| Reasoner::new(&puzzle, &solution).rate().0 == level)
            .then_some(puzzle)
    }

    fn fill(&self, dice: &mut Dice) -> Option<Puzzle> {
        let (side, rules) = (self.kind.side, &self.empty.rules);
        let mut solver = Solver::with_budget(40 * rules.area() as u64);
        // Few large layouts can be filled, so there the regions are bent round a grid that is full.
        if self.kind.is_jigsaw && side <= 9 && rules.extras.is_empty() {
            let empty = self.empty.with_rules(shapes::bend(rules, dice, None)?);
            return solver.solve_at_random(&empty, dice).ok()?;
        }
        let full = solver.solve_at_random(&self.empty, dice).ok()??;
        let rules = if self.kind.is_jigsaw {
            Arc::new(shapes::bend(rules, dice, Some(&full.digits))?)
        } else {
            full.rules.clone()
        };
        Some(Puzzle { rules, ..full })
    }

    fn dig(
        &self,
        solution: &Puzzle,
        dice: &mut Dice,
        level: Option<Level>,
        is_fit: &mut impl FnMut(&Puzzle) -> bool,
    ) -> Puzzle {
        let (rules, mut puzzle): (&Rules, _) = (&solution.rules, solution.clone());
        let orbit = |at: usize| {
            let Square { row, column } = rules.square(at);
            let turns = std::iter::successors(Some((row, column)), |&place| {
                Some(self.kind.symmetry.turn(place, rules.side - 1))
            });
            turns
                .take(4)
                .map(|(row, column)| rules.index(Square { row, column }))
                .collect::<Vec<_>>()
        };
        let mut orbits: Vec<_> = (0..rules.area())
            .map(orbit)
            .filter(|orbit| orbit.iter().all(|&at| at >= orbit[0]))
            .collect();
        dice.shuffle(&mut orbits);
        // An easy puzzle keeps four cells in nine, as in a newspaper.
        let fewest = if level == Some(Level::Easy) { 4 * rules.area() / 9 } else { 0 };
        for orbit in orbits {
            let mut trial = puzzle.clone();
            orbit.iter().for_each(|&at| trial.digits[at] = 0);
            if puzzle.digits.iter().filter(|&&digit| digit > 0).count() > fewest && is_fit(&trial) {
                puzzle = trial;
            }
        }
        puzzle
    }
}
