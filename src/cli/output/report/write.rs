//! Writes an answer in the chosen format, with its record's kept fields.

use sudoku_lanes::text::{Field, Reading};
use sudoku_lanes::{AnyPuzzle, Grid};

use super::remark::MARKS_DROPPED;
use super::{Note, Report, Status};
use crate::args::Format;
use crate::output::answer::{Answer, Refusal, Remark};
use crate::output::record::Record;
use crate::output::{advice, kept};
use crate::say::printable;

impl Report {
    /// Whether a grid is written as its 81 characters and nothing else.
    pub fn wants_bare_lines(&self) -> bool {
        self.text.format == Format::Line && !self.keep
    }

    /// The results of a whole batch in that form. It is the quickest way through a large file.
    pub fn bare_lines(&mut self, grids: &[Grid]) {
        self.puzzles += grids.len() as u64;
        self.text.bare_lines(grids);
    }

    #[inline]
    pub fn answer(&mut self, reading: &Reading, answer: Result<impl Answer, impl Into<Refusal>>) {
        self.start_result();
        self.conclude(reading, answer);
        if let Some(doubt) = reading.doubt.filter(|doubt| doubt.is_confirmed()) {
            self.remark(reading, Remark::Other(advice::on_stated_solution(doubt)));
        }
    }

    /// One more answer for the same puzzle.
    pub fn answer_again(
        &mut self,
        reading: &Reading,
        answer: Result<impl Answer, impl Into<Refusal>>,
    ) {
        if matches!(self.text.format, Format::Rows | Format::Grid) {
            self.text.bytes.push(b'\n');
        }
        self.conclude(reading, answer);
    }

    /// A puzzle that we made, from nothing or from one that had these fields.
    pub fn made(&mut self, puzzle: &AnyPuzzle, fields: &[Field]) {
        self.start_result();
        self.write(puzzle, fields, puzzle);
    }

    /// The sink drops the very first empty line.
    #[inline]
    pub(super) fn start_result(&mut self) {
        self.puzzles += 1;
        if self.layout.parts_results(self.text.format) {
            self.text.bytes.push(b'\n');
        }
    }

    #[inline]
    fn conclude(&mut self, reading: &Reading, answer: Result<impl Answer, impl Into<Refusal>>) {
        match answer {
            Ok(answer) => {
                self.write(&reading.puzzle, reading.fields, &answer);
                if let Some(remark) = answer.remark() {
                    self.remark(reading, remark);
                }
            }
            Err(refusal) => self.refuse(reading, refusal.into()),
        }
    }

    #[inline]
    pub(super) fn write(&mut self, puzzle: &AnyPuzzle, fields: &[Field], answer: &impl Answer) {
        if !answer.is_yes() {
            self.status = self.status.max(Status::No);
        }
        if self.tally.is_some()
            && let Some(outcome) = answer.outcome()
        {
            self.count(outcome, 1);
        }
        match self.text.format {
            Format::Csv | Format::Json => self.write_record(Some(puzzle), fields, answer),
            Format::Grid => answer.for_people(puzzle, &mut self.text),
            Format::Line | Format::Rows | Format::Marks => self.write_line(fields, answer),
        }
    }

    /// Kept fields go at the end of the result's first line.
    #[inline]
    pub(super) fn write_line(&mut self, fields: &[Field], answer: &impl Answer) {
        let start = self.text.bytes.len();
        answer.line(&mut self.text);
        if !fields.is_empty() && self.keep {
            self.insert_kept(start, fields);
        }
    }

    fn insert_kept(&mut self, start: usize, fields: &[Field]) {
        let mut columns = String::new();
        for (_, field) in kept::named(fields, &[]) {
            columns.push('\t');
            columns += &kept::escaped(field);
        }
        let bytes = &mut self.text.bytes;
        let end = memchr::memchr(b'\n', &bytes[start..]).map_or(bytes.len(), |end| start + end);
        bytes.splice(end..end, columns.bytes());
    }

    pub(super) fn write_record(
        &mut self,
        puzzle: Option<&AnyPuzzle>,
        fields: &[Field],
        answer: &impl Answer,
    ) {
        let is_csv = self.text.format == Format::Csv;
        if is_csv && puzzle.and_then(AnyPuzzle::marks).is_some() {
            self.note(Note::WarningOnce(MARKS_DROPPED));
        }
        let mut record = if is_csv {
            Record::csv(&mut self.text.bytes, self.layout.columns)
        } else {
            Record::json(&mut self.text.bytes)
        };
        if let Some(puzzle) = puzzle {
            write_puzzle(&mut record, puzzle);
        }
        answer.fields(&mut record);
        if !self.keep {
            return record.finish();
        }
        let left_out = write_kept(&mut record, fields, self.layout.columns, &self.kept_columns);
        record.finish();
        for name in left_out {
            self.status = Status::Trouble;
            self.note(Note::Once(format!(
                "the field '{}' is not in the first record, so it has no column and was left out; \
                 use --format json to keep it",
                printable(&name)
            )));
        }
    }

    pub fn header(&self) -> Vec<u8> {
        let mut header = Vec::new();
        if self.text.format == Format::Csv {
            let mut record = Record::csv(&mut header, self.layout.columns);
            for name in self.layout.columns {
                record.word(name, name);
            }
            for name in &self.kept_columns {
                record.kept(name, name, None);
            }
            record.finish();
        }
        header
    }
}

#[inline]
fn write_puzzle(record: &mut Record, puzzle: &AnyPuzzle) {
    match puzzle.grid() {
        Some(grid) => record.grid("puzzle", grid),
        None => record.text("puzzle", &puzzle.to_string()),
    }
    if let Some(marks) = puzzle.marks()
        && record.is_json()
    {
        record.text("marks", &marks.to_string());
    }
}

/// Writes a record's own fields after ours, and returns the names of those that a table has no
/// column for.
fn write_kept(
    record: &mut Record,
    fields: &[Field],
    ours: &[&str],
    columns: &[String],
) -> Vec<String> {
    let mut named = kept::named(fields, ours);
    if record.is_json() {
        for (name, field) in named {
            record.kept(&name, &field.text(), field.json());
        }
        return Vec::new();
    }
    // The fields are most often in the order of the columns, and the last is the cheapest to remove.
    named.reverse();
    for column in columns {
        match named.iter().rposition(|(name, _)| name == column) {
            Some(place) => {
                let (_, field) = named.remove(place);
                record.kept(column, &field.text(), None);
            }
            None => record.kept(column, "", None),
        }
    }
    named.into_iter().rev().map(|(name, _)| name.into_owned()).collect()
}
