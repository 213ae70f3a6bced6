//! `thermo:r1c1,r1c2,r1c3`. Digits rise strictly from the first square. Two squares make a
//! greater-than sign.

use crate::rules::drawn::demand::Demand;
use crate::rules::drawn::entry::{Entry, Import, Listed};
use crate::rules::drawn::kind::{ClueKind, Item, Numbers};
use crate::rules::drawn::shape::{Ink, Shape, Sign, Stroke, share_a_side};

pub const KIND: ClueKind = ClueKind {
    keyword: "thermo",
    noun: "thermometer",
    genre,
    nicknames: &["greaterthan", "fortress"],
    numbers: Numbers::None,
    fewest_squares: 2,
    may_loop: false,
    flaw,
    holds,
    demands,
    sentence: |_| "Digits rise along a thermometer, from its bulb.".into(),
    shapes,
    imports: &[
        Import { key: "thermometer", fields: &["lines"], read: Entry::on_lines },
        Import { key: "minimum", fields: &["cell"], read: below_neighbours },
        Import { key: "maximum", fields: &["cell"], read: above_neighbours },
    ],
};

fn genre(_: &Item, shapes: &[Shape]) -> &'static str {
    if matches!(shapes, [Shape::Sign { .. }, ..]) { "greater-than" } else { "thermo" }
}

fn flaw(thermo: &Item) -> Option<String> {
    let length = thermo.spots.len();
    let side = thermo.side;
    (length > side).then(|| format!("has {length} cells, and only {side} can rise"))
}

fn holds(_: &Item, digits: &[usize]) -> bool {
    digits.windows(2).all(|step| step[0] < step[1])
}

fn demands(thermo: &Item) -> Vec<Demand> {
    let mut demands = Demand::along(thermo.spots, thermo.side, |lower, higher| lower < higher);
    demands.push(Demand::Differ(thermo.spots.to_vec()));
    demands
}

fn shapes(thermo: &Item) -> Vec<Shape> {
    if let [lower, higher] = thermo.squares()[..]
        && share_a_side(lower, higher)
    {
        return vec![
            Shape::Sign { between: [lower, higher], sign: Sign::Chevron },
            Shape::Caption("A greater-than sign between two cells points at the smaller digit."),
        ];
    }
    bulb_and_stem(thermo)
}

impl Item<'_> {
    /// Its shapes in a puzzle with these clues. Two squares that start at another thermometer's bulb
    /// are a branch of it, and no sign.
    pub fn shapes_among<'a>(&self, clues: impl Iterator<Item = Item<'a>>) -> Vec<Shape> {
        let has_bulb = |other: Item| matches!(other.shapes()[..], [Shape::Disc { .. }, ..]);
        let mut from_here = clues.filter(|it| *it.kind == KIND && it.spots[0] == self.spots[0]);
        if *self.kind == KIND && from_here.any(has_bulb) {
            bulb_and_stem(self)
        } else {
            self.shapes()
        }
    }
}

fn bulb_and_stem(thermo: &Item) -> Vec<Shape> {
    let centre = thermo.centres()[0];
    let bulb = Shape::Disc { centre, radius: 0.35, fill: Ink::Grey, rim: None };
    thermo.if_path(vec![bulb, thermo.line(0.26, Ink::Grey, Stroke::Solid)])
}

fn below_neighbours(entry: &Entry) -> Result<Vec<Listed>, &'static str> {
    let least = entry.only_cell()?;
    let mut signs = Vec::new();
    for neighbour in least.neighbours(entry.side) {
        if !entry.marked_alike.contains(&neighbour) {
            signs.push(Listed::plain(vec![least, neighbour]));
        }
    }
    Ok(signs)
}

fn above_neighbours(entry: &Entry) -> Result<Vec<Listed>, &'static str> {
    let mut signs = below_neighbours(entry)?;
    for sign in &mut signs {
        sign.squares.reverse();
    }
    Ok(signs)
}
