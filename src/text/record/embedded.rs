//! The grids that stand among other text, such as a model's reply, down to the place of each cell.
//!
//! The reader refuses what it cannot account for. Here the text is expected to be mostly prose, so
//! only whole grids are taken: in one stretch of a line, or as rows on neighbouring lines.

/// The largest grid whose cells are all single digits.
pub const LARGEST_SIDE: usize = 9;

const BLANKS: [char; 4] = ['0', '.', '_', '·'];

/// A line that starts with one of these lists some other house than a row.
const OTHER_HOUSES: [&str; 6] = ["column", "col", "box", "block", "subgrid", "square"];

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
        self.char.to_digit(10).unwrap_or(0) as u8
    }

    pub fn end(self) -> usize {
        self.at + self.char.len_utf8()
    }

    fn touches(&self, next: &Symbol) -> bool {
        self.end() == next.at
    }
}

#[derive(Default)]
pub struct Embedded {
    /// In the order of the text.
    pub grids: Vec<Vec<Symbol>>,
    /// Something else comes within a row of being a grid.
    pub has_damaged: bool,
    side: usize,
    /// The rows on the lines just read.
    rows: Vec<Row>,
}

#[derive(Default)]
struct Line<'a> {
    /// The runs of cells that no word interrupts.
    stretches: Vec<Vec<Symbol>>,
    /// Empty if it has none but single letters, which may be labels.
    first_word: &'a str,
}

struct Row {
    cells: Vec<Symbol>,
    /// The rows of one grid are introduced alike.
    first_word: String,
}

impl Embedded {
    pub fn find(text: &str, side: usize) -> Embedded {
        let mut found = Embedded { side, ..Embedded::default() };
        for line in lines(text) {
            found.read_line(&line);
        }
        found.end_rows();
        found
    }

    fn read_line(&mut self, line: &Line) {
        let is_border = line.stretches.is_empty() && line.first_word.is_empty();
        if is_border {
            // Within a grid it parts two bands, and after one it parts the grid from what follows.
            if self.rows.len().is_multiple_of(self.side) {
                self.end_rows();
            }
            return;
        }
        let first_word = line.first_word.to_lowercase();
        let may_have_rows = !OTHER_HOUSES.contains(&first_word.as_str());
        let mut has_row = false;
        for stretch in &line.stretches {
            if stretch.len() > self.side + 3 {
                self.end_rows();
                self.read_whole(stretch);
            } else if may_have_rows && stretch.len() >= self.side - 1 {
                let cells = self.without_label(stretch).to_vec();
                self.rows.push(Row { cells, first_word: first_word.clone() });
                has_row = true;
            }
        }
        if !has_row {
            self.end_rows();
        }
    }

    /// Takes off the number of a row, as in `4. 8 5 9`, and the full stop after it.
    fn without_label<'a>(&self, mut cells: &'a [Symbol]) -> &'a [Symbol] {
        // A header may or may not have been counted as a row.
        let above = self.rows.len();
        let is_next = |label: &Symbol| {
            let row = usize::from(label.value());
            row == above % self.side + 1 || (above > 0 && row == (above - 1) % self.side + 1)
        };
        if let [label, second, rest @ ..] = cells
            && cells.len() > self.side
            && is_next(label)
        {
            if !label.touches(second) {
                cells = &cells[1..];
            } else if second.char == '.' && rest.len() >= self.side {
                cells = rest;
            }
        }
        without_full_stop(cells, self.side)
    }

    fn read_whole(&mut self, stretch: &[Symbol]) {
        let area = self.side * self.side;
        let before = self.grids.len();
        for word in stretch.chunk_by(Symbol::touches) {
            let word = without_full_stop(word, area);
            if word.len() == area {
                self.grids.push(word.to_vec());
            } else if self.is_nearly_a_grid(word) && word.len() < stretch.len() {
                self.has_damaged = true;
            }
        }
        if self.grids.len() > before {
            return;
        }
        let cells = without_full_stop(stretch, stretch.len() / area * area);
        let are_pencil_marks = cells.len() == area * self.side;
        if cells.len().is_multiple_of(area) && !are_pencil_marks {
            self.grids.extend(cells.chunks(area).map(<[_]>::to_vec));
        } else if self.is_nearly_a_grid(cells) {
            self.has_damaged = true;
        }
    }

    fn is_nearly_a_grid(&self, cells: &[Symbol]) -> bool {
        let has_digit = cells.iter().any(|cell| cell.value() != 0);
        has_digit && cells.len().abs_diff(self.side * self.side) <= self.side
    }

    fn end_rows(&mut self) {
        let rows = std::mem::take(&mut self.rows);
        if self.take_rows(&rows) {
            return;
        }
        for alike in rows.chunk_by(|row, next| row.first_word == next.first_word) {
            if !self.take_rows(alike) && alike.len() >= self.side - 1 {
                self.has_damaged = true;
            }
        }
    }

    /// Says whether they made whole grids.
    fn take_rows(&mut self, mut rows: &[Row]) -> bool {
        let side = self.side;
        let numbers_columns = |row: &Row| row.cells.iter().map(|it| it.value()).eq(1..=side as u8);
        if rows.len() % side == 1 {
            match rows {
                [header, rest @ ..] if numbers_columns(header) => rows = rest,
                [rest @ .., footer] if numbers_columns(footer) => rows = rest,
                _ => {}
            }
        }
        if !rows.len().is_multiple_of(side) {
            return false;
        }
        for grid in rows.chunks(side) {
            if grid.iter().all(|row| row.cells.len() == side) {
                self.grids.push(grid.iter().flat_map(|row| row.cells.iter().copied()).collect());
            } else {
                self.has_damaged = true;
            }
        }
        true
    }
}

fn without_full_stop(cells: &[Symbol], wanted: usize) -> &[Symbol] {
    match cells {
        [rest @ .., last] if rest.len() == wanted && last.char == '.' => rest,
        _ => cells,
    }
}

/// A line also ends at a written `\n`, as in the strings of nested JSON, and at `</tr>`.
fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut line = Line::default();
    let mut stretch = Vec::new();
    let mut at = 0;
    while let Some(char) = text[at..].chars().next() {
        let rest = &text[at..];
        let mut length = char.len_utf8();
        let line_end = ["\n", "\\n", "</tr>"].into_iter().find(|end| rest.starts_with(*end));
        let ends_line = line_end.is_some();
        if ends_line || char.is_alphabetic() || matches!(char, ':' | '=' | '`') {
            line.stretches.extend((!stretch.is_empty()).then(|| std::mem::take(&mut stretch)));
        }
        if let Some(end) = line_end {
            length = end.len();
            lines.push(std::mem::take(&mut line));
        } else if let Some(tag_length) = length_of_table_tag(rest) {
            length = tag_length;
        } else if char == '\\' {
            // A command of TeX, such as `\hline`, is a border.
            length += length_of(&rest[1..], |char| char.is_ascii_alphabetic());
        } else if char.is_alphabetic() {
            let letters = &rest[..length_of(rest, char::is_alphabetic)];
            if line.first_word.is_empty() && letters.chars().count() > 1 {
                line.first_word = letters;
            }
            // Neither the digits of `r1c3` nor the full stop after a word are cells.
            length = length_of(rest, |char| char.is_alphanumeric() || matches!(char, '.' | '_'));
        } else if char.is_ascii_digit() || BLANKS.contains(&char) {
            stretch.push(Symbol { at, char });
        }
        at += length;
    }
    line.stretches.extend((!stretch.is_empty()).then_some(stretch));
    lines.push(line);
    lines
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
