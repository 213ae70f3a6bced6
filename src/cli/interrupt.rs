//! Putting off Ctrl-C for as long as it would leave something behind.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// Whether a signal takes its course at once, and the last that came.
static STATE: LazyLock<(Arc<AtomicBool>, Arc<AtomicUsize>)> = LazyLock::new(|| {
    let (is_free, last) = (Arc::new(AtomicBool::new(true)), Arc::default());
    for signal in [SIGINT, SIGTERM] {
        // If this fails the signal acts as it always does, which is only less tidy.
        let _ = flag::register_conditional_default(signal, is_free.clone())
            .and_then(|_| flag::register_usize(signal, Arc::clone(&last), signal as usize));
    }
    (is_free, last)
});

/// While this lives, an interrupt waits. It ends the program when this is dropped.
pub struct Hold;

impl Hold {
    pub fn new() -> Hold {
        STATE.0.store(false, SeqCst);
        Hold
    }

    pub fn is_interrupted(&self) -> bool {
        STATE.1.load(SeqCst) != 0
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        STATE.0.store(true, SeqCst);
        if self.is_interrupted() {
            let _ = low_level::emulate_default_handler(STATE.1.load(SeqCst) as i32);
        }
    }
}
