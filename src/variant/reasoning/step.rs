//! What a technique finds. A step's *grounds* are the candidates whose absence it relies on, so an
//! earlier step matters to it just if it removed one of those.

use crate::reasoning::Level;
use crate::rules::{Rules, Spot, Square};
use crate::variant::model::{ANY_DIGIT, Mask, digit_of, each, mask_of};

/// One use of one technique. It places a digit or removes candidates, never both.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// Its name, such as `Cage Combinations`.
    pub technique: &'static str,
    /// The least level of a puzzle that needs it.
    pub level: Level,
    /// Why it is right, and what it does.
    pub reason: String,
    /// Where to look, and for what.
    pub nudge: String,
    /// The squares of the houses or cage that the nudge names. It is empty if the nudge names none,
    /// or a cage of one square, so it never singles out a cell.
    pub area: Vec<Square>,
    /// The squares that make up the pattern.
    pub squares: Vec<Square>,
    /// The digit that it places, counted from 1.
    pub placement: Option<(Square, u8)>,
    /// The candidates that it removes.
    pub removals: Vec<(Square, u8)>,
    pub(super) grounds: Grounds,
}

impl Step {
    /// Whether a candidate takes part in the pattern.
    pub fn involves(&self, square: Square, digit: u8) -> bool {
        self.squares.contains(&square)
            && each(self.grounds.digits).any(|own| digit_of(own) == digit)
    }

    pub(super) fn rests_on(&self, earlier: &Step, rules: &Rules) -> bool {
        let Grounds { spots, digits } = &self.grounds;
        earlier.removals.iter().any(|&(square, digit)| {
            spots.contains(&rules.spot_of(square)) && digits & mask_of(digit) != 0
        })
    }

    /// Whether both make the same change by the same technique, if in different places.
    pub(super) fn repeats(&self, other: &Step) -> bool {
        self.technique == other.technique
            && self.placement == other.placement
            && self.removals == other.removals
    }
}

#[derive(Clone, Debug)]
pub struct Grounds {
    spots: Vec<Spot>,
    digits: Mask,
}

impl Grounds {
    pub fn digits_in(spots: &[Spot], digits: Mask) -> Grounds {
        Grounds { spots: spots.into(), digits }
    }

    pub fn all_in(spots: &[Spot]) -> Grounds {
        Grounds::digits_in(spots, ANY_DIGIT)
    }
}

/// The parts of a step that only a person needs.
#[derive(Default)]
pub struct Telling {
    pub reason: String,
    pub nudge: String,
    /// The squares of what the nudge names.
    pub area: Vec<Spot>,
}

#[derive(Clone, Copy)]
pub enum Technique {
    HiddenSingle,
    NakedSingle,
    CageCombinations,
    /// With one open square.
    LoneInnieOrOutie,
    Overlap,
    CageOverlap,
    NakedSet(SetSize),
    HiddenSet(SetSize),
    InniesAndOuties,
    TrialAndError,
}

#[derive(Clone, Copy)]
pub enum SetSize {
    Pair = 2,
    Triplet = 3,
    Quad = 4,
}

impl Technique {
    pub fn name(self) -> &'static str {
        match self {
            Technique::HiddenSingle => "Hidden Single",
            Technique::NakedSingle => "Naked Single",
            Technique::CageCombinations => "Cage Combinations",
            Technique::LoneInnieOrOutie | Technique::InniesAndOuties => "Innies and Outies",
            Technique::Overlap => "Overlap",
            Technique::CageOverlap => "Cage Overlap",
            Technique::NakedSet(SetSize::Pair) => "Naked Pair",
            Technique::NakedSet(SetSize::Triplet) => "Naked Triplet",
            Technique::NakedSet(SetSize::Quad) => "Naked Quad",
            Technique::HiddenSet(SetSize::Pair) => "Hidden Pair",
            Technique::HiddenSet(SetSize::Triplet) => "Hidden Triplet",
            Technique::HiddenSet(SetSize::Quad) => "Hidden Quad",
            Technique::TrialAndError => "Trial and Error",
        }
    }

    pub fn level(self) -> Level {
        match self {
            Technique::HiddenSingle | Technique::NakedSingle | Technique::CageCombinations => {
                Level::Easy
            }
            Technique::LoneInnieOrOutie | Technique::Overlap | Technique::CageOverlap => {
                Level::Medium
            }
            Technique::NakedSet(_) | Technique::HiddenSet(_) | Technique::InniesAndOuties => {
                Level::Hard
            }
            Technique::TrialAndError => Level::Diabolical,
        }
    }
}
