//! Pencil marks: the forms that put a position on one line, and the rows of a candidate grid.

use super::symbol::{self, Glyph, Symbol, candidates, fields, is_cell, is_separator};
use crate::grid::{Cell, Digit, DigitSet, Grid, Marks};
use crate::text::error::{Fault, ReadError, Source};
use crate::text::found::Found;

type Read = Result<Marks, (Fault, Option<usize>)>;

/// Reads a line that holds a whole position, good or damaged.
pub fn read_line(source: &Source) -> Option<Found> {
    let text = source.text.as_str();
    if let Some(cells) = groups(text).filter(|cells| cells.len() == 81 && is_marked(cells)) {
        return Some(Found::of_drawing(
            source.number,
            read_drawing(cells.iter().map(|cell| (cell, source))),
        ));
    }
    let in_word = |(start, word)| by_place(start, word).or_else(|| packed(text, start, word));
    let read = (fields(text, |char| is_separator(char) || matches!(char, '?' | '#'))
        .find_map(in_word))
    .or_else(|| library_line(text))
    .or_else(|| braces(text))?;
    let read = read.map_err(|(fault, offset)| source.error(fault, offset));
    Some(Found::of_marks(source.number, read))
}

fn bad_mark(index: usize, found: impl ToString, offset: usize) -> (Fault, Option<usize>) {
    (Fault::BadMark { cell: Cell::at(index.min(80)), found: found.to_string() }, Some(offset))
}

/// 729 characters: nine for each cell, each its own digit or a dot. No other puzzle is that long.
pub fn by_place(start: usize, word: &str) -> Option<Read> {
    let is_in_place =
        |(index, char): (usize, char)| char.to_digit(10) == Some(index as u32 % 9 + 1);
    let length = word.chars().count();
    if length.abs_diff(729) > 81 / 2 || 2 * symbol::count_cells(word) < length {
        return None;
    }
    let mut digits = [Some(DigitSet::EMPTY); 81];
    for (index, (at, char)) in word.char_indices().enumerate().take(729) {
        if is_in_place((index, char)) {
            digits[index / 9] = digits[index / 9].map(|set| set.with(Digit::at(index % 9)));
        } else if !matches!(char, '.' | '0' | '*' | '_' | '-') {
            return Some(Err(bad_mark(index / 9, char, start + at)));
        }
    }
    Some(if length == 729 {
        Ok(Marks::by_peer_rule(&digits))
    } else {
        Err((Fault::MarksLength(length), None))
    })
}

/// SudokuWiki's two characters a cell: in base 36 after `S9B`, and else in base 32.
fn packed(text: &str, start: usize, word: &str) -> Option<Read> {
    let (tag, pairs) = word.split_at_checked(word.len().checked_sub(162)?)?;
    let values = |radix| {
        pairs
            .as_bytes()
            .chunks(2)
            .map(move |pair| u16::from_str_radix(std::str::from_utf8(pair).ok()?, radix).ok())
    };
    let bad = |index: usize| {
        Some(Err(bad_mark(index, &pairs[2 * index..][..2], start + tag.len() + 2 * index)))
    };
    if !word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return None;
    }
    let (mut placed, mut digits) = (Grid::EMPTY, [DigitSet::EMPTY; 81]);
    match tag {
        "S9B" => {
            for (index, value) in values(36).enumerate() {
                match value? {
                    0 => digits[index] = DigitSet::ALL,
                    value @ 1..=18 => {
                        placed.set(Cell::at(index), Some(Digit::at(usize::from(value - 1) % 9)))
                    }
                    value @ ..530 => digits[index] = DigitSet::from_bits(value - 18),
                    _ => return bad(index),
                }
            }
            let is_unmarked = |cell: Cell| pairs[2 * cell.index()..].starts_with("00");
            Some(Ok(Marks::new(placed, |cell| {
                if is_unmarked(cell) { placed.allowed(cell) } else { digits[cell.index()] }
            })))
        }
        // Digits alone are a puzzle and its solution, unless a link says otherwise.
        "" if word.contains(char::is_lowercase) || text[..start].ends_with("bd=") => {
            let mut digits = [None; 81];
            for (index, value) in values(32).enumerate() {
                let Some(value) = value else { return bad(index) };
                digits[index] = Some(DigitSet::from_bits(value >> 1)).filter(|set| !set.is_empty());
            }
            Some(Ok(Marks::by_peer_rule(&digits)))
        }
        _ if tag.len() == 3 && tag.ends_with("9B") => {
            Some(Err((Fault::Unsupported(format!("SudokuWiki's packed variant '{tag}'")), None)))
        }
        _ => None,
    }
}

/// HoDoKu's `:technique:digits:cells:removed:...`, or just `cells:removed`.
fn library_line(text: &str) -> Option<Read> {
    let (line, parts) = (text.trim(), text.trim().split(':').collect::<Vec<_>>());
    let (cells, removed) = match parts[..] {
        ["", _, _, cells, removed, _, _, ..] => (cells, removed),
        [cells, removed]
            if removed.split_whitespace().all(|it| it.len() == 3 && symbol::is_number(it))
                && !removed.trim().is_empty() =>
        {
            (cells, removed)
        }
        [cells] if line.contains('+') => (cells, ""),
        _ => return None,
    };
    let is_placed =
        |(at, _): (usize, &str)| cells[at + 1..].starts_with(|char| matches!(char, '1'..='9'));
    let symbols: Vec<_> = cells.chars().filter(|&char| char != '+').collect();
    if symbols.len() != 81
        || !symbols.iter().all(|&char| is_cell(char))
        || !cells.match_indices('+').all(is_placed)
    {
        return None;
    }
    let mut placed = Grid::EMPTY;
    for (cell, char) in Cell::all().zip(symbols) {
        placed.set(cell, char.to_digit(10).and_then(|value| Digit::new(value as u8)));
    }
    let mut marks = Marks::from(&placed);
    for triple in removed.split_whitespace() {
        let indices: Vec<_> =
            triple.bytes().map(|byte| usize::from(byte.wrapping_sub(b'1'))).collect();
        let [digit @ ..9, row @ ..9, column @ ..9] = indices[..] else {
            return Some(Err((Fault::BadRemoval(super::quoted(triple)), text.find(triple))));
        };
        marks.remove(Cell::at(9 * row + column), Digit::at(digit));
    }
    Some(Ok(marks))
}

/// Bare digits are placed, and brackets hold candidates.
fn braces(text: &str) -> Option<Read> {
    let cells = bracketed(text).filter(|cells| cells.len() > 81 / 2)?;
    if cells.len() != 81 {
        return Some(Err((Fault::PuzzleLength(cells.len()), None)));
    }
    let bad = cells.iter().enumerate().find_map(|(index, cell)| match &cell.glyph {
        Glyph::Other(found) => Some(bad_mark(index, found, cell.offset)),
        _ => None,
    });
    Some(bad.map_or_else(|| Ok(position(&cells.iter().collect::<Vec<_>>())), Err))
}

pub fn has_braces(text: &str) -> bool {
    bracketed(text).is_some_and(|cells| cells.len() == 9 || cells.len() > 81 / 2)
}

/// The cells of text that is only digits, blanks and brackets of candidates, one level deep. In
/// square or round brackets a list must have no commas, or it would be program code.
fn bracketed(text: &str) -> Option<Vec<Symbol>> {
    let (mut cells, mut chars) = (Vec::new(), text.char_indices());
    while let Some((offset, char)) = chars.next() {
        let glyph = match char {
            ' ' | '\t' | ',' | '|' => continue,
            '{' | '[' | '(' => {
                let (end, _) = chars
                    .find(|(_, char)| "{}[]()".contains(*char))
                    .filter(|(_, char)| "}])".contains(*char))?;
                let inside = &text[offset + 1..end];
                let list =
                    if char == '{' { inside.replace([',', ' '], "") } else { inside.to_owned() };
                (list.len() <= 9 && list.chars().all(|char| char.is_ascii_alphanumeric()))
                    .then_some(())?;
                let is_exact = char == '{' || !text.contains('|');
                let text = super::quoted(inside);
                candidates(&list).map_or(Glyph::Other(text.clone()), |digits| Glyph::Candidates {
                    digits,
                    is_exact,
                    text,
                })
            }
            '0'..='9' | '.' => Glyph::of_char(char),
            _ => return None,
        };
        cells.push(Symbol { glyph, offset });
    }
    // Nine brackets of nine digits that are no candidates are rows.
    let is_list = |cell: &Symbol| matches!(&cell.glyph, Glyph::Candidates { digits, text, .. } if (digits.len() != 1 || text.len() > 1));
    (cells.iter().any(is_list)
        || (text.contains('{')
            && cells.iter().any(|cell| matches!(cell.glyph, Glyph::Candidates { .. }))))
    .then_some(cells)
}

/// The cells of text that has one to a word, with the signs that posts add: `*67`, `a45`, `1-49`.
fn groups(text: &str) -> Option<Vec<Symbol>> {
    let cell = |(offset, word): (usize, &str)| {
        let bare = word.trim_matches(|char: char| {
            char.is_ascii_alphabetic() || "*#@^%$&~=<>'()[]+!".contains(char)
        });
        let list = bare.replace(['-', '+', '=', '*'], "");
        let text = super::quoted(word);
        let glyph = match candidates(&list) {
            _ if word.chars().count() == 1 => Glyph::of_field(word),
            _ if bare == "." => Glyph::Blank('.'),
            _ if word == "{}" => {
                Glyph::Candidates { digits: DigitSet::EMPTY, is_exact: false, text }
            }
            _ if !symbol::is_number(&list) || word.len() > bare.len() + 4 => return None,
            Some(digits) => Glyph::Candidates { digits, is_exact: false, text },
            None => Glyph::Other(text),
        };
        Some(Symbol { glyph, offset })
    };
    fields(text, |char| " \t|:".contains(char)).take(82).map(cell).collect()
}

fn is_list(cell: &Symbol) -> bool {
    matches!(cell.glyph, Glyph::Candidates { digits, is_exact, .. } if is_exact || digits.len() != 1)
}

/// Whether cells are pencil marks. One list among blanks is a slip: two keys in one cell.
pub fn is_marked<'a>(cells: impl IntoIterator<Item = &'a Symbol> + Clone) -> bool {
    let has_blanks = cells.clone().into_iter().any(|cell| matches!(cell.glyph, Glyph::Blank(_)));
    cells.into_iter().filter(|cell| is_list(cell)).count() > usize::from(has_blanks)
}

/// The nine cells of a row that has candidates or signs in it.
pub fn read_row(text: &str) -> Option<Vec<Symbol>> {
    let has_marks = |cells: &Vec<Symbol>| {
        cells.len() == 9 && cells.iter().any(|cell| matches!(cell.glyph, Glyph::Candidates { .. }))
    };
    // A solution is drawn with its givens in brackets.
    let is_plain = |cells: &Vec<Symbol>| !cells.iter().any(is_list) && text.contains(['[', '(']);
    bracketed(text)
        .filter(has_marks)
        .or_else(|| groups(text).filter(|cells| has_marks(cells) && !is_plain(cells)))
}

/// Reads 81 cells as a position, and also as the grid of its lone digits.
pub fn read_drawing<'a>(
    cells: impl Iterator<Item = (&'a Symbol, &'a Source)>,
) -> Result<(Grid, Marks), ReadError> {
    let (mut lone, mut all) = (Grid::EMPTY, Vec::new());
    for (cell, (symbol, source)) in Cell::all().zip(cells) {
        match &symbol.glyph {
            Glyph::Digit(digit) => lone.set(cell, Some(*digit)),
            Glyph::Candidates { digits, is_exact: false, .. } => lone.set(cell, digits.only()),
            Glyph::Other(found) => {
                let (fault, offset) = bad_mark(cell.index(), found, symbol.offset);
                return Err(source.error(fault, offset));
            }
            _ => {}
        }
        all.push(symbol);
    }
    Ok((lone, position(&all)))
}

fn position(cells: &[&Symbol]) -> Marks {
    let digits = std::array::from_fn(|index| match cells[index].glyph {
        Glyph::Digit(digit) => Some(digit.into()),
        Glyph::Candidates { digits, .. } => Some(digits),
        _ => None,
    });
    if !cells.iter().any(|cell| matches!(cell.glyph, Glyph::Candidates { is_exact: true, .. })) {
        return Marks::by_peer_rule(&digits);
    }
    let mut placed = Grid::EMPTY;
    for (cell, symbol) in Cell::all().zip(cells) {
        placed.set(cell, if let Glyph::Digit(digit) = symbol.glyph { Some(digit) } else { None });
    }
    Marks::new(placed, |cell| digits[cell.index()].unwrap_or_else(|| placed.allowed(cell)))
}
