//! Steps of reasoning, drawn on the position as it stood before them.

use anstyle::Style;
use sudoku_lanes::reasoning::{Candidate, Step};
use sudoku_lanes::{Cell, Digit, Grid, Marks};
use textwrap::core::display_width;

use super::draw::{self, CAUSE, GIVEN, RIGHT, WRONG, paint};
use crate::say::COLUMNS;

/// For a hidden single: the cell, and the digits that keep it out of the unit's other cells.
fn with_digits(grid: &Grid, step: &Step, color: bool) -> String {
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

/// The picture that suits these steps, taken in turn from this position.
pub fn of_steps(before: &Marks, steps: &[Step], color: bool) -> String {
    match steps {
        [only] if !only.uses_candidates() && is_seen_from_digits(before, only) => {
            with_digits(before.placed(), only, color)
        }
        _ => with_candidates(before, steps, color),
    }
}

/// Whether a hidden single would be one without the removals in the marks.
fn is_seen_from_digits(before: &Marks, step: &Step) -> bool {
    let (unmarked, cells) = (Marks::from(before.placed()), step.cells());
    let mut rivals = Cell::all().filter(|cell| {
        !cells.contains(cell) && step.unit().is_some_and(|unit| unit.contains(*cell))
    });
    step.placement().is_some_and(|placed| rivals.all(|cell| !unmarked.allows(cell, placed.digit)))
}

/// What stands before a step in a hint that has several with patterns, and before its cells.
pub fn letter(index: usize) -> char {
    ('A'..='Z').nth(index).unwrap_or('*')
}

/// With every cell's candidates. The signs are those of forum posts, so that the drawing reads back.
pub fn with_candidates(before: &Marks, steps: &[Step], color: bool) -> String {
    let patterns: Vec<_> =
        steps.iter().filter(|step| step.placement().is_none() || step.cells().len() > 1).collect();
    let path = if let [only] = patterns[..] { only.path() } else { Vec::new() };
    let tag = |cell: Cell| match patterns.iter().position(|step| step.cells().contains(&cell))? {
        index if patterns.len() > 1 => Some(letter(index)),
        _ => ('a'..='z')
            .zip(&path)
            .find(|(_, on)| **on == cell)
            .map(|(tag, _)| tag)
            .or((!color).then_some('*')),
    };
    let show = |candidate @ Candidate { cell, digit }: Candidate| {
        let any = |test: &dyn Fn(&Step) -> bool| steps.iter().any(test);
        let (sign, style) = match () {
            _ if before.placed().get(cell).is_some() => ("", GIVEN),
            _ if any(&|step| step.placement() == Some(candidate)) => ("+", RIGHT),
            _ if any(&|step| step.removals().contains(&candidate)) => ("-", WRONG),
            _ if patterns.iter().any(|step| step.involves(candidate)) => ("", CAUSE),
            _ => ("", Style::new()),
        };
        paint(&format!("{sign}{digit}"), style, color)
    };
    let texts: Vec<_> = Cell::all()
        .map(|cell| {
            let digits = Digit::all().filter(|&digit| before.allows(cell, digit));
            let digits: String = digits.map(|digit| show(Candidate { cell, digit })).collect();
            let tag = tag(cell).map_or(String::new(), |tag| paint(&tag.to_string(), CAUSE, color));
            if digits.is_empty() { "{}".to_owned() } else { tag + &digits }
        })
        .collect();
    let keys = [
        (patterns.len() > 1, "A, B... the cells of each step".to_owned()),
        (!path.is_empty(), "a, b... the chain in order".to_owned()),
        (
            patterns.len() == 1 && path.is_empty(),
            paint(if color { "the pattern" } else { "* the pattern" }, CAUSE, color),
        ),
        (steps.iter().any(|step| step.placement().is_none()), paint("- to remove", WRONG, color)),
        (steps.iter().any(|step| step.placement().is_some()), paint("+ to place", RIGHT, color)),
    ];
    let keys: Vec<_> =
        keys.into_iter().filter(|(is_used, _)| *is_used).map(|(_, key)| key).collect();
    format!("{}\n   {}", columns(&texts), keys.join("   ")).trim_end().to_owned()
}

/// Frames 81 texts in columns. A wide drawing goes without the space beside its bars.
fn columns(texts: &[String]) -> String {
    let widest = |column: usize| {
        texts[column..].iter().step_by(9).map(|text| display_width(text)).fold(2, usize::max)
    };
    let is_roomy =
        (0..9).map(|column| widest(column) + 1).sum::<usize>() + "r1 | | | |".len() <= COLUMNS;
    let before = |column: usize| usize::from(is_roomy || !column.is_multiple_of(3));
    let widths = std::array::from_fn(|column| {
        before(column) + widest(column) + usize::from(is_roomy && column % 3 == 2)
    });
    draw::frame(widths, true, |cell| {
        let (text, before) = (&texts[cell.index()], before(cell.column()));
        " ".repeat(before)
            + text
            + &" ".repeat(widths[cell.column()] - before - display_width(text))
    })
}
