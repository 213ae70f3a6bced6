//! `odd:r1c1,r5c5`. Each digit is odd.

use crate::rules::drawn::demand::Demand;
use crate::rules::drawn::entry::{Entry, Import};
use crate::rules::drawn::kind::{ClueKind, Item, Numbers, no_flaw};
use crate::rules::drawn::shape::{Ink, Shape};

pub const KIND: ClueKind = ClueKind {
    keyword: "odd",
    noun: "odd mark",
    genre: |_, _| "odd/even",
    nicknames: &["oddeven", "evenodd"],
    numbers: Numbers::None,
    fewest_squares: 1,
    may_loop: false,
    flaw: no_flaw,
    holds,
    demands,
    sentence: |_| "A cell marked odd holds an odd digit.".into(),
    shapes,
    imports: &[Import { key: "odd", fields: &["cell"], read: Entry::on_cell }],
};

fn holds(_: &Item, digits: &[usize]) -> bool {
    digits.iter().all(|digit| digit % 2 == 1)
}

fn demands(marks: &Item) -> Vec<Demand> {
    Demand::each(marks.spots, marks.side, |digit| digit % 2 == 1)
}

/// The rim tells it from a bulb, which fits inside it.
fn shapes(marks: &Item) -> Vec<Shape> {
    let mut shapes = vec![Shape::Caption("A grey disc with a rim holds an odd digit.")];
    for centre in marks.centres() {
        shapes.push(Shape::Disc { centre, radius: 0.43, fill: Ink::Pale, rim: Some(Ink::Slate) });
    }
    shapes
}
