//! A line that holds notations, and what becomes of the rest of it.
//!
//! Invariant: all that lies outside the notations is judged, and bears on the puzzle next to it.

use std::ops::Range;

use super::keyword::{Keyword, clauses};
use super::read::words;
use super::read::{PassedOver, word_starts};
use super::sections::Sections;
use super::table;
use crate::rules::side_of;
use crate::text::error::Fault;
use crate::text::found::Found;
use crate::text::inert::Leftover;
use crate::text::tidy::quoted;

/// A puzzle that announced itself within one line, or the refusal that stands in its place.
pub struct Announced {
    pub found: Found,
    /// In bytes.
    pub place: Range<usize>,
}

/// A line, parted from its comment.
pub struct Line<'a> {
    pub own: &'a str,
    pub comment: &'a str,
}

/// Every puzzle that announces itself in a line. If there is any, the whole line is accounted for.
pub fn read_line(number: u64, text: &str) -> Vec<Announced> {
    let line = Line::of(text);
    let reads = table::read_all(line.own);
    let last_end = reads.last().map(|read| read.place.end);
    let mut announced = Vec::new();
    let mut done = 0;
    for read in reads {
        let place = read.place.clone();
        let mut passed = PassedOver::default();
        pass_beside(number, &line.own[done..place.start], &mut passed);
        if Some(place.end) == last_end {
            pass_beside(number, &line.own[place.end..], &mut passed);
            line.pass_comment(number, &mut passed);
        }
        done = place.end;
        announced.push(Announced { found: passed.bear_on(read.into_found(number)), place });
    }
    announced
}

impl Line<'_> {
    pub fn of(text: &str) -> Line<'_> {
        let is_comment = text.trim_start().starts_with('#');
        let start = if is_comment { 0 } else { text.find(" #").unwrap_or(text.len()) };
        let (own, comment) = text.split_at(start);
        Line { own, comment }
    }

    fn pass_comment(&self, number: u64, passed: &mut PassedOver) {
        passed.add(number, Leftover::Comment(self.comment));
    }

    /// Judges what follows the sections of a typed line: kept fields, and a comment.
    pub fn pass_remarks(&self, number: u64, passed: &mut PassedOver) {
        let own = self.own.trim_start();
        if Keyword::opening(own).is_some() {
            pass_beside(number, &own[clauses(own).end..], passed);
        }
        self.pass_comment(number, passed);
    }
}

/// What follows a tab is a field that was kept from a record.
fn pass_beside(number: u64, text: &str, passed: &mut PassedOver) {
    if let Some(start) = stray_section(text) {
        let what = format!("'{}', apart from its puzzle,", quoted(&text[start..]));
        passed.refuse(Fault::Unsupported(what));
    }
    for (index, field) in text.split('\t').enumerate() {
        let mut rest = field;
        if let Some(solution) = words(field).find(|word| is_solution(word))
            && let Some((before, after)) = field.split_once(solution)
        {
            passed.add(number, Leftover::Words(before));
            passed.add(number, Leftover::Layout(solution));
            rest = after;
        }
        if index == 0 {
            passed.add(number, Leftover::Words(rest));
        } else {
            passed.add(number, Leftover::Field { name: "", text: rest });
        }
    }
}

/// Whether a word is a grid with no blank.
fn is_solution(word: &str) -> bool {
    let Some(side) = side_of(word.len()) else { return false };
    let count = |symbol: u8| word.bytes().filter(|&byte| byte == symbol).count();
    // A map of regions has each label as often, but side by side.
    let has_patches = word.as_bytes()[..side].windows(2).any(|pair| pair[0] == pair[1]);
    !has_patches && word.bytes().all(|byte| byte.is_ascii_alphanumeric() && count(byte) == side)
}

/// Where a `rules:` starts among other words, if it adds a rule.
pub fn stray_section(text: &str) -> Option<usize> {
    let is_rules = |&start: &usize| {
        Keyword::opening(&text[start..]).is_some_and(|clause| clause.keyword == Keyword::Rules)
    };
    let start = word_starts(text).find(is_rules)?;
    let first = clauses(&text[start..]).list.swap_remove(0);
    let mut sections = Sections::default();
    (sections.add_field("rules", first.text) && !sections.is_classic()).then_some(start)
}
