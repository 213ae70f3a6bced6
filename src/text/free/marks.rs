//! Cells with pencil marks, in brackets or one to a word, and the position that 81 of them make.

use super::symbol::{Glyph, Symbol, candidates};
use crate::grid::{Cell, DigitSet, Grid, Marks};
use crate::rules::Written;
use crate::text::cells::LONGEST_ID;
use crate::text::error::{Fault, Source};
use crate::text::found::Content;
use crate::text::split::{MOST_CELLS, fields, is_number};
use crate::text::tidy::quoted;

/// What posts put around a cell to point at it, besides letters.
const SIGNS: &str = "*#@^%$&~=<>'()[]+!";

pub const BETWEEN_CELLS: &str = " \t|:";

/// With more letters and signs around its digits, a word is no cell.
const MOST_SIGNS: usize = 4;

pub fn bad_mark(cell: Cell, found: impl ToString) -> Fault {
    Fault::BadMark { cell, found: found.to_string() }
}

/// Whether text is a row or a position with its candidates in brackets.
pub fn has_brackets(text: &str) -> bool {
    bracketed(text).is_some_and(|cells| cells.len() == 9 || cells.len() > LONGEST_ID)
}

/// The cells of text that is only digits, blanks and brackets of candidates, one level deep.
pub fn bracketed(text: &str) -> Option<Vec<Symbol>> {
    let mut cells = Vec::new();
    let mut chars = text.char_indices();
    let has_bars = text.contains('|');
    while cells.len() < MOST_CELLS
        && let Some((offset, char)) = chars.next()
    {
        let glyph = match char {
            ' ' | '\t' | ',' | '|' => continue,
            '0'..='9' | '.' => Glyph::of_char(char),
            '{' | '[' | '(' => {
                let (end, bracket) = chars.find(|&(_, char)| "{}[]()".contains(char))?;
                if !matches!(bracket, '}' | ']' | ')') {
                    return None;
                }
                in_bracket(char, &text[offset + 1..end], has_bars)?
            }
            _ => return None,
        };
        cells.push(Symbol { glyph, offset });
    }
    // Nine brackets of nine digits that are no candidates are rows, and `[5]` may be a given.
    let has_braces = text.contains('{');
    let is_surely_marks = |cell: &Symbol| match &cell.glyph {
        Glyph::Candidates { digits, text, .. } => has_braces || digits.len() != 1 || text.len() > 1,
        _ => false,
    };
    cells.iter().any(is_surely_marks).then_some(cells)
}

/// In square or round brackets a list must have no commas, or it would be program code.
fn in_bracket(opener: char, inside: &str, has_bars: bool) -> Option<Glyph> {
    let is_brace = opener == '{';
    let list = if is_brace { inside.replace([',', ' '], "") } else { inside.to_owned() };
    if list.len() > 9 || !list.chars().all(|char| char.is_ascii_alphanumeric()) {
        return None;
    }
    let text = quoted(inside);
    let Some(digits) = candidates(&list) else { return Some(Glyph::Other(Written::of(&text))) };
    Some(Glyph::Candidates { digits, is_exact: is_brace || !has_bars, text })
}

/// The cells of text that has one to a word. It stops at the first that is one too many for a grid.
pub fn one_to_a_word(text: &str, separators: &str) -> Option<Vec<Symbol>> {
    let words = fields(text, |char| separators.contains(char)).take(81 + 1);
    words.map(|(offset, word)| Some(Symbol { glyph: glyph_of_word(word)?, offset })).collect()
}

/// A word may have the signs that posts add: `*67`, `a45`, `1-49`.
fn glyph_of_word(word: &str) -> Option<Glyph> {
    if word.chars().count() == 1 {
        return Some(Glyph::of_field(word));
    }
    let marks = |digits| Glyph::Candidates { digits, is_exact: false, text: quoted(word) };
    if word == "{}" {
        return Some(marks(DigitSet::EMPTY));
    }
    let bare = word.trim_matches(|char: char| char.is_ascii_alphabetic() || SIGNS.contains(char));
    if bare == "." {
        return Some(Glyph::Blank('.'));
    }
    let list = bare.replace(['-', '+', '=', '*'], "");
    if !is_number(&list) || word.len() - bare.len() > MOST_SIGNS {
        return None;
    }
    match candidates(&list) {
        Some(digits) => Some(marks(digits)),
        None => Some(Glyph::Other(Written::of(word))),
    }
}

/// Whether a cell has candidates that cannot be taken for one placed digit.
pub fn is_list(cell: &Symbol) -> bool {
    match cell.glyph {
        Glyph::Candidates { digits, is_exact, .. } => is_exact || digits.len() != 1,
        _ => false,
    }
}

/// Whether cells are pencil marks. One list among blanks is a slip: two keys in one cell.
pub fn is_marked(cells: &[Symbol]) -> bool {
    let has_blanks = cells.iter().any(|cell| matches!(cell.glyph, Glyph::Blank(_)));
    let lists = cells.iter().filter(|cell| is_list(cell)).count();
    if has_blanks { lists > 1 } else { lists > 0 }
}

/// The nine cells of a row that has candidates or signs in it.
pub fn read_row(text: &str) -> Option<Vec<Symbol>> {
    let is_marked_row = |cells: &Vec<Symbol>| {
        cells.len() == 9 && cells.iter().any(|cell| matches!(cell.glyph, Glyph::Candidates { .. }))
    };
    if let Some(cells) = bracketed(text).filter(is_marked_row) {
        return Some(cells);
    }
    let cells = one_to_a_word(text, BETWEEN_CELLS).filter(is_marked_row)?;
    // A solution is drawn with its givens in brackets.
    let is_solution = !cells.iter().any(is_list) && text.contains(['[', '(']);
    if is_solution { None } else { Some(cells) }
}

/// Reads 81 cells, each with its line, as a position and as the grid of its lone digits.
pub fn read_drawing<'a>(cells: impl Iterator<Item = (&'a Symbol, &'a Source)>) -> Content {
    let mut lone_digits = Grid::EMPTY;
    let mut glyphs = Vec::new();
    for (cell, (symbol, source)) in Cell::all().zip(cells) {
        match &symbol.glyph {
            Glyph::Digit(digit) => lone_digits.set(cell, Some(*digit)),
            Glyph::Candidates { digits, is_exact: false, .. } => {
                lone_digits.set(cell, digits.only());
            }
            Glyph::Candidates { .. } | Glyph::Blank(_) => {}
            Glyph::Other(found) => {
                return Content::Damaged(source.error(bad_mark(cell, found), Some(symbol.offset)));
            }
        }
        glyphs.push(&symbol.glyph);
    }
    Content::Marked(lone_digits, Box::new(of_glyphs(&glyphs)))
}

/// An exact form says which of its 81 cells are placed. In any other, their peers must tell.
pub fn of_glyphs(glyphs: &[&Glyph]) -> Marks {
    let mut placed = Grid::EMPTY;
    let mut written = [None; 81];
    let mut is_exact_form = false;
    for (cell, glyph) in Cell::all().zip(glyphs) {
        match **glyph {
            Glyph::Digit(digit) => {
                placed.set(cell, Some(digit));
                written[cell.index()] = Some(digit.into());
            }
            Glyph::Candidates { digits, is_exact, .. } => {
                written[cell.index()] = Some(digits);
                is_exact_form |= is_exact;
            }
            Glyph::Blank(_) | Glyph::Other(_) => {}
        }
    }
    if is_exact_form {
        Marks::new(placed, |cell| written[cell.index()].unwrap_or_else(|| placed.allowed(cell)))
    } else {
        Marks::by_peer_rule(&written)
    }
}
