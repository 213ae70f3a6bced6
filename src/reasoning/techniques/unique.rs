//! Unique rectangles and loops. Take a ring of cells that all have the candidates a and b, and that
//! has exactly two cells in every unit it touches. If those cells held only a and b, the two digits
//! could swap all round the ring and the puzzle would have two solutions. So at least one cell must
//! take one of its *extra* candidates, and each type draws a conclusion from that.

use super::sets::has_room;
use crate::grid::{Cell, CellSet, DigitSet, Unit};
use crate::reasoning::board::{Board, Candidate};
use crate::reasoning::counting::{choice, chosen, subsets};
use crate::reasoning::step::{Escape, Pattern, Step, Take};

/// The lowest rating wins, and then the lowest type.
pub fn find(board: &Board, take: Take) -> Option<Step> {
    let mut best: Option<(Step, u8)> = None;
    let mut unsearched = CellSet::ALL;
    for start in board.cells_with(|size| size == 2).iter() {
        let pair = board.candidates(start);
        let pool = pair.iter().fold(unsearched, |pool, digit| pool & board.places(digit));
        unsearched -= start.into();
        if pool.len() < 4 {
            continue;
        }
        let mut search = RingSearch { board, start, pair, pool, rings: Vec::new() };
        search.extend(start, CellSet::EMPTY, [0; 2]);
        for cells in search.rings {
            for (escape, surcharge, removals) in (Ring { board, cells, pair }).escapes() {
                let rating = surcharge + [45, 46, 47].get(cells.len() / 2 - 2).unwrap_or(&50);
                let (kind, all) = (escape.type_number(), cells | escape.partners());
                if best
                    .as_ref()
                    .is_none_or(|(best, best_kind)| (rating, kind) < (best.rating.0, *best_kind))
                {
                    let step = Step::removing(
                        rating,
                        Pattern::UniqueLoop { cells, pair, escape },
                        all,
                        removals,
                    );
                    best = step.and_then(take).map(|step| (step, kind)).or(best);
                }
            }
        }
    }
    best.map(|(step, _)| step)
}

struct RingSearch<'a> {
    board: &'a Board,
    start: Cell,
    pair: DigitSet,
    /// The cells that have both digits.
    pool: CellSet,
    rings: Vec<CellSet>,
}

impl RingSearch<'_> {
    /// Adds a cell to the path. `touched` has a bit for each unit of its odd cells, and of its
    /// even.
    fn extend(&mut self, cell: Cell, path: CellSet, mut touched: [u32; 2]) {
        let units = cell.units().iter().fold(0, |units, unit| units | 1 << unit.index());
        let parity = path.len() % 2;
        if touched[parity] & units != 0 {
            return;
        }
        touched[parity] |= units;
        let ring = Ring { board: self.board, cells: path.with(cell), pair: self.pair };
        // No type can use three cells with extras unless those are all one digit.
        let has_extras = self.board.candidates(cell) != self.pair;
        if has_extras && ring.cells_with_extras().len() > 2 && ring.extras().only().is_none() {
            return;
        }
        if touched[0] == touched[1] {
            if cell.sees(self.start) && !self.rings.contains(&ring.cells) {
                self.rings.push(ring.cells);
            }
            return;
        }
        for unit in cell.units() {
            let earlier = cell.units().into_iter().take_while(|&other| other != unit);
            let tried = earlier.fold(ring.cells, |tried, other| tried | other.cells());
            for next in ((self.pool & unit.cells()) - tried).iter() {
                self.extend(next, ring.cells, touched);
            }
        }
    }
}

struct Ring<'a> {
    board: &'a Board,
    cells: CellSet,
    pair: DigitSet,
}

/// An escape, what it adds to the rating, and what it removes.
type Conclusion = (Escape, u8, Vec<Candidate>);

impl Ring<'_> {
    fn extras(&self) -> DigitSet {
        self.board.digits_in(self.cells) - self.pair
    }

    fn cells_with_extras(&self) -> CellSet {
        self.cells.iter().filter(|&cell| self.board.candidates(cell) != self.pair).collect()
    }

    fn escapes(&self) -> Vec<Conclusion> {
        let (board, cells) = (self.board, self.cells_with_extras());
        if let Some(cell) = cells.only() {
            return vec![(Escape::OneCell(cell, self.extras()), 0, board.among(cells, self.pair))];
        }
        let mut found = Vec::new();
        if let Some(digit) = self.extras().only() {
            found.push((
                Escape::OneDigit(cells, digit),
                0,
                board.among(cells.common_peers(), digit.into()),
            ));
        }
        if cells.len() != 2 {
            return found;
        }
        for size in (self.extras().len()..=4).filter(|_| self.extras().len() > 1) {
            for unit in cells.shared_units() {
                self.naked_sets(cells, unit, size, &mut found);
                self.hidden_sets(cells, unit, size, &mut found);
            }
        }
        let is_locked =
            |&digit: &_| cells.shared_units().any(|unit| board.places_in(digit, unit) == cells);
        if let Some(digit) = self.pair.iter().find(is_locked) {
            found.push((
                Escape::Locked(cells, digit),
                0,
                board.among(cells, self.pair.without(digit)),
            ));
        }
        found
    }

    /// The two cells count as one that has just their extras.
    fn naked_sets(&self, cells: CellSet, unit: Unit, size: usize, found: &mut Vec<Conclusion>) {
        let (board, extras) = (self.board, self.extras());
        let in_both = cells.iter().fold(extras, |both, cell| both & board.candidates(cell));
        let pool = choice(unit.members(), |cell| {
            !cells.contains(cell) && board.candidates(cell).len() > 1
        });
        for members in subsets(pool, size - 1).filter(|_| has_room(board, unit, size, false)) {
            let partners = chosen(unit.members(), members).collect();
            let digits = board.digits_in(partners) | in_both;
            if digits.len() == size && extras.is_within(digits) {
                let removals = board.among(unit.cells() - cells - partners, digits);
                found.push((
                    Escape::Set { cells, unit, partners, digits, hidden: false },
                    size as u8 - 1,
                    removals,
                ));
            }
        }
    }

    /// The two cells count as one place for the pair, since they cannot take both its digits.
    fn hidden_sets(&self, cells: CellSet, unit: Unit, size: usize, found: &mut Vec<Conclusion>) {
        let board = self.board;
        let others = (DigitSet::ALL - self.pair - self.extras()).iter();
        let pool: DigitSet =
            others.filter(|&digit| board.places_in(digit, unit).has_several()).collect();
        for members in subsets(pool.bits(), size - 2).filter(|_| has_room(board, unit, size, true))
        {
            let digits = self.pair | DigitSet::from_bits(members);
            let partners = (board.places_of_any(digits) & unit.cells()) - cells;
            if partners.len() == size - 1 {
                let escape = Escape::Set { cells, unit, partners, digits, hidden: true };
                found.push((escape, size as u8 - 2, board.among(partners, DigitSet::ALL - digits)));
            }
        }
    }
}
