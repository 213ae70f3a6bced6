//! Says what one line is, without looking at its neighbours.

use super::row::Row;
use super::symbol::{self, Glyph, count_cells, fields, is_cell, is_null, is_number, is_separator};
use super::tidy::tidy;
use super::{marks, words};
use crate::text::error::{Fault, Source};
use crate::text::found::Found;
use crate::text::quick::LONGEST_ID;

pub enum Line {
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

impl Line {
    fn damaged(source: &Source, fault: Fault) -> Line {
        Line::Puzzles(vec![Found::new(source.number, Err(source.error(fault, None)))])
    }
}

pub fn classify(number: u64, bytes: &[u8], keeps: bool) -> Line {
    if bytes.is_empty() {
        return Line::Empty;
    }
    let mut text = without_row_label(tidy(bytes));
    if text.split_whitespace().eq(["c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "c9"]) {
        return Line::Title;
    }
    // A `#` may be a sign on a cell.
    if let Some(cells) = marks::read_row(&text).filter(|_| !text.trim_start().starts_with("# ")) {
        return Line::Row(Row::of_symbols(Source { number, text }, cells));
    }
    if let Some(comment) = comment_start(&text) {
        text.truncate(comment);
        if text.trim_matches([' ', '\t', '"']).is_empty() {
            return Line::Comment;
        }
    }
    let source = Source { number, text };
    if let Some(mut position) = marks::read_line(&source) {
        position.fields = if keeps { words::beside_marks(&source.text) } else { Vec::new() };
        return Line::Puzzles(vec![position]);
    }
    let puzzles = words::read(&source, keeps);
    if !puzzles.is_empty() {
        return Line::Puzzles(puzzles);
    }
    if let Some(word) = words::reported(&source.text) {
        return Line::Puzzles(vec![Found::bad(number, Fault::Reported(word))]);
    }
    let (cells, brackets_agree) = without_code(&source.text);
    if is_date(&cells) {
        return Line::Title;
    }
    let has_word = fields(&cells, is_separator).any(|(_, field)| is_word(field));
    let mut row = Row::new(source, &cells);
    if has_word && !row.has_one_bad_cell() {
        return classify_worded(row.source);
    }
    row.uneven |= !brackets_agree;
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
fn classify_worded(source: Source) -> Line {
    let text = &source.text;
    let words = fields(text, is_separator).filter(|(_, field)| is_word(field));
    let bounds: Vec<_> = words.map(|(start, word)| (start, start + word.len())).collect();
    let (Some(&(first, _)), Some(&(_, last))) = (bounds.first(), bounds.last()) else {
        return Line::Title;
    };
    let row_in = |start: usize, end: usize| {
        let cells = &text[start..end];
        let blanked = format!("{:start$}{cells}", "");
        let row = Row::new(Source { number: source.number, text: text.clone() }, &blanked);
        let is_row =
            row.width() == 9 && !row.uneven && row.symbols.iter().all(|it| it.glyph.is_cell());
        let is_ornament = !cells.contains(|char: char| char == '.' || char.is_ascii_digit());
        (is_row && !is_ornament && !is_date(cells)).then_some(row)
    };
    // A key's letter may stand between a row and its words, as in "q quit".
    let cells_end = text[..first].rfind(|char| is_cell(char) || char == '|').map_or(0, |at| at + 1);
    if let Some(row) = row_in(0, cells_end).filter(|_| !is_number(text[..cells_end].trim())) {
        return Line::Row(row);
    }
    let label_end = text[last..].find(':').map_or(last, |at| last + at + 1);
    let last_word = text.trim_end().rfind(' ').unwrap_or(0).max(last);
    let starts = [label_end, last_word].into_iter();
    if let Some(row) =
        starts.filter_map(|start| row_in(start, text.len())).next().or_else(|| row_in(0, cells_end))
    {
        return Line::Labelled(row);
    }
    match fields(text, is_separator).find(|(_, field)| is_cut_puzzle(field)) {
        Some((_, run)) => Line::damaged(&source, Fault::PuzzleLength(run.len())),
        None => Line::Title,
    }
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

/// Whether a line is a row of a grid, or, unless `rows_only`, a whole puzzle with no other field.
pub fn is_row_or_puzzle(line: &[u8], rows_only: bool) -> bool {
    match classify(0, line, false) {
        Line::Row(row) => row.width() >= 9 && row.is_mostly_cells() && !row.uneven,
        Line::Puzzles(found) => {
            !rows_only && found[0].read.is_ok() && !words::holds_puzzle(&tidy(line))
        }
        _ => false,
    }
}

pub fn row_of_text(number: u64, text: &str) -> Row {
    let text = tidy(text.as_bytes());
    Row::new(Source { number, text: text.clone() }, &text)
}

/// Whether text is made of cells more than of anything else, and so was meant as a puzzle even if
/// it cannot be read as one.
pub fn looks_like_cells(text: &str) -> bool {
    let text = tidy(text.as_bytes());
    words::holds_puzzle(&text)
        || count_cells(&text) > LONGEST_ID
        || !text
            .contains(|char: char| char == '/' || (char.is_alphabetic() && !"xXO".contains(char)))
}

fn classify_cells(mut row: Row, text: &str) -> Line {
    let width = row.symbols.len();
    let cells = row.symbols.iter().filter(|symbol| symbol.glyph.is_cell()).count();
    if let Some(line) = without_digits(&row, text, cells) {
        return line;
    }
    // At the width of a row or a puzzle, even a few cells make the rest a slip and not a title.
    if 4 * cells < 3 * width && !(matches!(width, 9 | 16 | 81 | 256) && has_cells(&row)) {
        return Line::Title;
    }
    if width <= LONGEST_ID || row.is_filler() {
        return Line::Row(row);
    }
    if width == 82 && row.symbols[..81].iter().all(|symbol| !symbol.glyph.is_empty_field()) {
        row.symbols.pop_if(|last| last.glyph.is_empty_field());
    }
    match symbol::read_whole(row.symbols, &row.source) {
        Ok(_) if row.uneven => Line::damaged(&row.source, Fault::UnevenGroups),
        read => Line::Puzzles(vec![Found::new(row.source.number, read)]),
    }
}

fn has_cells(row: &Row) -> bool {
    row.symbols.iter().any(|symbol| match &symbol.glyph {
        Glyph::Other(group) => is_number(group),
        _ => true,
    })
}

/// A line with no digit is an empty line or a border, unless it could be blank cells.
fn without_digits(row: &Row, text: &str, cells: usize) -> Option<Line> {
    let is_made_of = |chars: &str| text.chars().all(|char| chars.contains(char));
    if text.contains(|char: char| char.is_ascii_digit()) {
        None
    } else if is_made_of("|-: ") && text.contains('-') && text.matches('|').count() >= 8 {
        Some(Line::Rule)
    } else if text.contains('+') || text.matches('-').count() > 9 {
        Some(Line::Border)
    } else if row.is_filler() || matches!(cells, 9 | 81) {
        None
    } else if is_made_of(" \t,;\"") {
        Some(Line::Empty)
    } else {
        let is_damaged_row = cells >= 4 && text.contains(['.', 'x', 'X', '?']);
        (!is_damaged_row && !text.contains(char::is_alphabetic)).then_some(Line::Border)
    }
}

/// Mostly letters. A run of `x` is cells, and a run of `O` is a slip for them.
fn is_word(field: &str) -> bool {
    let is_letter = |char: &char| char.is_alphabetic() || *char == char::REPLACEMENT_CHARACTER;
    let letters = field.chars().filter(is_letter).count();
    // The name of a cell, as in a hint.
    matches!(field.trim_end_matches('.').as_bytes(), [b'r', b'1'..=b'9', b'c', b'1'..=b'9'])
        || letters >= 2
            && 2 * letters > field.chars().count()
            && field.chars().filter(is_letter).any(|char| !"xXOo".contains(char))
            && !is_null(field)
}

/// A date with a year of four figures, or one written with slashes, perhaps with a time after it.
fn is_date(text: &str) -> bool {
    let Some((_, field)) =
        fields(text, |char| char != '/' && (is_separator(char) || char == 'T')).next()
    else {
        return false;
    };
    let is_year =
        |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let is_day =
        |part: &str| part.len() <= 2 && part.parse().is_ok_and(|day: u8| (1..=31).contains(&day));
    // Nine characters without a zero are more likely a row.
    (field.len() != 9 || field.contains(['0', '/']))
        && count_cells(text) <= 20
        && ['-', '.', '/'].into_iter().any(|mark| {
            match field.splitn(4, mark).collect::<Vec<_>>()[..] {
                [first, month, last] if is_day(month) && is_number(first) && is_number(last) => {
                    (is_year(first) && is_day(last))
                        || (is_day(first) && (is_year(last) || (mark == '/' && last.len() == 2)))
                }
                _ => false,
            }
        })
}

/// Blanks out all but the lists of cells, in a line that has any in brackets. Also says whether
/// those lists are all of one length.
fn without_code(text: &str) -> (String, bool) {
    const OPENERS: [char; 3] = ['[', '(', '{'];
    const CLOSERS: [char; 3] = [']', ')', '}'];
    let is_list = |&(start, list): &(usize, &str)| {
        let (before, after) = (&text[..start], &text[start + list.len()..]);
        list.len() < text.len()
            && !before.ends_with(CLOSERS)
            && !after.starts_with(OPENERS)
            && (count_cells(list) >= 6 || list.matches(',').count() >= 6)
            && !fields(list, is_separator).any(|(_, field)| is_word(field))
    };
    let parts = fields(text, |char| OPENERS.contains(&char) || CLOSERS.contains(&char));
    let (mut cells, mut lengths) = (String::new(), Vec::new());
    for (start, list) in parts.filter(is_list) {
        // In code a blank may be an empty string, and is never an empty field.
        let list = ["\"\"", "''", "\" \"", "' '"].iter().fold(list.to_owned(), |list, blank| {
            if list.contains(',') {
                list.replace(blank, &format!("{:1$}", '.', blank.len()))
            } else {
                list
            }
        });
        lengths.push(fields(&list, is_separator).count());
        cells.extend(std::iter::repeat_n(' ', start - cells.len()));
        cells.push_str(&list.replace([',', ';'], " "));
    }
    let agree = lengths.iter().all(|&length| length == lengths[0]);
    (if lengths.is_empty() { text.to_owned() } else { cells }, agree)
}
