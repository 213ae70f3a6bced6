//! A step of reasoning, as data: what was seen, and what follows.
//!
//! A step's *pattern* is what was seen. It holds all that the step's words need, so that they can
//! be made later and without the board.
//!
//! Invariant: a step places one digit, or else removes at least one candidate.

mod grounds;
mod proof;

pub use proof::{
    Branch, Cause, Inference, Links, Nesting, Node, Proof, ProofKind, Spreading, surcharge,
};

use std::cell::RefCell;
use std::sync::Arc;

use super::board::Board;
use super::candidate::Candidate;
use super::rating::Rating;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Unit};

/// A technique offers each step that it finds to this, and stops at the first that is handed back.
/// So `&Some` gives the first step, and one that keeps them gives all.
pub(super) type Take<'a> = &'a dyn Fn(Step) -> Option<Step>;

/// A technique.
pub(super) type Find = fn(&Board, Take) -> Option<Step>;

/// Every step that a technique offers, in its order.
pub(super) fn gather(find: impl FnOnce(Take) -> Option<Step>) -> Vec<Step> {
    let steps = RefCell::new(Vec::new());
    find(&|step| {
        steps.borrow_mut().push(step);
        None
    });
    steps.into_inner()
}

/// One use of one technique. It places a digit or removes candidates, never both.
#[derive(Clone, Debug)]
pub struct Step {
    pub(super) rating: Rating,
    pub(super) pattern: Pattern,
    /// The cells that make up the pattern.
    pub(super) cells: CellSet,
    pub(super) placement: Option<Candidate>,
    pub(super) removals: Vec<Candidate>,
    /// The steps within a nested chain, each on the grid as its branch had left it.
    pub(super) inner: Vec<Arc<Step>>,
}

#[derive(Clone, Debug)]
pub(super) enum Pattern {
    LastCell(Unit),
    HiddenSingle(Unit),
    NakedSingle,
    /// The digit's places in `base` all lie in `cover`. The direct form leaves a single in `then`.
    Locked {
        digit: Digit,
        base: Unit,
        cover: Unit,
        then: Option<Unit>,
    },
    NakedSet {
        unit: Unit,
        digits: DigitSet,
    },
    HiddenSet {
        unit: Unit,
        digits: DigitSet,
    },
    Fish {
        digit: Digit,
        bases: Vec<Unit>,
        covers: Vec<Unit>,
    },
    /// The pivot and then the two wings.
    Wing([WingCell; 3]),
    /// The cells of the loop, which must not be left with `pair` alone.
    UniqueLoop {
        cells: CellSet,
        pair: DigitSet,
        escape: Escape,
    },
    Bug(Escape),
    Aligned {
        bases: CellSet,
        excluders: CellSet,
    },
    /// Two strong links in these units, end to end: a Skyscraper or a Two-String Kite.
    Turbot {
        digit: Digit,
        units: [Unit; 2],
        path: [Cell; 4],
    },
    /// The box's places lie on two lines. The first end of the link is on the first of those.
    EmptyRectangle {
        digit: Digit,
        block: Unit,
        lines: [Unit; 2],
        link: Unit,
        ends: [Cell; 2],
    },
    /// The path's ends hold `digit` and `linked`, and its middle is a strong link on `linked`.
    WWing {
        digit: Digit,
        linked: Digit,
        link: Unit,
        path: [Cell; 4],
    },
    FinnedFish {
        digit: Digit,
        bases: Vec<Unit>,
        covers: Vec<Unit>,
        fins: CellSet,
        is_sashimi: bool,
    },
    /// What each cell is, if the first is not the last one's digit.
    XyChain(Vec<Candidate>),
    /// Neither of the `linked` digits can be in both sets.
    AlmostLocked {
        sets: [AlmostLockedSet; 2],
        linked: DigitSet,
    },
    Chain(Proof),
    Trial(DigitSet),
}

/// A cell of a wing, with its candidates.
#[derive(Clone, Copy, Debug)]
pub(super) struct WingCell {
    pub cell: Cell,
    pub digits: DigitSet,
}

/// Some cells of a unit, which between them have one digit more than there are cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct AlmostLockedSet {
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// How the grid avoids a pattern that would have two solutions. These are the types 1 to 4.
#[derive(Clone, Debug)]
pub(super) enum Escape {
    /// Only this cell has extra candidates.
    OneCell(Cell, DigitSet),
    /// These cells all have the same extra digit.
    OneDigit(CellSet, Digit),
    /// The `cells` with extras act as one member of a set of `digits`, beside the `partners`.
    Set { cells: CellSet, unit: Unit, partners: CellSet, digits: DigitSet, kind: SetKind },
    /// The digit must be in one of the two cells with extras.
    Locked(CellSet, Digit),
}

/// A naked set's cells have no other digits, and a hidden set's digits have no other cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SetKind {
    Naked,
    Hidden,
}

impl Escape {
    pub fn type_number(&self) -> u8 {
        match self {
            Escape::OneCell(..) => 1,
            Escape::OneDigit(..) => 2,
            Escape::Set { .. } => 3,
            Escape::Locked(..) => 4,
        }
    }

    /// The cells outside the pattern that take part.
    pub fn partners(&self) -> CellSet {
        if let Escape::Set { partners, .. } = self { *partners } else { CellSet::EMPTY }
    }
}

impl Step {
    pub(super) fn placing(tenths: u8, pattern: Pattern, cells: CellSet, placed: Candidate) -> Step {
        Step {
            rating: Rating(tenths),
            pattern,
            cells,
            placement: Some(placed),
            removals: Vec::new(),
            inner: Vec::new(),
        }
    }

    /// A pattern that removes nothing is no step.
    pub(super) fn removing(
        tenths: u8,
        pattern: Pattern,
        cells: CellSet,
        removals: Vec<Candidate>,
    ) -> Option<Step> {
        (!removals.is_empty()).then_some(Step {
            rating: Rating(tenths),
            pattern,
            cells,
            placement: None,
            removals,
            inner: Vec::new(),
        })
    }

    /// The type of a unique rectangle, a unique loop or a BUG.
    pub(super) fn type_number(&self) -> Option<u8> {
        match &self.pattern {
            Pattern::UniqueLoop { escape, .. } | Pattern::Bug(escape) => Some(escape.type_number()),
            _ => None,
        }
    }

    pub(super) fn apply(&self, board: &mut Board) {
        for &removal in &self.removals {
            board.remove(removal);
        }
        if let Some(placement) = self.placement {
            board.place(placement);
        }
    }

    /// How hard the step is.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The digit that the step places, if it does.
    pub fn placement(&self) -> Option<Candidate> {
        self.placement
    }

    /// The candidates that the step removes.
    pub fn removals(&self) -> &[Candidate] {
        &self.removals
    }

    /// The cells that make up the pattern, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        self.cells.iter().collect()
    }

    /// Whether a candidate takes part in the pattern.
    pub fn involves(&self, candidate: Candidate) -> bool {
        let Candidate { cell, digit } = candidate;
        if !self.cells.contains(cell) {
            return false;
        }
        match &self.pattern {
            Pattern::HiddenSingle(_) => self.placement == Some(candidate),
            Pattern::Locked { digit: only, .. }
            | Pattern::Fish { digit: only, .. }
            | Pattern::Turbot { digit: only, .. }
            | Pattern::EmptyRectangle { digit: only, .. }
            | Pattern::FinnedFish { digit: only, .. } => digit == *only,
            Pattern::HiddenSet { digits, .. } => digits.contains(digit),
            Pattern::UniqueLoop { cells, pair, .. } => {
                pair.contains(digit) || !cells.contains(cell)
            }
            Pattern::WWing { linked, path: [first, _, _, last], .. } => {
                digit == *linked || cell == *first || cell == *last
            }
            Pattern::Chain(proof) => proof.nodes().any(|node| node.candidate() == candidate),
            _ => true,
        }
    }

    /// The cells of a chain in the order in which its reason visits them. Empty for other patterns.
    pub fn path(&self) -> Vec<Cell> {
        let visits = match &self.pattern {
            Pattern::Turbot { path, .. } | Pattern::WWing { path, .. } => path.to_vec(),
            Pattern::XyChain(links) => links.iter().map(|link| link.cell).collect(),
            Pattern::Chain(proof) => proof.nodes().map(|node| node.cell).collect(),
            _ => Vec::new(),
        };
        let mut path = Vec::new();
        for cell in visits {
            if !path.contains(&cell) {
                path.push(cell);
            }
        }
        path
    }

    /// The unit in which to look, for a pattern that lies in one.
    pub fn unit(&self) -> Option<Unit> {
        match self.pattern {
            Pattern::LastCell(unit)
            | Pattern::HiddenSingle(unit)
            | Pattern::Locked { base: unit, .. }
            | Pattern::NakedSet { unit, .. }
            | Pattern::HiddenSet { unit, .. } => Some(unit),
            Pattern::NakedSingle => self.cells.first().map(|cell| cell.units()[0]),
            _ => None,
        }
    }

    /// Whether the step is about pencil marks. A hidden single can be seen without them.
    pub fn uses_candidates(&self) -> bool {
        !matches!(self.pattern, Pattern::LastCell(_) | Pattern::HiddenSingle(_))
    }

    /// Whether this is trial and error, because no technique applied.
    pub fn is_trial(&self) -> bool {
        matches!(self.pattern, Pattern::Trial(_))
    }
}
