//! A test of a field at one glance, for the fast paths. It may say no of a field that is inert.

use crate::text::cells::LONGEST_ID;
use crate::text::rule_words;

const CELLS_IN_A_ROW: usize = 9;

const LETTER: u8 = 1;
const FIGURE: u8 = 2;
const SLASH: u8 = 4;
/// It may open a list of coordinates, or the parameters of a link.
const OPENER: u8 = 8;
/// It may stand between the cells of a row.
const GAP: u8 = 16;

const KINDS: [u8; 256] = {
    let mut kinds = [0; 256];
    let mut byte = 0;
    while byte < kinds.len() {
        kinds[byte] = match byte as u8 {
            b'a'..=b'z' | b'A'..=b'Z' => LETTER,
            b'0'..=b'9' => FIGURE,
            b'/' => SLASH,
            b'[' | b'(' | b'{' | b'?' => OPENER,
            b'.' | b'-' | b':' => 0,
            _ => GAP,
        };
        byte += 1;
    }
    kinds
};

/// Whether text is sure to be plain, at one glance. Most fields are a number, a date or a few words.
#[inline]
pub fn is_slight(text: &str) -> bool {
    let bytes = text.as_bytes();
    if bytes.len() > LONGEST_ID {
        return false;
    }
    let mut kinds = 0;
    let mut gaps = 0;
    let mut dots = 0;
    for &byte in bytes {
        let kind = KINDS[usize::from(byte)];
        kinds |= kind;
        gaps += usize::from(kind == GAP);
        dots += usize::from(byte == b'.');
    }
    let has = |kind: u8| kinds & kind != 0;
    let may_be_row = gaps + 1 >= CELLS_IN_A_ROW || (dots > 1 && text.contains(".."));
    if has(OPENER) || may_be_row {
        return false;
    }
    if !has(LETTER) {
        return true;
    }
    let may_be_link = has(SLASH);
    let may_hold_cell = has(FIGURE) && may_name_cell(bytes);
    !(may_be_link || may_hold_cell || rule_words::may_name_rule(text))
}

/// Whether a word starts with one letter and a figure, as `r1c1` and `A4` do.
fn may_name_cell(text: &[u8]) -> bool {
    let mut words = text.split(|byte| !byte.is_ascii_alphanumeric());
    words.any(|word| matches!(word, [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic()))
}
