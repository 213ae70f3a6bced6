//! A line of cells, kept as a row until its grid is complete. What it is to that grid may depend on
//! the grid's side, which is known only later.

use super::placed;
use super::symbol::{EMPTY_FIELD, Glyph, Symbol};
use crate::rules::{LARGEST_SIDE, SIDES, Written};
use crate::text::cells;
use crate::text::error::Source;
use crate::text::split::{Split, is_number, is_separator, split};
use crate::text::tidy::tidy;

/// The most characters in a puzzle's number.
const LONGEST_SERIAL: usize = 6;

/// A row of the largest grid may have a label before it and a delimiter after it.
pub const WIDEST_ROW: usize = LARGEST_SIDE + 2;

/// What may label columns or rows, beside numbers. Some leave out the I, which looks like a 1.
const LABEL_SERIES: [&str; 5] = [
    "123456789ABCDEFGHIJKLMNOP",
    "0123456789ABCDEFGHIJKLMNO",
    "ABCDEFGHIJKLMNOPQRSTUVWXY",
    "abcdefghijklmnopqrstuvwxy",
    "ABCDEFGHJKLMNOPQRSTUVWXYZ",
];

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
    /// A table's header, or a row with words beside it. It is dropped if the grid has all its rows
    /// without it.
    Header,
    /// All blanks, written with this character: a row, or else padding or a border.
    Filler(char),
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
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
        let Split { pieces, is_uneven } = split(cells);
        let symbols: Vec<_> = pieces.into_iter().map(Symbol::of_piece).collect();
        let by_position = placed::read(cells);
        let role = match (symbols.is_empty(), &by_position) {
            (true, Some(_)) => Role::Filler(' '),
            _ => filler_of(&symbols).map_or(Role::Solid, Role::Filler),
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
            let cell = tidy(cell.as_ref().trim().as_bytes());
            symbols.push(Symbol { glyph: Glyph::of_field(&cell), offset: text.len() });
            text += if cell.is_empty() { "." } else { &cell };
            text.push(' ');
        }
        Row::of_symbols(Source { number: line, text }, symbols)
    }

    pub fn width(&self) -> usize {
        self.symbols.len()
    }

    pub fn written(&self) -> Vec<Written> {
        self.symbols.iter().map(Symbol::written).collect()
    }

    /// Its cells in a grid of this side, if spaces can be its blanks.
    pub fn placed(&self, side: usize) -> Option<&[Symbol]> {
        self.by_position.as_deref().filter(|symbols| symbols.len() == side)
    }

    pub fn is_mostly_cells(&self) -> bool {
        2 * self.symbols.iter().filter(|symbol| symbol.glyph.is_cell()).count() > self.width()
    }

    pub fn is_filler(&self) -> bool {
        matches!(self.role, Role::Filler(_))
    }

    /// Whether it is too short or too long for a grid whose rows are so wide, even with a slip.
    pub fn is_misfit(&self, width: usize, side: usize) -> bool {
        self.placed(side).is_none() && self.width().abs_diff(width) > 1
    }

    /// Whether it may stand over a grid of this side and be no part of it: labels, a table's header, or
    /// a line that cannot be a row, such as a puzzle's number.
    pub fn is_heading(&self, side: usize) -> bool {
        if self.is_filler() {
            return false;
        }
        let is_short = 2 * self.width() <= side + 1 && self.placed(side).is_none();
        self.role == Role::Header
            || self.label_count() == Some(side)
            || is_short
            || self.stated_side().is_some()
            || (self.is_serial() && !self.may_be_row_of(side))
    }

    fn may_be_row_of(&self, side: usize) -> bool {
        let is_as_wide = self.width() == side || self.placed(side).is_some();
        let digits = cells::digits(&self.written(), side);
        is_as_wide && digits.is_some_and(|digits| !cells::has_repeat(digits))
    }

    /// How many labels it has, if it is labels in order and empty fields.
    pub fn label_count(&self) -> Option<usize> {
        let labels = self.symbols.iter().filter(|symbol| !symbol.glyph.is_empty_field());
        are_labels(labels.clone()).then(|| labels.count())
    }

    /// A short number alone on its line, perhaps as `12.` or `(12)`.
    pub fn is_serial(&self) -> bool {
        let number = self.source.text.trim_matches(is_separator);
        // One digit among commas is a row with one given.
        let is_row = number.len() == 1 && self.width() >= *SIDES.start();
        number.len() <= LONGEST_SERIAL
            && is_number(number.strip_suffix('.').unwrap_or(number))
            && !is_row
    }

    /// The side that a line such as `16`, `16 16` or `16x16` gives.
    pub fn stated_side(&self) -> Option<usize> {
        let text = self.source.text.trim();
        let (rows, columns) = text.split_once([' ', ',', 'x', 'X']).unwrap_or((text, text));
        let is_plain = rows == columns.trim() && !rows.starts_with('0');
        rows.parse().ok().filter(|side| is_plain && SIDES.contains(side))
    }

    /// Whether this is clearly a row, although one of its fields is no cell.
    pub fn has_one_bad_cell(&self) -> bool {
        let count = |test: fn(&Glyph) -> bool| {
            self.symbols.iter().filter(|symbol| test(&symbol.glyph)).count()
        };
        let others = self.width() - count(Glyph::is_cell);
        let written_cells = count(Glyph::is_cell) - count(Glyph::is_empty_field);
        self.width() == 9 && others == 1 && written_cells > 1
    }

    /// The characters that this row uses for blanks.
    pub fn blanks(&self, side: usize) -> impl Iterator<Item = char> {
        self.placed(side).unwrap_or(&self.symbols).iter().filter_map(|symbol| {
            if let Glyph::Blank(blank) = symbol.glyph { Some(blank) } else { None }
        })
    }
}

/// The character of a row of blanks that could as well be a border or padding.
fn filler_of(symbols: &[Symbol]) -> Option<char> {
    let width = symbols.len();
    let Glyph::Blank(blank) = symbols.first()?.glyph else { return None };
    let is_filler = match blank {
        EMPTY_FIELD => width >= *SIDES.start(),
        '-' => SIDES.contains(&width),
        '_' | '*' => SIDES.contains(&width) && width != 9,
        _ => false,
    };
    (is_filler && symbols.iter().all(|symbol| symbol.glyph == symbols[0].glyph)).then_some(blank)
}

/// Whether these count up from 1, from 0 or from A.
pub fn are_labels<'a>(symbols: impl Iterator<Item = &'a Symbol> + Clone) -> bool {
    let count = symbols.clone().count();
    let labels = symbols.map(Symbol::written);
    let count_from = |first| labels.clone().eq((first..).map(Written::number).take(count));
    let follow = |series: &&str| labels.clone().eq(series.chars().map(Written::Char).take(count));
    count > 0 && (count_from(0) || count_from(1) || LABEL_SERIES.iter().any(follow))
}
