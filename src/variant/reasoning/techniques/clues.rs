//! The drawn clues and the negative rules. All that is known of one comes from its demands.

use std::ops::ControlFlow;

use crate::rules::Spot;
use crate::variant::model::{ANY_DIGIT, Mask, each};
use crate::variant::reasoning::board::{Board, Subject};
use crate::variant::reasoning::checks::{Sweep, subjects};
use crate::variant::reasoning::effect::Effect;
use crate::variant::reasoning::finding::{Offer, Pattern, Telling, consider};
use crate::variant::reasoning::wording::sight;

/// A digit with which a subject's rule cannot hold can go.
struct OwnRule {
    subject: usize,
    is_drawn: bool,
}

/// A clue that cannot do without a digit in some of its squares keeps it from all that see those.
struct ClueOverlap {
    subject: usize,
    digit: Mask,
    spots: Vec<Spot>,
}

pub fn own_rules(board: &Board, offer: Offer) -> ControlFlow<()> {
    for (index, subject) in subjects(board).iter().enumerate() {
        if subject.spots.iter().any(|&spot| board.puzzle.is_blank(spot)) {
            consider(board, OwnRule { subject: index, is_drawn: subject.is_drawn }, offer)?;
        }
    }
    ControlFlow::Continue(())
}

pub fn overlaps(board: &Board, offer: Offer) -> ControlFlow<()> {
    for (index, subject) in subjects(board).iter().enumerate().filter(|it| it.1.is_drawn) {
        for digit in each(board.model().all_digits) {
            for spots in seen_together(board, subject, digit) {
                consider(board, ClueOverlap { subject: index, digit, spots }, offer)?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// Each set of two or more of a digit's places in a clue that one of its other places sees.
fn seen_together(board: &Board, subject: &Subject, digit: Mask) -> Vec<Vec<Spot>> {
    let places = board.places(&subject.spots, digit);
    let mut sets = Vec::new();
    if places.len() < 2 {
        return sets;
    }
    for onlooker in board.puzzle.blanks().filter(|&spot| board.masks[spot] & digit != 0) {
        let seen = places.iter().copied().filter(|&place| board.model().sees(onlooker, place));
        if seen.clone().count() >= 2 {
            sets.push(seen.collect());
        }
    }
    sets.sort();
    sets.dedup();
    sets
}

/// The sentences that name a subject and say its rule.
fn introduction(subject: &Subject) -> Vec<String> {
    [vec![format!("Take {}.", subject.name)], subject.sentences.clone()].concat()
}

impl Pattern for OwnRule {
    fn technique(&self) -> &'static str {
        if self.is_drawn { "Drawn Clue" } else { "Negative Rule" }
    }

    fn grounds(&self, board: &Board) -> Vec<Spot> {
        subjects(board)[self.subject].spots.clone()
    }

    fn effect(&self, board: &Board) -> Option<Effect> {
        Sweep::new(board, &subjects(board)[self.subject]).effect()
    }

    fn tell(&self, board: &Board, effect: &Effect) -> Telling {
        let subject = &subjects(board)[self.subject];
        let mut sentences = introduction(subject);
        sentences.extend(Sweep::new(board, subject).reasons_to_remove(effect.strikes()));
        Telling {
            sentences,
            nudge: format!("Look at {} for candidates that cannot stay.", subject.name),
            area: self.grounds(board),
            spots: self.grounds(board),
            digits: ANY_DIGIT,
        }
    }
}

impl ClueOverlap {
    /// The board if none of the squares had the digit.
    fn supposed(&self, board: &Board) -> Board {
        let mut supposed = board.clone();
        for &spot in &self.spots {
            supposed.masks[spot] &= !self.digit;
        }
        supposed
    }
}

impl Pattern for ClueOverlap {
    fn technique(&self) -> &'static str {
        "Clue Overlap"
    }

    fn grounds(&self, board: &Board) -> Vec<Spot> {
        subjects(board)[self.subject].spots.clone()
    }

    fn effect(&self, board: &Board) -> Option<Effect> {
        Sweep::new(&self.supposed(board), &subjects(board)[self.subject]).emptied?;
        board.effect_of_pointing(&board.places(&self.spots, self.digit), self.digit)
    }

    fn tell(&self, board: &Board, effect: &Effect) -> Telling {
        let subject = &subjects(board)[self.subject];
        let places = board.places(&self.spots, self.digit);
        let digit = board.name_digits(self.digit);
        let anywhere = board.name_any_square(&places);
        let mut sentences = introduction(subject);
        sentences.push(format!("Suppose that there is no {digit} in {anywhere}."));
        let supposed = self.supposed(board);
        let sweep = Sweep::new(&supposed, subject);
        if let Some(emptied) = sweep.emptied {
            sentences.extend(sweep.reasons_for_emptying(emptied));
            sentences.push(format!(
                "That leaves no digit for {}, so {digit} must be in {anywhere}.",
                board.square(emptied)
            ));
        }
        sentences.extend(sight::conclusions(board, &places, effect));
        Telling {
            sentences,
            nudge: format!("Look at {} for a digit that it must have.", subject.name),
            area: self.grounds(board),
            spots: places,
            digits: self.digit,
        }
    }
}
