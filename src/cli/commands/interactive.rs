//! `sudoku explain --interactive`

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use sudoku_lanes::reasoning::{Reasoner, Step};

use super::explain::{depth, reasoner};
use super::hint::HEIGHT;
use crate::args::Settings;
use crate::input::{Delivery, Feed};
use crate::output::{Layout, Status, Told, draw, picture};
use crate::run::{Run, announce};
use crate::say;

/// The terminal in raw mode, where Ctrl-C is a key like any other. Dropping it puts all back.
struct Screen;

struct Walk {
    /// The position before each step so far, and last the one on show.
    positions: Vec<Reasoner>,
    /// The step from each position, and where it leads, once that has been worked out.
    steps: Vec<(Option<Step>, Reasoner)>,
    shows_reason: bool,
}

pub fn run(mut feed: Feed, settings: &Settings) -> Result<Status> {
    ensure!(
        io::stdout().is_terminal(),
        "'--interactive' needs a terminal; leave it out to write every step"
    );
    let (mut delivery, mut more) = (Delivery::default(), Delivery::default());
    let is_typed = feed.is_typed();
    feed.next(&mut delivery, 1);
    ensure!(
        is_typed || !feed.next(&mut more, 1),
        "'--interactive' takes one puzzle; give them one at a time"
    );
    let start = delivery.batch.entries().flatten().find_map(|entry| reasoner(entry).ok());
    let Some(start) = start else { return refuse(delivery, settings) };
    let mut walk = Walk {
        positions: vec![depth(settings).into_iter().fold(start, Reasoner::deep)],
        steps: Vec::new(),
        shows_reason: false,
    };
    let end = walk.follow_keys(&Screen::enter()?, settings.color)?;
    if end.grid().blanks().next().is_none() {
        writeln!(
            io::stdout(),
            "{}",
            draw::with_givens(end.grid(), walk.positions[0].grid(), settings.color)
        )?;
    } else {
        say::note("To go on from here, give this position to any command:");
        writeln!(io::stdout(), "{}", end.marks())?;
    }
    Ok(Status::Yes)
}

/// Says what is wrong with the puzzle, as `explain` would.
fn refuse(delivery: Delivery, settings: &Settings) -> Result<Status> {
    let mut delivery = Some(delivery);
    Run::new(settings, Layout::nested("explain", &[]), true, None)?
        .or_variants(super::variant::refused("--interactive"))
        .jobs(
            move |job: &mut Delivery| delivery.take().map(|delivery| *job = delivery).is_some(),
            |_, job, report| {
                announce(job, report);
                report.each(&job.batch, |entry| reasoner(entry).map(|reasoner| *reasoner.grid()));
            },
            |_, _| std::ops::ControlFlow::Continue(()),
        )
}

impl Walk {
    /// Returns the position on show when the user quits, or the grid is full.
    fn follow_keys(&mut self, screen: &Screen, color: bool) -> io::Result<Reasoner> {
        loop {
            let here = self.positions[self.positions.len() - 1].clone();
            if self.steps.len() < self.positions.len() {
                let mut next = here.clone();
                self.steps.push((next.next(), next));
            }
            let (step, next) = self.steps[self.positions.len() - 1].clone();
            screen.show(&self.page(&here, step.as_ref(), color))?;
            let Event::Key(key) = event::read()? else { continue };
            match key.code {
                _ if !key.is_press() => {}
                KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                    return Ok(here);
                }
                KeyCode::Char('q') | KeyCode::Esc => return Ok(here),
                // A line feed arrives as Ctrl-J.
                KeyCode::Enter | KeyCode::Char(' ' | 'j') | KeyCode::Right => match step {
                    None => return Ok(here),
                    Some(_) => self.forward(next),
                },
                KeyCode::Char('b') | KeyCode::Backspace | KeyCode::Left => self.back(),
                _ => {}
            }
        }
    }

    fn forward(&mut self, next: Reasoner) {
        self.positions.extend(self.shows_reason.then_some(next));
        self.shows_reason = !self.shows_reason;
    }

    fn back(&mut self) {
        if self.shows_reason {
            self.shows_reason = false;
        } else if self.positions.len() > 1 {
            self.positions.pop();
            self.shows_reason = true;
        }
    }

    fn page(&self, here: &Reasoner, step: Option<&Step>, color: bool) -> String {
        let (label, digits) =
            (format!("{}. ", self.positions.len()), draw::marked(here.grid(), color, |_| None));
        let (drawing, words, enter) = match step {
            None if self.positions.len() == 1 => (digits, Told::nothing(true).to_owned(), "quit"),
            None => (digits, "The puzzle is solved.".to_owned(), "quit"),
            Some(step) if self.shows_reason => {
                let drawing = picture::of_steps(&here.marks(), std::slice::from_ref(step), color);
                (drawing, Told::reason(step).wrapped(&label, color, HEIGHT), "next step")
            }
            Some(step) => {
                let needs_marks = step.uses_candidates() || here.marks() != here.grid().into();
                let drawing = if needs_marks {
                    picture::with_candidates(&here.marks(), &[], color)
                } else {
                    digits
                };
                (drawing + "\n", Told::nudge(step).wrapped(&label, color, HEIGHT), "the reason")
            }
        };
        format!("{drawing}\n\n{words}\n\nEnter: {enter}   b: back   q: quit")
    }
}

impl Screen {
    fn enter() -> io::Result<Screen> {
        terminal::enable_raw_mode()?;
        let screen = Screen;
        execute!(io::stdout(), EnterAlternateScreen)?;
        Ok(screen)
    }

    fn show(&self, page: &str) -> io::Result<()> {
        let page = crossterm::style::Print(page.replace('\n', "\r\n"));
        execute!(io::stdout(), Clear(ClearType::All), cursor::MoveTo(0, 0), page)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // There is nothing more to do for a terminal that has gone.
        let _ = execute!(io::stdout(), LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
