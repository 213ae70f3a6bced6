//! What the name of a field says that it is for.
//!
//! Case, punctuation, an XML prefix and the `input_` of a kept field do not count.

use std::borrow::Cow;
use std::cell::RefCell;

use crate::rules::drawn::ClueKind;
use crate::text::rule_words::{self, Stated};

const SOLUTION_WORDS: [&str; 3] = ["solution", "solved", "answer"];

/// The names that data sets give to a model's reply, or to a part of one.
const REPLY_WORDS: [&str; 8] = [
    "response",
    "reply",
    "completion",
    "output",
    "prediction",
    "reasoning",
    "thinking",
    "rationale",
];

const MOST_REMEMBERED: usize = 32;

/// What may come before and after a rule's name in the name of a field.
const BEFORE_RULE: [&str; 4] = ["", "is", "has", "use"];
const AFTER_RULE: [&str; 9] =
    ["", "s", "rule", "constraint", "sudoku", "cage", "cages", "lines", "sums"];

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// An id, a solution, or what our commands say of a puzzle.
    Remark,
    /// Every word in it counts.
    Rules,
    /// It may name a rule, and often holds something else.
    Kind,
    /// It is named after a rule.
    Switch,
    /// The shape of the boxes.
    Box,
    /// Another of our sections, such as the regions.
    Section,
    Marks,
    /// The puzzle once more, in play or in another form.
    Copy,
    Other,
}

/// All that a name says.
#[derive(Clone, Copy)]
pub struct Sense {
    pub purpose: Purpose,
    /// It has a word that prose about a rule is likely to have.
    pub hints_at_rule: bool,
    /// It is named as a worked solution is, so the cells that its prose names are steps and no rule.
    pub is_reply: bool,
    /// It is the keyword of this drawn rule, and so a section if its value names cells.
    pub drawn: Option<&'static ClueKind>,
}

thread_local! {
    /// The records of a file repeat a few names, and to study one takes longer than to read a record.
    static RECENT: RefCell<Vec<(Vec<u8>, Sense)>> = const { RefCell::new(Vec::new()) };
}

impl Sense {
    #[inline]
    pub fn of(name: &str) -> Sense {
        Sense::of_bytes(name.as_bytes())
    }

    #[inline]
    pub fn of_bytes(name: &[u8]) -> Sense {
        RECENT.with_borrow_mut(|recent| {
            if let Some((_, sense)) = recent.iter().find(|(known, _)| known == name) {
                return *sense;
            }
            if recent.len() == MOST_REMEMBERED {
                recent.clear();
            }
            let text = String::from_utf8_lossy(name);
            let hints_at_rule = rule_words::hint_of_rule(&text).is_some();
            let purpose = Purpose::of_any(&text);
            let bare = bare(&text);
            let is_reply = purpose == Purpose::Other && !hints_at_rule && names_reply(&bare);
            let drawn = ClueKind::of_keyword(&bare);
            let sense = Sense { purpose, hints_at_rule, is_reply, drawn };
            recent.push((name.to_owned(), sense));
            sense
        })
    }
}

impl Purpose {
    #[inline]
    pub fn of(name: &str) -> Purpose {
        Sense::of(name).purpose
    }

    fn of_any(name: &str) -> Purpose {
        let bare = bare(name);
        match &*bare {
            "id" | "uuid" | "hash" | "seed" | "index" => Purpose::Remark,
            // A tokenizer's lists look like runs of cells.
            "ids" | "tokenids" | "outputids" | "tokentypeids" | "positionids" | "attentionmask" => {
                Purpose::Remark
            }
            "status" | "file" | "error" | "technique" | "steps" | "repairs" | "wrong"
            | "altered" | "differ" | "conflict" | "cause" | "doubtful" => Purpose::Remark,
            "puzzle" if name.starts_with("input_") => Purpose::Remark,
            "rules" | "extrarules" => Purpose::Rules,
            "rule" | "constraint" | "constraints" => Purpose::Kind,
            "box" => Purpose::Box,
            "symbols" | "regions" | "cages" | "sums" => Purpose::Section,
            "marks" => Purpose::Marks,
            "attempt" | "state" | "progress" | "current" | "canonical" | "minlex" => Purpose::Copy,
            _ if names_solutions(&bare) || name.ends_with("_id") || name.ends_with("Id") => {
                Purpose::Remark
            }
            _ if ["type", "variant", "variants"].iter().any(|end| bare.ends_with(end)) => {
                Purpose::Kind
            }
            _ if rule_in(&bare).is_some() => Purpose::Switch,
            _ => Purpose::Other,
        }
    }
}

pub fn names_solutions(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    SOLUTION_WORDS.iter().any(|word| name.contains(word)) && !name.contains("unsolved")
}

fn names_reply(bare: &str) -> bool {
    REPLY_WORDS.iter().any(|word| bare.contains(word)) && !bare.contains("rule")
}

/// The `antiknight` of `isAntiKnight`.
pub fn rule_named(name: &str) -> Option<String> {
    rule_in(&bare(name)).map(String::from)
}

/// A lone `x` is more often a coordinate or an index.
fn rule_in(bare: &str) -> Option<&str> {
    let is_rule =
        |word: &&str| *word != "x" && rule_words::mentioned(word) != Ok(Stated::default());
    let rests = BEFORE_RULE.iter().filter_map(|before| bare.strip_prefix(before));
    rests
        .flat_map(|rest| AFTER_RULE.iter().filter_map(|after| rest.strip_suffix(after)))
        .find(is_rule)
}

/// Its letters and figures, in lower case.
pub fn bare(name: &str) -> Cow<'_, str> {
    if name.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return Cow::Borrowed(name);
    }
    let local = name.trim_end_matches(':').rsplit(':').next().unwrap_or(name);
    let chars = local.trim_start_matches("input_").chars().filter(|char| char.is_alphanumeric());
    chars.map(|char| char.to_ascii_lowercase()).collect()
}
