//! Making puzzles of any size and rules. As for classic ones, a generator is a numbered series of
//! attempts, each of which depends only on the seed and its number.
//!
//! An attempt fills a grid, and then takes clues away, or merges cages, for as long as the puzzle stays
//! *fit*: proper, and no harder than is wanted.
//!
//! Invariant: a series never changes. So neither may the order of the throws of the dice, nor any
//! number of guesses here.

mod cages;
mod effort;
mod regions;
mod stubborn;

use std::sync::{Arc, OnceLock};

pub(crate) use effort::Effort;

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
/// A grid that was hard to fill is worth so many tries at bending its regions.
const BENDINGS_PER_GRID: usize = 100;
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

    /// Whether its regions are chosen first, and the grid is filled to suit them.
    fn has_free_regions(&self) -> bool {
        self.is_jigsaw && self.side <= LARGEST_FREE_JIGSAW && self.rules.is_empty()
    }
}

/// What puzzles to make.
#[derive(Clone, Debug)]
pub struct Generator {
    seed: u64,
    kind: Kind,
    empty: Puzzle,
    /// Sought when the utmost effort first needs it.
    first_grid: Arc<OnceLock<Option<Puzzle>>>,
}

impl Generator {
    /// # Errors
    /// If a rule is not among [`Rule::ALL`], or no grid of that kind can be filled, as far as a short search can tell.
    pub fn new(seed: u64, kind: Kind) -> Result<Generator, Flaw> {
        if let Some(rule) = kind.rules.iter().find(|rule| !Rule::ALL.contains(rule)) {
            return Err(Flaw(format!(
                "puzzles with the rule '{rule}' can be solved, but not generated; leave it out"
            )));
        }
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
        Ok(Generator { seed, kind, empty, first_grid: Arc::default() })
    }

    /// The attempt with this number, if it gives a proper puzzle of the level, or of any level.
    pub fn attempt(&self, number: u64, level: Option<Level>) -> Option<Puzzle> {
        let effort = if self.kind.patience(level) == 0 { Effort::Utmost } else { Effort::Usual };
        self.attempt_with(effort, number, level)
    }

    /// The same attempt, with this effort.
    pub(crate) fn attempt_with(
        &self,
        effort: Effort,
        number: u64,
        level: Option<Level>,
    ) -> Option<Puzzle> {
        let mut dice = Dice::new(self.seed, number);
        let solution = self.fill(effort, &mut dice)?;
        let mut solver = Solver::with_budget(GUESSES_PER_PROOF);
        let is_fit = |puzzle: &Puzzle| is_fit(&mut solver, puzzle, level);
        let puzzle = if self.kind.is_killer {
            let killer = cages::grow(&solution, &mut dice, is_fit);
            if effort == Effort::Usual && !cages::looks_printed(&killer) {
                return None;
            }
            killer
        } else {
            self.dig(&solution, &mut dice, level, is_fit)
        };
        let is_wanted = level.is_none_or(|level| has_level(&mut solver, &puzzle, &solution, level));
        is_wanted.then_some(puzzle)
    }

    /// The kind of its puzzles.
    pub(crate) fn kind(&self) -> &Kind {
        &self.kind
    }

    /// Whether not even the utmost effort can fill a grid.
    pub(crate) fn is_hopeless(&self) -> bool {
        !self.kind.has_free_regions() && self.first_grid().is_none()
    }

    /// Some full grid, if a long search finds one.
    fn first_grid(&self) -> Option<&Puzzle> {
        self.first_grid.get_or_init(|| stubborn::first_grid(&self.empty)).as_ref()
    }

    /// A random full grid, with random regions if it is a jigsaw.
    fn fill(&self, effort: Effort, dice: &mut Dice) -> Option<Puzzle> {
        let rules = &self.empty.rules;
        if !self.kind.is_jigsaw {
            return self.fill_unbent(effort, dice);
        }
        if self.kind.has_free_regions() {
            let bent = regions::bend(rules, dice, None)?;
            return fill_at_random(&self.empty.with_rules(bent), dice);
        }
        // A random layout could seldom be filled, so the regions are bent round a grid that is full.
        let full = self.fill_unbent(effort, dice)?;
        let tries = if effort == Effort::Utmost { BENDINGS_PER_GRID } else { 1 };
        let bent = (0..tries).find_map(|_| regions::bend(rules, dice, Some(&full.digits)))?;
        Some(full.with_rules(bent))
    }

    fn fill_unbent(&self, effort: Effort, dice: &mut Dice) -> Option<Puzzle> {
        if effort == Effort::Usual {
            return fill_at_random(&self.empty, dice);
        }
        let first = self.first_grid()?;
        let grid = fill_at_random(&self.empty, dice);
        Some(grid.unwrap_or_else(|| stubborn::another_grid(&self.empty, first, dice)))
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

/// Whether the puzzle is proper, and no harder than the level.
fn is_fit(solver: &mut Solver, puzzle: &Puzzle, level: Option<Level>) -> bool {
    let Some(level) = level.filter(|&level| level < Level::Diabolical) else {
        return solver.count(puzzle, 2) == Ok(1);
    };
    match glance(solver, puzzle) {
        Glance::NeedsOnlySingles => true,
        Glance::HasSeveralSolutions => false,
        Glance::Unclear => Reasoner::finishes(puzzle, level),
    }
}

fn has_level(solver: &mut Solver, puzzle: &Puzzle, solution: &Puzzle, level: Level) -> bool {
    if glance(solver, puzzle) == Glance::NeedsOnlySingles {
        return level == Level::Easy;
    }
    let (reached, _technique) = Reasoner::new(puzzle, solution).rate();
    reached == level
}

/// What the search can tell of a puzzle that has a solution, many times faster than reasoning.
#[derive(PartialEq)]
enum Glance {
    NeedsOnlySingles,
    HasSeveralSolutions,
    Unclear,
}

fn glance(solver: &mut Solver, puzzle: &Puzzle) -> Glance {
    // Only without cages are the search's forced moves just the singles.
    if !puzzle.rules.cages.is_empty() {
        return Glance::Unclear;
    }
    let guesses_before = solver.guesses();
    match solver.count(puzzle, 2) {
        Ok(2) => Glance::HasSeveralSolutions,
        Ok(1) if solver.guesses() == guesses_before => Glance::NeedsOnlySingles,
        _ => Glance::Unclear,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_utmost_effort_keeps_a_killer_with_many_lone_squares() {
        let generator = Generator::new(1, Kind { is_killer: true, ..Kind::new(9) }).unwrap();
        let easy = Some(Level::Easy);
        let missed = (0..).find(|&number| generator.attempt(number, easy).is_none()).unwrap();
        let killer = generator.attempt_with(Effort::Utmost, missed, easy).unwrap();
        assert!(!cages::looks_printed(&killer));
        let solution = Solver::new().only_solution(&killer).unwrap().unwrap();
        assert_eq!(Reasoner::new(&killer, &solution).rate().0, Level::Easy);
    }

    #[test]
    fn a_glance_agrees_with_reasoning() {
        let kind = Kind { rules: vec![Rule::Diagonal], ..Kind::new(6) };
        let generator = Generator::new(1, kind).unwrap();
        let mut solver = Solver::with_budget(GUESSES_PER_PROOF);
        for mut puzzle in (0..40).filter_map(|number| generator.attempt(number, None)) {
            for given in puzzle.givens().collect::<Vec<_>>() {
                for level in [Level::Easy, Level::Medium, Level::Hard] {
                    let finishes = Reasoner::finishes(&puzzle, level);
                    assert_eq!(is_fit(&mut solver, &puzzle, Some(level)), finishes);
                }
                puzzle.digits[given] = BLANK;
            }
        }
    }
}
