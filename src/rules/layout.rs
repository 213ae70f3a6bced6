//! All that a puzzle says apart from its digits: its side, regions, extra rules, cages and clues.
//!
//! Invariant: each list is in one set order, so the same rules given in another order compare equal.
//! Code that is right only for the rules of today takes [`Rules`] apart with no `..`, so that a new
//! field stops the build there.

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use super::drawn::{Clues, Item};
use super::{BoxShape, LARGEST_SIDE, Rule, Spot, Square, Written};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub side: usize,
    /// `None` for a jigsaw.
    pub shape: Option<BoxShape>,
    /// Each square's box or region, numbered in the order of their first squares.
    pub regions: Vec<usize>,
    pub region_labels: RegionLabels,
    /// In order, each once.
    pub extras: Vec<Rule>,
    /// In the order of their first squares, but with the extra regions last.
    pub cages: Vec<Cage>,
    pub clues: Clues,
}

/// Squares that all differ, and perhaps have a sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cage {
    /// What the input called it, if anything.
    pub label: Option<char>,
    pub sum: Option<usize>,
    /// In reading order. There is at least one.
    pub spots: Vec<Spot>,
}

/// The label of each region of a typed jigsaw. They are no part of its rules, so all compare equal.
#[derive(Clone, Debug, Default)]
pub struct RegionLabels(pub(super) Vec<Written>);

impl RegionLabels {
    pub(super) fn of(&self, region: usize) -> Option<Written> {
        self.0.get(region).copied()
    }
}

impl PartialEq for RegionLabels {
    fn eq(&self, _: &RegionLabels) -> bool {
        true
    }
}

impl Eq for RegionLabels {}

/// A way from one square to another.
#[derive(Clone, Copy)]
pub(super) struct Offset {
    pub down: isize,
    pub right: isize,
}

impl Rules {
    pub fn boxed(shape: BoxShape, extras: Vec<Rule>) -> Rules {
        let side = shape.side();
        let boxes_across = side / shape.columns;
        let mut regions = Vec::with_capacity(side * side);
        for row in 0..side {
            for column in 0..side {
                regions.push(row / shape.rows * boxes_across + column / shape.columns);
            }
        }
        let region_labels = RegionLabels::default();
        Rules {
            side,
            shape: Some(shape),
            regions,
            region_labels,
            extras,
            cages: Vec::new(),
            clues: Clues::default(),
        }
    }

    /// The usual boxes and nothing more, shared by all such puzzles of a side.
    pub fn plain(side: usize) -> Option<Arc<Rules>> {
        static SHARED: [OnceLock<Option<Arc<Rules>>>; LARGEST_SIDE + 1] =
            [const { OnceLock::new() }; LARGEST_SIDE + 1];
        let build = || Some(Arc::new(Rules::boxed(BoxShape::usual(side)?, Vec::new())));
        SHARED.get(side)?.get_or_init(build).clone()
    }

    /// Whether there are only rows, columns and boxes.
    pub fn is_plain(&self) -> bool {
        let Rules { side: _, shape, regions: _, region_labels: _, extras, cages, clues } = self;
        shape.is_some() && extras.is_empty() && cages.is_empty() && clues.is_empty()
    }

    /// Whether these are the rules of a classic 9x9, and nothing more.
    pub fn is_classic(&self) -> bool {
        self.is_plain() && self.shape == Some(BoxShape::CLASSIC)
    }

    /// Whether every renaming of the digits of a full grid gives another that obeys the rules.
    pub fn digits_are_interchangeable(&self) -> bool {
        let Rules { side: _, shape: _, regions: _, region_labels: _, extras, cages, clues } = self;
        extras.iter().all(|rule| rule.ignores_values())
            && cages.iter().all(|cage| cage.sum.is_none())
            && clues.is_empty()
    }

    /// Every drawn clue, and then each that a negative rule implies.
    pub fn items(&self) -> impl Iterator<Item = Item<'_>> {
        self.clues.all().map(|clue| clue.in_grid(self.side, &self.regions))
    }

    /// The clues that are written and drawn. They are the first of the [`items`](Rules::items).
    pub fn stated_items(&self) -> impl Iterator<Item = Item<'_>> {
        self.items().take(self.clues.stated.len())
    }

    pub fn square_count(&self) -> usize {
        self.side * self.side
    }

    /// The sum of a house.
    pub fn house_total(&self) -> usize {
        self.side * (self.side + 1) / 2
    }

    /// The sum of the whole grid.
    pub fn grand_total(&self) -> usize {
        self.side * self.house_total()
    }

    /// What the cages' sums add up to. If they cover the grid, that must be the grand total.
    pub fn total_of_sums(&self) -> usize {
        self.cages.iter().filter_map(|cage| cage.sum).sum()
    }

    /// Every spot, in reading order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + Clone + use<> {
        (0..self.square_count()).map(Spot::new)
    }

    /// The square that has so many before it in reading order.
    pub fn square(&self, index: usize) -> Square {
        Square::new(index / self.side, index % self.side)
    }

    pub fn square_of(&self, spot: Spot) -> Square {
        self.square(spot.index())
    }

    /// The square must be within the grid.
    pub fn spot_of(&self, square: Square) -> Spot {
        Spot::new(square.row * self.side + square.column)
    }

    /// The spots that share an edge with this one, in reading order.
    pub fn neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.square_of(spot).neighbours(self.side).map(|square| self.spot_of(square))
    }

    /// The spots that these offsets lead to, within the grid.
    pub(super) fn around(&self, spot: Spot, offsets: &[Offset]) -> impl Iterator<Item = Spot> {
        let from = self.square_of(spot);
        offsets.iter().filter_map(move |offset| {
            let row = from.row.checked_add_signed(offset.down)?;
            let column = from.column.checked_add_signed(offset.right)?;
            let to = Square::new(row, column);
            to.is_within(self.side).then(|| self.spot_of(to))
        })
    }

    /// Whether a cage is only one more house: it has room for every digit, and no sum.
    pub fn is_extra_region(&self, cage: &Cage) -> bool {
        cage.sum.is_none() && cage.spots.len() == self.side
    }

    /// As in "the cage at r1c1".
    pub fn cage_name(&self, cage: &Cage) -> String {
        let first = self.square_of(cage.spots[0]);
        match cage.label {
            Some(label) => format!("cage {label} (at {first})"),
            None => format!("the cage at {first}"),
        }
    }
}

/// What `size` different digits up to `highest` can add up to. There must be so many digits.
#[inline]
pub fn possible_sums(size: usize, highest: usize) -> RangeInclusive<usize> {
    let least = size * (size + 1) / 2;
    let greatest = size * (highest + 1) - least;
    least..=greatest
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_cage(sum: Option<usize>) -> Rules {
        let cage = Cage { label: None, sum, spots: vec![Spot::new(0), Spot::new(1)] };
        Rules { cages: vec![cage], ..Rules::boxed(BoxShape::CLASSIC, Vec::new()) }
    }

    #[test]
    fn any_further_rule_is_not_classic() {
        let classic = Rules::boxed(BoxShape::CLASSIC, Vec::new());
        assert!(classic.is_classic());
        assert!(!Rules { shape: None, ..classic }.is_classic());
        assert!(!Rules::boxed(BoxShape::CLASSIC, vec![Rule::AntiKing]).is_classic());
        assert!(!with_cage(None).is_classic());
    }

    #[test]
    fn only_a_sum_tells_digits_apart() {
        assert!(Rules::boxed(BoxShape::CLASSIC, Rule::ALL.into()).digits_are_interchangeable());
        assert!(with_cage(None).digits_are_interchangeable());
        assert!(!with_cage(Some(3)).digits_are_interchangeable());
    }
}
