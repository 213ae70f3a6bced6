//! Grids whose cells are words, such as `5.0` or `true`.

use super::{CELLS, FROM_ZERO, counts_from_zero, symbol_at};
use crate::grid::{Cell, Disguise};
use crate::text::record::embedded::Symbol;
use crate::text::split::offset_in;

/// The words for a blank in a list of cells. Unlike the reader's, they may be in any case, so that a
/// grid which it cannot read is still not left behind.
const BLANK_WORDS: [&str; 5] = ["null", "none", "nil", "nan", "na"];

const SPELLED_OUT: &str = "decimals or true and false that are not just the 81 cells of a grid";

/// Each run of letters, digits and full stops, with the byte at which it starts.
pub fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = text.split(|char: char| !char.is_alphanumeric() && char != '.');
    words.filter(|word| !word.is_empty()).map(move |word| (offset_in(text, word), word))
}

/// Whether it lists a grid's worth of values such as `5.0` or `true`, which are not one character.
pub fn has_spelled_out_grid(text: &str) -> bool {
    let mut in_a_row = 0;
    for (_, word) in words(text) {
        in_a_row = if is_spelled_out_cell(word) { in_a_row + 1 } else { 0 };
        if in_a_row == CELLS {
            return true;
        }
    }
    false
}

fn is_spelled_out_cell(word: &str) -> bool {
    let is_whole_decimal = matches!(word.trim_end_matches('0').as_bytes(), [b'0'..=b'9', b'.']);
    let is_truth = word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false");
    is_whole_decimal || is_truth || is_blank_word(word)
}

pub fn is_blank_word(word: &str) -> bool {
    BLANK_WORDS.iter().any(|blank| word.eq_ignore_ascii_case(blank))
}

/// Its ones and zeros, if it lists nothing but values such as `1.0` and `false`.
pub fn mask(text: &str) -> Option<Vec<u8>> {
    let bit = |word: &str| match word.to_ascii_lowercase().trim_end_matches('0') {
        "1." | "true" => Some(1),
        "0." | "false" => Some(0),
        _ => None,
    };
    words(text).map(|(_, word)| bit(word)).collect()
}

/// Disguises a grid of spelled-out cells. A word's first character is its digit, if it has one.
pub fn with_words_disguised(text: &str, disguise: &Disguise) -> Result<String, &'static str> {
    let words: Vec<_> = words(text).collect();
    // The sign of a blank such as -1.0 would stay behind.
    if words.len() != CELLS || text.contains('-') {
        return Err(SPELLED_OUT);
    }
    let initial = |&(at, word): &(usize, &str)| Symbol { at, char: word.as_bytes()[0].into() };
    let grid: Vec<_> = words.iter().map(initial).collect();
    if counts_from_zero(&grid) {
        return Err(FROM_ZERO);
    }
    let mut rewritten = String::with_capacity(text.len());
    let mut done = 0;
    for (cell, &(at, word)) in Cell::all().zip(&words) {
        let (_, source) = words[disguise.source(cell).index()];
        rewritten += &text[done..at];
        rewritten.push(symbol_at(&grid, cell, disguise));
        rewritten += &source[1..];
        done = at + word.len();
    }
    Ok(rewritten + &text[done..])
}
