//! The techniques that have names. A *family* is all the steps that go by one name, whatever their
//! type, length or nesting: every Unique Rectangle is of one family.
//!
//! Invariant: `CATALOGUE` has one entry for each family, in the order of the enum.

use std::ops::RangeInclusive;

use super::lines::are_parallel;
use super::step::{Links, Pattern, Proof, ProofKind, Spreading, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    HiddenSingle,
    DirectPointing,
    DirectHiddenPair,
    NakedSingle,
    DirectHiddenTriplet,
    Pointing,
    Claiming,
    NakedPair,
    XWing,
    HiddenPair,
    NakedTriplet,
    Swordfish,
    HiddenTriplet,
    XyWing,
    XyzWing,
    UniqueRectangle,
    UniqueLoop,
    NakedQuad,
    Jellyfish,
    HiddenQuad,
    Bug,
    AlignedPair,
    AlignedTriplet,
    Skyscraper,
    TwoStringKite,
    EmptyRectangle,
    WWing,
    FinnedXWing,
    SashimiXWing,
    FinnedSwordfish,
    SashimiSwordfish,
    XyChain,
    AlsXz,
    XCycle,
    YCycle,
    TurbotFish,
    ForcingXChain,
    MixedCycle,
    ForcingChain,
    Nishio,
    CellChains,
    RegionChains,
    DynamicCell,
    DynamicRegion,
    DynamicDouble,
    Contradiction,
}

/// What part a family has in ratings, which are in tenths.
pub enum Standing {
    /// A pattern on the scale, with a range that holds all its ratings.
    Pattern(RangeInclusive<u8>),
    /// A forcing chain or a cycle on the scale, with its rating before the length is added.
    Chain { base: u8 },
    /// It is not on the scale.
    HintOnly,
}

struct Catalogued {
    family: Family,
    title: &'static str,
    standing: Standing,
}

const fn pattern(family: Family, title: &'static str, ratings: RangeInclusive<u8>) -> Catalogued {
    Catalogued { family, title, standing: Standing::Pattern(ratings) }
}

const fn chain(family: Family, title: &'static str, base: u8) -> Catalogued {
    Catalogued { family, title, standing: Standing::Chain { base } }
}

const fn hint_only(family: Family, title: &'static str) -> Catalogued {
    Catalogued { family, title, standing: Standing::HintOnly }
}

static CATALOGUE: [Catalogued; 46] = [
    pattern(Family::HiddenSingle, "Hidden Single", 10..=17),
    pattern(Family::DirectPointing, "Direct Pointing", 17..=17),
    pattern(Family::DirectHiddenPair, "Direct Hidden Pair", 20..=20),
    pattern(Family::NakedSingle, "Naked Single", 23..=23),
    pattern(Family::DirectHiddenTriplet, "Direct Hidden Triplet", 25..=25),
    pattern(Family::Pointing, "Pointing", 26..=26),
    pattern(Family::Claiming, "Claiming", 28..=28),
    pattern(Family::NakedPair, "Naked Pair", 30..=30),
    pattern(Family::XWing, "X-Wing", 32..=32),
    pattern(Family::HiddenPair, "Hidden Pair", 34..=34),
    pattern(Family::NakedTriplet, "Naked Triplet", 36..=36),
    pattern(Family::Swordfish, "Swordfish", 38..=38),
    pattern(Family::HiddenTriplet, "Hidden Triplet", 40..=40),
    pattern(Family::XyWing, "XY-Wing", 42..=42),
    pattern(Family::XyzWing, "XYZ-Wing", 44..=44),
    pattern(Family::UniqueRectangle, "Unique Rectangle", 45..=52),
    pattern(Family::UniqueLoop, "Unique Loop", 46..=53),
    pattern(Family::NakedQuad, "Naked Quad", 50..=50),
    pattern(Family::Jellyfish, "Jellyfish", 52..=52),
    pattern(Family::HiddenQuad, "Hidden Quad", 54..=54),
    pattern(Family::Bug, "BUG", 56..=63),
    pattern(Family::AlignedPair, "Aligned Pair Exclusion", 62..=62),
    pattern(Family::AlignedTriplet, "Aligned Triplet Exclusion", 75..=75),
    hint_only(Family::Skyscraper, "Skyscraper"),
    hint_only(Family::TwoStringKite, "Two-String Kite"),
    hint_only(Family::EmptyRectangle, "Empty Rectangle"),
    hint_only(Family::WWing, "W-Wing"),
    hint_only(Family::FinnedXWing, "Finned X-Wing"),
    hint_only(Family::SashimiXWing, "Sashimi X-Wing"),
    hint_only(Family::FinnedSwordfish, "Finned Swordfish"),
    hint_only(Family::SashimiSwordfish, "Sashimi Swordfish"),
    hint_only(Family::XyChain, "XY-Chain"),
    hint_only(Family::AlsXz, "ALS-XZ"),
    chain(Family::XCycle, "Bidirectional X-Cycle", 65),
    chain(Family::YCycle, "Bidirectional Y-Cycle", 65),
    chain(Family::TurbotFish, "Turbot Fish", 66),
    chain(Family::ForcingXChain, "Forcing X-Chain", 66),
    chain(Family::MixedCycle, "Bidirectional Cycle", 70),
    chain(Family::ForcingChain, "Forcing Chain", 70),
    chain(Family::Nishio, "Nishio Forcing Chains", 75),
    chain(Family::CellChains, "Cell Forcing Chains", 80),
    chain(Family::RegionChains, "Region Forcing Chains", 80),
    chain(Family::DynamicCell, "Dynamic Cell Forcing Chains", 85),
    chain(Family::DynamicRegion, "Dynamic Region Forcing Chains", 85),
    chain(Family::DynamicDouble, "Dynamic Double Forcing Chains", 85),
    chain(Family::Contradiction, "Dynamic Contradiction Forcing Chains", 85),
];

/// The length of the forcing X-chain that has a name of its own.
const TURBOT_FISH_LENGTH: usize = 6;

impl Family {
    pub fn all() -> impl Iterator<Item = Family> {
        CATALOGUE.iter().map(|entry| entry.family)
    }

    /// Its name, as Sudoku Explainer spells it.
    pub fn title(self) -> &'static str {
        CATALOGUE[self as usize].title
    }

    pub fn standing(self) -> &'static Standing {
        &CATALOGUE[self as usize].standing
    }

    /// Whether its steps are of the types 1 to 4.
    pub fn has_types(self) -> bool {
        matches!(self, Family::UniqueRectangle | Family::UniqueLoop | Family::Bug)
    }

    /// Whether the other's steps count as its own. A sashimi fish is a finned one too.
    pub fn includes(self, other: Family) -> bool {
        match (self, other) {
            (Family::FinnedXWing, Family::SashimiXWing) => true,
            (Family::FinnedSwordfish, Family::SashimiSwordfish) => true,
            _ => self == other,
        }
    }

    /// Trial and error has none.
    pub fn of(step: &Step) -> Option<Family> {
        let is_direct = step.placement.is_some();
        Some(match &step.pattern {
            Pattern::LastCell(_) | Pattern::HiddenSingle(_) => Family::HiddenSingle,
            Pattern::NakedSingle => Family::NakedSingle,
            Pattern::Locked { .. } if is_direct => Family::DirectPointing,
            Pattern::Locked { base, .. } if base.is_box() => Family::Pointing,
            Pattern::Locked { .. } => Family::Claiming,
            Pattern::NakedSet { digits, .. } => match digits.len() {
                2 => Family::NakedPair,
                3 => Family::NakedTriplet,
                _ => Family::NakedQuad,
            },
            Pattern::HiddenSet { digits, .. } => match digits.len() {
                2 if is_direct => Family::DirectHiddenPair,
                3 if is_direct => Family::DirectHiddenTriplet,
                2 => Family::HiddenPair,
                3 => Family::HiddenTriplet,
                _ => Family::HiddenQuad,
            },
            Pattern::Fish { bases, .. } => match bases.len() {
                2 => Family::XWing,
                3 => Family::Swordfish,
                _ => Family::Jellyfish,
            },
            Pattern::FinnedFish { bases, is_sashimi, .. } => match bases.len() {
                2 if *is_sashimi => Family::SashimiXWing,
                2 => Family::FinnedXWing,
                _ if *is_sashimi => Family::SashimiSwordfish,
                _ => Family::FinnedSwordfish,
            },
            Pattern::Wing([pivot, ..]) if pivot.digits.len() == 2 => Family::XyWing,
            Pattern::Wing(_) => Family::XyzWing,
            Pattern::UniqueLoop { cells, .. } if cells.len() == 4 => Family::UniqueRectangle,
            Pattern::UniqueLoop { .. } => Family::UniqueLoop,
            Pattern::Bug(_) => Family::Bug,
            Pattern::Aligned { bases, .. } if bases.len() == 2 => Family::AlignedPair,
            Pattern::Aligned { .. } => Family::AlignedTriplet,
            Pattern::Turbot { units: [one, other], .. } => {
                if are_parallel(*one, *other) {
                    Family::Skyscraper
                } else {
                    Family::TwoStringKite
                }
            }
            Pattern::EmptyRectangle { .. } => Family::EmptyRectangle,
            Pattern::WWing { .. } => Family::WWing,
            Pattern::XyChain(_) => Family::XyChain,
            Pattern::AlmostLocked { .. } => Family::AlsXz,
            Pattern::Chain(proof) => Family::of_proof(proof),
            Pattern::Trial(_) => return None,
        })
    }

    fn of_proof(proof: &Proof) -> Family {
        let is_dynamic = proof.spreading == Spreading::Dynamic;
        let has_turbot_length = proof.branches[0].len() == TURBOT_FISH_LENGTH;
        match (proof.kind, proof.links) {
            (ProofKind::Cycle, Links::X) => Family::XCycle,
            (ProofKind::Cycle, Links::Y) => Family::YCycle,
            (ProofKind::Cycle, Links::Mixed) => Family::MixedCycle,
            (ProofKind::Forcing, Links::X) if has_turbot_length => Family::TurbotFish,
            (ProofKind::Forcing, Links::X) => Family::ForcingXChain,
            (ProofKind::Forcing, _) => Family::ForcingChain,
            (ProofKind::Contradiction, Links::X) => Family::Nishio,
            (ProofKind::Contradiction, _) => Family::Contradiction,
            (ProofKind::Double, _) => Family::DynamicDouble,
            (ProofKind::Cell, _) if is_dynamic => Family::DynamicCell,
            (ProofKind::Cell, _) => Family::CellChains,
            (ProofKind::Region, _) if is_dynamic => Family::DynamicRegion,
            (ProofKind::Region, _) => Family::RegionChains,
        }
    }
}
