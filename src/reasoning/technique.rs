//! Techniques as a user names them: a family, and perhaps one type of it.
//!
//! Names are compared by their *key*, which drops letter case and punctuation.
//!
//! Invariant: no family's key begins with another's, so a step's name shows its family.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::family::{Family, Standing};
use super::{Rating, Step};

/// The most that its length adds to a chain's rating in practice, in tenths.
const GREATEST_SURCHARGE: u8 = 15;

/// A technique, or a family of them such as `unique-rectangle`. It is parsed from its name in any
/// letter case and punctuation, and displayed in lower case with hyphens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Technique {
    family: Family,
    /// Of a unique rectangle, a unique loop or a BUG.
    type_number: Option<u8>,
}

/// No technique has that name.
#[derive(Debug, thiserror::Error)]
#[error("there is no such technique; use one of: {}", all_names())]
#[non_exhaustive]
pub struct ParseTechniqueError;

impl Technique {
    /// Whether the step is of this technique. A sashimi fish counts as a finned one too.
    pub fn matches(&self, step: &Step) -> bool {
        Family::of(step).is_some_and(|family| self.includes(family, step.type_number()))
    }

    /// The same, for a step of which only the name is left, as in a `Difficulty`.
    pub(crate) fn is_named(&self, name: &str) -> bool {
        let name = key(name);
        let (start, type_number) = split_off_type(&name);
        // A loop's length or a chain's nesting may follow the title.
        let family = Family::all().find(|family| start.starts_with(&key(family.title())));
        family.is_some_and(|family| self.includes(family, type_number))
    }

    fn includes(&self, family: Family, type_number: Option<u8>) -> bool {
        let is_of_type = self.type_number.is_none() || self.type_number == type_number;
        self.family.includes(family) && is_of_type
    }

    /// Whether it is a forcing chain or a cycle, of which there are too many to list.
    pub fn is_chain(&self) -> bool {
        matches!(self.family.standing(), Standing::Chain { .. })
    }

    /// A range that holds every rating that it gives, unless it serves only hints.
    pub(crate) fn ratings(&self) -> Option<RangeInclusive<Rating>> {
        match self.family.standing() {
            Standing::Pattern(tenths) => Some(Rating(*tenths.start())..=Rating(*tenths.end())),
            Standing::Chain { base } => Some(Rating(*base)..=Rating(base + GREATEST_SURCHARGE)),
            Standing::HintOnly => None,
        }
    }
}

impl FromStr for Technique {
    type Err = ParseTechniqueError;

    fn from_str(text: &str) -> Result<Technique, ParseTechniqueError> {
        let text = key(text);
        let (title, type_number) = split_off_type(&text);
        let is_meant = |family: &Family| key(family.title()) == title;
        let family = Family::all().find(is_meant).ok_or(ParseTechniqueError)?;
        if type_number.is_some() && !family.has_types() {
            return Err(ParseTechniqueError);
        }
        Ok(Technique { family, type_number })
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&hyphenated(self.family))?;
        if let Some(number) = self.type_number {
            write!(f, "-type-{number}")?;
        }
        Ok(())
    }
}

/// The letters and digits of a name, in one of its usual spellings.
fn key(name: &str) -> String {
    let key = name.to_lowercase().replace(|char: char| !char.is_alphanumeric(), "");
    key.replace("triplet", "triple").replace("quadruple", "quad").replace("2string", "twostring")
}

/// Takes an ending from `type1` to `type4` off a key, if it has one.
fn split_off_type(key: &str) -> (&str, Option<u8>) {
    match key.split_once("type") {
        Some((start, number @ ("1" | "2" | "3" | "4"))) => (start, number.parse().ok()),
        _ => (key, None),
    }
}

fn hyphenated(family: Family) -> String {
    family.title().to_lowercase().replace(' ', "-")
}

fn all_names() -> String {
    Family::all().map(hyphenated).collect::<Vec<_>>().join(", ")
}
