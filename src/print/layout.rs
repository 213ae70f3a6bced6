//! Where everything goes on each page.

use super::clues::Drawing;
use super::figure;
use super::key::Key;
use super::sheet::Sheet;
use super::title::{self, Title};
use super::{Booklet, Paper, PerPage, Plate, PrintError};

const MARGIN: f32 = 45.0;
/// Between grids, across and down.
const GUTTER: f32 = 26.0;
/// The room for a label above its grid.
const LABEL: f32 = 18.0;
const CAPTION_SIZE: f32 = 11.0;
const ANSWER_CAPTION_SIZE: f32 = 9.0;
const ANSWERS: Array = Array { columns: 3, rows: 4 };

/// How the grids stand on a page.
#[derive(Clone, Copy)]
struct Array {
    columns: usize,
    rows: usize,
}

impl Array {
    fn grids(self) -> usize {
        self.columns * self.rows
    }
}

/// The places for grids on a page.
struct Slots {
    side: f32,
    /// The free height under each.
    spare: f32,
    top_lefts: Vec<(f32, f32)>,
}

pub struct Plan<'a> {
    booklet: &'a Booklet,
    plates: &'a [Plate],
    title: Title,
    width: f32,
    height: f32,
    puzzles: Array,
}

impl<'a> Plan<'a> {
    /// `title_room` is the part of the page's width that the title may fill.
    pub fn new(
        booklet: &'a Booklet,
        plates: &'a [Plate],
        title_room: f32,
    ) -> Result<Plan<'a>, PrintError> {
        if plates.is_empty() {
            return Err(PrintError::NoPuzzles);
        }
        let (width, height) = match booklet.paper {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        let puzzles = match booklet.per_page {
            PerPage::One => Array { columns: 1, rows: 1 },
            PerPage::Two => Array { columns: 1, rows: 2 },
            PerPage::Four => Array { columns: 2, rows: 2 },
            PerPage::Six => Array { columns: 2, rows: 3 },
        };
        let title = Title::fit(&booklet.title, title_room * (width - 2.0 * MARGIN))?;
        let plan = Plan { booklet, plates, title, width, height, puzzles };
        plan.check_captions()?;
        plan.check_keys()?;
        Ok(plan)
    }

    fn check_captions(&self) -> Result<(), PrintError> {
        let puzzle_side = self.slots(self.puzzles).side;
        let answer_side = self.slots(ANSWERS).side;
        for (number, plate) in (1..).zip(self.plates) {
            check_caption(&plate.caption, puzzle_side, number)?;
            if self.booklet.solutions {
                check_caption(&plate.answer_caption, answer_side, number)?;
            }
        }
        Ok(())
    }

    fn check_keys(&self) -> Result<(), PrintError> {
        let Slots { side, spare, .. } = self.slots(self.puzzles);
        for (number, plate) in (1..).zip(self.plates) {
            if Key::fit(&Drawing::of(&plate.puzzle), side, spare).is_none() {
                return Err(PrintError::RulesTooLong(number));
            }
        }
        Ok(())
    }

    fn puzzle_pages(&self) -> usize {
        self.plates.len().div_ceil(self.puzzles.grids())
    }

    pub fn pages(&self) -> usize {
        let answers = if self.booklet.solutions { self.plates.len() } else { 0 };
        self.puzzle_pages() + answers.div_ceil(ANSWERS.grids())
    }

    #[cfg(feature = "pdf")]
    pub fn numbered_sheets(&self) -> impl Iterator<Item = Sheet> {
        (0..self.pages()).map(|page| {
            let mut sheet = self.sheet(page);
            let foot = (sheet.width / 2.0, sheet.height - 0.7 * MARGIN);
            sheet.number(foot, 10.0, false, (page + 1).to_string());
            sheet
        })
    }

    pub fn sheet(&self, page: usize) -> Sheet {
        let mut sheet = Sheet::blank(self.width, self.height);
        let Title { size, lines } = &self.title;
        for (index, line) in lines.iter().enumerate() {
            let baseline = MARGIN + size * (0.8 + title::LINE_SPACING * index as f32);
            sheet.text((MARGIN, baseline), *size, true, line.clone());
        }
        match page.checked_sub(self.puzzle_pages()) {
            None => self.draw_puzzles(&mut sheet, page),
            Some(answer_page) => self.draw_answers(&mut sheet, answer_page),
        }
        sheet
    }

    fn draw_puzzles(&self, sheet: &mut Sheet, page: usize) {
        let Slots { side, spare, top_lefts } = self.slots(self.puzzles);
        let plates = self.plates.iter().skip(page * self.puzzles.grids());
        for (plate, top_left) in plates.zip(top_lefts) {
            draw_caption(sheet, top_left, side, &plate.caption, CAPTION_SIZE);
            let drawing = Drawing::of(&plate.puzzle);
            // `check_keys` has seen that it fits.
            let key = Key::fit(&drawing, side, spare).unwrap_or_default();
            let length = side - (key.height() - spare).max(0.0);
            let place = drawing.place_within(top_left, length);
            figure::draw(sheet, place.top_left, place.length, &plate.puzzle, |_| false);
            drawing.draw_shapes(sheet, place);
            drawing.draw_letters(sheet, place);
            key.draw(sheet, (top_left.0, top_left.1 + length));
        }
    }

    /// `page` counts from the first page of answers.
    fn draw_answers(&self, sheet: &mut Sheet, page: usize) {
        let Slots { side, top_lefts, .. } = self.slots(ANSWERS);
        let plates = self.plates.iter().skip(page * ANSWERS.grids());
        for (plate, top_left) in plates.zip(top_lefts) {
            let is_given = |square| plate.puzzle.get(square).is_some();
            draw_caption(sheet, top_left, side, &plate.answer_caption, ANSWER_CAPTION_SIZE);
            let drawing = Drawing::of(&plate.puzzle);
            let place = drawing.place_within(top_left, side);
            figure::draw(sheet, place.top_left, place.length, &plate.solution, is_given);
            drawing.draw_shapes(sheet, place);
        }
    }

    /// For the largest grids that fit in these columns and rows.
    fn slots(&self, Array { columns, rows }: Array) -> Slots {
        let top = MARGIN + if self.title.lines.is_empty() { 0.0 } else { title::HEIGHT };
        let width = self.width - 2.0 * MARGIN;
        let height = self.height - top - 1.2 * MARGIN;
        let (across, down) = (columns as f32, rows as f32);
        let side = ((width + GUTTER) / across - GUTTER)
            .min((height + GUTTER / 2.0) / down - GUTTER / 2.0 - LABEL);
        // Spare height is shared out around the rows, and spare width around the columns.
        let spare_height =
            (height - down * (side + LABEL) - (down - 1.0) * GUTTER / 2.0) / (down + 2.0);
        let spare_width = (width - across * side - (across - 1.0) * GUTTER) / (across + 1.0);
        let corner = |slot: usize| {
            let (column, row) = ((slot % columns) as f32, (slot / columns) as f32);
            (
                MARGIN + spare_width + column * (side + GUTTER + spare_width),
                top + LABEL
                    + spare_height / 2.0
                    + row * (side + LABEL + GUTTER / 2.0 + spare_height),
            )
        };
        // The last row has the rest of the page.
        let spare = if rows == 1 { 2.5 * spare_height } else { spare_height };
        Slots { side, spare, top_lefts: (0..columns * rows).map(corner).collect() }
    }
}

fn check_caption(text: &str, side: f32, number: usize) -> Result<(), PrintError> {
    title::check(text)?;
    if title::size_within(text, side, CAPTION_SIZE).is_none() {
        return Err(PrintError::CaptionTooLong(number));
    }
    Ok(())
}

/// Sets a caption above the grid that has this corner and side, as large as fits.
fn draw_caption(sheet: &mut Sheet, (left, top): (f32, f32), side: f32, text: &str, largest: f32) {
    let size = title::size_within(text, side, largest).unwrap_or(largest);
    sheet.text((left, top - 0.4 * LABEL), size, false, text.to_owned());
}
