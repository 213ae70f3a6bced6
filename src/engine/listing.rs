//! Every solution of a puzzle, in order.

use super::{Engine, NoAnswer, Solution, refuse_clash};
use crate::rules::AnyPuzzle;
use crate::search::{self, Verdict};
use crate::variant;

/// An iterator over a puzzle's solutions, in ascending order. It ends after an error, and a puzzle
/// with no solution gives one.
///
/// It stays one solution ahead, so that the first can say whether it is the only one.
pub struct Listing {
    source: Source,
    ahead: Option<Result<AnyPuzzle, NoAnswer>>,
    is_at_first: bool,
}

enum Source {
    Classic(Box<search::Solutions>),
    Variant(Box<variant::Solutions>),
}

impl Engine {
    /// Lists the solutions. Each of a variant's has the whole budget.
    pub fn solutions(&mut self, puzzle: &AnyPuzzle) -> Listing {
        let mut source = match puzzle {
            AnyPuzzle::Classic(grid) => Source::Classic(search::Solutions::new(grid).into()),
            AnyPuzzle::Marked(marked) => {
                Source::Classic(search::Solutions::from_marks(&marked.marks).into())
            }
            AnyPuzzle::Variant(puzzle) => Source::Variant(self.general.solutions(puzzle).into()),
        };
        let first = source.next().unwrap_or_else(|| {
            refuse_clash(puzzle)?;
            Err(NoAnswer::Improper(Verdict::Unsolvable))
        });
        Listing { source, ahead: Some(first), is_at_first: true }
    }
}

impl Listing {
    /// Whether there is nothing more to give.
    pub fn has_ended(&self) -> bool {
        self.ahead.is_none()
    }

    /// How many guesses its search has made so far.
    pub fn guesses(&self) -> u64 {
        match &self.source {
            Source::Classic(solutions) => solutions.guesses(),
            Source::Variant(solutions) => solutions.guesses(),
        }
    }
}

impl Iterator for Listing {
    type Item = Result<Solution, NoAnswer>;

    fn next(&mut self) -> Option<Self::Item> {
        let filled = match self.ahead.take()? {
            Ok(filled) => filled,
            Err(no_answer) => return Some(Err(no_answer)),
        };
        self.ahead = self.source.next();
        let verdict = match &self.ahead {
            None if self.is_at_first => Some(Verdict::Unique),
            Some(Err(_)) if self.is_at_first => None,
            _ => Some(Verdict::Multiple),
        };
        self.is_at_first = false;
        Some(Ok(Solution { filled, verdict }))
    }
}

impl Source {
    fn next(&mut self) -> Option<Result<AnyPuzzle, NoAnswer>> {
        match self {
            Source::Classic(solutions) => Some(Ok(AnyPuzzle::Classic(solutions.next()?))),
            Source::Variant(solutions) => {
                Some(solutions.next()?.map(AnyPuzzle::Variant).map_err(NoAnswer::from))
            }
        }
    }
}
