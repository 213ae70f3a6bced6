//! The readings of a grid, the likeliest first.
//!
//! A reading takes each cell as a given digit or as none. Its *cost* is the logarithm of how much
//! less likely it is than the likeliest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::grid::{Cell, Digit, Grid};

/// The chance that a cell holds no given, and then that it holds each digit as a given.
pub type Chances = [f32; 10];

#[derive(Clone, Copy)]
pub struct Reading {
    pub givens: Grid,
    pub cost: f32,
}

/// One cell taken for something other than its likeliest.
struct Change {
    cell: Cell,
    digit: Option<Digit>,
    cost: f32,
}

pub struct Readings {
    likeliest: Grid,
    /// The cheapest first.
    changes: Vec<Change>,
    /// Sets of changes, as rising indices, by the bits of their cost, which order as it does.
    waiting: BinaryHeap<Reverse<(u32, Vec<usize>)>>,
}

pub fn likeliest(chances: &[Chances; 81]) -> Grid {
    Grid::from_values(chances.map(|chances| {
        (0..10)
            .max_by(|&a, &b| chances[usize::from(a)].total_cmp(&chances[usize::from(b)]))
            .unwrap_or(0)
    }))
}

impl Readings {
    /// Those made of changes that each cost less than `limit`.
    pub fn new(chances: &[Chances; 81], limit: f32) -> Readings {
        let likeliest = likeliest(chances);
        let mut changes = Vec::new();
        for cell in Cell::all() {
            let chances = chances[cell.index()];
            let best = chances.into_iter().fold(0.0, f32::max);
            for (value, chance) in (0..).zip(chances) {
                let change = Change { cell, digit: Digit::new(value), cost: (best / chance).ln() };
                if change.digit != likeliest.get(cell) && change.cost < limit {
                    changes.push(change);
                }
            }
        }
        changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        Readings { likeliest, changes, waiting: BinaryHeap::from([Reverse((0, Vec::new()))]) }
    }

    /// Queues `chosen` with the first change from `start` on that is in a cell of its own.
    fn extend(&mut self, chosen: &[usize], start: usize) {
        let changes = &self.changes;
        let is_free =
            |&next: &usize| chosen.iter().all(|&it| changes[it].cell != changes[next].cell);
        if let Some(next) = (start..changes.len()).find(is_free) {
            let set = [chosen, &[next]].concat();
            let cost: f32 = set.iter().map(|&index| changes[index].cost).sum();
            self.waiting.push(Reverse((cost.to_bits(), set)));
        }
    }
}

impl Iterator for Readings {
    type Item = Reading;

    /// Each set is followed by two, no cheaper: with one more change, and with its last change moved
    /// on. That reaches every set once.
    fn next(&mut self) -> Option<Reading> {
        let Reverse((cost, chosen)) = self.waiting.pop()?;
        match chosen.split_last() {
            Some((&last, earlier)) => {
                self.extend(&chosen, last + 1);
                self.extend(earlier, last + 1);
            }
            None => self.extend(&[], 0),
        }
        let mut givens = self.likeliest;
        for index in chosen {
            givens.set(self.changes[index].cell, self.changes[index].digit);
        }
        Some(Reading { givens, cost: f32::from_bits(cost) })
    }
}
