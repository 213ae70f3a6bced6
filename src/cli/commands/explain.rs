//! `sudoku hint` and `sudoku explain`

use anyhow::Result;
use serde::Serialize;
use sudoku_lanes::reasoning::{Candidate, Reasoner, Step};
use sudoku_lanes::{Cell, Grid};

use super::rate::as_number;
use crate::args::{Format, Settings};
use crate::input::Source;
use crate::output::{COLUMNS, Extent, Field, Layout, Page, Status, draw, picture};
use crate::stream;

/// An explanation can run to hundreds of kilobytes.
const BATCH_SIZE: usize = 4;

/// How much to tell.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Nudge,
    Hint,
    Solution,
}

pub fn run(source: Source, reach: Reach, settings: &Settings) -> Result<Status> {
    let layout = Layout { columns: &[], extent: Extent::Block };
    stream::answer(source, settings, layout, BATCH_SIZE, move |_, batch, page| {
        page.each(batch, batch.puzzles().iter().map(Reasoner::new), |page, entry, reasoner| {
            match reasoner {
                Ok(reasoner) => write(page, entry.puzzle, reasoner, reach),
                Err(verdict) => page.refuse(entry, verdict),
            }
        });
    })
}

fn write(page: &mut Page, puzzle: &Grid, mut reasoner: Reasoner, reach: Reach) {
    // Each step, with the state before it.
    let mut steps: Vec<(Reasoner, Step)> = Vec::new();
    while reach == Reach::Solution || reasoner.grid() == puzzle {
        let before = reasoner.clone();
        let Some(step) = reasoner.next() else { break };
        steps.push((before, step));
    }
    if page.format == Format::Json {
        let records: Vec<_> = steps.iter().map(|(_, step)| StepRecord::new(step, reach)).collect();
        return page.record(&[("puzzle", Field::Grid(puzzle)), ("steps", Field::nested(&records))]);
    }
    if steps.is_empty() {
        return page.line("The grid is already complete, so there is nothing to hint or explain.");
    }
    let for_people = page.format == Format::Grid;
    if for_people && reach == Reach::Solution {
        page.line(draw::marked(puzzle, page.color, |_| None));
    }
    for (index, (before, step)) in steps.iter().enumerate() {
        let number =
            (reach == Reach::Solution || steps.len() > 1).then(|| format!("{}. ", index + 1));
        let sentences = if reach == Reach::Nudge { vec![step.nudge()] } else { step.sentences() };
        let title = format!("{} ({}):", step.technique(), step.rating());
        if !for_people {
            let number = number.filter(|_| reach == Reach::Solution).unwrap_or_default();
            page.line(format_args!("{number}{title} {}", sentences.join(" ")));
            continue;
        }
        if reach == Reach::Hint {
            // After a removal, even a hidden single may rest on the pencil marks.
            let draw = if step.uses_candidates() || index > 0 {
                picture::with_candidates
            } else {
                picture::with_digits
            };
            page.line(format_args!(
                "{}{}\n",
                if index > 0 { "\n" } else { "" },
                draw(before, step, page.color)
            ));
        }
        write_wrapped(page, &number.unwrap_or_default(), &title, &sentences);
    }
    if for_people && reach == Reach::Solution {
        page.grid(reasoner.grid(), puzzle);
    }
}

/// A lone sentence follows its title; the links of a chain each get a line.
fn write_wrapped(page: &mut Page, number: &str, title: &str, sentences: &[String]) {
    let indent = " ".repeat(number.len().max(2));
    let wrap = |text: &str, first, rest| {
        textwrap::fill(
            text,
            textwrap::Options::new(COLUMNS).initial_indent(first).subsequent_indent(rest),
        )
    };
    let title = draw::paint(title, draw::GIVEN, page.color);
    if let [sentence] = sentences {
        return page.line(wrap(&format!("{title} {sentence}"), number, &indent));
    }
    page.line(format_args!("{number}{title}"));
    let link = format!("{indent}  ");
    for sentence in sentences {
        let indent = if sentence.starts_with("Then") { &link } else { &indent };
        page.line(wrap(sentence, indent, indent));
    }
}

#[derive(Serialize)]
struct StepRecord {
    technique: String,
    rating: f64,
    reason: String,
    cells: Vec<String>,
    place: Vec<CandidateRecord>,
    eliminate: Vec<CandidateRecord>,
}

#[derive(Serialize)]
struct CandidateRecord {
    cell: String,
    digit: u8,
}

impl StepRecord {
    fn new(step: &Step, reach: Reach) -> StepRecord {
        let is_nudge = reach == Reach::Nudge;
        // A nudge gives away neither the result nor the exact cells.
        let records = |candidates: &[Candidate]| {
            let record = |&Candidate { cell, digit }| CandidateRecord {
                cell: cell.to_string(),
                digit: digit.get(),
            };
            candidates.iter().filter(|_| !is_nudge).map(record).collect()
        };
        let area = Cell::all().filter(|&cell| step.unit().is_some_and(|unit| unit.contains(cell)));
        let cells = if is_nudge { area.collect() } else { step.cells() };
        StepRecord {
            technique: step.technique(),
            rating: as_number(step.rating()),
            reason: if is_nudge { step.nudge() } else { step.reason() },
            cells: cells.iter().map(Cell::to_string).collect(),
            place: records(step.placement().as_slice()),
            eliminate: records(step.removals()),
        }
    }
}
