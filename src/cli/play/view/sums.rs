//! What stands on a cage's top edge: its sum, and during a hint the label that hints call it by.

use super::layout::Layout;
use super::scene::Scene;
use super::theme::{Ground, Ink};
use crate::screen::canvas::Canvas;

pub fn draw(canvas: &mut Canvas, layout: &Layout, scene: &Scene) {
    let puzzle = &scene.map.puzzle;
    let shows_labels = scene.session.hint().is_some();
    let style = scene.theme.on_grid(Ink::Sum, Ground::Paper);
    for square in puzzle.squares().filter(|&square| scene.map.starts_cage(square)) {
        let cell = layout.cell(square);
        let sum = puzzle.sum(square).map(|sum| sum.to_string()).unwrap_or_default();
        let words = match puzzle.cage_label(square) {
            Some(label) if shows_labels => labelled(label, &sum, cell.width),
            _ => sum,
        };
        canvas.write(cell.x, cell.y - 1, &words, style);
    }
}

/// As in `h=24`, or `h24` over a narrow cell. It may cover the gutter after the cell. Where even that
/// is too little, the sum gives way.
fn labelled(label: char, sum: &str, cell_width: usize) -> String {
    let has_room_for_sign = "h=".len() + sum.len() <= cell_width;
    // A numeral would run into the sum.
    let sign = if has_room_for_sign || label.is_numeric() { "=" } else { "" };
    let words = format!("{label}{sign}{sum}");
    if words.chars().count() <= cell_width + 1 { words } else { format!("{label}=") }
}
