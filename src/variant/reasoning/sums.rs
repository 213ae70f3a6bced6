//! The techniques of killer. A *way* to make a cage's sum is a combination that its squares' candidates
//! still allow, and in the solution the cage holds one of its ways. *Innies* are the squares of some
//! houses that their cages leave out, and *outies* are those by which the cages stick out.

use std::ops::ControlFlow;

use super::board::{Board, Offer, Strike, SummedCage};
use super::step::{Grounds, Step, Technique, Telling};
use crate::reasoning::{and, or};
use crate::rules::{Cage, House, HouseKind, Spot};
use crate::variant::model::{self, Derivation, Equation, Group, GroupMasks, Mask, digit_of, each};

/// The most open squares in an equation that a person would use.
const MOST_OPEN: usize = 4;
/// The most squares in such an equation, the filled ones too.
const LONGEST_EQUATION: usize = 2 * MOST_OPEN;
/// More ways than this to make a sum are counted, not listed.
const MOST_LISTED: usize = 4;

/// The ways to make a cage's sum.
struct Ways {
    combinations: Vec<Mask>,
    /// What each of its squares is in any of them.
    allowed: GroupMasks,
    /// The digits that all of them have.
    required: Mask,
}

impl Ways {
    fn of(board: &Board, group: &Group) -> Ways {
        let mut combinations = Vec::new();
        let mut allowed = GroupMasks::default();
        let required = group.narrow(&board.masks, &mut allowed, |combination| {
            combinations.push(combination);
            true
        });
        Ways { combinations, allowed, required: required & board.model().all_digits }
    }

    /// As in "1+5 or 2+4".
    fn listed(&self) -> String {
        if self.combinations.len() > MOST_LISTED {
            return format!("one of {} sets", self.combinations.len());
        }
        or(self.combinations.iter().map(|&combination| added_digits(combination)))
    }
}

/// A digit that is in no way to make a cage's sum can go.
pub fn cage_combinations(board: &Board, offer: Offer) -> ControlFlow<()> {
    for summed in &board.facts.cages {
        if let Some(step) = cage_combination(board, summed) {
            offer(step)?;
        }
    }
    ControlFlow::Continue(())
}

fn cage_combination(board: &Board, summed: &SummedCage) -> Option<Step> {
    let rules = &board.puzzle.rules;
    let cage = &rules.cages[summed.index];
    let ways = summed.group.as_ref().map(|group| Ways::of(board, group));
    let effect = match &ways {
        Some(ways) => {
            let members = cage.spots.iter().zip(ways.allowed);
            board.effect_of(members.map(|(&spot, allowed)| Strike { spot, digits: !allowed }))?
        }
        None => {
            effect_of_equation(board, &Equation::of_cage(board.model(), &cage.spots, summed.sum))?
        }
    };
    let tell = || {
        let name = rules.cage_name(cage);
        let limit = match &ways {
            Some(ways) => format!("can only be {}, as its cells allow", ways.listed()),
            None => "leaves little to spare".into(),
        };
        Telling {
            reason: format!("The {} of {name} {limit}", summed.sum),
            nudge: format!("Look at {name} for the ways to make its sum."),
            area: cage.spots.clone(),
        }
    };
    let grounds = Grounds::all_in(&cage.spots);
    Some(board.removing(Technique::CageCombinations, &cage.spots, &effect, grounds, tell))
}

/// A digit that is in every way to make a cage's sum cannot be in a square that sees all its places.
pub fn cage_overlaps(board: &Board, offer: Offer) -> ControlFlow<()> {
    for summed in &board.facts.cages {
        let Some(group) = &summed.group else {
            continue;
        };
        let cage = &board.puzzle.rules.cages[summed.index];
        let ways = Ways::of(board, group);
        for digit in each(ways.required) {
            if let Some(step) = cage_overlap(board, cage, summed.sum, &ways, digit) {
                offer(step)?;
            }
        }
    }
    ControlFlow::Continue(())
}

fn cage_overlap(board: &Board, cage: &Cage, sum: usize, ways: &Ways, digit: Mask) -> Option<Step> {
    let places = board.places(&cage.spots, digit);
    let effect = board.effect_of_pointing(&places, digit)?;
    let tell = || {
        let name = board.puzzle.rules.cage_name(cage);
        Telling {
            reason: format!(
                "The {sum} of {name} is {}, and so has a {}, in one of {}",
                ways.listed(),
                board.name_digits(digit),
                board.name_squares(&places)
            ),
            nudge: format!("Look at {name} for a digit that it must have."),
            area: cage.spots.clone(),
        }
    };
    let grounds = Grounds::all_in(&cage.spots);
    Some(board.removing(Technique::CageOverlap, &places, &effect, grounds, tell))
}

/// Where the innies and outies have one open square, its digit follows at once.
pub fn lone_innies_and_outies(board: &Board, offer: Offer) -> ControlFlow<()> {
    offer_equations(board, Technique::LoneInnieOrOutie, 1, offer)
}

/// Whole houses have a known sum, so the few squares by which their cages miss them have one too.
pub fn innies_and_outies(board: &Board, offer: Offer) -> ControlFlow<()> {
    offer_equations(board, Technique::InniesAndOuties, MOST_OPEN, offer)
}

fn offer_equations(
    board: &Board,
    technique: Technique,
    most_open: usize,
    offer: Offer,
) -> ControlFlow<()> {
    let derive = || model::derivations(board.model(), LONGEST_EQUATION);
    for derivation in board.facts.derivations.get_or_init(derive) {
        let spots = derivation.equation.spots();
        let open_count = board.open_among(&spots).len();
        if (1..=most_open).contains(&open_count)
            && let Some(effect) = effect_of_equation(board, &derivation.equation)
        {
            let tell = || tell_derivation(board, derivation);
            offer(board.removing(technique, &spots, &effect, Grounds::all_in(&spots), tell))?;
        }
    }
    ControlFlow::Continue(())
}

fn effect_of_equation(board: &Board, equation: &Equation) -> Option<Vec<Strike>> {
    let mut narrowings = Vec::new();
    equation.narrow(&board.masks, &mut narrowings);
    let strikes =
        narrowings.iter().map(|narrowing| Strike { spot: narrowing.spot, digits: !narrowing.kept });
    board.effect_of(strikes)
}

fn tell_derivation(board: &Board, derivation: &Derivation) -> Telling {
    let model = board.model();
    let houses: Vec<_> = derivation.area.iter().map(|&house| &model.houses[house]).collect();
    let name = name_houses(&houses);
    let mut area: Vec<_> = houses.iter().flat_map(|house| &house.spots).copied().collect();
    area.sort();
    Telling {
        reason: format!(
            "Each house totals {}. Taking the cages from {name} leaves {}",
            model.rules.house_total(),
            written_equation(board, &derivation.equation)
        ),
        nudge: format!("Look at {name}, and take the sums of the cages there from the total."),
        area,
    }
}

/// As in "row 1", "boxes 1 and 2" or "rows 1 to 3". The houses are of one kind.
fn name_houses(houses: &[&House]) -> String {
    match houses {
        [only] => only.to_string(),
        [first, _, .., last] if matches!(first.kind, HouseKind::Row | HouseKind::Column) => {
            format!("{} {} to {}", first.kind.plural(), first.number, last.number)
        }
        _ => {
            let numbers = and(houses.iter().map(|house| house.number));
            format!("{} {numbers}", houses[0].kind.plural())
        }
    }
}

/// As in "r1c1 + r1c2 = r4c1 - 3".
fn written_equation(board: &Board, equation: &Equation) -> String {
    let innies = added_squares(board, &equation.innies);
    let outies = added_squares(board, &equation.outies);
    let difference = equation.difference;
    if outies.is_empty() {
        format!("{innies} = {difference}")
    } else if innies.is_empty() {
        format!("{outies} = {}", -difference)
    } else if difference < 0 {
        format!("{innies} = {outies} - {}", -difference)
    } else {
        format!("{innies} = {outies} + {difference}")
    }
}

/// As in "r1c1 + r1c2".
fn added_squares(board: &Board, spots: &[Spot]) -> String {
    let squares: Vec<_> = spots.iter().map(|&spot| board.square(spot).to_string()).collect();
    squares.join(" + ")
}

/// As in "1+5".
fn added_digits(combination: Mask) -> String {
    let digits: Vec<_> = each(combination).map(|digit| digit_of(digit).to_string()).collect();
    digits.join("+")
}
