//! What is never inert in free text.
//!
//! - One of our status words, at the start of a line.
//! - A link to a Sudoku site that carries a puzzle, or stands for one.
//! - A word and a colon before a cell's name, unless that starts a sentence about it, as a hint does.
//! - A list of cells' names, alone or after the name of a rule; or a list of cages' sums.
//! - A run of cells as long as a row, with digits and blanks; digits alone are an id.
//! - A run of letters in patches, as a map's labels are.

use super::purpose::bare;
use crate::rules::drawn::{ClueKind, Name};
use crate::rules::{
    COMMON_SIDES, Flaw, LARGEST_SIDE, SIDES, SMALLEST_AREA, Square, Written, side_of,
};
use crate::text::cells::{self, LONGEST_ID};
use crate::text::error::Fault;
use crate::text::link::refuse_link;
use crate::text::rule_words::{self, names_rule};
use crate::text::split::{count_cells, is_number, is_separator, offset_in};
use crate::text::status::StatusWord;
use crate::text::tidy::quoted;

/// A shorter run of cells cannot be told from a number or a range, such as `1..4`.
const SHORTEST_RUN: usize = 6;

/// What is said of a drawn rule that we have, where it cannot be read.
pub const IN_THIS_FORM: &str =
    ", unless it is a section of one puzzle and lists cells as r1c1,r1c2,";

/// Refuses words that are a puzzle, a piece of one, or a rule.
pub fn refuse_what_matters(text: &str) -> Result<(), Fault> {
    if let Some(status) = status_at_start(text) {
        return Err(Fault::Reported(status.name()));
    }
    refuse_link(text)?;
    refuse_in_layout(text)?;
    if let Some(name) = rule_before_places(text) {
        return Err(unknown_rule(name));
    }
    if is_list_of_squares(text) {
        let what = format!("'{}', a list of cells as for a cage or a line,", quoted(text));
        return Err(Fault::Unsupported(what));
    }
    if is_list_of_sums(text) {
        return Err(Fault::Unsupported(format!("'{}', a list of cages' sums,", quoted(text))));
    }
    if let Some(run) = words(text).find(|word| is_run_of_labels(word)) {
        let what = format!("'{}', a piece of a map of regions or cages,", quoted(run));
        return Err(Fault::Unsupported(what));
    }
    let is_piece = |word: &&str| is_run_of_cells(word) || is_damaged_grid(word);
    match words(text).find(is_piece).or_else(|| spaced_run(text)) {
        Some(run) => Err(Fault::Variant(Flaw(format!(
            "'{}' looks like a piece of a grid; write the whole grid, or put # before a remark",
            quoted(run)
        )))),
        None => Ok(()),
    }
}

/// Whether a short remark is inert at a glance, and raises no doubt. Large files have one on each line.
/// It has only numbers, such as `7.2`, and words that are neither labels nor like the name of a rule.
#[inline]
pub fn is_plain_remark(remark: &[u8]) -> bool {
    let is_plain = |word: &[u8]| match word.first() {
        None => true,
        Some(b'0'..=b'9') => {
            word.iter().all(|&byte| byte.is_ascii_digit() || byte == b'.')
                && !word.windows(2).any(|pair| pair == b"..")
        }
        Some(_) => {
            word.iter().all(u8::is_ascii_alphabetic)
                && str::from_utf8(word)
                    .is_ok_and(|word| !rule_words::may_name_rule(word) && !is_run_of_labels(word))
        }
    };
    remark.len() <= LONGEST_ID
        && remark.split(|byte| matches!(byte, b' ' | b'/' | b'=' | b'#')).all(is_plain)
}

/// Layout may hold labels, which look like cells, but no rule.
pub fn refuse_in_layout(text: &str) -> Result<(), Fault> {
    match words_before_cells(text).next() {
        Some(word) => Err(unknown_rule(word)),
        None => Ok(()),
    }
}

/// A worked solution has words of its own before cells, as in `single: r5c5`, but no rule's name.
pub fn refuse_named_rule(text: &str) -> Result<(), Fault> {
    match words_before_cells(text).find(|word| names_rule(word)) {
        Some(word) => Err(unknown_rule(word)),
        None => Ok(()),
    }
}

fn unknown_rule(name: &str) -> Fault {
    let is_drawn = Name::spelled(&bare(name)).is_some();
    let how = if is_drawn { IN_THIS_FORM } else { "" };
    Fault::Unsupported(format!("the rule '{}'{how}", quoted(name)))
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// The word that one of our commands printed in the place of a puzzle, as a line or a CSV record.
fn status_at_start(text: &str) -> Option<StatusWord> {
    const BETWEEN_FIELDS: [char; 4] = [',', ';', '\t', '"'];
    let text = text.trim_matches(' ').trim_start_matches(BETWEEN_FIELDS);
    let rest = text.trim_start_matches(|char: char| char.is_ascii_lowercase());
    let is_alone = rest.is_empty() || rest.starts_with(BETWEEN_FIELDS);
    match StatusWord::named(&text[..text.len() - rest.len()])? {
        // That is never written alone, and is a common title over a solution.
        StatusWord::Solved => None,
        // `unique: true` is a remark.
        status @ (StatusWord::Unique | StatusWord::Correct) => is_alone.then_some(status),
        status => (is_alone || rest.starts_with(':')).then_some(status),
    }
}

/// Each word that stands before a colon, perhaps with a number, and the text up to the next such word.
fn clauses(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_of_word = |char: char| char.is_alphabetic() || char == '-' || char == '_';
    let mut done = 0;
    text.match_indices(':').filter_map(move |(colon, _)| {
        let since = &text[std::mem::replace(&mut done, colon)..colon];
        let before = since.trim_end_matches(|char: char| char.is_ascii_digit() || char == ' ');
        let word = &before[before.trim_end_matches(is_of_word).len()..];
        // The `c` of a cell's name is no word.
        let is_word = word.len() > 1 || (!word.is_empty() && before.len() == since.len());
        is_word.then(|| (word, &text[colon..]))
    })
}

/// Each word such as the `thermo` of `thermo:r1c1,r1c2`, or of `sandwich: 15:r1c1`.
fn words_before_cells(text: &str) -> impl Iterator<Item = &str> {
    let is_before_cells = |char: char| char.is_ascii_digit() || " \t:,\"'[(".contains(char);
    let before_cells = clauses(text).filter(move |(word, rest)| {
        starts_with_cell(rest.trim_start_matches(is_before_cells)) && !is_hint(word, rest)
    });
    before_cells.map(|(word, _)| word)
}

/// Whether a word and what follows it are a sentence, such as `Hint: r1c3 is 4.`, and name no rule.
pub fn is_hint(word: &str, rest: &str) -> bool {
    word.starts_with(char::is_uppercase) && rest.trim_end().ends_with('.') && !names_rule(word)
}

/// The `thermo` of `thermo r1c1 r1c2`, `thermo: A1,A2` or `thermo: (1,1),(1,2)`.
fn rule_before_places(text: &str) -> Option<&str> {
    let text = text.trim_end();
    let is_place = |word: &str| {
        let figures = word.trim_start_matches(|char: char| char.is_ascii_alphabetic());
        Square::named(word).is_some() || (word.len() <= 2 && is_number(figures))
    };
    let backwards = text.rsplit(|char| is_separator(char) || char == '-');
    let backwards = backwards.filter(|word| !word.is_empty());
    let places = backwards.clone().take_while(|word| is_place(word));
    let count = places.clone().count();
    let has_names = places.clone().any(|place| !is_number(place));
    // A title may have a date in it, but not so many numbers as a row has.
    let fewest = if has_names { 2 } else { *SIDES.start() };
    if count < fewest {
        return None;
    }
    // One more word may follow the name, as in `sandwich rows:`.
    let mut before = backwards.skip(count).take(if count > SHORTEST_RUN { 2 } else { 1 });
    before.find(|name| {
        let is_cage = has_names && name.eq_ignore_ascii_case("cage");
        let is_drawn = has_names && ClueKind::of_keyword(name).is_some();
        is_cage || is_drawn || (name.len() > 1 && names_rule(name))
    })
}

/// Cells' names and numbers, after one word at most, as in `15 r1c1 r1c2` or `cage 15 r1c1 r1c2`.
fn is_list_of_squares(text: &str) -> bool {
    let words = |text| words(text).flat_map(|word| word.split('+')).filter(|it| !it.is_empty());
    let is_as_in_chess = |word: &str| matches!(word.as_bytes(), [b'A'..=b'I', b'1'..=b'9']);
    let is_after_sum = words(text).next().is_some_and(is_number);
    let is_square =
        |word: &&str| Square::named(word).is_some() || (is_after_sum && is_as_in_chess(word));
    // A solver writes its steps so, as in `r1c1<>5`.
    let is_reasoning = ["<>", "=>"].iter().any(|sign| text.contains(sign));
    let mut later = words(text).skip(1);
    words(text).filter(is_square).count() > 1
        && !is_reasoning
        && later.all(|word| is_square(&word) || is_number(word))
}

/// As in `a=3,b=7,c=8,d=6`: a sum for each of the first labels.
fn is_list_of_sums(text: &str) -> bool {
    let has_sum = |label: &str| {
        let mut items = text.split([' ', ',', ';', ':']);
        items.any(|item| item.strip_prefix(label).is_some_and(is_number))
    };
    ["a=", "b=", "c=", "d="].into_iter().all(has_sum)
}

/// Digits with dots or dashes among them, which no number, date or row of leader dots is.
fn is_run_of_cells(word: &str) -> bool {
    let length = word.len();
    let is_long = length > LARGEST_SIDE;
    if length < SHORTEST_RUN || !(is_long || COMMON_SIDES.contains(&length)) || !word.is_ascii() {
        return false;
    }
    let is_blank = |char| matches!(char, '.' | '_' | '-' | '*');
    let has_gap = ["..", "__", "--", "**"].iter().any(|gap| word.contains(gap));
    let groups = word.split(is_blank).filter(|group| !group.is_empty());
    let is_in_letters =
        length > 9 && !word.contains(char::is_lowercase) && groups.clone().count() > 3;
    let are_cells = count_cells(word) == length && groups.count() > 1;
    if !has_gap || word.contains('0') || !(are_cells || is_in_letters) {
        return false;
    }
    let side = side_of(length).filter(|_side| is_long).unwrap_or(length.min(LARGEST_SIDE));
    let digits = cells::digits(&Written::spell(word), side);
    digits.is_some_and(|digits| length > 9 || !cells::has_repeat(digits))
}

/// Enough digits and dots for the smallest grid, with a word joined to them or one slip among them. No
/// number, date, address or row of leader dots is that.
fn is_damaged_grid(word: &str) -> bool {
    let cells = word.trim_matches(char::is_alphabetic);
    let count = count_cells(cells);
    count + 1 >= SMALLEST_AREA.max(cells.chars().count())
        && cells.contains("..")
        && cells.split('.').filter(|group| !group.is_empty()).count() > 2
}

/// A run of cells with a space or a comma after each.
fn spaced_run(text: &str) -> Option<&str> {
    let is_cell = |word: &&str| matches!(word.as_bytes(), [b'.' | b'0'..=b'9']);
    let mut rest = words(text);
    loop {
        let first = rest.find(is_cell)?;
        let (mut length, mut dots, mut zeros) = (0, 0, 0);
        for cell in std::iter::once(first).chain(rest.by_ref().take_while(is_cell)) {
            length += 1;
            dots += usize::from(cell == ".");
            zeros += usize::from(cell == "0");
        }
        let has_blanks = dots > 0 || (zeros > 0 && length > LARGEST_SIDE);
        if length >= SHORTEST_RUN && has_blanks && dots + zeros + 1 < length {
            return Some(&text[offset_in(text, first)..]);
        }
    }
}

/// Early letters of one case, of which a third or more repeat their neighbour.
fn is_run_of_labels(word: &str) -> bool {
    let letters = word.as_bytes();
    let is_one_case =
        letters.iter().all(u8::is_ascii_lowercase) || letters.iter().all(u8::is_ascii_uppercase);
    if letters.len() < SHORTEST_RUN || !is_one_case {
        return false;
    }
    let is_early = |letter: &u8| usize::from(letter.to_ascii_lowercase() - b'a') < letters.len();
    let joints = letters.windows(2).filter(|pair| pair[0] == pair[1]).count();
    let is_row_or_map = COMMON_SIDES.contains(&letters.len()) || side_of(letters.len()).is_some();
    is_row_or_map
        && letters.iter().all(is_early)
        && 3 * joints >= letters.len()
        && joints + 1 < letters.len()
}

pub fn starts_with_cell(text: &str) -> bool {
    let mut words = text.split(|char: char| !char.is_ascii_alphanumeric());
    words.next().is_some_and(|word| Square::named(word).is_some())
}
