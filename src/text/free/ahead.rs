//! A quick look at the lines after a puzzle, for anything that may be more of it. It errs on the side
//! of yes, which costs only the slower path.

use memchr::memchr2;

use crate::text::bare;
use crate::text::split::{count_cells, is_separator};
use crate::text::window::Unread;

/// Empty lines, a title and a border may come before a map.
const MOST_LINES: usize = 6;

/// How much of a line is looked at.
const GLANCE: usize = 128;

/// A line is waited for only if more input is known to be there, so a slow producer is still answered
/// at once.
pub fn may_go_on(after: Unread) -> bool {
    let mut rest = after.bytes;
    for _ in 0..MOST_LINES {
        if bare::starts_with_puzzle(rest) {
            return false;
        }
        let start = &rest[..rest.len().min(GLANCE)];
        let end = memchr2(b'\n', b'\r', start);
        if end.is_none() && start.len() < GLANCE && after.is_cut && after.may_grow {
            return true;
        }
        let line = String::from_utf8_lossy(&start[..end.unwrap_or(start.len())]);
        let is_comment = line.starts_with('#');
        if !is_comment && (may_be_rule(&line) || may_be_map(line.as_bytes())) {
            return true;
        }
        let starts_grid = !is_comment && !line.contains("--") && count_cells(&line) >= 9;
        match end {
            Some(end) if !starts_grid => rest = &rest[after_line_end(rest, end)..],
            _ => return false,
        }
    }
    false
}

fn after_line_end(bytes: &[u8], end: usize) -> usize {
    if bytes[end..].starts_with(b"\r\n") { end + 2 } else { end + 1 }
}

/// It has a keyword, a cell's name, or a cage's sum.
fn may_be_rule(line: &str) -> bool {
    let is_in_name = |three: &[u8]| matches!(three, [b'1'..=b'9', b'c' | b'C', b'1'..=b'9']);
    let starts_with_sum = matches!(line.as_bytes(), [b'1'..=b'4', b'0'..=b'9', b' ' | b',', ..]);
    line.contains([':', '='])
        || line.starts_with("rules")
        || line.as_bytes().windows(3).any(is_in_name)
        || starts_with_sum
}

/// It has a label twice running, and is neither a grid with dots nor a title.
pub fn may_be_map(line: &[u8]) -> bool {
    let labels = line.iter().filter(|&&byte| !is_separator(byte.into()));
    let is_joint = |(left, right): (&u8, &u8)| left == right && *left != b'0';
    labels.clone().all(u8::is_ascii_alphanumeric)
        && labels.clone().zip(labels.skip(1)).any(is_joint)
        && !(line.iter().any(u8::is_ascii_uppercase) && line.iter().any(u8::is_ascii_lowercase))
}
