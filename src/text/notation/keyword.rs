//! The keywords that open sections, and how they are found in a line. After the first keyword, every
//! word before a colon is one too, so that an unknown rule is not missed.

use super::clues::starts_with_clue;
use super::map::is_plain;
use super::read::words;
use super::read::{run_of, word_starts};
use crate::rules::SIDES;
use crate::rules::drawn::{ClueKind, KINDS};
use crate::text::inert::{Purpose, is_hint};
use crate::text::rule_words::{self, Stated};
use crate::text::status::StatusWord;

/// What may come just before a keyword.
pub const GAPS: [char; 7] = [' ', '\t', ',', ';', '|', '"', '\''];

/// A shorter word before a colon is the label of a cage, unless it names a rule or cells follow.
const SHORTEST_KEYWORD: usize = 3;

/// More than any puzzle has.
pub const MOST_CLAUSES: usize = 20 + KINDS.len();

#[derive(Clone, PartialEq)]
pub enum Keyword {
    Rules,
    /// `type` or `variant`, before the name of a rule. Other words there say nothing.
    Kind,
    Box,
    Symbols,
    Givens,
    Regions,
    Cages,
    Sums,
    Drawn(&'static ClueKind),
    /// A rule that we lack: its name says so, or cells follow it.
    Lacked(String),
    /// Any other word, which is a rule only among sections.
    Unknown(String),
}

/// A keyword and its text, within one line.
pub struct Clause<'a> {
    pub keyword: Keyword,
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

    /// The keyword that a text starts with, and what follows its colon.
    pub fn opening(text: &str) -> Option<Clause<'_>> {
        let word = run_of(text, |char| char.is_alphabetic() || matches!(char, '-' | '_'));
        let text = text[word.len()..].strip_prefix(':')?;
        if !word.starts_with(char::is_alphabetic) {
            return None;
        }
        let drawn = ClueKind::of_keyword(word).filter(|kind| opens_clues(kind, word, text));
        let keyword = match Keyword::named(word.to_lowercase()) {
            Keyword::Unknown(_) if drawn.is_some() => Keyword::Drawn(drawn?),
            Keyword::Unknown(name) if is_lacked(&name, text) && !is_hint(word, text) => {
                Keyword::Lacked(name)
            }
            Keyword::Unknown(name) if is_kind(&name, text) => Keyword::Kind,
            Keyword::Unknown(name) if name.len() < SHORTEST_KEYWORD => return None,
            keyword => keyword,
        };
        Some(Clause { keyword, text })
    }

    pub fn name(&self) -> &str {
        match self {
            Keyword::Rules => "rules",
            Keyword::Kind => "variant",
            Keyword::Box => "box",
            Keyword::Symbols => "symbols",
            Keyword::Givens => "givens",
            Keyword::Regions => "regions",
            Keyword::Cages => "cages",
            Keyword::Sums => "sums",
            Keyword::Drawn(kind) => kind.keyword,
            Keyword::Lacked(name) | Keyword::Unknown(name) => name,
        }
    }

    pub fn is_known(&self) -> bool {
        !matches!(self, Keyword::Lacked(_) | Keyword::Unknown(_))
    }

    /// Whether it can be the first of a puzzle.
    pub fn opens_puzzle(&self) -> bool {
        !matches!(self, Keyword::Unknown(_))
    }

    /// Whether its section may have an item for each square.
    pub fn opens_map(&self) -> bool {
        matches!(self, Keyword::Givens | Keyword::Regions | Keyword::Cages)
    }

    /// Whether this text can follow it. Otherwise the keyword is a label, as in `Givens: 25`.
    pub fn suits(&self, text: &str) -> bool {
        match self {
            Keyword::Unknown(_) => false,
            _ if text.is_empty() => true,
            Keyword::Rules => is_about_rules(text),
            Keyword::Box => text.contains('x'),
            Keyword::Givens => is_plain(text),
            Keyword::Symbols => is_list_of_symbols(text),
            Keyword::Regions | Keyword::Cages | Keyword::Sums => !is_count(text) && !is_usual(text),
            Keyword::Kind | Keyword::Drawn(_) | Keyword::Lacked(_) => true,
        }
    }
}

/// An everyday word is only a label, as in `Total: 30`, unless cells follow it or may come below.
fn opens_clues(kind: &ClueKind, word: &str, text: &str) -> bool {
    let may_have_cells = starts_with_clue(text) || text.trim().is_empty();
    !kind.has_everyday_keyword() || (may_have_cells && !is_hint(word, text))
}

/// Whether a word that is no keyword still brings a rule, which must then be refused.
fn is_lacked(name: &str, text: &str) -> bool {
    let names_rule = || match rule_words::mentioned(name) {
        Ok(stated) => !stated.drawn.is_empty(),
        Err(_lacked) => true,
    };
    StatusWord::named(name).is_none() && (starts_with_clue(text) || names_rule())
}

fn is_kind(name: &str, text: &str) -> bool {
    // The word before another colon is the next keyword.
    let own = match text.split_once(':') {
        Some((before, _)) => before.trim_end_matches(char::is_alphabetic),
        None => text,
    };
    Purpose::of(name) == Purpose::Kind && rule_words::names_rule(own)
}

/// Whether text is a list of rules, known or not. A sentence that names no rule is only prose.
fn is_about_rules(text: &str) -> bool {
    let is_one_name = |item: &str| words(item).count() <= 1;
    let is_list = !text.ends_with('.') && text.split([',', ';']).all(is_one_name);
    is_list
        || rule_words::names_rule(text)
        || rule_words::describes_rule(text)
        || rule_words::stated(text).is_ok()
}

/// As against a range, such as `1-9`, or a word, such as `digits`.
fn is_list_of_symbols(text: &str) -> bool {
    let symbols: Vec<_> = words(text).flat_map(str::chars).collect();
    let is_word = symbols.iter().skip(1).all(char::is_ascii_lowercase) && !symbols.is_sorted();
    let is_range = symbols.contains(&'-') || text.contains(" to ");
    symbols.len() >= *SIDES.start() && !is_word && !is_range
}

/// As in `Regions: standard` or `Cages: none`.
fn is_usual(text: &str) -> bool {
    let is_word = text.len() >= *SIDES.start() && text.chars().all(char::is_alphabetic);
    is_word && rule_words::stated(text).is_ok_and(|stated| stated == Stated::default())
}

/// As in `9` or `9 boxes`: less than a row of the smallest grid, and then perhaps words.
fn is_count(text: &str) -> bool {
    let is_short = |word: &str| word.len() < *SIDES.start();
    let is_prose = |word: &str| !is_short(word) && word.chars().all(char::is_alphabetic);
    let mut items = words(text);
    let first = items.next().unwrap_or_default();
    let is_before_prose =
        !first.starts_with(char::is_alphabetic) && items.next().is_some_and(is_prose);
    is_short(text.trim_end_matches(GAPS)) || (is_short(first) && is_before_prose)
}

/// The clauses of a text that starts with a keyword. They stop at a tab that no section follows, since
/// the fields that were kept from a record come there.
pub fn clauses(text: &str) -> Clauses<'_> {
    let mut list: Vec<Clause> = Vec::new();
    let mut end = text.len();
    // Until the next keyword is found, the text of a clause runs to the end.
    let cut = |clause: &mut Clause, at: usize| {
        clause.text = &clause.text[..clause.text.len() - (text.len() - at)];
    };
    for start in word_starts(text) {
        let before = &text[..start];
        let next = Keyword::opening(&text[start..]);
        let opens_section = next.as_ref().is_some_and(|next| next.keyword.opens_puzzle());
        if before.ends_with('\t') && !opens_section && !before.trim_end().ends_with(':') {
            end = start - 1;
            break;
        }
        let Some(next) = next else { continue };
        match list.last_mut() {
            Some(last) if before.ends_with(GAPS) => cut(last, start - 1),
            Some(_) => continue,
            None => {}
        }
        list.push(next);
        if list.len() > MOST_CLAUSES {
            break;
        }
    }
    if let Some(last) = list.last_mut() {
        cut(last, end);
    }
    for clause in &mut list {
        clause.text = clause.text.trim();
    }
    Clauses { list, end }
}

pub struct Clauses<'a> {
    /// If it is longer than [`MOST_CLAUSES`], the last one has all the rest.
    pub list: Vec<Clause<'a>>,
    /// In bytes.
    pub end: usize,
}

/// Where the first keyword that can open a puzzle starts.
pub fn first_keyword(text: &str) -> Option<usize> {
    word_starts(text).find(|&start| {
        Keyword::opening(&text[start..]).is_some_and(|clause| clause.keyword.opens_puzzle())
    })
}
