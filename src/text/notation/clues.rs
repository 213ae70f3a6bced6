//! The section of a drawn rule: items such as `r1c1,r1c2` or `10:r1c1,r1c2`, with `;` between them.
//! Every kind is written alike. Whether an item suits its kind is for the draft's checks to say.

use super::read::run_of;
use crate::rules::drawn::{ClueKind, Listed, Numbers};
use crate::rules::{Flaw, Square};
use crate::text::tidy::quoted;

/// Whether text starts with the name of a cell, perhaps after numbers or brackets.
pub fn starts_with_clue(text: &str) -> bool {
    let is_before_cells = |char: char| char.is_ascii_digit() || " \t\r\n:,;[(\"'".contains(char);
    let cells = text.trim_start_matches(is_before_cells);
    Square::named(run_of(cells, |char| char.is_ascii_alphanumeric())).is_some()
}

/// Whether text is meant as items, though it may have a slip: it has a word like the name of a cell,
/// and is no sentence.
pub fn is_more_clues(text: &str) -> bool {
    let is_like_cell = |word: &str| {
        matches!(word.as_bytes(), [b'r' | b'R', b'0'..=b'9', ..]) && word.contains(['c', 'C'])
    };
    let words = text.split([' ', '\t', ',', ';', ':']).filter(|word| !word.is_empty());
    words.take_while(|word| !word.chars().all(char::is_alphabetic)).any(is_like_cell)
}

/// The end of a line ends an item, unless a comma or a colon says that it goes on.
pub fn read_clues(kind: &ClueKind, lines: &[String]) -> Result<Vec<Listed>, Flaw> {
    let mut text = String::new();
    for line in lines.iter().map(|line| line.trim()) {
        if !text.ends_with([',', ':']) && !line.starts_with(',') {
            text.push(';');
        }
        text.push_str(line);
    }
    let items = text.trim_end_matches(',').split(';').map(str::trim);
    let items = items.filter(|item| !item.is_empty());
    items.map(|item| read_item(item).ok_or_else(|| no_item(kind, item))).collect()
}

fn read_item(text: &str) -> Option<Listed> {
    let mut numbers = Vec::new();
    let mut cells = text;
    if let Some((before, after)) = text.split_once(':') {
        for number in members(before) {
            numbers.push(number.parse::<u16>().ok()?.into());
        }
        cells = after;
    }
    let squares = members(cells).into_iter().map(Square::named).collect::<Option<_>>()?;
    Some(Listed { numbers, squares })
}

/// Either commas or spaces part them. With both, the spaces may be meant to part whole items.
fn members(list: &str) -> Vec<&str> {
    if list.contains(',') {
        list.split(',').map(str::trim).collect()
    } else {
        list.split_whitespace().collect()
    }
}

fn no_item(kind: &ClueKind, text: &str) -> Flaw {
    let numbers = match kind.numbers {
        Numbers::None | Numbers::Optional => "",
        Numbers::One => "5:",
        Numbers::OneOrMore => "1,4:",
    };
    Flaw(format!(
        "'{}' is no {}; write it as in {}:{numbers}r1c1,r1c2, with ';' before the next",
        quoted(text).escape_debug(),
        kind.noun,
        kind.keyword
    ))
}
