//! What follows from whole houses taken together.
//!
//! An *area* is n houses that do not overlap, so it holds each digit n times. Take away some cages
//! that lie in it. The squares of the area that are left over are its *innies*, those of the cages
//! that stick out are its *outies*, and their sums have a known difference. Take away n other houses
//! instead, and the innies and outies hold the same digits: they are *leftovers*.
//!
//! Invariant: all this is true of every solution, and comes in one order, on which seeds depend.

use std::collections::BTreeSet;

use super::Model;
use super::equation::Equation;
use crate::rules::Spot;

/// An equation, and the houses that it comes from.
pub struct Derivation {
    /// Where they are among the model's houses.
    pub area: Vec<usize>,
    pub equation: Equation,
}

/// Two sets of squares that hold the same digits.
pub struct Leftovers {
    pub innies: Vec<Spot>,
    pub outies: Vec<Spot>,
}

/// What may be taken away from an area: a cage, which is worth its sum, or a house, which is worth 1.
struct Piece<'a> {
    spots: &'a [Spot],
    worth: usize,
}

/// How much of a piece must lie in an area for it to be taken away.
#[derive(Clone, Copy)]
enum Share {
    All,
    Most,
    Any,
}

/// What is left when pieces are taken away from an area.
struct Remainder {
    innies: Vec<Spot>,
    outies: Vec<Spot>,
    worth_taken: usize,
}

/// The equations of at most `longest` squares, or of more if those all differ. The shortest are first.
pub fn derivations(model: &Model, longest: usize) -> Vec<Derivation> {
    let mut cages = Vec::new();
    for cage in &model.rules.cages {
        if let Some(sum) = cage.sum {
            cages.push(Piece { spots: &cage.spots, worth: sum });
        }
    }
    let mut derivations: Vec<Derivation> = Vec::new();
    if cages.is_empty() {
        return derivations;
    }
    for area in areas(model) {
        let total = area.len() * model.rules.house_total();
        for share in [Share::All, Share::Most, Share::Any] {
            let left = Remainder::of(model, &area, &cages, share);
            let difference = total as isize - left.worth_taken as isize;
            // With no square left, only a difference says something: that there is no solution.
            let says_something = left.worth_taken > 0 && (left.size() > 0 || difference != 0);
            if says_something
                && (left.size() <= longest || left.is_like_a_cage(model))
                && !derivations.iter().any(|known| left.has_squares_of(&known.equation))
            {
                let equation = Equation::new(model, left.innies, left.outies, difference);
                derivations.push(Derivation { area: area.clone(), equation });
            }
        }
    }
    derivations.sort_by_key(|derivation| derivation.equation.size());
    derivations
}

/// Each house alone, then runs of rows and of columns, then two regions that touch.
fn areas(model: &Model) -> Vec<Vec<usize>> {
    let rules = &model.rules;
    let mut areas: Vec<_> = (0..model.houses.len()).map(|house| vec![house]).collect();
    for length in 2..rules.side {
        for lines in [model.rows(), model.columns()] {
            for first in lines.start..=lines.end - length {
                areas.push((first..first + length).collect());
            }
        }
    }
    let mut touching = BTreeSet::new();
    for spot in rules.spots() {
        for neighbour in rules.neighbours(spot) {
            if rules.regions[spot] < rules.regions[neighbour] {
                touching.insert([rules.regions[spot], rules.regions[neighbour]]);
            }
        }
    }
    areas.extend(touching.into_iter().map(Vec::from));
    areas
}

pub fn leftovers(model: &Model) -> Vec<Leftovers> {
    let mut leftovers = leftovers_of_two_houses(model);
    if model.rules.shape.is_none() {
        leftovers.extend(leftovers_of_jigsaw(model));
    }
    leftovers
}

/// The rest of each two houses that share more than one square.
fn leftovers_of_two_houses(model: &Model) -> Vec<Leftovers> {
    let mut leftovers = Vec::new();
    for (index, house) in model.houses.iter().enumerate() {
        let mut is_inside = vec![false; model.rules.square_count()];
        for &spot in &house.spots {
            is_inside[spot] = true;
        }
        for earlier in &model.houses[..index] {
            let shared = earlier.spots.iter().filter(|&&spot| is_inside[spot]).count();
            if shared > 1 {
                let piece = Piece { spots: &earlier.spots, worth: 1 };
                leftovers.push(Remainder::of(model, &[index], &[piece], Share::Any).into());
            }
        }
    }
    leftovers
}

/// The rest of the first few rows or columns, and of as many regions that lie mostly in them.
fn leftovers_of_jigsaw(model: &Model) -> Vec<Leftovers> {
    let side = model.rules.side;
    let regions = &model.houses[model.regions()];
    let pieces: Vec<_> =
        regions.iter().map(|region| Piece { spots: &region.spots, worth: 1 }).collect();
    let mut leftovers = Vec::new();
    for length in 2..side - 1 {
        for lines in [model.rows(), model.columns()] {
            let area: Vec<_> = lines.take(length).collect();
            let left = Remainder::of(model, &area, &pieces, Share::Most);
            if left.worth_taken == length && left.innies.len() < side {
                leftovers.push(left.into());
            }
        }
    }
    leftovers
}

impl Share {
    fn is_reached(self, inside: usize, size: usize) -> bool {
        match self {
            Share::All => inside == size,
            Share::Most => 2 * inside > size,
            Share::Any => inside > 0,
        }
    }
}

impl Remainder {
    /// The pieces must not overlap.
    fn of(model: &Model, area: &[usize], pieces: &[Piece], share: Share) -> Remainder {
        // For each square, 1 for being in the area, less 1 for being in a piece that is taken.
        const INNIE: i8 = 1;
        const OUTIE: i8 = -1;
        let mut balances = vec![0; model.rules.square_count()];
        for &house in area {
            for &spot in &model.houses[house].spots {
                balances[spot] = INNIE;
            }
        }
        let mut worth_taken = 0;
        for piece in pieces {
            let inside = piece.spots.iter().filter(|&&spot| balances[spot] == INNIE).count();
            if share.is_reached(inside, piece.spots.len()) {
                for &spot in piece.spots {
                    balances[spot] -= 1;
                }
                worth_taken += piece.worth;
            }
        }
        let having =
            |balance: i8| model.rules.spots().filter(|&spot| balances[spot] == balance).collect();
        Remainder { innies: having(INNIE), outies: having(OUTIE), worth_taken }
    }

    fn size(&self) -> usize {
        self.innies.len() + self.outies.len()
    }

    /// Whether its squares are all on one side, and all differ.
    fn is_like_a_cage(&self, model: &Model) -> bool {
        (self.innies.is_empty() && model.all_differ(&self.outies))
            || (self.outies.is_empty() && model.all_differ(&self.innies))
    }

    /// Whether an equation has the same two sides, either way round.
    fn has_squares_of(&self, equation: &Equation) -> bool {
        (equation.innies == self.innies && equation.outies == self.outies)
            || (equation.innies == self.outies && equation.outies == self.innies)
    }
}

impl From<Remainder> for Leftovers {
    fn from(remainder: Remainder) -> Leftovers {
        Leftovers { innies: remainder.innies, outies: remainder.outies }
    }
}
