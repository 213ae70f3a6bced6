//! Full grids for rules under which a random search is nearly always lost. The search that learns
//! finds them, and is steered by a few random givens.
//!
//! Invariant: each grid obeys the rules that were given, and has just those.

use crate::grid::Dice;
use crate::rules::{Cage, Puzzle, Rule, Rules, Spot};
use crate::variant::search::Solver;

/// The guesses for the first grid. If it needs more, the rules are taken to have none.
const GUESSES_FOR_THE_FIRST: u64 = 1_500_000;
/// The guesses for each grid after that.
const GUESSES_FOR_ANOTHER: u64 = 500_000;
/// Enough to send the search its own way, and too few to hinder it.
const RANDOM_GIVENS: usize = 4;

/// Any full grid with these rules.
pub fn first_grid(empty: &Puzzle) -> Option<Puzzle> {
    complete(empty, GUESSES_FOR_THE_FIRST)
}

/// A random full grid. If the search finds none, it is the first with its digits renamed.
pub fn another_grid(empty: &Puzzle, first: &Puzzle, dice: &mut Dice) -> Puzzle {
    let mut start = empty.clone();
    for digit in 1..=RANDOM_GIVENS as u8 {
        start.digits[dice.below(empty.rules.square_count())] = digit;
    }
    let grid = complete(&start, GUESSES_FOR_ANOTHER).unwrap_or_else(|| first.clone());
    let mut names: Vec<_> = (1..=empty.side() as u8).collect();
    dice.shuffle(&mut names);
    grid.with_digits(grid.digits.iter().map(|&digit| names[usize::from(digit) - 1]).collect())
}

fn complete(start: &Puzzle, budget: u64) -> Option<Puzzle> {
    let rules = Rules { cages: hidden_windows(&start.rules), ..Rules::clone(&start.rules) };
    let full = Solver::with_budget(budget).solve_any(&start.with_rules(rules)).ok()??;
    Some(start.with_digits(full.digits))
}

/// Where boxes are square, the lines between the windows are as many as those of one window. So they
/// too form windows, in pieces, that hold every digit. No search works that out for itself.
fn hidden_windows(rules: &Rules) -> Vec<Cage> {
    let Some(shape) = rules.shape else {
        return Vec::new();
    };
    if shape.rows != shape.columns || !rules.extras.contains(&Rule::Hyper) {
        return Vec::new();
    }
    let period = shape.rows + 1;
    // Each run of lines through the windows has a number, and the lines between them have the last.
    let between = shape.rows - 1;
    let run_of = |line: usize| if line.is_multiple_of(period) { between } else { line / period };
    let runs_of = |spot: Spot| {
        let square = rules.square_of(spot);
        [run_of(square.row), run_of(square.column)]
    };
    let mut windows = Vec::new();
    for rows in 0..=between {
        for columns in 0..=between {
            if rows == between || columns == between {
                let spots =
                    rules.spots().filter(|&spot| runs_of(spot) == [rows, columns]).collect();
                windows.push(Cage { label: None, sum: None, spots });
            }
        }
    }
    windows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::variant::{Generator, Kind};

    fn empty_hyper(side: usize) -> Puzzle {
        Generator::new(1, Kind { rules: vec![Rule::Hyper], ..Kind::new(side) }).unwrap().empty
    }

    #[test]
    fn the_hidden_windows_of_a_hyper_grid_hold_every_digit() {
        let empty = empty_hyper(9);
        let full = Solver::new().solve_any(&empty).unwrap().unwrap();
        let windows = hidden_windows(&empty.rules);
        assert_eq!(windows.len(), 5);
        for window in windows {
            let mut digits: Vec<_> = window.spots.iter().map(|&spot| full.digits[spot]).collect();
            digits.sort();
            assert_eq!(digits, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
        }
    }

    #[test]
    fn each_further_grid_is_new_and_obeys_just_the_rules_that_were_given() {
        let empty = empty_hyper(9);
        let mut grids = vec![first_grid(&empty).unwrap()];
        for number in 0..20 {
            let grid = another_grid(&empty, &grids[0], &mut Dice::new(1, number));
            assert!(grid.rules == empty.rules);
            assert_eq!((grid.clash(), grid.blanks().count()), (None, 0));
            assert!(!grids.contains(&grid));
            grids.push(grid);
        }
    }
}
