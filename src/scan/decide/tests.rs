//! The decision, on made-up odds.

use super::*;
use crate::search::only_solution;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn puzzle() -> Grid {
    let mut puzzle = Grid::EMPTY;
    for (cell, symbol) in Cell::all().zip(PUZZLE.bytes()) {
        puzzle.set(cell, Digit::new(symbol.saturating_sub(b'0')));
    }
    puzzle
}

fn sure_odds(grid: &Grid) -> [Odds; 81] {
    let mut odds = [Odds { blank: 1.0, ..Odds::default() }; 81];
    for (cell, digit) in grid.clues() {
        odds[cell.index()] = printed(&[(digit, 1.0)]);
    }
    odds
}

fn printed(chances: &[(Digit, f32)]) -> Odds {
    let mut odds = Odds::default();
    for &(digit, chance) in chances {
        odds.printed[digit.index()] = chance;
    }
    odds
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn plainly(odds: &[Odds; 81]) -> Result<Scan, Refusal> {
    conclude(odds, Split::default(), CellSet::EMPTY)
}

/// A given, its digit, and another digit there that makes another proper puzzle.
fn treacherous_slip() -> (Cell, Digit, Digit) {
    let puzzle = puzzle();
    for (cell, given) in puzzle.clues() {
        for slip in Digit::all().filter(|&slip| slip != given) {
            if only_solution(&puzzle.with(cell, Some(slip))).is_ok() {
                return (cell, given, slip);
            }
        }
    }
    panic!("the puzzle has no such slip");
}

#[test]
fn a_sure_reading_has_no_doubt() {
    let scan = plainly(&sure_odds(&puzzle())).unwrap();
    assert_eq!(scan, Scan { givens: puzzle(), entries: Grid::EMPTY, doubtful: Vec::new() });
}

#[test]
fn an_unsure_clash_is_repaired_and_named() {
    let mut odds = sure_odds(&puzzle());
    odds[0] = printed(&[(digit(6), 0.7), (digit(5), 0.3)]);
    let scan = plainly(&odds).unwrap();
    assert_eq!(scan.givens, puzzle());
    assert_eq!(scan.doubtful, [Cell::at(0)]);
}

#[test]
fn a_sure_clash_is_reported() {
    let mut odds = sure_odds(&puzzle());
    odds[0] = printed(&[(digit(6), 0.999), (digit(5), 0.001)]);
    let refusal = plainly(&odds).unwrap_err();
    assert!(matches!(refusal.reason, Reason::Clash(_)));
    assert_eq!(refusal.best_reading(), Some(puzzle().with(Cell::at(0), Some(digit(6)))));
}

#[test]
fn a_close_rival_is_refused() {
    let (cell, given, slip) = treacherous_slip();
    let mut odds = sure_odds(&puzzle());
    odds[cell.index()] = printed(&[(slip, 0.9), (given, 0.1)]);
    assert_eq!(plainly(&odds).unwrap_err().reason, Reason::Rival(cell));
}

#[test]
fn a_damaged_digit_is_not_trusted_with_the_solution() {
    let (cell, given, slip) = treacherous_slip();
    let mut odds = sure_odds(&puzzle());
    odds[cell.index()] = printed(&[(slip, 0.997), (given, 0.003)]);
    assert!(plainly(&odds).is_ok());
    let refusal = conclude(&odds, Split::default(), cell.into()).unwrap_err();
    assert_eq!(refusal.reason, Reason::Rival(cell));
}

#[test]
fn a_wrong_entry_stays_an_entry() {
    let cell = Cell::at(2);
    let odds = sure_odds(&puzzle().with(cell, Some(digit(5))));
    let split = Split { entries: cell.into(), ..Split::default() };
    let scan = conclude(&odds, split, CellSet::EMPTY).unwrap();
    assert_eq!(scan.givens, puzzle());
    assert_eq!(scan.entries, Grid::EMPTY.with(cell, Some(digit(5))));
}

#[test]
fn unsure_handwriting_is_named_but_not_entered() {
    let mut odds = sure_odds(&puzzle());
    odds[2] = Odds { written: [0.4, 0.0, 0.0, 0.0, 0.0, 0.0, 0.6, 0.0, 0.0], ..Odds::default() };
    let scan = plainly(&odds).unwrap();
    assert_eq!(scan.entries, Grid::EMPTY);
    assert_eq!(scan.doubtful, [Cell::at(2)]);
}

#[test]
fn a_grid_of_guesses_ends_in_a_refusal() {
    let guess = Odds { blank: 0.1, printed: [0.1; 9], ..Odds::default() };
    assert!(plainly(&[guess; 81]).is_err());
}
