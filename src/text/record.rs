//! Lines that hold a whole puzzle as one field, perhaps among an id, a rating and a solution.

use super::Fault;
use super::error::{ReadError, Source};
use super::symbol::{self, MOST_SYMBOLS, count_cells, is_number};
use crate::grid::Grid;

/// A field with more cells than this is a puzzle, if a damaged one. Ids and hashes are shorter.
pub const LONGEST_ID: usize = 40;

/// Fields with this many cells between them are a puzzle in pieces, and more than a few ids.
const SPLIT_PUZZLE: usize = 70;

pub fn is_separator(char: char) -> bool {
    " \t,;:|\"'`=&/[](){}<>".contains(char)
}

/// The word that one of our commands printed in the place of a puzzle, as a line or a CSV record.
pub fn reported(text: &str) -> Option<&'static str> {
    let text = text.trim_matches(' ');
    let word = text.trim_start_matches([',', ';', '\t', '"']);
    ["invalid", "unsolvable", "multiple"].into_iter().find(|verdict| {
        let rest = word.strip_prefix(verdict);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with([':', ',', ';', '\t', '"']))
    })
}

/// Unwraps a JSON object to the text of its `puzzle`, or to `invalid` for one of ours that has
/// none.
pub fn unwrap_json(text: &str) -> Option<String> {
    let object = text.trim().trim_end_matches(',');
    if !object.starts_with('{') {
        return None;
    }
    let value: serde_json::Value = serde_json::from_str(object).ok()?;
    let field = value.get("puzzle").or(value.get("status").filter(|status| *status == "invalid"));
    // Still quoted and escaped, so that it stays one line with no control character.
    field.map(serde_json::Value::to_string)
}

/// Reads the first field of 81 cells. A field before it that looks like a damaged puzzle is an
/// error, since the good one is then its solution.
pub fn read(source: &Source) -> Option<Result<Grid, ReadError>> {
    let text = &source.text;
    let is_link = text.contains("://");
    let mut fields = symbol::fields(text, |char| is_separator(char) || (is_link && char == '?'));
    let (mut cells_before, mut previous) = (0, "");
    while let Some((start, field)) = fields.next() {
        if is_scientific(field) {
            let number = field.chars().take(30).collect();
            return Some(Err(source.error(Fault::Scientific(number), Some(start))));
        }
        if is_puzzle(field) {
            let puzzle =
                symbol::read_whole(symbol::spell((start, field)).collect(), source).ok()?;
            let in_table = text[..start].trim_end_matches([' ', '"']).ends_with([',', ';', '\t']);
            let fault = if in_table && is_tail_of(previous, &puzzle) {
                Fault::LostZeros(previous.len())
            } else if cells_before >= SPLIT_PUZZLE && puzzle.is_full() {
                Fault::UnevenGroups
            } else if text.trim_start().starts_with('[')
                && !puzzle.is_full()
                && fields.any(|(_, next)| is_unsolved(next))
            {
                Fault::SeveralPuzzles
            } else {
                return Some(Ok(later_puzzle_of(&puzzle, fields, source).unwrap_or(puzzle)));
            };
            return Some(Err(source.error(fault, None)));
        }
        if is_damaged_puzzle(field) {
            return Some(read_damaged(source, start, field));
        }
        cells_before += if count_cells(field) == field.len() { field.len() } else { 0 };
        previous = field;
    }
    None
}

/// Some tables have the solution before the puzzle.
fn later_puzzle_of<'a>(
    solution: &Grid,
    fields: impl Iterator<Item = (usize, &'a str)>,
    source: &Source,
) -> Option<Grid> {
    let mut unsolved =
        fields.take_while(|_| solution.is_full()).filter(|(_, field)| is_unsolved(field));
    let puzzle = symbol::read_whole(symbol::spell(unsolved.next()?).collect(), source).ok()?;
    puzzle.clues().all(|(cell, digit)| solution.get(cell) == Some(digit)).then_some(puzzle)
}

fn is_puzzle(field: &str) -> bool {
    field.len() == 81 && count_cells(field) == 81 && field.bytes().any(|byte| byte != b'-')
}

fn is_unsolved(field: &str) -> bool {
    is_puzzle(field) && field.bytes().any(|byte| !matches!(byte, b'1'..=b'9'))
}

/// As in `5.3E+80`. A hash such as `53e80` has neither the point nor the sign.
fn is_scientific(field: &str) -> bool {
    field.split_once(['e', 'E']).is_some_and(|(mantissa, exponent)| {
        field.contains(['.', '+'])
            && is_number(&mantissa.replacen('.', "", 1))
            && exponent.trim_start_matches('+').parse().is_ok_and(|power: u32| power >= 10)
    })
}

/// Whether `digits` could be the puzzle of this solution, with its leading zeros lost.
fn is_tail_of(digits: &str, solution: &Grid) -> bool {
    let mut pairs = digits.bytes().rev().zip(solution.to_ascii().into_iter().rev());
    is_number(digits)
        && solution.is_full()
        && pairs.all(|(given, digit)| given == b'0' || given == digit)
}

fn is_damaged_puzzle(field: &str) -> bool {
    let digits = field.bytes().filter(u8::is_ascii_digit).count();
    let is_hash = matches!(field.len(), 56 | 64 | 96 | 128)
        && field.bytes().all(|byte| byte.is_ascii_hexdigit())
        && digits + 4 < field.len();
    // The second kind has an unknown character for all its blanks.
    let is_long = count_cells(field) > LONGEST_ID || (field.chars().count() == 81 && digits >= 17);
    is_long && digits > 0 && !is_hash
}

fn read_damaged(source: &Source, start: usize, field: &str) -> Result<Grid, ReadError> {
    // A separator typed in the place of a cell splits the field, but leaves the line its length.
    let line = source.text.trim_end();
    if line.len() == 81 && count_cells(line) == 80 && !line.contains(['"', '\'']) {
        return symbol::read_whole(symbol::spell((0, line)).collect(), source);
    }
    if is_number(field) && field.len() < 81 && !field.starts_with('0') && field.contains('0') {
        return Err(source.error(Fault::LostZeros(field.len()), None));
    }
    if field.len() > MOST_SYMBOLS {
        return Err(source.error(Fault::PuzzleLength(field.chars().count()), None));
    }
    symbol::read_whole(symbol::spell((start, field)).collect(), source)
}
