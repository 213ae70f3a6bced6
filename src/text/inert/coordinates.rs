//! The ways in which a field points at cells.

use crate::rules::Square;

pub fn are_in(text: &str) -> bool {
    let words = text.split(|char: char| !char.is_ascii_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.iter().any(|word| is_names_of_cells(word))
        || (words.len() > 1 && words.iter().all(|word| is_as_on_chessboard(word)))
        || (text.contains('{') && words.windows(4).any(is_row_and_column))
        || has_pairs(text)
}

/// As in `r1c2`, or `R1C2R1C3`.
fn is_names_of_cells(word: &str) -> bool {
    let Some(rest) = word.strip_prefix(['r', 'R']) else { return false };
    rest.split(['r', 'R']).all(|name| Square::named(&format!("r{name}")).is_some())
}

fn is_as_on_chessboard(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'J' | b'a'..=b'j', b'1'..=b'9'])
}

/// As in `{"row":1,"col":2}`.
fn is_row_and_column(words: &[&str]) -> bool {
    let is_axis = |word: &str| {
        ["row", "r", "y", "col", "column", "c", "x"]
            .iter()
            .any(|axis| word.eq_ignore_ascii_case(axis))
    };
    is_axis(words[0]) && is_index(words[1]) && is_axis(words[2]) && is_index(words[3])
}

/// As in `[[0,1]]` or `(1,2) (1,3)`. One pair alone is more often a size.
fn has_pairs(text: &str) -> bool {
    let opened = text.split(['[', '(']).skip(1);
    let is_pair = |inside: &str| {
        let pair = inside.split_once([']', ')']).and_then(|(pair, _)| pair.split_once(','));
        pair.is_some_and(|(one, other)| is_index(one.trim()) && is_index(other.trim()))
    };
    opened.clone().any(is_pair) && opened.count() > 1
}

fn is_index(word: &str) -> bool {
    word.parse().is_ok_and(|index: usize| index <= *crate::rules::SIDES.end())
}
