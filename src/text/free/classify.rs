//! Says what one line is, without looking at its neighbours.

use super::code::without_code;
use super::comment::comment_start;
use super::date::is_date;
use super::line::{Line, LineKind};
use super::row::{Row, WIDEST_ROW};
use super::symbol::Symbol;
use super::whole::read_puzzles;
use super::worded::{self, is_word};
use super::{beside, marks, placed, wordless};
use crate::rules::{LARGEST_SIDE, SIDES, Written};
use crate::text::cells;
use crate::text::error::Source;
use crate::text::inert::{Leftover, judge};
use crate::text::split::{fields, is_number, is_separator, split};

/// `text` is tidied.
pub fn classify(number: u64, text: String, keeps: bool) -> Line {
    let mut source = Source { number, text: without_row_label(text) };
    if source.text.is_empty() {
        return Line::layout(&source, LineKind::Empty);
    }
    if are_our_column_labels(&source.text) {
        return Line::title(&source, Leftover::Layout);
    }
    // A `#` may be a sign on a cell.
    if !source.text.trim_start().starts_with("# ")
        && let Some(cells) = marks::read_row(&source.text)
        && !is_sparse_row(&source.text)
    {
        return LineKind::Row(Row::of_symbols(source, cells)).into();
    }
    let Some(start) = comment_start(&source.text) else { return classify_own(source, keeps) };
    let comment = source.text.split_off(start);
    match judge(number, Leftover::Comment(&comment)) {
        Err(fault) => Line::refused(&source, fault),
        Ok(inert) if source.text.trim_matches([' ', '\t', '"']).is_empty() => {
            LineKind::Comment(inert).into()
        }
        Ok(inert) => classify_own(source, keeps).with(inert),
    }
}

/// The line has no comment.
fn classify_own(source: Source, keeps: bool) -> Line {
    let puzzles = read_puzzles(&source, keeps);
    if !puzzles.is_empty() {
        return LineKind::Puzzles(puzzles).into();
    }
    let (cells, brackets_agree) = without_code(&source.text);
    if is_date(&cells) {
        return Line::title(&source, Leftover::Words);
    }
    let mut row = Row::new(source, &cells);
    if cells == row.source.text {
        return classify_row(row, &cells);
    }
    row.is_uneven |= !brackets_agree;
    let lists: Vec<_> =
        fields(&cells, |char| char == ' ').map(|(at, it)| at..at + it.len()).collect();
    match beside::judge_rest(row.source.number, &row.source.text, &lists) {
        Ok(inert) => classify_row(row, &cells).with(inert),
        Err(fault) => Line::refused(&row.source, fault),
    }
}

fn classify_row(row: Row, cells: &str) -> Line {
    if is_in_letters(&row) {
        if row.label_count() == Some(9) {
            return Line::title(&row.source, Leftover::Layout);
        }
        return LineKind::Unsure(row).into();
    }
    let has_word = fields(cells, is_separator).any(|(_, field)| is_word(field));
    if has_word && !row.has_one_bad_cell() {
        return worded::classify(row.source);
    }
    wordless::classify(row, cells)
}

/// Whether a line is a row of a large grid whose blanks are left empty. With nine givens it looks like
/// a row of pencil marks, as `12` may be either.
fn is_sparse_row(text: &str) -> bool {
    let cells = match placed::read(text) {
        Some(symbols) => symbols.iter().map(Symbol::written).collect(),
        None => Written::all(split(text).pieces.iter().map(|piece| piece.text)),
    };
    let side = cells.len();
    (10..=WIDEST_ROW).contains(&side) && cells.contains(&Written::Blank) && cells::fit(&cells, side)
}

/// Whether a line may be a row of letters, or of a large grid's letters and digits.
fn is_in_letters(row: &Row) -> bool {
    let width = row.width();
    if row.is_uneven || !(*SIDES.start()..=WIDEST_ROW).contains(&width) {
        return false;
    }
    let written = row.written();
    // The first may be a label.
    let rest = &written[1..];
    if rest.iter().any(|cell| matches!(cell, Written::Word(_))) {
        return false;
    }
    let has =
        |test: fn(&char) -> bool| rest.iter().filter_map(|it| it.as_char()).any(|it| test(&it));
    let letters = written.iter().filter(|cell| cell.is_letter()).filter_map(|cell| cell.as_char());
    let is_one_case =
        letters.clone().all(|it| it.is_uppercase()) || letters.clone().all(|it| it.is_lowercase());
    let has_digits = has(|char| matches!(char, '1'..='9'));
    if !rest.iter().any(|cell| cell.is_letter()) || !is_one_case || (has_digits && width <= 9) {
        return false;
    }
    let side = LARGEST_SIDE.min(width + 1);
    let strangers = rest.iter().filter(|&&cell| !cells::fit(&[cell], side)).count();
    let has_one_slip = width > 9 && strangers == 1 && has(|char| matches!(char, '.' | '-' | '0'));
    let is_of_map = written.iter().all(|cell| cell.as_char().is_some_and(char::is_alphabetic))
        && written.windows(2).any(|pair| pair[0] == pair[1]);
    cells::fit(rest, side) || has_one_slip || is_of_map
}

/// As in `c1 c2 c3 c4`.
fn are_our_column_labels(text: &str) -> bool {
    let numbers = text.split_whitespace().map(|label| label.strip_prefix('c')?.parse().ok());
    let count = text.split_whitespace().count();
    SIDES.contains(&count) && numbers.eq((1..=count).map(Some))
}

/// Blanks out the `r4` that our own drawings have before a row.
fn without_row_label(text: String) -> String {
    let label = text.split_once(" |").map_or("", |(before, _)| before.trim());
    let is_label = label.strip_prefix('r').is_some_and(|it| it.len() <= 2 && is_number(it));
    if is_label { text.replacen(label, &" ".repeat(label.len()), 1) } else { text }
}
