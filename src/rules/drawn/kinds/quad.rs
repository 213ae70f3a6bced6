//! `quad:1,4:r2c2,r2c3,r3c2,r3c3`. Each digit listed is in the squares at least as often as it is listed.

use crate::rules::drawn::demand::Demand;
use crate::rules::drawn::entry::{Entry, Import, Listed};
use crate::rules::drawn::kind::{ClueKind, Item, Numbers};
use crate::rules::drawn::shape::{Ink, Point, SMALL_PRINT, Shape, touch};

pub const KIND: ClueKind = ClueKind {
    keyword: "quad",
    noun: "quadruple",
    genre: |_, _| "quadruples",
    nicknames: &[],
    numbers: Numbers::OneOrMore,
    fewest_squares: 2,
    may_loop: false,
    flaw,
    holds,
    demands,
    sentence: |_| "The digits that a quadruple lists all appear in its cells.".into(),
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
    let mut squares = quad.squares();
    squares.sort();
    let all_touch = |&one| squares.iter().all(|&other| one == other || touch(one, other));
    if squares.len() != 4 || !squares.iter().all(all_touch) {
        return vec![Shape::Letter];
    }
    let corner = Point::between([squares[0], squares[3]]);
    let mut shapes = vec![
        Shape::Caption("The digits in a circle on a corner all appear in the four cells round it."),
        Shape::Badge { centre: corner, radius: 0.3, fill: Ink::White },
    ];
    let has_wide_digit = quad.numbers.iter().any(|&digit| digit > 9);
    let size = if has_wide_digit { 0.75 * SMALL_PRINT } else { SMALL_PRINT };
    let rows = quad.numbers.chunks(2);
    let mut down = if rows.len() == 1 { 0.0 } else { -0.45 * size };
    for row in rows {
        let digits: Vec<_> = row.iter().map(usize::to_string).collect();
        let centre = corner.moved(0.0, down);
        shapes.push(Shape::Label { centre, size, ink: Ink::Black, text: digits.join(" ") });
        down += 0.9 * size;
    }
    shapes
}

fn import(entry: &Entry) -> Result<Vec<Listed>, &'static str> {
    if entry.values.is_empty() {
        return Err("has no values");
    }
    Ok(vec![Listed { numbers: entry.values.clone(), squares: entry.cells.clone() }])
}
