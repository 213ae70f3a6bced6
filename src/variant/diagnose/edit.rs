//! One change to a puzzle as it was typed. Cages and regions go by their places in its lists.
//!
//! Invariant: an edit copies all that it does not change, so it is right under rules it does not know.

use super::drawn::DrawnEdit;
use crate::diagnose::clue::ClueEdit;
use crate::rules::{BLANK, Puzzle, Rules, Spot, Square, Unchecked};

// How unusual each slip is, on the scale of `ClueEdit::rarity`.
const WRONG_LABEL: u8 = 1;
const SUM_OFF_BY_ONE: u8 = 2;
const OTHER_SUM: u8 = 3;
/// Most killers have no givens, so it is seldom that the only one was left out.
const ONLY_CLUE_LEFT_OUT: u8 = 7;
/// A whole clue is seldom made up, but this also points at one that has a wrong cell.
const STRAY_DRAWING: u8 = 4;

#[derive(Clone, Copy)]
pub enum Edit {
    Clue(ClueEdit),
    Sum {
        cage: usize,
        from: usize,
        to: usize,
    },
    MissingSum {
        cage: usize,
        to: usize,
    },
    /// `None` is no cage.
    Cage {
        spot: Spot,
        from: Option<usize>,
        to: Option<usize>,
    },
    Region {
        spot: Spot,
        from: usize,
        to: usize,
    },
    Swap(Swap),
    Drawn(DrawnEdit),
}

impl Edit {
    /// The puzzle after the edit, unless it is refused.
    pub fn apply(self, typed: &Unchecked) -> Option<Puzzle> {
        let mut edited = typed.clone();
        let rules = &mut edited.rules;
        match self {
            Edit::Clue(edit) => {
                if let Some(square) = edit.erased() {
                    edited.digits[rules.spot_of(square)] = BLANK;
                }
                if let Some((square, digit)) = edit.written() {
                    edited.digits[rules.spot_of(square)] = digit;
                }
            }
            Edit::Sum { cage, to, .. } | Edit::MissingSum { cage, to } => {
                rules.cages[cage].sum = Some(to)
            }
            Edit::Cage { spot, from, to } => move_square(rules, spot, from, to),
            Edit::Swap(swap) => swap.apply(rules),
            Edit::Drawn(edit) => rules.clues = edit.apply(rules)?,
            Edit::Region { spot, to, .. } => rules.regions[spot] = to,
        }
        edited.finish().ok()
    }

    /// Whether a full grid has the given or the sum that the edit writes, if it writes one.
    pub fn is_met_by(self, typed: &Unchecked, solution: &Puzzle) -> bool {
        match self {
            Edit::Clue(edit) => {
                edit.written().is_none_or(|(square, digit)| solution.get(square) == Some(digit))
            }
            Edit::Sum { cage, to, .. } | Edit::MissingSum { cage, to } => {
                let spots = typed.rules.cages[cage].spots.iter();
                spots.map(|&spot| usize::from(solution.digits[spot])).sum::<usize>() == to
            }
            Edit::Drawn(edit) => edit.is_met_by(&typed.rules, solution),
            Edit::Cage { .. } | Edit::Region { .. } | Edit::Swap(_) => true,
        }
    }

    /// The squares to compare with the original. A sum is written in the first of its cage.
    pub fn squares(self, typed: &Unchecked) -> Vec<Square> {
        let rules = &typed.rules;
        match self {
            Edit::Clue(edit) => edit.squares(),
            Edit::Drawn(edit) => edit.item(rules).squares(),
            Edit::Swap(swap) => swap.spots(rules).map(|spot| rules.square_of(spot)).to_vec(),
            Edit::Sum { cage, .. } | Edit::MissingSum { cage, .. } => {
                vec![rules.square_of(rules.cages[cage].spots[0])]
            }
            Edit::Cage { spot, .. } | Edit::Region { spot, .. } => vec![rules.square_of(spot)],
        }
    }

    pub fn rarity(self, typed: &Unchecked) -> u8 {
        match self {
            Edit::Clue(_) if typed.digits.iter().all(|&digit| digit == BLANK) => ONLY_CLUE_LEFT_OUT,
            Edit::Clue(edit) => edit.rarity(typed.rules.side),
            Edit::Drawn(edit) if edit.is_removal() => STRAY_DRAWING,
            Edit::Drawn(_) => OTHER_SUM,
            Edit::Sum { from, to, .. } if from.abs_diff(to) == 1 => SUM_OFF_BY_ONE,
            Edit::Sum { .. } | Edit::MissingSum { .. } | Edit::Swap(Swap::Sums(_)) => OTHER_SUM,
            Edit::Cage { .. } | Edit::Region { .. } | Edit::Swap(_) => WRONG_LABEL,
        }
    }

    /// As in `move r1c2 from cage a to cage b`, with the labels and symbols that were typed.
    pub fn instruction(self, typed: &Unchecked) -> String {
        let rules = &typed.rules;
        let name = |cage: usize| match rules.cages[cage].label {
            Some(label) => format!("cage {label}"),
            None => rules.cage_name(&rules.cages[cage]),
        };
        match self {
            Edit::Clue(edit) => edit.instruction(&typed.alphabet),
            Edit::Drawn(edit) => edit.instruction(rules),
            Edit::Sum { cage, from, to } => {
                format!("change the sum of {} from {from} to {to}", name(cage))
            }
            Edit::MissingSum { cage, to } => format!("give {} the sum {to}", name(cage)),
            Edit::Swap(Swap::Sums([first, second])) => {
                format!("swap the sums of {} and {}", name(first), name(second))
            }
            Edit::Swap(Swap::Cages { spots, .. }) => {
                let [first, second] = spots.map(|spot| rules.square_of(spot));
                format!("swap the cages of {first} and {second}")
            }
            Edit::Swap(Swap::Regions(spots)) => {
                let [first, second] = spots.map(|spot| rules.square_of(spot));
                format!("swap the regions of {first} and {second}")
            }
            Edit::Cage { spot, from, to } => {
                let [from, to] = [from, to].map(|cage| cage.map_or("no cage".into(), name));
                format!("move {} from {from} to {to}", rules.square_of(spot))
            }
            Edit::Region { spot, from, to } => {
                let [from, to] = [from, to].map(|region| typed.region_labels[region]);
                format!("move {} from region {from} to region {to}", rules.square_of(spot))
            }
        }
    }
}

/// Two neighbours that were typed in the wrong order.
#[derive(Clone, Copy)]
pub enum Swap {
    /// Two squares that share an edge, and the cage that each was typed in.
    Cages {
        spots: [Spot; 2],
        cages: [Option<usize>; 2],
    },
    Regions([Spot; 2]),
    /// Two cages that follow each other.
    Sums([usize; 2]),
}

impl Swap {
    pub fn apply(self, rules: &mut Rules) {
        match self {
            Swap::Cages { spots, cages } => {
                move_square(rules, spots[0], cages[0], cages[1]);
                move_square(rules, spots[1], cages[1], cages[0]);
            }
            Swap::Regions([first, second]) => {
                let regions = &mut rules.regions;
                (regions[first], regions[second]) = (regions[second], regions[first]);
            }
            Swap::Sums([first, second]) => {
                let first_sum = rules.cages[first].sum;
                rules.cages[first].sum = rules.cages[second].sum;
                rules.cages[second].sum = first_sum;
            }
        }
    }

    /// Where the two things are written.
    pub fn spots(self, rules: &Rules) -> [Spot; 2] {
        match self {
            Swap::Cages { spots, .. } | Swap::Regions(spots) => spots,
            Swap::Sums(cages) => cages.map(|cage| rules.cages[cage].spots[0]),
        }
    }
}

/// Takes a square from one cage to another. `None` is no cage.
fn move_square(rules: &mut Rules, spot: Spot, from: Option<usize>, to: Option<usize>) {
    if let Some(donor) = from {
        rules.cages[donor].spots.retain(|&other| other != spot);
    }
    if let Some(taker) = to {
        rules.cages[taker].spots.push(spot);
        rules.cages[taker].spots.sort();
    }
}
