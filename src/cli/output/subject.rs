//! What a result is about, and what a message can add when that puzzle is not proper.

use sudoku_lanes::search::Verdict;
use sudoku_lanes::text::{Entry, Field, ReadError};
use sudoku_lanes::variant::{self, Puzzle};
use sudoku_lanes::{Grid, Marks, diagnose};

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub(super) puzzle: Kind<'a>,
    pub(super) line: u64,
    pub(super) fields: &'a [Field],
}

#[derive(Clone, Copy)]
pub(super) enum Kind<'a> {
    Classic(&'a Grid, Option<&'a Marks>),
    Variant(&'a Puzzle),
    Unreadable,
}

impl<'a> From<Entry<'a>> for Subject<'a> {
    #[inline]
    fn from(entry: Entry<'a>) -> Subject<'a> {
        Subject {
            puzzle: Kind::Classic(entry.puzzle, entry.marks),
            line: entry.line,
            fields: entry.fields,
        }
    }
}

impl<'a> From<&'a ReadError> for Subject<'a> {
    fn from(error: &'a ReadError) -> Subject<'a> {
        Subject {
            puzzle: error.variant().map_or(Kind::Unreadable, Kind::Variant),
            line: error.line().unwrap_or(1),
            fields: error.fields(),
        }
    }
}

/// Not yet in words, since those take a search and only the first few are shown.
pub(super) enum Cause {
    Digits(Grid, Verdict),
    Marks(Box<Marks>, Verdict),
    Variant(Box<Puzzle>, Verdict),
}

impl Subject<'_> {
    pub(super) fn cause(self, verdict: Verdict) -> Cause {
        match self.puzzle {
            Kind::Classic(grid, Some(marks)) if grid.clash().is_none() => {
                Cause::Marks(Box::new(*marks), verdict)
            }
            Kind::Classic(grid, _) => Cause::Digits(*grid, verdict),
            Kind::Variant(puzzle) => Cause::Variant(Box::new(puzzle.clone()), verdict),
            Kind::Unreadable => Cause::Digits(Grid::EMPTY, verdict),
        }
    }
}

impl Cause {
    /// The end of the message. Only a lone puzzle is tried under other rules, so streams do not pay.
    pub(super) fn words(&self, is_lone: bool) -> String {
        match self {
            Cause::Digits(grid, verdict) => match (is_lone && *verdict == Verdict::Multiple)
                .then(|| rule_advice(grid))
                .flatten()
            {
                Some(advice) => {
                    format!("; {advice}. Or to find a slip, run:\nsudoku check --why {grid}")
                }
                None => format!("; to find the slip, run:\nsudoku check --why {grid}"),
            },
            Cause::Marks(_, Verdict::Multiple) => "; look for a clue left out".into(),
            Cause::Marks(marks, _) => diagnose::marks_fault(marks)
                .map_or("; check the digits and the marks".into(), |fault| format!(": {fault}")),
            Cause::Variant(puzzle, verdict) => box_advice(puzzle)
                .filter(|_| *verdict == Verdict::Unsolvable)
                .unwrap_or("; `sudoku check --why` says where".into()),
        }
    }
}

/// For a classic puzzle that has several solutions.
pub fn rule_advice(grid: &Grid) -> Option<String> {
    let flags: Vec<_> =
        variant::intended_rules(grid).iter().map(|rule| format!("--rules {rule}")).collect();
    (!flags.is_empty()).then(|| format!("it has exactly one with {}", flags.join(" or ")))
}

/// The end of a message about a puzzle that has no solution.
pub fn box_advice(puzzle: &Puzzle) -> Option<String> {
    variant::intended_boxes(puzzle)
        .map(|shape| format!("; it can be solved if its boxes are {shape}, so try --box {shape}"))
}
