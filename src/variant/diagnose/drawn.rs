//! The drawn clues in a conflict, and the slips in one: it should not be there, or has a wrong number.

use crate::rules::drawn::{Clues, Item, Listed};
use crate::rules::{Puzzle, Rules, Square};

/// A drawn clue, or a pair of cells under a negative rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NamedClue {
    /// As in `the thermometer from r1c1 to r1c4`.
    pub name: String,
    /// Its squares, in the order in which they were written.
    pub squares: Vec<Square>,
}

impl NamedClue {
    pub(super) fn of(item: Item) -> NamedClue {
        NamedClue { name: item.to_string(), squares: item.squares() }
    }
}

#[derive(Clone, Copy)]
pub struct DrawnEdit {
    /// Where it is among the stated clues.
    pub clue: usize,
    pub change: Change,
}

#[derive(Clone, Copy)]
pub enum Change {
    Remove,
    /// `place` is among the clue's numbers.
    Number {
        place: usize,
        to: usize,
    },
}

impl DrawnEdit {
    /// The clues after the edit, unless they are refused. A dot that goes leaves a ban in its place.
    pub fn apply(self, rules: &Rules) -> Option<Clues> {
        let list = |item: Item| {
            (item.kind, Listed { numbers: item.numbers.into(), squares: item.squares() })
        };
        let mut listed: Vec<_> = rules.stated_items().map(list).collect();
        match self.change {
            Change::Remove => drop(listed.remove(self.clue)),
            Change::Number { place, to } => listed[self.clue].1.numbers[place] = to,
        }
        Clues::new(&listed, &rules.extras, rules.side, &rules.regions).ok()
    }

    /// Whether a full grid has the number that the edit writes, if it writes one.
    pub fn is_met_by(self, rules: &Rules, solution: &Puzzle) -> bool {
        let Change::Number { place, to } = self.change else { return true };
        let item = self.item(rules);
        let mut numbers = item.numbers.to_vec();
        numbers[place] = to;
        let edited = Item { numbers: &numbers, ..item };
        (item.kind.flaw)(&edited).is_none() && edited.holds(&solution.digits) == Some(true)
    }

    pub fn is_removal(self) -> bool {
        matches!(self.change, Change::Remove)
    }

    pub fn item(self, rules: &Rules) -> Item<'_> {
        rules.clues.stated[self.clue].in_grid(rules.side, &rules.regions)
    }

    pub fn instruction(self, rules: &Rules) -> String {
        let item = self.item(rules);
        match self.change {
            Change::Remove => format!("take out {item}"),
            Change::Number { place, to } => {
                format!("change {} to {to} in {item}", item.numbers[place])
            }
        }
    }
}
