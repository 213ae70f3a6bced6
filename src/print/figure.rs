//! One grid on a sheet: heavy lines round boxes and regions, shaded diagonals and windows, and dashed
//! cages with their sums.

use super::clues::Place;
use super::sheet::{Line, Shade, Sheet, round};
use crate::rules::{Puzzle, Square};

/// How far inside its cells a cage is drawn. This and the sizes below are parts of a cell.
const INSET: f32 = 0.09;
const SUM_SIZE: f32 = 0.23;
/// In a small cell a sum may grow to this, to reach the size in points that is easy to read.
const LARGEST_SUM_SIZE: f32 = 0.3;
const PLAIN_SUM_POINTS: f32 = 7.5;
/// The room that a cage's edge leaves for its sum, as parts of the sum's size.
const SUM_DIGIT_WIDTH: f32 = 0.58;
const SUM_HEIGHT: f32 = 0.95;

/// Whether cages are shown. An answer is easier to read without them.
#[derive(Clone, Copy, PartialEq)]
pub enum Cages {
    Drawn,
    LeftOut,
}

/// Draws a grid's lines, shading and symbols in its place on the sheet.
pub fn draw(
    sheet: &mut Sheet,
    place: Place,
    grid: &Puzzle,
    cages: Cages,
    is_bold: impl Fn(Square) -> bool,
) {
    let Place { top_left: (left, top), length, .. } = place;
    let pitch = length / grid.side() as f32;
    let mut figure = Figure { sheet, grid, left, top, length, pitch };
    figure.shading();
    // The heavy lines come last, to lie over the light ones.
    for weight in [Weight::Light, Weight::Heavy] {
        for line in 0..=grid.side() {
            figure.grid_line(Axis::Upright, line, weight);
            figure.grid_line(Axis::Flat, line, weight);
        }
    }
    let has_cages =
        cages == Cages::Drawn && grid.squares().any(|square| grid.cage(square).is_some());
    for square in grid.squares() {
        if has_cages {
            figure.cage(square);
        }
        figure.symbol(square, has_cages, is_bold(square));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Weight {
    Light,
    /// Between two regions, and round the grid.
    Heavy,
}

/// The way that a line of the grid runs.
#[derive(Clone, Copy)]
enum Axis {
    Upright,
    Flat,
}

impl Axis {
    /// The square just past this line, so many cells along it.
    fn square(self, line: usize, along: usize) -> Square {
        match self {
            Axis::Upright => Square { row: along, column: line },
            Axis::Flat => Square { row: line, column: along },
        }
    }
}

struct Figure<'a> {
    sheet: &'a mut Sheet,
    grid: &'a Puzzle,
    left: f32,
    top: f32,
    length: f32,
    /// The length of a cell.
    pitch: f32,
}

impl Figure<'_> {
    /// The point so many cells across and down from the grid's top left corner.
    fn point(&self, x: f32, y: f32) -> (f32, f32) {
        (round(self.left + self.pitch * x), round(self.top + self.pitch * y))
    }

    fn top_left(&self, square: Square) -> (f32, f32) {
        self.point(square.column as f32, square.row as f32)
    }

    fn shading(&mut self) {
        for square in self.grid.shaded() {
            let shade = Shade { top_left: self.top_left(square), side: round(self.pitch) };
            self.sheet.shades.push(shade);
        }
    }

    /// Draws the stretches of one line that have this weight.
    fn grid_line(&mut self, axis: Axis, line: usize, weight: Weight) {
        let (width, gray) = match weight {
            Weight::Light => (0.5, 0.4),
            Weight::Heavy => (round(0.6 + self.length / 200.0), 0.0),
        };
        let weight_at = |along| {
            // A square outside the grid has no region.
            let before = self.grid.region(axis.square(line.wrapping_sub(1), along));
            let after = self.grid.region(axis.square(line, along));
            if before == after { Weight::Light } else { Weight::Heavy }
        };
        let weights: Vec<_> = (0..self.grid.side()).map(weight_at).collect();
        let mut start = 0;
        for stretch in weights.chunk_by(Weight::eq) {
            let end = start + stretch.len();
            if stretch[0] == weight {
                let from = self.top_left(axis.square(line, start));
                let to = self.top_left(axis.square(line, end));
                self.sheet.lines.push(Line { from, to, width, gray, is_dashed: false });
            }
            start = end;
        }
    }

    /// Draws this square's share of its cage's edge, and the sum if it stands here.
    fn cage(&mut self, square: Square) {
        let (x, y) = (square.column as f32, square.row as f32);
        let width = round(0.3 + self.pitch / 120.0);
        let sum_size = self.sum_size();
        for ends in outline(self.grid, square, sum_size) {
            let [from, to] = ends.map(|(across, down)| self.point(x + across, y + down));
            self.sheet.lines.push(Line { from, to, width, gray: 0.0, is_dashed: true });
        }
        if let Some(sum) = self.grid.sum(square) {
            let baseline = self.point(x + 0.8 * INSET, y + INSET + 0.72 * sum_size);
            self.sheet.text(baseline, sum_size * self.pitch, false, sum.to_string());
        }
    }

    /// As a part of a cell. Drawn clues need the room into which a sum would grow.
    fn sum_size(&self) -> f32 {
        if self.grid.rules.clues.stated.is_empty() {
            (PLAIN_SUM_POINTS / self.pitch).clamp(SUM_SIZE, LARGEST_SUM_SIZE)
        } else {
            SUM_SIZE
        }
    }

    /// Among cages a symbol is smaller and lower, to leave room for the sums.
    fn symbol(&mut self, square: Square, has_cages: bool, is_bold: bool) {
        let Some(symbol) = self.grid.symbol(square) else { return };
        let size = if has_cages { 0.5 } else { 0.6 };
        let down = if has_cages { 0.56 } else { 0.5 };
        let middle = self.point(square.column as f32 + 0.5, square.row as f32 + down);
        self.sheet.number(middle, size * self.pitch, is_bold, symbol);
    }
}

/// The way from a square to one beside it.
#[derive(Clone, Copy, PartialEq)]
struct Direction {
    across: isize,
    down: isize,
}

const UP: Direction = Direction { across: 0, down: -1 };
const LEFT: Direction = Direction { across: -1, down: 0 };
const RIGHT: Direction = Direction { across: 1, down: 0 };
const DOWN: Direction = Direction { across: 0, down: 1 };

impl Direction {
    /// The result may lie outside the grid, where there is no cage.
    fn step(self, square: Square) -> Square {
        Square {
            row: square.row.wrapping_add_signed(self.down),
            column: square.column.wrapping_add_signed(self.across),
        }
    }
}

/// The parts of a cage's edge that belong to one square, in parts of a cell from its top left corner.
fn outline(grid: &Puzzle, square: Square, sum_size: f32) -> Vec<[(f32, f32); 2]> {
    let mut edges = Vec::new();
    let Some(cage) = grid.cage(square) else { return edges };
    let sides =
        [(UP, [LEFT, RIGHT]), (LEFT, [UP, DOWN]), (RIGHT, [UP, DOWN]), (DOWN, [LEFT, RIGHT])];
    for (side, ways) in sides {
        if grid.cage(side.step(square)) == Some(cage) {
            continue;
        }
        let middle_x = 0.5 + side.across as f32 * (0.5 - INSET);
        let middle_y = 0.5 + side.down as f32 * (0.5 - INSET);
        edges.push(ways.map(|way| {
            let reach = reach(grid, square, side, way, sum_size);
            (middle_x + way.across as f32 * reach, middle_y + way.down as f32 * reach)
        }));
    }
    edges
}

/// How far a cage's edge runs one way from the middle of a square's side. It runs on along a
/// straight, runs over at an inner corner, and stops short at an outer one, or sooner for the sum.
fn reach(grid: &Puzzle, square: Square, side: Direction, way: Direction, sum_size: f32) -> f32 {
    let is_inside = |other| grid.cage(other) == grid.cage(square);
    let next = way.step(square);
    if is_inside(next) {
        let is_inner_corner = is_inside(side.step(next));
        return if is_inner_corner { 0.5 + INSET } else { 0.5 };
    }
    let room_for_sum = match (grid.sum(square), side, way) {
        (Some(sum), UP, LEFT) => SUM_DIGIT_WIDTH * sum.to_string().len() as f32,
        (Some(_), LEFT, UP) => SUM_HEIGHT,
        _ => 0.0,
    };
    0.5 - INSET - sum_size * room_for_sum
}
