//! The killer of the forums: `3x3::k:`, or `3x3:d:k:` with diagonals, and then a number and a colon
//! for each square. The number is 256 times the sum of the square's cage, plus the cage's id.

use super::cages::{DraftCage, NO_SUM, square_at, unlabelled};
use super::read::{Read, cannot_read, run_of, word_at};
use crate::rules::{Draft, Flaw, Rule};
use crate::text::tidy::quoted;

const IDS_PER_SUM: u16 = 256;

/// A killer as far as it has been read. A line may break anywhere, even within the last number.
pub struct Killer {
    /// Up to the `k:`.
    head: String,
    body: String,
    /// How many numbers a colon has closed.
    closed: usize,
}

/// The part of a killer that lies in its first line.
pub struct Opening {
    pub killer: Killer,
    pub start: usize,
    pub end: usize,
}

pub fn read(text: &str, start: usize) -> Option<Read> {
    let Opening { killer, start, end } = open(text, start)?;
    let may_go_on = !killer.is_complete() && end == text.len();
    if may_go_on { None } else { Some(Read::new(start..end, killer.draft())) }
}

pub fn open(text: &str, start: usize) -> Option<Opening> {
    let word = word_at(text, start);
    let flag_k = word.find(":k:")?;
    let size = word[..flag_k].trim_end_matches([':', 'd']);
    let [.., b'2'..=b'5', b'x', b'2'..=b'5'] = size.as_bytes() else { return None };
    let head = &word[size.len() - "3x3".len()..flag_k + ":k:".len()];
    let mut killer = Killer { head: head.to_owned(), body: String::new(), closed: 0 };
    let body_start = start + flag_k + ":k:".len();
    let end = body_start + killer.take(&text[body_start..]);
    Some(Opening { killer, start: body_start - head.len(), end })
}

/// Whether a line may be more of an unfinished killer.
pub fn is_continuation(line: &str) -> bool {
    let numbers = run_of(line, is_of_body);
    let rest = &line[numbers.len()..];
    !numbers.trim().is_empty() && (rest.is_empty() || numbers.trim_end().ends_with(':'))
}

fn is_of_body(char: char) -> bool {
    char.is_ascii_digit() || matches!(char, ':' | ' ')
}

impl Killer {
    /// Adds the numbers that a text starts with, and says how many bytes they took.
    pub fn take(&mut self, text: &str) -> usize {
        for (at, char) in text.char_indices() {
            if !is_of_body(char) || (char == ' ' && self.is_complete()) {
                return at;
            }
            if char == ':' && self.body.ends_with(|last: char| last.is_ascii_digit()) {
                self.closed += 1;
            }
            if char != ' ' {
                self.body.push(char);
            }
        }
        text.len()
    }

    pub fn is_complete(&self) -> bool {
        self.closed >= 81
    }

    pub fn draft(&self) -> Result<Draft, Flaw> {
        let extras = match self.head.as_str() {
            "3x3::k:" => None,
            "3x3:d:k:" => Some(vec![Rule::Diagonal]),
            other => {
                return Err(cannot_read(&format!(
                    "a forum's killer that starts with {}",
                    quoted(other)
                )));
            }
        };
        let numbers = self.body.split(':').filter(|number| !number.is_empty());
        match numbers.map(str::parse).collect::<Result<Vec<u16>, _>>() {
            Ok(numbers) if numbers.len() == 81 => {
                Ok(Draft { side: Some(9), cages: cages_of(&numbers), extras, ..Draft::default() })
            }
            _ => Err(Flaw(
                "3x3::k: needs 81 numbers, each followed by a colon; look for a part left out"
                    .into(),
            )),
        }
    }
}

/// The squares that share a number are a cage, unless they have no sum.
fn cages_of(numbers: &[u16]) -> Vec<DraftCage> {
    let mut cages = Vec::new();
    for (first, &number) in numbers.iter().enumerate() {
        let sum = usize::from(number / IDS_PER_SUM);
        if sum == NO_SUM || numbers[..first].contains(&number) {
            continue;
        }
        let members = (first..numbers.len()).filter(|&index| numbers[index] == number);
        cages.push(unlabelled(sum, members.map(|index| square_at(index, 9)).collect()));
    }
    cages
}
