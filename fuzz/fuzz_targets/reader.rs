//! Any bytes give at least one result and no panic, and each puzzle that they give reads back.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sudoku_lanes::AnyPuzzle;
use sudoku_lanes::engine::refuse_clash;
use sudoku_lanes::text::{Batch, Reader};
use sudoku_lanes::variant::Defaults;

fuzz_target!(|bytes: &[u8]| {
    let mut reader = Reader::new(bytes).with_variants(Defaults::default());
    // Kept fields take other paths through the reader.
    if bytes.len() % 2 == 1 {
        reader = reader.keeping();
    }
    let mut batch = Batch::default();
    let mut results: usize = 0;
    loop {
        match reader.read_batch(&mut batch, 64) {
            Ok(true) => results += batch.len(),
            Ok(false) => break,
            Err(_) => return,
        }
        for reading in batch.readings() {
            match reading {
                Ok(reading) => assert_reads_back(&reading.puzzle),
                Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
            }
        }
    }
    assert!(results > 0);
});

/// A puzzle whose givens clash is never written.
fn assert_reads_back(puzzle: &AnyPuzzle) {
    if refuse_clash(puzzle).is_ok() {
        let line = puzzle.to_string();
        let again = line.parse::<AnyPuzzle>().map(|again| again.to_string());
        assert_eq!(again.ok(), Some(line));
    }
}
