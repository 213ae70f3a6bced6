//! The flags of the commands that answer a question about each puzzle.

use std::ffi::OsString;

use clap::Args;
use sudoku_lanes::reasoning::Technique;

use super::Inputs;
use super::help::{TUNING, not_writing};
use crate::args::values::{EngineChoice, Format, whole};

#[derive(Args, Default, PartialEq)]
#[command(mut_args = not_writing(&[Format::Marks]))]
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
    #[arg(long, value_name = "N", requires = "all", value_parser = whole::<u64>)]
    pub limit: Option<u64>,
    /// Which search to use [default: auto]
    #[arg(long, help_heading = TUNING, hide_short_help = true)]
    #[arg(ignore_case = true)]
    pub engine: Option<EngineChoice>,
    /// With --engine plain, show each digit placed and taken back, on standard error
    #[arg(long, requires = "engine", help_heading = TUNING, hide_short_help = true)]
    pub trace: bool,
}

#[derive(Args)]
#[command(mut_args = not_writing(&[Format::Rows, Format::Marks]))]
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
#[command(mut_args = not_writing(&[Format::Rows, Format::Marks]))]
pub struct CountArgs {
    #[command(flatten)]
    pub inputs: Inputs,
    /// Stop counting at N; 0 is no limit
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = whole::<u64>)]
    pub limit: u64,
}

#[derive(Args)]
#[command(mut_args = not_writing(&[Format::Rows, Format::Csv]))]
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
#[command(mut_args = not_writing(&[Format::Rows, Format::Csv, Format::Marks]))]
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
#[command(mut_args = not_writing(&[Format::Rows, Format::Marks]))]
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
