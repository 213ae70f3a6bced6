//! Reads a page from top to bottom. Its text is free text, with a line for each block. A table is a
//! grid or a list of records, if it can be; an element that HTML does not know is read as XML; and
//! the attributes of any element are a record.
//!
//! Invariant: results come in the order of the page, so free text gives up what it holds before
//! anything else is added.

use std::collections::VecDeque;

use super::attributes::{data_of, is_custom, is_section, rule_among_attributes};
use super::names;
use super::repeats::drop_solutions;
use super::table::{self, Columns};
use crate::text::cells::LONGEST_ID;
use crate::text::error::Fault;
use crate::text::found::{Content, Found};
use crate::text::free::{self, FreeText};
use crate::text::inert::{self, Leftover};
use crate::text::record::markup::grid::{self, Piece, Written};
use crate::text::record::markup::tree::{Element, Node};
use crate::text::record::markup::xml::Records;
use crate::text::record::pick::{Picker, Within};
use crate::text::record::terms::Terms;
use crate::text::record::value::Value;
use crate::text::tidy::quoted;

#[derive(Default)]
pub struct Page {
    free: FreeText,
    /// The line of text in hand, and where it starts.
    text: String,
    line: u64,
    /// Whether it has anything but the text of links and buttons, or numbers that stand alone.
    has_prose: bool,
    /// The last lines were the rows of a grid.
    is_after_grid: bool,
    found: VecDeque<Found>,
    /// What its comments say, and the rules in elements that hold no puzzle.
    terms: Terms,
    /// An earlier part of the page gave results.
    has_given: bool,
    /// The puzzles in its scripts, which count only if it shows none.
    in_scripts: Vec<Found>,
    /// The scopes of the elements that the last part left unfinished, the outermost last.
    unfinished: Vec<Scope>,
}

/// What an element means for all that is inside it.
#[derive(Default)]
struct Scope {
    terms: Terms,
    /// Its columns, if it is a table of records.
    columns: Option<Columns>,
}

/// What the elements around a node say of it.
#[derive(Clone, Copy)]
struct Context<'a> {
    picker: &'a Picker,
    columns: Option<&'a Columns>,
    keeps_lines: bool,
    is_control: bool,
    /// The node is all that there is in a block or a cell.
    is_whole_block: bool,
}

impl Page {
    /// Adds the results of a page, or of the next part of one.
    pub fn read(&mut self, root: &Element, picker: &Picker, out: &mut Vec<Found>) {
        let context = Context {
            picker,
            columns: None,
            keeps_lines: false,
            is_control: false,
            is_whole_block: false,
        };
        self.read_element(root, context);
        if !root.is_unfinished {
            self.flush();
        }
        let in_scripts = std::mem::take(&mut self.in_scripts);
        if !self.has_given && self.found.is_empty() {
            self.found.extend(in_scripts);
        }
        self.has_given |= !self.found.is_empty();
        let mut all = Vec::from(std::mem::take(&mut self.found));
        drop_solutions(&mut all);
        for found in &mut all {
            self.terms.bind(found);
        }
        out.extend(all);
    }

    fn read_element(&mut self, element: &Element, context: Context) {
        let tag = &*element.tag;
        match tag {
            "script" | "style" if element.is_continued || element.is_unfinished => {}
            "script" => return self.read_script(element),
            "style" => return,
            _ => {}
        }
        if let Some(columns) = context.columns
            && tag == "tr"
            && element.is_whole()
        {
            return self.read_row(element, columns, context.picker);
        }
        if self.read_as_xml(element, context.picker) {
            return;
        }
        let earlier = if element.is_continued { self.unfinished.pop() } else { None };
        let mut scope = earlier.unwrap_or_else(|| self.read_attributes(element, context.picker));
        let is_block = !names::is_inline(tag) && !matches!(tag, "td" | "th");
        if is_block && !element.is_continued {
            self.end_line();
        }
        let is_binding = scope.terms.is_binding();
        if is_binding {
            self.flush();
        }
        let before = self.found.len();
        let inner = Context {
            keeps_lines: context.keeps_lines || matches!(tag, "pre" | "textarea" | "xmp" | "code"),
            is_control: context.is_control || names::is_control(tag),
            is_whole_block: (context.is_whole_block || !names::is_inline(tag))
                && element.children.iter().filter(|child| !child.is_filler()).count() == 1,
            ..context
        };
        if tag == "table" {
            self.read_table(element, &mut scope.columns, inner);
        } else {
            self.read_children(element, inner);
        }
        if is_binding {
            self.flush();
        }
        if self.found.len() == before && !inner.is_control {
            for field in data_of(element).filter(|field| is_section(&field.name)) {
                self.terms.add(&field);
            }
        }
        for found in self.found.range_mut(before..) {
            scope.terms.bind(found);
        }
        if element.is_unfinished {
            self.unfinished.push(scope);
        } else if is_block {
            self.end_line();
        } else if !names::is_inline(tag) {
            self.text.push(' ');
        }
    }

    fn read_children(&mut self, element: &Element, context: Context) {
        // The rows of a table that is no grid are no grid either.
        if matches!(&*element.tag, "table" | "thead" | "tbody" | "tfoot" | "select" | "svg") {
            for child in &element.children {
                self.read_node(child, context);
            }
            return;
        }
        for piece in grid::pieces(element) {
            match piece {
                Piece::Grid { line, written, nodes } => {
                    let written = self.judge_insides(nodes).and(written);
                    self.read_grid(element, line, written, context);
                }
                Piece::Node(node) => self.read_node(node, context),
            }
        }
    }

    fn read_node(&mut self, node: &Node, context: Context) {
        match node {
            Node::Element(element) => self.read_element(element, context),
            Node::Text { line, text } => self.add_text(*line, text, context),
            Node::Comment { line, text } => self.terms.add_comment(*line, text),
            Node::Damage { line, damage } => self.add(vec![Found::bad(*line, damage.fault())]),
        }
    }

    /// Adds the puzzles in an element's attributes. If there are none, they govern what is inside.
    fn read_attributes(&mut self, element: &Element, picker: &Picker) -> Scope {
        let mut scope = Scope::default();
        let fields: Vec<_> = data_of(element).collect();
        let mut found = Vec::new();
        if !fields.is_empty() {
            picker.pick_any(&fields, Within::default(), &mut found);
        }
        if found.is_empty() {
            for field in fields.iter().filter(|field| is_custom(field)) {
                scope.terms.add(field);
            }
        } else if element.tag == "a" {
            // A link may have its puzzle as its text too.
            let shown = free::read_value(element.line, &element.text(), false);
            let shown = shown.first().and_then(Found::grid);
            found.retain(|found| shown.is_none() || found.grid() != shown);
        }
        self.add(found);
        scope
    }

    /// Says whether the element was data of that kind.
    fn read_as_xml(&mut self, element: &Element, picker: &Picker) -> bool {
        let is_html = |element: &Element| {
            names::is_element(&element.tag) || matches!(&*element.tag, "" | "svg")
        };
        if !element.is_whole() || is_html(element) || element.elements().any(is_html) {
            return false;
        }
        let found = Records::default().read(element, picker);
        let is_data = found.iter().any(|found| !found.is_damaged());
        if is_data {
            self.add(found);
        }
        is_data
    }

    fn read_table(&mut self, table: &Element, columns: &mut Option<Columns>, context: Context) {
        let rows = table::rows_of(table);
        if table.is_whole() {
            if let Some(written) = grid::write_table(&table::cells_by_row(table)) {
                let (above, rest) = table.children.split_at(table::start_of_rows(table));
                self.read_outside_rows(above, context);
                let written = self.judge_insides(rest).and(written);
                self.read_grid(table, rows[0].line, written, context);
                return self.read_outside_rows(rest, context);
            }
            if let Some(record) = table::upright_record(&rows, context.picker) {
                self.read_outside_rows(&table.children, context);
                return self.read_record(&record, table.line, context.picker);
            }
        }
        if columns.is_none() {
            *columns = Columns::of_table(&rows, context.picker);
        }
        self.read_children(table, Context { columns: columns.as_ref(), ..context });
    }

    /// Reads the caption of a table, and whatever else stands in it but its rows.
    fn read_outside_rows(&mut self, nodes: &[Node], context: Context) {
        for child in nodes {
            match child.element() {
                Some(row) if row.tag == "tr" => {
                    // Text outside its cells may be the rest of the input, if the row was left open.
                    let is_stray = |node: &&Node| matches!(node, Node::Text { .. });
                    for text in row.children.iter().filter(is_stray).filter(|it| !it.is_filler()) {
                        self.read_node(text, context);
                    }
                }
                Some(section) if section.tag != "table" && !table::rows_of(section).is_empty() => {
                    self.read_outside_rows(&section.children, context);
                }
                _ => self.read_node(child, context),
            }
        }
    }

    fn read_row(&mut self, row: &Element, columns: &Columns, picker: &Picker) {
        let record = columns.record(row);
        let is_padding = record.iter().all(|field| field.source.is_empty());
        if !is_padding && !columns.are_named_by(row) {
            self.read_record(&record, row.line, picker);
        }
    }

    fn read_record(&mut self, record: &[Value], line: u64, picker: &Picker) {
        let mut found = Vec::new();
        picker.pick(record, line, &mut found);
        self.add(found);
    }

    /// Takes the comments among the rows and cells of a grid, and refuses a rule in their attributes.
    fn judge_insides(&mut self, nodes: &[Node]) -> Result<(), Box<Found>> {
        for node in nodes {
            match node {
                Node::Comment { line, text } => self.terms.add_comment(*line, text),
                Node::Element(element) => {
                    if let Some(name) = rule_among_attributes(element) {
                        let what = format!("the rule in the attribute '{}'", quoted(name));
                        return Err(Box::new(Found::bad(element.line, Fault::Unsupported(what))));
                    }
                    self.judge_insides(&element.children)?;
                }
                Node::Text { .. } | Node::Damage { .. } => {}
            }
        }
        Ok(())
    }

    /// A grid goes on as lines of free text, so that the rules written beside it still count.
    fn read_grid(&mut self, parent: &Element, line: u64, written: Written, context: Context) {
        self.end_line();
        let text = match written {
            Ok(text) => text,
            Err(error) => return self.add(vec![*error]),
        };
        let alone = context
            .picker
            .read(&Value::text("", &*text, line), Within { is_named: true, depth: 0 });
        if alone.iter().any(Found::is_damaged) {
            return self.add(alone);
        }
        self.terms.add_comment(parent.line, parent.attribute("class").unwrap_or_default());
        if self.is_after_grid {
            self.free.take_line(line, b"", &mut self.found);
        }
        for row in text.lines() {
            self.free.take_line(line, row.as_bytes(), &mut self.found);
        }
        self.is_after_grid = true;
    }

    fn read_script(&mut self, script: &Element) {
        let code = script.text();
        self.terms.add_comment(script.line, &code);
        let mut found = free::read_value(script.line, &code, false);
        if !found.iter().any(Found::is_classic) {
            return;
        }
        // Other code looks like damaged rows, but not like a puzzle of nearly the right length.
        found.retain(|found| match &found.content {
            Content::Damaged(error) => {
                matches!(error.fault(), Fault::PuzzleLength(cells) if *cells > LONGEST_ID)
            }
            _ => found.is_classic(),
        });
        self.in_scripts.extend(found);
    }

    /// A line end in the source ends a line too, since rows are often written with nothing else.
    fn add_text(&mut self, first_line: u64, text: &str, context: Context) {
        let is_label = context.is_control || (context.is_whole_block && is_count_or_time(text));
        for (line, words) in (first_line..).zip(text.split('\n')) {
            let is_after_empty_line = line > first_line + 1 && self.text.trim().is_empty();
            if line > first_line {
                if context.keeps_lines && is_after_empty_line {
                    self.free.take_line(line - 1, b"", &mut self.found);
                }
                self.end_line();
            }
            if self.text.trim_start().is_empty() {
                self.line = line;
            }
            self.text += words;
            self.has_prose |=
                !is_label && words.contains(|char: char| !char.is_whitespace() && char != '|');
        }
    }

    fn end_line(&mut self) {
        let text = std::mem::take(&mut self.text);
        let has_prose = std::mem::take(&mut self.has_prose);
        if text.trim().is_empty() {
            return;
        }
        // Page numbers and the keys of a number pad are labels, though they look like cells.
        let is_label = !has_prose && text.contains(char::is_alphanumeric) && free::is_label(&text);
        if is_label && inert::judge(self.line, Leftover::Layout(&text)).is_ok() {
            return;
        }
        self.free.take_line(self.line, text.as_bytes(), &mut self.found);
        self.is_after_grid = false;
    }

    fn flush(&mut self) {
        self.end_line();
        self.free.finish(&mut self.found);
    }

    /// Adds results that did not come from the text.
    fn add(&mut self, found: Vec<Found>) {
        if !found.is_empty() {
            self.flush();
            self.found.extend(found);
        }
    }
}

/// Whether a text is a number too short to be a row, as in a calendar, or the reading of a clock.
fn is_count_or_time(text: &str) -> bool {
    let is_count = |part: &str| part.len() <= 2 && part.parse::<u8>().is_ok();
    let text = text.trim();
    text.len() <= "00:00:00".len() && text.split(':').all(is_count)
}
