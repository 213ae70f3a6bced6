//! `region-sum:r1c3,r1c4,r1c5`. The line is cut into *pieces* wherever it enters another box or region, and
//! all the pieces have the same sum.

use crate::rules::Spot;
use crate::rules::drawn::demand::{Demand, weighted};
use crate::rules::drawn::entry::{Entry, Import};
use crate::rules::drawn::kind::{ClueKind, Item, Numbers, no_flaw};
use crate::rules::drawn::shape::{Ink, Shape, Stroke};

pub const KIND: ClueKind = ClueKind {
    keyword: "region-sum",
    noun: "region-sum line",
    genre: |_, _| "region sums",
    nicknames: &[],
    numbers: Numbers::None,
    fewest_squares: 2,
    may_loop: false,
    flaw: no_flaw,
    holds,
    demands,
    sentence: |_| {
        "A region-sum line has the same sum each time it passes through a box or region.".into()
    },
    shapes,
    imports: &[Import { key: "regionsumline", fields: &["lines"], read: Entry::on_lines }],
};

fn pieces<'a>(line: &Item<'a>) -> Vec<&'a [Spot]> {
    line.spots.chunk_by(|&spot, &next| line.regions[spot] == line.regions[next]).collect()
}

fn holds(line: &Item, digits: &[usize]) -> bool {
    let mut digits = digits.iter();
    let mut sums: Vec<usize> = Vec::new();
    for piece in pieces(line) {
        sums.push(digits.by_ref().take(piece.len()).sum());
    }
    sums.windows(2).all(|pair| pair[0] == pair[1])
}

/// A piece of one square shows the sum, so it is enough to compare the others with that.
fn demands(line: &Item) -> Vec<Demand> {
    let mut pieces = pieces(line);
    pieces.sort_by_key(|piece| piece.len());
    let yardsticks = if pieces[0].len() == 1 { 1 } else { pieces.len() };
    let mut demands = Vec::new();
    for (index, piece) in pieces[..yardsticks].iter().enumerate() {
        for other in &pieces[index + 1..] {
            let terms = weighted(other, 1).chain(weighted(piece, -1)).collect();
            demands.push(Demand::Sum { terms, total: 0 });
        }
    }
    demands
}

fn shapes(line: &Item) -> Vec<Shape> {
    line.if_path(vec![
        line.line(0.22, Ink::Blue, Stroke::Solid),
        line.line(0.08, Ink::White, Stroke::Solid),
    ])
}
