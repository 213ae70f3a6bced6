//! Locked candidates: if a digit's places in a box all lie on one line, the rest of the line cannot
//! have it (*pointing*). If its places in a line all lie in one box, the rest of the box cannot
//! (*claiming*). The *direct* form is pointing that leaves a hidden single in another box.

use crate::grid::{CellSet, Digit, DigitSet, Unit};
use crate::reasoning::board::{Board, Candidate};
use crate::reasoning::counting::choice;
use crate::reasoning::step::{Pattern, Step, Take};

pub fn pointing(board: &Board, take: Take) -> Option<Step> {
    find(board, Unit::BOXES, Unit::COLUMNS, clear(board, 26, take))
        .or_else(|| find(board, Unit::BOXES, Unit::ROWS, clear(board, 26, take)))
}

pub fn claiming(board: &Board, take: Take) -> Option<Step> {
    find(board, Unit::COLUMNS, Unit::BOXES, clear(board, 28, take))
        .or_else(|| find(board, Unit::ROWS, Unit::BOXES, clear(board, 28, take)))
}

pub fn direct_pointing(board: &Board, take: Take) -> Option<Step> {
    let leaves_single = |digit, base: Unit, cover: Unit, cells| {
        let mut others = Unit::BOXES
            .into_iter()
            .filter(|&other| other != base && other.cells().meets(cover.cells()));
        others.find_map(|other| {
            let cell = (board.places_in(digit, other) - cover.cells()).only()?;
            let pattern = Pattern::Locked { digit, base, cover, then: Some(other) };
            take(Step::placing(17, pattern, cells, Candidate { cell, digit }))
        })
    };
    find(board, Unit::BOXES, Unit::COLUMNS, leaves_single)
        .or_else(|| find(board, Unit::BOXES, Unit::ROWS, leaves_single))
}

fn clear(
    board: &Board,
    rating: u8,
    take: Take,
) -> impl Fn(Digit, Unit, Unit, CellSet) -> Option<Step> {
    move |digit, base, cover, cells| {
        let removals = board.among(cover.cells() - cells, digit.into());
        Step::removing(rating, Pattern::Locked { digit, base, cover, then: None }, cells, removals)
            .and_then(take)
    }
}

/// Offers `conclude` each digit whose places in a base all lie in one cover that has more of them.
#[inline(always)]
fn find(
    board: &Board,
    bases: [Unit; 9],
    covers: [Unit; 9],
    conclude: impl Fn(Digit, Unit, Unit, CellSet) -> Option<Step>,
) -> Option<Step> {
    for base in bases {
        let spots = board.spots(base);
        for third in 0..3 {
            // A box's columns are every third of its members; all other overlaps are runs of three.
            let is_spread = covers == Unit::COLUMNS;
            let (first, overlap) =
                if is_spread { (third, 0o111 << third) } else { (3 * third, 7 << (3 * third)) };
            let inside = choice(spots, |spots| {
                (spots & !overlap == 0) & (spots & spots.wrapping_sub(1) != 0)
            });
            for digit in DigitSet::from_bits(inside).iter() {
                let cover =
                    base.members()[first].units().into_iter().find(|unit| covers.contains(unit))?;
                let cells = board.places_in(digit, base);
                if board.places_in(digit, cover) != cells
                    && let Some(step) = conclude(digit, base, cover, cells)
                {
                    return Some(step);
                }
            }
        }
    }
    None
}
