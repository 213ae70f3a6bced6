//! A step of reasoning, drawn on the grid as it stood before the step.

use sudoku_lanes::reasoning::{Candidate, Reasoner, Step};
use sudoku_lanes::{Cell, Digit};

use super::draw::{self, CAUSE, GIVEN, RIGHT, WRONG, paint};

/// For a hidden single: the cell, and the digits that keep it out of the unit's other cells.
pub fn with_digits(before: &Reasoner, step: &Step, color: bool) -> String {
    let grid = before.grid();
    let is_target = |cell| step.placement().is_some_and(|placed| placed.cell == cell);
    let blocks = |cell: Cell| {
        let mut rivals = grid.blanks().filter(|&blank| !is_target(blank));
        step.placement().is_some_and(|placed| grid.get(cell) == Some(placed.digit))
            && rivals.any(|rival| {
                step.unit().is_some_and(|unit| unit.contains(rival)) && cell.sees(rival)
            })
    };
    let picture = draw::marked(grid, color, |cell| {
        is_target(cell)
            .then_some((['[', ']'], RIGHT))
            .or(blocks(cell).then_some((['(', ')'], CAUSE)))
    });
    let others = if Cell::all().any(blocks) { "   ( ) what rules out the others" } else { "" };
    format!("{picture}\n   [ ] the cell to fill{others}")
}

/// With every cell's candidates, the pattern in round brackets and what changes in square ones.
pub fn with_candidates(before: &Reasoner, step: &Step, color: bool) -> String {
    let digits = |cell| before.grid().get(cell).into_iter().chain(before.candidates(cell));
    let mut widths = [0; 9];
    for cell in Cell::all() {
        widths[cell.column()] = widths[cell.column()].max(digits(cell).count() + 2);
    }
    let (pattern, placed) = (step.cells(), step.placement());
    let picture = draw::frame(widths, true, |cell| {
        let style_of = |digit: Digit| match (Candidate { cell, digit }) {
            _ if before.grid().get(cell).is_some() => GIVEN,
            candidate if placed == Some(candidate) => RIGHT,
            candidate if step.removals().contains(&candidate) => WRONG,
            _ if pattern.contains(&cell) => CAUSE,
            _ => anstyle::Style::new(),
        };
        let changes = step.removals().iter().chain(&placed).any(|change| change.cell == cell);
        let (open, close) = match (changes, pattern.contains(&cell)) {
            (true, _) => ('[', ']'),
            (false, true) => ('(', ')'),
            (false, false) => (' ', ' '),
        };
        let text: String =
            digits(cell).map(|digit| paint(&digit.to_string(), style_of(digit), color)).collect();
        format!(
            "{open}{text}{close}{}",
            " ".repeat(widths[cell.column()] - 2 - digits(cell).count())
        )
    });
    let changed = if placed.is_some() { "the cell to fill" } else { "loses a candidate" };
    let has_pattern = pattern.iter().any(|&cell| placed.is_none_or(|placed| placed.cell != cell));
    let pattern = if has_pattern { "   ( ) the pattern" } else { "" };
    format!("{picture}\n   Candidates are shown.   [ ] {changed}{pattern}")
}
