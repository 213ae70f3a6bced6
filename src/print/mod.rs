//! Puzzles on paper, as PDF or SVG.
//!
//! A [`Booklet`] is laid out as pages of lines and text, which each format then only has to spell.

mod clues;
mod crowding;
mod figure;
#[cfg(feature = "pdf")]
mod fonts;
mod key;
mod layout;
#[cfg(feature = "pdf")]
mod pdf;
mod sheet;
mod svg;
mod title;

use crate::grid::Grid;
use crate::reasoning::{Level, Reasoner};
use crate::rules::Puzzle;
use crate::search::Verdict;

const MOST_KINDS_NAMED: usize = 5;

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

    /// Its solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// Its level.
    pub fn level(&self) -> Level {
        self.level
    }
}

/// A puzzle of any size and rules, with its solution and the words above each.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plate {
    puzzle: Puzzle,
    solution: Puzzle,
    level: Level,
    /// Above the puzzle.
    pub caption: String,
    /// Above its answer.
    pub answer_caption: String,
}

impl Plate {
    /// With captions in English, which name its rules too.
    pub fn new(number: usize, puzzle: Puzzle, solution: Puzzle, level: Level) -> Plate {
        let mut kinds = puzzle.kinds();
        // So many would not fit, and a puzzle with drawn clues has its rules under it.
        if kinds.len() > MOST_KINDS_NAMED && !puzzle.rules.clues.is_empty() {
            kinds = vec![format!("{} rules", kinds.len())];
        }
        let parts = [vec![format!("Puzzle {number}")], kinds, vec![level.to_string()]];
        Plate {
            caption: parts.concat().join("  ·  "),
            answer_caption: format!("Solution {number}"),
            puzzle,
            solution,
            level,
        }
    }

    /// Its puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its solution.
    pub fn solution(&self) -> &Puzzle {
        &self.solution
    }

    /// Its level.
    pub fn level(&self) -> Level {
        self.level
    }
}

fn plates(items: &[Item]) -> Vec<Plate> {
    (1..)
        .zip(items)
        .map(|(number, item)| {
            Plate::new(number, (&item.puzzle).into(), (&item.solution).into(), item.level)
        })
        .collect()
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
    /// A TrueType or OpenType font for a PDF's title and captions. Without one, Western European text is
    /// set in Helvetica, which every viewer has. Other text takes the fonts of the machine.
    pub font: Option<Vec<u8>>,
}

/// Why a booklet cannot be printed.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// There is nothing to print.
    #[error("there are no puzzles to print")]
    NoPuzzles,
    /// The title or a caption holds a character that is not text.
    #[error("the title or a caption holds the control character {0:?}; take it out")]
    ControlCharacter(char),
    /// The title or a caption holds a character that no font has.
    #[error(
        "no font here has {0:?} (U+{code:04X}); install one that does, name one with --font, or print to SVG",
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
    /// The font is damaged, or of a kind that cannot be embedded.
    #[error("the font cannot be embedded; give a TrueType or OpenType file with --font")]
    BadFont,
    /// The caption of the puzzle with this number would be too small to read.
    #[error(
        "the caption of puzzle {0} is too long to fit above its grid; shorten it, or put fewer puzzles on a page"
    )]
    CaptionTooLong(usize),
    /// The rules of the puzzle with this number would be too small to read.
    #[error(
        "the rules of puzzle {0} are too long to fit under its grid; put fewer puzzles on a page"
    )]
    RulesTooLong(usize),
}

impl Booklet {
    /// A vector PDF with numbered pages.
    ///
    /// # Errors
    /// If there are no puzzles, or the title cannot be set.
    #[cfg(feature = "pdf")]
    pub fn to_pdf(&self, items: &[Item]) -> Result<Vec<u8>, PrintError> {
        self.plates_to_pdf(&plates(items))
    }

    /// The same for puzzles of any size and rules, or with captions of their own.
    ///
    /// # Errors
    /// If there are no puzzles, or some text cannot be set.
    #[cfg(feature = "pdf")]
    pub fn plates_to_pdf(&self, plates: &[Plate]) -> Result<Vec<u8>, PrintError> {
        let fonts = fonts::Fonts::new(self.font.clone())?;
        pdf::write(&self.title, fonts, layout::Plan::new(self, plates, 1.0)?.numbered_sheets())
    }

    /// A single page of SVG.
    ///
    /// # Errors
    /// If there are no puzzles, the title cannot be set, or one page is not enough.
    pub fn to_svg(&self, items: &[Item]) -> Result<String, PrintError> {
        self.plates_to_svg(&plates(items))
    }

    /// The same for puzzles of any size and rules, or with captions of their own.
    ///
    /// # Errors
    /// If there are no puzzles, some text cannot be set, or one page is not enough.
    pub fn plates_to_svg(&self, plates: &[Plate]) -> Result<String, PrintError> {
        let plan = layout::Plan::new(self, plates, svg::TITLE_ROOM)?;
        match plan.pages() {
            1 => Ok(svg::write(&plan.sheet(0))),
            pages => Err(PrintError::SeveralPages(pages)),
        }
    }
}
