//! From the words on the command line to a command and its settings.
//!
//! `words` prepares the words, clap parses them by the `definition`, and `conflicts` refuses what
//! cannot go together. Invariant: a command that is returned can honour every flag that was given,
//! or `idle` has warned that the flag does nothing.

mod conflicts;
mod definition;
mod idle;
mod pieces;
#[cfg(feature = "play")]
mod play;
mod retyped;
#[cfg(test)]
mod tests;
mod values;
mod words;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
#[cfg(feature = "play")]
pub use definition::PlayArgs;
pub use definition::{Cli, Command, GenerateArgs, HintArgs, Inputs, PrintOptions, Transforms};
use definition::{Shared, SolveArgs};
pub use retyped::{reading_from_a_pipe, shell_word};
use sudoku_lanes::search::Vectors;
pub use values::{Destination, EngineChoice, Format, limit_or_none};
pub use words::is_command;

use crate::say;

/// More threads than this would only add memory.
const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(256).unwrap();

/// The flags that all commands share, with defaults filled in.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub format: Format,
    /// Whether standard output takes colour.
    pub color: bool,
    pub destination: Destination,
    pub keep: bool,
    /// The guesses that a variant may take, or the work of a deep rating, if a number was given.
    pub budget: Option<u64>,
    /// Whether nested chains are wanted.
    pub deep: bool,
    /// A flag that was given, and that a variant cannot take.
    pub classic_only: Option<&'static str>,
    pub quiet: bool,
    pub stats: bool,
    pub vectors: Vectors,
    threads: Option<NonZeroUsize>,
}

impl Settings {
    fn new(command: &Command, shared: &Shared) -> Result<Settings, String> {
        let keep = command.inputs().is_some_and(|inputs| inputs.keep);
        let destination =
            if io::stdout().is_terminal() { Destination::Terminal } else { Destination::Pipe };
        let is_for_people = destination == Destination::Terminal && !keep;
        let usual_format = if is_for_people { Format::Grid } else { Format::Line };
        Ok(Settings {
            format: shared.format.unwrap_or(usual_format),
            color: anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
            destination,
            keep,
            budget: command.budget(),
            deep: command.is_deep(),
            classic_only: conflicts::classic_only(command, shared),
            quiet: shared.quiet,
            stats: shared.stats,
            vectors: vectors()?,
            threads: shared.threads,
        })
    }

    /// Asked for only when needed, since counting the cores takes longer than solving a puzzle.
    pub fn threads(&self) -> NonZeroUsize {
        let threads = self.threads.or_else(|| std::thread::available_parallelism().ok());
        threads.unwrap_or(NonZeroUsize::MIN).min(MOST_THREADS)
    }
}

/// The seed that was given, or a fresh one. `--stats` tells which.
pub fn seed_or_fresh(seed: Option<u64>, settings: &Settings) -> u64 {
    // The standard library keys its hashers from the system's randomness.
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    if settings.stats {
        say::note(&format!("seed {seed}"));
    }
    seed
}

/// Exits on a usage error, and after printing help.
pub fn parse() -> (Command, Settings) {
    let words = words::shield_puzzles(std::env::args_os());
    #[cfg(feature = "play")]
    let words = play::shield_file(words);
    // Before clap runs, since it stops at `--help` and at the first error.
    if let Some(when) = words::color(&words) {
        when.choice().write_global();
    }
    if let Some(word) = words.get(1)
        && let Some(name) = words::intended_command(word)
    {
        let word = word.to_string_lossy();
        let word = word.escape_debug();
        refuse(&format!("there is no file or command '{word}'; did you mean `{name}`?"));
    }
    if let Some(advice) = pieces::advice(&words) {
        say::error(&advice);
        std::process::exit(2);
    }
    let cli = inputs_alone(&words).unwrap_or_else(|| by_clap(&words));
    let (command, settings) = interpret(cli).unwrap_or_else(|message| refuse(&message));
    if !settings.quiet {
        idle::warn(&command, &settings);
    }
    (command, settings)
}

fn interpret(Cli { command, solve, shared }: Cli) -> Result<(Command, Settings), String> {
    let command = match command {
        None => Command::Solve(solve),
        Some(command) if solve == SolveArgs::default() => command,
        Some(command) => {
            let name = command.name();
            return Err(format!(
                "put '{name}' first, before its inputs and flags; \
                 a file of that name is written ./{name}"
            ));
        }
    };
    conflicts::check(&command, &shared)?;
    // Results are written as bytes, so a Windows console must be told to expect colour codes.
    anstyle_query::windows::enable_ansi_colors();
    let settings = Settings::new(&command, &shared)?;
    Ok((command, settings))
}

/// With no command and no flag there is nothing to parse, and setting clap up would take longer than
/// solving the puzzle.
fn inputs_alone(words: &[OsString]) -> Option<Cli> {
    let (_program, words) = words.split_first()?;
    if !words.iter().all(|word| words::is_input(word)) {
        return None;
    }
    let inputs = Inputs { words: words.to_vec(), ..Inputs::default() };
    let solve = SolveArgs { inputs, ..SolveArgs::default() };
    Some(Cli { command: None, solve, shared: Shared::default() })
}

fn by_clap(words: &[OsString]) -> Cli {
    Cli::try_parse_from(words).unwrap_or_else(|error| {
        // The message quotes the words, so it is made from a copy that cannot command a terminal.
        let printable = words.iter().map(|word| say::printable(&word.to_string_lossy()));
        exit(&Cli::try_parse_from(printable).err().unwrap_or(error))
    })
}

fn refuse(message: &str) -> ! {
    exit(&Cli::command().error(ErrorKind::ArgumentConflict, message))
}

/// Prints help or a usage error. Help that cannot be written is a failure, unless its pipe has closed.
fn exit(error: &clap::Error) -> ! {
    let text = error.render().ansi().to_string();
    let write = |out: &mut dyn Write| out.write_all(text.as_bytes()).and_then(|()| out.flush());
    let written = if error.use_stderr() {
        write(&mut anstream::stderr())
    } else {
        write(&mut anstream::stdout())
    };
    if let Err(failure) = written
        && failure.kind() != io::ErrorKind::BrokenPipe
    {
        say::error(&format!("cannot write the output: {failure}"));
        std::process::exit(2);
    }
    std::process::exit(error.exit_code())
}

/// `SUDOKU_VECTORS` and `SUDOKU_LANES` overrule the solver's choices, to time the others.
fn vectors() -> Result<Vectors, String> {
    let vectors = match variable("SUDOKU_VECTORS") {
        Some(name) => vectors_named(&name)?,
        None => Vectors::default(),
    };
    let Some(lanes) = variable("SUDOKU_LANES") else {
        return Ok(vectors);
    };
    let fixed = lanes.parse().ok().and_then(|lanes| vectors.with_lanes(lanes));
    fixed.ok_or_else(|| "SUDOKU_LANES must be 256 or 512".into())
}

fn vectors_named(wanted: &str) -> Result<Vectors, String> {
    let supported = Vectors::supported();
    if let Some(&vectors) = supported.iter().find(|vectors| vectors.name() == wanted) {
        return Ok(vectors);
    }
    let names: Vec<_> = supported.iter().map(|vectors| vectors.name()).collect();
    Err(format!("on this processor SUDOKU_VECTORS must be one of: {}", names.join(", ")))
}

/// An environment variable. An empty one counts as not set.
fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}
