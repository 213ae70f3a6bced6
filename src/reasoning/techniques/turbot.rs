//! Short chains of one digit that players know by their shape. Each rests on *strong links*: units
//! in which the digit has only two places, so that if one is false the other is true.

use crate::grid::{Cell, CellSet, Digit, Unit};
use crate::reasoning::board::Board;
use crate::reasoning::lines::are_parallel;
use crate::reasoning::step::{Pattern, Step, Take};

const RATING: u8 = 66;

#[derive(Clone, Copy)]
pub struct StrongLink {
    pub unit: Unit,
    pub ends: [Cell; 2],
}

/// Each strong link in these units, once from each end.
pub fn strong_links(
    board: &Board,
    digit: Digit,
    units: impl Iterator<Item = Unit>,
) -> Vec<StrongLink> {
    let mut links = Vec::new();
    for unit in units {
        let places = board.places_in(digit, unit);
        if let Some(one) = places.first()
            && let Some(other) = places.without(one).only()
        {
            links.push(StrongLink { unit, ends: [one, other] });
            links.push(StrongLink { unit, ends: [other, one] });
        }
    }
    links
}

fn links_in_lines(board: &Board, digit: Digit) -> Vec<StrongLink> {
    strong_links(board, digit, Unit::ROWS.into_iter().chain(Unit::COLUMNS))
}

/// Two parallel links with one end each on a crossing line.
pub fn skyscraper(board: &Board, take: Take) -> Option<Step> {
    let share_a_line = |a: Cell, b: Cell| a.row() == b.row() || a.column() == b.column();
    find(board, take, |[one, other], [a, b, c, d]| {
        are_parallel(one, other) && share_a_line(b, c) && !share_a_line(a, d)
    })
}

/// A link in a row and one in a column, with one end each in a box.
pub fn kite(board: &Board, take: Take) -> Option<Step> {
    find(board, take, |[one, other], [a, b, c, d]| {
        let is_in_box = |cell: Cell| cell.box_index() == b.box_index();
        !are_parallel(one, other) && is_in_box(c) && !is_in_box(a) && !is_in_box(d)
    })
}

/// If the inner ends of two links see each other, one of the outer ends is true. `has_shape` gets
/// the two units, and the path of their four ends.
fn find(
    board: &Board,
    take: Take,
    has_shape: impl Fn([Unit; 2], [Cell; 4]) -> bool,
) -> Option<Step> {
    for digit in Digit::all() {
        let links = links_in_lines(board, digit);
        for (index, second) in links.iter().enumerate() {
            for first in &links[..index] {
                let [a, b] = first.ends;
                let [c, d] = second.ends;
                let units = [first.unit, second.unit];
                let path = [a, b, c, d];
                if first.unit == second.unit || !b.sees(c) || !has_shape(units, path) {
                    continue;
                }
                let cells = CellSet::from_iter(path);
                let removals = board.among((a.peers() & d.peers()) - cells, digit.into());
                let pattern = Pattern::Turbot { digit, units, path };
                if let Some(step) = Step::removing(RATING, pattern, cells, removals).and_then(take)
                {
                    return Some(step);
                }
            }
        }
    }
    None
}

/// A box whose places all lie on one row and one column, and a link with an end on one of those.
pub fn empty_rectangle(board: &Board, take: Take) -> Option<Step> {
    Digit::all().find_map(|digit| {
        let links = links_in_lines(board, digit);
        let mut hinges = Cell::all().filter(|&cell| is_hinge(board, digit, cell));
        hinges.find_map(|hinge| {
            links.iter().find_map(|&link| take(empty_rectangle_step(board, digit, hinge, link)?))
        })
    })
}

/// Whether the digit's places in the cell's box all lie on its row and column, and need both.
fn is_hinge(board: &Board, digit: Digit, cell: Cell) -> bool {
    let [block, row, column] = cell.units();
    let places = board.places_in(digit, block);
    let is_bent = !places.is_within(row.cells()) && !places.is_within(column.cells());
    is_bent && places.is_within(row.cells() | column.cells())
}

fn empty_rectangle_step(
    board: &Board,
    digit: Digit,
    hinge: Cell,
    link: StrongLink,
) -> Option<Step> {
    let StrongLink { unit: link, ends: [near, far] } = link;
    let [block, row, column] = hinge.units();
    let [crossing, parallel] = if are_parallel(link, row) { [column, row] } else { [row, column] };
    let [_, far_row, far_column] = far.units();
    let target = parallel.cells() & (far_row.cells() | far_column.cells());
    if !crossing.contains(near) || (link.cells() | target).meets(block.cells()) {
        return None;
    }
    let lines = [crossing, parallel];
    let pattern = Pattern::EmptyRectangle { digit, block, lines, link, ends: [near, far] };
    let cells = board.places_in(digit, block).with(near).with(far);
    Step::removing(RATING, pattern, cells, board.among(target, digit.into()))
}
