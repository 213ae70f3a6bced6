//! Grids drawn for people. Whatever colour says, brackets say too when there is no colour.

use anstyle::{AnsiColor, Style};
use sudoku_lanes::{Cell, Grid};

// Only colours that can be read on both light and dark terminals.
pub const GIVEN: Style = Style::new().bold();
pub const SOLVED: Style = AnsiColor::Cyan.on_default();
pub const CAUSE: Style = AnsiColor::Cyan.on_default().bold();
pub const RIGHT: Style = AnsiColor::Green.on_default().bold();
pub const WRONG: Style = AnsiColor::Red.on_default().bold();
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
    let in_thirds = |cells: Vec<String>, between| {
        cells.chunks(3).map(<[String]>::concat).collect::<Vec<_>>().join(between)
    };
    let margin = if labelled { "   " } else { "" };
    let rule = |[left, middle, right]: [&'static str; 3]| {
        format!(
            "{margin}{left}{}{right}",
            in_thirds(widths.map(|width| "─".repeat(width)).into(), middle)
        )
    };
    let mut lines = Vec::new();
    if labelled {
        let labels = (1..).zip(widths).map(|(column, width)| {
            format!("{:width$}", format!("{}c{column}", if width > 3 { " " } else { "" }))
        });
        lines.push(format!("{margin} {}", in_thirds(labels.collect(), " ")).trim_end().to_owned());
    }
    lines.push(rule(["┌", "┬", "┐"]));
    for row in 0..9 {
        let cells = Cell::all().skip(9 * row).take(9).map(&draw_cell).collect();
        let label = if labelled { format!("r{} ", row + 1) } else { String::new() };
        lines.push(format!("{label}│{}│", in_thirds(cells, "│")));
        if row == 2 || row == 5 {
            lines.push(rule(["├", "┼", "┤"]));
        }
    }
    lines.push(rule(["└", "┴", "┘"]));
    lines.join("\n")
}
