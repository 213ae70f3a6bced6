//! Finds the side of the grid that some rows start.
//!
//! The first rows agree on a *width*. Rows that can be a 9x9 are one. Otherwise the side is the width,
//! less any labels and empty columns.

use super::columns::Columns;
use super::row::{Break, Role, Row};
use super::symbol::EMPTY_FIELD;
use crate::rules::{COMMON_SIDES, SIDES};

/// So many rows of one length show the width of their grid.
const ROWS_TO_AGREE: usize = 4;

/// A classic grid with labels or a slip may seem to be as wide as this.
const WIDEST_CLASSIC: usize = 12;

/// The rows that may be of one grid.
pub struct Run<'a> {
    pub rows: &'a [Row],
    /// What has come after the last of them.
    pub end: Break,
    pub side: usize,
    pub width: usize,
    /// More than a lone number speaks for the side.
    pub is_settled: bool,
}

impl Run<'_> {
    pub fn of(rows: &[Row], end: Break) -> Run<'_> {
        let voters: Vec<_> = rows.iter().filter(|row| has_vote(row)).take(ROWS_TO_AGREE).collect();
        let is_settled = voters.len() > 1 || voters.iter().any(|row| !row.is_serial());
        let square = |side| Run { rows, end, side, width: side, is_settled };
        if let Some(side) = side_by_position(&voters) {
            return square(side);
        }
        let Some(width) = agreed_width(&voters) else {
            return square(side_of_padding(rows).unwrap_or(9));
        };
        let mut run = Run { width, ..square(9) };
        if let Some(length) = length_of_run(rows, width) {
            run.rows = &rows[..length];
            run.end = Break::Final;
        }
        run.side = run.choose_side();
        if run.side == 9 {
            run.rows = rows;
            run.end = end;
        }
        run
    }

    fn choose_side(&self) -> usize {
        let width = self.width;
        let is_above_grid = |row: &&Row| {
            row.is_filler() || row.width() != width || row.label_count().is_some_and(|it| it > 2)
        };
        let first = self.rows.iter().position(|row| !is_above_grid(&row)).unwrap_or(0);
        let body: Vec<_> = self.rows[first..].iter().filter(|row| row.width() == width).collect();
        let columns = Columns::of(&body, width);
        let count = self.rows.len() - first;
        let has_ended = self.has_ended(count);
        if has_ended && COMMON_SIDES.contains(&count) && columns.surely_make(count) {
            return count;
        }
        if width == 9 || (columns.may_make(9) && columns.fit(9)) {
            return 9;
        }
        let may_be_classic = (9..=WIDEST_CLASSIC).contains(&width) && columns.fit(9);
        let is_short = self.rows.len() < width && has_ended;
        if (may_be_classic && is_short) || (self.rows.len() == 1 && self.end == Break::Final) {
            return 9;
        }
        let fits_without_labels =
            |&side: &usize| side != 9 && columns.may_make(side) && columns.fit(side);
        match COMMON_SIDES.into_iter().rfind(fits_without_labels) {
            Some(side) if !COMMON_SIDES.contains(&width) && !may_be_classic => side,
            _ if SIDES.contains(&width) => width,
            _ => 9,
        }
    }

    /// An empty line ends the rows, unless it may part the bands or the rows of a larger grid.
    fn has_ended(&self, count: usize) -> bool {
        let has_gaps = self.rows.iter().skip(1).any(|row| row.after == Break::EmptyLine);
        let may_be_bands = self.width == 9 && count.is_multiple_of(3);
        let is_paragraph = self.end == Break::EmptyLine && count >= *SIDES.start();
        self.end == Break::Final || (is_paragraph && !has_gaps && !may_be_bands)
    }
}

fn has_vote(row: &Row) -> bool {
    let is_wide_enough = row.width() >= *SIDES.start() || row.by_position.is_some();
    is_wide_enough && !row.is_filler() && row.stated_side().is_none()
}

/// The side of rows whose blanks are spaces. Spaces in the same places in every row only part its cells.
fn side_by_position(voters: &[&Row]) -> Option<usize> {
    let side = voters.first()?.by_position.as_ref()?.len();
    let offsets = |row: &Row| row.symbols.iter().map(|symbol| symbol.offset).collect::<Vec<_>>();
    let has_spaces = voters.iter().any(|row| row.width() < side);
    let are_alike = voters.len() > 1
        && voters[0].width() >= *SIDES.start()
        && voters.iter().all(|row| offsets(row) == offsets(voters[0]));
    let are_placed = voters.iter().all(|row| row.placed(side).is_some());
    (are_placed && has_spaces && !are_alike).then_some(side)
}

/// The commonest width. In a tie it is 9, or else the latest, since the first row may be a heading.
fn agreed_width(voters: &[&Row]) -> Option<usize> {
    let widths = voters.iter().map(|row| row.width()).filter(|width| width >= SIDES.start());
    let votes = |width: usize| widths.clone().filter(|&other| other == width).count();
    widths.clone().max_by_key(|&width| (votes(width), width == 9))
}

/// The side of a grid that has shown only blank rows.
fn side_of_padding(rows: &[Row]) -> Option<usize> {
    let first = rows.first()?;
    let may_be_classic = first.width() > 9 && first.role == Role::Filler(EMPTY_FIELD);
    let is_side = rows.iter().all(Row::is_filler) && COMMON_SIDES.contains(&first.width());
    (is_side && !(may_be_classic && rows.len() <= 9)).then_some(first.width())
}

/// Where a row of quite another width starts something else: after a break, or as a classic row.
fn length_of_run(rows: &[Row], width: usize) -> Option<usize> {
    let first = rows.iter().position(|row| row.width() == width)?;
    let is_foreign = |row: &Row| {
        !row.is_filler()
            && row.is_misfit(width, width)
            && (row.after != Break::None || row.width() == 9)
    };
    (first..rows.len()).find(|&index| is_foreign(&rows[index]))
}
