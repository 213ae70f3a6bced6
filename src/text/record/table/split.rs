//! Splits one row of a table into its fields.

use csv_core::{ReadRecordResult, ReaderBuilder};

use crate::grid::Grid;
use crate::text::window::Unread;
use crate::text::{bare, free};

pub struct Split {
    pub fields: Vec<String>,
    /// Without the line end.
    pub length: usize,
}

/// Setting up a parser takes longer than reading a row, so each is kept.
#[derive(Default)]
pub struct Splitter {
    parsers: Vec<Parser>,
}

struct Parser {
    delimiter: u8,
    reader: csv_core::Reader,
    /// The fields of the row in hand, run together.
    text: Vec<u8>,
    /// Where each of them ends.
    ends: Vec<usize>,
}

impl Splitter {
    /// Splits the row whose first line ends at `end`, or returns `None` if it needs more input.
    ///
    /// A quoted field may run over lines. But a quote that is never closed, or that would swallow
    /// another row's puzzle, is a stray one, and then the first line is split at every delimiter.
    pub fn split(&mut self, unread: Unread, end: usize, delimiter: u8) -> Option<Split> {
        let line = &unread.bytes[..end];
        if line.contains(&b'"') {
            match self.parser_for(delimiter).parse(unread, end) {
                Some(split) if !split.swallows_row(&unread.bytes[..split.length], delimiter) => {
                    return Some(split);
                }
                None if unread.may_grow => return None,
                _ => {}
            }
        }
        let fields = line.split(|&byte| byte == delimiter).map(String::from_utf8_lossy);
        let fields = fields.map(|field| field.trim_matches('"').to_owned()).collect();
        Some(Split { fields, length: end })
    }

    fn parser_for(&mut self, delimiter: u8) -> &mut Parser {
        let known = self.parsers.iter().position(|parser| parser.delimiter == delimiter);
        let index = known.unwrap_or(self.parsers.len());
        if known.is_none() {
            let reader = ReaderBuilder::new().delimiter(delimiter).build();
            self.parsers.push(Parser { delimiter, reader, text: Vec::new(), ends: Vec::new() });
        }
        &mut self.parsers[index]
    }
}

impl Split {
    /// `row` is all that it took, as it was written.
    fn swallows_row(&self, row: &[u8], delimiter: u8) -> bool {
        if memchr::memchr2(b'\n', b'\r', row).is_none() {
            return false;
        }
        // Well-formed text may hold anything, as a reply does that has a comma before its grid.
        if quotes_end_their_fields(row, delimiter) {
            return has_two_rows_alike(row, delimiter);
        }
        let tall_fields = self.fields.iter().filter(|field| field.contains(['\n', '\r']));
        let mut quoted_lines = tall_fields.flat_map(|field| field.split(['\n', '\r']));
        // The quote that would close a field here opens one.
        let opens_row =
            |line: &[u8]| matches!(line, [b'"', next, ..] if ![b'"', delimiter].contains(next));
        lines(row).skip(1).any(opens_row)
            || quoted_lines.any(|line| free::holds_record(line, delimiter))
    }
}

fn lines(row: &[u8]) -> impl Iterator<Item = &[u8]> {
    row.split(|byte| b"\n\r".contains(byte))
}

/// Whether each closing quote is doubled, or comes before a delimiter or the end of the row.
fn quotes_end_their_fields(row: &[u8], delimiter: u8) -> bool {
    let mut after_closing = row.split(|&byte| byte == b'"').skip(2).step_by(2);
    after_closing.all(|text| text.first().is_none_or(|&next| next == delimiter))
}

/// Two stray quotes, such as ditto marks, may pair up by chance. Then lines of one width have
/// different puzzles in one column.
fn has_two_rows_alike(row: &[u8], delimiter: u8) -> bool {
    let mut rows = lines(row).filter_map(|line| BareRow::of(line, delimiter));
    let Some(first) = rows.next() else { return false };
    rows.any(|row| {
        row.width == first.width && row.column == first.column && row.puzzle != first.puzzle
    })
}

/// A line of several fields, of which one is just a puzzle.
struct BareRow {
    width: usize,
    column: usize,
    puzzle: Grid,
}

impl BareRow {
    fn of(line: &[u8], delimiter: u8) -> Option<BareRow> {
        let fields: Vec<_> = line.split(|&byte| byte == delimiter).collect();
        let width = fields.len();
        for (column, field) in fields.into_iter().enumerate() {
            if let Some(puzzle) = bare::read_field(field)
                && width > 1
                && !puzzle.is_full()
            {
                return Some(BareRow { width, column, puzzle });
            }
        }
        None
    }
}

impl Parser {
    /// Goes a line at a time, so that the buffers grow only with the row.
    fn parse(&mut self, unread: Unread, mut end: usize) -> Option<Split> {
        self.reader.reset();
        let mut start = 0;
        let mut written = 0;
        let mut fields = 0;
        loop {
            self.make_room(end + "\r\n".len());
            let line_end = unread.bytes.get(end..=end).unwrap_or(b"\n");
            for bytes in [&unread.bytes[start..end], line_end] {
                // To the parser, no bytes would mean the end of the input.
                if bytes.is_empty() {
                    continue;
                }
                let (result, _, more_text, more_fields) = self.reader.read_record(
                    bytes,
                    &mut self.text[written..],
                    &mut self.ends[fields..],
                );
                written += more_text;
                fields += more_fields;
                if result == ReadRecordResult::Record {
                    return Some(Split { fields: self.fields(fields), length: end });
                }
            }
            if end >= unread.bytes.len() {
                return None;
            }
            start = end + 1;
            end = unread.line_end(start)?;
        }
    }

    fn make_room(&mut self, length: usize) {
        if self.text.len() < length {
            self.text.resize(length, 0);
            self.ends.resize(length, 0);
        }
    }

    fn fields(&self, count: usize) -> Vec<String> {
        let mut fields = Vec::with_capacity(count);
        let mut start = 0;
        for &end in &self.ends[..count] {
            fields.push(String::from_utf8_lossy(&self.text[start..end]).into_owned());
            start = end;
        }
        fields
    }
}
