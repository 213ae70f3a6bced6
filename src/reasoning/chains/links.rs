//! What one node forces.
//!
//! A node that is on turns off its *rivals*: the other candidates of its cell, and its digit in
//! every cell that it sees. A node that is off turns on its *partners*: the last candidate of its
//! cell, and the last place for its digit in a unit.
//!
//! Invariant: both relations run both ways, and every partner is also a rival.

use crate::reasoning::board::Board;
use crate::reasoning::counting::only;
use crate::reasoning::step::{Cause, Links, Node};

/// Visits the nodes that come on when this candidate is off: by its cell, then its box, row and
/// column.
#[inline(always)]
pub fn visit_partners(
    board: &Board,
    links: Links,
    Node { cell, digit, .. }: Node,
    mut visit: impl FnMut(Node, Cause),
) {
    if links != Links::X
        && let Some(last_digit) = board.candidates(cell).without(digit).only()
    {
        visit(Node::on(cell, last_digit), Cause::LastInCell);
    }
    if links != Links::Y {
        for (unit, spot) in cell.units().into_iter().zip(cell.spots()) {
            let other_spots = board.spots(unit)[digit.index()] & !(1 << spot);
            if let Some(last_place) = only(unit.members(), other_spots) {
                visit(Node::on(last_place, digit), Cause::LastInUnit(unit));
            }
        }
    }
}

/// Whether the candidate of `off`, by being off, gives the node `on`.
pub fn turns_on(board: &Board, links: Links, off: Node, on: Node) -> bool {
    let mut is_partner = false;
    visit_partners(board, links, off, |partner, _| is_partner |= partner == on);
    is_partner
}

/// Whether either of these candidates, by being on, turns the other off.
pub fn are_rivals(links: Links, one: Node, other: Node) -> bool {
    if one.digit == other.digit {
        one.cell.sees(other.cell)
    } else {
        one.cell == other.cell && links != Links::X
    }
}
