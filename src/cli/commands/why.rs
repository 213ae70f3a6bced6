//! `sudoku check --why`

use anyhow::Result;
use serde::Serialize;
use sudoku_lanes::AnyPuzzle;
use sudoku_lanes::engine::{AnyRepair, Cause, Diagnosis, NoAnswer};
use sudoku_lanes::search::Verdict;
use sudoku_lanes::variant::Square;

use crate::args::Settings;
use crate::input::Feed;
use crate::output::{Answer, Layout, Record, Refusal, Remark, Status, Text, advice, board, listed};
use crate::run::{Run, SLOW};
use crate::say::{COLUMNS, counted};

const LAYOUT: Layout = Layout::nested("check --why", &["puzzle", "repairs", "differ", "conflict"]);

/// How many repairs a person is shown.
const LIKELIEST: usize = 5;

#[derive(Serialize)]
struct RepairRecord {
    puzzle: String,
    edit: String,
}

/// Squares that show what is wrong.
struct Evidence<'a> {
    field: &'static str,
    words: &'static str,
    squares: &'a [Square],
}

pub fn run(feed: Feed, settings: &Settings) -> Result<Status> {
    Run::over(&feed, settings, LAYOUT)?.answer(feed, SLOW, |engine, batch, report| {
        report.all(batch, engine.diagnose_batch(batch).into_iter().map(refuse_if_clashing));
    })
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
        if self.clash.is_none() {
            self.verdict.fields(record);
        }
        let repairs = self.repairs.iter().flatten();
        record.value("repairs", &repairs.map(RepairRecord::from).collect::<Vec<_>>());
        if let Some(cause @ (Cause::MissingRule(_) | Cause::Marks(_) | Cause::MarksRuleOutAll)) =
            &self.cause
        {
            record.text("cause", &advice::in_words(cause));
        }
        for evidence in evidence(self) {
            record.list(evidence.field, evidence.squares);
        }
    }

    fn line(&self, text: &mut Text) {
        if self.clash.is_none() {
            self.verdict.line(text);
        }
        if let Some(repairs) = &self.repairs {
            for repair in repairs {
                text.line(format_args!("{repair}\t{}", repair.puzzle));
            }
            if repairs.is_empty() {
                text.line("no single edit gives exactly one solution");
            }
        }
        for evidence in evidence(self) {
            text.line(evidence.sentence());
        }
        write_cause(self, text);
    }

    fn for_people(&self, puzzle: &AnyPuzzle, text: &mut Text) {
        if self.clash.is_none() {
            self.verdict.for_people(puzzle, text);
        }
        match (&self.cause, &self.repairs) {
            (Some(rule @ Cause::MissingRule(_)), _) => {
                text.line(format_args!("A rule is probably missing: {}.", advice::in_words(rule)));
            }
            (_, Some(repairs)) => draw_repairs(self, repairs, puzzle, text),
            (_, None) => draw_evidence(self, puzzle, text),
        }
    }

    fn is_yes(&self) -> bool {
        self.verdict.is_yes()
    }

    fn remark(&self) -> Option<Remark> {
        let warning = "the budget was spent before the cells at fault were singled out; raise it \
                       with --budget";
        self.is_cut_short.then(|| Remark::Other(warning.into()))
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

/// The message about a clash gives its own cause.
fn write_cause(diagnosis: &Diagnosis, text: &mut Text) {
    if let (Some(cause), None) = (&diagnosis.cause, &diagnosis.clash) {
        text.line(advice::in_words(cause));
    }
}

/// For a puzzle whose repairs were not sought.
fn draw_evidence(diagnosis: &Diagnosis, puzzle: &AnyPuzzle, text: &mut Text) {
    let suspects: Vec<_> = evidence(diagnosis).flat_map(|it| it.squares).copied().collect();
    if !suspects.is_empty() {
        text.line(board::with_suspects(puzzle, &suspects, &[], text.color));
    }
    for evidence in evidence(diagnosis) {
        text.line(textwrap::fill(&evidence.sentence(), COLUMNS));
    }
    write_cause(diagnosis, text);
}

fn draw_repairs(diagnosis: &Diagnosis, repairs: &[AnyRepair], puzzle: &AnyPuzzle, text: &mut Text) {
    let (shown, left_out) = repairs.split_at(repairs.len().min(LIKELIEST));
    let edited = shown.iter().flat_map(|repair| &repair.squares);
    let suspects: Vec<_> = edited.chain(&diagnosis.conflict).copied().collect();
    text.line(board::with_suspects(puzzle, &suspects, &diagnosis.differ, text.color));
    if !diagnosis.differ.is_empty() {
        let cells = counted(diagnosis.differ.len() as u64, "cell");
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
    text.line("If the first is right, go on with `sudoku` for the solution, or for a hint:");
    text.line(format_args!("sudoku hint {}", likeliest.puzzle));
}

impl From<&AnyRepair> for RepairRecord {
    fn from(repair: &AnyRepair) -> RepairRecord {
        RepairRecord { puzzle: repair.puzzle.to_string(), edit: repair.to_string() }
    }
}
