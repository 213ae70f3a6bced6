//! A classic grid as 81 digits and dots, which is what most input is. Every fast path starts here.

use fearless_simd::{Level, dispatch, mask8x16, prelude::*, u8x16};

use crate::grid::Grid;

/// Finds a line of 81 digits and dots. It gives the text and not a grid, since one that is built and
/// then moved stalls the processor for as long as the rest of the reading takes.
#[inline(always)]
pub fn find_line(bytes: &[u8]) -> Option<(&[u8; 81], usize)> {
    let length = match bytes.get(81)? {
        b'\r' if bytes.get(82) == Some(&b'\n') => 83,
        b'\n' | b'\r' => 82,
        _ => return None,
    };
    let cells = bytes.first_chunk()?;
    (are_cells(cells) && !has_patches(cells)).then_some((cells, length))
}

/// Whether a line starts with 81 cells that are no map.
#[inline]
pub fn starts_with_puzzle(bytes: &[u8]) -> bool {
    bytes.first_chunk().is_some_and(|cells| are_cells(cells) && !has_patches(cells))
}

/// Whether a digit stands on itself, near the top. In a map of regions one does.
#[inline(always)]
fn has_patches(cells: &[u8; 81]) -> bool {
    let mut patches = [0; 32];
    for at in 0..32 {
        patches[at] = if cells[at] == cells[at + 9] { cells[at].saturating_sub(b'0') } else { 0 };
    }
    patches != [0; 32]
}

/// Reads a field of exactly 81 digits and dots.
#[inline]
pub fn read_field(field: &[u8]) -> Option<Grid> {
    if field.len() == 81 { read_cells(field) } else { None }
}

/// Reads the first 81 bytes.
#[inline(always)]
pub fn read_cells(bytes: &[u8]) -> Option<Grid> {
    let cells = bytes.first_chunk()?;
    if are_cells(cells) { Some(to_grid(cells)) } else { None }
}

/// The vectors are spelt out, since the compiler finds them in such a loop only by luck. Those that
/// every processor has are enough, and cost nothing to choose.
#[inline(always)]
fn are_cells(cells: &[u8; 81]) -> bool {
    dispatch!(Level::baseline(), simd => {
        let mut are_cells = mask8x16::splat(simd, true);
        for start in [0, 16, 32, 48, 64, 65] {
            let run = u8x16::from_slice(simd, &cells[start..][..16]);
            are_cells &= (run - b'0').simd_le(9) | run.simd_eq(b'.');
        }
        are_cells.all_true()
    })
}

/// From digits and dots. A dot comes before `0`.
#[inline(always)]
pub fn to_grid(cells: &[u8; 81]) -> Grid {
    let mut values = *cells;
    for value in &mut values {
        *value = value.saturating_sub(b'0');
    }
    Grid::from_values(values)
}
