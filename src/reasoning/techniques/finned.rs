//! Finned fish: a fish but for some places, its *fins*, that all lie in one box. Either a fin is
//! true or the fish is, so what the fish would remove in the fins' box can go. It is *sashimi* if a
//! line would have only one place without the fins.

use crate::grid::{CellSet, Digit, Unit};
use crate::reasoning::board::Board;
use crate::reasoning::counting::{choice, chosen, count, subsets};
use crate::reasoning::step::{Pattern, Step, Take};

pub fn find<const SIZE: usize>(board: &Board, take: Take) -> Option<Step> {
    let along = |digit: Digit, lines: [Unit; 9], crossing: [Unit; 9]| {
        let spots = lines.map(|line| board.spots(line)[digit.index()]);
        let union = |lines: &[Unit; 9], members| {
            chosen(lines, members).fold(CellSet::EMPTY, |all, line| all | line.cells())
        };
        subsets(choice(&spots, |spots| count(spots) > 1), SIZE).find_map(|members| {
            let options = chosen(&spots, members).fold(0, |all, spots| all | spots);
            // A box has three crossing lines, and the removals need one of them.
            if !(SIZE + 1..=SIZE + 2).contains(&count(options)) {
                return None;
            }
            let cells = board.places(digit) & union(&lines, members);
            subsets(options, SIZE).find_map(|covered| {
                let body = union(&crossing, covered);
                let fins = cells - body;
                let block = fins.shared_units().next().filter(|unit| unit.is_box())?;
                let fewest = chosen(&spots, members)
                    .map(|spots| count(spots & covered))
                    .min()
                    .filter(|&fewest| fewest > 0)?;
                let removals = board.among((body & block.cells()) - cells, digit.into());
                removals.first()?;
                let (bases, covers) =
                    (chosen(&lines, members).collect(), chosen(&crossing, covered).collect());
                let pattern =
                    Pattern::FinnedFish { digit, bases, covers, fins, is_sashimi: fewest == 1 };
                take(Step::removing([66, 76][SIZE - 2], pattern, cells, removals)?)
            })
        })
    };
    Digit::all().find_map(|digit| {
        along(digit, Unit::ROWS, Unit::COLUMNS).or_else(|| along(digit, Unit::COLUMNS, Unit::ROWS))
    })
}
