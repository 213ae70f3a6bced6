//! Rows in which a space is a blank, so that only its place tells a cell: a character for each cell, or
//! boxes between bars.

use super::symbol::{Glyph, Symbol};
use crate::rules::{BoxShape, COMMON_SIDES};

/// How the cells of a box are set out between its bars.
#[derive(Clone, Copy)]
struct Spacing {
    cell: usize,
    /// Before each cell, and after the last.
    gap: usize,
}

const SPACINGS: [Spacing; 3] =
    [Spacing { cell: 1, gap: 0 }, Spacing { cell: 1, gap: 1 }, Spacing { cell: 2, gap: 1 }];

pub fn read(text: &str) -> Option<Vec<Symbol>> {
    if !text.is_ascii() || text.contains('\t') {
        return None;
    }
    if !text.contains('|') {
        let is_row = COMMON_SIDES.contains(&text.len()) && !text.contains(char::is_alphabetic);
        let cells = (0..text.len()).map(|at| cell_at(text, at, 1));
        return if is_row { cells.collect() } else { None };
    }
    // A classic row comes first, where two sizes have rows of one length.
    let sides = std::iter::once(9).chain(COMMON_SIDES);
    let mut layouts = sides.flat_map(|side| SPACINGS.map(|spacing| (side, spacing)));
    layouts.find_map(|(side, spacing)| between_bars(text, side, spacing))
}

fn between_bars(text: &str, side: usize, spacing: Spacing) -> Option<Vec<Symbol>> {
    let Spacing { cell, gap } = spacing;
    let columns = BoxShape::usual(side)?.columns;
    let box_length = gap + columns * (cell + gap) + "|".len();
    let mut at = text.len() - text.trim_start().len();
    if text.trim().len() != side / columns * box_length + "|".len() || (cell > 1 && side <= 9) {
        return None;
    }
    let mut pass = |expected: &str| {
        at += expected.len();
        text[..at].ends_with(expected).then_some(at)
    };
    let mut symbols = Vec::new();
    pass("|")?;
    for index in 0..side {
        let start = pass(&" "[..gap])?;
        symbols.push(cell_at(text, start, cell)?);
        pass(&text[start..start + cell])?;
        if (index + 1).is_multiple_of(columns) {
            pass(&" |"[1 - gap..])?;
        }
    }
    Some(symbols)
}

fn cell_at(text: &str, offset: usize, length: usize) -> Option<Symbol> {
    let glyph = match text[offset..offset + length].trim() {
        "" => Glyph::Blank(' '),
        cell if cell.chars().all(|char| char.is_ascii_alphanumeric()) => Glyph::of_field(cell),
        _ => return None,
    };
    let is_other_blank = matches!(glyph, Glyph::Blank(blank) if blank != ' ');
    (!is_other_blank).then_some(Symbol { glyph, offset })
}
