//! What a notation makes of a stretch of text, and the words at which one may start.

use std::ops::Range;

use crate::rules::{Draft, Flaw};
use crate::text::error::Fault;
use crate::text::found::Found;
use crate::text::inert::{Doubt, Leftover, judge};
use crate::text::link::ends_link;

/// A puzzle, or the reason why there is none.
pub struct Read {
    /// In bytes. Never empty.
    pub place: Range<usize>,
    pub draft: Result<Draft, Fault>,
    /// The prose and the settings that came with the puzzle, and are no part of it.
    pub remarks: Vec<String>,
    /// Prose that the notation itself says is about the rules.
    pub doubt: Option<Doubt>,
}

impl Read {
    pub fn new(place: Range<usize>, draft: Result<Draft, Flaw>) -> Read {
        Read { place, draft: draft.map_err(Fault::Variant), remarks: Vec::new(), doubt: None }
    }

    /// For a notation that we know by its look, and cannot read.
    pub fn refusal(place: Range<usize>, what: &str) -> Read {
        Read::new(place, Err(cannot_read(what)))
    }

    pub fn into_found(self, line: u64) -> Found {
        let mut passed = PassedOver { fault: None, doubt: self.doubt };
        for remark in &self.remarks {
            passed.add(line, Leftover::Comment(remark));
        }
        passed.bear_on(match self.draft {
            Ok(draft) => Found::of_draft(line, Ok(draft)),
            Err(Fault::Variant(flaw)) => Found::of_draft(line, Err(flaw)),
            Err(fault) => Found::bad(line, fault),
        })
    }
}

/// The verdict on all that was passed over beside a puzzle.
#[derive(Default)]
pub struct PassedOver {
    fault: Option<Fault>,
    doubt: Option<Doubt>,
}

impl PassedOver {
    pub fn add(&mut self, line: u64, leftover: Leftover) {
        match judge(line, leftover) {
            Ok(inert) => self.doubt = self.doubt.take().or(inert.into_doubt()),
            Err(fault) => self.refuse(fault),
        }
    }

    /// The first fault is the one that is told.
    pub fn refuse(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    pub fn is_inert(&self) -> bool {
        self.fault.is_none()
    }

    /// A fault in the puzzle itself is told before one beside it.
    pub fn bear_on(self, mut found: Found) -> Found {
        match self.fault {
            Some(fault) if !found.is_damaged() => Found::bad(found.line, fault),
            _ => {
                found.doubt = found.doubt.or(self.doubt);
                found
            }
        }
    }
}

pub fn cannot_read(what: &str) -> Flaw {
    Flaw(format!(
        "{what} cannot be read; write the puzzle with the sections givens:, regions:, cages:, sums:"
    ))
}

pub fn ends_word(char: char) -> bool {
    ends_link(char) || matches!(char, ',' | ';' | '`' | '{' | '}')
}

/// The word that starts at this byte.
pub fn word_at(text: &str, start: usize) -> &str {
    let rest = &text[start..];
    &rest[..rest.find(ends_word).unwrap_or(rest.len())]
}

/// The places that follow the end of a word, and are no space.
pub fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    let after_ends = text.match_indices(ends_word).map(|(at, end)| at + end.len());
    let starts = std::iter::once(0).chain(after_ends);
    starts.filter(|&start| text[start..].starts_with(|char: char| !char.is_whitespace()))
}

/// The start of a text, as far as its characters pass a test.
pub fn run_of(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    &text[..text.len() - text.trim_start_matches(belongs).len()]
}

/// Undoes the escapes that a browser puts on the punctuation of a puzzle.
pub fn unescaped(text: &str) -> String {
    let colons = text.replace("%3A", ":").replace("%3a", ":");
    colons.replace("%2C", ",").replace("%2c", ",")
}

/// The items of a list, however it is punctuated.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|char| " \t,;[]{}\"'".contains(char)).filter(|word| !word.is_empty())
}
