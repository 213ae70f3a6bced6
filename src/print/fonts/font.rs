//! One font of a PDF: shapes text in it, and embeds the glyphs used.
//!
//! Invariant: every glyph that was shown has a new number, and the text that it stands for.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use rustybuzz::{Direction, Face, GlyphInfo, UnicodeBuffer, ttf_parser};
use subsetter::GlyphRemapper;

use crate::print::PrintError;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub struct Font {
    data: Vec<u8>,
    /// Which of the file's faces it is.
    index: u32,
    /// `None` for either.
    is_bold: Option<bool>,
    numbers: GlyphRemapper,
    /// What each glyph that was used stands for, by its new number.
    meanings: BTreeMap<u16, String>,
}

/// Whether a face of a font file has outlines, and one for this character.
pub fn has(data: &[u8], index: u32, char: char) -> bool {
    let Ok(face) = ttf_parser::Face::parse(data, index) else { return false };
    let has_outlines = face.tables().glyf.is_some() || face.tables().cff.is_some();
    has_outlines && face.glyph_index(char).is_some()
}

impl Font {
    pub fn new(data: Vec<u8>, index: u32, is_bold: Option<bool>) -> Font {
        Font { data, index, is_bold, numbers: GlyphRemapper::new(), meanings: BTreeMap::new() }
    }

    /// The caller's own font, which may be no font at all.
    pub fn given(data: Vec<u8>) -> Result<Font, PrintError> {
        parse(&data, 0)?;
        Ok(Font::new(data, 0, None))
    }

    pub fn has(&self, char: char) -> bool {
        has(&self.data, self.index, char)
    }

    /// Whether it is for text of this weight.
    pub fn serves(&self, is_bold: bool) -> bool {
        self.is_bold.is_none_or(|own| own == is_bold)
    }

    pub fn is_used(&self) -> bool {
        !self.meanings.is_empty()
    }

    /// Returns where the text ends.
    pub fn show(
        &mut self,
        content: &mut Content,
        text: &str,
        is_reversed: bool,
        (mut x, y): (f32, f32),
        size: f32,
    ) -> Result<f32, PrintError> {
        let face = parse(&self.data, self.index)?;
        let scale = size / face.units_per_em() as f32;
        let direction = if is_reversed { Direction::RightToLeft } else { Direction::LeftToRight };
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        let shaped = rustybuzz::shape(&face, &[], buffer);
        let glyphs = shaped.glyph_infos();

        // Where glyphs and characters do not pair off, a reader is told the text as a whole.
        let is_complex = !is_reversed && !pair_off(glyphs, text);
        if is_complex {
            let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
            span.properties().actual_text(TextStr(text));
        }
        for (glyph, place) in glyphs.iter().zip(shaped.glyph_positions()) {
            let number = self.numbers.remap(glyph.glyph_id as u16);
            self.meanings.entry(number).or_insert_with(|| meaning(glyph, glyphs, text).into());
            let left = x + scale * place.x_offset as f32;
            let bottom = y + scale * place.y_offset as f32;
            content.set_text_matrix([1.0, 0.0, 0.0, 1.0, left, bottom]);
            content.show(Str(&number.to_be_bytes()));
            x += scale * place.x_advance as f32;
        }
        if is_complex {
            content.end_marked_content();
        }
        Ok(x)
    }

    /// Writes the five objects of a font, and returns the one that pages refer to. `serial` tells
    /// it from the PDF's other fonts.
    pub fn embed(&self, serial: usize, pdf: &mut Pdf, ids: &mut Ref) -> Result<Ref, PrintError> {
        let face = parse(&self.data, self.index)?;
        let subset = subsetter::subset(&self.data, self.index, &self.numbers)
            .map_err(|_| PrintError::BadFont)?;
        let [font, glyphs, descriptor, file, meanings] = std::array::from_fn(|_| ids.bump());
        // The name of a subset starts with six capitals.
        let capital = char::from(b'A' + (serial % 26) as u8);
        let name = format!("SUDOK{capital}+Embedded{serial}");
        let name = Name(name.as_bytes());

        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(meanings);
        self.write_glyphs(pdf, glyphs, name, &face, descriptor);
        write_descriptor(pdf, descriptor, name, &face, file);
        let mut stream = pdf.stream(file, &subset);
        if !is_true_type(&face) {
            stream.pair(Name(b"Subtype"), Name(b"OpenType"));
        }
        stream.finish();
        self.write_meanings(pdf, meanings);
        Ok(font)
    }

    fn write_glyphs(&self, pdf: &mut Pdf, id: Ref, name: Name, face: &Face, descriptor: Ref) {
        let kind = if is_true_type(face) { CidFontType::Type2 } else { CidFontType::Type0 };
        let mut glyphs = pdf.cid_font(id);
        glyphs.subtype(kind).base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        if is_true_type(face) {
            glyphs.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        let width = |glyph| {
            let advance = face.glyph_hor_advance(ttf_parser::GlyphId(glyph)).unwrap_or(0);
            in_thousandths(face, advance.into())
        };
        glyphs.widths().consecutive(0, self.numbers.remapped_gids().map(width));
    }

    fn write_meanings(&self, pdf: &mut Pdf, id: Ref) {
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&number, text) in &self.meanings {
            map.pair_with_multiple(number, text.chars());
        }
        pdf.cmap(id, &map.finish());
    }
}

fn write_descriptor(pdf: &mut Pdf, id: Ref, name: Name, face: &Face, file: Ref) {
    let scaled = |length: i16| in_thousandths(face, length.into());
    let ttf_parser::Rect { x_min, y_min, x_max, y_max } = face.global_bounding_box();
    let mut descriptor = pdf.font_descriptor(id);
    descriptor
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(scaled(x_min), scaled(y_min), scaled(x_max), scaled(y_max)))
        .italic_angle(0.0)
        .stem_v(80.0)
        .ascent(scaled(face.ascender()))
        .descent(scaled(face.descender()))
        .cap_height(700.0);
    if is_true_type(face) {
        descriptor.font_file2(file);
    } else {
        descriptor.font_file3(file);
    }
}

fn parse(data: &[u8], index: u32) -> Result<Face<'_>, PrintError> {
    Face::from_slice(data, index).ok_or(PrintError::BadFont)
}

fn is_true_type(face: &Face) -> bool {
    face.tables().glyf.is_some()
}

/// A PDF measures a font in thousandths of its size.
fn in_thousandths(face: &Face, length: f32) -> f32 {
    1000.0 * length / face.units_per_em() as f32
}

/// Where in the text each glyph's characters start.
fn starts(glyphs: &[GlyphInfo]) -> impl Iterator<Item = usize> {
    glyphs.iter().map(|glyph| glyph.cluster as usize)
}

/// Whether there is one glyph for each character, in the same order.
fn pair_off(glyphs: &[GlyphInfo], text: &str) -> bool {
    starts(glyphs).eq(text.char_indices().map(|(start, _)| start))
}

/// The part of the text that one of its glyphs stands for.
fn meaning<'a>(glyph: &GlyphInfo, glyphs: &[GlyphInfo], text: &'a str) -> &'a str {
    let start = glyph.cluster as usize;
    let end = starts(glyphs).filter(|&other| other > start).min();
    &text[start..end.unwrap_or(text.len())]
}
