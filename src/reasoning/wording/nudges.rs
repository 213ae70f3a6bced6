//! Where to look and for what. A nudge names no result.

use super::{and, units};
use crate::grid::{CellSet, Unit};
use crate::reasoning::step::{Pattern, Step};

pub fn of(step: &Step) -> String {
    let count = |size: usize| ["two", "three", "four"][size - 2];
    let (mut place, mut then) =
        (step.unit().map_or_else(|| boxes(step.cells), |unit| unit.to_string()), "");
    let what = match &step.pattern {
        Pattern::LastCell(_) => "its last empty cell".into(),
        Pattern::HiddenSingle(_) => "a digit that fits only one cell".into(),
        Pattern::NakedSingle => "a cell that only one digit fits".into(),
        Pattern::Locked { base, then: single, .. } => {
            then = single
                .map_or("", |_| ", then see what that leaves in the other boxes on that line");
            format!(
                "a digit whose places all lie in one {}",
                if base.is_box() { "line" } else { "box" }
            )
        }
        Pattern::NakedSet { digits, .. } => {
            format!("{0} cells that hold only {0} digits", count(digits.len()))
        }
        Pattern::HiddenSet { digits, .. } => {
            then =
                step.placement.map_or("", |_| ", then see what that leaves for the other digits");
            format!("{0} digits that fit only {0} cells", count(digits.len()))
        }
        Pattern::Fish { bases, .. } => {
            place = units(bases);
            format!("a digit whose places all lie on {} crossing lines", count(bases.len()))
        }
        Pattern::Wing([(pivot, _), ..]) => {
            place = boxes((*pivot).into());
            "a cell that sees two cells with two candidates each, three digits in all".into()
        }
        Pattern::UniqueLoop { cells, .. } => {
            place = boxes(*cells);
            format!("{} cells in which two digits could swap places", cells.len())
        }
        Pattern::Bug(_) => "the only candidates that keep the whole grid from pairing off".into(),
        Pattern::Aligned { bases, .. } => {
            place = boxes(*bases);
            format!("{} cells that can be filled together in only a few ways", count(bases.len()))
        }
        Pattern::Turbot { units: lines, .. } => {
            let is_parallel = lines[0].kind() == lines[1].kind();
            place = if is_parallel { units(lines) } else { and(lines) };
            format!("a digit that has two places in each, with one of each in the same {}", if is_parallel { "crossing line" } else { "box" })
        }
        Pattern::EmptyRectangle { block, link, .. } => {
            place = and([block, link]);
            "a digit that fits only one row and one column of the box, and only two cells of the line".into()
        }
        Pattern::WWing { path: [a, _, _, d], .. } => {
            place = boxes(CellSet::from(*a).with(*d));
            "two cells with the same two candidates, which between them see both places of one of those in some unit".into()
        }
        Pattern::FinnedFish { bases, .. } => {
            place = units(bases);
            format!("a digit whose places would lie on {} crossing lines, but for those in one box", count(bases.len()))
        }
        Pattern::XyChain(links) => {
            place = boxes(links[0].cell.into());
            "a cell with two candidates, and follow such cells from it until its other digit comes back".into()
        }
        Pattern::AlmostLocked { .. } => "two groups of cells, each with one digit more than it has cells, that cannot both hold some digit".into(),
        Pattern::Chain(proof) => {
            place = boxes(proof.branches.iter().map(|branch| branch[0].0.cell).collect());
            "a candidate to assume, and follow what it forces".into()
        }
        Pattern::Trial(_) => {
            "the cell with fewest candidates, and try each: no technique applies".into()
        }
    };
    format!("Look in {place} for {what}{then}.")
}

fn boxes(cells: CellSet) -> String {
    units(&Unit::BOXES.into_iter().filter(|unit| unit.cells().meets(cells)).collect::<Vec<_>>())
}
