//! Naked and hidden sets, which are one idea seen from two sides. Some *members* are *tight* if they
//! have no more *options* between them than there are members, and so use them all up. In a naked set
//! the members are blanks of a house and the options are digits. In a hidden set it is the reverse.

use std::ops::ControlFlow;

use super::board::{Board, Offer, Strike};
use super::step::{Grounds, SetSize, Step, Technique, Telling};
use crate::rules::{House, Spot};
use crate::variant::model::{Mask, bit_of, each};

/// One member or several, and their options, each as a bit. The bit of a blank is its place among the
/// house's blanks.
#[derive(Clone, Copy, Default)]
struct Selection {
    members: u32,
    options: u32,
}

/// A house in which sets of one size are sought.
struct Scene<'a> {
    board: &'a Board,
    house: &'a House,
    blanks: Vec<Spot>,
    size: SetSize,
}

/// The smallest sets first, and in each house the naked before the hidden.
pub fn naked_and_hidden(board: &Board, offer: Offer) -> ControlFlow<()> {
    for size in [SetSize::Pair, SetSize::Triplet, SetSize::Quad] {
        for house in &board.model().houses {
            let scene = Scene { board, house, blanks: board.open_among(&house.spots), size };
            scene.offer_tight(&scene.blanks_with_digits(), Scene::naked_set, offer)?;
            scene.offer_tight(&scene.digits_with_places(), Scene::hidden_set, offer)?;
        }
    }
    ControlFlow::Continue(())
}

impl Scene<'_> {
    fn blanks_with_digits(&self) -> Vec<Selection> {
        let masks = self.blanks.iter().map(|&spot| self.board.masks[spot]);
        masks
            .enumerate()
            .map(|(nth, mask)| Selection { members: 1 << nth, options: mask })
            .collect()
    }

    /// Only the digits that have a place.
    fn digits_with_places(&self) -> Vec<Selection> {
        let mut digits = Vec::new();
        for digit in each(self.board.model().all_digits) {
            let mut places = 0;
            for (nth, &spot) in self.blanks.iter().enumerate() {
                places |= u32::from(self.board.masks[spot] & digit != 0) << nth;
            }
            if places != 0 {
                digits.push(Selection { members: digit, options: places });
            }
        }
        digits
    }

    /// Offers the step of each tight selection from these members that has one.
    fn offer_tight(
        &self,
        members: &[Selection],
        step_of: fn(&Self, Selection) -> Option<Step>,
        offer: Offer,
    ) -> ControlFlow<()> {
        let mut visit = |set: Selection| match step_of(self, set) {
            Some(step) => offer(step),
            None => ControlFlow::Continue(()),
        };
        visit_tight(Selection::default(), members, self.size as u32, &mut visit)
    }

    /// The set's digits can go from the other blanks.
    fn naked_set(&self, set: Selection) -> Option<Step> {
        let Scene { board, house, size, .. } = *self;
        let spots = self.spots_of(set.members);
        let digits: Mask = set.options;
        let others = self.blanks.iter().filter(|spot| !spots.contains(spot));
        let effect = board.effect_of(others.map(|&spot| Strike { spot, digits }))?;
        let grounds = Grounds::all_in(&spots);
        let count = size as u32;
        let tell = || Telling {
            reason: format!(
                "In {house}, {} hold only {} between them",
                board.name_squares(&spots),
                board.name_digits(digits)
            ),
            nudge: format!("Look in {house} for {count} cells that hold only {count} digits."),
            area: house.spots.clone(),
        };
        Some(board.removing(Technique::NakedSet(size), &spots, &effect, grounds, tell))
    }

    /// The other digits can go from the set's blanks.
    fn hidden_set(&self, set: Selection) -> Option<Step> {
        let Scene { board, house, size, .. } = *self;
        let digits: Mask = set.members;
        let spots = self.spots_of(set.options);
        let effect = board.effect_of(spots.iter().map(|&spot| Strike { spot, digits: !digits }))?;
        let grounds = Grounds::digits_in(&self.blanks, digits);
        let count = size as u32;
        let tell = || Telling {
            reason: format!(
                "In {house}, the digits {} fit only {}",
                board.name_digits(digits),
                board.name_squares(&spots)
            ),
            nudge: format!("Look in {house} for {count} digits that fit only {count} cells."),
            area: house.spots.clone(),
        };
        Some(board.removing(Technique::HiddenSet(size), &spots, &effect, grounds, tell))
    }

    fn spots_of(&self, blanks: u32) -> Vec<Spot> {
        each(blanks).map(|blank| self.blanks[bit_of(blank)]).collect()
    }
}

/// Visits each way to extend `chosen`, from the members that are left, to a tight selection of `size`.
fn visit_tight(
    chosen: Selection,
    left: &[Selection],
    size: u32,
    visit: &mut dyn FnMut(Selection) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if chosen.members.count_ones() == size {
        return visit(chosen);
    }
    for (index, next) in left.iter().enumerate() {
        let members = chosen.members | next.members;
        let options = chosen.options | next.options;
        if options.count_ones() <= size {
            visit_tight(Selection { members, options }, &left[index + 1..], size, visit)?;
        }
    }
    ControlFlow::Continue(())
}
