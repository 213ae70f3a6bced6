//! What is never inert in free text.

use crate::rules::Square;
use crate::text::error::Fault;
use crate::text::tidy::quoted;

/// Refuses words that are a puzzle, a piece of one, or a rule.
pub fn refuse_what_matters(text: &str) -> Result<(), Fault> {
    refuse_in_layout(text)
}

/// Layout may hold labels, which look like cells, but no rule.
pub fn refuse_in_layout(text: &str) -> Result<(), Fault> {
    match word_before_cells(text) {
        Some(word) => Err(Fault::Unsupported(format!("the rule '{}'", quoted(word)))),
        None => Ok(()),
    }
}

/// The `thermo` of `thermo:r1c1,r1c2` or of `sandwich: 15:r1c1`.
fn word_before_cells(text: &str) -> Option<&str> {
    let is_of_word = |char: char| char.is_alphabetic() || char == '-' || char == '_';
    let is_before_cells = |char: char| char.is_ascii_digit() || " \t:,\"'[(".contains(char);
    for (colon, _) in text.match_indices(':') {
        let before = &text[..colon];
        let word = &before[before.trim_end_matches(is_of_word).len()..];
        if !word.is_empty() && starts_with_cell(text[colon..].trim_start_matches(is_before_cells)) {
            return Some(word);
        }
    }
    None
}

pub fn starts_with_cell(text: &str) -> bool {
    let mut words = text.split(|char: char| !char.is_ascii_alphanumeric());
    words.next().is_some_and(|word| Square::named(word).is_some())
}
