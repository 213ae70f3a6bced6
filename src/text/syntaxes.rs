//! Hands each block of the input to the syntax that it is written in: JSON, XML or a table if one of
//! them takes it, and free text if none does. A block that JSON or XML has opened stays with it.
//!
//! Invariant: puzzles join the queue in input order, so free text gives up what it holds before a
//! record's puzzles are added.

use std::collections::VecDeque;

use super::error::Fault;
use super::found::Found;
use super::free::{self, FreeText};
use super::intake::{Holder, Intake};
use super::record::{Json, Markup, Picker, TableSyntax};
use super::window::{LONGEST, Unread};

/// Reading stops in something that is still too long after this many bytes, as it may never end.
const LONGEST_SKIP: usize = 64 * LONGEST;

/// How much of something too long is passed over at a time.
const STRIDE: usize = LONGEST / 2;

#[derive(Default)]
pub struct Syntaxes {
    pub picker: Picker,
    pub json: Json,
    pub markup: Markup,
    pub tables: TableSyntax,
    pub free: FreeText,
    /// Nothing more will be found.
    pub is_finished: bool,
    /// What the record in hand gave, before it joins the queue.
    picked: Vec<Found>,
    skipped: Option<Skipped>,
}

/// The bytes passed over so far in something too long, which has cost an error.
#[derive(Clone, Copy)]
struct Skipped(usize);

impl Holder for Skipped {}

impl Syntaxes {
    /// Whether nothing in hand could change what the next line or object means.
    pub fn allow_quick_path(&self) -> bool {
        self.skipped.is_none() && !self.markup.is_open() && self.free.is_idle()
    }

    fn is_between_blocks(&self) -> bool {
        self.skipped.is_none() && !self.json.is_open() && !self.markup.is_open()
    }

    /// Takes one line or record, and adds what it completes to `ready`.
    pub fn step(&mut self, unread: Unread, ready: &mut VecDeque<Found>) -> Intake {
        if unread.bytes.is_empty() && unread.is_all && self.is_between_blocks() {
            self.free.finish(ready);
            self.is_finished = true;
            return Intake::held(0, &self.free);
        }
        if let Some(skipped) = self.skipped {
            return self.skip(unread, skipped);
        }
        let mut intake = self.read_record(unread);
        if intake.is_pass() {
            intake = self.read_free_text(unread, ready);
        }
        if matches!(intake, Intake::Wait) && !unread.may_grow {
            intake = self.start_skipping(unread.line);
        }
        if !self.picked.is_empty() {
            self.free.make_way(ready);
            self.tables.forget_titles();
            ready.extend(self.picked.drain(..));
        }
        intake
    }

    fn read_record(&mut self, unread: Unread) -> Intake {
        if self.is_between_blocks() && !Json::opens_record(unread.bytes) {
            match unread.line_end(0) {
                Some(end) if self.is_free_text(&unread.bytes[..end]) => {
                    return Intake::Pass;
                }
                // This may be an empty object, or the first cell of a line of pencil marks.
                None if unread.may_grow && unread.bytes.starts_with(b"{}") => {
                    return Intake::Wait;
                }
                _ => {}
            }
        }
        let mut intake = Intake::Pass;
        if !self.markup.is_open() {
            intake = self.json.step(unread, &self.picker, &mut self.picked);
        }
        if intake.is_pass() {
            intake = self.markup.step(unread, &self.picker, &mut self.picked, &self.tables);
        }
        if intake.is_pass() {
            intake = self.tables.step(unread, &self.picker, &mut self.picked);
        }
        intake
    }

    /// Whether a line is free text, though it looks like a record.
    fn is_free_text(&self, line: &[u8]) -> bool {
        self.free.claims(line, self.tables.has_header()) && !TableSyntax::claims(line)
    }

    fn read_free_text(&mut self, unread: Unread, ready: &mut VecDeque<Found>) -> Intake {
        let end = free::line_end(unread);
        if end.is_none() && unread.may_grow {
            return Intake::Wait;
        }
        let line = &unread.bytes[..end.unwrap_or(unread.bytes.len())];
        let length = unread.bytes.len().min(line.len() + 1);
        if !free::is_text(line) {
            self.free.abandon(ready);
            ready.push_back(Found::bad(unread.line, Fault::NotText));
            self.is_finished = true;
        } else if end.is_none() {
            return Intake::Wait;
        } else {
            let passed =
                self.free.read_line(unread.line, line, unread.past_line(line.len()), ready);
            self.tables.note_line(unread.line, line, passed.is_title);
            if let Some(inert) = passed.inert {
                return Intake::inert(length, inert);
            }
        }
        Intake::held(length, &self.free)
    }

    /// Reports something too long, unless its syntax has already said what is wrong with it.
    fn start_skipping(&mut self, line: u64) -> Intake {
        if self.picked.is_empty() {
            let fault =
                if self.is_between_blocks() { Fault::LineTooLong } else { Fault::RecordTooLong };
            self.picked.push(Found::bad(line, fault));
        }
        self.skipped = Some(Skipped(0));
        Intake::held(STRIDE, &Skipped(0))
    }

    /// Passes over the rest of something too long.
    fn skip(&mut self, unread: Unread, skipped: Skipped) -> Intake {
        let end = if self.json.is_open() {
            self.json.resume(unread)
        } else if self.markup.is_open() {
            self.markup.resume(unread)
        } else {
            unread.line_end(0)
        };
        if end.is_none() && unread.may_grow {
            return Intake::Wait;
        }
        self.is_finished = skipped.0 > LONGEST_SKIP;
        self.skipped = if end.is_some() { None } else { Some(Skipped(skipped.0 + STRIDE)) };
        Intake::held(end.unwrap_or(STRIDE), &skipped)
    }
}
