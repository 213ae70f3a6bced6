//! What stands in the place of one cell.

use crate::grid::{Cell, Digit, DigitSet, Grid};
use crate::rules::{COMMON_SIDES, Written, is_null};
use crate::text::cells::SAMURAI_LENGTHS;
use crate::text::error::{Fault, ReadError, Source, samurai_fault};
use crate::text::split::{MOST_CELLS, Piece, count_cells, is_cell};

/// How an empty field is recorded among the characters that mean a blank.
pub const EMPTY_FIELD: char = ',';

/// And a word such as `null`.
const NULL: char = '∅';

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
    /// No cell of a classic grid, though a larger one may have it.
    Other(Written),
}

#[derive(Clone)]
pub struct Symbol {
    pub glyph: Glyph,
    /// The place in the line, in bytes.
    pub offset: usize,
}

impl Symbol {
    pub fn of_piece(piece: Piece) -> Symbol {
        Symbol { glyph: Glyph::of_field(piece.text), offset: piece.offset }
    }

    pub fn written(&self) -> Written {
        match &self.glyph {
            Glyph::Digit(digit) => Written::number(digit.index() + 1),
            Glyph::Blank(EMPTY_FIELD | ' ' | NULL) => Written::Blank,
            &Glyph::Blank(char) => Written::Char(char),
            Glyph::Candidates { text, .. } => Written::of(text),
            &Glyph::Other(written) => written,
        }
    }

    /// The same, but a run of rising digits is taken for candidates.
    pub fn as_marks(&self) -> Symbol {
        if let Glyph::Other(written) = &self.glyph
            && let text = written.to_string()
            && let Some(digits) = candidates(&text)
        {
            let glyph = Glyph::Candidates { digits, is_exact: false, text };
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

impl Glyph {
    pub fn of_char(char: char) -> Glyph {
        match digit_of(char) {
            Some(digit) => Glyph::Digit(digit),
            None if is_cell(char) => Glyph::Blank(char),
            None => Glyph::Other(Written::Char(char)),
        }
    }

    /// A field that stands for one cell.
    pub fn of_field(field: &str) -> Glyph {
        match Written::of(field) {
            Written::Char(char) => Glyph::of_char(char),
            Written::Blank if field.is_empty() => Glyph::Blank(EMPTY_FIELD),
            Written::Blank => Glyph::Blank(NULL),
            other => Glyph::Other(other),
        }
    }

    pub fn is_cell(&self) -> bool {
        !matches!(self, Glyph::Other(_))
    }

    pub fn is_empty_field(&self) -> bool {
        *self == Glyph::Blank(EMPTY_FIELD)
    }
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
            Glyph::Other(_) | Glyph::Candidates { .. } => {
                let found = symbol.written().to_string();
                return Err(source.error(Fault::BadSymbol { cell, found }, Some(symbol.offset)));
            }
        }
    }
    Ok(())
}

/// Reads the symbols of a puzzle that stands on one line.
pub fn read_whole(symbols: Vec<Symbol>, source: &Source) -> Result<Grid, ReadError> {
    let cells = symbols.len();
    // Sixty-four cells are more often a classic line cut short.
    let is_other = |side| !matches!(side, 8 | 9);
    if let Some(side) =
        COMMON_SIDES.into_iter().find(|&side| is_other(side) && side * side == cells)
    {
        return Err(source.error(Fault::OtherSize { side, cells }, None));
    }
    if SAMURAI_LENGTHS.contains(&cells) {
        return Err(source.error(samurai_fault(), None));
    }
    if cells >= MOST_CELLS {
        return Err(source.error(Fault::PuzzleLength(count_cells(&source.text).max(cells)), None));
    }
    let surplus = symbols.get(81).map(|symbol| symbol.offset);
    let mut grid = Grid::EMPTY;
    write(&mut grid, Cell::all(), symbols, source)?;
    if cells == 81 { Ok(grid) } else { Err(source.error(Fault::PuzzleLength(cells), surplus)) }
}
