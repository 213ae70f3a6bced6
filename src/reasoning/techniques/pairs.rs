//! Chains through cells that have two candidates. Both end in "one of two cells is the digit", so no
//! cell that sees them both can be.

use super::turbot::strong_links;
use crate::grid::{Cell, CellSet, Digit, Unit};
use crate::reasoning::board::{Board, Candidate};
use crate::reasoning::step::{Pattern, Step, Take, surcharge};

/// Two cells with the same pair, which cannot both be one of its digits, since between them they
/// see both its places in some unit.
pub fn w_wing(board: &Board, take: Take) -> Option<Step> {
    let pairs = board.cells_with(|size| size == 2);
    Digit::all().find_map(|linked| {
        let wings = pairs & board.places(linked);
        strong_links(board, linked, Unit::all()).into_iter().find_map(|(link, [b, c])| {
            let wings = wings.without(b).without(c);
            (wings & b.peers()).iter().find_map(|a| {
                let digit = board.candidates(a).without(linked).only()?;
                let others = (wings & board.places(digit) & c.peers()) - a.peers();
                others.iter().filter(|&d| d > a).find_map(|d| {
                    let (path, removals) =
                        ([a, b, c, d], board.among(a.peers() & d.peers(), digit.into()));
                    take(Step::removing(
                        71,
                        Pattern::WWing { digit, linked, link, path },
                        CellSet::from_iter(path),
                        removals,
                    )?)
                })
            })
        })
    })
}

/// If the first cell is not the digit, each cell forces the next, and the last is the digit.
pub fn xy_chain(board: &Board, take: Take) -> Option<Step> {
    let pairs = board.cells_with(|size| size == 2);
    let other_than = |digit, cell| {
        Some(Candidate { cell, digit: board.candidates(cell).without(digit).only()? })
    };
    let from = |start: Cell, digit: Digit| {
        // Breadth first, each with the place of the one that forced it.
        let mut forced = vec![(other_than(digit, start)?, 0)];
        let mut seen = [CellSet::from(start); 9];
        for next in 0.. {
            let (last, _) = *forced.get(next)?;
            for cell in ((pairs & board.places(last.digit) & last.cell.peers())
                - seen[last.digit.index()])
            .iter()
            {
                seen[last.digit.index()] |= cell.into();
                forced.extend(other_than(last.digit, cell).map(|link| (link, next)));
            }
            if last.digit != digit || last.cell < start {
                continue;
            }
            let places = std::iter::successors(Some(next), |&at| (at > 0).then(|| forced[at].1));
            let mut path: Vec<_> = places.map(|at| forced[at].0).collect();
            path.reverse();
            let cells: CellSet = path.iter().map(|link| link.cell).collect();
            // Two cells are a naked pair.
            if cells.len() > 2 {
                let removals = board.among(start.peers() & last.cell.peers(), digit.into());
                let step = Step::removing(
                    70 + surcharge(2 * path.len() + 2),
                    Pattern::XyChain(path),
                    cells,
                    removals,
                );
                if let Some(step) = step.and_then(take) {
                    return Some(step);
                }
            }
        }
        None
    };
    pairs
        .iter()
        .find_map(|start| board.candidates(start).iter().find_map(|digit| from(start, digit)))
}
