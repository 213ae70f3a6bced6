//! Hands each block of the input to the syntax that it is written in.

use std::collections::VecDeque;
use std::io::Read;

use super::batch::Batch;
use super::error::{Fault, ReadError};
use super::found::Found;
use super::free::{self, FreeText};
use super::quick;
use super::record::{Json, Picker, Tables, Xml};
use super::variant::{self, Resolver};
use super::window::{LONGEST, Step, Unread, Window};
use crate::grid::Grid;
use crate::rules::Defaults;

/// Reading stops in something that is still too long after this many bytes, as it may never end.
const LONGEST_SKIP: usize = 64 * LONGEST;

/// A puzzle with marks or rules of its own takes far longer to solve, so a batch has few of them.
const MOST_SPECIAL: usize = 8;

/// Reads any number of puzzles, in any mix of shapes, in constant memory.
///
/// A damaged puzzle gives one error, and the puzzles after it are still read. Givens may
/// [clash](Grid::clash).
///
/// ```
/// use sudoku_lanes::text::Reader;
///
/// let text = format!("Monday\n{}\nTuesday\n{}\n", ".".repeat(81), ".".repeat(80));
/// let mut reader = Reader::new(text.as_bytes());
/// assert!(reader.next().unwrap().is_ok());
/// assert_eq!(reader.next().unwrap().unwrap_err().line(), Some(4));
/// assert!(reader.next().is_none());
/// ```
pub struct Reader<R> {
    window: Window<R>,
    syntaxes: Syntaxes,
    /// Found, but not yet in a batch.
    ready: VecDeque<Found>,
    resolver: Resolver,
    found_any: bool,
}

#[derive(Default)]
struct Syntaxes {
    picker: Picker,
    json: Json,
    xml: Xml,
    tables: Tables,
    free: FreeText,
    /// What the record in hand gave, before it joins the queue.
    picked: Vec<Found>,
    /// The bytes passed over so far, in something that is too long.
    skipped: Option<usize>,
    finished: bool,
}

impl<R: Read> Reader<R> {
    /// A byte order mark decides the encoding; without one it is UTF-8. There is no need to buffer.
    pub fn new(source: R) -> Reader<R> {
        let (window, ready) = (Window::new(source), VecDeque::new());
        Reader {
            window,
            syntaxes: Syntaxes::default(),
            ready,
            resolver: Resolver::default(),
            found_any: false,
        }
    }

    /// Takes each record's puzzle from the field of this name, in any letter case.
    pub fn with_field(mut self, name: &str) -> Reader<R> {
        self.syntaxes.picker.field = Some(name.to_owned());
        self
    }

    /// Also reads other sizes and rules. Such a puzzle is no [`Grid`], so only
    /// [`Batch::readings`] gives it; to this iterator it is still an error.
    pub fn with_variants(mut self, defaults: Defaults) -> Reader<R> {
        self.resolver.defaults = Some(defaults);
        self
    }

    /// Never takes a puzzle from the field of this name, such as one that holds an attempt.
    pub fn without_field(mut self, name: &str) -> Reader<R> {
        self.syntaxes.picker.spared = Some(name.to_owned());
        self
    }

    /// Keeps the other fields of each record, in [`Entry::fields`](super::Entry::fields) and
    /// [`ReadError::fields`].
    ///
    /// ```
    /// use sudoku_lanes::text::{Batch, Reader};
    ///
    /// let (table, mut batch) = (format!("id,puzzle\nmonday,{}\n", ".".repeat(81)), Batch::default());
    /// Reader::new(table.as_bytes()).keeping().read_batch(&mut batch, 100)?;
    /// let id = &batch.entries().next().unwrap().unwrap().fields[0];
    /// assert_eq!((id.name(), &*id.text()), ("id", "monday"));
    /// # Ok::<(), sudoku_lanes::text::ReadError>(())
    /// ```
    pub fn keeping(mut self) -> Reader<R> {
        (self.syntaxes.picker.keeps, self.syntaxes.free.keeps) = (true, true);
        self
    }

    /// Refills `batch` with up to `most` entries, and returns false when there are no more. Once it
    /// has an entry it never waits for input, so a slow producer is answered at once.
    ///
    /// # Errors
    /// If reading fails, or the whole input held no puzzle, good or bad. That ends the input.
    pub fn read_batch(&mut self, batch: &mut Batch, most: usize) -> Result<bool, ReadError> {
        batch.clear();
        let most = most.max(1);
        let mut special = 0;
        while batch.len() < most && special < MOST_SPECIAL {
            if let Some(found) = self.ready.pop_front() {
                let found = self.resolver.resolve(found);
                special += usize::from(
                    found.marks.is_some()
                        || found.read.as_ref().is_err_and(|it| it.variant().is_some()),
                );
                batch.push(found);
            } else if self.syntaxes.finished {
                break;
            } else if self.resolver.takes_classics() && self.read_quickly(batch, most) {
                self.resolver.note_classic();
            } else if !self.read_step() {
                if !batch.is_empty() {
                    break;
                }
                // A short input is not worth a large buffer.
                let wanted = if self.found_any { 82 * most.clamp(100, 8192) } else { 8200 };
                self.window.refill(wanted).map_err(|error| {
                    self.syntaxes.finished = true;
                    Fault::Io(error)
                })?;
            }
        }
        if !std::mem::replace(&mut self.found_any, true) && batch.is_empty() {
            return Err(if self.window.was_empty() { Fault::Empty } else { Fault::NoPuzzle }.into());
        }
        Ok(!batch.is_empty())
    }

    /// Takes as many puzzles as the fast path can, and says whether there were any.
    fn read_quickly(&mut self, batch: &mut Batch, most: usize) -> bool {
        let syntaxes = &mut self.syntaxes;
        if syntaxes.skipped.is_some() || syntaxes.xml.is_open() || !syntaxes.free.is_idle() {
            return false;
        }
        if syntaxes.json.is_open() || self.window.unread().bytes.starts_with(b"{") {
            return self.read_objects_quickly(batch, most);
        }
        let unread @ Unread { bytes, line, .. } = self.window.unread();
        let (column, keeps) = (syntaxes.tables.quick_column(), syntaxes.picker.keeps);
        let (mut rest, mut last, mut lines) = (bytes, bytes, 0);
        for _ in batch.len()..most {
            let length = if column.is_none()
                && let Some((cells, length)) = quick::find_bare(rest)
            {
                batch.push_bare(line + lines, quick::to_grid(cells));
                length
            } else {
                let read = match column {
                    _ if keeps => None,
                    Some(column) => quick::read_record(rest, column),
                    None => quick::read_with_remark(rest),
                };
                let Some((puzzle, length)) = read else { break };
                batch.push_bare(line + lines, puzzle);
                length
            };
            (rest, last, lines) = (&rest[length..], rest, lines + 1);
        }
        if lines > 0
            && column.is_none()
            && regions_after(Unread { bytes: last, ..unread }) != Ok(None)
        {
            batch.drop_last();
            (rest, lines) = (last, lines - 1);
        }
        let mut length = bytes.len() - rest.len();
        if lines > 0 {
            syntaxes.free.make_way(&mut self.ready);
        } else if let Some((puzzle, rows)) = quick::read_rows(bytes) {
            syntaxes.free.pass_grid();
            batch.push_bare(line, puzzle);
            (length, lines) = (rows, 9);
        } else {
            return false;
        }
        syntaxes.tables.forget_titles();
        self.window.take_lines(length, lines);
        true
    }

    fn read_objects_quickly(&mut self, batch: &mut Batch, most: usize) -> bool {
        let Syntaxes { json, picker, free, tables, .. } = &mut self.syntaxes;
        if !json.expects_records() || !picker.is_usual() {
            return false;
        }
        let Unread { bytes, line, .. } = self.window.unread();
        let (mut rest, mut lines) = (bytes, 0);
        for _ in batch.len()..most {
            let object = rest.strip_prefix(b",").unwrap_or(rest);
            let object = object.strip_prefix(b" ").unwrap_or(object);
            let Some((puzzle, length)) = quick::read_object(object) else { break };
            batch.push_bare(line + lines, puzzle);
            rest = &object[length..];
            if let Some(next) = [&b"\n"[..], b",\n"].iter().find_map(|end| rest.strip_prefix(*end))
            {
                (rest, lines) = (next, lines + 1);
            }
        }
        let length = bytes.len() - rest.len();
        if length > 0 {
            free.make_way(&mut self.ready);
            tables.forget_titles();
            self.window.take_lines(length, lines);
        }
        length > 0
    }

    /// Takes one line or record, or returns false if that needs more input.
    fn read_step(&mut self) -> bool {
        match self.syntaxes.step(self.window.unread(), &mut self.ready) {
            Step::Took(length) => self.window.take(length),
            Step::Pass | Step::Wait => return false,
        }
        true
    }
}

#[derive(PartialEq)]
struct NotYet;

/// Where the second line ends, if it is a map of regions for the first. That line is waited for only
/// if more input is known to be there, so a slow producer is still answered at once.
fn regions_after(unread: Unread) -> Result<Option<usize>, NotYet> {
    let Some(length) = unread
        .line_end(0)
        .filter(|length| (25..=625).contains(length) && length.isqrt().pow(2) == *length)
    else {
        return Ok(None);
    };
    let start = length + if unread.bytes[length..].starts_with(b"\r\n") { 2 } else { 1 };
    match unread.bytes.get(start..start + length) {
        Some(second) => Ok((variant::is_region_map(second)
            && !variant::is_region_map(&unread.bytes[..length]))
        .then_some(start + length)),
        None if unread.is_cut && unread.may_grow => Err(NotYet),
        None => Ok(None),
    }
}

impl Syntaxes {
    fn is_between_blocks(&self) -> bool {
        self.skipped.is_none() && !self.json.is_open() && !self.xml.is_open()
    }

    fn step(&mut self, unread: Unread, ready: &mut VecDeque<Found>) -> Step {
        if unread.bytes.is_empty() && unread.is_all && self.is_between_blocks() {
            self.free.finish(ready);
            self.finished = true;
            return Step::Took(0);
        }
        if let Some(skipped) = self.skipped {
            return self.skip(unread, skipped);
        }
        if self.is_between_blocks() && self.free.is_idle() && !self.tables.has_header() {
            match regions_after(unread) {
                Err(NotYet) => return Step::Wait,
                Ok(Some(end)) => {
                    self.free.read_line(
                        unread.line,
                        &unread.bytes[..end].iter().map(|&byte| byte.max(b' ')).collect::<Vec<_>>(),
                        ready,
                    );
                    return Step::Took(end);
                }
                Ok(None) => {}
            }
        }
        let step = match self.read_record(unread) {
            Step::Pass => self.read_free_text(unread, ready),
            step => step,
        };
        if matches!(step, Step::Wait) && !unread.may_grow {
            let fault =
                if self.is_between_blocks() { Fault::LineTooLong } else { Fault::RecordTooLong };
            if self.picked.is_empty() {
                self.picked.push(Found::bad(unread.line, fault));
            }
            self.skipped = Some(0);
        }
        if !self.picked.is_empty() {
            self.free.make_way(ready);
            self.tables.forget_titles();
            ready.extend(self.picked.drain(..));
        }
        if self.skipped.is_some() { Step::Took(LONGEST / 2) } else { step }
    }

    fn read_record(&mut self, unread: Unread) -> Step {
        if self.is_between_blocks() && !unread.bytes.starts_with(b"{\"") {
            match unread.line_end(0) {
                Some(end) if self.free.claims(&unread.bytes[..end], self.tables.has_header()) => {
                    return Step::Pass;
                }
                None if unread.may_grow && unread.bytes.starts_with(b"{}") => return Step::Wait,
                _ => {}
            }
        }
        let (picker, picked) = (&self.picker, &mut self.picked);
        let step =
            if self.xml.is_open() { Step::Pass } else { self.json.step(unread, picker, picked) };
        let Step::Pass = step else { return step };
        let step = self.xml.step(unread, picker, picked, &self.tables);
        let Step::Pass = step else { return step };
        self.tables.step(unread, picker, picked)
    }

    fn read_free_text(&mut self, unread: Unread, ready: &mut VecDeque<Found>) -> Step {
        let end = free::line_end(unread);
        if end.is_none() && unread.may_grow {
            return Step::Wait;
        }
        let line = &unread.bytes[..end.unwrap_or(unread.bytes.len())];
        if !free::is_text(line) {
            self.free.abandon(ready);
            ready.push_back(Found::bad(unread.line, Fault::NotText));
            self.finished = true;
        } else if end.is_none() {
            return Step::Wait;
        } else {
            let is_title = self.free.read_line(unread.line, line, ready);
            self.tables.note_line(unread.line, line, is_title);
        }
        Step::Took(unread.bytes.len().min(line.len() + 1))
    }

    /// Passes over the rest of something too long, which has been reported.
    fn skip(&mut self, unread: Unread, skipped: usize) -> Step {
        let end = if self.json.is_open() {
            self.json.resume(unread)
        } else if self.xml.is_open() {
            Xml::resume(unread)
        } else {
            unread.line_end(0)
        };
        if end.is_none() && unread.may_grow {
            return Step::Wait;
        }
        self.skipped = end.is_none().then_some(skipped + LONGEST / 2);
        self.finished = skipped > LONGEST_SKIP;
        Step::Took(end.unwrap_or(LONGEST / 2))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Grid, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut batch = Batch::default();
        match self.read_batch(&mut batch, 1) {
            Ok(_) => batch.pop(),
            Err(error) => Some(Err(error)),
        }
    }
}
