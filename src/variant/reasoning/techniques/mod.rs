//! A file for each idea. Each has its [`Pattern`](super::finding::Pattern), and the function that
//! the table calls to look for it. A digit's *places* among some squares are the blanks there that
//! have it as a candidate.

pub mod cages;
pub mod clues;
pub mod innies;
pub mod overlaps;
pub mod sets;
pub mod singles;
