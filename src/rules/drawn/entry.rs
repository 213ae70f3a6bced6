//! How the clues of an f-puzzles file become ours. The reader parses the JSON, and a kind's
//! [`Import`] says what one entry under one key means.

use crate::rules::Square;

/// A clue as it is written, before it is known to fit its grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub numbers: Vec<usize>,
    pub squares: Vec<Square>,
}

pub struct Import {
    pub key: &'static str,
    /// The fields of an entry that it reads, or that only place the drawing.
    pub fields: &'static [&'static str],
    /// The error says what the entry lacks, as in "has no value".
    pub read: fn(&Entry) -> Result<Vec<Listed>, &'static str>,
}

/// One member of the list under a key. A field that is missing is empty.
#[derive(Clone, Debug, Default)]
pub struct Entry {
    pub side: usize,
    pub cell: Option<Square>,
    pub cells: Vec<Square>,
    pub lines: Vec<Vec<Square>>,
    pub clone_cells: Vec<Square>,
    /// A string or a number, as text.
    pub value: String,
    pub values: Vec<usize>,
    /// The `cell` of every entry under the same key.
    pub marked_alike: Vec<Square>,
}

impl Listed {
    pub fn plain(squares: Vec<Square>) -> Listed {
        Listed { numbers: Vec::new(), squares }
    }
}

impl Entry {
    pub fn only_cell(&self) -> Result<Square, &'static str> {
        self.cell.ok_or("has no cell in the grid")
    }

    /// Its value as the numbers of a clue, of which there may be none.
    pub fn numbers(&self) -> Result<Vec<usize>, &'static str> {
        match self.value.trim() {
            "" => Ok(Vec::new()),
            text => Ok(vec![text.parse().map_err(|_| "has a value that is no number")?]),
        }
    }

    /// One clue on its cells, with its value if it has one.
    pub fn on_cells(&self) -> Result<Vec<Listed>, &'static str> {
        Ok(vec![Listed { numbers: self.numbers()?, squares: self.cells.clone() }])
    }

    /// One clue on its one cell.
    pub fn on_cell(&self) -> Result<Vec<Listed>, &'static str> {
        Ok(vec![Listed::plain(vec![self.only_cell()?])])
    }

    /// A clue on each of its lines, with its value if it has one.
    pub fn on_lines(&self) -> Result<Vec<Listed>, &'static str> {
        if self.lines.is_empty() {
            return Err("has no line");
        }
        let numbers = self.numbers()?;
        let on_line =
            |line: &Vec<Square>| Listed { numbers: numbers.clone(), squares: line.clone() };
        Ok(self.lines.iter().map(on_line).collect())
    }
}
