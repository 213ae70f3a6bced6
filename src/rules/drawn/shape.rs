//! How a clue is drawn. Lengths are in cells, from the grid's top left corner.

use crate::rules::Square;

/// Of the numbers that stand in the grid but are not its digits.
pub const SMALL_PRINT: f32 = 0.24;
/// Of a dot with no number in it, and of one with a number.
pub const DOT_RADIUS: f32 = 0.11;
const NUMBERED_DOT_RADIUS: f32 = 0.16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// All but black and slate are light enough to write a digit on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Black,
    Slate,
    Grey,
    Pale,
    White,
    Green,
    Purple,
    Blue,
    Orange,
}

/// No two kinds of line may differ by ink alone, since a page may be printed without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Solid,
    Dashed,
    Dotted,
}

/// What stands on the border of two squares, and is simple enough to be one character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    WhiteDot,
    BlackDot,
    /// It points at the first square.
    Chevron,
    Letter(char),
}

/// Badges, signs and labels lie over the grid's lines. The rest lie under them, the broadest lowest.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// It runs through the clue's squares, with round ends and corners.
    Line {
        points: Vec<Point>,
        width: f32,
        ink: Ink,
        stroke: Stroke,
    },
    /// Any other line, such as an arrow's tip.
    Outline {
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
    /// A filled square with a rim, which shows it on a shaded cell.
    Block {
        centre: Point,
        side: f32,
        fill: Ink,
    },
    /// A disc with a black rim.
    Badge {
        centre: Point,
        radius: f32,
        fill: Ink,
    },
    Sign {
        between: [Square; 2],
        sign: Sign,
    },
    Label {
        centre: Point,
        size: f32,
        ink: Ink,
        text: String,
    },
    /// No drawing can show which squares belong to the clue, so they need a letter.
    Letter,
    /// The rule in terms of this drawing, where the kind's sentence would not explain it.
    Caption(&'static str),
}

impl Point {
    pub fn centre_of(square: Square) -> Point {
        Point { x: square.column as f32 + 0.5, y: square.row as f32 + 0.5 }
    }

    pub fn between([one, other]: [Square; 2]) -> Point {
        Point::centre_of(one).halfway_to(Point::centre_of(other))
    }

    pub fn halfway_to(self, other: Point) -> Point {
        Point { x: (self.x + other.x) / 2.0, y: (self.y + other.y) / 2.0 }
    }

    pub fn moved(self, across: f32, down: f32) -> Point {
        Point { x: self.x + across, y: self.y + down }
    }

    pub fn distance_to(self, other: Point) -> f32 {
        (other.x - self.x).hypot(other.y - self.y)
    }

    /// The angle of the way to another point.
    pub fn bearing_of(self, other: Point) -> f32 {
        (other.y - self.y).atan2(other.x - self.x)
    }

    pub fn along(self, bearing: f32, distance: f32) -> Point {
        self.moved(distance * bearing.cos(), distance * bearing.sin())
    }

    /// Those of a square round this point, with the first again at the end.
    pub fn corners(self, side: f32) -> Vec<Point> {
        let ways = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)];
        ways.map(|(across, down)| self.moved(across * side, down * side)).into()
    }

    /// The two barbs of an arrow that ends here, and this point between them.
    pub fn arrow_tip(self, bearing: f32, length: f32) -> Vec<Point> {
        const SPREAD: f32 = 0.65;
        vec![self.along(bearing + SPREAD, -length), self, self.along(bearing - SPREAD, -length)]
    }
}

pub fn share_a_side(one: Square, other: Square) -> bool {
    one.row.abs_diff(other.row) + one.column.abs_diff(other.column) == 1
}

/// At a side or a corner.
pub fn touch(one: Square, other: Square) -> bool {
    one.row.abs_diff(other.row).max(one.column.abs_diff(other.column)) == 1
}

/// Whether each square touches the next, so that a line can run through them and no others.
pub fn is_path(squares: &[Square]) -> bool {
    squares.windows(2).all(|step| touch(step[0], step[1]))
}

pub fn numbered_dot(centre: Point, fill: Ink, number: usize) -> [Shape; 2] {
    let ink = if fill == Ink::Black { Ink::White } else { Ink::Black };
    [
        Shape::Badge { centre, radius: NUMBERED_DOT_RADIUS, fill },
        Shape::Label { centre, size: SMALL_PRINT, ink, text: number.to_string() },
    ]
}

/// A dot between each square and the next. `number` is written in it, and `caption` then explains all such dots.
pub fn dots(
    squares: &[Square],
    fill: Ink,
    number: Option<usize>,
    caption: &'static str,
) -> Vec<Shape> {
    let sign = if fill == Ink::Black { Sign::BlackDot } else { Sign::WhiteDot };
    let mut shapes = Vec::new();
    for step in squares.windows(2) {
        let between = [step[0], step[1]];
        if !share_a_side(step[0], step[1]) {
            return vec![Shape::Letter];
        }
        match number {
            Some(number) => shapes.extend(numbered_dot(Point::between(between), fill, number)),
            None => shapes.push(Shape::Sign { between, sign }),
        }
    }
    if number.is_some() {
        shapes.push(Shape::Caption(caption));
    }
    shapes
}
