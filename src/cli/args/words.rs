//! What must be seen in the bare words before clap has them: a puzzle that looks like a flag, the
//! choice of colour, and a misspelt command.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use clap::{CommandFactory, Subcommand, ValueEnum};

use super::definition::{Cli, Command};
use super::values::When;

/// The flags whose value may start with a dash. Asking the definition would mean building it, so a
/// test keeps the two in step.
pub const TAKE_ANY_TEXT: [&str; 10] = [
    "-o",
    "--output",
    "--title",
    "--rules-text",
    "--answer-heading",
    "--caption",
    "--answer-caption",
    "--font",
    "--answer",
    "--pattern",
];

/// The flags whose value is a grid, or a file of them.
pub const TAKE_A_GRID: [&str; 2] = ["--answer", "--pattern"];

/// The flags of any command that take a value. To learn them, clap must be set up.
pub struct ValueFlags {
    shorts: Vec<char>,
    longs: Vec<String>,
}

impl ValueFlags {
    pub fn new() -> ValueFlags {
        let mut cli = Cli::command();
        cli.build();
        let mut flags = ValueFlags { shorts: Vec::new(), longs: Vec::new() };
        for flag in cli.get_subcommands().flat_map(clap::Command::get_arguments) {
            if flag.get_action().takes_values() {
                flags.shorts.extend(flag.get_short());
                flags.longs.extend(flag.get_long().map(String::from));
            }
        }
        flags
    }

    /// Whether the next word is this one's value, as after `--field` or `-qo` but not `-fjson`.
    pub fn awaits_value(&self, word: &str) -> bool {
        if let Some(name) = word.strip_prefix("--") {
            return self.longs.iter().any(|long| long == name);
        }
        let letters = word.strip_prefix('-').unwrap_or_default();
        letters.split_once(&self.shorts[..]).is_some_and(|(_, value)| value.is_empty())
    }
}

/// The two parts of a word such as `--answer=attempt.txt`.
pub fn grid_flag_and_value(word: &OsStr) -> Option<(&str, &str)> {
    word.to_str()?.split_once('=').filter(|(flag, _)| TAKE_A_GRID.contains(flag))
}

/// A puzzle with dashes for blanks looks like a flag. A space before it, which the reader ignores,
/// makes it a value; so does `./` before a file.
pub fn shield_puzzles(words: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut shielded = Vec::new();
    let mut is_value = false;
    let mut flags_have_ended = false;
    for word in words {
        if word == "--" && !is_value {
            flags_have_ended = true;
        }
        let word = if is_value || flags_have_ended { word } else { shield(word) };
        is_value = TAKE_ANY_TEXT.iter().any(|&flag| word == flag);
        shielded.push(word);
    }
    shielded
}

fn shield(word: OsString) -> OsString {
    match word.to_str() {
        Some(text) if is_dashed_puzzle(text) => {
            let shield = if Path::new(text).exists() { "./" } else { " " };
            format!("{shield}{text}").into()
        }
        _ => word,
    }
}

/// A puzzle is at least a row long, and every flag has a letter among its first three characters.
fn is_dashed_puzzle(word: &str) -> bool {
    word.starts_with('-') && word.len() >= 9 && !word.chars().take(3).any(char::is_alphabetic)
}

/// The last `--color` that has a valid value.
pub fn color(words: &[OsString]) -> Option<When> {
    let mut choice = None;
    let mut follows_flag = false;
    for word in words.iter().take_while(|&word| word != "--") {
        let word = word.to_string_lossy();
        let value = word.strip_prefix("--color=").or(follows_flag.then_some(&word));
        if let Some(value) = value
            && let Ok(when) = When::from_str(value, true)
        {
            choice = Some(when);
        }
        follows_flag = word == "--color";
    }
    choice
}

/// Whether the word is surely neither a flag nor a command.
pub fn is_input(word: &OsStr) -> bool {
    word.to_str().is_some_and(|word| !word.starts_with('-') && !is_command(word))
}

pub fn is_command(word: &str) -> bool {
    word == "help" || Command::has_subcommand(word)
}

/// The command that a word nearly is. To clap, any word that is no command is an input.
pub fn intended_command(word: &OsStr) -> Option<String> {
    let word = word.to_str()?;
    if !word.chars().all(char::is_alphabetic) || is_command(word) || Path::new(word).exists() {
        return None;
    }
    let cli = Cli::command();
    let mut names = cli.get_subcommands().map(clap::Command::get_name).chain(["help"]);
    names.find(|name| is_nearly(word, name)).map(String::from)
}

/// Whether the word is the start of the name, or the name with a slip. A long name may have two.
fn is_nearly(word: &str, name: &str) -> bool {
    let is_start = word.len() >= 3 && name.starts_with(word);
    let slips = strsim::damerau_levenshtein(&word.to_lowercase(), name);
    is_start || slips <= 1 + name.len() / 7
}
