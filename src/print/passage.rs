//! Words that have been measured, and their lines.

use unicode_normalization::UnicodeNormalization;

use super::PrintError;
use super::ruler::{self, Advance, Ruler};
use super::sheet::Sheet;

/// How nearly the shortest room for some lines is found, in multiples of the font size.
const BALANCE_TOLERANCE: f32 = 0.25;

/// Its widths and rooms are multiples of the font size.
pub struct Passage {
    text: String,
    advances: Vec<Advance>,
}

/// How lines are set.
#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub is_bold: bool,
    /// In points.
    pub room: f32,
}

impl Passage {
    pub fn new(text: &str, is_bold: bool, ruler: &mut dyn Ruler) -> Result<Passage, PrintError> {
        let is_control = |char: &char| char.is_control() || matches!(char, '\u{fffe}' | '\u{ffff}');
        if let Some(char) = text.chars().find(is_control) {
            return Err(PrintError::ControlCharacter(char));
        }
        let text: String = text.nfc().collect();
        Ok(Passage { advances: ruler.advances(&text, is_bold)?, text })
    }

    /// On one line.
    pub fn width(&self) -> f32 {
        ruler::total(&self.advances)
    }

    pub fn count_lines(&self, room: f32) -> usize {
        self.line_ends(room).len()
    }

    /// As few as fit, and of about one length, so that no word is left alone on the last.
    pub fn lines(&self, room: f32) -> Vec<String> {
        let mut lines = Vec::new();
        let mut start = 0;
        for end in self.line_ends(self.balanced(room)) {
            lines.push(self.text[start..end].trim_end_matches(' ').to_owned());
            start = end;
        }
        lines
    }

    /// The least room that takes no more lines than this one, and cuts no more words.
    fn balanced(&self, room: f32) -> f32 {
        let count = self.count_lines(room);
        if count <= 1 {
            return room;
        }
        let words = self.advances.chunk_by(|_, next| !self.starts_a_word(next));
        let mut too_little = words.map(ruler::total).fold(0.0, f32::max);
        let mut enough = room;
        while enough - too_little > BALANCE_TOLERANCE {
            let middle = too_little.midpoint(enough);
            if self.count_lines(middle) <= count {
                enough = middle;
            } else {
                too_little = middle;
            }
        }
        enough
    }

    /// Fills each line in turn, and cuts a word only if it is longer than a line.
    fn line_ends(&self, room: f32) -> Vec<usize> {
        let mut ends = Vec::new();
        let mut line_width = 0.0;
        let mut word_width = 0.0;
        let mut word_start = None;
        for advance in &self.advances {
            if line_width > 0.0 && self.starts_a_word(advance) {
                word_start = Some(advance.start);
                word_width = 0.0;
            }
            let is_space = self.text[advance.start..].starts_with(' ');
            while !is_space && line_width > 0.0 && line_width + advance.width > room {
                if word_start.is_none() {
                    word_width = 0.0;
                }
                ends.push(word_start.take().unwrap_or(advance.start));
                line_width = word_width;
            }
            line_width += advance.width;
            word_width += advance.width;
        }
        if !self.text.is_empty() {
            ends.push(self.text.len());
        }
        ends
    }

    /// The dot between the parts of a caption stays with the part before it.
    fn starts_a_word(&self, advance: &Advance) -> bool {
        let (before, after) = self.text.split_at(advance.start);
        before.ends_with(' ') && !after.starts_with([' ', '·'])
    }
}

impl Style {
    /// Sets a line from the left end of its baseline. Cut from its passage, a line may take another
    /// font or other forms of its letters, so it is measured again and shrunk if it must be.
    pub fn set(
        self,
        sheet: &mut Sheet,
        ruler: &mut dyn Ruler,
        at: (f32, f32),
        line: &str,
    ) -> Result<(), PrintError> {
        let width = Passage::new(line, self.is_bold, ruler)?.width();
        let size = if self.size * width > self.room { self.room / width } else { self.size };
        sheet.text(at, size, self.is_bold, line.to_owned());
        Ok(())
    }
}
