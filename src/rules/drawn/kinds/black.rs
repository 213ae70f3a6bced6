//! `black:r1c1,r1c2`. Of each square and the next, one is twice the other, or as many times as the
//! number before them.

use crate::rules::drawn::demand::Demand;
use crate::rules::drawn::entry::{Entry, Import};
use crate::rules::drawn::kind::{ClueKind, Item, Numbers};
use crate::rules::drawn::shape::{Ink, Shape, dots};

pub const KIND: ClueKind = ClueKind {
    keyword: "black",
    noun: "black dot",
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
    imports: &[Import { key: "ratio", fields: &["cells", "value"], read: Entry::on_cells }],
};

fn ratio(clue: &Item) -> usize {
    clue.number_or(2)
}

fn is_met(clue: &Item, first: usize, second: usize) -> bool {
    first.max(second) == first.min(second) * ratio(clue)
}

fn flaw(clue: &Item) -> Option<String> {
    let ratio = ratio(clue);
    (ratio == 0 || ratio > clue.side)
        .then(|| format!("has the ratio {ratio}, which no two digits have"))
}

fn holds(clue: &Item, digits: &[usize]) -> bool {
    digits.windows(2).all(|step| is_met(clue, step[0], step[1]))
}

fn demands(clue: &Item) -> Vec<Demand> {
    Demand::along(clue.spots, clue.side, |first, second| is_met(clue, first, second))
}

fn sentence(clue: &Item) -> String {
    match ratio(clue) {
        2 => "At a black dot, one digit is twice the other.".into(),
        other => format!("At a black dot marked {other}, one digit is {other} times the other."),
    }
}

fn shapes(clue: &Item) -> Vec<Shape> {
    let number = (ratio(clue) != 2).then_some(ratio(clue));
    let caption = "At a black dot with a number, one digit is so many times the other.";
    dots(&clue.squares(), Ink::Black, number, caption)
}
