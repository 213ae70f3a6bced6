//! A puzzle with spaces and no quotes, which the shell has cut into pieces. Each piece would get
//! an error of its own, or be taken for a flag.

use std::ffi::OsString;
use std::path::Path;

use clap::Parser;
use sudoku_lanes::AnyPuzzle;
use sudoku_lanes::variant::Puzzle;

use super::definition::{Cli, Command};
use super::retyped::command_line;
use super::words::{self, TAKE_A_GRID, ValueFlags};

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
    let words = with_roles(arguments)?;
    let groups = groups(&words);
    let count = groups.iter().find(|group| group.len() > 1)?.len();
    let is_flags_value =
        groups.windows(2).any(|pair| TAKE_A_GRID.contains(&pair[0][0].text) && pair[1].len() > 1);
    let mended: Vec<_> = groups.iter().map(|group| joined(group)).collect();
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
    let flags = ValueFlags::new();
    let mut words: Vec<Word> = Vec::new();
    for text in texts {
        let role = role_of(text, words.last(), &flags);
        words.push(Word { text, role });
    }
    Some(words)
}

fn role_of(text: &str, before: Option<&Word>, flags: &ValueFlags) -> Role {
    let follows_piece = before.is_some_and(|word| word.role == Role::Piece);
    let ends_flags = text == "--" && !follows_piece;
    if ends_flags {
        return Role::Other;
    }
    if let Some(flag) = before.filter(|word| flags.awaits_value(word.text)) {
        let starts_grid = TAKE_A_GRID.contains(&flag.text) && is_piece(text);
        return if starts_grid { Role::Piece } else { Role::Other };
    }
    if is_piece(text) {
        Role::Piece
    } else if is_section(text) {
        Role::Section
    } else {
        Role::Other
    }
}

fn joined(words: &[Word]) -> String {
    words.iter().map(|word| word.text).collect::<Vec<_>>().join(" ")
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
    joined(words).parse::<Puzzle>().is_ok()
}

fn is_sums(word: &str) -> bool {
    word.starts_with("sums:")
}
