//! The symbols in which a grid is written. An alphabet changes only how digits look: inside, they
//! always count from 1. A cell that is one of its symbols is never taken for a blank.

use std::borrow::Cow;

use super::{BLANK, LARGEST_SIDE, Written};

type Series = [char; LARGEST_SIDE];

static USUAL: Series = series(b"123456789ABCDEFGHIJKLMNOP");
static FROM_ZERO: Series = series(b"0123456789ABCDEFGHIJKLMNO");
static LETTERS: Series = series(b"ABCDEFGHIJKLMNOPQRSTUVWXY");

/// Above this side the numerals 1 to 9 are too few.
const NUMERALS: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alphabet {
    /// One character a digit, the lowest first. The common ones are borrowed, and so free to copy.
    Symbols(Cow<'static, [char]>),
    /// From 1, with spaces between.
    Numbers,
}

const fn series(symbols: &[u8; LARGEST_SIDE]) -> Series {
    let mut series = ['.'; LARGEST_SIDE];
    let mut index = 0;
    while index < LARGEST_SIDE {
        series[index] = symbols[index] as char;
        index += 1;
    }
    series
}

impl Alphabet {
    pub fn usual(side: usize) -> Alphabet {
        Alphabet::Symbols(Cow::Borrowed(&USUAL[..side.min(LARGEST_SIDE)]))
    }

    /// The alphabet that these cells show. Where a symbol is missing, the usual one is preferred.
    pub fn of(cells: &[Written], side: usize) -> Alphabet {
        if side > NUMERALS && cells.iter().any(|cell| matches!(cell, Written::Number(_))) {
            return Alphabet::Numbers;
        }
        let side = side.min(LARGEST_SIDE);
        let series = if counts_from_zero(cells, side) {
            &FROM_ZERO
        } else if is_in_letters(cells) {
            &LETTERS
        } else {
            &USUAL
        };
        let symbols = &series[..side];
        if is_in_lower_case(cells) {
            Alphabet::Symbols(symbols.iter().map(char::to_ascii_lowercase).collect())
        } else {
            Alphabet::Symbols(Cow::Borrowed(symbols))
        }
    }

    /// Whether it is the usual one of a grid that needs no letters, which any cells show.
    pub fn is_numerals(&self) -> bool {
        let Alphabet::Symbols(symbols) = self else { return false };
        USUAL[..NUMERALS].starts_with(symbols)
    }

    /// The digit that a cell holds, or 0 for a blank.
    pub fn digit(&self, cell: Written, side: usize) -> Option<u8> {
        let digit = match (self, cell) {
            (Alphabet::Numbers, Written::Number(number)) => Some(usize::from(number)),
            (Alphabet::Numbers, Written::Char(char)) => char.to_digit(10).map(|it| it as usize),
            (Alphabet::Symbols(symbols), Written::Char(char)) => digit_among(symbols, char),
            _ => None,
        };
        match digit {
            Some(digit) if digit <= side => Some(digit as u8),
            _ if cell.may_be_blank() => Some(BLANK),
            _ => None,
        }
    }

    pub fn written(&self, digit: u8) -> Written {
        match self {
            Alphabet::Numbers => Written::number(digit.into()),
            Alphabet::Symbols(symbols) => Written::Char(symbol_among(symbols, digit)),
        }
    }

    pub fn symbol(&self, digit: u8) -> String {
        self.spell(&[digit])
    }

    pub fn spell(&self, digits: &[u8]) -> String {
        match self {
            Alphabet::Numbers => digits.iter().map(u8::to_string).collect::<Vec<_>>().join(" "),
            Alphabet::Symbols(_) if self.is_numerals() => {
                let numeral = |&digit: &u8| if digit == BLANK { b'.' } else { b'0' + digit };
                String::from_utf8(digits.iter().map(numeral).collect()).unwrap_or_default()
            }
            Alphabet::Symbols(symbols) => {
                digits.iter().map(|&digit| symbol_among(symbols, digit)).collect()
            }
        }
    }
}

fn symbol_among(symbols: &[char], digit: u8) -> char {
    if digit == BLANK { '.' } else { symbols[usize::from(digit) - 1] }
}

/// The digit of the symbol that is written, or else of the one that it is in the other case.
fn digit_among(symbols: &[char], written: char) -> Option<usize> {
    let exact = symbols.iter().position(|&symbol| symbol == written);
    let in_any_case = || symbols.iter().position(|symbol| symbol.eq_ignore_ascii_case(&written));
    Some(exact.or_else(in_any_case)? + 1)
}

fn has(cells: &[Written], is_wanted: impl Fn(char) -> bool) -> bool {
    cells.iter().any(|cell| cell.as_char().is_some_and(&is_wanted))
}

/// A zero is a digit if no row has two, and no symbol is too high for a grid that counts from it.
fn counts_from_zero(cells: &[Written], side: usize) -> bool {
    if side <= NUMERALS || !has(cells, |symbol| symbol == '0') {
        return false;
    }
    let too_high = USUAL[side - 1];
    let no_row_has_two = cells.chunks(side).take(side).all(|row| zeros(row) <= 1);
    no_row_has_two && !has(cells, |symbol| symbol.eq_ignore_ascii_case(&too_high))
}

fn zeros(row: &[Written]) -> usize {
    row.iter().filter(|&&cell| cell == Written::Char('0')).count()
}

/// An `x` shows nothing, since it may be a blank.
fn is_in_letters(cells: &[Written]) -> bool {
    has(cells, |symbol| symbol.is_ascii_alphabetic() && !symbol.eq_ignore_ascii_case(&'x'))
        && !has(cells, |symbol| matches!(symbol, '1'..='9'))
}

fn is_in_lower_case(cells: &[Written]) -> bool {
    has(cells, |symbol| symbol.is_ascii_lowercase() && symbol != 'x')
        && !has(cells, |symbol| symbol.is_ascii_uppercase())
}
