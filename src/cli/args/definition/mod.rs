//! The commands and flags. Help, completions and the manual page are all made from this.

mod asked;
mod help;
mod inputs;
mod making;
#[cfg(feature = "play")]
mod play;
mod print;
mod solving;

use std::num::NonZeroUsize;

use clap::{Args, Parser, Subcommand};
use help::hiding;
pub use inputs::{GridArgs, Inputs};
pub use making::{ConvertArgs, GenerateArgs, Transforms};
#[cfg(feature = "play")]
pub use play::PlayArgs;
pub use print::{PrintArgs, PrintOptions};
pub use solving::{CheckArgs, CountArgs, ExplainArgs, HintArgs, RateArgs, SolveArgs};

use super::values::{Format, When, whole};

/// Solve, check, explain, rate, generate and print Sudoku puzzles
///
/// With no command, it solves. A puzzle is 81 cells on one line or nine rows of nine, with 0 or .
/// for a blank; borders, titles, CSV, JSON, pencil marks, other sizes, jigsaw and killer are
/// understood, and so are photos and screenshots of classic puzzles.
///
/// To type a killer, give the letter of each cell's cage, row by row, and then each cage's sum, as
/// in the last example.
#[derive(Parser)]
#[command(name = "sudoku", version, max_term_width = 100)]
#[command(
    override_usage = "sudoku [OPTIONS] [INPUT]...\n       sudoku <COMMAND> [OPTIONS] [INPUT]..."
)]
#[command(
    help_template = "{about}\n\n{usage-heading} {usage}\n\nCommands:\n{subcommands}{after-help}"
)]
#[command(after_help = "\
`sudoku COMMAND -h` lists its main flags, and `--help` all of them.
Exit status: 0 if all is well, 1 if a puzzle fails, 2 for bad input or usage.

Examples:
  sudoku puzzle.txt
  sudoku hint photo.jpg
  sudoku 'cages:abccbbdceedfgggf sums:a=3,b=7,c=8,d=6,e=4,f=3,g=9'")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: SolveArgs,
    #[command(flatten)]
    pub shared: Shared,
}

// Building every command's flags takes longer than solving a puzzle, so it is put off.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Print each puzzle's solution (the default)
    #[command(after_help = "\
Examples:
  sudoku solve puzzle.txt
  sudoku solve photo.jpg
  sudoku solve 'cages:abccbbdceedfgggf sums:a=3,b=7,c=8,d=6,e=4,f=3,g=9'
  sudoku solve --any million.txt > solutions.txt")]
    Solve(SolveArgs),
    /// Say if a puzzle has one solution, find a typo, or mark an attempt
    #[command(after_help = "\
Examples:
  sudoku check --why puzzle.txt
  sudoku check puzzle.txt --answer attempt.txt")]
    Check(CheckArgs),
    /// Count each puzzle's solutions
    #[command(after_help = "\
Example:
  sudoku count --limit 1000 puzzles.txt")]
    Count(CountArgs),
    /// Show the easiest way to the next digit
    #[command(after_help = "\
Examples:
  sudoku hint puzzle.txt
  sudoku hint --nudge puzzle.txt
  sudoku hint --all --technique x-wing,skyscraper marks.txt")]
    Hint(HintArgs),
    /// Show every step to the solution
    #[command(after_help = "\
Example:
  sudoku explain puzzle.txt")]
    Explain(ExplainArgs),
    /// Play a puzzle on the terminal, with notes, undo and hints
    #[cfg(feature = "play")]
    #[command(after_help = "\
With no INPUT it resumes the last unfinished game, or deals a new one.
Every move is saved: to --save, else to INPUT if that is a saved game, else in
your data folder. The keys are on the screen.

Examples:
  sudoku play
  sudoku play --level hard --rules killer
  sudoku play puzzle.txt --save game.json")]
    Play(PlayArgs),
    /// Rate each puzzle on the Sudoku Explainer scale
    #[command(after_help = "\
Levels: easy below 1.5, medium below 2.5, hard below 5.0, then diabolical.
A rating with + is a lower bound.

Examples:
  sudoku rate puzzle.txt
  sudoku rate --format csv puzzles.txt > rated.csv")]
    Rate(RateArgs),
    /// Make new puzzles, each with exactly one solution
    #[command(after_help = "\
Examples:
  sudoku generate --level easy
  sudoku generate -n 100 --rating 4.0-4.4 --seed 7 > wings.txt")]
    Generate(GenerateArgs),
    /// Write puzzles in another format or form, unsolved
    #[command(after_help = "\
Examples:
  sudoku convert sheet.csv > puzzles.txt
  sudoku convert --unique --format rows puzzles.txt")]
    Convert(ConvertArgs),
    /// Lay puzzles out on pages, as PDF or SVG
    #[command(after_help = "\
Examples:
  sudoku print puzzle.txt -o puzzle.svg
  sudoku generate -n 12 | sudoku print -o week.pdf --solutions")]
    Print(PrintArgs),
    /// Write a completion script for a shell
    #[command(after_help = "\
Example:
  source <(sudoku completions bash)")]
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
        #[command(flatten)]
        none: NoPuzzles,
    },
    /// Write the manual page
    #[command(after_help = "\
Example:
  sudoku man | man -l -")]
    Man(NoPuzzles),
}

#[derive(Args)]
#[command(mut_args = hiding(&["format", "threads", "stats"]))]
pub struct NoPuzzles {}

#[derive(Args, Default)]
#[command(next_help_heading = "Shared options")]
pub struct Shared {
    /// How to write results
    ///
    /// [default: grid on a terminal, else line]
    #[arg(short, long, global = true, ignore_case = true)]
    pub format: Option<Format>,
    /// How many threads to work on [default: all cores]
    #[arg(short = 'j', long, value_name = "N", global = true, hide_short_help = true)]
    #[arg(value_parser = whole::<NonZeroUsize>)]
    pub threads: Option<NonZeroUsize>,
    /// When to use colour [default: auto]
    #[arg(long, value_name = "WHEN", global = true, hide_short_help = true)]
    #[arg(ignore_case = true)]
    color: Option<When>,
    /// Show no warnings and no progress
    #[arg(short, long, global = true, hide_short_help = true)]
    pub quiet: bool,
    /// Report time, effort and the total of each status or level on standard error
    #[arg(long, global = true, hide_short_help = true)]
    pub stats: bool,
}
