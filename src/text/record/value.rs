//! The fields of a record. A JSON value stays as it was written until someone looks inside, so that
//! long numbers and the order of keys survive.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::text::field::{Field, json_as_text, name_by_place};
use crate::text::window::line_ends;

/// How deep JSON and XML may nest.
pub const DEEPEST: usize = 64;

/// Room for this many members spares most records a second allocation.
const USUAL_MEMBERS: usize = 8;

#[derive(Clone)]
pub struct Value<'a> {
    /// Empty if it has none.
    pub name: Cow<'a, str>,
    /// As it was written.
    pub source: Cow<'a, str>,
    pub is_json: bool,
    pub line: u64,
}

pub enum Inside<'a> {
    Text(Cow<'a, str>),
    List(Vec<Value<'a>>),
    Object(Vec<Value<'a>>),
}

impl<'a> Value<'a> {
    pub fn text(name: impl Into<Cow<'a, str>>, text: impl Into<Cow<'a, str>>, line: u64) -> Self {
        Value { name: name.into(), source: text.into(), is_json: false, line }
    }

    pub fn json(name: impl Into<Cow<'a, str>>, json: &'a str, line: u64) -> Self {
        Value { is_json: true, ..Value::text(name, json, line) }
    }

    /// A list or an object as it was written, and anything else as plain text.
    #[inline]
    pub fn as_text(&self) -> Cow<'_, str> {
        if self.is_json { json_as_text(&self.source) } else { Cow::Borrowed(&self.source) }
    }

    pub fn is_nested(&self) -> bool {
        self.is_json && self.source.starts_with(['[', '{'])
    }

    pub fn holds_objects(&self) -> bool {
        self.is_nested() && self.source.contains('{')
    }

    pub fn inside(&self) -> Inside<'_> {
        let json = &*self.source;
        if !self.is_nested() {
            Inside::Text(self.as_text())
        } else if let Ok(Members(members)) = serde_json::from_str(json) {
            Inside::Object(with_lines(members, json.as_bytes(), self.line))
        } else {
            let items: Vec<&RawValue> = serde_json::from_str(json).unwrap_or_default();
            let items = items.iter().map(|item| Value::json("", item.get(), 0)).collect();
            Inside::List(with_lines(items, json.as_bytes(), self.line))
        }
    }

    /// `index` is its place in the record.
    pub fn is_called(&self, name: &str, index: usize) -> bool {
        if self.name.is_empty() {
            return name.ends_with(|char: char| char.is_ascii_digit())
                && name.eq_ignore_ascii_case(&name_by_place(index));
        }
        self.name.eq_ignore_ascii_case(name)
            || (!name.is_ascii() && self.name.to_lowercase() == name.to_lowercase())
    }

    pub fn renamed(&self, name: &'static str) -> Value<'_> {
        Value { name: name.into(), source: Cow::Borrowed(&self.source), ..*self }
    }

    /// Its own name, or else that of its place.
    pub fn name_at(&self, index: usize) -> String {
        if self.name.is_empty() { name_by_place(index) } else { self.name.to_string() }
    }

    pub fn keep(&self, index: usize) -> Field {
        // A line end in JSON is never inside a string.
        let value: String = if self.is_nested() {
            self.source.split(['\n', '\r']).map(str::trim_ascii).collect()
        } else {
            self.source.to_string()
        };
        Field { name: self.name_at(index), value: value.into(), is_json: self.is_json }
    }
}

/// The first field of exactly this name.
#[inline]
pub fn find<'r, 'a>(record: &'r [Value<'a>], name: &str) -> Option<&'r Value<'a>> {
    record.iter().find(|value| value.name == name)
}

/// Numbers the lines of values that lie within `json`, which starts on `line`.
#[inline]
pub fn with_lines<'a>(mut values: Vec<Value<'a>>, json: &[u8], mut line: u64) -> Vec<Value<'a>> {
    let is_one_line = memchr::memchr2(b'\n', b'\r', json).is_none();
    let mut counted = 0;
    for value in &mut values {
        if !is_one_line {
            let start = value.source.as_ptr().addr() - json.as_ptr().addr();
            line += line_ends(&json[counted..start]);
            counted = start;
        }
        value.line = line;
    }
    values
}

/// The members of a JSON object, in order.
pub struct Members<'a>(pub Vec<Value<'a>>);

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::with_capacity(USUAL_MEMBERS)))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    #[inline]
    fn visit_map<Map: MapAccess<'a>>(mut self, mut map: Map) -> Result<Self, Map::Error> {
        while let Some((MemberName(name), value)) = map.next_entry::<MemberName, &RawValue>()? {
            self.0.push(Value::json(name, value.get(), 0));
        }
        Ok(self)
    }
}

#[derive(serde::Deserialize)]
#[serde(transparent)]
struct MemberName<'a>(#[serde(borrow)] Cow<'a, str>);
