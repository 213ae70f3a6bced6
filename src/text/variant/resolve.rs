//! Settles what a found puzzle is, from its draft, the caller's defaults and the puzzles before it.

use crate::grid::Grid;
use crate::rules::{BoxShape, Defaults, Draft, Flaw, Puzzle};
use crate::text::error::{Fault, ReadError};
use crate::text::found::Found;

#[derive(Default)]
pub struct Resolver {
    /// `None` if the caller wants only classic puzzles.
    pub defaults: Option<Defaults>,
    /// A bit for each side that the input has had.
    sides: u32,
}

impl Resolver {
    /// Whether a bare grid of 81 cells is a classic puzzle.
    pub fn takes_classics(&self) -> bool {
        self.defaults.as_ref().is_none_or(|it| {
            it.rules.is_empty()
                && it.size.is_none_or(|size| size == 9)
                && it.shape.is_none_or(|shape| Some(shape) == BoxShape::usual(9))
        })
    }

    pub fn note_classic(&mut self) {
        self.sides |= 1 << 9;
    }

    pub fn resolve(&mut self, mut found: Found) -> Found {
        let draft = match (found.draft.take(), &found.read) {
            (Some(draft), _) => *draft,
            (None, Ok(_)) if self.takes_classics() => {
                self.note_classic();
                return found;
            }
            (None, Ok(_)) if found.marks.is_some() => Err(Flaw(
                "pencil marks are read only for classic puzzles; give the digits alone".into(),
            )),
            (None, Ok(grid)) => Ok(Draft { givens: cells_of(grid), ..Draft::default() }),
            (None, Err(error)) => match (error.fault(), &self.defaults) {
                (Fault::OtherSize { side, .. }, Some(_)) => Err(Flaw(format!(
                    "this looks like part of a {side}x{side} puzzle; write {side} rows of {side} cells, with '.' for a blank"
                ))),
                _ => return found,
            },
        };
        let read = draft.map_err(Fault::Variant).and_then(|draft| self.finish(draft));
        match (read.as_ref().ok().and_then(Puzzle::to_classic), &self.defaults) {
            (Some(grid), _) => found.read = Ok(grid),
            (None, None) => {}
            (None, Some(_)) => {
                found.read = Err(read.map_or_else(
                    |fault| ReadError::at(found.line, fault),
                    |puzzle| ReadError::holding(found.line, puzzle),
                ))
            }
        }
        Found { marks: None, ..found }
    }

    fn finish(&mut self, draft: Draft) -> Result<Puzzle, Fault> {
        let (defaults, cells) = (self.defaults.clone().unwrap_or_default(), draft.givens.len());
        let side = draft.side().map_err(Fault::Variant)?;
        let is_bare = draft.regions.is_empty()
            && draft.cages.is_empty()
            && draft.extras.is_none()
            && draft.shape.is_none();
        let size = defaults.size.or(defaults.shape.map(BoxShape::side));
        let may_be_cut =
            draft.is_bare_line && cells < 81 && size.is_none() && !defaults.are_attempts;
        let puzzle = match size {
            Some(9) if draft.is_bare_line => return Err(Fault::PuzzleLength(cells)),
            Some(size) if is_bare && size != side => Err(Flaw(format!(
                "{cells} cells make a {side}x{side}, and the size given is {size}; check the one or the other"
            ))),
            _ if may_be_cut && !draft.is_named && self.sides & !(1 << side) != 0 => {
                return Err(Fault::PuzzleLength(cells));
            }
            _ => draft.finish(&defaults),
        };
        self.sides |= u32::from(puzzle.is_ok()) << side;
        puzzle.map_err(|flaw| {
            if may_be_cut && defaults.rules.is_empty() {
                Fault::PuzzleLength(cells)
            } else {
                Fault::Variant(flaw)
            }
        })
    }
}

fn cells_of(grid: &Grid) -> Vec<String> {
    grid.to_string().chars().map(String::from).collect()
}
