//! Making puzzles of any size and rules. As for classic ones, a generator is a numbered series of
//! attempts, each of which depends only on the seed and its number.
//!
//! An attempt fills a grid, and then takes clues away, or merges cages, for as long as the puzzle stays
//! *fit*: proper, and no harder than is wanted.
//!
//! Invariant: a series never changes. So neither may the order of the throws of the dice, nor any
//! number of guesses here.

mod cages;
mod regions;

use super::reasoning::Reasoner;
use super::search::Solver;
use crate::grid::{Dice, Symmetry};
use crate::reasoning::Level;
use crate::rules::{
    Alphabet, BLANK, BoxShape, Defaults, Draft, Flaw, Puzzle, Rule, Rules, Spot, Square, Written,
};

/// The guesses for the proof that a clue can go. One that needs more is kept.
const GUESSES_PER_PROOF: u64 = 100;
/// The guesses for the proof that no grid obeys the rules.
const GUESSES_TO_REFUSE: u64 = 100_000;
/// The guesses to fill an empty grid, for each of its squares.
const GUESSES_PER_SQUARE: u64 = 40;
/// Few jigsaw layouts with a longer side can be filled.
const LARGEST_FREE_JIGSAW: usize = 9;
/// Every symmetry brings a square back in so many turns.
const MOST_TURNS: usize = 4;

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
        draft.alphabet = Some(Alphabet::usual(side));
        if kind.is_jigsaw && BoxShape::usual(side).is_none() {
            draft.regions = regions::winding(side).into_iter().map(Written::number).collect();
        }
        let empty = draft.finish(&Defaults::default())?;
        if !kind.is_jigsaw && Solver::with_budget(GUESSES_TO_REFUSE).count(&empty, 1) == Ok(0) {
            return Err(Flaw(format!(
                "no {side}x{side} grid obeys all these rules; leave one out, or try another size"
            )));
        }
        Ok(Generator { seed, kind, empty })
    }

    /// The attempt with this number, if it gives a proper puzzle of the level, or of any level.
    pub fn attempt(&self, number: u64, level: Option<Level>) -> Option<Puzzle> {
        let mut dice = Dice::new(self.seed, number);
        let solution = self.fill(&mut dice)?;
        let mut solver = Solver::with_budget(GUESSES_PER_PROOF);
        let is_fit = |puzzle: &Puzzle| match level {
            Some(level) if level < Level::Diabolical => Reasoner::finishes(puzzle, level),
            _ => solver.count(puzzle, 2) == Ok(1),
        };
        let puzzle = if self.kind.is_killer {
            cages::grow(&solution, &mut dice, is_fit)?
        } else {
            self.dig(&solution, &mut dice, level, is_fit)
        };
        if let Some(wanted) = level {
            let (reached, _technique) = Reasoner::new(&puzzle, &solution).rate();
            if reached != wanted {
                return None;
            }
        }
        Some(puzzle)
    }

    /// A random full grid, with random regions if it is a jigsaw.
    fn fill(&self, dice: &mut Dice) -> Option<Puzzle> {
        let rules = &self.empty.rules;
        if !self.kind.is_jigsaw {
            return fill_at_random(&self.empty, dice);
        }
        if rules.side <= LARGEST_FREE_JIGSAW && rules.extras.is_empty() {
            let bent = regions::bend(rules, dice, None)?;
            return fill_at_random(&self.empty.with_rules(bent), dice);
        }
        // A random layout could seldom be filled, so the regions are bent round a grid that is full.
        let full = fill_at_random(&self.empty, dice)?;
        let bent = regions::bend(rules, dice, Some(&full.digits))?;
        Some(full.with_rules(bent))
    }

    /// Blanks each orbit, in random order, that leaves the puzzle fit.
    fn dig(
        &self,
        solution: &Puzzle,
        dice: &mut Dice,
        level: Option<Level>,
        mut is_fit: impl FnMut(&Puzzle) -> bool,
    ) -> Puzzle {
        let rules = &solution.rules;
        let mut orbits = orbits(rules, self.kind.symmetry);
        dice.shuffle(&mut orbits);
        // An easy puzzle keeps four cells in nine, as in a newspaper.
        let fewest_givens =
            if level == Some(Level::Easy) { 4 * rules.square_count() / 9 } else { 0 };
        let mut puzzle = solution.clone();
        for orbit in orbits {
            if puzzle.givens().count() <= fewest_givens {
                break;
            }
            let mut trial = puzzle.clone();
            for spot in orbit {
                trial.digits[spot] = BLANK;
            }
            if is_fit(&trial) {
                puzzle = trial;
            }
        }
        puzzle
    }
}

fn fill_at_random(empty: &Puzzle, dice: &mut Dice) -> Option<Puzzle> {
    let budget = GUESSES_PER_SQUARE * empty.rules.square_count() as u64;
    Solver::with_budget(budget).solve_at_random(empty, dice).ok().flatten()
}

/// The sets of squares that a symmetry turns into each other, in the order of their first squares.
fn orbits(rules: &Rules, symmetry: Symmetry) -> Vec<Vec<Spot>> {
    let mut orbits = Vec::new();
    for first in rules.spots() {
        let mut orbit = Vec::new();
        let mut square = rules.square_of(first);
        for _ in 0..MOST_TURNS {
            orbit.push(rules.spot_of(square));
            let (row, column) = symmetry.turn((square.row, square.column), rules.side - 1);
            square = Square::new(row, column);
        }
        if orbit.iter().all(|&spot| spot >= first) {
            orbits.push(orbit);
        }
    }
    orbits
}
