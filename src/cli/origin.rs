//! What to call an input in messages.

use std::sync::Arc;

use sudoku_lanes::text::{Fault, ReadError};

use crate::say;

#[derive(Clone, Default)]
pub struct Origin {
    pub name: Arc<str>,
    /// False for a one-line argument or a picture, where "line 1" would only distract.
    pub has_lines: bool,
    /// Which grid it is, from 1, in a picture of several.
    pub grid: Option<usize>,
    /// It is an argument, or comes from the keyboard.
    pub is_typed: bool,
}

impl Origin {
    pub fn new(name: &str, has_lines: bool) -> Origin {
        Origin { name: name.into(), has_lines, grid: None, is_typed: false }
    }

    /// What is wrong, in words. No spreadsheet is blamed for what was typed, nor for a first line
    /// that is one digit short.
    pub fn cause(&self, error: &ReadError) -> String {
        match *error.fault() {
            Fault::LostZeros(cells)
                if self.is_typed || (cells == 80 && error.line() == Some(1)) =>
            {
                Fault::PuzzleLength(cells).to_string()
            }
            ref fault => fault.to_string(),
        }
    }

    pub fn at(&self, line: Option<u64>) -> String {
        let name = say::printable(&self.name);
        if let Some(grid) = self.grid {
            return format!("{name}, grid {grid}");
        }
        match line {
            Some(line) if self.has_lines => format!("{name}, line {line}"),
            _ => name,
        }
    }
}
