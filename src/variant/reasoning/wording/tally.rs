//! Why a sum keeps a digit out of a square. Each removal gets the simplest reason that is enough: a
//! short list of sets, the least or most that the other blanks make, or else what they would have to
//! hold.

use std::fmt;

use super::combinations::{Blanks, sum_of};
use crate::rules::Spot;
use crate::variant::model::{Equation, Mask, each, mask_of};
use crate::variant::reasoning::board::Board;
use crate::variant::reasoning::effect::Effect;

/// What is left of an equation when its filled squares are counted: the blanks that are `added`, less
/// those that are `taken`, make `total`. Displayed as in "r1c1 + r1c2 = r4c1 + 3".
#[derive(Clone)]
pub struct Tally<'a> {
    board: &'a Board,
    added: Vec<Spot>,
    taken: Vec<Spot>,
    total: isize,
}

/// All the blanks of a tally but one. With a digit in that one, they must make
/// `others.total - sign * digit`.
struct Rest<'a> {
    whole: &'a Tally<'a>,
    /// The blank that is left out.
    spot: Spot,
    /// Turned if need be, so that some are added.
    others: Tally<'a>,
    /// 1 if the blank that is left out would be added to them, and -1 if it would be taken.
    sign: isize,
}

/// The least or the most that some blanks can make, and how.
struct Extreme {
    value: isize,
    working: String,
}

impl<'a> Tally<'a> {
    pub fn new(board: &'a Board, equation: &Equation) -> Tally<'a> {
        let filled = |spots: &[Spot]| -> isize {
            spots.iter().map(|&spot| isize::from(board.puzzle.digits[spot])).sum()
        };
        let tally = Tally {
            board,
            added: board.open_among(&equation.innies),
            taken: board.open_among(&equation.outies),
            total: equation.difference - filled(&equation.innies) + filled(&equation.outies),
        };
        if tally.total < 0 || tally.added.is_empty() { tally.turned() } else { tally }
    }

    pub fn total(&self) -> isize {
        self.total
    }

    /// The same equation with its sides changed over.
    fn turned(self) -> Tally<'a> {
        Tally { added: self.taken, taken: self.added, total: -self.total, ..self }
    }

    fn is_like_a_cage(&self) -> bool {
        self.taken.is_empty() && self.board.model().all_differ(&self.added)
    }

    /// The sentence `premise`, which states the sum, and then the reasons for an effect.
    pub fn conclusions(&self, premise: &str, effect: &Effect) -> Vec<String> {
        if self.added.len() + self.taken.len() == 1 {
            return vec![self.board.remainder(premise, effect.strikes())];
        }
        let mut sentences = vec![format!("{premise}.")];
        sentences.extend(self.board.conclusions(effect, |spot, digit| self.because(spot, digit)));
        sentences
    }

    /// Why blanks that all differ must have a digit among them.
    pub fn why_required(&self, digit: Mask) -> String {
        let blanks = Blanks::new(self.board, &self.added);
        if let Some(sets) = blanks.sets(self.total)
            && sets.iter().all(|set| set & digit != 0)
        {
            return self.only_as(&blanks, &sets);
        }
        format!(
            "Without {}, they would have to make {}{}",
            self.board.name_digits(digit),
            self.total,
            blanks.without(digit).why_not(self.total)
        )
    }

    fn only_as(&self, blanks: &Blanks, sets: &[Mask]) -> String {
        format!("The candidates make {} only as {}", self.total, blanks.name_sets(sets))
    }

    fn because(&self, spot: Spot, digit: Mask) -> String {
        if self.is_like_a_cage() {
            let blanks = Blanks::new(self.board, &self.added);
            if let Some(sets) = blanks.sets(self.total)
                && !sets.is_empty()
                && sets.iter().all(|set| set & digit == 0)
            {
                return self.only_as(&blanks, &sets);
            }
        }
        Rest::beside(self, spot).why_not(digit)
    }

    /// The least and the most that the blanks can make.
    fn extremes(&self) -> Option<[Extreme; 2]> {
        if self.is_like_a_cage() {
            let blanks = Blanks::new(self.board, &self.added);
            let sets = [blanks.least(), blanks.greatest()];
            return Some(sets.map(|set| self.extreme(&each(set).collect::<Vec<_>>())));
        }
        let fillings = self.fillings();
        let least = fillings.iter().min_by_key(|digits| self.value_of(digits))?;
        let most = fillings.iter().max_by_key(|digits| self.value_of(digits))?;
        Some([self.extreme(least), self.extreme(most)])
    }

    fn extreme(&self, digits: &[Mask]) -> Extreme {
        let value = self.value_of(digits);
        let mut working = String::new();
        for (index, &digit) in digits.iter().enumerate() {
            if index > 0 {
                working.push(if index < self.added.len() { '+' } else { '-' });
            }
            working += &self.board.name_digits(digit);
        }
        if digits.len() > 1 {
            working += &format!(" = {value}");
        }
        Extreme { value, working }
    }

    /// Each way to fill the added blanks and then the taken ones. There must be few blanks.
    fn fillings(&self) -> Vec<Vec<Mask>> {
        let spots = [self.added.as_slice(), &self.taken].concat();
        let mut fillings: Vec<Vec<Mask>> = vec![Vec::new()];
        for &spot in &spots {
            let mut longer = Vec::new();
            for digits in &fillings {
                let mut free = self.board.masks[spot];
                for (&earlier, &digit) in spots.iter().zip(digits) {
                    if self.board.model().sees(spot, earlier) {
                        free &= !digit;
                    }
                }
                longer.extend(each(free).map(|digit| [digits.as_slice(), &[digit]].concat()));
            }
            fillings = longer;
        }
        fillings
    }

    fn value_of(&self, digits: &[Mask]) -> isize {
        let sign = |index: usize| if index < self.added.len() { 1 } else { -1 };
        digits.iter().enumerate().map(|(index, &digit)| sign(index) * sum_of(digit)).sum()
    }

    /// As in "r1c1 + r1c2 - r4c1".
    fn left_side(&self) -> String {
        let mut words = self.joined(&self.added);
        for &spot in &self.taken {
            words += &format!(" - {}", self.board.square(spot));
        }
        words
    }

    fn joined(&self, spots: &[Spot]) -> String {
        let names: Vec<_> = spots.iter().map(|&spot| self.board.square(spot).to_string()).collect();
        names.join(" + ")
    }
}

impl<'a> Rest<'a> {
    /// `whole` must have another blank.
    fn beside(whole: &'a Tally<'a>, spot: Spot) -> Rest<'a> {
        let mut others = whole.clone();
        others.added.retain(|&other| other != spot);
        others.taken.retain(|&other| other != spot);
        let mut sign = if whole.added.contains(&spot) { 1 } else { -1 };
        if others.added.is_empty() {
            others = others.turned();
            sign = -sign;
        }
        Rest { whole, spot, others, sign }
    }

    /// Why they cannot make what is needed if the square has this digit.
    fn why_not(&self, digit: Mask) -> String {
        let Rest { whole, spot, ref others, sign } = *self;
        let board = others.board;
        let square = board.square(spot);
        let needed = others.total - sign * sum_of(digit);
        let name = others.left_side();

        if let Some(reason) = self.out_of_reach(needed) {
            return reason;
        }
        let symbol = board.name_digits(digit);
        if let ([other], []) = (&others.added[..], &others.taken[..])
            && (1..=board.puzzle.side() as isize).contains(&needed)
        {
            if needed == sum_of(digit) && board.model().sees(spot, *other) {
                return format!("The two cells cannot both be {symbol}");
            }
            let partner = board.name_digits(mask_of(needed as u8));
            return format!(
                "{symbol} in {square} would need {partner} in {name}, which has no such candidate"
            );
        }
        let failure = if whole.is_like_a_cage() {
            Blanks::new(board, &others.added).without(digit).why_not(needed)
        } else if others.fillings().iter().any(|digits| others.value_of(digits) == needed) {
            format!(", which takes another {symbol} in a cell that must differ from it")
        } else {
            ", which their candidates cannot".into()
        };
        format!("With {symbol} in {square}, {name} would have to make {needed}{failure}")
    }

    /// The reason, if what is needed is less or more than they can make.
    fn out_of_reach(&self, needed: isize) -> Option<String> {
        let Rest { whole, spot, ref others, sign } = *self;
        let [least, most] = others.extremes()?;
        let (Extreme { value, working }, bound, opposite) = if needed < least.value {
            (least, "at least", "at most")
        } else if needed > most.value {
            (most, "at most", "at least")
        } else {
            return None;
        };
        let limit = if sign > 0 { opposite } else { bound };
        let left = sign * (others.total - value);
        let count = others.added.len();
        // These words suit any cell of a cage, so that cells with one reason share it.
        if whole.is_like_a_cage() && count > 1 {
            return Some(format!(
                "The other {count} cells make {bound} {working}, which leaves {limit} {left}"
            ));
        }
        let square = others.board.square(spot);
        Some(format!(
            "{} is {bound} {working}, which leaves {limit} {left} for {square}",
            others.left_side()
        ))
    }
}

impl fmt::Display for Tally<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let added = self.joined(&self.added);
        let taken = self.joined(&self.taken);
        match self.total {
            total if taken.is_empty() => write!(f, "{added} = {total}"),
            0 => write!(f, "{added} = {taken}"),
            total => write!(f, "{added} = {taken} + {total}"),
        }
    }
}
