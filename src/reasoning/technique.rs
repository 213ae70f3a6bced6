//! Techniques as a user names them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Rating, Step};

/// A technique, or a family of them such as `unique-rectangle`. It is parsed from its name in any
/// letter case and punctuation, and displayed in lower case with hyphens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Technique {
    index: usize,
    /// Of a unique rectangle, a unique loop or a BUG.
    type_number: Option<char>,
}

/// No technique has that name.
#[derive(Debug, thiserror::Error)]
#[error("there is no such technique; use one of: {}", NAMES.map(|(name, _)| name).join(", "))]
#[non_exhaustive]
pub struct ParseTechniqueError;

/// Each with the least rating that it gives on the scale, in tenths, unless it serves only hints.
const NAMES: [(&str, Option<u8>); 46] = [
    ("hidden-single", Some(10)),
    ("direct-pointing", Some(17)),
    ("direct-hidden-pair", Some(20)),
    ("naked-single", Some(23)),
    ("direct-hidden-triplet", Some(25)),
    ("pointing", Some(26)),
    ("claiming", Some(28)),
    ("naked-pair", Some(30)),
    ("x-wing", Some(32)),
    ("hidden-pair", Some(34)),
    ("naked-triplet", Some(36)),
    ("swordfish", Some(38)),
    ("hidden-triplet", Some(40)),
    ("xy-wing", Some(42)),
    ("xyz-wing", Some(44)),
    ("unique-rectangle", Some(45)),
    ("unique-loop", Some(46)),
    ("naked-quad", Some(50)),
    ("jellyfish", Some(52)),
    ("hidden-quad", Some(54)),
    ("bug", Some(56)),
    ("aligned-pair-exclusion", Some(62)),
    ("aligned-triplet-exclusion", Some(75)),
    ("skyscraper", None),
    ("two-string-kite", None),
    ("empty-rectangle", None),
    ("w-wing", None),
    ("finned-x-wing", None),
    ("sashimi-x-wing", None),
    ("finned-swordfish", None),
    ("sashimi-swordfish", None),
    ("xy-chain", None),
    ("als-xz", None),
    ("bidirectional-x-cycle", Some(65)),
    ("bidirectional-y-cycle", Some(65)),
    ("turbot-fish", Some(66)),
    ("forcing-x-chain", Some(66)),
    ("bidirectional-cycle", Some(70)),
    ("forcing-chain", Some(70)),
    ("nishio-forcing-chains", Some(75)),
    ("cell-forcing-chains", Some(80)),
    ("region-forcing-chains", Some(80)),
    ("dynamic-cell-forcing-chains", Some(85)),
    ("dynamic-region-forcing-chains", Some(85)),
    ("dynamic-double-forcing-chains", Some(85)),
    ("dynamic-contradiction-forcing-chains", Some(85)),
];
const FIRST_CHAIN: usize = 33;

/// The letters and digits of a name, in one of its usual spellings.
fn key(name: &str) -> String {
    let key = name.to_lowercase().replace(|char: char| !char.is_alphanumeric(), "");
    key.replace("triplet", "triple").replace("quadruple", "quad").replace("2string", "twostring")
}

impl Technique {
    /// Whether the step is of this technique. A sashimi fish counts as a finned one too.
    pub fn matches(&self, step: &Step) -> bool {
        self.is_named(&step.technique())
    }

    pub(crate) fn is_named(&self, name: &str) -> bool {
        let (name, own) = (key(name), key(NAMES[self.index].0));
        (name.starts_with(&own) || name.replace("sashimi", "finned") == own)
            && self.type_number.is_none_or(|number| name.ends_with(number))
    }

    /// Whether it is a forcing chain or a cycle, of which there are too many to list.
    pub fn is_chain(&self) -> bool {
        self.index >= FIRST_CHAIN
    }

    /// A range that holds every rating that it gives, unless it serves only hints.
    pub(crate) fn ratings(&self) -> Option<RangeInclusive<Rating>> {
        let (name, least) = NAMES[self.index];
        let spread = match name {
            _ if self.is_chain() => 15,
            "hidden-single" | "unique-rectangle" | "unique-loop" | "bug" => 7,
            _ => 0,
        };
        least.map(|least| Rating(least)..=Rating(least + spread))
    }
}

impl FromStr for Technique {
    type Err = ParseTechniqueError;

    fn from_str(text: &str) -> Result<Technique, ParseTechniqueError> {
        let text = key(text);
        let (family, type_number) = match text.split_once("type") {
            Some((
                family @ ("uniquerectangle" | "uniqueloop" | "bug"),
                number @ ("1" | "2" | "3" | "4"),
            )) => (family, number.chars().next()),
            _ => (&*text, None),
        };
        let index =
            NAMES.iter().position(|(name, _)| key(name) == family).ok_or(ParseTechniqueError)?;
        Ok(Technique { index, type_number })
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(NAMES[self.index].0)?;
        self.type_number.map_or(Ok(()), |number| write!(f, "-type-{number}"))
    }
}
