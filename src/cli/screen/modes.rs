//! The terminal's modes. Any thread may put them back, and more than once.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::ResetColor;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Text, which wraps and can be selected with the mouse.
    Pages,
    /// A canvas, on which a click is an event.
    #[cfg_attr(not(feature = "play"), expect(dead_code))]
    Game,
}

/// What the terminal is taken over for. It is never locked during a write, which can block.
static TAKEN: Mutex<Option<Purpose>> = Mutex::new(None);

fn taken() -> MutexGuard<'static, Option<Purpose>> {
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn take_over(purpose: Purpose) -> io::Result<()> {
    let mut taken = taken();
    // While the program was stopped, a shell may have changed the mode unknown to crossterm.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    *taken = Some(purpose);
    drop(taken);
    execute!(io::stdout(), EnterAlternateScreen)?;
    if purpose != Purpose::Pages {
        execute!(io::stdout(), cursor::Hide, terminal::DisableLineWrap, EnableMouseCapture)?;
    }
    Ok(())
}

/// Failures are ignored: there is nothing more to do for a terminal that has gone.
pub fn put_back() {
    let mut taken = taken();
    let Some(purpose) = taken.take() else { return };
    let _ = terminal::disable_raw_mode();
    drop(taken);
    if purpose != Purpose::Pages {
        // On Windows, giving up the mouse brings back the raw mode in which it was taken.
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = terminal::disable_raw_mode();
        let _ = execute!(io::stdout(), ResetColor, terminal::EnableLineWrap, cursor::Show);
    }
    let _ = execute!(io::stdout(), LeaveAlternateScreen);
}

/// A release build drops nothing on a panic, and the message would vanish with the screen.
pub fn put_back_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        put_back();
        report(panic);
        // The other threads must not go on drawing.
        std::process::abort();
    }));
}

/// Crossterm reads at most 1024 bytes each time that the terminal announces input, so the end of a
/// longer burst would wait for the next key. Setting the mode makes the terminal announce it again.
#[cfg(unix)]
pub fn announce_unread_keys() {
    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};

    let taken = taken();
    let terminal = io::stdout();
    if taken.is_some()
        && rustix::io::ioctl_fionread(&terminal).is_ok_and(|unread| unread > 0)
        && let Ok(mode) = tcgetattr(&terminal)
    {
        let _ = tcsetattr(&terminal, OptionalActions::Now, &mode);
    }
}

#[cfg(not(unix))]
pub fn announce_unread_keys() {}
