//! The digits of a grid of any size and rules, drawn for people in its [`Frame`], with shading on
//! diagonals and windows. In a pipe the rules stand above it as sections, so that it reads back.
//! Letters show the cells of drawn clues.

use sudoku_lanes::variant::{Puzzle, Square};

use super::clues::Lettering;
use super::draw::{FAINT, GIVEN, SOLVED, WRONG, paint};
use super::frame::{Frame, Look};
use crate::args::Destination;

/// It opens a comment in which the reader will not take the name of a rule for a rule that it missed.
const KEY_SIGN: &str = "#>";
/// Larger grids have a single space between cells, to fit a terminal.
const LARGEST_ROOMY_SIDE: usize = 16;

/// A puzzle, or a solution with its givens in bold or in brackets, under its rules.
pub fn draw(grid: &Puzzle, givens: &Puzzle, color: bool, destination: Destination) -> String {
    let reads_back = destination == Destination::Pipe;
    let mut lines = if reads_back { heading(grid, color) } else { names_of_rules(grid) };
    if lines.len() > 1 {
        lines.push(paint("givens:", FAINT, color));
    }
    // Letters among the digits would not read back, so they have a map of their own, as a comment.
    lines.extend(Figure::new(grid, givens, &[], color).lines(Look::Plain, &Lettering::default()));
    let lettering = Lettering::of(grid, color);
    for line in [lettering.map(grid), lettering.list()].concat() {
        if reads_back {
            lines.push(format!("{} {line}", paint(KEY_SIGN, FAINT, color)));
        } else {
            lines.push(line);
        }
    }
    lines.join("\n")
}

/// The drawing without the maps above it, and with some squares in brackets.
pub fn bare(grid: &Puzzle, color: bool, suspects: &[Square]) -> String {
    let mut lines = heading(grid, color);
    if lines.len() > 1 {
        lines.clear();
    }
    let lettering = Lettering::of(grid, color);
    lines.extend(Figure::new(grid, grid, suspects, color).lines(Look::Plain, &lettering));
    lines.extend(lettering.list());
    lines.join("\n")
}

/// The lines of the drawing alone, with its rows and columns labelled and some squares in brackets.
pub fn labelled(grid: &Puzzle, color: bool, marked: &[Square]) -> Vec<String> {
    Figure::new(grid, grid, marked, color).lines(Look::Labelled, &Lettering::of(grid, color))
}

/// The names of the rules, and then the sections that the drawing needs in order to read back.
fn heading(grid: &Puzzle, color: bool) -> Vec<String> {
    let mut lines = names_of_rules(grid);
    for section in grid.legend() {
        lines.push(paint(&section, FAINT, color));
    }
    lines
}

/// One line, or none for a plain grid.
fn names_of_rules(grid: &Puzzle) -> Vec<String> {
    let kinds = grid.kinds();
    if kinds.is_empty() { Vec::new() } else { vec![format!("rules: {}", kinds.join(", "))] }
}

struct Figure<'a> {
    grid: &'a Puzzle,
    givens: &'a Puzzle,
    suspects: &'a [Square],
    color: bool,
    shaded: Vec<Square>,
    symbol_width: usize,
}

impl<'a> Figure<'a> {
    fn new(
        grid: &'a Puzzle,
        givens: &'a Puzzle,
        suspects: &'a [Square],
        color: bool,
    ) -> Figure<'a> {
        let symbols = grid.squares().filter_map(|square| grid.symbol(square));
        let symbol_width = symbols.map(|symbol| symbol.len()).max().unwrap_or(1);
        Figure { grid, givens, suspects, color, shaded: grid.shaded(), symbol_width }
    }

    /// Each square's letters stand under its symbol, where they cannot be taken for one.
    fn lines(&self, look: Look, lettering: &Lettering) -> Vec<String> {
        let width = self.symbol_width + if self.is_roomy() { 2 } else { 1 };
        let cell = |square| {
            let mut lines = vec![self.cell(square)];
            lines.extend(lettering.lines_at(square, width));
            lines
        };
        Frame::new(self.grid, width, look, self.color).lines(cell, &[])
    }

    fn is_roomy(&self) -> bool {
        self.grid.side() <= LARGEST_ROOMY_SIDE
    }

    /// With no colour, brackets tell a solution's givens from the rest, unless they mark suspects.
    fn brackets_givens(&self) -> bool {
        !self.color && self.suspects.is_empty() && self.is_roomy() && self.grid != self.givens
    }

    /// A square's symbol, with brackets, shading or space beside it.
    fn cell(&self, square: Square) -> String {
        let symbol = self.grid.symbol(square);
        let is_suspect = self.suspects.contains(&square);
        let is_given = symbol.is_some() && self.givens.get(square).is_some();
        let [open, close] = if is_suspect {
            ['[', ']']
        } else if self.shaded.contains(&square) {
            ['░', '░']
        } else if is_given && self.brackets_givens() {
            ['[', ']']
        } else {
            [' ', ' ']
        };
        let style = if is_suspect {
            WRONG
        } else if is_given {
            GIVEN
        } else if symbol.is_some() {
            SOLVED
        } else {
            FAINT
        };
        let symbol = format!("{:>1$}", symbol.as_deref().unwrap_or("·"), self.symbol_width);
        let symbol = paint(&symbol, style, self.color);
        if self.is_roomy() { format!("{open}{symbol}{close}") } else { format!("{open}{symbol}") }
    }
}
