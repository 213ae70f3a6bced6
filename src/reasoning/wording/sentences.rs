//! Each pattern in sentences that a player can check by eye.

use super::{Sentence, and, chains, names, or, units};
use crate::grid::{Digit, DigitSet};
use crate::reasoning::board::Candidate;
use crate::reasoning::step::{Escape, Pattern, Step};

pub fn of(step: &Step) -> Vec<Sentence> {
    let (cells, so) = (step.cells.iter(), effect(step));
    let (cell, digit) = step
        .placement
        .map(|placed| (placed.cell.to_string(), placed.digit.to_string()))
        .unwrap_or_default();
    let sentence = match &step.pattern {
        Pattern::LastCell(unit) => {
            format!("{cell} is the last empty cell in {unit}, so it is {digit}.")
        }
        Pattern::HiddenSingle(unit) => format!("{digit} fits only {cell} in {unit}."),
        Pattern::NakedSingle => format!("Only {digit} fits {cell}."),
        Pattern::Locked { digit, base, cover, then } => {
            let locked =
                format!("In {base}, the {digit} fits only {}, which lie in {cover}", and(cells));
            match then {
                Some(unit) => {
                    format!("{locked}. That leaves only {cell} for the {digit} in {unit}.")
                }
                None => format!("{locked}, so {so}."),
            }
        }
        Pattern::NakedSet { unit, digits } => {
            format!(
                "In {unit}, {} hold only {} between them, so {so}.",
                and(cells),
                and(digits.iter())
            )
        }
        Pattern::HiddenSet { unit, digits } => {
            let hidden =
                format!("In {unit}, the digits {} fit only {}", and(digits.iter()), and(cells));
            match step.placement {
                Some(_) => format!("{hidden}. That leaves only {cell} for the {digit}."),
                None => format!("{hidden}, so {so}."),
            }
        }
        Pattern::Fish { digit, bases, covers } => format!(
            "In {}, the {digit} fits only {}. That uses up the {digit} of each of those, so {so}.",
            units(bases),
            units(covers)
        ),
        Pattern::Wing(wing) => {
            let states =
                wing.iter().map(|(cell, digits)| format!("{cell} is {}", or(digits.iter())));
            let digit = step.removals[0].digit;
            let holders =
                wing.iter().filter(|(_, digits)| digits.contains(digit)).map(|(cell, _)| cell);
            let states = states.collect::<Vec<_>>().join("; ");
            format!("{states}. Whichever {} is, {} is {digit}, so {so}.", wing[0].0, or(holders))
        }
        Pattern::UniqueLoop { cells, pair, escape } => format!(
            "If {} held only {}, the two could swap and there would be two solutions. {}, so {so}.",
            and(cells.iter()),
            and(pair.iter()),
            way_out(escape)
        ),
        Pattern::Bug(escape) => format!(
            "But for {}, every cell has two candidates and every digit two places in each unit, which \
             never gives a single solution. {}, so {so}.",
            and(cells.filter(|&cell| !escape.partners().contains(cell))),
            way_out(escape)
        ),
        Pattern::Aligned { bases, excluders } => format!(
            "Every way to fill {} that has {} either repeats a digit in a unit or leaves {} with no \
             candidate, so {so}.",
            and(bases.iter()),
            or(step.removals.iter().map(|Candidate { cell, digit }| format!("{digit} at {cell}"))),
            or(excluders.iter())
        ),
        Pattern::Turbot { digit, units: [one, other], path: [a, b, c, d] } => format!(
            "The {digit} in {one} is at {a} or {b}, and in {other} at {c} or {d}. As {b} and {c} see each other, they cannot both be {digit}. Then {a} or {d} is, so {so}."
        ),
        Pattern::EmptyRectangle { digit, block, lines: [one, other], link, ends: [near, far] } => {
            format!(
                "The {digit} in {link} is at {near} or {far}, and in {block} it fits only {one} and {other}. If it is at {near}, the box has it in {other}. Either way {} sees a {digit}, so {so}.",
                step.removals[0].cell
            )
        }
        Pattern::WWing { digit, linked, link, path: [a, b, c, d] } => format!(
            "{a} and {d} are each {}. The {linked} in {link} is at {b}, which sees the first, or at {c}, which sees the second. Then one of them is {digit}, so {so}.",
            or(DigitSet::from(*digit).with(*linked).iter())
        ),
        Pattern::FinnedFish { digit, bases, covers, fins, .. } => format!(
            "In {}, the {digit} fits only {}, but for the fin at {}. Either the fin has it, or the {digit} of each of those is used up. Both rule it out beside the fin, so {so}.",
            units(bases),
            units(covers),
            and(fins.iter())
        ),
        Pattern::XyChain(links) => return chains::of_pairs(links, &so),
        Pattern::AlmostLocked { sets, linked } => {
            let [one, other] = sets.map(|(cells, digits)| match cells.only() {
                Some(cell) => format!("{cell} is {}", or(digits.iter())),
                None => format!("{} hold all but one of {}", and(cells.iter()), and(digits.iter())),
            });
            let result = match linked.only() {
                Some(_) => format!(
                    "one group lacks it and has all its other digits. Then the {} must be in one group or the other",
                    and(step.removals.iter().map(|it| it.digit).collect::<DigitSet>().iter())
                ),
                None => "each group has one of those, and all its other digits".into(),
            };
            format!(
                "{one}; {other}. All their places for {} see each other: {result}, so {so}.",
                and(linked.iter())
            )
        }
        Pattern::Chain(proof) => {
            let inner = |step: &std::sync::Arc<Step>| (names::of(step), of(step));
            return chains::of(proof, &step.inner.iter().map(inner).collect::<Vec<_>>(), &so);
        }
        Pattern::Trial(digits) => format!(
            "No technique applies, so this is trial and error: of {} at {cell}, only {digit} can be \
             carried through to a full grid.",
            and(digits.iter())
        ),
    };
    vec![Sentence::at(0, sentence)]
}

/// "r1c2 is 7", or "remove 4 from r1c7 and r1c8, and 5 from r1c9".
fn effect(step: &Step) -> String {
    if let Some(Candidate { cell, digit }) = step.placement {
        return format!("{cell} is {digit}");
    }
    let cells_of = |digit: Digit| {
        and(step
            .removals
            .iter()
            .filter(|removal| removal.digit == digit)
            .map(|removal| removal.cell))
    };
    let mut left: DigitSet = step.removals.iter().map(|removal| removal.digit).collect();
    let mut parts = Vec::new();
    while let Some(cells) = left.first().map(cells_of) {
        let digits: DigitSet = left.iter().filter(|&digit| cells_of(digit) == cells).collect();
        parts.push(format!("{} from {cells}", and(digits.iter())));
        left -= digits;
    }
    format!("remove {}", parts.join(", and "))
}

fn way_out(escape: &Escape) -> String {
    match escape {
        Escape::OneCell(cell, digits) => {
            format!("The only way out is {} at {cell}", or(digits.iter()))
        }
        Escape::OneDigit(cells, digit) => {
            format!("The only way out is {digit} at {}", or(cells.iter()))
        }
        Escape::Set { cells, unit, partners, digits, hidden: false } => format!(
            "Then {} takes an extra candidate, and with {} uses up the digits {} in {unit}",
            or(cells.iter()),
            and(partners.iter()),
            and(digits.iter())
        ),
        Escape::Set { cells, unit, partners, digits, hidden: true } => format!(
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
