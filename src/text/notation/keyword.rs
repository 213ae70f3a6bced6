//! The keywords that open sections, and how they are found in a line. Once a known keyword has been
//! seen, every later word before a colon is a keyword too, so that an unknown rule is not missed.

use super::cells::words;
use crate::rules::Rule;

pub const KEYWORDS: [&str; 7] = ["rules", "box", "symbols", "givens", "regions", "cages", "sums"];

/// What may come just before a keyword.
pub const GAPS: [char; 7] = [' ', '\t', ',', ';', '|', '"', '\''];

/// A shorter word before a colon is the label of a cage.
pub const SHORTEST_KEYWORD: usize = 3;

/// More than any puzzle has. It bounds the work on a long line.
const MOST_CLAUSES: usize = 20;

/// With more words, what follows `rules:` is prose.
const MOST_RULES: usize = 6;

/// A row of the smallest grid. Shorter text after a keyword is a count.
const SHORTEST_ROW: usize = 4;

#[derive(Clone, PartialEq)]
pub enum Keyword {
    Rules,
    Box,
    Symbols,
    Givens,
    Regions,
    Cages,
    Sums,
    Unknown(String),
}

/// A keyword and its text, within one line.
pub struct Clause<'a> {
    pub keyword: Keyword,
    /// Where the keyword starts, in bytes.
    pub start: usize,
    pub text: &'a str,
}

impl Keyword {
    /// `name` is in lower case.
    pub fn named(name: String) -> Keyword {
        match name.as_str() {
            "rules" => Keyword::Rules,
            "box" => Keyword::Box,
            "symbols" => Keyword::Symbols,
            "givens" => Keyword::Givens,
            "regions" => Keyword::Regions,
            "cages" => Keyword::Cages,
            "sums" => Keyword::Sums,
            _ => Keyword::Unknown(name),
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Keyword::Rules => "rules",
            Keyword::Box => "box",
            Keyword::Symbols => "symbols",
            Keyword::Givens => "givens",
            Keyword::Regions => "regions",
            Keyword::Cages => "cages",
            Keyword::Sums => "sums",
            Keyword::Unknown(name) => name,
        }
    }

    pub fn is_known(&self) -> bool {
        !matches!(self, Keyword::Unknown(_))
    }

    /// Whether its section may have an item for each square.
    pub fn opens_map(&self) -> bool {
        matches!(self, Keyword::Givens | Keyword::Regions | Keyword::Cages)
    }

    /// Whether this text can follow it. Otherwise the line is a title, such as `Givens: 25`.
    pub fn suits(&self, text: &str) -> bool {
        match self {
            Keyword::Rules => is_list_of_rules(text),
            Keyword::Box => text.contains('x'),
            _ => text.is_empty() || text.len() >= SHORTEST_ROW,
        }
    }
}

/// Whether text names rules, known or not, and is no sentence about them.
fn is_list_of_rules(text: &str) -> bool {
    let count = words(text).count();
    if count > MOST_RULES || text.ends_with('.') {
        return false;
    }
    let is_rule = |word: &str| word.parse::<Rule>().is_ok() || matches!(word, "killer" | "jigsaw");
    count <= 1 || text.contains(',') || words(text).next().is_some_and(is_rule)
}

/// The clauses of a line, from the first known keyword on.
pub fn clauses(line: &str) -> Vec<Clause<'_>> {
    let mut clauses: Vec<Clause> = Vec::new();
    let mut text_start = 0;
    for (colon, _) in line.match_indices(':') {
        let Some(start) = start_of_keyword(&line[..colon]) else { continue };
        let keyword = Keyword::named(line[start..colon].to_lowercase());
        match clauses.last_mut() {
            // The gap before this keyword ends the text of the one before.
            Some(before) => before.text = line[text_start..start - 1].trim(),
            None if keyword.is_known() => {}
            None => continue,
        }
        text_start = colon + 1;
        clauses.push(Clause { keyword, start, text: line[text_start..].trim() });
        if clauses.len() == MOST_CLAUSES {
            break;
        }
    }
    clauses
}

/// Where the last word of a text starts, if it could be a keyword.
fn start_of_keyword(text: &str) -> Option<usize> {
    let before = text.trim_end_matches(|char: char| char.is_ascii_alphabetic() || char == '-');
    let is_long_enough = text.len() - before.len() >= SHORTEST_KEYWORD;
    let stands_apart = before.is_empty() || before.ends_with(GAPS);
    (is_long_enough && stands_apart).then_some(before.len())
}
