//! The kinds of line that free text has.
//!
//! Invariant: a kind of line that gives no result holds the proof that it is inert.

use super::grid::of_bare_line;
use super::row::Row;
use super::symbol;
use crate::text::cells;
use crate::text::error::{Fault, Source};
use crate::text::found::Found;
use crate::text::inert::{Inert, Leftover, judge};

pub struct Line {
    pub kind: LineKind,
    /// The proofs for the comment, the words or the code beside its cells.
    pub remarks: Vec<Inert>,
}

pub enum LineKind {
    Comment(Inert),
    Empty(Inert),
    Border(Inert),
    /// A border such as `|---|---|`, which in Markdown stands under a table's header.
    Underline {
        columns: usize,
        inert: Inert,
    },
    Title(Inert),
    /// It belongs to the puzzle above it or below it.
    UnreadRule(Fault),
    Row(Row),
    /// Letters, or a few cells before some words: a row among others, and perhaps a title alone.
    Unsure(Row),
    /// Cells after some words: a row if more follow, and perhaps a title if none does.
    Labelled(Row),
    /// Whole puzzles, good or damaged.
    Puzzles(Vec<Found>),
}

impl LineKind {
    pub fn may_be_title(&self) -> bool {
        match self {
            LineKind::Title(_) | LineKind::Unsure(_) => true,
            LineKind::Labelled(row) => row.width() != 9,
            _ => false,
        }
    }
}

impl From<LineKind> for Line {
    fn from(kind: LineKind) -> Line {
        Line { kind, remarks: Vec::new() }
    }
}

impl Line {
    pub fn with(mut self, remark: Inert) -> Line {
        self.remarks.push(remark);
        self
    }

    pub fn damaged(source: &Source, fault: Fault) -> Line {
        LineKind::Puzzles(vec![Found::damaged(source.number, source.error(fault, None))]).into()
    }

    /// For what the judge did not let pass.
    pub fn refused(source: &Source, fault: Fault) -> Line {
        match fault {
            Fault::Unsupported(_) => LineKind::UnreadRule(fault).into(),
            _ => LineKind::Puzzles(vec![Found::bad(source.number, fault)]).into(),
        }
    }

    pub fn title<'a>(source: &'a Source, leftover: fn(&'a str) -> Leftover<'a>) -> Line {
        Line::judged(source, leftover(&source.text), LineKind::Title)
    }

    pub fn layout(source: &Source, kind: impl Fn(Inert) -> LineKind) -> Line {
        Line::judged(source, Leftover::Layout(&source.text), kind)
    }

    fn judged(source: &Source, leftover: Leftover, kind: impl Fn(Inert) -> LineKind) -> Line {
        match judge(source.number, leftover) {
            Ok(inert) => kind(inert).into(),
            Err(fault) => Line::refused(source, fault),
        }
    }

    /// Cells that are too many for a row.
    pub fn of_whole_grid(mut row: Row) -> Line {
        let number = row.source.number;
        let written = row.written();
        if cells::are_other_size(&written) && !row.is_uneven {
            return LineKind::Puzzles(vec![of_bare_line(number, written)]).into();
        }
        // A delimiter may follow the last cell.
        let is_written = |symbol: &symbol::Symbol| !symbol.glyph.is_empty_field();
        if row.width() == 81 + 1 && row.symbols[..81].iter().all(is_written) {
            row.symbols.pop_if(|last| last.glyph.is_empty_field());
        }
        match symbol::read_whole(row.symbols, &row.source) {
            Ok(_) if row.is_uneven => Line::damaged(&row.source, Fault::UnevenGroups),
            read => LineKind::Puzzles(vec![Found::of_grid(number, read)]).into(),
        }
    }
}
