//! Decides once what a word on the command line stands for.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Cursor, ErrorKind, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use sudoku_lanes::text::{Fault, looks_like_cells};
use sudoku_lanes::variant::Puzzle;

use crate::args::is_command;
use crate::origin::Origin;
use crate::say::printable;

pub enum Input {
    Stdin,
    /// With its size, if it is an ordinary file.
    File(PathBuf, Option<u64>),
    /// With what to call it.
    Text(OsString, String),
}

impl Input {
    /// A word that names no file is a puzzle. If it does not read as one either, its look only
    /// chooses between two errors.
    pub fn new(word: OsString, name: String) -> Input {
        if word == "-" {
            return Input::Stdin;
        }
        match Path::new(&word).metadata() {
            Ok(file) => Input::File(word.into(), file.is_file().then_some(file.len())),
            Err(_) if is_meant_as_puzzle(&word.to_string_lossy()) => Input::Text(word, name),
            Err(_) => Input::File(word.into(), None),
        }
    }

    pub fn size(&self) -> Option<u64> {
        match self {
            Input::Stdin => None,
            Input::File(_, size) => *size,
            Input::Text(text, _) => Some(text.len() as u64),
        }
    }

    pub fn is_typed(&self) -> bool {
        matches!(self, Input::Stdin) && io::stdin().is_terminal()
    }

    pub fn origin(&self) -> Origin {
        match self {
            Input::Stdin => {
                Origin { is_typed: self.is_typed(), ..Origin::new("standard input", true) }
            }
            Input::File(path, _) => Origin::new(&path.to_string_lossy(), true),
            Input::Text(text, name) => {
                let has_lines = text.as_encoded_bytes().contains(&b'\n');
                Origin { is_typed: true, ..Origin::new(name, has_lines) }
            }
        }
    }

    pub fn open(self) -> Result<Box<dyn Read + Send>> {
        match self {
            Input::Stdin => Ok(Box::new(io::stdin())),
            Input::Text(text, _) => Ok(Box::new(Cursor::new(text.into_encoded_bytes()))),
            Input::File(path, None) if path.is_dir() => {
                let files = printable(&path.join("*").to_string_lossy());
                bail!("this is a folder; name the files in it, as in {files}")
            }
            Input::File(path, _) => Ok(Box::new(open_file(&path)?)),
        }
    }
}

fn open_file(path: &Path) -> Result<File> {
    match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let name = path.to_string_lossy();
            if is_command(&name) {
                bail!("no such file; a command comes first, as in `sudoku {name} FILE`");
            }
            let looks_like_path = name.contains(['.', '/', '\\']);
            if looks_like_path {
                bail!("no such file");
            }
            bail!("no such file, and no such command; `sudoku --help` lists the commands")
        }
        file => Ok(file?),
    }
}

/// Whether a word looks more like a puzzle, good or bad, than like the name of a missing file.
fn is_meant_as_puzzle(word: &str) -> bool {
    let has_81_cells = word.chars().count() == 81 && !word.contains('/');
    if word.contains('\n') || has_81_cells || looks_like_cells(word) {
        return true;
    }
    match word.parse::<Puzzle>() {
        // A name of 16 or 25 letters can read as a small grid by chance.
        Ok(puzzle) => puzzle.side() > 5 || !word.chars().all(char::is_alphabetic),
        Err(error) => {
            matches!(
                error.fault(),
                Fault::Variant(_)
                    | Fault::BadMark { .. }
                    | Fault::Unsupported(_)
                    | Fault::Link { .. }
            )
        }
    }
}
