//! Grids drawn for people. Whatever colour says, brackets say too when there is no colour.

use anstyle::{AnsiColor, Style};
use sudoku_lanes::{Cell, Grid};

// Only colours that can be read on both light and dark terminals.
pub const GIVEN: Style = Style::new().bold();
pub const SOLVED: Style = AnsiColor::Cyan.on_default();
pub const CAUSE: Style = AnsiColor::Cyan.on_default().bold();
pub const RIGHT: Style = AnsiColor::Green.on_default().bold();
pub const WRONG: Style = AnsiColor::Red.on_default().bold();
pub const CLUE: Style = AnsiColor::Magenta.on_default();
pub const FAINT: Style = Style::new().dimmed();

pub fn paint(text: &str, style: Style, color: bool) -> String {
    if color { format!("{style}{text}{style:#}") } else { text.to_owned() }
}

pub fn symbol(grid: &Grid, cell: Cell) -> String {
    grid.get(cell).map_or("·".to_owned(), |digit| digit.to_string())
}

/// A puzzle, or a solution with its givens in bold or in brackets.
pub fn with_givens(grid: &Grid, givens: &Grid, color: bool) -> String {
    frame([3; 9], false, |cell| {
        let symbol = symbol(grid, cell);
        match (givens.get(cell), grid.get(cell)) {
            (Some(_), _) if !color && grid != givens => format!("[{symbol}]"),
            (Some(_), _) => format!(" {} ", paint(&symbol, GIVEN, color)),
            (None, Some(_)) => format!(" {} ", paint(&symbol, SOLVED, color)),
            (None, None) => format!(" {} ", paint(&symbol, FAINT, color)),
        }
    })
}

/// A labelled grid with some cells in brackets. `mark` gives a cell's pair of brackets and its
/// style.
pub fn marked(
    grid: &Grid,
    color: bool,
    mark: impl Fn(Cell) -> Option<([char; 2], Style)>,
) -> String {
    frame([3; 9], true, |cell| match mark(cell) {
        Some(([open, close], style)) => {
            paint(&format!("{open}{}{close}", symbol(grid, cell)), style, color)
        }
        None => format!(" {} ", symbol(grid, cell)),
    })
}

/// Puts box lines around cells that are as wide as `widths` says for their columns. There is no
/// final newline.
pub fn frame(widths: [usize; 9], labelled: bool, draw_cell: impl Fn(Cell) -> String) -> String {
    let margin = if labelled { "   " } else { "" };
    let rule = |[left, middle, right]: [&str; 3]| {
        let strokes = widths.map(|width| "─".repeat(width));
        format!("{margin}{left}{}{right}", in_thirds(&strokes, middle))
    };
    let mut lines = Vec::new();
    if labelled {
        lines.push(format!("{margin} {}", column_labels(widths)));
    }
    lines.push(rule(["┌", "┬", "┐"]));
    for row in 0..9 {
        let cells: Vec<_> = Cell::all().skip(9 * row).take(9).map(&draw_cell).collect();
        let label = if labelled { format!("r{} ", row + 1) } else { String::new() };
        lines.push(format!("{label}│{}│", in_thirds(&cells, "│")));
        if row == 2 || row == 5 {
            lines.push(rule(["├", "┼", "┤"]));
        }
    }
    lines.push(rule(["└", "┴", "┘"]));
    lines.join("\n")
}

fn column_labels(widths: [usize; 9]) -> String {
    let mut labels = Vec::new();
    for (column, width) in (1..).zip(widths) {
        let label = if width > 3 { format!(" c{column}") } else { format!("c{column}") };
        labels.push(format!("{label:width$}"));
    }
    in_thirds(&labels, " ").trim_end().to_owned()
}

/// Joins nine texts, with a separator after the third and the sixth.
fn in_thirds(texts: &[String], separator: &str) -> String {
    let thirds: Vec<_> = texts.chunks(3).map(<[String]>::concat).collect();
    thirds.join(separator)
}
