//! Reads classic puzzles from photographs and screenshots.

mod decode;
mod flat;
mod foreign;
mod locate;
mod odds;
mod page;
mod picture;
mod sight;

pub use decode::{Format, ScanError};
pub use page::{Page, Refusal, Scan};
