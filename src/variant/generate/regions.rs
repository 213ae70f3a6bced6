//! Jigsaw regions that look like printed ones. A *joint* is an edge between two squares of a region,
//! and a region is *shapely* if it is in one piece and has more joints than a snake.
//!
//! Invariant: regions change only by trading one square for another, so each keeps its size, and a
//! trade stands only if it leaves both shapely.

use crate::grid::Dice;
use crate::rules::{Rules, Spot};

/// The trades that are tried, for each square of the grid.
const TRADES_PER_SQUARE: usize = 40;
const EDGES_OF_A_SQUARE: usize = 4;

/// Regions for a prime side, which has no boxes to start from: equal runs of a path that winds through
/// bands of a few rows, a column at a time.
pub fn winding(side: usize) -> Vec<usize> {
    let mut regions = vec![0; side * side];
    let mut squares_passed = 0;
    let bands = side / side.isqrt();
    for band in 0..bands {
        let top = side * band / bands;
        let bottom = side * (band + 1) / bands;
        let runs_right = band % 2 == 0;
        for columns_passed in 0..side {
            let column = if runs_right { columns_passed } else { side - 1 - columns_passed };
            let runs_down = columns_passed % 2 == 0;
            for rows_passed in 0..bottom - top {
                let row = if runs_down { top + rows_passed } else { bottom - 1 - rows_passed };
                regions[row * side + column] = squares_passed / side;
                squares_passed += 1;
            }
        }
    }
    regions
}

/// Trades squares between regions that touch. Given a full grid, it trades only equal digits, so that
/// the grid stays a solution. Returns `None` if more than a quarter of the regions are as they were.
pub fn bend(start: &Rules, dice: &mut Dice, digits: Option<&[u8]>) -> Option<Rules> {
    let mut rules = Rules { shape: None, ..start.clone() };
    for _ in 0..TRADES_PER_SQUARE * rules.square_count() {
        try_a_trade(&mut rules, dice, digits);
    }
    let is_unchanged = |&region: &usize| members(&rules, region) == members(start, region);
    let unchanged = (0..rules.side).filter(is_unchanged).count();
    if 4 * unchanged > rules.side {
        return None;
    }
    renumber(&mut rules);
    Some(rules)
}

/// Gives a random square to the region across a random edge, and takes a random one in return.
fn try_a_trade(rules: &mut Rules, dice: &mut Dice, digits: Option<&[u8]>) {
    let given = Spot::new(dice.below(rules.square_count()));
    let Some(neighbour) = rules.neighbours(given).nth(dice.below(EDGES_OF_A_SQUARE)) else {
        return;
    };
    let ours = rules.regions[given];
    let theirs = rules.regions[neighbour];
    if ours == theirs {
        return;
    }
    let mut on_offer = members(rules, theirs);
    if let Some(digits) = digits {
        on_offer.retain(|&spot| digits[spot] == digits[given]);
    }
    let taken = on_offer[dice.below(on_offer.len())];
    rules.regions[given] = theirs;
    rules.regions[taken] = ours;
    if !is_shapely(rules, theirs) || !is_shapely(rules, ours) {
        rules.regions[given] = ours;
        rules.regions[taken] = theirs;
    }
}

fn members(rules: &Rules, region: usize) -> Vec<Spot> {
    rules.spots().filter(|&spot| rules.regions[spot] == region).collect()
}

fn is_shapely(rules: &Rules, region: usize) -> bool {
    let is_member = |&spot: &Spot| rules.regions[spot] == region;
    let mut reached: Vec<_> = rules.spots().filter(is_member).take(1).collect();
    let mut visited = 0;
    let mut joint_ends = 0;
    while let Some(&spot) = reached.get(visited) {
        for neighbour in rules.neighbours(spot).filter(is_member) {
            joint_ends += 1;
            if !reached.contains(&neighbour) {
                reached.push(neighbour);
            }
        }
        visited += 1;
    }
    let joints_of_snake = rules.side - 1;
    // None up to a side of 6, and then one for each four squares more.
    let further_joints = rules.side.saturating_sub(3) / 4;
    reached.len() == rules.side && joint_ends / 2 >= joints_of_snake + further_joints
}

/// Numbers the regions in the order of their first squares.
fn renumber(rules: &mut Rules) {
    let mut new_numbers = vec![None; rules.side];
    let mut count = 0;
    for region in &mut rules.regions {
        if let Some(number) = new_numbers[*region] {
            *region = number;
        } else {
            new_numbers[*region] = Some(count);
            *region = count;
            count += 1;
        }
    }
}
