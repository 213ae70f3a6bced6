//! A count that long work raises, and that another thread can show.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// A count of work done so far. Its clones share that count.
#[derive(Clone, Debug, Default)]
pub struct Meter(Arc<AtomicU64>);

impl Meter {
    /// Raises the count.
    pub fn add(&self, amount: u64) {
        self.0.fetch_add(amount, Ordering::Relaxed);
    }

    /// The count so far.
    pub fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}
