//! Where everything goes on each page.

use super::band::{Band, Exhibit};
use super::caption::CaptionSize;
use super::key;
use super::paging::{self, Array, Kinds, Page, Part};
use super::passage::{Passage, Style};
use super::ruler::Ruler;
use super::sheet::Sheet;
use super::title::{self, Title};
use super::{Booklet, Plate, PrintError};

const POINTS_PER_MM: f32 = 72.0 / 25.4;
/// The most that a gutter may take of the width between the margins.
const GREATEST_GUTTER: f32 = 1.0 / 3.0;
/// The margin at the foot, which holds the page's number.
const FOOT: f32 = 54.0;
/// How far that number is above the paper's edge, as a part of the other margins.
#[cfg(feature = "pdf")]
const NUMBER_HEIGHT: f32 = 0.7;
/// In points.
#[cfg(feature = "pdf")]
const NUMBER_SIZE: f32 = 10.0;
const ROW_GAP: f32 = 13.0;
/// Puzzles fill a small page to the top, so they are kept this much further from its title.
const TITLE_GAP: f32 = 8.0;
const HEADING: &str = "Solutions";
const HEADING_SIZE: f32 = 14.0;
const SMALLEST_HEADING: f32 = 4.0;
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

impl<'a> Plan<'a> {
    /// `title_room` is the part of the page's width that the title may fill.
    pub fn new(
        booklet: &'a Booklet,
        plates: &'a [Plate],
        title_room: f32,
        kinds: Kinds,
        ruler: &mut dyn Ruler,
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
        let title = Title::fit(&booklet.title, title_room * width, ruler)?;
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

    #[cfg(feature = "pdf")]
    pub fn numbered_sheet(&self, index: usize, ruler: &mut dyn Ruler) -> Result<Sheet, PrintError> {
        let mut sheet = self.sheet(index, ruler)?;
        let middle = self.left(index) + self.width / 2.0;
        let foot = (middle, sheet.height - NUMBER_HEIGHT * self.margin);
        sheet.number(foot, NUMBER_SIZE, false, (index + 1).to_string());
        Ok(sheet)
    }

    /// The first page is a right-hand one, which is bound on its left.
    fn left(&self, index: usize) -> f32 {
        if index.is_multiple_of(2) { self.margin + self.gutter } else { self.margin }
    }

    pub fn sheet(&self, index: usize, ruler: &mut dyn Ruler) -> Result<Sheet, PrintError> {
        let (paper_width, paper_height) = self.booklet.paper.size();
        let mut sheet = Sheet::blank(paper_width, paper_height);
        let page = &self.pages[index];
        let left = self.left(index);
        let top = self.draw_head(&mut sheet, ruler, left, page.part)?;
        let bands = self.bands(page, (left, top), ruler)?;
        let captions = shared_captions(&bands, page.part)?;
        let key_size = shared_key_size(&bands, captions)?;
        for band in &bands {
            band.draw(&mut sheet, ruler, captions, &band.keys(captions, key_size)?)?;
        }
        Ok(sheet)
    }

    /// Shares out the room below this corner.
    fn bands(
        &self,
        page: &Page<'a>,
        (left, mut top): (f32, f32),
        ruler: &mut dyn Ruler,
    ) -> Result<Vec<Band<'a>>, PrintError> {
        let (_, paper_height) = self.booklet.paper.size();
        let room = paper_height - top - FOOT;
        let is_justified = page.rows.iter().any(|row| row.array != page.rows[0].array);
        let (part, width) = (page.part, self.width);
        let mut bands = Vec::new();
        for row in &page.rows {
            let Array { columns, rows } = row.array;
            let height = (room + ROW_GAP) / rows as f32 - ROW_GAP;
            let mut exhibits = Vec::new();
            for &(number, plate) in &row.plates {
                exhibits.push(Exhibit::new(part, number, plate, ruler)?);
            }
            bands.push(Band { part, left, top, width, height, columns, is_justified, exhibits });
            top += height + ROW_GAP;
        }
        Ok(bands)
    }

    /// Returns where it ends.
    fn draw_head(
        &self,
        sheet: &mut Sheet,
        ruler: &mut dyn Ruler,
        left: f32,
        part: Part,
    ) -> Result<f32, PrintError> {
        let mut top = self.margin;
        if !self.title.is_empty() {
            self.title.draw(sheet, ruler, (left, top))?;
            top += title::HEIGHT;
            if part == Part::Puzzles && self.booklet.paper.is_small() {
                top += TITLE_GAP;
            }
        }
        if part == Part::Puzzles || self.heading.is_empty() {
            return Ok(top);
        }
        if SMALLEST_HEADING * Passage::new(self.heading, true, ruler)?.width() > self.width {
            return Err(PrintError::HeadingTooLong);
        }
        let style = Style { size: HEADING_SIZE, is_bold: true, room: self.width };
        style.set(sheet, ruler, (left, top + title::ASCENT * HEADING_SIZE), self.heading)?;
        Ok(top + HEADING_HEIGHT)
    }
}

/// The best way to set captions that suits every one on the page.
fn shared_captions(bands: &[Band], part: Part) -> Result<CaptionSize, PrintError> {
    let mut too_long = 0;
    for captions in CaptionSize::choices(part) {
        match bands.iter().find_map(|band| band.overflow(captions)) {
            Some(number) => too_long = number,
            None => return Ok(captions),
        }
    }
    Err(PrintError::CaptionTooLong(too_long))
}

/// The rules on a page share a size. It follows the captions and the most crowded rules down, but
/// only to the plain size: none is made hard to read for the sake of another.
fn shared_key_size(bands: &[Band], captions: CaptionSize) -> Result<f32, PrintError> {
    let mut size = captions.size;
    for band in bands {
        for key in band.keys(captions, size.max(key::PLAIN_SIZE))? {
            size = size.min(key.size);
        }
    }
    Ok(size.max(key::PLAIN_SIZE))
}
