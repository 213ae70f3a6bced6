//! Indented JSON has one cell to a line. This puts each such list back on one line.

use super::symbol::MOST_SYMBOLS;

#[derive(Default)]
pub struct Unfolder {
    /// The last line that was not an item ended in `[`.
    is_open: bool,
    first_line: u64,
    items: Vec<u8>,
}

impl Unfolder {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Keeps the line and returns true if it is one cell of a list.
    pub fn take(&mut self, number: u64, line: &[u8]) -> bool {
        let item = line.trim_ascii();
        let value = item.strip_suffix(b",").unwrap_or(item);
        let is_cell =
            (1..=4).contains(&value.len()) && !value.iter().any(|byte| b"[],".contains(byte));
        if !self.is_open || !is_cell || self.items.len() > MOST_SYMBOLS {
            return false;
        }
        if self.items.is_empty() {
            self.first_line = number;
        }
        self.items.extend(item);
        true
    }

    /// Given the line that was not taken, returns the list that it ends, with its first line's
    /// number.
    pub fn close(&mut self, line: &[u8]) -> Option<(u64, Vec<u8>)> {
        self.is_open = line.trim_ascii_end().ends_with(b"[");
        let items = std::mem::take(&mut self.items);
        (!items.is_empty()).then(|| (self.first_line, [b"[", &items[..], b"]"].concat()))
    }
}
