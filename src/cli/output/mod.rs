//! Everything that is written. A command gives an [`Answer`] for each puzzle, a [`Report`] writes a
//! batch of them in memory in the chosen format, and the [`Sink`] prints reports in order.

pub mod advice;
mod answer;
pub mod board;
mod clues;
pub mod draw;
mod figure;
pub mod file;
mod frame;
mod game;
mod kept;
mod layout;
pub mod picture;
mod progress;
mod record;
mod report;
pub mod scanned;
mod sink;
pub mod sketch;
mod tally;
mod text;
mod told;

pub use answer::{Answer, Refusal, Remark};
pub use game::Saved;
pub use layout::{Extent, Layout};
pub use progress::Progress;
pub use record::Record;
pub use report::{Report, Status};
pub use sink::Sink;
pub use tally::Outcome;
pub use text::{Text, listed};
pub use told::Told;
