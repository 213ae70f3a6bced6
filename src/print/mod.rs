//! Puzzles on paper, as PDF or SVG.
//!
//! A [`Booklet`] is laid out as pages of lines and text, which each format then only has to spell.

mod layout;
#[cfg(feature = "pdf")]
mod pdf;
mod sheet;
mod svg;
mod title;

use crate::grid::Grid;
use crate::reasoning::{Level, Reasoner};
use crate::search::Verdict;

/// A proper puzzle, with what is printed about it.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    puzzle: Grid,
    solution: Grid,
    level: Level,
}

impl Item {
    /// Solves and rates the puzzle.
    ///
    /// # Errors
    /// If it is not proper.
    pub fn new(puzzle: &Grid) -> Result<Item, Verdict> {
        let reasoner = Reasoner::new(puzzle)?;
        Ok(Item { puzzle: *puzzle, solution: *reasoner.solution(), level: reasoner.level() })
    }
}

/// The size of a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 x 297 mm.
    #[default]
    A4,
    /// 8.5 x 11 inches.
    Letter,
}

/// How many puzzles go on a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PerPage {
    /// One, across the page.
    One,
    /// One above the other.
    Two,
    /// Two rows of two.
    #[default]
    Four,
    /// Three rows of two.
    Six,
}

/// How to print. Start from the default, and set the fields that matter.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Booklet {
    /// At the head of every page, unless it is empty.
    pub title: String,
    /// The size of the pages.
    pub paper: Paper,
    /// How many puzzles share one.
    pub per_page: PerPage,
    /// Whether pages of smaller answer grids follow the puzzles.
    pub solutions: bool,
}

/// Why a booklet cannot be printed.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// There is nothing to print.
    #[error("there are no puzzles to print")]
    NoPuzzles,
    /// The title holds a character that is not text.
    #[error("the title holds the control character {0:?}; take it out")]
    ControlCharacter(char),
    /// The title holds a character that the PDF's font does not have.
    #[error(
        "the PDF font has no {0:?} (U+{code:04X}), only Western European letters; change the title, \
         or print to SVG",
        code = u32::from(*.0)
    )]
    MissingCharacter(char),
    /// The title would be too small to read.
    #[error("the title is too long to fit the head of the page; shorten it")]
    TitleTooLong,
    /// The booklet needs this many pages, and an SVG has one.
    #[error(
        "this does not fit on the one page of an SVG, but needs {0}; print to PDF, or put more puzzles \
         on a page and leave out the solutions"
    )]
    SeveralPages(usize),
}

impl Booklet {
    /// A vector PDF with numbered pages.
    ///
    /// # Errors
    /// If there are no puzzles, or the title cannot be set.
    #[cfg(feature = "pdf")]
    pub fn to_pdf(&self, items: &[Item]) -> Result<Vec<u8>, PrintError> {
        pdf::write(&self.title, layout::Plan::new(self, items, 1.0)?.numbered_sheets())
    }

    /// A single page of SVG.
    ///
    /// # Errors
    /// If there are no puzzles, the title cannot be set, or one page is not enough.
    pub fn to_svg(&self, items: &[Item]) -> Result<String, PrintError> {
        let plan = layout::Plan::new(self, items, svg::TITLE_ROOM)?;
        match plan.pages() {
            1 => Ok(svg::write(&plan.sheet(0))),
            pages => Err(PrintError::SeveralPages(pages)),
        }
    }
}
