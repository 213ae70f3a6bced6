//! Tables with a puzzle to a row. One starts at a header that names the puzzle's column, or else at
//! the first row with a grid in a field, which then settles the columns.

mod cell_columns;
mod schema;
mod split;

use super::pick::Picker;
use crate::text::cells::LONGEST_ID;
use crate::text::found::Found;
use crate::text::inert::{Leftover, Purpose, Run, is_small_grid};
use crate::text::intake::Intake;
use crate::text::quick::Column;
use crate::text::window::{LONGEST, Unread};
use crate::text::{bare, free};
use schema::{Schema, is_name};
use split::{Split, Splitter};

const DELIMITERS: [u8; 4] = *b"\t;,|";

/// A longer title is not measured against each line that follows it.
const LONGEST_HEADER: usize = 4096;

#[derive(Default)]
pub struct TableSyntax {
    /// That of the table in hand.
    schema: Option<Schema>,
    splitter: Splitter,
    /// Lines just passed over as titles. One may prove to be a header, and others to be rows that
    /// lack their puzzle.
    titles: Vec<HeldTitle>,
    title_bytes: usize,
}

struct HeldTitle {
    line: u64,
    bytes: Vec<u8>,
}

struct EarlierRow {
    line: u64,
    fields: Vec<String>,
}

impl TableSyntax {
    /// Where the fast path finds the puzzle in a row.
    pub fn quick_column(&self) -> Option<Column> {
        self.schema.as_ref()?.quick_column()
    }

    /// Whether a line has the delimiters of a row of the table in hand.
    pub fn may_be_row(&self, line: &[u8]) -> bool {
        self.schema.as_ref().is_some_and(|schema| schema.has_delimiters_of_row(line))
    }

    /// Whether the lines to come are likely rows under a header.
    pub fn has_header(&self) -> bool {
        self.schema.as_ref().is_some_and(Schema::has_header)
    }

    /// Whether a line is a row, though it starts as a puzzle in sections does.
    pub fn claims(line: &[u8]) -> bool {
        let Some(end) = line.iter().position(|byte| b",;".contains(byte)) else { return false };
        let (first, others) = line.split_at(end);
        first.contains(&b':')
            && !others.contains(&b':')
            && others.iter().any(u8::is_ascii_alphanumeric)
            && str::from_utf8(first).is_ok_and(ends_with_map)
    }

    pub fn forget_titles(&mut self) {
        self.titles.clear();
        self.title_bytes = 0;
    }

    /// Notes a line that was read as free text.
    pub fn note_line(&mut self, line: u64, bytes: &[u8], is_title: bool) {
        if self.title_bytes > LONGEST {
            self.forget_titles();
        }
        if bytes.iter().any(|byte| DELIMITERS.contains(byte)) && (is_title || names_rules(bytes)) {
            self.titles.push(HeldTitle { line, bytes: bytes.into() });
            self.title_bytes += bytes.len();
        } else if bare::read_field(bytes).is_some()
            && self.schema.as_ref().is_some_and(|schema| !schema.is_named)
        {
            // Bare puzzles have a faster path than rows do.
            self.schema = None;
        }
    }

    /// Takes one header or row.
    pub fn step(&mut self, unread: Unread, picker: &Picker, out: &mut Vec<Found>) -> Intake {
        let Some(end) = unread.line_end(0) else { return Intake::Pass };
        let line = &unread.bytes[..end];
        if line.is_empty() || is_comment(line) || !free::is_text(line) {
            return Intake::Pass;
        }
        let in_hand = self.schema.as_ref().map(|schema| schema.delimiter);
        for delimiter in delimiters_to_try(line, in_hand.or_else(|| self.delimiter_of_title(line)))
        {
            let Some(Split { fields, length }) = self.splitter.split(unread, end, delimiter) else {
                return Intake::Wait;
            };
            let is_in_hand = Some(delimiter) == in_hand;
            let taken = unread.bytes.len().min(length + 1);
            let mut header = Schema::of_header(&fields, delimiter, is_in_hand, picker);
            if let (Some(new), Some(old)) = (&header, &self.schema)
                && is_in_hand
                && new.may_be_row_of(old)
            {
                let Some(next) = self.row_after(unread, length, delimiter) else {
                    return Intake::Wait;
                };
                header.take_if(|new| !new.is_borne_out_by(&next));
            }
            if header.is_some() {
                self.schema = header;
                self.forget_titles();
                let names = String::from_utf8_lossy(&unread.bytes[..length]);
                return Intake::judged(taken, unread.line, Leftover::Layout(&names), out);
            }
            if is_in_hand
                && let Some(schema) = &mut self.schema
                && schema.takes(&fields, line)
            {
                schema.read(&fields, unread.line, picker, out);
            } else if opens_table(&fields, line) {
                self.open(&fields, delimiter, unread.line, picker, out);
            } else {
                continue;
            }
            if let Some(result) = out.last() {
                return Intake::gave(taken, result);
            }
        }
        Intake::Pass
    }

    /// The delimiter that a line has as often as the last title does, which may be its header.
    fn delimiter_of_title(&self, line: &[u8]) -> Option<u8> {
        let title = &self.titles.last()?.bytes;
        let count = |bytes, delimiter| memchr::memchr_iter(delimiter, bytes).count();
        let is_shared = |&delimiter: &u8| {
            line.contains(&delimiter) && count(line, delimiter) == count(title, delimiter)
        };
        if title.len() > LONGEST_HEADER { None } else { DELIMITERS.into_iter().find(is_shared) }
    }

    /// The fields of the row after the one that ends here, or `None` if that needs more input.
    fn row_after(&mut self, unread: Unread, end: usize, delimiter: u8) -> Option<Vec<String>> {
        let next = unread.after(unread.next_line(end).min(unread.bytes.len()));
        let split = next.line_end(0).and_then(|end| self.splitter.split(next, end, delimiter));
        match split {
            Some(split) => Some(split.fields),
            None if unread.may_grow => None,
            None => Some(Vec::new()),
        }
    }

    /// Starts a table at its first row with a grid, and looks back for its header and earlier rows.
    fn open(
        &mut self,
        fields: &[String],
        delimiter: u8,
        line: u64,
        picker: &Picker,
        out: &mut Vec<Found>,
    ) {
        let mut schema = Schema::of_row(fields, delimiter);
        let mut earlier = Vec::new();
        for title in std::mem::take(&mut self.titles) {
            let whole = Unread::whole(&title.bytes, title.line);
            let split = self.splitter.split(whole, title.bytes.len(), delimiter);
            // A header with a column of rules is not given up for a row that is short or long.
            let fits = |row: &Vec<String>| {
                row.len() == fields.len()
                    || (row.len() > 1 && names_rules(&title.bytes) && is_header_of(row, fields))
            };
            match split.map(|split| split.fields).filter(fits) {
                Some(names) if is_header_of(&names, fields) => {
                    schema.name_columns(&names);
                    earlier.clear();
                }
                Some(fields) => earlier.push(EarlierRow { line: title.line, fields }),
                None => earlier.clear(),
            }
        }
        // This row is read first, since it settles the columns.
        let mut puzzles = Vec::new();
        schema.read(fields, line, picker, &mut puzzles);
        for row in earlier {
            schema.read(&row.fields, row.line, picker, out);
        }
        out.extend(puzzles);
        self.schema = Some(schema);
    }
}

/// That of the table in hand, or of its likely header, comes first.
fn delimiters_to_try(line: &[u8], in_hand: Option<u8>) -> Vec<u8> {
    let mut delimiters = Vec::new();
    if let Some(delimiter) = in_hand {
        delimiters.push(delimiter);
    }
    // The first field may run over lines, and hide the delimiter.
    let may_hide_it = line.starts_with(b"\"");
    for delimiter in DELIMITERS {
        if Some(delimiter) != in_hand && (may_hide_it || line.contains(&delimiter)) {
            delimiters.push(delimiter);
        }
    }
    // A table of one column has none.
    if delimiters.is_empty() {
        delimiters.push(b',');
    }
    delimiters
}

/// Whether a line has a field with the name of a column that may state rules.
fn names_rules(line: &[u8]) -> bool {
    let may_state_rules = |field: &[u8]| {
        let purpose = Purpose::of(&String::from_utf8_lossy(field));
        matches!(purpose, Purpose::Rules | Purpose::Kind | Purpose::Switch | Purpose::Section)
    };
    let mut fields = line.split(|byte| DELIMITERS.contains(byte));
    fields.clone().all(|field| field.len() <= LONGEST_ID) && fields.any(may_state_rules)
}

/// Only a column of ids may lack a name.
fn is_header_of(names: &[String], fields: &[String]) -> bool {
    let mut columns = names.iter().zip(fields);
    columns.all(|(name, field)| is_name(name) || (name.is_empty() && field.len() <= LONGEST_ID))
}

/// In a table `#` may start an id, so it makes a comment only before a space or a puzzle.
fn is_comment(line: &[u8]) -> bool {
    let line = line.trim_ascii_start();
    let ([b'#', rest @ ..] | [b'"', b'#', rest @ ..]) = line else { return false };
    let cells = rest.iter().take_while(|&&byte| free::is_cell(byte.into())).count();
    let has_blanks = rest[..cells].windows(2).any(|pair| pair == b"..");
    line.starts_with(b"# ") || cells > LONGEST_ID || has_blanks
}

/// Whether a line has a grid to itself in one field and something in another, or a cell to a field.
fn opens_table(fields: &[String], line: &[u8]) -> bool {
    if is_code(line) {
        return false;
    }
    let filled = fields.iter().filter(|field| !field.trim().is_empty()).count();
    let has_other_field = filled > 1 || fields[0].is_empty();
    let has_grid = has_other_field
        && !is_one_puzzle(fields, line)
        && fields.iter().any(|field| is_grid(field));
    has_grid || cell_columns::in_row(fields).is_some()
}

fn is_code(line: &[u8]) -> bool {
    matches!(line.trim_ascii(), [b'[' | b'(' | b'{', .., b']' | b')' | b'}' | b',' | b';'])
}

/// A delimiter in the midst of one puzzle is a slip, and not the end of a field.
fn is_one_puzzle(fields: &[String], line: &[u8]) -> bool {
    let cells = fields.iter().map(|field| free::count_cells(field));
    let pieces = cells.clone().filter(|&cells| cells >= 9);
    line.len() == 81 || (cells.sum::<usize>() <= 81 && pieces.count() > 1)
}

fn is_grid(field: &str) -> bool {
    if is_small_grid(field) || ends_with_map(field) {
        return true;
    }
    free::count_cells(field) > LONGEST_ID
        && !field.contains(['\'', '"', ':', '=', '#'])
        && !free::read_value(0, field, false).is_empty()
}

/// Whether a field is a puzzle in sections whose last is a whole map, so that nothing can continue it.
fn ends_with_map(field: &str) -> bool {
    let last = field.trim_end().rsplit(' ').next().unwrap_or_default();
    let map = last.strip_prefix("givens:").or(last.strip_prefix("regions:"));
    map.is_some_and(|map| Run::of(map).side().is_some_and(|side| side * side == map.len()))
}
