//! The symbols in which a grid is written. An alphabet changes only how digits look: inside, they
//! always count from 1. A text that is one of its symbols is never taken for a blank.

use super::BLANK;

const USUAL: &str = "123456789ABCDEFGHIJKLMNOP";
const FROM_ZERO: &str = "0123456789ABCDEFGHIJKLMNO";
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXY";

/// The ways to write a blank.
const BLANKS: &[&str] =
    &["", "0", "00", ".", "..", "-", "--", "_", "__", "*", "?", "x", "X", "null", "None"];

/// Above this side the numerals 1 to 9 are too few.
const NUMERALS: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alphabet {
    /// One character a digit, the lowest first.
    Symbols(Vec<char>),
    /// From 1, with spaces between.
    Numbers,
}

impl Alphabet {
    pub fn usual(side: usize) -> Alphabet {
        Alphabet::Symbols(USUAL.chars().take(side).collect())
    }

    /// The alphabet that these cells show. Where a symbol is missing, the usual one is preferred.
    pub fn of(cells: &[impl AsRef<str>], side: usize) -> Alphabet {
        if side > NUMERALS && cells.iter().any(|cell| is_long_number(cell.as_ref())) {
            return Alphabet::Numbers;
        }
        let series = if counts_from_zero(cells, side) {
            FROM_ZERO
        } else if is_in_letters(cells) {
            LETTERS
        } else {
            USUAL
        };
        let symbols = series.chars().take(side);
        if is_in_lower_case(cells) {
            Alphabet::Symbols(symbols.map(|symbol| symbol.to_ascii_lowercase()).collect())
        } else {
            Alphabet::Symbols(symbols.collect())
        }
    }

    /// The digit that a cell holds, or 0 for a blank.
    pub fn digit(&self, cell: &str, side: usize) -> Option<u8> {
        let digit = match self {
            Alphabet::Numbers => cell.parse().ok().filter(|&number| number <= side),
            Alphabet::Symbols(symbols) => digit_among(symbols, cell),
        };
        match digit {
            Some(digit) => Some(digit as u8),
            None if BLANKS.contains(&cell) => Some(BLANK),
            None => None,
        }
    }

    pub fn symbol(&self, digit: u8) -> String {
        match self {
            Alphabet::Numbers => digit.to_string(),
            Alphabet::Symbols(_) if digit == BLANK => ".".into(),
            Alphabet::Symbols(symbols) => symbols[usize::from(digit) - 1].into(),
        }
    }

    pub fn spell(&self, digits: &[u8]) -> String {
        let symbols: Vec<_> = digits.iter().map(|&digit| self.symbol(digit)).collect();
        let between = if *self == Alphabet::Numbers { " " } else { "" };
        symbols.join(between)
    }
}

/// The digit of the symbol that the cell is, or else of the one that it is in the other case.
fn digit_among(symbols: &[char], cell: &str) -> Option<usize> {
    let written: char = cell.parse().ok()?;
    let exact = symbols.iter().position(|&symbol| symbol == written);
    let in_any_case = || symbols.iter().position(|symbol| symbol.eq_ignore_ascii_case(&written));
    Some(exact.or_else(in_any_case)? + 1)
}

fn is_long_number(cell: &str) -> bool {
    cell.len() > 1 && cell.parse::<u8>().is_ok()
}

fn has(cells: &[impl AsRef<str>], is_wanted: impl Fn(char) -> bool) -> bool {
    cells.iter().any(|cell| cell.as_ref().chars().any(&is_wanted))
}

/// A zero is a digit if no row has two, and no symbol is too high for a grid that counts from it.
fn counts_from_zero(cells: &[impl AsRef<str>], side: usize) -> bool {
    if side <= NUMERALS || !has(cells, |symbol| symbol == '0') {
        return false;
    }
    let too_high = char::from(USUAL.as_bytes()[side - 1]);
    let no_row_has_two = cells.chunks(side).take(side).all(|row| zeros(row) <= 1);
    no_row_has_two && !has(cells, |symbol| symbol.eq_ignore_ascii_case(&too_high))
}

fn zeros(row: &[impl AsRef<str>]) -> usize {
    row.iter().filter(|cell| cell.as_ref() == "0").count()
}

/// An `x` shows nothing, since it may be a blank.
fn is_in_letters(cells: &[impl AsRef<str>]) -> bool {
    has(cells, |symbol| symbol.is_ascii_alphabetic() && !symbol.eq_ignore_ascii_case(&'x'))
        && !has(cells, |symbol| matches!(symbol, '1'..='9'))
}

fn is_in_lower_case(cells: &[impl AsRef<str>]) -> bool {
    has(cells, |symbol| symbol.is_ascii_lowercase() && symbol != 'x')
        && !has(cells, |symbol| symbol.is_ascii_uppercase())
}
