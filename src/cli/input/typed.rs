//! Two things that people type, and that the reader alone would take amiss.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail};
use sudoku_lanes::AnyPuzzle;

/// Two words may be two mistyped puzzles, and each deserves its own error.
const FEWEST_PIECES: usize = 3;
/// The characters in a band with its borders. A longer word may be a mistyped puzzle too.
const LONGEST_PIECE: usize = 40;

/// The shell splits a puzzle that has spaces and no quotes, and each piece would get its own error.
pub fn refuse_pieces(words: &[OsString], command: &str) -> Result<()> {
    let Some(words) = words.iter().map(|word| word.to_str()).collect::<Option<Vec<_>>>() else {
        return Ok(());
    };
    let are_cells = words.len() >= FEWEST_PIECES
        && words.iter().any(|&word| word != "-")
        && words.iter().all(|word| is_piece(word));
    let is_split_killer = words.iter().skip(1).any(|word| word.starts_with("sums:"))
        && words.iter().all(|word| !word.contains(['\'', '\n', ' ']) && !Path::new(word).is_file());
    if are_cells || is_split_killer {
        bail!(
            "these {} arguments look like one puzzle with spaces in it; put it in quotes:\n\
             sudoku {command} '{}'",
            words.len(),
            words.join(" ")
        );
    }
    Ok(())
}

fn is_piece(word: &str) -> bool {
    let is_of_grid = |char: char| char.is_ascii_digit() || ".xX_*-+|,;/[] ".contains(char);
    word.len() <= LONGEST_PIECE
        && word.chars().all(is_of_grid)
        && !Path::new(word).is_file()
        && word.parse::<AnyPuzzle>().is_err()
}

/// To the reader `x` is a blank. In a pattern that has no digits it marks a clue, so it becomes one.
pub fn fill_crosses(pattern: &mut [u8]) {
    let is_cross = |byte: &u8| byte.eq_ignore_ascii_case(&b'x');
    let is_row = |line: &[u8]| {
        !line.starts_with(b"#")
            && line.iter().all(|byte| is_cross(byte) || !byte.is_ascii_alphabetic())
    };
    let mut rows: Vec<_> =
        pattern.split_mut(|&byte| byte == b'\n').filter(|line| is_row(line)).collect();
    if rows.iter().any(|row| row.iter().any(|byte| (b'1'..=b'9').contains(byte))) {
        return;
    }
    for cross in rows.iter_mut().flat_map(|row| row.iter_mut()).filter(|byte| is_cross(byte)) {
        *cross = b'1';
    }
}
