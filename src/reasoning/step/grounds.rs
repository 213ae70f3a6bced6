//! What a step rests on: the candidates that must be gone for its pattern to be there.

use super::{Cause, Escape, Kind, Pattern, Proof, Step};
use crate::grid::{CellSet, Digit, DigitSet, Unit};

/// For each digit, a set of cells.
#[derive(Clone, Copy, Default)]
pub struct Grounds(pub [CellSet; 9]);

impl Grounds {
    fn add(&mut self, digits: impl Into<DigitSet>, cells: CellSet) {
        digits.into().iter().for_each(|digit: Digit| self.0[digit.index()] |= cells);
    }

    fn add_chain(&mut self, proof: &Proof) {
        let start = proof.branches[0][0].0;
        match proof.unit {
            Some(unit) => self.add(start.digit, unit.cells()),
            None if proof.kind == Kind::Cell => self.add(DigitSet::ALL, start.cell.into()),
            None => {}
        }
        for &(node, cause) in proof.branches.iter().flatten() {
            match cause {
                Cause::LastInCell => self.add(DigitSet::ALL, node.cell.into()),
                Cause::LastInUnit(unit) => self.add(node.digit, unit.cells()),
                // A cycle is read backwards too.
                Cause::Excluded(cell, _) if proof.kind == Kind::Cycle && cell == node.cell => {
                    self.add(DigitSet::ALL, cell.into())
                }
                Cause::Excluded(cell, _) if proof.kind == Kind::Cycle => {
                    CellSet::from(cell)
                        .with(node.cell)
                        .shared_units()
                        .take(1)
                        .for_each(|unit| self.add(node.digit, unit.cells()));
                }
                _ => {}
            }
        }
    }
}

fn union(units: &[Unit]) -> CellSet {
    units.iter().fold(CellSet::EMPTY, |all, unit| all | unit.cells())
}

impl Step {
    /// The candidates with which, if they were put back, the step would fail.
    pub(in crate::reasoning) fn grounds(&self) -> Grounds {
        let (mut grounds, own) = (Grounds::default(), self.cells);
        match &self.pattern {
            Pattern::LastCell(_) => {}
            Pattern::HiddenSingle(unit) => self
                .placement
                .into_iter()
                .for_each(|placed| grounds.add(placed.digit, unit.cells())),
            Pattern::Locked { digit, base, cover, .. } => {
                grounds.add(*digit, base.cells() - cover.cells())
            }
            Pattern::NakedSet { digits, .. } => grounds.add(DigitSet::ALL - *digits, own),
            Pattern::HiddenSet { unit, digits } => grounds.add(*digits, unit.cells() - own),
            Pattern::Fish { digit, bases, covers }
            | Pattern::FinnedFish { digit, bases, covers, .. } => {
                grounds.add(*digit, union(bases) - union(covers))
            }
            Pattern::Turbot { digit, units, .. } => grounds.add(*digit, union(units)),
            Pattern::EmptyRectangle { digit, block, lines, link, .. } => {
                grounds.add(*digit, link.cells() | (block.cells() - union(lines)))
            }
            Pattern::WWing { linked, link, path: [a, _, _, d], .. } => {
                grounds.add(DigitSet::ALL, CellSet::from(*a).with(*d));
                grounds.add(*linked, link.cells());
            }
            Pattern::UniqueLoop { escape, .. } => {
                grounds.add(DigitSet::ALL, own);
                match escape {
                    Escape::Set { unit, digits, hidden: true, .. } => {
                        grounds.add(*digits, unit.cells())
                    }
                    Escape::Locked(cells, digit) => {
                        cells.shared_units().for_each(|unit| grounds.add(*digit, unit.cells()))
                    }
                    _ => {}
                }
            }
            Pattern::Bug(_) => grounds.add(DigitSet::ALL, CellSet::ALL),
            Pattern::Chain(proof) => grounds.add_chain(proof),
            Pattern::NakedSingle
            | Pattern::Wing(_)
            | Pattern::Aligned { .. }
            | Pattern::XyChain(_)
            | Pattern::AlmostLocked { .. }
            | Pattern::Trial(_) => grounds.add(DigitSet::ALL, own),
        }
        for inner in self.inner.iter().map(|step| step.grounds()) {
            Digit::all().for_each(|digit| grounds.add(digit, inner.0[digit.index()]));
        }
        grounds
    }
}
