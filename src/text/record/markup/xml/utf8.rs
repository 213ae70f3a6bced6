//! Bytes as valid UTF-8, which is all that `quick-xml` takes. A stray byte, as in a Latin-1 title,
//! becomes one that is no cell, so that every length stays as it was.

use std::io::{self, BufRead, Read};

const STAND_IN: &[u8] = b"~";

/// Only so many bytes are checked at a time, as the document may end long before the bytes do.
const STRETCH: usize = 256;

pub struct Utf8<'a> {
    rest: &'a [u8],
    /// How many of those are known to be valid.
    valid: usize,
}

impl<'a> Utf8<'a> {
    pub fn new(bytes: &'a [u8]) -> Utf8<'a> {
        Utf8 { rest: bytes, valid: 0 }
    }

    /// The number of bytes that are left.
    pub fn unread(&self) -> usize {
        self.rest.len()
    }
}

impl BufRead for Utf8<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.valid == 0 {
            let stretch = &self.rest[..self.rest.len().min(STRETCH)];
            self.valid = str::from_utf8(stretch).map_or_else(|error| error.valid_up_to(), str::len);
        }
        let is_stray = self.valid == 0 && !self.rest.is_empty();
        Ok(if is_stray { STAND_IN } else { &self.rest[..self.valid] })
    }

    fn consume(&mut self, length: usize) {
        self.rest = self.rest.get(length..).unwrap_or_default();
        self.valid = self.valid.saturating_sub(length);
    }
}

impl Read for Utf8<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}
