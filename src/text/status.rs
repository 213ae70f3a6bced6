//! The words in which our commands say how a puzzle fared.
//!
//! The writers and the reader share this one list, so that no word that is written in the place of a
//! puzzle can be taken for a title when it is read back.

use crate::search::Verdict;

/// What a command of ours writes as the `status` of a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StatusWord {
    /// The puzzle has exactly one solution.
    Unique,
    /// It has more than one.
    Multiple,
    /// It has none.
    Unsolvable,
    /// A solution was found, and no second one was looked for.
    Solved,
    /// It could not be read, or breaks a rule.
    Invalid,
    /// The budget ran out.
    Unknown,
    /// An attempt solves it.
    Correct,
    /// An attempt is right so far.
    Incomplete,
    /// An attempt has mistakes.
    Wrong,
}

impl StatusWord {
    const ALL: [StatusWord; 9] = [
        StatusWord::Unique,
        StatusWord::Multiple,
        StatusWord::Unsolvable,
        StatusWord::Solved,
        StatusWord::Invalid,
        StatusWord::Unknown,
        StatusWord::Correct,
        StatusWord::Incomplete,
        StatusWord::Wrong,
    ];

    /// The word, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            StatusWord::Unique => Verdict::Unique.name(),
            StatusWord::Multiple => Verdict::Multiple.name(),
            StatusWord::Unsolvable => Verdict::Unsolvable.name(),
            StatusWord::Solved => "solved",
            StatusWord::Invalid => "invalid",
            StatusWord::Unknown => "unknown",
            StatusWord::Correct => "correct",
            StatusWord::Incomplete => "incomplete",
            StatusWord::Wrong => "wrong",
        }
    }

    /// The status that is written exactly so.
    pub fn named(word: &str) -> Option<StatusWord> {
        StatusWord::ALL.into_iter().find(|status| status.name() == word)
    }
}
