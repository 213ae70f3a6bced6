//! What stands in the place of one cell.

use crate::grid::{Cell, Digit, DigitSet, Grid};
pub use crate::rules::is_null;
use crate::text::error::{Fault, ReadError, Source};

/// More than any puzzle has, even a 25 x 25. It bounds the memory that a long line can take.
pub const MOST_SYMBOLS: usize = 1000;

/// How many characters of a field that is no cell are kept for its message.
const LONGEST_OTHER: usize = 20;

/// The sides of the other grids that are common.
const OTHER_SIDES: [usize; 5] = [4, 6, 12, 16, 25];

/// How an empty field is recorded among the characters that mean a blank.
pub const EMPTY_FIELD: char = ',';

#[derive(Clone, PartialEq)]
pub enum Glyph {
    Digit(Digit),
    /// With the character that was used, since a grid keeps to one.
    Blank(char),
    /// Pencil marks, with their text. In an exact form even one alone is not a placed digit.
    Candidates {
        digits: DigitSet,
        is_exact: bool,
        text: String,
    },
    Other(String),
}

#[derive(Clone)]
pub struct Symbol {
    pub glyph: Glyph,
    /// The place in the line, in bytes.
    pub offset: usize,
}

impl Symbol {
    /// The same, but a run of rising digits is taken for candidates.
    pub fn as_marks(&self) -> Symbol {
        if let Glyph::Other(text) = &self.glyph
            && let Some(digits) = candidates(text)
        {
            let glyph = Glyph::Candidates { digits, is_exact: false, text: text.clone() };
            return Symbol { glyph, offset: self.offset };
        }
        self.clone()
    }
}

/// The digits of a list, which must rise.
pub fn candidates(list: &str) -> Option<DigitSet> {
    if !list.as_bytes().is_sorted_by(|one, next| one < next) {
        return None;
    }
    list.chars().map(digit_of).collect()
}

pub fn digit_of(char: char) -> Option<Digit> {
    Digit::new(char.to_digit(10)? as u8)
}

pub fn is_blank(char: char) -> bool {
    is_cell(char) && !matches!(char, '1'..='9')
}

pub fn is_cell(char: char) -> bool {
    matches!(char, '0'..='9' | '.' | '_' | '-' | '*' | 'x' | 'X' | '?')
}

pub fn is_separator(char: char) -> bool {
    " \t,;:|\"'`=&/[](){}<>".contains(char)
}

pub fn count_cells(text: &str) -> usize {
    text.chars().filter(|&char| is_cell(char)).count()
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// What a spreadsheet shows for a formula that failed, such as `#N/A` or `#REF!`.
pub fn is_sheet_error(word: &str) -> bool {
    let is_code = |code: &str| code.ends_with(['!', '?']) && !code.contains(char::is_lowercase);
    word.strip_prefix('#')
        .is_some_and(|code| code == "N/A" || (is_code(code) && !code.contains(' ')))
}

/// Whether a field says that it has no value.
pub fn is_missing(field: &str) -> bool {
    let field = field.trim();
    field.is_empty()
        || is_null(field)
        || is_sheet_error(field)
        || matches!(field, "NULL" | "N/A" | "n/a" | "-")
}

/// The fields between separators, each with its place in bytes. Empty ones are left out.
pub fn fields(text: &str, separates: impl Fn(char) -> bool) -> impl Iterator<Item = (usize, &str)> {
    let fields = text.split(separates).filter(|field| !field.is_empty());
    fields.map(move |field| (field.as_ptr().addr() - text.as_ptr().addr(), field))
}

impl Glyph {
    pub fn of_char(char: char) -> Glyph {
        match digit_of(char) {
            Some(digit) => Glyph::Digit(digit),
            None if is_cell(char) => Glyph::Blank(char),
            None => Glyph::Other(char.into()),
        }
    }

    /// A field that stands for one cell.
    pub fn of_field(field: &str) -> Glyph {
        let mut chars = whole_part(field).unwrap_or(field).chars();
        match (chars.next(), chars.next()) {
            (None, _) => Glyph::Blank(EMPTY_FIELD),
            (Some(char), None) => Glyph::of_char(char),
            _ if is_null(field) => Glyph::Blank('0'),
            _ => Glyph::Other(field.chars().take(LONGEST_OTHER).collect()),
        }
    }

    pub fn is_cell(&self) -> bool {
        !matches!(self, Glyph::Other(_))
    }

    pub fn is_empty_field(&self) -> bool {
        *self == Glyph::Blank(EMPTY_FIELD)
    }
}

/// The figures of a whole number that a program printed as a float: `5.`, `5.0` or `5.0e+00`.
fn whole_part(field: &str) -> Option<&str> {
    let whole = match field.strip_suffix("e+00").or(field.strip_suffix("E+00")) {
        Some(mantissa) => match mantissa.split_once('.') {
            Some((whole, zeros)) if zeros.bytes().all(|zero| zero == b'0') => whole,
            _ => mantissa,
        },
        None => field.strip_suffix(".0").or(field.strip_suffix('.'))?,
    };
    is_number(whole).then_some(whole)
}

/// One symbol for each character of a field.
pub fn spell((start, field): (usize, &str)) -> impl Iterator<Item = Symbol> {
    field
        .char_indices()
        .map(move |(at, char)| Symbol { glyph: Glyph::of_char(char), offset: start + at })
}

/// Writes symbols into cells, or reports the first that is neither a digit nor a blank.
pub fn write(
    grid: &mut Grid,
    cells: impl Iterator<Item = Cell>,
    symbols: impl IntoIterator<Item = Symbol>,
    source: &Source,
) -> Result<(), ReadError> {
    for (cell, symbol) in cells.zip(symbols) {
        match symbol.glyph {
            Glyph::Digit(digit) => grid.set(cell, Some(digit)),
            Glyph::Blank(_) => {}
            Glyph::Other(found) | Glyph::Candidates { text: found, .. } => {
                return Err(source.error(Fault::BadSymbol { cell, found }, Some(symbol.offset)));
            }
        }
    }
    Ok(())
}

/// Reads the symbols of a puzzle that stands on one line.
pub fn read_whole(symbols: Vec<Symbol>, source: &Source) -> Result<Grid, ReadError> {
    let cells = symbols.len();
    if let Some(side) = OTHER_SIDES.into_iter().find(|side| side * side == cells) {
        return Err(source.error(Fault::OtherSize { side, cells }, None));
    }
    if cells == MOST_SYMBOLS {
        return Err(source.error(Fault::PuzzleLength(count_cells(&source.text).max(cells)), None));
    }
    let surplus = symbols.get(81).map(|symbol| symbol.offset);
    let mut grid = Grid::EMPTY;
    write(&mut grid, Cell::all(), symbols, source)?;
    if cells == 81 { Ok(grid) } else { Err(source.error(Fault::PuzzleLength(cells), surplus)) }
}
