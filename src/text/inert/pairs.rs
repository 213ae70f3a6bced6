//! Fields as Python and JavaScript write them, such as `'rules': 'diagonal'`, among words of free text.
//!
//! Such a record is not parsed, so its rules cannot be read. They must not be skipped either.

use super::field;
use super::purpose::Purpose;
use crate::text::error::Fault;

const QUOTES: [char; 2] = ['\'', '"'];

/// Refuses text in which a name and its value state a rule.
pub fn refuse_rules(text: &str) -> Result<(), Fault> {
    let has_braces = text.contains(['{', '}']);
    let pieces = text.split(':');
    for (before, after) in pieces.clone().zip(pieces.skip(1)) {
        let after = after.trim_start();
        let is_code = has_braces || before.ends_with(QUOTES) || after.starts_with(QUOTES);
        let name = last_word(before.trim_end_matches(QUOTES));
        let may_be_rule =
            matches!(Purpose::of(name), Purpose::Rules | Purpose::Kind | Purpose::Switch);
        if is_code && may_be_rule {
            field::judge(name, first_value(after), &field::Beside::default())?;
        }
    }
    Ok(())
}

fn last_word(text: &str) -> &str {
    let is_of_name = |char: char| char.is_alphanumeric() || "_-".contains(char);
    &text[text.trim_end_matches(is_of_name).len()..]
}

fn first_value(text: &str) -> &str {
    let (inside, ends): (_, &[char]) = match text.strip_prefix(QUOTES) {
        Some(inside) => (inside, &QUOTES),
        None if text.starts_with('[') => (text, &[']']),
        None => (text, &[',', '}']),
    };
    inside.split(ends).next().unwrap_or(inside)
}
