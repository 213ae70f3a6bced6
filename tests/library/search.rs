//! All searches give the textbook's answer.

use sudoku_lanes::Grid;
use sudoku_lanes::search::{Outcome, Solutions, Solver, Vectors};

use crate::grid;
use crate::support::{self, CLASSIC, CLASSIC_SOLUTION, Dice};

/// Puzzles with one solution, many, none, and clashing givens, in turn.
fn mixed_puzzles(count: usize) -> Vec<String> {
    let mut dice = Dice::new(2);
    let proper: Vec<_> = (0..8).map(|_| dice.proper_puzzle(27)).collect();
    let make = |index: usize| {
        let puzzle = dice.disguise(&proper[index / 4 % 8]);
        match index % 4 {
            0 => puzzle,
            1 => dice.partial_grid(32),
            2 => {
                support::with_cell(&puzzle, dice.pick(&support::clue_cells(&puzzle)), dice.digit())
            }
            _ => support::with_cell(
                &dice.partial_grid(45 + index % 37),
                dice.below(81),
                dice.digit(),
            ),
        }
    };
    (0..count).map(make).collect()
}

fn expected(puzzle: &str) -> Outcome {
    match &support::solutions(puzzle, 2)[..] {
        [] => Outcome::Unsolvable,
        [only] => Outcome::Unique(grid(only)),
        [first, ..] => Outcome::Multiple(grid(first)),
    }
}

pub fn every_level_and_width() -> impl Iterator<Item = Vectors> {
    let widths = |level: Vectors| [256, 512].map(|lanes| level.with_lanes(lanes).unwrap());
    Vectors::supported().into_iter().flat_map(widths)
}

pub fn owned(outcome: Outcome<&Grid>) -> Outcome {
    match outcome {
        Outcome::Unique(&grid) => Outcome::Unique(grid),
        Outcome::Multiple(&grid) => Outcome::Multiple(grid),
        Outcome::Solved(&grid) => Outcome::Solved(grid),
        _ => Outcome::Unsolvable,
    }
}

#[test]
fn the_plain_search_and_the_core_agree_with_the_textbook() {
    let mut solver = Solver::new();
    let mut kinds = [0; 3];
    for text in mixed_puzzles(120) {
        let puzzle = grid(&text);
        let expected = expected(&text);
        assert_eq!(solver.solve(&puzzle), expected, "{text}");
        assert_eq!(solver.solve_plain(&puzzle).solution(), expected.solution(), "{text}");
        let all: Vec<_> = Solutions::new(&puzzle).take(30).map(|grid| grid.to_string()).collect();
        assert_eq!(all, support::solutions(&text, 30), "{text}");
        kinds[all.len().min(2)] += 1;
    }
    assert!(kinds.iter().all(|&count| count >= 20), "none, one and many: {kinds:?}");
}

#[test]
fn the_lanes_agree_with_the_plain_search_at_every_level_and_batch_size() {
    let texts = mixed_puzzles(700);
    let puzzles: Vec<_> = texts.iter().map(|text| grid(text)).collect();
    let outcomes: Vec<_> = texts.iter().map(|text| expected(text)).collect();
    let counts: Vec<_> = texts.iter().map(|text| support::count(text, 40) as u64).collect();
    let plain: Vec<_> =
        puzzles.iter().map(|puzzle| Solver::new().solve_plain(puzzle).solution()).collect();
    for vectors in every_level_and_width() {
        let mut solver = Solver::with_vectors(vectors);
        for size in [700, 0, 1, 7, 8, 255, 256, 257, 511, 512, 513] {
            let batch = &puzzles[..size];
            let case = format!("{size} on {vectors:?}");
            let found: Vec<_> = solver.solve_batch(batch).map(owned).collect();
            assert_eq!(found, outcomes[..size], "{case}");
            assert!(
                found.iter().map(|outcome| outcome.solution()).eq(plain[..size].iter().copied()),
                "{case}"
            );
            assert_eq!(solver.count_batch(batch, 40), counts[..size], "{case}");
            let any: Vec<_> = solver.solve_batch_any(batch).map(owned).collect();
            assert_eq!(any.len(), size, "{case}");
            for ((outcome, text), &count) in any.into_iter().zip(&texts).zip(&counts) {
                let is_solved = match outcome {
                    Outcome::Solved(grid) => support::solves(text, &grid.to_string()),
                    _ => false,
                };
                assert_eq!(is_solved, count > 0, "{case}: {text}");
            }
        }
    }
}

/// The sweeps are sound only because loading strikes out a digit that is given twice in a box.
#[test]
fn the_lanes_find_no_solution_where_a_clue_is_repeated_in_a_unit() {
    let mut dice = Dice::new(5);
    let mut puzzles = Vec::new();
    for clues in [5, 30, 60, 81] {
        let sound = dice.partial_grid(clues);
        for cell in support::clue_cells(&sound).into_iter().take(12) {
            let digit = sound.as_bytes()[cell];
            for other in 0..81 {
                let mut damaged = sound.clone().into_bytes();
                damaged[other] = digit;
                puzzles.push(grid(str::from_utf8(&damaged).unwrap()));
            }
        }
    }
    puzzles.retain(|puzzle| puzzle.clash().is_some());
    assert!(puzzles.len() > 800);
    for vectors in every_level_and_width() {
        let mut solver = Solver::with_vectors(vectors);
        assert_eq!(solver.count_batch(&puzzles, 2), vec![0; puzzles.len()], "{vectors:?}");
        assert!(solver.solve_batch_any(&puzzles).all(|it| it.solution().is_none()), "{vectors:?}");
    }
}

#[test]
fn one_grid_with_many_solutions_is_counted_exactly_across_the_lanes() {
    let mut dice = Dice::new(3);
    for clues in [24, 25, 26, 27] {
        let puzzle = dice.partial_grid(clues);
        let expected = support::count(&puzzle, usize::MAX) as u64;
        for vectors in every_level_and_width() {
            assert_eq!(
                Solver::with_vectors(vectors).count_batch(&[grid(&puzzle)], u64::MAX),
                [expected]
            );
        }
    }
}

#[test]
fn known_answers() {
    let first = "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
    let mut solver = Solver::new();
    assert_eq!(solver.solve(&Grid::EMPTY), Outcome::Multiple(grid(first)));
    assert_eq!(solver.solve(&grid(CLASSIC)), Outcome::Unique(grid(CLASSIC_SOLUTION)));
    assert_eq!(solver.count_batch(&[Grid::EMPTY], 5000), [5000]);
}

#[test]
fn a_full_grid_that_breaks_the_rules_is_not_its_own_solution() {
    // Rows and columns are fine in a Latin square; only the boxes are not.
    let latin: String = (0..81).map(|cell| ((cell / 9 + cell) % 9 + 1).to_string()).collect();
    for broken in [latin, "1".repeat(81), support::with_cell(CLASSIC_SOLUTION, 80, '1')] {
        let mut solver = Solver::new();
        assert_eq!(solver.solve(&grid(&broken)), Outcome::Unsolvable);
        assert!(
            solver
                .solve_batch_any(&[grid(&broken); 20])
                .all(|outcome| outcome == Outcome::Unsolvable)
        );
    }
}

#[test]
fn a_meter_shows_the_solutions_of_a_count() {
    let mut solver = Solver::new();
    let meter = sudoku_lanes::search::Meter::default();
    solver.set_meter(meter.clone());
    let counts = solver.count_batch(&[grid(&Dice::new(3).partial_grid(26))], u64::MAX);
    assert!(counts[0] > 1 && meter.get() == counts[0]);
}
