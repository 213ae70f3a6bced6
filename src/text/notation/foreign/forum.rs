//! The killer of the forums: `3x3::k:`, or `3x3:d:k:` with diagonals, and then a number and a colon
//! for each square. The number is 256 times the sum of the square's cage, plus the cage's id.

use crate::rules::{Draft, Flaw, Rule};
use crate::text::notation::cages::{DraftCage, NO_SUM, square_at, unlabelled};

const IDS_PER_SUM: u16 = 256;

struct Killer<'a> {
    has_diagonals: bool,
    /// All that follows `k:`.
    body: &'a str,
}

impl Killer<'_> {
    fn of(text: &str) -> Option<Killer<'_>> {
        let (head, body) = text.trim().strip_prefix("3x3:")?.split_once("k:")?;
        match head {
            ":" => Some(Killer { has_diagonals: false, body }),
            "d:" => Some(Killer { has_diagonals: true, body }),
            _ => None,
        }
    }

    fn numbers(&self) -> impl Iterator<Item = &str> {
        self.body.split(':').map(str::trim).filter(|number| !number.is_empty())
    }
}

/// Whether this is the start of a killer. A line may break anywhere, even within the last number.
pub fn is_unfinished(text: &str) -> bool {
    let Some(killer) = Killer::of(text) else { return false };
    let count = killer.numbers().count();
    let is_last_closed = text.trim_end().ends_with(':');
    count < 81 || (count == 81 && !is_last_closed)
}

/// Whether a line may be more of an unfinished killer.
pub fn is_continuation(text: &str) -> bool {
    let text = text.trim();
    !text.is_empty() && text.bytes().all(|byte| byte == b':' || byte.is_ascii_digit())
}

pub fn read(text: &str) -> Option<Result<Draft, Flaw>> {
    let killer = Killer::of(text)?;
    let numbers: Option<Vec<u16>> = killer.numbers().map(|number| number.parse().ok()).collect();
    let Some(numbers) = numbers.filter(|numbers| numbers.len() == 81) else {
        return Some(Err(Flaw(
            "3x3::k: needs 81 numbers, each followed by a colon; look for a part left out".into(),
        )));
    };
    Some(Ok(Draft {
        side: Some(9),
        cages: cages_of(&numbers),
        extras: killer.has_diagonals.then(|| vec![Rule::Diagonal]),
        ..Draft::default()
    }))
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
