//! The fast path for the shapes that big files are made of. It accepts only what the full reader
//! would read the same way, and leaves all else to it. Lengths include the line end.

use std::fmt;

use memchr::{memchr, memchr2, memchr3};
use serde::Deserialize;
use serde::de::{Deserializer, Error, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::bare::{read_cells, read_field};
use super::cells::LONGEST_ID;
use super::field::json_as_text;
use super::inert::{self, Leftover, Purpose, Sense};
use super::played::ENTRIES;
use crate::grid::Grid;

/// What may stand above the columns, or beside the rows.
pub const LABELS: [&str; 5] = ["123456789", "012345678", "ABCDEFGHI", "abcdefghi", "ABCDEFGHJ"];

/// The one column of a table that holds its puzzles.
#[derive(Clone, Copy)]
pub struct Column {
    pub delimiter: u8,
    pub index: usize,
    /// The number of columns.
    pub width: usize,
    /// A name picked it, so a grid in another column is no puzzle.
    pub is_named: bool,
    /// A bit for each of the first columns whose name makes it inert, whatever it holds.
    pub remarks: u64,
}

/// Reads such a line with a remark after a space, too short to hide a second puzzle.
pub fn read_with_remark(bytes: &[u8]) -> Option<(Grid, usize)> {
    let rest = bytes.get(81..)?.strip_prefix(b" ")?;
    let remark = &rest[..line_length(&rest[..rest.len().min(LONGEST_ID + 1)])?];
    let is_plain = inert::is_plain_remark(remark) || is_judged_plain(remark);
    let puzzle = read_cells(bytes).filter(|puzzle| is_plain && !puzzle.is_full())?;
    Some((puzzle, 83 + remark.len()))
}

fn is_judged_plain(remark: &[u8]) -> bool {
    let is_inert = |text| {
        inert::judge(0, Leftover::Words(text)).is_ok_and(|inert| inert.into_doubt().is_none())
    };
    remark.iter().all(|byte| byte.is_ascii() && !b",;:\t|[".contains(byte))
        && str::from_utf8(remark).is_ok_and(is_inert)
}

/// Whether a field is inert and raises no doubt, under any name that a fast path allows.
#[inline]
fn is_plain(field: &[u8]) -> bool {
    if field.len() <= LONGEST_ID && field.iter().all(u8::is_ascii_digit) {
        return true;
    }
    // This name is as strict as any of them.
    let is_plain = |text| inert::is_slight(text) || inert::is_plain("type", text);
    str::from_utf8(field).is_ok_and(is_plain)
}

/// Whether the fast path may take a table that has a column of this name.
pub fn allows_column(name: &str) -> bool {
    matches!(Purpose::of(name), Purpose::Remark | Purpose::Kind | Purpose::Copy | Purpose::Other)
        && inert::is_plain(name, "text")
        && name != ENTRIES
}

/// Reads a row of a table in which no field has a quote or a delimiter inside it.
#[inline]
pub fn read_record(bytes: &[u8], column: Column) -> Option<(Grid, usize)> {
    let length = line_length(&bytes[..bytes.len().min(4096)])?;
    let mut rest = &bytes[..length];
    if matches!(rest.first()?, b'#' | b'{' | b'[' | b'<' | b' ' | b'\t' | b',') {
        return None;
    }
    let has_quotes = memchr(b'"', rest).is_some();
    let (mut puzzle, mut solution) = (None, None);
    for index in 0..column.width {
        let end = memchr(column.delimiter, rest);
        if end.is_none() != (index + 1 == column.width) {
            return None;
        }
        let mut field = &rest[..end.unwrap_or(rest.len())];
        rest = &rest[end.map_or(rest.len(), |end| end + 1)..];
        if has_quotes {
            field =
                field.strip_prefix(b"\"").and_then(|it| it.strip_suffix(b"\"")).unwrap_or(field);
            memchr(b'"', field).is_none().then_some(())?;
        }
        if index == column.index {
            puzzle = Some(read_field(field)?);
        } else if !column.is_named && (field.len() > LONGEST_ID || !field.is_ascii()) {
            let is_first = solution.replace(read_field(field)?).is_none();
            is_first.then_some(())?;
        } else if column.remarks.checked_shr(index as u32).unwrap_or(0) & 1 == 0 && !is_plain(field)
        {
            return None;
        }
    }
    let is_only = |puzzle: &Grid| {
        !puzzle.is_full() && solution.is_none_or(|it: Grid| it.is_full() && it.keeps(puzzle))
    };
    Some((puzzle.filter(|puzzle| column.is_named || is_only(puzzle))?, length + 1))
}

/// The names of fields that hold puzzles, in order of precedence.
pub const PUZZLE_NAMES: [&str; 7] =
    ["puzzle", "quizzes", "quiz", "question", "grid", "board", "givens"];

/// Reads a JSON object that stands on one line and has 81 cells under a usual name. The length
/// leaves out what follows it.
#[inline]
pub fn read_object(bytes: &[u8]) -> Option<(Grid, usize)> {
    bytes.first().filter(|&&opener| opener == b'{')?;
    let mut objects = serde_json::Deserializer::from_slice(bytes).into_iter();
    let Named(cells) = objects.next()?.ok()?;
    let length = objects.byte_offset();
    let is_one_line = memchr2(b'\n', b'\r', &bytes[..length]).is_none();
    if is_one_line { Some((read_field(cells?)?, length)) } else { None }
}

/// The string that an object has under its only usual name.
struct Named<'a>(Option<&'a [u8]>);

impl<'a> Deserialize<'a> for Named<'a> {
    #[inline]
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Named(None))
    }
}

impl<'a> Visitor<'a> for Named<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    #[inline]
    fn visit_map<Map: MapAccess<'a>>(mut self, mut map: Map) -> Result<Self, Map::Error> {
        while let Some(key) = map.next_key::<&[u8]>()? {
            if PUZZLE_NAMES.iter().any(|name| key.eq_ignore_ascii_case(name.as_bytes())) {
                if self.0.replace(map.next_value()?).is_some() {
                    return Err(Error::custom("the full reader must choose"));
                }
                continue;
            }
            let sense = Sense::of_bytes(key);
            if sense.purpose == Purpose::Remark {
                map.next_value::<IgnoredAny>()?;
                continue;
            }
            let json = map.next_value::<&RawValue>()?.get();
            // This may be the puzzle itself, under another name, and would be judged in vain.
            let may_be_puzzle = self.0.is_none() && json.len() > 81;
            if may_be_puzzle || !is_plain_member(key, sense, json) {
                return Err(Error::custom("there is more"));
            }
        }
        Ok(self)
    }
}

#[inline]
fn is_plain_member(key: &[u8], sense: Sense, json: &str) -> bool {
    if json.starts_with(['{', '[']) && json.contains('{') {
        return false;
    }
    if key == ENTRIES.as_bytes() && json.starts_with('"') {
        return false;
    }
    let text = json_as_text(json);
    inert::is_plain_at_a_glance(sense, &text)
        || str::from_utf8(key).is_ok_and(|name| inert::is_plain(name, &text))
}

/// Reads nine bare rows with the same line end.
pub fn read_rows(bytes: &[u8]) -> Option<(Grid, usize)> {
    let pitch = if bytes.get(9..11)? == b"\r\n" { 11 } else { 10 };
    let mut cells = [0; 81];
    for (cells, line) in cells.chunks_exact_mut(9).zip(bytes.get(..9 * pitch)?.chunks_exact(pitch))
    {
        b"\r\n".ends_with(&line[9..]).then(|| cells.copy_from_slice(&line[..9]))?;
    }
    // Column labels, and a date such as 1.10.2024, need the full reader.
    let has_labels = LABELS.iter().any(|labels| cells.starts_with(labels.as_bytes()));
    let may_have_date = cells.contains(&b'0') && cells.contains(&b'.');
    if has_labels || may_have_date { None } else { Some((read_cells(&cells)?, 9 * pitch)) }
}

/// A zero byte is for the full reader to report.
#[inline]
fn line_length(bytes: &[u8]) -> Option<usize> {
    memchr3(b'\n', b'\r', 0, bytes).filter(|&end| bytes[end] != 0)
}
