//! Putting off Ctrl-C for as long as it would leave something behind.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

static SIGNALS: LazyLock<Signals> = LazyLock::new(Signals::watch);

const NO_SIGNAL: usize = 0;

/// What the program shares with its signal handlers.
struct Signals {
    /// Whether a signal takes its course at once.
    act_at_once: Arc<AtomicBool>,
    /// The last that came.
    last: Arc<AtomicUsize>,
}

impl Signals {
    fn watch() -> Signals {
        let act_at_once = Arc::new(AtomicBool::new(true));
        let last = Arc::new(AtomicUsize::new(NO_SIGNAL));
        for signal in [SIGINT, SIGTERM] {
            // If either fails the signal acts as it always does, which is only less tidy.
            if flag::register_conditional_default(signal, act_at_once.clone()).is_ok() {
                let _ = flag::register_usize(signal, last.clone(), signal as usize);
            }
        }
        Signals { act_at_once, last }
    }
}

/// While this lives, an interrupt waits. It ends the program when this is dropped.
pub struct Hold;

impl Hold {
    pub fn new() -> Hold {
        SIGNALS.act_at_once.store(false, SeqCst);
        Hold
    }

    pub fn is_interrupted(&self) -> bool {
        SIGNALS.last.load(SeqCst) != NO_SIGNAL
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        SIGNALS.act_at_once.store(true, SeqCst);
        if self.is_interrupted() {
            let _ = low_level::emulate_default_handler(SIGNALS.last.load(SeqCst) as i32);
        }
    }
}
