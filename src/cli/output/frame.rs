//! The walls of a grid of any size and rules: heavy lines round boxes and regions, and dashed ones
//! round cages. What stands in the cells is the caller's.

use sudoku_lanes::variant::{Puzzle, Square};
use textwrap::core::display_width;

use super::draw::{FAINT, SOLVED, paint};

/// Where walls meet, by which are heavy: 1 for north, 2 for east, 4 for south and 8 for west.
const HEAVY_CORNERS: [char; 16] =
    [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
/// The same where all are light.
const LIGHT_CORNERS: [char; 16] =
    [' ', '╵', '╶', '└', '╷', '╎', '┌', '├', '╴', '┘', '╌', '┴', '┐', '┤', '┬', '┼'];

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

/// What is written round the cells and in the walls.
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// Only the sums, so that it reads back.
    Plain,
    /// The rows and columns are labelled too.
    Labelled,
    /// So are the cages and regions, and wide cells have a gap where they have no wall.
    Pencilled,
}

/// A wall or corner is named by the square below it and to its right, so rows and columns run up to
/// the side itself. A line with no wall anywhere along it takes no room, unless cells would run together.
pub struct Frame<'a> {
    grid: &'a Puzzle,
    cell_width: usize,
    look: Look,
    color: bool,
    side: usize,
    /// Of each square, with a border of nothing all round.
    owners: Vec<Vec<Owners>>,
}

impl<'a> Frame<'a> {
    pub fn new(grid: &'a Puzzle, cell_width: usize, look: Look, color: bool) -> Frame<'a> {
        let side = grid.side();
        let mut owners = vec![vec![Owners::default(); side + 2]; side + 2];
        for square in grid.squares() {
            owners[square.row + 1][square.column + 1] =
                Owners { region: grid.region(square), cage: grid.cage(square) };
        }
        Frame { grid, cell_width, look, color, side, owners }
    }

    /// `cell` gives the lines of a square. The room that they leave is shaded if it is in `shaded`.
    pub fn lines(&self, cell: impl Fn(Square) -> Vec<String>, shaded: &[Square]) -> Vec<String> {
        let cells: Vec<_> = self.grid.squares().map(cell).collect();
        let has_tall_cells =
            self.look == Look::Pencilled && cells.iter().any(|lines| lines.len() > 1);
        let mut lines = self.column_labels();
        for row in 0..=self.side {
            let has_wall = (0..self.side).any(|column| self.above(row, column) != Wall::None);
            if has_wall || has_tall_cells {
                let walls =
                    self.line(|column| self.corner(row, column), |column| self.lintel(row, column));
                lines.push(self.margin("") + &walls);
            }
            if let Some(cells) = cells.chunks(self.side).nth(row) {
                lines.extend(self.lines_of_cells(row, cells, shaded));
            }
        }
        lines
    }

    fn lines_of_cells(&self, row: usize, cells: &[Vec<String>], shaded: &[Square]) -> Vec<String> {
        let height = cells.iter().map(Vec::len).max().unwrap_or(1);
        let mut lines = Vec::new();
        for index in 0..height {
            let text = |column: usize| {
                let text = cells[column].get(index).map_or("", String::as_str);
                let padded = text.to_owned()
                    + &" ".repeat(self.cell_width.saturating_sub(display_width(text)));
                if shaded.contains(&Square { row, column }) {
                    padded.replace(' ', "░")
                } else {
                    padded
                }
            };
            let label = if index == 0 { format!("r{}", row + 1) } else { String::new() };
            lines.push(
                self.margin(&label) + &self.line(|column| self.left(row, column).upright(), text),
            );
        }
        lines
    }

    /// One line across the grid, from what stands before each column and what stands in it.
    fn line(&self, before: impl Fn(usize) -> char, within: impl Fn(usize) -> String) -> String {
        let mut line = String::new();
        for column in 0..=self.side {
            let has_wall = (0..self.side).any(|row| self.left(row, column) != Wall::None);
            if has_wall || self.look == Look::Pencilled {
                line.push(before(column));
            }
            if column < self.side {
                line += &within(column);
            }
        }
        line
    }

    fn margin(&self, label: &str) -> String {
        if self.look == Look::Plain {
            return String::new();
        }
        let width = format!("r{} ", self.side).len();
        format!("{label:width$}")
    }

    /// Narrow columns have only their numbers, with the tens above the units if they would touch.
    fn column_labels(&self) -> Vec<String> {
        let width = self.cell_width;
        let labels = |label: &dyn Fn(usize) -> String| {
            let line = self.line(|_| ' ', |column| label(column + 1));
            (self.margin("") + &line).trim_end().to_owned()
        };
        match self.look {
            Look::Plain => Vec::new(),
            Look::Pencilled => vec![labels(&|number| format!("{:^width$}", format!("c{number}")))],
            Look::Labelled if width > 2 => {
                vec![labels(&|number| format!("{number:>0$} ", width - 1))]
            }
            Look::Labelled => vec![
                labels(&|number| {
                    if number < 10 { "  ".into() } else { format!(" {}", number / 10) }
                }),
                labels(&|number| format!(" {}", number % 10)),
            ],
        }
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

    /// The wall above a square, with its cage's sum in it, and its region's label at the other end.
    fn lintel(&self, row: usize, column: usize) -> String {
        let square = Square { row, column };
        let mut cage = self.grid.sum(square).map_or(String::new(), |sum| sum.to_string());
        let mut region = String::new();
        if self.look == Look::Pencilled {
            if !cage.is_empty()
                && let Some(label) = self.grid.cage_label(square)
            {
                cage = format!("{}={cage}", label.escape_debug());
            }
            region = self.region_tag(square, self.cell_width.saturating_sub(display_width(&cage)));
        }
        let room = self.cell_width.saturating_sub(display_width(&cage) + display_width(&region));
        let painted = |text: &str, style| paint(text, style, self.color && !text.is_empty());
        painted(&cage, SOLVED)
            + &self.above(row, column).flat().repeat(room)
            + &painted(&region, FAINT)
    }

    /// As in "(c)", above the first square of a jigsaw's region, if there is room.
    fn region_tag(&self, square: Square, room: usize) -> String {
        let Some(label) = self.grid.region_label(square) else { return String::new() };
        let is_alike = |&other: &Square| self.grid.region(other) == self.grid.region(square);
        let tag = format!("({label})");
        let is_first = self.grid.squares().find(is_alike) == Some(square);
        if is_first && display_width(&tag) <= room { tag } else { String::new() }
    }
}
