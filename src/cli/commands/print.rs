//! `sudoku print`

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use sudoku_lanes::print::{Booklet, Item, PerPage, Plate};
use sudoku_lanes::reasoning::Level;
use sudoku_lanes::search::Verdict;
use sudoku_lanes::text::{Entry, Field};
use sudoku_lanes::variant::{Puzzle, Reasoner};
use sudoku_lanes::{Grid, transform};

use super::explain::reasoner;
use super::{caption, rate, variant};
use crate::args::{PrintOptions, Settings};
use crate::input::{Delivery, Feed};
use crate::output::{Answer, Extent, Layout, Record, Refusal, Remark, Report, Status, Text, file};
use crate::run::{Run, SLOW, announce};
use crate::say;

const LAYOUT: Layout = Layout::table("print", &[], Extent::Nothing);

/// The booklet is built in memory.
const MOST_PUZZLES: usize = 10_000;
/// After this many pairs that are too alike, there is only a total.
const MOST_WARNINGS: usize = 10;

struct Solved {
    puzzle: Puzzle,
    solution: Puzzle,
    level: Level,
    /// `-` for a variant.
    rating: String,
}

struct Ready {
    plate: Plate,
    /// What a twin would have too.
    form: String,
    solution: String,
}

#[derive(Default)]
struct Job {
    delivery: Delivery,
    /// The puzzles before it.
    earlier: usize,
    ready: Vec<Ready>,
}

/// Whether the puzzle had pencil marks, which are not printed.
struct Accepted(bool);

pub fn run(mut feed: Feed, options: PrintOptions, settings: &Settings) -> Result<Status> {
    let name = say::printable(&options.output.to_string_lossy());
    let is_svg = match options.output.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "pdf" => false,
        Some(extension) if extension == "svg" => true,
        _ => bail!("{name}: the output's name must end in .pdf or .svg"),
    };
    ensure!(
        !is_svg || options.font.is_none(),
        "an SVG is set in the viewer's fonts; leave out '--font', or print to PDF"
    );
    let mut booklet = Booklet::default();
    (booklet.title, booklet.paper, booklet.solutions) =
        (options.title.clone().unwrap_or_default(), options.paper, options.solutions);
    booklet.per_page =
        options.per_page.unwrap_or(if is_svg { PerPage::One } else { PerPage::Four });
    if let Some(font) = &options.font {
        ensure!(font.is_file(), "{}: no such font file", font.display());
        booklet.font =
            Some(std::fs::read(font).with_context(|| format!("cannot read {}", font.display()))?);
    }
    feed.keeps = options.caption.is_some() || options.answer_caption.is_some();
    let options = Arc::new(options);
    let (ready, status) = prepare_all(read_all(feed)?, options.clone(), *settings)?;
    if status != Status::Yes {
        say::error(&format!("{name} was not written; mend or remove what is named above"));
        return Ok(status);
    }
    if !settings.quiet {
        warn_of_likeness(&ready);
    }
    let plates: Vec<_> = ready.into_iter().map(|ready| ready.plate).collect();
    let bytes = if is_svg {
        booklet.plates_to_svg(&plates)?.into_bytes()
    } else {
        booklet.plates_to_pdf(&plates)?
    };
    file::replace(&options.output, &bytes).with_context(|| format!("cannot write {name}"))?;
    Ok(Status::Yes)
}

/// Reads before rating, so that too long an input is refused at once.
fn read_all(mut feed: Feed) -> Result<Vec<Job>> {
    let (mut jobs, mut delivery, mut total) = (Vec::new(), Delivery::default(), 0);
    while feed.next(&mut delivery, SLOW) {
        let earlier = total;
        total += delivery.batch.len();
        ensure!(
            total <= MOST_PUZZLES,
            "print takes at most 10,000 puzzles; split the input into parts"
        );
        jobs.push(Job { delivery: std::mem::take(&mut delivery), earlier, ready: Vec::new() });
    }
    Ok(jobs)
}

/// Names every puzzle that cannot be printed.
fn prepare_all(
    jobs: Vec<Job>,
    options: Arc<PrintOptions>,
    settings: Settings,
) -> Result<(Vec<Ready>, Status)> {
    let run = Run::new(&settings, LAYOUT, false, jobs.last().map(|last| last.delivery.bytes_read))?;
    let (mut jobs, mut all) = (jobs.into_iter(), Vec::new());
    let status = run.jobs(
        move |job: &mut Job| jobs.next().map(|next| *job = next).is_some(),
        move |_, job, report| prepare(job, &options, &settings, report),
        |job, _| {
            all.append(&mut job.ready);
            ControlFlow::Continue(())
        },
    )?;
    Ok((all, status))
}

fn prepare(job: &mut Job, options: &PrintOptions, settings: &Settings, report: &mut Report) {
    announce(&job.delivery, report);
    let wants_rating = [&options.caption, &options.answer_caption]
        .into_iter()
        .flatten()
        .any(|it| it.contains("{rating}"));
    for (number, entry) in (job.earlier + 1..).zip(job.delivery.batch.entries()) {
        let mut accept = |solved: Result<Solved, Refusal>, fields: &[Field]| {
            ready(number, solved?, fields, options).map(|ready| job.ready.push(ready))
        };
        match entry.map_err(|other| (other, other.variant())) {
            Ok(entry) => report.answer(
                entry,
                accept(solve_classic(entry, wants_rating), entry.fields)
                    .map(|()| Accepted(entry.marks.is_some())),
            ),
            Err((other, Some(puzzle))) => {
                let solved = variant::attempt(settings, puzzle, || {
                    report.variant_solver.only_solution(puzzle)
                })
                .map(|solution| Solved {
                    level: Reasoner::new(puzzle, &solution).rate().0,
                    puzzle: puzzle.clone(),
                    solution,
                    rating: "-".into(),
                });
                report.answer(other, accept(solved, other.fields()).map(|()| Accepted(false)));
            }
            Err((error, None)) => report.other(error),
        }
    }
}

fn solve_classic(entry: Entry, wants_rating: bool) -> Result<Solved, Refusal> {
    let rating = (wants_rating || entry.marks.is_some())
        .then(|| reasoner(entry))
        .transpose()?
        .map(|reasoner| reasoner.rate());
    let item =
        Item::new(entry.puzzle).map_err(|verdict: Verdict| Refusal::of(verdict, entry.puzzle))?;
    let rating = rating.map_or(String::new(), |it| rate::figure(it.rating, it.at_least));
    Ok(Solved {
        puzzle: entry.puzzle.into(),
        solution: item.solution().into(),
        level: item.level(),
        rating,
    })
}

fn ready(
    number: usize,
    Solved { puzzle, solution, level, rating }: Solved,
    fields: &[Field],
    options: &PrintOptions,
) -> Result<Ready, Refusal> {
    let ours = |name: &str| match name {
        "n" => Some(number.to_string()),
        "level" => Some(level.to_string()),
        "rating" => Some(rating.clone()),
        _ => None,
    };
    let form = puzzle
        .to_classic()
        .as_ref()
        .map(transform::canonical)
        .as_ref()
        .map_or_else(|| puzzle.to_string(), Grid::to_string);
    let mut ready = Ready {
        form,
        solution: solution.cells(),
        plate: Plate::new(number, puzzle, solution, level),
    };
    let templates =
        [options.caption.as_ref(), options.answer_caption.as_ref().or(options.caption.as_ref())];
    for (text, template) in
        [&mut ready.plate.caption, &mut ready.plate.answer_caption].into_iter().zip(templates)
    {
        if let Some(template) = template {
            *text = caption::fill(template, fields, ours).map_err(Refusal::Invalid)?;
        }
    }
    Ok(ready)
}

fn warn_of_likeness(all: &[Ready]) {
    let (mut forms, mut solutions, mut warnings) = (HashMap::new(), HashMap::new(), Vec::new());
    for (number, ready) in (1..).zip(all) {
        let (twin, sibling) = (
            *forms.entry(&ready.form).or_insert(number),
            *solutions.entry(&ready.solution).or_insert(number),
        );
        if twin != number {
            warnings.push(format!("puzzles {twin} and {number} are twins, the same but for a disguise; `sudoku convert --unique` drops such"));
        } else if sibling != number {
            warnings.push(format!("puzzles {sibling} and {number} share a solution; make them in one run, or with different seeds"));
        }
    }
    warnings.iter().take(MOST_WARNINGS).for_each(|warning| say::warning(warning));
    if warnings.len() > MOST_WARNINGS {
        say::warning(&format!(
            "in all, {} puzzles repeat an earlier one or its solution",
            warnings.len()
        ));
    }
}

impl Answer for Accepted {
    fn fields(&self, _: &mut Record) {}

    fn line(&self, _: &mut Text) {}

    fn remark(&self) -> Option<Remark> {
        self.0.then_some(Remark::DropsMarks)
    }
}
