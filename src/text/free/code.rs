//! Lists of cells in the brackets of a program.

use super::worded::is_word;
use crate::rules::{LARGEST_SIDE, SIDES, Written};
use crate::text::cells;
use crate::text::split::{count_cells, fields, is_separator};

/// A list with fewer cells than this is an index or a size, unless it is clearly a row.
const SHORTEST_LIST: usize = 6;

/// Blanks out all but the lists of cells, in a line that has any in brackets. Also says whether
/// those lists are all of one length.
pub fn without_code(text: &str) -> (String, bool) {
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
    let items = list.split(is_separator).filter(|item| !item.is_empty());
    let is_cell = |item: &str| !matches!(Written::of(item), Written::Word(_) | Written::Number(_));
    let is_long = count_cells(list) >= SHORTEST_LIST || list.matches(',').count() >= SHORTEST_LIST;
    let smallest = *SIDES.start();
    let has_short_row = (list.split(',').count() >= smallest || items.clone().count() >= smallest)
        && items.clone().all(is_cell);
    let is_quoted_row = list.contains(['"', '\'']) && count_cells(list) == smallest;
    let is_in_capitals = |item: &str| {
        item.len() > 9
            && cells::fit(&Written::spell(item), LARGEST_SIDE)
            && !item.contains(char::is_lowercase)
    };
    let has_long_row = items.clone().any(is_in_capitals);
    (is_long || has_short_row || is_quoted_row || has_long_row)
        && items.clone().all(|item| !is_word(item) || is_in_capitals(item))
}

/// In code a blank may be an empty string, and is never an empty field. The length stays the same.
fn with_dots_for_empty_strings(list: &str) -> String {
    if !list.contains(',') {
        return list.to_owned();
    }
    list.replace("\"\"", ". ").replace("''", ". ").replace("\" \"", ".  ").replace("' '", ".  ")
}
