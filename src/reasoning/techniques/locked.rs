//! Locked candidates: if a digit's places in a box all lie on one line, the rest of the line cannot
//! have it (*pointing*). If its places in a line all lie in one box, the rest of the box cannot
//! (*claiming*). The *direct* form is pointing that leaves a hidden single in another box.
//!
//! The *base* is the unit whose places are locked, and the *cover* is the unit that they lie in.

use crate::grid::{CellSet, Digit, DigitSet, Unit};
use crate::reasoning::board::Board;
use crate::reasoning::candidate::Candidate;
use crate::reasoning::counting::{Nine, choice};
use crate::reasoning::step::{Pattern, Step, Take};

const DIRECT_POINTING: u8 = 17;
const POINTING: u8 = 26;
const CLAIMING: u8 = 28;

/// The spots that a base shares with its first cover. A box's column is every third of its members,
/// and every other overlap is a run of three.
const FIRST_COLUMN_OF_BOX: Nine = 0b001_001_001;
const FIRST_RUN: Nine = 0b000_000_111;

pub fn pointing(board: &Board, take: Take) -> Option<Step> {
    find(board, Unit::BOXES, Unit::COLUMNS, clear(board, POINTING, take))
        .or_else(|| find(board, Unit::BOXES, Unit::ROWS, clear(board, POINTING, take)))
}

pub fn claiming(board: &Board, take: Take) -> Option<Step> {
    find(board, Unit::COLUMNS, Unit::BOXES, clear(board, CLAIMING, take))
        .or_else(|| find(board, Unit::ROWS, Unit::BOXES, clear(board, CLAIMING, take)))
}

pub fn pointing_or_claiming(board: &Board, take: Take) -> Option<Step> {
    pointing(board, take).or_else(|| claiming(board, take))
}

pub fn direct_pointing(board: &Board, take: Take) -> Option<Step> {
    let leaves_single = |digit, base: Unit, cover: Unit, cells| {
        let mut others = Unit::BOXES
            .into_iter()
            .filter(|&other| other != base && other.cells().meets(cover.cells()));
        others.find_map(|other| {
            let cell = (board.places_in(digit, other) - cover.cells()).only()?;
            let pattern = Pattern::Locked { digit, base, cover, then: Some(other) };
            take(Step::placing(DIRECT_POINTING, pattern, cells, Candidate { cell, digit }))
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
        let pattern = Pattern::Locked { digit, base, cover, then: None };
        take(Step::removing(rating, pattern, cells, removals)?)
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
            let is_column_of_box = covers == Unit::COLUMNS;
            let first_spot = if is_column_of_box { third } else { 3 * third };
            let shape = if is_column_of_box { FIRST_COLUMN_OF_BOX } else { FIRST_RUN };
            let overlap = shape << first_spot;
            let locked_digits = choice(spots, |spots| {
                let is_inside = spots & !overlap == 0;
                let has_several = spots & spots.wrapping_sub(1) != 0;
                // Without a branch, so that the nine digits can be tested at once.
                is_inside & has_several
            });
            for digit in DigitSet::from_bits(locked_digits).iter() {
                let first_cell = base.members()[first_spot];
                let cover = first_cell.units().into_iter().find(|unit| covers.contains(unit))?;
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
