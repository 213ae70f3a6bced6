//! Where things go in a window of some size.
//!
//! Cells are parted by *gutters* of one character, in which the lines are drawn.

use sudoku_lanes::variant::Square;

use super::map::{Direction, Map};

/// For the numbers of the rows, and a space.
const LABEL_WIDTH: usize = 3;
const LABEL_HEIGHT: usize = 1;
const KEYS_HEIGHT: usize = 2;
/// The keys do not fit their rows in less.
const LEAST_WIDTH: usize = 56;
const RIGHT_MARGIN: usize = 1;
const PANEL_GAP: usize = 2;
const WIDEST_PANEL: usize = 48;
/// The least that is worth having, beside the grid or under it.
const NARROWEST_PANEL: usize = 20;
const LOWEST_PANEL: usize = 8;
/// The width that the panel must keep before any is spent on wider cells.
const EASY_PANEL: usize = 30;

#[derive(Clone, Copy, Default)]
pub struct Area {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

/// One way to draw the grid.
#[derive(Clone, Copy)]
struct Scale {
    cell_width: usize,
    cell_height: usize,
    /// Whether there is a gutter between any two cells, or only where a region or cage needs one.
    is_ruled: bool,
    least_panel: usize,
}

/// Where the cells and gutters lie along one direction, counted from the grid's corner.
pub struct Axis {
    starts: Vec<usize>,
    cell_size: usize,
    /// Whether there is a gutter between any two cells.
    pub is_ruled: bool,
}

pub struct Layout {
    /// The grid with its frame.
    pub board: Area,
    pub panel: Area,
    pub keys: Area,
    pub columns: Axis,
    pub rows: Axis,
}

impl Area {
    pub fn middle_row(self) -> usize {
        self.y + self.height / 2
    }
}

/// The columns and rows of a cell that has a place for each note.
pub fn note_places(side: usize) -> (usize, usize) {
    let columns = (side - 1).isqrt() + 1;
    (columns, side.div_ceil(columns))
}

/// From the richest to the smallest.
fn scales(side: usize) -> [Scale; 7] {
    let (columns, rows) = note_places(side);
    let ruled = |cell_width, cell_height| Scale {
        cell_width,
        cell_height,
        is_ruled: true,
        least_panel: NARROWEST_PANEL,
    };
    // An odd width has a middle, for the digit.
    let width_of_notes = (columns + 1) | 1;
    let width_of_signed_notes = 2 * columns + 1;
    [
        Scale { least_panel: EASY_PANEL, ..ruled(width_of_signed_notes, rows) },
        ruled(width_of_notes, rows),
        ruled(5, 2),
        Scale { least_panel: EASY_PANEL, ..ruled(5, 1) },
        ruled(3, 1),
        Scale { is_ruled: false, ..ruled(3, 1) },
        Scale { is_ruled: false, ..ruled(2, 1) },
    ]
}

impl Axis {
    fn new(map: &Map, direction: Direction, cell_size: usize, is_ruled: bool) -> Axis {
        let mut starts = Vec::new();
        let mut next = 0;
        for index in 0..map.puzzle.side() {
            next += usize::from(is_ruled || map.needs_gutter(direction, index));
            starts.push(next);
            next += cell_size;
        }
        Axis { starts, cell_size, is_ruled }
    }

    /// With the frame at both ends.
    fn length(&self) -> usize {
        self.starts.last().map_or(0, |last| last + self.cell_size + 1)
    }

    /// The cells on either side of a place. They are the same one unless it is in a gutter.
    pub fn around(&self, place: usize) -> [Option<usize>; 2] {
        let begun = self.starts.partition_point(|&start| start <= place);
        let before = begun.checked_sub(1);
        if before.is_some_and(|cell| place < self.starts[cell] + self.cell_size) {
            return [before, before];
        }
        [before, (begun < self.starts.len()).then_some(begun)]
    }
}

impl Layout {
    pub fn richest(map: &Map, width: usize, height: usize) -> Option<Layout> {
        let width = width.checked_sub(RIGHT_MARGIN)?;
        if width < LEAST_WIDTH {
            return None;
        }
        let mut scales = scales(map.puzzle.side()).into_iter();
        scales.find_map(|scale| Layout::new(map, scale, width, height))
    }

    /// The width and height of the least window with the panel beside the grid.
    pub fn least_window(map: &Map) -> (usize, usize) {
        let [.., smallest] = scales(map.puzzle.side());
        let (columns, rows) = smallest.axes(map);
        let width = LABEL_WIDTH + columns.length() + PANEL_GAP + smallest.least_panel;
        (width.max(LEAST_WIDTH) + RIGHT_MARGIN, LABEL_HEIGHT + rows.length() + KEYS_HEIGHT)
    }

    fn new(map: &Map, scale: Scale, width: usize, height: usize) -> Option<Layout> {
        let (columns, rows) = scale.axes(map);
        let mut board = Area {
            x: LABEL_WIDTH,
            y: LABEL_HEIGHT,
            width: columns.length(),
            height: rows.length(),
        };
        let spare_width = width.checked_sub(board.x + board.width)?;
        let spare_height = height.checked_sub(board.y + board.height + KEYS_HEIGHT)?;
        if spare_width >= PANEL_GAP + scale.least_panel {
            let panel_width = WIDEST_PANEL.min(spare_width - PANEL_GAP);
            let left = (spare_width - PANEL_GAP - panel_width) / 2;
            // A small grid must not make the panel short.
            let panel_height = board.height.max(2 * LOWEST_PANEL).min(board.height + spare_height);
            let spare_height = spare_height - (panel_height - board.height);
            board.x += left;
            board.y += spare_height / 3;
            let x = board.x + board.width + PANEL_GAP;
            let panel = Area { x, y: board.y, width: panel_width, height: panel_height };
            let y = board.y + panel_height + spare_height.min(1);
            let keys = Area { x: left + 1, y, width: width - left - 1, height: KEYS_HEIGHT };
            return Some(Layout { board, panel, keys, columns, rows });
        }
        if spare_height < LOWEST_PANEL {
            return None;
        }
        let panel =
            Area { x: 1, y: board.y + board.height, width: width - 1, height: spare_height };
        let keys = Area { y: height - KEYS_HEIGHT, height: KEYS_HEIGHT, ..panel };
        Some(Layout { board, panel, keys, columns, rows })
    }

    pub fn cell(&self, square: Square) -> Area {
        Area {
            x: self.board.x + self.columns.starts[square.column],
            y: self.board.y + self.rows.starts[square.row],
            width: self.columns.cell_size,
            height: self.rows.cell_size,
        }
    }

    /// A gutter counts as part of the cell after it, whose sum it may hold.
    pub fn square_at(&self, x: usize, y: usize) -> Option<Square> {
        let [_, column] = self.columns.around(x.checked_sub(self.board.x)?);
        let [_, row] = self.rows.around(y.checked_sub(self.board.y)?);
        Some(Square::new(row?, column?))
    }

    /// How many characters each note has to itself in a cell, if all have a place: 1, or 2 with a sign.
    pub fn note_width(&self, side: usize) -> Option<usize> {
        let (columns, rows) = note_places(side);
        let width = (self.columns.cell_size / columns).min(2);
        (width > 0 && self.rows.cell_size >= rows).then_some(width)
    }
}

impl Scale {
    fn axes(self, map: &Map) -> (Axis, Axis) {
        let columns = Axis::new(map, Direction::Across, self.cell_width, self.is_ruled);
        (columns, Axis::new(map, Direction::Down, self.cell_height, self.is_ruled))
    }
}
