//! What a message says to try next, when a puzzle is not proper or its record lacks a field.

use sudoku_lanes::engine::{BrokenRule, Cause, likely_cause_within, without_marks};
use sudoku_lanes::search::Verdict;
use sudoku_lanes::text::{Doubt, Field};
use sudoku_lanes::{AnyPuzzle, Grid};

use crate::say::{counted, printable};

/// The end of a message about a variant, which is too long to paste into a command.
pub(super) const SEEK_THE_SLIP: &str = "; `sudoku check --why` looks for the slip";

/// What comes before the way to leave pencil marks out.
pub const MARKS_BIND: &str =
    "A cell's marks are read as all that it can hold. To go on without them";

/// A cause as a clause, with the flag that would mend it.
pub fn in_words(cause: &Cause) -> String {
    match cause {
        Cause::MissingRule(rules) => {
            let flags: Vec<_> = rules.iter().map(|rule| format!("--rules {rule}")).collect();
            format!("it has exactly one with {}", flags.join(" or "))
        }
        Cause::TurnedBoxes(shape) => format!("{cause}, so try --box {shape}"),
        _ => cause.to_string(),
    }
}

/// Says that the puzzle has this verdict, and what to do. Only a lone puzzle is tried under other
/// rules, so that streams do not pay.
pub(super) fn on_improper(
    puzzle: &AnyPuzzle,
    verdict: Verdict,
    command: &str,
    doubt: Option<&Doubt>,
    is_lone: bool,
    budget: u64,
) -> String {
    let seeks_cause = is_lone || verdict == Verdict::Unsolvable;
    let cause = if seeks_cause { likely_cause_within(puzzle, verdict, budget) } else { None };
    let advice = match (puzzle, cause) {
        (AnyPuzzle::Classic(grid), Some(cause)) => {
            format!("; {}. Or to find a slip, run:\nsudoku check --why {grid}", in_words(&cause))
        }
        (AnyPuzzle::Classic(grid), None) => find_the_slip(grid),
        (AnyPuzzle::Marked(..), Some(cause)) => format!(": {}", in_words(&cause)),
        (AnyPuzzle::Marked(..), None) if verdict == Verdict::Multiple => {
            "; look for a clue left out".into()
        }
        (AnyPuzzle::Marked(..), None) => "; check the digits and the marks".into(),
        (_, Some(cause @ Cause::SplitCage(_))) => format!("; {cause}{SEEK_THE_SLIP}"),
        (_, Some(cause)) => format!("; {}", in_words(&cause)),
        (_, None) => "; `sudoku check --why` says where".into(),
    };
    let unread = match doubt {
        Some(doubt) => format!(", and {doubt} was not read, though it may state a rule"),
        None => String::new(),
    };
    let way_on = match verdict {
        Verdict::Unsolvable => go_on_without_marks(puzzle, command).unwrap_or_default(),
        _ => String::new(),
    };
    format!("the puzzle has {}{unread}{advice}{way_on}", verdict.in_words())
}

/// Says that the solution which came with a puzzle is not one that we would give.
#[cold]
pub(super) fn on_stated_solution(doubt: &Doubt) -> String {
    format!(
        "the solution that came with the puzzle breaks the rules that were read; {doubt} was not \
         read, and may change them"
    )
}

/// The end of a message about givens that clash. Two lone notes may have been taken for givens.
pub(super) fn after_clash(puzzle: &AnyPuzzle, command: &str) -> String {
    let way_on = go_on_without_marks(puzzle, command);
    way_on.or_else(|| puzzle.grid().map(find_the_slip)).unwrap_or_else(|| SEEK_THE_SLIP.into())
}

/// The end of a message, with a command to paste, if the puzzle is sound but for its pencil marks.
fn go_on_without_marks(puzzle: &AnyPuzzle, command: &str) -> Option<String> {
    let digits = without_marks(puzzle)?;
    // The others need more than a puzzle.
    let stands_alone = ["solve", "check", "count", "hint", "explain", "rate"].contains(&command);
    let way_on = if stands_alone {
        format!("run:\nsudoku {command} {digits}")
    } else {
        format!("give this puzzle instead:\n{digits}")
    };
    Some(format!(". {MARKS_BIND}, {way_on}"))
}

/// Says which givens clash, and whether boxes of another shape would part them.
pub(super) fn on_clash(puzzle: &AnyPuzzle, clash: &BrokenRule, budget: u64) -> String {
    match likely_cause_within(puzzle, Verdict::Unsolvable, budget) {
        Some(cause @ Cause::TurnedBoxes(_)) => format!("{clash}; {}", in_words(&cause)),
        _ => clash.to_string(),
    }
}

/// Says how large a budget was not enough, and suggests another.
pub(super) fn on_spent_budget(budget: u64) -> String {
    let larger = budget.saturating_mul(10).max(1000);
    format!(
        "the search spent its budget of {} with no answer; raise it, as with --budget {larger}",
        counted(budget, "guess")
    )
}

/// The end of a message, with a command to paste.
fn find_the_slip(grid: &Grid) -> String {
    format!("; to find the slip, run:\nsudoku check --why {grid}")
}

/// Names the fields that a record does have, as far as they were read.
pub(super) fn on_lacking_field(fields: &[Field]) -> String {
    const MOST_NAMED: usize = 20;
    const SAID_ONCE: &str = "Later records that lack it are invalid too, with no message";
    if fields.is_empty() {
        return SAID_ONCE.into();
    }
    let name = |field: &Field| format!("'{}'", printable(field.name()));
    let mut names: Vec<_> = fields.iter().take(MOST_NAMED).map(name).collect();
    if fields.len() > MOST_NAMED {
        names.push(format!("and {} more", fields.len() - MOST_NAMED));
    }
    format!("Its other fields are {}. {SAID_ONCE}", names.join(", "))
}
