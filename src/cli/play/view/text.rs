//! Styled words, wrapped to an area and cut into pages.

use anstyle::Style;

use super::layout::Area;
use crate::screen::canvas::Canvas;

const MORE: &str = "Space: more";
const BACK: &str = "PgUp: back";

#[derive(Default)]
pub struct Text {
    lines: Vec<Line>,
}

/// It is wrapped between its pieces.
#[derive(Default)]
pub struct Line {
    pieces: Vec<Piece>,
}

#[derive(Default)]
struct Piece {
    /// The spaces before it, unless it starts a row.
    gap: usize,
    glyphs: Row,
}

type Row = Vec<(char, Style)>;

impl Text {
    pub fn line(&mut self) -> &mut Line {
        let index = self.lines.len();
        self.lines.push(Line::default());
        &mut self.lines[index]
    }

    /// A line after an empty one.
    pub fn paragraph(&mut self) -> &mut Line {
        self.line();
        self.line()
    }

    /// Draws a page, or the last if there are fewer, and returns which it was.
    pub fn draw(&self, canvas: &mut Canvas, area: Area, page: usize) -> usize {
        let mut rows: Vec<Row> =
            self.lines.iter().flat_map(|line| line.wrapped(area.width)).collect();
        let mut shown = 0;
        if rows.len() > area.height && area.height > 2 {
            let height = area.height - 1;
            let last = (rows.len() - 1) / height;
            shown = page.min(last);
            rows.drain(..shown * height);
            rows.resize(height, Row::new());
            let turn = if shown < last { MORE } else { BACK };
            rows.push(turn.chars().map(|symbol| (symbol, Style::new().invert())).collect());
        }
        for (y, row) in (area.y..area.y + area.height).zip(rows) {
            for (x, (symbol, style)) in (area.x..).zip(row) {
                canvas.put(x, y, symbol, style);
            }
        }
        shown
    }
}

impl Line {
    pub fn words(&mut self, words: &str, style: Style) -> &mut Line {
        for word in words.split_whitespace() {
            self.piece(1).joined(word, style);
        }
        self
    }

    /// Starts a piece, after so many spaces.
    pub fn piece(&mut self, gap: usize) -> &mut Line {
        self.pieces.push(Piece { gap, glyphs: Row::new() });
        self
    }

    /// Adds to the last piece.
    pub fn joined(&mut self, text: &str, style: Style) -> &mut Line {
        if let Some(piece) = self.pieces.last_mut() {
            piece.glyphs.extend(text.chars().map(|symbol| (symbol, style)));
        }
        self
    }

    fn wrapped(&self, width: usize) -> Vec<Row> {
        let mut rows = Vec::new();
        let mut row = Row::new();
        for Piece { gap, glyphs } in &self.pieces {
            for part in glyphs.chunks(width.max(1)) {
                if !row.is_empty() && row.len() + gap + part.len() > width {
                    rows.push(std::mem::take(&mut row));
                }
                if let Some(&(_, style)) = row.last() {
                    // A phrase in one style is then one run of text.
                    let between = if style == part[0].1 { style } else { Style::new() };
                    row.resize(row.len() + gap, (' ', between));
                }
                row.extend(part);
            }
        }
        rows.push(row);
        rows
    }
}
