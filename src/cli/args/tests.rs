//! Holds the two short cuts past clap to clap's own definition.

use std::collections::BTreeSet;
use std::ffi::OsString;

use clap::{CommandFactory, Parser};

use super::words::TAKE_ANY_TEXT;
use super::{Cli, Command, inputs_alone, interpret};

fn command_line(arguments: &[&str]) -> Vec<OsString> {
    ["sudoku"].iter().chain(arguments).map(OsString::from).collect()
}

#[test]
fn skipping_clap_gives_the_same_command_and_settings() {
    let lines: [&[&str]; 5] =
        [&[], &["puzzle.txt"], &["a.txt", "b,c.txt", "a.txt"], &[" --3-2-6--"], &["./check", "é"]];
    for arguments in lines {
        let words = command_line(arguments);
        let (our_command, our_settings) = interpret(inputs_alone(&words).unwrap()).unwrap();
        let (command, settings) = interpret(Cli::try_parse_from(&words).unwrap()).unwrap();
        let (Command::Solve(our_args), Command::Solve(args)) = (our_command, command) else {
            panic!("{arguments:?} should solve");
        };
        assert!(our_args == args, "{arguments:?}");
        // `Vectors` cannot be compared, but its text can.
        assert_eq!(format!("{our_settings:?}"), format!("{settings:?}"), "{arguments:?}");
    }
}

#[test]
fn every_command_and_flag_goes_to_clap() {
    let cli = Cli::command();
    let commands = cli.get_subcommands().map(clap::Command::get_name);
    for word in commands.chain(["help", "--any", "-q", "--"]) {
        assert!(inputs_alone(&command_line(&[word])).is_none(), "{word}");
        assert!(inputs_alone(&command_line(&["puzzle.txt", word])).is_none(), "{word}");
    }
}

#[test]
fn the_flags_that_take_any_text_are_those_of_the_definition() {
    let mut cli = Cli::command();
    cli.build();
    let mut defined = BTreeSet::new();
    for command in cli.get_subcommands().chain([&cli]) {
        for flag in command.get_arguments().filter(|flag| flag.is_allow_hyphen_values_set()) {
            if let Some(short) = flag.get_short() {
                defined.insert(format!("-{short}"));
            }
            if let Some(long) = flag.get_long() {
                defined.insert(format!("--{long}"));
            }
        }
    }
    assert_eq!(defined, BTreeSet::from(TAKE_ANY_TEXT.map(String::from)));
}
