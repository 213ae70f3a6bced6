//! A quick look at all static chains, to say which starts are worth following.
//!
//! Only a *linked* candidate, one that turns another on when it is off, can be in the middle of a
//! chain. Those are numbered, so that a whole level of a breadth-first search is a few ORs of bit
//! sets. That gives lengths but no paths, which `Spread` then finds for the few starts that matter.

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

/// What is turned off, and so what comes on.
#[derive(Clone, Copy)]
struct Effects<const WORDS: usize> {
    turns_off: Set<WORDS>,
    turns_on: Set<WORDS>,
}

impl<const WORDS: usize> Effects<WORDS> {
    const NONE: Self = Effects { turns_off: Set::EMPTY, turns_on: Set::EMPTY };

    fn with(self, other: Self) -> Self {
        Effects {
            turns_off: self.turns_off.with(other.turns_off),
            turns_on: self.turns_on.with(other.turns_on),
        }
    }
}

pub struct Graph<const WORDS: usize> {
    /// The linked candidates, by number.
    nodes: Vec<Node>,
    /// For each of those, the ones that it turns on by being off.
    partners: Vec<Set<WORDS>>,
    /// What it turns off by being on, and what then comes on.
    rivals: Vec<Set<WORDS>>,
    successors: Vec<Set<WORDS>>,
    linked: [CellSet; 9],
    numbers: [[u16; 81]; 9],
    /// The effects of turning off all the linked candidates of a cell, or of a digit in a unit.
    in_cell: [Effects<WORDS>; 81],
    in_unit: [[Effects<WORDS>; 27]; 9],
}

/// For each digit, the cells in which it is linked. `paired` is the board's, for each digit.
pub fn linked(board: &Board, links: Links, paired: &[CellSet; 9]) -> [CellSet; 9] {
    let pairs = board.cells_with(|size| size == 2).only_if(links != Links::X);
    std::array::from_fn(|index| {
        paired[index].only_if(links != Links::Y) | (pairs & board.places(Digit::at(index)))
    })
}

impl<const WORDS: usize> Graph<WORDS> {
    /// There must be no more than `64 * WORDS` linked candidates.
    pub fn new(board: &Board, links: Links, linked: [CellSet; 9]) -> Self {
        let list = || Vec::with_capacity(64 * WORDS);
        let mut graph = Graph {
            nodes: Vec::with_capacity(64 * WORDS),
            partners: list(),
            rivals: list(),
            successors: list(),
            linked,
            numbers: [[0; 81]; 9],
            in_cell: [Effects::NONE; 81],
            in_unit: [[Effects::NONE; 27]; 9],
        };
        for digit in Digit::all() {
            for cell in linked[digit.index()].iter() {
                graph.numbers[digit.index()][cell.index()] = graph.nodes.len() as u16;
                graph.nodes.push(Node { cell, digit, on: true });
            }
        }
        // Each hears from the earlier members of its cell and units, and then from the later ones,
        // so that it never hears from itself.
        let mut heard = Vec::with_capacity(graph.nodes.len());
        for number in 0..graph.nodes.len() {
            let mut partners = Set::EMPTY;
            turn_on(board, links, graph.nodes[number], |on, _| {
                partners = partners.with(Set::of(graph.number(on)))
            });
            graph.partners.push(partners);
            heard.push(graph.join(number, links));
        }
        (graph.in_cell, graph.in_unit) = ([Effects::NONE; 81], [[Effects::NONE; 27]; 9]);
        for (number, heard) in heard.iter_mut().enumerate().rev() {
            *heard = heard.with(graph.join(number, links));
            heard.turns_on = heard.turns_on.without(Set::of(number));
        }
        graph.rivals.extend(heard.iter().map(|effects| effects.turns_off));
        graph.successors.extend(heard.iter().map(|effects| effects.turns_on));
        graph
    }

    fn number(&self, node: Node) -> usize {
        self.numbers[node.digit.index()][node.cell.index()].into()
    }

    /// The effects of turning off what a candidate's cell and units hold so far.
    #[inline(always)]
    fn around(&self, Node { cell, digit, .. }: Node) -> Effects<WORDS> {
        let [a, b, c] = cell.units().map(|unit| &self.in_unit[digit.index()][unit.index()]);
        self.in_cell[cell.index()].with(*a).with(*b).with(*c)
    }

    /// Adds a linked candidate to its cell and units, and returns what they held before.
    #[inline(always)]
    fn join(&mut self, number: usize, links: Links) -> Effects<WORDS> {
        let node @ Node { cell, digit, .. } = self.nodes[number];
        let (before, own) = (
            self.around(node),
            Effects { turns_off: Set::of(number), turns_on: self.partners[number] },
        );
        if links != Links::X {
            self.in_cell[cell.index()] = self.in_cell[cell.index()].with(own);
        }
        for unit in cell.units() {
            let effects = &mut self.in_unit[digit.index()][unit.index()];
            *effects = effects.with(own);
        }
        before
    }

    /// The nodes in the shortest chain from this candidate on to itself off, if at most `longest`.
    #[inline]
    pub fn forcing_length(&self, start: Node, longest: usize) -> Option<usize> {
        if self.linked[start.digit.index()].contains(start.cell) {
            let number = self.number(start);
            self.length(Set::of(number), self.successors[number], self.rivals[number], longest)
        } else {
            let Effects { turns_off, turns_on } = self.around(start);
            self.length(Set::EMPTY, turns_on, turns_off, longest)
        }
    }

    /// Visits each candidate whose being off leads to its being on, with the nodes of the shortest such
    /// chain. Its partners are then among the `forced`, whose being on leads to their being off.
    pub fn each_forced_on(&self, forced: &[CellSet; 9], mut visit: impl FnMut(Node, usize)) {
        let is_forced = |number: usize| {
            forced[self.nodes[number].digit.index()].contains(self.nodes[number].cell)
        };
        for (number, &partners) in self.partners.iter().enumerate() {
            let mut may_be = true;
            partners.for_each(|partner| may_be &= is_forced(partner));
            let (mut level, mut seen, mut nodes) = (partners, Set::EMPTY, 2);
            while may_be && level != Set::EMPTY && !level.meets(Set::of(number)) {
                seen = seen.with(level);
                (level, nodes) = (level.image(&self.successors).without(seen), nodes + 2);
            }
            if may_be && level != Set::EMPTY {
                visit(self.nodes[number], nodes);
            }
        }
    }

    /// The starts of cycles that may remove something and have at most `longest` nodes.
    pub fn cycle_starts(&self, board: &Board, longest: usize) -> [CellSet; 9] {
        let mut cyclic = Set::EMPTY;
        for start in (0..self.nodes.len()).filter(|&start| self.may_cycle(start, longest)) {
            cyclic = cyclic.with(Set::of(start));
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
        let (itself, turns_off) = (Set::of(start), self.rivals[start]);
        let mut may_cycle = false;
        self.partners[start].for_each(|partner| {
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
