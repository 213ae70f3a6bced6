//! `sudoku print`

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use sudoku_lanes::print::{Booklet, PerPage, Plate, PrintError};
use sudoku_lanes::text::Reading;
use sudoku_lanes::{Engine, transform};

use super::caption::{self, Template};
use super::rate;
use crate::args::{PrintOptions, Settings};
use crate::input::{Delivery, Feed};
use crate::output::{Answer, Extent, Layout, Record, Refusal, Remark, Status, Text, file};
use crate::run::{Run, SLOW};
use crate::say;

const LAYOUT: Layout = Layout::table("print", &[], Extent::Nothing);

/// The booklet is built in memory.
const MOST_PUZZLES: u64 = 10_000;
/// After this many pairs that are too alike, there is only a total.
const MOST_WARNINGS: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum FileType {
    Pdf,
    Svg,
}

/// The templates that replace the usual words around the grids.
struct Captions {
    puzzle: Option<Template>,
    answer: Option<Template>,
    rules: Option<Template>,
}

/// A puzzle that can be printed. Nothing is written for it but a warning.
struct Accepted;

pub fn run(mut feed: Feed, options: PrintOptions, settings: &Settings) -> Result<Status> {
    let name = say::printable(&options.output.to_string_lossy());
    let Some(file_type) = FileType::of(&options.output) else {
        bail!("{name}: the output's name must end in .pdf or .svg");
    };
    let booklet = booklet(&options, file_type)?;
    let has_rules_text = options.rules_text.as_ref().is_some_and(|text| !text.is_empty());
    let captions = Captions::new(&options)?;
    feed.keeps = captions.answer.is_some() || has_rules_text;
    let (plates, status) = make_plates(read_all(feed)?, captions, settings)?;
    if status != Status::Yes {
        say::error(&format!("{name} was not written; mend or remove what is named above"));
        return Ok(status);
    }
    if !settings.quiet {
        warn_of_repeats(&plates);
        if has_rules_text && !plates.iter().any(Plate::needs_rules) {
            say::warning("'--rules-text' replaces a variant's rules, and no puzzle here has any");
        }
    }
    let bytes = match file_type {
        FileType::Pdf => booklet.plates_to_pdf(&plates)?,
        FileType::Svg => booklet.plates_to_svg(&plates)?.into_bytes(),
    };
    file::replace(&options.output, &bytes).with_context(|| format!("cannot write {name}"))?;
    Ok(Status::Yes)
}

impl FileType {
    fn of(path: &Path) -> Option<FileType> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "pdf" => Some(FileType::Pdf),
            "svg" => Some(FileType::Svg),
            _ => None,
        }
    }
}

fn booklet(options: &PrintOptions, file_type: FileType) -> Result<Booklet> {
    let mut booklet = Booklet::default();
    booklet.title = options.title.clone().unwrap_or_default();
    booklet.paper = options.paper;
    booklet.solutions = options.solutions;
    booklet.answer_heading = options.answer_heading.clone();
    booklet.gutter = options.gutter.unwrap_or_default();
    // The library refuses this too, but only after every puzzle has been solved.
    ensure!(file_type == FileType::Pdf || booklet.gutter == 0.0, PrintError::GutterInSvg);
    booklet.per_page = options.per_page.unwrap_or(match file_type {
        FileType::Pdf => PerPage::BySize,
        FileType::Svg => PerPage::One,
    });
    if let Some(font) = &options.font {
        ensure!(
            file_type == FileType::Pdf,
            "an SVG is set in the viewer's fonts; leave out '--font', or print to PDF"
        );
        ensure!(font.is_file(), "{}: no such font file", font.display());
        let bytes =
            std::fs::read(font).with_context(|| format!("cannot read {}", font.display()))?;
        booklet.font = Some(bytes);
    }
    Ok(booklet)
}

/// Reads before rating, so that too long an input is refused at once.
fn read_all(mut feed: Feed) -> Result<Vec<Delivery>> {
    let mut deliveries = Vec::new();
    let mut delivery = Delivery::default();
    while feed.next(&mut delivery, SLOW) {
        ensure!(
            delivery.earlier + delivery.batch.len() as u64 <= MOST_PUZZLES,
            "print takes at most 10,000 puzzles; split the input into parts"
        );
        deliveries.push(std::mem::take(&mut delivery));
    }
    Ok(deliveries)
}

/// Names every puzzle that cannot be printed.
fn make_plates(
    deliveries: Vec<Delivery>,
    captions: Captions,
    settings: &Settings,
) -> Result<(Vec<Plate>, Status)> {
    let end = deliveries.last().map(|last| last.bytes_read);
    let mut plates = Vec::new();
    let status = Run::new(settings, LAYOUT, false, end)?.in_order(
        Delivery::replay(deliveries),
        move |engine, delivery| -> Vec<_> {
            let numbered = delivery.numbered_readings();
            numbered.map(|(index, reading)| captions.plate(engine, index + 1, &reading)).collect()
        },
        |batch, made, report| {
            let mut accept = |plate| {
                plates.push(plate);
                Accepted
            };
            report.all(batch, made.into_iter().map(|plate| plate.map(&mut accept)));
        },
    )?;
    Ok((plates, status))
}

impl Captions {
    fn new(options: &PrintOptions) -> Result<Captions> {
        let parse = |flag, text: &Option<String>| {
            text.as_ref().map(|text| Template::parse(flag, text)).transpose()
        };
        let puzzle = parse("--caption", &options.caption)?;
        let answer = parse("--answer-caption", &options.answer_caption)?.or(puzzle.clone());
        Ok(Captions { puzzle, answer, rules: parse("--rules-text", &options.rules_text)? })
    }

    fn plate(&self, engine: &mut Engine, number: u64, reading: &Reading) -> Result<Plate, Refusal> {
        let mut plate = engine.plate(number as usize, &reading.puzzle)?;
        // A level is quicker to find than a rating.
        let mut templates = self.puzzle.iter().chain(&self.answer).chain(&self.rules);
        let rating = if templates.any(|template| template.asks_for("rating")) {
            Some(rate::figure(&engine.rate(&reading.puzzle)?))
        } else {
            None
        };
        let level = plate.level();
        let kind = plate.kind();
        let ours = |name: &str| match name {
            "n" => Some(number.to_string()),
            "level" => Some(level.to_string()),
            "rating" => rating.clone(),
            "kind" => caption::field_text(reading.fields, name).or_else(|| Some(kind.clone())),
            _ => None,
        };
        let fill = |template: &Template| template.fill(reading.fields, ours);
        if let Some(template) = &self.puzzle {
            plate.caption = fill(template)?;
        }
        if let Some(template) = &self.answer {
            plate.answer_caption = fill(template)?;
        }
        if let Some(template) = &self.rules
            && plate.needs_rules()
        {
            plate.rules_text = Some(fill(template)?);
        }
        Ok(plate)
    }
}

fn warn_of_repeats(plates: &[Plate]) {
    let repeats = transform::repeats(plates.iter().map(|plate| (plate.puzzle(), plate.solution())));
    for repeat in repeats.iter().take(MOST_WARNINGS) {
        let likeness = if repeat.are_twins {
            "are twins, the same but for a disguise; `sudoku convert --unique` drops such"
        } else {
            "share a solution; make them in one run, or with different seeds"
        };
        say::warning(&format!("puzzles {} and {} {likeness}", repeat.earlier, repeat.later));
    }
    if repeats.len() > MOST_WARNINGS {
        let total = repeats.len();
        say::warning(&format!("in all, {total} puzzles repeat an earlier one or its solution"));
    }
}

impl Answer for Accepted {
    fn fields(&self, _: &mut Record) {}

    fn line(&self, _: &mut Text) {}

    fn remark(&self) -> Option<Remark> {
        Some(Remark::DropsMarks)
    }
}
