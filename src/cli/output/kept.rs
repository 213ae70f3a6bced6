//! `--keep`: which of a record's fields go on to its result, and under what names.

use std::borrow::Cow;

use sudoku_lanes::text::Field;

use crate::say::printable;

/// What our commands write beside every result.
const BOOKKEEPING: [&str; 4] = ["status", "file", "line", "error"];
const STATUSES: [&str; 9] = [
    "unique",
    "multiple",
    "unsolvable",
    "solved",
    "invalid",
    "unknown",
    "correct",
    "incomplete",
    "wrong",
];

/// Drops the bookkeeping of an earlier command, and renames what would hide one of `ours`.
pub fn named<'a>(fields: &'a [Field], ours: &[&str]) -> Vec<(Cow<'a, str>, &'a Field)> {
    let find = |name| fields.iter().find(|field| field.name() == name);
    let has_all = BOOKKEEPING.into_iter().all(|name| find(name).is_some());
    let status = find("status").map(Field::text).filter(|status| STATUSES.contains(&&**status));
    let is_replaced = |field: &Field| match field.name() {
        "status" => has_all || status.is_some(),
        name => BOOKKEEPING.contains(&name) && (has_all || status.as_deref() == Some("invalid")),
    };
    let mut named: Vec<(Cow<str>, _)> = Vec::new();
    for field in fields.iter().filter(|field| !is_replaced(field)) {
        let mut name = Cow::Borrowed(field.name());
        while ours.contains(&&*name)
            || BOOKKEEPING.contains(&&*name)
            || named.iter().any(|(earlier, _)| *earlier == name)
            || (name != field.name() && fields.iter().any(|other| other.name() == name))
        {
            name = format!("input_{name}").into();
        }
        named.push((name, field));
    }
    named
}

/// The text of a field, fit to follow a tab on one line.
pub fn escaped(field: &Field) -> String {
    let escapes = [("\\", "\\\\"), ("\t", "\\t"), ("\n", "\\n"), ("\r", "\\r")];
    printable(
        &escapes.iter().fold(field.text().into_owned(), |text, (from, to)| text.replace(from, to)),
    )
}
