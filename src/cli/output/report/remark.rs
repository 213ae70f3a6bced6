//! Which remarks on a result are worth a warning, in this format and for this reader.

use sudoku_lanes::search::Verdict;
use sudoku_lanes::text::Reading;

use super::{Note, Report};
use crate::args::Format;
use crate::output::advice;
use crate::output::answer::Remark;
use crate::output::layout::Extent;

pub(super) const MARKS_DROPPED: &str = "this format cannot hold pencil marks, so they were dropped; use \
                             --format marks, grid or json to keep them";

impl Report {
    #[cold]
    pub(super) fn remark(&mut self, reading: &Reading, remark: Remark) {
        let is_for_people = self.text.format == Format::Grid;
        let has_marks = reading.puzzle.marks().is_some();
        let may_be_the_marks = |verdict| has_marks && verdict == Verdict::Unsolvable;
        match remark {
            Remark::Improper(verdict) => self.improper(reading, verdict),
            Remark::Advice(verdict)
                if is_for_people || may_be_the_marks(verdict) || reading.doubt.is_some() =>
            {
                self.improper(reading, verdict)
            }
            Remark::IfMarked(verdict) if may_be_the_marks(verdict) => {
                self.improper(reading, verdict)
            }
            Remark::DropsMarks if has_marks && !self.holds_marks() => {
                self.note(Note::WarningOnce(MARKS_DROPPED))
            }
            Remark::Note(note) if is_for_people || self.is_deep => {
                self.note(Note::WarningOnce(note))
            }
            Remark::Other(message) => {
                self.note(Note::Warning(format!(
                    "{}: {message}",
                    self.origin.at(Some(reading.line))
                )));
            }
            Remark::Advice(_) | Remark::IfMarked(_) | Remark::DropsMarks | Remark::Note(_) => {}
        }
    }

    fn holds_marks(&self) -> bool {
        self.layout.has_marks
            && matches!(self.text.format, Format::Grid | Format::Json | Format::Marks)
    }

    /// It is an error where no result is written, and otherwise a warning.
    fn improper(&mut self, reading: &Reading, verdict: Verdict) {
        if self.layout.extent == Extent::Nothing {
            self.error_at(
                reading.line,
                &advice::on_improper(
                    &reading.puzzle,
                    verdict,
                    self.layout.name,
                    reading.doubt,
                    false,
                    self.budget_for(&reading.puzzle),
                ),
            );
        } else {
            self.note(Note::Improper {
                puzzle: reading.puzzle.clone(),
                verdict,
                line: reading.line,
                doubt: reading.doubt.cloned(),
            });
        }
    }
}
