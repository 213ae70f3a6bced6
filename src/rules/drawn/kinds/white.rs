//! `white:r1c1,r1c2`. Each square and the next differ by 1, or by the number before them.

use crate::rules::drawn::demand::Demand;
use crate::rules::drawn::entry::{Entry, Import};
use crate::rules::drawn::kind::{ClueKind, Item, Numbers};
use crate::rules::drawn::shape::{Ink, Shape, dots};

pub const KIND: ClueKind = ClueKind {
    keyword: "white",
    noun: "white dot",
    genre: |_, _| "Kropki",
    nicknames: &["kropki"],
    numbers: Numbers::Optional,
    fewest_squares: 2,
    may_loop: true,
    flaw,
    holds,
    demands,
    sentence,
    shapes,
    imports: &[Import { key: "difference", fields: &["cells", "value"], read: Entry::on_cells }],
};

fn difference(clue: &Item) -> usize {
    clue.number_or(1)
}

fn is_met(clue: &Item, first: usize, second: usize) -> bool {
    first.abs_diff(second) == difference(clue)
}

fn flaw(clue: &Item) -> Option<String> {
    let difference = difference(clue);
    (difference >= clue.side)
        .then(|| format!("has the difference {difference}, which no two digits have"))
}

fn holds(clue: &Item, digits: &[usize]) -> bool {
    digits.windows(2).all(|step| is_met(clue, step[0], step[1]))
}

fn demands(clue: &Item) -> Vec<Demand> {
    Demand::along(clue.spots, clue.side, |first, second| is_met(clue, first, second))
}

fn sentence(clue: &Item) -> String {
    match difference(clue) {
        1 => "The digits at a white dot differ by 1.".into(),
        other => format!("The digits at a white dot marked {other} differ by {other}."),
    }
}

fn shapes(clue: &Item) -> Vec<Shape> {
    let number = (difference(clue) != 1).then_some(difference(clue));
    let caption = "The digits at a white dot with a number differ by that number.";
    dots(&clue.squares(), Ink::White, number, caption)
}
