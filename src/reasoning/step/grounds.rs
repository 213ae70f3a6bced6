//! What a step rests on. Its *grounds* are the candidates that must be gone for its pattern to be
//! there, so it depends on just those earlier steps that removed one of them.
//!
//! Invariant: no such candidate is left out. The grounds may also hold candidates of the pattern
//! itself, which is harmless, since no earlier step removed those.

use super::{Cause, Escape, Inference, Pattern, Proof, ProofKind, SetKind, Step};
use crate::grid::{CellSet, DigitSet};
use crate::reasoning::candidate::CandidateSet;
use crate::reasoning::lines::cells_of;

impl Step {
    /// The candidates with which, if they were put back, the step would fail.
    pub(in crate::reasoning) fn grounds(&self) -> CandidateSet {
        let mut grounds = Grounds(CandidateSet::EMPTY);
        grounds.add_step(self);
        grounds.0
    }
}

/// The grounds that have been gathered so far.
struct Grounds(CandidateSet);

impl Grounds {
    fn add(&mut self, digits: impl Into<DigitSet>, cells: CellSet) {
        for digit in digits.into().iter() {
            self.0[digit] |= cells;
        }
    }

    fn add_step(&mut self, step: &Step) {
        match &step.pattern {
            Pattern::LastCell(_) => {}
            Pattern::HiddenSingle(unit) => {
                if let Some(placed) = step.placement {
                    self.add(placed.digit, unit.cells());
                }
            }
            Pattern::Locked { digit, base, cover, .. } => {
                self.add(*digit, base.cells() - cover.cells());
            }
            Pattern::NakedSet { digits, .. } => self.add(DigitSet::ALL - *digits, step.cells),
            Pattern::HiddenSet { unit, digits } => self.add(*digits, unit.cells() - step.cells),
            Pattern::Fish { digit, bases, covers }
            | Pattern::FinnedFish { digit, bases, covers, .. } => {
                let uncovered = cells_of(bases.iter().copied()) - cells_of(covers.iter().copied());
                self.add(*digit, uncovered);
            }
            Pattern::Turbot { digit, units, .. } => self.add(*digit, cells_of(*units)),
            Pattern::EmptyRectangle { digit, block, lines, link, .. } => {
                self.add(*digit, link.cells());
                self.add(*digit, block.cells() - cells_of(*lines));
            }
            Pattern::WWing { linked, link, path: [first, _, _, last], .. } => {
                self.add(DigitSet::ALL, CellSet::from(*first).with(*last));
                self.add(*linked, link.cells());
            }
            Pattern::UniqueLoop { escape, .. } => {
                self.add(DigitSet::ALL, step.cells);
                self.add_escape(escape);
            }
            Pattern::Bug(_) => self.add(DigitSet::ALL, CellSet::ALL),
            Pattern::Chain(proof) => self.add_proof(proof),
            Pattern::NakedSingle
            | Pattern::Wing(_)
            | Pattern::Aligned { .. }
            | Pattern::XyChain(_)
            | Pattern::AlmostLocked { .. }
            | Pattern::Trial(_) => self.add(DigitSet::ALL, step.cells),
        }
        for inner in &step.inner {
            self.add_step(inner);
        }
    }

    /// What the escape from a unique loop needs outside the step's own cells.
    fn add_escape(&mut self, escape: &Escape) {
        match escape {
            Escape::Set { unit, digits, kind: SetKind::Hidden, .. } => {
                self.add(*digits, unit.cells())
            }
            Escape::Locked(cells, digit) => {
                for unit in cells.shared_units() {
                    self.add(*digit, unit.cells());
                }
            }
            Escape::OneCell(..)
            | Escape::OneDigit(..)
            | Escape::Set { kind: SetKind::Naked, .. } => {}
        }
    }

    fn add_proof(&mut self, proof: &Proof) {
        // The cases must be all that there are.
        let start = proof.start();
        if let Some(unit) = proof.unit {
            self.add(start.digit, unit.cells());
        } else if proof.kind == ProofKind::Cell {
            self.add(DigitSet::ALL, start.cell.into());
        }
        for &Inference { node, cause } in proof.branches.iter().flatten() {
            match cause {
                Cause::LastInCell => self.add(DigitSet::ALL, node.cell.into()),
                Cause::LastInUnit(unit) => self.add(node.digit, unit.cells()),
                // A cycle is read backwards too, and then this link turns a node on.
                Cause::Excluded(cell, _) if proof.kind == ProofKind::Cycle => {
                    let ends = CellSet::from(cell).with(node.cell);
                    if cell == node.cell {
                        self.add(DigitSet::ALL, ends);
                    } else if let Some(unit) = ends.shared_units().next() {
                        self.add(node.digit, unit.cells());
                    }
                }
                Cause::Assumed | Cause::Excluded(..) | Cause::Inner(_) => {}
            }
        }
    }
}
