//! The parameters of a link that hold no part of its puzzle.

use crate::rules::Flaw;
use crate::text::tidy::quoted;

/// How the names start of those that only set up a page, or say where a visitor came from.
const SETTINGS: [&str; 6] = ["setting-", "solve", "lang", "utm_", "fbclid", "gclid"];

/// The `name=value` items of a query.
pub fn parameters(query: &str) -> impl Iterator<Item = &str> {
    let items = query.split(['?', '&', '#']).map(|item| item.trim_end_matches(['.', '!', '/']));
    items.filter(|item| !item.is_empty())
}

/// A setting, as a remark. Any other parameter may be a rule.
pub fn setting(parameter: &str) -> Result<String, Flaw> {
    if SETTINGS.iter().any(|start| parameter.starts_with(start)) {
        return Ok(parameter.to_owned());
    }
    let name = parameter.split_once('=').map_or(parameter, |(name, _value)| name);
    Err(Flaw(format!(
        "the link's parameter '{}' is unknown, and may be a rule; take it out if it is none",
        quoted(name).escape_debug()
    )))
}
