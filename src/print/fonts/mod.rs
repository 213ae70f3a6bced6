//! Text beyond Helvetica: cuts it into pieces that each run one way in one font, and finds the fonts.
//!
//! Invariant: a font keeps its place in the list, since that is its name in the PDF.

mod font;

use fontdb::{Database, FaceInfo, Source, Stretch, Style, Weight};
use pdf_writer::{Content, Name, Pdf, Ref};
use unicode_bidi::BidiInfo;

use super::PrintError;
use font::Font;

pub struct Fonts {
    /// The caller's font is the first, and serves for bold too.
    fonts: Vec<Font>,
    is_given: bool,
    /// Listed only when a character calls for it.
    system: Option<Database>,
}

/// Text that is all in one font.
struct Piece {
    font: usize,
    text: String,
}

impl Fonts {
    pub fn new(given: Option<Vec<u8>>) -> Result<Fonts, PrintError> {
        let is_given = given.is_some();
        let mut fonts = Vec::new();
        if let Some(data) = given {
            fonts.push(Font::given(data)?);
        }
        Ok(Fonts { fonts, is_given, system: None })
    }

    pub fn is_given(&self) -> bool {
        self.is_given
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
        for paragraph in &bidi.paragraphs {
            let (levels, runs) = bidi.visual_runs(paragraph, paragraph.range.clone());
            for run in runs {
                let is_reversed = levels[run.start].is_rtl();
                let mut pieces = self.pieces(&text[run], is_bold)?;
                if is_reversed {
                    pieces.reverse();
                }
                for Piece { font, text } in pieces {
                    content.set_font(Name(name_of(font).as_bytes()), size);
                    x = self.fonts[font].show(content, &text, is_reversed, (x, y), size)?;
                }
            }
        }
        Ok(())
    }

    fn pieces(&mut self, text: &str, is_bold: bool) -> Result<Vec<Piece>, PrintError> {
        let mut pieces: Vec<Piece> = Vec::new();
        for char in text.chars() {
            let font = match pieces.last() {
                Some(last) if stays_in(&self.fonts[last.font], char) => last.font,
                _ => self.font_for(char, is_bold)?,
            };
            match pieces.last_mut() {
                Some(last) if last.font == font => last.text.push(char),
                _ => pieces.push(Piece { font, text: char.into() }),
            }
        }
        Ok(pieces)
    }

    /// The first font in hand that has the character, or else the plainest on the machine.
    fn font_for(&mut self, char: char, is_bold: bool) -> Result<usize, PrintError> {
        let in_hand = self.fonts.iter().position(|font| font.serves(is_bold) && font.has(char));
        if let Some(index) = in_hand {
            return Ok(index);
        }
        let system = self.system.get_or_insert_with(system_fonts);
        let font =
            plainest_with(system, char, is_bold).ok_or(PrintError::MissingCharacter(char))?;
        self.fonts.push(font);
        Ok(self.fonts.len() - 1)
    }

    /// Embeds each font that was used, and gives its name and its object.
    pub fn write(self, pdf: &mut Pdf, ids: &mut Ref) -> Result<Vec<(String, Ref)>, PrintError> {
        let mut embedded = Vec::new();
        for (index, font) in self.fonts.iter().enumerate() {
            if font.is_used() {
                embedded.push((name_of(index), font.embed(index, pdf, ids)?));
            }
        }
        Ok(embedded)
    }
}

fn name_of(index: usize) -> String {
    format!("E{index}")
}

/// Whether a character stays in the font of the one before it. Joiners and selectors do, since they
/// have no glyph. So do marks and spaces, if the font has them.
fn stays_in(font: &Font, char: char) -> bool {
    let is_invisible = matches!(char, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}');
    is_invisible || (!char.is_alphabetic() && font.has(char))
}

fn system_fonts() -> Database {
    let mut system = Database::new();
    system.load_system_fonts();
    system
}

fn plainest_with(system: &Database, char: char, is_bold: bool) -> Option<Font> {
    let weight = if is_bold { Weight::BOLD } else { Weight::NORMAL };
    let mut faces: Vec<_> =
        system.faces().filter(|face| matches!(face.source, Source::File(_))).collect();
    faces.sort_by_key(|face| unlikeness_to_helvetica(face, weight));
    let load = |data: &[u8], index| {
        font::has(data, index, char).then(|| Font::new(data.to_vec(), index, Some(is_bold)))
    };
    faces.iter().find_map(|face| system.with_face_data(face.id, load)?)
}

/// What matters most comes first. The name settles ties, so that a machine always picks the same.
fn unlikeness_to_helvetica(face: &FaceInfo, weight: Weight) -> impl Ord + use<> {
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
}
