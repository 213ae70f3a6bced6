//! `arrow:r1c1,r1c2,r1c3`. The *head* is the first square, or after `2:` or `3:` the first two or three.
//! Read as a number, it equals the sum of the rest, the *shaft*.

use std::f32::consts::PI;

use crate::rules::Square;
use crate::rules::drawn::demand::{Demand, weighted};
use crate::rules::drawn::entry::{Entry, Import, Listed};
use crate::rules::drawn::kind::{ClueKind, Item, Numbers};
use crate::rules::drawn::shape::{Ink, Point, Shape, Stroke, is_path, touch};

pub const KIND: ClueKind = ClueKind {
    keyword: "arrow",
    noun: "arrow",
    genre: |_, _| "arrow",
    nicknames: &[],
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

// The drawing's lengths.
const WIDTH: f32 = 0.045;
const RADIUS: f32 = 0.38;
const BARB: f32 = 0.2;
const SHORTFALL: f32 = 0.2;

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
    let least = as_number(&vec![1; head]);
    let reach = shaft * arrow.side;
    if reach < least {
        return Some(format!("adds up to at most {reach}, and its pill is at least {least}"));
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
    match head_length(arrow) {
        1 => "The digits along an arrow add up to the digit in its circle.".into(),
        more => format!("The digits along an arrow add up to the {more}-digit number in its pill."),
    }
}

fn shapes(arrow: &Item) -> Vec<Shape> {
    let squares = arrow.squares();
    let (head, shaft) = squares.split_at(head_length(arrow));
    let first = Point::centre_of(shaft[0]);
    let gap = |square: Square| Point::centre_of(square).distance_to(first);
    let nearest = head.iter().copied().min_by(|&one, &other| gap(one).total_cmp(&gap(other)));
    let root = nearest.unwrap_or(head[0]);
    if !reads_as_a_number(head) || !touch(root, shaft[0]) || !is_path(shaft) {
        return vec![Shape::Letter];
    }
    let root = Point::centre_of(root);
    let mut points = vec![root.along(root.bearing_of(first), RADIUS)];
    points.extend(shaft.iter().copied().map(Point::centre_of));
    // The tip stops short of the middle, where a digit would hide it.
    let last = points.len() - 1;
    let bearing = points[last - 1].bearing_of(points[last]);
    points[last] = points[last].along(bearing, -SHORTFALL);
    let tip = points[last].arrow_tip(bearing, BARB);
    vec![
        Shape::Line { points, width: WIDTH, ink: Ink::Slate, stroke: Stroke::Solid },
        Shape::Outline { points: tip, width: WIDTH, ink: Ink::Slate },
        Shape::Outline { points: pill(head), width: WIDTH, ink: Ink::Slate },
    ]
}

/// Whether the squares run to the right, or down.
fn reads_as_a_number(head: &[Square]) -> bool {
    let runs = |down: usize, right: usize| {
        let next = |square: Square| Square::new(square.row + down, square.column + right);
        head.windows(2).all(|step| next(step[0]) == step[1])
    };
    runs(0, 1) || runs(1, 0)
}

/// Half a circle round each end. Round one square, that is a circle.
fn pill(head: &[Square]) -> Vec<Point> {
    const STEPS: u8 = 20;
    let first = Point::centre_of(head[0]);
    let last = Point::centre_of(head[head.len() - 1]);
    let bearing = first.bearing_of(last);
    let mut points = Vec::new();
    for (centre, start) in [(last, bearing - PI / 2.0), (first, bearing + PI / 2.0)] {
        for step in 0..=STEPS {
            points.push(centre.along(start + PI * f32::from(step) / f32::from(STEPS), RADIUS));
        }
    }
    points.push(points[0]);
    points
}

/// Each line starts in the circle.
fn import(entry: &Entry) -> Result<Vec<Listed>, &'static str> {
    let mut head = entry.cells.clone();
    head.sort();
    let mut arrows = entry.on_lines()?;
    for arrow in &mut arrows {
        if arrow.squares.first().is_some_and(|start| !head.contains(start)) {
            return Err("has a line that starts outside its circle");
        }
        let shaft = arrow.squares.iter().skip(1);
        arrow.squares = head.iter().chain(shaft).copied().collect();
        arrow.numbers = if head.len() == 1 { Vec::new() } else { vec![head.len()] };
    }
    Ok(arrows)
}
