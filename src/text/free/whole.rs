//! The puzzles that lie whole within one line.

use std::ops::Range;

use super::code::without_code;
use super::grid::of_bare_line;
use super::position::{self, PACKED_LENGTH};
use super::row::WIDEST_ROW;
use super::sized::{self, InLine};
use super::{beside, words};
use crate::rules::Written;
use crate::text::cells;
use crate::text::error::Source;
use crate::text::found::Found;
use crate::text::split::{fields, is_separator, split};

/// The puzzles of any size that lie whole within the line.
pub fn read_puzzles(source: &Source, keeps: bool) -> Vec<Found> {
    let text = &source.text;
    let others = sized::read(source.number, text);
    if others.is_empty()
        && let Some(InLine { found, place }) =
            read_spread(source.number, text).or_else(|| read_position(source))
    {
        let mut puzzles = vec![found];
        let places = [place];
        beside::bear_on(&mut puzzles, text, &places);
        if keeps {
            beside::keep(&mut puzzles, text, &places);
        }
        return puzzles;
    }
    words::read(source, others, keeps)
}

/// Where the first puzzle that is not classic lies in a line.
pub fn place_of_other_size(text: &str) -> Option<Range<usize>> {
    let first = sized::read(0, text).into_iter().next();
    first.or_else(|| read_spread(0, text)).map(|puzzle| puzzle.place)
}

/// A grid of another size that is all of a line, or all that comes before its kept fields.
fn read_spread(number: u64, text: &str) -> Option<InLine> {
    let read = |own: &str| {
        if own.len() <= WIDEST_ROW || own.split(is_separator).any(|word| word.len() == 81) {
            return None;
        }
        let (lists, brackets_agree) = without_code(own);
        let all = split(&lists);
        let cells = Written::all(all.pieces.iter().map(|piece| piece.text));
        let is_grid = cells.len() > WIDEST_ROW && cells::are_other_size(&cells);
        if !is_grid || all.is_uneven || !brackets_agree {
            return None;
        }
        let start = if lists == own { 0 } else { lists.len() - lists.trim_start().len() };
        Some(InLine { found: of_bare_line(number, cells), place: start..lists.len() })
    };
    read(text).or_else(|| read(text.split_once('\t')?.0))
}

/// A position is one long word, or else all of its line.
fn read_position(source: &Source) -> Option<InLine> {
    let found = position::read_line(source)?;
    let long_word =
        fields(&source.text, is_separator).find(|(_, word)| word.len() >= PACKED_LENGTH);
    let place = long_word.map_or(0..source.text.len(), |(start, word)| start..start + word.len());
    Some(InLine { found, place })
}
