//! The user's own command line, mended, for a message that says what to type instead.

use std::ffi::{OsStr, OsString};

use super::words;
use crate::say;

/// The command with these arguments, as a shell must be given it.
pub fn command_line(arguments: &[impl AsRef<OsStr>]) -> String {
    let mut line = String::from("sudoku");
    for argument in arguments {
        line.push(' ');
        line += &quoted(&argument.as_ref().to_string_lossy());
    }
    line
}

/// The command that is running, with standard input in the place of all these inputs.
pub fn reading_from_a_pipe(inputs: &[OsString]) -> String {
    let mut arguments = Vec::new();
    let mut has_pipe = false;
    for word in words::shield_puzzles(std::env::args_os()).into_iter().skip(1) {
        if let Some((flag, value)) = words::grid_flag_and_value(&word)
            && inputs.iter().any(|input| input == value)
        {
            arguments.push(format!("{flag}=-").into());
        } else if !inputs.contains(&word) {
            arguments.push(word);
        } else if !has_pipe {
            arguments.push("-".into());
            has_pipe = true;
        }
    }
    command_line(&arguments)
}

/// A word as a shell must be given it.
pub fn quoted(word: &str) -> String {
    let is_plain = |char: char| char.is_alphanumeric() || "._-/=,:+".contains(char);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }
    format!("'{}'", say::printable(word).replace('\'', r"'\''"))
}
