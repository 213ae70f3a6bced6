//! Fish: if a digit's places in n rows all lie in n columns, those rows use up those columns, and
//! no other row can have the digit there. Rows and columns may change parts. With two lines it is
//! an X-Wing, with three a Swordfish and with four a Jellyfish.

use crate::grid::{CellSet, Digit, Unit};
use crate::reasoning::board::Board;
use crate::reasoning::counting::{chosen, tight};
use crate::reasoning::step::{Pattern, Step, Take};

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
    let union = |lines: &[Unit]| lines.iter().fold(CellSet::EMPTY, |all, line| all | line.cells());
    let first_of = |digit: Digit| {
        let crossings = bases.map(|base| board.spots(base)[digit.index()]);
        tight(crossings, size).find_map(|(members, options)| {
            let bases: Vec<_> = chosen(&bases, members).collect();
            let covers: Vec<_> = chosen(&covers, options).collect();
            let cells = board.places(digit) & union(&bases);
            let removals = board.among(union(&covers) - cells, digit.into());
            let pattern = Pattern::Fish { digit, bases, covers };
            Some((
                members,
                Step::removing([32, 38, 52][size - 2], pattern, cells, removals).and_then(take)?,
            ))
        })
    };
    Digit::all().filter_map(first_of).min_by_key(|&(members, _)| members).map(|(_, step)| step)
}
