//! Chooses the reading to trust, or none.
//!
//! The rules are a weak check: one misread digit gives a proper puzzle with another solution 3% of
//! the time, and every repair that is tried is another such chance. So the likeliest proper reading
//! is accepted only if it is close to what was seen, and no *rival*, a proper reading with another
//! solution, is nearly as likely.

use super::readings::{Chances, Reading, Readings, likeliest};
use crate::grid::{Cell, CellSet, FEWEST_CLUES, Grid};
use crate::scan::page::Reason;
use crate::search::{Verdict, only_solution};

/// The most that a repair may cost, and the most cells that it may change.
const BUDGET: f32 = 4.0;
const MOST_REPAIRS: usize = 3;
/// The most readings that are tried as repairs. Each costs time, and may be proper by chance.
const MOST_TRIES: usize = 200;
/// A rival must cost this much more than the accepted reading.
const MARGIN: f32 = 3.0;
/// What it costs to suppose that a given was wiped out, which would leave several solutions.
const LOST_GIVEN: f32 = 1.0;
/// The most readings that are solved. If rivals may lie beyond them, the grid is refused.
const MOST_READINGS: usize = 3000;

pub struct Accepted {
    pub givens: Grid,
    pub solution: Grid,
    pub repaired: CellSet,
}

pub fn accept(chances: &[Chances; 81]) -> Result<Accepted, Reason> {
    let seen = likeliest(chances);
    let readings = Readings::new(chances, BUDGET);
    let affordable = readings.take(MOST_TRIES).take_while(|it| it.cost <= BUDGET);
    let Some((best, solution)) = affordable.filter_map(with_solution).next() else {
        return Err(fault_of(&seen));
    };
    let repaired = differences(&seen, &best.givens);
    if repaired.len() > MOST_REPAIRS {
        return Err(fault_of(&seen));
    }
    let close = Readings::new(chances, best.cost + MARGIN)
        .take_while(|reading| reading.cost < best.cost + MARGIN);
    for (count, reading) in close.enumerate() {
        if count == MOST_READINGS {
            return Err(Reason::Illegible);
        }
        if is_rival(reading, &solution, best.cost + MARGIN) {
            let cell = differences(&best.givens, &reading.givens).first();
            return Err(cell.map_or(Reason::Illegible, Reason::Rival));
        }
    }
    Ok(Accepted { givens: best.givens, solution, repaired })
}

/// Whether the reading points to another solution, at a cost below `limit`.
fn is_rival(reading: Reading, solution: &Grid, limit: f32) -> bool {
    if solution.keeps(&reading.givens) {
        return false;
    }
    match only_solution(&reading.givens) {
        Ok(_) => true,
        Err(Verdict::Multiple) => reading.cost + LOST_GIVEN < limit,
        Err(_) => false,
    }
}

fn with_solution(reading: Reading) -> Option<(Reading, Grid)> {
    Some((reading, only_solution(&reading.givens).ok()?))
}

fn differences(a: &Grid, b: &Grid) -> CellSet {
    Cell::all().filter(|&cell| a.get(cell) != b.get(cell)).collect()
}

/// Why a reading is no proper puzzle.
pub fn fault_of(givens: &Grid) -> Reason {
    let count = givens.clues().count();
    if count < FEWEST_CLUES {
        Reason::TooFewDigits(count)
    } else if let Some(clash) = givens.clash() {
        Reason::Clash(clash)
    } else if only_solution(givens) == Err(Verdict::Multiple) {
        Reason::SeveralSolutions
    } else {
        Reason::NoSolution
    }
}
