//! Why a square that sees all the places of a digit cannot have it.

use super::grouped;
use crate::reasoning::and;
use crate::rules::drawn::{Demand, Item};
use crate::rules::{Rule, Spot};
use crate::variant::reasoning::board::Board;
use crate::variant::reasoning::effect::Effect;

/// The sentences that follow "the digit must be in one of these places".
pub fn conclusions(board: &Board, places: &[Spot], effect: &Effect) -> Vec<String> {
    board.conclusions(effect, |spot, digit| {
        if let Some(shared) = shared_by(board, &[places, &[spot]].concat()) {
            let subject = if places.len() == 1 { "That cell is" } else { "Those cells are" };
            return format!(
                "{subject} in {shared}, which has only one {}",
                board.name_digits(digit)
            );
        }
        let mut links = Vec::new();
        for (link, places) in grouped(places.iter().map(|&place| (link(board, spot, place), place)))
        {
            links.push(format!("{} {link}", board.name_any_square(&places)));
        }
        format!("{} cannot match {}", board.square(spot), links.join(", nor "))
    })
}

/// The name of a house, cage or clue that has all these squares.
fn shared_by(board: &Board, spots: &[Spot]) -> Option<String> {
    let has_all = |members: &[Spot]| spots.iter().all(|spot| members.contains(spot));
    if let Some(house) = board.model().houses.iter().find(|house| has_all(&house.spots)) {
        return Some(house.to_string());
    }
    let rules = &board.puzzle.rules;
    if let Some(cage) = rules.cages.iter().find(|cage| has_all(&cage.spots)) {
        return Some(rules.cage_name(cage));
    }
    let keeps_apart = |item: &Item| item.demands().iter().any(|it| has_all(it.differing()));
    rules.stated_items().find(keeps_apart).map(|item| item.to_string())
}

/// Why two peers must differ, as in "in row 1".
fn link(board: &Board, one: Spot, other: Spot) -> String {
    if let Some(shared) = shared_by(board, &[one, other]) {
        return format!("in {shared}");
    }
    let rules = &board.puzzle.rules;
    let keeps_apart = |&&rule: &&Rule| rules.kept_apart(one, rule).any(|spot| spot == other);
    let mut names: Vec<_> =
        rules.extras.iter().filter(keeps_apart).map(|rule| format!("by the {rule} rule")).collect();
    if names.is_empty() {
        let parts = |item: &Item| item.demands().iter().any(|it| is_unequal_pair(it, [one, other]));
        names.extend(rules.items().filter(parts).map(|item| format!("by {item}")));
    }
    and(names)
}

/// Whether a demand is on just these squares, and lets no digit be its own partner.
fn is_unequal_pair(demand: &Demand, spots: [Spot; 2]) -> bool {
    let Demand::Pair { first, second, partners } = demand else { return false };
    let is_never_equal = partners.iter().enumerate().all(|(bit, row)| row & (1 << bit) == 0);
    spots.contains(first) && spots.contains(second) && is_never_equal
}
