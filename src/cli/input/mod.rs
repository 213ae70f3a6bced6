//! What each INPUT is, and reading them one after another.

mod feed;
mod resolve;

pub use feed::{Delivery, Feed};
