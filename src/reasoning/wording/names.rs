//! What each technique is called.

use crate::reasoning::step::{Kind, Links, Pattern, Proof, Step};

/// By how deep a chain is nested.
const SUFFIXES: [&str; 6] = [
    "",
    " (+)",
    " (+ Forcing Chains)",
    " (+ Multiple Forcing Chains)",
    " (+ Dynamic Forcing Chains)",
    " (+ Dynamic Forcing Chains (+ Forcing Chains))",
];

pub fn of(step: &Step) -> String {
    let direct = if step.placement.is_some() { "Direct " } else { "" };
    let set = |size: usize| ["Pair", "Triplet", "Quad"][size - 2];
    let fish = |size: usize| ["X-Wing", "Swordfish", "Jellyfish"][size - 2];
    match &step.pattern {
        Pattern::LastCell(_) | Pattern::HiddenSingle(_) => "Hidden Single".into(),
        Pattern::NakedSingle => "Naked Single".into(),
        Pattern::Locked { base, .. } if base.is_box() => format!("{direct}Pointing"),
        Pattern::Locked { .. } => "Claiming".into(),
        Pattern::NakedSet { digits, .. } => format!("Naked {}", set(digits.len())),
        Pattern::HiddenSet { digits, .. } => format!("{direct}Hidden {}", set(digits.len())),
        Pattern::Fish { bases, .. } => fish(bases.len()).into(),
        Pattern::Wing([(_, pivot), ..]) => {
            if pivot.len() == 2 { "XY-Wing" } else { "XYZ-Wing" }.into()
        }
        Pattern::UniqueLoop { cells, escape, .. } => match (cells.len(), escape.type_number()) {
            (4, number) => format!("Unique Rectangle type {number}"),
            (6, number) => format!("Unique Loop type {number}"),
            (length, number) => format!("Unique Loop {length} type {number}"),
        },
        Pattern::Bug(escape) => format!("BUG type {}", escape.type_number()),
        Pattern::Aligned { bases, .. } => format!("Aligned {} Exclusion", set(bases.len())),
        Pattern::Turbot { units: [one, other], .. } if one.kind() == other.kind() => {
            "Skyscraper".into()
        }
        Pattern::Turbot { .. } => "Two-String Kite".into(),
        Pattern::EmptyRectangle { .. } => "Empty Rectangle".into(),
        Pattern::WWing { .. } => "W-Wing".into(),
        Pattern::FinnedFish { bases, is_sashimi, .. } => {
            format!("{} {}", if *is_sashimi { "Sashimi" } else { "Finned" }, fish(bases.len()))
        }
        Pattern::XyChain(_) => "XY-Chain".into(),
        Pattern::AlmostLocked { .. } => "ALS-XZ".into(),
        Pattern::Chain(proof) => of_chain(proof),
        Pattern::Trial(_) => "Trial and Error".into(),
    }
}

fn of_chain(proof: &Proof) -> String {
    let several = |kind| {
        format!(
            "{}{kind} Forcing Chains{}",
            if proof.dynamic { "Dynamic " } else { "" },
            SUFFIXES[proof.nesting]
        )
    };
    match (proof.kind, proof.links) {
        (Kind::Cycle, Links::X) => "Bidirectional X-Cycle".into(),
        (Kind::Cycle, Links::Y) => "Bidirectional Y-Cycle".into(),
        (Kind::Cycle, Links::Mixed) => "Bidirectional Cycle".into(),
        (Kind::Forcing, Links::X) if proof.branches[0].len() == 6 => "Turbot Fish".into(),
        (Kind::Forcing, Links::X) => "Forcing X-Chain".into(),
        (Kind::Forcing, _) => "Forcing Chain".into(),
        (Kind::Contradiction, Links::X) => "Nishio Forcing Chains".into(),
        (Kind::Contradiction, _) => several("Contradiction"),
        (Kind::Double, _) => several("Double"),
        (Kind::Cell, _) => several("Cell"),
        (Kind::Region, _) => several("Region"),
    }
}
