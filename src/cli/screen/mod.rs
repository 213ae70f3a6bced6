//! The whole terminal, taken over for `play` and `explain --interactive`.
//!
//! One thread reads keys and another watches for signals. Both only post [`Event`]s, so the thread
//! that owns the [`Screen`] does everything, in order. Invariant: however the program ends or is
//! suspended, short of a signal that cannot be caught, the terminal is put back first.

#[cfg(feature = "play")]
pub mod canvas;
mod modes;
mod pause;
mod watch;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, queue};
pub use modes::Purpose;

use crate::interrupt::{self, Hold};
use pause::Pause;

/// After a signal, how long to wait for keys that were typed before it.
const LAST_CALL: Duration = Duration::from_millis(10);

pub enum Event {
    Key(KeyEvent),
    #[cfg_attr(not(feature = "play"), expect(dead_code))]
    Click {
        x: usize,
        y: usize,
    },
    /// The window's size has changed, and with it perhaps what it shows.
    Resize,
    /// Another thread has news.
    Wake,
}

/// The terminal in raw mode, where Ctrl-C is a key like any other. Dropping it puts all back.
pub struct Screen {
    purpose: Purpose,
    events: Receiver<io::Result<Event>>,
    #[cfg_attr(not(feature = "play"), expect(dead_code))]
    post: Sender<io::Result<Event>>,
    pause: Pause,
    /// What the terminal shows, if that is known.
    #[cfg(feature = "play")]
    shown: Option<canvas::Canvas>,
    /// Dropped after the terminal has been put back, and only then can a signal end the program.
    _hold: Hold,
}

impl Screen {
    pub fn is_available() -> bool {
        io::stdout().is_terminal()
    }

    /// A run of the program may open only one, since the keys are read until it ends.
    pub fn open(purpose: Purpose) -> io::Result<Screen> {
        let (post, events) = mpsc::channel();
        let screen = Screen {
            purpose,
            events,
            post: post.clone(),
            pause: Pause::watch(),
            #[cfg(feature = "play")]
            shown: None,
            _hold: Hold::new(),
        };
        modes::put_back_on_panic();
        // Reading must begin before anything is shown, or an early resize would go unseen.
        event::poll(Duration::ZERO)
            .map_err(|_| io::Error::other("there is no terminal to read keys from"))?;
        modes::take_over(purpose)?;
        watch::start(post.clone(), screen.pause.clone());
        std::thread::spawn(move || read_keys(&post));
        Ok(screen)
    }

    /// Waits for an event, or at most `patience`, and returns all that have come.
    ///
    /// # Errors
    /// If the terminal has gone, or a signal waits to end the program.
    pub fn events(&mut self, patience: Duration) -> io::Result<Vec<Event>> {
        if self.follow_job_control()? {
            self.forget();
            return Ok(vec![Event::Resize]);
        }
        let is_ending = interrupt::is_waiting();
        let first = self.events.recv_timeout(if is_ending { LAST_CALL } else { patience }).ok();
        if is_ending && first.is_none() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let mut events = Vec::new();
        for event in first.into_iter().chain(self.events.try_iter()) {
            match event {
                // Heeded on the next call, when the keys before it have been answered.
                Ok(Event::Key(key)) if is_control(key, 'z') => self.pause.request(),
                Ok(event) => events.push(event),
                // The keys before it still count. The watcher will say it again.
                Err(_) if !events.is_empty() => break,
                Err(error) => return Err(error),
            }
        }
        if events.iter().any(|event| matches!(event, Event::Resize)) {
            self.forget();
        }
        Ok(events)
    }

    /// Suspends the program if that was asked for. Says whether it has been resumed.
    fn follow_job_control(&self) -> io::Result<bool> {
        let is_suspended = self.pause.take_request() && self.pause.is_possible();
        if is_suspended {
            modes::put_back();
            self.pause.until_resumed();
        }
        if !self.pause.take_resumption() && !is_suspended {
            return Ok(false);
        }
        // A shell resumes a job to kill it. Taking the terminal would only stop it again.
        if interrupt::is_waiting() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        modes::take_over(self.purpose)?;
        Ok(true)
    }

    /// Replaces all that is shown with lines of text, which may have colour codes.
    pub fn show_page(&mut self, page: &str) -> io::Result<()> {
        let mut codes = Vec::new();
        queue!(codes, Clear(ClearType::All), cursor::MoveTo(0, 0))?;
        codes.extend(page.replace('\n', "\r\n").bytes());
        self.forget();
        send(&codes)
    }

    /// The next canvas will be drawn whole.
    fn forget(&mut self) {
        #[cfg(feature = "play")]
        self.shown.take();
    }
}

#[cfg(feature = "play")]
impl Screen {
    /// An empty canvas of the window's size.
    pub fn canvas(&self) -> canvas::Canvas {
        /// For a terminal that does not know its size, such as a serial line.
        const USUAL: (u16, u16) = (80, 24);
        /// Far more than any grid needs. It bounds the memory that a wild size would take.
        const LARGEST: u16 = 1000;
        let (width, height) = match crossterm::terminal::size() {
            Ok((0, _) | (_, 0)) | Err(_) => USUAL,
            Ok(size) => size,
        };
        canvas::Canvas::new(width.min(LARGEST).into(), height.min(LARGEST).into())
    }

    /// Writes only what differs from the last canvas.
    pub fn show(&mut self, canvas: canvas::Canvas) -> io::Result<()> {
        let codes = canvas.codes_after(self.shown.as_ref())?;
        self.shown = Some(canvas);
        send(&codes)
    }

    /// A function with which another thread can end the wait for events.
    pub fn waker(&self) -> impl Fn() + Send + Sync + 'static {
        let post = self.post.clone();
        move || {
            // If the screen has closed, there is no one to wake.
            let _ = post.send(Ok(Event::Wake));
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        modes::put_back();
    }
}

pub fn is_control(key: KeyEvent, letter: char) -> bool {
    key.code == KeyCode::Char(letter) && key.modifiers.contains(KeyModifiers::CONTROL)
}

fn send(codes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(codes)?;
    out.flush()
}

fn read_keys(post: &Sender<io::Result<Event>>) {
    loop {
        let event = match event::read() {
            Ok(event::Event::Key(key)) if !key.is_release() => Event::Key(key),
            Ok(event::Event::Mouse(mouse))
                if mouse.kind == MouseEventKind::Down(MouseButton::Left) =>
            {
                Event::Click { x: mouse.column.into(), y: mouse.row.into() }
            }
            Ok(event::Event::Resize(..)) => Event::Resize,
            Ok(_) => continue,
            Err(error) => return watch::insist(post, error.kind()),
        };
        if post.send(Ok(event)).is_err() {
            return;
        }
    }
}
