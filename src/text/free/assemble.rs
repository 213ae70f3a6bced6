//! Holds rows until they make a grid. A grid with a fault gives one error, and never lends rows to
//! its neighbours.
//!
//! Invariant: a row that leaves without being part of a result has been judged, or is more of a
//! grid or a list that has already cost an error.

use super::cut::{Before, Cut, band_spacers, cut, leading_filler, may_have_spacers};
use super::grid::{cells_of, of_bare_line, read_grid, read_rows};
use super::refused::{self, CLUE_WIDTH};
use super::row::{Break, Role, Row};
use super::sequel::{Sequel, Shape};
use super::side::Run;
use super::stack::GridStack;
use super::symbol::EMPTY_FIELD;
use crate::rules::BoxShape;
use crate::text::cells;
use crate::text::error::Fault;
use crate::text::found::Found;
use crate::text::inert::Leftover;

/// So many lines in a row that could be rows or titles are rows.
const FEWEST_UNSURE: usize = 3;

#[derive(Default)]
pub struct Assembler {
    /// The rows not yet answered; never many more than two grids have.
    held: Vec<Row>,
    /// What has come since the last row.
    since: Break,
    last: Last,
    /// The rows with words before them that have come one after another.
    labelled: Vec<Row>,
    /// Lines that are rows if more follow, and else titles.
    unsure: Vec<Row>,
    stack: GridStack,
    /// Where the results go.
    pub sequel: Sequel,
}

/// What was answered last.
#[derive(Clone, Copy, Default, PartialEq)]
enum Last {
    #[default]
    Nothing,
    Line,
    Grid,
    ClueList,
    CageList,
    /// The error for a grid cut short, with so many rows still to come if a title split it.
    Fragment {
        side: usize,
        owed: usize,
    },
}

impl Assembler {
    pub fn is_idle(&self) -> bool {
        self.held.is_empty()
            && self.labelled.is_empty()
            && self.unsure.is_empty()
            && self.stack.is_idle()
    }

    /// Answers all held rows.
    pub fn finish(&mut self) {
        self.pause(Break::Final);
        self.stack.flush(&mut self.sequel);
        self.end_labelled();
        self.end_unsure();
    }

    /// Drops an unfinished grid, for which another fault stands.
    pub fn abandon(&mut self) {
        if self.held.len() < Run::of(&self.held, self.since).side {
            self.held.clear();
        }
    }

    /// Notes that a puzzle on a line was read elsewhere.
    #[inline]
    pub fn pass_line(&mut self) {
        self.since = Break::Final;
        self.last = Last::Line;
    }

    /// Notes that rows were read elsewhere, while none were held.
    pub fn pass_grid(&mut self) {
        self.since = Break::None;
        self.last = Last::Grid;
    }

    /// Takes the puzzles of one line.
    pub fn puzzles(&mut self, mut puzzles: Vec<Found>) {
        puzzles.retain(|found| !self.stack.is_repeated_by(found));
        self.finish();
        self.pass_line();
        for found in puzzles {
            self.sequel.push(found, Shape::Line);
        }
    }

    pub fn border(&mut self, bytes: &[u8]) {
        self.pause(Break::Border);
        if self.held.is_empty() {
            self.stack.open_frame(bytes);
        }
    }

    pub fn pause(&mut self, kind: Break) {
        self.note_break(kind);
        self.settle();
    }

    fn note_break(&mut self, kind: Break) {
        // The foot of one frame and the head of the next.
        let between_frames = kind == Break::Border
            && self.since == Break::EmptyLine
            && self.held.iter().skip(1).any(|row| row.after == Break::Border)
            && self.is_in_last_band();
        self.since = if between_frames { Break::Final } else { self.since.max(kind) };
    }

    fn is_in_last_band(&self) -> bool {
        let side = Run::of(&self.held, self.since).side;
        BoxShape::usual(side).is_some_and(|shape| self.held.len() > side - shape.rows)
    }

    /// A row that opens a paragraph and has a line of dashes under it is a table's header.
    pub fn underline(&mut self, columns: usize) {
        let is_alone = match &self.held[..] {
            [_] => true,
            [first, _] => first.is_heading(columns) && first.width() != columns,
            _ => false,
        };
        let is_header = |row: &mut Row| {
            (is_alone || row.after >= Break::EmptyLine)
                && (columns >= 9 || row.width() == columns)
                && self.since == Break::None
        };
        if let Some(header) = self.held.pop_if(is_header) {
            if is_alone {
                self.skip(self.held.len());
            }
            self.finish();
            if header.is_filler() {
                self.sequel.pass(&header.source, Leftover::Layout);
            } else {
                self.held.push(Row { role: Role::Header, ..header });
            }
            self.since = Break::None;
        }
        self.pause(Break::Border);
    }

    pub fn row(&mut self, row: Row) {
        self.end_labelled();
        let side = row.width();
        let leads_it = |unsure: &Row| {
            !unsure.is_misfit(side, side) && cells::fit(&unsure.written()[1..], side)
        };
        if self.unsure.iter().all(leads_it) {
            self.hold_unsure();
        } else {
            self.end_unsure();
        }
        self.hold(row);
    }

    /// Takes a line that may be a row or a title, such as one of letters.
    pub fn unsure_row(&mut self, mut row: Row) {
        self.end_labelled();
        let run = Run::of(&self.held, self.since);
        let is_begun = self.held.iter().any(|held| !held.is_filler());
        let are_blank_rows = self.held.iter().all(|held| held.width() == row.width());
        let may_follow =
            if is_begun { !row.is_misfit(run.width, run.side) } else { are_blank_rows };
        if !self.held.is_empty() && may_follow {
            return self.hold(Row { role: Role::Solid, ..row });
        }
        if self.unsure.first().is_some_and(|first| first.width().abs_diff(row.width()) > 1) {
            self.end_unsure();
        }
        if self.unsure.is_empty() {
            self.pause(Break::Final);
        } else {
            row.role = Role::Solid;
        }
        row.after = std::mem::take(&mut self.since);
        self.unsure.push(row);
        if self.unsure.len() == FEWEST_UNSURE {
            self.hold_unsure();
        }
    }

    fn hold_unsure(&mut self) {
        self.held.append(&mut self.unsure);
    }

    fn end_unsure(&mut self) {
        for row in std::mem::take(&mut self.unsure) {
            self.stack.flush(&mut self.sequel);
            self.sequel.pass(&row.source, Leftover::Words);
            self.since = Break::Final;
        }
    }

    /// Takes a row that has words before it.
    pub fn labelled_row(&mut self, row: Row) {
        self.end_unsure();
        self.pause(Break::Final);
        if self.labelled.first().is_some_and(|first| first.width().abs_diff(row.width()) > 1) {
            self.end_labelled();
        }
        self.labelled.push(row);
        if self.labelled.len() >= Run::of(&self.labelled, Break::None).side {
            self.end_labelled();
        }
    }

    /// One or two labelled rows of digits alone are titles with long numbers in them.
    fn end_labelled(&mut self) {
        let rows = std::mem::take(&mut self.labelled);
        let has_blanks = |row: &Row| {
            let text = &row.source.text;
            let has_gap = text.contains("..") && (row.width() >= 9 || rows.len() > 1);
            has_gap || text.split(' ').any(|word| word.starts_with('.'))
        };
        if rows.len() >= FEWEST_UNSURE || rows.iter().any(has_blanks) {
            let line = rows[0].source.number;
            let found = map_in(&rows, rows.len()).unwrap_or_else(|| read_rows(line, &rows));
            self.stack.push(found, &mut self.sequel);
        } else {
            for row in rows {
                self.sequel.pass(&row.source, Leftover::Words);
            }
        }
    }

    fn hold(&mut self, mut row: Row) {
        if self.last == Last::CageList
            && refused::words_of_cage(&row).is_some()
            && self.since < Break::EmptyLine
        {
            return;
        }
        row.after = std::mem::take(&mut self.since);
        self.held.push(row);
        if refused::is_cage_list(&self.held) {
            let first = &self.held[0];
            let touches = first.after < Break::EmptyLine || first.after == Break::Final;
            self.stack.flush(&mut self.sequel);
            self.sequel.unread_list(first.source.number, refused::cage_list(), touches);
            self.held.clear();
            self.last = Last::CageList;
            return;
        }
        self.judge_filler();
        self.settle();
    }

    /// Turns filler into borders where it cannot be rows: its width or its blanks are not the grid's,
    /// or it stands between the bands of a grid that has all its rows without it. Filler of the grid's
    /// kind that is one cell short or long is a row with a slip.
    fn judge_filler(&mut self) {
        if !self.held.iter().any(Row::is_filler) {
            return;
        }
        let Run { side, is_settled, .. } = Run::of(&self.held, self.since);
        if !is_settled {
            return;
        }
        let solid = self.held.iter().filter(|row| !row.is_filler() && !row.is_heading(side));
        let width = solid.clone().find(|row| row.placed(side).is_none()).map(Row::width);
        let blanks: Vec<_> = solid.flat_map(|row| row.blanks(side)).collect();
        let is_under_header = self.held[0].role == Role::Header;
        let lead = if is_under_header { 1 } else { leading_filler(&self.held) };
        let body = &self.held[lead..];
        let has_spacers =
            may_have_spacers(body, side) && body.get(side).is_some_and(|row| !row.is_filler());
        let spacers = band_spacers(side);
        for index in (0..self.held.len()).rev() {
            let row = &mut self.held[index];
            let Role::Filler(blank) = row.role else { continue };
            let is_wide_padding = blank == EMPTY_FIELD && row.width() >= side;
            let is_long_dash = blank == '-' && row.width() > side;
            let is_misfit = row.is_misfit(side, side) || is_long_dash;
            if is_misfit && width != Some(row.width()) && !is_wide_padding {
                let is_empty_line =
                    matches!(blank, EMPTY_FIELD | ' ') && !row.source.text.contains('|');
                let kind = if is_empty_line { Break::EmptyLine } else { Break::Border };
                self.drop_filler(index, kind);
            } else if blanks.contains(&blank)
                && width.is_some_and(|width| width.abs_diff(row.width()) == 1)
            {
                row.role = Role::Solid;
            } else if (has_spacers && spacers.iter().any(|at| index == lead + at))
                || !(blanks.is_empty() || blanks.contains(&blank))
            {
                self.drop_filler(index, Break::Border);
            }
        }
    }

    fn drop_filler(&mut self, index: usize, kind: Break) {
        let filler = self.held.remove(index);
        self.sequel.pass(&filler.source, Leftover::Layout);
        match self.held.get_mut(index) {
            Some(next) => next.after = next.after.max(filler.after).max(kind),
            None => {
                self.since = self.since.max(filler.after);
                self.note_break(kind);
            }
        }
    }

    fn settle(&mut self) {
        while let Some(first) = self.held.first() {
            let line = first.source.number;
            let before = match self.last {
                Last::Line => Before::Line,
                Last::Grid if first.after == Break::None => Before::Grid,
                _ => Before::Other,
            };
            let run = Run::of(&self.held, self.since);
            let side = run.side;
            match cut(&self.held, self.since, &run, before) {
                Cut::Wait => return,
                Cut::Skip(count) => self.skip(count),
                Cut::Take(count) => self.answer(count, side),
                Cut::TakeLine => {
                    let found = read_grid(line, &[self.held.remove(0)], 9);
                    self.stack.flush(&mut self.sequel);
                    self.sequel.push(found, Shape::Line);
                    self.last = Last::Line;
                }
                Cut::Unclear(count) => {
                    self.held.drain(..count);
                    self.stack.push(Found::bad(line, Fault::UnclearEdge), &mut self.sequel);
                    self.last = Last::Grid;
                }
            }
        }
    }

    fn skip(&mut self, count: usize) {
        for row in self.held.drain(..count) {
            self.sequel.pass(&row.source, Leftover::Layout);
        }
    }

    fn answer(&mut self, count: usize, side: usize) {
        let rows: Vec<_> = self.held.drain(..count).collect();
        let line = rows[0].source.number;
        let found = map_in(&rows, side).unwrap_or_else(|| read_grid(line, &rows, side));
        let is_whole = count >= side;
        match self.last {
            // These are more of what has been reported.
            Last::Fragment { side, owed }
                if !is_whole && count <= owed && rows[0].width() == side =>
            {
                self.last = Last::Fragment { side, owed: owed - count };
            }
            Last::ClueList if rows.iter().all(|row| row.width() == CLUE_WIDTH) => {}
            _ => {
                self.last = if refused::is_clue_list(&rows) {
                    Last::ClueList
                } else if is_whole || found.is_classic() {
                    Last::Grid
                } else {
                    Last::Fragment { side, owed: side - count }
                };
                self.stack.push(found, &mut self.sequel);
            }
        }
    }
}

/// Rows that are a map of regions, which is no puzzle by itself.
fn map_in(rows: &[Row], side: usize) -> Option<Found> {
    let labels = cells_of(rows, side).filter(|labels| cells::is_region_map(labels))?;
    Some(of_bare_line(rows[0].source.number, labels))
}
