//! One result as a JSON object or a CSV record. Our own names, words and grids need no quoting, and
//! are copied; a user's text goes through the libraries. Writing to memory cannot fail.

use std::fmt::Display;
use std::io::Write;

use serde::Serialize;
use sudoku_lanes::Grid;

use super::text::listed;

pub struct Record<'a> {
    out: &'a mut Vec<u8>,
    /// For CSV, the columns that are still to come.
    columns: Option<&'static [&'static str]>,
    is_empty: bool,
}

impl<'a> Record<'a> {
    #[inline]
    pub(super) fn json(out: &'a mut Vec<u8>) -> Record<'a> {
        out.push(b'{');
        Record { out, columns: None, is_empty: true }
    }

    #[inline]
    pub(super) fn csv(out: &'a mut Vec<u8>, columns: &'static [&'static str]) -> Record<'a> {
        Record { out, columns: Some(columns), is_empty: true }
    }

    pub fn is_json(&self) -> bool {
        self.columns.is_none()
    }

    #[inline]
    fn separate(&mut self) {
        if !self.is_empty {
            self.out.push(b',');
        }
        self.is_empty = false;
    }

    /// Starts a value. JSON writes its name, and CSV moves on to its column.
    #[inline]
    fn name(&mut self, name: &str) {
        if let Some(columns) = self.columns {
            let index = columns.iter().position(|column| *column == name);
            debug_assert!(index.is_some(), "{name} is not among the columns to come");
            let passed = index.map_or(1, |index| index + 1);
            for _ in 0..passed {
                self.separate();
            }
            self.columns = Some(columns.get(passed..).unwrap_or_default());
        } else {
            self.separate();
            self.in_quotes(name.as_bytes());
            self.out.push(b':');
        }
    }

    #[inline]
    fn in_quotes(&mut self, text: &[u8]) {
        self.out.push(b'"');
        self.out.extend_from_slice(text);
        self.out.push(b'"');
    }

    /// A string that needs no escapes.
    #[inline]
    fn plain(&mut self, name: &str, value: &[u8]) {
        self.name(name);
        if self.is_json() {
            self.in_quotes(value);
        } else {
            self.out.extend_from_slice(value);
        }
    }

    #[inline]
    pub fn grid(&mut self, name: &str, grid: &Grid) {
        self.plain(name, &grid.to_ascii());
    }

    #[inline]
    pub fn word(&mut self, name: &str, word: &'static str) {
        self.plain(name, word.as_bytes());
    }

    pub fn text(&mut self, name: &str, text: &str) {
        self.name(name);
        self.user_text(text);
    }

    /// A number or a flag; in JSON, also anything nested.
    pub fn value(&mut self, name: &str, value: &impl Serialize) {
        self.name(name);
        let _ = serde_json::to_writer(&mut *self.out, value);
    }

    /// Strings such as cells. In CSV they share a field.
    pub fn list(&mut self, name: &str, items: &[impl Display]) {
        if self.is_json() {
            self.value(name, &items.iter().map(ToString::to_string).collect::<Vec<_>>());
        } else {
            self.text(name, &listed(items));
        }
    }

    /// A user's field, after all of ours. In CSV its place names it.
    pub(super) fn kept(&mut self, name: &str, text: &str, json: Option<&str>) {
        self.skip_columns();
        self.separate();
        if self.is_json() {
            self.user_text(name);
            self.out.push(b':');
        }
        match json {
            Some(json) if self.is_json() => self.user_json(json),
            _ => self.user_text(text),
        }
    }

    #[inline]
    pub(super) fn finish(mut self) {
        self.skip_columns();
        self.out.extend_from_slice(if self.is_json() { b"}\n" } else { b"\n" });
    }

    #[inline]
    fn skip_columns(&mut self) {
        if let Some(columns) = self.columns {
            for _ in columns {
                self.separate();
            }
            self.columns = Some(&[]);
        }
    }

    fn user_text(&mut self, text: &str) {
        if self.is_json() {
            self.user_json(&serde_json::to_string(text).unwrap_or_default());
        } else {
            self.user_csv(text);
        }
    }

    fn user_csv(&mut self, text: &str) {
        let is_unsafe = |char: char| char.is_control() && !"\t\r\n".contains(char);
        let mut text = text.replace(is_unsafe, "\u{fffd}");
        // The apostrophe keeps a spreadsheet from running the text as a formula.
        if text.starts_with(['=', '+', '-', '@', '\t', '\r']) && !is_number(&text) {
            text.insert(0, '\'');
        }
        if text.contains([',', '"', '\r', '\n']) {
            let mut escaped = vec![0; 2 * text.len()];
            let (_, _, length) = csv_core::quote(text.as_bytes(), &mut escaped, b'"', b'\\', true);
            self.in_quotes(&escaped[..length]);
        } else {
            self.out.extend_from_slice(text.as_bytes());
        }
    }

    /// JSON allows DEL and the C1 controls in a string, but a terminal may obey them.
    fn user_json(&mut self, json: &str) {
        for char in json.chars() {
            let _ = match char {
                '\x7f'..='\u{9f}' => write!(self.out, "\\u{:04x}", u32::from(char)),
                _ => self.out.write_all(char.encode_utf8(&mut [0; 4]).as_bytes()),
            };
        }
    }
}

/// Words such as `-inf` parse as numbers too, but a spreadsheet does not know them.
fn is_number(text: &str) -> bool {
    text.parse::<f64>().is_ok() && text.contains(|char: char| char.is_ascii_digit())
}
