//! The words in which people name rules: ours, those that we lack, and those that add nothing.
//!
//! Case, spaces and punctuation do not count, so `Anti Knight` and `anti_knight` are one name.

use std::sync::LazyLock;

use super::tidy::quoted;
use crate::rules::{Flaw, Rule};

/// What some words say of a puzzle.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stated {
    pub rules: Vec<Rule>,
    /// It must come with cages.
    pub is_killer: bool,
    /// It must come with regions.
    pub is_jigsaw: bool,
}

#[derive(Clone, Copy)]
enum Meaning {
    Rule(Rule),
    Killer,
    Jigsaw,
    /// A rule that we know of, and lack.
    Lacked,
}

/// No name has more words.
const LONGEST_NAME: usize = 3;

const NAMES: [(Meaning, &str); 7] = [
    (Meaning::Rule(Rule::Diagonal), "diagonal diagonals sudokux xsudoku"),
    (Meaning::Rule(Rule::Hyper), "hyper hypersudoku windoku"),
    (Meaning::Rule(Rule::AntiKnight), "antiknight"),
    (Meaning::Rule(Rule::AntiKing), "antiking"),
    (Meaning::Killer, "killer killersudoku sumdoku"),
    (Meaning::Jigsaw, "jigsaw jigsawsudoku irregular squiggly nonomino"),
    (
        Meaning::Lacked,
        "thermo thermometer thermometers arrow arrows kropki sandwich renban whisper whispers \
         palindrome palindromes xv consecutive nonconsecutive nonratio nonxv disjoint evenodd \
         oddeven littlekiller greaterthan futoshiki skyscraper skyscrapers samurai antidiagonal \
         antiqueen argyle asterisk girandola centerdot centredot quadruple quadruples miracle \
         entropic modular zipper nabner clone clones fortress regionsum betweenline kenken calcudoku",
    ),
];

/// What may stand under `rules` and add nothing: other names for the usual rules, the words of the
/// sentence that states them, levels, and what programs write for an empty field.
const HARMLESS: &str = "standard std classic classical normal regular plain basic default usual \
    traditional vanilla sudoku rule rules apply \
    fill place put the a in so that with and or of to from through each every all must should \
    contain contains has have hold holds appear appears exactly only once one no not repeat repeats \
    repeated repeating without grid cell cells empty row rows column columns box boxes block blocks \
    digit digits number numbers \
    very easy simple beginner medium moderate intermediate hard difficult expert evil fiendish \
    diabolical \
    none null nil nan na n false";

/// Before the name of a rule, these make it another rule, or none.
const NEGATIONS: [&str; 6] = ["no", "not", "non", "without", "anti", "one"];

/// Words that prose about a rule is likely to have, beside the names.
const HINTS: &str = "ruleset constraint constraints knight knights king kings cage cages sum sums \
    adjacent orthogonally region regions";

/// Reads text in which every word counts, such as a field called `rules`.
pub fn stated(text: &str) -> Result<Stated, Flaw> {
    read(text, true)
}

/// Reads text in which only the names of rules count, such as a field called `type`.
pub fn mentioned(text: &str) -> Result<Stated, Flaw> {
    if !may_name_rule(text) {
        return Ok(Stated::default());
    }
    read(text, false)
}

/// Whether text has the name of a rule, ours or one that we lack.
pub fn names_rule(text: &str) -> bool {
    mentioned(text).ok() != Some(Stated::default())
}

/// A word that suggests that this prose states a rule.
pub fn hint_of_rule(text: &str) -> Option<String> {
    if !may_name_rule(text) {
        return None;
    }
    let words = words_of(text);
    for start in 0..words.len() {
        if let Some((_, length)) = name_at(&words[start..]) {
            return Some(words[start..start + length].join("-"));
        }
        if is_among(&words[start], HINTS) {
            return Some(words[start].clone());
        }
    }
    None
}

fn read(text: &str, every_word_counts: bool) -> Result<Stated, Flaw> {
    let words = words_of(text);
    let mut stated = Stated::default();
    let mut rest = &words[..];
    while let [word, ..] = rest {
        let (meaning, length) = match name_at(rest) {
            Some((meaning, length)) => (Some(meaning), length),
            None if word == "x" && (every_word_counts || words.len() == 1) => {
                (Some(Meaning::Rule(Rule::Diagonal)), 1)
            }
            None if every_word_counts && !is_harmless(word) => (Some(Meaning::Lacked), 1),
            None => (None, 1),
        };
        if length == 1
            && NEGATIONS.contains(&word.as_str())
            && let Some((_, denied)) = name_at(&rest[1..])
        {
            return Err(unknown_rule(&rest[..=denied].join("-")));
        }
        match meaning {
            Some(Meaning::Rule(rule)) => stated.rules.push(rule),
            Some(Meaning::Killer) => stated.is_killer = true,
            Some(Meaning::Jigsaw) => stated.is_jigsaw = true,
            Some(Meaning::Lacked) => return Err(unknown_rule(&rest[..length].join("-"))),
            None => {}
        }
        rest = &rest[length..];
    }
    Ok(stated)
}

/// The longest name that these words start with, and how many words it has.
fn name_at(words: &[String]) -> Option<(Meaning, usize)> {
    (1..=LONGEST_NAME.min(words.len())).rev().find_map(|length| {
        let name = words[..length].concat();
        let (meaning, _) = NAMES.iter().find(|(_, names)| is_among(&name, names))?;
        Some((*meaning, length))
    })
}

/// A number or a size, such as `9x9`, names no rule.
fn is_harmless(word: &str) -> bool {
    is_among(word, HARMLESS) || word.split(['x', '×']).all(|part| part.parse::<u8>().is_ok())
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|char: char| !char.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

pub fn unknown_rule(name: &str) -> Flaw {
    Flaw(format!(
        "the rule '{}' is unknown, and leaving it out would answer a different puzzle",
        quoted(name).escape_debug()
    ))
}

/// Whether a word starts as some name or hint does. Every field of a large file is asked, and few do.
pub fn may_name_rule(text: &str) -> bool {
    static STARTS: LazyLock<Vec<u32>> = LazyLock::new(|| {
        let lists = NAMES.iter().map(|(_, names)| *names).chain([HINTS]);
        let names = lists.flat_map(str::split_whitespace);
        let mut starts: Vec<_> = names.map(|name| start_of(name.as_bytes())).collect();
        starts.sort_unstable();
        starts
    });
    let mut words = text.as_bytes().split(|byte| !byte.is_ascii_alphabetic());
    words.any(|word| match word.len() {
        0..3 => matches!(word, [b'x' | b'X', ..]),
        3 => STARTS.binary_search_by_key(&(start_of(word) >> 8), |start| start >> 8).is_ok(),
        _ => STARTS.binary_search(&start_of(word)).is_ok(),
    })
}

/// The first four letters of a word, in lower case, as a number.
fn start_of(word: &[u8]) -> u32 {
    u32::from_be_bytes(std::array::from_fn(|at| word.get(at).map_or(0, u8::to_ascii_lowercase)))
}
