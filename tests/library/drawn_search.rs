//! The search under the drawn rules, on puzzles whose answers other solvers gave.

use sudoku_lanes::search::Outcome;
use sudoku_lanes::variant::{Puzzle, Solver};

use crate::records;

#[test]
fn counts_and_first_solutions_match() {
    let mut solver = Solver::new();
    for record in records(include_str!("../data/drawn.tsv")) {
        let [name, _rules, puzzle, status, count, first] = record[..] else {
            panic!("{record:?} has the wrong number of fields");
        };
        let puzzle: Puzzle = puzzle.parse().unwrap();
        assert_eq!(solver.count(&puzzle, 1000).unwrap().to_string(), count, "{name}");
        let (found_status, found_first) = match solver.solve(&puzzle).unwrap() {
            Outcome::Unique(solution) => ("unique", solution.cells()),
            Outcome::Multiple(solution) => ("multiple", solution.cells()),
            Outcome::Unsolvable => ("unsolvable", "-".into()),
            _ => panic!("{name} has no verdict"),
        };
        assert_eq!((found_status, found_first.as_str()), (status, first), "{name}");
    }
}
