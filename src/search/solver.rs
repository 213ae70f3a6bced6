//! Decides which search gets which puzzle, and who takes over when a budget is spent.

use super::core::Core;
use super::lanes::{self, Findings, Goal, Order};
use super::position::Position;
use super::watched::{self, BudgetSpent};
use super::{Meter, Move, Outcome, Solutions, Vectors, Verdict, Want};
use crate::grid::{Grid, Marks};

/// The guesses that the plain search may make before the core takes over.
const PLAIN_BUDGET: u64 = 1000;

/// Fewer puzzles than this would leave most lanes empty, and are solved one by one.
const FEWEST_FOR_LANES: usize = 8;

/// What came of one puzzle that was solved outside the lanes.
struct Solved {
    /// As many solutions as settle what is wanted.
    count: u64,
    /// The one to show. It means nothing if the count is 0.
    solution: Grid,
}

/// Solves and counts, one puzzle at a time or, many times faster, in batches.
///
/// No method stalls on any grid, [`solve_plain`](Solver::solve_plain) aside. A puzzle whose givens
/// clash simply has no solution; [`Grid::clash`] says why. A solver keeps its memory between calls,
/// so give each thread one and use it again. Batches of a few thousand are the fastest.
#[derive(Clone, Default)]
pub struct Solver {
    vectors: Vectors,
    findings: Findings,
    /// Of the second pass, over the puzzles that have several solutions.
    firsts: Findings,
    guesses: u64,
}

impl Solver {
    /// A solver on the fastest vector instructions that the processor has.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// A solver on these vector instructions.
    pub fn with_vectors(vectors: Vectors) -> Solver {
        Solver { vectors, findings: Findings::default(), firsts: Findings::default(), guesses: 0 }
    }

    pub(crate) fn set_vectors(&mut self, vectors: Vectors) {
        self.vectors = vectors;
    }

    /// Adds to `meter` each solution that a batch meets, so that a long count can show progress.
    pub fn set_meter(&mut self, meter: Meter) {
        self.findings.meter = Some(meter);
    }

    /// How many guesses all searches have made so far. The figure may change between releases.
    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    /// Finds the first solution in reading order, and whether it is the only one.
    pub fn solve(&mut self, puzzle: &Grid) -> Outcome {
        let Solved { count, solution } = self.solve_alone(puzzle, Want::First);
        Want::First.outcome(count, solution)
    }

    /// Runs the plain search alone, with no budget. It finds the first solution in reading order,
    /// does not look for a second, and can take hours on a sparse grid.
    pub fn solve_plain(&mut self, puzzle: &Grid) -> Outcome {
        match self.plain(puzzle, u64::MAX) {
            Ok(Some(solution)) => Outcome::Solved(solution),
            Ok(None) | Err(BudgetSpent) => Outcome::Unsolvable,
        }
    }

    /// The same on a position, showing each move to `watch`.
    ///
    /// # Errors
    /// If `watch` gives one, which stops the search.
    pub fn trace_plain<Stop>(
        &mut self,
        marks: &Marks,
        mut watch: impl FnMut(Move) -> Result<(), Stop>,
    ) -> Result<Outcome, Stop> {
        let mut count_and_watch = |step| {
            if let Move::Place(..) = step {
                self.guesses += 1;
            }
            watch(step)
        };
        let marked = |cell| marks.digits(cell);
        let solution = watched::solve(*marks.placed(), &marked, &mut count_and_watch)?;
        Ok(solution.map_or(Outcome::Unsolvable, Outcome::Solved))
    }

    /// Finds the first solution that keeps to the marks, and whether it is the only one. The lanes
    /// store no candidates, so this is the core's work.
    pub fn solve_marks(&mut self, marks: &Marks) -> Outcome {
        let mut core = Core::for_marks();
        let position = Position::from_marks(marks);
        let found = core.search(position, 2);
        let one = found.one.unwrap_or(Grid::EMPTY);
        if found.count > 1 {
            return Outcome::Multiple(self.first_in_order(core, position, one));
        }
        self.guesses += core.guesses;
        Want::First.outcome(found.count, one)
    }

    /// Counts the solutions that keep to the marks, stopping at `limit`.
    pub fn count_marks(&mut self, marks: &Marks, limit: u64) -> u64 {
        if marks.add_nothing() {
            return self.count_batch(&[*marks.placed()], limit)[0];
        }
        let mut core = Core::for_marks();
        core.meter = self.findings.meter.clone();
        let count = core.search(Position::from_marks(marks), limit).count;
        self.guesses += core.guesses;
        count
    }

    /// Gives what [`solve`](Solver::solve) would for each puzzle, in order.
    pub fn solve_batch(
        &mut self,
        puzzles: &[Grid],
    ) -> impl Iterator<Item = Outcome<&Grid>> + use<'_> {
        self.solve_each(puzzles, Want::First);
        self.outcomes(Want::First)
    }

    /// Gives any one solution of each puzzle, without looking for a second.
    pub fn solve_batch_any(
        &mut self,
        puzzles: &[Grid],
    ) -> impl Iterator<Item = Outcome<&Grid>> + use<'_> {
        self.solve_each(puzzles, Want::Any);
        self.outcomes(Want::Any)
    }

    /// Whether each puzzle has one solution, several or none.
    pub fn check_batch(&mut self, puzzles: &[Grid]) -> Vec<Verdict> {
        self.count_batch(puzzles, 2).into_iter().map(Verdict::of_count).collect()
    }

    /// Counts each puzzle's solutions, stopping at `limit`. One puzzle with many solutions spreads
    /// over all the lanes, so a batch of one is fine.
    pub fn count_batch(&mut self, puzzles: &[Grid], limit: u64) -> Vec<u64> {
        self.count_on_lanes(puzzles, limit);
        let tallies = self.findings.tallies.clone();
        let mut counts = Vec::with_capacity(puzzles.len());
        for (puzzle, tally) in puzzles.iter().zip(tallies) {
            if tally.abandoned && tally.solutions < limit {
                let mut core = Core::new();
                counts.push(self.count_in_parts(&mut core, Position::new(puzzle), limit));
                self.guesses += core.guesses;
            } else {
                counts.push(tally.solutions.min(limit));
            }
        }
        counts
    }

    /// Counts a position in which the lanes got lost. The core is too slow to visit a great many
    /// solutions, so it splits such a position where the trouble is and hands the parts back.
    fn count_in_parts(&mut self, core: &mut Core, mut position: Position, limit: u64) -> u64 {
        const FEW: u64 = 16;
        let few = core.search(position, limit.min(FEW)).count;
        if few < FEW || few == limit || position.settle().is_err() {
            return few;
        }
        let Some(constraint) = core.tightest(&position) else { return few };
        let mut count = 0;
        for (cell, digit) in position.options(constraint) {
            let mut part = position;
            part.place(cell, digit);
            let still_wanted = limit - count;
            self.count_on_lanes(&[part.grid()], still_wanted);
            let tally = self.findings.tallies[0];
            if tally.solutions >= still_wanted {
                return limit;
            }
            if tally.abandoned {
                count += self.count_in_parts(core, part, still_wanted);
            } else {
                count += tally.solutions;
            }
        }
        count
    }

    /// What the last batch gave for each puzzle.
    pub(crate) fn outcomes(&self, want: Want) -> impl Iterator<Item = Outcome<&Grid>> {
        let found = self.findings.tallies.iter().zip(&self.findings.solutions);
        found.map(move |(tally, solution)| want.outcome(tally.solutions, solution))
    }

    /// The grids of those outcomes, side by side. One that has no solution holds any digits.
    pub(crate) fn solutions(&self) -> &[Grid] {
        &self.findings.solutions
    }

    /// Solves a batch, and keeps its outcomes.
    pub(crate) fn solve_each(&mut self, puzzles: &[Grid], want: Want) {
        let limit = want.limit();
        let on_lanes = puzzles.len() >= FEWEST_FOR_LANES;
        if on_lanes {
            self.run_lanes(puzzles, Goal { limit, keep_solution: true, order: Order::Quickest });
        } else {
            self.findings.tallies.resize(puzzles.len(), Default::default());
            self.findings.solutions.resize(puzzles.len(), Grid::EMPTY);
        }
        let mut several = Vec::new();
        for (index, puzzle) in puzzles.iter().enumerate() {
            let tally = self.findings.tallies[index];
            if !on_lanes || (tally.abandoned && tally.solutions < limit) {
                let Solved { count, solution } = self.solve_alone(puzzle, want);
                self.findings.tallies[index].solutions = count;
                self.findings.solutions[index] = solution;
            } else if want == Want::First && tally.solutions > 1 {
                several.push(index);
            }
        }
        self.find_firsts(puzzles, &several);
    }

    /// Replaces the solutions at these places with the first in reading order.
    fn find_firsts(&mut self, puzzles: &[Grid], places: &[usize]) {
        self.firsts.tallies.clear();
        if places.len() >= FEWEST_FOR_LANES {
            let puzzles: Vec<_> = places.iter().map(|&index| puzzles[index]).collect();
            let goal = Goal { limit: 1, keep_solution: true, order: Order::Reading };
            lanes::search(self.vectors, &puzzles, goal, &mut self.firsts);
            self.guesses += self.firsts.guesses;
        }
        for (number, &index) in places.iter().enumerate() {
            let witness = self.findings.solutions[index];
            self.findings.solutions[index] = match self.firsts.tallies.get(number) {
                Some(tally) if tally.solutions > 0 => self.firsts.solutions[number],
                _ => self.first_alone(&puzzles[index], witness),
            };
        }
    }

    /// The first solution in reading order of a puzzle that has the witness for a solution.
    fn first_alone(&mut self, puzzle: &Grid, witness: Grid) -> Grid {
        match self.plain(puzzle, PLAIN_BUDGET) {
            Ok(first) => first.unwrap_or(witness),
            Err(BudgetSpent) => self.first_in_order(Core::new(), Position::new(puzzle), witness),
        }
    }

    /// Gives the plain search its budget, and asks the core whatever that leaves open.
    fn solve_alone(&mut self, puzzle: &Grid, want: Want) -> Solved {
        let first = match self.plain(puzzle, PLAIN_BUDGET) {
            Ok(None) => return Solved { count: 0, solution: *puzzle },
            Ok(Some(solution)) if want == Want::Any => return Solved { count: 1, solution },
            Ok(Some(first)) => Some(first),
            Err(BudgetSpent) => None,
        };
        let mut core = Core::new();
        let position = Position::new(puzzle);
        let found = core.search(position, want.limit());
        let mut solution = first.or(found.one).unwrap_or(*puzzle);
        if found.count > 1 && first.is_none() {
            solution = self.first_in_order(core, position, solution);
        } else {
            self.guesses += core.guesses;
        }
        Solved { count: found.count, solution }
    }

    /// Goes on from a core that found the witness, and takes over its guesses too.
    fn first_in_order(&mut self, core: Core, position: Position, witness: Grid) -> Grid {
        let mut solutions = Solutions::resume(core, position, Some(witness));
        let first = solutions.next().unwrap_or(witness);
        self.guesses += solutions.guesses();
        first
    }

    /// Runs the plain search, with at most this many guesses.
    fn plain(&mut self, puzzle: &Grid, budget: u64) -> Result<Option<Grid>, BudgetSpent> {
        let mut left = budget;
        let solution = watched::solve_within(*puzzle, &mut left);
        self.guesses += budget - left;
        solution
    }

    fn count_on_lanes(&mut self, puzzles: &[Grid], limit: u64) {
        self.run_lanes(puzzles, Goal { limit, keep_solution: false, order: Order::Quickest });
    }

    fn run_lanes(&mut self, puzzles: &[Grid], goal: Goal) {
        lanes::search(self.vectors, puzzles, goal, &mut self.findings);
        self.guesses += self.findings.guesses;
    }
}
