//! What each INPUT is, and reading them one after another.

mod feed;
mod paired;
mod resolve;

pub use feed::{Delivery, Feed};
pub use paired::{PairedFeed, Pairs};
