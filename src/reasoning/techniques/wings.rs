//! Wings. A *pivot* with the candidates x and y sees two *wings*, one with x and z and one with y
//! and z. Whichever the pivot is, one wing is z, so no cell that sees both wings can be z
//! (XY-Wing). If the pivot may also be z, the cell must see the pivot too (XYZ-Wing).

use crate::grid::CellSet;
use crate::reasoning::board::Board;
use crate::reasoning::step::{Pattern, Step, Take};

pub fn xy(board: &Board, take: Take) -> Option<Step> {
    find(board, 2, 42, take)
}

pub fn xyz(board: &Board, take: Take) -> Option<Step> {
    find(board, 3, 44, take)
}

fn find(board: &Board, pivot_size: usize, rating: u8, take: Take) -> Option<Step> {
    let pairs = board.cells_with(|size| size == 2);
    board.cells_with(|size| size == pivot_size).iter().find_map(|pivot| {
        // A wing shares one digit with a pivot of two, and both of its own with a pivot of three.
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for places in board.candidates(pivot).iter().map(|digit| board.places(digit)) {
            (once, twice) = (once | places, twice | (once & places));
        }
        let wings = pairs & pivot.peers() & if pivot_size == 2 { once - twice } else { twice };
        let wings = wings.only_if(wings.has_several()).iter();
        wings.clone().flat_map(|one| wings.clone().map(move |other| [pivot, one, other])).find_map(
            |cells| {
                let [middle, one, other] = cells.map(|cell| board.candidates(cell));
                let digit = (one & other).only()?;
                if middle.with(digit) != one | other {
                    return None;
                }
                let all = CellSet::from_iter(cells);
                let removals =
                    board.among((all & board.places(digit)).common_peers(), digit.into());
                Step::removing(
                    rating,
                    Pattern::Wing(cells.map(|cell| (cell, board.candidates(cell)))),
                    all,
                    removals,
                )
                .and_then(take)
            },
        )
    })
}
