//! The columns of one table, and how a row is read by them. Where no name picks a column, the rows so
//! far do, so that a row whose puzzle is missing gives an error and not its solution.

use std::ops::Range;

use super::cell_columns;
use crate::rules::SMALLEST_AREA;
use crate::text::bare;
use crate::text::cells::LONGEST_ID;
use crate::text::found::{Found, Placed};
use crate::text::free;
use crate::text::inert::{self, Purpose};
use crate::text::quick::{self, Column};
use crate::text::record::pick::{Picker, Within, names_solutions};
use crate::text::record::ruled::holds_clues;
use crate::text::record::value::Value;

#[derive(Default)]
pub struct Schema {
    pub delimiter: u8,
    /// A name in the header picked the puzzle's column.
    pub is_named: bool,
    width: usize,
    /// Empty if there is no header.
    names: Vec<String>,
    /// The columns that hold a cell each, 81 to a grid.
    cells: Range<usize>,
    /// The columns of the puzzles, once the cells are joined.
    columns: Vec<usize>,
    has_rows: bool,
    /// A column may hold regions or cages, so each row is picked from as a whole.
    has_sections: bool,
    /// The fast path's [`Column::remarks`], or `None` if a name keeps that path out.
    remarks: Option<u64>,
}

pub fn is_name(field: &str) -> bool {
    field.trim() == "#" || (field.contains(char::is_alphabetic) && free::is_label(field))
}

fn trimmed(fields: &[String]) -> Vec<String> {
    fields.iter().map(|field| field.trim().to_owned()).collect()
}

impl Schema {
    /// `None` if the fields are no header that names the puzzle's column or those of its cells.
    pub fn of_header(
        fields: &[String],
        delimiter: u8,
        is_within_table: bool,
        picker: &Picker,
    ) -> Option<Schema> {
        let is_grid =
            |field: &String| free::count_cells(field) > LONGEST_ID || inert::is_small_grid(field);
        let is_bare = |field: &String| bare::read_field(field.as_bytes()).is_some();
        if fields.iter().any(is_bare) || fields.iter().any(is_grid) {
            return None;
        }
        let names = trimmed(fields);
        let values: Vec<_> = names.iter().map(|name| Value::text(name.as_str(), "", 0)).collect();
        let column = picker.named(&values).find(|&at| !names[at].is_empty());
        let cells = cell_columns::in_header(&names).unwrap_or_default();
        let is_header = match column {
            None => !cells.is_empty(),
            // A row with a number or a gap is not another header.
            Some(_) if is_within_table => {
                (names[0].is_empty() || is_name(&names[0]))
                    && names[1..].iter().all(|name| is_name(name))
            }
            // One name among empty fields is a title in a sheet.
            Some(at) => {
                at + 1 == names.len() || names.iter().filter(|name| !name.is_empty()).count() > 1
            }
        };
        if !is_header {
            return None;
        }
        let mut schema = Schema { delimiter, width: names.len(), cells, ..Schema::default() };
        schema.name_columns(&names);
        if let Some(at) = column
            && schema.cells.is_empty()
        {
            schema.columns = vec![at];
            schema.is_named = true;
        }
        Some(schema)
    }

    pub fn of_row(fields: &[String], delimiter: u8) -> Schema {
        let cells = cell_columns::in_row(fields).unwrap_or_default();
        Schema { delimiter, width: fields.len(), cells, remarks: Some(0), ..Schema::default() }
    }

    pub fn name_columns(&mut self, header: &[String]) {
        self.names = trimmed(header);
        self.has_sections = self.names.iter().any(|name| Purpose::of(name) == Purpose::Section);
        let mut remarks = 0;
        for (name, bit) in self.names.iter().zip(0..u64::BITS) {
            remarks |= u64::from(Purpose::of(name) == Purpose::Remark) << bit;
        }
        self.remarks = self.names.iter().all(|name| quick::allows_column(name)).then_some(remarks);
    }

    /// Whether a line that could be this header could as well be a row of the table before.
    pub fn may_be_row_of(&self, before: &Schema) -> bool {
        self.width > 1
            && self.width == before.width
            && self.cells.is_empty()
            && self.names != before.names
    }

    /// Whether a row has a puzzle where this header says.
    pub fn is_borne_out_by(&self, row: &[String]) -> bool {
        let is_grid = |field: &String| free::count_cells(field) >= SMALLEST_AREA;
        self.columns.iter().any(|&at| row.get(at).is_some_and(is_grid))
    }

    pub fn has_header(&self) -> bool {
        self.width > 1 && !self.names.is_empty()
    }

    pub fn has_delimiters_of_row(&self, line: &[u8]) -> bool {
        let delimiters = line.iter().filter(|&&byte| byte == self.delimiter).count();
        self.width > 1 && delimiters + 1 >= self.width
    }

    pub fn quick_column(&self) -> Option<Column> {
        let [index] = self.columns[..] else { return None };
        let remarks = self.remarks?;
        let is_plain = self.has_rows && self.width > 1 && self.cells.is_empty();
        let Schema { delimiter, width, is_named, .. } = *self;
        is_plain.then_some(Column { delimiter, index, width, is_named, remarks })
    }

    /// Whether a line is one of its rows. An empty row is padding, and a row of nine cells belongs
    /// to a grid.
    pub fn takes(&self, fields: &[String], line: &[u8]) -> bool {
        let is_same_width = fields.len() == self.width;
        if self.width == 1 {
            let only = fields[0].trim();
            return is_same_width
                && (free::count_cells(only) > LONGEST_ID
                    || (free::is_missing(only) && !line.trim_ascii().is_empty()));
        }
        let has_cell_columns = !self.cells.is_empty();
        if fields.len() == 1 || !fields.iter().any(|field| is_filled(field)) {
            // An empty grid, with a dot in each column.
            return is_same_width && has_cell_columns && fields.iter().any(|field| field == ".");
        }
        if self.names.is_empty() {
            return is_same_width;
        }
        if has_cell_columns {
            return true;
        }
        if !is_same_width {
            return !free::is_row_or_puzzle(line);
        }
        // No row of a classic grid is as long as the smallest grid.
        let is_grid = |&at: &usize| free::count_cells(&fields[at]) >= SMALLEST_AREA;
        self.has_rows || self.columns.iter().any(is_grid) || !free::is_row(line)
    }

    /// Adds the puzzles of a row, or an error if it has none.
    pub fn read(&mut self, fields: &[String], line: u64, picker: &Picker, out: &mut Vec<Found>) {
        self.has_rows = true;
        let record = record(&self.names, &self.cells, self.width, fields, line);
        let has_sections = self.has_sections || record.iter().any(holds_clues);
        if self.is_named || has_sections || picker.field.is_some() {
            picker.pick(&record, line, out);
            // In a short row, the solution may have slid into the puzzle's column.
            if fields.len() < self.width
                && let Some(last) = out.last_mut()
                && last.is_full()
            {
                *last = picker.lacking(&record, line);
            }
            return;
        }

        let by_look = picker.choose(&record, Within::default());
        let is_elsewhere =
            |grid: &Placed| grid.found.is_unfinished() && !self.columns.contains(&grid.at);
        if self.columns.is_empty() || by_look.iter().any(is_elsewhere) {
            // A damaged solution has blanks too, so one row adds no column to those that hold.
            if by_look.iter().any(|grid| self.columns.first() == Some(&grid.at)) {
                picker.deliver(&record, by_look, out);
                return;
            }
            self.columns = self.columns_of(&by_look, &record);
        }

        let mut picked = Vec::new();
        for &at in &self.columns {
            if at < record.len() {
                picked.extend(picker.read_named(&record, at, Within::default()));
            }
        }
        if picked.is_empty() {
            out.push(picker.lacking(&record, line));
        } else {
            picker.deliver(&record, picked, out);
        }
    }

    fn columns_of(&self, puzzles: &[Placed], record: &[Value]) -> Vec<usize> {
        // A lone full grid after an empty field is the solution of a missing puzzle.
        if let [Placed { at: at @ 1.., found }] = puzzles
            && found.is_full()
            && self.names.is_empty()
            && record[at - 1].source.is_empty()
        {
            return vec![at - 1];
        }
        let mut columns: Vec<_> = puzzles.iter().map(|puzzle| puzzle.at).collect();
        columns.dedup();
        columns
    }
}

fn is_filled(field: &str) -> bool {
    field.contains(char::is_alphanumeric)
        || (free::count_cells(field) > LONGEST_ID && field.contains('.'))
}

/// Names the fields, fills up a short row, and joins each 81 columns of cells into one field.
fn record<'a>(
    names: &'a [String],
    cell_columns: &Range<usize>,
    width: usize,
    fields: &'a [String],
    line: u64,
) -> Vec<Value<'a>> {
    let name = |at: usize| names.get(at).map_or("", String::as_str);
    let value = |at: usize| Value::text(name(at), fields.get(at).map_or("", String::as_str), line);
    let mut record: Vec<_> = (0..fields.len().max(width)).map(value).collect();
    if cell_columns.is_empty() {
        return record;
    }
    // In a row of another length the cells have shifted, and all go to the one error.
    let start = cell_columns.start;
    let end = (cell_columns.end + fields.len()).saturating_sub(width);
    let cells_per_grid = if fields.len() == width { 81 } else { usize::MAX };
    let cells = fields.get(start..end).unwrap_or_default();
    let mut grids = Vec::new();
    for (index, cells) in cells.chunks(cells_per_grid).enumerate() {
        let is_solution = names_solutions(name(start + 81 * index));
        grids.push(Value::text(if is_solution { "solution" } else { "" }, cells.join(","), line));
    }
    record.splice(start..cell_columns.end.max(end), grids);
    record
}
