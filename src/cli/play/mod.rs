//! `sudoku play`
//!
//! `start` finds the game and its `store`. A `Session` takes each `Action` that a key stands for, and
//! leaves whatever may be slow to the `thinker`. The `view` draws a session on a canvas.
//!
//! Invariant: a move is saved before it is shown.

mod action;
mod hint;
mod inbox;
mod session;
mod start;
mod store;
mod thinker;
mod view;

use std::io::{self, Write};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail, ensure};
use sudoku_lanes::engine::NoAnswer;
use sudoku_lanes::game::Game;
use sudoku_lanes::generate::Series;
use sudoku_lanes::search::Meter;

use crate::args::{PlayArgs, Settings};
use crate::output::Status;
use crate::screen::{Event, Purpose, Screen};
use crate::{run, say};
use action::Action;
use inbox::Inbox;
use session::Session;
use start::{Opening, Source, Start};
use store::Store;
use thinker::Thinker;
use view::View;

/// How long the solution is awaited before the screen opens, so that a bad puzzle seldom opens it.
const HEAD_START: Duration = Duration::from_millis(200);

pub fn run(args: PlayArgs, settings: &Settings) -> Result<Status> {
    ensure!(
        Screen::is_available(),
        "'play' needs a terminal; `sudoku hint` and `sudoku check --answer` work without one"
    );
    let (opening, mut store) = match start::find(args, settings)? {
        Start::Ready(opening, store) => (opening, store),
        Start::Unreadable(source) => return source.refuse(settings),
    };
    let mut screen = None;
    let mut early = Vec::new();
    let (game, source) = match opening {
        Opening::Game(game, source) => (*game, source),
        Opening::Deal(series) => {
            let screen = screen.insert(Screen::open(Purpose::Game)?);
            let Some(game) = deal(*series, screen, &mut early)? else { return Ok(Status::Yes) };
            (game, None)
        }
    };
    let thinker = Thinker::start(run::engine(settings, &Meter::default()), game.puzzle().clone());
    let mut session = Session::new(game, thinker);
    session.message = source.as_ref().and_then(Source::caution);
    let ending = match session.listen(HEAD_START) {
        Ok(()) => {
            let mut screen = screen.map_or_else(|| Screen::open(Purpose::Game), Ok)?;
            play(&mut session, &mut store, &mut screen, early, settings.color)
        }
        Err(refusal) => {
            drop(screen);
            Err(refusal.into())
        }
    };
    match (ending, source) {
        (Ok(()), _) => take_leave(&session.game, &store, settings),
        (Err(error), _) if store.failure().is_some() => {
            say::error(&format!("{error:#}"));
            take_leave(&session.game, &store, settings)
        }
        (Err(error), Some(source)) if error.is::<NoAnswer>() => source.refuse(settings),
        (Err(error), None) if error.is::<NoAnswer>() => bail!("{}: {error}", store.name()),
        (Err(error), _) => Err(error),
    }
}

/// Makes a puzzle on another thread, and keeps the keys that come meanwhile. `None` if the player
/// leaves first.
fn deal(series: Series, screen: &mut Screen, early: &mut Vec<Event>) -> Result<Option<Game>> {
    let (give, dealt) = mpsc::channel();
    let wake = screen.waker();
    std::thread::spawn(move || {
        let _ = give.send(series.puzzles().pop());
        wake();
    });
    let begun = Instant::now();
    loop {
        if let Ok(puzzle) = dealt.try_recv() {
            let failure = || anyhow!("no such puzzle was found; try another level, or fewer rules");
            return Ok(Some(Game::new(puzzle.ok_or_else(failure)?)));
        }
        // Keys that come at once are meant for the game, even if the last of them leaves it.
        if begun.elapsed() >= inbox::PATIENCE_TO_LEAVE && early.iter().any(action::leaves) {
            return Ok(None);
        }
        screen.show(view::notice(screen.canvas(), "Dealing a new game. Press q to leave."))?;
        early.extend(screen.events(inbox::GLANCE)?);
    }
}

/// Returns when the player leaves. `events` came before the game began.
fn play(
    session: &mut Session,
    store: &mut Store,
    screen: &mut Screen,
    mut events: Vec<Event>,
    color: bool,
) -> Result<()> {
    session.thinker.wake_with(screen.waker());
    let mut view = View::new(&session.game, color);
    let mut inbox = Inbox::default();
    loop {
        for event in events {
            let action = match event {
                Event::Key(key) => Action::of_key(key, &session.game),
                Event::Click { x, y } => view.square_at(x, y).map(Action::MoveTo),
                Event::Resize | Event::Wake => None,
            };
            if let Some(action) = action {
                inbox.push(action);
            }
        }
        session.listen(Duration::ZERO)?;
        inbox.deliver(session);
        if session.is_worth_saving() {
            store.save(&session.game);
        }
        if session.has_left {
            return Ok(());
        }
        let mut canvas = screen.canvas();
        view.draw(&mut canvas, session, store.failure());
        session.page = view.page;
        screen.show(canvas)?;
        events = screen.events(inbox.patience())?;
    }
}

/// Says where the game is. One that could not be saved is written out, so that it is not lost.
fn take_leave(game: &Game, store: &Store, settings: &Settings) -> Result<Status> {
    let name = store.name();
    if let Some(failure) = store.failure() {
        write!(io::stdout(), "{}", game.saved())?;
        bail!("{name}: not saved: {failure}; to keep the game, copy the line above to a file");
    }
    if !settings.quiet && store.has_saved() {
        let state = if game.is_solved() { "Solved. " } else { "" };
        say::note(&format!("{state}The game is saved in {name}"));
    }
    Ok(Status::Yes)
}
