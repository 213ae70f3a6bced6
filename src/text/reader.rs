//! Fills batches from the input. The shapes that big files are made of go straight into the batch,
//! by way of `quick`. All else goes through the syntaxes, waits in a queue, and is settled as it
//! leaves. The fast path runs only while that queue is empty, so the order of the input is kept.

use std::collections::VecDeque;
use std::io::Read;

use super::batch::Batch;
use super::error::{Fault, ReadError};
use super::field;
use super::found::Found;
use super::inert::Doubt;
use super::intake::Intake;
use super::quick;
use super::resolve::Resolver;
use super::syntaxes::Syntaxes;
use super::window::{Unread, Window};
use super::{bare, free, small};
use crate::grid::Grid;
use crate::rules::{AnyPuzzle, Defaults};

/// The bytes of a bare puzzle and its line end.
const BARE_LINE: usize = 82;

/// One read asks for enough bare lines to fill the batch, within these bounds.
const FEWEST_LINES_READ: usize = 100;
const MOST_LINES_READ: usize = 8192;

/// A puzzle with marks or rules of its own takes far longer to solve, so a batch has few of them.
const MOST_SPECIAL: usize = 8;

/// A batch ends once the fields that it keeps take up so many bytes.
const MOST_KEPT: usize = 4 << 20;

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
    /// Prose that was skipped just after those.
    next_heading: Option<Doubt>,
    /// The last such prose in the batches so far.
    last_heading: Option<Doubt>,
    resolver: Resolver,
    is_first_batch: bool,
}

impl<R: Read> Reader<R> {
    /// A byte order mark decides the encoding; without one it is UTF-8. There is no need to buffer.
    pub fn new(source: R) -> Reader<R> {
        Reader {
            window: Window::new(source),
            syntaxes: Syntaxes::default(),
            ready: VecDeque::new(),
            next_heading: None,
            last_heading: None,
            resolver: Resolver::default(),
            is_first_batch: true,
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
        self.resolver.want_variants(defaults);
        if self.resolver.size().is_some() {
            self.syntaxes.free.take_clues_without_grid();
        }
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
        self.syntaxes.picker.keeps = true;
        self.syntaxes.free.keeps = true;
        self
    }

    /// Refills `batch` with up to `most` entries, and returns false when there are no more. Once it
    /// has an entry it never waits for input, so a slow producer is answered at once.
    ///
    /// # Errors
    /// If reading fails, or the whole input held no puzzle, good or bad. That ends the input.
    pub fn read_batch(&mut self, batch: &mut Batch, most: usize) -> Result<bool, ReadError> {
        batch.clear();
        batch.doubts.start(self.last_heading.take());
        let most = most.max(1);
        let mut special = 0;
        let mut kept = 0;
        while batch.len() < most && special < MOST_SPECIAL && kept < MOST_KEPT {
            if let Some(Found { line, content, fields, outer_fields, doubt, played, .. }) =
                self.ready.pop_front()
            {
                let fields = field::with_outer(fields, &outer_fields);
                kept += field::size_of_all(&fields);
                if let Some(doubt) = doubt {
                    batch.doubts.add_own(batch.len(), doubt);
                }
                let mut read = self.resolver.resolve(line, content);
                if let (Ok(puzzle), Some(played)) = (&read, played) {
                    match played.progress_in(puzzle) {
                        Ok(Some(progress)) => batch.add_progress(progress),
                        Ok(None) => {}
                        Err(flaw) => read = Err(ReadError::at(line, Fault::BadGame(flaw))),
                    }
                }
                if read.as_ref().is_ok_and(is_special) {
                    special += 1;
                }
                batch.push(line, read, fields);
                continue;
            }
            if let Some(doubt) = self.next_heading.take() {
                batch.doubts.add_heading(batch.len(), doubt);
            }
            if self.syntaxes.is_finished {
                break;
            }
            if self.resolver.takes_classics() && self.read_quickly(batch, most) {
                self.resolver.note_side(9);
                continue;
            }
            if self.read_small_quickly(batch, most) {
                continue;
            }
            let unread = self.window.unread();
            // The fast path leaves the last puzzle of a read, until it can see the line after it.
            let is_last_of_read = unread.is_cut
                && unread.may_grow
                && unread.bytes.len() < 2 * BARE_LINE
                && self.syntaxes.allow_quick_path();
            let intake = if is_last_of_read {
                Intake::Wait
            } else {
                self.syntaxes.step(unread, &mut self.ready)
            };
            match intake {
                Intake::Took(taken) => {
                    self.window.take(taken.length());
                    self.next_heading = taken.into_doubt();
                }
                Intake::Pass | Intake::Wait if batch.is_empty() => self.wait_for_input(most)?,
                Intake::Pass | Intake::Wait => break,
            }
        }
        self.last_heading = batch.doubts.last_heading().cloned();
        let had_no_puzzle = self.is_first_batch && batch.is_empty();
        self.is_first_batch = false;
        if had_no_puzzle {
            return Err(if self.window.was_empty() { Fault::Empty } else { Fault::NoPuzzle }.into());
        }
        Ok(!batch.is_empty())
    }

    fn wait_for_input(&mut self, most: usize) -> Result<(), Fault> {
        // A short input is not worth a large buffer.
        let lines = if self.is_first_batch {
            FEWEST_LINES_READ
        } else {
            most.clamp(FEWEST_LINES_READ, MOST_LINES_READ)
        };
        if let Err(error) = self.window.refill(lines * BARE_LINE) {
            self.syntaxes.is_finished = true;
            return Err(Fault::Io(error));
        }
        Ok(())
    }

    /// Takes as many puzzles as the fast path can, and says whether there were any.
    fn read_quickly(&mut self, batch: &mut Batch, most: usize) -> bool {
        if !self.syntaxes.allow_quick_path() {
            return false;
        }
        if self.syntaxes.json.is_open() || self.window.unread().bytes.starts_with(b"{") {
            return self.read_objects_quickly(batch, most);
        }
        self.read_lines_quickly(batch, most) || self.read_rows_quickly(batch)
    }

    /// A puzzle to a line: bare, with a remark, or in a table.
    fn read_lines_quickly(&mut self, batch: &mut Batch, most: usize) -> bool {
        let unread = self.window.unread();
        let column = self.syntaxes.tables.quick_column();
        let keeps_fields = self.syntaxes.picker.keeps;
        let mut rest = unread.bytes;
        let mut from_last_line = rest;
        let mut lines = 0;
        for _ in batch.len()..most {
            let line = unread.line + lines;
            let length = if column.is_none()
                && let Some((cells, length)) = bare::find_line(rest)
            {
                batch.push_bare(line, bare::to_grid(cells));
                length
            } else if !keeps_fields && let Some((puzzle, length)) = read_among_fields(rest, column)
            {
                batch.push_bare(line, puzzle);
                length
            } else {
                break;
            };
            from_last_line = rest;
            rest = &rest[length..];
            lines += 1;
        }
        // The last of them may have its regions or a rule below it.
        if lines > 0 && column.is_none() && free::may_go_on(Unread { bytes: rest, ..unread }) {
            batch.drop_last();
            rest = from_last_line;
            lines -= 1;
        }
        let length = unread.bytes.len() - rest.len();
        self.take_quickly(length, lines)
    }

    /// Bare lines that are small grids.
    fn read_small_quickly(&mut self, batch: &mut Batch, most: usize) -> bool {
        let syntaxes = &self.syntaxes;
        if !syntaxes.allow_quick_path() || syntaxes.json.is_open() || syntaxes.tables.has_header() {
            return false;
        }
        let unread = self.window.unread();
        let mut rest = unread.bytes;
        let mut lines = 0;
        let mut next = small::read_line(rest);
        while batch.len() < most
            && let Some((puzzle, length)) = next
            && self.resolver.takes_plain(puzzle.side())
        {
            let after = &rest[length..];
            next = small::read_line(after);
            if next.is_none() && free::may_go_on(Unread { bytes: after, ..unread }) {
                break;
            }
            self.resolver.note_side(puzzle.side());
            batch.push(unread.line + lines, Ok(AnyPuzzle::Variant(puzzle)), Vec::new());
            rest = after;
            lines += 1;
        }
        let length = unread.bytes.len() - rest.len();
        self.take_quickly(length, lines)
    }

    /// One grid of nine bare rows.
    fn read_rows_quickly(&mut self, batch: &mut Batch) -> bool {
        let unread = self.window.unread();
        let Some((puzzle, length)) = quick::read_rows(unread.bytes) else { return false };
        if free::may_go_on(Unread { bytes: &unread.bytes[length..], ..unread })
            || free::may_be_map(&unread.bytes[..9])
        {
            return false;
        }
        batch.push_bare(unread.line, puzzle);
        self.syntaxes.free.pass_grid();
        self.syntaxes.tables.forget_titles();
        self.window.take_lines(length, 9);
        true
    }

    /// JSON objects, each on one line.
    fn read_objects_quickly(&mut self, batch: &mut Batch, most: usize) -> bool {
        if !self.syntaxes.json.expects_records() || !self.syntaxes.picker.is_usual() {
            return false;
        }
        let unread = self.window.unread();
        let mut rest = unread.bytes;
        let mut lines = 0;
        for _ in batch.len()..most {
            let object = rest.strip_prefix(b",").unwrap_or(rest);
            let object = object.strip_prefix(b" ").unwrap_or(object);
            let Some((puzzle, length)) = quick::read_object(object) else { break };
            batch.push_bare(unread.line + lines, puzzle);
            rest = &object[length..];
            if let [b'\n', next_line @ ..] | [b',', b'\n', next_line @ ..] = rest {
                rest = next_line;
                lines += 1;
            }
        }
        let length = unread.bytes.len() - rest.len();
        self.take_quickly(length, lines)
    }

    /// Passes over the puzzles that the fast path has read, and says whether there were any.
    fn take_quickly(&mut self, length: usize, lines: u64) -> bool {
        if length == 0 {
            return false;
        }
        self.syntaxes.free.make_way(&mut self.ready);
        self.syntaxes.tables.forget_titles();
        self.window.take_lines(length, lines);
        true
    }
}

/// A small grid with no rules of its own is as quick to solve as a classic one.
fn is_special(puzzle: &AnyPuzzle) -> bool {
    match puzzle {
        AnyPuzzle::Classic(_) => false,
        AnyPuzzle::Marked(_) => true,
        AnyPuzzle::Variant(puzzle) => puzzle.side() >= 9 || !puzzle.rules.is_plain(),
    }
}

/// The puzzle and the length of a line that has more than a puzzle in it.
#[inline]
fn read_among_fields(bytes: &[u8], column: Option<quick::Column>) -> Option<(Grid, usize)> {
    match column {
        Some(column) => quick::read_record(bytes, column),
        None => quick::read_with_remark(bytes),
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
