//! The table of drawn rules. To add one, write its file and give it a row.
//! The modules that are public are those that the negative rules must know.

mod arrow;
pub mod black;
mod even;
mod odd;
mod palindrome;
mod quad;
mod region_sum;
mod renban;
mod thermo;
pub mod total;
mod whisper;
pub mod white;

use super::kind::ClueKind;

/// In the order in which their sections are written.
pub const KINDS: &[&ClueKind] = &[
    &thermo::KIND,
    &arrow::KIND,
    &white::KIND,
    &black::KIND,
    &whisper::KIND,
    &renban::KIND,
    &palindrome::KIND,
    &total::KIND,
    &region_sum::KIND,
    &odd::KIND,
    &even::KIND,
    &quad::KIND,
];
