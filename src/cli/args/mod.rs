//! From the words on the command line to a command and its settings.

mod definition;
mod values;

use std::ffi::{OsStr, OsString};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::Path;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, ValueEnum};
pub use definition::{Cli, Command, GenerateArgs, HintArgs, Inputs, PrintOptions, Transforms};
use definition::{ExplainArgs, RateArgs, Shared, SolveArgs};
use sudoku_lanes::reasoning::Technique;
use sudoku_lanes::search::Vectors;
pub use values::{Engine, Format, limit_or_none};

use crate::say;

/// More threads than this would only add memory.
const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(256).unwrap();

/// The flags that all commands share, with defaults filled in.
#[derive(Clone, Copy)]
pub struct Settings {
    pub format: Format,
    /// Whether standard output takes colour.
    pub color: bool,
    pub keep: bool,
    /// The guesses that a variant may take, or the work of a deep rating.
    pub budget: u64,
    /// Whether nested chains are wanted.
    pub deep: bool,
    pub quiet: bool,
    pub stats: bool,
    pub vectors: Vectors,
    threads: Option<NonZeroUsize>,
}

impl Settings {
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
    let words = shield_puzzles(std::env::args_os());
    choose_color(&words);
    if let Some(name) = words.get(1).and_then(|word| intended_command(word)) {
        refuse(&format!(
            "there is no file or command '{}'; did you mean `{name}`?",
            words[1].to_string_lossy().escape_debug()
        ));
    }
    let Cli { command, solve, shared } = inputs_alone(&words).unwrap_or_else(|| by_clap(&words));
    let command = match command {
        None => Command::Solve(solve),
        Some(command) if solve == SolveArgs::default() => command,
        Some(command) => refuse(&format!(
            "put '{0}' first, before its inputs and flags; a file of that name is written ./{0}",
            command.name()
        )),
    };
    if let Err(message) = check(&command, &shared) {
        refuse(&message);
    }
    // Results are written as bytes, so a Windows console must be told to expect colour codes.
    anstyle_query::windows::enable_ansi_colors();
    let keep = command.inputs().is_some_and(|inputs| inputs.keep);
    let default = if io::stdout().is_terminal() && !keep { Format::Grid } else { Format::Line };
    let settings = Settings {
        format: shared.format.unwrap_or(default),
        color: anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
        keep,
        deep: matches!(
            &command,
            Command::Rate(RateArgs { deep: true, .. })
                | Command::Hint(HintArgs { deep: true, .. })
                | Command::Explain(ExplainArgs { deep: true, .. })
        ),
        budget: command
            .inputs()
            .and_then(|inputs| inputs.budget)
            .unwrap_or(sudoku_lanes::variant::Solver::BUDGET),
        quiet: shared.quiet,
        stats: shared.stats,
        vectors: vectors().unwrap_or_else(|message| refuse(&message)),
        threads: shared.threads,
    };
    (command, settings)
}

/// With no command and no flag there is nothing to parse, and setting clap up would take longer than
/// solving the puzzle.
fn inputs_alone(words: &[OsString]) -> Option<Cli> {
    let is_input = |word: &str| !word.starts_with('-') && !is_command(word);
    let words =
        words.get(1..).filter(|words| words.iter().all(|it| it.to_str().is_some_and(is_input)))?;
    let inputs = Inputs { words: words.to_vec(), ..Inputs::default() };
    Some(Cli {
        command: None,
        solve: SolveArgs { inputs, ..SolveArgs::default() },
        shared: Shared::default(),
    })
}

fn by_clap(words: &[OsString]) -> Cli {
    Cli::try_parse_from(words).unwrap_or_else(|error| {
        // The message quotes the words, so it is made from a copy that cannot command a terminal.
        let printable = words.iter().map(|word| say::printable(&word.to_string_lossy()));
        exit(&Cli::try_parse_from(printable).err().unwrap_or(error))
    })
}

fn is_command(word: &str) -> bool {
    word == "help" || Command::has_subcommand(word)
}

fn refuse(message: &str) -> ! {
    exit(&Cli::command().error(ErrorKind::ArgumentConflict, message))
}

/// Prints help or a usage error. Help that cannot be written is a failure, unless its pipe has closed.
fn exit(error: &clap::Error) -> ! {
    let text = error.render().ansi().to_string();
    let write = |out: &mut dyn Write| out.write_all(text.as_bytes()).and_then(|()| out.flush());
    match if error.use_stderr() {
        write(&mut anstream::stderr())
    } else {
        write(&mut anstream::stdout())
    } {
        Err(failure) if failure.kind() != io::ErrorKind::BrokenPipe => {
            say::error(&format!("cannot write the output: {failure}"));
            std::process::exit(2)
        }
        _ => std::process::exit(error.exit_code()),
    }
}

/// Before clap runs, since it stops at `--help` and at the first error.
fn choose_color(words: &[OsString]) {
    let words: Vec<_> =
        words.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--").collect();
    let value = |at: usize| {
        if words[at] == "--color" {
            words.get(at + 1).map(|word| &**word)
        } else {
            words[at].strip_prefix("--color=")
        }
    };
    let when = (0..words.len()).rev().find_map(|at| values::When::from_str(value(at)?, false).ok());
    when.inspect(|when| when.choice().write_global());
}

/// The command that a word nearly is. To clap, any word that is no command is an input.
fn intended_command(word: &OsStr) -> Option<String> {
    let word = word.to_str().filter(|word| word.chars().all(char::is_alphabetic))?;
    if is_command(word) || Path::new(word).exists() {
        return None;
    }
    let cli = Cli::command();
    let mut names = cli.get_subcommands().map(clap::Command::get_name).chain(["help"]);
    let is_near = |name: &&str| {
        let slips = strsim::damerau_levenshtein(&word.to_lowercase(), name);
        slips <= name.len() / 7 + 1 || (word.len() >= 3 && name.starts_with(word))
    };
    names.find(is_near).map(String::from)
}

/// A puzzle with dashes for blanks looks like a flag. A space before it, which the reader ignores,
/// makes it a value; so does `./` before a file.
fn shield_puzzles(words: impl Iterator<Item = OsString>) -> Vec<OsString> {
    const TAKE_ANY_TEXT: [&str; 8] = [
        "-o",
        "--output",
        "--title",
        "--caption",
        "--answer-caption",
        "--font",
        "--answer",
        "--pattern",
    ];
    let (mut shielded, mut has_ended) = (Vec::<OsString>::new(), false);
    for word in words {
        let is_value =
            shielded.last().is_some_and(|last| TAKE_ANY_TEXT.iter().any(|flag| last == flag));
        has_ended |= word == "--" && !is_value;
        let puzzle = word.to_str().filter(|word| {
            !is_value
                && !has_ended
                && word.starts_with('-')
                && word.len() >= 9
                && !word.chars().take(3).any(char::is_alphabetic)
        });
        shielded.push(
            puzzle
                .map(|it| format!("{}{it}", if Path::new(it).exists() { "./" } else { " " }).into())
                .unwrap_or(word),
        );
    }
    shielded
}

/// A flag that the command cannot honour is refused, never ignored.
fn check(command: &Command, shared: &Shared) -> Result<(), String> {
    let name = command.name();
    let grid = if let Command::Generate(args) = command {
        Some(args.grid)
    } else {
        command.inputs().map(|inputs| inputs.grid)
    };
    if let Some((size, shape)) = grid.and_then(|grid| grid.size.zip(grid.shape))
        && usize::from(size) != shape.side()
    {
        return Err(format!("a box of {shape} does not fit a grid of size {size}"));
    }
    let is_variant = grid.is_some_and(|grid| {
        grid.size.is_some_and(|size| size != 9) || grid.shape.is_some_and(|shape| shape.side() != 9)
    }) || command.inputs().is_some_and(|inputs| !inputs.rules.is_empty())
        || matches!(command, Command::Generate(args) if !args.rules.is_empty());
    if let Some(flag) = command
        .classic_only()
        .or((shared.format == Some(Format::Marks)).then_some("--format marks"))
        .filter(|_| is_variant)
    {
        return Err(format!(
            "'{flag}' is only for classic puzzles, so it cannot go with another size or other rules"
        ));
    }
    Err(match command {
        Command::Solve(args) if args.all && args.engine == Some(Engine::Plain) => {
            "'--engine plain' stops at the first solution, so it cannot do '--all'".into()
        }
        Command::Solve(args) if args.trace && args.engine != Some(Engine::Plain) => {
            "only the plain search can be traced; use '--engine plain'".into()
        }
        Command::Hint(args) if args.technique.iter().any(Technique::is_chain) => {
            "'--all' lists no forcing chains or cycles, as there are too many; leave them out of '--technique'".into()
        }
        Command::Hint(args) if (args.all || args.nudge) && shared.format == Some(Format::Marks) => {
            "'--all' and '--nudge' take no step, so there are no new marks to write".into()
        }
        Command::Explain(args) if args.interactive && (args.inputs.keep || shared.stats || shared.format.is_some_and(|it| it != Format::Grid)) => {
            "'--interactive' draws on the terminal; leave out '--format', '--keep' and '--stats'".into()
        }
        Command::Completions { .. } | Command::Man(_) if shared.stats || shared.threads.is_some() => {
            format!("'{name}' works on no puzzles, so it takes no '--stats' or '--threads'")
        }
        Command::Print(_) | Command::Completions { .. } | Command::Man(_)
            if shared.format.is_some() =>
        {
            format!("'{name}' writes no results; leave out '--format'")
        }
        Command::Print(args) if args.inputs.keep => {
            "'print' writes no results; leave out '--keep'".into()
        }
        _ => return Ok(()),
    })
}

/// `SUDOKU_VECTORS` and `SUDOKU_LANES` overrule the solver's choices, to time the others.
fn vectors() -> Result<Vectors, String> {
    let Some(lanes) = std::env::var_os("SUDOKU_LANES").filter(|lanes| !lanes.is_empty()) else {
        return instructions();
    };
    let vectors = instructions()?.with_lanes(lanes.to_string_lossy().parse().unwrap_or(0));
    vectors.ok_or("SUDOKU_LANES must be 256 or 512".into())
}

fn instructions() -> Result<Vectors, String> {
    let Some(wanted) = std::env::var_os("SUDOKU_VECTORS").filter(|name| !name.is_empty()) else {
        return Ok(Vectors::default());
    };
    let supported = Vectors::supported();
    supported.iter().copied().find(|vectors| wanted == vectors.name()).ok_or_else(|| {
        let names: Vec<_> = supported.iter().map(|vectors| vectors.name()).collect();
        format!("on this processor SUDOKU_VECTORS must be one of: {}", names.join(", "))
    })
}
