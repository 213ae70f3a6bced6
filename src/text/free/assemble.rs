//! Holds rows until they make a grid. A grid with a fault gives one error, and never lends rows to
//! its neighbours.

use std::collections::VecDeque;
use std::ops::{Range, RangeInclusive};

use super::columns::{CLUE_WIDTH, is_clue_list, read_rows};
use super::cut::{Cut, cut, leading_filler, may_have_spacers};
use super::line::{self, LineKind};
use super::row::{Break, Role, Row, SPACERS};
use super::stack::GridStack;
use super::{marks, words};
use crate::text::error::Fault;
use crate::text::found::Found;
use crate::text::notation::{self, Closed, Ended, InLine, Pending, Typed};
use crate::text::tidy::tidy;

/// The widths of a row with a slip, a label or spare columns.
const ROW_WIDTHS: RangeInclusive<usize> = 8..=11;

/// The rows of two bands.
const TWO_BANDS: usize = 6;

#[derive(Default)]
pub struct FreeText {
    /// The rows not yet answered; never more than about twenty.
    held: Vec<Row>,
    /// What has come since the last row.
    since: Break,
    last: Last,
    /// The rows with words before them that have come one after another.
    labelled: Vec<Row>,
    stack: GridStack,
    /// Lines that may prove to be a puzzle of another size, or with rules.
    variant: Option<Pending>,
    /// A notation of several lines that is still open.
    typed: Option<Typed>,
    /// Whether a puzzle takes the other words of its line with it.
    pub keeps: bool,
}

/// What was answered last.
#[derive(Clone, Copy, Default, PartialEq)]
enum Last {
    #[default]
    Nothing,
    Line,
    Grid,
    ClueList,
    /// The error for a grid cut short, with this many rows still to come if a title split it.
    Fragment(usize),
}

impl FreeText {
    /// Whether a line is ours, though its braces or commas make it look like a record.
    pub fn claims(&self, line: &[u8], is_under_header: bool) -> bool {
        if self.typed.is_some() && !line.starts_with(b"{") {
            return true;
        }
        if line.contains(&b'{') && marks::has_brackets(&tidy(line)) {
            return true;
        }
        !is_under_header && starts_variant(line)
    }

    /// Says whether the line was passed over as a title.
    pub fn read_line(&mut self, number: u64, bytes: &[u8], out: &mut VecDeque<Found>) -> bool {
        let text = tidy(bytes);
        if let Some(typed) = &mut self.typed {
            let belongs = typed.extend(number, &text);
            if !belongs || typed.is_complete() {
                self.close_typed(out);
            }
            if belongs {
                return false;
            }
        }
        if let Some(pending) = &mut self.variant {
            let belongs = pending.extend(number, bytes, &text);
            if !belongs || pending.is_complete() {
                self.close_variant(out);
            }
            if belongs {
                return false;
            }
        }
        if self.read_notation(number, &text, out) {
            return false;
        }
        let is_between_grids = self.held.is_empty() && self.labelled.is_empty();
        if let Some(puzzle) = notation::read_cells(&text)
            && (is_between_grids || !may_be_row(&puzzle))
        {
            let mut found = Found::of_draft(number, puzzle.draft);
            if self.keeps {
                found.fields = words::beside(&text, puzzle.place);
            }
            self.make_way(out);
            out.push_back(found);
            return false;
        }
        self.variant = Pending::open(number, bytes, &text, is_between_grids);
        if self.variant.is_some() {
            return false;
        }
        self.read_classic_line(number, bytes, out)
    }

    /// Says whether the line held a notation, or opened one.
    fn read_notation(&mut self, number: u64, text: &str, out: &mut VecDeque<Found>) -> bool {
        let announced = notation::read_line(number, text);
        if announced.is_empty() {
            let Some(typed) = Typed::open(number, text) else { return false };
            self.finish(out);
            let is_complete = typed.is_complete();
            self.typed = Some(typed);
            if is_complete {
                self.close_typed(out);
            }
            return true;
        }
        self.make_way(out);
        let is_alone = announced.len() == 1;
        for mut puzzle in announced {
            if self.keeps && is_alone {
                puzzle.found.fields = words::beside(text, puzzle.place);
            }
            out.push_back(puzzle.found);
        }
        true
    }

    fn close_typed(&mut self, out: &mut VecDeque<Found>) {
        match self.typed.take().map(Typed::finish) {
            Some(Ended::Puzzle(found)) if found.is_classic() => {
                self.stack.push(found, out);
                self.last = Last::Grid;
            }
            Some(Ended::Puzzle(found)) => {
                self.make_way(out);
                out.push_back(found);
            }
            Some(Ended::Title(_inert)) => {}
            None => {}
        }
    }

    fn close_variant(&mut self, out: &mut VecDeque<Found>) {
        let Some(pending) = self.variant.take() else { return };
        match pending.close() {
            Closed::Variants(variants) => {
                self.make_way(out);
                out.extend(variants);
            }
            Closed::HandedBack(lines) => {
                for line in lines {
                    self.read_classic_line(line.number, &line.bytes, out);
                }
            }
        }
    }

    fn read_classic_line(&mut self, number: u64, bytes: &[u8], out: &mut VecDeque<Found>) -> bool {
        match line::classify(number, bytes, self.keeps) {
            LineKind::Comment => {}
            LineKind::Empty => self.pause(Break::EmptyLine, out),
            LineKind::Border => {
                self.pause(Break::Border, out);
                if self.held.is_empty() {
                    self.stack.open_frame(bytes);
                }
            }
            LineKind::Rule => self.rule(out),
            LineKind::Title => {
                self.finish(out);
                return true;
            }
            LineKind::Row(row) => {
                self.end_labelled(out);
                self.row(row, out);
            }
            LineKind::Labelled(row) => {
                self.pause(Break::Final, out);
                self.labelled.push(row);
                if self.labelled.len() == 9 {
                    self.end_labelled(out);
                }
            }
            LineKind::Puzzles(mut puzzles) => {
                puzzles.retain(|found| !self.stack.is_repeated_by(found));
                self.make_way(out);
                out.extend(puzzles);
            }
        }
        false
    }

    /// Answers all held rows.
    pub fn finish(&mut self, out: &mut VecDeque<Found>) {
        self.close_typed(out);
        self.close_variant(out);
        self.pause(Break::Final, out);
        self.stack.flush(out);
        self.end_labelled(out);
    }

    /// One or two labelled rows of digits alone are titles with long numbers in them.
    fn end_labelled(&mut self, out: &mut VecDeque<Found>) {
        let rows = std::mem::take(&mut self.labelled);
        if rows.len() > 2 || rows.iter().any(|row| row.source.text.contains("..")) {
            self.stack.push(read_rows(rows[0].source.number, &rows), out);
        }
    }

    /// Ends the input at a fault, which stands for any unfinished grid as well.
    pub fn abandon(&mut self, out: &mut VecDeque<Found>) {
        if self.held.len() < 9 {
            self.held.clear();
        }
        self.finish(out);
    }

    /// Answers all that is held, before a puzzle that was read elsewhere.
    #[inline]
    pub fn make_way(&mut self, out: &mut VecDeque<Found>) {
        if !self.is_idle() {
            self.finish(out);
        }
        self.since = Break::Final;
        self.last = Last::Line;
    }

    pub fn is_idle(&self) -> bool {
        self.held.is_empty()
            && self.labelled.is_empty()
            && self.stack.is_idle()
            && self.variant.is_none()
            && self.typed.is_none()
    }

    /// Notes that nine rows were read elsewhere, while none were held.
    pub fn pass_grid(&mut self) {
        self.since = Break::None;
        self.last = Last::Grid;
    }

    fn pause(&mut self, kind: Break, out: &mut VecDeque<Found>) {
        // The foot of one frame and the head of the next.
        let between_frames = kind == Break::Border
            && self.since == Break::EmptyLine
            && self.held.iter().skip(1).any(|row| row.after == Break::Border)
            && self.held.len() > TWO_BANDS;
        if between_frames {
            self.since = Break::Final;
        } else if kind > self.since {
            self.since = kind;
        }
        self.settle(out);
    }

    /// A row that opens a paragraph and has a rule under it is a table's header.
    fn rule(&mut self, out: &mut VecDeque<Found>) {
        let alone = self.held.len() == 1;
        let opens = |row: &mut Row| alone || row.after >= Break::EmptyLine;
        if let Some(header) = self.held.pop_if(|row| opens(row) && self.since == Break::None) {
            self.finish(out);
            if !header.is_filler() {
                self.held.push(Row { role: Role::Heading, ..header });
            }
            self.since = Break::None;
        }
        self.pause(Break::Border, out);
    }

    fn row(&mut self, mut row: Row, out: &mut VecDeque<Found>) {
        row.after = std::mem::take(&mut self.since);
        // In a list of one-line puzzles, a line of any other length is one of them, cut short.
        let is_cut_short = !row.is_filler() && !ROW_WIDTHS.contains(&row.width());
        let stands_alone = self.held.is_empty()
            && self.last == Last::Line
            && is_cut_short
            && row.by_position.is_none();
        self.held.push(row);
        if stands_alone {
            self.make_way(out);
            return;
        }
        self.judge_filler();
        self.settle(out);
    }

    /// Turns filler into borders where it cannot be rows: its blanks are not the grid's kind, or it
    /// stands between the bands of a grid that has nine rows without it. Filler of the grid's kind
    /// that is one cell short or long is a row with a slip.
    fn judge_filler(&mut self) {
        let solid = self.held.iter().filter(|row| row.role == Role::Solid);
        let width =
            solid.clone().find(|row| row.by_position.is_none()).map(|row| row.symbols.len());
        let blanks: Vec<_> = solid.flat_map(Row::blanks).collect();
        let lead = leading_filler(&self.held);
        let body = &self.held[lead..];
        let has_spacers = may_have_spacers(body) && body.get(9).is_some_and(|row| !row.is_filler());
        for index in (0..self.held.len()).rev() {
            let Role::Filler(blank) = self.held[index].role else { continue };
            if blanks.contains(&blank)
                && width.is_some_and(|width| width.abs_diff(self.held[index].symbols.len()) == 1)
            {
                self.held[index].role = Role::Solid;
                continue;
            }
            let is_spacer = has_spacers && SPACERS.iter().any(|at| index == lead + at);
            if is_spacer || !(blanks.is_empty() || blanks.contains(&blank)) {
                self.held.remove(index);
                let next = self.held.get_mut(index).map_or(&mut self.since, |row| &mut row.after);
                if *next == Break::None {
                    *next = Break::Border;
                }
            }
        }
    }

    fn settle(&mut self, out: &mut VecDeque<Found>) {
        while !self.held.is_empty() {
            let trails_grid = self.last == Last::Grid && self.held[0].after == Break::None;
            let count = match cut(&self.held, self.since, trails_grid) {
                Cut::Wait => return,
                Cut::Skip(count) => count,
                Cut::Take(count) => {
                    self.answer(count, out);
                    count
                }
                Cut::Unclear(count) => {
                    let line = self.held[0].source.number;
                    self.stack.push(Found::bad(line, Fault::UnclearEdge), out);
                    self.last = Last::Grid;
                    count
                }
            };
            self.held.drain(..count);
        }
    }

    fn answer(&mut self, count: usize, out: &mut VecDeque<Found>) {
        let rows = &self.held[..count];
        let found = read_rows(rows[0].source.number, rows);
        if found.is_classic() {
            self.stack.push(found, out);
            self.last = Last::Grid;
            return;
        }
        match self.last {
            // These are more of what has been reported.
            Last::Fragment(owed) if count <= owed && rows[0].width() == 9 => {
                self.last = Last::Fragment(owed - count);
            }
            Last::ClueList if rows.iter().all(|row| row.width() == CLUE_WIDTH) => {}
            _ => {
                self.stack.push(found, out);
                self.last = if is_clue_list(rows) {
                    Last::ClueList
                } else if count < 9 {
                    Last::Fragment(9 - count)
                } else {
                    Last::Grid
                };
            }
        }
    }
}

/// Whether a line is a variant or the start of one, and not a record that has one in a field.
fn starts_variant(line: &[u8]) -> bool {
    if line.trim_ascii_start().starts_with(b"{") || matches!(line.first(), Some(b'[' | b'<')) {
        return false;
    }
    let text = tidy(line);
    let is_no_field = |place: Range<usize>| place.start == 0 || text[place].contains(',');
    if let Some(first) = notation::read_line(0, &text).into_iter().next() {
        return is_no_field(first.place);
    }
    notation::read_cells(&text).is_some_and(|puzzle: InLine| is_no_field(puzzle.place))
        || Typed::starts(&text)
}

/// Among the rows of a classic grid, a short line of cells is one of them.
fn may_be_row(puzzle: &InLine) -> bool {
    puzzle.draft.as_ref().is_ok_and(|draft| draft.is_bare_line && draft.givens.len() < 81)
}
