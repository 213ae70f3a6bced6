//! Decides where a grid starts and ends among the rows held so far.
//!
//! A grid ends at its last row and is answered at once. Rows wait only where the next line could
//! change their meaning: after a first row that may be a heading or padding, or with breaks in
//! unusual places.

use super::columns::spacers;
use super::grid::{cells_of, is_whole_grid, read_grid};
use super::refused;
use super::row::{Break, Role, Row};
use super::side::Run;
use super::symbol::EMPTY_FIELD;
use crate::rules::{BoxShape, LARGEST_SIDE};
use crate::text::cells::{self, SAMURAI_SIDE};

/// What to do with the first so many of the held rows.
pub enum Cut {
    Wait,
    Skip(usize),
    /// Answer them as one puzzle, good or bad.
    Take(usize),
    /// Answer the first as a puzzle on a line of its own.
    TakeLine,
    Unclear(usize),
}

/// What the rows come after.
#[derive(Clone, Copy, PartialEq)]
pub enum Before {
    /// A puzzle on one line.
    Line,
    /// A grid, with no break, so they may be its padding or its surplus.
    Grid,
    Other,
}

/// `end` is what has come after the last of all the rows.
pub fn cut(all: &[Row], end: Break, run: &Run, before: Before) -> Cut {
    if let Some(cut) = cut_whole_grids(all, end).or_else(|| cut_samurai(all, end)) {
        return cut;
    }
    let &Run { rows, end, side, .. } = run;
    if rows[0].is_filler() {
        return cut_after_filler(run, before);
    }
    if before == Before::Line && is_cut_short(run) {
        return Cut::TakeLine;
    }
    if rows.len() == 9 && refused::is_clue_list(rows) {
        return Cut::Take(9);
    }
    let is_open = end < Break::EmptyLine;
    if rows[0].is_heading(side) {
        if rows.len() > side && is_better_without_first(rows, side) {
            return Cut::Skip(1);
        } else if rows.len() == side && (is_open || cannot_end_here(run)) {
            return Cut::Wait;
        }
    }
    if rows.len() == side && is_open && may_have_spacers(rows, side) {
        return Cut::Wait;
    }
    if before == Before::Grid && 3 * rows.len() < side && !is_open {
        return Cut::Take(rows.len());
    }
    cut_at_breaks(run)
}

/// Rows of a 16x16 or a 25x25 may each be a small grid instead. They are if one has a digit twice, or
/// if no row with a higher digit comes among them.
fn cut_whole_grids(rows: &[Row], end: Break) -> Option<Cut> {
    let width = rows[0].width().min(LARGEST_SIDE);
    let whole = rows.iter().take_while(|row| is_whole_grid(row)).count();
    if whole == 0 {
        return None;
    }
    let digits = |row: &Row| cells::digits(&row.written(), width).unwrap_or_default();
    let has_repeat = rows[..whole].iter().any(|row| cells::has_repeat(digits(row)));
    let is_empty_grid = || rows.iter().all(|row| digits(row).iter().all(|&digit| digit == 0));
    let are_lines = match rows.get(whole) {
        Some(next) => next.is_misfit(width, width) && next.width() <= width,
        None if whole >= width => !is_empty_grid(),
        None => end >= Break::EmptyLine,
    };
    (has_repeat || are_lines).then_some(Cut::TakeLine)
}

/// One with spaces in its gaps has rows of three widths.
fn cut_samurai(rows: &[Row], end: Break) -> Option<Cut> {
    if !refused::may_be_samurai(rows) || !refused::is_samurai(rows) {
        return None;
    }
    let is_complete = rows.len() == SAMURAI_SIDE || end == Break::Final;
    Some(if is_complete { Cut::Take(rows.len()) } else { Cut::Wait })
}

/// In a list of one-line puzzles, a line that starts no grid is one of them, cut short.
fn is_cut_short(run: &Run) -> bool {
    let first = &run.rows[0];
    if run.side != 9 {
        return run.end == Break::Final && 2 * run.rows.len() <= run.side;
    }
    let states_side =
        first.stated_side().is_some() && (run.rows.len() > 1 || run.end < Break::Final);
    let may_be_row = (8..=11).contains(&first.width()) || first.placed(9).is_some();
    let is_in_sheet =
        first.width() == run.width && first.symbols.iter().any(|it| it.glyph.is_empty_field());
    !may_be_row && !states_side && !is_in_sheet
}

/// A first row is a heading if the grid is sound without it, or unsound with it. But a solution may
/// well start with its digits in order.
fn is_better_without_first(rows: &[Row], side: usize) -> bool {
    if !is_sound(&rows[..side]) {
        return true;
    }
    let is_solution = cells_of(&rows[..side], side).is_some_and(|cells| cells::is_full(&cells));
    !is_solution && is_sound(&rows[1..=side])
}

/// Whether an empty line may rather part the last row of a grid from the others, under its heading.
fn cannot_end_here(run: &Run) -> bool {
    let is_spread = run.rows[2..].iter().all(|row| row.after == Break::EmptyLine);
    run.end != Break::Final && is_spread && !is_sound(run.rows)
}

/// Breaks between the bands or between all rows are a layout. Elsewhere they may instead mark the
/// end of a grid that is a row short or a row long, so the paragraph after them is seen out first.
fn cut_at_breaks(run: &Run) -> Cut {
    let &Run { rows, end, side, .. } = run;
    let all = rows.len();
    if all < side {
        return if end == Break::Final { Cut::Take(all) } else { Cut::Wait };
    }
    let breaks: Vec<_> = (1..all).filter(|&at| rows[at].after != Break::None).collect();
    let earlier = breaks.last().copied().unwrap_or(0);
    let inside = &breaks[..breaks.partition_point(|&at| at < side)];
    let band = inside.first().copied().unwrap_or(side);
    let is_layout =
        side.is_multiple_of(band) && (band..side).step_by(band).eq(inside.iter().copied());
    if is_layout || earlier >= side || (all == side && end > Break::None) {
        return Cut::Take(side);
    }
    // A grid's worth of rows after the break: either they are one, or the break was a stray one.
    if all >= earlier + side {
        let is_just_enough = all == earlier + side;
        return match (is_sound(&rows[..side]), is_sound(&rows[earlier..][..side])) {
            (true, true) if is_just_enough && end == Break::None => Cut::Wait,
            (true, later) if !later || !is_just_enough => Cut::Take(side),
            _ => Cut::Take(earlier),
        };
    }
    if end == Break::None {
        return Cut::Wait;
    }
    Cut::Take(if side - earlier < all - side { earlier } else { all })
}

/// Filler at the top may be padding or the grid's first rows. There must be only one way to choose.
fn cut_after_filler(run: &Run, before: Before) -> Cut {
    let &Run { rows, end, side, .. } = run;
    let lead = leading_filler(rows);
    let body = &rows[lead..];
    if body.is_empty() {
        return match end {
            Break::Final if before != Before::Grid && is_empty_grid(run) => Cut::Take(side),
            Break::Final => Cut::Skip(lead),
            Break::EmptyLine if before == Before::Grid => Cut::Skip(lead),
            _ if lead > side + 1 => Cut::Skip(1),
            _ => Cut::Wait,
        };
    }
    let last = &rows[rows.len() - 1];
    let ends_paragraph =
        end == Break::EmptyLine && rows.len() >= side && last.after < Break::EmptyLine;
    if body.len() <= side && end != Break::Final && !ends_paragraph {
        return Cut::Wait;
    }
    if rows.len() < side {
        return Cut::Take(rows.len());
    }
    // With more rows straight after, the grid's end is no guide, and only the rules of Sudoku are.
    let runs_on = body.get(side).is_some_and(|row| !row.is_filler());
    let mut starts = (0..=lead.min(rows.len() - side)).filter(|&start| {
        let (grid, rest) = rows[start..].split_at(side);
        if runs_on { is_sound(grid) } else { rest.iter().all(Row::is_filler) }
    });
    match (starts.next(), starts.next()) {
        (Some(0), None) => Cut::Take(side),
        (Some(start), None) => Cut::Skip(start),
        (None, _) => Cut::Skip(lead),
        (Some(_), Some(_)) => Cut::Unclear(lead + body.len().min(side - usize::from(runs_on))),
    }
}

/// A few short lines of dashes are only an ornament.
fn is_empty_grid(run: &Run) -> bool {
    let is_row = |row: &Row| {
        let is_of_sheet = row.role == Role::Filler(EMPTY_FIELD) && row.width() >= run.side;
        is_of_sheet || (run.side == 9 && !row.is_misfit(9, 9))
    };
    run.rows.len() == run.side && run.rows.iter().all(is_row)
}

pub fn leading_filler(rows: &[Row]) -> usize {
    rows.iter().take_while(|row| row.is_filler()).count()
}

/// The places between the bands, where a border would be.
pub fn band_spacers(side: usize) -> Vec<usize> {
    BoxShape::usual(side).map(|shape| spacers(side, shape.rows)).unwrap_or_default()
}

/// Whether there is filler in each of those places.
pub fn may_have_spacers(rows: &[Row], side: usize) -> bool {
    let spacers = band_spacers(side);
    !spacers.is_empty() && spacers.iter().all(|&at| rows.get(at).is_some_and(Row::is_filler))
}

/// Whether the rows are a grid with no clash. Rows taken from two grids seldom are.
fn is_sound(rows: &[Row]) -> bool {
    match rows.len() {
        9 => read_grid(0, rows, 9).grid().is_some_and(|grid| grid.clash().is_none()),
        side => cells_of(rows, side).is_some_and(|cells| cells::is_sound(&cells)),
    }
}
