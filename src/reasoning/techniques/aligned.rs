//! Aligned exclusion. List every way to fill two or three *base* cells. Strike out the ways that
//! repeat a digit within a unit, or that use up all the candidates of an *excluder*, a cell that
//! sees every base. A candidate that is in no remaining way can go.

use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::reasoning::board::Board;
use crate::reasoning::step::{Pattern, Step, Take};

const PAIR: u8 = 62;
const TRIPLET: u8 = 75;

pub fn pair(board: &Board, take: Take) -> Option<Step> {
    let small = board.cells_with(|size| size == 2);
    pairs(board, small)
        .find_map(|(bases, excluders)| exclude(board, PAIR, bases, excluders).and_then(take))
}

pub fn triplet(board: &Board, take: Take) -> Option<Step> {
    let small = board.cells_with(|size| size <= 3);
    // The scale asks for one base with few candidates that sees another.
    let is_anchored = |bases: CellSet| (bases & small).iter().any(|cell| cell.peers().meets(bases));
    pairs(board, small).find_map(|([a, b], excluders)| {
        earlier_seeing_two(board.open(), a, excluders).find_map(|c| {
            let bases = [c, a, b];
            if !is_anchored(CellSet::from_iter(bases)) {
                return None;
            }
            take(exclude(board, TRIPLET, bases, excluders & c.peers())?)
        })
    })
}

/// The pairs of open cells that see two or more of the `small` cells, with those.
fn pairs(board: &Board, small: CellSet) -> impl Iterator<Item = ([Cell; 2], CellSet)> {
    let open = board.open();
    open.iter().flat_map(move |b| {
        let near = small & b.peers();
        earlier_seeing_two(open, b, near).map(move |a| ([a, b], near & a.peers()))
    })
}

/// The open cells before `last` that see two or more of the `excluders`.
fn earlier_seeing_two(open: CellSet, last: Cell, excluders: CellSet) -> impl Iterator<Item = Cell> {
    let mut once = CellSet::EMPTY;
    let mut twice = CellSet::EMPTY;
    for excluder in excluders.iter() {
        twice |= once & excluder.peers();
        once |= excluder.peers();
    }
    (open & twice).iter().take_while(move |&cell| cell < last)
}

fn exclude<const N: usize>(
    board: &Board,
    rating: u8,
    bases: [Cell; N],
    excluders: CellSet,
) -> Option<Step> {
    let on_offer = bases.iter().fold(DigitSet::EMPTY, |all, &base| all | board.candidates(base));
    let excluders = excluders - board.places_of_any(DigitSet::ALL - on_offer);
    if excluders.is_empty() {
        return None;
    }
    // A candidate goes only if every digit of the other bases can be struck out.
    let excluded = board.digits_in(excluders);
    let has_safe_digit = |base: &&Cell| {
        let seen = bases.iter().filter(|&&other| other.sees(**base));
        let at_risk = seen.fold(excluded, |all, &other| all | board.candidates(other));
        !board.candidates(**base).is_within(at_risk)
    };
    if bases.iter().filter(has_safe_digit).count() > 1 {
        return None;
    }
    let mut ways = Ways { board, bases, excluders, used: [DigitSet::EMPTY; N] };
    ways.list(0, [Digit::at(0); N]);
    if bases.map(|base| board.candidates(base)) == ways.used {
        return None;
    }
    let mut removals = Vec::new();
    for (base, used) in bases.into_iter().zip(ways.used) {
        removals.extend(board.among(base.into(), DigitSet::ALL - used));
    }
    let bases = CellSet::from_iter(bases);
    Step::removing(rating, Pattern::Aligned { bases, excluders }, bases | excluders, removals)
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
        let cell = self.bases[filled];
        let taken = DigitSet::from_iter(way[..filled].iter().copied());
        let seen = (0..filled).filter(|&earlier| self.bases[earlier].sees(cell));
        let mut allowed = self.board.candidates(cell) - seen.map(|earlier| way[earlier]).collect();
        for excluder in self.excluders.iter() {
            // An excluder that is down to one candidate keeps it.
            let left = self.board.candidates(excluder) - taken;
            allowed -= left.only().map_or(DigitSet::EMPTY, DigitSet::from);
        }
        if filled + 1 < N {
            for digit in allowed.iter() {
                way[filled] = digit;
                self.list(filled + 1, way);
            }
        } else if !allowed.is_empty() {
            self.used[filled] |= allowed;
            for (used, &digit) in self.used.iter_mut().zip(&way[..filled]) {
                *used |= digit.into();
            }
        }
    }
}
