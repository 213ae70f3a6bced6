//! What is never inert in a field: a rule, the names of cells, a link to a puzzle, or a run of cells.
//!
//! An id, a solution and what we write ourselves are inert by their names. So is a grid that is full,
//! or that repeats the puzzle beside it. So is a model's reply, unless it is a list or an object.

use super::purpose::{Purpose, Sense, rule_named};
use super::run::Run;
use super::slight::is_slight;
use super::{Doubt, coordinates, words};
use crate::rules::Flaw;
use crate::rules::drawn::Name;
use crate::text::bare;
use crate::text::error::Fault;
use crate::text::link;
use crate::text::rule_words::{self, Stated};
use crate::text::tidy::quoted;

const OFF: [&str; 15] = [
    "", "-", "0", "0.0", "false", "no", "n", "off", "none", "null", "nil", "nan", "na", "n/a",
    "#n/a",
];
const ON: [&str; 6] = ["1", "1.0", "true", "yes", "y", "on"];

/// The side of the puzzle beside a field, if that is not known.
const USUAL_SIDE: usize = 9;

/// The puzzle that a field stands beside.
#[derive(Default)]
pub struct Beside<'a> {
    /// Empty if there are several puzzles.
    pub givens: Run<'a>,
    /// A name picked it, and a name wins over the other whole grids of its record.
    pub is_named: bool,
}

/// Whether a value says that there is nothing, or that something does not hold.
pub fn is_off(text: &str) -> bool {
    let inside = text.trim_matches(|char: char| char.is_whitespace() || "[]{},\"".contains(char));
    OFF.iter().any(|word| inside.eq_ignore_ascii_case(word))
}

pub fn is_on(text: &str) -> bool {
    ON.iter().any(|word| text.trim().eq_ignore_ascii_case(word))
}

/// The rules that a field states.
pub fn stated_by(name: &str, text: &str) -> Result<Stated, Flaw> {
    stated(Purpose::of(name), name, text)
}

fn stated(purpose: Purpose, name: &str, text: &str) -> Result<Stated, Flaw> {
    match purpose {
        Purpose::Rules if !is_off(text) => rule_words::stated(text),
        Purpose::Kind => rule_words::mentioned(text),
        // A sign, as in `diagonal+`, makes it another rule.
        Purpose::Switch if is_on(text) && name.ends_with(char::is_alphanumeric) => {
            rule_words::mentioned(&rule_named(name).unwrap_or_default())
        }
        _ => Ok(Stated::default()),
    }
}

/// Refuses a field that holds a puzzle, a piece of one, or a rule. Says whether it could state one.
pub fn judge(name: &str, text: &str, beside: &Beside) -> Result<Option<Doubt>, Fault> {
    let Sense { purpose, hints_at_rule, is_reply, .. } = Sense::of(name);
    if purpose == Purpose::Remark || is_off(text) {
        return Ok(None);
    }
    if is_reply && !text.trim_start().starts_with(['[', '{']) {
        words::refuse_named_rule(text)?;
        let is_doubtful = coordinates::are_in(text) || rule_words::hint_of_rule(text).is_some();
        return Ok(is_doubtful.then(|| Doubt::new(described(name))));
    }
    refuse_rule(purpose, name, text)?;
    refuse_cells(purpose, name, text, beside)?;
    let is_doubtful = match purpose {
        Purpose::Rules | Purpose::Section => false,
        Purpose::Box => true,
        _ => hints_at_rule || rule_words::hint_of_rule(text).is_some(),
    };
    Ok(is_doubtful.then(|| Doubt::new(described(name))))
}

/// Whether a field passes with no doubt beside any classic puzzle, which is all that a fast path knows.
#[inline]
pub fn is_plain(name: &str, text: &str) -> bool {
    let sense = Sense::of(name);
    match sense.purpose {
        Purpose::Remark => true,
        Purpose::Box | Purpose::Section => false,
        _ if is_plain_at_a_glance(sense, text) => true,
        _ => matches!(judge(name, text, &Beside::default()), Ok(None)),
    }
}

/// A quicker test, which may say no of a plain field.
#[inline]
pub fn is_plain_at_a_glance(sense: Sense, text: &str) -> bool {
    matches!(sense.purpose, Purpose::Kind | Purpose::Other)
        && !sense.hints_at_rule
        && (is_slight(text) || is_solved(text))
}

#[inline]
fn is_solved(text: &str) -> bool {
    bare::read_field(text.as_bytes()).is_some_and(|grid| grid.is_full() && grid.clash().is_none())
}

fn refuse_rule(purpose: Purpose, name: &str, text: &str) -> Result<(), Fault> {
    let states = |read: Result<Stated, Flaw>| read != Ok(Stated::default());
    let has_clause =
        text.split_once("rules:").is_some_and(|(_, rest)| states(rule_words::mentioned(rest)));
    if purpose == Purpose::Switch || has_clause || states(stated(purpose, name, text)) {
        let is_drawn = rule_named(name).is_some_and(|word| Name::spelled(&word).is_some());
        let how = if is_drawn { words::IN_THIS_FORM } else { "" };
        return Err(Fault::Unsupported(format!("the rule in {}{how}", described(name))));
    }
    words::refuse_in_layout(text)
}

fn refuse_cells(purpose: Purpose, name: &str, text: &str, beside: &Beside) -> Result<(), Fault> {
    let refuse = |seems| Err(Fault::UnreadField { field: described(name), seems });
    if coordinates::are_in(text) {
        return refuse("name cells, as cages and drawn rules do");
    }
    let run = Run::of(text);
    let givens = &beside.givens;
    if run.repeats(givens) {
        return Ok(());
    }
    link::refuse_link(text)?;
    if !run.is_of_cells(givens.side().unwrap_or(USUAL_SIDE)) || run.is_solution() {
        return Ok(());
    }
    if run.is_map() {
        return refuse("hold a map of regions or cages");
    }
    if run.side().is_some() && (beside.is_named || purpose == Purpose::Copy) {
        return Ok(());
    }
    refuse(if run.side().is_some() {
        "hold another grid (name the puzzle's field, to read that one alone)"
    } else {
        "hold cells, clues or pencil marks"
    })
}

/// Whether a field that looks like a grid, or a damaged one, is rather a piece of the puzzle beside it.
pub fn is_piece(name: &str, text: &str, is_damaged: bool) -> bool {
    let Sense { purpose, drawn, .. } = Sense::of(name);
    let is_of_rule = || purpose == Purpose::Switch || coordinates::are_in(text);
    matches!(purpose, Purpose::Section | Purpose::Rules)
        || (drawn.is_some() && coordinates::are_in(text))
        || (is_damaged && is_of_rule())
        || Run::of(text).is_whole_map()
}

fn described(name: &str) -> String {
    if name.is_empty() {
        return "a field with no name".into();
    }
    format!("the field '{}'", quoted(name))
}
