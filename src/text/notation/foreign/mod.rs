//! The one-line formats of other programs. Each announces itself, so a line that starts as one is
//! read or refused, and is never taken for anything else.

pub mod forum;
mod link;
mod patches;
mod solo;

use crate::rules::{Draft, Flaw};

pub fn read(text: &str) -> Option<Result<Draft, Flaw>> {
    let text = text.trim();
    if text.starts_with("SumoCueV1") {
        return Some(Err(unsupported("SumoCue's format")));
    }
    // An unfinished one may go on in the next line.
    if !forum::is_unfinished(text)
        && let Some(killer) = forum::read(text)
    {
        return Some(killer);
    }
    link::read(text).or_else(|| solo::read(text))
}

fn unsupported(what: &str) -> Flaw {
    Flaw(format!(
        "{what} cannot be read; write the puzzle with the sections givens:, regions:, cages:, sums:"
    ))
}
