//! `palindrome:r1c3,r2c4,r3c5`. Squares equally far from the two ends are equal. Two squares make a clone.

use crate::rules::drawn::demand::Demand;
use crate::rules::drawn::entry::{Entry, Import, Listed};
use crate::rules::drawn::kind::{ClueKind, Item, Numbers, no_flaw};
use crate::rules::drawn::shape::{Ink, Point, Shape, Stroke, touch};

pub const KIND: ClueKind = ClueKind {
    keyword: "palindrome",
    noun: "palindrome",
    genre,
    nicknames: &[],
    numbers: Numbers::None,
    fewest_squares: 2,
    may_loop: false,
    flaw: no_flaw,
    holds,
    demands,
    sentence: |_| "A palindrome line reads the same from both ends.".into(),
    shapes,
    imports: &[
        Import { key: "palindrome", fields: &["lines"], read: Entry::on_lines },
        Import { key: "clone", fields: &["cells", "cloneCells"], read: import_clone },
    ],
};

fn genre(line: &Item, _: &[Shape]) -> &'static str {
    if is_clone(line) { "clones" } else { "palindrome" }
}

fn is_clone(line: &Item) -> bool {
    matches!(line.squares()[..], [one, other] if !touch(one, other))
}

fn holds(_: &Item, digits: &[usize]) -> bool {
    digits.iter().eq(digits.iter().rev())
}

fn demands(line: &Item) -> Vec<Demand> {
    let ends = line.spots.iter().zip(line.spots.iter().rev()).take(line.spots.len() / 2);
    ends.map(|(&near, &far)| Demand::pair([near, far], line.side, |near, far| near == far))
        .collect()
}

fn shapes(line: &Item) -> Vec<Shape> {
    if is_clone(line) {
        let caption = "Two framed cells with the same letter are clones, and hold the same digit.";
        let mut shapes = vec![Shape::Letter, Shape::Caption(caption)];
        shapes.extend(line.centres().into_iter().map(frame));
        return shapes;
    }
    line.if_path(vec![
        line.line(0.2, Ink::Grey, Stroke::Solid),
        line.line(0.035, Ink::Slate, Stroke::Dashed),
    ])
}

fn frame(centre: Point) -> Shape {
    Shape::Outline { points: centre.corners(0.86), width: 0.12, ink: Ink::Grey }
}

fn import_clone(entry: &Entry) -> Result<Vec<Listed>, &'static str> {
    if entry.cells.len() != entry.clone_cells.len() {
        return Err("has two parts of different sizes");
    }
    let pairs = entry.cells.iter().zip(&entry.clone_cells);
    Ok(pairs.map(|(&cell, &twin)| Listed::plain(vec![cell, twin])).collect())
}
