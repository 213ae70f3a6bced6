//! A page as lines and text. Lengths are in points, from the top left corner.

use crate::grid::{Cell, Grid};

/// The height of a digit in Helvetica and its look-alikes, as a part of the font size.
const DIGIT_HEIGHT: f32 = 0.703;

pub struct Sheet {
    pub width: f32,
    pub height: f32,
    pub lines: Vec<Line>,
    pub texts: Vec<Text>,
}

/// With square ends, so that corners close.
pub struct Line {
    pub from: (f32, f32),
    pub to: (f32, f32),
    pub width: f32,
    /// From 0 for black to 1 for white.
    pub gray: f32,
}

pub struct Text {
    /// The left end of the baseline, or its middle for a number.
    pub at: (f32, f32),
    pub is_number: bool,
    pub size: f32,
    pub bold: bool,
    pub text: String,
}

impl Sheet {
    pub fn text(&mut self, (x, y): (f32, f32), size: f32, bold: bool, text: String) {
        self.texts.push(Text {
            at: (round(x), round(y)),
            is_number: false,
            size: round(size),
            bold,
            text,
        });
    }

    /// A number with its middle at this point.
    pub fn number(&mut self, (x, y): (f32, f32), size: f32, bold: bool, number: usize) {
        let at = (round(x), round(y + DIGIT_HEIGHT * size / 2.0));
        self.texts.push(Text {
            at,
            is_number: true,
            size: round(size),
            bold,
            text: number.to_string(),
        });
    }

    /// A grid with its top left corner at this point.
    pub fn grid(
        &mut self,
        (left, top): (f32, f32),
        side: f32,
        grid: &Grid,
        is_bold: impl Fn(Cell) -> bool,
    ) {
        let pitch = side / 9.0;
        // The heavy lines come last, to lie over the light ones.
        for index in [1_u8, 2, 4, 5, 7, 8, 0, 3, 6, 9] {
            let offset = pitch * f32::from(index);
            let (width, gray) =
                if index % 3 == 0 { (round(0.6 + side / 200.0), 0.0) } else { (0.5, 0.4) };
            for [from, to] in [[(offset, 0.0), (offset, side)], [(0.0, offset), (side, offset)]] {
                let [from, to] = [from, to].map(|(x, y)| (round(left + x), round(top + y)));
                self.lines.push(Line { from, to, width, gray });
            }
        }
        for (cell, digit) in grid.clues() {
            let middle = |start: f32, index: usize| start + pitch * (index as f32 + 0.5);
            let at = (middle(left, cell.column()), middle(top, cell.row()));
            self.number(at, 0.6 * pitch, is_bold(cell), digit.get().into());
        }
    }
}

/// Finer lengths would only make the file larger.
pub fn round(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
