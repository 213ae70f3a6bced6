//! One row of grids on a page, with their words.

use super::caption::CaptionSize;
use super::clues::Drawing;
use super::figure::{self, Cages};
use super::key::{Key, Wording};
use super::paging::Part;
use super::passage::Passage;
use super::ruler::Ruler;
use super::sheet::Sheet;
use super::{Plate, PrintError};

const COLUMN_GAP: f32 = 26.0;
/// That of a classic puzzle alone on the widest page. Nobody needs more to write a digit.
const LARGEST_CELL: f32 = 58.0;

/// A strip across the page.
pub struct Band<'a> {
    pub part: Part,
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
    pub columns: usize,
    /// Whether its outer grids touch the margins, to line up with rows of another size.
    pub is_justified: bool,
    pub exhibits: Vec<Exhibit<'a>>,
}

/// A puzzle or an answer, with its words measured.
pub struct Exhibit<'a> {
    number: usize,
    plate: &'a Plate,
    drawing: Drawing<'a>,
    caption: Passage,
    wording: Wording,
}

impl<'a> Exhibit<'a> {
    pub fn new(
        part: Part,
        number: usize,
        plate: &'a Plate,
        ruler: &mut dyn Ruler,
    ) -> Result<Exhibit<'a>, PrintError> {
        let drawing = Drawing::of(&plate.puzzle);
        let (caption, wording) = match part {
            Part::Puzzles => {
                (&plate.caption, Wording::new(&drawing, plate.rules_text.as_deref(), ruler)?)
            }
            Part::Answers => (&plate.answer_caption, Wording::default()),
        };
        let caption = Passage::new(caption, false, ruler)?;
        Ok(Exhibit { number, plate, drawing, caption, wording })
    }
}

impl Band<'_> {
    /// The number of the first grid whose caption would not fit.
    pub fn overflow(&self, captions: CaptionSize) -> Option<usize> {
        let overflows =
            |it: &&Exhibit| !captions.can_hold(&it.caption, self.useful_side(it, captions));
        self.exhibits.iter().find(overflows).map(|exhibit| exhibit.number)
    }

    /// The key of each grid, in type no larger than this.
    pub fn keys(&self, captions: CaptionSize, largest: f32) -> Result<Vec<Key>, PrintError> {
        let room = self.height - captions.height();
        let mut keys = Vec::new();
        for exhibit in &self.exhibits {
            // A small grid takes all the width that there is only if its words need it.
            let sides = [self.useful_side(exhibit, captions), self.side(captions)];
            let key = sides.into_iter().find_map(|side| exhibit.wording.fit(largest, side, room));
            keys.push(key.ok_or(PrintError::RulesTooLong(exhibit.number))?);
        }
        Ok(keys)
    }

    pub fn draw(
        &self,
        sheet: &mut Sheet,
        ruler: &mut dyn Ruler,
        captions: CaptionSize,
        keys: &[Key],
    ) -> Result<(), PrintError> {
        let room = self.height - captions.height();
        // The grids of a row stand level, so the tallest counts for all.
        let height = keys.iter().map(|key| key.grid_length + key.height()).fold(0.0, f32::max);
        let top = self.top + captions.height() + (room - height) / 2.0;
        for (column, (exhibit, key)) in self.exhibits.iter().zip(keys).enumerate() {
            let caption_room = self.useful_side(exhibit, captions);
            // Grids side by side keep to their columns, and one alone is centred as it has come out.
            let caption_width = match self.columns {
                1 => caption_room.min(captions.size * exhibit.caption.width()),
                _ => caption_room,
            };
            let left = self.left_of(column, captions, key.width.max(caption_width));
            captions.draw(sheet, ruler, &exhibit.caption, (left, top), caption_room)?;
            self.draw_grid(sheet, exhibit, (left, top), key.grid_length);
            key.draw(sheet, ruler, (left, top + key.grid_length))?;
        }
        Ok(())
    }

    fn draw_grid(&self, sheet: &mut Sheet, exhibit: &Exhibit, corner: (f32, f32), length: f32) {
        let Exhibit { plate, drawing, .. } = exhibit;
        let place = drawing.place_within(corner, length);
        match self.part {
            Part::Puzzles => {
                figure::draw(sheet, place, &plate.puzzle, Cages::Drawn, |_| false);
                drawing.draw_shapes(sheet, place);
                drawing.draw_letters(sheet, place);
            }
            Part::Answers => {
                let is_given = |square| plate.puzzle.get(square).is_some();
                figure::draw(sheet, place, &plate.solution, Cages::LeftOut, is_given);
                drawing.draw_shapes(sheet, place);
            }
        }
    }

    /// The side of the largest grids that fit.
    fn side(&self, captions: CaptionSize) -> f32 {
        let across = (self.width + COLUMN_GAP) / self.columns as f32 - COLUMN_GAP;
        across.min(self.height - captions.height())
    }

    /// The side of this grid, if its cells are to be no larger than is useful.
    fn useful_side(&self, exhibit: &Exhibit, captions: CaptionSize) -> f32 {
        self.side(captions).min(LARGEST_CELL * exhibit.plate.puzzle.side() as f32)
    }

    /// The left edge of a grid that has this width with its words. What is spare is shared out.
    fn left_of(&self, column: usize, captions: CaptionSize, width: f32) -> f32 {
        let (side, across) = (self.side(captions), self.columns as f32);
        let spare = self.width - across * side - (across - 1.0) * COLUMN_GAP;
        let (outside, between) = if self.is_justified && self.columns > 1 {
            (0.0, spare / (across - 1.0))
        } else {
            (spare / (across + 1.0), spare / (across + 1.0))
        };
        self.left + outside + column as f32 * (side + COLUMN_GAP + between) + (side - width) / 2.0
    }
}
