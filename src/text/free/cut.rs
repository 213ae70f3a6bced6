//! Decides where a grid starts and ends among the rows held so far.
//!
//! A grid ends at its ninth row and is answered at once. Rows wait only where the next line could
//! change their meaning: after a first row that may be a heading or padding, or with breaks in
//! unusual places.

use super::columns::{is_clue_list, other_size, read_rows};
use super::row::{Break, Role, Row, SPACERS};

/// What to do with the first so many of the held rows.
pub enum Cut {
    Wait,
    Skip(usize),
    /// Answer them as one puzzle, good or bad.
    Take(usize),
    Unclear(usize),
}

/// `end` is what has come after the last row. `trails_grid` says that the rows run straight on from
/// a grid, and so may be its padding or its surplus.
pub fn cut(rows: &[Row], end: Break, trails_grid: bool) -> Cut {
    if rows[0].is_filler() {
        return cut_after_filler(rows, end, trails_grid);
    }
    if let Some(side) = other_size(rows) {
        let is_complete = rows.len() >= side || end == Break::Final;
        return if is_complete { Cut::Take(rows.len().min(side)) } else { Cut::Wait };
    }
    if rows.len() == 9 && is_clue_list(rows) {
        return Cut::Take(9);
    }
    let is_open = end < Break::EmptyLine;
    if rows[0].role == Role::Heading {
        if rows.len() > 9 && (!is_sound(&rows[..9]) || is_sound(&rows[1..10])) {
            return Cut::Skip(1);
        } else if rows.len() == 9 && is_open {
            return Cut::Wait;
        }
    }
    if rows.len() == 9 && is_open && may_have_spacers(rows) {
        return Cut::Wait;
    }
    if trails_grid && rows.len() < 3 && end >= Break::EmptyLine {
        return Cut::Take(rows.len());
    }
    cut_at_breaks(rows, end)
}

/// Breaks between the bands or between all rows are a layout. Elsewhere they may instead mark the
/// end of a grid that is a row short or a row long, so the paragraph after them is seen out first.
fn cut_at_breaks(rows: &[Row], end: Break) -> Cut {
    let breaks: Vec<_> = (1..rows.len()).filter(|&at| rows[at].after != Break::None).collect();
    let earlier = breaks.last().copied().unwrap_or(0);
    let inside = &breaks[..breaks.partition_point(|&at| at < 9)];
    let is_layout = matches!(inside, [] | [3, 6] | [1, 2, 3, 4, 5, 6, 7, 8]);
    match rows.len() {
        ..9 if end == Break::Final => Cut::Take(rows.len()),
        ..9 => Cut::Wait,
        _ if is_layout || earlier >= 9 => Cut::Take(9),
        9 if end > Break::None => Cut::Take(9),
        // Nine rows after the break: either they are a grid, or the break was a stray one.
        all if all >= earlier + 9 => {
            match (is_sound(&rows[..9]), is_sound(&rows[earlier..][..9])) {
                (true, true) if all == earlier + 9 && end == Break::None => Cut::Wait,
                (true, later) if !later || all > earlier + 9 => Cut::Take(9),
                _ => Cut::Take(earlier),
            }
        }
        _ if end == Break::None => Cut::Wait,
        all => Cut::Take(if 9 - earlier < all - 9 { earlier } else { all }),
    }
}

/// Filler at the top may be padding or the grid's first rows. There must be only one way to choose.
fn cut_after_filler(rows: &[Row], end: Break, trails_grid: bool) -> Cut {
    let lead = leading_filler(rows);
    let body = &rows[lead..];
    if body.is_empty() {
        return match end {
            Break::Final if lead == 9 && !trails_grid => Cut::Take(9),
            Break::Final => Cut::Skip(lead),
            Break::EmptyLine if trails_grid => Cut::Skip(lead),
            _ if lead > 10 => Cut::Skip(1),
            _ => Cut::Wait,
        };
    }
    let ends_paragraph =
        end == Break::EmptyLine && rows.len() >= 9 && rows[rows.len() - 1].after < Break::EmptyLine;
    if body.len() < 10 && end != Break::Final && !ends_paragraph {
        return Cut::Wait;
    }
    if rows.len() < 9 {
        return Cut::Take(rows.len());
    }
    // With more rows straight after, the grid's end is no guide, and only the rules of Sudoku are.
    let runs_on = body.get(9).is_some_and(|row| !row.is_filler());
    let mut starts = (0..=lead.min(rows.len() - 9)).filter(|&start| {
        let (grid, rest) = rows[start..].split_at(9);
        if runs_on { is_sound(grid) } else { rest.iter().all(Row::is_filler) }
    });
    match (starts.next(), starts.next()) {
        (Some(0), None) => Cut::Take(9),
        (Some(start), None) => Cut::Skip(start),
        (None, _) => Cut::Skip(lead),
        (Some(_), Some(_)) => Cut::Unclear(lead + body.len().min(if runs_on { 8 } else { 9 })),
    }
}

pub fn leading_filler(rows: &[Row]) -> usize {
    rows.iter().take_while(|row| row.is_filler()).count()
}

/// Whether there is filler after the third row and the sixth, where a border would be.
pub fn may_have_spacers(rows: &[Row]) -> bool {
    SPACERS.iter().all(|&at| rows.get(at).is_some_and(Row::is_filler))
}

/// Whether the rows are a grid with no clash. Rows taken from two grids seldom are.
fn is_sound(rows: &[Row]) -> bool {
    read_rows(0, rows).grid().is_some_and(|grid| grid.clash().is_none())
}
