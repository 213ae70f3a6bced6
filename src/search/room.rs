//! The pigeonhole test. If five cells of a unit share four digits there is no solution, yet no cell
//! and no digit is short of options, so a search would try every order of the four. Pencil marks can
//! say that of any number of cells; clues hardly can.

use super::position::{Constraint, Position};
use crate::grid::{CellSet, Digit, Unit};

/// A constraint that takes part in such a shortage: of digits among the cells of a unit, or of
/// crossing units among the units that need one digit.
pub fn shortage(position: &Position) -> Option<Constraint> {
    let in_unit = Unit::all().find_map(|unit| shortage_in_unit(position, unit));
    in_unit.or_else(|| Digit::all().find_map(|digit| shortage_of_digit(position, digit)))
}

/// Each cell of the unit needs a digit of its own.
fn shortage_in_unit(position: &Position, unit: Unit) -> Option<Constraint> {
    let cells = unit.members();
    let left_out = unmatched(cells.map(|cell| position.candidates(cell).bits()))?;
    Some(Constraint::Fill(cells[left_out]))
}

/// Each row needs a column of its own for the digit, and each box a row and a column.
fn shortage_of_digit(position: &Position, digit: Digit) -> Option<Constraint> {
    let pairings =
        [(Unit::ROWS, Unit::COLUMNS), (Unit::BOXES, Unit::ROWS), (Unit::BOXES, Unit::COLUMNS)];
    for (bases, covers) in pairings {
        let options = bases.map(|base| units_met(position.homes(digit) & base.cells(), &covers));
        if let Some(left_out) = unmatched(options) {
            return Some(Constraint::Place(digit, bases[left_out]));
        }
    }
    None
}

/// A bit for each of the units that holds any of the cells.
fn units_met(cells: CellSet, units: &[Unit; 9]) -> u16 {
    let mut met = 0;
    for (index, unit) in units.iter().enumerate() {
        met |= u16::from(cells.meets(unit.cells())) << index;
    }
    met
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
