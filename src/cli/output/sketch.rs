//! Steps of reasoning in a variant, drawn on the position as it stood before them. A small grid has
//! the candidates in its cells. A large one has no room, so those that the steps need are listed.

use std::collections::BTreeSet;

use anstyle::Style;
use sudoku_lanes::engine::{AnyStep, Walk};
use sudoku_lanes::variant::{Puzzle, Square};
use textwrap::core::display_width;

use super::clues::Lettering;
use super::draw::{CAUSE, GIVEN, RIGHT, WRONG, paint};
use super::figure;
use super::frame::{Frame, Look};
use crate::say::COLUMNS;

/// The largest side whose candidates fit a terminal.
const LARGEST_PENCILLED_SIDE: usize = 9;
/// Nine such cells, with their walls and a label, fit 80 columns.
const CELL_WIDTH: usize = 7;
/// Between the parts of a key or a list.
const GAP: &str = "   ";

/// The start of a walk, with these of its steps marked on it. There may be none.
pub fn of_steps(walk: &Walk, steps: &[AnyStep], color: bool) -> String {
    let puzzle = walk.start.general();
    let lettering = Lettering::of(&puzzle, color);
    let sketch = Sketch { puzzle: &puzzle, lettering: &lettering, walk, steps, color };
    let mut lines = Vec::new();
    if !puzzle.kinds().is_empty() {
        lines.push(format!("rules: {}", puzzle.kinds().join(", ")));
    }
    if puzzle.side() <= LARGEST_PENCILLED_SIDE {
        lines.extend(sketch.pencilled());
    } else {
        lines.extend(sketch.listed());
    }
    lines.extend(lettering.list());
    lines.join("\n")
}

struct Sketch<'a> {
    puzzle: &'a Puzzle,
    lettering: &'a Lettering,
    walk: &'a Walk,
    steps: &'a [AnyStep],
    color: bool,
}

impl Sketch<'_> {
    fn pencilled(&self) -> Vec<String> {
        let frame = Frame::new(self.puzzle, CELL_WIDTH, Look::Pencilled, self.color);
        let cell =
            |square| [self.cell(square), self.lettering.lines_at(square, CELL_WIDTH)].concat();
        let mut lines = frame.lines(cell, &self.puzzle.shaded());
        let mut key = vec!["[ ] filled".to_owned()];
        key.extend(self.key());
        lines.push(format!("{GAP}{}", key.join(GAP)));
        lines
    }

    /// The lines of a cell: its digit, or its candidates with those to remove at the end.
    fn cell(&self, square: Square) -> Vec<String> {
        if let Some(symbol) = self.puzzle.symbol(square) {
            return vec![format!("  {}", paint(&format!("[{symbol}]"), GIVEN, self.color))];
        }
        let mut lines = Vec::new();
        for run in self.runs(square) {
            // A run that is too long for a line is split evenly, and repeats its sign.
            let room = CELL_WIDTH - display_width(&run.sign);
            let line_count = run.symbols.len().div_ceil(room);
            for symbols in run.symbols.chunks(run.symbols.len().div_ceil(line_count)) {
                lines.push(run.sign.clone() + &symbols.concat());
            }
        }
        let joined = lines.join(" ");
        // A full line with a space in it would run into the next cell.
        if display_width(&joined) < CELL_WIDTH {
            lines = vec![joined];
        }
        let widest = lines.iter().map(|line| display_width(line)).max().unwrap_or(0);
        let indent = " ".repeat(CELL_WIDTH.saturating_sub(widest) / 2);
        lines.iter().map(|line| format!("{indent}{line}")).collect()
    }

    fn listed(&self) -> Vec<String> {
        let marked: Vec<_> = self.steps.iter().flat_map(AnyStep::squares).collect();
        let mut lines = figure::labelled(self.puzzle, self.color, &marked);
        let mut squares = BTreeSet::new();
        for step in self.steps {
            squares.extend(step.grounds());
            squares.extend(step.removals().into_iter().map(|(square, _)| square));
        }
        if squares.is_empty() {
            return lines;
        }
        lines.push(format!("{GAP}[ ] the cells of the steps"));
        lines.push(String::new());
        lines.push(format!("The candidates that matter:{GAP}{}", self.key().join(GAP)));
        lines.extend(in_lines(squares.into_iter().map(|square| self.entry(square))));
        lines
    }

    /// As in "r1c2: 147 -9".
    fn entry(&self, square: Square) -> String {
        let is_wide =
            self.puzzle.digit_symbol(self.puzzle.side() as u8).is_some_and(|it| it.len() > 1);
        let separator = if is_wide { "," } else { "" };
        let runs = self.runs(square).into_iter();
        let runs: Vec<_> = runs.map(|run| run.sign + &run.symbols.join(separator)).collect();
        format!("{square}: {}", runs.join(" "))
    }

    /// A blank's candidates: the one to place, those that stay, and those to remove. No run is empty.
    fn runs(&self, square: Square) -> Vec<Run> {
        let star = if self.is_starred(square) { "*" } else { "" };
        let mut placed = Run::new(paint("+", RIGHT, self.color));
        let mut kept = Run::new(star.to_owned());
        let mut removed = Run::new(paint("-", WRONG, self.color));
        for digit in self.walk.candidates(square) {
            let symbol = self.puzzle.digit_symbol(digit).unwrap_or_default();
            let mut steps = self.steps.iter();
            let (run, style) = if steps.clone().any(|it| it.placement() == Some((square, digit))) {
                (&mut placed, RIGHT)
            } else if steps.clone().any(|step| step.removals().contains(&(square, digit))) {
                (&mut removed, WRONG)
            } else if steps.any(|step| step.involves(square, digit)) {
                (&mut kept, CAUSE)
            } else {
                (&mut kept, Style::new())
            };
            run.symbols.push(paint(&symbol, style, self.color));
        }
        [placed, kept, removed].into_iter().filter(|run| !run.symbols.is_empty()).collect()
    }

    /// The steps that have more to show than one cell to fill.
    fn patterns(&self) -> impl Iterator<Item = &AnyStep> {
        self.steps.iter().filter(|step| step.placement().is_none())
    }

    fn is_starred(&self, square: Square) -> bool {
        !self.color && self.patterns().any(|step| step.squares().contains(&square))
    }

    /// What the signs in use mean.
    fn key(&self) -> Vec<String> {
        let mut parts = Vec::new();
        if self.patterns().next().is_some() {
            let words = if self.color { "the pattern" } else { "* the pattern" };
            parts.push(paint(words, CAUSE, self.color));
            parts.push(paint("- remove what follows", WRONG, self.color));
        }
        if self.steps.iter().any(|step| step.placement().is_some()) {
            parts.push(paint("+ to place", RIGHT, self.color));
        }
        parts
    }
}

/// Candidates that have one fate, and the sign that stands before them.
struct Run {
    sign: String,
    symbols: Vec<String>,
}

impl Run {
    fn new(sign: String) -> Run {
        Run { sign, symbols: Vec::new() }
    }
}

/// As many entries to a line as fit.
fn in_lines(entries: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for entry in entries {
        let entry = format!("{GAP}{entry}");
        match lines.last_mut() {
            Some(line) if display_width(line) + display_width(&entry) <= COLUMNS => *line += &entry,
            _ => lines.push(entry),
        }
    }
    lines
}
