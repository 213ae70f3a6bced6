//! What came with a puzzle in its record.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

/// A field that stood beside a puzzle, such as its id. See [`Reader::keeping`](super::Reader::keeping).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub(super) name: String,
    /// Shared, since a container gives its fields to each of its puzzles.
    pub(super) value: Arc<str>,
    pub(super) is_json: bool,
}

impl Field {
    /// Its name in the record, or else `field1`, `field2` and so on by its place there.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its value as text. A JSON string loses its quotes, and `null` is empty.
    pub fn text(&self) -> Cow<'_, str> {
        if self.is_json { json_as_text(&self.value) } else { Cow::Borrowed(&self.value) }
    }

    /// Its value as it was written, on one line, if it came from JSON.
    pub fn json(&self) -> Option<&str> {
        self.is_json.then_some(&*self.value)
    }
}

/// A puzzle's own fields, after those of its containers that they do not hide. `outer` starts with
/// the innermost container.
#[inline]
pub fn with_outer(own: Vec<Field>, outer: &[Arc<[Field]>]) -> Vec<Field> {
    let mut fields = own;
    for container in outer {
        let hidden: HashSet<_> = fields.iter().map(Field::name).collect();
        let shown = container.iter().filter(|field| !hidden.contains(field.name()));
        let mut all: Vec<_> = shown.cloned().collect();
        all.append(&mut fields);
        fields = all;
    }
    fields
}

/// About how many bytes these fields take up, in memory or written out.
#[inline]
pub fn size_of_all(fields: &[Field]) -> usize {
    fields.iter().map(|field| size_of::<Field>() + field.name.len() + field.value.len()).sum()
}

/// What a field with no name is called. `index` counts from 0.
pub fn name_by_place(index: usize) -> String {
    format!("field{}", index + 1)
}

/// `json` is one valid value.
#[inline]
pub fn json_as_text(json: &str) -> Cow<'_, str> {
    let Some(text) = json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) else {
        return Cow::Borrowed(if json == "null" { "" } else { json });
    };
    let has_escapes = memchr::memchr(b'\\', text.as_bytes()).is_some();
    if has_escapes && let Ok(unescaped) = serde_json::from_str(json) {
        return Cow::Owned(unescaped);
    }
    Cow::Borrowed(text)
}
