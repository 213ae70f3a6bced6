//! Splitting text into cells of any size of grid, and the lines that are only cells.

use std::ops::Range;

use super::InLine;
use crate::rules::{Alphabet, Draft, Flaw, SIDES, Written};

pub const LARGEST_SIDE: usize = *SIDES.end();
pub const SMALLEST_AREA: usize = SIDES.start().pow(2);

/// A cell has two figures at most.
pub const LONGEST_CELL: usize = 2;

/// More than the largest grid has. These bound the work on a long line.
const MOST_CELLS: usize = 1000;
const MOST_WORDS: usize = 100;

/// A row of the smallest grid has this many.
const FEWEST_DELIMITERS: usize = 3;

/// No cell is spelt at greater length than `null`.
const LONGEST_BLANK: usize = "null".len();

/// A cell for each character.
pub fn spell(text: &str) -> Vec<Written> {
    Written::spell(text)
}

/// Where a slice of a text lies in it.
pub fn place_in(text: &str, word: &str) -> Range<usize> {
    let start = word.as_ptr().addr() - text.as_ptr().addr();
    start..start + word.len()
}

pub fn side_of(cells: usize) -> Option<usize> {
    let side = cells.isqrt();
    (side * side == cells && SIDES.contains(&side)).then_some(side)
}

/// Cells stand one to a character, unless there are nine or more short words, or commas between them.
pub fn split(text: &str) -> Vec<String> {
    if let Some(cells) = in_two_columns(text) {
        return cells;
    }
    let is_frame = |char: char| " \t|+:[](){}\"'".contains(char);
    let inside = text.trim_matches(|char| char != '\t' && is_frame(char));
    let inside = if text.contains(']') { inside.trim_end_matches([',', ']']) } else { inside };
    let delimiter = [',', ';', '\t']
        .into_iter()
        .find(|&delimiter| inside.matches(delimiter).count() >= FEWEST_DELIMITERS);
    let words: Vec<_> = match delimiter {
        Some(delimiter) => {
            inside.split(delimiter).map(|word| word.trim_matches(is_frame)).collect()
        }
        None => inside.split(is_frame).filter(|word| !word.is_empty()).collect(),
    };
    if (delimiter.is_some() || words.len() >= 9)
        && words.iter().all(|word| word.len() <= LONGEST_CELL || matches!(*word, "null" | "None"))
    {
        return words.into_iter().take(MOST_CELLS).map(String::from).collect();
    }
    words.concat().chars().take(MOST_CELLS).map(String::from).collect()
}

/// As in ` 7 . 414 .`, where neighbours run together.
fn in_two_columns(text: &str) -> Option<Vec<String>> {
    let text = text.trim_end();
    let width = text.len().min(LONGEST_CELL * MOST_CELLS).next_multiple_of(LONGEST_CELL);
    let padded = format!("{text:>width$}");
    let cell = |pair: &[u8]| match *pair {
        [b' ', b'.' | b'0'..=b'9'] | [b'1' | b'2', b'0'..=b'9'] => {
            Some(String::from_utf8_lossy(pair).trim().to_owned())
        }
        _ => None,
    };
    let cells = padded.as_bytes().chunks(LONGEST_CELL).map(cell).collect::<Option<Vec<_>>>()?;
    (cells.len() > 9 && text.contains(' ')).then_some(cells)
}

/// The highest digit, if each cell is a digit of this side or a blank.
pub fn highest(cells: &[String], side: usize) -> Option<u8> {
    let cells = Written::all(cells);
    let alphabet = Alphabet::of(&cells, side);
    let mut highest = 0;
    for cell in cells {
        highest = highest.max(alphabet.digit(cell, side)?);
    }
    Some(highest)
}

/// Whether cells were meant as a grid of this side, though one may be wrong. Prose, hashes and borders
/// of the same length were not.
fn are_meant(cells: &[String], side: usize) -> bool {
    let count = |test: &dyn Fn(&str) -> bool| cells.iter().filter(|cell| test(cell)).count();
    let blanks = count(&|cell| matches!(cell, "" | "." | "0" | "-" | "_"));
    let are_numbers = count(&|cell| cell.parse::<u8>().is_ok() || cell == ".") == cells.len();
    match highest(cells, side) {
        Some(0) => are_numbers,
        Some(_) => true,
        None => {
            let alphabet = Alphabet::of(&Written::all(cells), side);
            let strangers = count(&|cell| alphabet.digit(Written::of(cell), side).is_none());
            let is_a_fifth_blank = 5 * blanks > cells.len();
            let has_few_strangers = 3 * strangers <= side;
            are_numbers || (side > 9 && is_a_fifth_blank && has_few_strangers)
        }
    }
}

/// A line that is the cells of one grid and nothing else. Those that could be a row are left to `rows`.
pub fn read_bare(text: &str) -> Option<Draft> {
    // Pieces of several sizes are a puzzle and its remarks.
    let sizes: Vec<_> = text
        .split(|char| " \t|,;:[]".contains(char))
        .map(str::len)
        .filter(|&size| size > 0)
        .collect();
    let has_long_piece = sizes.iter().any(|&size| size > LONGEST_BLANK);
    let are_uneven = sizes.iter().any(|&size| size != sizes[0]);
    if (has_long_piece && are_uneven) || sizes.contains(&81) {
        return None;
    }
    let givens = split(text);
    let side = side_of(givens.len()).filter(|&side| side != 9 && are_meant(&givens, side))?;
    let is_repeated = |cell: &String| {
        cell.parse().is_ok_and(|digit: u8| digit > 0)
            && givens.iter().filter(|other| *other == cell).count() > 1
    };
    // No row has a digit twice.
    let is_no_row = givens.len() > LARGEST_SIDE
        || (highest(&givens, side).is_some() && givens.iter().any(is_repeated));
    is_no_row.then(|| Draft {
        givens: Written::all(givens),
        is_bare_line: true,
        ..Draft::default()
    })
}

/// Whether the labels lie in patches, as the digits of a grid never do.
pub fn is_region_map(labels: &[u8]) -> bool {
    let Some(side) = side_of(labels.len()) else { return false };
    if !labels.iter().all(u8::is_ascii_alphanumeric) {
        return false;
    }
    let joints = |step: usize| labels.iter().zip(&labels[step..]).filter(|(a, b)| a == b).count();
    2 * (joints(1) + joints(side)) > labels.len()
        && labels.iter().all(|a| labels.iter().filter(|b| *b == a).count() < 2 * side)
}

/// Givens and then regions, or a grid as one word among others.
pub fn read_words(text: &str) -> Option<InLine> {
    let words: Vec<_> = text
        .split(|char| " \t,;:|\"".contains(char))
        .filter(|word| word.len() >= SMALLEST_AREA && word.is_ascii())
        .take(MOST_WORDS)
        .collect();
    read_jigsaw(text, &words).or_else(|| read_one_word(text, &words))
}

/// The givens and the map are two words, or the two halves of one.
fn read_jigsaw(text: &str, words: &[&str]) -> Option<InLine> {
    let neighbours = words.windows(2).map(|pair| (pair[0], pair[1]));
    let halves = words.iter().map(|word| word.split_at(word.len() / 2));
    for (givens, regions) in neighbours.chain(halves) {
        if givens.len() == regions.len() && is_region_map(regions.as_bytes()) {
            let place = place_in(text, givens).start..place_in(text, regions).end;
            let draft =
                Draft { givens: spell(givens), regions: spell(regions), ..Draft::default() };
            return Some(InLine { draft: Ok(draft), place });
        }
    }
    let map =
        words.iter().find(|word| word.len() > LARGEST_SIDE && is_region_map(word.as_bytes()))?;
    let flaw = Flaw(
        "this is a map of regions, with no givens of its size just before it; write givens: and \
         regions: on one line"
            .into(),
    );
    Some(InLine { draft: Err(flaw), place: place_in(text, map) })
}

fn read_one_word(text: &str, words: &[&str]) -> Option<InLine> {
    let in_line = |word: &str, is_bare_line| InLine {
        draft: Ok(Draft { givens: spell(word), is_bare_line, ..Draft::default() }),
        place: place_in(text, word),
    };
    let has_classic = words.iter().any(|word| word.len() == 81);
    if !has_classic && let Some(word) = words.iter().find(|word| is_surely_grid(text, word)) {
        return Some(in_line(word, false));
    }
    // Long pieces of several lengths may be one classic puzzle with a slip.
    let first = words.first()?;
    let are_even = words.iter().all(|word| word.len() == first.len());
    (are_even && is_small_grid(first)).then(|| in_line(first, true))
}

/// A short word is surely a grid only before a tab, since it is as often an id.
fn is_surely_grid(text: &str, word: &str) -> bool {
    let Some(side) = side_of(word.len()) else { return false };
    let is_before_tab = text[place_in(text, word).end..].starts_with('\t');
    let is_no_id = side > 9 || (side < 9 && is_before_tab && word.contains('.'));
    is_no_id && are_meant(&word.chars().map(String::from).collect::<Vec<_>>(), side)
}

/// Whether a word is a 6x6 or 8x8 with dots for blanks, which no id is.
pub fn is_small_grid(word: &str) -> bool {
    let Some(side @ (6 | 8)) = side_of(word.len()) else { return false };
    let digits = b'1'..=b'0' + side as u8;
    word.contains('.') && word.bytes().all(|byte| byte == b'.' || digits.contains(&byte))
}

/// The items of a list, however it is punctuated.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|char| " \t,;[]{}\"'".contains(char)).filter(|word| !word.is_empty())
}
