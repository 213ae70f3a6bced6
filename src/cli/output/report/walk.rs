//! The ways through a batch, each of which gives every reading its one result.

use sudoku_lanes::engine::NoAnswer;
use sudoku_lanes::text::{Batch, ReadError, Reading};
use sudoku_lanes::{AnyPuzzle, Engine};

use super::Report;
use crate::output::answer::{Answer, Refusal};

impl Report {
    /// Goes through a batch in order, and asks for the answer to each puzzle.
    #[inline]
    pub fn each<A: Answer, E: Into<Refusal>>(
        &mut self,
        batch: &Batch,
        mut answer: impl FnMut(&AnyPuzzle) -> Result<A, E>,
    ) {
        self.each_reading(batch, |report, reading| report.answer(reading, answer(&reading.puzzle)));
    }

    /// Gives `write` each puzzle that could be read, and reports the others in their places.
    #[inline]
    pub fn each_reading(&mut self, batch: &Batch, mut write: impl FnMut(&mut Report, &Reading)) {
        batch.visit(|reading| match reading {
            Ok(reading) if self.bars(&reading.puzzle) => {
                self.refusal(reading, NoAnswer::ClassicOnly)
            }
            Ok(reading) => write(self, reading),
            Err(error) => self.unreadable(error),
        });
    }

    /// Asks for the answer to each position. That of a game has its entries written in.
    pub fn each_position<A: Answer>(
        &mut self,
        batch: &Batch,
        engine: &mut Engine,
        mut answer: impl FnMut(&mut Engine, &AnyPuzzle) -> Result<A, NoAnswer>,
    ) {
        self.each_reading(batch, |report, reading| {
            let position = engine.position(&reading.puzzle, reading.progress);
            report.answer(reading, position.and_then(|position| answer(engine, &position)));
        });
    }

    /// Writes answers that are ready: one for each puzzle that could be read.
    #[inline]
    pub fn all<A: Answer, E: Into<Refusal>>(
        &mut self,
        batch: &Batch,
        answers: impl IntoIterator<Item = Result<A, E>>,
    ) {
        self.pair_up(batch, answers, |report, reading, answer| report.answer(reading, answer));
    }

    /// Gives `write` each puzzle that could be read with its own one of the `results`, and reports
    /// the others in their places.
    #[inline]
    pub fn pair_up<T>(
        &mut self,
        batch: &Batch,
        results: impl IntoIterator<Item = T>,
        write: impl FnMut(&mut Report, &Reading, T),
    ) {
        self.pair_up_or(batch, results, write, Report::unreadable);
    }

    /// The same for a command that has its own way to report the others.
    #[inline]
    pub fn pair_up_or<T>(
        &mut self,
        batch: &Batch,
        results: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Report, &Reading, T),
        mut unreadable: impl FnMut(&mut Report, &ReadError),
    ) {
        let mut results = results.into_iter();
        batch.visit(|reading| match reading {
            Ok(reading) => {
                let result = results.next().expect("there is a result for each puzzle");
                if self.bars(&reading.puzzle) {
                    self.refusal(reading, NoAnswer::ClassicOnly);
                } else {
                    write(self, reading, result);
                }
            }
            Err(error) => unreadable(self, error),
        });
    }

    /// Whether a flag that was given cannot be honoured for this puzzle.
    #[inline]
    fn bars(&self, puzzle: &AnyPuzzle) -> bool {
        self.classic_only.is_some() && puzzle.is_variant()
    }
}
