//! A line of shaped text, and how a page shows it. Its lengths are parts of the font size.

use pdf_writer::types::TextRenderingMode;
use pdf_writer::{Content, Name, Str, TextStr};

use super::font::{Cluster, Font, Glyph};
use crate::print::ruler::Advance;
use crate::print::sheet::round;

/// The width of the pen that makes a regular glyph bold.
pub const THICKENING: f32 = 0.05;

pub struct Line {
    /// From left to right, each with the place of its font in the list.
    clusters: Vec<(usize, Cluster)>,
    pub width: f32,
    /// How far the middle of the ink is above the baseline.
    pub middle: f32,
}

/// Writes glyphs on a page, and names a font only when it changes.
struct Typist<'a> {
    content: &'a mut Content,
    fonts: &'a [Font],
    size: f32,
    chosen: Option<(usize, usize)>,
}

impl Line {
    pub fn new(clusters: Vec<(usize, Cluster)>, fonts: &[Font]) -> Line {
        let mut width = 0.0;
        let mut heights = Vec::new();
        for (font, cluster) in &clusters {
            for glyph in &cluster.glyphs {
                width += glyph.advance;
                heights.extend(fonts[*font].top_and_bottom(glyph.id));
            }
        }
        let widen = |a: (f32, f32), b: (f32, f32)| (a.0.max(b.0), a.1.min(b.1));
        let (top, bottom) = heights.into_iter().reduce(widen).unwrap_or_default();
        Line { clusters, width, middle: (top + bottom) / 2.0 }
    }

    /// In the order in which they are read.
    pub fn advances(&self) -> Vec<Advance> {
        let mut advances = Vec::new();
        for (_, Cluster { start, glyphs, .. }) in &self.clusters {
            let width = glyphs.iter().map(|glyph| glyph.advance).sum();
            advances.push(Advance { start: *start, width });
        }
        advances.sort_by_key(|advance| advance.start);
        advances
    }

    /// Shows it from the left end of its baseline.
    pub fn show(&self, content: &mut Content, fonts: &[Font], (mut x, y): (f32, f32), size: f32) {
        let mut typist = Typist { content, fonts, size, chosen: None };
        for (font, cluster) in &self.clusters {
            let mut placed = Vec::new();
            for glyph in &cluster.glyphs {
                placed.push((glyph, (x + size * glyph.offset.0, y + size * glyph.offset.1)));
                x += size * glyph.advance;
            }
            let Some(text) = &cluster.actual_text else {
                typist.show(*font, &placed);
                continue;
            };
            // A reader finds words by where a span starts and ends, so accents get their own.
            let (letters, accents): (Vec<_>, Vec<_>) =
                placed.into_iter().partition(|(glyph, _)| glyph.advance != 0.0);
            if letters.is_empty() {
                typist.show_as(text, *font, &accents);
            } else {
                typist.show_as(text, *font, &letters);
                typist.show_as("", *font, &accents);
            }
        }
    }
}

impl Typist<'_> {
    fn show_as(&mut self, text: &str, font: usize, glyphs: &[(&Glyph, (f32, f32))]) {
        if !glyphs.is_empty() {
            begin_span(self.content, text);
            self.show(font, glyphs);
            self.content.end_marked_content();
        }
    }

    fn show(&mut self, index: usize, glyphs: &[(&Glyph, (f32, f32))]) {
        let font = &self.fonts[index];
        if font.is_thickened {
            self.content.set_line_width(round(THICKENING * self.size));
            self.content.set_text_rendering_mode(TextRenderingMode::FillStroke);
        }
        for &(glyph, (x, y)) in glyphs {
            let (part, code) = font.locate(glyph.number);
            if self.chosen != Some((index, part)) {
                self.chosen = Some((index, part));
                self.content.set_font(Name(name_of(index, part).as_bytes()), self.size);
            }
            self.content.set_text_matrix([1.0, 0.0, 0.0, 1.0, round(x), round(y)]);
            self.content.show(Str(&code));
        }
        if font.is_thickened {
            self.content.set_text_rendering_mode(TextRenderingMode::Fill);
        }
    }
}

/// Until the marked content ends, a reader copies this text in place of what is shown.
pub fn begin_span(content: &mut Content, text: &str) {
    let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
    span.properties().actual_text(TextStr(text));
}

/// What a page calls one part of the font at this place in the list.
pub fn name_of(index: usize, part: usize) -> String {
    format!("E{index}-{part}")
}
