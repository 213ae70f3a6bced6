//! Lines that hold a whole puzzle as one word, perhaps among an id, a rating and a solution.

use std::ops::Range;

use super::position::PACKED_LENGTH;
use super::symbol::{self, Glyph, MOST_SYMBOLS, count_cells, is_blank, is_number, is_separator};
use crate::grid::{FEWEST_CLUES, Grid};
use crate::text::error::{Fault, ReadError, Source};
use crate::text::field::{Field, name_by_place};
use crate::text::found::{Claim, Found, Placed, drop_solutions};
use crate::text::quick::LONGEST_ID;

/// A hash has a multiple of this many figures, and more than so many letters among them.
const HASH_BLOCK: usize = 8;
const MOST_STRAY_LETTERS: usize = 4;

/// A spreadsheet writes no smaller number in scientific notation.
const LEAST_EXPONENT: u32 = 10;

/// How many characters of such a number a message repeats.
const LONGEST_NUMBER: usize = 30;

/// The word that one of our commands printed in the place of a puzzle, as a line or a CSV record.
pub fn reported(text: &str) -> Option<&'static str> {
    let text = text.trim_matches(' ');
    let word = text.trim_start_matches([',', ';', '\t', '"']);
    ["invalid", "unsolvable", "multiple"].into_iter().find(|verdict| {
        let rest = word.strip_prefix(verdict);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with([':', ',', ';', '\t', '"']))
    })
}

/// Every word that is a puzzle, good or damaged.
pub fn read(source: &Source, keeps: bool) -> Vec<Found> {
    let text = &source.text;
    let line = source.number;
    // A separator typed in the place of a cell splits the word, but leaves the line its length.
    let whole = text.trim_end();
    if whole.len() == 81 && count_cells(whole) == 81 - 1 && !whole.contains(['"', '\'']) {
        return vec![Found::of_grid(line, spell_out(source, 0, whole))];
    }
    let is_link = text.contains("://");
    let ends_word = |char| is_separator(char) || char == '#' || (is_link && char == '?');
    let mut grids = Vec::new();
    for (start, word) in symbol::fields(text, ends_word) {
        if let Some(found) = read_word(source, start, word) {
            grids.push(found.at(start));
        }
    }
    if let [only] = &grids[..]
        && only.found.is_full()
        && holds_pieces_of_puzzle(&text[..only.at])
    {
        return vec![Found::damaged(line, source.error(Fault::UnevenGroups, None))];
    }
    drop_solutions(&mut grids);
    let mut fields = Vec::new();
    if keeps {
        let starts: Vec<_> = grids.iter().map(|grid| grid.at).collect();
        fields = other_words(text, &starts);
    }
    grids.into_iter().map(|Placed { found, .. }| found.beside(fields.clone())).collect()
}

fn holds_pieces_of_puzzle(text: &str) -> bool {
    let pieces = text.split(is_separator).filter(|word| count_cells(word) == word.len());
    pieces.map(str::len).sum::<usize>() > LONGEST_ID
}

/// The short words of a line, if its position is one long word.
pub fn beside_marks(text: &str) -> Vec<Field> {
    match symbol::fields(text, is_separator).find(|(_, word)| word.len() >= PACKED_LENGTH) {
        Some((start, word)) => beside(text, start..start + word.len()),
        None => Vec::new(),
    }
}

/// The words of a line that lie outside its puzzle.
pub fn beside(text: &str, puzzle: Range<usize>) -> Vec<Field> {
    // One sign stands in for the puzzle, so that it counts as one word however many it has.
    let rest = format!("{}={}", &text[..puzzle.start], &text[puzzle.end..]);
    other_words(&rest, &[puzzle.start])
}

/// The words in which no puzzle starts, each named by its place among all the words.
fn other_words(text: &str, starts: &[usize]) -> Vec<Field> {
    let mut fields = Vec::new();
    for (index, (start, word)) in symbol::fields(text, |char| " \t,;|".contains(char)).enumerate() {
        let place = start..start + word.len();
        if !starts.iter().any(|start| place.contains(start)) {
            fields.push(Field { name: name_by_place(index), value: word.into(), is_json: false });
        }
    }
    fields
}

fn read_word(source: &Source, start: usize, word: &str) -> Option<Found> {
    if !is_puzzle(word) && !is_damaged_puzzle(word) {
        return scientific(source.number, word);
    }
    let has_blank = word.contains(is_blank);
    let read = if is_number(word) && word.len() < 81 && !word.starts_with('0') && has_blank {
        Err(source.error(Fault::LostZeros(word.len()), None))
    } else if word.len() > MOST_SYMBOLS {
        Err(source.error(Fault::PuzzleLength(word.chars().count()), None))
    } else {
        spell_out(source, start, word)
    };
    let found = Found::of_grid(source.number, read);
    let has_few_strangers = word.len() - count_cells(word) < 9;
    if found.is_damaged() && !has_blank && has_few_strangers {
        return Some(found.claimed(Claim::NoBlank));
    }
    Some(found)
}

fn spell_out(source: &Source, start: usize, word: &str) -> Result<Grid, ReadError> {
    let mut symbols: Vec<_> = symbol::spell((start, word)).collect();
    // Between nine groups of nine digits, dots cannot be cells.
    let rows = word.split('.');
    if rows.clone().all(|row| row.len() == 9 && is_number(row)) && rows.count() == 9 {
        symbols.retain(|symbol| symbol.glyph != Glyph::Blank('.'));
    }
    symbol::read_whole(symbols, source)
}

fn is_puzzle(word: &str) -> bool {
    word.len() == 81 && count_cells(word) == 81 && word.bytes().any(|byte| byte != b'-')
}

fn is_damaged_puzzle(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    let is_hash = word.len().is_multiple_of(HASH_BLOCK)
        && word.bytes().all(|byte| byte.is_ascii_hexdigit())
        && word.len() - digits > MOST_STRAY_LETTERS;
    // The second kind has an unknown character for all its blanks.
    let is_long =
        count_cells(word) > LONGEST_ID || (word.chars().count() == 81 && digits >= FEWEST_CLUES);
    is_long && digits > 0 && !is_hash
}

pub fn holds_puzzle(text: &str) -> bool {
    text.split(|char| is_separator(char) || char == '#')
        .any(|word| is_puzzle(word) || is_damaged_puzzle(word))
}

/// Whether a line has both a table's delimiter and a puzzle.
pub fn holds_record(line: &str, delimiter: u8) -> bool {
    line.contains(char::from(delimiter)) && holds_puzzle(line)
}

pub fn ends_in_puzzle(line: &[u8]) -> bool {
    String::from_utf8_lossy(line)
        .trim_end()
        .rsplit([' ', '\t', ',', ';'])
        .next()
        .is_some_and(is_puzzle)
}

/// As in `5.3E+80`. A hash such as `53e80` has neither the point nor the sign.
pub fn scientific(line: u64, word: &str) -> Option<Found> {
    let (mantissa, exponent) = word.split_once(['e', 'E'])?;
    let is_rounded = word.contains(['.', '+'])
        && is_number(&mantissa.replacen(['.', ','], "", 1))
        && exponent.trim_start_matches('+').parse().is_ok_and(|power: u32| power >= LEAST_EXPONENT);
    if !is_rounded {
        return None;
    }
    let fault = Fault::Scientific(word.chars().take(LONGEST_NUMBER).collect());
    Some(Found::bad(line, fault).claimed(Claim::Remnant))
}

/// The error for `digits`, if they could be the puzzle of this solution with its leading zeros lost.
pub fn lost_zeros(line: u64, digits: &str, solution: &Found) -> Option<Found> {
    let solution = solution.grid().filter(|grid| grid.is_full())?;
    let mut pairs = digits.bytes().rev().zip(solution.to_ascii().into_iter().rev());
    let is_tail = is_number(digits) && pairs.all(|(given, digit)| given == b'0' || given == digit);
    is_tail.then(|| Found::bad(line, Fault::LostZeros(digits.len())).claimed(Claim::Remnant))
}
