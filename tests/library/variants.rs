//! The general engine agrees with the plain search and the classic engine, and its steps are sound.

use sudoku_lanes::reasoning::Level;
use sudoku_lanes::search::{self, Outcome};
use sudoku_lanes::variant::{BudgetSpent, Generator, Kind, Puzzle, Reasoner, Solver, Square};

use crate::grid;
use crate::support::Dice;

fn generator(side: usize, rules: &str) -> Generator {
    let mut kind = Kind::new(side);
    (kind.is_jigsaw, kind.is_killer) = (rules.contains("jigsaw"), rules.contains("killer"));
    kind.rules = rules.split(',').filter_map(|rule| rule.parse().ok()).collect();
    Generator::new(1, kind).unwrap()
}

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

/// Checks a solution by the rules as they are stated, with nothing of the engine's.
fn obeys(puzzle: &Puzzle, solution: &Puzzle, rules: &str) -> bool {
    let last = puzzle.side() - 1;
    let window = |it: Square| {
        (!it.row.is_multiple_of(4) && !it.column.is_multiple_of(4))
            .then_some((it.row / 4, it.column / 4))
    };
    let must_differ = |a: Square, b: Square| {
        let (down, across) = (a.row.abs_diff(b.row), a.column.abs_diff(b.column));
        down * across == 0
            || puzzle.region(a) == puzzle.region(b)
            || (puzzle.cage(a).is_some() && puzzle.cage(a) == puzzle.cage(b))
            || (rules.contains("diagonal")
                && ([a, b].iter().all(|it| it.row == it.column)
                    || [a, b].iter().all(|it| it.row + it.column == last)))
            || (rules.contains("hyper") && window(a).is_some() && window(a) == window(b))
            || (rules.contains("knight") && down * across == 2)
            || (rules.contains("king") && down * across == 1)
    };
    let total = |a| {
        puzzle
            .squares()
            .filter(|&b| puzzle.cage(a) == puzzle.cage(b))
            .map(|b| usize::from(solution.get(b).unwrap()))
            .sum::<usize>()
    };
    puzzle.squares().all(|a| {
        puzzle.get(a).is_none_or(|given| Some(given) == solution.get(a))
            && puzzle.sum(a).is_none_or(|sum| sum == total(a))
            && puzzle
                .squares()
                .all(|b| a == b || !must_differ(a, b) || solution.get(a) != solution.get(b))
    })
}

#[test]
fn every_kind_is_generated_proper_reads_back_and_is_reasoned_soundly() {
    for (side, rules) in KINDS {
        let generator = generator(side, rules);
        for puzzle in (0..).filter_map(|number| generator.attempt(number, None)).take(4) {
            assert_eq!(
                puzzle.to_string().parse::<Puzzle>().unwrap().to_string(),
                puzzle.to_string()
            );
            let Ok(Outcome::Unique(solution)) = Solver::new().solve(&puzzle) else {
                panic!("{puzzle}")
            };
            assert!(obeys(&puzzle, &solution, rules), "{puzzle}");
            let mut steps = Reasoner::new(&puzzle, &solution);
            for step in steps.by_ref() {
                let is_true = |&(square, digit): &(Square, u8)| solution.get(square) == Some(digit);
                assert!(
                    step.placement.iter().all(is_true) && !step.removals.iter().any(is_true),
                    "{puzzle}: {}",
                    step.reason
                );
            }
            assert_eq!(steps.puzzle(), &solution);
        }
    }
}

#[test]
fn with_a_clue_or_sum_gone_or_changed_the_first_solution_is_the_plain_search_s() {
    let mut dice = Dice::new(3);
    for (side, rules) in
        [(4, "killer"), (6, "killer"), (6, "diagonal"), (6, "anti-king"), (5, "jigsaw"), (8, "")]
    {
        let generator = generator(side, rules);
        for text in (0..)
            .filter_map(|number| generator.attempt(number, None))
            .take(25)
            .map(|it| it.to_string())
        {
            let mut text = text.into_bytes();
            for _ in 0..3 {
                let numbers: Vec<_> =
                    (0..text.len()).filter(|&at| matches!(text[at], b'1'..=b'9')).collect();
                text[dice.pick(&numbers)] = dice.pick(b"0003");
            }
            if let Ok(puzzle) = String::from_utf8(text).unwrap().parse::<Puzzle>() {
                assert_eq!(
                    Solver::new().solve(&puzzle).unwrap().solution(),
                    Solver::new().solve_plain(&puzzle),
                    "{puzzle}"
                );
            }
        }
    }
}

#[test]
fn on_classic_rules_the_two_engines_agree() {
    let (mut classic, mut general) = (search::Solver::new(), Solver::new());
    for case in crate::records(include_str!("../data/stress.tsv")).step_by(3) {
        let puzzle = grid(case[1]);
        let first = general.solve(&Puzzle::from(&puzzle)).unwrap().solution();
        assert_eq!(
            first.and_then(|it| it.to_classic()),
            classic.solve(&puzzle).solution(),
            "{puzzle}"
        );
        assert_eq!(
            general.count(&Puzzle::from(&puzzle), 50),
            Ok(classic.count_batch(&[puzzle], 50)[0]),
            "{puzzle}"
        );
    }
}

#[test]
fn a_level_is_met_and_a_spent_budget_gives_no_verdict() {
    let generator = generator(9, "killer");
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Diabolical] {
        let puzzle = (0..).find_map(|number| generator.attempt(number, Some(level))).unwrap();
        let solution = Solver::new().only_solution(&puzzle).unwrap().unwrap();
        assert_eq!(Reasoner::new(&puzzle, &solution).rate().0, level);
    }
    assert_eq!(
        Solver::with_budget(1).count(&".".repeat(256).parse().unwrap(), 2),
        Err(BudgetSpent)
    );
}

#[test]
fn a_large_empty_grid_has_its_first_solution_well_within_the_budget() {
    let empty: Puzzle = ".".repeat(625).parse().unwrap();
    let first = Solver::with_budget(Solver::BUDGET / 20).solve(&empty).unwrap().solution().unwrap();
    assert!(obeys(&empty, &first, ""));
    let rows: Vec<_> = first.rows().collect();
    assert_eq!(rows[..2], ["123456789ABCDEFGHIJKLMNOP", "6789A12345GHIJKLMNOPBCDEF"]);
}
