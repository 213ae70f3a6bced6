//! The one splitter: it parts a line into the texts of its cells, whatever the size of the grid.
//!
//! Cells stand one to a field between delimiters, or one to a word, or else one to a character.

use crate::rules::{COMMON_SIDES, LARGEST_SIDE, SIDES, Written, is_null};

/// More than any puzzle has. It bounds the memory that a long line can take.
pub const MOST_CELLS: usize = 1000;

/// With so many short words a line has one cell to a word. Fewer may be boxes.
const FEWEST_WORDS: usize = 9;

/// The fields between the doubled bars of a classic row that has a label.
const LABELLED_BOXES: [usize; 3] = [4, 3, 3];

/// The text of one cell.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub text: &'a str,
    /// Its place in the line, in bytes.
    pub offset: usize,
}

pub struct Split<'a> {
    pub pieces: Vec<Piece<'a>>,
    /// The groups of cells differ in size.
    pub is_uneven: bool,
}

pub fn split(text: &str) -> Split<'_> {
    match delimited(text).or_else(|| in_two_columns(text)) {
        Some(pieces) => Split { pieces, is_uneven: false },
        None => grouped(text),
    }
}

/// The same for text that is known to be cells or labels, perhaps in the brackets of a list.
pub fn split_known(text: &str) -> Vec<String> {
    const BRACKETS: [char; 6] = ['[', ']', '(', ')', '{', '}'];
    let list = if text.contains(']') { text.trim_end_matches([',', ']', ' ']) } else { text };
    let list = list.replace(BRACKETS, " ");
    let word = list.trim_matches([' ', '"', '\'']);
    if !word.contains(|char| " \t,;:|+".contains(char)) {
        return word.chars().take(MOST_CELLS).map(String::from).collect();
    }
    split(&list).pieces.iter().map(|piece| piece.text.to_owned()).collect()
}

/// A digit or a blank of a classic grid.
pub fn is_cell(char: char) -> bool {
    char.is_ascii_digit() || Written::Char(char).may_be_blank()
}

pub fn count_cells(text: &str) -> usize {
    text.chars().filter(|&char| is_cell(char)).count()
}

pub fn is_separator(char: char) -> bool {
    matches!(char, ' ' | '\t' | ',' | ';' | ':' | '|' | '"' | '\'' | '`' | '=' | '&' | '/')
        || matches!(char, '[' | ']' | '(' | ')' | '{' | '}' | '<' | '>')
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The fields between separators, each with its place in bytes. Empty ones are left out.
pub fn fields(text: &str, separates: impl Fn(char) -> bool) -> impl Iterator<Item = (usize, &str)> {
    let fields = text.split(separates).filter(|field| !field.is_empty());
    fields.map(move |field| (offset_in(text, field), field))
}

/// Where a slice of a text starts in it.
pub fn offset_in(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}

/// A line of a frame, which has no cell in it.
pub fn is_border(text: &str) -> bool {
    text.trim_start().starts_with('+')
        || (text.contains(['-', '='])
            && text.contains(['+', '|', '*', '.', '\''])
            && !text.contains(char::is_alphanumeric)
            && !text.contains(" ."))
}

impl<'a> Piece<'a> {
    fn within(line: &str, text: &'a str) -> Piece<'a> {
        Piece { text, offset: offset_in(line, text) }
    }

    fn is_classic(&self) -> bool {
        match Written::of(self.text) {
            Written::Char(char) => is_cell(char),
            Written::Blank => true,
            Written::Number(_) | Written::Word(_) => false,
        }
    }

    fn is_letter(&self) -> bool {
        matches!(self.text.as_bytes(), [letter] if letter.is_ascii_alphabetic())
    }

    /// A number that a large grid or a map may have. `53.` is rather three cells.
    fn is_wide_number(&self) -> bool {
        let Written::Number(number) = Written::of(self.text) else { return false };
        is_number(self.text) || usize::from(number) <= LARGEST_SIDE
    }

    fn is_one_cell(&self) -> bool {
        self.is_classic() || self.is_letter() || self.is_wide_number()
    }

    /// As `5.0` and `nan` are, and `..` is not.
    fn cannot_be_group(&self) -> bool {
        is_null(self.text) || Written::of(self.text).as_char().is_some()
    }

    fn spell(self) -> impl Iterator<Item = Piece<'a>> {
        self.text.char_indices().map(move |(at, char)| Piece {
            text: &self.text[at..at + char.len_utf8()],
            offset: self.offset + at,
        })
    }
}

fn are_mostly<'a>(pieces: &[Piece<'a>], test: impl Fn(&Piece<'a>) -> bool) -> bool {
    2 * pieces.iter().filter(|piece| test(piece)).count() > pieces.len()
}

/// One cell to a field, as spreadsheets and tables have them, so that an empty field is a blank.
fn delimited(text: &str) -> Option<Vec<Piece<'_>>> {
    let counts =
        ['|', '\t', ';', ','].map(|delimiter| (delimiter, text.matches(delimiter).count()));
    let (delimiter, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    if count + 1 < *SIDES.start() {
        return None;
    }
    let mut fields: Vec<_> = text.split(delimiter).take(MOST_CELLS).collect();
    if delimiter == '|' {
        drop_frame(&mut fields);
    }
    let trimmed = fields.iter().map(|field| field.trim_matches([' ', '\t', '"', '\'']));
    let pieces: Vec<_> = trimmed.map(|field| Piece::within(text, field)).collect();
    if pieces.iter().any(|piece| piece.text.len() >= 9 && !piece.is_one_cell()) {
        return None;
    }
    // Bars with several cells between them are the walls of boxes, cages or regions.
    let has_empty_field = pieces.iter().any(|piece| piece.text.is_empty());
    if delimiter == '|' && !has_empty_field && pieces.iter().any(is_several_cells) {
        return None;
    }
    // Two figures between a few bars are the two cells of a box.
    let may_be_boxes = delimiter == '|' && pieces.len() < FEWEST_WORDS;
    let is_cell = |piece: &Piece| piece.is_one_cell() && !(may_be_boxes && is_pair(piece));
    (are_mostly(&pieces, is_cell) && pieces.len() >= *SIDES.start()).then_some(pieces)
}

fn is_several_cells(field: &Piece) -> bool {
    let mut words = fields(field.text, |char| char == ' ');
    field.text.contains(' ') && words.all(|(offset, text)| Piece { text, offset }.is_one_cell())
}

fn is_pair(piece: &Piece) -> bool {
    piece.text.len() == 2 && !piece.cannot_be_group()
}

/// The outer bars frame the row. A doubled bar only marks a box, unless the row needs it as a blank.
fn drop_frame(fields: &mut Vec<&str>) {
    fields.pop_if(|last| last.trim().is_empty());
    if fields[0].trim().is_empty() {
        fields.remove(0);
    }
    let runs = fields.split(|field| field.is_empty()).map(<[_]>::len);
    if !COMMON_SIDES.contains(&fields.len()) || runs.eq(LABELLED_BOXES) {
        fields.retain(|field| !field.is_empty());
    }
}

/// As in ` 7 . 414 .`, where neighbours run together.
fn in_two_columns(text: &str) -> Option<Vec<Piece<'_>>> {
    let line = text.trim_end();
    let runs_together = line.contains(' ') && line.split(' ').any(|word| word.len() > 2);
    if !runs_together || line.len() > 2 * MOST_CELLS {
        return None;
    }
    let mut pieces = Vec::new();
    let mut end = line.len();
    for pair in line.as_bytes().rchunks(2) {
        let length = match pair {
            [b'.' | b'0'..=b'9'] | [b' ', b'.' | b'0'..=b'9'] => 1,
            [b'1' | b'2', b'0'..=b'9'] => 2,
            _ => return None,
        };
        pieces.push(Piece::within(text, line.get(end - length..end)?));
        end -= pair.len();
    }
    pieces.reverse();
    (pieces.len() > 9).then_some(pieces)
}

/// Cells singly or in groups, with anything between.
fn grouped(text: &str) -> Split<'_> {
    let has_exponents = text.contains("e+0") || text.contains("E+0");
    let separates =
        |char| is_separator(char) || matches!(char, '!' | '\\') || (char == '+' && !has_exponents);
    let words = fields(text, separates).take(MOST_CELLS);
    let words: Vec<_> = words.map(|(offset, text)| Piece { text, offset }).collect();
    if are_single(&words) {
        return Split { pieces: words, is_uneven: false };
    }
    let mut pieces = Vec::new();
    let mut groups = &words[..];
    if let [label, rest @ ..] = groups
        && labels_wide_row(label, rest)
    {
        pieces.push(*label);
        groups = rest;
    }
    pieces.extend(groups.iter().flat_map(|group| group.spell()).take(MOST_CELLS));
    Split { pieces, is_uneven: !are_even(groups) }
}

fn are_single(words: &[Piece]) -> bool {
    if words.len() < FEWEST_WORDS {
        return words.len() >= *SIDES.start() && words.iter().all(Piece::cannot_be_group);
    }
    // Nine words of several sizes are a row of candidates, or a row with a slip in one cell.
    let is_list = |word: &Piece| {
        word.text.as_bytes().is_sorted_by(|one, next| one < next)
            && word.text.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
    };
    let are_candidates = words.len() == 9 && !are_even(words) && words.iter().all(is_list);
    are_candidates || are_mostly(words, Piece::is_one_cell)
}

fn are_even(words: &[Piece]) -> bool {
    let size = |word: &Piece| word.text.chars().count();
    words.windows(2).all(|pair| size(&pair[0]) == size(&pair[1]))
}

/// The `10` or the `J` before the tenth row of a large grid.
fn labels_wide_row(first: &Piece, rest: &[Piece]) -> bool {
    let width: usize = rest.iter().map(|word| word.text.len()).sum();
    let is_label = first.is_letter() || (is_number(first.text) && first.text.len() <= 2);
    is_label
        && (10..=LARGEST_SIDE).contains(&width)
        && rest.iter().all(|word| word.text.len() > 2)
        && are_even(rest)
}
