//! Everything that is written. A command gives an [`Answer`] for each puzzle, a [`Report`] writes a
//! batch of them in memory in the chosen format, and the [`Sink`] prints reports in order.

mod answer;
pub mod draw;
pub mod figure;
pub mod file;
mod kept;
mod layout;
pub mod picture;
mod progress;
mod record;
mod report;
mod sink;
mod subject;
mod text;
mod told;

pub use answer::{Answer, Refusal, Remark};
pub use layout::{Extent, Layout};
pub use progress::Progress;
pub use record::Record;
pub use report::{Report, Status, VariantTask};
pub use sink::Sink;
pub use subject::{Subject, box_advice, rule_advice};
pub use text::{Text, listed};
pub use told::Told;
