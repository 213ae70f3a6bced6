//! Steps in words. Nothing that finds or rates a step depends on this.

mod chains;
mod names;
mod nudges;
mod sentences;

use super::Step;
use crate::grid::Unit;

/// One sentence of a reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sentence {
    /// How many suppositions it stands under, and so how far to indent it.
    pub depth: usize,
    /// Its words.
    pub text: String,
}

impl Sentence {
    fn at(depth: usize, text: String) -> Sentence {
        Sentence { depth, text }
    }
}

impl Step {
    /// The technique's name, as Sudoku Explainer spells it: `Hidden Single`, `XY-Wing`.
    pub fn technique(&self) -> String {
        names::of(self)
    }

    /// Why the step is right and what it does, in sentences. A chain has one for each link.
    pub fn sentences(&self) -> Vec<String> {
        self.outline().into_iter().map(|sentence| sentence.text).collect()
    }

    /// The same sentences, each with its depth in the proof.
    pub fn outline(&self) -> Vec<Sentence> {
        sentences::of(self)
    }

    /// The same sentences on one line.
    pub fn reason(&self) -> String {
        self.sentences().join(" ")
    }

    /// Where to look and for what, without the digit or the result.
    pub fn nudge(&self) -> String {
        nudges::of(self)
    }
}

/// "a", "a and b", or "a, b and c", with the given last word.
fn series(items: impl IntoIterator<Item: ToString>, word: &str) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {word} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

pub(crate) fn and(items: impl IntoIterator<Item: ToString>) -> String {
    series(items, "and")
}

pub(crate) fn or(items: impl IntoIterator<Item: ToString>) -> String {
    series(items, "or")
}

/// Units of one kind: "row 3", or "rows 3, 5 and 9".
fn units(units: &[Unit]) -> String {
    match units {
        [first, _, ..] => {
            let ending = if first.is_box() { "es" } else { "s" };
            format!("{}{ending} {}", first.kind(), and(units.iter().map(|unit| unit.number())))
        }
        _ => and(units),
    }
}
