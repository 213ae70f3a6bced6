//! The fast path for the shapes that big files are made of. It accepts only what the full reader
//! would read the same way, and leaves all else to it.

use memchr::memchr3;

use super::row::LABELS;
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

/// Reads nine bare rows with the same line end. Also returns their length, without the last line
/// end.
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
    Some((read_cells(&cells).filter(|_| !has_labels && !may_have_date)?, 8 * pitch + 9))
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
