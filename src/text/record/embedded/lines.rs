//! Cuts a text into lines, and finds the cells among the words of each.

use crate::text::tidy::{TO_FULL_WIDTH, narrow};

const BLANKS: [char; 4] = ['0', '.', '_', '·'];

/// These tags of HTML are borders.
const TABLE_TAGS: [&str; 6] = ["table", "thead", "tbody", "tr", "th", "td"];

/// A cell as it is written, `at` this byte of the text.
#[derive(Clone, Copy)]
pub struct Symbol {
    pub at: usize,
    pub char: char,
}

impl Symbol {
    /// A blank is 0.
    pub fn value(self) -> u8 {
        narrow(self.char).to_digit(10).unwrap_or(0) as u8
    }

    /// Another digit, in the same width as this one.
    pub fn written_alike(self, value: u8) -> char {
        let digit = char::from(b'0' + value);
        if self.char.is_ascii() {
            return digit;
        }
        char::from_u32(u32::from(digit) + TO_FULL_WIDTH).unwrap_or(digit)
    }

    pub fn end(self) -> usize {
        self.at + self.char.len_utf8()
    }

    pub(super) fn is_full_stop(self) -> bool {
        narrow(self.char) == '.'
    }

    pub fn touches(&self, next: &Symbol) -> bool {
        self.end() == next.at
    }
}

#[derive(Default)]
pub struct Line<'a> {
    pub stretches: Vec<Stretch>,
    /// Empty if it has none but single letters, which may be labels. The `C` of a column's
    /// label is a word.
    pub first_word: &'a str,
}

/// A run of cells that no word interrupts.
pub struct Stretch {
    pub cells: Vec<Symbol>,
    /// The last lone digit before it on its line, as in `Row 4:` or `R4`.
    pub number: Option<u8>,
    /// Neither a word nor an empty line parts it from the stretch before.
    pub runs_on: bool,
}

#[derive(Default)]
struct Cutter<'a> {
    lines: Vec<Line<'a>>,
    line: Line<'a>,
    cells: Vec<Symbol>,
    number: Option<u8>,
    runs_on: bool,
    line_has_ink: bool,
    line_has_word: bool,
    /// The last label that started a line, such as `R4`.
    last_label: Option<(&'a str, u8)>,
}

/// A line also ends at a written `\n`, as in the strings of nested JSON, and at `</tr>`.
pub fn lines(text: &str) -> Vec<Line<'_>> {
    let mut cutter = Cutter::default();
    let mut at = 0;
    while let Some(char) = text[at..].chars().next() {
        at += cutter.read(Symbol { at, char }, &text[at..]);
    }
    cutter.end_line();
    cutter.lines
}

/// All the cells of a text that has no letters.
pub fn bare_cells(text: &str) -> Option<Vec<Symbol>> {
    if text.contains(char::is_alphabetic) {
        return None;
    }
    let symbols = text.char_indices().map(|(at, char)| Symbol { at, char });
    Some(symbols.filter(|symbol| is_cell(symbol.char)).collect())
}

impl<'a> Cutter<'a> {
    /// Reads what `rest` starts with, and gives its length in bytes.
    fn read(&mut self, first: Symbol, rest: &'a str) -> usize {
        if let Some(end) = ["\n", "\\n", "</tr>"].into_iter().find(|end| rest.starts_with(*end)) {
            self.end_line();
            return end.len();
        }
        self.line_has_ink |= !first.char.is_whitespace();
        if let Some(length) = length_of_table_tag(rest) {
            return length;
        }
        if first.char == '\\' {
            // A command of TeX, such as `\hline`, is a border.
            return 1 + length_of(&rest[1..], |char| char.is_ascii_alphabetic());
        }
        if first.char.is_alphabetic() {
            return self.read_word(rest);
        }
        if matches!(narrow(first.char), ':' | '=' | '`') {
            self.interrupt();
        } else if is_cell(first.char) {
            self.cells.push(first);
        }
        first.char.len_utf8()
    }

    fn read_word(&mut self, rest: &'a str) -> usize {
        self.interrupt();
        let letters = &rest[..length_of(rest, char::is_alphabetic)];
        // Neither the digits of `r1c3` nor the full stop after a word are cells.
        let length = length_of(rest, |char| char.is_alphanumeric() || matches!(char, '.' | '_'));
        let mut is_word = letters.chars().count() > 1;
        if let [digit @ b'1'..=b'9'] =
            rest[letters.len()..length].trim_matches(['.', '_']).as_bytes()
        {
            let number = digit - b'0';
            self.number = Some(number);
            if !self.line_has_word {
                is_word |= self.names_column(letters, number);
                self.last_label = Some((letters, number));
            }
        }
        if is_word && self.line.first_word.is_empty() {
            self.line.first_word = letters;
        }
        self.line_has_word = true;
        length
    }

    /// `C1` does, unless letters count the rows: `A1`, `B1`, `C1`.
    fn names_column(&self, letters: &str, number: u8) -> bool {
        let follows_b = matches!(self.last_label, Some(("B" | "b", last)) if last == number);
        matches!(letters, "C" | "c") && !follows_b
    }

    fn interrupt(&mut self) {
        self.end_stretch();
        self.runs_on = false;
    }

    fn end_stretch(&mut self) {
        if self.cells.is_empty() {
            return;
        }
        let cells = std::mem::take(&mut self.cells);
        let number = self.number;
        if let [lone] = without_full_stop(&cells, 1) {
            self.number = Some(lone.value());
        }
        self.line.stretches.push(Stretch { cells, number, runs_on: self.runs_on });
        self.runs_on = true;
    }

    fn end_line(&mut self) {
        self.end_stretch();
        self.lines.push(std::mem::take(&mut self.line));
        self.number = None;
        self.runs_on &= self.line_has_ink;
        self.line_has_ink = false;
        self.line_has_word = false;
    }
}

pub fn without_full_stop(cells: &[Symbol], wanted: usize) -> &[Symbol] {
    match cells {
        [rest @ .., last] if rest.len() == wanted && last.is_full_stop() => rest,
        _ => cells,
    }
}

/// The same for an ellipsis too, on either side of cells that have no dots for blanks.
pub fn without_stops(cells: &[Symbol], wanted: usize) -> &[Symbol] {
    match cells {
        [rest @ .., a, b, c] | [a, b, c, rest @ ..]
            if rest.len() == wanted
                && [a, b, c].iter().all(|dot| dot.is_full_stop())
                && !rest.iter().any(|cell| cell.is_full_stop()) =>
        {
            rest
        }
        _ => without_full_stop(cells, wanted),
    }
}

fn is_cell(char: char) -> bool {
    narrow(char).is_ascii_digit() || BLANKS.contains(&narrow(char))
}

/// The bytes of the table's tag that the text starts with, if it does.
fn length_of_table_tag(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('<')?.trim_start_matches('/');
    let name = &inside[..length_of(inside, char::is_alphanumeric)];
    if !TABLE_TAGS.contains(&name) {
        return None;
    }
    let after = inside.trim_start_matches(|char| !matches!(char, '<' | '>')).strip_prefix('>')?;
    Some(text.len() - after.len())
}

/// The bytes at the start of the text whose characters all pass.
fn length_of(text: &str, passes: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(passes).len()
}
