//! Reads puzzles from one feed and attempts from another, in step.

use std::collections::VecDeque;

use sudoku_lanes::AnyPuzzle;
use sudoku_lanes::text::Batch;

use super::feed::{Delivery, Feed};
use crate::output::scanned::Scanned;
use crate::say::counted;

/// An attempt, or why it cannot be read.
type Attempt = Result<AnyPuzzle, String>;

/// A run of puzzles with their attempts.
#[derive(Default)]
pub struct Pairs {
    pub delivery: Delivery,
    /// One for each reading.
    pub attempts: Vec<Attempt>,
    /// Why there are no more pairs.
    pub trouble: Option<String>,
}

pub struct PairedFeed {
    puzzles: Feed,
    attempts: Feed,
    /// Attempts that have been read but not yet paired.
    waiting: VecDeque<Attempt>,
    paired: u64,
    has_ended: bool,
}

impl PairedFeed {
    pub fn new(puzzles: Feed, attempts: Feed) -> PairedFeed {
        PairedFeed { puzzles, attempts, waiting: VecDeque::new(), paired: 0, has_ended: false }
    }

    /// Refills `pairs` with up to `most`. Returns false when both feeds are done.
    pub fn next(&mut self, pairs: &mut Pairs, most: usize) -> bool {
        if self.has_ended {
            return false;
        }
        let failure = if self.waiting.is_empty() { self.read_attempts(most).err() } else { None };
        let has_attempts = !self.waiting.is_empty();
        let has_puzzles = self.puzzles.next(&mut pairs.delivery, self.waiting.len());
        if has_puzzles && has_attempts {
            let count = pairs.delivery.batch.len();
            pairs.attempts = self.waiting.drain(..count).collect();
            self.paired += count as u64;
            return true;
        }
        self.has_ended = true;
        pairs.delivery.batch = Batch::default();
        pairs.trouble = if failure.is_some() {
            failure
        } else if has_puzzles {
            Some(self.uneven("puzzles", "attempts"))
        } else if has_attempts {
            Some(self.uneven("attempts", "puzzles"))
        } else {
            None
        };
        pairs.trouble.is_some()
    }

    fn uneven(&self, more: &str, fewer: &str) -> String {
        format!(
            "after {} there are {more} left, but no {fewer}; give one attempt for one puzzle, in \
             the same order",
            counted(self.paired, "pair")
        )
    }

    fn read_attempts(&mut self, most: usize) -> Result<(), String> {
        let mut delivery = Delivery::default();
        self.attempts.next(&mut delivery, most);
        delivery.tell_scanned();
        let Delivery { origin, batch, failure, scanned, .. } = delivery;
        if let Some(failure) = failure {
            return Err(format!("--answer: {}: {failure}", origin.at(None)));
        }
        for reading in batch.readings() {
            self.waiting.push_back(match reading {
                Ok(reading) => Ok(reading.with_entries()),
                Err(error) => {
                    let mut cause = format!("{}: {}", origin.at(error.line()), origin.cause(error));
                    if let Some(reading) = scanned.as_ref().and_then(Scanned::best_reading) {
                        cause +=
                            &format!("; the best reading, to mend and give instead, is {reading}");
                    }
                    Err(cause)
                }
            });
        }
        Ok(())
    }
}
