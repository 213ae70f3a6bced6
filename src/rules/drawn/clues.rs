//! The clues of one puzzle, and the checks that they fit its grid.

use super::entry::Listed;
use super::kind::{ClueKind, Item, Numbers};
use super::kinds::KINDS;
use super::negative;
use crate::rules::{Flaw, Rule, Spot};

/// How many squares all the clues of a puzzle may name, counting each time that one is named.
const MOST_SQUARES: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub kind: &'static ClueKind,
    pub numbers: Vec<usize>,
    /// In the order in which they were written.
    pub spots: Vec<Spot>,
}

/// Each clue binds by itself, so taking one out can only add solutions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clues {
    /// Those that are written and drawn, in the order of [`KINDS`].
    pub stated: Vec<Clue>,
    /// One for each pair of neighbours to which a negative rule applies.
    pub implied: Vec<Clue>,
}

impl Clues {
    /// Checks the clues that were listed, and adds those that the rules imply.
    pub fn new(
        listed: &[(&'static ClueKind, Listed)],
        rules: &[Rule],
        side: usize,
        regions: &[usize],
    ) -> Result<Clues, Flaw> {
        check_amount(listed)?;
        let mut stated = Vec::new();
        for (kind, listed) in listed {
            let clue = Clue::new(kind, listed, side)?;
            let item = clue.in_grid(side, regions);
            if let Some(flaw) = flaw_of_form(&item).or_else(|| (kind.flaw)(&item)) {
                return Err(Flaw(format!("{item} {flaw}; check it in {}:", kind.keyword)));
            }
            stated.push(clue);
        }
        stated.sort_by_key(|clue| KINDS.iter().position(|&kind| kind == clue.kind));
        let items: Vec<_> = stated.iter().map(|clue| clue.in_grid(side, regions)).collect();
        let mut implied = Vec::new();
        for (kind, pair) in negative::bans(rules, &items, side) {
            implied.push(Clue { kind, numbers: Vec::new(), spots: pair.into() });
        }
        Ok(Clues { stated, implied })
    }

    pub fn is_empty(&self) -> bool {
        self.stated.is_empty() && self.implied.is_empty()
    }

    pub fn all(&self) -> impl Iterator<Item = &Clue> {
        self.stated.iter().chain(&self.implied)
    }
}

impl Clue {
    fn new(kind: &'static ClueKind, listed: &Listed, side: usize) -> Result<Clue, Flaw> {
        let mut spots = Vec::new();
        for square in &listed.squares {
            if !square.is_within(side) {
                return Err(Flaw(format!(
                    "the {} with {square} leaves the {side}x{side} grid; check it in {}:",
                    kind.noun, kind.keyword
                )));
            }
            spots.push(Spot::new(square.row * side + square.column));
        }
        Ok(Clue { kind, numbers: listed.numbers.clone(), spots })
    }

    pub fn in_grid<'a>(&'a self, side: usize, regions: &'a [usize]) -> Item<'a> {
        Item { kind: self.kind, numbers: &self.numbers, spots: &self.spots, side, regions }
    }
}

/// Refuses more clues than any puzzle needs, since each costs the search time and memory.
pub fn check_amount(listed: &[(&'static ClueKind, Listed)]) -> Result<(), Flaw> {
    let squares: usize = listed.iter().map(|(_, listed)| listed.squares.len().max(1)).sum();
    if squares > MOST_SQUARES {
        return Err(Flaw(format!(
            "the drawn rules name more than {MOST_SQUARES} cells in all; leave out those that repeat"
        )));
    }
    Ok(())
}

/// What is wrong with the count of its numbers or squares.
fn flaw_of_form(item: &Item) -> Option<String> {
    let kind = item.kind;
    match (kind.numbers, item.numbers.len()) {
        (Numbers::None, 1..) => return Some("takes no number".into()),
        (Numbers::Optional | Numbers::One, 2..) => return Some("takes only one number".into()),
        (Numbers::One | Numbers::OneOrMore, 0) => {
            return Some("needs a number and a colon before its cells".into());
        }
        _ => {}
    }
    let squares = item.squares();
    if squares.len() < kind.fewest_squares {
        let ending = if kind.fewest_squares == 1 { "" } else { "s" };
        return Some(format!("needs at least {} cell{ending}", kind.fewest_squares));
    }
    for (index, square) in squares.iter().enumerate() {
        // A loop may come back to a square, but not stay on it.
        let first_rival = if kind.may_loop { index.saturating_sub(1) } else { 0 };
        if squares[first_rival..index].contains(square) {
            return Some(format!("has {square} twice"));
        }
    }
    None
}
