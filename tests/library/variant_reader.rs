//! A `Reader` gives grids, so a variant comes as an error, which holds it if it was asked for.

#![allow(deprecated, reason = "`ReadError::variant` was released, and must keep working")]

use sudoku_lanes::text::{Batch, Reader};
use sudoku_lanes::variant::{Defaults, Rule};

use crate::grid;
use crate::support::CLASSIC;

const KILLER: &str = "cages:abccbbdceedfgggf sums:a=3,b=7,c=8,d=6,e=4,f=3,g=9";
const SIX: &str = "3.12.4.4..1..2.4....4.5..1..2.5.23.1";

/// The variant that the first entry's error holds.
fn held(mut reader: Reader<&[u8]>) -> Option<String> {
    let error = reader.next().unwrap().unwrap_err();
    error.variant().map(|puzzle| puzzle.to_string())
}

fn with_variants(text: &str) -> Reader<&[u8]> {
    Reader::new(text.as_bytes()).with_variants(Defaults::default())
}

#[test]
fn an_error_holds_a_variant_only_if_the_reader_was_asked_for_them() {
    for text in [KILLER, SIX, &format!("rules:diagonal givens:{CLASSIC}")] {
        assert_eq!(held(with_variants(text)).as_deref(), Some(text));
        assert_eq!(held(Reader::new(text.as_bytes())), None);
    }
}

#[test]
fn the_error_for_a_damaged_puzzle_holds_nothing() {
    assert_eq!(held(with_variants(&KILLER.replace("b=7", "b=8"))), None);
    assert_eq!(held(with_variants(&CLASSIC[1..])), None);
}

#[test]
fn a_variant_keeps_its_place_its_line_and_its_fields_among_classics() {
    let table = format!("id,puzzle\na,{CLASSIC}\nb,\"{KILLER}\"\nc,{CLASSIC}\n");
    let mut batch = Batch::default();
    assert!(with_variants(&table).keeping().read_batch(&mut batch, 10).unwrap());
    assert_eq!(batch.len(), 3);
    assert_eq!(batch.puzzles(), [grid(CLASSIC); 2]);

    let entries: Vec<_> = batch.entries().collect();
    let error = entries[1].unwrap_err();
    assert_eq!(error.variant().unwrap().to_string(), KILLER);
    assert_eq!(error.line(), Some(3));
    assert_eq!(error.fields()[0].text(), "b");
    assert_eq!(entries[2].unwrap().index, 1);
}

#[test]
fn defaults_hold_for_the_puzzles_that_do_not_say() {
    let mut defaults = Defaults::default();
    defaults.rules = vec![Rule::Diagonal];
    defaults.shape = Some("3x2".parse().unwrap());
    let read = |text: &str| held(Reader::new(text.as_bytes()).with_variants(defaults.clone()));
    assert_eq!(read(SIX).unwrap(), format!("rules:diagonal box:3x2 givens:{SIX}"));
    assert_eq!(
        read(&format!("rules:anti-king box:2x3 givens:{SIX}")).unwrap(),
        format!("rules:anti-king givens:{SIX}")
    );
}
