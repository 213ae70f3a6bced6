//! `whisper:r1c1,r1c2,r1c3`. Each square and the next differ by at least half the side, or by at least
//! the number before them.

use crate::rules::drawn::demand::Demand;
use crate::rules::drawn::entry::{Entry, Import};
use crate::rules::drawn::kind::{ClueKind, Item, Numbers};
use crate::rules::drawn::shape::{Ink, Point, Shape, Stroke, numbered_dot};

pub const KIND: ClueKind = ClueKind {
    keyword: "whisper",
    noun: "whisper line",
    genre,
    nicknames: &[],
    numbers: Numbers::Optional,
    fewest_squares: 2,
    may_loop: true,
    flaw,
    holds,
    demands,
    sentence,
    shapes,
    imports: &[Import { key: "whispers", fields: &["lines", "value"], read: Entry::on_lines }],
};

fn usual_gap(clue: &Item) -> usize {
    clue.side.div_ceil(2)
}

fn gap(clue: &Item) -> usize {
    clue.number_or(usual_gap(clue))
}

fn is_met(clue: &Item, first: usize, second: usize) -> bool {
    first.abs_diff(second) >= gap(clue)
}

fn flaw(clue: &Item) -> Option<String> {
    let gap = gap(clue);
    (gap >= clue.side).then(|| format!("needs a difference of {gap}, which no two digits have"))
}

fn genre(clue: &Item, _: &[Shape]) -> &'static str {
    match (clue.side, gap(clue)) {
        (_, gap) if gap == usual_gap(clue) => "German whispers",
        (9, 4) => "Dutch whispers",
        _ => "whispers",
    }
}

fn holds(clue: &Item, digits: &[usize]) -> bool {
    digits.windows(2).all(|step| is_met(clue, step[0], step[1]))
}

fn demands(clue: &Item) -> Vec<Demand> {
    Demand::along(clue.spots, clue.side, |first, second| is_met(clue, first, second))
}

fn sentence(clue: &Item) -> String {
    let gap = gap(clue);
    let mark = if gap == usual_gap(clue) { String::new() } else { format!(" marked {gap}") };
    format!("Neighbours along a whisper line{mark} differ by at least {gap}.")
}

fn shapes(clue: &Item) -> Vec<Shape> {
    let mut shapes = vec![clue.line(0.15, Ink::Green, Stroke::Solid)];
    if gap(clue) != usual_gap(clue) {
        let squares = clue.squares();
        let centre = Point::between([squares[0], squares[1]]);
        shapes.extend(numbered_dot(centre, Ink::Green, gap(clue)));
    }
    clue.if_path(shapes)
}
