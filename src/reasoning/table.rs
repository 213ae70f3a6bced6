//! The techniques, in the order of the Sudoku Explainer scale.
//!
//! The order decides which step is taken, even where a later technique would rate lower. Changing
//! it, or adding a technique that the scale lacks, changes ratings.

use std::ops::RangeInclusive;

use super::board::Board;
use super::chains::{forcing, linear};
use super::step::Find;
use super::techniques::{aligned, bug, fish, locked, sets, singles, unique, wings};
use super::{Rating, Step};

pub struct TableRow {
    /// The lowest rating of its steps, in tenths, and the highest that occurs in practice.
    pub ratings: RangeInclusive<u8>,
    pub find: Find,
}

const fn row(ratings: RangeInclusive<u8>, find: Find) -> TableRow {
    TableRow { ratings, find }
}

pub const TABLE: [TableRow; 28] = [
    row(10..=10, singles::last_cell),
    row(12..=12, singles::hidden_in_box),
    row(15..=15, singles::hidden_in_line),
    // Direct claiming, 1.9, is on the scale too, but always implies a direct pointing.
    row(17..=17, locked::direct_pointing),
    row(20..=20, sets::direct_hidden::<2>),
    row(23..=23, singles::naked),
    row(25..=25, sets::direct_hidden::<3>),
    row(26..=26, locked::pointing),
    row(28..=28, locked::claiming),
    row(30..=30, sets::naked::<2>),
    row(32..=32, fish::find::<2>),
    row(34..=34, sets::hidden::<2>),
    row(36..=36, sets::naked::<3>),
    row(38..=38, fish::find::<3>),
    row(40..=40, sets::hidden::<3>),
    row(42..=42, wings::xy),
    row(44..=44, wings::xyz),
    row(45..=53, unique::find),
    row(50..=50, sets::naked::<4>),
    row(52..=52, fish::find::<4>),
    row(54..=54, sets::hidden::<4>),
    row(56..=62, bug::find),
    row(62..=62, aligned::pair),
    row(65..=80, |board, _| linear::find(board)),
    row(75..=75, aligned::triplet),
    row(75..=88, |board, _| forcing::nishio(board)),
    row(80..=93, |board, _| forcing::multiple(board)),
    row(85..=98, |board, _| forcing::dynamic(board)),
];

/// The highest rating that the table gives.
pub const HIGHEST: Rating = Rating(*TABLE[TABLE.len() - 1].ratings.end());

/// The first row that holds chains.
pub const FIRST_CHAINS: usize = 23;

/// The first step of the first of these rows that has any.
#[inline]
pub fn first_step(rows: &[TableRow], board: &Board) -> Option<Step> {
    rows.iter().find_map(|row| (row.find)(board, &Some))
}

/// Whether any step can have a rating in this range.
pub fn is_on_scale(range: &RangeInclusive<Rating>) -> bool {
    let mut ratings = TABLE.iter().flat_map(|row| row.ratings.clone());
    ratings.any(|tenths| range.contains(&Rating(tenths)))
}
