//! The sum of one cage. A *way* to make it is a combination that its squares' candidates still allow,
//! and in the solution the cage holds one of its ways.

use std::ops::ControlFlow;
use std::rc::Rc;

use crate::rules::{Cage, Spot};
use crate::variant::model::{ANY_DIGIT, Equation, GroupMasks, Mask, each};
use crate::variant::reasoning::board::Board;
use crate::variant::reasoning::effect::{Effect, Strike};
use crate::variant::reasoning::finding::{Offer, Pattern, Telling, consider};
use crate::variant::reasoning::wording::{Tally, capital, sight};

/// Where a cage is among those that have sums.
#[derive(Clone, Copy)]
struct CageNumber(usize);

/// A digit that a square has in no way can go.
struct Combinations(CageNumber);

/// A digit that is in every way cannot be in a square that sees all its places.
struct CageOverlap {
    cage: CageNumber,
    digit: Mask,
}

struct Ways {
    /// What each square is in any of them.
    allowed: GroupMasks,
    /// The digits that all of them have.
    required: Mask,
}

pub fn combinations(board: &Board, offer: Offer) -> ControlFlow<()> {
    for cage in (0..board.facts.cages.len()).map(CageNumber) {
        consider(board, Combinations(cage), offer)?;
    }
    ControlFlow::Continue(())
}

pub fn overlaps(board: &Board, offer: Offer) -> ControlFlow<()> {
    for cage in (0..board.facts.cages.len()).map(CageNumber) {
        for digit in each(cage.required(board)) {
            let overlap = CageOverlap { cage, digit };
            if let Some(effect) = board.effect_of_pointing(&overlap.places(board), digit) {
                offer(Rc::new(overlap), effect)?;
            }
        }
    }
    ControlFlow::Continue(())
}

impl CageNumber {
    fn on(self, board: &Board) -> &Cage {
        &board.puzzle.rules.cages[board.facts.cages[self.0].index]
    }

    fn name(self, board: &Board) -> String {
        board.puzzle.rules.cage_name(self.on(board))
    }

    fn equation(self, board: &Board) -> Equation {
        Equation::of_cage(board.model(), &self.on(board).spots, board.facts.cages[self.0].sum)
    }

    /// A cage with too many combinations has none worked out.
    fn ways(self, board: &Board) -> Option<Ways> {
        let group = board.facts.cages[self.0].group.as_ref()?;
        let mut allowed = GroupMasks::default();
        let required = group.narrow(&board.masks, &mut allowed, |_| true);
        Some(Ways { allowed, required: required & board.model().all_digits })
    }

    fn required(self, board: &Board) -> Mask {
        self.ways(board).map_or(0, |ways| ways.required)
    }

    /// As in "Cage a (at r1c1) adds up to 15, and needs 12 more from r1c2 and r1c3".
    fn demand(self, board: &Board, tally: &Tally) -> String {
        let spots = &self.on(board).spots;
        let name = capital(&self.name(board));
        let sum = board.facts.cages[self.0].sum;
        let blanks = board.open_among(spots);
        if spots.len() == 1 {
            format!("{name} is one cell with the sum {sum}")
        } else if blanks.len() == spots.len() {
            format!("{name} adds up to {sum} in {} cells", spots.len())
        } else {
            let blanks = board.name_squares(&blanks);
            format!("{name} adds up to {sum}, and needs {} more from {blanks}", tally.total())
        }
    }
}

impl Pattern for Combinations {
    fn technique(&self) -> &'static str {
        "Cage Combinations"
    }

    fn grounds(&self, board: &Board) -> Vec<Spot> {
        self.0.on(board).spots.clone()
    }

    fn effect(&self, board: &Board) -> Option<Effect> {
        let Some(ways) = self.0.ways(board) else {
            return board.effect_of_equation(&self.0.equation(board));
        };
        let members = self.0.on(board).spots.iter().zip(ways.allowed);
        board.effect_of(members.map(|(&spot, allowed)| Strike { spot, digits: !allowed }))
    }

    fn tell(&self, board: &Board, effect: &Effect) -> Telling {
        let tally = Tally::new(board, &self.0.equation(board));
        Telling {
            sentences: tally.conclusions(&self.0.demand(board, &tally), effect),
            nudge: format!("Look at {} for the ways to make its sum.", self.0.name(board)),
            area: self.grounds(board),
            spots: self.grounds(board),
            digits: ANY_DIGIT,
        }
    }
}

impl CageOverlap {
    fn places(&self, board: &Board) -> Vec<Spot> {
        board.places(&self.cage.on(board).spots, self.digit)
    }
}

impl Pattern for CageOverlap {
    fn technique(&self) -> &'static str {
        "Cage Overlap"
    }

    fn grounds(&self, board: &Board) -> Vec<Spot> {
        self.cage.on(board).spots.clone()
    }

    fn effect(&self, board: &Board) -> Option<Effect> {
        if self.cage.required(board) & self.digit == 0 {
            return None;
        }
        board.effect_of_pointing(&self.places(board), self.digit)
    }

    fn tell(&self, board: &Board, effect: &Effect) -> Telling {
        let tally = Tally::new(board, &self.cage.equation(board));
        let places = self.places(board);
        let mut sentences = vec![
            format!("{}.", self.cage.demand(board, &tally)),
            format!(
                "{}, so {} must be in {}.",
                tally.why_required(self.digit),
                board.name_digits(self.digit),
                board.name_any_square(&places)
            ),
        ];
        sentences.extend(sight::conclusions(board, &places, effect));
        Telling {
            sentences,
            nudge: format!("Look at {} for a digit that it must have.", self.cage.name(board)),
            area: self.grounds(board),
            spots: places,
            digits: self.digit,
        }
    }
}
