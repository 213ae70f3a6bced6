//! How a clue is drawn. Lengths are in cells, from the grid's top left corner.

use crate::rules::Square;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Black,
    White,
    Grey,
    Green,
    Purple,
    Blue,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// With round ends and corners.
    Line {
        points: Vec<Point>,
        width: f32,
        ink: Ink,
    },
    Disc {
        centre: Point,
        radius: f32,
        fill: Ink,
        rim: Option<Ink>,
    },
    /// A filled square.
    Block {
        centre: Point,
        side: f32,
        fill: Ink,
    },
    Label {
        centre: Point,
        size: f32,
        ink: Ink,
        text: String,
    },
}

impl Point {
    pub fn centre_of(square: Square) -> Point {
        Point { x: square.column as f32 + 0.5, y: square.row as f32 + 0.5 }
    }

    pub fn halfway_to(self, other: Point) -> Point {
        Point { x: (self.x + other.x) / 2.0, y: (self.y + other.y) / 2.0 }
    }
}
