//! Turns a stream of bytes into lines, within a fixed amount of memory.

use std::io::{ErrorKind, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use memchr::{memchr, memchr2};

use super::assemble::Assembler;
use super::unfold::Unfolder;
use super::{Batch, Fault, ReadError, line, quick};
use crate::grid::Grid;

const LONGEST_LINE: usize = 1 << 20;

/// Reads any number of puzzles, in any mix of shapes, in constant memory.
///
/// A damaged puzzle gives one error, and the puzzles after it are still read. The reader does not
/// apply the rules of Sudoku, so givens may [clash](Grid::clash).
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
    source: DecodeReaderBytes<R, Vec<u8>>,
    /// `buffer[start..end]` is unread, and its first `searched` bytes hold no line end.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    searched: usize,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    after_return: bool,
    lines_read: u64,
    unfolder: Unfolder,
    assembler: Assembler,
    found_any: bool,
    finished: bool,
    /// Entries waiting for `next`.
    ready: Batch,
}

impl<R: Read> Reader<R> {
    /// A byte order mark decides the encoding; without one it is UTF-8. There is no need to buffer.
    pub fn new(source: R) -> Reader<R> {
        Reader {
            source: DecodeReaderBytesBuilder::new()
                .utf8_passthru(true)
                .strip_bom(true)
                .build(source),
            buffer: Vec::new(),
            start: 0,
            end: 0,
            searched: 0,
            after_return: false,
            lines_read: 0,
            unfolder: Unfolder::default(),
            assembler: Assembler::default(),
            found_any: false,
            finished: false,
            ready: Batch::default(),
        }
    }

    /// Refills `batch` with up to about `most` entries, and returns false when there are no more.
    /// Once it has an entry it never waits for input, so a slow producer is answered at once.
    ///
    /// # Errors
    /// If reading fails, or the whole input held no puzzle, good or bad. That ends the input.
    pub fn read_batch(&mut self, batch: &mut Batch, most: usize) -> Result<bool, ReadError> {
        batch.clear();
        if !self.ready.is_empty() {
            std::mem::swap(batch, &mut self.ready);
        }
        while batch.is_empty() && !self.finished {
            self.read_lines(batch, most.max(1));
            if batch.is_empty() && self.refill(most)? == 0 {
                self.finish(batch)?;
            }
        }
        self.found_any |= !batch.is_empty();
        Ok(!batch.is_empty())
    }

    /// Takes the complete lines that are in the buffer.
    fn read_lines(&mut self, batch: &mut Batch, most: usize) {
        while batch.len() < most && self.start < self.end && !self.finished {
            let unread = &self.buffer[self.start..self.end];
            if std::mem::take(&mut self.after_return) && unread[0] == b'\n' {
                self.start += 1;
            } else if !self.unfolder.is_open()
                && let Some((puzzle, length)) = quick::read_line(unread)
            {
                self.assembler.make_way_for_puzzle(batch);
                batch.push(self.lines_read + 1, puzzle);
                self.pass_line(length);
            } else if !self.unfolder.is_open()
                && self.assembler.is_idle()
                && let Some((puzzle, length)) = quick::read_rows(unread)
            {
                self.assembler.pass_grid();
                batch.push(self.lines_read + 1, puzzle);
                self.lines_read += 8;
                self.pass_line(length);
            } else if let Some(found) = memchr2(b'\n', b'\r', &unread[self.searched..]) {
                let length = self.searched + found;
                self.read_line(length, batch);
                self.pass_line(length);
            } else {
                self.searched = unread.len();
                if unread.len() > LONGEST_LINE {
                    self.read_line(unread.len(), batch);
                }
                return;
            }
        }
    }

    #[inline]
    fn pass_line(&mut self, length: usize) {
        self.after_return = self.buffer[self.start + length] == b'\r';
        self.start += length + 1;
        self.searched = 0;
        self.lines_read += 1;
    }

    fn read_line(&mut self, length: usize, batch: &mut Batch) {
        let bytes = &self.buffer[self.start..][..length.min(LONGEST_LINE)];
        let number = self.lines_read + 1;
        // A PDF can run for pages before its first zero byte.
        let fault = if memchr(0, bytes).is_some() || bytes.starts_with(b"%PDF-") {
            Fault::NotText
        } else if length > LONGEST_LINE {
            Fault::LineTooLong
        } else if self.unfolder.take(number, bytes) {
            return;
        } else {
            if let Some((number, list)) = self.unfolder.close(bytes) {
                self.assembler.push(line::classify(number, &list), batch);
            }
            return self.assembler.push(line::classify(number, bytes), batch);
        };
        self.assembler.abandon(batch);
        batch.push_error(ReadError::at(number, fault));
        self.finished = true;
    }

    /// Reads once, about enough for `most` puzzles, and returns the number of bytes.
    fn refill(&mut self, most: usize) -> Result<usize, ReadError> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        // A short input is not worth a large buffer.
        let wanted = if self.found_any { 82 * most.clamp(100, 8192) } else { 8200 };
        if self.buffer.len() < self.end + wanted {
            self.buffer.resize(self.end + wanted + 256, 0);
        }
        loop {
            match self.source.read(&mut self.buffer[self.end..self.end + wanted]) {
                Ok(length) => {
                    self.end += length;
                    return Ok(length);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    self.finished = true;
                    return Err(Fault::Io(error).into());
                }
            }
        }
    }

    fn finish(&mut self, batch: &mut Batch) -> Result<(), ReadError> {
        self.read_line(self.end, batch);
        // One empty line more ends a list that the last line was in.
        if !self.finished {
            self.read_line(0, batch);
        }
        self.finished = true;
        self.assembler.finish(batch);
        match (self.found_any || !batch.is_empty(), self.lines_read, self.end) {
            (true, ..) => Ok(()),
            (false, 0, 0) => Err(Fault::Empty.into()),
            (false, ..) => Err(Fault::NoPuzzle.into()),
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Grid, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.is_empty() {
            let mut batch = std::mem::take(&mut self.ready);
            if let Err(error) = self.read_batch(&mut batch, 1) {
                return Some(Err(error));
            }
            self.ready = batch;
        }
        self.ready.pop_front()
    }
}
