//! A change to the board: one digit placed, or some candidates removed.

use crate::rules::Spot;
use crate::variant::model::Mask;

#[derive(Clone, PartialEq)]
pub enum Effect {
    Place { spot: Spot, digit: Mask },
    Remove(Vec<Strike>),
}

/// Digits to remove from a square.
#[derive(Clone, Copy, PartialEq)]
pub struct Strike {
    pub spot: Spot,
    pub digits: Mask,
}

impl Effect {
    /// A placement has none.
    pub fn strikes(&self) -> &[Strike] {
        match self {
            Effect::Place { .. } => &[],
            Effect::Remove(strikes) => strikes,
        }
    }

    /// Whether it does all that the other does.
    pub fn covers(&self, other: &Effect) -> bool {
        match other {
            Effect::Place { .. } => self == other,
            Effect::Remove(strikes) => strikes.iter().all(|&strike| self.removes(strike)),
        }
    }

    pub fn removes(&self, strike: Strike) -> bool {
        self.strikes().iter().any(|own| own.spot == strike.spot && strike.digits & !own.digits == 0)
    }
}
