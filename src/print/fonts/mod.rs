//! Text beyond Helvetica: cuts it into pieces that each run one way in one script and one font, and
//! finds the fonts.
//!
//! Invariant: a font keeps its place in the list, since that is its name in the PDF.

mod drawn;
mod font;
mod line;
mod subset;

use std::collections::HashMap;

use fontdb::{Database, FaceInfo, Source, Stretch, Style, Weight};
use harfrust::Script;
use pdf_writer::{Content, Pdf, Ref};
use unicode_bidi::BidiInfo;

use super::PrintError;
use super::ruler::{Advance, is_invisible};
use super::sheet::{DIGIT_HEIGHT, Text};
use font::Font;
pub use line::begin_span;
use line::{Line, name_of};

pub struct Fonts {
    /// The caller's font is the first, and its bold the second.
    fonts: Vec<Font>,
    is_given: bool,
    /// Listed only when a character calls for it.
    system: Option<Database>,
    /// Digits and titles come again and again, so each text is shaped once at each weight.
    lines: HashMap<(String, bool), Line>,
}

/// Text that is all in one font and one script.
struct Piece {
    font: usize,
    /// `None` while it has only characters that scripts share, such as digits.
    script: Option<Script>,
    /// The byte of its line at which it starts.
    start: usize,
    text: String,
}

impl Fonts {
    pub fn new(given: Option<Vec<u8>>) -> Result<Fonts, PrintError> {
        let is_given = given.is_some();
        let mut fonts = Vec::new();
        if let Some(data) = given {
            let regular =
                Font::new(data, 0, false).filter(Font::has_glyphs).ok_or(PrintError::BadFont)?;
            let bold = regular.bolder();
            fonts = vec![regular, bold];
        }
        Ok(Fonts { fonts, is_given, system: None, lines: HashMap::new() })
    }

    pub fn is_given(&self) -> bool {
        self.is_given
    }

    /// The room that these words will take, in the order in which they are read.
    pub fn measure(&mut self, words: &str, is_bold: bool) -> Result<Vec<Advance>, PrintError> {
        let key = self.prepare(words, is_bold && !self.is_given)?;
        Ok(self.lines[&key].advances())
    }

    /// `y` is the text's baseline, from the bottom of the page.
    pub fn set(&mut self, content: &mut Content, text: &Text, y: f32) -> Result<(), PrintError> {
        // Words keep the look of the caller's font. In a grid, bold tells the givens from the rest.
        let key = self.prepare(&text.text, text.bold && (text.is_number || !self.is_given))?;
        let line = &self.lines[&key];
        let mut start = (text.at.0, y);
        let size = text.size;
        if text.is_number {
            start.0 -= size * line.width / 2.0;
            // The sheet chose the baseline that would centre a digit of Helvetica.
            start.1 += size * (DIGIT_HEIGHT / 2.0 - line.middle);
        }
        line.show(content, &self.fonts, start, size);
        Ok(())
    }

    /// Shapes the text unless that has been done, and returns its key among the lines.
    fn prepare(&mut self, text: &str, is_bold: bool) -> Result<(String, bool), PrintError> {
        let key = (text.to_owned(), is_bold);
        if !self.lines.contains_key(&key) {
            let line = self.shape(text, is_bold)?;
            self.lines.insert(key.clone(), line);
        }
        Ok(key)
    }

    fn shape(&mut self, text: &str, is_bold: bool) -> Result<Line, PrintError> {
        let mut clusters = Vec::new();
        let bidi = BidiInfo::new(text, None);
        for paragraph in &bidi.paragraphs {
            let (levels, runs) = bidi.visual_runs(paragraph, paragraph.range.clone());
            for run in runs {
                let is_reversed = levels[run.start].is_rtl();
                let mut pieces = self.pieces(&text[run.clone()], run.start, is_bold)?;
                if is_reversed {
                    pieces.reverse();
                }
                for Piece { font, start, text, .. } in pieces {
                    let shaped = self.fonts[font].shape(&text, start, is_reversed)?;
                    clusters.extend(shaped.into_iter().map(|cluster| (font, cluster)));
                }
            }
        }
        Ok(Line::new(clusters, &self.fonts))
    }

    /// `offset` is the byte of its line at which the text starts.
    fn pieces(
        &mut self,
        text: &str,
        offset: usize,
        is_bold: bool,
    ) -> Result<Vec<Piece>, PrintError> {
        let mut pieces: Vec<Piece> = Vec::new();
        // Invisible characters need no font. They go with the character before, or else the first.
        let mut leading = String::new();
        for (index, char) in text.char_indices() {
            if is_invisible(char) {
                pieces.last_mut().map_or(&mut leading, |last| &mut last.text).push(char);
                continue;
            }
            let font = match pieces.last() {
                Some(last) if self.stays_in(last.font, char) => last.font,
                _ => self.font_for(char, is_bold)?,
            };
            let script = script_of(char);
            match pieces.last_mut() {
                Some(last) if last.font == font && last.takes(script) => {
                    last.script = last.script.or(script);
                    last.text.push(char);
                }
                _ => {
                    let start = offset + index - leading.len();
                    let mut text = std::mem::take(&mut leading);
                    text.push(char);
                    pieces.push(Piece { font, script, start, text });
                }
            }
        }
        Ok(pieces)
    }

    /// Whether a character stays in the font of the one before it. An accent does if it can. So do
    /// digits, spaces and punctuation, unless the caller's font has them.
    fn stays_in(&self, font: usize, char: char) -> bool {
        let would_stay = match harfrust::unicode::script(char.into()) {
            Script::INHERITED => true,
            Script::COMMON => !(self.is_given && self.fonts[0].has(char)),
            _ => false,
        };
        would_stay && self.fonts[font].has(char)
    }

    /// The first font in hand that has the character, or else the plainest on the machine.
    fn font_for(&mut self, char: char, is_bold: bool) -> Result<usize, PrintError> {
        let in_hand = self.fonts.iter().position(|font| font.is_bold == is_bold && font.has(char));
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
            for (part, id) in embed(font, index, pdf, ids)?.into_iter().enumerate() {
                embedded.push((name_of(index, part), id));
            }
        }
        Ok(embedded)
    }
}

impl Piece {
    fn takes(&self, script: Option<Script>) -> bool {
        self.script.is_none() || script.is_none() || self.script == script
    }
}

/// Returns the font's parts. `serial` tells it from the others in the file.
fn embed(font: &Font, serial: usize, pdf: &mut Pdf, ids: &mut Ref) -> Result<Vec<Ref>, PrintError> {
    if font.meanings.is_empty() {
        Ok(Vec::new())
    } else if font.is_drawn {
        drawn::embed(font, serial, pdf, ids)
    } else {
        Ok(vec![subset::embed(font, serial, pdf, ids)?])
    }
}

fn script_of(char: char) -> Option<Script> {
    match harfrust::unicode::script(char.into()) {
        Script::COMMON | Script::INHERITED | Script::UNKNOWN => None,
        script => Some(script),
    }
}

fn system_fonts() -> Database {
    let mut system = Database::new();
    system.load_system_fonts();
    system
}

fn plainest_with(system: &Database, char: char, is_bold: bool) -> Option<Font> {
    let weight = if is_bold { Weight::BOLD } else { Weight::NORMAL };
    let mut faces: Vec<_> = system.faces().collect();
    faces.sort_by_key(|face| unlikeness_to_helvetica(face, weight));
    faces.into_iter().filter_map(|face| load(face, is_bold)).find(|font| font.has(char))
}

/// The database would only lend the file's bytes, and a font must own them.
fn load(face: &FaceInfo, is_bold: bool) -> Option<Font> {
    let Source::File(path) = &face.source else { return None };
    Font::new(std::fs::read(path).ok()?, face.index, is_bold)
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
