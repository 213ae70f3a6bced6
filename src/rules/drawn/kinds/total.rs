//! `total:10:r1c1,r1c2`. The digits add up to the number, and may repeat. This is X, V and the little killer.

use crate::rules::drawn::demand::{Demand, weighted};
use crate::rules::drawn::entry::{Entry, Import, Listed};
use crate::rules::drawn::kind::{ClueKind, Item, Numbers};
use crate::rules::drawn::shape::{Ink, Shape};

pub const KIND: ClueKind = ClueKind {
    keyword: "total",
    noun: "total",
    numbers: Numbers::One,
    fewest_squares: 1,
    may_loop: false,
    flaw,
    holds,
    demands,
    sentence,
    shapes,
    imports: &[
        Import { key: "xv", fields: &["cells", "value"], read: import_xv },
        Import {
            key: "littlekillersum",
            fields: &["cells", "value", "cell", "direction"],
            read: import_diagonal,
        },
    ],
};

fn sum(total: &Item) -> usize {
    total.numbers[0]
}

fn flaw(total: &Item) -> Option<String> {
    let sum = sum(total);
    let least = total.spots.len();
    let most = least * total.side;
    (sum < least || sum > most).then(|| format!("is {sum}, and its cells make {least} to {most}"))
}

fn holds(total: &Item, digits: &[usize]) -> bool {
    digits.iter().sum::<usize>() == sum(total)
}

fn demands(total: &Item) -> Vec<Demand> {
    vec![Demand::Sum { terms: weighted(total.spots, 1).collect(), total: sum(total) as i32 }]
}

fn sentence(_: &Item) -> String {
    "The digits of a total add up to its number.".into()
}

fn shapes(total: &Item) -> Vec<Shape> {
    vec![total.line(0.04, Ink::Grey)]
}

fn import_xv(entry: &Entry) -> Result<Vec<Listed>, &'static str> {
    let sum = match entry.value.trim() {
        "X" | "x" => 10,
        "V" | "v" => 5,
        _ => return Err("is neither X nor V"),
    };
    Ok(vec![Listed { numbers: vec![sum], squares: entry.cells.clone() }])
}

fn import_diagonal(entry: &Entry) -> Result<Vec<Listed>, &'static str> {
    if entry.numbers()?.is_empty() {
        return Err("has no value");
    }
    entry.on_cells()
}
