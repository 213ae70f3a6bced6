//! What a window shows, as a value.

use std::io::{self, Write};

use anstyle::{Reset, Style};
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, queue};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Glyph {
    symbol: char,
    style: Style,
}

const BLANK: Glyph = Glyph { symbol: ' ', style: Style::new() };

/// Characters of one column each, counted from the top left. Whatever falls outside is cut off.
#[derive(Clone, Debug, PartialEq)]
pub struct Canvas {
    pub width: usize,
    pub height: usize,
    glyphs: Vec<Glyph>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Canvas {
        Canvas { width, height, glyphs: vec![BLANK; width * height] }
    }

    pub fn put(&mut self, x: usize, y: usize, symbol: char, style: Style) {
        if x < self.width && y < self.height {
            let symbol = if symbol.is_control() { char::REPLACEMENT_CHARACTER } else { symbol };
            self.glyphs[y * self.width + x] = Glyph { symbol, style };
        }
    }

    pub fn write(&mut self, x: usize, y: usize, text: &str, style: Style) {
        for (offset, symbol) in text.chars().enumerate() {
            self.put(x + offset, y, symbol, style);
        }
    }

    /// What to send to a terminal that shows `before`: of each row, the stretch that has changed.
    pub(super) fn codes_after(&self, before: Option<&Canvas>) -> io::Result<Vec<u8>> {
        let mut codes = Vec::new();
        let empty;
        let before = match before {
            Some(before) if (before.width, before.height) == (self.width, self.height) => before,
            _ => {
                queue!(codes, Clear(ClearType::All))?;
                empty = Canvas::new(self.width, self.height);
                &empty
            }
        };
        for y in 0..self.height {
            let (row, old_row) = (self.row(y), before.row(y));
            let differs = |&x: &usize| row[x] != old_row[x];
            let Some(first) = (0..self.width).find(differs) else { continue };
            let last = (first..self.width).rfind(differs).unwrap_or(first);
            queue!(codes, cursor::MoveTo(first as u16, y as u16))?;
            for run in row[first..=last].chunk_by(|left, right| left.style == right.style) {
                let text: String = run.iter().map(|glyph| glyph.symbol).collect();
                let style = run[0].style;
                write!(codes, "{style}{text}")?;
                if !style.is_plain() {
                    write!(codes, "{Reset}")?;
                }
            }
        }
        Ok(codes)
    }

    fn row(&self, y: usize) -> &[Glyph] {
        &self.glyphs[y * self.width..][..self.width]
    }
}
