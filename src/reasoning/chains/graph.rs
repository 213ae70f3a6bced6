//! A quick look at all linear chains, to say which assumptions are worth following.
//!
//! An assumption is *refuted* if a chain leads from it to its opposite. Only a *linked* candidate,
//! one that has a partner, can be in the middle of a chain. Those are numbered, so that a whole
//! level of a breadth-first search is a few ORs of bit sets. That gives lengths but no paths, which
//! a `Spread` then finds for the few assumptions that matter.
//!
//! Invariant: each level holds nodes that are on, two nodes further along than the level before.

use super::linked_set::LinkedSet;
use super::links::visit_partners;
use crate::grid::Digit;
use crate::reasoning::board::Board;
use crate::reasoning::candidate::CandidateSet;
use crate::reasoning::step::{Links, Node};

/// The length of the shortest chain that starts on: on, off, on, off.
pub const SHORTEST_CHAIN: usize = 4;

/// What a graph can tell. Each answer covers the whole grid, so no loop pays for the `dyn`.
pub trait Graph {
    /// The candidates that have a partner.
    fn linked(&self) -> &CandidateSet;

    /// Visits those of the `starts` that are refuted when on, by a chain no longer than `longest`.
    /// Each comes as that assumption, with the length of its shortest chain.
    fn refute_on(&self, starts: &CandidateSet, longest: usize, visit: &mut dyn FnMut(Node, usize));

    /// The same for the candidates that are refuted when off. All their partners must be among
    /// those that are `refuted_on`.
    fn refute_off(&self, refuted_on: &CandidateSet, visit: &mut dyn FnMut(Node, usize));

    /// The candidates that are refuted most quickly when on, unless that takes more than `longest`.
    fn quickest_refuted(&self, longest: usize) -> Option<Refuted>;

    /// The starts of cycles that may remove something and are no longer than `longest`.
    fn cycle_starts(&self, longest: usize) -> CandidateSet;
}

/// Assumptions that are all refuted by chains of one length.
pub struct Refuted {
    pub assumptions: Vec<Node>,
    pub length: usize,
}

/// Makes the graphs of one board.
pub struct Graphs<'a> {
    board: &'a Board,
    /// The candidates that are one of only two places for their digit in some unit.
    paired: CandidateSet,
}

impl<'a> Graphs<'a> {
    pub fn of(board: &'a Board) -> Graphs<'a> {
        Graphs { board, paired: CandidateSet::by_digit(|digit| board.paired(digit)) }
    }

    /// Lends `work` the graph of these links.
    pub fn with<T>(&self, links: Links, work: impl FnOnce(&dyn Graph) -> T) -> T {
        let linked = self.linked(links);
        // Narrow sets are faster, and nearly always enough. The widest hold every candidate.
        let count = linked.len();
        if count <= LinkedSet::<2>::CAPACITY {
            work(BitGraph::<2>::new(self.board, linked).connect(links))
        } else if count <= LinkedSet::<4>::CAPACITY {
            work(BitGraph::<4>::new(self.board, linked).connect(links))
        } else {
            work(BitGraph::<12>::new(self.board, linked).connect(links))
        }
    }

    fn linked(&self, links: Links) -> CandidateSet {
        let cells_of_two = self.board.cells_with(|size| size == 2);
        CandidateSet::by_digit(|digit| {
            let by_unit = self.paired[digit];
            let by_cell = cells_of_two & self.board.places(digit);
            by_unit.only_if(links != Links::Y) | by_cell.only_if(links != Links::X)
        })
    }
}

/// Some linked candidates that are turned off, and those that then come on.
#[derive(Clone, Copy)]
struct Effects<const WORDS: usize> {
    turns_off: LinkedSet<WORDS>,
    turns_on: LinkedSet<WORDS>,
}

impl<const WORDS: usize> Effects<WORDS> {
    const NONE: Self = Effects { turns_off: LinkedSet::EMPTY, turns_on: LinkedSet::EMPTY };

    fn with(self, other: Self) -> Self {
        Effects {
            turns_off: self.turns_off.with(other.turns_off),
            turns_on: self.turns_on.with(other.turns_on),
        }
    }
}

struct BitGraph<'a, const WORDS: usize> {
    board: &'a Board,
    linked: CandidateSet,
    /// The number of each linked candidate, by digit and cell.
    numbers: [[u16; 81]; 9],
    /// The linked candidates by number, as nodes that are on. The next three are by number too.
    nodes: Vec<Node>,
    partners: Vec<LinkedSet<WORDS>>,
    rivals: Vec<LinkedSet<WORDS>>,
    /// The partners of its rivals, which come on when it is on.
    successors: Vec<LinkedSet<WORDS>>,
    /// The effects of turning off all the linked candidates of a cell, or of a digit in a unit.
    in_cell: [Effects<WORDS>; 81],
    in_unit: [[Effects<WORDS>; 27]; 9],
}

impl<'a, const WORDS: usize> BitGraph<'a, WORDS> {
    /// A graph with empty tables. It is large, so `connect` fills it where it will stay. The linked
    /// candidates must fit in a set of this width.
    #[inline(always)]
    fn new(board: &'a Board, linked: CandidateSet) -> Self {
        let capacity = LinkedSet::<WORDS>::CAPACITY;
        BitGraph {
            board,
            linked,
            numbers: [[0; 81]; 9],
            nodes: Vec::with_capacity(capacity),
            partners: Vec::with_capacity(capacity),
            rivals: Vec::with_capacity(capacity),
            successors: Vec::with_capacity(capacity),
            in_cell: [Effects::NONE; 81],
            in_unit: [[Effects::NONE; 27]; 9],
        }
    }

    /// Fills the tables. A candidate is not its own rival, so each takes the effects of the earlier
    /// members of its cell and units on the way up, and of the later ones on the way down.
    fn connect(&mut self, links: Links) -> &Self {
        for digit in Digit::all() {
            for cell in self.linked[digit].iter() {
                self.numbers[digit.index()][cell.index()] = self.nodes.len() as u16;
                self.nodes.push(Node::on(cell, digit));
            }
        }
        let mut effects = Vec::with_capacity(self.nodes.len());
        for number in 0..self.nodes.len() {
            let mut partners = LinkedSet::EMPTY;
            visit_partners(self.board, links, self.nodes[number], |partner, _| {
                partners = partners.with(LinkedSet::of(self.number(partner)));
            });
            self.partners.push(partners);
            effects.push(self.join(number, links));
        }
        self.in_cell = [Effects::NONE; 81];
        self.in_unit = [[Effects::NONE; 27]; 9];
        for (number, own) in effects.iter_mut().enumerate().rev() {
            *own = own.with(self.join(number, links));
            own.turns_on = own.turns_on.without(LinkedSet::of(number));
        }
        self.rivals.extend(effects.iter().map(|own| own.turns_off));
        self.successors.extend(effects.iter().map(|own| own.turns_on));
        self
    }

    fn number(&self, node: Node) -> usize {
        self.numbers[node.digit.index()][node.cell.index()].into()
    }

    /// The effects of turning off what a candidate's cell and units hold so far.
    #[inline(always)]
    fn around(&self, Node { cell, digit, .. }: Node) -> Effects<WORDS> {
        let [in_box, in_row, in_column] =
            cell.units().map(|unit| &self.in_unit[digit.index()][unit.index()]);
        self.in_cell[cell.index()].with(*in_box).with(*in_row).with(*in_column)
    }

    /// Adds a linked candidate to its cell and units, and returns what they held before.
    #[inline(always)]
    fn join(&mut self, number: usize, links: Links) -> Effects<WORDS> {
        let node = self.nodes[number];
        let before = self.around(node);
        let own = Effects { turns_off: LinkedSet::of(number), turns_on: self.partners[number] };
        if links != Links::X {
            let in_cell = &mut self.in_cell[node.cell.index()];
            *in_cell = in_cell.with(own);
        }
        for unit in node.cell.units() {
            let in_unit = &mut self.in_unit[node.digit.index()][unit.index()];
            *in_unit = in_unit.with(own);
        }
        before
    }

    /// The length of the shortest chain from this candidate on to itself off, if at most `longest`.
    #[inline]
    fn length_from_on(&self, start: Node, longest: usize) -> Option<usize> {
        if self.linked.contains(start.candidate()) {
            let number = self.number(start);
            let itself = LinkedSet::of(number);
            self.length_to(self.rivals[number], itself, self.successors[number], longest)
        } else {
            let Effects { turns_off, turns_on } = self.around(start);
            self.length_to(turns_off, LinkedSet::EMPTY, turns_on, longest)
        }
    }

    /// The length of the shortest chain from this candidate off to itself on.
    fn length_from_off(&self, start: usize) -> Option<usize> {
        let mut level = self.partners[start];
        let mut seen = LinkedSet::EMPTY;
        let mut length = 2;
        while !level.meets(LinkedSet::of(start)) {
            if level.is_empty() {
                return None;
            }
            seen = seen.with(level);
            level = level.image(&self.successors).without(seen);
            length += 2;
        }
        Some(length)
    }

    /// Searches from the `first` candidates that a start turns on. Returns the length of the
    /// shortest path to any of the `targets`, with the node that the target then turns off.
    fn length_to(
        &self,
        targets: LinkedSet<WORDS>,
        start: LinkedSet<WORDS>,
        first: LinkedSet<WORDS>,
        longest: usize,
    ) -> Option<usize> {
        let mut level = first;
        let mut seen = start;
        let mut length = SHORTEST_CHAIN;
        while !level.meets(targets) {
            length += 2;
            if length > longest || level.is_empty() {
                return None;
            }
            seen = seen.with(level);
            level = level.image(&self.successors).without(seen);
        }
        (length <= longest).then_some(length)
    }

    /// Whether the candidate can turn off one of its partners the long way round.
    fn may_cycle(&self, start: usize, longest: usize) -> bool {
        let itself = LinkedSet::of(start);
        self.partners[start].iter().any(|partner| {
            let other_rivals = self.rivals[start].without(LinkedSet::of(partner));
            let first = other_rivals.image(&self.partners).without(itself);
            self.length_to(self.rivals[partner], itself, first, longest).is_some()
        })
    }

    /// For each candidate that a cycle may remove, the `cyclic` ones of its digit that it sees. It
    /// must see two, and have a forcing chain at most two nodes longer than the cycle.
    fn victims(&self, cyclic: LinkedSet<WORDS>, longest: usize) -> Vec<LinkedSet<WORDS>> {
        let mut seeing_one = CandidateSet::EMPTY;
        let mut seeing_two = CandidateSet::EMPTY;
        for number in cyclic.iter() {
            let Node { cell, digit, .. } = self.nodes[number];
            seeing_two[digit] |= seeing_one[digit] & cell.peers();
            seeing_one[digit] |= cell.peers();
        }
        seeing_two &= &self.board.all_candidates();

        let mut victims = Vec::new();
        self.refute_on(&seeing_two, longest.saturating_add(2), &mut |victim, _| {
            let mut seen = LinkedSet::EMPTY;
            for cell in (self.linked[victim.digit] & victim.cell.peers()).iter() {
                seen = seen.with(LinkedSet::of(self.number(Node::on(cell, victim.digit))));
            }
            victims.push(seen.within(cyclic));
        });
        victims
    }

    /// The `cyclic` candidates that this start turns on by way of each other. Every cycle through
    /// the start lies among those and their partners.
    fn turned_on(
        &self,
        start: usize,
        cyclic: LinkedSet<WORDS>,
        longest: usize,
    ) -> LinkedSet<WORDS> {
        let mut on = LinkedSet::of(start);
        let mut level = on;
        for _ in (SHORTEST_CHAIN..=longest).step_by(2) {
            level = level.image(&self.successors).within(cyclic).without(on);
            if level.is_empty() {
                break;
            }
            on = on.with(level);
        }
        on
    }
}

impl<const WORDS: usize> Graph for BitGraph<'_, WORDS> {
    fn linked(&self) -> &CandidateSet {
        &self.linked
    }

    fn refute_on(&self, starts: &CandidateSet, longest: usize, visit: &mut dyn FnMut(Node, usize)) {
        for digit in Digit::all() {
            for cell in starts[digit].iter() {
                let start = Node::on(cell, digit);
                if let Some(length) = self.length_from_on(start, longest) {
                    visit(start, length);
                }
            }
        }
    }

    fn refute_off(&self, refuted_on: &CandidateSet, visit: &mut dyn FnMut(Node, usize)) {
        let is_refuted_on = |number: usize| refuted_on.contains(self.nodes[number].candidate());
        for (number, node) in self.nodes.iter().enumerate() {
            if self.partners[number].iter().all(is_refuted_on)
                && let Some(length) = self.length_from_off(number)
            {
                visit(node.opposite(), length);
            }
        }
    }

    fn quickest_refuted(&self, longest: usize) -> Option<Refuted> {
        let mut assumptions = Vec::new();
        let mut shortest = longest;
        for digit in Digit::all() {
            for cell in self.board.places(digit).iter() {
                let start = Node::on(cell, digit);
                let Some(length) = self.length_from_on(start, shortest) else { continue };
                if length < shortest {
                    assumptions.clear();
                    shortest = length;
                }
                assumptions.push(start);
            }
        }
        (!assumptions.is_empty()).then_some(Refuted { assumptions, length: shortest })
    }

    fn cycle_starts(&self, longest: usize) -> CandidateSet {
        let mut cyclic = LinkedSet::EMPTY;
        for start in 0..self.nodes.len() {
            if self.may_cycle(start, longest) {
                cyclic = cyclic.with(LinkedSet::of(start));
            }
        }
        let mut starts = CandidateSet::EMPTY;
        let victims = self.victims(cyclic, longest);
        if victims.is_empty() {
            return starts;
        }
        for start in cyclic.iter() {
            let on = self.turned_on(start, cyclic, longest);
            let off = on.image(&self.partners);
            if victims.iter().any(|seen| seen.meets(on) && seen.meets(off)) {
                starts.insert(self.nodes[start].candidate());
            }
        }
        starts
    }
}
