//! `sudoku hint` and `sudoku explain`

use anyhow::Result;
use serde::Serialize;
use sudoku_lanes::reasoning::{Candidate, Reasoner, Step};
use sudoku_lanes::{Cell, Grid};

use crate::args::Settings;
use crate::input::Feed;
use crate::output::{Answer, Layout, Record, Refusal, Status, Text, draw, picture};
use crate::run::Run;
use crate::say::COLUMNS;

/// An explanation can run to hundreds of kilobytes.
const BATCH_SIZE: usize = 4;

/// How much to tell.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Nudge,
    Hint,
    Solution,
}

struct Steps {
    reach: Reach,
    /// Each step, with the state before it.
    steps: Vec<(Reasoner, Step)>,
    end: Grid,
}

pub fn run(feed: Feed, reach: Reach, settings: &Settings) -> Result<Status> {
    let name = if reach == Reach::Solution { "explain" } else { "hint" };
    let layout = Layout::nested(name, &["puzzle", "steps"]);
    Run::over(&feed, settings, layout)?.puzzles(feed, BATCH_SIZE, move |_, batch, report| {
        report.each(batch, |entry| {
            let reasoner = Reasoner::new(entry.puzzle);
            let mut reasoner = reasoner.map_err(|verdict| Refusal::of(verdict, entry.puzzle))?;
            let mut steps = Vec::new();
            while reach == Reach::Solution || reasoner.grid() == entry.puzzle {
                let before = reasoner.clone();
                let Some(step) = reasoner.next() else { break };
                steps.push((before, step));
            }
            Ok(Steps { reach, steps, end: *reasoner.grid() })
        });
    })
}

const COMPLETE: &str = "The grid is already complete, so there is nothing to hint or explain.";

impl Steps {
    fn words(&self, step: &Step) -> (String, Vec<String>) {
        let title = format!("{} ({}):", step.technique(), step.rating());
        (title, if self.reach == Reach::Nudge { vec![step.nudge()] } else { step.sentences() })
    }
}

impl Answer for Steps {
    fn fields(&self, record: &mut Record) {
        let steps = self.steps.iter().map(|(_, step)| StepRecord::new(step, self.reach));
        record.value("steps", &steps.collect::<Vec<_>>());
    }

    fn line(&self, text: &mut Text) {
        if self.steps.is_empty() {
            text.line(COMPLETE);
        }
        for (number, (_, step)) in (1..).zip(&self.steps) {
            let number =
                if self.reach == Reach::Solution { format!("{number}. ") } else { String::new() };
            let (title, sentences) = self.words(step);
            text.line(format_args!("{number}{title} {}", sentences.join(" ")));
        }
    }

    fn for_people(&self, text: &mut Text) {
        let Some((start, _)) = self.steps.first() else { return text.line(COMPLETE) };
        if self.reach == Reach::Solution {
            text.line(draw::marked(start.grid(), text.color, |_| None));
        }
        for (index, (before, step)) in self.steps.iter().enumerate() {
            if self.reach == Reach::Hint {
                // After a removal, even a hidden single may rest on the pencil marks.
                let draw = if step.uses_candidates() || index > 0 {
                    picture::with_candidates
                } else {
                    picture::with_digits
                };
                let gap = if index > 0 { "\n" } else { "" };
                text.line(format_args!("{gap}{}\n", draw(before, step, text.color)));
            }
            let is_numbered = self.reach == Reach::Solution || self.steps.len() > 1;
            let number = if is_numbered { format!("{}. ", index + 1) } else { String::new() };
            let (title, sentences) = self.words(step);
            write_wrapped(text, &number, &title, &sentences);
        }
        if self.reach == Reach::Solution {
            text.grid(&self.end, start.grid());
        }
    }
}

/// A lone sentence follows its title; the links of a chain each get a line.
fn write_wrapped(out: &mut Text, number: &str, title: &str, sentences: &[String]) {
    let indent = " ".repeat(number.len().max(2));
    let wrap = |text: &str, first, rest| {
        textwrap::fill(
            text,
            textwrap::Options::new(COLUMNS).initial_indent(first).subsequent_indent(rest),
        )
    };
    let title = draw::paint(title, draw::GIVEN, out.color);
    if let [sentence] = sentences {
        return out.line(wrap(&format!("{title} {sentence}"), number, &indent));
    }
    out.line(format_args!("{number}{title}"));
    let link = format!("{indent}  ");
    for sentence in sentences {
        let indent = if sentence.starts_with("Then") { &link } else { &indent };
        out.line(wrap(sentence, indent, indent));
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
            rating: step.rating().into(),
            reason: if is_nudge { step.nudge() } else { step.reason() },
            cells: cells.iter().map(Cell::to_string).collect(),
            place: records(step.placement().as_slice()),
            eliminate: records(step.removals()),
        }
    }
}
