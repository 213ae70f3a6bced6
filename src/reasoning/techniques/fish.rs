//! Fish: if a digit's places in n rows all lie in n columns, those rows use up those columns, and
//! no other row can have the digit there. Rows and columns may change parts. With two lines it is
//! an X-Wing, with three a Swordfish and with four a Jellyfish.

use crate::grid::{Digit, Unit};
use crate::reasoning::board::Board;
use crate::reasoning::counting::{choice, chosen, tight};
use crate::reasoning::lines::cells_of;
use crate::reasoning::step::{Pattern, Step, Take};

/// Of an X-Wing, a Swordfish and a Jellyfish.
const RATINGS: [u8; 3] = [32, 38, 52];

pub fn find<const SIZE: usize>(board: &Board, take: Take) -> Option<Step> {
    along(board, SIZE, Unit::COLUMNS, Unit::ROWS, take)
        .or_else(|| along(board, SIZE, Unit::ROWS, Unit::COLUMNS, take))
}

fn along(
    board: &Board,
    size: usize,
    bases: [Unit; 9],
    covers: [Unit; 9],
    take: Take,
) -> Option<Step> {
    let first_of = |digit: Digit| {
        let crossings = std::array::from_fn(|line| board.spots(bases[line])[digit.index()]);
        tight(crossings, size).find_map(|(members, options)| {
            // Most fish have nothing to remove, since no other line has the digit in their covers.
            let crossed = choice(&crossings, |spots| spots & options != 0);
            if crossed == members {
                return None;
            }
            let cells = board.places(digit) & cells_of(chosen(&bases, members));
            let removals = board.among(cells_of(chosen(&covers, options)) - cells, digit.into());
            let pattern = Pattern::Fish {
                digit,
                bases: chosen(&bases, members).collect(),
                covers: chosen(&covers, options).collect(),
            };
            let step = take(Step::removing(RATINGS[size - 2], pattern, cells, removals)?)?;
            Some((members, step))
        })
    };
    // The scale goes by the bases first, and only then by the digit.
    Digit::all().filter_map(first_of).min_by_key(|&(members, _)| members).map(|(_, step)| step)
}
