//! Drawn clues in the gutters: a line's links, the signs between cells, and on each cell's top edge
//! the letter of its clue. A grid with too few gutters has the letters in its cells, and nothing else.

use sudoku_lanes::variant::{DrawnClue, Square};

use super::layout::Layout;
use super::scene::Scene;
use super::theme::{Ground, Ink};
use crate::screen::canvas::Canvas;

/// It stands for the letters of several clues.
const SEVERAL: char = '+';

pub fn draw(canvas: &mut Canvas, layout: &Layout, scene: &Scene) {
    if !layout.rows.is_ruled {
        return;
    }
    let mut put = |(x, y): (usize, usize), symbol: char, ink: Ink| {
        canvas.put(x, y, symbol, scene.theme.on_grid(ink, Ground::Paper));
    };
    // The cursor's clues come last, to lie over the others.
    let mut clues: Vec<_> = scene.map.clues.iter().collect();
    clues.sort_by_key(|clue| scene.is_in_hand(clue));
    for clue in clues.iter().filter(|clue| clue.is_line) {
        for step in clue.squares.windows(2) {
            let pair = [step[0], step[1]];
            put(gutter(layout, scene, pair), link(pair), ink(scene, clue));
        }
    }
    for square in scene.map.puzzle.squares() {
        let unsigned = || scene.map.clues_at(square).filter(|clue| !has_own_signs(scene, clue));
        let Some((letter, ink)) = letter(scene, unsigned()) else { continue };
        let starts_here = |clue: &DrawnClue| letter_of(clue) == letter && clue.squares[0] == square;
        let is_start = unsigned().any(starts_here);
        let cell = layout.cell(square);
        let letter = if is_start { letter.to_ascii_uppercase() } else { letter };
        put((cell.x + cell.width - 1, cell.y - 1), letter, ink);
    }
    for clue in clues {
        for &(pair, sign) in &clue.signs {
            put(gutter(layout, scene, pair), sign, ink(scene, clue));
        }
    }
}

/// There is room for only one, so in a puzzle with many clues letters repeat.
pub fn letter_of(clue: &DrawnClue) -> char {
    clue.tag.chars().last().unwrap_or(SEVERAL)
}

/// The one character for these clues of a cell. The cursor's come first.
pub fn letter<'a>(
    scene: &Scene,
    clues: impl Iterator<Item = &'a DrawnClue>,
) -> Option<(char, Ink)> {
    let (in_hand, others): (Vec<_>, Vec<_>) = clues.partition(|clue| scene.is_in_hand(clue));
    let shown = if in_hand.is_empty() { others } else { in_hand };
    match shown[..] {
        [] => None,
        [only] => Some((letter_of(only), ink(scene, only))),
        [first, ..] => Some((SEVERAL, ink(scene, first))),
    }
}

fn ink(scene: &Scene, clue: &DrawnClue) -> Ink {
    if scene.is_in_hand(clue) { Ink::CursorClue } else { Ink::Clue }
}

/// Whether signs show the clue, and no other clue's stand in the same places.
fn has_own_signs(scene: &Scene, clue: &DrawnClue) -> bool {
    let is_contested = |&([one, other], _): &([Square; 2], char)| {
        let rivals = scene.map.clues.iter().filter(|rival| rival.tag != clue.tag);
        let mut pairs = rivals.flat_map(|rival| &rival.signs).map(|&(pair, _)| pair);
        pairs.any(|pair| pair == [one, other] || pair == [other, one])
    };
    !clue.signs.is_empty() && !clue.signs.iter().any(is_contested)
}

fn link([one, other]: [Square; 2]) -> char {
    if one.row == other.row {
        '═'
    } else if one.column == other.column {
        '║'
    } else if (one.row < other.row) == (one.column < other.column) {
        '╲'
    } else {
        '╱'
    }
}

/// The place between two squares that touch. On a top edge it keeps clear of a cage's sum.
fn gutter(layout: &Layout, scene: &Scene, [one, other]: [Square; 2]) -> (usize, usize) {
    let later = Square::new(one.row.max(other.row), one.column.max(other.column));
    let cell = layout.cell(later);
    let sum_width = scene.map.puzzle.sum(later).map_or(0, |sum| sum.to_string().len());
    let along_top = cell.x + sum_width.max(cell.width / 2);
    let x = if one.column == other.column { along_top } else { cell.x - 1 };
    let y = if one.row == other.row { cell.middle_row() } else { cell.y - 1 };
    (x, y)
}
