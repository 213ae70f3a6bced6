//! What stands in the place of an answer, and the message that says why.

use sudoku_lanes::AnyPuzzle;
use sudoku_lanes::engine::NoAnswer;
use sudoku_lanes::text::{Fault, Field, ReadError, Reading, StatusWord};

use super::{Note, Report, Status};
use crate::args::Format;
use crate::output::advice;
use crate::output::answer::{Answer, Invalid, Refusal, Remark, Unknown};
use crate::output::game::WrongEntries;
use crate::output::scanned::Scanned;
use crate::say::printable;

impl Report {
    pub fn refusal(&mut self, reading: &Reading, refusal: impl Into<Refusal>) {
        self.start_result();
        self.refuse(reading, refusal.into());
    }

    pub fn unreadable(&mut self, error: &ReadError) {
        let next_step = if error.may_be_slip() { advice::SEEK_THE_SLIP } else { "" };
        self.reject_unread(error, next_step, None, None);
    }

    /// The same with what a command can say even so. A person is shown that with the `drawn` puzzle.
    pub fn explained(
        &mut self,
        error: &ReadError,
        details: &dyn Answer,
        drawn: Option<&AnyPuzzle>,
    ) {
        self.reject_unread(error, "", Some(details), drawn);
        self.warn_of(error.line(), details);
    }

    fn reject_unread(
        &mut self,
        error: &ReadError,
        next_step: &str,
        details: Option<&dyn Answer>,
        drawn: Option<&AnyPuzzle>,
    ) {
        self.start_result();
        let cause = self.origin.cause(error);
        self.invalid(drawn, error.line().unwrap_or(1), error.fields(), &cause, details);
        if matches!(error.fault(), Fault::NoField(_)) {
            return self.lacking(error.line(), cause, error.fields());
        }
        let message = format!("{}: {cause}{next_step}", self.origin.at(error.line()));
        self.note(Note::Error(message, error.excerpt().cloned()));
    }

    fn lacking(&mut self, line: Option<u64>, cause: String, fields: &[Field]) {
        let advice = advice::on_lacking_field(fields);
        let message = format!("{}: {cause}. {advice}", self.origin.at(line));
        self.note(Note::Lacking { cause, message });
    }

    /// The warning that goes with the details of an invalid puzzle.
    fn warn_of(&mut self, line: Option<u64>, details: &dyn Answer) {
        if let Some(Remark::Other(message)) = details.remark() {
            self.note(Note::Warning(format!("{}: {message}", self.origin.at(line))));
        }
    }

    #[cold]
    pub(super) fn refuse(&mut self, reading: &Reading, refusal: Refusal) {
        let Reading { puzzle, fields, .. } = reading;
        match refusal {
            Refusal::NoAnswer(NoAnswer::Improper(verdict)) => {
                self.write(puzzle, fields, &verdict);
                self.remark(reading, Remark::Improper(verdict));
            }
            Refusal::NoAnswer(NoAnswer::BudgetSpent) => {
                self.write(puzzle, fields, &Unknown);
                let message = advice::on_spent_budget(self.budget_for(puzzle));
                self.error_at(reading.line, &message);
            }
            Refusal::NoAnswer(NoAnswer::Clash(clash)) => {
                let next_step = advice::after_clash(puzzle, self.layout.name);
                self.reject(
                    reading,
                    &advice::on_clash(puzzle, &clash, self.budget_for(puzzle)),
                    &next_step,
                    None,
                );
            }
            Refusal::ExplainedClash(clash, details) => {
                self.reject(
                    reading,
                    &advice::on_clash(puzzle, &clash, self.budget_for(puzzle)),
                    "",
                    Some(&*details),
                );
                self.warn_of(Some(reading.line), &*details);
            }
            Refusal::NoAnswer(NoAnswer::ClassicOnly) => {
                let flag = self.classic_only.unwrap_or(self.layout.name);
                let cause =
                    format!("'{flag}' is only for classic puzzles; leave it out for this one");
                self.reject(reading, &cause, "", None);
            }
            Refusal::NoAnswer(NoAnswer::WrongEntries(squares)) => {
                let wrong = WrongEntries { position: reading.with_entries(), squares: &squares };
                self.write(puzzle, fields, &wrong);
                // That format has one line for each puzzle, and so no room for the cells.
                if self.text.format == Format::Marks {
                    self.error_at(reading.line, &wrong.named());
                }
            }
            Refusal::NoAnswer(other) => self.reject(reading, &other.to_string(), "", None),
            Refusal::Invalid(cause) => self.reject(reading, &cause, "", None),
            Refusal::Lacking(cause) => {
                self.invalid(Some(puzzle), reading.line, fields, &cause, None);
                self.lacking(Some(reading.line), cause, fields);
            }
        }
    }

    /// Writes `invalid` for a puzzle that was read. Only the message has the `next_step`.
    fn reject(
        &mut self,
        reading: &Reading,
        cause: &str,
        next_step: &str,
        details: Option<&dyn Answer>,
    ) {
        self.invalid(Some(&reading.puzzle), reading.line, reading.fields, cause, details);
        self.error_at(reading.line, &format!("{cause}{next_step}"));
    }

    fn invalid(
        &mut self,
        puzzle: Option<&AnyPuzzle>,
        line: u64,
        fields: &[Field],
        cause: &str,
        details: Option<&dyn Answer>,
    ) {
        self.status = Status::Trouble;
        self.count(StatusWord::Invalid.into(), 1);
        let name = &self.origin.name;
        let file = if self.text.format == Format::Csv { printable(name) } else { name.to_string() };
        let reading = self.scanned.as_ref().and_then(Scanned::best_reading);
        let invalid = Invalid { file, line, cause, reading, details };
        match (self.text.format, puzzle) {
            (Format::Csv | Format::Json, _) => self.write_record(None, fields, &invalid),
            (Format::Grid, Some(puzzle)) => invalid.for_people(puzzle, &mut self.text),
            _ => self.write_line(fields, &invalid),
        }
    }
}
