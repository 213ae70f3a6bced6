//! The fast path for the lines that big files are made of. It accepts only what the full reader
//! would read the same way, and leaves all else to it.

use memchr::memchr3;

use crate::grid::Grid;

/// Reads a puzzle of digits and dots from the start of `bytes`, perhaps after an id or a quote and
/// before other fields. Also returns the length of its line, without the line end.
#[inline]
pub fn read_line(bytes: &[u8]) -> Option<(Grid, usize)> {
    let (start, puzzle) = match read_cells(bytes) {
        Some(puzzle) => (0, puzzle),
        None => after_prefix(bytes)?,
    };
    let rest = &bytes[start + 81..];
    let tail = match rest.first()? {
        b'\n' | b'\r' => 0,
        b',' | b';' | b'\t' | b' ' | b'"' => {
            let near = &rest[..rest.len().min(1024)];
            memchr3(b'\n', b'\r', 0, near).filter(|&end| near[end] != 0)?
        }
        _ => return None,
    };
    // Among other fields, a full grid may be the solution of one of them.
    (start + tail == 0 || !puzzle.is_full()).then_some((puzzle, start + 81 + tail))
}

/// There is no branch in the loop, so that it compiles to vector instructions.
#[inline(always)]
fn read_cells(bytes: &[u8]) -> Option<Grid> {
    let (mut values, mut highest) = (*bytes.first_chunk::<81>()?, 0);
    for value in &mut values {
        *value = if *value == b'.' { 0 } else { value.wrapping_sub(b'0') };
        highest = highest.max(*value);
    }
    (highest <= 9).then(|| Grid::from_values(values))
}

fn after_prefix(bytes: &[u8]) -> Option<(usize, Grid)> {
    let digits = bytes.iter().take(12).take_while(|byte| byte.is_ascii_digit()).count();
    let id = if digits > 0 && bytes.get(digits) == Some(&b',') { digits + 1 } else { 0 };
    let start = id + usize::from(bytes.get(id) == Some(&b'"'));
    Some((start, read_cells(&bytes[start..])?))
}
