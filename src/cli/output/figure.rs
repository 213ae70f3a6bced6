//! A grid of any size and rules, drawn for people: heavy lines round boxes and regions, dashed ones
//! round cages, and shading on diagonals and windows. The rules stand above it as sections, so that
//! it reads back.

use sudoku_lanes::variant::{Puzzle, Square};

use super::draw::{FAINT, GIVEN, SOLVED, WRONG, paint};

/// Where walls meet, by which are heavy: 1 for north, 2 for east, 4 for south and 8 for west.
const HEAVY_CORNERS: [char; 16] =
    [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
/// The same where all are light.
const LIGHT_CORNERS: [char; 16] =
    [' ', '╵', '╶', '└', '╷', '╎', '┌', '├', '╴', '┘', '╌', '┴', '┐', '┤', '┬', '┼'];

/// Larger grids have a single space between cells, to fit a terminal.
const LARGEST_ROOMY_SIDE: usize = 16;

/// A puzzle, or a solution with its givens in bold or in brackets, under its rules.
pub fn draw(grid: &Puzzle, givens: &Puzzle, color: bool) -> String {
    let mut lines = heading(grid, color);
    if lines.len() > 1 {
        lines.push(paint("givens:", FAINT, color));
    }
    lines.extend(Figure::new(grid, givens, &[], color).lines());
    lines.join("\n")
}

/// The drawing without the maps above it, and with some squares in brackets.
pub fn bare(grid: &Puzzle, color: bool, suspects: &[Square]) -> String {
    let mut lines = heading(grid, color);
    if lines.len() > 1 {
        lines.clear();
    }
    lines.extend(Figure::new(grid, grid, suspects, color).lines());
    lines.join("\n")
}

/// The names of the rules, and then the sections that the drawing needs in order to read back.
fn heading(grid: &Puzzle, color: bool) -> Vec<String> {
    let mut lines = Vec::new();
    let kinds = grid.kinds();
    if !kinds.is_empty() {
        lines.push(format!("rules: {}", kinds.join(", ")));
    }
    for section in grid.legend() {
        lines.push(paint(&section, FAINT, color));
    }
    lines
}

/// What a square belongs to. Outside the grid, that is nothing.
#[derive(Clone, Copy, Default)]
struct Owners {
    region: Option<usize>,
    cage: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Wall {
    None,
    Cage,
    Region,
    /// A region's edge that a cage crosses.
    Open,
}

impl Wall {
    fn between(a: Owners, b: Owners) -> Wall {
        if a.region == b.region {
            if a.cage == b.cage { Wall::None } else { Wall::Cage }
        } else if a.cage.is_some() && a.cage == b.cage {
            Wall::Open
        } else {
            Wall::Region
        }
    }

    fn is_heavy(self) -> bool {
        matches!(self, Wall::Region | Wall::Open)
    }

    fn upright(self) -> char {
        match self {
            Wall::None => ' ',
            Wall::Cage => '╎',
            Wall::Region => '┃',
            Wall::Open => '╏',
        }
    }

    fn flat(self) -> &'static str {
        match self {
            Wall::None => " ",
            Wall::Cage => "╌",
            Wall::Region => "━",
            Wall::Open => "╸",
        }
    }
}

/// A wall or corner is named by the square below it and to its right, so rows and columns run up to
/// the side itself. A line with no wall anywhere along it takes no room.
struct Figure<'a> {
    grid: &'a Puzzle,
    givens: &'a Puzzle,
    suspects: &'a [Square],
    color: bool,
    side: usize,
    shaded: Vec<Square>,
    symbol_width: usize,
    /// Of each square, with a border of nothing all round.
    owners: Vec<Vec<Owners>>,
}

impl<'a> Figure<'a> {
    fn new(
        grid: &'a Puzzle,
        givens: &'a Puzzle,
        suspects: &'a [Square],
        color: bool,
    ) -> Figure<'a> {
        let side = grid.side();
        let mut owners = vec![vec![Owners::default(); side + 2]; side + 2];
        let mut symbol_width = 1;
        for square in grid.squares() {
            owners[square.row + 1][square.column + 1] =
                Owners { region: grid.region(square), cage: grid.cage(square) };
            if let Some(symbol) = grid.symbol(square) {
                symbol_width = symbol_width.max(symbol.len());
            }
        }
        Figure { grid, givens, suspects, color, side, shaded: grid.shaded(), symbol_width, owners }
    }

    fn lines(&self) -> Vec<String> {
        let has_wall = |column| (0..self.side).any(|row| self.left(row, column) != Wall::None);
        let walled_columns: Vec<_> = (0..=self.side).map(has_wall).collect();
        let mut lines = Vec::new();
        for row in 0..=self.side {
            if (0..self.side).any(|column| self.above(row, column) != Wall::None) {
                lines.push(self.line_of_walls(row, &walled_columns));
            }
            if row < self.side {
                lines.push(self.line_of_cells(row, &walled_columns));
            }
        }
        lines
    }

    fn line_of_walls(&self, row: usize, walled_columns: &[bool]) -> String {
        let mut line = String::new();
        for (column, &is_walled) in walled_columns.iter().enumerate() {
            if is_walled {
                line.push(self.corner(row, column));
            }
            if column < self.side {
                line += &self.lintel(row, column);
            }
        }
        line
    }

    fn line_of_cells(&self, row: usize, walled_columns: &[bool]) -> String {
        let mut line = String::new();
        for (column, &is_walled) in walled_columns.iter().enumerate() {
            if is_walled {
                line.push(self.left(row, column).upright());
            }
            if column < self.side {
                line += &self.cell(Square { row, column });
            }
        }
        line
    }

    fn is_roomy(&self) -> bool {
        self.side <= LARGEST_ROOMY_SIDE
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

    fn left(&self, row: usize, column: usize) -> Wall {
        Wall::between(self.owners[row + 1][column], self.owners[row + 1][column + 1])
    }

    fn above(&self, row: usize, column: usize) -> Wall {
        Wall::between(self.owners[row][column + 1], self.owners[row + 1][column + 1])
    }

    fn corner(&self, row: usize, column: usize) -> char {
        let north = Wall::between(self.owners[row][column], self.owners[row][column + 1]);
        let east = self.above(row, column);
        let south = self.left(row, column);
        let west = Wall::between(self.owners[row][column], self.owners[row + 1][column]);
        let mut heavy = 0;
        let mut light = 0;
        for (bit, wall) in [(1, north), (2, east), (4, south), (8, west)] {
            if wall.is_heavy() {
                heavy |= bit;
            } else if wall == Wall::Cage {
                light |= bit;
            }
        }
        match HEAVY_CORNERS[heavy] {
            ' ' => LIGHT_CORNERS[light],
            // The frame must not start like a row.
            '┃' if column == 0 => '┠',
            '┃' if column == self.side => '┨',
            corner => corner,
        }
    }

    /// The wall above a square, with its cage's sum in it.
    fn lintel(&self, row: usize, column: usize) -> String {
        let width = self.symbol_width + if self.is_roomy() { 2 } else { 1 };
        let wall = self.above(row, column).flat();
        let Some(sum) = self.grid.sum(Square { row, column }) else {
            return wall.repeat(width);
        };
        let sum = sum.to_string();
        paint(&sum, SOLVED, self.color) + &wall.repeat(width.saturating_sub(sum.len()))
    }
}
