//! A grid of any size and rules, drawn for people: heavy lines round boxes and regions, dashed ones
//! round cages, and shading on diagonals and windows. The rules stand above it as sections, so that
//! it reads back.

use anstyle::Style;
use sudoku_lanes::variant::{Puzzle, Square};

use super::draw::{FAINT, GIVEN, SOLVED, WRONG, paint};

/// Where walls meet, by which of north, east, south and west are heavy.
const HEAVY_CORNERS: [char; 16] =
    [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];

#[derive(Clone, Copy, PartialEq)]
enum Wall {
    None,
    Cage,
    Region,
    /// A region's edge that a cage crosses.
    Open,
}

struct Figure<'a> {
    grid: &'a Puzzle,
    /// The region and cage of each square, with a border of nothing all round.
    owners: Vec<Vec<(Option<usize>, Option<usize>)>>,
}

/// A puzzle, or a solution with its givens in bold or in brackets, under its rules.
pub fn draw(grid: &Puzzle, givens: &Puzzle, color: bool) -> String {
    [heading(grid, color), lines(grid, givens, color, &[])].concat().join("\n")
}

/// The drawing without the maps above it, and with some squares in brackets.
pub fn bare(grid: &Puzzle, color: bool, suspects: &[Square]) -> String {
    let rules = Some(heading(grid, color)).filter(|heading| heading.len() == 1);
    [rules.unwrap_or_default(), lines(grid, grid, color, suspects)].concat().join("\n")
}

fn lines(grid: &Puzzle, givens: &Puzzle, color: bool, suspects: &[Square]) -> Vec<String> {
    let (side, shaded) = (grid.side(), grid.shaded());
    let owner = |row: usize, column: usize| {
        let square = Square { row: row.wrapping_sub(1), column: column.wrapping_sub(1) };
        (grid.region(square), grid.cage(square))
    };
    let figure = Figure {
        grid,
        owners: (0..side + 2)
            .map(|row| (0..side + 2).map(|column| owner(row, column)).collect())
            .collect(),
    };
    let digits = grid
        .squares()
        .filter_map(|square| grid.symbol(square))
        .map(|symbol| symbol.len())
        .fold(1, usize::max);
    let cell = |square: Square| {
        let (symbol, is_given) = (grid.symbol(square), givens.get(square).is_some());
        let shade = if shaded.contains(&square) { '░' } else { ' ' };
        let (open, close, style) = match symbol {
            _ if suspects.contains(&square) => ('[', ']', WRONG),
            None => (shade, shade, FAINT),
            Some(_) if !is_given => (shade, shade, SOLVED),
            Some(_)
                if !color
                    && suspects.is_empty()
                    && grid != givens
                    && side <= 16
                    && shade == ' ' =>
            {
                ('[', ']', Style::new())
            }
            Some(_) => (shade, shade, GIVEN),
        };
        (
            open,
            paint(&format!("{:>digits$}", symbol.as_deref().unwrap_or("·")), style, color),
            close,
        )
    };
    // Large grids have a single space between cells, to fit a terminal.
    let width = digits + if side <= 16 { 2 } else { 1 };
    let has_wall = |column: usize| (0..side).any(|row| figure.left(row, column) != Wall::None);
    let walled: Vec<_> = (0..=side).map(has_wall).collect();
    let mut lines = Vec::new();
    for row in 0..=side {
        if (0..side).any(|column| figure.above(row, column) != Wall::None) {
            let piece = |column: usize| {
                String::from_iter(walled[column].then(|| figure.corner(row, column)))
                    + &figure.lintel(row, column, width, color)
            };
            lines.push((0..=side).map(piece).collect());
        }
        let piece = |column: usize| {
            let wall =
                walled[column].then(|| [' ', '╎', '┃', '╏'][figure.left(row, column) as usize]);
            let (open, symbol, close) = cell(Square { row, column });
            let inside = if column == side {
                String::new()
            } else if side <= 16 {
                format!("{open}{symbol}{close}")
            } else {
                format!("{open}{symbol}")
            };
            wall.map_or(String::new(), String::from) + &inside
        };
        lines.extend((row < side).then(|| (0..=side).map(piece).collect()));
    }
    lines
}

impl Figure<'_> {
    fn between(a: (Option<usize>, Option<usize>), b: (Option<usize>, Option<usize>)) -> Wall {
        match (a.0 == b.0, a.1 == b.1) {
            (true, true) => Wall::None,
            (true, false) => Wall::Cage,
            (false, true) if a.1.is_some() => Wall::Open,
            (false, _) => Wall::Region,
        }
    }

    fn left(&self, row: usize, column: usize) -> Wall {
        Figure::between(self.owners[row + 1][column], self.owners[row + 1][column + 1])
    }

    fn above(&self, row: usize, column: usize) -> Wall {
        Figure::between(self.owners[row][column + 1], self.owners[row + 1][column + 1])
    }

    fn corner(&self, row: usize, column: usize) -> char {
        let around = [(row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column)]
            .map(|(row, column)| self.owners[row][column]);
        let walls = [0, 1, 2, 3].map(|turn| Figure::between(around[turn], around[(turn + 1) % 4]));
        match (0..4).fold(0, |heavy, turn| {
            heavy | usize::from(matches!(walls[turn], Wall::Region | Wall::Open)) << turn
        }) {
            0 => [' ', '╵', '╶', '└', '╷', '╎', '┌', '├', '╴', '┘', '╌', '┴', '┐', '┤', '┬', '┼']
                [(0..4)
                    .fold(0, |light, turn| light | usize::from(walls[turn] == Wall::Cage) << turn)],
            // The frame must not start like a row.
            5 if column == 0 => '┠',
            5 if column == self.grid.side() => '┨',
            heavy => HEAVY_CORNERS[heavy],
        }
    }

    /// The wall above a square, with its cage's sum in it.
    fn lintel(&self, row: usize, column: usize, width: usize, color: bool) -> String {
        if column == self.grid.side() {
            return String::new();
        }
        let sum =
            self.grid.sum(Square { row, column }).map_or(String::new(), |sum| sum.to_string());
        paint(&sum, SOLVED, color && !sum.is_empty())
            + &[" ", "╌", "━", "╸"][self.above(row, column) as usize]
                .repeat(width.saturating_sub(sum.len()))
    }
}

fn heading(grid: &Puzzle, color: bool) -> Vec<String> {
    let ([before, after], kinds) = (grid.sections(), grid.kinds());
    let rules = (!kinds.is_empty()).then(|| format!("rules: {}", kinds.join(", ")));
    let rest = before
        .into_iter()
        .filter(|section| {
            !section.starts_with("rules:") && (rules.is_some() || !section.starts_with("box:"))
        })
        .chain(after);
    let lines: Vec<_> = rules
        .clone()
        .into_iter()
        .chain(rest.map(|section| paint(&section, FAINT, color)))
        .collect();
    let opener = (lines.len() > 1).then(|| paint("givens:", FAINT, color));
    lines.into_iter().chain(opener).collect()
}
