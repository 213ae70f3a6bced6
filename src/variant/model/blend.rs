//! What follows from the sums of drawn clues, taken together with houses and cages. Each of those is
//! a *fact*: some squares' weighted digits have a known total. Facts can be added and taken away,
//! and a *blend* of them says most when nearly all its squares cancel.
//!
//! Invariant: every blend is true of every solution.

use super::Model;
use super::sum::Sum;
use crate::rules::Spot;
use crate::rules::drawn::Demand;

/// The facts from clues and cages may cover the grid this many times. Any more would take too long.
const MOST_LAYERS: usize = 3;
/// A sum is *tight* if its total is within this many times the highest digit of its least or greatest.
const TIGHT_LEEWAY: f32 = 1.5;

/// Each square's digit times its weight adds up to the total.
#[derive(PartialEq)]
pub struct Fact {
    pub terms: Vec<(Spot, i32)>,
    pub total: i32,
}

struct Blend {
    /// For every square.
    weights: Vec<i32>,
    total: i32,
}

/// The blends of at most `longest` squares, and the tight ones. The shortest are first.
pub fn blends(model: &Model, longest: usize) -> Vec<Fact> {
    let sums = stated_sums(model);
    if sums.is_empty() {
        return Vec::new();
    }
    let house_total = model.rules.house_total();
    let houses: Vec<_> =
        model.houses.iter().map(|house| Fact::plain(&house.spots, house_total)).collect();
    let facts: Vec<&Fact> = houses.iter().chain(&sums).collect();
    let mut blends: Vec<Fact> = Vec::new();
    let mut note = |blend: Fact| {
        let says_nothing = blend.terms.is_empty() && blend.total == 0;
        if !says_nothing && !facts.contains(&&blend) && !blends.contains(&blend) {
            blends.push(blend);
        }
    };
    for (index, sum) in sums.iter().enumerate() {
        let family = disjoint(model, sums[index..].iter().chain(&sums[..index]));
        for start in [vec![sum], family] {
            let blend = shortest_from(model, &start, &facts);
            if blend.terms.len() <= longest || blend.is_tight(model) {
                note(blend);
            }
        }
    }
    for house in &houses {
        let blend = shortest_from(model, &[house], &facts);
        if blend.terms.len() <= longest {
            note(blend);
        }
    }
    blends.sort_by_key(|blend| blend.terms.len());
    blends
}

/// Adds up some facts, and then shortens the result with the others.
fn shortest_from(model: &Model, start: &[&Fact], facts: &[&Fact]) -> Fact {
    let mut blend = Blend { weights: vec![0; model.rules.square_count()], total: 0 };
    for fact in start {
        blend.add(fact, 1);
    }
    blend.shorten(facts.iter().copied().filter(|fact| !start.contains(fact)));
    blend.into_fact()
}

/// The sums of the clues, and of the cages too if there are any such.
fn stated_sums(model: &Model) -> Vec<Fact> {
    let mut sums = Vec::new();
    for demand in &model.demands {
        if let Demand::Sum { terms, total } = demand {
            sums.push(Fact::new(terms.clone(), *total));
        }
    }
    if sums.is_empty() {
        return sums;
    }
    for cage in &model.rules.cages {
        sums.extend(cage.sum.map(|sum| Fact::plain(&cage.spots, sum)));
    }
    let mut covered = 0;
    sums.retain(|sum| {
        covered += sum.terms.len();
        covered <= MOST_LAYERS * model.rules.square_count()
    });
    sums
}

/// Each fact that shares no square with one taken before it.
fn disjoint<'a>(model: &Model, facts: impl Iterator<Item = &'a Fact>) -> Vec<&'a Fact> {
    let mut is_covered = vec![false; model.rules.square_count()];
    let mut taken = Vec::new();
    for fact in facts {
        if fact.terms.iter().all(|&(spot, _)| !is_covered[spot]) {
            for &(spot, _) in &fact.terms {
                is_covered[spot] = true;
            }
            taken.push(fact);
        }
    }
    taken
}

impl Fact {
    /// In one form, so that equal facts look alike: in reading order, and mostly added.
    fn new(mut terms: Vec<(Spot, i32)>, total: i32) -> Fact {
        terms.sort_unstable();
        let balance: i32 = terms.iter().map(|&(_, weight)| weight).sum();
        let first_weight = terms.first().map_or(0, |&(_, weight)| weight);
        let sign = if (balance, first_weight) < (0, 0) { -1 } else { 1 };
        for (_, weight) in &mut terms {
            *weight *= sign;
        }
        Fact { terms, total: sign * total }
    }

    fn is_tight(&self, model: &Model) -> bool {
        let blank = vec![model.all_digits; model.rules.square_count()];
        let leeway = Sum::new(model, &self.terms, self.total).leeway(&blank);
        leeway as f32 <= TIGHT_LEEWAY * model.rules.side as f32
    }

    fn plain(spots: &[Spot], sum: usize) -> Fact {
        Fact::new(spots.iter().map(|&spot| (spot, 1)).collect(), sum as i32)
    }
}

impl Blend {
    fn add(&mut self, fact: &Fact, sign: i32) {
        for &(spot, weight) in &fact.terms {
            self.weights[spot] += sign * weight;
        }
        self.total += sign * fact.total;
    }

    /// Adds or takes away the fact that cancels most weight, for as long as one cancels any.
    fn shorten<'a>(&mut self, facts: impl Iterator<Item = &'a Fact>) {
        let mut unused: Vec<&Fact> = facts.collect();
        loop {
            let mut best = None;
            let mut best_saving = 0;
            for (index, fact) in unused.iter().enumerate() {
                for sign in [1, -1] {
                    let saving = self.saving(fact, sign);
                    if saving > best_saving {
                        best = Some((index, sign));
                        best_saving = saving;
                    }
                }
            }
            let Some((index, sign)) = best else {
                return;
            };
            self.add(unused.swap_remove(index), sign);
        }
    }

    fn saving(&self, fact: &Fact, sign: i32) -> i32 {
        let saved = |&(spot, weight): &(Spot, i32)| {
            self.weights[spot].abs() - (self.weights[spot] + sign * weight).abs()
        };
        fact.terms.iter().map(saved).sum()
    }

    fn into_fact(self) -> Fact {
        let terms = (0..).map(Spot::new).zip(self.weights).filter(|&(_, weight)| weight != 0);
        Fact::new(terms.collect(), self.total)
    }
}
