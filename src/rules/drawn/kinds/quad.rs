//! `quad:1,4:r2c2,r2c3,r3c2,r3c3`. Each digit listed is in the squares at least as often as it is listed.

use crate::rules::drawn::demand::Demand;
use crate::rules::drawn::entry::{Entry, Import, Listed};
use crate::rules::drawn::kind::{ClueKind, Item, Numbers};
use crate::rules::drawn::shape::{Ink, Shape};

pub const KIND: ClueKind = ClueKind {
    keyword: "quad",
    noun: "quadruple",
    numbers: Numbers::OneOrMore,
    fewest_squares: 2,
    may_loop: false,
    flaw,
    holds,
    demands,
    sentence: |_| "The digits in a white circle all appear in the cells round it.".into(),
    shapes,
    imports: &[Import { key: "quadruple", fields: &["cells", "values"], read: import }],
};

fn flaw(quad: &Item) -> Option<String> {
    let side = quad.side;
    if let Some(stranger) = quad.numbers.iter().find(|digit| !(1..=side).contains(digit)) {
        return Some(format!("lists {stranger}, and the digits run from 1 to {side}"));
    }
    let listed = quad.numbers.len();
    let room = quad.spots.len();
    (listed > room).then(|| format!("lists {listed} digits for {room} cells"))
}

fn holds(quad: &Item, digits: &[usize]) -> bool {
    let count =
        |digit: usize, among: &[usize]| among.iter().filter(|&&other| other == digit).count();
    quad.numbers.iter().all(|&digit| count(digit, digits) >= count(digit, quad.numbers))
}

fn demands(quad: &Item) -> Vec<Demand> {
    let digits = quad.numbers.iter().map(|&digit| digit as u8).collect();
    vec![Demand::Present { spots: quad.spots.to_vec(), digits }]
}

fn shapes(quad: &Item) -> Vec<Shape> {
    vec![quad.line(0.04, Ink::Grey)]
}

fn import(entry: &Entry) -> Result<Vec<Listed>, &'static str> {
    if entry.values.is_empty() {
        return Err("has no values");
    }
    Ok(vec![Listed { numbers: entry.values.clone(), squares: entry.cells.clone() }])
}
