//! Fits a title into the head of a page, and a caption above its grid.

use unicode_normalization::UnicodeNormalization;

use super::PrintError;

/// The room for the title's lines, in points.
pub const HEIGHT: f32 = 32.0;
pub const LINE_SPACING: f32 = 1.15;
/// A smaller caption cannot be read.
const SMALLEST_CAPTION: f32 = 4.0;

pub struct Title {
    pub size: f32,
    pub lines: Vec<String>,
}

impl Title {
    /// One line if that can be read, and otherwise as few as fit.
    pub fn fit(text: &str, width: f32) -> Result<Title, PrintError> {
        check(text)?;
        let text = &text.nfc().collect::<String>();
        let one_line = (9..=20_u8).rev().map(|size| (size, 1));
        let several = (4..=13_u8)
            .rev()
            .map(|size| (size, (HEIGHT / LINE_SPACING / f32::from(size)) as usize));
        let fitted = one_line.chain(several).find_map(|(size, most_lines)| {
            let lines = wrap(text, width / f32::from(size));
            (lines.len() <= most_lines).then(|| Title { size: size.into(), lines })
        });
        fitted.ok_or(PrintError::TitleTooLong)
    }
}

pub fn check(text: &str) -> Result<(), PrintError> {
    match text.chars().find(|&char| char.is_control() || matches!(char, '\u{fffe}' | '\u{ffff}')) {
        Some(char) => Err(PrintError::ControlCharacter(char)),
        None => Ok(()),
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

/// The size at which a caption fits on one line, if that can still be read.
pub fn size_within(text: &str, width: f32, largest: f32) -> Option<f32> {
    let width_at_size_one = room_for(text);
    let size = largest.min(width / width_at_size_one);
    (size >= SMALLEST_CAPTION).then_some(size)
}

/// The width that a page keeps free for a line, in multiples of the font size.
pub fn room_for(text: &str) -> f32 {
    text.chars().map(widest).sum::<f32>().max(1.0)
}

/// Breaks at spaces where it can. `room` is in multiples of the font size.
pub fn wrap(mut text: &str, room: f32) -> Vec<String> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let mut used = 0.0;
        let overflow = text.char_indices().find(|&(_, char)| {
            used += widest(char);
            used > room
        });
        let end = overflow
            .map_or(text.len(), |(end, _)| text[..end].rfind(' ').map_or(end, |space| space + 1));
        lines.push(text[..end].to_owned());
        text = &text[end..];
    }
    lines
}

/// A bound on a character's width in bold Helvetica. It need not be exact, as titles are set from
/// the left.
fn widest(char: char) -> f32 {
    match char {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' | '/' | '\\' => 0.28,
        'f' | 't' | 'r' | '(' | ')' | '-' | ':' | ';' | '!' => 0.39,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | 'æ' => 0.98,
        'A'..='Z' | '&' => 0.78,
        '!'..='~' | 'à'..='ÿ' => 0.62,
        _ if is_invisible(char) => 0.0,
        '\u{100}'..='\u{7ff}' => 0.8,
        '·' => 0.28,
        _ => 1.0,
    }
}
