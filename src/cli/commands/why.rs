//! `sudoku check --why`

use anyhow::Result;
use serde::Serialize;
use sudoku_lanes::diagnose::{self, Repair};
use sudoku_lanes::search::{Solver, Verdict};
use sudoku_lanes::text::Entry;
use sudoku_lanes::{Cell, Grid};

use crate::args::{Format, Settings};
use crate::input::Source;
use crate::output::{Extent, Field, Layout, Page, Status, counted, draw, listed};
use crate::stream::{self, SLOW};

/// How many repairs a person is shown.
const LIKELIEST: usize = 5;

struct Report {
    verdict: Verdict,
    repairs: Vec<Repair>,
    /// The cells that differ between solutions.
    undecided: Vec<Cell>,
    /// Clues that contradict each other, when no repair was found.
    conflict: Vec<Cell>,
}

#[derive(Serialize)]
struct RepairRecord {
    puzzle: String,
    edit: String,
}

pub fn run(source: Source, settings: &Settings) -> Result<Status> {
    let layout = Layout { columns: &[], extent: Extent::Block };
    stream::answer(source, settings, layout, SLOW, |solver, batch, page| {
        let verdicts = solver.check_batch(batch.puzzles());
        page.each(batch, verdicts, |page, entry, verdict| {
            write(page, entry, &Report::new(solver, entry.puzzle, verdict));
        });
    })
}

impl Report {
    fn new(solver: &mut Solver, puzzle: &Grid, verdict: Verdict) -> Report {
        let (mut repairs, mut undecided, mut conflict) = (Vec::new(), Vec::new(), Vec::new());
        if verdict != Verdict::Unique {
            repairs = diagnose::repairs(solver, puzzle);
        }
        match verdict {
            Verdict::Multiple => undecided = diagnose::undecided_cells(solver, puzzle),
            Verdict::Unsolvable if repairs.is_empty() => {
                conflict = diagnose::conflicting_clues(solver, puzzle)
            }
            _ => {}
        }
        Report { verdict, repairs, undecided, conflict }
    }

    fn fields(&self) -> Vec<(&str, Field<'_>)> {
        let record = |repair: &Repair| RepairRecord {
            puzzle: repair.puzzle.to_string(),
            edit: repair.edit.to_string(),
        };
        let mut fields =
            vec![("repairs", Field::nested(&self.repairs.iter().map(record).collect::<Vec<_>>()))];
        for (name, cells) in [("differ", &self.undecided), ("conflict", &self.conflict)] {
            fields.extend((!cells.is_empty()).then(|| (name, Field::list(cells))));
        }
        fields
    }
}

fn write(page: &mut Page, entry: Entry, report: &Report) {
    let mut fields = report.fields();
    if let Some(clash) = entry.puzzle.clash() {
        page.invalid(Some(entry.line), &clash.to_string(), fields);
        page.error_at(Some(entry.line), &clash.to_string(), None);
    } else if page.format == Format::Json {
        fields.splice(
            ..0,
            [("puzzle", Field::Grid(entry.puzzle)), ("status", Field::Text(report.verdict.name()))],
        );
        page.record(&fields);
    } else {
        page.verdict(entry, report.verdict);
    }
    if report.verdict != Verdict::Unique {
        page.fail();
        match page.format {
            Format::Json => {}
            Format::Grid => write_for_people(page, entry.puzzle, report),
            _ => write_lines(page, report),
        }
    }
}

fn write_lines(page: &mut Page, report: &Report) {
    for repair in &report.repairs {
        page.line(format_args!("{}\t{}", repair.edit, repair.puzzle));
    }
    if report.repairs.is_empty() {
        page.line("no single edit gives exactly one solution");
    }
    for (label, cells) in [
        ("the solutions differ at", &report.undecided),
        ("these clues conflict:", &report.conflict),
    ] {
        if !cells.is_empty() {
            page.line(format_args!("{label} {}", listed(cells)));
        }
    }
}

fn write_for_people(page: &mut Page, puzzle: &Grid, report: &Report) {
    let shown = &report.repairs[..report.repairs.len().min(LIKELIEST)];
    let mut suspects: Vec<_> = shown.iter().flat_map(|repair| repair.edit.cells()).collect();
    suspects.extend(&report.conflict);
    page.line(draw::marked(puzzle, page.color, |cell| {
        let undecided = report.undecided.contains(&cell).then_some((['(', ')'], draw::CAUSE));
        suspects.contains(&cell).then_some((['[', ']'], draw::WRONG)).or(undecided)
    }));
    if !report.undecided.is_empty() {
        let cells = counted(report.undecided.len() as u64, "cell");
        let marks = if shown.is_empty() { "( )" } else { "( ), or [ ] if also a suspect" };
        page.line(format_args!("The solutions differ in {cells}, marked {marks}."));
    }
    let Some(likeliest) = shown.first() else {
        return page.line(match report.verdict {
            Verdict::Multiple => "No single edit mends it: probably several clues were left out.",
            _ => "No single edit mends it. The clues marked [ ] cannot all be right, so compare\nthose with the original first.",
        });
    };
    page.line("Compare the cells marked [ ] with the original. Any one of these edits leaves\nexactly one solution; the likeliest is first:");
    for (number, repair) in (1..).zip(shown) {
        let remark = if repair.symmetric { " (the clues are then symmetric)" } else { "" };
        page.line(format_args!("  {number}. {}{remark}", repair.edit));
    }
    if let more @ 1.. = report.repairs.len() - shown.len() {
        page.line(format_args!("  and {more} more, which --format line lists"));
    }
    page.line("If the first is right, go on with `sudoku` for the solution, or for a hint:");
    page.line(format_args!("sudoku hint {}", likeliest.puzzle));
}
