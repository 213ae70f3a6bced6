//! How wide text will be when it is set.

use unicode_normalization::char::{canonical_combining_class, is_combining_mark};

use super::{PrintError, helvetica};

/// The room for some characters that cannot be parted, such as a letter and its accents.
#[derive(Clone, Copy)]
pub struct Advance {
    /// The byte of the text at which they start.
    pub start: usize,
    /// As a part of the font size.
    pub width: f32,
}

pub trait Ruler {
    /// In the order in which the text is read.
    fn advances(&mut self, text: &str, is_bold: bool) -> Result<Vec<Advance>, PrintError>;
}

/// For text in a font that the viewer will choose. It measures all as bold, to leave some slack.
pub struct Estimate;

impl Ruler for Estimate {
    fn advances(&mut self, text: &str, _: bool) -> Result<Vec<Advance>, PrintError> {
        Ok(unshaped(text, true))
    }
}

/// Measures each character by itself: by Helvetica where that has it, and otherwise generously.
pub fn unshaped(text: &str, is_bold: bool) -> Vec<Advance> {
    let mut advances: Vec<Advance> = Vec::new();
    for (start, char) in text.char_indices() {
        let width = width_of(char, is_bold);
        match advances.last_mut() {
            Some(last) if is_combining_mark(char) || is_invisible(char) => last.width += width,
            _ => advances.push(Advance { start, width }),
        }
    }
    advances
}

pub fn total(advances: &[Advance]) -> f32 {
    advances.iter().map(|advance| advance.width).sum()
}

fn width_of(char: char, is_bold: bool) -> f32 {
    if let Some(width) = helvetica::width(char, is_bold) {
        return width;
    }
    let is_accent = canonical_combining_class(char) != 0;
    match char {
        _ if is_accent || is_invisible(char) => 0.0,
        // Devanagari's vowel signs are a stroke at most.
        '\u{900}'..='\u{97f}' if is_combining_mark(char) => 0.3,
        // The alphabets from Greek to Devanagari.
        '\u{370}'..='\u{97f}' => 0.8,
        _ => 1.0,
    }
}

/// Whether a character prints nothing, as a soft hyphen, a joiner or a variation selector does. These
/// are the default ignorables of Unicode that a shaper hides.
pub fn is_invisible(char: char) -> bool {
    matches!(
        char,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{17b4}'..='\u{17b5}' | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{fff0}'..='\u{fff8}'
            | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}'
    )
}
