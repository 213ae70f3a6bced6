//! `renban:r1c1,r1c2,r1c3`. The digits all differ and form a run, in any order.

use crate::rules::drawn::demand::{Demand, digits_where};
use crate::rules::drawn::entry::{Entry, Import, Listed};
use crate::rules::drawn::kind::{ClueKind, Item, Numbers};
use crate::rules::drawn::shape::{Ink, Shape, Stroke};

pub const KIND: ClueKind = ClueKind {
    keyword: "renban",
    noun: "renban line",
    genre: |_, _| "renban",
    nicknames: &[],
    numbers: Numbers::None,
    fewest_squares: 2,
    may_loop: false,
    flaw,
    holds,
    demands,
    sentence: |_| "A renban line holds a run of consecutive digits, in any order.".into(),
    shapes,
    imports: &[Import { key: "renban", fields: &["lines"], read: import }],
};

fn flaw(renban: &Item) -> Option<String> {
    let length = renban.spots.len();
    let side = renban.side;
    (length > side).then(|| format!("has {length} cells, and a run has at most {side}"))
}

fn holds(_: &Item, digits: &[usize]) -> bool {
    let mut run = digits.to_vec();
    run.sort_unstable();
    run.windows(2).all(|step| step[0] + 1 == step[1])
}

fn demands(renban: &Item) -> Vec<Demand> {
    let length = renban.spots.len();
    let side = renban.side;
    let run_from =
        |least: usize| digits_where(side, |digit| (least..least + length).contains(&digit));
    let sets = (1..=side + 1 - length).map(run_from).collect();
    vec![Demand::OneOf { spots: renban.spots.to_vec(), sets }]
}

fn shapes(renban: &Item) -> Vec<Shape> {
    renban.if_path(vec![
        renban.line(0.3, Ink::Purple, Stroke::Solid),
        renban.line(0.1, Ink::White, Stroke::Dotted),
    ])
}

/// A line may come back to a cell, to close a loop or to branch.
fn import(entry: &Entry) -> Result<Vec<Listed>, &'static str> {
    let mut lines = entry.on_lines()?;
    for line in &mut lines {
        for square in std::mem::take(&mut line.squares) {
            if !line.squares.contains(&square) {
                line.squares.push(square);
            }
        }
    }
    Ok(lines)
}
