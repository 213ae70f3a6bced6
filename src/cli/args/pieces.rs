//! A puzzle with spaces and no quotes, which the shell has cut into pieces. Each piece would get
//! an error of its own, or be taken for a flag.

use std::ffi::OsString;
use std::path::Path;

use clap::{CommandFactory, Parser};
use sudoku_lanes::AnyPuzzle;
use sudoku_lanes::variant::Puzzle;

use super::definition::{Cli, Command};
use super::retyped::command_line;
use super::words::{self, TAKE_A_GRID};

/// Two words may be two mistyped puzzles, and each deserves its own error.
const FEWEST_PIECES: usize = 3;
/// The characters in a band with its borders. A longer word may be a mistyped puzzle too.
const LONGEST_PIECE: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// A few cells or borders.
    Piece,
    /// Any other word that could be part of a puzzle, such as a killer's `sums:`.
    Section,
    /// A command, a file, a flag or a flag's value.
    Other,
}

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    role: Role,
}

/// The one message for such a command line, which shows it with the quotes.
pub fn advice(words: &[OsString]) -> Option<String> {
    let arguments = words.get(1..)?;
    if !may_have_pieces(arguments) {
        return None;
    }
    let mut mended: Vec<String> = Vec::new();
    let mut counts = Vec::new();
    let mut is_flags_value = false;
    for group in groups(&with_roles(arguments)?) {
        if group.len() > 1 {
            counts.push(group.len());
            is_flags_value |= mended.last().is_some_and(|flag| TAKE_A_GRID.contains(&&**flag));
        }
        mended.push(group.iter().map(|word| word.text).collect::<Vec<_>>().join(" "));
    }
    let count = counts.first()?;
    // Beside other inputs the pieces are left to fail alone, so that the others get their results.
    if count_inputs(&mended)? > 1 && !is_flags_value {
        return None;
    }
    let line = command_line(&mended);
    Some(format!(
        "these {count} arguments look like one puzzle with spaces in it; put it in quotes:\n{line}"
    ))
}

/// A quick test, since the full one must set clap up.
fn may_have_pieces(arguments: &[OsString]) -> bool {
    let is_piece = |word: &OsString| word.to_str().is_some_and(is_piece);
    // The first of them may be joined to its flag.
    arguments.windows(FEWEST_PIECES - 1).any(|words| words.iter().all(is_piece))
        || (arguments.len() > 1
            && arguments.iter().any(|word| word.to_str().is_some_and(is_lone_section)))
}

fn with_roles(arguments: &[OsString]) -> Option<Vec<Word<'_>>> {
    let mut texts = Vec::new();
    for argument in arguments {
        match words::grid_flag_and_value(argument) {
            Some((flag, value)) => texts.extend([flag, value]),
            // Without the space that shields a row with dashes.
            None => texts.push(argument.to_str()?.trim_start()),
        }
    }
    let take_a_value = flags_that_take_a_value();
    let mut words: Vec<Word> = Vec::new();
    for text in texts {
        let before = words.last().map_or("", |word| word.text);
        let is_value = take_a_value.iter().any(|flag| flag == before);
        let ends_flags = text == "--" && words.last().is_none_or(|word| word.role != Role::Piece);
        let role = if is_piece(text) && !ends_flags && (!is_value || TAKE_A_GRID.contains(&before))
        {
            Role::Piece
        } else if is_section(text) && !is_value {
            Role::Section
        } else {
            Role::Other
        };
        words.push(Word { text, role });
    }
    Some(words)
}

fn flags_that_take_a_value() -> Vec<String> {
    let mut cli = Cli::command();
    cli.build();
    let mut names = Vec::new();
    for flag in cli.get_subcommands().flat_map(clap::Command::get_arguments) {
        if flag.get_action().takes_values() {
            names.extend(flag.get_short().map(|short| format!("-{short}")));
            names.extend(flag.get_long().map(|long| format!("--{long}")));
        }
    }
    names
}

/// The words that belong together, in order. Most stand alone.
fn groups<'a>(words: &'a [Word<'a>]) -> Vec<&'a [Word<'a>]> {
    let mut groups = Vec::new();
    for loose in words.chunk_by(|word, next| word.role != Role::Other && next.role != Role::Other) {
        if loose[1..].iter().any(|word| is_sums(word.text)) || are_sections_of_one(loose) {
            groups.push(loose);
            continue;
        }
        for run in loose.chunk_by(|word, next| word.role == Role::Piece && next.role == Role::Piece)
        {
            if run.len() >= FEWEST_PIECES && run.iter().any(|word| word.text != "-") {
                groups.push(run);
            } else {
                groups.extend(run.chunks(1));
            }
        }
    }
    groups
}

/// `None` if quotes alone do not mend the command line.
fn count_inputs(arguments: &[String]) -> Option<usize> {
    let line = std::iter::once("sudoku".into()).chain(arguments.iter().map(OsString::from));
    let cli = Cli::try_parse_from(words::shield_puzzles(line)).ok()?;
    let command = cli.command.unwrap_or(Command::Solve(cli.solve));
    Some(command.inputs().map_or(0, |inputs| inputs.words.len()))
}

fn is_piece(word: &str) -> bool {
    let is_of_grid = |char: char| char.is_ascii_digit() || ".xX_*-+|,;/[] ".contains(char);
    word.len() <= LONGEST_PIECE
        && word.chars().all(is_of_grid)
        && !Path::new(word).is_file()
        && word.parse::<AnyPuzzle>().is_err()
}

fn is_section(word: &str) -> bool {
    words::is_input(word.as_ref()) && !word.contains([' ', '\n']) && !Path::new(word).is_file()
}

/// Whether it starts with a keyword, as `rules:diagonal` does, and is no puzzle by itself.
fn is_lone_section(word: &str) -> bool {
    let is_keyword =
        |word: &str| word.chars().all(|char| char.is_ascii_alphabetic() || char == '-');
    let has_keyword = word.split_once(':').is_some_and(|(keyword, _)| is_keyword(keyword));
    has_keyword && is_section(word) && word.parse::<Puzzle>().is_err()
}

/// Whether a word lacks a grid, and they all make one puzzle, even one whose givens clash.
fn are_sections_of_one(words: &[Word]) -> bool {
    if !words.iter().any(|word| is_lone_section(word.text)) {
        return false;
    }
    let joined = words.iter().map(|word| word.text).collect::<Vec<_>>().join(" ");
    joined.parse::<Puzzle>().is_ok()
}

fn is_sums(word: &str) -> bool {
    word.starts_with("sums:")
}
