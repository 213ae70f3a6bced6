//! The rules that a word is enough to state. Each one's name parses back to it.

use std::fmt;
use std::str::FromStr;

use super::Flaw;

/// A rule that needs no map. Parsed and displayed as `anti-knight`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Rule {
    /// Both long diagonals hold every digit.
    Diagonal,
    /// So does each window of a box's size, one cell in from the edge and from the next window.
    Hyper,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells that touch at a corner differ.
    AntiKing,
    /// Cells at the same place in their boxes differ.
    Disjoint,
    /// Cells that share a side do not differ by 1, unless a dot joins them.
    NonConsecutive,
    /// Of cells that share a side, neither is twice the other, unless a dot joins them.
    NonRatio,
    /// Cells that share a side add up to neither 5 nor 10, unless they have a total of their own.
    NonXv,
}

impl Rule {
    /// Every rule with which puzzles can be generated.
    pub const ALL: [Rule; 4] = [Rule::Diagonal, Rule::Hyper, Rule::AntiKnight, Rule::AntiKing];

    const UNGENERATED: [Rule; 4] =
        [Rule::Disjoint, Rule::NonConsecutive, Rule::NonRatio, Rule::NonXv];

    /// The name of every rule, for a message.
    pub(crate) fn names() -> String {
        let rules = Rule::ALL.iter().chain(&Rule::UNGENERATED);
        rules.map(Rule::to_string).collect::<Vec<_>>().join(", ")
    }

    /// Whether it asks only that digits differ, and not what they are.
    pub(super) fn ignores_values(self) -> bool {
        match self {
            Rule::Diagonal | Rule::Hyper | Rule::AntiKnight | Rule::AntiKing | Rule::Disjoint => {
                true
            }
            Rule::NonConsecutive | Rule::NonRatio | Rule::NonXv => false,
        }
    }

    /// What it asks, for a person.
    pub fn sentence(self) -> &'static str {
        match self {
            Rule::Diagonal => "Each long diagonal holds every digit.",
            Rule::Hyper => "Each shaded window holds every digit.",
            Rule::AntiKnight => "Cells a knight's move apart differ.",
            Rule::AntiKing => "Cells that touch at a corner differ.",
            Rule::Disjoint => "Cells at the same place in their boxes differ.",
            Rule::NonConsecutive => "Without a dot, cells that share a side do not differ by 1.",
            Rule::NonRatio => "Without a dot, no cell is twice one with which it shares a side.",
            Rule::NonXv => "Without a mark, cells that share a side add up to neither 5 nor 10.",
        }
    }
}

impl FromStr for Rule {
    type Err = Flaw;

    fn from_str(name: &str) -> Result<Rule, Flaw> {
        let letters = name.to_lowercase().replace(['-', '_'], "");
        match letters.as_str() {
            "diagonal" | "x" => Ok(Rule::Diagonal),
            "hyper" | "windoku" => Ok(Rule::Hyper),
            "antiknight" => Ok(Rule::AntiKnight),
            "antiking" => Ok(Rule::AntiKing),
            "disjoint" | "disjointgroups" => Ok(Rule::Disjoint),
            "nonconsecutive" => Ok(Rule::NonConsecutive),
            "nonratio" => Ok(Rule::NonRatio),
            "nonxv" => Ok(Rule::NonXv),
            "killer" => Err(Flaw(
                "a killer needs its cages; write them in the sections 'cages:' and 'sums:'".into(),
            )),
            "jigsaw" => {
                Err(Flaw("a jigsaw needs its regions; write them in the section 'regions:'".into()))
            }
            _ => Err(Flaw(format!(
                "the rule '{}' is unknown; use one of {}. A drawn rule needs its cells, so it is a \
                 section of its puzzle",
                name.escape_debug(),
                Rule::names()
            ))),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Rule::Diagonal => "diagonal",
            Rule::Hyper => "hyper",
            Rule::AntiKnight => "anti-knight",
            Rule::AntiKing => "anti-king",
            Rule::Disjoint => "disjoint",
            Rule::NonConsecutive => "non-consecutive",
            Rule::NonRatio => "non-ratio",
            Rule::NonXv => "non-xv",
        })
    }
}
