//! The edits that could mend a puzzle, so far as can be told with no search. A *lead* is some edits
//! that are tried together, since each writes another value in the place of the same clue.
//!
//! Invariant: an edit is left out only if it cannot give a proper puzzle, or would break a cage apart.

use super::drawn::{Change, DrawnEdit};
use super::edit::Edit;
use super::{Conflict, NamedClue};
use crate::diagnose::clue::{ClueEdit, distance};
use crate::rules::drawn::{Clues, Item};
use crate::rules::{BLANK, Puzzle, Rules, Spot, Square, Unchecked, possible_sums};

pub struct Lead {
    /// The puzzle without that clue, which has every solution that any of the edits would leave.
    pub loosened: Option<Puzzle>,
    pub edits: Vec<Edit>,
}

/// Where the slip can be.
#[derive(Clone, Copy)]
pub enum Blame<'a> {
    Anywhere,
    /// An edit that leaves a conflict as it is leaves no solution.
    Within(&'a Conflict),
}

impl Lead {
    pub fn one_by_one(edits: Vec<Edit>) -> Lead {
        Lead { loosened: None, edits }
    }
}

impl Blame<'_> {
    fn falls_on_given(self, square: Square) -> bool {
        match self {
            Blame::Anywhere => true,
            Blame::Within(conflict) => conflict.clues.contains(&square),
        }
    }

    pub fn falls_on_drawn(self, item: Item) -> bool {
        match self {
            Blame::Anywhere => true,
            Blame::Within(conflict) => conflict.drawn.contains(&NamedClue::of(item)),
        }
    }

    pub fn falls_on_sum(self, rules: &Rules, cage: usize) -> bool {
        match self {
            Blame::Anywhere => true,
            Blame::Within(conflict) => {
                conflict.cages.contains(&rules.square_of(rules.cages[cage].spots[0]))
            }
        }
    }
}

/// A given that was left out. It helps only in a square where the solutions differ.
pub fn missing_givens(puzzle: &Puzzle, undecided: &[Square]) -> Lead {
    let mut edits = Vec::new();
    for &square in undecided {
        edits.extend(digits(puzzle).map(|digit| Edit::Clue(ClueEdit::Add(square, digit))));
    }
    Lead { loosened: Some(puzzle.clone()), edits }
}

/// For each given: that it should not be there, or be another digit, or stand next door.
pub fn wrong_givens(puzzle: &Puzzle, blame: Blame) -> Vec<Lead> {
    let rules = &puzzle.rules;
    let mut leads = Vec::new();
    for spot in puzzle.givens() {
        let square = rules.square_of(spot);
        if !blame.falls_on_given(square) {
            continue;
        }
        let digit = puzzle.digits[spot];
        let mut edits = vec![ClueEdit::Remove(square, digit)];
        for to in digits(puzzle).filter(|&other| other != digit) {
            edits.push(ClueEdit::Change { square, from: digit, to });
        }
        for to in puzzle.blanks().map(|blank| rules.square_of(blank)) {
            if distance(square, to, rules.side).is_some() {
                edits.push(ClueEdit::Move { digit, from: square, to });
            }
        }
        let mut loosened = puzzle.clone();
        loosened.digits[spot] = BLANK;
        let edits = edits.into_iter().map(Edit::Clue).collect();
        leads.push(Lead { loosened: Some(loosened), edits });
    }
    leads
}

/// For each clue: that it should not be there, or that one of its numbers should be another.
pub fn wrong_clues(puzzle: &Puzzle, blame: Blame) -> Vec<Lead> {
    let rules = &puzzle.rules;
    let mut leads = Vec::new();
    for (clue, item) in rules.stated_items().enumerate() {
        if !blame.falls_on_drawn(item) {
            continue;
        }
        // With a clue less there are only more solutions, unless a ban takes its place.
        let removal = DrawnEdit { clue, change: Change::Remove };
        let lays_bans = |clues: Clues| clues.implied.len() > rules.clues.implied.len();
        if matches!(blame, Blame::Within(_)) || removal.apply(rules).is_some_and(lays_bans) {
            leads.push(Lead::one_by_one(vec![Edit::Drawn(removal)]));
        }
        let mut edits = Vec::new();
        for (place, &from) in item.numbers.iter().enumerate() {
            for to in (1..=item.spots.len() * rules.side).filter(|&to| to != from) {
                edits.push(Edit::Drawn(DrawnEdit { clue, change: Change::Number { place, to } }));
            }
        }
        if !edits.is_empty() {
            let mut loosened = Rules::clone(rules);
            loosened.clues.stated.remove(clue);
            leads.push(Lead { loosened: Some(puzzle.with_rules(loosened)), edits });
        }
    }
    leads
}

/// For each cage, another sum. If the sums cover the grid, their total leaves only one to try.
pub fn wrong_sums(typed: &Unchecked, blame: Blame) -> Vec<Lead> {
    let rules = &typed.rules;
    let owners = owners(rules);
    let is_covered =
        owners.iter().all(|owner| owner.is_some_and(|it| rules.cages[it].sum.is_some()));
    let total = rules.total_of_sums();
    let mut leads = Vec::new();
    for (spot, owner) in rules.spots().zip(owners) {
        // Each cage is taken once, at its first square.
        let Some(cage) = owner.filter(|&cage| rules.cages[cage].spots[0] == spot) else { continue };
        let Some(from) = rules.cages[cage].sum else { continue };
        if !blame.falls_on_sum(rules, cage) {
            continue;
        }
        let change = |to| Edit::Sum { cage, from, to };
        if is_covered {
            let needed = rules.grand_total().checked_sub(total - from);
            if let Some(to) = needed.filter(|&to| to != from) {
                leads.push(Lead::one_by_one(vec![change(to)]));
            }
            continue;
        }
        let mut without_sum = typed.clone();
        without_sum.rules.cages[cage].sum = None;
        if let Ok(loosened) = without_sum.finish() {
            let sums = possible_sums(rules.cages[cage].spots.len(), rules.side);
            let edits = sums.filter(|&to| to != from).map(change).collect();
            leads.push(Lead { loosened: Some(loosened), edits });
        }
    }
    leads
}

/// The sum of a cage that was typed with none.
pub fn missing_sum(typed: &Unchecked) -> Lead {
    let rules = &typed.rules;
    let mut edits = Vec::new();
    if let Some(cage) = rules.cages.iter().position(|cage| typed.lacks_sum(cage)) {
        let size = rules.cages[cage].spots.len();
        if size <= rules.side {
            edits.extend(possible_sums(size, rules.side).map(|to| Edit::MissingSum { cage, to }));
        }
    }
    Lead::one_by_one(edits)
}

/// A square that belongs in a neighbour's cage, or in one that has a sum and no square.
pub fn wrong_cages(rules: &Rules, blame: Blame) -> Lead {
    let owners = owners(rules);
    let vanished = rules.cages.iter().position(|cage| cage.spots.is_empty());
    let mut edits = Vec::new();
    for spot in rules.spots() {
        let from = owners[spot];
        let mut takers: Vec<_> = match vanished {
            Some(_) => vec![vanished],
            None => rules.neighbours(spot).map(|neighbour| owners[neighbour]).collect(),
        };
        takers.sort();
        takers.dedup();
        takers.retain(|&to| to != from);
        if takers.is_empty() || from.is_some_and(|donor| would_come_apart(rules, donor, spot)) {
            continue;
        }
        let is_donor_suspect = from.is_some_and(|donor| {
            blame.falls_on_sum(rules, donor) || adds_a_peer(rules, donor, spot)
        });
        for to in takers {
            if is_donor_suspect || to.is_some_and(|taker| blame.falls_on_sum(rules, taker)) {
                edits.push(Edit::Cage { spot, from, to });
            }
        }
    }
    Lead::one_by_one(edits)
}

/// A square of a region of the wrong size that belongs in a neighbour's, which is one short.
pub fn wrong_regions(typed: &Unchecked) -> Lead {
    let rules = &typed.rules;
    let sizes = typed.region_sizes();
    let mut edits = Vec::new();
    for (to, _) in sizes.iter().enumerate().filter(|&(_, &size)| size + 1 == rules.side) {
        for spot in rules.spots() {
            let from = rules.regions[spot];
            let touches = rules.neighbours(spot).any(|neighbour| rules.regions[neighbour] == to);
            if touches && from != to && sizes[from] != rules.side {
                edits.push(Edit::Region { spot, from, to });
            }
        }
    }
    Lead::one_by_one(edits)
}

fn digits(puzzle: &Puzzle) -> impl Iterator<Item = u8> {
    1..=puzzle.side() as u8
}

/// The cage that each square is drawn in. Where cages overlap, that is the one with a sum.
pub fn owners(rules: &Rules) -> Vec<Option<usize>> {
    let mut owners = vec![None; rules.square_count()];
    for (index, cage) in rules.cages.iter().enumerate() {
        for &spot in &cage.spots {
            if cage.sum.is_some() || (owners[spot].is_none() && !rules.is_extra_region(cage)) {
                owners[spot] = Some(index);
            }
        }
    }
    owners
}

/// Whether a cage would be in more pieces without this square.
fn would_come_apart(rules: &Rules, cage: usize, spot: Spot) -> bool {
    let spots = &rules.cages[cage].spots;
    let rest: Vec<_> = spots.iter().copied().filter(|&other| other != spot).collect();
    rules.breaks_in(&rest) > rules.breaks_in(spots)
}

/// Whether a cage keeps this square from repeating a digit that its row, column and region would
/// allow. A conflict names only sums, and may rest on that too.
pub fn adds_a_peer(rules: &Rules, cage: usize, spot: Spot) -> bool {
    let square = rules.square_of(spot);
    rules.cages[cage].spots.iter().any(|&other| {
        let Square { row, column } = rules.square_of(other);
        row != square.row && column != square.column && rules.regions[other] != rules.regions[spot]
    })
}
