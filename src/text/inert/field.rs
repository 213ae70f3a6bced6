//! What is never inert in a field.

use super::{Doubt, words};
use crate::rules::Flaw;
use crate::text::error::Fault;
use crate::text::rule_words::{self, Stated};
use crate::text::tidy::quoted;

/// Refuses a field that holds a puzzle, a piece of one, or a rule.
pub fn refuse_what_matters(name: &str, text: &str) -> Result<(), Fault> {
    if words::starts_with_cell(text.trim_start_matches(['[', '"', ' '])) {
        return Err(Fault::Unsupported(format!(
            "the field '{}', which names cells,",
            quoted(name)
        )));
    }
    words::refuse_in_layout(text)
}

pub fn doubt(name: &str, text: &str) -> Option<Doubt> {
    rule_words::hint_of_rule(name).or_else(|| rule_words::hint_of_rule(text))?;
    Some(Doubt(format!("the field '{}'", quoted(name)).into()))
}

/// The rules that a field states.
pub fn stated_by(name: &str, text: &str) -> Result<Stated, Flaw> {
    match name.to_lowercase().as_str() {
        "rules" => rule_words::stated(text),
        "type" | "variant" => rule_words::mentioned(text),
        _ => Ok(Stated::default()),
    }
}
