//! Dates, which are made of cells and are titles.

use crate::text::split::{count_cells, fields, is_number, is_separator};

/// A date and its time have no more figures and dashes than this.
const LONGEST_DATE: usize = 20;

/// A date with a year of four figures, or one written with slashes, perhaps with a time after it.
pub fn is_date(text: &str) -> bool {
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
