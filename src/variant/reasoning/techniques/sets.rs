//! Naked and hidden sets, which are one idea seen from two sides. Some *members* are *tight* if they
//! have no more *options* between them than there are members, and so use them all up. In a naked set
//! the members are blanks of a house and the options are digits. In a hidden set it is the reverse.

use std::ops::ControlFlow;

use crate::rules::Spot;
use crate::variant::model::{Mask, bit_of, each, union};
use crate::variant::reasoning::board::Board;
use crate::variant::reasoning::effect::{Effect, Strike};
use crate::variant::reasoning::finding::{Offer, Pattern, Telling, consider};

/// The most members of a set.
const LARGEST: u32 = 4;

/// As many blanks of a house as digits, which belong to each other.
struct Set {
    kind: Kind,
    house: usize,
    spots: Vec<Spot>,
    digits: Mask,
}

#[derive(Clone, Copy)]
enum Kind {
    /// The blanks have no other digit, so the digits can go from the other blanks.
    Naked,
    /// The digits have no other place, so the other digits can go from the blanks.
    Hidden,
}

/// One member or several, and their options, each as a bit. The bit of a blank is its place among the
/// house's blanks.
#[derive(Clone, Copy, Default)]
struct Selection {
    members: u32,
    options: u32,
}

/// A house in which sets are sought.
struct Scene<'a> {
    board: &'a Board,
    house: usize,
    blanks: Vec<Spot>,
}

/// The smallest sets first, and in each house the naked before the hidden.
pub fn naked_and_hidden(board: &Board, offer: Offer) -> ControlFlow<()> {
    for size in 2..=LARGEST {
        for house in 0..board.model().houses.len() {
            let scene = Scene { board, house, blanks: board.open_among(&board.house(house).spots) };
            visit_tight(Selection::default(), &scene.blanks_with_digits(), size, &mut |tight| {
                consider(board, scene.set(Kind::Naked, tight.members, tight.options), offer)
            })?;
            visit_tight(Selection::default(), &scene.digits_with_places(), size, &mut |tight| {
                consider(board, scene.set(Kind::Hidden, tight.options, tight.members), offer)
            })?;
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

    fn set(&self, kind: Kind, blanks: u32, digits: Mask) -> Set {
        let spots = each(blanks).map(|blank| self.blanks[bit_of(blank)]).collect();
        Set { kind, house: self.house, spots, digits }
    }
}

impl Set {
    fn size(&self) -> usize {
        match self.kind {
            Kind::Naked => self.spots.len(),
            Kind::Hidden => self.digits.count_ones() as usize,
        }
    }
}

impl Pattern for Set {
    fn technique(&self) -> &'static str {
        match (self.kind, self.size()) {
            (Kind::Naked, 2) => "Naked Pair",
            (Kind::Naked, 3) => "Naked Triplet",
            (Kind::Naked, _) => "Naked Quad",
            (Kind::Hidden, 2) => "Hidden Pair",
            (Kind::Hidden, 3) => "Hidden Triplet",
            (Kind::Hidden, _) => "Hidden Quad",
        }
    }

    fn grounds(&self, board: &Board) -> Vec<Spot> {
        match self.kind {
            Kind::Naked => self.spots.clone(),
            Kind::Hidden => board.house(self.house).spots.clone(),
        }
    }

    fn effect(&self, board: &Board) -> Option<Effect> {
        let digits = self.digits;
        let house = board.house(self.house).spots.iter().copied();
        let mut others = house.filter(|spot| !self.spots.contains(spot));
        match self.kind {
            Kind::Naked if union(&board.masks, &self.spots) & !digits == 0 => {
                board.effect_of(others.map(|spot| Strike { spot, digits }))
            }
            Kind::Hidden if others.all(|spot| board.masks[spot] & digits == 0) => {
                board.effect_of(self.spots.iter().map(|&spot| Strike { spot, digits: !digits }))
            }
            Kind::Naked | Kind::Hidden => None,
        }
    }

    fn tell(&self, board: &Board, effect: &Effect) -> Telling {
        let house = board.house(self.house);
        let squares = board.name_squares(&self.spots);
        let digits = board.name_digits(self.digits);
        let count = self.size();
        let (seen, because, sought) = match self.kind {
            Kind::Naked => (
                format!("In {house}, {squares} hold only {digits} between them."),
                "They use up those digits",
                format!("{count} cells that hold only {count} digits"),
            ),
            Kind::Hidden => (
                format!("In {house}, the digits {digits} fit only {squares}."),
                "They fill those cells",
                format!("{count} digits that fit only {count} cells"),
            ),
        };
        Telling {
            sentences: vec![seen, board.conclusion(because, effect.strikes())],
            nudge: format!("Look in {house} for {sought}."),
            area: house.spots.clone(),
            spots: self.spots.clone(),
            digits: self.digits,
        }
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
