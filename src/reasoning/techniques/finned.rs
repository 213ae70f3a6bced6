//! Finned fish: a fish but for some places, its *fins*, that all lie in one box. Either a fin is
//! true or the fish is, so what the fish would remove in the fins' box can go. It is *sashimi* if a
//! line would have only one place without the fins.

use crate::grid::{Digit, Unit};
use crate::reasoning::board::Board;
use crate::reasoning::counting::{Nine, choice, chosen, count, subsets};
use crate::reasoning::lines::cells_of;
use crate::reasoning::step::{Pattern, Step, Take};

/// Of an X-Wing and a Swordfish.
const RATINGS: [u8; 2] = [66, 76];

pub fn find<const SIZE: usize>(board: &Board, take: Take) -> Option<Step> {
    Digit::all().find_map(|digit| {
        let along = |lines, crossing| Pond::new(board, digit, lines, crossing).find(SIZE, take);
        along(Unit::ROWS, Unit::COLUMNS).or_else(|| along(Unit::COLUMNS, Unit::ROWS))
    })
}

/// One digit's places, seen along the rows or along the columns. A fish's *bases* are some of the
/// `lines`, and its *covers* as many of those `crossing` them.
struct Pond<'a> {
    board: &'a Board,
    digit: Digit,
    lines: [Unit; 9],
    crossing: [Unit; 9],
    /// For each line, the crossing lines on which it has the digit.
    spots: [Nine; 9],
}

impl<'a> Pond<'a> {
    fn new(board: &'a Board, digit: Digit, lines: [Unit; 9], crossing: [Unit; 9]) -> Pond<'a> {
        let spots = lines.map(|line| board.spots(line)[digit.index()]);
        Pond { board, digit, lines, crossing, spots }
    }

    fn find(&self, size: usize, take: Take) -> Option<Step> {
        let pool = choice(&self.spots, |spots| count(spots) > 1);
        subsets(pool, size).find_map(|bases| {
            let crossed = chosen(&self.spots, bases).fold(0, |all, spots| all | spots);
            // The fins take one or two of their box's three crossing lines; the removals need one.
            if !(size + 1..=size + 2).contains(&count(crossed)) {
                return None;
            }
            subsets(crossed, size).find_map(|covers| take(self.step(bases, covers)?))
        })
    }

    fn step(&self, bases: Nine, covers: Nine) -> Option<Step> {
        let digit = self.digit;
        let cells = self.board.places(digit) & cells_of(chosen(&self.lines, bases));
        let covered = cells_of(chosen(&self.crossing, covers));
        let fins = cells - covered;
        let block = fins.shared_units().next().filter(|unit| unit.is_box())?;
        let fewest_covered = chosen(&self.spots, bases).map(|spots| count(spots & covers)).min()?;
        if fewest_covered == 0 {
            return None;
        }
        let removals = self.board.among((covered & block.cells()) - cells, digit.into());
        if removals.is_empty() {
            return None;
        }
        let pattern = Pattern::FinnedFish {
            digit,
            bases: chosen(&self.lines, bases).collect(),
            covers: chosen(&self.crossing, covers).collect(),
            fins,
            is_sashimi: fewest_covered == 1,
        };
        Step::removing(RATINGS[count(bases) - 2], pattern, cells, removals)
    }
}
