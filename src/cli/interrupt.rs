//! Putting off a signal that ends the program, for as long as it would leave something behind.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag, low_level};

static SIGNALS: LazyLock<Signals> = LazyLock::new(Signals::watch);

#[cfg(unix)]
const ENDINGS: &[c_int] = &[consts::SIGINT, consts::SIGTERM, consts::SIGHUP, consts::SIGQUIT];
#[cfg(not(unix))]
const ENDINGS: &[c_int] = &[consts::SIGINT, consts::SIGTERM];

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
        for &signal in ENDINGS {
            if is_ignored(signal) {
                continue;
            }
            // If either fails the signal acts as it always does, which is only less tidy.
            if flag::register_conditional_default(signal, act_at_once.clone()).is_ok() {
                let _ = flag::register_usize(signal, last.clone(), signal as usize);
            }
        }
        Signals { act_at_once, last }
    }
}

/// While this lives, an interrupt waits. It ends the program when this is dropped.
pub struct Hold {
    /// A hold inside another leaves the interrupt to that one, and finishes its own work.
    is_outermost: bool,
}

impl Hold {
    pub fn new() -> Hold {
        Hold { is_outermost: SIGNALS.act_at_once.swap(false, SeqCst) }
    }

    pub fn is_interrupted(&self) -> bool {
        self.is_outermost && is_waiting()
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        if self.is_outermost {
            give_way();
        }
    }
}

/// Whether an interrupt has come, and is being held.
pub fn is_waiting() -> bool {
    SIGNALS.last.load(SeqCst) != NO_SIGNAL
}

/// Lets interrupts take their course, starting with any that is waiting.
pub fn give_way() {
    SIGNALS.act_at_once.store(true, SeqCst);
    if is_waiting() {
        let _ = low_level::emulate_default_handler(SIGNALS.last.load(SeqCst) as c_int);
    }
}

/// Whether whoever started the program had it ignore this signal, as `nohup` does. A handler would
/// undo that. Safe Rust can ask only where there is a `/proc`.
pub fn is_ignored(signal: c_int) -> bool {
    static IGNORED: LazyLock<u128> = LazyLock::new(|| ignored_signals().unwrap_or(0));
    *IGNORED & (1 << (signal - 1)) != 0
}

/// A bit for each signal, the lowest for number 1.
fn ignored_signals() -> Option<u128> {
    let status = std::fs::read("/proc/self/status").ok()?;
    let status = String::from_utf8_lossy(&status);
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}
