//! Each pattern in sentences that a player can check by eye. They say what was seen, and end with
//! the step's *effect*: the digit that it places, or the candidates that it removes.

use super::{Sentence, and, chains, or, units};
use crate::grid::{Digit, DigitSet};
use crate::reasoning::candidate::Candidate;
use crate::reasoning::step::{AlmostLockedSet, Escape, Pattern, SetKind, Step, WingCell};

pub fn of(step: &Step) -> Vec<Sentence> {
    let effect = effect(step);
    let cells = and(step.cells.iter());
    // Only the patterns that place a digit speak of these two.
    let placed_cell = step.placement.map(|placed| placed.cell.to_string()).unwrap_or_default();
    let placed_digit = step.placement.map(|placed| placed.digit.to_string()).unwrap_or_default();
    let text = match &step.pattern {
        Pattern::LastCell(unit) => {
            format!("{placed_cell} is the last empty cell in {unit}, so it is {placed_digit}.")
        }
        Pattern::HiddenSingle(unit) => format!("{placed_digit} fits only {placed_cell} in {unit}."),
        Pattern::NakedSingle => format!("Only {placed_digit} fits {placed_cell}."),
        Pattern::Locked { digit, base, cover, then } => {
            let locked = format!("In {base}, the {digit} fits only {cells}, which lie in {cover}");
            match then {
                Some(unit) => {
                    format!("{locked}. That leaves only {placed_cell} for the {digit} in {unit}.")
                }
                None => format!("{locked}, so {effect}."),
            }
        }
        Pattern::NakedSet { unit, digits } => {
            let digits = and(digits.iter());
            format!("In {unit}, {cells} hold only {digits} between them, so {effect}.")
        }
        Pattern::HiddenSet { unit, digits } => {
            let hidden = format!("In {unit}, the digits {} fit only {cells}", and(digits.iter()));
            if step.placement.is_some() {
                format!("{hidden}. That leaves only {placed_cell} for the {placed_digit}.")
            } else {
                format!("{hidden}, so {effect}.")
            }
        }
        Pattern::Fish { digit, bases, covers } => format!(
            "In {bases}, the {digit} fits only {covers}. That uses up the {digit} of each of \
             those, so {effect}.",
            bases = units(bases),
            covers = units(covers),
        ),
        Pattern::Wing(cells) => format!("{}, so {effect}.", wing(cells, step.removals[0].digit)),
        Pattern::UniqueLoop { cells, pair, escape } => format!(
            "If {cells} held only {pair}, the two could swap and there would be two solutions. \
             {way_out}, so {effect}.",
            cells = and(cells.iter()),
            pair = and(pair.iter()),
            way_out = way_out(escape),
        ),
        Pattern::Bug(escape) => format!(
            "But for {cells_with_extras}, every cell has two candidates and every digit two places \
             in each unit, which never gives a single solution. {way_out}, so {effect}.",
            cells_with_extras = and((step.cells - escape.partners()).iter()),
            way_out = way_out(escape),
        ),
        Pattern::Aligned { bases, excluders } => format!(
            "Every way to fill {bases} that has {removals} either repeats a digit in a unit or \
             leaves {excluders} with no candidate, so {effect}.",
            bases = and(bases.iter()),
            removals = or(step.removals.iter().map(digit_at_cell)),
            excluders = or(excluders.iter()),
        ),
        Pattern::Turbot { digit, units: [one, other], path: [a, b, c, d] } => format!(
            "The {digit} in {one} is at {a} or {b}, and in {other} at {c} or {d}. As {b} and {c} \
             see each other, they cannot both be {digit}. Then {a} or {d} is, so {effect}."
        ),
        Pattern::EmptyRectangle { digit, block, lines: [one, other], link, ends: [near, far] } => {
            let target = step.removals[0].cell;
            format!(
                "The {digit} in {link} is at {near} or {far}, and in {block} it fits only {one} \
                 and {other}. If it is at {near}, the box has it in {other}. Either way {target} \
                 sees a {digit}, so {effect}."
            )
        }
        Pattern::WWing { digit, linked, link, path: [a, b, c, d] } => format!(
            "{a} and {d} are each {pair}. The {linked} in {link} is at {b}, which sees the first, \
             or at {c}, which sees the second. Then one of them is {digit}, so {effect}.",
            pair = or(DigitSet::from(*digit).with(*linked).iter()),
        ),
        Pattern::FinnedFish { digit, bases, covers, fins, .. } => format!(
            "In {bases}, the {digit} fits only {covers}, but for the fin at {fins}. Either the fin \
             has it, or the {digit} of each of those is used up. Both rule it out beside the fin, \
             so {effect}.",
            bases = units(bases),
            covers = units(covers),
            fins = and(fins.iter()),
        ),
        Pattern::AlmostLocked { sets, linked } => {
            format!("{}, so {effect}.", almost_locked(sets, *linked, removed_digits(step)))
        }
        Pattern::Trial(digits) => format!(
            "No technique applies, so this is trial and error: of {digits} at {placed_cell}, only \
             {placed_digit} can be carried through to a full grid.",
            digits = and(digits.iter()),
        ),
        Pattern::XyChain(links) => return chains::of_pairs(links, &effect),
        Pattern::Chain(proof) => return chains::of(proof, &step.inner, &effect),
    };
    vec![Sentence::at(0, text)]
}

/// "r1c2 is 7", or "remove 4 from r1c7 and r1c8, and 5 from r1c9".
fn effect(step: &Step) -> String {
    if let Some(Candidate { cell, digit }) = step.placement {
        return format!("{cell} is {digit}");
    }
    let cells_losing = |digit: Digit| {
        let removals = step.removals.iter().filter(|removal| removal.digit == digit);
        and(removals.map(|removal| removal.cell))
    };
    // Digits that leave the same cells are told together.
    let mut untold = removed_digits(step);
    let mut parts = Vec::new();
    while let Some(first) = untold.first() {
        let cells = cells_losing(first);
        let digits: DigitSet =
            untold.iter().filter(|&digit| cells_losing(digit) == cells).collect();
        parts.push(format!("{} from {cells}", and(digits.iter())));
        untold -= digits;
    }
    format!("remove {}", parts.join(", and "))
}

fn removed_digits(step: &Step) -> DigitSet {
    step.removals.iter().map(|removal| removal.digit).collect()
}

fn digit_at_cell(Candidate { cell, digit }: &Candidate) -> String {
    format!("{digit} at {cell}")
}

/// Why one of a wing's cells must be the digit.
fn wing(cells: &[WingCell; 3], digit: Digit) -> String {
    let states = cells.map(|WingCell { cell, digits }| format!("{cell} is {}", or(digits.iter())));
    let pivot = cells[0].cell;
    let holders = cells.iter().filter(|it| it.digits.contains(digit)).map(|it| it.cell);
    format!("{}. Whichever {pivot} is, {} is {digit}", states.join("; "), or(holders))
}

/// Why two almost locked sets must hold the digits that are removed elsewhere.
fn almost_locked(sets: &[AlmostLockedSet; 2], linked: DigitSet, removed: DigitSet) -> String {
    let [one, other] = sets.map(|AlmostLockedSet { cells, digits }| match cells.only() {
        Some(cell) => format!("{cell} is {}", or(digits.iter())),
        None => format!("{} hold all but one of {}", and(cells.iter()), and(digits.iter())),
    });
    let result = if linked.len() == 1 {
        format!(
            "one group lacks it and has all its other digits. Then the {} must be in one group or \
             the other",
            and(removed.iter())
        )
    } else {
        "each group has one of those, and all its other digits".to_owned()
    };
    format!("{one}; {other}. All their places for {} see each other: {result}", and(linked.iter()))
}

fn way_out(escape: &Escape) -> String {
    match escape {
        Escape::OneCell(cell, digits) => {
            format!("The only way out is {} at {cell}", or(digits.iter()))
        }
        Escape::OneDigit(cells, digit) => {
            format!("The only way out is {digit} at {}", or(cells.iter()))
        }
        Escape::Set { cells, unit, partners, digits, kind: SetKind::Naked } => format!(
            "Then {} takes an extra candidate, and with {} uses up the digits {} in {unit}",
            or(cells.iter()),
            and(partners.iter()),
            and(digits.iter())
        ),
        Escape::Set { cells, unit, partners, digits, kind: SetKind::Hidden } => format!(
            "Then {} take at most one of the digits {}, and in {unit} the rest must fill {}",
            and(cells.iter()),
            and(digits.iter()),
            and(partners.iter())
        ),
        Escape::Locked(cells, digit) => format!(
            "One of {} must be {digit}, and the other must then take an extra candidate",
            and(cells.iter())
        ),
    }
}
