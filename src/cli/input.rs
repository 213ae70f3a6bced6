//! Decides what each INPUT is, and reads them one after another.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, ErrorKind, IsTerminal, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Result, bail};
use sudoku_lanes::Grid;
use sudoku_lanes::text::{Batch, Reader};

use crate::args::{Inputs, Settings};
use crate::output::say;

const EXAMPLE: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

/// What to call an input in messages.
#[derive(Clone, Default)]
pub struct Origin {
    pub name: Arc<str>,
    /// False for a one-line argument, where "line 1" would only distract.
    has_lines: bool,
}

impl Origin {
    /// Gives a one-line argument a better name than its number.
    pub fn call_argument(&mut self, name: &str) {
        if !self.has_lines {
            self.name = name.into();
        }
    }

    pub fn at(&self, line: Option<u64>) -> String {
        let name = say::printable(&self.name);
        match line.filter(|_| self.has_lines) {
            Some(line) => format!("{name}, line {line}"),
            None => name,
        }
    }
}

/// A run of puzzles from one input, or the reason why that input gives no more.
#[derive(Default)]
pub struct Delivery {
    pub origin: Origin,
    pub batch: Batch,
    pub failure: Option<String>,
    /// How far through all the inputs it ends.
    pub bytes_read: u64,
}

pub struct Source {
    words: std::iter::Enumerate<std::vec::IntoIter<OsString>>,
    current: Option<(Origin, Reader<Counted>)>,
    bytes_read: Arc<AtomicU64>,
    quiet: bool,
    /// The size of all the inputs, if they are all ordinary files.
    pub size: Option<u64>,
    /// There is at most one puzzle, or a person is typing them: no job for threads or a progress
    /// bar.
    pub is_small: bool,
}

impl Source {
    pub fn new(inputs: Inputs, command: &str, settings: &Settings) -> Result<Source> {
        let mut words = inputs.words;
        if words.is_empty() {
            if io::stdin().is_terminal() {
                bail!(short_help(command));
            }
            words.push("-".into());
        }
        let file = |word: &OsString| Path::new(word).metadata().ok().filter(|_| word != "-");
        let size: Option<u64> = words
            .iter()
            .map(|word| file(word).filter(|file| file.is_file()).map(|file| file.len()))
            .sum();
        let is_small = match &words[..] {
            [word] if word == "-" => io::stdin().is_terminal(),
            [word] => size.map_or_else(|| file(word).is_none(), |size| size < 2 * 81),
            _ => false,
        };
        let words = words.into_iter().enumerate();
        Ok(Source {
            words,
            current: None,
            bytes_read: Arc::default(),
            quiet: settings.quiet,
            size,
            is_small,
        })
    }

    /// Refills `delivery` with up to about `most` puzzles. Returns false when all inputs are done.
    pub fn next(&mut self, delivery: &mut Delivery, most: usize) -> bool {
        delivery.failure = None;
        loop {
            let failure = if let Some((origin, reader)) = &mut self.current {
                delivery.origin = origin.clone();
                let result = reader.read_batch(&mut delivery.batch, most);
                delivery.bytes_read = self.bytes_read.load(Ordering::Relaxed);
                match result {
                    Ok(true) => return true,
                    Ok(false) => None,
                    Err(error) => Some(format!("{}: {error}", origin.name)),
                }
            } else if let Some((index, word)) = self.words.next() {
                match self.open(&word, index) {
                    Ok(opened) => {
                        self.current = Some(opened);
                        continue;
                    }
                    Err(error) => Some(format!("{}: {error}", word.display())),
                }
            } else {
                return false;
            };
            self.current = None;
            if failure.is_some() {
                (delivery.batch, delivery.failure) = (Batch::default(), failure);
                return true;
            }
        }
    }

    fn open(&self, word: &OsStr, index: usize) -> Result<(Origin, Reader<Counted>)> {
        let text = word.to_string_lossy();
        let (name, has_lines, inner): (_, _, Box<dyn Read + Send>) = if word == "-" {
            if io::stdin().is_terminal() && !self.quiet {
                say::note("Type or paste a puzzle, with 0 or . for each blank. Ctrl-D ends.");
            }
            ("standard input".into(), true, Box::new(io::stdin()))
        } else if Path::new(word).is_dir() {
            bail!(
                "this is a folder; name the files in it, as in {}",
                Path::new(word).join("*").display()
            );
        } else {
            match File::open(word) {
                Ok(file) => (text.into(), true, Box::new(file)),
                Err(_) if !Path::new(word).exists() && is_puzzle(&text) => {
                    let bytes = Cursor::new(word.as_encoded_bytes().to_vec());
                    (format!("argument {}", index + 1).into(), text.contains('\n'), Box::new(bytes))
                }
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    bail!("no such file");
                }
                Err(error) => return Err(error.into()),
            }
        };
        let counted = Counted { inner, total: self.bytes_read.clone() };
        Ok((Origin { name, has_lines }, Reader::new(counted)))
    }
}

/// Whether a word that names no file was more likely meant as a puzzle than as a path.
fn is_puzzle(word: &str) -> bool {
    // The letter O is a common slip for zero.
    let is_cell = |char: char| char.is_numeric() || ".-_*?xXO".contains(char);
    let cells = word.matches(is_cell).count();
    let letters = word.matches(|char: char| char.is_alphabetic() && !is_cell(char)).count();
    let ends_in_letters =
        word.rsplit_once('.').is_some_and(|(_, end)| end.starts_with(char::is_alphabetic));
    let is_path = word.contains('/') || (letters > 1 && ends_in_letters);
    word.contains('\n')
        || (!is_path && cells >= 8 * letters)
        || cells >= 60
        || (!is_path && word.chars().count() == 81)
        || word.parse::<Grid>().is_ok()
}

fn short_help(command: &str) -> String {
    let command =
        if command == "solve" { "sudoku".to_owned() } else { format!("sudoku {command}") };
    format!(
        "no puzzle given; write its 81 cells row by row, with 0 or . for a blank:\n\n\
         {command} {EXAMPLE}\n\n\
         Or name a file, or run `{command} -` and paste nine rows.\n\
         `sudoku --help` lists all commands."
    )
}

/// Counts bytes for the progress bar.
struct Counted {
    inner: Box<dyn Read + Send>,
    total: Arc<AtomicU64>,
}

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.inner
            .read(buffer)
            .inspect(|&length| _ = self.total.fetch_add(length as u64, Ordering::Relaxed))
    }
}
