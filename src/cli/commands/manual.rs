//! `sudoku completions` and `sudoku man`. Both are made in memory, since their generators do not
//! survive a closed pipe.

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::args::Cli;
use crate::output::Status;

/// When the commands or their flags last changed.
const MANUAL_DATE: &str = "2026-12-25";

pub fn completions(shell: Shell) -> Result<Status> {
    let script = match shell {
        Shell::Zsh => zsh_script(),
        _ => script(shell, Cli::command()),
    };
    print(script.as_bytes())
}

fn script(shell: Shell, mut cli: clap::Command) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli, "sudoku", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// In zsh an INPUT before the command would shift the words, so it is left out, and files are
/// offered beside the commands and after any other first word.
fn zsh_script() -> String {
    let cli = Cli::command();
    let flags = cli.get_arguments().filter(|arg| !arg.is_positional()).cloned();
    let without_input = clap::Command::new("sudoku")
        .version(env!("CARGO_PKG_VERSION"))
        .args(flags)
        .subcommands(cli.get_subcommands().cloned());
    let commands: Vec<_> = cli.get_subcommands().map(clap::Command::get_name).collect();
    let files_after_other_words = format!("(^({}|help))\n_files\n;;", commands.join("|"));
    script(Shell::Zsh, without_input)
        .replacen(":: :_sudoku_commands", ":: :{_sudoku_commands; _files}", 1)
        .replacen("case $line[1] in", &format!("case $line[1] in\n{files_after_other_words}"), 1)
}

/// One page for everything: the default would refer to a page for each command, and there are none.
pub fn man() -> Result<Status> {
    let cli = Cli::command();
    let mut page = Vec::new();
    let man = Man::new(cli.clone()).date(MANUAL_DATE).manual("User Commands");
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    writeln!(page, ".SH COMMANDS")?;
    for command in cli.get_subcommands() {
        let command = command
            .clone()
            .bin_name(format!("sudoku {}", command.get_name()))
            .disable_help_flag(true);
        writeln!(page, ".SS {}", command.get_name())?;
        verbatim(&mut page, &command.term_width(70).render_long_help().to_string())?;
    }
    writeln!(page, ".SH NOTES")?;
    verbatim(&mut page, &cli.get_after_help().map(ToString::to_string).unwrap_or_default())?;
    print(&page)
}

fn verbatim(page: &mut Vec<u8>, text: &str) -> io::Result<()> {
    let mut roff = clap_mangen::roff::Roff::new();
    roff.control("nf", []).text([clap_mangen::roff::roman(text.trim_end())]).control("fi", []);
    roff.to_writer(page)
}

fn print(bytes: &[u8]) -> Result<Status> {
    let mut stdout = io::stdout();
    stdout.write_all(bytes).and_then(|()| stdout.flush()).context("cannot write the output")?;
    Ok(Status::Yes)
}
