//! The commands and flags. Help, completions and the manual page are all made from this.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use sudoku_lanes::Symmetry;
use sudoku_lanes::print::{Paper, PerPage};
use sudoku_lanes::reasoning::{Level, Rating, Technique};
use sudoku_lanes::variant::{BoxShape, Flaw, Kind, Rule};

use super::values::{
    EngineChoice, Format, KindOrRule, LEVELS, PAPERS, PER_PAGE, SYMMETRIES, When, one_of, range,
};

// The headings that follow a command's own flags. `-h` shows few of theirs, so as to fit a screen.
const RECORDS: &str = "Records";
const VARIANTS: &str = "Variants";
const TUNING: &str = "Tuning";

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

impl Command {
    pub fn inputs(&self) -> Option<&Inputs> {
        match self {
            Command::Solve(SolveArgs { inputs, .. })
            | Command::Check(CheckArgs { inputs, .. })
            | Command::Count(CountArgs { inputs, .. })
            | Command::Hint(HintArgs { inputs, .. })
            | Command::Print(PrintArgs { inputs, .. })
            | Command::Explain(ExplainArgs { inputs, .. })
            | Command::Rate(RateArgs { inputs, .. })
            | Command::Convert(ConvertArgs { inputs, .. }) => Some(inputs),
            Command::Generate(_) | Command::Completions { .. } | Command::Man(_) => None,
            #[cfg(feature = "play")]
            Command::Play(_) => None,
        }
    }

    /// A flag that was given, and that no other size or rules can honour.
    pub fn classic_only(&self) -> Option<&'static str> {
        match self {
            Command::Solve(args) if args.trace => Some("--trace"),
            Command::Hint(args) if !args.technique.is_empty() => Some("--technique"),
            Command::Explain(args) if args.interactive => Some("--interactive"),
            _ if self.is_deep() => Some("--deep"),
            Command::Rate(args) if args.details => Some("--details"),
            Command::Generate(args) => first_given([
                ("--rating", args.rating.is_some()),
                ("--technique", args.technique.is_some()),
                ("--clues", args.clues.is_some()),
                ("--pattern", args.pattern.is_some()),
            ]),
            Command::Convert(args) => args.transforms.flag(),
            _ => None,
        }
    }

    /// Whether `--deep` was given.
    pub fn is_deep(&self) -> bool {
        match self {
            Command::Hint(args) => args.deep,
            Command::Explain(args) => args.deep,
            Command::Rate(args) => args.deep,
            _ => false,
        }
    }

    pub fn budget(&self) -> Option<u64> {
        match self {
            #[cfg(feature = "play")]
            Command::Play(args) => args.budget,
            _ => self.inputs()?.budget,
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Command::Solve(_) => "solve",
            Command::Check(_) => "check",
            Command::Count(_) => "count",
            Command::Hint(_) => "hint",
            Command::Explain(_) => "explain",
            #[cfg(feature = "play")]
            Command::Play(_) => "play",
            Command::Rate(_) => "rate",
            Command::Generate(_) => "generate",
            Command::Convert(_) => "convert",
            Command::Print(_) => "print",
            Command::Completions { .. } => "completions",
            Command::Man(_) => "man",
        }
    }
}

#[derive(Args, Default, PartialEq)]
pub struct Inputs {
    /// A puzzle, a file of puzzles, a picture, or - for standard input
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    pub words: Vec<OsString>,
    /// Take each record's puzzle from this column or key
    #[arg(long, value_name = "NAME", help_heading = RECORDS, hide_short_help = true)]
    pub field: Option<String>,
    /// Carry each record's other fields through to its result
    #[arg(long, help_heading = RECORDS, hide_short_help = true)]
    pub keep: bool,
    #[command(flatten)]
    pub grid: GridArgs,
    /// Extra rules, such as diagonal or anti-knight
    #[arg(long, value_name = "RULE", value_delimiter = ',', help_heading = VARIANTS)]
    pub rules: Vec<Rule>,
    /// The work for one variant or deep rating [default: 10000000]
    #[arg(long, value_name = "N", help_heading = TUNING, hide_short_help = true)]
    pub budget: Option<u64>,
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct GridArgs {
    /// The side of the grid, from 4 to 25
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(4..=25))]
    #[arg(help_heading = VARIANTS, hide_short_help = true)]
    pub size: Option<u8>,
    /// The rows and columns of a box, such as 3x2
    #[arg(long = "box", value_name = "RxC", help_heading = VARIANTS, hide_short_help = true)]
    pub shape: Option<BoxShape>,
}

impl GridArgs {
    /// The kind of puzzle to make, with these words of `--rules`.
    pub fn kind(self, rules: &[String]) -> Result<Kind, Flaw> {
        let side = self.size.map(usize::from).or(self.shape.map(BoxShape::side));
        let mut kind = Kind::new(side.unwrap_or(9));
        kind.shape = self.shape;
        for rule in rules {
            match rule.as_str() {
                "jigsaw" => kind.is_jigsaw = true,
                "killer" => kind.is_killer = true,
                rule => kind.rules.push(rule.parse()?),
            }
        }
        Ok(kind)
    }
}

#[derive(Args, Default, PartialEq)]
pub struct SolveArgs {
    #[command(flatten)]
    pub inputs: Inputs,
    /// Print any solution, and do not look for a second (fastest)
    #[arg(long, conflicts_with_all = ["all", "limit"])]
    pub any: bool,
    /// Print every solution, in ascending order
    #[arg(long)]
    pub all: bool,
    /// With --all, stop after N solutions of each puzzle
    #[arg(long, value_name = "N", requires = "all")]
    pub limit: Option<u64>,
    /// Which search to use [default: auto]
    #[arg(long, help_heading = TUNING, hide_short_help = true)]
    pub engine: Option<EngineChoice>,
    /// With --engine plain, show each digit placed and taken back, on standard error
    #[arg(long, requires = "engine", help_heading = TUNING, hide_short_help = true)]
    pub trace: bool,
}

#[derive(Args)]
pub struct CheckArgs {
    #[command(flatten)]
    pub inputs: Inputs,
    /// Look for the copying slip that spoils a puzzle
    #[arg(long, conflicts_with_all = ["answer", "answer_field"])]
    pub why: bool,
    /// Mark these attempts (a grid or a file), one for each puzzle
    #[arg(long, value_name = "ATTEMPTS", allow_hyphen_values = true, value_hint = clap::ValueHint::FilePath)]
    pub answer: Option<OsString>,
    /// Mark the last full grid in this field of each record
    #[arg(long, value_name = "NAME", conflicts_with = "answer")]
    pub answer_field: Option<String>,
}

#[derive(Args)]
pub struct CountArgs {
    #[command(flatten)]
    pub inputs: Inputs,
    /// Stop counting at N; 0 is no limit
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    pub limit: u64,
}

#[derive(Args)]
pub struct HintArgs {
    #[command(flatten)]
    pub inputs: Inputs,
    /// Say only where to look, and for what
    #[arg(long)]
    pub nudge: bool,
    /// Give exactly one step, even if it only removes candidates
    #[arg(long, conflicts_with = "all")]
    pub step: bool,
    /// List each step that can be taken now, short of forcing chains
    #[arg(long)]
    pub all: bool,
    /// With --all, list only these, such as skyscraper,w-wing
    #[arg(long, value_name = "NAME", value_delimiter = ',', requires = "all")]
    pub technique: Vec<Technique>,
    /// Use nested chains in the place of trial and error
    #[arg(long, conflicts_with = "all")]
    pub deep: bool,
}

#[derive(Args)]
pub struct ExplainArgs {
    #[command(flatten)]
    pub inputs: Inputs,
    /// Go one step at a time, on a terminal
    #[arg(long)]
    pub interactive: bool,
    /// Use nested chains in the place of trial and error
    #[arg(long)]
    pub deep: bool,
}

#[derive(Args)]
pub struct GenerateArgs {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// How hard; several take turns [default: any]
    #[arg(long, value_parser = one_of(LEVELS), value_delimiter = ',', conflicts_with = "rating")]
    pub level: Vec<Level>,
    /// The hardest step that they need, such as x-wing
    #[arg(long, value_name = "NAME")]
    pub technique: Option<Technique>,
    /// Their number of givens, such as 22-24
    #[arg(long, value_name = "MIN-MAX", value_parser = range::<usize>)]
    pub clues: Option<RangeInclusive<usize>>,
    /// A grid or file with x or a digit for each given
    #[arg(long, value_name = "GRID", conflicts_with = "symmetry", allow_hyphen_values = true)]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    pub pattern: Option<OsString>,
    /// Their range of ratings, such as 2.5-3.4
    #[arg(long, value_name = "MIN-MAX", value_parser = range::<Rating>)]
    pub rating: Option<RangeInclusive<Rating>>,
    /// The pattern that the clues keep
    #[arg(long, value_name = "KIND", value_parser = one_of(SYMMETRIES))]
    #[arg(default_value = "rotate-180")]
    pub symmetry: Symmetry,
    /// Make the same puzzles every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub grid: GridArgs,
    /// Extra rules, or a kind
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    #[arg(value_parser = KindOrRule, help_heading = VARIANTS)]
    pub rules: Vec<String>,
}

#[cfg(feature = "play")]
#[derive(Args)]
#[command(mut_args = hiding(&["format", "threads", "stats"]))]
pub struct PlayArgs {
    /// A puzzle or a saved game, or its file, or - for standard input
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    pub input: Option<OsString>,
    /// Save the game in this file, or resume the one that it holds
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    pub save: Option<PathBuf>,
    /// Deal a new game of this level [default: any]
    #[arg(long, value_parser = one_of(LEVELS), conflicts_with = "input")]
    pub level: Option<Level>,
    #[command(flatten)]
    pub grid: GridArgs,
    /// Extra rules, or a new game's kind
    #[arg(long, value_name = "RULE", value_delimiter = ',', value_parser = KindOrRule)]
    #[arg(help_heading = VARIANTS)]
    pub rules: Vec<String>,
    /// Deal the same new game every time
    #[arg(long, value_name = "N", conflicts_with = "input")]
    pub seed: Option<u64>,
    /// Take the puzzle from this column or key of INPUT
    #[arg(long, value_name = "NAME", requires = "input", help_heading = RECORDS, hide_short_help = true)]
    pub field: Option<String>,
    /// The work for solving a variant [default: 10000000]
    #[arg(long, value_name = "N", help_heading = TUNING, hide_short_help = true)]
    pub budget: Option<u64>,
}

#[derive(Args)]
pub struct RateArgs {
    #[command(flatten)]
    pub inputs: Inputs,
    /// Go on beyond 9.0+ with nested chains; it can take seconds
    #[arg(long)]
    pub deep: bool,
    /// Also give EP, ED and the number of clues
    #[arg(long)]
    pub details: bool,
}

#[derive(Args)]
pub struct ConvertArgs {
    #[command(flatten)]
    pub inputs: Inputs,
    #[command(flatten)]
    pub transforms: Transforms,
}

#[derive(Args, Clone, Copy)]
pub struct Transforms {
    /// Write the least of each puzzle's disguises (minlex)
    #[arg(long, conflicts_with_all = ["minimize", "shuffle"])]
    pub canonical: bool,
    /// Remove clues until none can go
    #[arg(long, conflicts_with = "shuffle")]
    pub minimize: bool,
    /// Write a random disguise of each puzzle
    #[arg(long)]
    pub shuffle: bool,
    /// With --shuffle, make the same disguises every time
    #[arg(long, value_name = "N", requires = "shuffle", conflicts_with_all = ["canonical", "minimize"])]
    pub seed: Option<u64>,
    /// Keep only the first of puzzles that are the same in disguise
    ///
    /// It remembers about 70 bytes for each puzzle.
    #[arg(long)]
    pub unique: bool,
}

impl Transforms {
    /// The first that was given.
    pub fn flag(self) -> Option<&'static str> {
        first_given([
            ("--canonical", self.canonical),
            ("--minimize", self.minimize),
            ("--shuffle", self.shuffle),
            ("--unique", self.unique),
        ])
    }
}

/// Each flag comes with whether it was given.
fn first_given<const N: usize>(flags: [(&'static str, bool); N]) -> Option<&'static str> {
    flags.into_iter().find(|(_, is_given)| *is_given).map(|(flag, _)| flag)
}

/// Hides the flags that a command refuses. They are still parsed, so that the refusal can say why.
fn hiding(ids: &'static [&str]) -> impl FnMut(clap::Arg) -> clap::Arg {
    move |arg| if ids.contains(&arg.get_id().as_str()) { arg.hide(true) } else { arg }
}

/// Keeps a command's rarer flags out of `-h`.
fn leaving_to_long_help(ids: &'static [&str]) -> impl FnMut(clap::Arg) -> clap::Arg {
    move |arg| if ids.contains(&arg.get_id().as_str()) { arg.hide_short_help(true) } else { arg }
}

#[derive(Args)]
#[command(mut_args = hiding(&["format", "threads", "stats"]))]
pub struct NoPuzzles {}

#[derive(Args)]
#[command(mut_args = hiding(&["format", "keep"]))]
#[command(mut_args = leaving_to_long_help(&["answer_caption", "rules_text", "gutter"]))]
pub struct PrintArgs {
    #[command(flatten)]
    pub inputs: Inputs,
    #[command(flatten)]
    pub options: PrintOptions,
}

#[derive(Args)]
pub struct PrintOptions {
    /// The file to write; its name ends in .pdf or .svg
    #[arg(short, long, value_name = "FILE", allow_hyphen_values = true)]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    pub output: PathBuf,
    /// Puzzles on each page [default: by their size, or 1 for SVG]
    #[arg(long, value_name = "N", value_parser = one_of(PER_PAGE))]
    pub per_page: Option<PerPage>,
    /// The size of the pages
    #[arg(long, value_parser = one_of(PAPERS), default_value = "a4")]
    pub paper: Paper,
    /// Widen the inner margin of facing pages, for binding
    #[arg(long, value_name = "MM", allow_negative_numbers = true)]
    pub gutter: Option<f32>,
    /// Add the answers, on pages of their own
    #[arg(long)]
    pub solutions: bool,
    /// A heading for every page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,
    /// The words above each puzzle, with n, level, rating, kind or a field in braces
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    pub caption: Option<String>,
    /// The same for each answer [default: the caption]
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true, requires = "solutions")]
    pub answer_caption: Option<String>,
    /// The heading of the answers [default: Solutions]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, requires = "solutions")]
    pub answer_heading: Option<String>,
    /// The words under each variant, in place of its rules; may be empty
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    pub rules_text: Option<String>,
    /// A TrueType or OpenType font for all the text and digits
    #[arg(long, value_name = "FILE", allow_hyphen_values = true, value_hint = clap::ValueHint::FilePath)]
    pub font: Option<PathBuf>,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Shared options")]
pub struct Shared {
    /// How to write results
    ///
    /// [default: grid on a terminal, else line]
    #[arg(short, long, global = true)]
    pub format: Option<Format>,
    /// How many threads to work on [default: all cores]
    #[arg(short = 'j', long, value_name = "N", global = true, hide_short_help = true)]
    pub threads: Option<NonZeroUsize>,
    /// When to use colour [default: auto]
    #[arg(long, value_name = "WHEN", global = true, hide_short_help = true)]
    color: Option<When>,
    /// Show no warnings and no progress
    #[arg(short, long, global = true, hide_short_help = true)]
    pub quiet: bool,
    /// Report time, effort and the total of each status or level on standard error
    #[arg(long, global = true, hide_short_help = true)]
    pub stats: bool,
}
