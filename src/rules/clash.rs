//! Digits that break a rule as they stand. A *repeat* is one digit in two squares that must differ,
//! and the first repeat is the one whose later square comes first in reading order.

use super::drawn::Item;
use super::{BLANK, Cage, House, LARGEST_SIDE, Puzzle, Rule, Spot};

struct Repeat<'a> {
    earlier: Spot,
    later: Spot,
    ban: Ban<'a>,
}

/// Why two squares must differ.
#[derive(Clone, Copy)]
enum Ban<'a> {
    House(&'a House),
    Cage(&'a Cage),
    Rule(Rule),
}

impl Puzzle {
    /// In words, the first pair of digits that break a rule, or else the first full clue that is broken.
    pub fn clash(&self) -> Option<String> {
        let rules = &self.rules;
        if rules.is_plain() && !self.repeats_in_line_or_region() {
            return None;
        }
        let houses = rules.houses();
        let Some(first) = self.repeats(&houses).into_iter().min_by_key(|repeat| repeat.later)
        else {
            return self.broken_clue().map(|item| self.name_breach(item));
        };
        let symbol = self.alphabet.symbol(self.digits[first.later]);
        let earlier = rules.square_of(first.earlier);
        let later = rules.square_of(first.later);
        let ban = match first.ban {
            Ban::House(house) => format!("in {house}"),
            Ban::Cage(cage) => format!("in {}", rules.cage_name(cage)),
            Ban::Rule(rule) => format!("against the {rule} rule"),
        };
        Some(format!("{symbol} is at both {earlier} and {later}, {ban}"))
    }

    /// The first clue whose squares are all filled, and which does not hold.
    pub(crate) fn broken_clue(&self) -> Option<Item<'_>> {
        self.rules.items().find(|item| item.holds(&self.digits) == Some(false))
    }

    /// The clue that [`Puzzle::clash`] names, if it names one, and the digits that break it.
    pub(crate) fn breach(&self) -> Option<(Item<'_>, Vec<Spot>)> {
        let item = self.broken_clue()?;
        let culprits = self.culprits(item);
        let has_repeat = !self.repeats(&self.rules.houses()).is_empty();
        (!has_repeat && !culprits.is_empty()).then_some((item, culprits))
    }

    /// As in "3 at r1c1 and 2 at r1c2 break the thermometer from r1c1 to r1c4".
    fn name_breach(&self, item: Item) -> String {
        let mut culprits = Vec::new();
        for spot in self.culprits(item) {
            let symbol = self.alphabet.symbol(self.digits[spot]);
            culprits.push(format!("{symbol} at {}", self.rules.square_of(spot)));
        }
        match &culprits[..] {
            [] => format!("{item} is broken"),
            [only] => format!("{only} breaks {item}"),
            [earlier @ .., last] => format!("{} and {last} break {item}", earlier.join(", ")),
        }
    }

    /// One pass with a bit for each digit, since most puzzles have no clash to describe.
    fn repeats_in_line_or_region(&self) -> bool {
        let side = self.side();
        let mut in_column = [0_u32; LARGEST_SIDE];
        let mut in_region = [0_u32; LARGEST_SIDE];
        let mut repeated = 0;
        for (digits, regions) in self.digits.chunks(side).zip(self.rules.regions.chunks(side)) {
            let mut in_row = 0;
            for ((&digit, &region), in_column) in digits.iter().zip(regions).zip(&mut in_column) {
                let bit = 1 << digit;
                repeated |= bit & (in_row | *in_column | in_region[region]);
                in_row |= bit;
                *in_column |= bit;
                in_region[region] |= bit;
            }
        }
        repeated & !(1 << BLANK) != 0
    }

    /// The first repeat in each house and cage, and all those against a chess rule.
    fn repeats<'a>(&'a self, houses: &'a [House]) -> Vec<Repeat<'a>> {
        let mut repeats = Vec::new();
        let mut look_in = |spots: &[Spot], ban: Ban<'a>| {
            if let Some(repeat) = self.first_repeat(spots, ban) {
                repeats.push(repeat);
            }
        };
        // Backwards, so that a line is named sooner than the box that has the same repeat.
        for house in houses.iter().rev() {
            look_in(&house.spots, Ban::House(house));
        }
        for cage in &self.rules.cages {
            look_in(&cage.spots, Ban::Cage(cage));
        }
        for later in self.givens() {
            for &rule in &self.rules.extras {
                for earlier in self.rules.kept_apart(later, rule).filter(|&other| other < later) {
                    look_in(&[earlier, later], Ban::Rule(rule));
                }
            }
        }
        repeats
    }

    /// The spots must be in reading order.
    fn first_repeat<'a>(&self, spots: &[Spot], ban: Ban<'a>) -> Option<Repeat<'a>> {
        let mut spot_of_digit = [None; LARGEST_SIDE + 1];
        for &later in spots.iter().filter(|&&spot| !self.is_blank(spot)) {
            let digit = usize::from(self.digits[later]);
            if let Some(earlier) = spot_of_digit[digit] {
                return Some(Repeat { earlier, later, ban });
            }
            spot_of_digit[digit] = Some(later);
        }
        None
    }
}
