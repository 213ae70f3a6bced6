//! `sudoku check --why`

use anyhow::Result;
use serde::Serialize;
use sudoku_lanes::diagnose::{self, Repair};
use sudoku_lanes::search::{Solver, Verdict};
use sudoku_lanes::{Cell, Grid, Marks};

use super::variant;
use crate::args::Settings;
use crate::input::Feed;
use crate::output::{Answer, Layout, Record, Refusal, Status, Text, draw, listed, rule_advice};
use crate::run::{Run, SLOW};
use crate::say::counted;

const LAYOUT: Layout = Layout::nested("check --why", &["puzzle", "repairs", "differ", "conflict"]);

/// How many repairs a person is shown.
const LIKELIEST: usize = 5;

struct Diagnosis {
    puzzle: Grid,
    verdict: Verdict,
    repairs: Vec<Repair>,
    /// The cells that differ between solutions.
    undecided: Vec<Cell>,
    /// Clues that contradict each other, when no repair was found.
    conflict: Vec<Cell>,
    /// What is wrong, if the pencil marks are to blame.
    marks_fault: Option<String>,
    /// Under which extra rule it is proper, in words.
    rule: Option<String>,
}

#[derive(Serialize)]
struct RepairRecord {
    puzzle: String,
    edit: String,
}

/// A verdict, and the reasons for it.
struct Explained(Diagnosis);

pub fn run(feed: Feed, settings: &Settings) -> Result<Status> {
    Run::over(&feed, settings, LAYOUT)?.or_variants(variant::why(settings)).puzzles(
        feed,
        SLOW,
        |solver, batch, report| {
            let verdicts = solver.check_batch(batch.puzzles());
            report.each(batch, |entry| {
                let mut diagnosis = Diagnosis::new(solver, entry.puzzle, verdicts[entry.index]);
                if let Some(marks) = entry.marks {
                    diagnosis = diagnosis.with_marks(solver, marks);
                }
                match entry.puzzle.clash() {
                    Some(clash) => Err(Refusal::Clash(clash, Some(Box::new(diagnosis)))),
                    None => Ok(Explained(diagnosis)),
                }
            });
        },
    )
}

impl Diagnosis {
    fn new(solver: &mut Solver, puzzle: &Grid, verdict: Verdict) -> Diagnosis {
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
        Diagnosis {
            puzzle: *puzzle,
            verdict,
            repairs,
            undecided,
            conflict,
            marks_fault: None,
            rule: (verdict == Verdict::Multiple).then(|| rule_advice(puzzle)).flatten(),
        }
    }

    /// Repairs are for the digits, and so stand only if those alone have no solution.
    fn with_marks(mut self, solver: &mut Solver, marks: &Marks) -> Diagnosis {
        if self.verdict == Verdict::Unsolvable {
            return self;
        }
        (self.verdict, self.repairs) =
            (Verdict::of_count(solver.count_marks(marks, 2)), Vec::new());
        let first =
            solver.solve_marks(marks).solution().filter(|_| self.verdict == Verdict::Multiple);
        self.undecided.retain(|&cell| {
            let mut others = *marks;
            first.and_then(|first| first.get(cell)).is_some_and(|digit| {
                others.remove(cell, digit);
                solver.count_marks(&others, 1) > 0
            })
        });
        let fault = || {
            diagnose::marks_fault(marks)
                .map_or("the marks rule out every solution of the digits".into(), |it| {
                    it.to_string()
                })
        };
        Diagnosis {
            rule: None,
            marks_fault: (self.verdict == Verdict::Unsolvable).then(fault),
            ..self
        }
    }
}

impl Answer for Diagnosis {
    fn fields(&self, record: &mut Record) {
        let describe = |repair: &Repair| RepairRecord {
            puzzle: repair.puzzle.to_string(),
            edit: repair.edit.to_string(),
        };
        record.value("repairs", &self.repairs.iter().map(describe).collect::<Vec<_>>());
        self.rule.iter().chain(&self.marks_fault).for_each(|fault| record.text("cause", fault));
        for (name, cells) in [("differ", &self.undecided), ("conflict", &self.conflict)] {
            if !cells.is_empty() {
                record.list(name, cells);
            }
        }
    }

    fn line(&self, text: &mut Text) {
        if let Some(fault) = &self.marks_fault {
            text.line(fault);
        } else if self.verdict != Verdict::Unique {
            write_lines(text, self);
        }
    }

    fn for_people(&self, text: &mut Text) {
        if self.marks_fault.is_some() {
            self.line(text);
        } else if self.verdict != Verdict::Unique {
            write_for_people(text, self);
        }
    }
}

impl Answer for Explained {
    fn fields(&self, record: &mut Record) {
        self.0.verdict.fields(record);
        self.0.fields(record);
    }

    fn line(&self, text: &mut Text) {
        self.0.verdict.line(text);
        self.0.line(text);
    }

    fn for_people(&self, text: &mut Text) {
        self.0.verdict.for_people(text);
        self.0.for_people(text);
    }

    fn is_yes(&self) -> bool {
        self.0.verdict.is_yes()
    }
}

fn write_lines(text: &mut Text, diagnosis: &Diagnosis) {
    for repair in &diagnosis.repairs {
        text.line(format_args!("{}\t{}", repair.edit, repair.puzzle));
    }
    if diagnosis.repairs.is_empty() {
        text.line("no single edit gives exactly one solution");
    }
    for (label, cells) in [
        ("the solutions differ at", &diagnosis.undecided),
        ("these clues conflict:", &diagnosis.conflict),
    ] {
        if !cells.is_empty() {
            text.line(format_args!("{label} {}", listed(cells)));
        }
    }
    diagnosis.rule.iter().for_each(|advice| text.line(advice));
}

fn write_for_people(text: &mut Text, diagnosis: &Diagnosis) {
    if let Some(advice) = &diagnosis.rule {
        return text.line(format_args!("A rule is probably missing: {advice}."));
    }
    let shown = &diagnosis.repairs[..diagnosis.repairs.len().min(LIKELIEST)];
    let mut suspects: Vec<_> = shown.iter().flat_map(|repair| repair.edit.cells()).collect();
    suspects.extend(&diagnosis.conflict);
    text.line(draw::marked(&diagnosis.puzzle, text.color, |cell| {
        let undecided = diagnosis.undecided.contains(&cell).then_some((['(', ')'], draw::CAUSE));
        suspects.contains(&cell).then_some((['[', ']'], draw::WRONG)).or(undecided)
    }));
    if !diagnosis.undecided.is_empty() {
        let cells = counted(diagnosis.undecided.len() as u64, "cell");
        let marks = if shown.is_empty() { "( )" } else { "( ), or [ ] if also a suspect" };
        text.line(format_args!("The solutions differ in {cells}, marked {marks}."));
    }
    let Some(likeliest) = shown.first() else {
        return text.line(match diagnosis.verdict {
            Verdict::Multiple => "No single edit mends it: probably several clues were left out.",
            _ => "No single edit mends it. The clues marked [ ] cannot all be right, so compare\nthose with the original first.",
        });
    };
    text.line("Compare the cells marked [ ] with the original. Any one of these edits leaves\nexactly one solution; the likeliest is first:");
    for (number, repair) in (1..).zip(shown) {
        let remark = if repair.symmetric { " (the clues are then symmetric)" } else { "" };
        text.line(format_args!("  {number}. {}{remark}", repair.edit));
    }
    if let more @ 1.. = diagnosis.repairs.len() - shown.len() {
        text.line(format_args!("  and {more} more, which --format line lists"));
    }
    text.line("If the first is right, go on with `sudoku` for the solution, or for a hint:");
    text.line(format_args!("sudoku hint {}", likeliest.puzzle));
}
