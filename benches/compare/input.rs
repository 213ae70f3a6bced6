//! The files that are timed. They are streamed, since a child's peak memory includes its parent's.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::support::Dice;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

pub struct Input {
    pub original: PathBuf,
    pub name: String,
    pub path: PathBuf,
    pub copies: usize,
    pub puzzles: usize,
}

impl Input {
    /// The lines of a file as they are, for puzzles that are more than 81 cells.
    pub fn of_lines(file: &Path, lines: &[&str], tag: &str) -> Result<Input> {
        let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let path = Path::new(SCRATCH).join(format!("{name}-{tag}.txt"));
        std::fs::write(&path, lines.join("\n") + "\n")?;
        Ok(Input { original: file.into(), name, path, copies: 1, puzzles: lines.len() })
    }

    /// Every copy but the first has its lines and digits permuted, so that no puzzle repeats.
    pub fn repeated(file: &Path, copies: usize) -> Result<Input> {
        let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let path = Path::new(SCRATCH).join(format!("{name}-x{copies}.txt"));
        let mut out = BufWriter::new(File::create(&path)?);
        let mut dice = Dice::new(1);
        let mut puzzles = 0;
        for copy in 0..copies {
            for puzzle in puzzles_in(file)? {
                writeln!(out, "{}", if copy == 0 { puzzle } else { dice.disguise(&puzzle) })?;
                puzzles += 1;
            }
        }
        out.flush()?;
        ensure!(puzzles > 0, "no line of {} starts with a puzzle", file.display());
        Ok(Input { original: file.into(), name, path, copies, puzzles })
    }
}

/// How a data set may hold its puzzles.
#[derive(Clone, Copy)]
pub enum Syntax {
    Csv,
    JsonLines,
    JsonArray,
}

impl Input {
    /// The same puzzles as records, each with a text id.
    pub fn as_records(&self, syntax: Syntax) -> Result<Input> {
        let [opening, between, closing] = match syntax {
            Syntax::Csv => ["id,puzzle\n", "\n", "\n"],
            Syntax::JsonLines => ["", "\n", "\n"],
            Syntax::JsonArray => ["[", ",", "]"],
        };
        let path = self.path.with_extension(format!("records-{}", syntax as u8));
        let mut out = BufWriter::new(File::create(&path)?);
        for (number, puzzle) in puzzles_in(&self.path)?.enumerate() {
            let before = if number == 0 { opening } else { between };
            match syntax {
                Syntax::Csv => write!(out, "{before}p{number},{puzzle}")?,
                _ => write!(out, r#"{before}{{"id":"p{number}","puzzle":"{puzzle}"}}"#)?,
            }
        }
        out.write_all(closing.as_bytes())?;
        out.flush()?;
        Ok(Input { original: self.original.clone(), name: self.name.clone(), path, ..*self })
    }
}

impl Drop for Input {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(&self.path);
    }
}

/// With dots for blanks, which every peer reads.
pub fn puzzles_in(file: &Path) -> Result<impl Iterator<Item = String> + use<>> {
    let lines =
        BufReader::new(File::open(file).with_context(|| file.display().to_string())?).lines();
    let starts =
        lines.map_while(Result::ok).filter_map(|line| Some(line.get(..81)?.replace('0', ".")));
    Ok(starts.filter(|start| start.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit())))
}

/// Sets of our own, for a run with no files.
pub fn generated() -> Result<Vec<PathBuf>> {
    let sets = [("easy", "--level=easy", "10000"), ("minimal", "--symmetry=none", "500")];
    let make = |(name, kind, count)| {
        let path = Path::new(SCRATCH).join(format!("generated-{name}.txt"));
        let mut sudoku = Command::new(env!("CARGO_BIN_EXE_sudoku"));
        sudoku.args(["generate", "--seed=1", "-n", count, kind]).stdout(File::create(&path)?);
        ensure!(sudoku.status()?.success(), "cannot generate puzzles");
        Ok(path)
    };
    sets.into_iter().map(make).collect()
}
