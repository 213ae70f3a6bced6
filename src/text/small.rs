//! The fast path for a file of bare 4x4, 6x6 or 8x8 lines. It accepts only what the full reader would
//! read the same way, whatever came before.

use memchr::memchr2;

use super::cells::has_repeat;
use crate::rules::{Puzzle, side_of};

/// The cells of the largest such grid.
const LONGEST: usize = 8 * 8;

/// The puzzle on the first line, and the length of that line with its end.
#[inline]
pub fn read_line(bytes: &[u8]) -> Option<(Puzzle, usize)> {
    let end = memchr2(b'\n', b'\r', &bytes[..bytes.len().min(LONGEST + 1)])?;
    let side = side_of(end)?;
    let cells = &bytes[..end];
    let highest = b'0' + side as u8;
    let is_cell = |&&byte: &&u8| byte == b'.' || (b'0'..=highest).contains(&byte);
    if cells.iter().filter(is_cell).count() != end {
        return None;
    }
    // A dot comes before `0`.
    let digits: Vec<_> = cells.iter().map(|cell| cell.saturating_sub(b'0')).collect();
    // With no digit twice, it could be the row of a larger grid.
    if !has_repeat(digits.iter().copied()) {
        return None;
    }
    let puzzle = Puzzle::plain(side, digits)?;
    let length = if bytes[end..].starts_with(b"\r\n") { end + 2 } else { end + 1 };
    puzzle.could_be_proper().then_some((puzzle, length))
}
