//! What the rules come to: the houses, and the squares that a chess rule keeps apart.
//!
//! Invariant: the houses come in one order, and each has its spots in reading order. The search
//! looks at them in that order, so seeded puzzles depend on it.

use std::fmt;
use std::ops::Range;

use super::layout::Offset;
use super::{BoxShape, Rule, Rules, Spot, Square, Written};

const KNIGHT_MOVES: &[Offset] = &[
    Offset { down: -2, right: -1 },
    Offset { down: -2, right: 1 },
    Offset { down: -1, right: -2 },
    Offset { down: -1, right: 2 },
    Offset { down: 1, right: -2 },
    Offset { down: 1, right: 2 },
    Offset { down: 2, right: -1 },
    Offset { down: 2, right: 1 },
];

/// A king's other moves stay in its row or column.
const SHARED_CORNERS: &[Offset] = &[
    Offset { down: -1, right: -1 },
    Offset { down: -1, right: 1 },
    Offset { down: 1, right: -1 },
    Offset { down: 1, right: 1 },
];

/// Squares that hold every digit once.
pub struct House {
    pub kind: HouseKind,
    /// From 1, among those of its kind.
    pub number: usize,
    /// What the input called it, if it is a region.
    label: Option<Written>,
    pub spots: Vec<Spot>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HouseKind {
    Box,
    /// What a jigsaw has for a box.
    Region,
    Row,
    Column,
    /// The falling one is first.
    Diagonal,
    Window,
    /// The squares at one place in each box.
    DisjointGroup,
    /// A cage with room for every digit.
    ExtraRegion,
}

impl HouseKind {
    /// Whether only some puzzles have such houses, so that a drawing must show them.
    pub fn is_extra(self) -> bool {
        match self {
            HouseKind::Box | HouseKind::Region | HouseKind::Row | HouseKind::Column => false,
            // They cover the grid, so no drawing could tell them apart.
            HouseKind::DisjointGroup => false,
            HouseKind::Diagonal | HouseKind::Window | HouseKind::ExtraRegion => true,
        }
    }

    pub fn plural(self) -> String {
        let ending = if self == HouseKind::Box { "es" } else { "s" };
        format!("{self}{ending}")
    }
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            HouseKind::Box => "box",
            HouseKind::Region => "region",
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Diagonal => "diagonal",
            HouseKind::Window => "window",
            HouseKind::DisjointGroup => "disjoint group",
            HouseKind::ExtraRegion => "extra region",
        })
    }
}

impl House {
    /// What tells it from the others of its kind, as the "3" of "row 3".
    pub fn tag(&self) -> String {
        match self.label {
            Some(label) => label.to_string(),
            None => self.number.to_string(),
        }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind {
            HouseKind::Diagonal if self.number == 1 => f.write_str("the falling diagonal"),
            HouseKind::Diagonal => f.write_str("the rising diagonal"),
            kind => write!(f, "{kind} {}", self.tag()),
        }
    }
}

impl Rules {
    /// The boxes or regions, the rows, the columns, and then any others.
    pub fn houses(&self) -> Vec<House> {
        let mut houses = Vec::new();
        let mut add = |kind: HouseKind, all: Vec<Vec<Spot>>| {
            for (number, spots) in (1..).zip(all) {
                let label = match kind {
                    HouseKind::Region => self.region_labels.of(number - 1),
                    _ => None,
                };
                houses.push(House { kind, number, label, spots });
            }
        };
        let region_kind = if self.shape.is_some() { HouseKind::Box } else { HouseKind::Region };
        add(region_kind, self.split_by(|spot| self.regions[spot]));
        add(HouseKind::Row, self.split_by(|spot| self.square_of(spot).row));
        add(HouseKind::Column, self.split_by(|spot| self.square_of(spot).column));
        if self.extras.contains(&Rule::Diagonal) {
            add(HouseKind::Diagonal, self.diagonals());
        }
        if self.extras.contains(&Rule::Hyper) {
            add(HouseKind::Window, self.window_spots());
        }
        if let Some(shape) = self.shape
            && self.extras.contains(&Rule::Disjoint)
        {
            let place_in_box = |spot| {
                let Square { row, column } = self.square_of(spot);
                row % shape.rows * shape.columns + column % shape.columns
            };
            add(HouseKind::DisjointGroup, self.split_by(place_in_box));
        }
        let full_cages = self.cages.iter().filter(|cage| cage.spots.len() == self.side);
        add(HouseKind::ExtraRegion, full_cages.map(|cage| cage.spots.clone()).collect());
        houses
    }

    /// Splits the grid into as many houses as it has rows.
    fn split_by(&self, house_of: impl Fn(Spot) -> usize) -> Vec<Vec<Spot>> {
        let mut houses = vec![Vec::with_capacity(self.side); self.side];
        for spot in self.spots() {
            houses[house_of(spot)].push(spot);
        }
        houses
    }

    fn diagonals(&self) -> Vec<Vec<Spot>> {
        let last = self.side - 1;
        let falling = (0..=last).map(|row| self.spot_of(Square::new(row, row)));
        let rising = (0..=last).map(|row| self.spot_of(Square::new(row, last - row)));
        vec![falling.collect(), rising.collect()]
    }

    /// The windows that the hyper rule has in a grid of this size, as indexes in reading order.
    pub fn windows(&self) -> Vec<Vec<usize>> {
        let indexes = |window: Vec<Spot>| window.into_iter().map(Spot::index).collect();
        self.window_spots().into_iter().map(indexes).collect()
    }

    fn window_spots(&self) -> Vec<Vec<Spot>> {
        let Some(shape) = self.shape.or(BoxShape::usual(self.side)) else {
            return Vec::new();
        };
        let mut windows = Vec::new();
        for rows in self.window_spans(shape.rows) {
            for columns in self.window_spans(shape.columns) {
                windows.push(self.rectangle(&rows, &columns));
            }
        }
        windows
    }

    /// Runs of so many lines, each with a free line before it and after it.
    fn window_spans(&self, length: usize) -> impl Iterator<Item = Range<usize>> {
        let starts = (1..self.side).step_by(length + 1);
        starts.map(move |start| start..start + length).filter(|span| span.end < self.side)
    }

    fn rectangle(&self, rows: &Range<usize>, columns: &Range<usize>) -> Vec<Spot> {
        let mut spots = Vec::new();
        for row in rows.clone() {
            for column in columns.clone() {
                spots.push(self.spot_of(Square::new(row, column)));
            }
        }
        spots
    }

    /// The spots that a rule keeps apart from this one, other than by a house.
    pub fn kept_apart(&self, spot: Spot, rule: Rule) -> impl Iterator<Item = Spot> {
        let offsets = match rule {
            Rule::AntiKnight => KNIGHT_MOVES,
            Rule::AntiKing => SHARED_CORNERS,
            Rule::Diagonal | Rule::Hyper | Rule::Disjoint => &[],
            Rule::NonConsecutive | Rule::NonRatio | Rule::NonXv => &[],
        };
        self.around(spot, offsets)
    }
}
