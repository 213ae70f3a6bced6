//! Gathers rows into grids.
//!
//! A grid ends at its ninth row and is answered at once. Rows wait only where the next line could
//! change their meaning: after a first row that may be a heading or padding, or with breaks in
//! unusual places. A grid with a fault gives one error, and never lends rows to its neighbours.

use super::columns::{other_size, read_grid};
use super::line::Line;
use super::row::{Break, Role, Row};
use super::{Batch, Fault, ReadError};

#[derive(Default)]
pub struct Assembler {
    /// The rows not yet answered; never more than about twenty.
    held: Vec<Row>,
    /// What has come since the last row.
    since: Break,
    last: Last,
}

/// What was answered last.
#[derive(Clone, Copy, Default, PartialEq)]
enum Last {
    #[default]
    Nothing,
    Line,
    Grid,
    /// The error for a grid cut short, with this many rows still to come if a title split it.
    Fragment(usize),
}

/// What to do with the first so many of the held rows.
enum Cut {
    Wait,
    Skip(usize),
    /// Answer them as one puzzle, good or bad.
    Take(usize),
    Unclear(usize),
}

impl Assembler {
    pub fn push(&mut self, line: Line, batch: &mut Batch) {
        match line {
            Line::Comment => {}
            Line::Empty => self.pause(Break::EmptyLine, batch),
            Line::Border => self.pause(Break::Border, batch),
            Line::Rule => self.rule(batch),
            Line::Title => self.finish(batch),
            Line::Row(row) => self.row(row, batch),
            Line::Puzzle(number, puzzle) => {
                self.make_way_for_puzzle(batch);
                batch.push(number, puzzle);
            }
            Line::Damaged(error) => {
                self.make_way_for_puzzle(batch);
                batch.push_error(error);
            }
        }
    }

    /// Answers all held rows.
    pub fn finish(&mut self, batch: &mut Batch) {
        self.pause(Break::Final, batch);
    }

    /// Ends the input at a fault, which stands for any unfinished grid as well.
    pub fn abandon(&mut self, batch: &mut Batch) {
        if self.held.len() < 9 {
            self.held.clear();
        }
        self.finish(batch);
    }

    #[inline]
    pub fn make_way_for_puzzle(&mut self, batch: &mut Batch) {
        if !self.held.is_empty() {
            self.finish(batch);
        }
        (self.since, self.last) = (Break::Final, Last::Line);
    }

    pub fn is_idle(&self) -> bool {
        self.held.is_empty()
    }

    /// Notes that nine rows were read elsewhere, while none were held.
    pub fn pass_grid(&mut self) {
        (self.since, self.last) = (Break::None, Last::Grid);
    }

    fn pause(&mut self, kind: Break, batch: &mut Batch) {
        // The foot of one frame and the head of the next.
        let between_frames = kind == Break::Border
            && self.since == Break::EmptyLine
            && self.held.iter().skip(1).any(|row| row.after == Break::Border)
            && self.held.len() > 6;
        if between_frames {
            self.since = Break::Final;
        } else if kind > self.since {
            self.since = kind;
        }
        self.settle(batch);
    }

    /// A row that opens a paragraph and has a rule under it is a table's header.
    fn rule(&mut self, batch: &mut Batch) {
        let alone = self.held.len() == 1;
        let opens = |row: &mut Row| alone || row.after >= Break::EmptyLine;
        if let Some(header) = self.held.pop_if(|row| opens(row) && self.since == Break::None) {
            self.finish(batch);
            if !header.is_filler() {
                self.held.push(Row { role: Role::Heading, ..header });
            }
            self.since = Break::None;
        }
        self.pause(Break::Border, batch);
    }

    fn row(&mut self, mut row: Row, batch: &mut Batch) {
        row.after = std::mem::take(&mut self.since);
        // In a list of one-line puzzles, a line of any other length is one of them, cut short.
        let is_cut_short = !row.is_filler() && !matches!(row.symbols.len(), 8..=11);
        let stands_alone = self.held.is_empty()
            && self.last == Last::Line
            && is_cut_short
            && row.by_position.is_none();
        self.held.push(row);
        if stands_alone {
            return self.make_way_for_puzzle(batch);
        }
        self.judge_filler();
        self.settle(batch);
    }

    /// Turns filler into borders where it cannot be rows: its blanks are not the grid's kind, or it
    /// stands between the bands of a grid that has nine rows without it. Filler of the grid's kind that
    /// is one cell short or long is a row with a slip.
    fn judge_filler(&mut self) {
        let solid = self.held.iter().filter(|row| row.role == Role::Solid);
        let width =
            solid.clone().find(|row| row.by_position.is_none()).map(|row| row.symbols.len());
        let blanks: Vec<_> = solid.flat_map(Row::blanks).collect();
        let lead = leading_filler(&self.held);
        let body = &self.held[lead..];
        let has_spacers = may_have_spacers(body) && body.get(9).is_some_and(|row| !row.is_filler());
        for index in (0..self.held.len()).rev() {
            let Role::Filler(blank) = self.held[index].role else { continue };
            if blanks.contains(&blank)
                && width.is_some_and(|width| width.abs_diff(self.held[index].symbols.len()) == 1)
            {
                self.held[index].role = Role::Solid;
                continue;
            }
            let is_spacer = has_spacers && (index == lead + 3 || index == lead + 7);
            if is_spacer || !(blanks.is_empty() || blanks.contains(&blank)) {
                self.held.remove(index);
                let next = self.held.get_mut(index).map_or(&mut self.since, |row| &mut row.after);
                if *next == Break::None {
                    *next = Break::Border;
                }
            }
        }
    }

    fn settle(&mut self, batch: &mut Batch) {
        while !self.held.is_empty() {
            let count = match self.cut() {
                Cut::Wait => return,
                Cut::Skip(count) => count,
                Cut::Take(count) => {
                    self.answer(count, batch);
                    count
                }
                Cut::Unclear(count) => {
                    batch.push_error(ReadError::at(self.held[0].source.number, Fault::UnclearEdge));
                    self.last = Last::Grid;
                    count
                }
            };
            self.held.drain(..count);
        }
    }

    fn answer(&mut self, count: usize, batch: &mut Batch) {
        let rows = &self.held[..count];
        self.last = match (read_grid(rows), self.last) {
            (Ok(puzzle), _) => {
                batch.push(rows[0].source.number, puzzle);
                Last::Grid
            }
            (Err(_), Last::Fragment(owed)) if count <= owed && rows[0].symbols.len() == 9 => {
                Last::Fragment(owed - count)
            }
            (Err(error), _) => {
                batch.push_error(error);
                if count < 9 { Last::Fragment(9 - count) } else { Last::Grid }
            }
        };
    }

    fn cut(&self) -> Cut {
        let (rows, end) = (&self.held[..], self.since);
        // Rows that run straight on from a grid, and may be its padding or its surplus.
        let trails_grid = self.last == Last::Grid && rows[0].after == Break::None;
        if rows[0].is_filler() {
            return cut_after_filler(rows, end, trails_grid);
        }
        if let Some(side) = other_size(rows) {
            let is_complete = rows.len() >= side || end == Break::Final;
            return if is_complete { Cut::Take(rows.len().min(side)) } else { Cut::Wait };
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
}

/// Breaks between the bands or between all rows are a layout. Elsewhere they may instead mark the end
/// of a grid that is a row short or a row long, so the paragraph after them is seen out first.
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

fn leading_filler(rows: &[Row]) -> usize {
    rows.iter().take_while(|row| row.is_filler()).count()
}

fn may_have_spacers(rows: &[Row]) -> bool {
    [3, 7].iter().all(|&at| rows.get(at).is_some_and(Row::is_filler))
}

fn is_sound(rows: &[Row]) -> bool {
    read_grid(rows).is_ok_and(|grid| grid.clash().is_none())
}
