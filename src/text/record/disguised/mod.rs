//! Puts the grids of a kept field in the disguise of their puzzle.

mod in_step;
mod notes;
mod numbers;
mod spelled_out;
mod spread;

use numbers::{are_other_numbers, follow_the_givens, is_padding};
use serde_json::value::RawValue;
use spelled_out::{has_spelled_out_grid, is_blank_word, mask, with_words_disguised, words};

use super::embedded::{Embedded, Symbol, is_nearly_a_grid};
use super::kept::read_all;
use super::listing::lists_other_houses;
use crate::grid::{Cell, Digit, Disguise, Grid};
use crate::text::error::{Fault, ReadError};
use crate::text::field::Field;
use crate::text::found::{Content, Found};
use crate::text::tidy::quoted;

const SIDE: usize = 9;
const CELLS: usize = SIDE * SIDE;
/// A shorter text has no room for a grid, even one whose last row is lost.
const SHORTEST_GRID: usize = CELLS - SIDE;
/// No word for a blank, such as `null`, has more letters.
const LONGEST_BLANK: usize = 4;
/// It stands where a cell has been dealt with, and is no cell to the reader.
const DEALT_WITH: char = 'q';

const DAMAGED: &str = "a grid with too many or too few cells";
const UNREACHABLE: &str = "a grid in a form that cannot be rewritten";
const FROM_ZERO: &str = "a grid whose digits run from 0 to 8";
const OTHER_HOUSES: &str = "a list of a grid's columns or boxes";
const FOR_EACH_CELL: &str = "a number for each cell that is not the cell's digit";

impl Field {
    /// The same field with each classic grid in it disguised, and so a game's notes. A grid keeps
    /// its layout and the text round it, if each of its cells is one character. So does a list of 81
    /// values such as `5.0` or `true`.
    ///
    /// For the fields of a record use [`Field::all_disguised`], which knows the puzzle. It also finds
    /// an answer that is spread over several fields, and tells a list of ids from a grid.
    ///
    /// # Errors
    /// If it holds a grid that cannot be disguised, such as one with a cell missing.
    pub fn disguised(&self, disguise: &Disguise) -> Result<Field, ReadError> {
        self.disguised_beside(None, disguise)
    }

    /// Without the puzzle, whatever has the shape of a grid must be taken for one.
    fn disguised_beside(
        &self,
        puzzle: Option<&Grid>,
        disguise: &Disguise,
    ) -> Result<Field, ReadError> {
        let rewritten = match notes::read(self) {
            Some(notes) => notes::disguised(&notes, disguise).map(|notes| self.holding(notes)),
            None => self.with_grids_disguised(puzzle, disguise),
        };
        rewritten.map_err(|holds| self.undisguised(holds))
    }

    fn undisguised(&self, holds: &'static str) -> ReadError {
        Fault::Undisguised { field: quoted(&self.name), holds }.into()
    }

    fn with_grids_disguised(
        &self,
        puzzle: Option<&Grid>,
        disguise: &Disguise,
    ) -> Result<Field, &'static str> {
        let text = self.text();
        if text.len() < SHORTEST_GRID {
            return Ok(self.clone());
        }
        if has_spelled_out_grid(&text) {
            if puzzle.zip(mask(&text)).is_some_and(|(puzzle, mask)| is_padding(&mask, puzzle)) {
                return Ok(self.clone());
            }
            return with_words_disguised(&text, disguise).map(|text| self.holding(text));
        }
        let may_be_grid = |cells: &[Symbol]| puzzle.is_none_or(|it| !are_other_numbers(cells, it));
        let mut found = Embedded::find(&text, SIDE);
        if let Some(puzzle) = puzzle {
            for cells in &found.grids {
                refuse_look_alike(cells, puzzle)?;
            }
        }
        // This comes first, so that the second look does not meet the other numbers again.
        let rest = without_grids(&text, &found);
        found.retain(may_be_grid);
        if found.grids.iter().any(|grid| counts_from_zero(grid)) {
            return Err(FROM_ZERO);
        }
        let others = self.second_look(&rest);
        if others.iter().any(Found::is_classic) {
            if !found.grids.is_empty() || is_prose(&text) {
                return Err(UNREACHABLE);
            }
            return only_grid_as_line(&others, disguise).map(|line| self.holding_text(&line));
        }
        if found.has_damaged() {
            return Err(DAMAGED);
        }
        if !found.grids.is_empty() {
            return Ok(self.holding(with_cells_disguised(&text, &found.grids, disguise)));
        }
        if damaged_list(&rest).is_some_and(|cells| may_be_grid(&cells)) {
            return Err(DAMAGED);
        }
        Ok(self.clone())
    }

    /// What the reader finds in the rest of the text, such as a grid with `x` for its blanks.
    fn second_look(&self, rest: &str) -> Vec<Found> {
        if !rest.contains(char::is_numeric) {
            return Vec::new();
        }
        read_all(&self.holding(rest.to_owned()))
    }

    /// With this in the place of its [text](Field::text). A JSON number that would start with 0
    /// becomes a string.
    fn holding(&self, text: String) -> Field {
        let stays_json = self.is_json
            && !self.value.starts_with('"')
            && serde_json::from_str::<&RawValue>(&text).is_ok();
        if stays_json {
            Field { value: text.into(), ..self.clone() }
        } else {
            self.holding_text(&text)
        }
    }

    fn holding_text(&self, text: &str) -> Field {
        let value = if self.is_json {
            serde_json::Value::from(text).to_string().into()
        } else {
            text.into()
        };
        Field { value, ..self.clone() }
    }
}

/// These belong to the puzzle and have the shape of a grid, but its disguise would make them false.
fn refuse_look_alike(cells: &[Symbol], puzzle: &Grid) -> Result<(), &'static str> {
    let grid = Grid::from_values(std::array::from_fn(|index| cells[index].value()));
    if lists_other_houses(&grid, puzzle) {
        return Err(OTHER_HOUSES);
    }
    if follow_the_givens(&grid, puzzle) && are_other_numbers(cells, puzzle) {
        return Err(FOR_EACH_CELL);
    }
    Ok(())
}

/// Its cells, if it is nothing else, with letters for blanks, and within a row of a grid's worth.
fn damaged_list(text: &str) -> Option<Vec<Symbol>> {
    let mut cells = Vec::new();
    for (start, word) in words(text) {
        if is_blank_word(word) {
            cells.push(Symbol { at: start, char: 'x' });
        } else if word.chars().all(|char| matches!(char, '0'..='9' | 'x' | 'X')) {
            cells.extend(word.char_indices().map(|(at, char)| Symbol { at: start + at, char }));
        } else {
            return None;
        }
    }
    is_nearly_a_grid(&cells, SIDE).then_some(cells)
}

/// Nine each of 0 to 8 are a solution's labels, whose zeros must not be taken for blanks.
fn counts_from_zero(grid: &[Symbol]) -> bool {
    let digits = || grid.iter().filter(|symbol| symbol.char.is_numeric());
    (0..=8).all(|label| digits().filter(|symbol| symbol.value() == label).count() == SIDE)
}

fn is_prose(text: &str) -> bool {
    text.split(|char: char| !char.is_alphabetic()).any(is_more_than_blanks)
}

fn is_more_than_blanks(word: &str) -> bool {
    word.len() > LONGEST_BLANK && !word.chars().all(|char| char.eq_ignore_ascii_case(&'x'))
}

fn with_cells_disguised(text: &str, grids: &[Vec<Symbol>], disguise: &Disguise) -> String {
    let changes = grids.iter().flat_map(|grid| {
        let cells = grid.iter().zip(Cell::all());
        cells.map(move |(&old, cell)| (old, symbol_at(grid, cell, disguise)))
    });
    rewrite(text, changes)
}

/// The text with other characters in the place of these cells.
fn rewrite(text: &str, changes: impl Iterator<Item = (Symbol, char)>) -> String {
    // The cells of grids that stand side by side take turns.
    let mut changes: Vec<_> = changes.collect();
    changes.sort_by_key(|(old, _)| old.at);
    let mut rewritten = String::with_capacity(text.len());
    let mut done = 0;
    for (old, new) in changes {
        rewritten += &text[done..old.at];
        rewritten.push(new);
        done = old.end();
    }
    rewritten + &text[done..]
}

/// What is left of the text for a second look.
fn without_grids(text: &str, found: &Embedded) -> String {
    let cells = found.grids.iter().chain(&found.checklists).flatten();
    rewrite(text, cells.map(|&cell| (cell, DEALT_WITH)))
}

/// What the disguise shows in a cell. The ones of a mask, which say where the givens are, only move.
fn symbol_at(grid: &[Symbol], cell: Cell, disguise: &Disguise) -> char {
    let source = grid[disguise.source(cell).index()];
    let is_mask = || {
        grid.iter().all(|symbol| symbol.value() <= 1)
            && grid.iter().filter(|symbol| symbol.value() == 1).count() > SIDE
    };
    match Digit::new(source.value()) {
        Some(digit) if !is_mask() => source.written_alike(disguise.digit(digit).get()),
        _ => source.char,
    }
}

/// The reader does not say where each cell was, so its grid takes the place of the whole field.
fn only_grid_as_line(found: &[Found], disguise: &Disguise) -> Result<String, &'static str> {
    if found.iter().filter(|it| it.is_classic()).count() > 1 {
        return Err(UNREACHABLE);
    }
    let [only] = found else {
        return Err(DAMAGED);
    };
    Ok(match &only.content {
        Content::Marked(_, marks) => disguise.marks(marks).to_string(),
        _ => disguise.grid(only.grid().unwrap_or(&Grid::EMPTY)).to_string(),
    })
}
