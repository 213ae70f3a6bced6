//! The part of the input that has been decoded but not yet taken, and its line number.

use std::io::{self, ErrorKind, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use memchr::{memchr2, memchr2_iter};

/// The most bytes that a line or a record may have.
pub const LONGEST: usize = 1 << 20;

/// Spare room in the buffer, so that a few more unread bytes do not make it grow again.
const SLACK: usize = 256;

/// Some processors copy a file three times as fast to the same place in a cache line.
const CACHE_LINE: usize = 64;

pub struct Window<R> {
    source: DecodeReaderBytes<R, Vec<u8>>,
    /// `buffer[start..end]` is unread.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// How many bytes the source has given.
    given: usize,
    line: u64,
    /// The last byte taken was CR, so an LF that comes next belongs to it.
    after_return: bool,
    has_ended: bool,
    /// The last read gave all that was asked for.
    was_full: bool,
}

/// What a syntax may look at. It never shows more than one byte past the limit, so that no decision
/// depends on how the input happened to arrive.
#[derive(Clone, Copy)]
pub struct Unread<'a> {
    pub bytes: &'a [u8],
    pub line: u64,
    /// Nothing comes after these bytes.
    pub is_all: bool,
    /// Waiting could show more.
    pub may_grow: bool,
    /// They end where a read did that could have given more, so waiting would not take long.
    pub is_cut: bool,
}

impl<'a> Unread<'a> {
    pub fn whole(bytes: &'a [u8], line: u64) -> Unread<'a> {
        Unread { bytes, line, is_all: true, may_grow: false, is_cut: false }
    }

    /// Where the line that holds this byte ends, if that is known yet.
    pub fn line_end(&self, from: usize) -> Option<usize> {
        match memchr2(b'\n', b'\r', &self.bytes[from..]) {
            Some(length) => Some(from + length),
            None if self.is_all => Some(self.bytes.len()),
            None => None,
        }
    }

    /// Where the line after the one that ends here starts, which may be past the bytes.
    pub fn next_line(&self, end: usize) -> usize {
        if self.bytes[end..].starts_with(b"\r\n") { end + 2 } else { end + 1 }
    }

    pub fn after(&self, length: usize) -> Self {
        let (passed, bytes) = self.bytes.split_at(length);
        Unread { bytes, line: self.line + line_ends(passed), ..*self }
    }

    /// What follows the line that ends here.
    pub fn past_line(&self, end: usize) -> Self {
        self.after(self.next_line(end).min(self.bytes.len()))
    }

    /// The same, for a caller who knows that no line ends in those bytes.
    #[inline]
    pub fn along_line(&self, length: usize) -> Self {
        Unread { bytes: &self.bytes[length..], ..*self }
    }
}

/// CR, LF and CRLF each count once.
pub fn line_ends(bytes: &[u8]) -> u64 {
    let is_second_half = |at: usize| at > 0 && bytes[at - 1..=at] == *b"\r\n";
    memchr2_iter(b'\n', b'\r', bytes).filter(|&at| !is_second_half(at)).count() as u64
}

impl<R: Read> Window<R> {
    pub fn new(source: R) -> Window<R> {
        let source =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Window {
            source,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            given: 0,
            line: 1,
            after_return: false,
            has_ended: false,
            was_full: false,
        }
    }

    #[inline]
    pub fn unread(&mut self) -> Unread<'_> {
        if self.after_return && self.start < self.end {
            if self.buffer[self.start] == b'\n' {
                self.start += 1;
            }
            self.after_return = false;
        }
        let end = self.end.min(self.start + LONGEST + 1);
        let is_all = self.has_ended && end == self.end;
        let may_grow = !is_all && end - self.start <= LONGEST;
        Unread {
            bytes: &self.buffer[self.start..end],
            line: self.line,
            is_all,
            may_grow,
            is_cut: self.was_full,
        }
    }

    pub fn take(&mut self, length: usize) {
        self.take_lines(length, line_ends(&self.buffer[self.start..][..length]));
    }

    /// The same, for a caller that has counted the line ends.
    #[inline]
    pub fn take_lines(&mut self, length: usize, lines: u64) {
        self.start += length;
        self.line += lines;
        if length > 0 && self.buffer[self.start - 1] == b'\r' {
            self.after_return = true;
        }
    }

    /// Whether the input had no bytes at all.
    pub fn was_empty(&self) -> bool {
        self.given == 0 && self.has_ended
    }

    /// Reads once. It asks for at least as much as is unread, so that a long record is parsed only
    /// a few times.
    pub fn refill(&mut self, wanted: usize) -> io::Result<()> {
        let unread = self.end - self.start;
        let length = unread + wanted.max(unread);
        if self.buffer.len() < length + CACHE_LINE {
            self.buffer.resize(length + CACHE_LINE + SLACK, 0);
        }
        let start = self.given.wrapping_sub(self.buffer.as_ptr().addr() + unread) % CACHE_LINE;
        self.buffer.copy_within(self.start..self.end, start);
        self.start = start;
        self.end = start + unread;
        let end = start + length;
        loop {
            match self.source.read(&mut self.buffer[self.end..end]) {
                Ok(length) => {
                    self.end += length;
                    self.given = self.given.wrapping_add(length);
                    self.was_full = self.end == end;
                    self.has_ended = length == 0;
                    return Ok(());
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }
}
