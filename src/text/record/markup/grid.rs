//! Finds the elements that are the rows or the cells of one grid, and writes them as lines of text
//! with commas between the cells. What size they have, and which are labels, is for the reader of
//! grids to say.

use super::cell::{self, COLUMN_NAMES, Content, INDEX_NAMES, ROW_NAMES};
use super::tree::{Element, Node};
use crate::rules::{COMMON_SIDES, SIDES};
use crate::text::cells::LONGEST_ID;
use crate::text::error::Fault;
use crate::text::found::Found;
use crate::text::free;
use crate::text::tidy::quoted;

const SMALLEST_SIDE: usize = *SIDES.start();

/// From this side on, a cell may hold a number of two digits, or a list of candidates.
const CLASSIC_SIDE: usize = 9;

/// A grid as text, or the error for a cell that cannot be read.
pub type Written = Result<String, Box<Found>>;

/// Siblings that are a grid, or one sibling that is no part of any.
pub enum Piece<'a> {
    Grid { line: u64, written: Written, nodes: &'a [Node] },
    Node(&'a Node),
}

struct Cell<'a> {
    element: &'a Element,
    content: Content,
}

/// The children of an element, with each run of rows or cells that have one tag made one grid.
pub fn pieces(parent: &Element) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut rest = &parent.children[..];
    while !rest.is_empty() {
        let (run, after) = rest.split_at(length_of_run(rest));
        let elements: Vec<_> = run.iter().filter_map(Node::element).collect();
        match write_run(&elements) {
            Some(written) => {
                pieces.push(Piece::Grid { line: elements[0].line, written, nodes: run })
            }
            None => pieces.extend(run.iter().map(Piece::Node)),
        }
        rest = after;
    }
    pieces
}

fn length_of_run(nodes: &[Node]) -> usize {
    let Node::Element(first) = &nodes[0] else { return 1 };
    let belongs = |node: &&Node| match node {
        Node::Element(element) => element.tag == first.tag || element.tag == "br",
        _ => node.is_filler(),
    };
    nodes.iter().take_while(belongs).count()
}

fn write_run(run: &[&Element]) -> Option<Written> {
    if run.len() < SMALLEST_SIDE || !run.iter().all(|element| element.is_whole()) {
        return None;
    }
    let run: Vec<_> = run.iter().copied().filter(|element| element.tag != "br").collect();
    let rows: Vec<Vec<_>> = run.iter().map(|row| row.elements().collect()).collect();
    let are_rows = run.iter().all(|row| row.text().trim().is_empty())
        && rows.iter().all(|row| row.iter().all(|cell| cell.tag == row[0].tag))
        && !rows.iter().any(Vec::is_empty);
    if are_rows && rows.len() <= 2 * SIDES.end() {
        let cells = cells_of(&rows);
        if has_symbol(&cells) && is_grid(&cells) {
            if run.iter().all(|row| is_box(row)) {
                return Some(Err(refusal(run[0], Fault::CellsOutOfOrder)));
            }
            return Some(write(cells));
        }
    }
    let cells: Vec<_> = run.iter().map(|element| Cell::of(element)).collect();
    if are_cells(&cells) {
        return Some(write(into_rows(cells)));
    }
    are_rows_of_text(&cells).then(|| write(cells.into_iter().map(|row| vec![row]).collect()))
}

/// Writes the rows of a table, unless they are no grid.
pub fn write_table(rows: &[Vec<&Element>]) -> Option<Written> {
    let cells = cells_of(rows);
    if !is_grid(&cells) {
        return None;
    }
    let first = &cells.iter().flatten().next()?.element;
    let is_read = |cell: &Cell| cell.content.read().is_ok();
    let is_square = cells.iter().all(|row| row.len() == cells.len());
    if has_symbol(&cells) || (is_square && !cells.iter().flatten().all(is_read)) {
        return Some(write(cells));
    }
    // A script or a style sheet would have filled it. A smaller one may be there for its looks.
    let is_large = cells.iter().flatten().count() > LONGEST_ID;
    is_large.then(|| Err(refusal(first, Fault::Markup)))
}

impl Cell<'_> {
    fn of(element: &Element) -> Cell<'_> {
        Cell { element, content: Content::of(element) }
    }

    /// The number under one of these names, if it has one.
    fn place(&self, names: &[&str]) -> Option<f64> {
        cell::attribute_among(self.element, names)?.parse().ok()
    }

    /// Whether what it shows could stand in a cell of a grid of this side.
    fn fits(&self, side: usize) -> bool {
        let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let fits = |text: &str| {
            text.len() <= 1 || (side >= CLASSIC_SIDE && text.len() <= side && is_number(text))
        };
        let is_decorated = self.content.shown.len() > 1;
        if is_decorated {
            return self.content.shown.iter().all(|text| text.len() <= 2 && is_number(text));
        }
        fits(self.content.first())
    }
}

fn cells_of<'a>(rows: &[Vec<&'a Element>]) -> Vec<Vec<Cell<'a>>> {
    rows.iter().map(|row| row.iter().map(|element| Cell::of(element)).collect()).collect()
}

fn has_symbol(rows: &[Vec<Cell>]) -> bool {
    rows.iter().flatten().any(|cell| !cell.content.first().is_empty())
}

/// Whether three quarters of them could be cells.
fn mostly_fit<'a>(cells: impl Iterator<Item = &'a Cell<'a>> + Clone, side: usize) -> bool {
    4 * cells.clone().filter(|cell| cell.fits(side)).count() >= 3 * cells.count()
}

/// A grid may have lost some rows, or have all its cells in one. A number pad has no blank.
fn is_grid(rows: &[Vec<Cell>]) -> bool {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let is_blank = |cell: &Cell| matches!(cell.content.first(), "" | "0" | ".");
    let has_shape = (width >= SMALLEST_SIDE && 2 * rows.len() > width)
        || (width >= CLASSIC_SIDE && rows.iter().flatten().any(is_blank));
    has_shape && mostly_fit(rows.iter().flatten(), width)
}

/// Whether these are all the cells of a grid. Unlike a row of page numbers, those repeat a symbol.
fn are_cells(cells: &[Cell]) -> bool {
    let side = cells.len().isqrt();
    let is_square = side * side == cells.len() && side >= SMALLEST_SIDE;
    if !is_square && cells.len() <= LONGEST_ID {
        return false;
    }
    let mut symbols: Vec<_> = cells.iter().map(|cell| cell.content.first()).collect();
    symbols.sort_unstable();
    symbols.dedup();
    let is_listed = cells[0].place(&ROW_NAMES).is_some();
    let is_varied = symbols.len() > 1 || symbols[0] == "0";
    (is_listed || 2 * symbols.len() <= cells.len())
        && is_varied
        && mostly_fit(cells.iter(), side + 1)
}

/// Whether each of these has one row as its text, as in `<row>53..7....</row>`.
fn are_rows_of_text(rows: &[Cell]) -> bool {
    let is_row = |row: &&Cell| {
        let text = row.content.first();
        let symbols = text.chars().filter(|char| !" \t,;|".contains(*char)).count();
        let is_one_word = symbols == text.len();
        let longest = if is_one_word { *SIDES.end() } else { 2 * SIDES.end() };
        (rows.len() - 1..=longest).contains(&symbols) && 2 * free::count_cells(text) > symbols
    };
    let is_plain = |row: &Cell| {
        row.element.is_leaf()
            && cell::is_bare(row.element)
            && row.content.first().len() <= 2 * LONGEST_ID
    };
    rows.len() >= SMALLEST_SIDE
        && rows.iter().all(is_plain)
        && 2 * rows.iter().filter(is_row).count() > rows.len()
}

/// Cells that make no square stay in one row, so that the error counts them.
fn into_rows(cells: Vec<Cell>) -> Vec<Vec<Cell>> {
    let side = cells.len().isqrt();
    if side * side != cells.len() {
        return vec![cells];
    }
    let mut cells = cells.into_iter();
    (0..side).map(|_| cells.by_ref().take(side).collect()).collect()
}

fn is_box(element: &Element) -> bool {
    let names = cell::tag_and_classes(element);
    cell::has_word(&names, "box block region subgrid") && !cell::has_word(&names, "row")
}

/// Whether the cells that say where they lie come row by row, with none left out.
fn are_in_order(rows: &[Vec<Cell>]) -> bool {
    let Some(first) = rows[0].first() else { return true };
    let width = rows[0].len();
    for (row, cells) in rows.iter().enumerate() {
        for (column, cell) in cells.iter().enumerate() {
            let is_at =
                |names: &[&str], expected: usize| match first.place(names).zip(cell.place(names)) {
                    Some((origin, place)) => place - origin == expected as f64,
                    None => true,
                };
            let is_indexed =
                is_at(&INDEX_NAMES, row * width + column) || is_at(&INDEX_NAMES, column);
            if !is_at(&ROW_NAMES, row) || !is_at(&COLUMN_NAMES, column) || !is_indexed {
                return false;
            }
        }
    }
    true
}

fn write(mut rows: Vec<Vec<Cell>>) -> Written {
    let is_of_cells = rows.iter().any(|row| row.len() > 1);
    if is_of_cells && !are_in_order(&rows) {
        return Err(refusal(rows[0][0].element, Fault::CellsOutOfOrder));
    }
    forget_stored_solution(&mut rows);
    // An empty corner is how labels are known, and an empty column is a gap between boxes.
    let is_square = rows.iter().all(|row| row.len() == rows.len());
    let is_plain = is_square && COMMON_SIDES.contains(&rows.len());
    let blank = if is_plain { "." } else { "" };

    let mut lines = Vec::new();
    for (row, cells) in rows.iter().enumerate() {
        let mut symbols = Vec::new();
        for (column, cell) in cells.iter().enumerate() {
            let symbol = match cell.content.read() {
                Ok(text) if cells.len() > 1 && text.contains([',', ' ']) => {
                    Err(format!("the text '{}'", quoted(text)))
                }
                read => read,
            };
            let unreadable = |has| Fault::UnreadableCell { row: row + 1, column: column + 1, has };
            let symbol = symbol.map_err(|has| refusal(cell.element, unreadable(has)))?;
            symbols.push(if symbol.is_empty() { blank } else { symbol });
        }
        lines.push(symbols.join(","));
    }
    Ok(lines.join("\n"))
}

/// Behind a puzzle that is shown, a digit stored in every cell is its solution.
fn forget_stored_solution(rows: &mut [Vec<Cell>]) {
    let is_shown = rows.iter().flatten().any(|cell| !cell.content.shown.is_empty());
    let stores_digit = |cell: &Cell| cell.content.stored.as_deref().is_some_and(|text| text != "0");
    if is_shown && rows.iter().flatten().all(stores_digit) {
        for cell in rows.iter_mut().flatten() {
            cell.content.stored = None;
        }
    }
}

fn refusal(element: &Element, fault: Fault) -> Box<Found> {
    Box::new(Found::bad(element.line, fault))
}
