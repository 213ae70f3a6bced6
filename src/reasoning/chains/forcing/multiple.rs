//! The best multiple chain. The most promising cases are followed first, and the rest only while
//! their bounds show that they may win.
//!
//! Invariant: it finds the proof that `Ranking::offer_all` would.

use super::bounds::Bounds;
use super::ranking::regions_from;
use super::{Keep, MULTIPLE, Ranking, Sketch, write_out};
use crate::grid::{CellSet, DigitSet, Unit};
use crate::reasoning::board::Board;
use crate::reasoning::chains::UNLIMITED;
use crate::reasoning::chains::spread::Spread;
use crate::reasoning::step::{Node, ProofKind, Step};

/// The candidates of one cell, or the places for one digit in a unit.
struct Cases {
    cells: CellSet,
    digits: DigitSet,
    unit: Option<Unit>,
}

impl Cases {
    /// In the scale's order.
    fn all(board: &Board) -> Vec<Cases> {
        let mut all = Vec::new();
        for cell in board.cells_with(|size| size > 2).iter() {
            let digits = board.candidates(cell);
            for digit in digits.iter() {
                for (unit, cells) in regions_from(board, cell, digit) {
                    all.push(Cases { cells, digits: digit.into(), unit: Some(unit) });
                }
            }
            all.push(Cases { cells: cell.into(), digits, unit: None });
        }
        all
    }

    fn nodes(&self) -> impl Iterator<Item = Node> {
        self.cells
            .iter()
            .flat_map(|cell| self.digits.iter().map(move |digit| Node::on(cell, digit)))
    }

    /// The best proof from these cases, if it is no longer than `longest`. If not, it may be any.
    fn best(&self, board: &Board, longest: usize, spreads: &mut [Spread; 9]) -> Option<Sketch> {
        let rules = MULTIPLE.rules(board);
        let mut followed = Vec::new();
        for (spread, case) in spreads.iter_mut().zip(self.nodes()) {
            spread.run(board, &rules, case, longest);
            followed.push(&*spread);
        }
        let kind = if self.unit.is_some() { ProofKind::Region } else { ProofKind::Cell };
        let mut ranking = Ranking::new(board, Keep::Best);
        ranking.offer_common(kind, self.unit, &followed);
        ranking.best()
    }
}

pub fn multiple(board: &Board) -> Option<Step> {
    let bounds = Bounds::of(board);
    let all = Cases::all(board);
    let with_bound = |arrival: usize| Some((bounds.least_length(all[arrival].nodes())?, arrival));
    let mut promising: Vec<_> = (0..all.len()).filter_map(with_bound).collect();
    promising.sort_unstable();

    let mut spreads = std::array::from_fn(|_| Spread::new());
    let mut best: Option<Sketch> = None;
    for (least_length, arrival) in promising {
        let longest = best.map_or(UNLIMITED, |best| best.length);
        if least_length > longest {
            break;
        }
        let Some(found) = all[arrival].best(board, longest, &mut spreads) else { continue };
        let found = Sketch { arrival, ..found };
        if best.is_none_or(|best| found.order() < best.order()) {
            best = Some(found);
        }
    }
    write_out(board, MULTIPLE, best?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reasoning::Reasoner;
    use crate::reasoning::chains::forcing::rank;

    #[test]
    fn the_bounds_never_change_the_winner() {
        let puzzle =
            ".61.3...5....86...2...9...3.....7.81..9.6...4........25..3...76..8..54..7.....3..";
        let mut reasoner = Reasoner::new(&puzzle.parse().unwrap()).unwrap();
        let mut proofs = 0;
        for _ in 0..30 {
            let board = Board::from_marks(&reasoner.marks());
            let winner = rank(&board, MULTIPLE, Keep::Best).best();
            let expected = winner.and_then(|sketch| write_out(&board, MULTIPLE, sketch));
            proofs += usize::from(expected.is_some());
            assert_eq!(
                multiple(&board).map(|step| step.reason()),
                expected.map(|step| step.reason())
            );
            reasoner.next();
        }
        assert!(proofs > 10);
    }
}
