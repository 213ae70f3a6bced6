//! What the patterns that span several rows or columns ask about them.

use crate::grid::{CellSet, Unit};

/// The cells that lie in any of these lines.
pub fn cells_of(lines: impl IntoIterator<Item = Unit>) -> CellSet {
    lines.into_iter().fold(CellSet::EMPTY, |cells, line| cells | line.cells())
}

/// Whether both are rows, or both are columns.
pub fn are_parallel(one: Unit, other: Unit) -> bool {
    one.kind() == other.kind()
}
