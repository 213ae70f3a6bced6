//! The techniques that are patterns rather than chains, one family to a file.
//!
//! Where several instances exist, the scale takes the first in a fixed order, which these follow.
//! Each offers its steps to `take` in that order, and returns the first that `take` hands back.
//! Ratings are in tenths.
//!
//! `almost`, `finned`, `pairs` and `turbot` are not on the scale, and serve only hints. Their
//! ratings are about those of the chains that the scale would use in their place.

pub mod aligned;
pub mod almost;
pub mod bug;
pub mod finned;
pub mod fish;
pub mod locked;
pub mod pairs;
pub mod sets;
pub mod singles;
pub mod trial;
pub mod turbot;
pub mod unique;
pub mod wings;
