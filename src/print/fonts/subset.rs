//! Embeds a font as a font file that holds only the glyphs used.

use harfrust::font::Source;
use harfrust::font::glyph::outline::OutlineSource;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Pdf, Rect, Ref, Str};

use super::font::Font;
use crate::print::PrintError;

pub const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// Writes the five objects of a font, and returns the one that pages refer to.
pub fn embed(font: &Font, serial: usize, pdf: &mut Pdf, ids: &mut Ref) -> Result<Ref, PrintError> {
    let Source::Blob(data) = font.face.source() else { return Err(PrintError::BadFont) };
    let subset =
        subsetter::subset(data, font.index, &font.numbers).map_err(|_| PrintError::BadFont)?;
    let [id, glyphs, descriptor, file, meanings] = std::array::from_fn(|_| ids.bump());
    // The name of a subset starts with six capitals.
    let capital = char::from(b'A' + (serial % 26) as u8);
    let name = format!("SUDOK{capital}+Embedded{serial}");
    let name = Name(name.as_bytes());

    pdf.type0_font(id)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(glyphs)
        .to_unicode(meanings);
    write_glyphs(font, pdf, glyphs, name, descriptor);
    write_descriptor(font, pdf, descriptor, name, file);
    let mut stream = pdf.stream(file, &subset);
    if !is_true_type(font) {
        stream.pair(Name(b"Subtype"), Name(b"OpenType"));
    }
    stream.finish();
    write_meanings(font, pdf, meanings);
    Ok(id)
}

fn write_glyphs(font: &Font, pdf: &mut Pdf, id: Ref, name: Name, descriptor: Ref) {
    let kind = if is_true_type(font) { CidFontType::Type2 } else { CidFontType::Type0 };
    let mut glyphs = pdf.cid_font(id);
    glyphs.subtype(kind).base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
    if is_true_type(font) {
        glyphs.cid_to_gid_map_predefined(Name(b"Identity"));
    }
    glyphs.widths().consecutive(0, font.numbers.remapped_gids().map(|glyph| font.width(glyph)));
}

fn write_meanings(font: &Font, pdf: &mut Pdf, id: Ref) {
    let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
    for (&number, text) in &font.meanings {
        map.pair_with_multiple(number, text.chars());
    }
    pdf.cmap(id, &map.finish());
}

fn write_descriptor(font: &Font, pdf: &mut Pdf, id: Ref, name: Name, file: Ref) {
    let bounds = bounds(font);
    let (ascent, descent) = match font.face.metrics().h_line() {
        Some(line) => (
            font.in_thousandths(line.ascender.to_f64() as f32),
            font.in_thousandths(line.descender.to_f64() as f32),
        ),
        None => (bounds.y2, bounds.y1),
    };
    let mut descriptor = pdf.font_descriptor(id);
    descriptor
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(bounds)
        .italic_angle(0.0)
        .stem_v(80.0)
        .ascent(ascent)
        .descent(descent)
        .cap_height(700.0);
    if is_true_type(font) {
        descriptor.font_file2(file);
    } else {
        descriptor.font_file3(file);
    }
}

/// A box that holds any glyph of the font.
pub fn bounds(font: &Font) -> Rect {
    let bounds = font.face.metrics().bounds;
    let [left, bottom, right, top] = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max]
        .map(|length| font.in_thousandths(length.to_f64() as f32));
    Rect::new(left, bottom, right, top)
}

fn is_true_type(font: &Font) -> bool {
    font.face.outline_glyphs().source() == Some(OutlineSource::Glyf)
}
