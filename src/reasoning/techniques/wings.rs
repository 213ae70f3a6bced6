//! Wings. A *pivot* with the candidates x and y sees two *wings*, one with x and z and one with y
//! and z. Whichever the pivot is, one wing is z, so no cell that sees both wings can be z
//! (XY-Wing). If the pivot may also be z, the cell must see the pivot too (XYZ-Wing).

use crate::grid::{Cell, CellSet};
use crate::reasoning::board::Board;
use crate::reasoning::step::{Pattern, Step, Take, WingCell};

const XY_WING: u8 = 42;
const XYZ_WING: u8 = 44;

pub fn xy(board: &Board, take: Take) -> Option<Step> {
    find(board, 2, XY_WING, take)
}

pub fn xyz(board: &Board, take: Take) -> Option<Step> {
    find(board, 3, XYZ_WING, take)
}

fn find(board: &Board, pivot_size: usize, rating: u8, take: Take) -> Option<Step> {
    let pairs = board.cells_with(|size| size == 2);
    for pivot in board.cells_with(|size| size == pivot_size).iter() {
        // A wing shares one digit with a pivot of two, and both of its own with a pivot of three.
        let mut sharing_any = CellSet::EMPTY;
        let mut sharing_two = CellSet::EMPTY;
        for digit in board.candidates(pivot).iter() {
            sharing_two |= sharing_any & board.places(digit);
            sharing_any |= board.places(digit);
        }
        let sharing = if pivot_size == 2 { sharing_any - sharing_two } else { sharing_two };
        let wings = pairs & pivot.peers() & sharing;
        if !wings.has_several() {
            continue;
        }
        for one in wings.iter() {
            for other in wings.iter() {
                if let Some(step) = step(board, rating, [pivot, one, other]).and_then(take) {
                    return Some(step);
                }
            }
        }
    }
    None
}

/// The step, if these cells are a pivot and its two wings.
#[inline(always)]
fn step(board: &Board, rating: u8, cells: [Cell; 3]) -> Option<Step> {
    let wing = cells.map(|cell| WingCell { cell, digits: board.candidates(cell) });
    let [pivot, one, other] = wing;
    let digit = (one.digits & other.digits).only()?;
    if pivot.digits.with(digit) != one.digits | other.digits {
        return None;
    }
    let cells = CellSet::from_iter(cells);
    let removals = board.among((cells & board.places(digit)).common_peers(), digit.into());
    Step::removing(rating, Pattern::Wing(wing), cells, removals)
}
