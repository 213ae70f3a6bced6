//! `sudoku hint`

use std::collections::HashSet;

use anyhow::Result;
use sudoku_lanes::engine::{AnyStep, NoAnswer, Reach, Walk};
use sudoku_lanes::reasoning::{Step, Technique};
use sudoku_lanes::{AnyPuzzle, Engine, Marks};

use super::explain::BATCH_SIZE;
use crate::args::{Format, HintArgs, Settings};
use crate::input::Feed;
use crate::output::{Answer, Layout, Record, Status, Text, Told, picture, sketch};
use crate::run::Run;
use crate::say::counted;

const LAYOUT: Layout = Layout::nested("hint", &["puzzle", "steps"]).with_marks();

/// The lines that a terminal of 40 has left under a drawing, with room for a last word and a prompt.
pub const HEIGHT: usize = 21;

pub struct Request {
    reach: Reach,
    is_nudge: bool,
    /// Keep only the steps of these techniques, if there are any.
    techniques: Vec<Technique>,
}

struct Hint<'a> {
    request: &'a Request,
    walk: Walk,
}

pub fn run(feed: Feed, request: Request, settings: &Settings) -> Result<Status> {
    Run::over(&feed, settings, LAYOUT)?.answer(feed, BATCH_SIZE, move |engine, batch, report| {
        report.each_position(batch, engine, |engine, puzzle| request.hint(engine, puzzle));
    })
}

impl Request {
    pub fn new(args: &HintArgs) -> Request {
        let reach = if args.all {
            Reach::Available
        } else if args.nudge || args.step {
            Reach::OneStep
        } else {
            Reach::NextDigit
        };
        Request { reach, is_nudge: args.nudge, techniques: args.technique.clone() }
    }

    fn hint(&self, engine: &mut Engine, puzzle: &AnyPuzzle) -> Result<Hint<'_>, NoAnswer> {
        let mut walk = engine.steps(puzzle, self.reach)?;
        if !self.techniques.is_empty() {
            walk.steps.retain(|step| step.classic().is_some_and(|step| self.names(step)));
        }
        if self.is_nudge {
            // Several steps may lie in one place, and their nudges do not tell them apart.
            let mut nudges = HashSet::new();
            walk.steps.retain(|step| nudges.insert(step.nudge()));
        }
        Ok(Hint { request: self, walk })
    }

    fn names(&self, step: &Step) -> bool {
        self.techniques.iter().any(|technique| technique.matches(step))
    }
}

impl Hint<'_> {
    fn told(&self) -> impl Iterator<Item = Told> {
        self.walk.steps.iter().map(if self.request.is_nudge { Told::nudge } else { Told::reason })
    }

    fn list_steps(&self, text: &mut Text) {
        let mut steps: Vec<_> = self.told().collect();
        // A terminal shows the end of a long list.
        if self.request.reach == Reach::Available && steps.len() > 1 {
            text.line(format_args!("{} steps can be taken now. The easiest is last.", steps.len()));
            steps.reverse();
        }
        for step in steps {
            text.line(step.wrapped("", text.color, 0));
        }
    }

    /// As many steps as fit a screen, under one drawing of them on the candidates.
    fn draw_steps(&self, marks: &Marks, text: &mut Text) {
        let mut paragraphs = self.paragraphs(usize::MAX, text.color);
        if height(&paragraphs) > HEIGHT {
            paragraphs = self.paragraphs(0, text.color);
        }
        while paragraphs.len() > 1 && height(&paragraphs) > HEIGHT {
            paragraphs.pop();
        }
        let (shown, left_out) = self.walk.steps.split_at(paragraphs.len());
        let shown: Vec<_> = shown.iter().filter_map(AnyStep::classic).cloned().collect();
        text.line(picture::of_steps(marks, &shown, text.color) + "\n");
        for paragraph in paragraphs {
            text.line(paragraph);
        }
        if !left_out.is_empty() {
            let more = counted(left_out.len() as u64, "step");
            text.line(format_args!(
                "The next digit takes {more} more; --format line lists them all."
            ));
        }
    }

    /// The steps of a variant, under one drawing of them. They are numbered, since cages have letters.
    fn sketch_steps(&self, text: &mut Text) {
        text.line(sketch::of_steps(&self.walk, &self.walk.steps, text.color) + "\n");
        let is_numbered = self.walk.steps.len() > 2;
        for (number, step) in (1..).zip(self.told()) {
            let label = if is_numbered { format!("{number}. ") } else { String::new() };
            text.line(step.wrapped(&label, text.color, usize::MAX));
        }
    }

    /// Each step's words. A chain has a line for each link if that takes no more than `height`.
    fn paragraphs(&self, height: usize, color: bool) -> Vec<String> {
        let is_lettered = self.walk.steps.len() > 2;
        let mut paragraphs = Vec::new();
        for (index, step) in self.told().enumerate() {
            let label =
                if is_lettered { format!("{}. ", picture::letter(index)) } else { String::new() };
            paragraphs.push(step.wrapped(&label, color, height));
        }
        paragraphs
    }
}

fn height(paragraphs: &[String]) -> usize {
    paragraphs.iter().map(|paragraph| paragraph.lines().count()).sum()
}

impl Answer for Hint<'_> {
    fn fields(&self, record: &mut Record) {
        record.value("steps", &self.told().collect::<Vec<_>>());
    }

    fn line(&self, text: &mut Text) {
        if text.format == Format::Marks {
            return text.puzzle(&self.walk.end);
        }
        if self.walk.steps.is_empty() {
            let is_full = self.walk.start.blanks().is_empty();
            text.line(if is_full { Told::NOTHING_LEFT } else { Told::NO_SUCH_STEP });
        }
        for step in self.told() {
            text.line(step.line());
        }
    }

    fn for_people(&self, _: &AnyPuzzle, text: &mut Text) {
        let Walk { start, steps, .. } = &self.walk;
        if steps.is_empty() {
            return self.line(text);
        }
        if self.request.is_nudge {
            return self.list_steps(text);
        }
        let is_list = self.request.reach == Reach::Available;
        let drawing = match start.marks() {
            Some(marks) if !is_list || steps.len() == 1 => return self.draw_steps(marks, text),
            Some(marks) => picture::with_candidates(marks, &[], text.color),
            None if is_list && steps.len() > 1 => sketch::of_steps(&self.walk, &[], text.color),
            None => return self.sketch_steps(text),
        };
        text.line(drawing + "\n");
        self.list_steps(text);
    }
}
