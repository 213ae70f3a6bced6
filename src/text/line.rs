//! Says what one line is, without looking at its neighbours.

use super::error::{ReadError, Source};
use super::record::{self, LONGEST_ID, is_separator};
use super::row::Row;
use super::symbol::{self, Mark, count_cells, fields, is_null, is_number};
use super::{Fault, tidy::tidy};
use crate::grid::Grid;

pub enum Line {
    Comment,
    Empty,
    Border,
    /// A border such as `|---|---|`, which in Markdown stands under a table's header.
    Rule,
    Title,
    Row(Row),
    Puzzle(u64, Grid),
    Damaged(ReadError),
}

pub fn classify(number: u64, bytes: &[u8]) -> Line {
    if bytes.is_empty() {
        return Line::Empty;
    }
    let mut text = tidy(bytes);
    if let Some(puzzle) = record::unwrap_json(&text) {
        text = tidy(puzzle.as_bytes());
    }
    if let Some(comment) = text.find('#') {
        text.truncate(comment);
        if text.trim_matches([' ', '\t', '"']).is_empty() {
            return Line::Comment;
        }
    }
    if let Some(word) = record::reported(&text) {
        return Line::Damaged(ReadError::at(number, Fault::Reported(word)));
    }
    let source = Source { number, text };
    if let Some(result) = record::read(&source) {
        return result.map_or_else(Line::Damaged, |puzzle| Line::Puzzle(number, puzzle));
    }
    let (cells, brackets_agree) = without_code(&source.text);
    let has_word = fields(&cells, is_separator).any(|(_, field)| is_word(field));
    let mut row = Row::new(source, &cells);
    if (has_word && !row.has_one_bad_cell()) || is_date(&cells) {
        return Line::Title;
    }
    row.uneven |= !brackets_agree;
    classify_cells(row, &cells)
}

fn classify_cells(mut row: Row, text: &str) -> Line {
    let width = row.symbols.len();
    let cells = row.symbols.iter().filter(|symbol| symbol.mark.is_cell()).count();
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
    if width == 82 && row.symbols[..81].iter().all(|symbol| !symbol.mark.is_empty_field()) {
        row.symbols.pop_if(|last| last.mark.is_empty_field());
    }
    match symbol::read_whole(row.symbols, &row.source) {
        Ok(_) if row.uneven => Line::Damaged(row.source.error(Fault::UnevenGroups, None)),
        Ok(puzzle) => Line::Puzzle(row.source.number, puzzle),
        Err(error) => Line::Damaged(error),
    }
}

fn has_cells(row: &Row) -> bool {
    row.symbols.iter().any(|symbol| match &symbol.mark {
        Mark::Other(group) => is_number(group),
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
    letters >= 2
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
