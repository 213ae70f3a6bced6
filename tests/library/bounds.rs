//! The budget bounds all the searches of a variant, and a series ends one way or the other.

use sudoku_lanes::engine::{Cause, likely_cause, likely_cause_within};
use sudoku_lanes::generate::{Order, Series};
use sudoku_lanes::reasoning::Level;
use sudoku_lanes::search::Verdict;
use sudoku_lanes::variant::{Kind, Puzzle, Rule, Solver};
use sudoku_lanes::{AnyPuzzle, Engine};

/// An empty grid whose first so many cells are each a cage.
fn with_sums(side: usize, sums: usize) -> Puzzle {
    let cage = |cell| format!("1:r{}c{}", cell / side + 1, cell % side + 1);
    let cages: Vec<_> = (0..sums).map(cage).collect();
    let mut text = format!("rules:diagonal givens:{}", ".".repeat(side * side));
    if sums > 0 {
        text += &format!(" cages:{}", cages.join(";"));
    }
    text.parse().unwrap()
}

fn order(kind: Kind, level: Level, count: u64) -> Order {
    let mut order = Order::new(3);
    order.kind = kind;
    order.levels = vec![level];
    order.count = count;
    order
}

/// The puzzles that the order gives, and the attempts that they took.
fn deal(order: &Order) -> (Vec<AnyPuzzle>, u64) {
    let series = Series::new(order).unwrap();
    let mut solver = sudoku_lanes::search::Solver::new();
    let mut dealer = series.dealer();
    let mut puzzles = Vec::new();
    for mut lot in series.lots() {
        if dealer.has_finished() {
            break;
        }
        series.attempt(&mut solver, &mut lot);
        dealer.deal(&mut lot, |puzzle| puzzles.push(puzzle));
    }
    (puzzles, dealer.tried())
}

#[test]
fn the_usual_budget_is_smaller_where_guesses_are_slow() {
    assert_eq!(Solver::usual_budget(&with_sums(9, 0)), Solver::BUDGET);
    assert_eq!(Solver::usual_budget(&with_sums(9, 1)), 4_000_000);
    assert_eq!(Solver::usual_budget(&with_sums(16, 0)), 2_400_000);
    assert_eq!(Solver::usual_budget(&with_sums(16, 1)), 2_400_000);
    assert_eq!(Solver::usual_budget(&with_sums(16, 32)), 244_140);
    assert_eq!(Solver::usual_budget(&with_sums(16, 60)), 244_140);
    assert_eq!(Solver::usual_budget(&with_sums(25, 60)), 64_000);
}

#[test]
fn the_search_for_cells_that_differ_shares_the_budget_of_the_verdict() {
    let empty = AnyPuzzle::Variant(with_sums(9, 0));
    let whole = Engine::new().diagnose(&empty).unwrap();
    assert_eq!((whole.differ.len(), whole.is_cut_short), (81, false));

    let mut engine = Engine::new().with_budget(100);
    let cut = engine.diagnose(&empty).unwrap();
    assert_eq!((cut.verdict, cut.differ.len(), cut.is_cut_short), (Verdict::Multiple, 0, true));
    assert!(engine.guesses() <= 100, "{}", engine.guesses());
}

#[test]
fn a_conflict_that_is_cut_short_holds_more_than_it_need() {
    let clashing: AnyPuzzle = "givens:11....3....4.... cages:4:r1c3".parse().unwrap();
    let whole = Engine::new().diagnose(&clashing).unwrap();
    let cut = Engine::new().with_budget(1).diagnose(&clashing).unwrap();
    assert_eq!((whole.conflict.len() + whole.cages.len(), whole.is_cut_short), (2, false));
    assert_eq!((cut.conflict.len() + cut.cages.len(), cut.is_cut_short), (5, true));
}

#[test]
fn the_search_for_a_cause_keeps_to_the_budget() {
    let puzzle: AnyPuzzle = format!("box:2x3 givens:1.......1{}", ".".repeat(27)).parse().unwrap();
    assert!(matches!(likely_cause(&puzzle, Verdict::Unsolvable), Some(Cause::TurnedBoxes(_))));
    assert_eq!(likely_cause_within(&puzzle, Verdict::Unsolvable, 1), None);
}

#[test]
fn a_rare_level_is_waited_for() {
    let (puzzles, tried) = deal(&order(Kind::new(6), Level::Medium, 10));
    assert_eq!(puzzles.len(), 10);
    assert!(tried > 1000);
    for puzzle in puzzles {
        assert_eq!(Engine::new().rate(&puzzle).unwrap().level, Level::Medium);
    }
}

#[test]
fn a_level_that_no_puzzle_has_is_given_up() {
    assert_eq!(deal(&order(Kind::new(4), Level::Hard, 1)), (Vec::new(), 20_000));
}

#[test]
fn rules_that_no_grid_is_found_for_are_given_up_sooner() {
    let mut kind = Kind::new(6);
    kind.is_jigsaw = true;
    kind.rules = vec![Rule::Diagonal, Rule::AntiKnight, Rule::AntiKing];
    assert_eq!(deal(&order(kind, Level::Easy, 1)), (Vec::new(), 1000));
}
