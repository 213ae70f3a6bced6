//! A quick look at all static chains, to say which starts are worth following.
//!
//! Only a *linked* candidate, one that turns another on when it is off, can be in the middle of a
//! chain. Those are numbered, so that a whole level of a breadth-first search is a few ORs of bit
//! sets. That gives lengths but no paths, which `Spread` then finds for the few starts that matter.

use super::candidates;
use super::spread::turn_on;
use crate::grid::{CellSet, Digit};
use crate::reasoning::board::Board;
use crate::reasoning::step::{Links, Node};

/// A set of linked candidates.
#[derive(Clone, Copy, PartialEq)]
struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    const EMPTY: Self = Set([0; WORDS]);

    fn of(number: usize) -> Self {
        Set(std::array::from_fn(|word| u64::from(word == number / 64) << (number % 64)))
    }

    fn with(self, other: Self) -> Self {
        Set(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    fn without(self, other: Self) -> Self {
        Set(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    fn within(self, other: Self) -> Self {
        Set(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    fn meets(self, other: Self) -> bool {
        self.within(other).0.into_iter().fold(0, |all, word| all | word) != 0
    }

    #[inline]
    fn for_each(self, mut visit: impl FnMut(usize)) {
        for (word, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                visit(64 * word + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }

    /// The union of the members' sets.
    fn image(self, sets: &[Self]) -> Self {
        let mut image = Self::EMPTY;
        self.for_each(|member| image = image.with(sets[member]));
        image
    }
}

/// What one candidate does when it is on.
#[derive(Clone, Copy)]
struct Effects<const WORDS: usize> {
    /// Empty unless it is linked.
    itself: Set<WORDS>,
    turns_off: Set<WORDS>,
    turns_on: Set<WORDS>,
}

pub struct Graph<const WORDS: usize> {
    /// For every candidate, in the order of `candidates`.
    effects: Vec<Effects<WORDS>>,
    /// The linked candidates, by number.
    nodes: Vec<Node>,
    /// For each of those, the ones that it turns on by being off.
    partners: Vec<Set<WORDS>>,
    /// Its `turns_off` and `turns_on`, by the same number.
    rivals: Vec<Set<WORDS>>,
    successors: Vec<Set<WORDS>>,
}

/// For each digit, the cells in which it is linked.
pub fn linked(board: &Board, links: Links) -> [CellSet; 9] {
    let mut linked = [CellSet::EMPTY; 9];
    candidates(board).for_each(|node| {
        turn_on(board, links, node, |_, _| linked[node.digit.index()] |= node.cell.into());
    });
    linked
}

impl<const WORDS: usize> Graph<WORDS> {
    /// There must be no more than `64 * WORDS` linked candidates.
    pub fn new(board: &Board, links: Links, linked: &[CellSet; 9]) -> Self {
        let is_linked = |node: &Node| linked[node.digit.index()].contains(node.cell);
        let nodes: Vec<_> = candidates(board).filter(is_linked).collect();
        let mut numbers = [[0; 81]; 9];
        let (mut in_cell, mut in_unit) = ([Set::EMPTY; 81], [[Set::EMPTY; 27]; 9]);
        for (number, Node { cell, digit, .. }) in nodes.iter().enumerate() {
            numbers[digit.index()][cell.index()] = number as u16;
            if links != Links::X {
                in_cell[cell.index()] = in_cell[cell.index()].with(Set::of(number));
            }
            for unit in cell.units() {
                let set = &mut in_unit[digit.index()][unit.index()];
                *set = set.with(Set::of(number));
            }
        }
        let only = |node: Node| Set::of(numbers[node.digit.index()][node.cell.index()].into());
        let mut partners = vec![Set::EMPTY; nodes.len()];
        for (partners, &node) in partners.iter_mut().zip(&nodes) {
            turn_on(board, links, node, |on, _| *partners = partners.with(only(on)));
        }
        let effects_of = |node: Node| {
            let itself = if is_linked(&node) { only(node) } else { Set::EMPTY };
            let rivals = node.cell.units().map(|unit| in_unit[node.digit.index()][unit.index()]);
            let turns_off =
                rivals.into_iter().fold(in_cell[node.cell.index()], Set::with).without(itself);
            Effects { itself, turns_off, turns_on: turns_off.image(&partners).without(itself) }
        };
        let mut effects = Vec::with_capacity(4 * board.open().len());
        candidates(board).for_each(|node| effects.push(effects_of(node)));
        let of_linked = effects.iter().filter(|effects| effects.itself != Set::EMPTY);
        let (rivals, successors) =
            of_linked.map(|effects| (effects.turns_off, effects.turns_on)).unzip();
        Graph { effects, nodes, partners, rivals, successors }
    }

    /// The nodes in the shortest chain from this candidate on to itself off, if at most `longest`.
    pub fn forcing_length(&self, start: usize, longest: usize) -> Option<usize> {
        let Effects { itself, turns_off, turns_on } = self.effects[start];
        self.length(itself, turns_on, turns_off, longest)
    }

    /// The starts of cycles that may remove something and have at most `longest` nodes.
    pub fn cycle_starts(&self, board: &Board, longest: usize) -> [CellSet; 9] {
        let mut cyclic = Set::EMPTY;
        for start in (0..self.effects.len()).filter(|&start| self.may_cycle(start, longest)) {
            cyclic = cyclic.with(self.effects[start].itself);
        }
        let mut starts = [CellSet::EMPTY; 9];
        cyclic.for_each(|number| {
            // Every cycle through this start lies among these nodes.
            let (mut on, mut level) = (Set::of(number), Set::of(number));
            for _ in (4..=longest).step_by(2) {
                level = level.image(&self.successors).within(cyclic).without(on);
                if level == Set::EMPTY {
                    break;
                }
                on = on.with(level);
            }
            let [sees_on, sees_off] =
                [on, on.image(&self.partners).within(cyclic)].map(|set| self.peers(set));
            if Digit::all().any(|digit| {
                board.places(digit).meets(sees_on[digit.index()] & sees_off[digit.index()])
            }) {
                starts[self.nodes[number].digit.index()] |= self.nodes[number].cell.into();
            }
        });
        starts
    }

    /// For each digit, the cells that see it in the set.
    fn peers(&self, set: Set<WORDS>) -> [CellSet; 9] {
        let mut peers = [CellSet::EMPTY; 9];
        set.for_each(|number| {
            peers[self.nodes[number].digit.index()] |= self.nodes[number].cell.peers()
        });
        peers
    }

    /// Whether the candidate can turn off one of its partners the long way round.
    fn may_cycle(&self, start: usize, longest: usize) -> bool {
        let Effects { itself, turns_off, .. } = self.effects[start];
        let mut may_cycle = false;
        itself.image(&self.partners).for_each(|partner| {
            let first = turns_off.without(Set::of(partner)).image(&self.partners).without(itself);
            may_cycle =
                may_cycle || self.length(itself, first, self.rivals[partner], longest).is_some();
        });
        may_cycle
    }

    /// Searches from the `first` candidates that a start turns on. Returns the nodes on the
    /// shortest path to any of the `targets`, counting the one that the target then turns off.
    fn length(
        &self,
        start: Set<WORDS>,
        first: Set<WORDS>,
        targets: Set<WORDS>,
        longest: usize,
    ) -> Option<usize> {
        let (mut level, mut seen, mut nodes) = (first, start, 4);
        while !level.meets(targets) {
            nodes += 2;
            if nodes > longest || level == Set::EMPTY {
                return None;
            }
            seen = seen.with(level);
            level = level.image(&self.successors).without(seen);
        }
        (nodes <= longest).then_some(nodes)
    }
}
