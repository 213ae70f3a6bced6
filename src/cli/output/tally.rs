//! `--stats`: how many results had each status or level.

use std::fmt;

use sudoku_lanes::reasoning::Level;
use sudoku_lanes::search::Verdict;
use sudoku_lanes::text::StatusWord;

/// What a result is counted as.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Status(StatusWord),
    Level(Level),
}

impl Outcome {
    /// Levels come first, from the easiest, and then statuses from the best.
    fn rank(self) -> (u8, Option<Level>) {
        let rank = match self {
            Outcome::Level(level) => return (0, Some(level)),
            Outcome::Status(StatusWord::Unique) => 1,
            Outcome::Status(StatusWord::Solved) => 2,
            Outcome::Status(StatusWord::Correct) => 3,
            Outcome::Status(StatusWord::Incomplete) => 4,
            Outcome::Status(StatusWord::Wrong) => 5,
            Outcome::Status(StatusWord::Multiple) => 6,
            Outcome::Status(StatusWord::Unsolvable) => 7,
            Outcome::Status(StatusWord::Unknown) => 8,
            Outcome::Status(_) => 9,
        };
        (rank, None)
    }
}

impl From<StatusWord> for Outcome {
    fn from(status: StatusWord) -> Outcome {
        Outcome::Status(status)
    }
}

impl From<Verdict> for Outcome {
    fn from(verdict: Verdict) -> Outcome {
        Outcome::Status(match verdict {
            Verdict::Unique => StatusWord::Unique,
            Verdict::Multiple => StatusWord::Multiple,
            Verdict::Unsolvable => StatusWord::Unsolvable,
        })
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Outcome::Status(status) => f.write_str(status.name()),
            Outcome::Level(level) => level.fmt(f),
        }
    }
}

#[derive(Default)]
pub struct Tally(Vec<(Outcome, u64)>);

impl Tally {
    pub fn add(&mut self, outcome: Outcome, results: u64) {
        match self.0.iter_mut().find(|(counted, _)| *counted == outcome) {
            Some((_, total)) => *total += results,
            None if results > 0 => self.0.push((outcome, results)),
            None => {}
        }
    }

    pub fn merge(&mut self, other: &Tally) {
        for &(outcome, results) in &other.0 {
            self.add(outcome, results);
        }
    }

    /// Such as `correct: 412`.
    pub fn lines(mut self) -> impl Iterator<Item = String> {
        self.0.sort_by_key(|(outcome, _)| outcome.rank());
        self.0.into_iter().map(|(outcome, total)| format!("{outcome}: {total}"))
    }
}
