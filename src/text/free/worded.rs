//! Lines with words. One is a title, unless it also has a row or a grid with spaces in it.

use std::ops::Range;

use super::beside;
use super::date::is_date;
use super::line::{Line, LineKind};
use super::row::{Role, Row};
use crate::rules::{LARGEST_SIDE, SIDES, Square, is_null};
use crate::text::cells;
use crate::text::error::{Fault, Source};
use crate::text::inert::Leftover;
use crate::text::split::{count_cells, fields, is_cell, is_number, is_separator};

/// Mostly letters. A run of `x` is cells, and a run of `O` is a slip for them.
pub fn is_word(field: &str) -> bool {
    let is_letter = |char: &char| char.is_alphabetic() || *char == char::REPLACEMENT_CHARACTER;
    let letters = field.chars().filter(is_letter).count();
    let is_mostly_letters = letters > 1 && 2 * letters > field.chars().count();
    let may_be_cells = || field.chars().filter(is_letter).all(|char| "xXOo".contains(char));
    field.starts_with(['©', '£', '€', '$']) && !field.contains("..") && field.len() < 9
        || field.split('+').any(|part| Square::named(part.trim_end_matches('.')).is_some())
        || (is_mostly_letters && !may_be_cells() && !is_null(field))
}

pub fn classify(source: Source) -> Line {
    let text = &source.text;
    let mut words = fields(text, is_separator).filter(|(_, field)| is_word(field));
    let Some(first) = words.next() else { return Line::title(&source, Leftover::Words) };
    let (words_start, _) = first;
    let (last_start, last_word) = words.last().unwrap_or(first);
    let words_end = last_start + last_word.len();

    // A key's letter may stand between a row and its words, as in "q quit".
    let last_cell = text[..words_start].rfind(|char| is_cell(char) || char == '|');
    let before_words = 0..last_cell.map_or(0, |at| at + 1);
    let is_one_number = is_number(text[before_words.clone()].trim());
    let label_end = text[words_end..].find(':').map_or(words_end, |at| words_end + at + 1);
    let last_space = text.trim_end().rfind(' ').unwrap_or(0);
    let after_colon = text.rfind(':').map_or(text.len(), |at| at + 1);
    let starts = [label_end, last_space.max(words_end), after_colon, last_space];

    let leading = row_in(&source, before_words);
    let trailing = starts.into_iter().filter_map(|start| row_in(&source, start..text.len()));
    // A classic row comes before any other.
    let trailing = trailing.min_by_key(|part| part.row.width() != 9);
    match (leading, trailing) {
        (Some(part), _) if part.row.width() == 9 && !is_one_number => part.into_line(LineKind::Row),
        (Some(part), None) if part.row.width() != 9 => {
            part.into_line(|row| LineKind::Unsure(Row { role: Role::Header, ..row }))
        }
        (_, Some(part)) | (Some(part), None) => part.into_line(LineKind::Labelled),
        (None, None) => match fields(text, is_separator).find(|(_, field)| is_cut_puzzle(field)) {
            Some((_, run)) => Line::damaged(&source, Fault::PuzzleLength(run.chars().count())),
            None => Line::title(&source, Leftover::Words),
        },
    }
}

/// The cells in a part of a line.
struct Part {
    row: Row,
    place: Range<usize>,
}

impl Part {
    fn into_line(self, kind: impl Fn(Row) -> LineKind) -> Line {
        let Part { row, place } = self;
        let verdict = beside::judge_rest(row.source.number, &row.source.text, &[place]);
        match verdict {
            Err(fault) => Line::refused(&row.source, fault),
            Ok(inert) if row.width() > LARGEST_SIDE => Line::of_whole_grid(row).with(inert),
            Ok(inert) => Line::from(kind(row)).with(inert),
        }
    }
}

/// The row or the grid in this part of a line, if that is its cells and nothing else.
fn row_in(source: &Source, place: Range<usize>) -> Option<Part> {
    let text = &source.text[place.clone()];
    let is_ornament = !text.contains(|char: char| char == '.' || char.is_ascii_digit());
    if is_ornament || is_date(text) {
        return None;
    }
    // The spaces keep each cell at its place in the line.
    let padded = " ".repeat(place.start) + text;
    let mut row = Row::new(Source { number: source.number, text: source.text.clone() }, &padded);
    // A label's length must not pass for blanks.
    if !text.contains('|') {
        row.by_position = None;
    }
    let written = row.written();
    let is_row = match row.width() {
        9 | 81 => row.symbols.iter().all(|symbol| symbol.glyph.is_cell()),
        width if SIDES.contains(&width) => {
            let is_decimal = text.contains('0') && text.contains('.') && !text.trim().contains(' ');
            let digits = cells::digits(&written, width);
            let is_unrepeated = |digits: Vec<u8>| !cells::has_repeat(digits[1..].iter().copied());
            !is_decimal && digits.is_some_and(is_unrepeated)
        }
        _ => cells::is_sound(&written) && !written.iter().all(|cell| cell.may_be_blank()),
    };
    (is_row && !row.is_uneven).then_some(Part { row, place })
}

/// More than a row of digits and dots, perhaps with one slip. No number, date, address or row of leader
/// dots is that.
fn is_cut_puzzle(field: &str) -> bool {
    field.len() > 9
        && count_cells(field) + 1 >= field.chars().count()
        && field.contains("..")
        && field.split('.').filter(|digits| is_number(digits)).count() > 2
}
