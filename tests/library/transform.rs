//! Canonical forms, disguises and minimal puzzles.

use sudoku_lanes::search::{Solver, Verdict};
use sudoku_lanes::text::{Batch, Reader};
use sudoku_lanes::transform::{self, Disguise};

use crate::grid;
use crate::support::{self, CLASSIC, CLASSIC_SOLUTION, Dice};

/// The 1,296 orders of the rows, or of the columns, that keep each band together.
fn line_orders() -> Vec<[usize; 9]> {
    const THREE: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let mut orders = Vec::new();
    for code in 0..1296 {
        let bands = THREE[code % 6];
        let lines = [THREE[code / 6 % 6], THREE[code / 36 % 6], THREE[code / 216]];
        orders.push(std::array::from_fn(|at| 3 * bands[at / 3] + lines[at / 3][at % 3]));
    }
    orders
}

/// Renames a grid's digits in the order in which they appear, and puts it in `least` if it is less.
fn keep_if_less(symbol_at: impl Fn(usize) -> u8, least: &mut [u8; 81]) {
    let mut names = [0; 64];
    names[usize::from(b'.')] = b'.';
    let mut last_name = b'0';
    let mut is_less = false;
    for (cell, best) in least.iter_mut().enumerate() {
        let name = &mut names[usize::from(symbol_at(cell))];
        if *name == 0 {
            last_name += 1;
            *name = last_name;
        }
        if !is_less && *name > *best {
            return;
        }
        is_less |= *name < *best;
        *best = *name;
    }
}

/// Tries every geometry.
fn least_by_force(puzzle: &str) -> String {
    let orders = line_orders();
    let cells = puzzle.as_bytes();
    let mut least = [b'9' + 1; 81];
    for (down, across) in [(9, 1), (1, 9)] {
        for rows in &orders {
            for columns in &orders {
                let symbol_at = |at: usize| cells[down * rows[at / 9] + across * columns[at % 9]];
                keep_if_less(symbol_at, &mut least);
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
    assert_eq!(results[0], Err(Verdict::Multiple));
    assert_eq!(support::solutions(&minimal, 2), support::solutions(CLASSIC, 2));
    for cell in support::clue_cells(&minimal) {
        assert_eq!(support::count(&support::with_cell(&minimal, cell, '.'), 2), 2);
    }
}

#[test]
fn a_field_without_its_puzzle_has_its_grid_disguised_or_refused() {
    let disguise = Disguise::random(1, 0);
    let disguised = |value: &str| {
        let record = serde_json::json!({"puzzle": CLASSIC, "answer": value}).to_string();
        let mut batch = Batch::default();
        let mut reader = Reader::new(record.as_bytes()).with_field("puzzle").keeping();
        reader.read_batch(&mut batch, 1).unwrap();
        let field = batch.readings().next().unwrap().unwrap().fields[0].disguised(&disguise);
        field.ok().map(|field| field.text().into_owned())
    };
    let in_rows = |cells: &str| {
        let rows = cells.as_bytes().chunks(9);
        rows.map(|row| format!("{}\n", row.escape_ascii())).collect::<String>()
    };
    for cells in [CLASSIC_SOLUTION, &CLASSIC.replace('.', "5")] {
        let expected = disguise.grid(&grid(cells)).to_string();
        assert_eq!(disguised(&in_rows(cells)), Some(in_rows(&expected)));
    }
    let from_zero: String = CLASSIC_SOLUTION.bytes().map(|digit| char::from(digit - 1)).collect();
    for refused in [
        CLASSIC_SOLUTION[1..].to_owned(),
        in_rows(&CLASSIC_SOLUTION[9..]),
        in_rows(CLASSIC_SOLUTION) + "534678912",
        from_zero,
        "5.0 ".repeat(82),
    ] {
        assert_eq!(disguised(&refused), None, "{refused}");
    }
}
