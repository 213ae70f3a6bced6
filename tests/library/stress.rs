//! Grids that stall other solvers. The bounds are on guesses, which do not depend on the machine.

use sudoku_lanes::search::{Outcome, Solver, Verdict};

use crate::search::owned;
use crate::support::{self, Dice};
use crate::{grid, records};

const CASES: &str = include_str!("../data/stress.tsv");

/// About 30 ms of the core's time.
const MOST_GUESSES: u64 = 15_000;
/// The lanes may spend their budget first, and their guesses are far cheaper.
const MOST_WITH_LANES: u64 = 60_000;

fn first_solution(outcome: Outcome) -> String {
    outcome.solution().map_or("unsolvable".to_owned(), |grid| grid.to_string())
}

fn count_of(case: &[&str]) -> u64 {
    case[2].trim_start_matches(">=").parse().unwrap()
}

#[test]
fn each_case_gets_its_first_solution_alone() {
    for case in records(CASES) {
        let mut solver = Solver::new();
        assert_eq!(first_solution(solver.solve(&grid(case[1]))), case[3], "{}", case[0]);
        assert!(solver.guesses() < MOST_GUESSES, "{}: {} guesses", case[0], solver.guesses());
    }
}

#[test]
fn each_case_gets_its_first_solution_in_a_batch() {
    let puzzles: Vec<_> = records(CASES).map(|case| grid(case[1])).collect();
    let mut solver = Solver::new();
    for (outcome, case) in solver.solve_batch(&puzzles).zip(records(CASES)) {
        assert_eq!(first_solution(owned(outcome)), case[3], "{}", case[0]);
    }
    assert!(solver.guesses() < 5000 * puzzles.len() as u64, "{} guesses", solver.guesses());
}

#[test]
fn each_case_is_counted() {
    // Counting a million takes long in a test build, so those cases stop early.
    for case in records(CASES) {
        let limit = if case[2].starts_with('>') { 2000 } else { 20_000 };
        let mut solver = Solver::new();
        let expected = count_of(&case).min(limit);
        assert_eq!(solver.count_batch(&[grid(case[1])], limit), [expected], "{}", case[0]);
        assert!(
            solver.guesses() < 2 * MOST_WITH_LANES + 20 * expected,
            "{}: {} guesses",
            case[0],
            solver.guesses()
        );
    }
}

#[test]
fn no_case_stalls_when_turned_permuted_and_relabelled() {
    let mut dice = Dice::new(4);
    for case in records(CASES).flat_map(|case| [case.clone(), case]) {
        let puzzle = dice.disguise(case[1]);
        let mut alone = Solver::new();
        let mut on_lanes = Solver::new();
        let solution = alone.solve(&grid(&puzzle)).solution();
        assert_eq!(
            solution.is_some_and(|grid| support::solves(&puzzle, &grid.to_string())),
            case[2] != "0"
        );
        assert_eq!(on_lanes.count_batch(&[grid(&puzzle)], 2), [count_of(&case).min(2)], "{puzzle}");
        assert!(alone.guesses() < MOST_GUESSES, "{puzzle}: {} guesses", alone.guesses());
        assert!(on_lanes.guesses() < MOST_WITH_LANES, "{puzzle}: {} guesses", on_lanes.guesses());
    }
}

#[test]
fn the_worst_grids_that_hill_climbing_found_stay_in_bounds() {
    for puzzle in [
        ".3.....2..7.........6.5..7....4.6....671.......3...2.....673.....................",
        ".........5..68....3....74.5.......7................................5..13....315..",
        "...5..2....4.3.7....2..89............2.......1..........9.27...27...9............",
    ] {
        let mut alone = Solver::new();
        let mut on_lanes = Solver::new();
        let is_solvable = alone.solve(&grid(puzzle)).solution().is_some();
        assert_eq!(on_lanes.count_batch(&[grid(puzzle)], 2)[0] > 0, is_solvable);
        assert!(alone.guesses() < MOST_GUESSES && on_lanes.guesses() < MOST_WITH_LANES, "{puzzle}");
    }
}

#[test]
fn grids_that_defeated_other_tools() {
    let froze = "001000000200000000003000000400000005005000600600000040007103000800000000009020000";
    let timed_out =
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    let no_candidate = format!("{:.<81}", "12345678.........9");
    let cases = [
        (froze, Verdict::Multiple),
        (timed_out, Verdict::Unsolvable),
        (&no_candidate, Verdict::Unsolvable),
    ];
    for (puzzle, verdict) in cases {
        let mut solver = Solver::new();
        assert_eq!(solver.check_batch(&[grid(puzzle)]), [verdict], "{puzzle}");
        assert_eq!(grid(puzzle).clash(), None);
        assert!(solver.guesses() < MOST_WITH_LANES);
    }
}
