//! What the places of a set of cells say: a highlight, a mark, or the pattern of a puzzle.

use super::Looks;
use super::cue::Cue;
use crate::grid::{Cell, CellSet, DigitSet, Grid, Unit};

/// A cell's colour is a mark if at most so many cells have it.
const MOST_MARKED: usize = 9;
/// If more rare colours than this lie behind mixed digits, they are the players' own.
const MOST_MARK_COLOURS: usize = 3;

/// The cells whose colour is a mark.
pub fn on_rare_ground(looks: &Looks, digits: &Grid) -> CellSet {
    let mut rare = Cue::Tint.groups(looks, CellSet::ALL);
    rare.retain(|ground| ground.len() <= MOST_MARKED);
    let is_of_mixed_digits = |ground: &&CellSet| {
        let held: DigitSet = ground.iter().filter_map(|cell| digits.get(cell)).collect();
        held.len() > 1 && ground.iter().all(|cell| digits.get(cell).is_some())
    };
    if looks.is_screen() && rare.iter().filter(is_of_mixed_digits).count() > MOST_MARK_COLOURS {
        return CellSet::EMPTY;
    }
    rare.into_iter().flat_map(CellSet::iter).collect()
}

/// Whether the cells have one ground, but for marks and the highlight of one cell's peers.
pub fn is_only_highlight(grounds: &[CellSet]) -> bool {
    let is_highlight = |ground: &CellSet| {
        Cell::all().any(|selected| ground.without(selected).is_within(selected.peers()))
    };
    let common = grounds.iter().copied().filter(|ground| ground.len() > MOST_MARKED);
    let (highlights, others): (Vec<CellSet>, Vec<CellSet>) = common.partition(is_highlight);
    !highlights.is_empty() && others.len() <= 1
}

pub fn fills_a_unit(cells: CellSet) -> bool {
    Unit::all().any(|unit| unit.cells().is_within(cells))
}

/// Where a half turn takes the cell.
pub fn opposite(cell: Cell) -> Cell {
    Cell::at(80 - cell.index())
}

pub fn is_symmetric(cells: CellSet) -> bool {
    cells.iter().all(|cell| cells.contains(opposite(cell)))
}
