//! Where everything goes on each page.

use super::figure;
use super::sheet::Sheet;
use super::title::{self, Title};
use super::{Booklet, Paper, PerPage, Plate, PrintError};

const MARGIN: f32 = 45.0;
/// Between grids, across and down.
const GUTTER: f32 = 26.0;
/// The room for a label above its grid.
const LABEL: f32 = 18.0;
/// Columns and rows of answer grids.
const ANSWERS: (usize, usize) = (3, 4);

pub struct Plan<'a> {
    booklet: &'a Booklet,
    plates: &'a [Plate],
    title: Title,
    size: (f32, f32),
    /// Columns and rows of puzzles.
    shape: (usize, usize),
}

impl<'a> Plan<'a> {
    /// `title_room` is the part of the page's width that the title may fill.
    pub fn new(
        booklet: &'a Booklet,
        plates: &'a [Plate],
        title_room: f32,
    ) -> Result<Plan<'a>, PrintError> {
        plates.first().ok_or(PrintError::NoPuzzles)?;
        let size = match booklet.paper {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        let shape = match booklet.per_page {
            PerPage::One => (1, 1),
            PerPage::Two => (1, 2),
            PerPage::Four => (2, 2),
            PerPage::Six => (2, 3),
        };
        let plan = Plan {
            booklet,
            plates,
            title: Title::fit(&booklet.title, title_room * (size.0 - 2.0 * MARGIN))?,
            size,
            shape,
        };
        let widths = [shape, ANSWERS].map(|shape| plan.slots(shape).0);
        for (number, plate) in (1..).zip(plates) {
            for (text, width) in [&plate.caption, &plate.answer_caption]
                .into_iter()
                .zip(widths)
                .take(1 + usize::from(booklet.solutions))
            {
                title::check(text)?;
                title::size_within(text, width, 11.0).ok_or(PrintError::CaptionTooLong(number))?;
            }
        }
        Ok(plan)
    }

    fn puzzle_pages(&self) -> usize {
        self.plates.len().div_ceil(self.shape.0 * self.shape.1)
    }

    pub fn pages(&self) -> usize {
        let answers = if self.booklet.solutions { self.plates.len() } else { 0 };
        self.puzzle_pages() + answers.div_ceil(ANSWERS.0 * ANSWERS.1)
    }

    #[cfg(feature = "pdf")]
    pub fn numbered_sheets(&self) -> impl Iterator<Item = Sheet> {
        (0..self.pages()).map(|page| {
            let mut sheet = self.sheet(page);
            sheet.number(
                (sheet.width / 2.0, sheet.height - 0.7 * MARGIN),
                10.0,
                false,
                (page + 1).to_string(),
            );
            sheet
        })
    }

    pub fn sheet(&self, page: usize) -> Sheet {
        let mut sheet = Sheet {
            width: self.size.0,
            height: self.size.1,
            shades: Vec::new(),
            lines: Vec::new(),
            texts: Vec::new(),
        };
        let Title { size, lines } = &self.title;
        for (index, line) in lines.iter().enumerate() {
            let baseline = MARGIN + size * (0.8 + title::LINE_SPACING * index as f32);
            sheet.text((MARGIN, baseline), *size, true, line.clone());
        }
        let answer_page = page.checked_sub(self.puzzle_pages());
        let (shape, page) = answer_page.map_or((self.shape, page), |page| (ANSWERS, page));
        let (side, corners) = self.slots(shape);
        for (plate, (left, top)) in self.plates.iter().skip(page * corners.len()).zip(corners) {
            let (caption, largest, grid) = match answer_page {
                Some(_) => (&plate.answer_caption, 9.0, &plate.solution),
                None => (&plate.caption, 11.0, &plate.puzzle),
            };
            sheet.text(
                (left, top - 0.4 * LABEL),
                title::size_within(caption, side, largest).unwrap_or(largest),
                false,
                caption.clone(),
            );
            figure::draw(&mut sheet, (left, top), side, grid, |square| {
                answer_page.is_some() && plate.puzzle.get(square).is_some()
            });
        }
        sheet
    }

    /// The side of the largest grids that fit in these columns and rows, and their top left
    /// corners.
    fn slots(&self, (columns, rows): (usize, usize)) -> (f32, Vec<(f32, f32)>) {
        let top = MARGIN + if self.title.lines.is_empty() { 0.0 } else { title::HEIGHT };
        let (width, height) = (self.size.0 - 2.0 * MARGIN, self.size.1 - top - 1.2 * MARGIN);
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
        (side, (0..columns * rows).map(corner).collect())
    }
}
