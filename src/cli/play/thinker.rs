//! The thread that solves the puzzle, and then finds hints.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use sudoku_lanes::engine::{NoAnswer, Search, Walk};
use sudoku_lanes::{AnyPuzzle, Engine};

pub enum Thought {
    /// Always the first.
    Solution(Result<AnyPuzzle, NoAnswer>),
    /// With the position that it is for.
    Hint(AnyPuzzle, Box<Result<Walk, NoAnswer>>),
}

type Wake = Box<dyn Fn() + Send + Sync>;

pub struct Thinker {
    positions: Sender<AnyPuzzle>,
    thoughts: Receiver<Thought>,
    wake: Arc<OnceLock<Wake>>,
}

impl Thinker {
    pub fn start(mut engine: Engine, puzzle: AnyPuzzle) -> Thinker {
        let (positions, asked) = mpsc::channel::<AnyPuzzle>();
        let (answers, thoughts) = mpsc::channel();
        let thinker = Thinker { positions, thoughts, wake: Arc::default() };
        let wake = thinker.wake.clone();
        let tell = move |thought| {
            if answers.send(thought).is_ok()
                && let Some(wake) = wake.get()
            {
                wake();
            }
        };
        std::thread::spawn(move || {
            let solution = engine.solve_by(&puzzle, Search::Only);
            tell(Thought::Solution(solution.map(|solution| solution.filled)));
            while let Ok(position) = asked.recv() {
                // Any that has been asked about since makes this one stale.
                let position = asked.try_iter().last().unwrap_or(position);
                let walk = engine.hint(&position);
                tell(Thought::Hint(position, Box::new(walk)));
            }
        });
        thinker
    }

    /// Has this called after each thought from now on.
    pub fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.wake.get_or_init(|| Box::new(wake));
    }

    pub fn ask_for_hint(&self, position: AnyPuzzle) {
        // The thread lives for as long as this does.
        let _ = self.positions.send(position);
    }

    pub fn next(&self, patience: Duration) -> Option<Thought> {
        self.thoughts.recv_timeout(patience).ok()
    }
}
