//! Runs a stream of work on several threads, in order and in bounded memory.
//!
//! A few *slots* circulate, so that their memory is used again:
//!
//! ```text
//!              +--> work --+
//!     fill --> +--> work --+ --> drain      For each slot, `fill` queues a channel for its return.
//!       ^      +--> work --+       |        `drain` waits on those in turn, which keeps the order.
//!       +--------------------------+
//! ```

use std::num::NonZeroUsize;
use std::{io, thread};

use crossbeam_channel::{Receiver, Sender, bounded, unbounded};

/// Calls `fill` until it returns false. Each filled slot goes through a clone of `work`, and then
/// to `drain` on the calling thread, in the order of filling and as soon as it is ready.
///
/// With one thread everything runs on the calling thread. If threads cannot be started, it goes on
/// with those that it has.
///
/// # Errors
/// If `drain` fails. The error is returned at once, even if `fill` is
/// waiting for input; the other threads end when they next have something to hand on.
pub fn run<Slot, Error>(
    threads: NonZeroUsize,
    mut fill: impl FnMut(&mut Slot) -> bool + Send + 'static,
    mut work: impl FnMut(&mut Slot) + Clone + Send + 'static,
    mut drain: impl FnMut(&mut Slot) -> Result<(), Error>,
) -> Result<(), Error>
where
    Slot: Default + Send + 'static,
    Error: From<io::Error>,
{
    let (queue, replies) = bounded(threads.get() + 2);
    let (recycle, spare) = unbounded();
    // The work is handed over only once there is a thread to take it.
    let (hand_over, taken) = bounded(1);
    let start = move || {
        for (fill, work) in taken {
            distribute(threads.get(), fill, work, &queue, &spare);
        }
    };
    let filler = if threads.get() > 1 { thread::Builder::new().spawn(start).ok() } else { None };
    let Some(filler) = filler else {
        let mut slot = Slot::default();
        while fill(&mut slot) {
            work(&mut slot);
            drain(&mut slot)?;
        }
        return Ok(());
    };
    let _ = hand_over.send((fill, work));
    drop(hand_over);
    for reply in replies {
        let mut slot = reply.recv().map_err(|_| io::Error::other("a worker thread failed"))?;
        drain(&mut slot)?;
        // The filler may have finished already.
        let _ = recycle.send(slot);
    }
    filler.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    Ok(())
}

/// Starts a worker with each of the first slots, so that a short input starts few.
fn distribute<Slot: Default + Send + 'static>(
    threads: usize,
    mut fill: impl FnMut(&mut Slot) -> bool,
    mut work: impl FnMut(&mut Slot) + Clone + Send + 'static,
    queue: &Sender<Receiver<Slot>>,
    spare: &Receiver<Slot>,
) {
    let (assign, jobs) = unbounded::<(Slot, Sender<Slot>)>();
    let mut workers = 0;
    loop {
        let mut slot = spare.try_recv().unwrap_or_default();
        if !fill(&mut slot) {
            break;
        }
        if workers < threads {
            let (jobs, mut work) = (jobs.clone(), work.clone());
            let worker = thread::Builder::new().spawn(move || {
                for (mut slot, reply) in jobs {
                    work(&mut slot);
                    if reply.send(slot).is_err() {
                        return;
                    }
                }
            });
            workers += usize::from(worker.is_ok());
        }
        let (reply, awaited) = bounded(1);
        let is_taken = if workers > 0 {
            assign.send((slot, reply)).is_ok()
        } else {
            work(&mut slot);
            reply.send(slot).is_ok()
        };
        if !is_taken || queue.send(awaited).is_err() {
            break;
        }
    }
}
