//! Hands each line of free text to a notation that announces itself, or else to the reader of grids.

use std::collections::VecDeque;
use std::ops::Range;

use super::assemble::Assembler;
use super::classify::classify;
use super::line::LineKind;
use super::row::Break;
use super::sequel::Shape;
use super::{ahead, beside, marks, position, whole};
use crate::text::error::Fault;
use crate::text::found::{Content, Found};
use crate::text::inert::Inert;
use crate::text::notation::{self, Announced, Ended, Typed};
use crate::text::tidy::tidy;
use crate::text::window::Unread;

#[derive(Default)]
pub struct FreeText {
    grids: Assembler,
    /// A notation of several lines that is still open.
    open: Option<Open>,
    /// The line before was empty.
    is_after_gap: bool,
    /// It was a title, a comment or the fence of a block of code.
    is_after_title: bool,
    /// Whether a puzzle takes the other words of its line with it.
    pub keeps: bool,
}

struct Open {
    typed: Typed,
    /// No empty line is above it.
    touches: bool,
}

/// What became of a line, beside any results.
pub struct Passed {
    /// It is a title, or may prove to be one.
    pub is_title: bool,
    /// The proof for whatever was skipped.
    pub inert: Option<Inert>,
}

impl FreeText {
    /// Lets drawn rules be a puzzle by themselves, since its size is known from elsewhere.
    pub fn take_clues_without_grid(&mut self) {
        self.grids.sequel.clues_need_no_grid = true;
    }

    /// Whether a line is ours, though its braces or commas make it look like a record.
    pub fn claims(&self, line: &[u8], is_under_header: bool) -> bool {
        if self.open.is_some() && !line.starts_with(b"{") {
            return true;
        }
        if line.contains(&b'{') && marks::has_brackets(&tidy(line)) {
            return true;
        }
        !is_under_header && is_no_record(line)
    }

    /// `after` is the input that follows the line.
    pub fn read_line(
        &mut self,
        number: u64,
        bytes: &[u8],
        after: Unread,
        out: &mut VecDeque<Found>,
    ) -> Passed {
        let is_title = self.take_line(number, bytes, out);
        let is_unsettled =
            self.open.is_some() || !self.grids.is_idle() || self.grids.sequel.has_rule();
        if !is_unsettled && !self.grids.sequel.is_idle() && !ahead::may_go_on(after) {
            self.grids.sequel.release();
        }
        self.grids.sequel.deliver(out);
        Passed { is_title, inert: self.grids.sequel.take_skipped() }
    }

    /// The same where it is not known what follows, so the latest puzzle stays held. Says whether the
    /// line is a title, or may prove to be one.
    pub fn take_line(&mut self, number: u64, bytes: &[u8], out: &mut VecDeque<Found>) -> bool {
        let text = tidy(bytes);
        let is_notation = self.extend_open(number, &text) || self.read_notation(number, &text);
        let is_title = !is_notation && self.read_grids(number, bytes, text);
        self.is_after_title = is_title || matches!(bytes, [b'#' | b'`', ..]);
        self.is_after_gap = bytes.trim_ascii().is_empty();
        self.grids.sequel.deliver(out);
        is_title
    }

    /// Says whether the line belonged to the open notation.
    fn extend_open(&mut self, number: u64, text: &str) -> bool {
        let Some(Open { typed, .. }) = &mut self.open else { return false };
        let belongs = typed.extend(number, text);
        if !belongs || typed.is_complete() {
            self.close();
        }
        belongs
    }

    /// Says whether the line held a notation, or opened one.
    fn read_notation(&mut self, number: u64, text: &str) -> bool {
        let touches = !self.is_after_gap;
        let announced = notation::read_line(number, text);
        // Regions that are not just under a puzzle may have the rest of their own below them.
        let may_be_first = (self.is_after_gap || self.is_after_title)
            && matches!(&announced[..], [only] if is_only_regions(only, text));
        if announced.is_empty() || may_be_first {
            let Some(typed) = Typed::open(number, text) else { return false };
            self.grids.finish();
            let is_complete = typed.is_complete();
            self.open = Some(Open { typed, touches });
            if is_complete {
                self.close();
            }
            return true;
        }
        self.grids.finish();
        self.grids.pass_line();
        let is_alone = announced.len() == 1;
        for mut puzzle in announced {
            if self.keeps && is_alone {
                puzzle.found.fields = beside::fields(text, &[puzzle.place]);
            }
            self.grids.sequel.push_sections(puzzle.found, touches && is_alone);
        }
        true
    }

    fn close(&mut self) {
        let Some(Open { typed, touches }) = self.open.take() else { return };
        let has_cells = typed.has_cells();
        let sequel = &mut self.grids.sequel;
        if let Some(flaw) = typed.flaw_over_bare_grid() {
            sequel.unread_rule(typed.first_line, Fault::Variant(flaw), touches);
        }
        match typed.finish() {
            Ended::Title(inert) => sequel.skip(inert),
            Ended::Puzzle(found) if found.is_classic() => {
                if !(touches && sequel.fill_regions(&found)) {
                    sequel.push(found, Shape::Rows);
                }
                self.grids.pass_grid();
            }
            Ended::Puzzle(Found { line, content: Content::Flawed { flaw, .. }, .. })
                if !has_cells =>
            {
                sequel.unread_rule(line, Fault::Variant(flaw), touches);
            }
            Ended::Puzzle(found) => {
                sequel.push_sections(found, touches);
                self.grids.pass_line();
            }
        }
    }

    /// Says whether the line is a title, or may prove to be one.
    fn read_grids(&mut self, number: u64, bytes: &[u8], text: String) -> bool {
        let line = classify(number, text, self.keeps);
        let is_title = line.kind.may_be_title();
        let grids = &mut self.grids;
        for inert in line.remarks {
            grids.sequel.skip(inert);
        }
        match line.kind {
            LineKind::Comment(inert) => grids.sequel.skip(inert),
            LineKind::Empty(inert) => {
                grids.sequel.skip(inert);
                grids.pause(Break::EmptyLine);
                if grids.is_idle() {
                    grids.sequel.part();
                }
            }
            LineKind::Border(inert) => {
                grids.sequel.skip(inert);
                grids.border(bytes);
            }
            LineKind::Underline { columns, inert } => {
                grids.sequel.skip(inert);
                grids.underline(columns);
            }
            LineKind::Title(inert) => {
                grids.finish();
                grids.sequel.skip(inert);
            }
            LineKind::UnreadRule(fault) => {
                grids.finish();
                grids.sequel.unread_rule(number, fault, !self.is_after_gap);
            }
            LineKind::Row(row) => grids.row(row),
            LineKind::Unsure(row) => grids.unsure_row(row),
            LineKind::Labelled(row) => grids.labelled_row(row),
            LineKind::Puzzles(puzzles) => grids.puzzles(puzzles),
        }
        is_title
    }

    /// Answers all that is held.
    pub fn finish(&mut self, out: &mut VecDeque<Found>) {
        self.close();
        self.grids.finish();
        self.grids.sequel.finish();
        self.grids.sequel.deliver(out);
    }

    /// Ends the input at a fault, which stands for any unfinished grid as well.
    pub fn abandon(&mut self, out: &mut VecDeque<Found>) {
        self.grids.abandon();
        self.finish(out);
    }

    /// Answers all that is held, before a puzzle that was read elsewhere.
    #[inline]
    pub fn make_way(&mut self, out: &mut VecDeque<Found>) {
        if !self.is_idle() {
            self.finish(out);
        }
        self.grids.pass_line();
    }

    /// Notes that nine rows were read elsewhere, while none were held.
    pub fn pass_grid(&mut self) {
        self.grids.pass_grid();
    }

    pub fn is_idle(&self) -> bool {
        self.open.is_none() && self.grids.is_idle() && self.grids.sequel.is_idle()
    }
}

fn is_only_regions(announced: &Announced, line: &str) -> bool {
    let Content::Draft(draft) = &announced.found.content else { return false };
    draft.givens.is_empty()
        && draft.cages.is_empty()
        && announced.place.len() >= line.trim().len()
        && Typed::starts(line)
}

/// Whether a line is a puzzle with commas in it, or starts with a variant, and so is no record that has
/// one in a field.
fn is_no_record(line: &[u8]) -> bool {
    if line.trim_ascii_start().starts_with(b"{") || matches!(line.first(), Some(b'[' | b'<')) {
        return false;
    }
    let text = tidy(line);
    let is_no_field = |place: Range<usize>| place.start == 0 || text[place].contains(',');
    if let Some(first) = notation::read_line(0, &text).into_iter().next() {
        return is_no_field(first.place);
    }
    whole::place_of_other_size(&text).is_some_and(is_no_field)
        || position::between_commas(&text).is_some()
        || Typed::starts(&text)
}
