//! Embeds one weight of a variable font as Type 3 fonts, in which each glyph is a small drawing.

use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use pdf_writer::types::UnicodeCmap;
use pdf_writer::{Content, Finish, Name, Pdf, Ref};

use super::font::Font;
use super::line::THICKENING;
use super::subset::{IDENTITY, bounds};
use crate::print::PrintError;

/// A Type 3 font has codes of one byte.
const GLYPHS_IN_A_PART: usize = 256;
const UNITS_IN_AN_EM: f32 = 1000.0;

pub fn embed(
    font: &Font,
    serial: usize,
    pdf: &mut Pdf,
    ids: &mut Ref,
) -> Result<Vec<Ref>, PrintError> {
    let glyphs: Vec<u16> = font.numbers.remapped_gids().collect();
    let mut parts = Vec::new();
    for (part, glyphs) in glyphs.chunks(GLYPHS_IN_A_PART).enumerate() {
        let [id, meanings] = std::array::from_fn(|_| ids.bump());
        let mut drawings = Vec::new();
        for &glyph in glyphs {
            let drawing = ids.bump();
            pdf.stream(drawing, &draw(font, glyph)?.finish());
            drawings.push((format!("g{glyph}"), drawing));
        }
        let named = drawings.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
        let scale = 1.0 / UNITS_IN_AN_EM;
        let mut entry = pdf.type3_font(id);
        entry
            .name(Name(format!("Embedded{serial}-{part}").as_bytes()))
            .bbox(bounds(font))
            .matrix([scale, 0.0, 0.0, scale, 0.0, 0.0])
            .first_char(0)
            .last_char((glyphs.len() - 1) as u8)
            .widths(glyphs.iter().map(|&glyph| font.width(glyph)))
            .to_unicode(meanings);
        entry.char_procs().pairs(named.clone());
        entry.encoding_custom().differences().consecutive(0, named.map(|(name, _)| name));
        entry.finish();
        write_meanings(font, part, pdf, meanings);
        parts.push(id);
    }
    Ok(parts)
}

fn write_meanings(font: &Font, part: usize, pdf: &mut Pdf, id: Ref) {
    let mut map = UnicodeCmap::<u8>::new(Name(b"Custom"), IDENTITY);
    for (&number, text) in &font.meanings {
        let (own_part, code) = font.locate(number);
        if own_part == part {
            map.pair_with_multiple(code[0], text.chars());
        }
    }
    pdf.cmap(id, &map.finish());
}

fn draw(font: &Font, glyph: u16) -> Result<Content, PrintError> {
    let outline = font.face.outline_glyphs().get(glyph.into()).ok_or(PrintError::BadFont)?;
    let ink = outline.extents().map_err(|_| PrintError::BadFont)?;
    let pen = THICKENING * UNITS_IN_AN_EM;
    let [left, top, width, height] = [ink.x_bearing, ink.y_bearing, ink.width, ink.height.abs()]
        .map(|length| font.in_thousandths(length));
    let (right, bottom) = (left + width, top - height);
    let mut content = Content::new();
    content.start_shape_glyph(font.width(glyph), left - pen, bottom - pen, right + pen, top + pen);
    if width == 0.0 {
        return Ok(content);
    }
    if font.is_thickened {
        content.set_line_width(pen);
    }
    let mut tracer = Tracer { content: &mut content, at: (0.0, 0.0) };
    let options = DrawOptions::new().with_ppem(Some(UNITS_IN_AN_EM));
    outline.draw(&options, DrawMemory::Scratch, &mut tracer).map_err(|_| PrintError::BadFont)?;
    if font.is_thickened {
        content.fill_nonzero_and_stroke();
    } else {
        content.fill_nonzero();
    }
    Ok(content)
}

struct Tracer<'a> {
    content: &'a mut Content,
    at: (f32, f32),
}

impl PathSink for Tracer<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.content.move_to(x, y);
        self.at = (x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.content.line_to(x, y);
        self.at = (x, y);
    }

    /// A PDF has only cubic curves.
    fn quad_to(&mut self, handle_x: f32, handle_y: f32, x: f32, y: f32) {
        let towards_handle = |(x, y)| ((x + 2.0 * handle_x) / 3.0, (y + 2.0 * handle_y) / 3.0);
        let [(x1, y1), (x2, y2)] = [self.at, (x, y)].map(towards_handle);
        self.curve_to(x1, y1, x2, y2, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.content.cubic_to(x1, y1, x2, y2, x, y);
        self.at = (x, y);
    }

    fn close(&mut self) {
        self.content.close_path();
    }
}
