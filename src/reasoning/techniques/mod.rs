//! The techniques that are patterns rather than chains, one family to a file.
//!
//! Where several instances exist, the scale takes the first in a fixed order, which these follow.

pub mod aligned;
pub mod bug;
pub mod fish;
pub mod locked;
pub mod sets;
pub mod singles;
pub mod trial;
pub mod unique;
pub mod wings;
