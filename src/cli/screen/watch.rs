//! The thread that notices what keys do not tell: a signal, or that the terminal has closed.

use std::io::{self, ErrorKind, IsTerminal};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use super::pause::Pause;
use super::{Event, modes};
use crate::interrupt;

const TICK: Duration = Duration::from_millis(50);
/// How long the screen's owner has to finish a save and close, before a signal acts regardless.
const GRACE: Duration = Duration::from_secs(1);
/// How long the terminal then has to be put back.
const TIME_TO_PUT_BACK: Duration = Duration::from_millis(200);

pub fn start(post: Sender<io::Result<Event>>, pause: Pause) {
    thread::spawn(move || watch(&post, &pause));
}

fn watch(post: &Sender<io::Result<Event>>, pause: &Pause) {
    loop {
        thread::sleep(TICK);
        if interrupt::is_waiting() {
            let _ = post.send(Ok(Event::Wake));
            return end_after_grace();
        }
        // Crossterm does not report this, but reads again and again.
        if !io::stdout().is_terminal() {
            return insist(post, ErrorKind::NotConnected);
        }
        if pause.has_news() && post.send(Ok(Event::Wake)).is_err() {
            return;
        }
        modes::announce_unread_keys();
    }
}

/// Reports that no more keys can come, until the screen closes.
pub fn insist(post: &Sender<io::Result<Event>>, kind: ErrorKind) {
    while post.send(Err(io::Error::new(kind, "the terminal can no longer be read"))).is_ok() {
        thread::sleep(TICK);
    }
}

/// The owner may be deep in thought, or writing to a terminal that has stopped reading.
fn end_after_grace() {
    thread::sleep(GRACE);
    // On a thread of its own, since it may block in the same way.
    thread::spawn(modes::put_back);
    thread::sleep(TIME_TO_PUT_BACK);
    interrupt::give_way();
}
