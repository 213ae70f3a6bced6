//! The words that techniques share. A removal is told as "because, so remove this".

mod combinations;
pub mod sight;
mod tally;

pub use combinations::Blanks;
pub use tally::Tally;

use super::board::Board;
use super::effect::{Effect, Strike};
use crate::reasoning::{and, or};
use crate::rules::Spot;
use crate::variant::model::{Mask, digit_of, each};

impl Board {
    /// As in "r1c1 and r1c2".
    pub fn name_squares(&self, spots: &[Spot]) -> String {
        and(self.squares(spots))
    }

    /// As in "r1c1 or r1c2".
    pub fn name_any_square(&self, spots: &[Spot]) -> String {
        or(self.squares(spots))
    }

    /// As in "1, 2 and B".
    pub fn name_digits(&self, digits: Mask) -> String {
        and(self.symbols(digits))
    }

    /// As in "1, 2 or B".
    pub fn name_any_digit(&self, digits: Mask) -> String {
        or(self.symbols(digits))
    }

    /// As in "1+5".
    fn name_combination(&self, digits: Mask) -> String {
        self.symbols(digits).join("+")
    }

    pub fn symbols(&self, digits: Mask) -> Vec<String> {
        each(digits).map(|digit| self.puzzle.alphabet.symbol(digit_of(digit))).collect()
    }

    /// The sentence "`because`, so remove 1 from r1c1 and r1c2, and 2 from r1c3."
    pub fn conclusion(&self, because: &str, strikes: &[Strike]) -> String {
        format!("{because}, so remove {}.", self.name_strikes(strikes))
    }

    /// The sentence "`because`, so r1c1 cannot be 1 or 2.", for candidates that are not to be removed.
    pub fn exclusion(&self, because: &str, strikes: &[Strike]) -> String {
        let mut parts = Vec::new();
        for (digits, spots) in grouped(strikes.iter().map(|strike| (strike.digits, strike.spot))) {
            let (squares, digits) = (self.name_squares(&spots), self.name_any_digit(digits));
            parts.push(format!("{squares} cannot be {digits}"));
        }
        format!("{because}, so {}.", parts.join(", and "))
    }

    /// As in "1 from r1c1 and r1c2, and 2 from r1c3".
    pub fn name_strikes(&self, strikes: &[Strike]) -> String {
        let mut parts = Vec::new();
        for (digits, spots) in grouped(strikes.iter().map(|strike| (strike.digits, strike.spot))) {
            parts.push(format!("{} from {}", self.name_digits(digits), self.name_squares(&spots)));
        }
        parts.join(", and ")
    }

    /// The sentence "`because`, so only 2 is left in r1c7." It is the usual conclusion unless the
    /// strikes leave one square with one candidate.
    fn remainder(&self, because: &str, strikes: &[Strike]) -> String {
        if let [Strike { spot, digits }] = *strikes {
            let left = self.masks[spot] & !digits;
            if left.count_ones() == 1 {
                let (digit, square) = (self.name_digits(left), self.square(spot));
                return format!("{because}, so only {digit} is left in {square}.");
            }
        }
        self.conclusion(because, strikes)
    }

    /// A conclusion for each reason that `because` gives for the candidates that an effect removes.
    pub fn conclusions(
        &self,
        effect: &Effect,
        because: impl Fn(Spot, Mask) -> String,
    ) -> Vec<String> {
        let mut reasons = Vec::new();
        for &Strike { spot, digits } in effect.strikes() {
            let singly = each(digits).map(|digit| (because(spot, digit), digit));
            for (reason, digits) in grouped(singly) {
                reasons.push((reason, Strike { spot, digits: digits.into_iter().sum() }));
            }
        }
        let reasons = grouped(reasons);
        reasons.iter().map(|(reason, strikes)| self.conclusion(reason, strikes)).collect()
    }
}

/// The values of each key, with the keys in the order in which they first come.
pub fn grouped<K: PartialEq, V>(pairs: impl IntoIterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}

/// The text as the start of a sentence.
pub fn capital(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(chars).collect()
}
