//! The slip finder, and the marking of attempts.

use sudoku_lanes::diagnose::{conflicting_clues, mark, repairs, undecided_cells};
use sudoku_lanes::search::{Solutions, Solver};
use sudoku_lanes::{Cell, Grid};

use crate::grid;
use crate::support::{self, CLASSIC, CLASSIC_SOLUTION, Dice, with_cell};

#[derive(Clone, Copy)]
enum Slip {
    Changed,
    LeftOut,
    Added,
    Moved,
}

const SLIPS: [Slip; 4] = [Slip::Changed, Slip::LeftOut, Slip::Added, Slip::Moved];

fn slip(dice: &mut Dice, puzzle: &str, kind: Slip) -> String {
    let clues = support::clue_cells(puzzle);
    let clue = dice.pick(&clues);
    let neighbour = dice.pick(&[clue + 1, clue + 9, clue.wrapping_sub(1), clue.wrapping_sub(9)]);
    let blank =
        (0..81).filter(|cell| !clues.contains(cell)).nth(dice.below(81 - clues.len())).unwrap();
    match kind {
        Slip::Changed => with_cell(puzzle, clue, dice.digit()),
        Slip::LeftOut => with_cell(puzzle, clue, '.'),
        Slip::Added => with_cell(puzzle, blank, dice.digit()),
        Slip::Moved if neighbour >= 81 || clues.contains(&neighbour) => puzzle.to_owned(),
        Slip::Moved => {
            with_cell(&with_cell(puzzle, clue, '.'), neighbour, puzzle.as_bytes()[clue].into())
        }
    }
}

fn count(puzzle: &Grid) -> usize {
    Solutions::new(puzzle).take(2).count()
}

#[test]
fn the_intended_puzzle_is_among_the_repairs_and_every_repair_is_proper() {
    let mut dice = Dice::new(5);
    let mut solver = Solver::new();
    let mut improper = [0; 4];
    for _ in 0..8 {
        let intended = dice.proper_puzzle(27);
        for kind in SLIPS.into_iter().cycle().take(20) {
            let typed = grid(&slip(&mut dice, &intended, kind));
            let found = repairs(&mut solver, &typed);
            if count(&typed) == 1 {
                assert_eq!(found, []);
                continue;
            }
            improper[kind as usize] += 1;
            assert!(found.iter().any(|repair| repair.puzzle == grid(&intended)), "{typed}");
            assert!(found.iter().all(|repair| count(&repair.puzzle) == 1), "{typed}");
        }
    }
    assert!(improper.iter().all(|&count| count >= 10), "{improper:?}");
}

#[test]
fn a_repair_that_restores_the_symmetry_comes_first() {
    let moved = with_cell(&with_cell(CLASSIC, 4, '.'), 5, '7');
    let found = repairs(&mut Solver::new(), &grid(&moved));
    assert!(found.len() > 1);
    assert_eq!(found[0].edit.to_string(), "move 7 from r1c6 to r1c5");
}

#[test]
fn a_conflict_is_unsolvable_and_minimal() {
    let puzzle = grid(&with_cell(&with_cell(CLASSIC, 2, '1'), 78, '4'));
    let conflict = conflicting_clues(&mut Solver::new(), &puzzle);
    let keeping = |keep: &dyn Fn(Cell) -> bool| {
        let mut kept = Grid::EMPTY;
        for &cell in &conflict {
            if keep(cell) {
                kept.set(cell, puzzle.get(cell));
            }
        }
        kept
    };
    assert_eq!(count(&keeping(&|_| true)), 0);
    assert!(conflict.iter().all(|&spared| count(&keeping(&|cell| cell != spared)) > 0));
    assert_eq!(conflicting_clues(&mut Solver::new(), &grid(CLASSIC)), []);
}

#[test]
fn the_undecided_cells_are_those_in_which_solutions_differ() {
    let puzzle = Dice::new(6).partial_grid(33);
    let all = support::solutions(&puzzle, usize::MAX);
    let differs = |cell: &Cell| {
        all.iter().any(|other| other.as_bytes()[cell.index()] != all[0].as_bytes()[cell.index()])
    };
    assert!(all.len() > 2);
    assert_eq!(
        undecided_cells(&mut Solver::new(), &grid(&puzzle)),
        Cell::all().filter(differs).collect::<Vec<_>>()
    );
}

#[test]
fn marking_tells_wrong_entries_from_altered_givens() {
    let attempt = grid(&format!("1345.{}", &CLASSIC[5..]));
    let marking = mark(&grid(CLASSIC), &grid(CLASSIC_SOLUTION), &attempt);
    assert_eq!(
        format!("{:?} {:?} {}", marking.wrong, marking.altered, marking.left),
        "[r1c4] [r1c1, r1c5] 50"
    );
}
