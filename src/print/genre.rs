//! What a puzzle book calls a puzzle's rules.

use crate::rules::drawn::has_exceptions;
use crate::rules::{Puzzle, Rule};

/// Each name once, as in `killer`, `diagonal`, `Kropki`.
pub fn names(puzzle: &Puzzle) -> Vec<String> {
    let rules = &*puzzle.rules;
    let clues: Vec<_> = rules.stated_items().collect();
    let mut names = Vec::new();
    if rules.shape.is_none() {
        names.push("jigsaw".to_owned());
    }
    if !rules.cages.is_empty() {
        names.push("killer".to_owned());
    }
    for &rule in &rules.extras {
        match rule {
            // That all dots are given is a part of Kropki, and likewise of XV.
            _ if has_exceptions(rule, &clues) => {}
            Rule::Disjoint => names.push("disjoint groups".to_owned()),
            Rule::NonXv => names.push("anti-XV".to_owned()),
            _ => names.push(rule.to_string()),
        }
    }
    for clue in &clues {
        let genre = (clue.kind.genre)(clue, &clue.shapes_among(rules.stated_items()));
        if !names.iter().any(|name| name == genre) {
            names.push(genre.to_owned());
        }
    }
    names
}
