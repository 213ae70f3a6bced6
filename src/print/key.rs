//! The words under a grid: its symbols, each rule beyond the classic ones, and each lettered clue.

use super::PrintError;
use super::clues::{Drawing, Pictured};
use super::passage::{Passage, Style};
use super::ruler::Ruler;
use super::sheet::{Form, Mark, Pen, Sheet, round};
use crate::rules::Puzzle;
use crate::rules::drawn::Shape;

/// In points, from the best to the smallest that can be read.
const SIZES: [f32; 7] = [10.0, 9.0, 8.0, 7.0, 6.0, 5.0, 4.0];
/// The least that is read with no effort.
pub const PLAIN_SIZE: f32 = 8.0;
/// A line has room for at least so many times the size.
const SHORTEST_LINE: f32 = 14.0;
/// The part of its side that a grid gives up before the words are made smaller, and the most.
const SMALL_SHARE: f32 = 0.14;
const GREATEST_SHARE: f32 = 0.5;
/// Words this small may cost the grid the greatest share.
const TINY_SIZE: f32 = 6.0;
/// In points. Cells that stay this wide give up more than the small share to words of the plain size.
const ROOMY_CELL: f32 = 23.0;

/// These are multiples of the size.
const LINE_SPACING: f32 = 1.25;
const GAP_ABOVE: f32 = 0.6;
const SAMPLE_LENGTH: f32 = 2.2;
const SAMPLE_ROOM: f32 = 3.3;
/// The cell for which a sample is drawn.
const SAMPLE_PITCH: f32 = 2.6;

/// The paragraphs of a key, before they are broken into lines.
#[derive(Default)]
pub struct Wording {
    paragraphs: Vec<(Row, Passage)>,
    /// The side that would give its grid roomy cells.
    roomy_side: f32,
}

pub struct Key {
    pub size: f32,
    /// The room for its lines.
    pub width: f32,
    /// What it leaves for the grid.
    pub grid_length: f32,
    /// Each with its indent.
    rows: Vec<(f32, Row)>,
}

struct Row {
    /// The lines that make up a line of the kind that the words speak of.
    sample: Vec<Shape>,
    words: String,
}

impl Wording {
    pub fn new(
        drawing: &Drawing,
        rules_text: Option<&str>,
        ruler: &mut dyn Ruler,
    ) -> Result<Wording, PrintError> {
        let mut measured = Vec::new();
        for paragraph in paragraphs(drawing, rules_text) {
            let passage = Passage::new(&paragraph.words, false, ruler)?;
            measured.push((paragraph, passage));
        }
        Ok(Wording { paragraphs: measured, roomy_side: ROOMY_CELL * drawing.puzzle.side() as f32 })
    }

    /// Under a grid of this side. The two share the height `room`, so the grid may have to shrink.
    pub fn fit(&self, largest: f32, side: f32, room: f32) -> Option<Key> {
        if self.paragraphs.is_empty() {
            return Some(self.wrapped(largest, side, room));
        }
        let is_allowed = |size: &f32| *size <= largest && size * SHORTEST_LINE <= side;
        let sizes = SIZES.into_iter().filter(is_allowed);
        for size in sizes.clone() {
            if size >= PLAIN_SIZE
                && let Some(key) = self.flush(size, side, room)
            {
                return Some(key);
            }
        }
        for size in sizes {
            let key = self.wrapped(size, side, room);
            if key.grid_length >= self.least_length(size, side) {
                return Some(key);
            }
        }
        None
    }

    /// How far a grid of this side will shrink for words of this size.
    fn least_length(&self, size: f32, side: f32) -> f32 {
        let nearly_all = (1.0 - SMALL_SHARE) * side;
        let least = (1.0 - GREATEST_SHARE) * side;
        if size > PLAIN_SIZE {
            nearly_all
        } else if size > TINY_SIZE {
            self.roomy_side.min(nearly_all).max(least)
        } else {
            least
        }
    }

    /// A key that is no wider than its grid, if that costs the grid little.
    fn flush(&self, size: f32, side: f32, room: f32) -> Option<Key> {
        let mut width = side;
        while width >= (1.0 - SMALL_SHARE) * side {
            let key = self.wrapped(size, width, room);
            if key.grid_length >= width {
                return Some(key);
            }
            width = key.grid_length;
        }
        None
    }

    fn wrapped(&self, size: f32, width: f32, room: f32) -> Key {
        let mut rows = Vec::new();
        for (paragraph, passage) in &self.paragraphs {
            let mut sample = paragraph.sample.clone();
            for words in passage.lines(width / size - paragraph.indent()) {
                rows.push((paragraph.indent(), Row { sample: std::mem::take(&mut sample), words }));
            }
        }
        let key = Key { size, width, grid_length: width, rows };
        Key { grid_length: width.min(room - key.height()), ..key }
    }
}

impl Key {
    pub fn height(&self) -> f32 {
        if self.rows.is_empty() {
            return 0.0;
        }
        self.size * (GAP_ABOVE + LINE_SPACING * self.rows.len() as f32)
    }

    pub fn draw(
        &self,
        sheet: &mut Sheet,
        ruler: &mut dyn Ruler,
        (left, top): (f32, f32),
    ) -> Result<(), PrintError> {
        let size = self.size;
        let mut baseline = top + size * GAP_ABOVE;
        for (indent, row) in &self.rows {
            baseline += size * LINE_SPACING;
            let style = Style { size, is_bold: false, room: self.width - size * indent };
            style.set(sheet, ruler, (left + size * indent, baseline), &row.words)?;
            for shape in &row.sample {
                let Shape::Line { width, ink, stroke, .. } = *shape else { continue };
                let start = left + size * (SAMPLE_ROOM - SAMPLE_LENGTH) / 3.0;
                let ends = [start, start + size * SAMPLE_LENGTH];
                let form =
                    Form::Path(ends.map(|x| (round(x), round(baseline - size / 3.0))).into());
                let pen = Pen { width: round(width * size * SAMPLE_PITCH), ink, stroke };
                sheet.under_lines.push(Mark { form, fill: None, pen: Some(pen) });
            }
        }
        Ok(())
    }
}

impl Row {
    fn plain(words: String) -> Row {
        Row { sample: Vec::new(), words }
    }

    fn indent(&self) -> f32 {
        if self.sample.is_empty() { 0.0 } else { SAMPLE_ROOM }
    }

    /// A line with no bulb or tip has only its look to say what it is.
    fn rule_of(clue: &Pictured) -> Row {
        let mut row = Row::plain(clue.item.sentence());
        let mut is_bare_line = true;
        for shape in &clue.shapes {
            match shape {
                Shape::Caption(caption) => row.words = (*caption).to_owned(),
                Shape::Line { .. } => row.sample.push(shape.clone()),
                Shape::Disc { .. } | Shape::Outline { .. } => is_bare_line = false,
                _ => {}
            }
        }
        if !is_bare_line {
            row.sample.clear();
        }
        row
    }
}

/// The sentence that lists them, unless they are plain digits.
pub fn symbols(puzzle: &Puzzle) -> Option<String> {
    if puzzle.alphabet.is_numerals() {
        return None;
    }
    let digits = 1..=puzzle.side() as u8;
    let symbols: Vec<_> = digits.map(|digit| puzzle.alphabet.symbol(digit)).collect();
    Some(format!("Use the symbols {}.", symbols.join(" ")))
}

fn rules(drawing: &Drawing) -> Vec<Row> {
    let sentences = symbols(drawing.puzzle).into_iter().chain(drawing.puzzle.undrawn_sentences());
    let mut rows: Vec<_> = sentences.map(Row::plain).collect();
    for rule in drawing.clues.iter().map(Row::rule_of) {
        match rows.iter_mut().find(|row| row.words == rule.words) {
            Some(row) if row.sample.is_empty() => *row = rule,
            Some(_) => {}
            None => rows.push(rule),
        }
    }
    rows
}

fn paragraphs(drawing: &Drawing, rules_text: Option<&str>) -> Vec<Row> {
    let mut rows = match rules_text {
        None => rules(drawing),
        Some("") => Vec::new(),
        Some(text) => vec![Row::plain(text.to_owned())],
    };
    let lettered: Vec<_> =
        drawing.lettered().iter().map(|clue| format!("({})\u{a0}{clue}", clue.tag)).collect();
    if !lettered.is_empty() {
        let words = format!("Lettered clues, each from its start: {}.", lettered.join("; "));
        rows.push(Row::plain(words));
    }
    rows
}
