//! A *nudge* says where to look and for what.
//!
//! Invariant: it names no digit and no result.

use super::{and, units};
use crate::grid::{CellSet, Unit};
use crate::reasoning::lines::are_parallel;
use crate::reasoning::step::{Pattern, Step};

pub fn of(step: &Step) -> String {
    format!("Look in {} for {}{}.", where_to_look(step), what_to_seek(step), what_next(step))
}

fn where_to_look(step: &Step) -> String {
    if let Some(unit) = step.unit() {
        return unit.to_string();
    }
    match &step.pattern {
        Pattern::Fish { bases, .. } | Pattern::FinnedFish { bases, .. } => units(bases),
        Pattern::Wing([pivot, ..]) => boxes(pivot.cell.into()),
        Pattern::UniqueLoop { cells, .. } => boxes(*cells),
        Pattern::Aligned { bases, .. } => boxes(*bases),
        Pattern::Turbot { units: lines, .. } if are_parallel(lines[0], lines[1]) => units(lines),
        Pattern::Turbot { units: lines, .. } => and(lines),
        Pattern::EmptyRectangle { block, link, .. } => and([block, link]),
        Pattern::WWing { path: [first, _, _, last], .. } => {
            boxes(CellSet::from(*first).with(*last))
        }
        Pattern::XyChain(links) => boxes(links[0].cell.into()),
        Pattern::Chain(proof) => boxes(proof.assumptions().map(|node| node.cell).collect()),
        _ => boxes(step.cells),
    }
}

fn what_to_seek(step: &Step) -> String {
    match &step.pattern {
        Pattern::LastCell(_) => "its last empty cell".into(),
        Pattern::HiddenSingle(_) => "a digit that fits only one cell".into(),
        Pattern::NakedSingle => "a cell that only one digit fits".into(),
        Pattern::Locked { base, .. } => {
            let cover = if base.is_box() { "line" } else { "box" };
            format!("a digit whose places all lie in one {cover}")
        }
        Pattern::NakedSet { digits, .. } => {
            let size = in_words(digits.len());
            format!("{size} cells that hold only {size} digits")
        }
        Pattern::HiddenSet { digits, .. } => {
            let size = in_words(digits.len());
            format!("{size} digits that fit only {size} cells")
        }
        Pattern::Fish { bases, .. } => {
            format!("a digit whose places all lie on {} crossing lines", in_words(bases.len()))
        }
        Pattern::Wing(_) => {
            "a cell that sees two cells with two candidates each, three digits in all".into()
        }
        Pattern::UniqueLoop { cells, .. } => {
            format!("{} cells in which two digits could swap places", cells.len())
        }
        Pattern::Bug(_) => "the only candidates that keep the whole grid from pairing off".into(),
        Pattern::Aligned { bases, .. } => {
            let size = in_words(bases.len());
            format!("{size} cells that can be filled together in only a few ways")
        }
        Pattern::Turbot { units: [one, other], .. } => {
            let shared = if are_parallel(*one, *other) { "crossing line" } else { "box" };
            format!("a digit that has two places in each, with one of each in the same {shared}")
        }
        Pattern::EmptyRectangle { .. } => String::from(
            "a digit that fits only one row and one column of the box, and only two cells of the \
             line",
        ),
        Pattern::WWing { .. } => String::from(
            "two cells with the same two candidates, which between them see both places of one of \
             those in some unit",
        ),
        Pattern::FinnedFish { bases, .. } => format!(
            "a digit whose places would lie on {} crossing lines, but for those in one box",
            in_words(bases.len())
        ),
        Pattern::XyChain(_) => String::from(
            "a cell with two candidates, and follow such cells from it until its other digit comes \
             back",
        ),
        Pattern::AlmostLocked { .. } => String::from(
            "two groups of cells, each with one digit more than it has cells, that cannot both \
             hold some digit",
        ),
        Pattern::Chain(_) => "a candidate to assume, and follow what it forces".into(),
        Pattern::Trial(_) => {
            "the cell with fewest candidates, and try each: no technique applies".into()
        }
    }
}

/// The direct techniques go on from their pattern to a single.
fn what_next(step: &Step) -> &'static str {
    let is_direct = step.placement.is_some();
    match step.pattern {
        Pattern::Locked { .. } if is_direct => {
            ", then see what that leaves in the other boxes on that line"
        }
        Pattern::HiddenSet { .. } if is_direct => {
            ", then see what that leaves for the other digits"
        }
        _ => "",
    }
}

/// The size of a set or a fish, which is from 2 to 4.
fn in_words(size: usize) -> &'static str {
    ["two", "three", "four"][size - 2]
}

/// The boxes in which these cells lie.
fn boxes(cells: CellSet) -> String {
    let boxes: Vec<_> = Unit::BOXES.into_iter().filter(|unit| unit.cells().meets(cells)).collect();
    units(&boxes)
}
