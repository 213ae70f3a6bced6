//! The size and the height that all the captions of a page share.

use super::PrintError;
use super::paging::Part;
use super::passage::{Passage, Style};
use super::ruler::Ruler;
use super::sheet::Sheet;

/// These are in points. The room for a caption of one line, and its baseline's height above the grid.
const HEIGHT: f32 = 18.0;
const GAP_BELOW: f32 = 7.2;
const PUZZLE_SIZE: f32 = 11.0;
const ANSWER_SIZE: f32 = 9.0;
const SIZE_STEP: f32 = 0.5;
/// How much smaller captions start for each further line.
const LOSS_PER_LINE: f32 = 1.0;
/// The least size for one line, for two and for three. A smaller caption cannot be read.
const LEAST_SIZES: [f32; 3] = [8.0, 7.0, 4.0];
/// A multiple of the size.
const LINE_SPACING: f32 = 1.2;

#[derive(Clone, Copy)]
pub struct CaptionSize {
    pub size: f32,
    most_lines: usize,
}

impl CaptionSize {
    /// From the best to the worst: they shrink as far as is easy to read, and then take a line more.
    pub fn choices(part: Part) -> Vec<CaptionSize> {
        let largest = match part {
            Part::Puzzles => PUZZLE_SIZE,
            Part::Answers => ANSWER_SIZE,
        };
        let mut choices = Vec::new();
        for (most_lines, least) in (1..).zip(LEAST_SIZES) {
            let mut size = largest - LOSS_PER_LINE * (most_lines - 1) as f32;
            while size >= least {
                choices.push(CaptionSize { size, most_lines });
                size -= SIZE_STEP;
            }
        }
        choices
    }

    /// The room that they take above each grid.
    pub fn height(self) -> f32 {
        HEIGHT + LINE_SPACING * self.size * (self.most_lines - 1) as f32
    }

    pub fn can_hold(self, caption: &Passage, room: f32) -> bool {
        caption.count_lines(room / self.size) <= self.most_lines
    }

    /// Sets one above the grid that has this corner.
    pub fn draw(
        self,
        sheet: &mut Sheet,
        ruler: &mut dyn Ruler,
        caption: &Passage,
        (left, top): (f32, f32),
        room: f32,
    ) -> Result<(), PrintError> {
        let style = Style { size: self.size, is_bold: false, room };
        let lines = caption.lines(room / self.size);
        for (line, lines_below) in lines.iter().zip((0..lines.len()).rev()) {
            let baseline = top - GAP_BELOW - LINE_SPACING * self.size * lines_below as f32;
            style.set(sheet, ruler, (left, baseline), line)?;
        }
        Ok(())
    }
}
