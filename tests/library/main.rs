//! The library, through its public items.

mod bounds;
mod diagnose;
mod drawn_reading;
mod drawn_search;
mod drawn_steps;
mod engine;
mod fields;
mod game;
mod generate;
mod listing;
mod marks;
mod markup;
mod notations;
mod pipeline;
mod reader;
mod reader_properties;
mod reasoning;
mod records;
mod round_trip;
mod search;
mod sizes;
mod slips;
mod stress;
#[path = "../support/mod.rs"]
mod support;
mod transform;
mod variant_hints;
mod variant_reader;
mod variant_steps;
mod variants;

use sudoku_lanes::Grid;

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

/// The fields of each record in a table with a header.
fn records(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}
