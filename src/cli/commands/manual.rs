//! `sudoku completions` and `sudoku man`. Both are made in memory, since their generators do not
//! survive a closed pipe.

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::args::Cli;
use crate::output::Status;

pub fn completions(shell: Shell) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "sudoku", &mut script);
    print(&script)
}

/// One page for everything: the default would refer to a page for each command, and there are none.
pub fn man() -> Result<Status> {
    let (cli, mut page) = (Cli::command(), Vec::new());
    let man = Man::new(cli.clone());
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
        verbatim(&mut page, &command.term_width(70).render_help().to_string())?;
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
