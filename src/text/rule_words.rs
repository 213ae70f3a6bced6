//! The words in which people name rules: ours, those that we lack, and those that add nothing.
//!
//! Case, spaces and punctuation do not count, so `Anti Knight` and `anti_knight` are one name.

use std::sync::LazyLock;

use super::tidy::quoted;
use crate::rules::drawn::{ClueKind, Name};
use crate::rules::{Draft, Flaw, Rule};

/// What some words say of a puzzle.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stated {
    pub rules: Vec<Rule>,
    /// It must come with cages.
    pub is_killer: bool,
    /// It must come with regions.
    pub is_jigsaw: bool,
    /// It must come with a clue for each.
    pub drawn: Vec<&'static Name>,
}

impl Stated {
    /// Refuses a puzzle that lacks the regions, cages or clues that these words promise.
    pub fn check_parts_of(&self, draft: &Draft) -> Result<(), Flaw> {
        if self.is_jigsaw && draft.regions.is_empty() {
            return Err(Flaw("a jigsaw needs its regions:; add their map".into()));
        }
        if self.is_killer && draft.cages.is_empty() {
            return Err(Flaw("a killer needs its cages:; add their map and sums".into()));
        }
        let is_met = |name: &Name| draft.clues.iter().any(|(kind, _)| name.kinds.contains(kind));
        match self.drawn.iter().find(|name| !is_met(name)) {
            Some(name) => Err(Flaw(format!(
                "the rule '{}' needs its cells; list them after {}",
                name.word,
                sections_for(name)
            ))),
            None => Ok(()),
        }
    }
}

#[derive(Clone, Copy)]
enum Meaning {
    Rule(Rule),
    Killer,
    Jigsaw,
    Drawn(&'static Name),
    /// A rule that we know of, and lack.
    Lacked,
}

/// No name has more words.
const LONGEST_NAME: usize = 3;

const NAMES: [(Meaning, &str); 11] = [
    (Meaning::Rule(Rule::Diagonal), "diagonal diagonals sudokux xsudoku"),
    (Meaning::Rule(Rule::Hyper), "hyper hypersudoku windoku"),
    (Meaning::Rule(Rule::AntiKnight), "antiknight"),
    (Meaning::Rule(Rule::AntiKing), "antiking"),
    (Meaning::Rule(Rule::Disjoint), "disjoint disjointgroups disjointsets"),
    (Meaning::Rule(Rule::NonConsecutive), "nonconsecutive"),
    (Meaning::Rule(Rule::NonRatio), "nonratio"),
    (Meaning::Rule(Rule::NonXv), "nonxv"),
    (Meaning::Killer, "killer killersudoku sumdoku"),
    (Meaning::Jigsaw, "jigsaw jigsawsudoku irregular squiggly nonomino"),
    (
        Meaning::Lacked,
        "sandwich consecutive futoshiki skyscraper skyscrapers samurai antidiagonal antiqueen argyle \
         asterisk girandola centerdot centredot miracle entropic modular zipper nabner betweenline \
         kenken calcudoku",
    ),
];

/// What may stand under `rules` and add nothing: other names for the usual rules, the words of the
/// sentence that states them, levels, and what programs write for an empty field.
const HARMLESS: &str = "standard std classic classical normal regular plain basic default usual \
    traditional vanilla sudoku rule rules apply \
    both main also fill place put the a in so that with and or of to from through each every all must should \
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

/// Words that give a rule away under `Rules:`, and are too common elsewhere.
const DRAWN: &str = "dot dots bulb circle circles line lines grey gray shaded even odd differ \
    increase increasing";

/// Text with more words than this is a sentence, and not a list of names.
const LONGEST_LIST: usize = 4;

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

/// Whether a sentence that stands under `Rules:` states more than the usual ones.
pub fn describes_rule(text: &str) -> bool {
    hint_of_rule(text).is_some() || words_of(text).iter().any(|word| is_among(word, DRAWN))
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
            None if every_word_counts && Name::spelled(word).is_some() => {
                (Name::spelled(word).map(Meaning::Drawn), 1)
            }
            None if word == "x" && (every_word_counts || words.len() == 1) => {
                (Some(Meaning::Rule(Rule::Diagonal)), 1)
            }
            None if every_word_counts && !is_harmless(word) => {
                let is_sentence = words.len() > LONGEST_LIST && !text.contains(',');
                return Err(if is_sentence { rule_in_prose(text) } else { unknown_rule(word) });
            }
            None => (None, 1),
        };
        if length == 1
            && NEGATIONS.contains(&word.as_str())
            && let Some(denied) = length_of_name(&rest[1..], every_word_counts)
        {
            return Err(unknown_rule(&rest[..=denied].join("-")));
        }
        match meaning {
            Some(Meaning::Rule(rule)) => stated.rules.push(rule),
            Some(Meaning::Killer) => stated.is_killer = true,
            Some(Meaning::Jigsaw) => stated.is_jigsaw = true,
            Some(Meaning::Drawn(name)) if stated.drawn.contains(&name) => {}
            Some(Meaning::Drawn(name)) => stated.drawn.push(name),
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
        if let Some((meaning, _)) = NAMES.iter().find(|(_, names)| is_among(&name, names)) {
            return Some((*meaning, length));
        }
        let drawn = Name::spelled(&name).filter(|name| !name.is_everyday)?;
        Some((Meaning::Drawn(drawn), length))
    })
}

/// How many words the name has that these start with. Where every word counts, an everyday one is a name.
fn length_of_name(words: &[String], every_word_counts: bool) -> Option<usize> {
    let is_everyday = || every_word_counts && Name::spelled(&words[0]).is_some();
    match name_at(words) {
        Some((_, length)) => Some(length),
        None => (!words.is_empty() && is_everyday()).then_some(1),
    }
}

/// As in "white: or black:".
fn sections_for(name: &Name) -> String {
    let sections: Vec<_> = name.kinds.iter().map(|kind| format!("{}:", kind.keyword)).collect();
    sections.join(" or ")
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

fn rule_in_prose(text: &str) -> Flaw {
    Flaw(format!(
        "the rules '{}' are in prose, and leaving them out would answer a different puzzle; name \
         them, as in rules:anti-knight",
        quoted(text.trim()).escape_debug()
    ))
}

pub fn unknown_rule(name: &str) -> Flaw {
    let shown = quoted(name);
    let shown = shown.escape_debug();
    if let Some(drawn) = Name::spelled(&words_of(name).concat()) {
        return Flaw(format!(
            "the rule '{shown}' cannot be read in this form; list its cells after {}",
            sections_for(drawn)
        ));
    }
    Flaw(format!(
        "the rule '{shown}' is unknown, and leaving it out would answer a different puzzle; the \
         known ones are killer, jigsaw, {}, {}",
        Rule::names(),
        ClueKind::keywords()
    ))
}

/// Whether a word starts as some name or hint does. Every field of a large file is asked, and few do.
#[inline]
pub fn may_name_rule(text: &str) -> bool {
    static STARTS: LazyLock<Starts> = LazyLock::new(Starts::of_names);
    let starts = &*STARTS;
    let mut words = text.as_bytes().split(|byte| !byte.is_ascii_alphabetic());
    words.any(|word| match *word {
        [first, second, third, ..] => starts.has([first, second, third]),
        [first, ..] => first.eq_ignore_ascii_case(&b'x'),
        [] => false,
    })
}

/// For each first and second letter, a bit for each third.
struct Starts([[u32; 32]; 32]);

impl Starts {
    fn of_names() -> Starts {
        let mut starts = Starts([[0; 32]; 32]);
        let lists = NAMES.iter().map(|(_, names)| *names).chain([HINTS]);
        let drawn = Name::all().iter().filter(|name| !name.is_everyday);
        for name in lists.flat_map(str::split_whitespace).chain(drawn.map(|name| &*name.word)) {
            if let Some(letters) = name.as_bytes().first_chunk() {
                let [first, second, third] = letters.map(place_in_alphabet);
                starts.0[first][second] |= 1 << third;
            }
        }
        starts
    }

    #[inline]
    fn has(&self, letters: [u8; 3]) -> bool {
        let [first, second, third] = letters.map(place_in_alphabet);
        self.0[first][second] >> third & 1 == 1
    }
}

/// In either case.
fn place_in_alphabet(letter: u8) -> usize {
    usize::from(letter % 32)
}
