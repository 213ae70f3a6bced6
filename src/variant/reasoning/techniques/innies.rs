//! Whole houses have a known sum, so the few squares by which their cages miss them have one too.
//! *Innies* are the squares of the houses that the cages leave out, and *outies* are those by which
//! the cages stick out. The reasons use neither word.

use std::ops::ControlFlow;

use crate::reasoning::and;
use crate::rules::{Cage, House, HouseKind, Spot};
use crate::variant::model::{self, ANY_DIGIT, Derivation};
use crate::variant::reasoning::board::Board;
use crate::variant::reasoning::effect::Effect;
use crate::variant::reasoning::finding::{Offer, Pattern, Telling, consider};
use crate::variant::reasoning::wording::{Tally, capital};

/// The most open squares in an equation that a person would use.
const MOST_OPEN: usize = 4;
/// The most squares in such an equation, the filled ones too.
const LONGEST_EQUATION: usize = 2 * MOST_OPEN;

struct InniesAndOuties {
    /// Where it is among the derivations.
    index: usize,
}

/// With one open square, its digit follows at once.
pub fn lone(board: &Board, offer: Offer) -> ControlFlow<()> {
    offer_equations(board, 1, offer)
}

pub fn several(board: &Board, offer: Offer) -> ControlFlow<()> {
    offer_equations(board, MOST_OPEN, offer)
}

fn offer_equations(board: &Board, most_open: usize, offer: Offer) -> ControlFlow<()> {
    for (index, derivation) in derivations(board).iter().enumerate() {
        let open_count = board.open_among(&derivation.equation.spots()).len();
        if (1..=most_open).contains(&open_count) {
            consider(board, InniesAndOuties { index }, offer)?;
        }
    }
    ControlFlow::Continue(())
}

fn derivations(board: &Board) -> &[Derivation] {
    board.facts.derivations.get_or_init(|| model::derivations(board.model(), LONGEST_EQUATION))
}

impl Pattern for InniesAndOuties {
    fn technique(&self) -> &'static str {
        "Innies and Outies"
    }

    fn grounds(&self, board: &Board) -> Vec<Spot> {
        derivations(board)[self.index].equation.spots()
    }

    fn effect(&self, board: &Board) -> Option<Effect> {
        board.effect_of_equation(&derivations(board)[self.index].equation)
    }

    fn tell(&self, board: &Board, effect: &Effect) -> Telling {
        let Derivation { area, equation } = &derivations(board)[self.index];
        let houses: Vec<_> = area.iter().map(|&house| board.house(house)).collect();
        let name = name_houses(&houses);
        let mut area: Vec<_> = houses.iter().flat_map(|house| &house.spots).copied().collect();
        area.sort();

        let is_taken = |cage: &&Cage| {
            cage.sum.is_some()
                && cage.spots.iter().any(|spot| area.contains(spot))
                && !cage.spots.iter().any(|spot| equation.innies.contains(spot))
        };
        let cages: Vec<_> = board.puzzle.rules.cages.iter().filter(is_taken).collect();
        let mut misses = Vec::new();
        if !equation.innies.is_empty() {
            misses.push(format!("leaves out {}", board.name_squares(&equation.innies)));
        }
        if !equation.outies.is_empty() {
            misses.push(format!("takes in {} from outside", board.name_squares(&equation.outies)));
        }
        let mut sentences = vec![
            format!("{} must add up to {}.", capital(&name), total_of(board, houses.len())),
            format!("{}, which {}.", capital(&name_cages(board, &cages)), misses.join(", and ")),
        ];

        let tally = Tally::new(board, equation);
        let spots = equation.spots();
        let has_digits = board.open_among(&spots).len() < spots.len();
        let lead = if has_digits {
            "With the digits already there, the difference"
        } else {
            "The difference"
        };
        sentences.extend(tally.conclusions(&format!("{lead} gives {tally}"), effect));
        Telling {
            sentences,
            nudge: format!("Look at {name}, and take the sums of the cages there from the total."),
            area,
            spots,
            digits: ANY_DIGIT,
        }
    }
}

/// As in "45", or "2 x 45 = 90".
fn total_of(board: &Board, house_count: usize) -> String {
    let each = board.puzzle.rules.house_total();
    match house_count {
        1 => each.to_string(),
        count => format!("{count} x {each} = {}", count * each),
    }
}

/// As in "cages a and b add up to 3+21 = 24".
fn name_cages(board: &Board, cages: &[&Cage]) -> String {
    let sums = cages.iter().filter_map(|cage| cage.sum);
    let total: usize = sums.clone().sum();
    if let [only] = cages {
        return format!("{} adds up to {total}", board.puzzle.rules.cage_name(only));
    }
    let labels: Option<Vec<_>> = cages.iter().map(|cage| cage.label).collect();
    let names = match labels {
        Some(labels) => format!("cages {}", and(labels.into_iter().map(char::escape_debug))),
        None => format!("the cages at {}", and(cages.iter().map(|it| board.square(it.spots[0])))),
    };
    let sums: Vec<_> = sums.map(|sum| sum.to_string()).collect();
    format!("{names} add up to {} = {total}", sums.join("+"))
}

/// As in "row 1", "boxes 1 and 2" or "rows 1 to 3". The houses are of one kind.
fn name_houses(houses: &[&House]) -> String {
    match houses {
        [only] => only.to_string(),
        [first, _, .., last] if matches!(first.kind, HouseKind::Row | HouseKind::Column) => {
            format!("{} {} to {}", first.kind.plural(), first.number, last.number)
        }
        _ => format!("{} {}", houses[0].kind.plural(), and(houses.iter().map(|it| it.tag()))),
    }
}
