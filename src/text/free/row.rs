//! Splits a line into cells, and keeps it as a row until its grid is complete.

use super::symbol::{self, EMPTY_FIELD, Glyph, MOST_SYMBOLS, Symbol, fields, is_separator};
use crate::text::error::Source;
use crate::text::quick::LABELS;

/// Where two spare rows or columns lie, if they stand between the boxes.
pub const SPACERS: [usize; 2] = [3, 7];

/// A line with no more cells than this is far too short for a row.
const LONGEST_HEADING: usize = 5;

/// The most characters in a puzzle's number.
const LONGEST_SERIAL: usize = 6;

/// A row of the smallest grid has this many fields.
const FEWEST_FIELDS: usize = 4;

/// A row has this many delimiters between its nine cells.
pub const DELIMITERS_IN_ROW: usize = 8;

pub struct Row {
    pub source: Source,
    pub symbols: Vec<Symbol>,
    /// The groups of cells differ in size.
    pub is_uneven: bool,
    /// The other reading, in which spaces are blanks. It holds only if every row of the grid has
    /// one.
    pub by_position: Option<Vec<Symbol>>,
    pub role: Role,
    /// What stands between this row and the one before.
    pub after: Break,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Solid,
    /// Column labels, a table's header, or a line far too short for a row, such as a puzzle's
    /// number. It is dropped if the grid has nine rows without it.
    Heading,
    /// All blanks, written with this character: a row, or else padding or a border.
    Filler(char),
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Break {
    #[default]
    None,
    Border,
    EmptyLine,
    /// A title, a whole puzzle or the end of the input: no grid runs across it.
    Final,
}

impl Row {
    /// `cells` is the source's text with any program code blanked out.
    pub fn new(source: Source, cells: &str) -> Row {
        let (symbols, is_uneven) = match delimited(cells) {
            Some(symbols) => (symbols, false),
            None => grouped(cells),
        };
        let by_position = by_position(cells);
        let all_are = |blank| symbols.iter().all(|symbol| symbol.glyph == Glyph::Blank(blank));
        let is_short = || symbols.len() <= LONGEST_HEADING || is_serial(cells);
        let role = match symbols.len() {
            0 if by_position.is_some() => Role::Filler(' '),
            8.. if all_are(EMPTY_FIELD) => Role::Filler(EMPTY_FIELD),
            8 | 9 if all_are('-') => Role::Filler('-'),
            8 | 10 if all_are('_') => Role::Filler('_'),
            8 | 10 if all_are('*') => Role::Filler('*'),
            _ if are_labels(&symbols) || (by_position.is_none() && is_short()) => Role::Heading,
            _ => Role::Solid,
        };
        Row { source, symbols, is_uneven, by_position, role, after: Break::None }
    }

    pub fn of_symbols(source: Source, symbols: Vec<Symbol>) -> Row {
        Row {
            source,
            symbols,
            is_uneven: false,
            by_position: None,
            role: Role::Solid,
            after: Break::None,
        }
    }

    /// A row whose cells a parser has already told apart.
    pub fn of_cells(line: u64, cells: &[impl AsRef<str>]) -> Row {
        let mut text = String::new();
        let mut symbols = Vec::new();
        for cell in cells {
            let cell = crate::text::tidy::tidy(cell.as_ref().trim().as_bytes());
            symbols.push(Symbol { glyph: Glyph::of_field(&cell), offset: text.len() });
            text += if cell.is_empty() { "." } else { &cell };
            text.push(' ');
        }
        Row::of_symbols(Source { number: line, text }, symbols)
    }

    pub fn width(&self) -> usize {
        self.symbols.len()
    }

    pub fn is_mostly_cells(&self) -> bool {
        2 * self.symbols.iter().filter(|symbol| symbol.glyph.is_cell()).count() > self.width()
    }

    pub fn is_filler(&self) -> bool {
        matches!(self.role, Role::Filler(_))
    }

    /// Whether this is clearly a row, although one of its nine fields is no cell.
    pub fn has_one_bad_cell(&self) -> bool {
        let count = |test: fn(&Glyph) -> bool| {
            self.symbols.iter().filter(|symbol| test(&symbol.glyph)).count()
        };
        let others = self.width() - count(Glyph::is_cell);
        let written_cells = count(Glyph::is_cell) - count(Glyph::is_empty_field);
        self.width() == 9 && others == 1 && written_cells > 1
    }

    /// The characters that this row uses for blanks.
    pub fn blanks(&self) -> impl Iterator<Item = char> {
        self.by_position.as_ref().unwrap_or(&self.symbols).iter().filter_map(|symbol| {
            if let Glyph::Blank(blank) = symbol.glyph { Some(blank) } else { None }
        })
    }
}

/// Whether these are 1 to 9, 0 to 8 or A to I in order, empty fields aside.
pub fn are_labels<'a>(symbols: impl IntoIterator<Item = &'a Symbol> + Clone) -> bool {
    LABELS.iter().any(|labels| {
        let glyphs = symbols.clone().into_iter().map(|symbol| &symbol.glyph);
        glyphs
            .filter(|glyph| !glyph.is_empty_field())
            .cloned()
            .eq(labels.chars().map(Glyph::of_char))
    })
}

/// A short number alone on its line, perhaps as `12.` or `(12)`.
fn is_serial(text: &str) -> bool {
    let number = text.trim_matches(is_separator);
    // One digit among commas is a row with one given.
    let is_row =
        number.len() == 1 && text.matches([',', ';', '\t', '|']).count() >= DELIMITERS_IN_ROW;
    number.len() <= LONGEST_SERIAL
        && symbol::is_number(number.strip_suffix('.').unwrap_or(number))
        && !is_row
}

/// One cell to a field, as spreadsheets and tables have them, so that an empty field is a blank.
fn delimited(text: &str) -> Option<Vec<Symbol>> {
    let counts =
        ['|', '\t', ';', ','].map(|delimiter| (delimiter, text.matches(delimiter).count()));
    let (delimiter, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    if count + 1 < FEWEST_FIELDS {
        return None;
    }
    let mut fields: Vec<_> = text.split(delimiter).take(MOST_SYMBOLS).collect();
    if delimiter == '|' {
        // The outer bars frame the row, and a doubled bar only marks a box.
        fields.pop_if(|last| last.trim().is_empty());
        if fields[0].trim().is_empty() {
            fields.remove(0);
        }
        if fields.len() > 9 {
            fields.retain(|field| !field.is_empty());
        }
    }
    let mut offset = 0;
    let mut symbols = Vec::new();
    for field in &fields {
        let field = field.trim_matches([' ', '\t', '"', '\'']);
        if field.len() >= 9 && !Glyph::of_field(field).is_cell() {
            return None;
        }
        offset += text[offset..].find(field).unwrap_or(0);
        symbols.push(Symbol { glyph: Glyph::of_field(field), offset });
        offset += text[offset..].find(delimiter).map_or(0, |length| length + 1);
    }
    let cells = symbols.iter().filter(|symbol| symbol.glyph.is_cell()).count();
    (2 * cells > symbols.len() && symbols.len() >= FEWEST_FIELDS).then_some(symbols)
}

/// Cells singly or in groups, with anything between. Also says whether the groups differ in size.
fn grouped(text: &str) -> (Vec<Symbol>, bool) {
    let has_exponents = text.contains("e+00") || text.contains("E+00");
    let separates =
        |char| is_separator(char) || matches!(char, '!' | '\\') || (char == '+' && !has_exponents);
    let pieces: Vec<_> = fields(text, separates).take(MOST_SYMBOLS).collect();
    let size = pieces.first().map_or(0, |(_, piece)| piece.chars().count());
    let even = pieces.iter().all(|(_, piece)| piece.chars().count() == size);
    let singly =
        pieces.iter().map(|&(offset, piece)| Symbol { glyph: Glyph::of_field(piece), offset });
    let mostly_single =
        2 * singly.clone().filter(|symbol| symbol.glyph.is_cell()).count() > pieces.len();
    // Nine pieces of several sizes are a row of candidates, or a row with a slip in one cell.
    let are_candidates = pieces.len() == 9
        && !even
        && pieces.iter().all(|(_, piece)| symbol::candidates(piece).is_some());
    if (pieces.len() >= 9 && mostly_single) || are_candidates {
        return (singly.collect(), false);
    }
    (pieces.into_iter().flat_map(symbol::spell).take(MOST_SYMBOLS).collect(), !even)
}

/// Reads nine characters, or three boxes between bars, as digits and spaces in fixed places.
fn by_position(text: &str) -> Option<Vec<Symbol>> {
    const LAYOUTS: [&str; 3] = ["#########", "|###|###|###|", "| # # # | # # # | # # # |"];
    let trimmed = if text.contains('|') { text.trim() } else { text };
    let start = text.find(trimmed)?;
    let layout = LAYOUTS.iter().find(|layout| layout.len() == trimmed.len())?;
    let mut symbols = Vec::new();
    for ((at, char), expected) in trimmed.char_indices().zip(layout.chars()) {
        let glyph = match (expected, char) {
            ('#', ' ') => Glyph::Blank(' '),
            ('#', '1'..='9') => Glyph::of_char(char),
            _ if char == expected => continue,
            _ => return None,
        };
        symbols.push(Symbol { glyph, offset: start + at });
    }
    Some(symbols)
}
