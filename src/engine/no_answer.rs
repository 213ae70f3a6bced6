//! Why a question about a puzzle has no answer.

use crate::grid::Grid;
use crate::rules::{AnyPuzzle, Puzzle, Square};
use crate::search::Verdict;
use crate::variant::BudgetSpent;

/// Why an [`Engine`](super::Engine) gives no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoAnswer {
    /// Two givens break a rule.
    #[error(transparent)]
    Clash(#[from] BrokenRule),
    /// The question needs a puzzle with a solution, or with exactly one.
    #[error("the puzzle has {}", .0.in_words())]
    Improper(Verdict),
    /// The search of a variant used up its guesses.
    #[error("{}", BudgetSpent)]
    BudgetSpent,
    /// The question was asked of a variant.
    #[error("this is only for classic puzzles")]
    ClassicOnly,
    /// An attempt and its puzzle have these sides.
    #[error(
        "the attempt is {attempt}x{attempt} and the puzzle {puzzle}x{puzzle}; check that they are \
         in the same order"
    )]
    OtherSize {
        /// The attempt's side.
        attempt: usize,
        /// The puzzle's side.
        puzzle: usize,
    },
    /// A player's entries in these squares differ from the solution.
    #[error("wrong entries: {}", listed(.0))]
    WrongEntries(Box<[Square]>),
}

fn listed(squares: &[Square]) -> String {
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}

/// Two digits that break a rule. Displayed as `5 is at both r1c1 and r1c2, in row 1`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BrokenRule(Box<str>);

impl From<BudgetSpent> for NoAnswer {
    fn from(_: BudgetSpent) -> NoAnswer {
        NoAnswer::BudgetSpent
    }
}

impl NoAnswer {
    /// The classic searches do not look for a clash, but find no solution where there is one. So
    /// only a puzzle with no solution pays for the look.
    pub(super) fn of_classic(verdict: Verdict, grid: &Grid) -> NoAnswer {
        if verdict == Verdict::Unsolvable
            && let Err(broken) = refuse_classic_clash(grid)
        {
            return NoAnswer::Clash(broken);
        }
        NoAnswer::Improper(verdict)
    }
}

/// Checks the givens against the rules, with no search.
///
/// # Errors
/// The first pair that break one.
#[inline]
pub fn refuse_clash(puzzle: &AnyPuzzle) -> Result<(), BrokenRule> {
    match puzzle {
        AnyPuzzle::Classic(grid) => refuse_classic_clash(grid),
        AnyPuzzle::Marked(marked) => refuse_classic_clash(&marked.digits),
        AnyPuzzle::Variant(puzzle) => refuse_variant_clash(puzzle),
    }
}

pub(super) fn refuse_classic_clash(grid: &Grid) -> Result<(), BrokenRule> {
    match grid.clash() {
        Some(clash) => Err(BrokenRule(clash.to_string().into())),
        None => Ok(()),
    }
}

pub(super) fn refuse_variant_clash(puzzle: &Puzzle) -> Result<(), BrokenRule> {
    match puzzle.clash() {
        Some(clash) => Err(BrokenRule(clash.into())),
        None => Ok(()),
    }
}
