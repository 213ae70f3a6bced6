//! `even:r1c1,r5c5`. Each digit is even.

use crate::rules::drawn::demand::Demand;
use crate::rules::drawn::entry::{Entry, Import};
use crate::rules::drawn::kind::{ClueKind, Item, Numbers, no_flaw};
use crate::rules::drawn::shape::{Ink, Shape};

pub const KIND: ClueKind = ClueKind {
    keyword: "even",
    noun: "even mark",
    genre: |_, _| "odd/even",
    nicknames: &["oddeven", "evenodd"],
    numbers: Numbers::None,
    fewest_squares: 1,
    may_loop: false,
    flaw: no_flaw,
    holds,
    demands,
    sentence: |_| "A cell marked even holds an even digit.".into(),
    shapes,
    imports: &[Import { key: "even", fields: &["cell"], read: Entry::on_cell }],
};

fn holds(_: &Item, digits: &[usize]) -> bool {
    digits.iter().all(|digit| digit % 2 == 0)
}

fn demands(marks: &Item) -> Vec<Demand> {
    Demand::each(marks.spots, marks.side, |digit| digit % 2 == 0)
}

fn shapes(marks: &Item) -> Vec<Shape> {
    let mut shapes = vec![Shape::Caption("A grey square holds an even digit.")];
    for centre in marks.centres() {
        shapes.push(Shape::Block { centre, side: 0.8, fill: Ink::Pale });
    }
    shapes
}
