//! The one place that may skip a part of the input.
//!
//! Every part goes into a puzzle, is *inert*, or costs an error. It is inert if it is not a puzzle, a
//! piece of one, or a rule. A syntax never decides that: it hands what it could not use to [`judge`].
//!
//! Invariant: only this module can make an [`Inert`]. An [`Intake`](super::intake::Intake) that gave no
//! result asks for one, or for a holder. What a holder keeps, it must itself answer or have judged.

mod coordinates;
mod field;
mod pairs;
mod purpose;
mod run;
mod slight;
mod words;

use std::sync::Arc;

use super::error::Fault;
use super::rule_words;

pub use field::{Beside, is_off, is_on, is_piece, is_plain, is_plain_at_a_glance, stated_by};
pub use purpose::{Purpose, Sense, bare as bare_name, names_solutions};
pub use run::{Run, is_small_grid};
pub use slight::is_slight;
pub use words::{is_hint, is_plain_remark};

/// It opens a comment that only repeats rules which have been stated, as the key to a drawn grid does.
const KEY_SIGN: &str = "#>";

/// A part of the input that went into no puzzle.
#[derive(Clone, Copy)]
pub enum Leftover<'a> {
    /// What only gives shape to the rest: an empty line, a border, padding, labels, or the brackets and
    /// tags of a syntax.
    Layout(&'a str),
    /// What its writer marked as a comment. It is always inert, but may raise a doubt.
    Comment(&'a str),
    /// A line of free text, or the words on either side of a puzzle in one.
    Words(&'a str),
    /// A field of a record, or of what contains one. Its name is empty if it has none.
    Field { name: &'a str, text: &'a str },
    /// The same, where the puzzle beside it is known.
    FieldBeside { name: &'a str, text: &'a str, puzzle: &'a Beside<'a> },
}

/// Proof that a leftover may be skipped.
#[must_use = "hand it on, so that its doubt reaches the puzzles near it"]
#[derive(Clone)]
pub struct Inert {
    doubt: Option<Doubt>,
}

/// Prose that was skipped, though it could state a rule. Displayed as what it was: `the field 'note'`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what}")]
pub struct Doubt {
    what: Arc<str>,
    is_confirmed: bool,
}

/// Says whether a leftover is inert, and if not, what it seems to be.
pub fn judge(line: u64, leftover: Leftover) -> Result<Inert, Fault> {
    let doubt = match leftover {
        Leftover::Layout(text) => {
            words::refuse_in_layout(text)?;
            None
        }
        Leftover::Comment(text) if text.trim_start().starts_with(KEY_SIGN) => None,
        Leftover::Comment(text) => doubt_line(line, text),
        Leftover::Words(text) => {
            words::refuse_what_matters(text)?;
            pairs::refuse_rules(text)?;
            doubt_line(line, text)
        }
        Leftover::Field { name, text } => field::judge(name, text, &Beside::default())?,
        Leftover::FieldBeside { name, text, puzzle } => field::judge(name, text, puzzle)?,
    };
    Ok(Inert { doubt })
}

fn doubt_line(line: u64, text: &str) -> Option<Doubt> {
    let word = rule_words::hint_of_rule(text)?;
    Some(Doubt::new(format!("line {line}, which says '{word}',")))
}

impl Doubt {
    fn new(what: String) -> Doubt {
        Doubt { what: what.into(), is_confirmed: false }
    }

    /// For a field in which a format keeps the rules as prose.
    pub(super) fn of_prose(field: &str) -> Doubt {
        Doubt::new(format!("the prose in '{field}'"))
    }

    pub(super) fn confirmed(self) -> Doubt {
        Doubt { is_confirmed: true, ..self }
    }

    /// Whether the puzzle came with a solution that does not solve it as it was read.
    pub fn is_confirmed(&self) -> bool {
        self.is_confirmed
    }
}

impl Inert {
    pub fn into_doubt(self) -> Option<Doubt> {
        self.doubt
    }
}
