//! Turns a picture into what each of its grids holds.

use std::io::{self, Read};

use sudoku_lanes::scan::{self, Format, Refusal, Scan};

use crate::output::scanned::{Content, Scanned};

/// A picture is held whole, so an endless input must be stopped.
const MOST_MEBIBYTES: u64 = 128;
const MEBIBYTE: u64 = 1 << 20;

pub fn is_picture(head: &[u8]) -> bool {
    Format::of(head).is_some()
}

/// One for each grid, in reading order, or one that says why there are none.
pub fn scan(source: impl Read) -> io::Result<Vec<Scanned>> {
    let mut bytes = Vec::new();
    source.take(MOST_MEBIBYTES * MEBIBYTE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_MEBIBYTES * MEBIBYTE {
        let reason = format!("the picture is larger than {MOST_MEBIBYTES} MiB; crop or shrink it");
        return Ok(vec![Scanned::refused(reason)]);
    }
    let page = match scan::read(&bytes) {
        Ok(page) => page,
        Err(error) => return Ok(vec![Scanned::refused(error.to_string())]),
    };
    let mut grids: Vec<_> = page.puzzles.into_iter().map(scanned).collect();
    if let Some(first) = grids.first_mut() {
        first.finished_beside = page.finished_grids_passed_over;
        first.cut_off_beside = page.cut_off_grids_passed_over;
    }
    Ok(grids)
}

fn scanned(puzzle: Result<Scan, Refusal>) -> Scanned {
    Scanned::new(match puzzle {
        Ok(Scan { givens, entries, doubtful, .. }) => Content::Game { givens, entries, doubtful },
        Err(refusal) => {
            Content::Refused { reason: refusal.to_string(), best_reading: refusal.best_reading() }
        }
    })
}
