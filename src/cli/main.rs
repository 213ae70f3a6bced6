//! The `sudoku` command: arguments in, library calls, text out.

mod args;
mod commands;
mod input;
mod interrupt;
mod origin;
mod output;
#[cfg(feature = "play")]
mod play;
mod run;
mod say;
mod screen;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use output::Status;

fn main() -> ExitCode {
    let (command, settings) = args::parse();
    let status = commands::run(command, &settings).unwrap_or_else(|error| {
        let cause = error.downcast_ref::<io::Error>();
        if cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe) {
            return Status::Yes;
        }
        say::error(&format!("{error:#}"));
        Status::Trouble
    });
    ExitCode::from(status as u8)
}
