//! Lines that hold a whole puzzle as one word, perhaps among an id, a rating and a solution.

use super::symbol::{self, Glyph, MOST_SYMBOLS, count_cells, is_number, is_separator};
use crate::grid::{FEWEST_CLUES, Grid};
use crate::text::error::{Fault, ReadError, Source};
use crate::text::field::{Field, name_by_place};
use crate::text::found::{Claim, Found, drop_solutions};
use crate::text::quick::LONGEST_ID;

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
    let (text, line) = (&source.text, source.number);
    // A separator typed in the place of a cell splits the word, but leaves the line its length.
    let whole = text.trim_end();
    if whole.len() == 81 && count_cells(whole) == 80 && !whole.contains(['"', '\'']) {
        return vec![Found::new(line, spell_out(source, 0, whole))];
    }
    let is_link = text.contains("://");
    let words =
        symbol::fields(text, |char| is_separator(char) || char == '#' || (is_link && char == '?'));
    let mut grids: Vec<_> =
        words.filter_map(|(start, word)| Some((start, read_word(source, start, word)?))).collect();
    if let [(start, solution)] = &grids[..]
        && solution.is_full()
    {
        let before = symbol::fields(&text[..*start], is_separator).map(|(_, word)| word);
        let pieces: Vec<_> = before.filter(|word| count_cells(word) == word.len()).collect();
        if pieces.concat().len() > LONGEST_ID {
            return vec![Found::new(line, Err(source.error(Fault::UnevenGroups, None)))];
        }
    }
    drop_solutions(&mut grids);
    let fields = if keeps {
        other_words(text, &grids.iter().map(|(start, _)| *start).collect::<Vec<_>>())
    } else {
        Vec::new()
    };
    grids.into_iter().map(|(_, found)| Found { fields: fields.clone(), ..found }).collect()
}

/// The short words of a line, if its position is one long word.
pub fn beside_marks(text: &str) -> Vec<Field> {
    let long = symbol::fields(text, is_separator).find(|(_, word)| word.len() >= 2 * 81);
    long.map_or(Vec::new(), |(start, word)| beside(text, start..start + word.len()))
}

/// The words of a line that lie outside its puzzle.
pub fn beside(text: &str, puzzle: std::ops::Range<usize>) -> Vec<Field> {
    let rest = format!("{}={}", &text[..puzzle.start], &text[puzzle.end..]);
    other_words(&rest, &[puzzle.start])
}

fn other_words(text: &str, starts: &[usize]) -> Vec<Field> {
    let is_taken =
        |start: usize, word: &str| starts.iter().any(|at| (start..start + word.len()).contains(at));
    let words = symbol::fields(text, |char| " \t,;|".contains(char)).enumerate();
    let others = words.filter(|(_, (start, word))| !is_taken(*start, word));
    let field = |(index, (_, word)): (usize, (usize, &str))| Field {
        name: name_by_place(index),
        value: word.into(),
        is_json: false,
    };
    others.map(field).collect()
}

fn read_word(source: &Source, start: usize, word: &str) -> Option<Found> {
    if !is_puzzle(word) && !is_damaged_puzzle(word) {
        return scientific(source.number, word);
    }
    let has_blank = word.contains(|char| !matches!(char, '1'..='9') && symbol::is_cell(char));
    let read = if is_number(word) && word.len() < 81 && !word.starts_with('0') && has_blank {
        Err(source.error(Fault::LostZeros(word.len()), None))
    } else if word.len() > MOST_SYMBOLS {
        Err(source.error(Fault::PuzzleLength(word.chars().count()), None))
    } else {
        spell_out(source, start, word)
    };
    let is_solution_like = read.is_err() && !has_blank && count_cells(word) + 9 > word.len();
    Some(Found::new(source.number, read).claimed(if is_solution_like {
        Claim::NoBlank
    } else {
        Claim::ByLook
    }))
}

fn spell_out(source: &Source, start: usize, word: &str) -> Result<Grid, ReadError> {
    // Between nine groups of nine digits, dots cannot be cells.
    let dots_part_rows =
        word.len() == 89 && word.split('.').all(|row| row.len() == 9 && is_number(row));
    let symbols =
        symbol::spell((start, word)).filter(|it| !dots_part_rows || it.glyph != Glyph::Blank('.'));
    symbol::read_whole(symbols.collect(), source)
}

fn is_puzzle(word: &str) -> bool {
    word.len() == 81 && count_cells(word) == 81 && word.bytes().any(|byte| byte != b'-')
}

fn is_damaged_puzzle(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    let is_hash = word.len().is_multiple_of(8)
        && word.bytes().all(|byte| byte.is_ascii_hexdigit())
        && digits + 4 < word.len();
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
        && exponent.trim_start_matches('+').parse().is_ok_and(|power: u32| power >= 10);
    let fault = || Fault::Scientific(word.chars().take(30).collect());
    is_rounded.then(|| Found::bad(line, fault()).claimed(Claim::Remnant))
}

/// The error for `digits`, if they could be the puzzle of this solution with its leading zeros lost.
pub fn lost_zeros(line: u64, digits: &str, solution: &Found) -> Option<Found> {
    let solution = solution.read.as_ref().ok().filter(|grid| grid.is_full())?;
    let mut pairs = digits.bytes().rev().zip(solution.to_ascii().into_iter().rev());
    let is_tail = is_number(digits) && pairs.all(|(given, digit)| given == b'0' || given == digit);
    is_tail.then(|| Found::bad(line, Fault::LostZeros(digits.len())).claimed(Claim::Remnant))
}
