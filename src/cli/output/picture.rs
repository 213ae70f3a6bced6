//! Steps of reasoning, drawn on the position as it stood before them.

use anstyle::Style;
use sudoku_lanes::reasoning::{Candidate, Step};
use sudoku_lanes::{Cell, Digit, Grid, Marks};
use textwrap::core::display_width;

use super::draw::{self, CAUSE, GIVEN, RIGHT, WRONG, paint};
use crate::say::COLUMNS;

/// The picture that suits these steps, taken in turn from this position.
pub fn of_steps(before: &Marks, steps: &[Step], color: bool) -> String {
    if let [step] = steps
        && let Some(placed) = step.placement()
        && !step.uses_candidates()
        && is_seen_from_digits(before.placed(), step, placed.digit)
    {
        return with_digits(before.placed(), step, placed, color);
    }
    with_candidates(before, steps, color)
}

/// Whether a hidden single would be one without the removals in the marks.
fn is_seen_from_digits(grid: &Grid, step: &Step, digit: Digit) -> bool {
    let unmarked = Marks::from(grid);
    let own_cells = step.cells();
    let mut rivals = cells_of_unit(step).filter(|cell| !own_cells.contains(cell));
    rivals.all(|cell| !unmarked.allows(cell, digit))
}

/// The cells of the step's unit, if it has one.
fn cells_of_unit(step: &Step) -> impl Iterator<Item = Cell> {
    let unit = step.unit();
    Cell::all().filter(move |&cell| unit.is_some_and(|unit| unit.contains(cell)))
}

/// For a hidden single: the cell, and the digits that keep it out of the unit's other cells.
fn with_digits(grid: &Grid, step: &Step, placed: Candidate, color: bool) -> String {
    let is_rival = |&cell: &Cell| cell != placed.cell && grid.get(cell).is_none();
    let rivals: Vec<_> = cells_of_unit(step).filter(is_rival).collect();
    let blocks = |cell: Cell| {
        grid.get(cell) == Some(placed.digit) && rivals.iter().any(|&rival| cell.sees(rival))
    };
    let picture = draw::marked(grid, color, |cell| {
        if cell == placed.cell {
            Some((['[', ']'], RIGHT))
        } else if blocks(cell) {
            Some((['(', ')'], CAUSE))
        } else {
            None
        }
    });
    let others = if Cell::all().any(blocks) { "   ( ) what rules out the others" } else { "" };
    format!("{picture}\n   [ ] the cell to fill{others}")
}

/// What stands before a step in a hint that has several with patterns, and before its cells.
pub fn letter(index: usize) -> char {
    ('A'..='Z').nth(index).unwrap_or('*')
}

/// With every cell's candidates. The signs are those of forum posts, so that the drawing reads back.
pub fn with_candidates(before: &Marks, steps: &[Step], color: bool) -> String {
    let picture = Picture::new(before, steps, color);
    let texts: Vec<_> = Cell::all().map(|cell| picture.cell(cell)).collect();
    format!("{}\n   {}", columns(&texts), picture.key()).trim_end().to_owned()
}

/// What a drawing with candidates shows.
struct Picture<'a> {
    before: &'a Marks,
    steps: &'a [Step],
    /// The steps that have more to show than one cell to fill.
    patterns: Vec<&'a Step>,
    /// The cells of a chain in order, if it is the only pattern.
    path: Vec<Cell>,
    color: bool,
}

impl<'a> Picture<'a> {
    fn new(before: &'a Marks, steps: &'a [Step], color: bool) -> Picture<'a> {
        let has_pattern = |step: &&Step| step.placement().is_none() || step.cells().len() > 1;
        let patterns: Vec<_> = steps.iter().filter(has_pattern).collect();
        let path = if let [only] = patterns[..] { only.path() } else { Vec::new() };
        Picture { before, steps, patterns, path, color }
    }

    fn cell(&self, cell: Cell) -> String {
        let digits = Digit::all().filter(|&digit| self.before.allows(cell, digit));
        let digits: String =
            digits.map(|digit| self.candidate(Candidate { cell, digit })).collect();
        if digits.is_empty() {
            return "{}".to_owned();
        }
        match self.tag(cell) {
            Some(tag) => paint(&tag.to_string(), CAUSE, self.color) + &digits,
            None => digits,
        }
    }

    /// What stands before a cell of a pattern.
    fn tag(&self, cell: Cell) -> Option<char> {
        let index = self.patterns.iter().position(|step| step.cells().contains(&cell))?;
        if self.patterns.len() > 1 {
            return Some(letter(index));
        }
        match ('a'..='z').zip(&self.path).find(|&(_, &on_path)| on_path == cell) {
            Some((tag, _)) => Some(tag),
            None if self.color => None,
            None => Some('*'),
        }
    }

    fn candidate(&self, candidate: Candidate) -> String {
        let (sign, style) = if self.before.placed().get(candidate.cell).is_some() {
            ("", GIVEN)
        } else if self.steps.iter().any(|step| step.placement() == Some(candidate)) {
            ("+", RIGHT)
        } else if self.steps.iter().any(|step| step.removals().contains(&candidate)) {
            ("-", WRONG)
        } else if self.patterns.iter().any(|step| step.involves(candidate)) {
            ("", CAUSE)
        } else {
            ("", Style::new())
        };
        paint(&format!("{sign}{}", candidate.digit), style, self.color)
    }

    /// What the signs in use mean.
    fn key(&self) -> String {
        let mut parts = Vec::new();
        if self.patterns.len() > 1 {
            parts.push("A, B... the cells of each step".to_owned());
        } else if !self.path.is_empty() {
            parts.push("a, b... the chain in order".to_owned());
        } else if self.patterns.len() == 1 {
            let words = if self.color { "the pattern" } else { "* the pattern" };
            parts.push(paint(words, CAUSE, self.color));
        }
        if self.steps.iter().any(|step| step.placement().is_none()) {
            parts.push(paint("- to remove", WRONG, self.color));
        }
        if self.steps.iter().any(|step| step.placement().is_some()) {
            parts.push(paint("+ to place", RIGHT, self.color));
        }
        parts.join("   ")
    }
}

/// Frames 81 texts in columns. A wide drawing goes without the space beside its bars.
fn columns(texts: &[String]) -> String {
    let mut widest = ["c1".len(); 9];
    for (cell, text) in Cell::all().zip(texts) {
        widest[cell.column()] = widest[cell.column()].max(display_width(text));
    }
    let spaced_width: usize = widest.iter().map(|width| width + 1).sum();
    let is_roomy = spaced_width + "r1 | | | |".len() <= COLUMNS;
    let space_before = |column: usize| usize::from(is_roomy || !column.is_multiple_of(3));
    let space_after = |column: usize| usize::from(is_roomy && column % 3 == 2);
    let widths =
        std::array::from_fn(|column| space_before(column) + widest[column] + space_after(column));
    draw::frame(widths, true, |cell| {
        let text = &texts[cell.index()];
        let before = space_before(cell.column());
        let after = widths[cell.column()] - before - display_width(text);
        " ".repeat(before) + text + &" ".repeat(after)
    })
}
