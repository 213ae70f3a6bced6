//! One grid on a sheet: heavy lines round boxes and regions, shaded diagonals and windows, and dashed
//! cages with their sums.

use super::sheet::{Line, Sheet, round};
use crate::rules::{Puzzle, Square};

/// How far inside its cells a cage is drawn, as a part of a cell.
const INSET: f32 = 0.09;
const SUM_SIZE: f32 = 0.23;

/// Draws a grid of this length with its top left corner at this point.
pub fn draw(
    sheet: &mut Sheet,
    (left, top): (f32, f32),
    length: f32,
    grid: &Puzzle,
    is_bold: impl Fn(Square) -> bool,
) {
    let (side, pitch) = (grid.side(), length / grid.side() as f32);
    let point = |x: f32, y: f32| (round(left + pitch * x), round(top + pitch * y));
    sheet.shades.extend(
        grid.shaded()
            .iter()
            .map(|square| (point(square.column as f32, square.row as f32), round(pitch))),
    );
    // The heavy lines come last, to lie over the light ones.
    for (is_heavy, width, gray) in [(false, 0.5, 0.4), (true, round(0.6 + length / 200.0), 0.0)] {
        for (line, is_upright) in (0..=side).flat_map(|line| [(line, true), (line, false)]) {
            let region = |line: usize, along: usize| {
                grid.region(if is_upright {
                    Square { row: along, column: line }
                } else {
                    Square { row: line, column: along }
                })
            };
            let walls: Vec<_> = (0..side)
                .map(|along| (along, region(line.wrapping_sub(1), along) != region(line, along)))
                .collect();
            for run in walls.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1 == is_heavy) {
                let [from, to] = [run[0].0, run[0].0 + run.len()].map(|along| {
                    if is_upright {
                        point(line as f32, along as f32)
                    } else {
                        point(along as f32, line as f32)
                    }
                });
                sheet.lines.push(Line { from, to, width, gray, is_dashed: false });
            }
        }
    }
    let has_cages = grid.squares().any(|square| grid.cage(square).is_some());
    for square in grid.squares() {
        let (x, y) = (square.column as f32, square.row as f32);
        for [from, to] in outline(grid, square) {
            sheet.lines.push(Line {
                from: point(x + from.0, y + from.1),
                to: point(x + to.0, y + to.1),
                width: round(0.3 + pitch / 120.0),
                gray: 0.0,
                is_dashed: true,
            });
        }
        if let Some(sum) = grid.sum(square) {
            sheet.text(
                point(x + 0.8 * INSET, y + INSET + 0.72 * SUM_SIZE),
                SUM_SIZE * pitch,
                false,
                sum.to_string(),
            );
        }
        if let Some(symbol) = grid.symbol(square) {
            sheet.number(
                point(x + 0.5, y + if has_cages { 0.56 } else { 0.5 }),
                if has_cages { 0.5 } else { 0.6 } * pitch,
                is_bold(square),
                symbol,
            );
        }
    }
}

/// The parts of a cage's edge that belong to one square, in parts of a cell from its top left corner.
fn outline(grid: &Puzzle, square: Square) -> Vec<[(f32, f32); 2]> {
    let Some(cage) = grid.cage(square) else { return Vec::new() };
    let is_inside = |across: isize, down: isize| {
        grid.cage(Square {
            row: square.row.wrapping_add_signed(down),
            column: square.column.wrapping_add_signed(across),
        }) == Some(cage)
    };
    let figures = grid.sum(square).map_or(0, |sum| sum.to_string().len());
    let edge = |(x, y): (isize, isize)| {
        // An edge stops short at a corner, runs on along a straight, and runs over at an inner corner.
        [-1, 1].map(|way: isize| {
            let along = (way * y.abs(), way * x.abs());
            let reach = match (is_inside(along.0, along.1), is_inside(along.0 + x, along.1 + y)) {
                (false, _) if way < 0 && x + y < 0 && figures > 0 => {
                    0.5 - INSET - SUM_SIZE * if x == 0 { 0.58 * figures as f32 } else { 0.95 }
                }
                (false, _) => 0.5 - INSET,
                (true, false) => 0.5,
                (true, true) => 0.5 + INSET,
            };
            (
                0.5 + x as f32 * (0.5 - INSET) + along.0 as f32 * reach,
                0.5 + y as f32 * (0.5 - INSET) + along.1 as f32 * reach,
            )
        })
    };
    [(0, -1), (-1, 0), (1, 0), (0, 1)]
        .into_iter()
        .filter(|&(x, y)| !is_inside(x, y))
        .map(edge)
        .collect()
}
