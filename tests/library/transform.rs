//! Canonical forms, disguises and minimal puzzles.

use sudoku_lanes::search::{Solver, Verdict};
use sudoku_lanes::transform;

use crate::grid;
use crate::support::{self, CLASSIC, Dice};

/// Tries every geometry, and leaves each at its first worse cell.
fn least_by_force(puzzle: &str) -> String {
    let three = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |code: usize| -> [usize; 9] {
        std::array::from_fn(|at| {
            3 * three[code % 6][at / 3] + three[code / 6_usize.pow(1 + at as u32 / 3) % 6][at % 3]
        })
    };
    let (orders, cells, mut least): (Vec<_>, _, _) =
        ((0..1296).map(order).collect(), puzzle.as_bytes(), [b'9' + 1; 81]);
    for (down, across) in [(9, 1), (1, 9)] {
        for (rows, columns) in
            orders.iter().flat_map(|rows| orders.iter().map(move |columns| (rows, columns)))
        {
            let (mut names, mut next, mut is_less) = ([0; 64], b'0', false);
            names[usize::from(b'.')] = b'.';
            for at in 0..81 {
                let name =
                    &mut names[usize::from(cells[down * rows[at / 9] + across * columns[at % 9]])];
                if *name == 0 {
                    next += 1;
                    *name = next;
                }
                if !is_less && *name > least[at] {
                    break;
                }
                (is_less, least[at]) = (is_less || *name < least[at], *name);
            }
        }
    }
    String::from_utf8(least.into()).unwrap()
}

#[test]
fn the_canonical_form_is_the_least_of_all_disguises() {
    let mut dice = Dice::new(1);
    for clues in [3, 8, 24, 50, 81] {
        let puzzle = dice.partial_grid(clues);
        assert_eq!(transform::canonical(&grid(&puzzle)).to_string(), least_by_force(&puzzle));
    }
}

#[test]
fn twins_have_one_form_however_few_their_clues() {
    let mut dice = Dice::new(2);
    for clues in (0..=81).chain(0..20).chain(0..20) {
        let puzzle = dice.partial_grid(clues);
        let twins =
            [grid(&dice.disguise(&puzzle)), transform::shuffle(&grid(&puzzle), 1, clues as u64)];
        assert_eq!(
            twins.map(|twin| transform::canonical(&twin)),
            [transform::canonical(&grid(&puzzle)); 2],
            "{puzzle}"
        );
    }
}

#[test]
fn a_minimized_puzzle_keeps_its_solution_and_can_spare_no_clue() {
    let results =
        transform::minimize(&mut Solver::new(), &[sudoku_lanes::Grid::EMPTY, grid(CLASSIC)]);
    let minimal = results[1].unwrap().to_string();
    assert_eq!(
        (results[0], support::solutions(&minimal, 2)),
        (Err(Verdict::Multiple), support::solutions(CLASSIC, 2))
    );
    for cell in support::clue_cells(&minimal) {
        assert_eq!(support::solutions(&support::with_cell(&minimal, cell, '.'), 2).len(), 2);
    }
}
