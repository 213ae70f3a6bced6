//! The demands of the drawn clues, as a person applies them. A *check* is one look at one demand: it
//! strikes candidates, and can say why. A *sweep* makes a clue's checks in turn.
//!
//! Invariant: a check strikes no less from a board with fewer candidates, unless a blank has none.

mod pair;
mod sets;
mod sum;
mod sweep;

pub use sweep::Sweep;

use super::board::{Board, Check, Subject};
use crate::rules::drawn::{Demand, Item};
use crate::rules::{Rules, Spot};
use pair::Follower;

/// The drawn clues, and then the bans around each square.
pub fn subjects(board: &Board) -> &[Subject] {
    board.facts.subjects.get_or_init(|| list_subjects(&board.puzzle.rules))
}

fn list_subjects(rules: &Rules) -> Vec<Subject> {
    let mut subjects: Vec<_> = rules.stated_items().map(Subject::of_clue).collect();
    let bans: Vec<_> = rules.items().skip(subjects.len()).collect();
    for spot in rules.spots() {
        let near: Vec<_> = bans.iter().filter(|ban| ban.spots.contains(&spot)).collect();
        if !near.is_empty() {
            subjects.push(Subject::around(rules, spot, &near));
        }
    }
    subjects
}

impl Subject {
    /// Pairs are followed to the end of the clue and then back, so one sweep settles a whole line.
    fn of_clue(item: Item) -> Subject {
        let mut checks: Vec<Box<dyn Check>> = Vec::new();
        let mut way_back: Vec<Box<dyn Check>> = Vec::new();
        for demand in item.demands() {
            match demand {
                Demand::Only { spot, digits } => checks.push(Box::new(sets::Only { spot, digits })),
                // The board keeps peers apart.
                Demand::Differ(_) => {}
                Demand::Pair { first, second, partners } => {
                    let onward = Follower { from: first, to: second, partners: *partners };
                    way_back.push(Box::new(onward.turned()));
                    checks.push(Box::new(onward));
                }
                Demand::Sum { terms, total } => checks.push(Box::new(sum::Sum { terms, total })),
                Demand::OneOf { spots, sets } => checks.push(Box::new(sets::OneOf { spots, sets })),
                Demand::Present { spots, digits } => {
                    checks.push(Box::new(sets::Present { spots, digits }));
                }
            }
        }
        checks.extend(way_back.into_iter().rev());
        let mut spots = item.spots.to_vec();
        spots.sort();
        spots.dedup();
        let sentences = vec![item.sentence()];
        Subject { name: item.to_string(), sentences, spots, is_drawn: true, checks }
    }

    /// What a square's candidates mean for its neighbours, under all the bans together.
    fn around(rules: &Rules, centre: Spot, bans: &[&Item]) -> Subject {
        let mut followers: Vec<Follower> = Vec::new();
        for demand in bans.iter().flat_map(|ban| ban.demands()) {
            let Demand::Pair { first, second, partners } = demand else { continue };
            let onward = Follower { from: first, to: second, partners: *partners };
            let outward = if first == centre { onward } else { onward.turned() };
            match followers.iter_mut().find(|known| known.to == outward.to) {
                Some(known) => known.tighten(&outward),
                None => followers.push(outward),
            }
        }
        followers.sort_by_key(|follower| follower.to);
        let mut spots: Vec<_> = followers.iter().map(|follower| follower.to).collect();
        spots.push(centre);
        spots.sort();

        let mut kinds = bans.to_vec();
        kinds.dedup_by_key(|ban| ban.kind);
        let names = crate::reasoning::and(kinds.iter().map(|ban| format!("the {}", ban.kind.noun)));
        Subject {
            name: format!("{names} around {}", rules.square_of(centre)),
            sentences: kinds.iter().map(|ban| ban.sentence()).collect(),
            spots,
            is_drawn: false,
            checks: followers.into_iter().map(|it| Box::new(it) as Box<dyn Check>).collect(),
        }
    }
}
