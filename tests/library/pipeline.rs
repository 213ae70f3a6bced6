//! The pipeline keeps order, holds little, and stops when told.

use std::io;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use sudoku_lanes::pipeline;

#[test]
fn results_come_in_order_with_a_bounded_number_under_way() {
    for threads in [1, 2, 5] {
        let filled = Arc::new(AtomicU64::new(0));
        let mut drained = Vec::new();
        let counter = filled.clone();
        let result = pipeline::run(
            NonZeroUsize::new(threads).unwrap(),
            move |slot: &mut u64| {
                *slot = counter.fetch_add(1, Ordering::SeqCst);
                true
            },
            |slot| {
                // Early slots finish last.
                std::thread::sleep(Duration::from_micros(500 - *slot % 5 * 100));
                *slot *= 2;
            },
            |slot| {
                drained.push(*slot);
                assert!(filled.load(Ordering::SeqCst) <= (drained.len() + threads + 4) as u64);
                if drained.len() < 50 { Ok(()) } else { Err(io::Error::other("enough")) }
            },
        );
        assert_eq!(result.unwrap_err().to_string(), "enough");
        assert_eq!(drained, (0..50).map(|number| 2 * number).collect::<Vec<_>>());
    }
}
