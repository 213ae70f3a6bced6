//! Reads a field that was kept beside a puzzle as a grid of its own, such as an attempt.

use super::embedded::{Embedded, LARGEST_SIDE, Symbol};
use super::listing::lists_other_houses;
use super::pick::{Picker, Within};
use super::value::Value;
use crate::grid::{Grid, Marks};
use crate::rules::{AnyPuzzle, Defaults, Puzzle};
use crate::text::bare;
use crate::text::error::{Fault, ReadError};
use crate::text::field::Field;
use crate::text::found::{Content, Found};
use crate::text::resolve::Resolver;

impl Field {
    /// Reads its value as one grid, such as an attempt at the puzzle.
    ///
    /// # Errors
    /// If it holds no grid, a damaged one, or several.
    pub fn grid(&self) -> Result<Grid, ReadError> {
        let Found { line, content, .. } = self.only()?;
        match content {
            Content::Grid(grid) | Content::Marked(grid, _) => Ok(grid),
            Content::Draft(draft) => Err(ReadError::not_classic(line, draft.side().unwrap_or(9))),
            Content::Flawed { side, .. } => Err(ReadError::not_classic(line, side)),
            Content::Damaged(error) => Err(error),
        }
    }

    /// Reads its value as the cells of a grid of any size.
    ///
    /// # Errors
    /// If it holds no grid, a damaged one, or several.
    pub fn cells(&self) -> Result<Puzzle, ReadError> {
        Ok(self.attempt()?.general().into_owned())
    }

    /// Reads its value as a grid of any size, with its pencil marks if it has any.
    ///
    /// # Errors
    /// If it holds no grid, a damaged one, or several.
    pub fn attempt(&self) -> Result<AnyPuzzle, ReadError> {
        as_attempt(self.only()?)
    }

    /// Reads its value as a reply to this puzzle, which may restate it, reason in prose and correct
    /// itself. The attempt is its last full grid, or else its last grid. There may be none.
    pub fn last_attempt(&self, puzzle: &AnyPuzzle) -> Option<AnyPuzzle> {
        let side = if puzzle.is_variant() { puzzle.general().side() } else { 9 };
        let mut grids = self.grids_of_side(side);
        if grids.len() > 1
            && let Some(puzzle) = puzzle.grid()
        {
            grids.retain(|grid| !grid.grid().is_some_and(|it| lists_other_houses(it, puzzle)));
        }
        if let Some(last_full) = grids.iter().rposition(is_full) {
            return Some(grids.swap_remove(last_full));
        }
        let is_restated = |grid: &AnyPuzzle| grid.cells() == puzzle.cells();
        let stands_by_damaged_attempt = |grid: &AnyPuzzle| {
            is_restated(grid) && Embedded::find(&self.text(), side).has_damaged()
        };
        match self.attempt() {
            Ok(only) if !stands_by_damaged_attempt(&only) => Some(only),
            _ => grids.into_iter().rfind(|grid| !is_restated(grid)),
        }
    }

    fn grids_of_side(&self, side: usize) -> Vec<AnyPuzzle> {
        let text = self.text();
        if let Some(grid) = bare::read_field(text.as_bytes()) {
            return vec![grid.into()];
        }
        let read = |text: &str| {
            let piece = Field { name: self.name.clone(), value: text.into(), is_json: false };
            read_all(&piece).into_iter().filter_map(|found| as_attempt(found).ok())
        };
        let mut grids = Vec::new();
        if side <= LARGEST_SIDE {
            for cells in Embedded::find(&text, side).grids {
                let digit = |cell: &Symbol| match cell.value() {
                    0 => '.',
                    value => char::from(b'0' + value),
                };
                grids.extend(read(&cells.iter().map(digit).collect::<String>()));
            }
            return grids;
        }
        // Letters and numbers cannot be told from prose, so the reader is given each likely piece.
        for paragraph in text.split("```").flat_map(|part| part.split("\n\n")) {
            let words = paragraph.split_whitespace().filter(|word| word.len() >= side * side);
            let words = words.map(|word| without_punctuation(word, side * side));
            grids.extend(read(paragraph).chain(words.flat_map(read)));
        }
        grids.retain(|grid| grid.general().side() == side);
        grids
    }

    /// The pencil marks of that grid, if it has any.
    pub fn marks(&self) -> Option<Marks> {
        match self.only().ok()?.content {
            Content::Marked(_, marks) => Some(*marks),
            _ => None,
        }
    }

    fn only(&self) -> Result<Found, Fault> {
        let mut all = read_all(self).into_iter();
        match (all.next(), all.next()) {
            (Some(only), None) => Ok(only),
            _ => Err(Fault::SeveralPuzzles),
        }
    }
}

/// Every grid, good or damaged, that the reader finds in a field.
pub(super) fn read_all(field: &Field) -> Vec<Found> {
    let value = Value { is_json: field.is_json, ..Value::text(&*field.name, &*field.value, 1) };
    let all = Picker::default().read_named(&[value], 0, Within::default());
    all.into_iter().map(|placed| placed.found).collect()
}

/// A grid on one line, less the brackets, quotes or full stop round it.
fn without_punctuation(word: &str, area: usize) -> &str {
    let word = word.trim_start_matches(['(', '"', '*', '`']);
    match word.split_at_checked(area) {
        Some((cells, rest)) if !rest.contains(char::is_alphanumeric) => cells,
        _ => word,
    }
}

fn as_attempt(found: Found) -> Result<AnyPuzzle, ReadError> {
    let mut resolver = Resolver::default();
    resolver.want_variants(Defaults { are_attempts: true, ..Defaults::default() });
    resolver.resolve(found.line, found.content)
}

fn is_full(grid: &AnyPuzzle) -> bool {
    grid.blanks().is_empty()
}
