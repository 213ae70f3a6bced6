//! The rows of a table, and the records that they may be.

use super::attributes::{data_of, is_custom};
use super::names;
use crate::rules::SMALLEST_AREA;
use crate::text::free;
use crate::text::record::markup::tree::{Element, Node};
use crate::text::record::pick::{Picker, Within};
use crate::text::record::value::Value;

/// The rows of a table, through its sections. A table within a cell keeps its own.
pub fn rows_of(table: &Element) -> Vec<&Element> {
    let mut rows = Vec::new();
    for child in table.elements() {
        match &*child.tag {
            "tr" => rows.push(child),
            "table" | "caption" => {}
            _ => rows.extend(rows_of(child)),
        }
    }
    rows
}

/// The place of the first child that is a row, or has any.
pub fn start_of_rows(table: &Element) -> usize {
    let has_rows = |child: &Element| child.tag == "tr" || !rows_of(child).is_empty();
    table.children.iter().position(|node| node.element().is_some_and(has_rows)).unwrap_or(0)
}

pub fn cells_of(row: &Element) -> Vec<&Element> {
    row.elements().filter(|cell| matches!(&*cell.tag, "td" | "th")).collect()
}

/// The cells of a table, row by row. If each holds a table, those are boxes, and their cells count.
pub fn cells_by_row(table: &Element) -> Vec<Vec<&Element>> {
    let rows = own_cells(table);
    without_boxes(&rows).unwrap_or(rows)
}

fn own_cells(table: &Element) -> Vec<Vec<&Element>> {
    rows_of(table).into_iter().map(cells_of).filter(|cells| !cells.is_empty()).collect()
}

fn without_boxes<'a>(bands: &[Vec<&'a Element>]) -> Option<Vec<Vec<&'a Element>>> {
    let mut rows = Vec::new();
    for band in bands {
        let first_row = rows.len();
        for cell in band {
            let mut inside = cell.children.iter().filter(|node| !node.is_filler());
            let table = inside.next()?.element().filter(|element| element.tag == "table")?;
            let box_rows = own_cells(table);
            // A box has as many rows as a band has boxes.
            if inside.next().is_some() || box_rows.len() != band.len() {
                return None;
            }
            rows.resize(first_row + box_rows.len(), Vec::new());
            for (row, cells) in rows[first_row..].iter_mut().zip(box_rows) {
                row.extend(cells);
            }
        }
    }
    Some(rows)
}

/// The names of the columns of a table with a record to a row. They are empty if it has no header.
pub struct Columns(Vec<String>);

impl Columns {
    /// `None` unless some cell has a puzzle as its text, and no cell has a grid or a table in it.
    pub fn of_table(rows: &[&Element], picker: &Picker) -> Option<Columns> {
        let has_layout = |row: &&Element| row.contains(&|inner| inner.tag == "table");
        if rows.iter().any(has_layout) {
            return None;
        }
        let first = rows.first()?;
        let names = if is_header(first) { texts_of(first) } else { Vec::new() };
        let columns = Columns(names);
        let holds_puzzle = |field: &Value| {
            let is_named = picker.is_puzzle_name(&field.name);
            (is_named && free::count_cells(&field.source) >= SMALLEST_AREA)
                || picker.read(field, Within::default()).iter().any(|found| !found.is_damaged())
        };
        // A table that only lays out a page has blocks in its cells, and no header.
        let is_block = |inner: &Element| {
            !names::is_inline(&inner.tag) && !matches!(&*inner.tag, "td" | "th" | "br")
        };
        let is_record = |row: &&Element| !columns.0.is_empty() || !row.contains(&is_block);
        let mut records = rows.iter().copied().filter(is_record);
        records.any(|row| columns.record(row).iter().any(holds_puzzle)).then_some(columns)
    }

    /// Whether a row repeats the header.
    pub fn are_named_by(&self, row: &Element) -> bool {
        !self.0.is_empty() && texts_of(row) == self.0
    }

    pub fn record(&self, row: &Element) -> Vec<Value<'static>> {
        let cells = cells_of(row);
        let mut record = Vec::new();
        for at in 0..cells.len().max(self.0.len()) {
            let name = self.0.get(at).cloned().unwrap_or_default();
            let text = cells.get(at).map(|cell| text_of(cell)).unwrap_or_default();
            record.push(Value::text(name, text, cells.get(at).map_or(row.line, |cell| cell.line)));
        }
        add_attributes(row, &mut record);
        record
    }
}

/// The one record of a table that has a name and a value in each row, one of them the puzzle.
pub fn upright_record(rows: &[&Element], picker: &Picker) -> Option<Vec<Value<'static>>> {
    let mut record = Vec::new();
    for row in rows {
        let [name, value] = cells_of(row)[..] else { return None };
        record.push(Value::text(text_of(name), text_of(value), value.line));
    }
    let mut named = picker.named(&record);
    let is_one_puzzle =
        free::count_cells(&record[named.next()?].source) >= SMALLEST_AREA && named.next().is_none();
    drop(named);
    is_one_puzzle.then_some(record)
}

fn is_header(row: &Element) -> bool {
    let is_name = |text: &String| text.contains(char::is_alphabetic) && free::is_label(text);
    let texts = texts_of(row);
    let are_headings = cells_of(row).iter().all(|cell| cell.tag == "th");
    let may_be_name = |text: &String| {
        if are_headings { free::is_label(text) || text.is_empty() } else { is_name(text) }
    };
    texts.iter().any(is_name) && texts.iter().all(may_be_name)
}

fn texts_of(row: &Element) -> Vec<String> {
    cells_of(row).into_iter().map(text_of).collect()
}

/// All the text in a cell, with a line end for each block and break.
fn text_of(cell: &Element) -> String {
    let mut text = String::new();
    add_text(cell, &mut text);
    text.trim().to_owned()
}

fn add_text(element: &Element, all: &mut String) {
    if element.tag == "input" {
        *all += element.attribute("value").unwrap_or_default();
    }
    for child in &element.children {
        match child {
            Node::Text { text, .. } => *all += text,
            Node::Element(child) if matches!(&*child.tag, "script" | "style") => {}
            Node::Element(child) => {
                add_text(child, all);
                if !names::is_inline(&child.tag) {
                    all.truncate(all.trim_end().len());
                    all.push('\n');
                }
            }
            Node::Comment { .. } | Node::Damage { .. } => {}
        }
    }
}

/// Adds the attributes in a row that hold data. A link that repeats its text is no second puzzle.
fn add_attributes(element: &Element, record: &mut Vec<Value<'static>>) {
    for field in data_of(element) {
        let grid_of = |text: &str| free::read_value(0, text, false).first()?.grid().copied();
        let grid = grid_of(&field.source);
        let is_repeated = grid.is_some() && record.iter().any(|own| grid_of(&own.source) == grid);
        if !is_repeated && (grid.is_some() || is_custom(&field)) {
            record.push(field);
        }
    }
    for child in element.elements() {
        add_attributes(child, record);
    }
}
