//! Records: JSON objects, rows of tables and XML elements. Each syntax only finds their fields;
//! `pick` alone decides which of those are puzzles.

mod json;
mod list;
mod pick;
mod split;
mod table;
mod value;
mod xml;

pub use json::Json;
pub use pick::Picker;
pub use table::Tables;
pub use xml::Xml;
