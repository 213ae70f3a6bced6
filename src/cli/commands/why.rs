//! `sudoku check --why`

use anyhow::Result;
use serde::Serialize;
use sudoku_lanes::engine::{AnyRepair, Cause, Diagnosis, NoAnswer};
use sudoku_lanes::search::Verdict;
use sudoku_lanes::text::ReadError;
use sudoku_lanes::variant::{NamedClue, Square};
use sudoku_lanes::{AnyPuzzle, Engine};

use crate::args::Settings;
use crate::input::Feed;
use crate::output::{
    Answer, Layout, Outcome, Record, Refusal, Remark, Report, Status, Text, advice, board, listed,
};
use crate::run::{Run, SLOW};
use crate::say::{COLUMNS, counted};

const LAYOUT: Layout = Layout::nested("check --why", &["puzzle", "repairs", "differ", "conflict"]);

/// How many repairs a person is shown.
const LIKELIEST: usize = 5;

const MAY_BE_MORE: &str = "the budget was spent, so this list may be incomplete";

#[derive(Serialize)]
struct RepairRecord {
    puzzle: String,
    edit: String,
}

#[derive(Serialize)]
struct ClueRecord<'a> {
    name: &'a str,
    cells: Vec<String>,
}

/// Squares that show what is wrong.
struct Evidence<'a> {
    field: &'static str,
    words: &'static str,
    squares: &'a [Square],
}

pub fn run(feed: Feed, settings: &Settings) -> Result<Status> {
    Run::over(&feed, settings, LAYOUT)?.answer(feed, SLOW, |engine, batch, report| {
        let diagnoses = engine.diagnose_batch(batch).into_iter().map(refuse_if_clashing);
        report.pair_up_or(
            batch,
            diagnoses,
            |report, reading, diagnosis| report.answer(reading, diagnosis),
            |report, error| explain_refusal(engine, error, report),
        );
    })
}

/// Regions or cages that are refused stay `invalid`, and still get their repairs. They may be such as
/// cannot be drawn, so a person is shown the likeliest repair.
fn explain_refusal(engine: &mut Engine, error: &ReadError, report: &mut Report) {
    let Some(diagnosis) = engine.diagnose_refused(error) else {
        return report.unreadable(error);
    };
    let likeliest = diagnosis.repairs.iter().flatten().next();
    report.explained(error, &diagnosis, likeliest.map(|repair| &repair.puzzle));
}

/// An invalid puzzle has that word in the place of its verdict.
fn is_valid(diagnosis: &Diagnosis) -> bool {
    diagnosis.clash.is_none() && !diagnosis.is_refused
}

/// Clashing givens stay `invalid`, and still get their diagnosis.
fn refuse_if_clashing(diagnosis: Result<Diagnosis, NoAnswer>) -> Result<Diagnosis, Refusal> {
    let diagnosis = diagnosis?;
    match diagnosis.clash.clone() {
        Some(clash) => Err(Refusal::ExplainedClash(clash, Box::new(diagnosis))),
        None => Ok(diagnosis),
    }
}

impl Answer for Diagnosis {
    fn fields(&self, record: &mut Record) {
        if is_valid(self) {
            self.verdict.fields(record);
        }
        let repairs = self.repairs.iter().flatten();
        record.value("repairs", &repairs.map(RepairRecord::from).collect::<Vec<_>>());
        if self.is_cut_short {
            record.value("incomplete", &true);
        }
        if let Some(cause) = &self.cause
            && !matches!(cause, Cause::TurnedBoxes(_) | Cause::NoGridFits)
        {
            record.text("cause", &advice::in_words(cause));
        }
        for evidence in evidence(self) {
            record.list(evidence.field, evidence.squares);
        }
        if !self.drawn.is_empty() {
            record.value("drawn", &self.drawn.iter().map(ClueRecord::from).collect::<Vec<_>>());
        }
    }

    fn line(&self, text: &mut Text) {
        if is_valid(self) {
            self.verdict.line(text);
        }
        if let Some(repairs) = &self.repairs {
            for repair in repairs {
                text.line(format_args!("{repair}\t{}", repair.puzzle));
            }
            if repairs.is_empty() && !self.is_cut_short {
                text.line("no single edit gives exactly one solution");
            }
            if !repairs.is_empty() && self.is_cut_short {
                text.line(MAY_BE_MORE);
            }
        }
        write_reasons(self, text, |sentence| sentence);
        if let Some(digits) = &self.without_marks {
            text.line(format_args!("go on without the marks\t{digits}"));
        }
    }

    fn for_people(&self, puzzle: &AnyPuzzle, text: &mut Text) {
        if is_valid(self) {
            self.verdict.for_people(puzzle, text);
        }
        match (&self.cause, &self.repairs) {
            (Some(rule @ Cause::MissingRule(_)), _) => {
                text.line(format_args!("A rule is probably missing: {}.", advice::in_words(rule)));
            }
            (_, Some(repairs)) if repairs.is_empty() && puzzle.is_variant() => {
                draw_evidence(self, puzzle, text);
                if !self.is_cut_short {
                    text.line("No single edit mends it.");
                }
            }
            (_, Some(repairs)) => draw_repairs(self, repairs, puzzle, text),
            (_, None) => draw_evidence(self, puzzle, text),
        }
        if let Some(digits) = &self.without_marks {
            text.line(format_args!("{}, run:\nsudoku hint {digits}", advice::MARKS_BIND));
        }
    }

    fn is_yes(&self) -> bool {
        self.verdict.is_yes()
    }

    fn remark(&self) -> Option<Remark> {
        let warning = "the budget was spent before the cells at fault were singled out, so the \
                       list of repairs may be incomplete; raise it with --budget";
        self.is_cut_short.then(|| Remark::Other(warning.into()))
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(self.verdict.into())
    }
}

fn evidence(diagnosis: &Diagnosis) -> impl Iterator<Item = Evidence<'_>> {
    let all = [
        Evidence { field: "differ", words: "the solutions differ at", squares: &diagnosis.differ },
        Evidence {
            field: "conflict",
            words: "these clues conflict:",
            squares: &diagnosis.conflict,
        },
        Evidence {
            field: "cages",
            words: "the sums of the cages at these cells conflict:",
            squares: &diagnosis.cages,
        },
    ];
    all.into_iter().filter(|evidence| !evidence.squares.is_empty())
}

impl Evidence<'_> {
    fn sentence(&self) -> String {
        format!("{} {}", self.words, listed(self.squares))
    }
}

/// A cage that has come apart points at one cell, so it goes before the long lists.
fn write_reasons(diagnosis: &Diagnosis, text: &mut Text, wrap: fn(String) -> String) {
    let is_split = matches!(diagnosis.cause, Some(Cause::SplitCage(_)));
    if is_split {
        write_cause(diagnosis, text);
    }
    for evidence in evidence(diagnosis) {
        text.line(wrap(evidence.sentence()));
    }
    if !diagnosis.drawn.is_empty() {
        let names: Vec<_> = diagnosis.drawn.iter().map(|clue| clue.name.as_str()).collect();
        text.line(wrap(format!("these drawn clues conflict: {}", names.join("; "))));
    }
    if !is_split {
        write_cause(diagnosis, text);
    }
}

fn write_cause(diagnosis: &Diagnosis, text: &mut Text) {
    let Some(cause) = &diagnosis.cause else { return };
    // The message about a clash gives any other cause itself.
    if diagnosis.clash.is_none() || matches!(cause, Cause::SplitCage(_)) {
        text.line(advice::in_words(cause));
    }
}

/// For a puzzle that has no repairs to show.
fn draw_evidence(diagnosis: &Diagnosis, puzzle: &AnyPuzzle, text: &mut Text) {
    let mut suspects: Vec<_> = evidence(diagnosis).flat_map(|it| it.squares).copied().collect();
    suspects.extend(diagnosis.drawn.iter().flat_map(|clue| &clue.squares));
    if !suspects.is_empty() {
        text.line(board::with_suspects(puzzle, &suspects, &[], text.color));
    }
    write_reasons(diagnosis, text, |sentence| textwrap::fill(&sentence, COLUMNS));
}

fn draw_repairs(diagnosis: &Diagnosis, repairs: &[AnyRepair], puzzle: &AnyPuzzle, text: &mut Text) {
    let (shown, left_out) = repairs.split_at(repairs.len().min(LIKELIEST));
    let edited = shown.iter().flat_map(|repair| &repair.squares);
    let mut suspects: Vec<_> = edited.copied().collect();
    if shown.is_empty() {
        suspects.clone_from(&diagnosis.conflict);
    }
    if diagnosis.is_refused {
        text.line("With the first of the edits below, the puzzle is:");
    }
    text.line(board::with_suspects(puzzle, &suspects, &diagnosis.differ, text.color));
    let cells = counted(diagnosis.differ.len() as u64, "cell");
    if puzzle.is_variant() {
        if !diagnosis.differ.is_empty() {
            text.line(format_args!("The solutions differ in {cells}."));
        }
        write_cause(diagnosis, text);
    } else if !diagnosis.differ.is_empty() {
        let marks = if shown.is_empty() { "( )" } else { "( ), or [ ] if also a suspect" };
        text.line(format_args!("The solutions differ in {cells}, marked {marks}."));
    }
    let Some(likeliest) = shown.first() else {
        return text.line(if diagnosis.verdict == Verdict::Multiple {
            "No single edit mends it: probably several clues were left out."
        } else {
            "No single edit mends it. The clues marked [ ] cannot all be right, so compare\n\
             those with the original first."
        });
    };
    text.line(
        "Compare the cells marked [ ] with the original. Any one of these edits leaves\n\
         exactly one solution; the likeliest is first:",
    );
    for (number, repair) in (1..).zip(shown) {
        let remark = if repair.is_symmetric { " (the clues are then symmetric)" } else { "" };
        text.line(format_args!("  {number}. {repair}{remark}"));
    }
    if !left_out.is_empty() {
        text.line(format_args!("  and {} more, which --format line lists", left_out.len()));
    }
    if diagnosis.is_cut_short {
        text.line(format_args!("  ({MAY_BE_MORE})"));
    }
    text.line("If the first is right, go on with `sudoku` for the solution, or for a hint:");
    // A variant's line may have spaces and semicolons.
    let quote = if likeliest.puzzle.is_variant() { "\"" } else { "" };
    text.line(format_args!("sudoku hint {quote}{}{quote}", likeliest.puzzle));
}

impl<'a> From<&'a NamedClue> for ClueRecord<'a> {
    fn from(clue: &'a NamedClue) -> ClueRecord<'a> {
        ClueRecord { name: &clue.name, cells: clue.squares.iter().map(Square::to_string).collect() }
    }
}

impl From<&AnyRepair> for RepairRecord {
    fn from(repair: &AnyRepair) -> RepairRecord {
        RepairRecord { puzzle: repair.puzzle.to_string(), edit: repair.to_string() }
    }
}
