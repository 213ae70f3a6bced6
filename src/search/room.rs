//! The pigeonhole test. If five cells of a unit share four digits there is no solution, yet no cell
//! and no digit is short of options, so a search would try every order of the four. Pencil marks can
//! say that of any number of cells; clues hardly can.

use super::position::{Constraint, Position};
use crate::grid::{Digit, Unit};

/// A constraint that takes part in such a shortage: of digits among the cells of a unit, or of
/// crossing units among the units that need one digit.
pub fn shortage(position: &Position) -> Option<Constraint> {
    let in_unit = |unit: Unit| {
        let cell = unmatched(unit.members().map(|cell| position.candidates(cell).bits()))?;
        Some(Constraint::Fill(unit.members()[cell]))
    };
    let of_digit = |digit: Digit| {
        let kinds =
            [(Unit::ROWS, Unit::COLUMNS), (Unit::BOXES, Unit::ROWS), (Unit::BOXES, Unit::COLUMNS)];
        kinds.into_iter().find_map(|(bases, covers)| {
            let crossings = |base: Unit| {
                let places = position.homes(digit) & base.cells();
                (0..9).fold(0, |met, index| {
                    met | u16::from(places.meets(covers[index].cells())) << index
                })
            };
            Some(Constraint::Place(digit, bases[unmatched(bases.map(crossings))?]))
        })
    };
    Unit::all().find_map(in_unit).or_else(|| Digit::all().find_map(of_digit))
}

/// Tries to give each of nine members an option of its own, and returns one that is left out.
fn unmatched(options: [u16; 9]) -> Option<usize> {
    let mut owners = [None; 9];
    (0..9).find(|&member| !seat(member, &options, &mut owners, &mut 0))
}

/// Gives the member an option, moving its owner to another if need be.
fn seat(
    member: usize,
    options: &[u16; 9],
    owners: &mut [Option<usize>; 9],
    tried: &mut u16,
) -> bool {
    while options[member] & !*tried != 0 {
        let option = (options[member] & !*tried).trailing_zeros() as usize;
        *tried |= 1 << option;
        if owners[option].is_none_or(|owner| seat(owner, options, owners, tried)) {
            owners[option] = Some(member);
            return true;
        }
    }
    false
}
