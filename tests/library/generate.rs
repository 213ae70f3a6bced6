//! Generated puzzles are proper, minimal, as hard as ordered, and fixed by their seed.

use std::ops::RangeInclusive;

use sudoku_lanes::generate::Generator;
use sudoku_lanes::reasoning::{Level, Rating, Reasoner};
use sudoku_lanes::search::{Solver, Vectors};
use sudoku_lanes::{Grid, Symmetry};

use crate::support;

fn kept(generator: &Generator, attempts: u64) -> Vec<Grid> {
    generator.attempts(&mut Solver::new(), 0..attempts).into_iter().flatten().collect()
}

fn range(lowest: &str, highest: &str) -> RangeInclusive<Rating> {
    lowest.parse().unwrap()..=highest.parse().unwrap()
}

#[test]
fn the_oracle_finds_each_puzzle_unique_and_minimal() {
    for puzzle in kept(&Generator::new(1, Symmetry::None), 6).iter().map(Grid::to_string) {
        assert_eq!(support::count(&puzzle, 2), 1, "{puzzle}");
        for clue in support::clue_cells(&puzzle) {
            assert_eq!(support::count(&support::with_cell(&puzzle, clue, '.'), 2), 2, "{puzzle}");
        }
    }
}

#[test]
fn the_clues_keep_each_symmetry() {
    type Image = fn(usize, usize) -> usize;
    let images: [(Symmetry, Image); 4] = [
        (Symmetry::Rotate180, |row, column| 9 * (8 - row) + 8 - column),
        (Symmetry::Rotate90, |row, column| 9 * column + 8 - row),
        (Symmetry::Mirror, |row, column| 9 * row + 8 - column),
        (Symmetry::Diagonal, |row, column| 9 * column + row),
    ];
    for (symmetry, image) in images {
        for puzzle in kept(&Generator::new(2, symmetry), 10).iter().map(Grid::to_string) {
            let clues = support::clue_cells(&puzzle);
            assert!(
                clues.iter().all(|clue| clues.contains(&image(clue / 9, clue % 9))),
                "{puzzle}"
            );
            assert_eq!(support::count(&puzzle, 2), 1, "{puzzle}");
        }
    }
}

#[test]
fn a_range_keeps_exactly_the_puzzles_that_rate_in_it() {
    let all = kept(&Generator::new(3, Symmetry::None), 150);
    let ratings: Vec<_> =
        all.iter().map(|puzzle| Reasoner::new(puzzle).unwrap().rate().rating).collect();
    let levels = [Level::Medium, Level::Hard, Level::Diabolical].map(Level::ratings);
    for wanted in
        levels.into_iter().chain([range("4.2", "4.5"), range("6.6", "7.1"), range("7.2", "20")])
    {
        let expected: Vec<_> =
            (0..150).filter(|&at| wanted.contains(&ratings[at])).map(|at| all[at]).collect();
        assert!(!expected.is_empty());
        assert_eq!(kept(&Generator::new(3, Symmetry::None).rated(wanted).unwrap(), 150), expected);
    }
}

#[test]
fn easy_puzzles_have_as_many_clues_as_a_newspaper_gives() {
    let puzzles =
        kept(&Generator::new(4, Symmetry::Rotate180).rated(Level::Easy.ratings()).unwrap(), 40);
    assert!(puzzles.len() >= 10);
    for puzzle in puzzles {
        assert!((33..=38).contains(&puzzle.clues().count()), "{puzzle}");
        assert_eq!(Reasoner::new(&puzzle).unwrap().rate().rating.level(), Level::Easy);
    }
}

#[test]
fn a_range_that_no_technique_gives_is_refused() {
    for (lowest, highest) in
        [("0", "0.9"), ("1.3", "1.4"), ("1.9", "1.9"), ("6.3", "6.4"), ("12", "13")]
    {
        assert!(Generator::new(0, Symmetry::None).rated(range(lowest, highest)).is_err());
    }
}

#[test]
fn an_attempt_depends_on_neither_its_batch_nor_the_processor() {
    let generator = Generator::new(5, Symmetry::Rotate180);
    let together = generator.attempts(&mut Solver::new(), 0..300);
    for vectors in Vectors::supported() {
        assert_eq!(
            generator.attempts(&mut Solver::with_vectors(vectors), 290..293),
            together[290..293]
        );
    }
}
