//! Hints: the easiest way for a person to the next digit, and only the steps that it needs.
//!
//! All the steps of the easiest technique that has any are taken at once, again and again, until a
//! single appears. Then the single is traced back, to the steps whose removals it rests on.

use super::board::{Board, Candidate};
use super::step::{Step, gather};
use super::table::{FIRST_CHAINS, Find, TABLE};
use super::techniques::{
    aligned, almost, bug, finned, fish, locked, pairs, sets, singles, turbot, unique, wings,
};

const SINGLES: [Find; 4] =
    [singles::last_cell, singles::hidden_in_box, singles::hidden_in_line, singles::naked];

/// In the order in which players learn to see them.
const PATTERNS: [Find; 23] = [
    locked::pointing,
    locked::claiming,
    sets::naked::<2>,
    sets::hidden::<2>,
    sets::naked::<3>,
    sets::hidden::<3>,
    fish::find::<2>,
    turbot::skyscraper,
    turbot::kite,
    wings::xy,
    fish::find::<3>,
    turbot::empty_rectangle,
    pairs::w_wing,
    wings::xyz,
    unique::find,
    bug::find,
    sets::naked::<4>,
    sets::hidden::<4>,
    finned::find::<2>,
    fish::find::<4>,
    finned::find::<3>,
    pairs::xy_chain,
    almost::xz,
];

/// What only a list of all steps has: the scale's own ways to say what the patterns above do.
const OTHERS: [Find; 5] = [
    locked::direct_pointing,
    sets::direct_hidden::<2>,
    sets::direct_hidden::<3>,
    aligned::pair,
    aligned::triplet,
];

/// Every step of one technique, the smallest first.
fn all_of(find: Find, board: &Board) -> Vec<Step> {
    let mut steps = gather(|take| find(board, take));
    steps.sort_by_key(|step| step.cells.len());
    steps
}

/// Each step that can be taken now, short of chains, the easiest first. Of those that have one name
/// and one effect, only the smallest is listed.
pub fn available(board: &Board) -> Vec<Step> {
    let mut steps: Vec<_> = SINGLES
        .iter()
        .chain(&PATTERNS)
        .chain(&OTHERS)
        .flat_map(|&find| all_of(find, board))
        .collect();
    let mut listed = std::collections::BTreeSet::new();
    steps.retain(|step| listed.insert((step.technique(), step.placement, step.removals.clone())));
    steps
}

/// The steps of the easiest technique that has any.
pub fn easiest(board: &Board) -> Vec<Step> {
    let listed = SINGLES
        .iter()
        .chain(&PATTERNS)
        .map(|&find| all_of(find, board))
        .find(|steps| !steps.is_empty());
    listed.unwrap_or_else(|| {
        TABLE[FIRST_CHAINS..].iter().find_map(|row| (row.find)(board, &Some)).into_iter().collect()
    })
}

/// The steps to the next digit. `beyond` gives a step where no technique here does.
pub fn to_next_digit(start: &Board, mut beyond: impl FnMut(&Board) -> Option<Step>) -> Vec<Step> {
    let (mut board, mut taken) = (start.clone(), Vec::new());
    loop {
        let mut steps = easiest(&board);
        if steps.is_empty() {
            steps.extend(beyond(&board));
        }
        if steps.first().is_none_or(|step| step.placement.is_some()) {
            // Each kind of single competes, since a naked one may need fewer steps than a hidden one.
            steps.extend(SINGLES.iter().flat_map(|&find| all_of(find, &board)));
            let ways = steps.into_iter().map(|last| needed(start, &taken, last));
            return ways.min_by_key(Vec::len).unwrap_or_default();
        }
        for step in steps {
            if step.removals.iter().any(|&removal| board.has(removal)) {
                step.apply(&mut board);
                taken.push(step);
            }
        }
    }
}

/// `last`, after those of the earlier steps that it rests on.
fn needed(start: &Board, taken: &[Step], last: Step) -> Vec<Step> {
    let (mut kept, mut grounds) = (vec![&last], vec![last.grounds()]);
    for (index, step) in taken.iter().enumerate().rev() {
        let is_first_to_remove =
            |removal| !taken[..index].iter().any(|earlier| earlier.removals.contains(removal));
        let is_ground = |Candidate { cell, digit }| {
            grounds.iter().any(|later| later.0[digit.index()].contains(cell))
        };
        if step.removals.iter().any(|removal| is_ground(*removal) && is_first_to_remove(removal)) {
            kept.push(step);
            grounds.push(step.grounds());
        }
    }
    let mut board = start.clone();
    let replay = |step: &Step| {
        let mut step = step.clone();
        step.removals.retain(|&removal| board.has(removal));
        step.apply(&mut board);
        step
    };
    kept.into_iter().rev().map(replay).collect()
}
