//! The last row. No known puzzle needs it, so it is run on a position that an easier row can solve.

use super::help::Purpose;
use super::rows::{Helper, NestedRow, WITH_LINEAR, WITH_NESTED};
use super::{Deep, Nested};
use crate::grid::Grid;
use crate::reasoning::board::Board;
use crate::reasoning::candidate::Candidate;
use crate::reasoning::chains::inner::{Help, UsedStep};
use crate::reasoning::{Rating, Reasoner};
use crate::search;

const PUZZLE: &str =
    "...2...1...4.....835..........7..3..5...3...47..4....9.3..6...528...17.3......9..";

/// Where the puzzle first needs a step of 8.7 or more.
fn position() -> Board {
    let mut reasoner = Reasoner::new(&PUZZLE.parse().unwrap()).unwrap();
    loop {
        let before = reasoner.marks();
        if reasoner.next().unwrap().rating() >= Rating(87) {
            return Board::from_marks(&before);
        }
    }
}

fn is_true(Candidate { cell, digit }: Candidate) -> bool {
    let puzzle: Grid = PUZZLE.parse().unwrap();
    search::only_solution(&puzzle).unwrap().get(cell) == Some(digit)
}

#[test]
fn the_last_helper_lists_sound_chains_of_the_second_row_from_the_best_on() {
    let board = position();
    let nested = Nested::new(Deep::default());
    let steps = nested.every_nested(&board, Purpose::Seeking);
    assert!(steps.len() > 1);
    assert!(steps.is_sorted_by_key(|step| step.length));
    for step in &steps {
        assert!(!step.removals.is_empty());
        assert!(!step.removals.iter().copied().any(is_true));
    }

    let best = nested.find(&board, &WITH_LINEAR).unwrap();
    assert!(best.technique().ends_with("Chains (+ Forcing Chains)"));
    let first = UsedStep::new(&Help::new(&board, steps).unwrap(), 0);
    assert_eq!(first.worked_out().step.as_ref().unwrap().reason(), best.reason());
}

#[test]
fn the_last_helper_seeks_only_within_the_budget_but_always_writes_out() {
    let board = position();
    let row = NestedRow { helpers: &[Helper::Nested], ..WITH_NESTED };
    // Enough to ask the helper, but not for the searches within it.
    let nested = Nested::new(Deep { budget: 30, ..Deep::default() });
    assert!(nested.help(&board, &row, Purpose::Seeking).is_none());
    assert!(nested.is_spent());
    assert!(nested.help(&board, &row, Purpose::WritingOut).is_some());
}

#[test]
fn the_last_row_gives_a_sound_step_under_its_own_name() {
    let step = Nested::new(Deep::default()).find(&position(), &WITH_NESTED).unwrap();
    assert_eq!(
        step.technique(),
        "Dynamic Contradiction Forcing Chains (+ Dynamic Forcing Chains (+ Forcing Chains))"
    );
    assert_eq!(step.rating(), Rating(112));
    assert!(step.placement().is_none_or(is_true));
    assert!(!step.removals().iter().copied().any(is_true));
}
