//! A sum with weights. A digit goes if the other blanks could not make the rest: by their least and
//! most, or, when they are few, by trying their candidates.

use crate::rules::Spot;
use crate::variant::model::{Mask, digit_of, each};
use crate::variant::reasoning::board::{Board, Check};
use crate::variant::reasoning::effect::Strike;
use crate::variant::reasoning::wording::Blanks;

/// The most other blanks whose candidates a person would try.
const MOST_TRIED: usize = 3;

/// A square and its weight.
type Term = (Spot, i32);

pub struct Sum {
    pub terms: Vec<Term>,
    pub total: i32,
}

/// One blank of a sum, and the others. They are turned if need be, so that some of them are added.
struct Rest<'a> {
    board: &'a Board,
    spot: Spot,
    weight: i32,
    others: Vec<Term>,
    /// What all the blanks make.
    total: i32,
}

/// The least or the most that some blanks make, as a weight and a digit for each.
#[derive(Default)]
struct Extreme(Vec<(i32, Mask)>);

impl Sum {
    /// The sum of the blanks alone.
    fn of_blanks(&self, board: &Board) -> Sum {
        let mut left = Sum { terms: Vec::new(), total: self.total };
        for &(spot, weight) in &self.terms {
            if board.puzzle.is_blank(spot) {
                left.terms.push((spot, weight));
            } else {
                left.total -= weight * i32::from(board.puzzle.digits[spot]);
            }
        }
        left
    }

    /// How far the total of a sum of blanks lies within their least and most. It is none if they are
    /// few enough to try.
    fn slack(&self, board: &Board) -> i32 {
        if self.terms.len() <= MOST_TRIED + 1 {
            return 0;
        }
        let Some([least, most]) = extremes(board, &self.terms) else { return 0 };
        (self.total - least.value()).min(most.value() - self.total)
    }

    fn turned(&self) -> Sum {
        let terms = self.terms.iter().map(|&(spot, weight)| (spot, -weight)).collect();
        Sum { terms, total: -self.total }
    }

    /// The sum must be of blanks, and have this one.
    fn beside<'a>(&self, board: &'a Board, spot: Spot) -> Rest<'a> {
        let (own, others): (Vec<Term>, Vec<Term>) = self.terms.iter().partition(|it| it.0 == spot);
        if !others.is_empty() && others.iter().all(|&(_, weight)| weight < 0) {
            return self.turned().beside(board, spot);
        }
        Rest { board, spot, weight: own[0].1, others, total: self.total }
    }
}

impl Check for Sum {
    fn strikes(&self, board: &Board) -> Vec<Strike> {
        let left = self.of_blanks(board);
        let mut strikes = Vec::new();
        let slack = left.slack(board);
        for &(spot, weight) in &left.terms {
            // No digit of this blank could use up so much, and a long sum has many such blanks.
            if slack >= weight.abs() * board.puzzle.side() as i32 {
                continue;
            }
            let rest = left.beside(board, spot);
            let reach =
                extremes(board, &rest.others).map(|[least, most]| least.value()..=most.value());
            let fits = |digit: Mask| {
                reach.as_ref().is_some_and(|reach| reach.contains(&rest.needed(digit)))
                    && (rest.others.len() > MOST_TRIED || rest.can_be_filled(digit))
            };
            let digits = each(board.masks[spot]).filter(|&digit| !fits(digit)).sum();
            strikes.push(Strike { spot, digits });
        }
        strikes
    }

    /// As in "Here r1c2 + r1c3 + 4 = r1c1."
    fn premise(&self, board: &Board) -> Option<String> {
        let mut left = self.of_blanks(board);
        if left.terms.iter().all(|&(_, weight)| weight < 0) {
            left = left.turned();
        }
        let side = |sum: &Sum| {
            let added = sum.terms.iter().filter(|&&(_, weight)| weight > 0);
            let mut parts: Vec<_> =
                added.map(|&(spot, weight)| (weight, board.square(spot).to_string())).collect();
            if sum.total < 0 || parts.is_empty() {
                parts.push((1, (-sum.total).to_string()));
            }
            parts
        };
        let has_taken = left.terms.iter().any(|&(_, weight)| weight < 0);
        let mut added = side(&left);
        if !has_taken {
            added.truncate(left.terms.len());
        }
        let lead = if left.terms.len() < self.terms.len() {
            "With the digits already there,"
        } else {
            "Here"
        };
        Some(format!("{lead} {} = {}.", written(added), written(side(&left.turned()))))
    }

    fn because(&self, board: &Board, spot: Spot, digit: Mask) -> String {
        let rest = self.of_blanks(board).beside(board, spot);
        if rest.others.is_empty() {
            return "No other digit makes that true".into();
        }
        let square = board.square(spot);
        let others = written(rest.others.iter().map(|it| (it.1, board.square(it.0).to_string())));
        let needed = rest.needed(digit);
        let Some([least, most]) = extremes(board, &rest.others) else {
            return format!("The cells of {others} have too few candidates to differ as they must");
        };
        let is_too_small = needed < least.value();
        if is_too_small || needed > most.value() {
            let (bound, extreme) =
                if is_too_small { ("at least", least) } else { ("at most", most) };
            let room = (rest.total - extreme.value()) * rest.weight.signum();
            let scale = rest.weight.abs();
            let limit = if is_too_small == (rest.weight > 0) {
                format!("at most {}", room.div_euclid(scale))
            } else {
                format!("at least {}", (room + scale - 1).div_euclid(scale))
            };
            let working = extreme.working(board);
            return format!("{others} is {bound} {working}, which leaves {limit} for {square}");
        }
        let failure = match rest.others[..] {
            [(other, weight)]
                if needed == weight * value_of(digit) && board.masks[other] & digit != 0 =>
            {
                "but the two cells must differ"
            }
            [_] => "which its candidates cannot",
            _ => "which their candidates cannot without a clash",
        };
        let symbol = board.name_digits(digit);
        format!("With {symbol} in {square}, {others} would have to make {needed}, {failure}")
    }
}

impl Rest<'_> {
    /// What the others must make if the blank has this digit.
    fn needed(&self, digit: Mask) -> i32 {
        self.total - self.weight * value_of(digit)
    }

    fn can_be_filled(&self, digit: Mask) -> bool {
        self.fill(&self.others, self.needed(digit), &mut vec![(self.spot, digit)])
    }

    /// Whether these blanks can make a sum, with no digit that a peer has been given.
    fn fill(&self, blanks: &[Term], sum: i32, given: &mut Vec<(Spot, Mask)>) -> bool {
        let Some((&(spot, weight), later)) = blanks.split_first() else { return sum == 0 };
        let mut free = self.board.masks[spot];
        for &(other, digit) in given.iter() {
            if self.board.model().sees(spot, other) {
                free &= !digit;
            }
        }
        each(free).any(|digit| {
            given.push((spot, digit));
            let is_filled = self.fill(later, sum - weight * value_of(digit), given);
            given.pop();
            is_filled
        })
    }
}

impl Extreme {
    fn value(&self) -> i32 {
        self.0.iter().map(|&(weight, digit)| weight * value_of(digit)).sum()
    }

    /// As in "1 + 2 = 3".
    fn working(&self, board: &Board) -> String {
        let digits = written(self.0.iter().map(|it| (it.0, board.name_digits(it.1))));
        if matches!(self.0[..], [(1, _)]) { digits } else { format!("{digits} = {}", self.value()) }
    }
}

/// The least and the most of some blanks. There are none if some that must differ cannot.
fn extremes(board: &Board, blanks: &[Term]) -> Option<[Extreme; 2]> {
    let [mut least, mut most] = [Extreme::default(), Extreme::default()];
    for (weight, spots) in groups(board, blanks) {
        let group = Blanks::new(board, &spots);
        let (low, high) = (group.least(), group.greatest());
        if (low.count_ones() as usize) < spots.len() {
            return None;
        }
        let (for_least, for_most) = if weight > 0 { (low, high) } else { (high, low) };
        least.0.extend(each(for_least).map(|digit| (weight, digit)));
        most.0.extend(each(for_most).map(|digit| (weight, digit)));
    }
    Some([least, most])
}

/// The blanks, in groups that have one weight and all differ.
fn groups(board: &Board, blanks: &[Term]) -> Vec<(i32, Vec<Spot>)> {
    let mut groups: Vec<(i32, Vec<Spot>)> = Vec::new();
    for &(spot, weight) in blanks {
        match groups.iter_mut().find(|it| it.0 == weight && board.model().sees_all(spot, &it.1)) {
            Some((_, spots)) => spots.push(spot),
            None => groups.push((weight, vec![spot])),
        }
    }
    groups
}

fn value_of(digit: Mask) -> i32 {
    digit_of(digit).into()
}

/// Names with their weights, as in "r1c3 + r1c4 - 10 x r1c1". Those that are added come first.
fn written(terms: impl IntoIterator<Item = (i32, String)>) -> String {
    let mut terms: Vec<_> = terms.into_iter().collect();
    terms.sort_by_key(|&(weight, _)| weight < 0);
    let mut words = String::new();
    for (weight, name) in terms {
        if !words.is_empty() {
            words += if weight < 0 { " - " } else { " + " };
        }
        if weight.abs() > 1 {
            words += &format!("{} x ", weight.abs());
        }
        words += &name;
    }
    words
}
