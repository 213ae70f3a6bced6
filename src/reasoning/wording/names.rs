//! What each step is called: its family's title, and then its length, type or nesting.

use crate::reasoning::family::Family;
use crate::reasoning::step::{Nesting, Pattern, Step};

/// A unique loop with more cells than this has their number in its name.
const LONGEST_PLAIN_LOOP: usize = 6;

pub fn of(step: &Step) -> String {
    let Some(family) = Family::of(step) else { return "Trial and Error".to_owned() };
    let mut name = family.title().to_owned();
    if let Pattern::UniqueLoop { cells, .. } = step.pattern
        && cells.len() > LONGEST_PLAIN_LOOP
    {
        name += &format!(" {}", cells.len());
    }
    if let Some(number) = step.type_number() {
        name += &format!(" type {number}");
    }
    if let Pattern::Chain(proof) = &step.pattern {
        name += suffix(proof.nesting);
    }
    name
}

fn suffix(nesting: Nesting) -> &'static str {
    match nesting {
        Nesting::Flat => "",
        Nesting::Patterns => " (+)",
        Nesting::LinearChains => " (+ Forcing Chains)",
        Nesting::MultipleChains => " (+ Multiple Forcing Chains)",
        Nesting::DynamicChains => " (+ Dynamic Forcing Chains)",
        Nesting::NestedChains => " (+ Dynamic Forcing Chains (+ Forcing Chains))",
    }
}
