//! Parses one value from the start of bytes that may be cut short anywhere.

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Error};

use crate::text::record::value::DEEPEST;

/// What may stand between two items or members.
pub const BETWEEN_ITEMS: &[u8] = b" \t\r\n,";

/// Why a value could not be had whole.
pub enum Failure {
    Unfinished,
    Malformed(Error),
}

impl Failure {
    /// How many of the bytes the parser went through.
    pub fn reach(&self, bytes: &[u8]) -> usize {
        let Failure::Malformed(error) = self else { return bytes.len() };
        let lines_before =
            bytes.split_inclusive(|&byte| byte == b'\n').take(error.line().saturating_sub(1));
        bytes.len().min(lines_before.map(<[u8]>::len).sum::<usize>() + error.column())
    }
}

/// The parser sets no limit on a value that it only passes over. `json` is sound as far as it goes.
pub fn nests_too_deep(json: &[u8]) -> bool {
    let mut depth = 0_usize;
    let mut is_in_string = false;
    let mut bytes = json.iter();
    while depth <= DEEPEST
        && let Some(byte) = bytes.next()
    {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' => _ = bytes.next(),
            b'[' | b'{' if !is_in_string => depth += 1,
            b']' | b'}' if !is_in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    depth > DEEPEST
}

/// Parses the value at the start of `bytes`, and also returns its length.
#[inline]
pub fn parse<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<(T, usize), Failure> {
    let mut values = Deserializer::from_slice(bytes).into_iter();
    let value = match values.next() {
        Some(Ok(value)) => value,
        Some(Err(error)) if !error.is_eof() => return Err(Failure::Malformed(error)),
        _ => return Err(Failure::Unfinished),
    };
    let length = values.byte_offset();
    // A number may go on in the bytes to come.
    if length == bytes.len() && bytes[length - 1].is_ascii_alphanumeric() {
        return Err(Failure::Unfinished);
    }
    Ok((value, length))
}

/// Parses `"key":`, and returns the key with its quotes, and where the value starts.
pub fn parse_key(bytes: &[u8]) -> Result<(&str, usize), Failure> {
    let (key, length) = parse::<&RawValue>(bytes)?;
    let start = length + span(&bytes[length..], b" \t\r\n:");
    if start == bytes.len() { Err(Failure::Unfinished) } else { Ok((key.get(), start)) }
}

/// How many bytes at the start are among those given.
#[inline]
pub fn span(bytes: &[u8], of: &[u8]) -> usize {
    bytes.iter().take_while(|byte| of.contains(byte)).count()
}
