//! Holds each search to the textbook one, and the manual to that one's text.

use super::watched::{self, BudgetSpent};
use super::{Outcome, Solutions, Solver, Verdict, plain};
use crate::grid::{Cell, Dice, Digit, Grid};

/// Puzzles of 30 to 49 clues. Every third has a clue changed at random, so most of those have no
/// solution.
fn mixed_puzzles() -> Vec<Grid> {
    let mut puzzles = Vec::new();
    for number in 0..120 {
        let mut dice = Dice::new(1, number as u64);
        let mut puzzle = dice.full_grid();
        let mut cells: Vec<Cell> = Cell::all().collect();
        dice.shuffle(&mut cells);
        for &cell in &cells[30 + number % 20..] {
            puzzle.set(cell, None);
        }
        if number % 3 == 0 {
            puzzle.set(cells[0], Some(Digit::at(dice.below(9))));
        }
        puzzles.push(puzzle);
    }
    puzzles
}

#[test]
fn every_search_gives_the_textbook_answer() {
    let puzzles = mixed_puzzles();
    let mut solver = Solver::new();
    let verdicts = solver.check_batch(&puzzles);
    for verdict in [Verdict::Unique, Verdict::Multiple, Verdict::Unsolvable] {
        assert!(verdicts.contains(&verdict), "no puzzle is {verdict}");
    }
    let by_lanes: Vec<_> = solver.solve_batch(&puzzles).map(|it| it.solution().copied()).collect();
    for (puzzle, by_lanes) in puzzles.iter().zip(by_lanes) {
        let expected = plain::solve(*puzzle);
        let traced = solver.trace_plain(&puzzle.into(), |_| Ok::<(), ()>(()));
        assert_eq!(solver.solve_plain(puzzle).solution(), expected, "{puzzle}");
        assert_eq!(traced.map(Outcome::solution), Ok(expected), "{puzzle}");
        assert_eq!(Solutions::new(puzzle).next(), expected, "{puzzle}");
        assert_eq!(solver.solve(puzzle).solution(), expected, "{puzzle}");
        assert_eq!(by_lanes, expected, "{puzzle}");
    }
}

#[test]
fn a_budget_allows_exactly_so_many_guesses() {
    // With its top row blank, each cell of that row has one candidate.
    let solution = Dice::new(1, 0).full_grid();
    let mut puzzle = solution;
    for cell in Cell::all().take(9) {
        puzzle.set(cell, None);
    }
    assert_eq!(watched::solve_within(puzzle, &mut 9), Ok(Some(solution)));
    assert_eq!(watched::solve_within(puzzle, &mut 8), Err(BudgetSpent));
}

#[test]
fn the_manual_quotes_all_of_the_textbook_search() {
    let page = include_str!("../../docs/how-it-works.md");
    let (_, from_quote) = page.split_once("```rust,ignore").unwrap();
    let (quote, _) = from_quote.split_once("```").unwrap();
    let (_, code) = include_str!("plain.rs").split_once("use crate::grid::Grid;").unwrap();
    assert_eq!(quote.trim(), code.trim());
}
