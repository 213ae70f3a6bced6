//! Finds the end of a record that is not valid JSON: where another opens with the same key, or
//! where its lines end. Its own brackets and quotes cannot be trusted for that.

use memchr::memchr3_iter;

use super::parse::{parse_key, span};
use crate::text::window::Unread;

#[derive(Default)]
pub struct Broken {
    /// Its first key, with which the next record will open too. Empty if that much is not sound.
    key: Vec<u8>,
    /// It is neither a list nor an object, so a comma ends it.
    is_scalar: bool,
    indent: usize,
}

pub enum Ending {
    /// Here comes another item of the same list.
    BeforeItem(usize),
    /// Here the JSON ends, with all that it had opened.
    BeforeOtherText(usize),
}

impl Broken {
    /// `bytes` start with the record.
    pub fn new(bytes: &[u8], indent: usize) -> Broken {
        let first_key = bytes.strip_prefix(b"{").and_then(|inside| parse_key(inside).ok());
        let key = first_key.map_or("", |(key, _)| key);
        Broken { key: key.into(), ..Broken::without_key(bytes, indent) }
    }

    pub fn without_key(bytes: &[u8], indent: usize) -> Broken {
        Broken { key: Vec::new(), is_scalar: !matches!(bytes[0], b'[' | b'{'), indent }
    }

    /// `None` if that needs more input.
    pub fn find_end(&self, unread: Unread, is_in_container: bool) -> Option<Ending> {
        let bytes = unread.bytes;
        let sign_of_item = if self.is_scalar && is_in_container { b',' } else { b'{' };
        let mut is_closed = false;
        let mut is_first_line = true;
        for at in memchr3_iter(sign_of_item, b'\n', b'\r', bytes).filter(|&at| at > 0) {
            let before = &bytes[..at];
            let after = &bytes[at + 1..];
            if bytes[at] == sign_of_item {
                if sign_of_item == b',' || self.opens_next_record(before, after, is_in_container) {
                    return Some(Ending::BeforeItem(at));
                }
                continue;
            }
            if is_closed || (is_first_line && ends_with_object(before)) {
                return Some(Ending::BeforeOtherText(at));
            }
            is_first_line = false;
            if after.starts_with(b"\n")
                || after.starts_with(b"\r")
                || span(after, b" \t") > self.indent
            {
                continue;
            }
            let Some(next) = after.trim_ascii_start().first() else { break };
            match next {
                b'}' => is_closed = true,
                b'"' | b'[' | b']' => {}
                _ => return Some(Ending::BeforeOtherText(at)),
            }
        }
        unread.is_all.then_some(Ending::BeforeOtherText(bytes.len()))
    }

    /// Whether the `{` between these bytes does.
    fn opens_next_record(&self, before: &[u8], after: &[u8], is_in_container: bool) -> bool {
        if self.key.is_empty() {
            return is_in_container && ends_with_object(before);
        }
        after.trim_ascii_start().starts_with(&self.key) && !before.trim_ascii_end().ends_with(b":")
    }
}

fn ends_with_object(bytes: &[u8]) -> bool {
    bytes.iter().rfind(|byte| !b" \t\r\n,]".contains(byte)) == Some(&b'}')
}
