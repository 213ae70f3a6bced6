//! Why a square that sees all the places of a digit cannot have it.

use super::grouped;
use crate::reasoning::and;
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

/// The name of a house or cage that has all these squares.
fn shared_by(board: &Board, spots: &[Spot]) -> Option<String> {
    let has_all = |members: &[Spot]| spots.iter().all(|spot| members.contains(spot));
    if let Some(house) = board.model().houses.iter().find(|house| has_all(&house.spots)) {
        return Some(house.to_string());
    }
    let rules = &board.puzzle.rules;
    rules.cages.iter().find(|cage| has_all(&cage.spots)).map(|cage| rules.cage_name(cage))
}

/// Why two peers must differ, as in "in row 1".
fn link(board: &Board, one: Spot, other: Spot) -> String {
    if let Some(shared) = shared_by(board, &[one, other]) {
        return format!("in {shared}");
    }
    let rules = &board.puzzle.rules;
    let keeps_apart = |&&rule: &&Rule| rules.kept_apart(one, rule).any(|spot| spot == other);
    let names = rules.extras.iter().filter(keeps_apart).map(|rule| format!("by the {rule} rule"));
    and(names)
}
