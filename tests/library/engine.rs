//! The engine gives every kind of puzzle the same treatment, alone and in a batch.

use sudoku_lanes::engine::{Cause, NoAnswer, Reach, Search};
use sudoku_lanes::generate::{Order, Series};
use sudoku_lanes::reasoning::Level;
use sudoku_lanes::search::Verdict;
use sudoku_lanes::text::{self, Batch, Reader};
use sudoku_lanes::variant::{Defaults, Square};
use sudoku_lanes::{AnyPuzzle, Engine};

const CLASSIC: &str = include_str!("../../puzzles/classic.txt");
const MARKED: &str = include_str!("../../puzzles/marks.txt");
const KILLER: &str = include_str!("../../puzzles/killer.txt");
const TYPO: &str = include_str!("../../puzzles/typo.txt");

fn parse(text: &str) -> AnyPuzzle {
    text.parse().unwrap()
}

fn proper() -> [AnyPuzzle; 3] {
    [CLASSIC, MARKED, KILLER].map(parse)
}

#[test]
fn each_kind_is_read_as_itself_and_reads_back() {
    let kinds = proper();
    assert!(matches!(kinds, [AnyPuzzle::Classic(_), AnyPuzzle::Marked(..), AnyPuzzle::Variant(_)]));
    for puzzle in kinds {
        assert_eq!(parse(&puzzle.to_string()).to_string(), puzzle.to_string());
    }
}

#[test]
fn a_batch_gives_what_each_puzzle_gives_alone() {
    let empty = ".".repeat(81);
    let clash = format!("{:.<81}", "11");
    let damaged = ".".repeat(80);
    let mix = [
        CLASSIC,
        MARKED,
        &damaged,
        TYPO,
        KILLER,
        &empty,
        &clash,
        "rules:x givens:11..............",
    ];
    let input = mix.join("\n\n") + "\n\n";
    let alone: Vec<_> = text::puzzles(input.as_bytes()).flatten().collect();
    let mut batch = Batch::default();
    Reader::new(input.as_bytes())
        .with_variants(Defaults::default())
        .read_batch(&mut batch, 99)
        .unwrap();
    assert_eq!((batch.len(), alone.len()), (8, 7));

    let mut engine = Engine::new();
    for search in [Search::First, Search::Only] {
        let expected: Vec<_> = alone.iter().map(|puzzle| engine.solve_by(puzzle, search)).collect();
        assert_eq!(engine.solve_batch(&batch, search).answers().collect::<Vec<_>>(), expected);
    }
    let expected: Vec<_> = alone.iter().map(|puzzle| engine.count(puzzle, 5)).collect();
    assert_eq!(engine.count_batch(&batch, 5).collect::<Vec<_>>(), expected);
    assert!(matches!(
        expected[..],
        [Ok(1), Ok(1), Ok(0), Ok(1), Ok(5), Err(NoAnswer::Clash(_)), Err(NoAnswer::Clash(_))]
    ));
    let expected: Vec<_> = alone.iter().map(|puzzle| engine.diagnose(puzzle)).collect();
    assert_eq!(engine.diagnose_batch(&batch), expected);
}

#[test]
fn a_hint_places_a_true_digit_and_an_explanation_ends_at_the_solution() {
    let mut engine = Engine::new();
    for puzzle in proper() {
        let solution = engine.solve(&puzzle).unwrap().filled;
        let hint = engine.hint(&puzzle).unwrap();
        let (square, digit) = hint.steps.last().unwrap().placement().unwrap();
        assert_eq!(solution.general().get(square), Some(digit));
        assert_eq!(hint.end.blanks().len() + 1, hint.start.blanks().len());
        assert_eq!(engine.steps(&puzzle, Reach::Solution).unwrap().end.cells(), solution.cells());
    }
}

#[test]
fn a_grade_names_the_wrong_square_in_any_kind() {
    let mut engine = Engine::new();
    for puzzle in proper() {
        let solution = engine.solve(&puzzle).unwrap().filled;
        assert!(!engine.grade(&puzzle, &solution).unwrap().has_mistakes());
        let blank @ Square { row, column } = puzzle.blanks()[0];
        let mut cells = solution.cells().into_bytes();
        let cell = &mut cells[row * puzzle.general().side() + column];
        *cell = if *cell == b'1' { b'2' } else { b'1' };
        let attempt = parse(&format!("givens:{}", String::from_utf8(cells).unwrap()));
        assert_eq!(engine.grade(&puzzle, &attempt).unwrap().wrong, [blank]);
    }
    let other_size = NoAnswer::OtherSize { attempt: 6, puzzle: 9 };
    assert_eq!(engine.grade(&parse(CLASSIC), &parse(KILLER)), Err(other_size));
}

#[test]
fn a_diagnosis_has_repairs_that_are_proper_or_names_the_missing_rule() {
    let mut engine = Engine::new();
    let repairs = engine.diagnose(&parse(TYPO)).unwrap().repairs.unwrap();
    assert_eq!(repairs[0].to_string(), "change r1c1 from 5 to 6");
    assert!(repairs.iter().all(|repair| engine.check(&repair.puzzle) == Ok(Verdict::Unique)));

    let without_its_rule = parse(&parse(include_str!("../../puzzles/diagonal.txt")).cells());
    let cause = engine.diagnose(&without_its_rule).unwrap().cause;
    assert_eq!(cause, Some(Cause::MissingRule(vec!["diagonal".parse().unwrap()])));
}

#[test]
fn a_listing_says_multiple_only_when_it_has_seen_a_second_solution() {
    let proper = parse(include_str!("../../puzzles/anti-knight.txt"));
    for budget in 0..40 {
        for solution in Engine::new().with_budget(budget).solutions(&proper).flatten() {
            assert_ne!(solution.verdict, Some(Verdict::Multiple));
        }
    }
    let all: Vec<_> =
        Engine::new().solutions(&parse("givens:................")).flatten().collect();
    assert_eq!(all.len(), 288);
    assert!(all.iter().all(|solution| solution.verdict == Some(Verdict::Multiple)));
}

#[test]
fn a_series_takes_its_levels_in_turn() {
    let mut order = Order::new(7);
    order.count = 4;
    order.levels = vec![Level::Medium, Level::Easy];
    let puzzles = Series::new(&order).unwrap().puzzles();
    let mut engine = Engine::new();
    let levels: Vec<_> = puzzles.iter().map(|puzzle| engine.rate(puzzle).unwrap().level).collect();
    assert_eq!(levels, [Level::Medium, Level::Easy, Level::Medium, Level::Easy]);
}
