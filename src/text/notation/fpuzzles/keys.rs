//! Accounts for every key of an f-puzzles file. A key that is set, and is neither read nor a remark,
//! is a rule that we lack.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::clues::imports;
use super::malformed;
use crate::rules::Flaw;
use crate::text::rule_words::unknown_rule;

type Object<'a> = BTreeMap<String, &'a RawValue>;

/// The keys that one kind of object may have.
struct Keys {
    read: &'static [&'static str],
    /// Prose, looks, and the player's own work.
    remarks: &'static [&'static str],
}

const OF_FILE: Keys = Keys {
    read: &[
        "size",
        "grid",
        "diagonal+",
        "diagonal-",
        "antiknight",
        "antiking",
        "disjointgroups",
        "nonconsecutive",
        "negative",
        "extraregion",
        "killercage",
    ],
    remarks: &[
        "title",
        "author",
        "solution",
        "successMessage",
        "disabledlogic",
        "truecandidatesoptions",
        "highlightConflicts",
        "id",
    ],
};

const OF_CELL: Keys = Keys {
    read: &["value", "given", "region", "parity"],
    remarks: &[
        "centerPencilMarks",
        "cornerPencilMarks",
        "candidates",
        "highlight",
        "highlightArray",
        "c",
        "cArray",
    ],
};

const OF_CAGE: Keys = Keys { read: &["cells", "value"], remarks: &["outlineC", "fontC"] };

/// The fields of a clue that only say how it is drawn.
const LOOKS: &[&str] = &["outlineC", "fontC", "baseC", "width"];

/// Prose that can add a rule, or change one.
pub const RULESET: &str = "ruleset";

const DRAWINGS: [&str; 5] = ["line", "cage", "text", "circle", "rectangle"];

#[derive(Deserialize)]
struct Drawing<'a> {
    #[serde(borrow, rename = "fromConstraint")]
    from_constraint: Option<&'a RawValue>,
    #[serde(borrow, rename = "isNewConstraint")]
    is_new_constraint: Option<&'a RawValue>,
}

/// The remarks of a file but for its [`RULESET`], or else the rule that it would lose.
pub fn remarks(json: &[u8]) -> Result<Vec<String>, Flaw> {
    let mut file: Object = serde_json::from_slice(json).map_err(malformed)?;
    file.retain(|_, value| is_set(value));
    let mut remarks = Vec::new();
    file.remove(RULESET);
    let clues: Vec<_> = imports().map(|(_, import)| (import, file.remove(import.key))).collect();
    let drawings = DRAWINGS.map(|key| file.remove_entry(key));
    OF_FILE.account_for(&file, &mut remarks)?;
    for row in items_of(&file, "grid")? {
        for cell in parse::<Vec<&RawValue>>(row)? {
            OF_CELL.account_for(&parse(cell)?, &mut remarks)?;
        }
    }
    for cage in [items_of(&file, "killercage")?, items_of(&file, "extraregion")?].concat() {
        OF_CAGE.account_for(&parse(cage)?, &mut remarks)?;
    }
    for (import, list) in clues {
        let Some(list) = list else { continue };
        for clue in parse::<Vec<&RawValue>>(list)? {
            let keys = Keys { read: import.fields, remarks: LOOKS };
            if let Some(field) = keys.stranger_in(&parse(clue)?) {
                return Err(unknown_rule(&format!("{} with {field}", import.key)));
            }
        }
    }
    // An unknown rule is named first, since a drawing is often only its picture.
    for (key, items) in drawings.into_iter().flatten() {
        if !parse::<Vec<Drawing>>(items)?.iter().all(Drawing::pictures_a_key) {
            return Err(Flaw(format!(
                "the drawing '{key}' may hold a rule, and leaving it out would answer a different \
                 puzzle; take it out if it is only a decoration"
            )));
        }
    }
    Ok(remarks)
}

impl Keys {
    /// The first key that is set, and is neither read nor a remark.
    fn stranger_in<'a>(&self, object: &'a Object) -> Option<&'a str> {
        let mut set = object.iter().filter(|(_, value)| is_set(value)).map(|(key, _)| key.as_str());
        set.find(|key| !self.read.contains(key) && !self.remarks.contains(key))
    }

    fn account_for(&self, object: &Object, remarks: &mut Vec<String>) -> Result<(), Flaw> {
        for (key, value) in object {
            // SudokuPad's `"unique":false` lets the digits of a cage repeat.
            if key == "unique" && value.get() == "false" {
                return Err(unknown_rule("unique: false"));
            }
            if !is_set(value) || key == "unique" || self.read.contains(&key.as_str()) {
                continue;
            }
            if !self.remarks.contains(&key.as_str()) {
                return Err(unknown_rule(key));
            }
            remarks.push(value.get().to_owned());
        }
        Ok(())
    }
}

impl Drawing<'_> {
    fn pictures_a_key(&self) -> bool {
        self.from_constraint.is_some_and(is_set) || self.is_new_constraint.is_some_and(is_set)
    }
}

fn items_of<'a>(file: &Object<'a>, key: &str) -> Result<Vec<&'a RawValue>, Flaw> {
    file.get(key).map_or(Ok(Vec::new()), |list| parse(list))
}

fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Result<T, Flaw> {
    serde_json::from_str(value.get()).map_err(malformed)
}

fn is_set(value: &RawValue) -> bool {
    let items = value.get().strip_prefix('[');
    let is_empty_list = items.is_some_and(|items| items.trim_start() == "]");
    !is_empty_list && !matches!(value.get(), "null" | "false" | "\"\"")
}
