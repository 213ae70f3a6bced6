//! `--keep`: which of a record's fields go on to its result, and under what names.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use sudoku_lanes::text::{Field, StatusWord};

use crate::say::printable;

/// What our commands write beside every result.
const BOOKKEEPING: [&str; 4] = ["status", "file", "line", "error"];

/// A name that is still taken after so many prefixes gets a number instead.
const MOST_PREFIXES: usize = 4;

/// So many names are compared one by one more quickly than they are hashed.
const FEW_FIELDS: usize = 16;

/// Drops the bookkeeping of an earlier command, and renames what would hide one of `ours`.
pub fn named<'a>(fields: &'a [Field], ours: &[&str]) -> Vec<(Cow<'a, str>, &'a Field)> {
    if need_no_change(fields, ours) {
        return fields.iter().map(|field| (field.name().into(), field)).collect();
    }
    let stale = stale_names(fields);
    let own_names: HashSet<_> = fields.iter().map(Field::name).collect();
    let mut used: HashSet<Cow<str>> = HashSet::with_capacity(fields.len());
    // For each name that was taken, how many other names have been tried.
    let mut tries: HashMap<&str, usize> = HashMap::new();
    let mut named = Vec::new();
    for field in fields.iter().filter(|field| !stale.contains(&field.name())) {
        let is_taken = |name: &str| {
            let is_ours = ours.contains(&name) || BOOKKEEPING.contains(&name);
            let is_another = name != field.name() && own_names.contains(name);
            is_ours || is_another || used.contains(name)
        };
        let mut name = Cow::Borrowed(field.name());
        while is_taken(&name) {
            let count = tries.entry(field.name()).or_default();
            *count += 1;
            name = other_name(field.name(), *count).into();
        }
        used.insert(name.clone());
        named.push((name, field));
    }
    named
}

/// Most records have a few fields, with names of their own.
fn need_no_change(fields: &[Field], ours: &[&str]) -> bool {
    let is_own = |(at, field): (usize, &Field)| {
        let name = field.name();
        !ours.contains(&name) && !BOOKKEEPING.contains(&name) && find(&fields[..at], name).is_none()
    };
    fields.len() <= FEW_FIELDS && fields.iter().enumerate().all(is_own)
}

fn other_name(name: &str, count: usize) -> String {
    if count <= MOST_PREFIXES {
        "input_".repeat(count) + name
    } else {
        format!("input_{name}_{count}")
    }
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
