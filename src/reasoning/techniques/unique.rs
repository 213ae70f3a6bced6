//! Unique rectangles and loops. Take a ring of cells that all have the candidates a and b, and that
//! has exactly two cells in every unit it touches. If those cells held only a and b, the two digits
//! could swap all round the ring and the puzzle would have two solutions. So at least one cell must
//! take one of its *extra* candidates, and each type draws a conclusion from that.

use super::sets::has_room;
use crate::grid::{Cell, CellSet, DigitSet, Unit};
use crate::reasoning::board::Board;
use crate::reasoning::candidate::Candidate;
use crate::reasoning::counting::{choice, chosen, subsets};
use crate::reasoning::step::{Escape, Pattern, SetKind, Step, Take};

/// The lowest rating wins, and then the lowest type.
pub fn find(board: &Board, take: Take) -> Option<Step> {
    let mut best: Option<Step> = None;
    let mut unsearched = CellSet::ALL;
    for start in board.cells_with(|size| size == 2).iter() {
        let pair = board.candidates(start);
        let pool = pair.iter().fold(unsearched, |pool, digit| pool & board.places(digit));
        unsearched -= start.into();
        if pool.len() < 4 {
            continue;
        }
        let mut search = RingSearch { board, start, pair, pool, rings: Vec::new() };
        search.extend(start, Path::default());
        for cells in search.rings {
            let ring = Ring { board, cells, pair };
            for Conclusion { escape, surcharge, removals } in ring.conclusions() {
                let rating = ring.base_rating() + surcharge;
                let rank = (rating, Some(escape.type_number()));
                if best.as_ref().is_some_and(|best| (best.rating.0, best.type_number()) <= rank) {
                    continue;
                }
                let all = cells | escape.partners();
                let pattern = Pattern::UniqueLoop { cells, pair, escape };
                if let Some(step) = Step::removing(rating, pattern, all, removals).and_then(take) {
                    best = Some(step);
                }
            }
        }
    }
    best
}

struct RingSearch<'a> {
    board: &'a Board,
    start: Cell,
    pair: DigitSet,
    /// The cells that have both digits.
    pool: CellSet,
    rings: Vec<CellSet>,
}

/// Part of a ring. Its cells are of two kinds in turn, and no unit has two of one kind.
#[derive(Clone, Copy, Default)]
struct Path {
    cells: CellSet,
    /// The cells in the units of those of the last cell's kind, and of the other kind.
    near_last_kind: CellSet,
    near_next_kind: CellSet,
    /// A bit for each unit that has only one of its cells so far.
    half_done: u32,
    extras: DigitSet,
    cells_with_extras: usize,
}

impl Path {
    fn with(self, cell: Cell, extras: DigitSet) -> Path {
        let units = cell.units().iter().fold(0, |units, unit| units | 1 << unit.index());
        Path {
            cells: self.cells.with(cell),
            near_last_kind: self.near_next_kind | cell.peers().with(cell),
            near_next_kind: self.near_last_kind,
            half_done: self.half_done ^ units,
            extras: self.extras | extras,
            cells_with_extras: self.cells_with_extras + usize::from(!extras.is_empty()),
        }
    }
}

impl RingSearch<'_> {
    /// Adds a cell to the path, and goes on in every way.
    fn extend(&mut self, cell: Cell, path: Path) {
        let path = path.with(cell, self.board.candidates(cell) - self.pair);
        // No type can use three cells with extras unless those are all one digit.
        if path.cells_with_extras > 2 && path.extras.only().is_none() {
            return;
        }
        if path.half_done == 0 {
            if cell.sees(self.start) && !self.rings.contains(&path.cells) {
                self.rings.push(path.cells);
            }
            return;
        }
        let mut untried = self.pool - path.cells - path.near_next_kind;
        let cannot_be_done =
            |unit: Unit| path.half_done >> unit.index() & 1 == 1 && !untried.meets(unit.cells());
        if cell.units().into_iter().any(cannot_be_done) {
            return;
        }
        for unit in cell.units() {
            for next in (untried & unit.cells()).iter() {
                self.extend(next, path);
            }
            untried -= unit.cells();
        }
    }
}

struct Ring<'a> {
    board: &'a Board,
    cells: CellSet,
    pair: DigitSet,
}

struct Conclusion {
    escape: Escape,
    /// What it adds to the ring's rating.
    surcharge: u8,
    removals: Vec<Candidate>,
}

impl Conclusion {
    fn plain(escape: Escape, removals: Vec<Candidate>) -> Conclusion {
        Conclusion { escape, surcharge: 0, removals }
    }
}

impl Ring<'_> {
    fn base_rating(&self) -> u8 {
        match self.cells.len() {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        }
    }

    fn extras(&self) -> DigitSet {
        self.board.digits_in(self.cells) - self.pair
    }

    fn cells_with_extras(&self) -> CellSet {
        self.cells.iter().filter(|&cell| self.board.candidates(cell) != self.pair).collect()
    }

    /// In the order of their types.
    fn conclusions(&self) -> Vec<Conclusion> {
        let board = self.board;
        let cells = self.cells_with_extras();
        let extras = self.extras();
        if let Some(cell) = cells.only() {
            let removals = board.among(cells, self.pair);
            return vec![Conclusion::plain(Escape::OneCell(cell, extras), removals)];
        }
        let mut found = Vec::new();
        if let Some(digit) = extras.only() {
            let removals = board.among(cells.common_peers(), digit.into());
            found.push(Conclusion::plain(Escape::OneDigit(cells, digit), removals));
        }
        if cells.len() != 2 {
            return found;
        }
        if extras.len() > 1 {
            for size in extras.len()..=4 {
                for unit in cells.shared_units() {
                    self.naked_sets(cells, unit, size, &mut found);
                    self.hidden_sets(cells, unit, size, &mut found);
                }
            }
        }
        let is_locked =
            |&digit: &_| cells.shared_units().any(|unit| board.places_in(digit, unit) == cells);
        if let Some(digit) = self.pair.iter().find(is_locked) {
            let removals = board.among(cells, self.pair.without(digit));
            found.push(Conclusion::plain(Escape::Locked(cells, digit), removals));
        }
        found
    }

    /// The two cells count as one that has just their extras.
    fn naked_sets(&self, cells: CellSet, unit: Unit, size: usize, found: &mut Vec<Conclusion>) {
        let board = self.board;
        if !has_room(board, unit, size, SetKind::Naked) {
            return;
        }
        let extras = self.extras();
        let in_both = cells.iter().fold(extras, |both, cell| both & board.candidates(cell));
        let pool = choice(unit.members(), |cell| {
            !cells.contains(cell) && board.candidates(cell).len() > 1
        });
        for members in subsets(pool, size - 1) {
            let partners = chosen(unit.members(), members).collect();
            let digits = board.digits_in(partners) | in_both;
            if digits.len() == size && extras.is_within(digits) {
                found.push(Conclusion {
                    escape: Escape::Set { cells, unit, partners, digits, kind: SetKind::Naked },
                    surcharge: size as u8 - 1,
                    removals: board.among(unit.cells() - cells - partners, digits),
                });
            }
        }
    }

    /// The two cells count as one place for the pair, since they cannot take both its digits.
    fn hidden_sets(&self, cells: CellSet, unit: Unit, size: usize, found: &mut Vec<Conclusion>) {
        let board = self.board;
        if !has_room(board, unit, size, SetKind::Hidden) {
            return;
        }
        let others = (DigitSet::ALL - self.pair - self.extras()).iter();
        let pool: DigitSet =
            others.filter(|&digit| board.places_in(digit, unit).has_several()).collect();
        for members in subsets(pool.bits(), size - 2) {
            let digits = self.pair | DigitSet::from_bits(members);
            let partners = (board.places_of_any(digits) & unit.cells()) - cells;
            if partners.len() == size - 1 {
                found.push(Conclusion {
                    escape: Escape::Set { cells, unit, partners, digits, kind: SetKind::Hidden },
                    surcharge: size as u8 - 2,
                    removals: board.among(partners, DigitSet::ALL - digits),
                });
            }
        }
    }
}
