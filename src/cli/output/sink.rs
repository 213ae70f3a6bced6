//! Prints pages, and keeps the totals of a run.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use sudoku_lanes::search::Verdict;

use super::page::{self, Note, Page};
use super::{Extent, Layout, Status, counted, say};
use crate::args::{Format, Settings};

/// After this many warnings of one kind, there is only a total at the end.
const MOST_WARNINGS: u64 = 10;
/// A run shorter than this shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

pub struct Sink {
    settings: Settings,
    layout: Layout,
    started: Instant,
    has_written: bool,
    progress: Progress,
    status: Status,
    puzzles: u64,
    guesses: u64,
    multiple: u64,
    unsolvable: u64,
}

enum Progress {
    Off,
    /// With the position at which the work will be done, if that is known.
    Waiting(Option<u64>),
    Shown(ProgressBar),
}

impl Sink {
    pub fn new(settings: &Settings, layout: Layout) -> Sink {
        Sink {
            settings: *settings,
            layout,
            started: Instant::now(),
            has_written: false,
            progress: Progress::Off,
            status: Status::Yes,
            puzzles: 0,
            guesses: 0,
            multiple: 0,
            unsolvable: 0,
        }
    }

    /// Shows a progress bar on a terminal, if the run turns out to be long.
    pub fn show_progress(&mut self, end: Option<u64>) {
        if !self.settings.quiet && io::stderr().is_terminal() {
            self.progress = Progress::Waiting(end);
        }
    }

    /// Prints and empties a page. `position` is how far the work has come, for the progress bar.
    pub fn write(&mut self, page: &mut Page, position: u64) -> Result<()> {
        self.status = self.status.max(page.status);
        self.puzzles += std::mem::take(&mut page.puzzles);
        self.guesses += std::mem::take(&mut page.guesses);
        let written = match &self.progress {
            Progress::Shown(bar) if io::stdout().is_terminal() || !page.notes.is_empty() => {
                bar.clone().suspend(|| self.print(page))
            }
            _ => self.print(page),
        };
        page.out.clear();
        self.advance(position);
        written.context("cannot write the output")
    }

    /// Each note follows the result that it is about.
    fn print(&mut self, page: &mut Page) -> io::Result<()> {
        let mut done = 0;
        for (place, note) in page.notes.drain(..) {
            if self.is_shown(&note) {
                self.print_results(&page.out[done..place])?;
                done = place;
                match note {
                    Note::Error(message, excerpt) => {
                        say::error(&message);
                        excerpt.iter().for_each(say::excerpt);
                    }
                    Note::Warning(message) => say::warning(&message),
                    Note::Improper { verdict, line, puzzle } => {
                        say::warning(&page::improper(&page.origin, line, &puzzle, verdict))
                    }
                }
            }
        }
        self.print_results(&page.out[done..])
    }

    fn print_results(&mut self, mut text: &[u8]) -> io::Result<()> {
        if self.layout.extent == Extent::Nothing {
            return Ok(());
        }
        let mut stdout = io::stdout().lock();
        if !self.has_written && !text.is_empty() {
            self.has_written = true;
            text = text.strip_prefix(b"\n").unwrap_or(text);
            if self.settings.format == Format::Csv {
                writeln!(stdout, "{}", self.layout.columns.join(","))?;
            }
        }
        stdout.write_all(text)?;
        stdout.flush()
    }

    fn is_shown(&mut self, note: &Note) -> bool {
        let seen = match note {
            Note::Error(..) => return true,
            Note::Warning(_) => return !self.settings.quiet,
            Note::Improper { verdict: Verdict::Multiple, .. } => &mut self.multiple,
            Note::Improper { .. } => &mut self.unsolvable,
        };
        *seen += 1;
        *seen <= MOST_WARNINGS && !self.settings.quiet
    }

    fn advance(&mut self, position: u64) {
        if let Progress::Waiting(end) = self.progress
            && self.started.elapsed() > PATIENCE
        {
            let template = match end {
                Some(_) => "{wide_bar} {percent:>3}%  {msg}, {eta} to go",
                None => "{spinner} {msg} in {elapsed}",
            };
            let bar = end.map_or_else(ProgressBar::no_length, ProgressBar::new);
            let bar = ProgressStyle::with_template(template)
                .into_iter()
                .fold(bar, ProgressBar::with_style);
            let bar = bar.with_elapsed(self.started.elapsed()).with_position(position);
            bar.reset_eta();
            self.progress = Progress::Shown(bar.with_finish(indicatif::ProgressFinish::AndClear));
        }
        if let Progress::Shown(bar) = &self.progress {
            bar.set_position(position);
            bar.set_message(counted(self.puzzles, "puzzle"));
        }
    }

    pub fn finish(mut self) -> Result<Status> {
        self.progress = Progress::Off;
        for (total, verdict) in
            [(self.multiple, Verdict::Multiple), (self.unsolvable, Verdict::Unsolvable)]
        {
            if total > MOST_WARNINGS && !self.settings.quiet {
                say::warning(&format!("in all, {total} puzzles have {}", page::solutions(verdict)));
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
        Ok(self.status)
    }
}
