//! Decides once what a word on the command line stands for.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Cursor, ErrorKind, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use sudoku_lanes::text::{Fault, looks_like_cells};
use sudoku_lanes::variant::Puzzle;

use crate::origin::Origin;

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
        let is_puzzle = |text: &str| {
            text.contains('\n')
                || text.chars().count() == 81 && !text.contains('/')
                || looks_like_cells(text)
                || text.parse::<Puzzle>().map_or_else(
                    |error| {
                        matches!(
                            error.fault(),
                            Fault::Variant(_) | Fault::BadMark { .. } | Fault::Unsupported(_)
                        )
                    },
                    |puzzle| !text.chars().all(char::is_alphabetic) || puzzle.side() > 5,
                )
        };
        match Path::new(&word).metadata() {
            _ if word == "-" => Input::Stdin,
            Ok(file) => Input::File(word.into(), file.is_file().then_some(file.len())),
            Err(_) if is_puzzle(&word.to_string_lossy()) => Input::Text(word, name),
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
        let (name, has_lines) = match self {
            Input::Stdin => ("standard input".into(), true),
            Input::File(path, _) => (path.to_string_lossy().into(), true),
            Input::Text(text, name) => {
                (name.as_str().into(), text.as_encoded_bytes().contains(&b'\n'))
            }
        };
        Origin { name, has_lines }
    }

    pub fn open(self) -> Result<Box<dyn Read + Send>> {
        match self {
            Input::Stdin => Ok(Box::new(io::stdin())),
            Input::Text(text, _) => Ok(Box::new(Cursor::new(text.into_encoded_bytes()))),
            Input::File(path, None) if path.is_dir() => {
                bail!("this is a folder; name the files in it, as in {}", path.join("*").display())
            }
            Input::File(path, _) => match File::open(&path) {
                Err(error)
                    if error.kind() == ErrorKind::NotFound
                        && !path.to_string_lossy().contains(['.', '/', '\\']) =>
                {
                    bail!("no such file, and no such command; `sudoku --help` lists the commands")
                }
                Err(error) if error.kind() == ErrorKind::NotFound => bail!("no such file"),
                file => Ok(Box::new(file?)),
            },
        }
    }
}
