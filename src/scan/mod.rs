//! Reads classic puzzles from photographs and screenshots.

mod flat;
mod odds;
mod picture;
