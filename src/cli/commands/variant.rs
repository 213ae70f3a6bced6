//! What each command does with a puzzle of another size, or with rules.

use std::sync::Arc;

use sudoku_lanes::reasoning::Level;
use sudoku_lanes::search::{Meter, Outcome, Verdict};
use sudoku_lanes::variant::{self, BudgetSpent, Conflict, Puzzle, Reasoner, Solver, Square, Step};

use crate::args::{Format, Settings};
use crate::output::{
    Answer, Record, Refusal, Remark, Text, Told, VariantTask, box_advice, figure, listed,
};

/// Makes a task of `work`, which sees no puzzle whose givens clash.
pub fn task<A: Answer + 'static>(
    settings: &Settings,
    work: impl Fn(&mut Solver, &Puzzle) -> Result<Result<A, Verdict>, BudgetSpent>
    + Send
    + Sync
    + 'static,
) -> VariantTask {
    let settings = *settings;
    Arc::new(move |solver, puzzle| {
        Ok(Box::new(attempt(&settings, puzzle, || work(solver, puzzle))?))
    })
}

/// Refuses what cannot be worked on, and else does the work.
pub fn attempt<A>(
    settings: &Settings,
    puzzle: &Puzzle,
    work: impl FnOnce() -> Result<Result<A, Verdict>, BudgetSpent>,
) -> Result<A, Refusal> {
    match puzzle.clash() {
        _ if settings.format == Format::Marks => Err(only_classic("--format marks")),
        Some(clash) => Err(Refusal::Invalid(clash + &box_advice(puzzle).unwrap_or_default())),
        None => work()
            .map_err(|BudgetSpent| Refusal::Unknown(settings.budget))?
            .map_err(Refusal::Improper),
    }
}

fn only_classic(flag: &str) -> Refusal {
    Refusal::Invalid(format!("'{flag}' is only for classic puzzles; leave it out for this one"))
}

pub fn refused(flag: &'static str) -> VariantTask {
    Arc::new(move |_, _| Err(only_classic(flag)))
}

pub struct Solution {
    pub puzzle: Puzzle,
    pub solution: Puzzle,
    /// `None` if no second solution was sought.
    pub verdict: Option<Verdict>,
}

/// Which search to run.
#[derive(Clone, Copy)]
pub enum Search {
    First,
    Any,
    Plain,
}

pub fn solve(search: Search, settings: &Settings) -> VariantTask {
    task(settings, move |solver, puzzle| {
        let found = match search {
            Search::Any => solver.solve_any(puzzle)?.map(|solution| (solution, None)),
            Search::Plain => solver.solve_plain(puzzle).map(|solution| (solution, None)),
            Search::First => match solver.solve(puzzle)? {
                Outcome::Unique(only) => Some((only, Some(Verdict::Unique))),
                outcome => outcome.solution().map(|first| (first, Some(Verdict::Multiple))),
            },
        };
        Ok(found
            .map(|(solution, verdict)| Solution { puzzle: puzzle.clone(), solution, verdict })
            .ok_or(Verdict::Unsolvable))
    })
}

impl Answer for Solution {
    fn fields(&self, record: &mut Record) {
        record.word("status", self.verdict.map_or("solved", Verdict::name));
        record.text("solution", &self.solution.cells());
    }

    fn line(&self, text: &mut Text) {
        text.solution(&self.solution, &self.puzzle);
    }

    fn remark(&self) -> Option<Remark> {
        self.verdict.filter(|verdict| *verdict == Verdict::Multiple).map(Remark::Improper)
    }
}

pub fn check(settings: &Settings) -> VariantTask {
    task(settings, |solver, puzzle| Ok(Ok(Verdict::of_count(solver.count(puzzle, 2)?))))
}

pub fn count<A: Answer + 'static>(
    limit: u64,
    meter: Meter,
    answer: fn(u64, u64) -> A,
    settings: &Settings,
) -> VariantTask {
    task(settings, move |solver, puzzle| {
        solver.set_meter(meter.clone());
        Ok(Ok(answer(solver.count(puzzle, limit)?, limit)))
    })
}

struct Why {
    puzzle: Puzzle,
    /// `None` if the givens clash.
    verdict: Option<Verdict>,
    differ: Vec<Square>,
    conflict: Conflict,
}

pub fn why(settings: &Settings) -> VariantTask {
    let budget = settings.budget;
    Arc::new(move |solver, puzzle| {
        let mut why = Why {
            puzzle: puzzle.clone(),
            verdict: None,
            differ: Vec::new(),
            conflict: Conflict::default(),
        };
        let verdict =
            Verdict::of_count(solver.count(puzzle, 2).map_err(|_| Refusal::Unknown(budget))?);
        match verdict {
            Verdict::Multiple => {
                why.differ =
                    variant::undecided(solver, puzzle).map_err(|_| Refusal::Unknown(budget))?
            }
            Verdict::Unsolvable => why.conflict = variant::conflict(puzzle),
            Verdict::Unique => {}
        }
        match puzzle.clash() {
            Some(clash) => Err(Refusal::Explained(
                clash + &box_advice(puzzle).unwrap_or_default(),
                Box::new(why),
            )),
            None => Ok(Box::new(Why { verdict: Some(verdict), ..why })),
        }
    })
}

impl Why {
    fn lists(&self) -> impl Iterator<Item = (&'static str, &'static str, &[Square])> {
        let lists = [
            ("differ", "the solutions differ at", &self.differ),
            ("conflict", "these clues conflict:", &self.conflict.clues),
            ("cages", "the sums of the cages at these cells conflict:", &self.conflict.cages),
        ];
        lists
            .into_iter()
            .filter(|(.., squares)| !squares.is_empty())
            .map(|(name, words, squares)| (name, words, &squares[..]))
    }

    fn write_lists(&self, text: &mut Text, width: usize) {
        self.lists().for_each(|(_, words, squares)| {
            text.line(textwrap::fill(&format!("{words} {}", listed(squares)), width))
        });
        if self.verdict == Some(Verdict::Unsolvable) {
            let layout =
                self.lists().next().is_none().then(|| {
                    "no grid obeys these rules and regions, whatever the clues".to_owned()
                });
            layout
                .or(box_advice(&self.puzzle).map(|advice| advice[2..].to_owned()))
                .into_iter()
                .for_each(|line| text.line(line));
        }
    }
}

impl Answer for Why {
    fn fields(&self, record: &mut Record) {
        self.verdict.inspect(|verdict| verdict.fields(record));
        record.value("repairs", &[(); 0]);
        self.lists().for_each(|(name, _, squares)| record.list(name, squares));
    }

    fn line(&self, text: &mut Text) {
        self.verdict.inspect(|verdict| verdict.line(text));
        self.write_lists(text, 1 << 16);
    }

    fn for_people(&self, text: &mut Text) {
        self.verdict.inspect(|verdict| verdict.for_people(text));
        let suspects: Vec<_> =
            self.lists().flat_map(|(.., squares)| squares.iter().copied()).collect();
        if !suspects.is_empty() {
            text.line(figure::bare(&self.puzzle, text.color, &suspects));
        }
        self.write_lists(text, crate::say::COLUMNS);
    }

    fn is_yes(&self) -> bool {
        self.verdict == Some(Verdict::Unique)
    }
}

fn reasoned<A: Answer + 'static>(
    settings: &Settings,
    work: impl Fn(Reasoner) -> A + Send + Sync + 'static,
) -> VariantTask {
    task(settings, move |solver, puzzle| {
        Ok(solver.only_solution(puzzle)?.map(|solution| work(Reasoner::new(puzzle, &solution))))
    })
}

struct Rated(Level, &'static str);

pub fn rate(settings: &Settings) -> VariantTask {
    reasoned(settings, |reasoner| {
        let (level, technique) = reasoner.rate();
        Rated(level, technique)
    })
}

impl Answer for Rated {
    fn fields(&self, record: &mut Record) {
        if record.is_json() {
            record.value("rating", &());
        } else {
            record.word("rating", "-");
        }
        record.text("level", &self.0.to_string());
        record.word("technique", self.1);
        record.value("at_least", &false);
    }

    fn line(&self, text: &mut Text) {
        text.line(format_args!("-\t{}\t{}", self.0, self.1));
    }

    fn for_people(&self, text: &mut Text) {
        text.line(format_args!(
            "Level {}; hardest step: {}. Only classic puzzles have ratings.",
            self.0, self.1
        ));
    }
}

/// Which steps to tell.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Step,
    Hint,
    Available,
    Solution,
}

struct Steps {
    reach: Reach,
    is_nudge: bool,
    start: Puzzle,
    steps: Vec<Step>,
    end: Puzzle,
}

pub fn steps(reach: Reach, is_nudge: bool, settings: &Settings) -> VariantTask {
    reasoned(settings, move |mut reasoner| {
        let start = reasoner.puzzle().clone();
        let steps = match reach {
            Reach::Step => reasoner.hint().into_iter().take(1).collect(),
            Reach::Hint => reasoner.hint(),
            Reach::Available => reasoner.available(),
            Reach::Solution => reasoner.by_ref().collect(),
        };
        Steps { reach, is_nudge, start, steps, end: reasoner.puzzle().clone() }
    })
}

impl Steps {
    fn told(&self) -> impl Iterator<Item = (String, Told)> {
        let label = |number| {
            if self.reach == Reach::Solution { format!("{number}. ") } else { String::new() }
        };
        (1..)
            .zip(&self.steps)
            .map(move |(number, step)| (label(number), Told::of_variant(step, self.is_nudge)))
    }
}

impl Answer for Steps {
    fn fields(&self, record: &mut Record) {
        record.value("steps", &self.told().map(|(_, step)| step).collect::<Vec<_>>());
    }

    fn line(&self, text: &mut Text) {
        if self.steps.is_empty() {
            text.line(Told::nothing(
                self.start.squares().all(|square| self.start.get(square).is_some()),
            ));
        }
        self.told().for_each(|(label, step)| text.line(label + &step.line()));
    }

    fn for_people(&self, text: &mut Text) {
        let Some(last) = self.steps.last() else { return self.line(text) };
        let marked =
            if matches!(self.reach, Reach::Step | Reach::Hint) { &last.squares[..] } else { &[] };
        if !self.is_nudge {
            text.line(figure::bare(&self.start, text.color, marked) + "\n");
        }
        self.told().for_each(|(label, step)| text.line(step.wrapped(&label, text.color, 0)));
        if self.reach == Reach::Solution {
            text.solution(&self.end, &self.start);
        }
    }
}
