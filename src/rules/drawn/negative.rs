//! The negative rules, which say what the lack of a dot means. Each *bans* something between two
//! squares that share a side, unless a clue frees that pair. A ban is a clue that is not drawn.

use std::collections::BTreeSet;

use super::demand::Demand;
use super::kind::{ClueKind, Item, Numbers, no_flaw};
use super::kinds::{black, total, white};
use crate::rules::{Rule, Spot};

struct Negative {
    rule: Rule,
    ban: &'static ClueKind,
    /// Whether this clue frees each of its squares and the next.
    is_lifted_by: fn(&Item) -> bool,
}

const NEGATIVES: [Negative; 3] = [
    Negative { rule: Rule::NonConsecutive, ban: &NON_CONSECUTIVE, is_lifted_by: is_dot },
    Negative { rule: Rule::NonRatio, ban: &NON_RATIO, is_lifted_by: is_dot },
    Negative { rule: Rule::NonXv, ban: &NON_XV, is_lifted_by: is_total_of_two },
];

const NON_CONSECUTIVE: ClueKind = ClueKind {
    keyword: "non-consecutive",
    noun: "non-consecutive rule",
    genre: |ban, _| ban.kind.keyword,
    nicknames: &[],
    numbers: Numbers::None,
    fewest_squares: 2,
    may_loop: false,
    flaw: no_flaw,
    holds: |_, digits| digits[0].abs_diff(digits[1]) != 1,
    demands: by_definition,
    sentence: |_| Rule::NonConsecutive.sentence().into(),
    shapes: |_| Vec::new(),
    imports: &[],
};

const NON_RATIO: ClueKind = ClueKind {
    keyword: "non-ratio",
    noun: "non-ratio rule",
    holds: |_, digits| digits[0] != 2 * digits[1] && digits[1] != 2 * digits[0],
    sentence: |_| Rule::NonRatio.sentence().into(),
    ..NON_CONSECUTIVE
};

const NON_XV: ClueKind = ClueKind {
    keyword: "non-xv",
    noun: "non-xv rule",
    holds: |_, digits| !matches!(digits[0] + digits[1], 5 | 10),
    sentence: |_| Rule::NonXv.sentence().into(),
    ..NON_CONSECUTIVE
};

fn by_definition(ban: &Item) -> Vec<Demand> {
    Demand::along(ban.spots, ban.side, |first, second| (ban.kind.holds)(ban, &[first, second]))
}

fn is_dot(item: &Item) -> bool {
    *item.kind == white::KIND || *item.kind == black::KIND
}

fn is_total_of_two(item: &Item) -> bool {
    *item.kind == total::KIND && item.spots.len() == 2
}

/// Whether this is a negative rule, and one of these clues frees some squares from it.
pub fn has_exceptions(rule: Rule, stated: &[Item]) -> bool {
    NEGATIVES.iter().any(|it| it.rule == rule && stated.iter().any(it.is_lifted_by))
}

/// Each ban that these rules lay on a grid with these clues, and its two squares.
pub fn bans(rules: &[Rule], stated: &[Item], side: usize) -> Vec<(&'static ClueKind, [Spot; 2])> {
    let negatives: Vec<_> = NEGATIVES.iter().filter(|it| rules.contains(&it.rule)).collect();
    if negatives.is_empty() {
        return Vec::new();
    }
    let pairs = Spot::neighbouring_pairs(side);
    let mut bans = Vec::new();
    for negative in negatives {
        let freed = negative.freed_pairs(stated);
        for &pair in &pairs {
            if !freed.contains(&pair) {
                bans.push((negative.ban, pair));
            }
        }
    }
    bans
}

impl Negative {
    /// The earlier square of each pair is first.
    fn freed_pairs(&self, stated: &[Item]) -> BTreeSet<[Spot; 2]> {
        let mut freed = BTreeSet::new();
        for item in stated.iter().filter(|item| (self.is_lifted_by)(item)) {
            for step in item.spots.windows(2) {
                freed.insert([step[0].min(step[1]), step[0].max(step[1])]);
            }
        }
        freed
    }
}
