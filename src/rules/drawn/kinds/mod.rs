//! The table of drawn rules. To add one, write its file and give it a row.

pub mod arrow;
pub mod black;
pub mod even;
pub mod odd;
pub mod palindrome;
pub mod quad;
pub mod region_sum;
pub mod renban;
pub mod thermo;
pub mod total;
pub mod whisper;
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
