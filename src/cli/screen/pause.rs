//! Ctrl-Z and `fg`. Where there is no job control, a pause is never possible.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

/// What the signals of job control have said since it was last asked.
#[derive(Clone, Default)]
pub struct Pause {
    is_requested: Arc<AtomicBool>,
    has_resumed: Arc<AtomicBool>,
}

impl Pause {
    pub fn has_news(&self) -> bool {
        self.is_requested.load(SeqCst) || self.has_resumed.load(SeqCst)
    }

    pub fn request(&self) {
        self.is_requested.store(true, SeqCst);
    }

    pub fn take_request(&self) -> bool {
        self.is_requested.swap(false, SeqCst)
    }

    pub fn take_resumption(&self) -> bool {
        self.has_resumed.swap(false, SeqCst)
    }
}

#[cfg(unix)]
impl Pause {
    pub fn watch() -> Pause {
        use signal_hook::consts::{SIGCONT, SIGTSTP};

        let pause = Pause::default();
        // If either fails the signal acts as it always does, which is only less tidy.
        if pause.is_possible() {
            let _ = signal_hook::flag::register(SIGTSTP, pause.is_requested.clone());
        }
        let _ = signal_hook::flag::register(SIGCONT, pause.has_resumed.clone());
        pause
    }

    pub fn is_possible(&self) -> bool {
        !crate::interrupt::is_ignored(signal_hook::consts::SIGTSTP)
    }

    /// Stops the whole job, as the terminal would outside raw mode, so that a script that started
    /// the program stops too.
    pub fn until_resumed(&self) {
        use rustix::process::{self, Signal};

        let job = process::getpgrp();
        if rustix::termios::tcgetpgrp(std::io::stdout()) == Ok(job) {
            let _ = process::kill_process_group(job, Signal::TSTP);
        }
        let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP);
        // That was this program's own request.
        self.take_request();
    }
}

#[cfg(not(unix))]
impl Pause {
    pub fn watch() -> Pause {
        Pause::default()
    }

    pub fn is_possible(&self) -> bool {
        false
    }

    pub fn until_resumed(&self) {}
}
