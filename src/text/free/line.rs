//! Says what one line is, without looking at its neighbours.

use std::ops::Range;

use super::row::{DELIMITERS_IN_ROW, Row};
use super::symbol::{self, Glyph, count_cells, fields, is_cell, is_null, is_number, is_separator};
use super::{marks, position, words};
use crate::text::error::{Fault, Source};
use crate::text::found::Found;
use crate::text::quick::LONGEST_ID;
use crate::text::tidy::tidy;

/// The columns, as our own drawings label them.
const COLUMN_LABELS: [&str; 9] = ["c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "c9"];

/// The cells in a row and in all of a 9x9, and of a 16x16.
const TELLING_WIDTHS: [usize; 4] = [9, 81, 16, 256];

/// A line of marks with fewer blanks than this among them is a border.
const FEWEST_BLANKS: usize = 4;

/// A list in brackets with fewer cells than this is an index or a size.
const SHORTEST_LIST: usize = 6;

/// A date and its time have no more figures and dashes than this.
const LONGEST_DATE: usize = 20;

pub enum LineKind {
    Comment,
    Empty,
    Border,
    /// A border such as `|---|---|`, which in Markdown stands under a table's header.
    Rule,
    Title,
    Row(Row),
    /// Nine cells after some words: a row if eight more follow, and perhaps a title if none does.
    Labelled(Row),
    /// Whole puzzles, good or damaged.
    Puzzles(Vec<Found>),
}

impl LineKind {
    fn damaged(source: &Source, fault: Fault) -> LineKind {
        LineKind::Puzzles(vec![Found::damaged(source.number, source.error(fault, None))])
    }
}

pub fn classify(number: u64, bytes: &[u8], keeps: bool) -> LineKind {
    if bytes.is_empty() {
        return LineKind::Empty;
    }
    let mut text = without_row_label(tidy(bytes));
    if text.split_whitespace().eq(COLUMN_LABELS) {
        return LineKind::Title;
    }
    // A `#` may be a sign on a cell.
    if !text.trim_start().starts_with("# ")
        && let Some(cells) = marks::read_row(&text)
    {
        return LineKind::Row(Row::of_symbols(Source { number, text }, cells));
    }
    if let Some(comment) = comment_start(&text) {
        text.truncate(comment);
        if text.trim_matches([' ', '\t', '"']).is_empty() {
            return LineKind::Comment;
        }
    }
    let source = Source { number, text };
    if let Some(mut position) = position::read_line(&source) {
        if keeps {
            position.fields = words::beside_marks(&source.text);
        }
        return LineKind::Puzzles(vec![position]);
    }
    let puzzles = words::read(&source, keeps);
    if !puzzles.is_empty() {
        return LineKind::Puzzles(puzzles);
    }
    if let Some(word) = words::reported(&source.text) {
        return LineKind::Puzzles(vec![Found::bad(number, Fault::Reported(word))]);
    }
    let (cells, brackets_agree) = without_code(&source.text);
    if is_date(&cells) {
        return LineKind::Title;
    }
    let has_word = fields(&cells, is_separator).any(|(_, field)| is_word(field));
    let mut row = Row::new(source, &cells);
    if has_word && !row.has_one_bad_cell() {
        return classify_worded(row.source);
    }
    row.is_uneven |= !brackets_agree;
    classify_cells(row, &cells)
}

/// Blanks out the `r4` that our own drawings have before a row.
fn without_row_label(mut text: String) -> String {
    if let [b'r', b'1'..=b'9', b' ', b'|', ..] = text.trim_start().as_bytes() {
        text = text.replacen(&text.trim_start()[..2], "  ", 1);
    }
    text
}

/// `#` starts a comment, unless it starts a spreadsheet's error in a row, or is part of a label
/// before a puzzle, as in `Daily #1` or a link.
fn comment_start(text: &str) -> Option<usize> {
    text.match_indices('#').map(|(at, _)| at).find(|&at| {
        let (before, rest) = text.split_at(at);
        let field = rest.split([',', ';', '\t', '"']).next().unwrap_or_default();
        let is_in_sheet = symbol::is_sheet_error(field.trim()) && text.contains([',', ';', '\t']);
        let is_in_label = before.contains(char::is_alphabetic)
            && !rest.starts_with("# ")
            && count_cells(before) <= LONGEST_ID
            && words::holds_puzzle(rest);
        !is_in_sheet && !is_in_label
    })
}

/// A line with words is a title, unless it also has a run of nine cells or more.
fn classify_worded(source: Source) -> LineKind {
    let text = &source.text;
    let words: Vec<_> = fields(text, is_separator).filter(|(_, field)| is_word(field)).collect();
    let (Some(&(words_start, _)), Some(&(last_start, last_word))) = (words.first(), words.last())
    else {
        return LineKind::Title;
    };
    let words_end = last_start + last_word.len();

    // A key's letter may stand between a row and its words, as in "q quit".
    let last_cell = text[..words_start].rfind(|char| is_cell(char) || char == '|');
    let before_words = 0..last_cell.map_or(0, |at| at + 1);
    let is_one_number = is_number(text[before_words.clone()].trim());
    if !is_one_number && let Some(row) = row_in(&source, before_words.clone()) {
        return LineKind::Row(row);
    }

    let label_end = text[words_end..].find(':').map_or(words_end, |at| words_end + at + 1);
    let last_space = text.trim_end().rfind(' ').unwrap_or(0).max(words_end);
    for place in [label_end..text.len(), last_space..text.len(), before_words] {
        if let Some(row) = row_in(&source, place) {
            return LineKind::Labelled(row);
        }
    }
    match fields(text, is_separator).find(|(_, field)| is_cut_puzzle(field)) {
        Some((_, run)) => LineKind::damaged(&source, Fault::PuzzleLength(run.len())),
        None => LineKind::Title,
    }
}

/// The row in this part of a line, if that is nine cells and nothing else.
fn row_in(source: &Source, place: Range<usize>) -> Option<Row> {
    let start = place.start;
    let cells = &source.text[place];
    // The spaces keep each cell at its place in the line.
    let padded = " ".repeat(start) + cells;
    let row = Row::new(Source { number: source.number, text: source.text.clone() }, &padded);
    let is_row = row.width() == 9
        && !row.is_uneven
        && row.symbols.iter().all(|symbol| symbol.glyph.is_cell());
    let is_ornament = !cells.contains(|char: char| char == '.' || char.is_ascii_digit());
    (is_row && !is_ornament && !is_date(cells)).then_some(row)
}

/// More than a row of digits and dots, which no number, date, address or row of leader dots is.
fn is_cut_puzzle(field: &str) -> bool {
    field.len() > 9
        && count_cells(field) == field.len()
        && field.contains("..")
        && field.split('.').filter(|digits| is_number(digits)).count() > 2
}

/// Whether a field holds a title or a short number, and so is not what is left of a puzzle.
pub fn is_label(field: &str) -> bool {
    let is_run = |word: &str| {
        word.len() >= 9
            && 2 * count_cells(word) > word.len()
            && !is_date(word)
            && !word.contains(char::is_alphabetic)
    };
    !symbol::is_missing(field)
        && count_cells(field) <= LONGEST_ID
        && !field.split(is_separator).any(is_run)
        && words::scientific(0, field.trim()).is_none()
}

/// Whether a line is a row of a grid.
pub fn is_row(line: &[u8]) -> bool {
    matches!(classify(0, line, false), LineKind::Row(row) if is_whole_row(&row))
}

/// Whether a line is a row of a grid, or a whole puzzle with no other field.
pub fn is_row_or_puzzle(line: &[u8]) -> bool {
    match classify(0, line, false) {
        LineKind::Row(row) => is_whole_row(&row),
        LineKind::Puzzles(found) => found[0].is_classic() && !words::holds_puzzle(&tidy(line)),
        _ => false,
    }
}

fn is_whole_row(row: &Row) -> bool {
    row.width() >= 9 && row.is_mostly_cells() && !row.is_uneven
}

pub fn row_of_text(number: u64, text: &str) -> Row {
    let text = tidy(text.as_bytes());
    Row::new(Source { number, text: text.clone() }, &text)
}

/// Whether text is made of cells more than of anything else, and so was meant as a puzzle even if
/// it cannot be read as one.
pub fn looks_like_cells(text: &str) -> bool {
    let text = tidy(text.as_bytes());
    let is_of_name = |char: char| char == '/' || (char.is_alphabetic() && !"xXO".contains(char));
    words::holds_puzzle(&text) || count_cells(&text) > LONGEST_ID || !text.contains(is_of_name)
}

fn classify_cells(mut row: Row, text: &str) -> LineKind {
    let width = row.symbols.len();
    let cells = row.symbols.iter().filter(|symbol| symbol.glyph.is_cell()).count();
    if let Some(line) = without_digits(&row, text, cells) {
        return line;
    }
    // At the width of a row or a puzzle, even a few cells make the rest a slip and not a title.
    let is_three_quarters_cells = 4 * cells >= 3 * width;
    let has_slips = TELLING_WIDTHS.contains(&width) && has_cells(&row);
    if !is_three_quarters_cells && !has_slips {
        return LineKind::Title;
    }
    if width <= LONGEST_ID || row.is_filler() {
        return LineKind::Row(row);
    }
    // A delimiter may follow the last cell.
    if width == 81 + 1 && row.symbols[..81].iter().all(|symbol| !symbol.glyph.is_empty_field()) {
        row.symbols.pop_if(|last| last.glyph.is_empty_field());
    }
    match symbol::read_whole(row.symbols, &row.source) {
        Ok(_) if row.is_uneven => LineKind::damaged(&row.source, Fault::UnevenGroups),
        read => LineKind::Puzzles(vec![Found::of_grid(row.source.number, read)]),
    }
}

fn has_cells(row: &Row) -> bool {
    row.symbols.iter().any(|symbol| match &symbol.glyph {
        Glyph::Other(group) => is_number(group),
        _ => true,
    })
}

/// A line with no digit is an empty line or a border, unless it could be blank cells.
fn without_digits(row: &Row, text: &str, cells: usize) -> Option<LineKind> {
    let is_made_of = |chars: &str| text.chars().all(|char| chars.contains(char));
    if text.contains(|char: char| char.is_ascii_digit()) {
        None
    } else if is_made_of("|-: ")
        && text.contains('-')
        && text.matches('|').count() >= DELIMITERS_IN_ROW
    {
        Some(LineKind::Rule)
    } else if text.contains('+') || text.matches('-').count() > 9 {
        Some(LineKind::Border)
    } else if row.is_filler() || matches!(cells, 9 | 81) {
        None
    } else if is_made_of(" \t,;\"") {
        Some(LineKind::Empty)
    } else {
        let is_damaged_row = cells >= FEWEST_BLANKS && text.contains(['.', 'x', 'X', '?']);
        (!is_damaged_row && !text.contains(char::is_alphabetic)).then_some(LineKind::Border)
    }
}

/// Mostly letters. A run of `x` is cells, and a run of `O` is a slip for them.
fn is_word(field: &str) -> bool {
    let is_letter = |char: &char| char.is_alphabetic() || *char == char::REPLACEMENT_CHARACTER;
    let letters = field.chars().filter(is_letter).count();
    let is_mostly_letters = letters > 1 && 2 * letters > field.chars().count();
    let may_be_cells = || field.chars().filter(is_letter).all(|char| "xXOo".contains(char));
    is_name_of_cell(field) || (is_mostly_letters && !may_be_cells() && !is_null(field))
}

/// As in a hint.
fn is_name_of_cell(field: &str) -> bool {
    matches!(field.trim_end_matches('.').as_bytes(), [b'r', b'1'..=b'9', b'c', b'1'..=b'9'])
}

/// A date with a year of four figures, or one written with slashes, perhaps with a time after it.
fn is_date(text: &str) -> bool {
    let ends_date = |char| char != '/' && (is_separator(char) || char == 'T');
    let Some((_, field)) = fields(text, ends_date).next() else { return false };
    // Nine characters without a zero are more likely a row.
    let may_be_row = field.len() == 9 && !field.contains(['0', '/']);
    !may_be_row
        && count_cells(text) <= LONGEST_DATE
        && ['-', '.', '/'].into_iter().any(|mark| is_date_with(mark, field))
}

fn is_date_with(mark: char, field: &str) -> bool {
    let mut parts = field.split(mark);
    let (Some(first), Some(middle), Some(last), None) =
        (parts.next(), parts.next(), parts.next(), parts.next())
    else {
        return false;
    };
    let is_year = |part: &str| matches!(part.as_bytes(), [b'1', b'9', _, _] | [b'2', b'0', _, _]);
    let is_day = |part: &str| part.len() <= 2 && matches!(part.parse::<u8>(), Ok(1..=31));
    let is_year_first = is_year(first) && is_day(last);
    let is_year_last = is_day(first) && (is_year(last) || (mark == '/' && last.len() == 2));
    is_number(first) && is_day(middle) && is_number(last) && (is_year_first || is_year_last)
}

/// Blanks out all but the lists of cells, in a line that has any in brackets. Also says whether
/// those lists are all of one length.
fn without_code(text: &str) -> (String, bool) {
    const OPENERS: [char; 3] = ['[', '(', '{'];
    const CLOSERS: [char; 3] = [']', ')', '}'];
    let mut cells = String::new();
    let mut lengths = Vec::new();
    for (start, part) in fields(text, |char| OPENERS.contains(&char) || CLOSERS.contains(&char)) {
        let is_in_brackets = part.len() < text.len()
            && !text[..start].ends_with(CLOSERS)
            && !text[start + part.len()..].starts_with(OPENERS);
        if !is_in_brackets || !is_list_of_cells(part) {
            continue;
        }
        let list = with_dots_for_empty_strings(part);
        lengths.push(fields(&list, is_separator).count());
        cells.extend(std::iter::repeat_n(' ', start - cells.len()));
        cells.push_str(&list.replace([',', ';'], " "));
    }
    let agree = lengths.iter().all(|&length| length == lengths[0]);
    (if lengths.is_empty() { text.to_owned() } else { cells }, agree)
}

fn is_list_of_cells(list: &str) -> bool {
    (count_cells(list) >= SHORTEST_LIST || list.matches(',').count() >= SHORTEST_LIST)
        && !fields(list, is_separator).any(|(_, field)| is_word(field))
}

/// In code a blank may be an empty string, and is never an empty field. The length stays the same.
fn with_dots_for_empty_strings(list: &str) -> String {
    if !list.contains(',') {
        return list.to_owned();
    }
    list.replace("\"\"", ". ").replace("''", ". ").replace("\" \"", ".  ").replace("' '", ".  ")
}
