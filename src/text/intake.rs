//! What a syntax made of the unread bytes.
//!
//! Invariant: bytes are taken only with the result that they gave, with what holds them for a later
//! result, or with the proof that they are [inert](super::inert).

use super::found::Found;
use super::inert::{self, Doubt, Inert, Leftover};

pub enum Intake {
    Took(Taken),
    /// They are not of this syntax.
    Pass,
    /// It cannot tell without more of them.
    Wait,
}

/// Bytes that are accounted for.
pub struct Taken {
    length: usize,
    inert: Option<Inert>,
}

/// What keeps a part of the input until it can be answered, such as an open element or a few rows.
pub trait Holder {}

impl Intake {
    /// The bytes gave this result, and maybe more.
    #[inline]
    pub fn gave(length: usize, _result: &Found) -> Intake {
        Intake::Took(Taken { length, inert: None })
    }

    /// The bytes belong to something that will give a result or ask for an [`Inert`], or that has
    /// already cost an error.
    #[inline]
    pub fn held(length: usize, _holder: &impl Holder) -> Intake {
        Intake::Took(Taken { length, inert: None })
    }

    #[inline]
    pub fn inert(length: usize, inert: Inert) -> Intake {
        Intake::Took(Taken { length, inert: Some(inert) })
    }

    /// Skips a leftover on this line if it is inert, and else adds its error.
    pub fn judged(length: usize, line: u64, leftover: Leftover, out: &mut Vec<Found>) -> Intake {
        match inert::judge(line, leftover) {
            Ok(inert) => Intake::inert(length, inert),
            Err(fault) => Intake::giving(length, Found::bad(line, fault), out),
        }
    }

    /// Adds the one result that the bytes gave.
    pub fn giving(length: usize, result: Found, out: &mut Vec<Found>) -> Intake {
        let intake = Intake::gave(length, &result);
        out.push(result);
        intake
    }

    /// The same, with the indent or separator of this length that came before.
    #[inline]
    pub fn after(mut self, length: usize) -> Intake {
        if let Intake::Took(taken) = &mut self {
            taken.length += length;
        }
        self
    }

    pub fn is_pass(&self) -> bool {
        matches!(self, Intake::Pass)
    }
}

impl Taken {
    pub fn length(&self) -> usize {
        self.length
    }

    pub fn into_doubt(self) -> Option<Doubt> {
        self.inert?.into_doubt()
    }
}
