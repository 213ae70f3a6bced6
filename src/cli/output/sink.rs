//! Prints reports, and keeps the totals of a run.

use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result};
use sudoku_lanes::search::Verdict;

use super::advice;
use super::layout::Extent;
use super::progress::Progress;
use super::report::{Note, Report, Status};
use super::scanned::{Scanned, say_refusal};
use super::tally::Tally;
use crate::args::Settings;
use crate::origin::Origin;
use crate::say::{self, counted};

/// After this many warnings of one kind, there is only a total at the end.
const MOST_WARNINGS: u64 = 10;

pub struct Sink {
    progress: Progress,
    printer: Printer,
    settings: Settings,
    started: Instant,
    status: Status,
    puzzles: u64,
    guesses: u64,
    tally: Tally,
}

#[derive(Default)]
struct Printer {
    quiet: bool,
    has_written: bool,
    /// There has been only one puzzle so far.
    is_lone: bool,
    said: HashSet<String>,
    /// Each input in which a field was missed, with the cause.
    lacked: HashSet<(Arc<str>, String)>,
    multiple: u64,
    unsolvable: u64,
}

impl Sink {
    pub fn new(settings: &Settings, progress: Progress) -> Sink {
        let printer = Printer { quiet: settings.quiet, ..Printer::default() };
        Sink {
            progress,
            printer,
            settings: *settings,
            started: Instant::now(),
            status: Status::Yes,
            puzzles: 0,
            guesses: 0,
            tally: Tally::default(),
        }
    }

    pub fn write(&mut self, report: &Report) -> Result<()> {
        self.status = self.status.max(report.status);
        self.puzzles += report.puzzles;
        self.guesses += report.guesses;
        if let Some(tally) = &report.tally {
            self.tally.merge(tally);
        }
        self.printer.is_lone = self.puzzles == 1;
        self.progress.advance(report.position, report.puzzles);
        let shares_the_terminal =
            !report.notes.is_empty() || (self.progress.is_on() && io::stdout().is_terminal());
        let written = if shares_the_terminal {
            self.progress.suspend(|| self.printer.print(report))
        } else {
            self.printer.print(report)
        };
        written.context("cannot write the output")
    }

    pub fn finish(self) -> Status {
        drop(self.progress);
        let Printer { multiple, unsolvable, quiet, .. } = self.printer;
        for (total, verdict) in [(multiple, Verdict::Multiple), (unsolvable, Verdict::Unsolvable)] {
            if total > MOST_WARNINGS && !quiet {
                say::warning(&format!("in all, {total} puzzles have {}", verdict.in_words()));
            }
        }
        if self.settings.stats {
            let seconds = self.started.elapsed().as_secs_f64();
            say::note(&format!(
                "{}, {}, {:.3} ms ({:.2} µs a puzzle), vectors: {}",
                counted(self.puzzles, "puzzle"),
                counted(self.guesses, "guess"),
                seconds * 1e3,
                seconds * 1e6 / self.puzzles.max(1) as f64,
                self.settings.vectors.name(),
            ));
            for line in self.tally.lines() {
                say::note(&line);
            }
        }
        self.status
    }
}

impl Printer {
    /// Each note follows the result that it is about.
    fn print(&mut self, report: &Report) -> io::Result<()> {
        let mut done = 0;
        for (place, note) in &report.notes {
            if !self.admits(note, &report.origin) {
                continue;
            }
            self.print_results(report, &report.text.bytes[done..*place])?;
            done = *place;
            match note {
                Note::Scanned => {
                    if let Some(scanned) = &report.scanned {
                        scanned.tell(&report.origin.at(None));
                    }
                }
                Note::Error(message, excerpt) => {
                    say_refusal(message, report.scanned.as_ref().and_then(Scanned::best_reading));
                    if let Some(excerpt) = excerpt {
                        say::excerpt(excerpt);
                    }
                }
                Note::Once(message) | Note::Lacking { message, .. } => say::error(message),
                Note::Warning(message) => say::warning(message),
                Note::WarningOnce(message) => say::warning(message),
                Note::Improper { puzzle, verdict, line, doubt } => {
                    let budget = report.budget_for(puzzle);
                    let advice = advice::on_improper(
                        puzzle,
                        *verdict,
                        report.layout.name,
                        doubt.as_ref(),
                        self.is_lone,
                        budget,
                    );
                    say::warning(&format!("{}: {advice}", report.origin.at(Some(*line))));
                }
            }
        }
        self.print_results(report, &report.text.bytes[done..])
    }

    fn print_results(&mut self, report: &Report, mut text: &[u8]) -> io::Result<()> {
        if report.layout.extent == Extent::Nothing {
            return Ok(());
        }
        let mut stdout = io::stdout().lock();
        if !self.has_written && !text.is_empty() {
            self.has_written = true;
            text = text.strip_prefix(b"\n").unwrap_or(text);
            stdout.write_all(&report.header())?;
        }
        stdout.write_all(text)?;
        stdout.flush()
    }

    /// Decides whether to show a note, and remembers that it came.
    fn admits(&mut self, note: &Note, origin: &Origin) -> bool {
        match note {
            Note::Scanned | Note::Error(..) => true,
            Note::Once(message) => {
                (self.said.len() as u64) < MOST_WARNINGS && self.said.insert(message.clone())
            }
            Note::Lacking { cause, .. } => self.lacked.insert((origin.name.clone(), cause.clone())),
            Note::Warning(_) => !self.quiet,
            Note::WarningOnce(message) => !self.quiet && self.said.insert((*message).into()),
            Note::Improper { verdict, .. } => {
                let seen = if *verdict == Verdict::Multiple {
                    &mut self.multiple
                } else {
                    &mut self.unsolvable
                };
                *seen += 1;
                *seen <= MOST_WARNINGS && !self.quiet
            }
        }
    }
}
