//! Text beyond Helvetica: finds fonts that have its characters, shapes it, and embeds the glyphs used.

use std::collections::BTreeMap;
use std::sync::Arc;

use fontdb::{Database, Source, Stretch, Style, Weight};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use subsetter::GlyphRemapper;
use unicode_bidi::BidiInfo;

use super::PrintError;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub struct Fonts {
    /// The caller's font is the first, and serves for bold too.
    fonts: Vec<Font>,
    is_given: bool,
    /// Listed only when a character calls for it.
    system: Option<Database>,
}

struct Font {
    data: Arc<Vec<u8>>,
    index: u32,
    /// `None` for either.
    is_bold: Option<bool>,
    numbers: GlyphRemapper,
    /// What each glyph that was used stands for, by its new number.
    meanings: BTreeMap<u16, String>,
}

impl Font {
    fn new(data: Vec<u8>, index: u32, is_bold: Option<bool>) -> Font {
        Font {
            data: Arc::new(data),
            index,
            is_bold,
            numbers: GlyphRemapper::new(),
            meanings: BTreeMap::new(),
        }
    }
}

/// Whether the font has outlines, and one for this character.
fn has(data: &[u8], index: u32, char: char) -> bool {
    let face = rustybuzz::ttf_parser::Face::parse(data, index);
    face.is_ok_and(|face| {
        face.glyph_index(char).is_some()
            && (face.tables().glyf.is_some() || face.tables().cff.is_some())
    })
}

impl Fonts {
    pub fn new(given: Option<Vec<u8>>) -> Result<Fonts, PrintError> {
        given
            .as_ref()
            .map(|data| Face::from_slice(data, 0).ok_or(PrintError::BadFont))
            .transpose()?;
        Ok(Fonts {
            is_given: given.is_some(),
            fonts: given.map(|data| Font::new(data, 0, None)).into_iter().collect(),
            system: None,
        })
    }

    pub fn is_given(&self) -> bool {
        self.is_given
    }

    /// The first font in hand that has the character, or else the plainest on the machine.
    fn font_for(&mut self, char: char, is_bold: bool) -> Result<usize, PrintError> {
        if let Some(found) = self
            .fonts
            .iter()
            .position(|font| font.is_bold != Some(!is_bold) && has(&font.data, font.index, char))
        {
            return Ok(found);
        }
        let system = self.system.get_or_insert_with(|| {
            let mut system = Database::new();
            system.load_system_fonts();
            system
        });
        let mut faces: Vec<_> =
            system.faces().filter(|face| matches!(face.source, Source::File(_))).collect();
        let weight = if is_bold { Weight::BOLD } else { Weight::NORMAL };
        faces.sort_by_key(|face| {
            let name = &face.post_script_name;
            (
                face.style != Style::Normal,
                face.monospaced,
                !name.contains("Sans"),
                face.weight.0.abs_diff(weight.0),
                face.stretch != Stretch::Normal,
                name.len(),
                name.clone(),
            )
        });
        let load = |data: &[u8], index| {
            has(data, index, char).then(|| Font::new(data.to_vec(), index, Some(is_bold)))
        };
        let font = faces.iter().find_map(|face| system.with_face_data(face.id, load)?);
        self.fonts.push(font.ok_or(PrintError::MissingCharacter(char))?);
        Ok(self.fonts.len() - 1)
    }

    /// Sets a line from the left end of its baseline.
    pub fn set(
        &mut self,
        content: &mut Content,
        text: &str,
        (mut x, y): (f32, f32),
        size: f32,
        is_bold: bool,
    ) -> Result<(), PrintError> {
        let bidi = BidiInfo::new(text, None);
        for (levels, runs) in bidi
            .paragraphs
            .iter()
            .map(|paragraph| bidi.visual_runs(paragraph, paragraph.range.clone()))
        {
            for run in runs {
                let (is_reversed, mut pieces) =
                    (levels[run.start].is_rtl(), Vec::<(usize, String)>::new());
                for char in text[run].chars() {
                    // Joiners and selectors have no glyph, and marks and spaces stay with what they follow.
                    let is_invisible =
                        matches!(char, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}');
                    let last = pieces.last().map(|piece| piece.0).filter(|&last| {
                        is_invisible
                            || (!char.is_alphabetic()
                                && has(&self.fonts[last].data, self.fonts[last].index, char))
                    });
                    let font = last.map_or_else(|| self.font_for(char, is_bold), Ok)?;
                    match pieces.last_mut() {
                        Some((last, piece)) if *last == font => piece.push(char),
                        _ => pieces.push((font, char.into())),
                    }
                }
                if is_reversed {
                    pieces.reverse();
                }
                for (font, piece) in pieces {
                    content.set_font(Name(format!("E{font}").as_bytes()), size);
                    x = self.fonts[font].show(content, &piece, is_reversed, (x, y), size)?;
                }
            }
        }
        Ok(())
    }

    /// Embeds each font, and gives its name and its object.
    pub fn write(self, pdf: &mut Pdf, ids: &mut Ref) -> Result<Vec<(String, Ref)>, PrintError> {
        let used = self.fonts.iter().enumerate().filter(|(_, font)| !font.meanings.is_empty());
        used.map(|(index, font)| Ok((format!("E{index}"), font.write(index, pdf, ids)?))).collect()
    }
}

impl Font {
    /// Returns where the text ends.
    fn show(
        &mut self,
        content: &mut Content,
        text: &str,
        is_reversed: bool,
        (mut x, y): (f32, f32),
        size: f32,
    ) -> Result<f32, PrintError> {
        let (data, mut buffer) = (self.data.clone(), UnicodeBuffer::new());
        let face = Face::from_slice(&data, self.index).ok_or(PrintError::BadFont)?;
        buffer.push_str(text);
        buffer.set_direction(if is_reversed {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        let (shaped, scale) =
            (rustybuzz::shape(&face, &[], buffer), size / face.units_per_em() as f32);
        // Where glyphs and characters do not pair off, a reader is told the text as a whole.
        let is_complex = !is_reversed
            && !shaped
                .glyph_infos()
                .iter()
                .map(|glyph| glyph.cluster as usize)
                .eq(text.char_indices().map(|(at, _)| at));
        if is_complex {
            content
                .begin_marked_content_with_properties(Name(b"Span"))
                .properties()
                .actual_text(TextStr(text));
        }
        for (glyph, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let number = self.numbers.remap(glyph.glyph_id as u16);
            let end = shaped
                .glyph_infos()
                .iter()
                .map(|other| other.cluster as usize)
                .filter(|&other| other > glyph.cluster as usize)
                .min();
            self.meanings
                .entry(number)
                .or_insert_with(|| text[glyph.cluster as usize..end.unwrap_or(text.len())].into());
            content
                .set_text_matrix([
                    1.0,
                    0.0,
                    0.0,
                    1.0,
                    x + scale * place.x_offset as f32,
                    y + scale * place.y_offset as f32,
                ])
                .show(Str(&number.to_be_bytes()));
            x += scale * place.x_advance as f32;
        }
        if is_complex {
            content.end_marked_content();
        }
        Ok(x)
    }

    fn write(&self, index: usize, pdf: &mut Pdf, ids: &mut Ref) -> Result<Ref, PrintError> {
        let face = Face::from_slice(&self.data, self.index).ok_or(PrintError::BadFont)?;
        let subset = subsetter::subset(&self.data, self.index, &self.numbers)
            .map_err(|_| PrintError::BadFont)?;
        let [font, glyphs, descriptor, file, meanings] = [(); 5].map(|()| ids.bump());
        let name = format!("SUDOK{}+Embedded{index}", char::from(b'A' + (index % 26) as u8));
        let (name, is_true_type) = (Name(name.as_bytes()), face.tables().glyf.is_some());
        let scaled = |length: i32| 1000.0 * length as f32 / face.units_per_em() as f32;
        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(meanings);
        let mut cid = pdf.cid_font(glyphs);
        cid.subtype(if is_true_type { CidFontType::Type2 } else { CidFontType::Type0 })
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor);
        if is_true_type {
            cid.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        let width = |glyph| {
            scaled(
                face.glyph_hor_advance(rustybuzz::ttf_parser::GlyphId(glyph)).unwrap_or(0).into(),
            )
        };
        cid.widths().consecutive(0, self.numbers.remapped_gids().map(width));
        cid.finish();
        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(|it| scaled(it.into()));
        let mut about = pdf.font_descriptor(descriptor);
        about
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .stem_v(80.0);
        about
            .ascent(scaled(face.ascender().into()))
            .descent(scaled(face.descender().into()))
            .cap_height(700.0);
        if is_true_type {
            about.font_file2(file)
        } else {
            about.font_file3(file)
        };
        about.finish();
        pdf.stream(file, &subset)
            .pairs((!is_true_type).then_some((Name(b"Subtype"), Name(b"OpenType"))));
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.meanings
            .iter()
            .for_each(|(&number, text)| map.pair_with_multiple(number, text.chars()));
        pdf.cmap(meanings, &map.finish());
        Ok(font)
    }
}
