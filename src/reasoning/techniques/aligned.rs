//! Aligned exclusion. List every way to fill two or three *base* cells. Strike out the ways that
//! repeat a digit within a unit, or that use up all the candidates of an *excluder*, a cell that sees
//! every base. A candidate that is in no remaining way can go.

use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::reasoning::board::Board;
use crate::reasoning::step::{Pattern, Step};

pub fn pair(board: &Board) -> Option<Step> {
    let small = board.cells_with(|size| size == 2);
    pairs(board, small).find_map(|(bases, excluders)| exclude(board, 62, bases, excluders))
}

pub fn triplet(board: &Board) -> Option<Step> {
    let small = board.cells_with(|size| size <= 3);
    // The scale asks for one base with few candidates that sees another.
    let is_anchored = |bases: CellSet| (bases & small).iter().any(|cell| cell.peers().meets(bases));
    pairs(board, small).find_map(|([a, b], excluders)| {
        board.open().iter().take_while(|&c| c < a).find_map(|c| {
            let (bases, excluders) = ([c, a, b], excluders & c.peers());
            (excluders.has_several() && is_anchored(CellSet::from_iter(bases))).then_some(())?;
            exclude(board, 75, bases, excluders)
        })
    })
}

/// The pairs of open cells that see two or more of the `small` cells, with those.
fn pairs(board: &Board, small: CellSet) -> impl Iterator<Item = ([Cell; 2], CellSet)> {
    let open = board.open();
    let pairs =
        open.iter().flat_map(move |b| open.iter().take_while(move |&a| a < b).map(move |a| [a, b]));
    pairs
        .map(move |[a, b]| ([a, b], small & a.peers() & b.peers()))
        .filter(|(_, seen)| seen.has_several())
}

fn exclude<const N: usize>(
    board: &Board,
    rating: u8,
    bases: [Cell; N],
    excluders: CellSet,
) -> Option<Step> {
    let cells = CellSet::from_iter(bases);
    let on_offer = board.digits_in(cells);
    let excluders: CellSet =
        excluders.iter().filter(|&cell| board.candidates(cell).is_within(on_offer)).collect();
    excluders.first()?;
    let mut ways = Ways { board, bases, excluders, used: [DigitSet::EMPTY; N] };
    ways.list(0, [Digit::at(0); N]);
    let unused = bases
        .iter()
        .zip(ways.used)
        .flat_map(|(&cell, used)| board.among(cell.into(), DigitSet::ALL - used));
    Step::removing(
        rating,
        Pattern::Aligned { bases: cells, excluders },
        cells | excluders,
        unused.collect(),
    )
}

struct Ways<'a, const N: usize> {
    board: &'a Board,
    bases: [Cell; N],
    excluders: CellSet,
    /// For each base, the digits that it has in some way that stands.
    used: [DigitSet; N],
}

impl<const N: usize> Ways<'_, N> {
    /// Goes through the ways that begin with the first `filled` digits of `way`.
    fn list(&mut self, filled: usize, mut way: [Digit; N]) {
        let Some(&cell) = self.bases.get(filled) else {
            let digits = DigitSet::from_iter(way);
            if !self.excluders.iter().any(|cell| self.board.candidates(cell).is_within(digits)) {
                self.used.iter_mut().zip(way).for_each(|(used, digit)| *used = used.with(digit));
            }
            return;
        };
        let taken = (0..filled)
            .filter(|&earlier| self.bases[earlier].sees(cell))
            .map(|earlier| way[earlier]);
        for digit in (self.board.candidates(cell) - taken.collect()).iter() {
            way[filled] = digit;
            self.list(filled + 1, way);
        }
    }
}
