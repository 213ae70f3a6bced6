//! The user's own command line, mended, for a message that says what to type instead.

use std::ffi::{OsStr, OsString};

use super::words::{self, ValueFlags};
use crate::say;

/// The command with these arguments, as a shell must be given it.
pub fn command_line(arguments: &[impl AsRef<OsStr>]) -> String {
    let mut line = String::from("sudoku");
    for argument in arguments {
        line.push(' ');
        line += &shell_word(&argument.as_ref().to_string_lossy());
    }
    line
}

/// The command that is running, with standard input in the place of this file. The file is the
/// value of `flag`, or else an INPUT.
pub fn reading_from_a_pipe(file: &OsStr, flag: Option<&str>) -> String {
    let mut arguments = words::shield_puzzles(std::env::args_os()).split_off(1);
    match flag {
        Some(flag) => pipe_value(&mut arguments, flag, file),
        None => pipe_input(&mut arguments, file),
    }
    command_line(&arguments)
}

fn pipe_value(arguments: &mut [OsString], flag: &str, file: &OsStr) {
    let mut follows_flag = false;
    for word in arguments {
        if follows_flag && word == file {
            *word = "-".into();
            return;
        }
        if words::grid_flag_and_value(word)
            .is_some_and(|(name, value)| name == flag && file == value)
        {
            *word = format!("{flag}=-").into();
            return;
        }
        follows_flag = word == flag;
    }
}

fn pipe_input(arguments: &mut [OsString], file: &OsStr) {
    let mut places = places_of_operands(arguments);
    if places.first().is_some_and(|&first| words::is_command(&arguments[first].to_string_lossy())) {
        places.remove(0);
    }
    if let Some(place) = places.into_iter().find(|&place| arguments[place] == file) {
        arguments[place] = "-".into();
    }
}

/// Where the words stand that are neither flags nor their values.
fn places_of_operands(arguments: &[OsString]) -> Vec<usize> {
    let flags = ValueFlags::new();
    let mut places = Vec::new();
    let mut rest = arguments.iter().map(|word| word.to_string_lossy()).enumerate();
    while let Some((place, word)) = rest.next() {
        if word == "--" {
            places.extend(place + 1..arguments.len());
            break;
        }
        if flags.awaits_value(&word) {
            rest.next();
        } else if !word.starts_with('-') {
            places.push(place);
        }
    }
    places
}

/// A word as a shell must be given it.
pub fn shell_word(word: &str) -> String {
    let is_plain = |char: char| char.is_alphanumeric() || "._-/=,:+".contains(char);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }
    format!("'{}'", say::printable(word).replace('\'', r"'\''"))
}
