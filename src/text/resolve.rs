//! Settles what was found: a classic puzzle, a variant or an error. That depends on its content, on
//! the caller's defaults, and on the sizes of the puzzles before it.

use crate::grid::Grid;
use crate::rules::{AnyPuzzle, BoxShape, Defaults, Draft, Flaw, Puzzle, Written};
use crate::text::error::{Fault, ReadError, marks_on_variant};
use crate::text::found::Content;

#[derive(Default)]
pub struct Resolver {
    /// `None` if the caller wants only classic puzzles.
    defaults: Option<Defaults>,
    /// Of the puzzles so far.
    largest_side: usize,
}

impl Resolver {
    pub fn want_variants(&mut self, defaults: Defaults) {
        self.defaults = Some(defaults);
    }

    /// Whether a bare grid of 81 cells is a classic puzzle.
    pub fn takes_classics(&self) -> bool {
        self.defaults.as_ref().is_none_or(|defaults| {
            defaults.rules.is_empty()
                && defaults.size.is_none_or(|size| size == 9)
                && defaults.shape.is_none_or(|shape| Some(shape) == BoxShape::usual(9))
        })
    }

    /// Whether a bare line is a puzzle of this side, with the usual boxes and no other rule.
    pub fn takes_plain(&self, side: usize) -> bool {
        self.defaults.as_ref().is_some_and(|defaults| {
            defaults.rules.is_empty()
                && defaults.size.is_none_or(|size| size == side)
                && defaults.shape.is_none()
        })
    }

    /// The side that the caller gave, by itself or as the shape of a box.
    pub fn size(&self) -> Option<usize> {
        let defaults = self.defaults.as_ref()?;
        defaults.size.or(defaults.shape.map(BoxShape::side))
    }

    pub fn note_side(&mut self, side: usize) {
        self.largest_side = self.largest_side.max(side);
    }

    pub fn resolve(&mut self, line: u64, content: Content) -> Result<AnyPuzzle, ReadError> {
        let wants_variants = self.defaults.is_some();
        let flawed = |flaw| ReadError::at(line, Fault::Variant(flaw));
        match content {
            Content::Grid(grid) if self.takes_classics() => {
                self.note_side(9);
                Ok(AnyPuzzle::Classic(grid))
            }
            Content::Marked(grid, marks) if self.takes_classics() => {
                self.note_side(9);
                Ok(AnyPuzzle::marked(grid, *marks))
            }
            Content::Grid(grid) => self.resolve_draft(line, draft_of(&grid)),
            Content::Marked(..) => Err(flawed(marks_on_variant())),
            Content::Draft(draft) => self.resolve_draft(line, *draft),
            Content::Flawed { flaw, .. } if wants_variants => Err(flawed(flaw)),
            Content::Flawed { side, .. } => Err(ReadError::not_classic(line, side)),
            Content::Damaged(error) => match *error.fault() {
                Fault::OtherSize { side, .. } if wants_variants => Err(flawed(part_of_grid(side))),
                _ => Err(error),
            },
        }
    }

    /// A draft may prove to be a classic puzzle, which every caller wants.
    fn resolve_draft(&mut self, line: u64, mut draft: Draft) -> Result<AnyPuzzle, ReadError> {
        if draft.needs_size() || self.fails_without_size(&draft) {
            draft.side = self.size();
        }
        let side = draft.side();
        let nominal_side = *side.as_ref().unwrap_or(&9);
        let finished = side.map_err(Fault::Variant).and_then(|side| self.finish(&draft, side));
        if let Ok(puzzle) = &finished
            && let Some(grid) = puzzle.to_classic()
        {
            return Ok(AnyPuzzle::Classic(grid));
        }
        let Some(defaults) = &self.defaults else {
            return Err(ReadError::not_classic(line, nominal_side));
        };
        finished.map(AnyPuzzle::Variant).map_err(|fault| {
            let refused = draft.unchecked(defaults).ok().filter(|typed| typed.check().is_err());
            ReadError::at(line, fault).refusing(refused)
        })
    }

    /// Listed cages that make a puzzle as far as they reach keep that size.
    fn fails_without_size(&self, draft: &Draft) -> bool {
        let Some(defaults) = &self.defaults else { return false };
        self.size().is_some() && draft.may_take_size() && draft.finish(defaults).is_err()
    }

    fn finish(&mut self, draft: &Draft, side: usize) -> Result<Puzzle, Fault> {
        let defaults = self.defaults.clone().unwrap_or_default();
        let cells = draft.givens.len();
        let size = self.size();
        if size == Some(9) && draft.is_bare_line {
            return Err(Fault::PuzzleLength(cells));
        }
        if let Some(size) = size
            && size != side
            && has_only_givens(draft)
        {
            return Err(Fault::Variant(Flaw(format!(
                "{cells} cells make a {side}x{side}, and the size given is {size}; check the one \
                 or the other"
            ))));
        }
        // A longer line that was cut short may happen to have a square number of cells.
        let may_be_cut =
            draft.is_bare_line && cells < 81 && size.is_none() && !defaults.are_attempts;
        let is_suspect = may_be_cut && !draft.is_named && self.largest_side > side;
        match draft.finish(&defaults) {
            Ok(puzzle) if is_suspect && !puzzle.could_be_proper() => {
                Err(Fault::PuzzleLength(cells))
            }
            Ok(puzzle) => {
                self.note_side(side);
                Ok(puzzle)
            }
            Err(_) if may_be_cut && defaults.rules.is_empty() => Err(Fault::PuzzleLength(cells)),
            Err(flaw) => Err(Fault::Variant(flaw)),
        }
    }
}

fn draft_of(grid: &Grid) -> Draft {
    Draft { givens: Written::spell(&grid.to_string()), ..Draft::default() }
}

fn has_only_givens(draft: &Draft) -> bool {
    draft.regions.is_empty()
        && draft.cages.is_empty()
        && draft.clues.is_empty()
        && draft.extras.is_none()
        && draft.shape.is_none()
}

fn part_of_grid(side: usize) -> Flaw {
    Flaw(format!(
        "this looks like part of a {side}x{side} puzzle; write {side} rows of {side} cells, with \
         '.' for a blank"
    ))
}
