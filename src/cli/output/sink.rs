//! Prints reports, and keeps the totals of a run.

use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use anyhow::{Context, Result};
use sudoku_lanes::search::Verdict;

use super::answer::solutions;
use super::layout::Extent;
use super::progress::Progress;
use super::report::{Note, Report, Status, improper};
use crate::args::Settings;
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
}

#[derive(Default)]
struct Printer {
    quiet: bool,
    has_written: bool,
    /// There has been only one puzzle so far.
    is_lone: bool,
    said: HashSet<String>,
    multiple: u64,
    unsolvable: u64,
}

impl Sink {
    pub fn new(settings: &Settings, progress: Progress) -> Sink {
        let printer = Printer { quiet: settings.quiet, ..Printer::default() };
        let (started, status) = (Instant::now(), Status::Yes);
        Sink { progress, printer, settings: *settings, started, status, puzzles: 0, guesses: 0 }
    }

    pub fn write(&mut self, report: &Report) -> Result<()> {
        self.status = self.status.max(report.status);
        self.puzzles += report.puzzles;
        self.guesses += report.guesses;
        self.printer.is_lone = self.puzzles == 1;
        self.progress.advance(report.position, report.puzzles);
        let written =
            if !report.notes.is_empty() || (self.progress.is_on() && io::stdout().is_terminal()) {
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
                say::warning(&format!("in all, {total} puzzles have {}", solutions(verdict)));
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
        }
        self.status
    }
}

impl Printer {
    /// Each note follows the result that it is about.
    fn print(&mut self, report: &Report) -> io::Result<()> {
        let mut done = 0;
        for (place, note) in &report.notes {
            if !self.is_shown(note) {
                continue;
            }
            self.print_results(report, &report.text.bytes[done..*place])?;
            done = *place;
            match note {
                Note::Error(message, excerpt) => {
                    say::error(message);
                    excerpt.iter().for_each(say::excerpt);
                }
                Note::Once(message) => say::error(message),
                Note::Warning(message) => say::warning(message),
                Note::WarningOnce(message) => say::warning(message),
                Note::Improper { verdict, line, cause } => say::warning(&improper(
                    &report.origin,
                    *line,
                    &cause.words(self.is_lone),
                    *verdict,
                )),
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

    fn is_shown(&mut self, note: &Note) -> bool {
        let seen = match note {
            Note::Error(..) => return true,
            Note::Once(message) => {
                return (self.said.len() as u64) < MOST_WARNINGS
                    && self.said.insert(message.clone());
            }
            Note::Warning(_) => return !self.quiet,
            Note::WarningOnce(message) => {
                return !self.quiet && self.said.insert((*message).into());
            }
            Note::Improper { verdict: Verdict::Multiple, .. } => &mut self.multiple,
            Note::Improper { .. } => &mut self.unsolvable,
        };
        *seen += 1;
        *seen <= MOST_WARNINGS && !self.quiet
    }
}
