//! One font of a PDF at one weight: shapes text in it, and notes the glyphs used.
//!
//! Invariant: every glyph that was shaped has a new number, and the text that it stands for.

use std::collections::{BTreeMap, BTreeSet};

use harfrust::font::glyph::outline::OutlineSource;
use harfrust::{Buffer, BufferFlags, Direction, Font as Face, GlyphId, ShapeOptions, ShaperFont};
use subsetter::GlyphRemapper;

use crate::print::PrintError;

const REGULAR: f32 = 400.0;
const BOLD: f32 = 700.0;

pub struct Font {
    pub face: Face,
    /// Which of the file's faces it is.
    pub index: u32,
    pub is_bold: bool,
    /// It stands in for a bold that the file lacks, so a pen goes round each glyph.
    pub is_thickened: bool,
    /// A subset can hold only a variable font's default weight, so any other is drawn.
    pub is_drawn: bool,
    pub numbers: GlyphRemapper,
    /// What each glyph that was used stands for, by its new number.
    pub meanings: BTreeMap<u16, String>,
}

/// The glyphs of some characters that cannot be parted, such as a letter and its accents.
pub struct Cluster {
    /// The byte of its line at which it starts.
    pub start: usize,
    pub glyphs: Vec<Glyph>,
    /// What to copy, if the glyphs would give something else.
    pub actual_text: Option<String>,
}

pub struct Glyph {
    pub id: GlyphId,
    pub number: u16,
    pub offset: (f32, f32),
    pub advance: f32,
}

impl Font {
    /// `None` if the data is no font.
    pub fn new(data: Vec<u8>, index: u32, is_bold: bool) -> Option<Font> {
        Some(Font::at_weight(&Face::new(data, index)?, index, is_bold))
    }

    fn at_weight(face: &Face, index: u32, is_bold: bool) -> Font {
        let weight = if is_bold { BOLD } else { REGULAR };
        let face = face.instance_builder().variations([("wght", weight)]).build();
        let is_default = face.normalized_coords().iter().all(|axis| axis.to_f32() == 0.0);
        let source = face.outline_glyphs().source();
        let can_subset = matches!(source, Some(OutlineSource::Glyf | OutlineSource::Cff));
        Font {
            face,
            index,
            is_bold,
            is_thickened: false,
            is_drawn: !(is_default && can_subset),
            numbers: GlyphRemapper::new(),
            meanings: BTreeMap::new(),
        }
    }

    /// The bold of a variable font, or else this font thickened.
    pub fn bolder(&self) -> Font {
        let mut bold = Font::at_weight(&self.face, self.index, true);
        bold.is_thickened = bold.face.normalized_coords() == self.face.normalized_coords();
        bold
    }

    /// A file that was cut short still opens, with whichever tables are left.
    pub fn has_glyphs(&self) -> bool {
        let has_shapes =
            !self.face.outline_glyphs().is_empty() || !self.face.bitmap_strikes().is_empty();
        has_shapes && self.face.charmap().has_unicode() && self.face.metrics().hhea_line.is_some()
    }

    /// A colour font has glyphs with no outline, which would print as nothing.
    pub fn has(&self, char: char) -> bool {
        let Some(glyph) = self.glyph_of(char) else { return false };
        let Some(outline) = self.face.outline_glyphs().get(glyph) else { return false };
        is_blank(char) || outline.extents().is_ok_and(|extents| extents.width != 0.0)
    }

    fn glyph_of(&self, char: char) -> Option<GlyphId> {
        self.face.charmap().map_unicode(char).filter(|&glyph| glyph != GlyphId::NOTDEF)
    }

    /// Shapes text of one script, which starts at this byte of its line. The clusters come from left
    /// to right.
    pub fn shape(
        &mut self,
        text: &str,
        offset: usize,
        is_reversed: bool,
    ) -> Result<Vec<Cluster>, PrintError> {
        let direction = if is_reversed { Direction::RightToLeft } else { Direction::LeftToRight };
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.guess_segment_properties();
        harfrust::shape(&ShaperFont::new(&self.face), &mut buffer, ShapeOptions::default())
            .map_err(|_| PrintError::BadFont)?;

        let infos = buffer.glyph_infos();
        let mut places = buffer.glyph_positions().iter();
        let starts: BTreeSet<_> = infos.iter().map(|info| info.cluster as usize).collect();
        let mut clusters = Vec::new();
        for alike in infos.chunk_by(|a, b| a.cluster == b.cluster) {
            let start = alike[0].cluster as usize;
            let end = starts.range(start + 1..).next().copied().unwrap_or(text.len());
            let text = &text[start..end];
            let mut glyphs = Vec::new();
            for (info, place) in alike.iter().zip(&mut places) {
                let id = GlyphId::new(info.glyph_id);
                glyphs.push(Glyph {
                    id,
                    number: self.number(id, text),
                    offset: (
                        self.in_ems(place.x_offset as f32),
                        self.in_ems(place.y_offset as f32),
                    ),
                    advance: self.in_ems(place.x_advance as f32),
                });
            }
            clusters.push(self.cluster(text, offset + start, glyphs, is_reversed));
        }
        Ok(clusters)
    }

    /// A glyph stands for its own character, or failing that for the first cluster that it is in.
    fn number(&mut self, glyph: GlyphId, cluster: &str) -> u16 {
        let number = self.numbers.remap(glyph.to_u32() as u16);
        if !self.meanings.contains_key(&number) {
            let own = cluster.chars().find(|&char| self.glyph_of(char) == Some(glyph));
            self.meanings.insert(number, own.map_or_else(|| cluster.into(), String::from));
        }
        number
    }

    fn cluster(&self, text: &str, start: usize, glyphs: Vec<Glyph>, is_reversed: bool) -> Cluster {
        // A reader takes a page's text from left to right, and turns Arabic or Hebrew round itself.
        let text: String = if is_reversed { text.chars().rev().collect() } else { text.into() };
        let speaks_for_itself =
            matches!(&glyphs[..], [only] if self.meanings[&only.number] == text);
        Cluster { start, glyphs, actual_text: (!speaks_for_itself).then_some(text) }
    }

    /// The top and the bottom of a glyph's ink, above the baseline.
    pub fn top_and_bottom(&self, glyph: GlyphId) -> Option<(f32, f32)> {
        let ink = self.face.glyph_metrics().extents(glyph).filter(|ink| ink.height != 0.0)?;
        Some((self.in_ems(ink.y_bearing), self.in_ems(ink.y_bearing - ink.height.abs())))
    }

    /// A length in the font's own units, as a part of its size.
    pub fn in_ems(&self, length: f32) -> f32 {
        length / f32::from(self.face.units_per_em().max(1))
    }

    /// A PDF measures a font in thousandths of its size.
    pub fn in_thousandths(&self, length: f32) -> f32 {
        (100_000.0 * self.in_ems(length)).round() / 100.0
    }

    pub fn width(&self, glyph: u16) -> f32 {
        self.in_thousandths(self.face.glyph_metrics().h_advance(glyph.into()))
    }

    /// Which of its PDF fonts holds the glyph with this number, and the glyph's code there.
    pub fn locate(&self, number: u16) -> (usize, Vec<u8>) {
        let [high, low] = number.to_be_bytes();
        if self.is_drawn { (high.into(), vec![low]) } else { (0, vec![high, low]) }
    }
}

/// Spaces, the Hangul fillers and the empty Braille cell take room and no ink.
fn is_blank(char: char) -> bool {
    char.is_whitespace()
        || matches!(char, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}')
}
