//! Aligned exclusion. List every way to fill two or three *base* cells. Strike out the ways that
//! repeat a digit within a unit, or that use up all the candidates of an *excluder*, a cell that
//! sees every base. A candidate that is in no remaining way can go.

use std::array::from_fn;

use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::reasoning::board::Board;
use crate::reasoning::step::{Pattern, Step, Take};

const PAIR: u8 = 62;
const TRIPLET: u8 = 75;

/// Two cells have at most 13 peers in common.
const MOST_EXCLUDERS: usize = 13;

pub fn pair(board: &Board, take: Take) -> Option<Step> {
    let small = board.cells_with(|size| size == 2);
    for b in board.open().iter() {
        let near = small & b.peers();
        let others = seeing_two(near) & completing(board, board.candidates(b), near);
        for a in before(b, board.open() & others) {
            if let Some(step) = exclude(board, PAIR, [a, b], near & a.peers()).and_then(take) {
                return Some(step);
            }
        }
    }
    None
}

pub fn triplet(board: &Board, take: Take) -> Option<Step> {
    let small = board.cells_with(|size| size <= 3);
    for b in board.open().iter() {
        for a in before(b, board.open() & seeing_two(small & b.peers())) {
            let near = small & b.peers() & a.peers();
            let on_offer = board.candidates(a) | board.candidates(b);
            let others =
                seeing_two(near) & completing(board, on_offer, near) & anchoring(small, a, b);
            for c in before(a, board.open() & others) {
                let step = exclude(board, TRIPLET, [c, a, b], near & c.peers());
                if let Some(step) = step.and_then(take) {
                    return Some(step);
                }
            }
        }
    }
    None
}

fn before(last: Cell, cells: CellSet) -> impl Iterator<Item = Cell> {
    cells.iter().take_while(move |&cell| cell < last)
}

/// The cells that see two or more of the `excluders`.
fn seeing_two(excluders: CellSet) -> CellSet {
    let mut once = CellSet::EMPTY;
    let mut twice = CellSet::EMPTY;
    for excluder in excluders.iter() {
        twice |= once & excluder.peers();
        once |= excluder.peers();
    }
    twice
}

/// The cells that see one of the `excluders`, and have all its digits that are not yet `on_offer`.
fn completing(board: &Board, on_offer: DigitSet, excluders: CellSet) -> CellSet {
    let mut cells = CellSet::EMPTY;
    for excluder in excluders.iter() {
        let lacking = board.candidates(excluder) - on_offer;
        cells |= lacking.iter().fold(excluder.peers(), |cells, digit| cells & board.places(digit));
    }
    cells
}

/// The third bases with which, as the scale asks, some base is `small` and sees another.
fn anchoring(small: CellSet, a: Cell, b: Cell) -> CellSet {
    if a.sees(b) && (small.contains(a) || small.contains(b)) {
        return CellSet::ALL;
    }
    let with = |base: Cell| if small.contains(base) { base.peers() } else { base.peers() & small };
    with(a) | with(b)
}

fn exclude<const N: usize>(
    board: &Board,
    rating: u8,
    bases: [Cell; N],
    excluders: CellSet,
) -> Option<Step> {
    let options: [DigitSet; N] = from_fn(|base| board.candidates(bases[base]));
    let on_offer = options.into_iter().fold(DigitSet::EMPTY, |all, digits| all | digits);
    let mut usable = [DigitSet::EMPTY; MOST_EXCLUDERS];
    let mut count = 0;
    for excluder in excluders.iter() {
        let digits = board.candidates(excluder);
        usable[count] = digits;
        count += usize::from(digits.is_within(on_offer) & !digits.is_empty());
    }
    let sees = from_fn(|base| from_fn(|other| bases[base].sees(bases[other])));
    let ways = Ways { options, sees, excluders: &usable[..count] };
    // A candidate goes only if every digit of the other bases can be struck out.
    if ways.bases_with_a_safe_digit() > 1 {
        return None;
    }
    let used = ways.used();
    if used == options {
        return None;
    }
    let mut removals = Vec::new();
    for (base, used) in bases.into_iter().zip(used) {
        removals.extend(board.among(base.into(), DigitSet::ALL - used));
    }
    let bases = CellSet::from_iter(bases);
    let excluders = excluders - board.places_of_any(DigitSet::ALL - on_offer);
    Step::removing(rating, Pattern::Aligned { bases, excluders }, bases | excluders, removals)
}

/// The ways to fill two or three bases.
struct Ways<'a, const N: usize> {
    /// The candidates of each base.
    options: [DigitSet; N],
    /// Whether one base sees another.
    sees: [[bool; N]; N],
    /// The candidates of each excluder.
    excluders: &'a [DigitSet],
}

impl<const N: usize> Ways<'_, N> {
    /// A safe digit is one that neither an excluder nor another base can strike out.
    fn bases_with_a_safe_digit(&self) -> usize {
        let excluded = self.excluders.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
        let has_safe_digit = |&base: &usize| {
            let seen = (0..N).map(|other| self.if_seen(base, other, self.options[other]));
            !self.options[base].is_within(seen.fold(excluded, |all, digits| all | digits))
        };
        (0..N).filter(has_safe_digit).count()
    }

    /// These digits if the one base sees the other, or else none.
    fn if_seen(&self, base: usize, other: usize, digits: DigitSet) -> DigitSet {
        if self.sees[base][other] { digits } else { DigitSet::EMPTY }
    }

    /// For each base, the digits that it has in some way that stands.
    fn used(&self) -> [DigitSet; N] {
        let mut used = [DigitSet::EMPTY; N];
        if N == 2 {
            used.copy_from_slice(&self.last_two(DigitSet::EMPTY));
            return used;
        }
        for digit in self.options[0].iter() {
            let [middle, last] = self.last_two(digit.into());
            used[0] |= if last.is_empty() { DigitSet::EMPTY } else { digit.into() };
            used[N - 2] |= middle;
            used[N - 1] |= last;
        }
        used
    }

    /// The digits that the last two bases use, when the first of three has `taken` one.
    #[inline(always)]
    fn last_two(&self, taken: DigitSet) -> [DigitSet; 2] {
        let [middle, last] = [N - 2, N - 1];
        let mut middle_options = self.options[middle] - self.if_seen(0, middle, taken);
        let last_options = self.options[last] - self.if_seen(0, last, taken);

        // For each digit of the middle base, what is left for the last. It has no branches, so that
        // all the digits are tried at once.
        let digits: [DigitSet; 9] = from_fn(|index| Digit::at(index).into());
        let mut allowed: [DigitSet; 9] =
            from_fn(|index| last_options - self.if_seen(middle, last, digits[index]));
        for &excluder in self.excluders {
            let left = excluder - taken;
            if left.is_empty() {
                return [DigitSet::EMPTY; 2];
            }
            middle_options -= kept(left);
            for (allowed, digit) in allowed.iter_mut().zip(digits) {
                *allowed -= kept(left - digit);
            }
        }

        let mut used = [DigitSet::EMPTY; 2];
        for (allowed, digit) in allowed.into_iter().zip(digits) {
            let stands = digit.is_within(middle_options) & !allowed.is_empty();
            used[0] |= if stands { digit } else { DigitSet::EMPTY };
            used[1] |= if stands { allowed } else { DigitSet::EMPTY };
        }
        used
    }
}

/// An excluder that is down to one candidate keeps it.
fn kept(left: DigitSet) -> DigitSet {
    let has_several = left.bits() & left.bits().wrapping_sub(1) != 0;
    if has_several { DigitSet::EMPTY } else { left }
}
