//! The flags of `play`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Args;
use sudoku_lanes::reasoning::Level;

use super::GridArgs;
use super::help::{RECORDS, TUNING, VARIANTS, featuring, hiding};
use crate::args::values::{KindOrRule, KindOrRuleParser, LEVELS, one_of, whole};

#[derive(Args)]
#[command(mut_args = hiding(&["format", "threads", "stats"]))]
#[command(mut_args = featuring(&["size"]))]
pub struct PlayArgs {
    /// A puzzle or a saved game, or its file, or - for standard input
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    pub input: Option<OsString>,
    /// Save the game in this file, or resume the one that it holds
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    pub save: Option<PathBuf>,
    /// Deal a new game of this level [default: any]
    #[arg(long, value_parser = one_of(LEVELS), conflicts_with = "input", ignore_case = true)]
    pub level: Option<Level>,
    #[command(flatten)]
    pub grid: GridArgs,
    /// Extra rules, or a new game's kind
    #[arg(long, value_name = "RULE", value_delimiter = ',', value_parser = KindOrRuleParser)]
    #[arg(help_heading = VARIANTS)]
    pub rules: Vec<KindOrRule>,
    /// Deal the same new game every time
    #[arg(long, value_name = "N", conflicts_with = "input", value_parser = whole::<u64>)]
    pub seed: Option<u64>,
    /// Take the puzzle from this column or key of INPUT
    #[arg(long, value_name = "NAME", requires = "input", help_heading = RECORDS, hide_short_help = true)]
    pub field: Option<String>,
    /// The work for solving a variant [default: 10000000]
    #[arg(long, value_name = "N", help_heading = TUNING, hide_short_help = true)]
    #[arg(value_parser = whole::<u64>)]
    pub budget: Option<u64>,
}
