//! A name and its value among words of free text, as code, links, Markdown and sheets write them:
//! `'rules': 'diagonal'`, `cages = [...]`, `&rules=thermo`, `**Rules:** anti-knight`, `rules,hyper`.
//!
//! Such text is not parsed, so its rules cannot be read. They must not be skipped either.

use super::field;
use super::purpose::Purpose;
use crate::text::error::Fault;
use crate::text::rule_words;

const QUOTES: [char; 3] = ['\'', '"', '*'];

/// Refuses text in which a name and its value state a rule.
pub fn refuse_rules(text: &str) -> Result<(), Fault> {
    let has_braces = text.contains(['{', '}']);
    let pieces = text.split_inclusive([':', '=']);
    for (before, after) in pieces.clone().zip(pieces.skip(1)) {
        let after = after.trim_start();
        let is_assigned = before.ends_with('=');
        let before = before[..before.len() - 1].trim_end();
        let is_quoted = before.ends_with(QUOTES) || after.starts_with(QUOTES);
        if has_braces || is_assigned || is_quoted {
            refuse_pair(last_word(before.trim_end_matches(QUOTES)), first_value(after))?;
        }
    }
    match text.split_once([',', ';', '\t']) {
        Some((name, value)) if is_about_rules(name.trim()) && rule_words::names_rule(value) => {
            refuse_pair(name.trim(), value)
        }
        _ => Ok(()),
    }
}

fn refuse_pair(name: &str, value: &str) -> Result<(), Fault> {
    let purpose = Purpose::of(name);
    if purpose == Purpose::Section
        && name != "symbols"
        && value.starts_with('[')
        && !field::is_off(value)
    {
        return Err(Fault::Unsupported(format!("the list of {name} in this code")));
    }
    if purpose == Purpose::Switch || is_about_rules(name) {
        // Any doubt is raised by the words themselves.
        field::judge(name, value, &field::Beside::default())?;
    }
    Ok(())
}

fn is_about_rules(name: &str) -> bool {
    matches!(Purpose::of(name), Purpose::Rules | Purpose::Kind)
}

fn last_word(text: &str) -> &str {
    let is_of_name = |char: char| char.is_alphanumeric() || "_-".contains(char);
    &text[text.trim_end_matches(is_of_name).len()..]
}

fn first_value(text: &str) -> &str {
    let text = text.trim_start_matches(['*', ' ']);
    let (inside, ends): (_, &[char]) = match text.strip_prefix(QUOTES) {
        Some(inside) => (inside, &QUOTES),
        None if text.starts_with('[') => (text, &[']']),
        None => (text, &[',', '}', '&']),
    };
    inside.split(ends).next().unwrap_or(inside)
}
