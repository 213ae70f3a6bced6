//! Splitting text into cells of any size of grid, and the lines that are only cells.

use std::ops::Range;

use super::Read;
use crate::rules::{Alphabet, Draft, SIDES};

pub fn side_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells && SIDES.contains(side))
}

/// Cells stand one to a character, unless there are nine or more short words, or commas between them.
pub fn split(text: &str) -> Vec<String> {
    if let Some(cells) = in_two_columns(text) {
        return cells;
    }
    let is_frame = |char: char| " \t|+:[](){}\"'".contains(char);
    let inside = text.trim_matches(|char| char != '\t' && is_frame(char));
    let inside = if text.contains(']') { inside.trim_end_matches([',', ']']) } else { inside };
    let delimiter =
        [',', ';', '\t'].into_iter().find(|&delimiter| inside.matches(delimiter).count() >= 3);
    let words: Vec<_> = match delimiter {
        Some(delimiter) => {
            inside.split(delimiter).map(|word| word.trim_matches(is_frame)).collect()
        }
        None => inside.split(is_frame).filter(|word| !word.is_empty()).collect(),
    };
    if (delimiter.is_some() || words.len() >= 9)
        && words.iter().all(|word| word.len() <= 2 || matches!(*word, "null" | "None"))
    {
        return words.into_iter().take(1000).map(String::from).collect();
    }
    words.concat().chars().take(1000).map(String::from).collect()
}

/// As in ` 7 . 414 .`, where neighbours run together.
fn in_two_columns(text: &str) -> Option<Vec<String>> {
    let text = text.trim_end();
    let padded = format!("{:>1$}", text, text.len().min(2000).next_multiple_of(2));
    let cell = |pair: &[u8]| match *pair {
        [b' ', b'.' | b'0'..=b'9'] | [b'1' | b'2', b'0'..=b'9'] => {
            Some(String::from_utf8_lossy(pair).trim().to_owned())
        }
        _ => None,
    };
    let cells = padded.as_bytes().chunks(2).map(cell).collect::<Option<Vec<_>>>()?;
    (cells.len() >= 10 && text.contains(' ')).then_some(cells)
}

/// The highest digit, if each cell is a digit of this side or a blank.
pub fn highest(cells: &[String], side: usize) -> Option<u8> {
    let alphabet = Alphabet::of(cells, side);
    cells.iter().try_fold(0, |highest, cell| Some(alphabet.digit(cell, side)?.max(highest)))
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
            let alphabet = Alphabet::of(cells, side);
            are_numbers
                || (side > 9
                    && 5 * blanks > cells.len()
                    && 3 * count(&|cell| alphabet.digit(cell, side).is_none()) <= side)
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
    if (sizes.iter().any(|&size| size > 4) && sizes.iter().any(|&size| size != sizes[0]))
        || sizes.contains(&81)
    {
        return None;
    }
    let givens = split(text);
    let side = side_of(givens.len()).filter(|&side| side != 9 && are_meant(&givens, side))?;
    let is_repeated = |cell: &String| {
        cell.parse().is_ok_and(|digit: u8| digit > 0)
            && givens.iter().filter(|other| *other == cell).count() > 1
    };
    (side > 5 || (highest(&givens, side).is_some() && givens.iter().any(is_repeated)))
        .then(|| Draft { givens, is_bare_line: true, ..Draft::default() })
}

/// Whether the labels lie in patches, as the digits of a grid never do.
pub fn is_region_map(labels: &[u8]) -> bool {
    let Some(side) = side_of(labels.len()).filter(|_| labels.iter().all(u8::is_ascii_alphanumeric))
    else {
        return false;
    };
    let joints = |step: usize| labels.iter().zip(&labels[step..]).filter(|(a, b)| a == b).count();
    2 * (joints(1) + joints(side)) > labels.len()
        && labels.iter().all(|a| labels.iter().filter(|b| *b == a).count() < 2 * side)
}

/// Givens and then regions, or a grid as one word among others.
pub fn read_words(text: &str) -> Option<(Read, Range<usize>)> {
    let words: Vec<_> = text
        .split(|char| " \t,;:|\"".contains(char))
        .filter(|word| word.len() >= 16 && word.is_ascii())
        .take(100)
        .collect();
    let place = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    let spelt = |word: &str| word.chars().map(String::from).collect::<Vec<_>>();
    let halves = words.iter().map(|word| word.split_at(word.len() / 2));
    for (givens, regions) in words.windows(2).map(|pair| (pair[0], pair[1])).chain(halves) {
        if givens.len() == regions.len() && is_region_map(regions.as_bytes()) {
            let draft =
                Draft { givens: spelt(givens), regions: spelt(regions), ..Draft::default() };
            return Some((Ok(draft), place(givens)..place(regions) + regions.len()));
        }
    }
    if let Some(map) = words.iter().find(|word| word.len() > 25 && is_region_map(word.as_bytes())) {
        let flaw = "this is a map of regions, with no givens of its size just before it; write givens: and regions: on one line";
        return Some((Err(crate::rules::Flaw(flaw.into())), place(map)..place(map) + map.len()));
    }
    // A short word is surely a grid only before a tab, since it is as often an id.
    let is_before_tab = |word: &str| text[place(word) + word.len()..].starts_with('\t');
    let is_grid = |word: &&&str| {
        side_of(word.len()).is_some_and(|side| {
            (side > 9 || (side < 9 && is_before_tab(word) && word.contains('.')))
                && are_meant(&spelt(word), side)
        })
    };
    let sure = words.iter().find(is_grid).filter(|_| words.iter().all(|word| word.len() != 81));
    // Long pieces of several lengths may be one classic puzzle with a slip.
    let is_alone = |word: &&&str| words.iter().all(|other| other.len() == word.len());
    let word = sure.or(words.first().filter(|word| is_small_grid(word)).filter(is_alone))?;
    let draft = Draft { givens: spelt(word), is_bare_line: sure.is_none(), ..Draft::default() };
    Some((Ok(draft), place(word)..place(word) + word.len()))
}

/// Whether a word is a 6x6 or 8x8 with dots for blanks, which no id is.
pub fn is_small_grid(word: &str) -> bool {
    let fits =
        |side: u8| word.bytes().all(|byte| byte == b'.' || (b'1'..=b'0' + side).contains(&byte));
    ((word.len() == 36 && fits(6)) || (word.len() == 64 && fits(8))) && word.contains('.')
}

/// The items of a list, however it is punctuated.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|char| " \t,;[]{}\"'".contains(char)).filter(|word| !word.is_empty())
}
