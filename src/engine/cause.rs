//! Reasons why a puzzle is not proper, other than a slip in its clues.

use std::fmt;

use crate::diagnose::{self, MarksFault};
use crate::rules::{AnyPuzzle, BoxShape, Rule, SplitCage};
use crate::search::Verdict;
use crate::variant::{self, Inquiry, Solver};

/// What is probably wrong with a puzzle as a whole. Displayed as a clause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// It has exactly one solution under each of these rules, which are seldom written down.
    MissingRule(Vec<Rule>),
    /// It has a solution if its boxes have this shape.
    TurnedBoxes(BoxShape),
    /// No grid obeys its rules and regions, whatever the clues.
    NoGridFits,
    /// Its pencil marks have this fault.
    Marks(MarksFault),
    /// Its digits have solutions and its marks allow none, though no one mark can be blamed.
    MarksRuleOutAll,
    /// A cage is in pieces. That is allowed, but more often a cell has the wrong label.
    SplitCage(SplitCage),
}

/// The cause of a verdict, if a few short searches show one. A [`Diagnosis`](super::Diagnosis)
/// looks harder.
pub fn likely_cause(puzzle: &AnyPuzzle, verdict: Verdict) -> Option<Cause> {
    likely_cause_within(puzzle, verdict, Solver::BUDGET)
}

/// The same, where a variant may take no more than so many guesses.
pub fn likely_cause_within(puzzle: &AnyPuzzle, verdict: Verdict, budget: u64) -> Option<Cause> {
    match (puzzle, verdict) {
        (AnyPuzzle::Classic(grid), Verdict::Multiple) => {
            let rules = variant::intended_rules(grid);
            if rules.is_empty() { None } else { Some(Cause::MissingRule(rules)) }
        }
        (AnyPuzzle::Marked(marked), Verdict::Unsolvable) => {
            diagnose::marks_fault(&marked.marks).map(Cause::Marks)
        }
        (AnyPuzzle::Variant(puzzle), Verdict::Unsolvable) => {
            let turned = Inquiry::new(&mut Solver::new(), budget).intended_boxes(puzzle);
            turned.map(Cause::TurnedBoxes).or(puzzle.rules.split_cage().map(Cause::SplitCage))
        }
        (AnyPuzzle::Variant(puzzle), Verdict::Multiple) => {
            puzzle.rules.split_cage().map(Cause::SplitCage)
        }
        _ => None,
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Cause::MissingRule(rules) => {
                let names: Vec<_> = rules.iter().map(Rule::to_string).collect();
                write!(f, "it has exactly one solution under the rule {}", names.join(" or "))
            }
            Cause::TurnedBoxes(shape) => write!(f, "it can be solved if its boxes are {shape}"),
            Cause::NoGridFits => {
                f.write_str("no grid obeys these rules and regions, whatever the clues")
            }
            Cause::SplitCage(cage) => cage.fmt(f),
            Cause::Marks(fault) => fault.fmt(f),
            Cause::MarksRuleOutAll => {
                f.write_str("the marks rule out every solution of the digits")
            }
        }
    }
}
