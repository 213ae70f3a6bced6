//! From the odds of each cell to a puzzle that can be trusted, or to a refusal.

mod guard;
mod readings;
#[cfg(test)]
mod tests;

use super::flat::Flat;
use super::ink::{self, Looks, Print, Split};
use super::odds::Odds;
use super::page::{Reason, Refusal, Scan};
use crate::grid::{Cell, CellSet, Digit, Grid};
use guard::Accepted;
use readings::{Chances, likeliest};

/// A cell is doubtful if what it was taken for is less likely than this.
const SURE: f32 = 0.9;
/// Handwriting that the solution contradicts is more often misread than wrong, so it must be this sure.
const SURE_OF_A_MISTAKE: f32 = 0.995;
/// Another reading of a damaged digit costs only this share of what the network says.
const TRUST_IF_DAMAGED: f32 = 0.5;
/// A repair may put a digit in a cell that seemed blank only if it is this likely there.
const LEAST_TRACE: f32 = 0.25;
/// A grid is illegible if about so many cells hold something that is no digit.
const MOST_STRANGE_CELLS: f32 = 5.0;

pub fn decide(flat: &Flat, odds: &[Odds; 81]) -> Result<Scan, Refusal> {
    let looks = Looks::of(flat, odds);
    let odds = ink::weigh_twins(&looks, &ink::weigh_handwriting(&looks, odds));
    let digits = likeliest(&odds.map(chances_of_given));
    let split = ink::split(&looks, &digits);
    let printed: CellSet = digits.clues().map(|(cell, _)| cell).collect();
    conclude(&odds, split, Print::new(&looks, printed - split.entries).damaged())
}

fn conclude(odds: &[Odds; 81], split: Split, damaged: CellSet) -> Result<Scan, Refusal> {
    let mut chances = odds.map(chances_of_given);
    for cell in split.entries.iter() {
        chances[cell.index()] = chances_of_given(Odds { blank: 1.0, ..Odds::default() });
    }
    for cell in damaged.iter() {
        for chance in &mut chances[cell.index()] {
            *chance = chance.powf(TRUST_IF_DAMAGED);
        }
    }
    let seen = likeliest(&chances);
    let refusal = |reason| Refusal { reason, best_reading: Some(seen) };
    if odds.iter().map(|odds| odds.other).sum::<f32>() > MOST_STRANGE_CELLS {
        return Err(refusal(Reason::Illegible));
    }
    if let Some(cell) = split.contested {
        return Err(refusal(Reason::Rival(cell)));
    }
    let Accepted { givens, solution, repaired } = guard::accept(&chances).map_err(refusal)?;
    // Where a given is lost, almost any faint guess completes a proper puzzle.
    for (cell, given) in givens.clues() {
        if odds[cell.index()].of_digit(given) < LEAST_TRACE && seen.get(cell).is_none() {
            return Err(refusal(guard::fault_of(&seen)));
        }
    }

    let mut entries = Grid::EMPTY;
    let mut doubtful: CellSet = repaired | damaged | split.unsure;
    for cell in Cell::all() {
        let odds = odds[cell.index()];
        let digit = odds.likeliest_digit();
        let is_sure = if let Some(given) = givens.get(cell) {
            odds.printed[given.index()] >= SURE
        } else if split.entries.contains(cell) {
            entries.set(cell, Some(digit));
            odds.of_digit(digit) >= SURE
        } else if is_sure_writing(odds, digit, solution.get(cell) == Some(digit)) {
            entries.set(cell, Some(digit));
            odds.of_writing() >= SURE
        } else {
            odds.blank >= SURE
        };
        if !is_sure {
            doubtful = doubtful.with(cell);
        }
    }
    Ok(Scan { givens, entries, doubtful: doubtful.iter().collect() })
}

fn is_sure_writing(odds: Odds, digit: Digit, is_right: bool) -> bool {
    odds.of_digit(digit) >= if is_right { SURE } else { SURE_OF_A_MISTAKE }
}

/// Handwriting is no given, and a strange mark may hide anything.
fn chances_of_given(odds: Odds) -> Chances {
    let mut chances = [odds.other / 10.0; 10];
    chances[0] += odds.blank + odds.of_writing();
    for (chance, printed) in chances[1..].iter_mut().zip(odds.printed) {
        *chance += printed;
    }
    chances
}
