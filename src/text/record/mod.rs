//! Records: JSON objects, rows of tables and XML elements. Each syntax finds their fields, and `pick`
//! says which fields of one record are puzzles. What only a series of records can show is the
//! syntax's to add: a table keeps to the columns of its earlier rows, JSON to the names above a list,
//! and XML to the tags that have held puzzles.

mod cages;
mod disguised;
mod embedded;
mod game;
mod json;
mod kept;
mod list;
mod listing;
mod markup;
mod pick;
mod ruled;
mod table;
mod terms;
mod value;

pub use json::Json;
pub use markup::Markup;
pub use pick::Picker;
pub use table::TableSyntax;
