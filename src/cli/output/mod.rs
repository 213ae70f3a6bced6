//! Everything that is written: results to standard output, and all else to standard error.
//!
//! A worker writes its batch's results on a [`Page`], in memory. The [`Sink`] prints pages in
//! order.

pub mod draw;
mod page;
pub mod picture;
mod record;
pub mod say;
mod sink;

pub use page::Page;
pub use record::Field;
pub use sink::Sink;

/// The width to which text for people is wrapped.
pub const COLUMNS: usize = 80;

/// The exit code. The higher wins.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Yes = 0,
    No = 1,
    Trouble = 2,
}

/// The shape of a command's output.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// For CSV: the JSON fields of a good result, and then those that only a bad one has.
    pub columns: &'static [&'static str],
    pub extent: Extent,
}

/// How much text a result takes. Results of several lines have an empty line between them.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Extent {
    /// One line in every format.
    #[default]
    Line,
    /// A grid, which is one line only in the `line` format.
    Grid,
    Block,
    /// Only the messages on standard error are wanted.
    Nothing,
}

/// A count and its noun: "1 puzzle", "2 puzzles".
pub fn counted(count: u64, noun: &str) -> String {
    let ending = if count == 1 {
        ""
    } else if noun.ends_with('s') {
        "es"
    } else {
        "s"
    };
    format!("{count} {noun}{ending}")
}

/// Items with spaces between them.
pub fn listed(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
