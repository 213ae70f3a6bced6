//! The general engine agrees with the plain search and the classic engine, and its steps are sound.

use sudoku_lanes::reasoning::Level;
use sudoku_lanes::search::{self, Outcome};
use sudoku_lanes::variant::{BudgetSpent, Generator, Kind, Puzzle, Reasoner, Solver, Square};

use crate::grid;
use crate::support::Dice;

const KINDS: [(usize, &str); 10] = [
    (4, ""),
    (6, "killer"),
    (6, "diagonal"),
    (7, "jigsaw"),
    (8, ""),
    (9, "hyper"),
    (9, "anti-knight"),
    (9, "anti-king,killer"),
    (9, "jigsaw,killer"),
    (12, ""),
];

pub fn generator(side: usize, rules: &str) -> Generator {
    let mut kind = Kind::new(side);
    kind.is_jigsaw = rules.contains("jigsaw");
    kind.is_killer = rules.contains("killer");
    kind.rules = rules.split(',').filter_map(|rule| rule.parse().ok()).collect();
    Generator::new(1, kind).unwrap()
}

fn puzzles(side: usize, rules: &str) -> impl Iterator<Item = Puzzle> {
    let generator = generator(side, rules);
    (0..).filter_map(move |number| generator.attempt(number, None))
}

/// The window of a 9x9 hyper in which a square lies.
fn window(square: Square) -> Option<(usize, usize)> {
    if square.row.is_multiple_of(4) || square.column.is_multiple_of(4) {
        return None;
    }
    Some((square.row / 4, square.column / 4))
}

pub fn must_differ(puzzle: &Puzzle, rules: &str, a: Square, b: Square) -> bool {
    let down = a.row.abs_diff(b.row);
    let across = a.column.abs_diff(b.column);
    let is_falling = |square: Square| square.row == square.column;
    let is_rising = |square: Square| square.row + square.column == puzzle.side() - 1;
    let share_a_diagonal = (is_falling(a) && is_falling(b)) || (is_rising(a) && is_rising(b));
    let share_a_window = window(a).is_some() && window(a) == window(b);
    let share_a_cage = puzzle.cage(a).is_some() && puzzle.cage(a) == puzzle.cage(b);
    a.row == b.row
        || a.column == b.column
        || puzzle.region(a) == puzzle.region(b)
        || share_a_cage
        || (rules.contains("diagonal") && share_a_diagonal)
        || (rules.contains("hyper") && share_a_window)
        || (rules.contains("knight") && down * across == 2)
        || (rules.contains("king") && down * across == 1)
}

/// Checks a solution by the rules as they are stated, with nothing of the engine's.
#[track_caller]
fn assert_obeys(puzzle: &Puzzle, solution: &Puzzle, rules: &str) {
    let digit = |square| solution.get(square).expect("a solution has no blank");
    for square in puzzle.squares() {
        if let Some(given) = puzzle.get(square) {
            assert_eq!(digit(square), given, "{square} of {puzzle}");
        }
        if let Some(sum) = puzzle.sum(square) {
            let cage = puzzle.squares().filter(|&other| puzzle.cage(other) == puzzle.cage(square));
            let total: usize = cage.map(|other| usize::from(digit(other))).sum();
            assert_eq!(total, sum, "the cage at {square} of {puzzle}");
        }
        for other in puzzle.squares() {
            if other != square && must_differ(puzzle, rules, square, other) {
                assert_ne!(digit(square), digit(other), "{square} and {other} of {puzzle}");
            }
        }
    }
}

#[test]
fn every_kind_is_generated_proper_reads_back_and_is_reasoned_soundly() {
    for (side, rules) in KINDS {
        for puzzle in puzzles(side, rules).take(4) {
            let text = puzzle.to_string();
            assert_eq!(text.parse::<Puzzle>().unwrap().to_string(), text);
            let Ok(Outcome::Unique(solution)) = Solver::new().solve(&puzzle) else {
                panic!("{puzzle} is not proper")
            };
            assert_obeys(&puzzle, &solution, rules);

            let is_true = |&(square, digit): &(Square, u8)| solution.get(square) == Some(digit);
            let mut steps = Reasoner::new(&puzzle, &solution);
            for step in steps.by_ref() {
                assert!(step.placement.iter().all(is_true), "{puzzle}: {}", step.reason);
                assert!(!step.removals.iter().any(is_true), "{puzzle}: {}", step.reason);
            }
            assert_eq!(steps.puzzle(), &solution);
        }
    }
}

/// The puzzle with one figure of a given or a sum made 0 or 3, if it can still be read.
fn with_a_slip(dice: &mut Dice, puzzle: &Puzzle) -> Option<Puzzle> {
    let mut text = puzzle.to_string().into_bytes();
    let figures: Vec<_> = (0..text.len()).filter(|&at| matches!(text[at], b'1'..=b'9')).collect();
    if figures.is_empty() {
        return None;
    }
    text[dice.pick(&figures)] = dice.pick(b"0003");
    String::from_utf8(text).unwrap().parse().ok()
}

#[test]
fn with_a_clue_or_sum_gone_or_changed_the_first_solution_is_the_plain_search_s() {
    let mut dice = Dice::new(3);
    let mut several = 0;
    let mut unsolvable = 0;
    for (side, rules) in
        [(4, "killer"), (6, "killer"), (6, "diagonal"), (6, "anti-king"), (5, "jigsaw"), (8, "")]
    {
        let mut compared = 0;
        for mut puzzle in puzzles(side, rules).take(25) {
            for _ in 0..3 {
                let Some(slipped) = with_a_slip(&mut dice, &puzzle) else { continue };
                puzzle = slipped;
                let outcome = Solver::new().solve(&puzzle).unwrap();
                match outcome {
                    Outcome::Multiple(_) => several += 1,
                    Outcome::Unsolvable => unsolvable += 1,
                    _ => {}
                }
                assert_eq!(outcome.solution(), Solver::new().solve_plain(&puzzle), "{puzzle}");
                compared += 1;
            }
        }
        assert!(compared >= 15, "only {compared} slips in a {side}x{side} {rules} could be read");
    }
    assert!(several >= 25, "only {several} had several solutions");
    assert!(unsolvable >= 25, "only {unsolvable} had no solution");
}

/// The twisted regions lose the backtracking search, so the sums are left to the SAT solver.
#[test]
fn a_killer_that_reaches_the_sat_solver_keeps_its_sums() {
    const GUESSES_BEFORE_SAT: u64 = 1_000_000;
    let regions =
        "111122222133224442113325444133355664153356644755556668777796888777996888799999988";
    let cages = "8:r2c4,r2c5,r2c6;16:r1c2,r1c3,r1c4";
    let text = format!("givens:{:.<81} regions:{regions} cages:{cages}", "..9");
    let puzzle: Puzzle = text.parse().unwrap();

    let mut solver = Solver::new();
    let solution = solver.solve_any(&puzzle).unwrap().expect("it has solutions");
    assert_obeys(&puzzle, &solution, "");
    assert!(solver.guesses() > GUESSES_BEFORE_SAT, "it is now too easy; find a harder puzzle");
}

#[test]
fn on_classic_rules_the_two_engines_agree() {
    let mut classic = search::Solver::new();
    let mut general = Solver::new();
    for case in crate::records(include_str!("../data/stress.tsv")).step_by(3) {
        let grid = grid(case[1]);
        let puzzle = Puzzle::from(&grid);

        let first = general.solve(&puzzle).unwrap().solution();
        let first = first.and_then(|solution| solution.to_classic());
        assert_eq!(first, classic.solve(&grid).solution(), "{grid}");

        let count = classic.count_batch(&[grid], 50)[0];
        assert_eq!(general.count(&puzzle, 50), Ok(count), "{grid}");
    }
}

#[test]
fn a_level_is_met() {
    let generator = generator(9, "killer");
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Diabolical] {
        let puzzle = (0..).find_map(|number| generator.attempt(number, Some(level))).unwrap();
        let solution = Solver::new().only_solution(&puzzle).unwrap().unwrap();
        assert_eq!(Reasoner::new(&puzzle, &solution).rate().0, level);
    }
}

#[test]
fn a_spent_budget_gives_no_verdict() {
    let empty: Puzzle = ".".repeat(256).parse().unwrap();
    assert_eq!(Solver::with_budget(1).count(&empty, 2), Err(BudgetSpent));
}

#[test]
fn a_large_empty_grid_has_its_first_solution_well_within_the_budget() {
    let empty: Puzzle = ".".repeat(625).parse().unwrap();
    let first = Solver::with_budget(Solver::BUDGET / 20).solve(&empty).unwrap().solution().unwrap();
    assert_obeys(&empty, &first, "");
    let rows: Vec<_> = first.rows().collect();
    assert_eq!(rows[..2], ["123456789ABCDEFGHIJKLMNOP", "6789A12345GHIJKLMNOPBCDEF"]);
}
