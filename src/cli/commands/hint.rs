//! `sudoku hint`

use anyhow::Result;
use sudoku_lanes::reasoning::{Reasoner, Step, Technique};

use super::explain::{BATCH_SIZE, reasoning};
use super::variant::{self, Reach};
use crate::args::{Format, HintArgs, Settings};
use crate::input::Feed;
use crate::output::{Answer, Layout, Record, Status, Text, Told, picture};
use crate::say::counted;

const LAYOUT: Layout = Layout::nested("hint", &["puzzle", "steps"]).with_marks();

/// The lines that a terminal of 40 has left under a drawing, with room for a last word and a prompt.
pub const HEIGHT: usize = 21;

#[derive(Clone)]
pub struct Request {
    nudge: bool,
    step: bool,
    /// List all the steps of these techniques, or of every one if there are none.
    all: Option<Vec<Technique>>,
}

struct Hint<'a> {
    request: &'a Request,
    start: Reasoner,
    steps: Vec<Step>,
}

impl Request {
    pub fn new(args: &HintArgs) -> Request {
        Request {
            nudge: args.nudge,
            step: args.step,
            all: args.all.then(|| args.technique.clone()),
        }
    }

    fn steps(&self, reasoner: &Reasoner) -> Vec<Step> {
        match &self.all {
            Some(wanted) => {
                let is_wanted =
                    |step: &Step| wanted.is_empty() || wanted.iter().any(|it| it.matches(step));
                let mut steps: Vec<_> =
                    reasoner.available().into_iter().filter(is_wanted).collect();
                let mut nudges = std::collections::HashSet::new();
                steps.retain(|step| !self.nudge || nudges.insert(step.nudge()));
                steps
            }
            None if self.nudge || self.step => reasoner.first_step().into_iter().collect(),
            None => reasoner.hint(),
        }
    }
}

pub fn run(feed: Feed, request: Request, settings: &Settings) -> Result<Status> {
    let variants = match &request.all {
        Some(wanted) if !wanted.is_empty() => variant::refused("--technique"),
        Some(_) => variant::steps(Reach::Available, request.nudge, settings),
        None => variant::steps(
            if request.step || request.nudge { Reach::Step } else { Reach::Hint },
            request.nudge,
            settings,
        ),
    };
    let (run, reasoner) = reasoning(&feed, settings, LAYOUT, variants)?;
    run.puzzles(feed, BATCH_SIZE, move |_, batch, report| {
        report.each(batch, |entry| {
            let start = reasoner(entry)?;
            Ok(Hint { request: &request, steps: request.steps(&start), start })
        });
    })
}

impl Hint<'_> {
    fn told(&self) -> impl Iterator<Item = Told> {
        self.steps.iter().map(if self.request.nudge { Told::nudge } else { Told::reason })
    }

    /// As many steps as fit a screen, under one drawing of them.
    fn draw(&self, text: &mut Text) {
        let is_lettered = self.steps.len() > 2;
        let words = |height| {
            let label = |index| {
                if is_lettered { format!("{}. ", picture::letter(index)) } else { String::new() }
            };
            self.told()
                .enumerate()
                .map(|(index, step)| step.wrapped(&label(index), text.color, height))
                .collect::<Vec<_>>()
        };
        let lines = |words: &[String]| words.iter().map(|step| step.lines().count()).sum::<usize>();
        let mut words = Some(words(usize::MAX))
            .filter(|roomy| lines(roomy) <= HEIGHT)
            .unwrap_or_else(|| words(0));
        while words.len() > 1 && lines(&words) > HEIGHT {
            words.pop();
        }
        text.line(
            picture::of_steps(&self.start.marks(), &self.steps[..words.len()], text.color) + "\n",
        );
        words.iter().for_each(|step| text.line(step));
        if let more @ 1.. = self.steps.len() - words.len() {
            text.line(format_args!(
                "The next digit takes {} more; --format line lists them all.",
                counted(more as u64, "step")
            ));
        }
    }
}

impl Answer for Hint<'_> {
    fn fields(&self, record: &mut Record) {
        record.value("steps", &self.told().collect::<Vec<_>>());
    }

    fn line(&self, text: &mut Text) {
        if text.format == Format::Marks {
            let mut end = self.start.clone();
            self.steps.iter().for_each(|step| end.apply(step));
            return text.line(end.marks());
        }
        if self.steps.is_empty() {
            let is_full = self.start.grid().blanks().next().is_none();
            text.line(Told::nothing(is_full));
        }
        self.told().for_each(|step| text.line(step.line()));
    }

    fn for_people(&self, text: &mut Text) {
        if self.steps.is_empty() {
            return self.line(text);
        } else if !self.request.nudge && (self.request.all.is_none() || self.steps.len() == 1) {
            return self.draw(text);
        } else if !self.request.nudge {
            text.line(picture::with_candidates(&self.start.marks(), &[], text.color) + "\n");
        }
        self.told().for_each(|step| text.line(step.wrapped("", text.color, 0)));
    }
}
