//! `sudoku explain --interactive`

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Result, ensure};
use crossterm::event::{KeyCode, KeyEvent};
use sudoku_lanes::engine::AnyStep;
use sudoku_lanes::reasoning::{Reasoner, Step};
use sudoku_lanes::search::Meter;

use super::hint::HEIGHT;
use crate::args::Settings;
use crate::input::{Delivery, Feed};
use crate::output::{Layout, Status, Told, draw, picture};
use crate::run::{self, Run};
use crate::say;
use crate::screen::{Event, Purpose, Screen, is_control};

/// A walk through the steps, which can go back.
struct Tour {
    /// Each position that has been reached, and the step from it.
    stops: Vec<Stop>,
    /// Which is on show.
    place: usize,
    shows_reason: bool,
}

struct Stop {
    position: Reasoner,
    /// `None` in a full grid.
    step: Option<Step>,
    /// Where the step leads.
    next: Reasoner,
}

enum Key {
    Forward,
    Back,
    Quit,
}

pub fn run(mut feed: Feed, settings: &Settings) -> Result<Status> {
    ensure!(
        Screen::is_available(),
        "'--interactive' needs a terminal; leave it out to write every step"
    );
    let is_typed = feed.is_typed();
    let mut delivery = Delivery::default();
    feed.next(&mut delivery, 1);
    ensure!(
        is_typed || !feed.next(&mut Delivery::default(), 1),
        "'--interactive' takes one puzzle; give them one at a time"
    );
    let mut engine = run::engine(settings, &Meter::default());
    let reading = delivery.batch.readings().flatten().next();
    let position = reading.map(|reading| engine.position(&reading.puzzle, reading.progress));
    let Some(Ok(start)) = position.map(|position| engine.reasoner(&position?)) else {
        return refuse(delivery, settings);
    };
    delivery.tell_scanned();
    let givens = *start.grid();
    let mut screen = Screen::open(Purpose::Pages)?;
    let mut tour = Tour { stops: vec![Stop::at(start)], place: 0, shows_reason: false };
    tour.follow_keys(&mut screen, settings.color)?;
    drop(screen);
    let end = &tour.stops[tour.place].position;
    if end.grid().blanks().next().is_none() {
        writeln!(io::stdout(), "{}", draw::with_givens(end.grid(), &givens, settings.color))?;
    } else {
        say::note("To go on from here, give this position to any command:");
        writeln!(io::stdout(), "{}", end.marks())?;
    }
    Ok(Status::Yes)
}

/// Says what is wrong with the puzzle, as `explain` would.
fn refuse(delivery: Delivery, settings: &Settings) -> Result<Status> {
    Run::new(settings, Layout::nested("explain", &[]), true, None)?.deliveries(
        Delivery::replay(vec![delivery]),
        |engine, batch, report| {
            report.each_position(batch, engine, |engine, position| {
                engine.reasoner(position).map(|_| position.clone())
            });
        },
    )
}

impl Stop {
    fn at(position: Reasoner) -> Stop {
        let mut next = position.clone();
        let step = next.next();
        Stop { position, step, next }
    }
}

impl Tour {
    /// Returns when the user quits, or goes on from a full grid.
    fn follow_keys(&mut self, screen: &mut Screen, color: bool) -> io::Result<()> {
        screen.show_page(&self.page(color))?;
        loop {
            for event in screen.events(Duration::MAX)? {
                let is_full = self.stops[self.place].step.is_none();
                if let Event::Key(key) = event {
                    match meaning(key) {
                        Some(Key::Quit) => return Ok(()),
                        Some(Key::Forward) if is_full => return Ok(()),
                        Some(Key::Forward) => self.forward(),
                        Some(Key::Back) => self.back(),
                        None => {}
                    }
                }
                screen.show_page(&self.page(color))?;
            }
        }
    }

    fn forward(&mut self) {
        if self.shows_reason {
            if self.place + 1 == self.stops.len() {
                self.stops.push(Stop::at(self.stops[self.place].next.clone()));
            }
            self.place += 1;
        }
        self.shows_reason = !self.shows_reason;
    }

    fn back(&mut self) {
        if self.shows_reason {
            self.shows_reason = false;
        } else if self.place > 0 {
            self.place -= 1;
            self.shows_reason = true;
        }
    }

    fn page(&self, color: bool) -> String {
        let Stop { position, step, .. } = &self.stops[self.place];
        let digits = draw::marked(position.grid(), color, |_| None);
        let Some(step) = step else {
            let words = if self.place == 0 { Told::NOTHING_LEFT } else { "The puzzle is solved." };
            return page(&digits, words, "quit");
        };
        let label = format!("{}. ", self.place + 1);
        let marks = position.marks();
        let any_step = AnyStep::Classic(step.clone());
        if self.shows_reason {
            let drawing = picture::of_steps(&marks, std::slice::from_ref(step), color);
            let reason = Told::reason(&any_step).wrapped(&label, color, HEIGHT);
            return page(&drawing, &reason, "next step");
        }
        let needs_marks = step.uses_candidates() || marks != position.grid().into();
        let drawing =
            if needs_marks { picture::with_candidates(&marks, &[], color) } else { digits };
        let nudge = Told::nudge(&any_step).wrapped(&label, color, HEIGHT);
        page(&(drawing + "\n"), &nudge, "the reason")
    }
}

fn page(drawing: &str, words: &str, enter: &str) -> String {
    format!("{drawing}\n\n{words}\n\nEnter: {enter}   b: back   q: quit")
}

fn meaning(key: KeyEvent) -> Option<Key> {
    if is_control(key, 'c') || is_control(key, 'd') {
        return Some(Key::Quit);
    }
    match key.code {
        KeyCode::Char('q') | KeyCode::Esc => Some(Key::Quit),
        // A line feed arrives as Ctrl-J.
        KeyCode::Enter | KeyCode::Char(' ' | 'j') | KeyCode::Right => Some(Key::Forward),
        KeyCode::Char('b') | KeyCode::Backspace | KeyCode::Left => Some(Key::Back),
        _ => None,
    }
}
