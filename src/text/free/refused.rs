//! Rows that we know by their look and do not read. Each kind is refused by its name.

use super::row::Row;
use crate::rules::{Flaw, SIDES};
use crate::text::cells::{self, SAMURAI_SIDE, samurai_width};
use crate::text::error::{Fault, samurai_fault};
use crate::text::found::Found;
use crate::text::split::{fields, is_number, is_separator};

/// A row, a column and a digit.
pub const CLUE_WIDTH: usize = 3;

/// The shortest line of a list of clues.
const CLUE: &str = "1 2 3";

/// So many lines of one kind are a list.
const FEWEST_LINES: usize = 4;

/// The sum of nine different digits.
const GREATEST_SUM: usize = 45;

/// Row, column and digit on each line.
pub fn is_clue_list(rows: &[Row]) -> bool {
    let is_clue = |row: &Row| {
        row.width() == CLUE_WIDTH
            && row.source.text.trim().len() >= CLUE.len()
            && row.symbols.iter().all(|symbol| symbol.glyph.is_cell())
    };
    rows.len() >= FEWEST_LINES && rows.iter().all(is_clue)
}

/// How many words a line has, if it is a sum and then cells as numbers or as `A1`.
pub fn words_of_cage(row: &Row) -> Option<usize> {
    let is_cell = |word: &str| word.len() <= 2 && word.ends_with(|it: char| it.is_ascii_digit());
    let mut words = row.source.text.split(is_separator).filter(|word| !word.is_empty());
    let sum = words.next().filter(|sum| is_number(sum) && !sum.starts_with('0'))?;
    let is_sum = sum.parse().is_ok_and(|sum: usize| sum <= GREATEST_SUM);
    let cells = words.clone().count();
    let has_empty_field = row.symbols.iter().any(|symbol| symbol.glyph.is_empty_field());
    (is_sum && cells > 0 && words.all(is_cell) && !has_empty_field).then_some(cells + 1)
}

/// Cages differ in size, as the rows of a grid do not, and some sum is too high for a digit. A count
/// may stand above them.
pub fn is_cage_list(rows: &[Row]) -> bool {
    let cages = if rows[0].is_heading(9) && rows.len() > FEWEST_LINES { &rows[1..] } else { rows };
    let sizes: Option<Vec<_>> = cages.iter().map(words_of_cage).collect();
    let Some(sizes) = sizes else { return false };
    let is_usual = |size| sizes.iter().filter(|&other| other == size).count() + 1 >= sizes.len();
    let has_wide_sum = |row: &Row| row.source.text.trim_start().get(..2).is_some_and(is_number);
    sizes.len() >= FEWEST_LINES
        && !sizes.iter().any(is_usual)
        && sizes.iter().any(|&size| size < 8)
        && cages.iter().any(has_wide_sum)
        && cages.iter().all(|row| row.placed(9).is_none() || !row.source.text.contains("  "))
}

pub fn cage_list() -> Fault {
    Fault::Variant(Flaw(
        "this looks like a killer's cages as bare numbers, which do not say how they count the \
         cells; write each cage as its sum and cells, as in cages:3:r1c1,r1c2;7:r1c3,r2c3"
            .into(),
    ))
}

/// A small grid with a list of candidates in more than one cell. A single list is a slip.
pub fn are_small_marks(rows: &[Row]) -> bool {
    let side = rows.len();
    if !(*SIDES.start()..9).contains(&side) {
        return false;
    }
    let is_list =
        |word: &&str| is_number(word) && word.as_bytes().is_sorted_by(|one, next| one < next);
    let mut lists = 0;
    for row in rows {
        let words: Vec<_> = fields(&row.source.text, is_separator).map(|(_, word)| word).collect();
        if words.len() != side || !words.iter().all(is_list) {
            return false;
        }
        lists += words.iter().filter(|word| word.len() > 1).count();
    }
    lists > 1
}

/// Whether the rows so far are those of a samurai that has spaces in its gaps.
pub fn may_be_samurai(rows: &[Row]) -> bool {
    rows.len() <= SAMURAI_SIDE
        && rows.iter().enumerate().all(|(index, row)| row.width() == samurai_width(index))
}

pub fn is_samurai(rows: &[Row]) -> bool {
    // Only its seventh row tells it from an 18x18.
    let is_spaced = may_be_samurai(rows) && rows.iter().any(|row| row.width() == SAMURAI_SIDE);
    let is_filled = || cells::is_samurai(&rows.iter().flat_map(Row::written).collect::<Vec<_>>());
    is_spaced || (rows.len() == SAMURAI_SIDE && is_filled())
}

pub fn samurai(line: u64) -> Found {
    Found::bad(line, samurai_fault())
}
