//! `--keep`: which of a record's fields go on to its result, and under what names.

use std::borrow::Cow;

use sudoku_lanes::text::{Field, StatusWord};

use crate::say::printable;

/// What our commands write beside every result.
const BOOKKEEPING: [&str; 4] = ["status", "file", "line", "error"];

/// Drops the bookkeeping of an earlier command, and renames what would hide one of `ours`.
pub fn named<'a>(fields: &'a [Field], ours: &[&str]) -> Vec<(Cow<'a, str>, &'a Field)> {
    let stale = stale_names(fields);
    let mut named: Vec<(Cow<str>, &Field)> = Vec::new();
    for field in fields.iter().filter(|field| !stale.contains(&field.name())) {
        let is_taken = |name: &str| {
            let is_ours = ours.contains(&name) || BOOKKEEPING.contains(&name);
            let is_earlier = named.iter().any(|(earlier, _)| earlier == name);
            let is_another = name != field.name() && find(fields, name).is_some();
            is_ours || is_earlier || is_another
        };
        let mut name = Cow::Borrowed(field.name());
        while is_taken(&name) {
            name = format!("input_{name}").into();
        }
        named.push((name, field));
    }
    named
}

/// The names of the fields that an earlier command of ours wrote about its own run.
fn stale_names(fields: &[Field]) -> &'static [&'static str] {
    let has_all = BOOKKEEPING.into_iter().all(|name| find(fields, name).is_some());
    let status = find(fields, "status").and_then(|field| StatusWord::named(&field.text()));
    if has_all || status == Some(StatusWord::Invalid) {
        &BOOKKEEPING
    } else if status.is_some() {
        &["status"]
    } else {
        &[]
    }
}

fn find<'a>(fields: &'a [Field], name: &str) -> Option<&'a Field> {
    fields.iter().find(|field| field.name() == name)
}

/// The text of a field, fit to follow a tab on one line.
pub fn escaped(field: &Field) -> String {
    let text = field.text().replace('\\', "\\\\");
    printable(&text.replace('\t', "\\t").replace('\n', "\\n").replace('\r', "\\r"))
}
