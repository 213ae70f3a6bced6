//! The drawn rules' demands against their definitions, on random clues of every kind.

use super::Solver;
use super::agenda::{Agenda, Narrower, Watchers};
use super::learning::Learning;
use super::network::{Depth, Network};
use crate::grid::Dice;
use crate::rules::drawn::{ClueKind, Item, KINDS, Listed, Numbers};
use crate::rules::{Defaults, Draft, Puzzle, Rule, Square};
use crate::search::Outcome;
use crate::variant::model::{Mask, Model, digit_of, each, mask_of};

const NEGATIVE_RULES: [Rule; 3] = [Rule::NonConsecutive, Rule::NonRatio, Rule::NonXv];
const MOST_SQUARES: usize = 5;

fn blank(side: usize) -> Draft {
    Draft { side: Some(side), ..Draft::default() }
}

/// Tries random clues of a kind until one has no flaw.
fn add_clue(draft: &mut Draft, kind: &'static ClueKind, side: usize, dice: &mut Dice) -> Puzzle {
    loop {
        let length = 1 + dice.below(MOST_SQUARES);
        let squares =
            (0..length).map(|_| Square::new(dice.below(side), dice.below(side))).collect();
        let numbers = match kind.numbers {
            Numbers::None => Vec::new(),
            Numbers::Optional => (0..dice.below(2)).map(|_| dice.below(4)).collect(),
            Numbers::One => vec![dice.below(length * side + 1)],
            Numbers::OneOrMore => (0..=dice.below(length)).map(|_| 1 + dice.below(side)).collect(),
        };
        draft.clues.push((kind, Listed { numbers, squares }));
        if let Ok(puzzle) = draft.finish(&Defaults::default()) {
            return puzzle;
        }
        draft.clues.pop();
    }
}

/// Each way to settle a clue's squares within these candidates, with no digit in two peers.
fn fillings(model: &Model, item: &Item, masks: &[Mask]) -> Vec<Vec<Mask>> {
    let mut fillings = vec![masks.to_vec()];
    for (index, &spot) in item.spots.iter().enumerate() {
        for filling in std::mem::take(&mut fillings) {
            for digit in each(filling[spot]) {
                let mut earlier = item.spots[..index].iter();
                if !earlier.any(|&other| model.sees(spot, other) && filling[other] == digit) {
                    let mut further = filling.clone();
                    further[spot] = digit;
                    fillings.push(further);
                }
            }
        }
    }
    fillings
}

/// Applies a clue's own constraints until they remove no more, and returns false if one fails.
fn narrow(model: &Model, network: &Network, item: &Item, masks: &mut [Mask]) -> bool {
    let watchers = Watchers::new(masks.len(), 1);
    let mut agenda = Agenda::default();
    agenda.clear(&watchers);
    let mut grid = Narrower { masks, agenda: &mut agenda, watchers: &watchers };
    loop {
        let before = grid.masks.to_vec();
        for constraint in &network.constraints()[model.houses.len()..] {
            let is_own = constraint.spots().all(|spot| item.spots.contains(&spot));
            if is_own && constraint.apply(model, &mut grid).is_err() {
                return false;
            }
        }
        if before == grid.masks {
            return true;
        }
    }
}

fn assert_narrows_as_defined(puzzle: &Puzzle, dice: &mut Dice) {
    let model = Model::new(&puzzle.rules);
    let network = Network::new(&model, Depth::Stated);
    let item = puzzle.rules.items().next().unwrap();
    let mut masks = model.masks(&puzzle.digits);
    for &spot in item.spots {
        let digits = (0..3).map(|_| mask_of(1 + dice.below(item.side) as u8));
        masks[spot] = digits.fold(0, |mask, digit| mask | digit);
    }
    let mut narrowed = masks.clone();
    let may_hold = narrow(&model, &network, &item, &mut narrowed);
    for mut filling in fillings(&model, &item, &masks) {
        let digits: Vec<u8> = filling.iter().map(|&mask| digit_of(mask)).collect();
        let holds = item.holds(&digits) == Some(true);
        let is_kept =
            may_hold && item.spots.iter().all(|&spot| narrowed[spot] & filling[spot] != 0);
        assert!(is_kept || !holds, "{puzzle} loses {digits:?}");
        assert_eq!(narrow(&model, &network, &item, &mut filling), holds, "{puzzle} on {digits:?}");
    }
}

#[test]
fn every_kind_narrows_as_it_is_defined() {
    let mut dice = Dice::new(1, 0);
    for side in [4, 6, 9, 9, 9, 16, 25].repeat(3) {
        for &kind in KINDS {
            assert_narrows_as_defined(
                &add_clue(&mut blank(side), kind, side, &mut dice),
                &mut dice,
            );
        }
        for rule in NEGATIVE_RULES {
            let draft = Draft { extras: Some(vec![rule]), ..blank(side) };
            assert_narrows_as_defined(&draft.finish(&Defaults::default()).unwrap(), &mut dice);
        }
    }
}

/// The solutions that the search that learns finds unchecked, if it can state the rules.
fn count_by_learning(model: &Model, mut masks: Vec<Mask>) -> Option<usize> {
    let stated = Network::new(model, Depth::Stated);
    if !stated.constraints().iter().all(Learning::can_state) {
        return None;
    }
    let network = Network::new(model, Depth::Derived);
    let mut count = 0;
    if network.settle(model, &mut masks, &mut Agenda::default()).is_ok() {
        let mut learning = Learning::new(model, network.constraints(), &masks);
        let mut guesses_left = u64::MAX;
        let mut note = |_: &[Mask]| {
            count += 1;
            std::ops::ControlFlow::Continue(())
        };
        learning.explore(&masks, &mut guesses_left, &mut note).unwrap();
    }
    Some(count)
}

#[test]
fn every_stage_agrees_with_the_plain_search() {
    const SIDE: usize = 4;
    let mut dice = Dice::new(2, 0);
    let mut solver = Solver::new();
    let unruled = blank(SIDE).finish(&Defaults::default()).unwrap();
    let grids: Vec<Puzzle> = solver.solutions(&unruled).map(Result::unwrap).collect();
    let mut solvable = 0;
    for &kind in KINDS.iter().cycle().take(30 * KINDS.len()) {
        let mut draft = blank(SIDE);
        draft.extras = NEGATIVE_RULES.get(dice.below(20)).map(|&rule| vec![rule]);
        add_clue(&mut draft, kind, SIDE, &mut dice);
        let puzzle = add_clue(&mut draft, KINDS[dice.below(KINDS.len())], SIDE, &mut dice);
        let model = Model::new(&puzzle.rules);
        let all = grids.iter().map(|grid| model.masks(&grid.digits));
        let solutions: Vec<_> = all.filter(|grid| model.meets_clues(grid)).collect();
        solvable += usize::from(!solutions.is_empty());

        assert_eq!(solver.count(&puzzle, 1000), Ok(solutions.len() as u64), "{puzzle}");
        let first = match solver.solve(&puzzle).unwrap() {
            Outcome::Unique(first) | Outcome::Multiple(first) => Some(first),
            _ => None,
        };
        assert_eq!(first, solver.solve_plain(&puzzle), "{puzzle}");
        let derived = Network::new(&model, Depth::Derived);
        for solution in &solutions {
            let settled = derived.settle(&model, &mut solution.clone(), &mut Agenda::default());
            assert!(settled.is_ok(), "{puzzle}");
        }
        if let Some(count) = count_by_learning(&model, model.masks(&puzzle.digits)) {
            assert_eq!(count, solutions.len(), "{puzzle}");
        }
    }
    assert!(solvable > 5 * KINDS.len(), "only {solvable} puzzles have a solution");
}
