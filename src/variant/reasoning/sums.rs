//! The techniques of killer.

use super::board::{Board, Step};
use crate::reasoning::or;
use crate::variant::model::{self, Equation, Group, Mask, digit_of, each};

/// The most open squares in an equation that a person would use.
pub const MOST_SQUARES: usize = 4;
/// More ways than this to make a sum are counted, not listed.
const MOST_LISTED: usize = 4;

/// What each square may be, the combinations that fit, and the digits that all of those have.
fn ways(board: &Board, group: &Group) -> ([Mask; 25], Vec<Mask>, Mask) {
    let (mut allowed, mut fitting) = ([0; 25], Vec::new());
    let required = group.narrow(&board.masks, &mut allowed, |digits| {
        fitting.push(digits);
        true
    });
    (allowed, fitting, required & board.facts.model.all)
}

/// As in "1+5 or 2+4".
fn listed(fitting: &[Mask]) -> String {
    let sum = |&digits: &Mask| {
        each(digits).map(|digit| digit_of(digit).to_string()).collect::<Vec<_>>().join("+")
    };
    if fitting.len() > MOST_LISTED {
        format!("one of {} sets", fitting.len())
    } else {
        or(fitting.iter().map(sum))
    }
}

fn beyond(board: &Board, equation: &Equation) -> Vec<(usize, Mask)> {
    let mut keep = Vec::new();
    equation.narrow(&board.masks, &mut keep);
    keep.into_iter().map(|(at, kept)| (at, !kept)).collect()
}

/// A digit that is in no way to make a cage's sum can go.
pub fn cage_combinations(board: &Board, take: &mut dyn FnMut(Step) -> bool) -> bool {
    let (model, rules) = (&board.facts.model, &board.puzzle.rules);
    board.facts.cages.iter().any(|(index, group)| {
        let (cage, mut fitting) = (&rules.cages[*index], Vec::new());
        let sum = cage.sum.unwrap_or(0);
        let struck = match group {
            Some(group) => {
                let allowed;
                (allowed, fitting, _) = ways(board, group);
                cage.squares.iter().zip(allowed).map(|(&at, allowed)| (at, !allowed)).collect()
            }
            None => beyond(
                board,
                &Equation::new(
                    model,
                    String::new(),
                    cage.squares.clone(),
                    Vec::new(),
                    sum as isize,
                ),
            ),
        };
        board
            .removing(
                "Cage Combinations",
                &cage.squares,
                struck,
                (&cage.squares, Mask::MAX),
                || {
                    let how = if group.is_some() {
                        format!("can only be {}, as its cells allow", listed(&fitting))
                    } else {
                        "leaves little to spare".into()
                    };
                    [
                        format!("The {sum} of {} {how}", rules.cage_name(cage)),
                        format!("Look at {} for the ways to make its sum.", rules.cage_name(cage)),
                    ]
                },
            )
            .is_some_and(|step| take(board.looking_in(&cage.squares, step)))
    })
}

/// A digit that is in every way to make a cage's sum cannot be in a square that sees all its places.
pub fn cage_overlaps(board: &Board, take: &mut dyn FnMut(Step) -> bool) -> bool {
    let rules = &board.puzzle.rules;
    board
        .facts
        .cages
        .iter()
        .filter_map(|(index, group)| Some((&rules.cages[*index], group.as_ref()?)))
        .any(|(cage, group)| {
            let (_, fitting, required) = ways(board, group);
            each(required).any(|digit| {
                let places = board.places(&cage.squares, digit);
                board
                    .removing(
                        "Cage Overlap",
                        &places,
                        board.seeing_all(&places, digit),
                        (&cage.squares, Mask::MAX),
                        || {
                            [
                                format!(
                                    "The {} of {} is {}, and so has a {}, in one of {}",
                                    cage.sum.unwrap_or(0),
                                    rules.cage_name(cage),
                                    listed(&fitting),
                                    board.digits(digit),
                                    board.named(&places)
                                ),
                                format!(
                                    "Look at {} for a digit that it must have.",
                                    rules.cage_name(cage)
                                ),
                            ]
                        },
                    )
                    .is_some_and(|step| take(board.looking_in(&cage.squares, step)))
            })
        })
}

/// Whole houses have a known sum, so the few squares by which their cages miss them have one too.
pub fn innies_and_outies<const MOST_OPEN: usize>(
    board: &Board,
    take: &mut dyn FnMut(Step) -> bool,
) -> bool {
    let model = &board.facts.model;
    board.facts.equations.get_or_init(|| model::equations(model, 2 * MOST_SQUARES)).iter().any(|equation| {
        let Equation { source, innies, outies, difference, .. } = equation;
        let squares = [&innies[..], outies].concat();
        (1..=MOST_OPEN).contains(&board.places(&squares, model.all).len()) && board.removing("Innies and Outies", &squares, beyond(board, equation), (&squares, Mask::MAX), || {
            let sum = |squares: &[usize]| squares.iter().map(|&at| board.square(at).to_string()).collect::<Vec<_>>().join(" + ");
            let equation = match (innies.len(), outies.len()) {
                (_, 0) => format!("{} = {difference}", sum(innies)),
                (0, _) => format!("{} = {}", sum(outies), -difference),
                _ => format!("{} = {} {} {}", sum(innies), sum(outies), if *difference < 0 { '-' } else { '+' }, difference.abs()),
            };
            [
                format!("Each house totals {}. Taking the cages from {source} leaves {equation}", model.rules.total()),
                format!("Look at {source}, and take the sums of the cages there from the total."),
            ]
        }).is_some_and(|step| take(board.looking_in(&equation.area, step)))
    })
}
