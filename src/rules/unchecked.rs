//! A puzzle as it was typed, and the checks of its regions and cages. One that fails them may be a
//! single slip from a proper puzzle, so it is kept for the slip finder to edit and check again.
//!
//! Invariant: its digits and spots lie within its grid, and each cage's spots are in reading order.
//! But a region may have any size, and a cage any size and sum, or no square at all.

use std::sync::Arc;

use super::layout::RegionLabels;
use super::{Alphabet, Cage, Flaw, Puzzle, Rules, Written, possible_sums};

/// The most regions of a wrong size that one message names.
const MOST_NAMED: usize = 4;

#[derive(Clone, Debug)]
pub struct Unchecked {
    pub rules: Rules,
    pub digits: Vec<u8>,
    pub alphabet: Alphabet,
    /// What the input called each region. `finish` moves them into the rules. This is empty if there
    /// are no regions to check, as with boxes.
    pub region_labels: Vec<Written>,
    /// The labels of the cages that were typed with no sum. Each must get one, or lose its squares.
    pub unsummed: Vec<char>,
}

impl Unchecked {
    /// Checks the regions and the cages, and puts them in order.
    pub fn finish(self) -> Result<Puzzle, Flaw> {
        self.check()?;
        let Unchecked { mut rules, digits, alphabet, region_labels, .. } = self;
        if !region_labels.is_empty() {
            let order;
            (order, rules.regions) = numbered(&rules.regions);
            rules.region_labels =
                RegionLabels(order.iter().map(|&old| region_labels[old]).collect());
        }
        let mut cages = std::mem::take(&mut rules.cages);
        cages.retain(|cage| !cage.spots.is_empty());
        cages.sort_by_key(|cage| (rules.is_extra_region(cage), cage.spots[0]));
        rules.cages = cages;
        Ok(Puzzle { rules: Arc::new(rules), digits, alphabet })
    }

    pub fn check(&self) -> Result<(), Flaw> {
        self.check_regions()?;
        self.check_sums_are_typed()?;
        let rules = &self.rules;
        let mut is_summed = vec![false; rules.square_count()];
        for cage in &rules.cages {
            // A label that was only a slip has no square left once that is mended.
            if cage.spots.is_empty() && self.lacks_sum(cage) {
                continue;
            }
            check_size_and_sum(cage, rules)?;
            claim_spots(cage, &mut is_summed, rules)?;
        }
        if is_summed.contains(&false) { Ok(()) } else { check_grand_total(rules) }
    }

    /// The size of each region that has a label.
    pub fn region_sizes(&self) -> Vec<usize> {
        let mut sizes = vec![0; self.region_labels.len()];
        for &region in &self.rules.regions {
            if let Some(size) = sizes.get_mut(region) {
                *size += 1;
            }
        }
        sizes
    }

    /// Whether a cage still waits for the sum that was not typed.
    pub fn lacks_sum(&self, cage: &Cage) -> bool {
        cage.sum.is_none() && cage.label.is_some_and(|label| self.unsummed.contains(&label))
    }

    fn check_sums_are_typed(&self) -> Result<(), Flaw> {
        let cages = &self.rules.cages;
        let waiting = cages.iter().find(|cage| self.lacks_sum(cage) && !cage.spots.is_empty());
        let Some(cage @ &Cage { label: Some(label), .. }) = waiting else { return Ok(()) };
        // Beside a cage with no sum, a sum with no cage has the wrong label.
        let stray = cages.iter().find(|cage| cage.spots.is_empty() && !self.lacks_sum(cage));
        if let Some(stray_label) = stray.and_then(|stray| stray.label) {
            return Err(sum_without_cage(stray_label));
        }
        Err(Flaw(format!(
            "{} has no sum; check its label, or add {label}=N to sums:, or {label}=0 if it has none",
            self.rules.cage_name(cage)
        )))
    }

    fn check_regions(&self) -> Result<(), Flaw> {
        let side = self.rules.side;
        let mut misfits = Vec::new();
        for (label, size) in self.region_labels.iter().zip(self.region_sizes()) {
            // A label that was only a slip has no square left once that is mended.
            if size != side && size > 0 && misfits.len() < MOST_NAMED {
                misfits.push(format!("region {label} has {}", cells(size)));
            }
        }
        if misfits.is_empty() {
            return Ok(());
        }
        Err(Flaw(format!(
            "{}, and each needs {side}; look for a cell with the wrong label",
            misfits.join(", ")
        )))
    }
}

impl From<&Puzzle> for Unchecked {
    fn from(puzzle: &Puzzle) -> Unchecked {
        Unchecked {
            rules: Rules::clone(&puzzle.rules),
            digits: puzzle.digits.clone(),
            alphabet: puzzle.alphabet.clone(),
            region_labels: puzzle.rules.region_labels.0.clone(),
            unsummed: Vec::new(),
        }
    }
}

/// The labels of a map in the order in which they first appear, and each square's place among those.
pub(super) fn numbered<Label: Copy + PartialEq>(map: &[Label]) -> (Vec<Label>, Vec<usize>) {
    let mut labels = Vec::new();
    let mut numbers = Vec::with_capacity(map.len());
    for &label in map {
        let number = labels.iter().position(|&known| known == label).unwrap_or(labels.len());
        if number == labels.len() {
            labels.push(label);
        }
        numbers.push(number);
    }
    (labels, numbers)
}

pub(super) fn cells(count: usize) -> String {
    if count == 1 { "1 cell".into() } else { format!("{count} cells") }
}

/// Why a sum cannot stand with no square that has its label.
pub fn sum_without_cage(label: char) -> Flaw {
    Flaw(format!(
        "there is a sum for cage {}, which is not in the map; check the label and its case",
        label.escape_debug()
    ))
}

fn check_size_and_sum(cage: &Cage, rules: &Rules) -> Result<(), Flaw> {
    let side = rules.side;
    let size = cage.spots.len();
    if size == 0 {
        let unlabelled = || Flaw("a cage has no cells; give it some, or leave it out".into());
        return Err(cage.label.map_or_else(unlabelled, sum_without_cage));
    }
    if size > side {
        return Err(Flaw(format!(
            "{} has {size} cells, but there are only {side} digits; \
             give each cage a label of its own",
            rules.cage_name(cage)
        )));
    }
    let possible = possible_sums(size, side);
    if let Some(sum) = cage.sum
        && !possible.contains(&sum)
    {
        let verb = if size == 1 { "makes" } else { "make" };
        return Err(Flaw(format!(
            "{} has the sum {sum}, but its {} {verb} {} to {}; check the sum and the cells",
            rules.cage_name(cage),
            cells(size),
            possible.start(),
            possible.end()
        )));
    }
    Ok(())
}

/// Notes the spots of a cage with a sum, which no other such cage may have. One with none may overlap.
fn claim_spots(cage: &Cage, is_summed: &mut [bool], rules: &Rules) -> Result<(), Flaw> {
    let used_twice = |spot| {
        let square = rules.square_of(spot);
        Flaw(format!("{square} is in two cages, or twice in one; take it out of one"))
    };
    if let Some(pair) = cage.spots.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(used_twice(pair[0]));
    }
    if cage.sum.is_some() {
        for &spot in &cage.spots {
            if is_summed[spot] {
                return Err(used_twice(spot));
            }
            is_summed[spot] = true;
        }
    }
    Ok(())
}

/// Cages that cover the grid must add up to what its rows do.
fn check_grand_total(rules: &Rules) -> Result<(), Flaw> {
    let total = rules.total_of_sums();
    let needed = rules.grand_total();
    if total == needed {
        return Ok(());
    }
    let gap = total.abs_diff(needed);
    let way = if total > needed { "many" } else { "few" };
    Err(Flaw(format!(
        "the cages' sums total {total}, and must total {needed}: {gap} too {way}, so a sum is wrong"
    )))
}
