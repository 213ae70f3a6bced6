//! What a step rests on: the candidates that must be gone for its pattern to be there.

use super::{Cause, Escape, Kind, Pattern, Step};
use crate::grid::{CellSet, Digit, DigitSet, Unit};
use crate::reasoning::board::Candidate;

impl Step {
    /// Whether the step would fail, or its reason be untrue, with this candidate put back.
    pub(in crate::reasoning) fn needs_gone(&self, Candidate { cell, digit }: Candidate) -> bool {
        let in_units = |wanted: Digit, units: &[Unit]| {
            digit == wanted && units.iter().any(|unit| unit.contains(cell))
        };
        let is_own = self.cells.contains(cell);
        let is_placed_digit = self.placement.is_some_and(|placed| placed.digit == digit);
        match &self.pattern {
            Pattern::LastCell(_) => false,
            Pattern::HiddenSingle(unit) => is_placed_digit && unit.contains(cell),
            Pattern::Locked { digit, base, .. } => in_units(*digit, &[*base]),
            Pattern::NakedSet { digits, .. } => is_own && !digits.contains(digit),
            Pattern::HiddenSet { unit, digits } => {
                !is_own && unit.contains(cell) && digits.contains(digit)
            }
            Pattern::Fish { digit, bases, covers }
            | Pattern::FinnedFish { digit, bases, covers, .. } => {
                in_units(*digit, bases) && !in_units(*digit, covers)
            }
            Pattern::Turbot { digit, units, .. } => in_units(*digit, units),
            Pattern::EmptyRectangle { digit, block, lines, link, .. } => {
                in_units(*digit, &[*link])
                    || (in_units(*digit, &[*block]) && !in_units(*digit, lines))
            }
            Pattern::WWing { linked, link, path: [a, _, _, d], .. } => {
                cell == *a || cell == *d || in_units(*linked, &[*link])
            }
            Pattern::UniqueLoop { escape, .. } => {
                is_own
                    || match escape {
                        Escape::Set { unit, digits, hidden: true, .. } => {
                            unit.contains(cell) && digits.contains(digit)
                        }
                        Escape::Locked(cells, locked) => {
                            in_units(*locked, &cells.shared_units().collect::<Vec<_>>())
                        }
                        _ => false,
                    }
            }
            Pattern::Bug(_) => true,
            Pattern::Chain(proof) => {
                let starts = || proof.branches.iter().map(|branch| branch[0].0);
                let (cells, digits): (CellSet, DigitSet) =
                    (starts().map(|it| it.cell).collect(), starts().map(|it| it.digit).collect());
                let limits_cases = match proof.kind {
                    Kind::Cell => cells.contains(cell),
                    Kind::Region => {
                        digits.contains(digit)
                            && cells.shared_units().any(|unit| unit.contains(cell))
                    }
                    _ => false,
                };
                limits_cases
                    || proof.branches.iter().flatten().any(|(node, cause)| match cause {
                        Cause::LastInCell => node.cell == cell,
                        Cause::LastInUnit(unit) => in_units(node.digit, &[*unit]),
                        _ => false,
                    })
            }
            Pattern::NakedSingle
            | Pattern::Wing(_)
            | Pattern::Aligned { .. }
            | Pattern::XyChain(_)
            | Pattern::AlmostLocked { .. }
            | Pattern::Trial(_) => is_own,
        }
    }
}
