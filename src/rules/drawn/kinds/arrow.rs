//! `arrow:r1c1,r1c2,r1c3`. The *head* is the first square, or after `2:` or `3:` the first two or three.
//! Read as a number, it equals the sum of the rest, the *shaft*.

use crate::rules::drawn::demand::{Demand, weighted};
use crate::rules::drawn::entry::{Entry, Import, Listed};
use crate::rules::drawn::kind::{ClueKind, Item, Numbers};
use crate::rules::drawn::shape::{Ink, Shape};

pub const KIND: ClueKind = ClueKind {
    keyword: "arrow",
    noun: "arrow",
    numbers: Numbers::Optional,
    fewest_squares: 2,
    may_loop: false,
    flaw,
    holds,
    demands,
    sentence,
    shapes,
    imports: &[Import { key: "arrow", fields: &["cells", "lines"], read: import }],
};

const LONGEST_HEAD: usize = 3;

fn head_length(arrow: &Item) -> usize {
    arrow.number_or(1)
}

fn as_number(digits: &[usize]) -> usize {
    digits.iter().fold(0, |number, digit| 10 * number + digit)
}

fn flaw(arrow: &Item) -> Option<String> {
    let head = head_length(arrow);
    if !(1..=LONGEST_HEAD).contains(&head) {
        return Some(format!("has {head} cells in its circle, which takes 1 to {LONGEST_HEAD}"));
    }
    if head > 1 && arrow.side > 9 {
        return Some("has several cells in its circle, which needs digits below 10".into());
    }
    let shaft = arrow.spots.len().saturating_sub(head);
    if shaft == 0 {
        return Some("has no cell outside its circle".into());
    }
    let most = as_number(&vec![arrow.side; head]);
    (shaft > most).then(|| format!("has {shaft} cells to add up, and its circle is at most {most}"))
}

fn holds(arrow: &Item, digits: &[usize]) -> bool {
    let (head, shaft) = digits.split_at(head_length(arrow));
    as_number(head) == shaft.iter().sum::<usize>()
}

fn demands(arrow: &Item) -> Vec<Demand> {
    let (head, shaft) = arrow.spots.split_at(head_length(arrow));
    let mut terms: Vec<_> = weighted(shaft, 1).collect();
    for (&spot, place_value) in head.iter().rev().zip([1, 10, 100]) {
        terms.push((spot, -place_value));
    }
    vec![Demand::Sum { terms, total: 0 }]
}

fn sentence(arrow: &Item) -> String {
    if head_length(arrow) == 1 {
        "The digits along an arrow add up to the digit in its circle.".into()
    } else {
        "The digits along an arrow add up to the number in its pill.".into()
    }
}

fn shapes(arrow: &Item) -> Vec<Shape> {
    vec![arrow.line(0.04, Ink::Grey)]
}

/// Each line starts in the circle.
fn import(entry: &Entry) -> Result<Vec<Listed>, &'static str> {
    let mut head = entry.cells.clone();
    head.sort();
    let mut arrows = entry.on_lines()?;
    for arrow in &mut arrows {
        let shaft = arrow.squares.iter().skip(1);
        arrow.squares = head.iter().chain(shaft).copied().collect();
        arrow.numbers = if head.len() == 1 { Vec::new() } else { vec![head.len()] };
    }
    Ok(arrows)
}
