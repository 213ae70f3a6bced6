//! Reads classic puzzles from photographs and screenshots.

mod flat;
mod odds;
mod page;
mod picture;

pub use page::{Page, Refusal, Scan};
