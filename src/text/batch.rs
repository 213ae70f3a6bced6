//! A run of puzzles, good and bad, in input order.
//!
//! The classic grids lie side by side, as the lanes want them. Everything else is kept apart, each
//! with the number of grids before it, so that a file of bare grids pays for nothing more.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::doubts::Doubts;
use super::error::{Fault, ReadError};
use super::field::Field;
use super::inert::Doubt;
use crate::grid::{Grid, Marks};
use crate::rules::{AnyPuzzle, Progress, Puzzle};

/// What one call of [`Reader::read_batch`](super::Reader::read_batch) gave, ready for an
/// [`Engine`](crate::engine::Engine).
#[derive(Debug, Default)]
pub struct Batch {
    grids: Vec<Grid>,
    lines: Vec<u64>,
    /// As long as `grids` up to the last that has any.
    fields: Vec<Vec<Field>>,
    /// Likewise.
    marks: Vec<Option<Box<Marks>>>,
    /// Each with the number of grids before it.
    others: Vec<(usize, Other)>,
    pub(super) doubts: Doubts,
    /// That of each game, with its place in the batch.
    progress: Vec<(usize, Progress)>,
}

/// What is no classic grid.
#[derive(Debug)]
enum Other {
    Variant(Variant),
    Unreadable(ReadError),
}

#[derive(Debug)]
struct Variant {
    puzzle: Puzzle,
    line: u64,
    fields: Vec<Field>,
    /// What [`Batch::entries`] lends in its place, made when it is asked for.
    error: OnceLock<ReadError>,
}

/// One place in a batch.
enum Slot<'a> {
    Classic(Entry<'a>),
    Variant(&'a Variant),
    Unreadable(&'a ReadError),
}

/// How a puzzle is searched.
pub(crate) enum Route<'a> {
    /// Side by side with the rest of its batch.
    Lanes(&'a Grid),
    /// By itself, since the lanes store no pencil marks and know no other rules.
    Alone,
}

/// A puzzle of any kind, and where it came from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading<'a> {
    /// The puzzle as read. Its givens may clash.
    pub puzzle: AnyPuzzle,
    /// The line on which it starts, counted from 1.
    pub line: u64,
    /// The other fields of its record, if the reader is [keeping](super::Reader::keeping) them.
    pub fields: &'a [Field],
    /// Prose near it that was skipped, though it could state a rule.
    pub doubt: Option<&'a Doubt>,
    /// A player's entries and notes, if it came as a game. `puzzle` is then only the givens.
    pub progress: Option<&'a Progress>,
}

impl Reading<'_> {
    /// The puzzle with the player's entries written in, right or wrong.
    pub fn with_entries(&self) -> AnyPuzzle {
        match self.progress {
            Some(progress) => progress.laid_over(&self.puzzle),
            None => self.puzzle.clone(),
        }
    }
}

/// What travels beside a puzzle, and is kept by its place in the batch.
#[derive(Clone, Copy, Default)]
struct Beside<'a> {
    doubt: Option<&'a Doubt>,
    progress: Option<&'a Progress>,
}

/// A classic puzzle and where it came from.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Entry<'a> {
    /// The puzzle as read. Its givens may clash.
    pub puzzle: &'a Grid,
    /// The line on which it starts, counted from 1.
    pub line: u64,
    /// Its place in [`Batch::puzzles`].
    pub index: usize,
    /// The other fields of its record, if the reader is [keeping](super::Reader::keeping) them.
    pub fields: &'a [Field],
    /// Its pencil marks, if it came with any. `puzzle` is then only its digits.
    pub marks: Option<&'a Marks>,
}

impl Batch {
    /// One error, in the place of a puzzle that something other than the reader could not give.
    pub fn refused(reason: String) -> Batch {
        let mut batch = Batch::default();
        batch.push_error(Fault::Refused(reason).into());
        batch
    }

    /// Every puzzle, with an error in the place of each one that could not be read.
    #[inline]
    pub fn readings(&self) -> impl Iterator<Item = Result<Reading<'_>, &ReadError>> {
        self.slots().enumerate().map(|(place, slot)| match slot {
            Slot::Classic(entry) => Ok(entry.reading(self.beside(place))),
            Slot::Variant(variant) => Ok(variant.reading(self.beside(place))),
            Slot::Unreadable(error) => Err(error),
        })
    }

    /// Lends each of those readings to `visit`. That is quicker than moving them, which shows in a
    /// file of easy puzzles.
    #[inline]
    pub fn visit(&self, mut visit: impl FnMut(Result<&Reading, &ReadError>)) {
        for (place, slot) in self.slots().enumerate() {
            let beside = self.beside(place);
            match slot {
                Slot::Classic(entry) => visit(Ok(&entry.reading(beside))),
                Slot::Variant(variant) => visit(Ok(&variant.reading(beside))),
                Slot::Unreadable(error) => visit(Err(error)),
            }
        }
    }

    /// The classic puzzles, with an error in the place of each variant and each one that could not
    /// be read.
    #[inline]
    pub fn entries(&self) -> impl Iterator<Item = Result<Entry<'_>, &ReadError>> {
        self.slots().map(|slot| match slot {
            Slot::Classic(entry) => Ok(entry),
            Slot::Variant(variant) => Err(variant.error.get_or_init(|| variant.to_error())),
            Slot::Unreadable(error) => Err(error),
        })
    }

    /// The digits of the classic puzzles, ready for a [`Solver`](crate::search::Solver).
    pub fn puzzles(&self) -> &[Grid] {
        &self.grids
    }

    /// The pencil marks of those that have any, in order.
    pub fn marks(&self) -> impl Iterator<Item = &Marks> {
        self.marks.iter().filter_map(Option::as_deref)
    }

    /// Whether [`puzzles`](Batch::puzzles) is all that there is: no marks, variants or errors.
    pub fn is_all_classic(&self) -> bool {
        self.marks.is_empty() && self.others.is_empty()
    }

    /// The number of puzzles, those that could not be read included.
    pub fn len(&self) -> usize {
        self.grids.len() + self.others.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The route of each puzzle that could be read.
    #[inline]
    pub(crate) fn routes(&self) -> impl Iterator<Item = Route<'_>> {
        self.slots().filter_map(|slot| match slot {
            Slot::Classic(Entry { puzzle, marks: None, .. }) => Some(Route::Lanes(puzzle)),
            Slot::Classic(_) | Slot::Variant(_) => Some(Route::Alone),
            Slot::Unreadable(_) => None,
        })
    }

    /// The puzzles whose route is the lanes.
    pub(crate) fn for_the_lanes(&self) -> Cow<'_, [Grid]> {
        if self.marks.is_empty() {
            return Cow::Borrowed(&self.grids);
        }
        let grid_of = |route| if let Route::Lanes(&grid) = route { Some(grid) } else { None };
        self.routes().filter_map(grid_of).collect()
    }

    /// All the others that could be read.
    pub(crate) fn taken_alone(&self) -> impl Iterator<Item = AnyPuzzle> {
        let worth_a_look = if self.is_all_classic() { 0 } else { self.len() };
        self.slots().take(worth_a_look).filter_map(|slot| match slot {
            Slot::Classic(Entry { marks: None, .. }) | Slot::Unreadable(_) => None,
            Slot::Classic(entry) => Some(entry.reading(Beside::default()).puzzle),
            Slot::Variant(variant) => Some(variant.reading(Beside::default()).puzzle),
        })
    }

    #[inline]
    fn beside(&self, place: usize) -> Beside<'_> {
        let progress = if self.progress.is_empty() { None } else { self.progress_at(place) };
        Beside { doubt: self.doubts.of(place), progress }
    }

    fn progress_at(&self, place: usize) -> Option<&Progress> {
        let index = self.progress.binary_search_by_key(&place, |(place, _)| *place).ok()?;
        Some(&self.progress[index].1)
    }

    #[inline]
    fn slots(&self) -> impl Iterator<Item = Slot<'_>> {
        let mut others = self.others.iter().peekable();
        let mut next = 0;
        std::iter::from_fn(move || {
            if let Some((_, other)) = others.next_if(|(before, _)| *before == next) {
                return Some(match other {
                    Other::Variant(variant) => Slot::Variant(variant),
                    Other::Unreadable(error) => Slot::Unreadable(error),
                });
            }
            let entry = Entry {
                puzzle: self.grids.get(next)?,
                line: self.lines[next],
                index: next,
                fields: self.fields.get(next).map_or(&[], Vec::as_slice),
                marks: self.marks.get(next).and_then(Option::as_deref),
            };
            next += 1;
            Some(Slot::Classic(entry))
        })
    }

    pub(super) fn clear(&mut self) {
        self.grids.clear();
        self.lines.clear();
        self.fields.clear();
        self.marks.clear();
        self.others.clear();
        self.progress.clear();
    }

    /// For the puzzle that is pushed next.
    pub(super) fn add_progress(&mut self, progress: Progress) {
        self.progress.push((self.len(), progress));
    }

    #[inline]
    pub(super) fn push_bare(&mut self, line: u64, puzzle: Grid) {
        self.grids.push(puzzle);
        self.lines.push(line);
    }

    #[inline]
    pub(super) fn push(
        &mut self,
        line: u64,
        read: Result<AnyPuzzle, ReadError>,
        fields: Vec<Field>,
    ) {
        match read {
            Ok(AnyPuzzle::Classic(grid)) => self.push_classic(line, grid, None, fields),
            Ok(AnyPuzzle::Marked(marked)) => {
                self.push_classic(line, marked.digits, Some(Box::new(marked.marks)), fields);
            }
            Ok(AnyPuzzle::Variant(puzzle)) => self.push_variant(line, puzzle, fields),
            Err(error) => self.push_error(error.beside(fields)),
        }
    }

    #[inline]
    fn push_classic(
        &mut self,
        line: u64,
        grid: Grid,
        marks: Option<Box<Marks>>,
        fields: Vec<Field>,
    ) {
        if !fields.is_empty() {
            self.fields.resize_with(self.grids.len(), Vec::new);
            self.fields.push(fields);
        }
        if marks.is_some() {
            self.marks.resize(self.grids.len(), None);
            self.marks.push(marks);
        }
        self.push_bare(line, grid);
    }

    fn push_variant(&mut self, line: u64, puzzle: Puzzle, fields: Vec<Field>) {
        let variant = Variant { puzzle, line, fields, error: OnceLock::new() };
        self.others.push((self.grids.len(), Other::Variant(variant)));
    }

    fn push_error(&mut self, error: ReadError) {
        self.others.push((self.grids.len(), Other::Unreadable(error)));
    }

    /// Takes back the last bare puzzle.
    pub(super) fn drop_last(&mut self) {
        self.grids.pop();
        self.lines.pop();
    }

    /// Takes the puzzle of a batch that has one.
    pub(super) fn pop_any(&mut self) -> Option<Result<AnyPuzzle, ReadError>> {
        if let Some(grid) = self.grids.pop() {
            return Some(Ok(match self.marks.pop().flatten() {
                Some(marks) => AnyPuzzle::marked(grid, *marks),
                None => AnyPuzzle::Classic(grid),
            }));
        }
        match self.others.pop()? {
            (_, Other::Variant(variant)) => Some(Ok(AnyPuzzle::Variant(variant.puzzle))),
            (_, Other::Unreadable(error)) => Some(Err(error)),
        }
    }

    /// The same for a caller who wants only classic grids.
    pub(super) fn pop(&mut self) -> Option<Result<Grid, ReadError>> {
        if let Some(grid) = self.grids.pop() {
            return Some(Ok(grid));
        }
        match self.others.pop()? {
            (_, Other::Variant(variant)) => Some(Err(variant.to_error())),
            (_, Other::Unreadable(error)) => Some(Err(error)),
        }
    }
}

impl<'a> Entry<'a> {
    #[inline(always)]
    fn reading(self, Beside { doubt, progress }: Beside<'a>) -> Reading<'a> {
        let puzzle = match self.marks {
            Some(marks) => AnyPuzzle::marked(*self.puzzle, *marks),
            None => AnyPuzzle::Classic(*self.puzzle),
        };
        Reading { puzzle, line: self.line, fields: self.fields, doubt, progress }
    }
}

impl Variant {
    fn reading<'a>(&'a self, Beside { doubt, progress }: Beside<'a>) -> Reading<'a> {
        Reading {
            puzzle: AnyPuzzle::Variant(self.puzzle.clone()),
            line: self.line,
            fields: &self.fields,
            doubt,
            progress,
        }
    }

    fn to_error(&self) -> ReadError {
        ReadError::holding(self.line, self.puzzle.clone()).beside(self.fields.clone())
    }
}
