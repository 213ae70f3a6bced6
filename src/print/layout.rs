//! Where everything goes on each page.

use super::clues::Drawing;
use super::figure::{self, Cages};
use super::key::Key;
use super::paging::{self, Array, Kinds, Page, Part, Row};
use super::sheet::Sheet;
use super::title::{self, Title};
use super::{Booklet, Plate, PrintError};

const POINTS_PER_MM: f32 = 72.0 / 25.4;
/// The most that a gutter may take of the width between the margins.
const GREATEST_GUTTER: f32 = 1.0 / 3.0;
/// The margin at the foot, as a multiple of the other margins.
const FOOT: f32 = 1.2;
/// How far the page's number is above the paper's edge, in the same measure.
#[cfg(feature = "pdf")]
const NUMBER_HEIGHT: f32 = 0.7;
const COLUMN_GAP: f32 = 26.0;
const ROW_GAP: f32 = 13.0;
/// The room for a label above its grid.
const LABEL: f32 = 18.0;
/// That of a classic puzzle alone on the widest page. Nobody needs more to write a digit.
const LARGEST_CELL: f32 = 58.0;
const CAPTION_SIZE: f32 = 11.0;
const ANSWER_CAPTION_SIZE: f32 = 9.0;
const HEADING: &str = "Solutions";
const HEADING_SIZE: f32 = 14.0;
const HEADING_HEIGHT: f32 = 22.0;

pub struct Plan<'a> {
    booklet: &'a Booklet,
    title: Title,
    heading: &'a str,
    pages: Vec<Page<'a>>,
    margin: f32,
    gutter: f32,
    /// Between the margins, less the gutter.
    width: f32,
}

/// A strip across the page, for one row of grids.
#[derive(Clone, Copy)]
struct Band {
    left: f32,
    top: f32,
    width: f32,
    height: f32,
    columns: usize,
}

impl<'a> Plan<'a> {
    /// `title_room` is the part of the page's width that the title may fill.
    pub fn new(
        booklet: &'a Booklet,
        plates: &'a [Plate],
        title_room: f32,
        kinds: Kinds,
    ) -> Result<Plan<'a>, PrintError> {
        if plates.is_empty() {
            return Err(PrintError::NoPuzzles);
        }
        let margin = booklet.paper.margin();
        let (paper_width, _) = booklet.paper.size();
        let between_margins = paper_width - 2.0 * margin;
        let widest_gutter = (GREATEST_GUTTER * between_margins / POINTS_PER_MM).floor();
        if !(0.0..=widest_gutter).contains(&booklet.gutter) {
            return Err(PrintError::BadGutter(widest_gutter as usize));
        }
        let gutter = booklet.gutter * POINTS_PER_MM;
        let width = between_margins - gutter;
        let title = Title::fit(&booklet.title, title_room * width)?;
        let heading = booklet.answer_heading.as_deref().unwrap_or(HEADING);
        let mut pages = paging::puzzles(plates, booklet.paper, booklet.per_page, kinds);
        if booklet.solutions {
            pages.extend(paging::answers(plates, booklet.paper));
        }
        Ok(Plan { booklet, title, heading, pages, margin, gutter, width })
    }

    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    /// Sheets are drawn on demand, to save memory. Each is first drawn once to find any fault, so
    /// the iterator drops none.
    #[cfg(feature = "pdf")]
    pub fn numbered_sheets(&self) -> Result<impl Iterator<Item = Sheet>, PrintError> {
        for index in 0..self.pages() {
            self.sheet(index)?;
        }
        Ok((0..self.pages()).flat_map(|index| self.numbered_sheet(index)))
    }

    #[cfg(feature = "pdf")]
    fn numbered_sheet(&self, index: usize) -> Result<Sheet, PrintError> {
        let mut sheet = self.sheet(index)?;
        let middle = self.left(index) + self.width / 2.0;
        let foot = (middle, sheet.height - NUMBER_HEIGHT * self.margin);
        sheet.number(foot, 10.0, false, (index + 1).to_string());
        Ok(sheet)
    }

    /// The first page is a right-hand one, which is bound on its left.
    fn left(&self, index: usize) -> f32 {
        if index.is_multiple_of(2) { self.margin + self.gutter } else { self.margin }
    }

    pub fn sheet(&self, index: usize) -> Result<Sheet, PrintError> {
        let (paper_width, paper_height) = self.booklet.paper.size();
        let mut sheet = Sheet::blank(paper_width, paper_height);
        let page = &self.pages[index];
        let left = self.left(index);
        let mut top = self.draw_head(&mut sheet, left, page.part)?;
        let room = paper_height - top - FOOT * self.margin;
        for row in &page.rows {
            let Array { columns, rows } = row.array;
            let height = (room + ROW_GAP) / rows as f32 - ROW_GAP;
            let band = Band { left, top, width: self.width, height, columns };
            match page.part {
                Part::Puzzles => band.draw_puzzles(&mut sheet, row)?,
                Part::Answers => band.draw_answers(&mut sheet, row)?,
            }
            top += height + ROW_GAP;
        }
        Ok(sheet)
    }

    /// Returns where it ends.
    fn draw_head(&self, sheet: &mut Sheet, left: f32, part: Part) -> Result<f32, PrintError> {
        let Title { size, lines } = &self.title;
        for (index, line) in lines.iter().enumerate() {
            let baseline = self.margin + size * (0.8 + title::LINE_SPACING * index as f32);
            sheet.text((left, baseline), *size, true, line.clone());
        }
        let top = self.margin + if lines.is_empty() { 0.0 } else { title::HEIGHT };
        if part == Part::Puzzles || self.heading.is_empty() {
            return Ok(top);
        }
        title::check(self.heading)?;
        let size = title::size_within(self.heading, self.width, HEADING_SIZE)
            .ok_or(PrintError::HeadingTooLong)?;
        sheet.text((left, top + 0.8 * HEADING_SIZE), size, true, self.heading.to_owned());
        Ok(top + HEADING_HEIGHT)
    }
}

impl Band {
    /// The side of the largest grids that fit.
    fn side(self) -> f32 {
        let across = (self.width + COLUMN_GAP) / self.columns as f32 - COLUMN_GAP;
        across.min(self.height - LABEL)
    }

    /// The corner of a grid that takes this room with its key. What is spare is shared out around it.
    fn corner(self, column: usize, width: f32, height: f32) -> (f32, f32) {
        let (side, across) = (self.side(), self.columns as f32);
        let spare = (self.width - across * side - (across - 1.0) * COLUMN_GAP) / (across + 1.0);
        let left = self.left + spare + column as f32 * (side + COLUMN_GAP + spare);
        (left + (side - width) / 2.0, self.top + LABEL + (self.height - LABEL - height) / 2.0)
    }

    /// The width of a puzzle and its words. A small grid takes all that there is only if they need it.
    fn fit(
        self,
        number: usize,
        plate: &Plate,
        drawing: &Drawing,
    ) -> Result<(f32, Key), PrintError> {
        let rules_text = plate.rules_text.as_deref();
        title::check(rules_text.unwrap_or_default())?;
        let key_at = |width| Key::fit(drawing, rules_text, width, self.height - LABEL - width);
        let modest = self.side().min(LARGEST_CELL * plate.puzzle.side() as f32);
        if title::size_within(&plate.caption, modest, CAPTION_SIZE).is_some()
            && let Some(key) = key_at(modest)
        {
            return Ok((modest, key));
        }
        let key = key_at(self.side()).ok_or(PrintError::RulesTooLong(number))?;
        Ok((self.side(), key))
    }

    fn draw_puzzles(self, sheet: &mut Sheet, row: &Row) -> Result<(), PrintError> {
        let mut fitted = Vec::new();
        for &(number, plate) in &row.plates {
            let drawing = Drawing::of(&plate.puzzle);
            let (width, key) = self.fit(number, plate, &drawing)?;
            fitted.push((number, plate, drawing, width, key));
        }
        // The grids of a row stand level, so the tallest counts for all.
        let room = self.height - LABEL;
        let heights = fitted.iter().map(|(.., width, key)| width + key.height());
        let height = heights.fold(0.0, f32::max).min(room);
        for (column, (number, plate, drawing, width, key)) in fitted.into_iter().enumerate() {
            let (left, top) = self.corner(column, width, height);
            draw_caption(sheet, (left, top), width, &plate.caption, CAPTION_SIZE, number)?;
            let length = width.min(room - key.height());
            let place = drawing.place_within((left, top), length);
            figure::draw(sheet, place, &plate.puzzle, Cages::Drawn, |_| false);
            drawing.draw_shapes(sheet, place);
            drawing.draw_letters(sheet, place);
            key.draw(sheet, (left, top + length));
        }
        Ok(())
    }

    fn draw_answers(self, sheet: &mut Sheet, row: &Row) -> Result<(), PrintError> {
        let side = self.side();
        for (column, &(number, plate)) in row.plates.iter().enumerate() {
            let is_given = |square| plate.puzzle.get(square).is_some();
            let corner = self.corner(column, side, side);
            draw_caption(sheet, corner, side, &plate.answer_caption, ANSWER_CAPTION_SIZE, number)?;
            let drawing = Drawing::of(&plate.puzzle);
            let place = drawing.place_within(corner, side);
            figure::draw(sheet, place, &plate.solution, Cages::LeftOut, is_given);
            drawing.draw_shapes(sheet, place);
        }
        Ok(())
    }
}

/// Sets a caption above the grid that has this corner and side, as large as fits.
fn draw_caption(
    sheet: &mut Sheet,
    (left, top): (f32, f32),
    side: f32,
    text: &str,
    largest: f32,
    number: usize,
) -> Result<(), PrintError> {
    title::check(text)?;
    let size = title::size_within(text, side, largest).ok_or(PrintError::CaptionTooLong(number))?;
    sheet.text((left, top - 0.4 * LABEL), size, false, text.to_owned());
    Ok(())
}
