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
}

impl Rule {
    /// Every rule.
    pub const ALL: [Rule; 4] = [Rule::Diagonal, Rule::Hyper, Rule::AntiKnight, Rule::AntiKing];

    /// Whether it asks only that digits differ, and not what they are.
    pub(super) fn ignores_values(self) -> bool {
        match self {
            Rule::Diagonal | Rule::Hyper | Rule::AntiKnight | Rule::AntiKing => true,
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
            _ => Err(Flaw(format!(
                "the rule '{}' is unknown; use diagonal, hyper, anti-knight or anti-king",
                name.escape_debug()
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
        })
    }
}
