//! Tables with a puzzle to a row. One starts at a header that names the puzzle's column, or else at
//! the first row with a grid in a field, which then settles the columns.

use std::ops::Range;

use super::pick::{Picker, Within, names_solutions};
use super::split::{Split, Splitter};
use super::value::Value;
use crate::text::found::Found;
use crate::text::free;
use crate::text::quick::{Column, LONGEST_ID, adds_to_puzzle};
use crate::text::window::{LONGEST, Step, Unread};

const DELIMITERS: [u8; 4] = *b"\t;,|";

#[derive(Default)]
pub struct Tables {
    table: Option<Table>,
    splitter: Splitter,
    /// Lines just passed over as titles. One may prove to be a header, and others to be rows that
    /// lack their puzzle.
    titles: Vec<(u64, Vec<u8>)>,
    title_bytes: usize,
}

#[derive(Default)]
struct Table {
    delimiter: u8,
    width: usize,
    /// Empty if there is no header.
    names: Vec<String>,
    /// The columns that hold a cell each, 81 to a grid.
    cells: Range<usize>,
    /// The columns of the puzzles, once the cells are joined.
    columns: Vec<usize>,
    is_named: bool,
    has_rows: bool,
}

impl Tables {
    /// Where the fast path finds the puzzle in a row.
    pub fn quick_column(&self) -> Option<Column> {
        let table =
            self.table.as_ref().filter(|it| it.has_rows && it.cells.is_empty() && it.width > 1)?;
        if table.names.iter().any(|name| adds_to_puzzle(name.as_bytes())) {
            return None;
        }
        let Table { delimiter, width, is_named, .. } = *table;
        let [index] = table.columns[..] else { return None };
        Some(Column { delimiter, index, width, is_named })
    }

    /// Whether a line has the delimiters of a row of the table in hand.
    pub fn may_be_row(&self, line: &[u8]) -> bool {
        let count = |table: &Table| line.iter().filter(|&&byte| byte == table.delimiter).count();
        self.table.as_ref().is_some_and(|table| table.width > 1 && count(table) + 1 >= table.width)
    }

    /// Whether the lines to come are likely rows under a header.
    pub fn has_header(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.width > 1 && !table.names.is_empty())
    }

    pub fn forget_titles(&mut self) {
        self.titles.clear();
        self.title_bytes = 0;
    }

    /// Notes a line that was read as free text.
    pub fn note_line(&mut self, number: u64, line: &[u8], is_title: bool) {
        if self.title_bytes > LONGEST {
            self.forget_titles();
        }
        if is_title && line.iter().any(|byte| DELIMITERS.contains(byte)) {
            self.titles.push((number, line.into()));
            self.title_bytes += line.len();
        } else if crate::text::quick::read_field(line).is_some() {
            // Bare puzzles have a faster path than rows do.
            self.table.take_if(|table| !table.is_named);
        }
    }

    pub fn step(&mut self, unread: Unread, picker: &Picker, out: &mut Vec<Found>) -> Step {
        let Some(end) = unread.line_end(0) else { return Step::Pass };
        let line = &unread.bytes[..end];
        if line.is_empty() || is_comment(line) || !free::is_text(line) {
            return Step::Pass;
        }
        let in_hand = self.table.as_ref().map(|table| table.delimiter);
        // The first field may run over lines, and hide the delimiter.
        let may_have = |delimiter: &u8| line.contains(delimiter) || line[0] == b'"';
        let others = DELIMITERS.into_iter().filter(|it| Some(*it) != in_hand && may_have(it));
        let mut delimiters: Vec<_> = in_hand.into_iter().chain(others).collect();
        if delimiters.is_empty() {
            delimiters.push(b',');
        }
        for delimiter in delimiters {
            let Some(Split { fields, length }) = self.splitter.split(unread, end, delimiter) else {
                return Step::Wait;
            };
            let is_in_hand = Some(delimiter) == in_hand;
            if let Some(table) = Table::under_header(&fields, delimiter, is_in_hand, picker) {
                self.table = Some(table);
                self.forget_titles();
            } else if let Some(table) =
                self.table.as_mut().filter(|it| is_in_hand && it.takes(&fields, line))
            {
                table.read(&fields, unread.line, picker, out);
            } else if opens_table(&fields, line) {
                self.open(&fields, delimiter, unread.line, picker, out);
            } else {
                continue;
            }
            return Step::Took(unread.bytes.len().min(length + 1));
        }
        Step::Pass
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
        let (width, cells) = (fields.len(), cell_columns(fields).unwrap_or_default());
        let mut table = Table { delimiter, width, cells, ..Table::default() };
        let mut earlier = Vec::new();
        for (line, bytes) in std::mem::take(&mut self.titles) {
            let title = Unread::whole(&bytes, line);
            let row = self.splitter.split(title, bytes.len(), delimiter).map(|it| it.fields);
            match row.filter(|row| row.len() == width) {
                Some(row)
                    if row.iter().zip(fields).all(|(name, field)| {
                        is_name(name) || (name.is_empty() && field.len() <= LONGEST_ID)
                    }) =>
                {
                    table.names = row.iter().map(|name| name.trim().to_owned()).collect();
                    earlier.clear();
                }
                Some(row) => earlier.push((line, row)),
                None => earlier.clear(),
            }
        }
        let mut first = Vec::new();
        table.read(fields, line, picker, &mut first);
        earlier.iter().for_each(|(line, row)| table.read(row, *line, picker, out));
        out.append(&mut first);
        self.table = Some(table);
    }
}

impl Table {
    /// Within a table, a row with a number or a gap is not another header.
    fn under_header(
        fields: &[String],
        delimiter: u8,
        is_within: bool,
        picker: &Picker,
    ) -> Option<Table> {
        if fields.iter().any(|field| free::count_cells(field) > LONGEST_ID) {
            return None;
        }
        let names: Vec<_> = fields.iter().map(|name| name.trim().to_owned()).collect();
        let values: Vec<_> = names.iter().map(|name| Value::text(name.as_str(), "", 0)).collect();
        let column = picker.named(&values).find(|&at| !names[at].is_empty());
        let cells = numbered_columns(&names).unwrap_or_default();
        let is_header = match column {
            None => !cells.is_empty(),
            Some(_) if is_within => {
                names.iter().skip(1).all(|name| is_name(name))
                    && (names[0].is_empty() || is_name(&names[0]))
            }
            // One name among empty fields is a title in a sheet.
            Some(at) => {
                at + 1 == names.len() || names.iter().filter(|it| !it.is_empty()).count() > 1
            }
        };
        let columns: Vec<_> = column.filter(|_| cells.is_empty()).into_iter().collect();
        let (width, is_named) = (names.len(), !columns.is_empty());
        is_header.then_some(Table {
            delimiter,
            width,
            names,
            cells,
            columns,
            is_named,
            has_rows: false,
        })
    }

    /// Whether a line is one of its rows. An empty row is padding, and a row of nine cells belongs
    /// to a grid.
    fn takes(&self, fields: &[String], line: &[u8]) -> bool {
        if self.width == 1 {
            let only = fields[0].trim();
            return fields.len() == 1
                && (free::count_cells(only) > LONGEST_ID
                    || (free::is_missing(only) && !line.trim_ascii().is_empty()));
        }
        let is_filled = |field: &String| {
            field.contains(char::is_alphanumeric)
                || free::count_cells(field) > LONGEST_ID && field.contains('.')
        };
        let is_same_width = fields.len() == self.width;
        if !fields.iter().any(is_filled) || fields.len() == 1 {
            return is_same_width && !self.cells.is_empty() && fields.iter().any(|it| it == ".");
        }
        if self.names.is_empty() {
            return is_same_width;
        }
        // No row of a classic grid is as long as the smallest grid.
        let has_grid = || self.columns.iter().any(|&at| free::count_cells(&fields[at]) >= 16);
        (is_same_width && (self.has_rows || has_grid()))
            || !self.cells.is_empty()
            || !free::is_row_or_puzzle(line, is_same_width)
    }

    fn read(&mut self, fields: &[String], line: u64, picker: &Picker, out: &mut Vec<Found>) {
        self.has_rows = true;
        let record = record(&self.names, &self.cells, self.width, fields, line);
        if self.is_named || picker.field.is_some() {
            picker.pick(&record, line, out);
            // In a row of another length, the solution may have slid into the puzzle's column.
            if fields.len() < self.width && out.pop_if(|found| found.is_full()).is_some() {
                out.push(picker.lacking(&record, line));
            }
            return;
        }
        let mut picked = picker.choose(&record, Within::default());
        let has_moved =
            picked.iter().any(|(at, it)| it.is_unfinished() && !self.columns.contains(at));
        if has_moved || self.columns.is_empty() {
            // A damaged solution has blanks too, so one row adds no column to those that hold.
            if self.columns.first().is_some_and(|first| picked.iter().any(|it| it.0 == *first)) {
                return picker.deliver(&record, picked, out);
            }
            self.columns = picked.iter().map(|(at, _)| *at).collect();
            self.columns.dedup();
            // A lone full grid after an empty field is the solution of a missing puzzle.
            if let [(at @ 1.., only)] = &picked[..]
                && only.is_full()
                && self.names.is_empty()
                && record[at - 1].source.is_empty()
            {
                self.columns = vec![at - 1];
            }
        }
        if self.columns.is_empty() {
            return out.push(picker.lacking(&record, line));
        }
        let columns = self.columns.iter().filter(|&&at| at < record.len());
        picked =
            columns.flat_map(|&at| picker.read_named(&record, at, Within::default())).collect();
        if picked.is_empty() {
            return out.push(picker.lacking(&record, line));
        }
        picker.deliver(&record, picked, out);
    }
}

/// Names the fields, fills up a short row, and joins each 81 columns of cells into one field.
fn record<'a>(
    names: &'a [String],
    columns: &Range<usize>,
    width: usize,
    fields: &'a [String],
    line: u64,
) -> Vec<Value<'a>> {
    let name = |at: usize| names.get(at).map_or("", String::as_str);
    let value = |at: usize| Value::text(name(at), fields.get(at).map_or("", String::as_str), line);
    let mut record: Vec<_> = (0..fields.len().max(width)).map(value).collect();
    if !columns.is_empty() {
        // In a row of another length the cells have shifted, and all go to the one error.
        let end = (columns.end + fields.len()).saturating_sub(width);
        let cells = fields.get(columns.start..end).unwrap_or_default();
        let size = if fields.len() == width { 81 } else { usize::MAX };
        let grids = cells.chunks(size).enumerate().map(|(index, cells)| {
            let is_solution = names_solutions(name(columns.start + 81 * index));
            Value::text(if is_solution { "solution" } else { "" }, cells.join(","), line)
        });
        record.splice(columns.start..columns.end.max(end), grids);
    }
    record
}

/// In a table `#` may start an id, so it makes a comment only before a space or a puzzle.
fn is_comment(line: &[u8]) -> bool {
    let line = line.trim_ascii_start();
    line.strip_prefix(b"\"").unwrap_or(line).strip_prefix(b"#").is_some_and(|rest| {
        let cells = rest.iter().take_while(|&&byte| free::is_cell(byte.into())).count();
        (rest.starts_with(b" ") && !line.starts_with(b"\"")) || cells > LONGEST_ID
    })
}

fn is_name(field: &str) -> bool {
    field.trim() == "#" || (field.contains(char::is_alphabetic) && free::is_label(field))
}

/// Whether a line has a grid to itself in one field, and something in another.
fn opens_table(fields: &[String], line: &[u8]) -> bool {
    let is_grid = |field: &String| {
        free::count_cells(field) > LONGEST_ID
            && !field.contains(['\'', '"', ':', '=', '#'])
            && !free::read_value(0, field, false).is_empty()
    };
    let is_code = matches!(line.trim_ascii_start().first(), Some(b'[' | b'(' | b'{'))
        && matches!(line.trim_ascii_end().last(), Some(b']' | b')' | b'}' | b',' | b';'));
    let others = fields.iter().filter(|field| !field.trim().is_empty()).count().saturating_sub(1);
    // A delimiter in the midst of one puzzle is a slip, and not the end of a field.
    let is_one_puzzle = line.len() == 81
        || fields.iter().map(|it| free::count_cells(it)).sum::<usize>() <= 81
            && fields.iter().filter(|it| free::count_cells(it) >= 9).count() > 1;
    let has_grid =
        !is_one_puzzle && (others > 0 || fields[0].is_empty()) && fields.iter().any(is_grid);
    !is_code && (has_grid || cell_columns(fields).is_some())
}

/// In a row with no header: the cells of one grid or two, with other fields only at the ends.
fn cell_columns(fields: &[String]) -> Option<Range<usize>> {
    let is_cell = |field: &String| field.len() <= 1 && field.chars().all(free::is_cell);
    let (start, last) = (fields.iter().position(is_cell)?, fields.iter().rposition(is_cell)?);
    let is_label = |field: &String| {
        field.contains(char::is_alphabetic)
            && !field.contains(['[', '(', '{', '='])
            && !free::is_missing(field)
    };
    let has_labels = fields[..start].iter().chain(&fields[last + 1..]).all(is_label);
    let length = last + 1 - start;
    (has_labels && (length == 162 || (length == 81 && fields.len() > 81)))
        .then_some(start..last + 1)
}

/// In a header: 81 or 162 numbered names in a row, such as `0`, `c17` or `r1c2`.
fn numbered_columns(names: &[String]) -> Option<Range<usize>> {
    let is_numbered =
        |name: &&String| name.len() < 20 && name.contains(|it: char| it.is_ascii_digit());
    let end = names.iter().rposition(|name| is_numbered(&name))? + 1;
    let run = names[..end].iter().rev().take_while(is_numbered).count();
    let start = end - run / 81 * 81;
    let first = names.get(start..start + 81)?;
    (run % 81 <= 1 && (1..81).all(|at| !first[..at].contains(&first[at]))).then_some(start..end)
}
