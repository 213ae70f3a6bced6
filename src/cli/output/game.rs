//! What is written about a player's entries and notes.

use serde::{Serialize, Serializer};
use sudoku_lanes::game::Progress;
use sudoku_lanes::text::StatusWord;
use sudoku_lanes::variant::Square;
use sudoku_lanes::{AnyPuzzle, Cell};

use super::answer::{Answer, Remark};
use super::board;
use super::record::Record;
use super::tally::Outcome;
use super::text::{Text, listed};
use crate::args::Format;
use crate::say::COLUMNS;

/// A puzzle that is its own result. In JSON, its progress makes it a saved game.
pub struct Saved {
    pub puzzle: AnyPuzzle,
    pub progress: Option<Progress>,
    /// The cells that were unsure, if it was read from a picture.
    pub doubtful: Option<Vec<Cell>>,
}

/// What stands in the place of a hint, while some entries are wrong.
pub(super) struct WrongEntries<'a> {
    /// The puzzle with all the entries written in.
    pub position: AnyPuzzle,
    pub squares: &'a [Square],
}

/// Written as an object, in reading order.
struct NotesByCell(Vec<(Square, String)>);

impl Serialize for NotesByCell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(square, keys)| (square.to_string(), keys)))
    }
}

impl Answer for Saved {
    fn fields(&self, record: &mut Record) {
        if !record.is_json() {
            return;
        }
        if let Some(progress) = &self.progress {
            record.value("version", &Progress::VERSION);
            record.text("entries", &progress.entries());
            record.value("notes", &NotesByCell(progress.notes()));
        }
        if let Some(cells) = &self.doubtful {
            record.list("doubtful", cells);
        }
    }

    fn line(&self, text: &mut Text) {
        self.puzzle.line(text);
    }

    fn for_people(&self, puzzle: &AnyPuzzle, text: &mut Text) {
        self.puzzle.for_people(puzzle, text);
    }

    fn remark(&self) -> Option<Remark> {
        self.puzzle.remark()
    }
}

impl WrongEntries<'_> {
    pub fn named(&self) -> String {
        format!("wrong entries: {}", listed(self.squares))
    }
}

impl Answer for WrongEntries<'_> {
    fn fields(&self, record: &mut Record) {
        record.word("status", StatusWord::Wrong.name());
        record.list("wrong", self.squares);
    }

    fn line(&self, text: &mut Text) {
        text.line(StatusWord::Wrong.name());
        if text.format != Format::Marks {
            text.line(self.named());
        }
    }

    fn for_people(&self, _: &AnyPuzzle, text: &mut Text) {
        text.line("wrong: clear the entries marked [ ], and then ask again.");
        text.line(board::with_suspects(&self.position, self.squares, &[], text.color));
        text.line(textwrap::fill(&self.named(), COLUMNS));
    }

    fn is_yes(&self) -> bool {
        false
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(StatusWord::Wrong.into())
    }
}
