//! Tells what each cell of a flat grid may hold, and which way up the grid is. The rules play no part.

mod cut;
mod network;
mod tile;

use super::flat::Flat;
use super::odds::Odds;
use crate::grid::Cell;
use cut::Patch;

/// How many cells are tried at each turn, to find which way is up.
const TRIED_CELLS: usize = 24;
/// Most pictures are upright, so another turn must be better by this many cells.
const TURN_ADVANTAGE: f32 = 1.0;
/// The share of the digits in training that were written by hand.
const TRAINED_WRITTEN_SHARE: f32 = 0.33;
/// Even in a picture that is all print, or all handwriting, the other kind keeps a chance.
const LEAST_WRITTEN_SHARE: f32 = 0.005;
const MOST_WRITTEN_SHARE: f32 = 0.8;
const SHARE_ROUNDS: usize = 8;

/// What is left to a cell with no ink in it: glare may have washed a digit out.
const WASHED_OUT: f32 = 1e-5;
const BARE: Odds = Odds {
    blank: 1.0 - 19.0 * WASHED_OUT,
    printed: [WASHED_OUT; 9],
    written: [WASHED_OUT; 9],
    other: WASHED_OUT,
};

/// A grid as the network sees it.
#[derive(Clone)]
pub struct Sight {
    /// Upright.
    pub flat: Flat,
    /// How often the grid was turned clockwise to stand it upright.
    pub quarter_turns: usize,
    /// For each cell of the upright grid.
    pub odds: [Odds; 81],
}

pub fn look(flat: &Flat) -> Sight {
    let patches = cut::patches(flat);
    let mut odds = odds_at(&patches, 0);
    let quarter_turns = quarter_turns(&patches, &odds);
    if quarter_turns != 0 {
        odds = odds_at(&patches, quarter_turns);
    }
    let mut flat = flat.clone();
    for _ in 0..quarter_turns {
        flat = flat.turned();
        odds = std::array::from_fn(|index| {
            let cell = Cell::at(index);
            odds[(8 - cell.column()) * 9 + cell.row()]
        });
    }
    Sight { flat, quarter_turns, odds: with_own_written_share(odds) }
}

/// Each patch is turned where it lies.
fn odds_at(patches: &[Option<Patch>], quarter_turns: usize) -> [Odds; 81] {
    std::array::from_fn(|cell| {
        patches[cell].as_ref().map_or(BARE, |patch| network::odds(&patch.turned(quarter_turns)))
    })
}

/// The turn at which the fewest cells look like something other than a digit.
fn quarter_turns(patches: &[Option<Patch>], unturned: &[Odds; 81]) -> usize {
    // Print shows its turn better than handwriting does.
    let telling = |odds: &Odds| odds.other + odds.of_print() - odds.blank;
    let mut tried: Vec<(&Patch, &Odds)> = patches
        .iter()
        .zip(unturned)
        .filter_map(|(patch, odds)| Some((patch.as_ref()?, odds)))
        .collect();
    // Rounded, so that a few smudges do not push ahead of the digits.
    tried.sort_by_key(|(_, odds)| -telling(odds).round() as i32);
    tried.truncate(TRIED_CELLS);

    let oddities: f32 = tried.iter().map(|(_, odds)| odds.other).sum();
    if oddities <= TURN_ADVANTAGE {
        return 0;
    }
    let (mut best, mut fewest) = (0, oddities - TURN_ADVANTAGE);
    for turns in 1..4 {
        let oddities =
            tried.iter().map(|(patch, _)| network::odds(&patch.turned(turns)).other).sum();
        if oddities < fewest {
            (best, fewest) = (turns, oddities);
        }
    }
    best
}

/// Blurred print passes for handwriting, and neat handwriting for print. The other cells show which is likelier.
/// This is expectation-maximisation of the share of the digits that are written by hand.
fn with_own_written_share(trained: [Odds; 81]) -> [Odds; 81] {
    let mut odds = trained;
    for _ in 0..SHARE_ROUNDS {
        let written: f32 = odds.iter().flat_map(|cell| cell.written).sum();
        let printed: f32 = odds.iter().flat_map(|cell| cell.printed).sum();
        // Less one, so that a cell is not its own witness.
        let share = ((written - 1.0) / (written + printed).max(1.0))
            .clamp(LEAST_WRITTEN_SHARE, MOST_WRITTEN_SHARE);
        odds = trained.map(|cell| reweighed(cell, share));
    }
    odds
}

fn reweighed(odds: Odds, written_share: f32) -> Odds {
    let printed =
        odds.printed.map(|chance| chance * (1.0 - written_share) / (1.0 - TRAINED_WRITTEN_SHARE));
    let written = odds.written.map(|chance| chance * written_share / TRAINED_WRITTEN_SHARE);
    let total = odds.blank + odds.other + printed.iter().chain(&written).sum::<f32>();
    Odds {
        blank: odds.blank / total,
        printed: printed.map(|chance| chance / total),
        written: written.map(|chance| chance / total),
        other: odds.other / total,
    }
}
