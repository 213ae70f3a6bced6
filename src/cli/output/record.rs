//! Results as JSON objects and CSV records, from one list of fields.

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;
use sudoku_lanes::Grid;

use super::say::printable;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Field<'a> {
    Grid(#[serde(serialize_with = "as_text")] &'a Grid),
    Text(&'a str),
    Number(u64),
    Decimal(f64),
    Flag(bool),
    /// For JSON only.
    Nested(Box<RawValue>),
}

impl Field<'_> {
    pub fn nested(value: &impl Serialize) -> Field<'static> {
        Field::Nested(serde_json::value::to_raw_value(value).unwrap_or_default())
    }

    /// A list of strings, such as cells.
    pub fn list(items: &[impl ToString]) -> Field<'static> {
        Field::nested(&items.iter().map(ToString::to_string).collect::<Vec<_>>())
    }

    fn to_csv(&self) -> Vec<u8> {
        match self {
            Field::Grid(grid) => grid.to_ascii().into(),
            // The apostrophe keeps a spreadsheet from running a file's name as a formula.
            Field::Text(text) if text.starts_with(['=', '+', '-', '@']) => {
                format!("'{}", printable(text)).into()
            }
            Field::Text(text) => printable(text).into(),
            _ => serde_json::to_vec(self).unwrap_or_default(),
        }
    }
}

fn as_text<S: Serializer>(grid: &Grid, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(str::from_utf8(&grid.to_ascii()).unwrap_or_default())
}

// Writing to memory cannot fail, so these drop the results.

pub fn write_json(out: &mut Vec<u8>, fields: &[(&str, Field)]) {
    let entries = fields.iter().map(|(name, field)| (name, field));
    let _ = serde_json::Serializer::new(&mut *out).collect_map(entries);
    out.push(b'\n');
}

pub fn write_csv(out: &mut Vec<u8>, columns: &'static [&str], fields: &[(&str, Field)]) {
    let find = |column| fields.iter().find(|(name, _)| *name == column);
    let values = columns.iter().map(|&column| find(column).map(|(_, field)| field.to_csv()));
    let mut csv = csv::WriterBuilder::new().buffer_capacity(256).from_writer(out);
    let _ = csv.write_record(values.map(Option::unwrap_or_default));
}
