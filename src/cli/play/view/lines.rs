//! The lines between cells: heavy round a region, light round a cage, and none inside a cage. Where a
//! cage crosses from one region into the next, the line is dotted.

use sudoku_lanes::variant::Square;

use super::layout::Layout;
use super::map::{Edge, Map};
use super::theme::{Ground, Ink, Theme};
use crate::screen::canvas::Canvas;

/// By the weights of the arms: a row for each pair of up and down, and in it a character for each
/// pair of left and right.
const JUNCTIONS: [&str; 9] = [
    " ╶╺╴─╼╸╾━",
    "╷┌┍┐┬┮┑┭┯",
    "╻┎┏┒┰┲┓┱┳",
    "╵└┕┘┴┶┙┵┷",
    "│├┝┤┼┾┥┽┿",
    "╽┟┢┧╁╆┪╅╈",
    "╹┖┗┚┸┺┛┹┻",
    "╿┞┡┦╀╄┩╃╇",
    "┃┠┣┨╂╊┫╉╋",
];

impl Edge {
    fn weight(self) -> usize {
        match self {
            Edge::None | Edge::Crossed => 0,
            Edge::Cell | Edge::Cage => 1,
            Edge::Region => 2,
        }
    }

    fn ink(self) -> Ink {
        match self {
            Edge::None | Edge::Cell => Ink::Faint,
            Edge::Cage => Ink::CageLine,
            Edge::Crossed | Edge::Region => Ink::RegionLine,
        }
    }
}

/// Draws the gutters.
pub fn draw(
    canvas: &mut Canvas,
    layout: &Layout,
    map: &Map,
    ground_of: impl Fn(Square) -> Ground,
    theme: Theme,
) {
    let board = layout.board;
    for y in 0..board.height {
        let [above, below] = layout.rows.around(y);
        for x in 0..board.width {
            let [left, right] = layout.columns.around(x);
            if above == below && left == right {
                continue;
            }
            let corners = [(above, left), (above, right), (below, left), (below, right)]
                .map(|(row, column)| Some(Square::new(row?, column?)));
            let (symbol, ink) = line_between(map, corners);
            let grounds = corners.map(|square| square.map_or(Ground::Paper, &ground_of));
            // A highlight runs on through the gutters inside it.
            let is_inside = theme.color && grounds.iter().all(|&ground| ground == grounds[0]);
            let ground = if is_inside { grounds[0] } else { Ground::Paper };
            canvas.put(board.x + x, board.y + y, symbol, theme.on_grid(ink, ground));
        }
    }
}

/// The character amid four cells, in reading order. Along a cell's side they are two pairs.
fn line_between(map: &Map, corners: [Option<Square>; 4]) -> (char, Ink) {
    let [top_left, top_right, bottom_left, bottom_right] = corners;
    let up = map.edge(top_left, top_right);
    let down = map.edge(bottom_left, bottom_right);
    let left = map.edge(top_left, bottom_left);
    let right = map.edge(top_right, bottom_right);
    let strongest = up.max(down).max(left).max(right);
    let symbol = match strongest {
        Edge::Crossed if up.max(down) == Edge::Crossed => '┊',
        Edge::Crossed => '┈',
        _ => {
            let row = JUNCTIONS[3 * up.weight() + down.weight()];
            row.chars().nth(3 * left.weight() + right.weight()).unwrap_or(' ')
        }
    };
    (symbol, strongest.ink())
}
