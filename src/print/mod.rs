//! Puzzles on paper, as PDF or SVG.
//!
//! A [`Booklet`] is laid out as pages of lines and text, which each format then only has to spell.

mod band;
mod caption;
mod clues;
mod crowding;
mod figure;
#[cfg(feature = "pdf")]
mod fonts;
mod genre;
mod helvetica;
mod key;
mod layout;
mod paging;
mod paper;
mod passage;
#[cfg(feature = "pdf")]
mod pdf;
mod ruler;
mod sheet;
mod svg;
mod title;

use crate::grid::Grid;
use crate::reasoning::{Level, Reasoner};
use crate::rules::Puzzle;
use crate::search::Verdict;
use paging::Kinds;
pub use paper::{Paper, PerPage};
use ruler::Estimate;

const MOST_KINDS_NAMED: usize = 5;
const CLASSIC_SIDE: usize = 9;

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
    /// Under the puzzle, in place of its rules and symbols in English. Lettered clues are still listed.
    pub rules_text: Option<String>,
}

impl Plate {
    /// With captions in English, which name its rules too.
    pub fn new(number: usize, puzzle: Puzzle, solution: Puzzle, level: Level) -> Plate {
        let mut kinds = genre::names(&puzzle);
        // So many would not fit, and a puzzle with drawn clues has its rules under it.
        if kinds.len() > MOST_KINDS_NAMED && !puzzle.rules.clues.is_empty() {
            kinds = vec![format!("{} rules", kinds.len())];
        }
        let parts = [vec![format!("Puzzle {number}")], kinds, vec![level.to_string()]];
        Plate {
            caption: parts.concat().join("  ·  "),
            answer_caption: format!("Solution {number}"),
            rules_text: None,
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

    /// Its size unless that is 9x9, and its rules: `classic`, `6x6`, `16x16 killer diagonal`. With
    /// drawn clues, commas part the rules: `Kropki, German whispers`.
    pub fn kind(&self) -> String {
        let separator = if self.puzzle.rules.clues.is_empty() { " " } else { ", " };
        let rules = genre::names(&self.puzzle).join(separator);
        match (self.puzzle.side(), rules.is_empty()) {
            (CLASSIC_SIDE, true) => "classic".to_owned(),
            (CLASSIC_SIDE, false) => rules,
            (side, true) => format!("{side}x{side}"),
            (side, false) => format!("{side}x{side} {rules}"),
        }
    }

    /// Whether it has rules or symbols that a solver must be told.
    pub fn needs_rules(&self) -> bool {
        !self.puzzle.sentences().is_empty() || key::symbols(&self.puzzle).is_some()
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
    /// Above the answers on each of their pages, in place of "Solutions". It may be empty.
    pub answer_heading: Option<String>,
    /// Millimetres added to a PDF's inner margins: the left of odd pages, and the right of even ones.
    pub gutter: f32,
    /// A TrueType or OpenType font for all of a PDF's text and digits. Without one, Western European text is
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
    /// A title, caption, heading or text of rules holds a character that is not text.
    #[error(
        "a title, caption, heading or text of rules holds the control character {0:?}; take it out"
    )]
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
    /// The answers' heading would be too small to read.
    #[error("the heading of the answers is too long to fit the page; shorten it")]
    HeadingTooLong,
    /// The gutter is not from 0 to this many millimetres.
    #[error("the gutter must be from 0 to {0} mm on this paper, to leave room for the puzzles")]
    BadGutter(usize),
    /// An SVG was asked to have a gutter.
    #[error("an SVG has no facing pages; leave out '--gutter', or print to PDF")]
    GutterInSvg,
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

    /// The same for puzzles of any size and rules, or with captions of their own. Each change of
    /// size or rules starts a page, but all puzzles of one size with drawn clues count as one kind.
    ///
    /// # Errors
    /// If there are no puzzles, or some text cannot be set.
    #[cfg(feature = "pdf")]
    pub fn plates_to_pdf(&self, plates: &[Plate]) -> Result<Vec<u8>, PrintError> {
        let mut fonts = fonts::Fonts::new(self.font.clone())?;
        let plan = layout::Plan::new(self, plates, 1.0, Kinds::Apart, &mut fonts)?;
        pdf::write(&self.title, fonts, &plan)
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
        if self.gutter != 0.0 {
            return Err(PrintError::GutterInSvg);
        }
        let plan =
            layout::Plan::new(self, plates, svg::TITLE_ROOM, Kinds::Together, &mut Estimate)?;
        match plan.pages() {
            1 => Ok(svg::write(&plan.sheet(0, &mut Estimate)?)),
            pages => Err(PrintError::SeveralPages(pages)),
        }
    }
}
