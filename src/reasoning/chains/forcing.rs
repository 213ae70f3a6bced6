//! Chains with several branches. If every possibility leads to the same node, that node is true; if
//! an assumption leads to a contradiction, it is false.
//!
//! *Static* chains read the unchanged grid. *Dynamic* ones erase candidates as they go, so a node
//! may rest on several others. *Nishio* is a dynamic contradiction that looks at one digit only.

use super::inner::Inner;
use super::spread::{Rules, Spread};
use super::{candidates, removals, surcharge};
use crate::grid::{Cell, CellSet, Digit, Unit};
use crate::reasoning::board::Board;
use crate::reasoning::step::{Cause, Kind, Links, Node, Proof, Step};

/// Follows an assumption into a spread, no deeper than it is told.
pub type Follow<'a> = &'a dyn Fn(&mut Spread, Node, usize);

pub fn rules(board: &Board, links: Links, dynamic: bool) -> Rules {
    Rules {
        links,
        dynamic,
        stop_at_contradiction: true,
        relevant: std::array::from_fn(|index| board.places(Digit::at(index))),
    }
}

pub fn nishio(board: &Board) -> Option<Step> {
    let (rules, mut search, mut spread) =
        (rules(board, Links::X, true), Search::new(board, false), Spread::new());
    for node in candidates(board, CellSet::ALL).flat_map(|node| [node, node.opposite()]) {
        if runs_out_of_places(board, node) {
            spread.run(board, &rules, node, search.fewest_nodes());
            search.offer_contradiction(&spread);
        }
    }
    search.kept[0]?
        .step(board, &rules, 75, &|spread, node, deepest| spread.run(board, &rules, node, deepest))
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
    flat(board, false)
}

pub fn dynamic(board: &Board) -> Option<Step> {
    flat(board, true)
}

fn base(dynamic: bool) -> u8 {
    if dynamic { 85 } else { 80 }
}

fn flat(board: &Board, dynamic: bool) -> Option<Step> {
    let rules = rules(board, Links::Mixed, dynamic);
    let follow = |spread: &mut Spread, node, deepest| spread.run(board, &rules, node, deepest);
    Search::new(board, false).try_all(dynamic, &when_on(board, &follow), &follow).kept[0]?.step(
        board,
        &rules,
        base(dynamic),
        &follow,
    )
}

/// The best chain for each effect, in order, as the inner steps of a nested chain.
pub fn every(board: &Board, dynamic: bool) -> Vec<Inner> {
    let rules = rules(board, Links::Mixed, dynamic);
    let follow = |spread: &mut Spread, node, deepest| spread.run(board, &rules, node, deepest);
    let chains =
        Search::new(board, true).try_all(dynamic, &when_on(board, &follow), &follow).in_order();
    let inner = |chain: Chain| {
        Inner::new(removals(board, chain.conclusion), chain.nodes, move |board| {
            let rules = self::rules(board, Links::Mixed, dynamic);
            chain.step(board, &rules, base(dynamic), &|spread, node, deepest| {
                spread.run(board, &rules, node, deepest)
            })
        })
    };
    chains.into_iter().map(inner).collect()
}

/// What follows from each candidate, in reading order.
pub fn when_on(board: &Board, follow: Follow) -> Vec<Spread> {
    let mut spreads = Vec::with_capacity(4 * board.open().len());
    for node in candidates(board, CellSet::ALL) {
        spreads.push(Spread::new());
        spreads.last_mut().into_iter().for_each(|spread| follow(spread, node, usize::MAX));
    }
    spreads
}

/// Enough of a proof to rank it, and to make it again.
#[derive(Clone, Copy)]
pub struct Chain {
    pub nodes: usize,
    kind: Kind,
    /// How many were offered before it.
    order: usize,
    /// The assumption of its first branch.
    source: Node,
    unit: Option<Unit>,
    pub conclusion: Node,
}

impl Chain {
    pub fn step(&self, board: &Board, rules: &Rules, base: u8, follow: Follow) -> Option<Step> {
        let Node { cell, digit, .. } = self.source;
        let assumptions: Vec<_> = match (self.kind, self.unit) {
            (_, Some(unit)) => board
                .places_in(digit, unit)
                .iter()
                .map(|cell| Node { cell, digit, on: true })
                .collect(),
            (Kind::Cell, _) => candidates(board, cell.into()).collect(),
            (Kind::Double, _) => vec![self.source, self.source.opposite()],
            _ => vec![self.source],
        };
        let (mut spread, mut branches, mut inner) = (Spread::new(), Vec::new(), Vec::new());
        for assumption in assumptions {
            follow(&mut spread, assumption, usize::MAX);
            let last = spread.contradiction.filter(|_| self.kind == Kind::Contradiction);
            for end in last.map_or(vec![self.conclusion], |last| vec![last.opposite(), last]) {
                let mut branch = spread.branch(board, end);
                for (_, cause) in &mut branch {
                    if let Cause::Inner(place) = cause {
                        let (help, index) = &spread.inner[usize::from(*place)];
                        let step = help.told(*index).step.clone()?;
                        *place = inner
                            .iter()
                            .position(|known| std::sync::Arc::ptr_eq(known, &step))
                            .unwrap_or(inner.len()) as u16;
                        inner.extend((usize::from(*place) == inner.len()).then_some(step));
                    }
                }
                branches.push(branch);
            }
        }
        let nesting = usize::from(base.saturating_sub(85) / 5);
        let proof = Proof {
            dynamic: rules.dynamic,
            unit: self.unit,
            nesting,
            ..Proof::flat(self.kind, rules.links, branches)
        };
        Some(Step { inner, ..proof.concluding(base + surcharge(self.nodes), self.conclusion)? })
    }
}

/// The fewest nodes win, then the earliest kind, then the first found.
pub struct Search<'a> {
    board: &'a Board,
    /// The best chain, or the best for each effect.
    kept: Vec<Option<Chain>>,
    offered: usize,
    counted: Vec<u64>,
}

impl<'a> Search<'a> {
    pub fn new(board: &'a Board, keeps_each: bool) -> Search<'a> {
        Search {
            board,
            kept: vec![None; if keeps_each { 2 * 729 } else { 1 }],
            offered: 0,
            counted: Vec::new(),
        }
    }

    pub fn in_order(self) -> Vec<Chain> {
        let mut chains: Vec<_> = self.kept.into_iter().flatten().collect();
        chains.sort_by_key(|chain| (chain.nodes, chain.kind, chain.order));
        chains
    }

    /// `spreads` are those of `when_on`.
    pub fn try_all(mut self, dynamic: bool, spreads: &[Spread], follow: Follow) -> Self {
        let (board, mut places) = (self.board, [[0; 9]; 81]);
        for (index, node) in candidates(board, CellSet::ALL).enumerate() {
            places[node.cell.index()][node.digit.index()] = index;
        }
        let when_on = |cell: Cell, digit: Digit| &spreads[places[cell.index()][digit.index()]];
        let (mut when_off, mut cases) = (Spread::new(), Vec::with_capacity(9));
        for cell in board.cells_with(|size| size > 2 || (dynamic && size == 2)).iter() {
            let digits = board.candidates(cell);
            for digit in digits.iter() {
                if dynamic {
                    follow(&mut when_off, Node { cell, digit, on: false }, self.fewest_nodes());
                    self.offer_contradiction(when_on(cell, digit));
                    self.offer_contradiction(&when_off);
                }
                if dynamic && digits.len() > 2 {
                    self.offer_common(Kind::Double, None, &[when_on(cell, digit), &when_off]);
                }
                for unit in cell.units() {
                    let places = board.places_in(digit, unit);
                    if places.first() == Some(cell) && places.has_several() {
                        cases.clear();
                        cases.extend(places.iter().map(|cell| when_on(cell, digit)));
                        self.offer_common(Kind::Region, Some(unit), &cases);
                    }
                }
            }
            cases.clear();
            cases.extend(digits.iter().map(|digit| when_on(cell, digit)));
            self.offer_common(Kind::Cell, None, &cases);
        }
        self
    }

    fn fewest_nodes(&self) -> usize {
        if let [Some(best)] = self.kept[..] { best.nodes } else { usize::MAX }
    }

    fn offer_contradiction(&mut self, spread: &Spread) {
        if let Some(last) = spread.contradiction {
            let (source, ends) =
                (spread.reached[0].node, [last.opposite(), last].map(|end| (spread, end)));
            self.offer(Kind::Contradiction, source, None, ends.into_iter(), source.opposite());
        }
    }

    /// Offers each node that all the cases reach.
    fn offer_common(&mut self, kind: Kind, unit: Option<Unit>, cases: &[&Spread]) {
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
                    self.offer(
                        kind,
                        cases[0].reached[0].node,
                        unit,
                        cases.iter().map(|&case| (case, node)),
                        node,
                    );
                }
            }
        }
    }

    /// Offers the proof that has a branch to each of these ends.
    fn offer<'s>(
        &mut self,
        kind: Kind,
        source: Node,
        unit: Option<Unit>,
        ends: impl Iterator<Item = (&'s Spread, Node)> + Clone,
        conclusion: Node,
    ) {
        let Node { cell, digit, on } = conclusion;
        // In a cell of two, one candidate on has the effect of the other off.
        let others = self.board.candidates(cell).without(digit);
        let (digit, on) = others.only().filter(|_| on).map_or((digit, on), |other| (other, false));
        let slot = (2 * (9 * cell.index() + digit.index()) + usize::from(on))
            & if self.kept.len() > 1 { usize::MAX } else { 0 };
        let best = self.kept[slot];
        let beats_best = |nodes| best.is_none_or(|best| (nodes, kind) < (best.nodes, best.kind));
        // Depths are a cheap lower bound on lengths.
        let mut nodes: usize = ends.clone().map(|(spread, end)| spread.depth(end)).sum();
        self.counted.clear();
        for (spread, end) in ends {
            if !beats_best(nodes) || (on && others.is_empty()) {
                return;
            }
            nodes += spread.length(self.board, end, &mut self.counted) - spread.depth(end);
        }
        if beats_best(nodes) {
            self.offered += 1;
            self.kept[slot] =
                Some(Chain { nodes, kind, order: self.offered, source, unit, conclusion });
        }
    }
}
