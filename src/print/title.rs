//! Fits a title into the head of a page.

use std::ops::RangeInclusive;

use super::PrintError;
use super::passage::{Passage, Style};
use super::ruler::Ruler;
use super::sheet::Sheet;

/// The room for the title's lines, in points.
pub const HEIGHT: f32 = 32.0;
/// In points. Below the least size for one line, a title takes several.
const SIZES_ON_ONE_LINE: RangeInclusive<u8> = 14..=20;
const SIZES_ON_SEVERAL: RangeInclusive<u8> = 4..=13;
const LINE_SPACING: f32 = 1.15;
/// How far the first baseline is below the top, as a part of the size.
pub const ASCENT: f32 = 0.8;

pub struct Title {
    style: Style,
    lines: Vec<String>,
}

impl Title {
    /// One line if that is still larger than a caption, and otherwise the largest size that fits.
    pub fn fit(text: &str, room: f32, ruler: &mut dyn Ruler) -> Result<Title, PrintError> {
        let passage = Passage::new(text, true, ruler)?;
        let one_line = SIZES_ON_ONE_LINE.rev().map(f32::from).map(|size| (size, 1));
        let several = SIZES_ON_SEVERAL.rev().map(f32::from);
        let several = several.map(|size| (size, (HEIGHT / LINE_SPACING / size) as usize));
        let (size, _) = one_line
            .chain(several)
            .find(|&(size, most_lines)| passage.count_lines(room / size) <= most_lines)
            .ok_or(PrintError::TitleTooLong)?;
        Ok(Title { style: Style { size, is_bold: true, room }, lines: passage.lines(room / size) })
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn draw(
        &self,
        sheet: &mut Sheet,
        ruler: &mut dyn Ruler,
        (left, top): (f32, f32),
    ) -> Result<(), PrintError> {
        for (index, line) in self.lines.iter().enumerate() {
            let baseline = top + self.style.size * (ASCENT + LINE_SPACING * index as f32);
            self.style.set(sheet, ruler, (left, baseline), line)?;
        }
        Ok(())
    }
}
