//! The puzzles of a collection that repeat an earlier one.

use std::collections::HashMap;

use super::canonical;
use crate::rules::Puzzle;

/// Two puzzles that are too alike to share a book. They are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repeat {
    /// The first of its kind.
    pub earlier: usize,
    /// The one that repeats it.
    pub later: usize,
    /// Whether they are the same but for a disguise. If not, they only share a solution.
    pub are_twins: bool,
}

/// Finds the repeats among puzzles, each of which comes with its solution. Only classic puzzles
/// are known through a disguise.
pub fn repeats<'a>(solved: impl IntoIterator<Item = (&'a Puzzle, &'a Puzzle)>) -> Vec<Repeat> {
    let mut first_with_form = HashMap::new();
    let mut first_with_solution = HashMap::new();
    let mut repeats = Vec::new();
    for (later, (puzzle, solution)) in (1..).zip(solved) {
        let form = match puzzle.to_classic() {
            Some(grid) => canonical(&grid).to_string(),
            None => puzzle.to_string(),
        };
        let twin = *first_with_form.entry(form).or_insert(later);
        let sibling = *first_with_solution.entry(solution.cells()).or_insert(later);
        if twin != later {
            repeats.push(Repeat { earlier: twin, later, are_twins: true });
        } else if sibling != later {
            repeats.push(Repeat { earlier: sibling, later, are_twins: false });
        }
    }
    repeats
}
