//! `total:10:r1c1,r1c2`. The digits add up to the number, and may repeat. This is X, V and the little killer.

use crate::rules::drawn::demand::{Demand, weighted};
use crate::rules::drawn::entry::{Entry, Import, Listed};
use crate::rules::drawn::kind::{ClueKind, Item, Numbers};
use crate::rules::drawn::shape::{Ink, Point, SMALL_PRINT, Shape, Sign, Stroke, share_a_side};

pub const KIND: ClueKind = ClueKind {
    keyword: "total",
    noun: "total",
    genre,
    nicknames: &["littlekiller"],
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

fn genre(total: &Item, shapes: &[Shape]) -> &'static str {
    if matches!(shapes, [Shape::Sign { .. }, ..]) {
        "XV"
    } else if way_of_diagonal(total).is_some() {
        "little killer"
    } else {
        "sums"
    }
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
    let squares = total.squares();
    if let [one, other] = squares[..]
        && share_a_side(one, other)
        && let Some((letter, caption)) = numeral(sum(total))
    {
        let sign = Shape::Sign { between: [one, other], sign: Sign::Letter(letter) };
        return vec![sign, Shape::Caption(caption)];
    }
    if let Some(way) = way_of_diagonal(total) {
        return little_killer(total, way);
    }
    if squares.len() == 1 {
        return vec![Shape::Letter];
    }
    let centre = Point::centre_of(squares[0]).moved(0.28, -0.32);
    total.if_path(vec![
        total.line(0.13, Ink::Orange, Stroke::Dotted),
        Shape::Label { centre, size: SMALL_PRINT, ink: Ink::Black, text: sum(total).to_string() },
        Shape::Caption("The digits on a dotted line add up to the number at its end."),
    ])
}

fn numeral(sum: usize) -> Option<(char, &'static str)> {
    match sum {
        5 => Some(('V', "The two digits at a V add up to 5.")),
        10 => Some(('X', "The two digits at an X add up to 10.")),
        _ => None,
    }
}

/// The step across and down from each square to the next, if they are a whole diagonal.
fn way_of_diagonal(total: &Item) -> Option<(f32, f32)> {
    let centres = total.centres();
    let extent = 0.0..total.side as f32;
    let is_outside = |point: Point| !extent.contains(&point.x) || !extent.contains(&point.y);
    let ways = [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
    ways.into_iter().find(|&(across, down): &(f32, f32)| {
        centres.windows(2).all(|step| step[0].moved(across, down) == step[1])
            && is_outside(centres[0].moved(-across, -down))
            && is_outside(centres[centres.len() - 1].moved(across, down))
    })
}

/// The number stands outside the grid, with an arrow from it towards the first square.
fn little_killer(total: &Item, (across, down): (f32, f32)) -> Vec<Shape> {
    let first = total.centres()[0];
    let back = |steps: f32| first.moved(-across * steps, -down * steps);
    let (centre, tail, tip) = (back(1.05), back(0.82), back(0.57));
    let outline = |points| Shape::Outline { points, width: 0.035, ink: Ink::Black };
    vec![
        Shape::Label { centre, size: 0.4, ink: Ink::Black, text: sum(total).to_string() },
        outline(vec![tail, tip]),
        outline(tip.arrow_tip(tail.bearing_of(tip), 0.15)),
        Shape::Caption(
            "A number outside the grid is the sum of the diagonal that it points along.",
        ),
    ]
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
