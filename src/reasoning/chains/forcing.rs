//! Chains with several branches. If every possibility leads to the same node, that node is true; if
//! an assumption leads to a contradiction, it is false.
//!
//! *Static* chains read the unchanged grid. *Dynamic* ones erase candidates as they go, so a node
//! may rest on several others. *Nishio* is a dynamic contradiction that looks at one digit only.

use super::spread::{Rules, Spread};
use super::{candidates, surcharge};
use crate::grid::{Cell, CellSet, Digit};
use crate::reasoning::board::Board;
use crate::reasoning::step::{Kind, Links, Node, Proof, Step};

pub fn nishio(board: &Board) -> Option<Step> {
    let mut search = Search::new(board, Links::X, true);
    let mut spread = Spread::new();
    for node in candidates(board, CellSet::ALL).flat_map(|node| [node, node.opposite()]) {
        if runs_out_of_places(board, node) {
            spread.run(board, &search.rules, node, search.fewest_nodes());
            search.offer_contradiction(&spread);
        }
    }
    search.finish(75)
}

/// Whether hidden singles of one digit lead from the assumption to a unit with no place for it.
fn runs_out_of_places(board: &Board, Node { cell, digit, on }: Node) -> bool {
    let all = board.places(digit);
    let (mut places, mut before) = (if on { all - cell.peers() } else { all.without(cell) }, all);
    while places != before {
        let lost = std::mem::replace(&mut before, places) - places;
        for unit in lost.iter().flat_map(Cell::units) {
            let left = places & unit.cells();
            if !left.has_several() {
                let Some(cell) = left.first() else { return true };
                places -= cell.peers();
            }
        }
    }
    false
}

pub fn multiple(board: &Board) -> Option<Step> {
    Search::new(board, Links::Mixed, false).try_all().finish(80)
}

pub fn dynamic(board: &Board) -> Option<Step> {
    Search::new(board, Links::Mixed, true).try_all().finish(85)
}

/// The fewest nodes win, then the earliest kind, then the first found.
struct Search<'a> {
    board: &'a Board,
    rules: Rules,
    /// With its number of nodes and its conclusion.
    best: Option<(Proof, usize, Node)>,
}

impl<'a> Search<'a> {
    fn new(board: &'a Board, links: Links, dynamic: bool) -> Search<'a> {
        let relevant = std::array::from_fn(|index| board.places(Digit::at(index)));
        Search {
            board,
            rules: Rules { links, dynamic, stop_at_contradiction: true, relevant },
            best: None,
        }
    }

    fn try_all(mut self) -> Self {
        let (board, dynamic) = (self.board, self.rules.dynamic);
        let mut spreads = Vec::with_capacity(candidates(board, CellSet::ALL).count());
        let mut first_of_cell = [0; 81];
        for (index, node) in candidates(board, CellSet::ALL).enumerate() {
            if board.candidates(node.cell).first() == Some(node.digit) {
                first_of_cell[node.cell.index()] = index;
            }
            spreads.push(Spread::new());
            spreads[index].run(board, &self.rules, node, usize::MAX);
        }
        let when_on = |cell: Cell, digit| {
            let earlier = board.candidates(cell).iter().take_while(|&other| other < digit).count();
            &spreads[first_of_cell[cell.index()] + earlier]
        };
        let mut when_off = Spread::new();
        for cell in board.cells_with(|size| dynamic || size > 2).iter() {
            let digits = board.candidates(cell);
            for digit in digits.iter() {
                if dynamic {
                    when_off.run(
                        board,
                        &self.rules,
                        Node { cell, digit, on: false },
                        self.fewest_nodes(),
                    );
                    self.offer_contradiction(when_on(cell, digit));
                    self.offer_contradiction(&when_off);
                }
                if dynamic && digits.len() > 2 {
                    self.offer_common(Kind::Double, &[when_on(cell, digit), &when_off]);
                }
                for places in cell.units().map(|unit| board.places_in(digit, unit)) {
                    if places.first() == Some(cell) {
                        let cases: Vec<_> =
                            places.iter().map(|cell| when_on(cell, digit)).collect();
                        self.offer_common(Kind::Region, &cases);
                    }
                }
            }
            self.offer_common(
                Kind::Cell,
                &digits.iter().map(|digit| when_on(cell, digit)).collect::<Vec<_>>(),
            );
        }
        self
    }

    fn fewest_nodes(&self) -> usize {
        self.best.as_ref().map_or(usize::MAX, |&(_, nodes, _)| nodes)
    }

    fn offer_contradiction(&mut self, spread: &Spread) {
        if let Some(last) = spread.contradiction {
            let ends = [last.opposite(), last].map(|end| (spread, end));
            self.offer(Kind::Contradiction, ends.into_iter(), spread.reached[0].node.opposite());
        }
    }

    /// Offers each node that all the cases reach.
    fn offer_common(&mut self, kind: Kind, cases: &[&Spread]) {
        for on in [true, false] {
            let mut common = [CellSet::ALL; 9];
            for case in cases {
                common
                    .iter_mut()
                    .zip(case.nodes[usize::from(on)])
                    .for_each(|(common, nodes)| *common &= nodes);
            }
            if common == [CellSet::EMPTY; 9] {
                continue;
            }
            for node in cases[0].reached.iter().map(|reached| reached.node) {
                if node.on == on && common[node.digit.index()].contains(node.cell) {
                    self.offer(kind, cases.iter().map(|&case| (case, node)), node);
                }
            }
        }
    }

    /// Offers the proof that has a branch to each of these ends.
    fn offer<'s>(
        &mut self,
        kind: Kind,
        ends: impl Iterator<Item = (&'s Spread, Node)> + Clone,
        conclusion: Node,
    ) {
        let beats_best =
            |nodes| self.best.as_ref().is_none_or(|best| (nodes, kind) < (best.1, best.0.kind));
        // Depths are a cheap lower bound on lengths.
        if !beats_best(ends.clone().map(|(spread, end)| spread.depth(end)).sum()) {
            return;
        }
        let nodes = ends.clone().map(|(spread, end)| spread.length(self.board, end)).sum();
        if beats_best(nodes) {
            let branches = ends.map(|(spread, end)| spread.branch(self.board, end)).collect();
            let Rules { links, dynamic, .. } = self.rules;
            self.best = Some((Proof { kind, links, dynamic, branches }, nodes, conclusion));
        }
    }

    fn finish(self, base: u8) -> Option<Step> {
        let (proof, nodes, conclusion) = self.best?;
        proof.concluding(base + surcharge(nodes), conclusion)
    }
}
