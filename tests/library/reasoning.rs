//! Steps are sound, and ratings are Sudoku Explainer's.

use std::cmp::Reverse;

use sudoku_lanes::generate::Generator;
use sudoku_lanes::reasoning::{Rating, Reasoner};
use sudoku_lanes::search::{Solver, Verdict};
use sudoku_lanes::{Grid, Symmetry};

use crate::support::{self, CLASSIC_SOLUTION, Dice};
use crate::{grid, records};

const RATED: &str = include_str!("../data/rated.tsv");
const GOLDEN_NUGGET: &str =
    ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";

#[test]
fn ratings_and_techniques_match_sudoku_explainer() {
    for case in records(RATED) {
        let difficulty = Reasoner::new(&grid(case[0])).unwrap().rate();
        assert_eq!([difficulty.rating.to_string(), difficulty.technique], case[1..], "{}", case[0]);
        assert!(!difficulty.at_least);
    }
}

#[test]
fn the_shortcuts_of_a_rating_miss_no_harder_step() {
    let random = Generator::new(11, Symmetry::None).attempts(&mut Solver::new(), 0..1500);
    for puzzle in random.into_iter().flatten() {
        let reasoner = Reasoner::new(&puzzle).unwrap();
        let first_hardest = reasoner.clone().min_by_key(|step| Reverse(step.rating())).unwrap();
        let difficulty = reasoner.rate();
        assert_eq!(
            (difficulty.rating, difficulty.technique),
            (first_hardest.rating(), first_hardest.technique()),
            "{puzzle}"
        );
    }
}

#[test]
fn no_step_places_a_wrong_digit_or_removes_a_right_one() {
    let mut dice = Dice::new(7);
    let mut solver = Solver::new();
    let rare = records(RATED)
        .map(|case| case[0])
        .chain([GOLDEN_NUGGET])
        .map(|puzzle| grid(&dice.disguise(puzzle)));
    let random = Generator::new(7, Symmetry::None).attempts(&mut solver, 0..200);
    for puzzle in rare.chain(random.into_iter().flatten()) {
        let solution = solver.solve(&puzzle).solution().unwrap();
        let mut reasoner = Reasoner::new(&puzzle).unwrap();
        for step in reasoner.by_ref() {
            let context = format!("{puzzle}: {} {}", step.nudge(), step.reason());
            assert_ne!(step.placement().is_some(), !step.removals().is_empty(), "{context}");
            assert!(
                step.placement()
                    .is_none_or(|placed| solution.get(placed.cell) == Some(placed.digit)),
                "{context}"
            );
            assert!(
                step.removals().iter().all(|gone| solution.get(gone.cell) != Some(gone.digit)),
                "{context}"
            );
        }
        assert!(support::solves(&puzzle.to_string(), &reasoner.grid().to_string()));
    }
}

#[test]
fn beyond_the_techniques_the_rating_is_a_lower_bound_and_steps_say_so() {
    let reasoner = Reasoner::new(&grid(GOLDEN_NUGGET)).unwrap();
    let difficulty = reasoner.clone().rate();
    assert!(difficulty.at_least && difficulty.rating.tenths() >= 90);
    let trial = reasoner.into_iter().find(|step| step.is_trial()).unwrap();
    assert!(trial.reason().contains("trial and error"));
}

#[test]
fn only_proper_puzzles_are_reasoned_about() {
    assert_eq!(Reasoner::new(&Grid::EMPTY).err(), Some(Verdict::Multiple));
    assert_eq!(Reasoner::new(&grid(&format!("{:.<81}", "11"))).err(), Some(Verdict::Unsolvable));
    assert_eq!(Reasoner::new(&grid(CLASSIC_SOLUTION)).unwrap().count(), 0);
}

#[test]
fn levels_change_at_the_stated_ratings() {
    let level = |text: &str| text.parse::<Rating>().unwrap().level().to_string();
    let levels = ["1.4", "1.5", "2.4", "2.5", "4.9", "5"].map(level);
    assert_eq!(levels, ["easy", "medium", "medium", "hard", "hard", "diabolical"]);
    assert!(
        ["", ".5", "1.25", "-1", "26", "1e1"].iter().all(|text| text.parse::<Rating>().is_err())
    );
}

fn deep(puzzle: &str, threads: usize, budget: u64) -> Reasoner {
    let mut deep = sudoku_lanes::reasoning::Deep::default();
    deep.threads = threads.try_into().unwrap();
    deep.budget = budget;
    Reasoner::new(&grid(puzzle)).unwrap().deep(deep)
}

#[test]
fn deep_ratings_match_on_any_number_of_threads_and_every_deep_step_is_sound() {
    for (index, case) in records(include_str!("../data/deep.tsv")).enumerate() {
        let rated = deep(case[0], 1 + index % 3, u64::MAX).rate();
        assert_eq!(
            [rated.rating, rated.pearl, rated.diamond].map(|it| it.to_string()),
            case[1..],
            "{}",
            case[0]
        );
        let mut steps = deep(case[0], 2, u64::MAX);
        let solution = Solver::new().solve(&grid(case[0])).solution().unwrap();
        let mut hardest = rated.diamond;
        loop {
            let before = steps.marks();
            let Some(step) = steps.next() else { break };
            crate::marks::assert_sound(&step, &before, &solution);
            assert_eq!(
                step.technique().contains("(+"),
                step.outline().iter().any(|it| it.text.contains("that are left, by"))
            );
            hardest = hardest.max(step.rating());
        }
        assert_eq!(hardest, rated.rating);
        assert_eq!(*steps.grid(), solution);
    }
}

#[test]
fn a_spent_budget_gives_the_same_lower_bound_on_any_number_of_threads() {
    let rated = [1, 3].map(|threads| deep(GOLDEN_NUGGET, threads, 3000).rate());
    assert!(
        rated[0] == rated[1] && rated[0].at_least && rated[0].rating.tenths() >= 95,
        "{rated:?}"
    );
}
