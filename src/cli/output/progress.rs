//! A bar on a terminal, once a run turns out to be long. It has a thread of its own, so that it
//! moves while one batch takes its time.

use std::io::{self, IsTerminal};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crossbeam_channel::{RecvTimeoutError, Sender, bounded};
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
    /// Dropping the sender ends the thread.
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
    puzzles: Meter,
}

impl Progress {
    /// `end` is the position at which the work will be done, if that is known. `effort` rises
    /// even while no puzzle is finished, and comes with the name of what it counts.
    pub fn new(end: Option<u64>, effort: Option<(Meter, &'static str)>) -> Progress {
        if !io::stderr().is_terminal() {
            return Progress::default();
        }
        let (bar, puzzles) =
            (ProgressBar::with_draw_target(end, ProgressDrawTarget::hidden()), Meter::default());
        let (stop, stopped) = bounded(0);
        let (shown, done) = (bar.clone(), puzzles.clone());
        let ticker = thread::Builder::new().spawn(move || {
            let (mut wait, mut hold) = (DELAY, None);
            while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout)
                && !hold.get_or_insert_with(Hold::new).is_interrupted()
            {
                let effort =
                    effort.iter().map(|(meter, name)| format!(", {}", counted(meter.get(), name)));
                draw(&shown, counted(done.get(), "puzzle") + &effort.collect::<String>());
                if std::mem::replace(&mut wait, TICK) == DELAY {
                    shown.set_draw_target(ProgressDrawTarget::stderr());
                }
            }
            shown.finish_and_clear();
        });
        Progress { bar: Some(bar), ticker: ticker.ok().map(|thread| (stop, thread)), puzzles }
    }

    pub(super) fn is_on(&self) -> bool {
        self.bar.is_some()
    }

    pub(super) fn advance(&self, position: u64, puzzles: u64) {
        self.puzzles.add(puzzles);
        self.bar.iter().for_each(|bar| bar.set_position(position));
    }

    /// Takes the bar away while something is written to the terminal.
    pub(super) fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

/// There is no estimate of the time to go until some of the work is done and some is left.
fn draw(bar: &ProgressBar, message: String) {
    let is_under_way = bar.length().is_some_and(|end| (1..end).contains(&bar.position()))
        && bar.eta() >= Duration::from_secs(1);
    let template = match is_under_way {
        true => "{spinner} {wide_bar} {percent:>3}%  {msg}, {eta} to go",
        false => "{spinner} {msg} in {elapsed}",
    };
    ProgressStyle::with_template(template).into_iter().for_each(|style| bar.set_style(style));
    bar.set_message(message);
    bar.tick();
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.ticker.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}
