//! A bar on a terminal, once a run turns out to be long. It has a thread of its own, so that it
//! moves while one batch takes its time.

use std::io::{self, IsTerminal};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use sudoku_lanes::search::Meter;

use crate::interrupt::Hold;
use crate::say::counted;

/// A run shorter than this shows no bar.
const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Progress {
    bar: Option<ProgressBar>,
    ticker: Option<Ticker>,
    puzzles: Meter,
}

/// The thread that draws the bar.
struct Ticker {
    /// Dropping this ends the thread.
    stop: Sender<()>,
    thread: JoinHandle<()>,
}

/// The bar and its counts, as that thread sees them.
struct Gauge {
    bar: ProgressBar,
    puzzles: Meter,
    effort: Option<(Meter, &'static str)>,
}

impl Progress {
    /// `end` is the position at which the work will be done, if that is known. `effort` rises
    /// even while no puzzle is finished, and comes with the name of what it counts.
    pub fn new(end: Option<u64>, effort: Option<(Meter, &'static str)>) -> Progress {
        if !io::stderr().is_terminal() {
            return Progress::default();
        }
        let bar = ProgressBar::with_draw_target(end, ProgressDrawTarget::hidden());
        let puzzles = Meter::default();
        let gauge = Gauge { bar: bar.clone(), puzzles: puzzles.clone(), effort };
        let (stop, stopped) = bounded(0);
        let thread = thread::Builder::new().spawn(move || gauge.show_until(&stopped));
        let ticker = thread.ok().map(|thread| Ticker { stop, thread });
        Progress { bar: Some(bar), ticker, puzzles }
    }

    pub(super) fn is_on(&self) -> bool {
        self.bar.is_some()
    }

    pub(super) fn advance(&self, position: u64, puzzles: u64) {
        self.puzzles.add(puzzles);
        if let Some(bar) = &self.bar {
            bar.set_position(position);
        }
    }

    /// Takes the bar away while something is written to the terminal.
    pub(super) fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

impl Gauge {
    fn show_until(&self, stopped: &Receiver<()>) {
        let outlasts = |time| stopped.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
        if !outlasts(DELAY) {
            return;
        }
        // An interrupt waits until the bar is cleared.
        let hold = Hold::new();
        self.draw();
        self.bar.set_draw_target(ProgressDrawTarget::stderr());
        while outlasts(TICK) && !hold.is_interrupted() {
            self.draw();
        }
        self.bar.finish_and_clear();
    }

    fn draw(&self) {
        let template = if self.has_estimate() {
            "{spinner} {wide_bar} {percent:>3}%  {msg}, {eta} to go"
        } else {
            "{spinner} {msg} in {elapsed}"
        };
        if let Ok(style) = ProgressStyle::with_template(template) {
            self.bar.set_style(style);
        }
        let mut message = counted(self.puzzles.get(), "puzzle");
        if let Some((meter, name)) = &self.effort {
            message += &format!(", {}", counted(meter.get(), name));
        }
        self.bar.set_message(message);
        self.bar.tick();
    }

    /// There is no estimate of the time to go until some of the work is done and some is left.
    fn has_estimate(&self) -> bool {
        let Some(end) = self.bar.length() else { return false };
        (1..end).contains(&self.bar.position()) && self.bar.eta() >= Duration::from_secs(1)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Ticker { stop, thread }) = self.ticker.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}
