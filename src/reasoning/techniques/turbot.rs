//! Short chains of one digit that players know by their shape. Each rests on *strong links*: units
//! in which the digit has only two places, so that if one is false the other is true.

use crate::grid::{Cell, CellSet, Digit, Unit};
use crate::reasoning::board::Board;
use crate::reasoning::step::{Pattern, Step, Take};

const RATING: u8 = 66;

/// Each strong link in these units, once from each end.
pub fn strong_links(
    board: &Board,
    digit: Digit,
    units: impl Iterator<Item = Unit>,
) -> Vec<(Unit, [Cell; 2])> {
    let pairs = units
        .map(|unit| (unit, board.places_in(digit, unit)))
        .filter(|(_, places)| places.len() == 2);
    let ends =
        pairs.filter_map(|(unit, places)| Some((unit, places.first()?, places.iter().last()?)));
    ends.flat_map(|(unit, a, b)| [(unit, [a, b]), (unit, [b, a])]).collect()
}

fn links_in_lines(board: &Board, digit: Digit) -> Vec<(Unit, [Cell; 2])> {
    strong_links(board, digit, Unit::ROWS.into_iter().chain(Unit::COLUMNS))
}

/// Two parallel links with one end each on a crossing line.
pub fn skyscraper(board: &Board, take: Take) -> Option<Step> {
    let is_level = |a: Cell, b: Cell| a.row() == b.row() || a.column() == b.column();
    find(board, take, |[one, other], [a, b, c, d]| {
        one.kind() == other.kind() && is_level(b, c) && !is_level(a, d)
    })
}

/// A link in a row and one in a column, with one end each in a box.
pub fn kite(board: &Board, take: Take) -> Option<Step> {
    find(board, take, |[one, other], [a, b, c, d]| {
        one.kind() != other.kind()
            && [a, b, c, d].map(|cell| cell.box_index() == b.box_index())
                == [false, true, true, false]
    })
}

/// If the inner ends of two links see each other, one of the outer ends is true.
fn find(
    board: &Board,
    take: Take,
    has_shape: impl Fn([Unit; 2], [Cell; 4]) -> bool,
) -> Option<Step> {
    Digit::all().find_map(|digit| {
        let links = links_in_lines(board, digit);
        let mut pairs = links
            .iter()
            .enumerate()
            .flat_map(|(index, one)| links[..index].iter().map(move |other| (other, one)));
        pairs.find_map(|(&(one, [a, b]), &(other, [c, d]))| {
            let (units, path) = ([one, other], [a, b, c, d]);
            if one == other || !b.sees(c) || !has_shape(units, path) {
                return None;
            }
            let cells = CellSet::from_iter(path);
            let removals = board.among((a.peers() & d.peers()) - cells, digit.into());
            take(Step::removing(RATING, Pattern::Turbot { digit, units, path }, cells, removals)?)
        })
    })
}

/// A box whose places all lie on one row and one column, and a link with an end on one of those.
pub fn empty_rectangle(board: &Board, take: Take) -> Option<Step> {
    Digit::all().find_map(|digit| {
        let links = links_in_lines(board, digit);
        Cell::all().find_map(|hinge| {
            let [block, row, column] = hinge.units();
            let places = board.places_in(digit, block);
            let is_bent = !places.is_within(row.cells()) && !places.is_within(column.cells());
            if !is_bent || !places.is_within(row.cells() | column.cells()) {
                return None;
            }
            links.iter().find_map(|&(link, ends @ [near, far])| {
                let lines = if link.kind() == row.kind() { [column, row] } else { [row, column] };
                let target = lines[1].cells() & (far.units()[1].cells() | far.units()[2].cells());
                if !lines[0].contains(near) || (link.cells() | target).meets(block.cells()) {
                    return None;
                }
                let pattern = Pattern::EmptyRectangle { digit, block, lines, link, ends };
                take(Step::removing(
                    RATING,
                    pattern,
                    places.with(near).with(far),
                    board.among(target, digit.into()),
                )?)
            })
        })
    })
}
