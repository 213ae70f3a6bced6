//! A page as lines and text. Lengths are in points, from the top left corner.

use unicode_normalization::UnicodeNormalization;

/// The height of a digit in Helvetica and its look-alikes, as a part of the font size.
const DIGIT_HEIGHT: f32 = 0.703;

/// How light the shading is, and the length of a dash and of a gap.
pub const SHADE: f32 = 0.87;
pub const DASH: f32 = 2.0;

pub struct Sheet {
    pub width: f32,
    pub height: f32,
    pub shades: Vec<Shade>,
    pub lines: Vec<Line>,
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

pub struct Text {
    /// The left end of the baseline, or its middle for a number.
    pub at: (f32, f32),
    pub is_number: bool,
    pub size: f32,
    pub bold: bool,
    pub text: String,
}

impl Sheet {
    pub fn blank(width: f32, height: f32) -> Sheet {
        Sheet { width, height, shades: Vec::new(), lines: Vec::new(), texts: Vec::new() }
    }

    pub fn text(&mut self, (x, y): (f32, f32), size: f32, bold: bool, text: String) {
        self.texts.push(Text {
            at: (round(x), round(y)),
            is_number: false,
            size: round(size),
            bold,
            text: text.nfc().collect(),
        });
    }

    /// A number with its middle at this point.
    pub fn number(&mut self, (x, y): (f32, f32), size: f32, bold: bool, number: String) {
        let at = (round(x), round(y + DIGIT_HEIGHT * size / 2.0));
        self.texts.push(Text { at, is_number: true, size: round(size), bold, text: number });
    }
}

/// Finer lengths would only make the file larger.
pub fn round(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
