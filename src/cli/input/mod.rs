//! What each INPUT is, and reading them one after another.

mod feed;
mod head;
mod packed;
mod paired;
mod pattern;
#[cfg_attr(not(feature = "scan"), path = "no_picture.rs")]
mod picture;
mod resolve;

pub use feed::{Delivery, Feed};
pub use paired::{PairedFeed, Pairs};
