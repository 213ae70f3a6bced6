//! The table of notations, and the walk along a line that tries each of them at each word.
//!
//! Invariant: a row that does not know a word looks only a bounded way past it, so a line is read in
//! linear time. A row that does know it gives a puzzle or a refusal, and no other reader sees it.

use super::keyword::Keyword;
use super::read::{Read, word_starts};
use super::{cages, forum, fpuzzles, refused, sections, solo, sudokuwiki};

struct Notation {
    /// A line can hold the notation only if it holds one of these.
    signs: &'static [&'static str],
    /// Reads the notation, if the word that starts at this byte of the line announces it.
    read: fn(&str, usize) -> Option<Read>,
}

const NOTATIONS: [Notation; 10] = [
    Notation { signs: &[":"], read: sections::read },
    Notation { signs: &[":"], read: cages::read },
    Notation { signs: &["k:"], read: forum::read },
    Notation { signs: &["N4Ig", "load="], read: fpuzzles::read_packed },
    Notation { signs: &["bd="], read: sudokuwiki::read },
    Notation { signs: &[":", "#"], read: solo::read },
    Notation { signs: &["N4Ig"], read: refused::sudokupad_data },
    Notation { signs: &["/", "?"], read: refused::link },
    Notation { signs: &["SumoCueV"], read: refused::sumocue },
    Notation { signs: &["^"], read: refused::arrows },
];

/// All that announces itself in a line, in order.
pub fn read_all(line: &str) -> Vec<Read> {
    let may_be_here = |row: &&Notation| row.signs.iter().any(|sign| line.contains(sign));
    let rows: Vec<_> = NOTATIONS.iter().filter(may_be_here).collect();
    let mut reads = Vec::new();
    if rows.is_empty() {
        return reads;
    }
    let mut done = 0;
    while let Some(mut read) = read_first(&line[done..], &rows) {
        read.place = done + read.place.start..done + read.place.end;
        done = read.place.end;
        reads.push(read);
    }
    reads
}

fn read_first(text: &str, rows: &[&Notation]) -> Option<Read> {
    for start in word_starts(text) {
        if let Some(read) = rows.iter().find_map(|row| (row.read)(text, start)) {
            return Some(read);
        }
        // The rest is the items of a drawn rule, which may look just like a list of cages.
        let opening = Keyword::opening(&text[start..]);
        if opening.is_some_and(|clause| matches!(clause.keyword, Keyword::Drawn(_))) {
            break;
        }
    }
    None
}
