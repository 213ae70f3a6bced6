//! Chooses the nine rows and columns of a lattice that are a grid.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::holes::Hole;
use super::lattice::Member;
use super::point::Point;
use super::ruling::{self, Ruling};
use super::surface::{MIDDLE, Pin, Surface};
use super::view::View;

/// So many cells settle a surface.
const LEAST_MEMBERS: usize = 12;
/// They must span so many rows and columns, as the smallest Sudoku does.
const LEAST_SPAN: usize = 4;
/// So many of the fullest windows are measured.
const MOST_WINDOWS: usize = 10;
/// How much heavier the lines of boxes are than the others, from 0 to 1.
const LEAST_BOXED: f32 = 0.25;

/// How a lattice compares with a classic grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Smaller,
    Classic,
    Larger,
}

/// What the holes of a grid were.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoundBy {
    Cells,
    /// Any nine squares pass for boxes, so only its digits can show that this is a Sudoku.
    Boxes,
}

/// Nine rows and columns of a lattice.
#[derive(Clone, Copy)]
pub struct Window {
    left: i32,
    top: i32,
}

/// A window, and how well it fits the picture.
pub struct Fit {
    pub window: Window,
    /// In the view's pixels.
    pub surface: Surface,
    ruling: Ruling,
    pub found_by: FoundBy,
    /// About 1.2 for a perfect grid.
    pub score: f32,
}

impl Window {
    pub fn holds(self, member: &Member) -> bool {
        self.holds_cell(member.column, member.row)
    }

    fn holds_cell(self, column: i32, row: i32) -> bool {
        (self.left..self.left + 9).contains(&column) && (self.top..self.top + 9).contains(&row)
    }

    /// In steps of the lattice, from the window's top left corner.
    fn centre_of(self, member: &Member) -> Point {
        Point::new((member.column - self.left) as f32 + 0.5, (member.row - self.top) as f32 + 0.5)
    }

    fn fit(self, view: &View, members: &[Member]) -> Option<Fit> {
        let pin = |member: &Member| Pin { in_grid: self.centre_of(member), seen: member.centre };
        let pins: Vec<Pin> = members.iter().filter(|member| self.holds(member)).map(pin).collect();
        Fit::through(view, self, &pins)
    }

    /// Whether the lattice runs on past the window both across and down. A row of buttons, or a
    /// second grid set against this one, lies only one way.
    fn is_part_of_more(self, members: &[Member]) -> bool {
        /// A 10 x 10 grid has 19 cells beyond the window.
        const LEAST_BEYOND: usize = 17;
        const LEAST_TOUCHING: usize = 2;
        let mut beyond: HashSet<(i32, i32)> =
            members.iter().map(|member| (member.column, member.row)).collect();
        beyond.retain(|&(column, row)| !self.holds_cell(column, row));
        let beside =
            (self.top..self.top + 9).flat_map(|row| [(self.left - 1, row), (self.left + 9, row)]);
        let mut joined: Vec<(i32, i32)> = beside.filter(|cell| beyond.remove(cell)).collect();
        let touching_across = joined.len();
        let over = (self.left..self.left + 9)
            .flat_map(|column| [(column, self.top - 1), (column, self.top + 9)]);
        joined.extend(over.filter(|cell| beyond.remove(cell)));
        if touching_across.min(joined.len() - touching_across) < LEAST_TOUCHING {
            return false;
        }
        let mut count = 0;
        while let Some((column, row)) = joined.pop() {
            count += 1;
            let neighbours =
                [(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)];
            joined.extend(neighbours.into_iter().filter(|cell| beyond.remove(cell)));
        }
        count >= LEAST_BEYOND
    }
}

impl Fit {
    fn through(view: &View, window: Window, pins: &[Pin]) -> Option<Fit> {
        const WORTH_OF_BOXES: f32 = 0.1;
        const WORTH_OF_CELLS: f32 = 0.2;
        let surface = Surface::through(pins)?;
        let ruling = Ruling::measure(view, &surface);
        let score = ruling.drawn
            + WORTH_OF_BOXES * ruling.boxed
            + WORTH_OF_CELLS * pins.len() as f32 / 81.0;
        Some(Fit { window, surface, ruling, found_by: FoundBy::Cells, score })
    }

    /// The thin lines may be missing, but those between the boxes must be there.
    fn through_boxes(view: &View, window: Window, pins: &[Pin]) -> Option<Fit> {
        const SCORE_OF_BOX_LINES: f32 = 0.9;
        if !ruling::has_box_lines(view, &Surface::through(pins)?) {
            return None;
        }
        let fit = Fit::through(view, window, pins)?;
        Some(Fit { score: fit.score.max(SCORE_OF_BOX_LINES), found_by: FoundBy::Boxes, ..fit })
    }

    /// If the picture's edge ends a narrow lattice, the rest of its grid lies beyond that edge. The
    /// lines of a neighbour may have drawn this window the other way.
    fn window_over_the_edge(&self, view: &View, members: &[Member]) -> Option<Window> {
        /// A wider lattice may only have lost its outer cells.
        const MOST_SPAN: i32 = 6;
        let (columns, rows) = spans(members);
        let Window { left, top } = self.window;
        let start_of = |span: RangeInclusive<i32>, start: i32, point: fn(f32) -> Point| {
            let is_beyond =
                |line: i32| view.grey_at(self.surface.at(point((line - start) as f32))).is_none();
            let (first, last) = span.into_inner();
            match (last - first < MOST_SPAN, is_beyond(first - 1), is_beyond(last + 2)) {
                (true, false, true) => first,
                (true, true, false) => last - 8,
                _ => start,
            }
        };
        let is_whole_one_way = columns.clone().count().max(rows.clone().count()) == 9;
        let moved = Window {
            left: start_of(columns, left, |x| Point::new(x, MIDDLE.y)),
            top: start_of(rows, top, |y| Point::new(MIDDLE.x, y)),
        };
        (is_whole_one_way && (moved.left, moved.top) != (left, top)).then_some(moved)
    }

    /// Whether heavy lines mark its boxes, as no crossword's or table's do.
    pub fn is_boxed(&self) -> bool {
        self.ruling.boxed > LEAST_BOXED
    }

    /// Whether heavy lines part a lattice of another size into equal boxes.
    pub fn has_other_boxes(&self, view: &View, members: &[Member]) -> bool {
        let (columns, rows) = spans(members);
        let Window { left, top } = self.window;
        let columns = columns.start() - left..columns.end() + 1 - left;
        let rows = rows.start() - top..rows.end() + 1 - top;
        let (upright, level) = ruling::upright_and_level(view, &self.surface);
        ruling::boxed_within(&upright, &columns, &rows) > LEAST_BOXED
            && ruling::boxed_within(&level, &rows, &columns) > LEAST_BOXED
    }

    /// The size of the lattice that this was chosen from.
    pub fn size(&self, members: &[Member]) -> Size {
        /// Lines that are drawn so well show a whole grid, however few of its cells were found.
        const WHOLE: f32 = 0.85;
        const TWO_BOXES: usize = 6;
        if self.found_by == FoundBy::Boxes {
            return Size::Classic;
        }
        if self.window.is_part_of_more(members) {
            return Size::Larger;
        }
        let (columns, rows) = spans(members);
        let side = columns.count();
        let is_full_square = side == rows.count() && 4 * members.len() >= 3 * side * side;
        // A highlight may hide the thin lines of an outer row and column, but not those of the boxes.
        let has_classic_boxes = side > TWO_BOXES && self.is_boxed();
        if is_full_square && side < 9 && self.ruling.drawn < WHOLE && !has_classic_boxes {
            Size::Smaller
        } else {
            Size::Classic
        }
    }
}

/// The window whose lines are best drawn, taking each member for a cell.
pub fn of_cells(view: &View, members: &[Member]) -> Option<Fit> {
    let (columns, rows) = spans(members);
    let shorter_span = columns.clone().count().min(rows.clone().count());
    if members.len() < LEAST_MEMBERS || shorter_span < LEAST_SPAN {
        return None;
    }
    let mut windows = Vec::new();
    for top in starts(&rows) {
        for left in starts(&columns) {
            let window = Window { left, top };
            windows.push((members.iter().filter(|member| window.holds(member)).count(), window));
        }
    }
    windows.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
    // The right window may lack a row of holes that a wrong one finds among buttons.
    let enough = windows.first()?.0.saturating_sub(9).max(LEAST_MEMBERS);
    let fullest = windows.iter().take(MOST_WINDOWS).filter(|&&(count, _)| count >= enough);
    let best = fullest
        .filter_map(|(_, window)| window.fit(view, members))
        .max_by(|one, other| one.score.total_cmp(&other.score))?;
    let Some(window) = best.window_over_the_edge(view, members) else { return Some(best) };
    window.fit(view, members)
}

/// Takes the members for the nine boxes of a grid whose thin lines are too faint to enclose cells.
pub fn of_boxes(view: &View, members: &[Member]) -> Option<Fit> {
    const LEAST_BOXES: usize = 6;
    let (columns, rows) = spans(members);
    let window = Window { left: *columns.start(), top: *rows.start() };
    if members.len() < LEAST_BOXES || columns.count() != 3 || rows.count() != 3 {
        return None;
    }
    let pin =
        |member: &Member| Pin { in_grid: window.centre_of(member) * 3.0, seen: member.centre };
    Fit::through_boxes(view, window, &members.iter().map(pin).collect::<Vec<_>>())
}

/// Takes a lone hole for the middle box of a grid that has no border, and so encloses nothing else.
pub fn of_middle_box(view: &View, hole: Hole) -> Option<Fit> {
    /// In pixels. A smaller box would hold no legible digits.
    const LEAST_SIZE: f32 = 48.0;
    /// About as many pixels as the lines take from the box.
    const LINE: f32 = 5.0;
    if hole.size < LEAST_SIZE {
        return None;
    }
    let right = hole.right * ((hole.size + LINE) / 3.0);
    let corners = [(3, 3), (6, 3), (6, 6), (3, 6)];
    let in_grid = |(column, row): (usize, usize)| Point::new(column as f32, row as f32);
    let rough = Surface::through(&corners.map(in_grid).map(|in_grid| {
        let offset = in_grid - MIDDLE;
        Pin { in_grid, seen: hole.centre + right * offset.x + right.turned() * offset.y }
    }))?;
    if !ruling::has_box_lines(view, &rough) {
        return None;
    }
    // An error in this box would be three times as great at the edge, so its sides are measured.
    let (upright, level) = ruling::upright_and_level(view, &rough);
    let mut pins = Vec::new();
    for (column, row) in corners {
        let in_grid = in_grid((column, row));
        let shift = Point::new(upright[column - 1][4]?.shift, level[row - 1][4]?.shift);
        pins.push(Pin { in_grid, seen: rough.at(in_grid + shift) });
    }
    Fit::through_boxes(view, Window { left: 0, top: 0 }, &pins)
}

/// The columns and the rows that the members span. The seed is at (0, 0).
fn spans(members: &[Member]) -> (RangeInclusive<i32>, RangeInclusive<i32>) {
    let span = |place: fn(&Member) -> i32| {
        members.iter().map(place).fold(0, i32::min)..=members.iter().map(place).fold(0, i32::max)
    };
    (span(|member| member.column), span(|member| member.row))
}

/// Where nine lines may start so as to cover a span, or to lie within it.
fn starts(span: &RangeInclusive<i32>) -> RangeInclusive<i32> {
    let (first, last) = (*span.start(), span.end() - 8);
    first.min(last)..=first.max(last)
}
