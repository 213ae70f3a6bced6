//! A page as lines, marks and text. Lengths are in points, from the top left corner.

use unicode_normalization::UnicodeNormalization;

use crate::rules::drawn::{Ink, Stroke};

/// The height of a digit in Helvetica and its look-alikes, as a part of the font size.
pub const DIGIT_HEIGHT: f32 = 0.703;

/// How light the shading is, and the length of a dash and of a gap.
pub const SHADE: f32 = 0.87;
pub const DASH: f32 = 2.0;

/// Its parts are drawn in this order.
pub struct Sheet {
    pub width: f32,
    pub height: f32,
    pub shades: Vec<Shade>,
    pub under_lines: Vec<Mark>,
    pub lines: Vec<Line>,
    pub over_lines: Vec<Mark>,
    pub texts: Vec<Text>,
}

/// A grey square under the lines.
pub struct Shade {
    pub top_left: (f32, f32),
    pub side: f32,
}

/// With square ends, so that corners close.
pub struct Line {
    pub from: (f32, f32),
    pub to: (f32, f32),
    pub width: f32,
    /// From 0 for black to 1 for white.
    pub gray: f32,
    pub is_dashed: bool,
}

/// A part of a drawn clue.
pub struct Mark {
    pub form: Form,
    pub fill: Option<Ink>,
    pub pen: Option<Pen>,
}

pub enum Form {
    Path(Vec<(f32, f32)>),
    Disc { centre: (f32, f32), radius: f32 },
}

/// It draws with round ends and corners.
#[derive(Clone, Copy)]
pub struct Pen {
    pub width: f32,
    pub ink: Ink,
    pub stroke: Stroke,
}

impl Pen {
    /// The length of a dash and of a gap. Round ends make a dot of a dash with next to no length.
    pub fn dashes(self) -> Option<[f32; 2]> {
        match self.stroke {
            Stroke::Solid => None,
            Stroke::Dashed => Some([round(3.0 * self.width), round(4.0 * self.width)]),
            Stroke::Dotted => Some([0.01, round(2.0 * self.width)]),
        }
    }
}

/// Its red, green and blue.
pub fn color(ink: Ink) -> [u8; 3] {
    match ink {
        Ink::Black => [0, 0, 0],
        Ink::Slate => [135, 135, 135],
        Ink::Grey => [200, 200, 200],
        Ink::Pale => [216, 216, 216],
        Ink::White => [255, 255, 255],
        Ink::Green => [105, 205, 115],
        Ink::Purple => [215, 170, 240],
        Ink::Blue => [115, 180, 245],
        Ink::Orange => [245, 165, 80],
    }
}

pub struct Text {
    /// The left end of the baseline, or its middle for a number.
    pub at: (f32, f32),
    pub is_number: bool,
    pub size: f32,
    pub bold: bool,
    pub ink: Ink,
    pub text: String,
}

impl Sheet {
    pub fn blank(width: f32, height: f32) -> Sheet {
        Sheet {
            width,
            height,
            shades: Vec::new(),
            under_lines: Vec::new(),
            over_lines: Vec::new(),
            lines: Vec::new(),
            texts: Vec::new(),
        }
    }

    pub fn text(&mut self, (x, y): (f32, f32), size: f32, bold: bool, text: String) {
        self.texts.push(Text {
            at: (round(x), round(y)),
            is_number: false,
            size: round(size),
            bold,
            ink: Ink::Black,
            text: text.nfc().collect(),
        });
    }

    /// A number with its middle at this point.
    pub fn number(&mut self, middle: (f32, f32), size: f32, bold: bool, number: String) {
        self.inked_number(middle, size, bold, Ink::Black, number);
    }

    pub fn inked_number(
        &mut self,
        (x, y): (f32, f32),
        size: f32,
        bold: bool,
        ink: Ink,
        number: String,
    ) {
        let at = (round(x), round(y + DIGIT_HEIGHT * size / 2.0));
        self.texts.push(Text { at, is_number: true, size: round(size), bold, ink, text: number });
    }
}

/// Finer lengths would only make the file larger.
pub fn round(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
