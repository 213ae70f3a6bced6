//! The flags of the commands whose results are puzzles.

use std::ffi::OsString;
use std::ops::RangeInclusive;

use clap::Args;
use sudoku_lanes::Symmetry;
use sudoku_lanes::reasoning::{Level, Rating, Technique};

use super::help::{VARIANTS, featuring};
use super::{GridArgs, Inputs};
use crate::args::values::{
    KindOrRule, KindOrRuleParser, LEVELS, SYMMETRIES, clues, one_of, ratings, whole,
};

#[derive(Args)]
#[command(mut_args = featuring(&["size"]))]
pub struct GenerateArgs {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1, value_parser = whole::<u64>)]
    pub count: u64,
    /// How hard; several take turns [default: any]
    #[arg(long, value_parser = one_of(LEVELS), value_delimiter = ',', conflicts_with = "rating")]
    #[arg(ignore_case = true)]
    pub level: Vec<Level>,
    /// The hardest step that they need, such as x-wing
    #[arg(long, value_name = "NAME")]
    pub technique: Option<Technique>,
    /// Their number of givens, such as 22-24
    #[arg(long, value_name = "MIN-MAX", value_parser = clues)]
    pub clues: Option<RangeInclusive<usize>>,
    /// A grid or file with x or a digit for each given
    #[arg(long, value_name = "GRID", conflicts_with = "symmetry", allow_hyphen_values = true)]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    pub pattern: Option<OsString>,
    /// Their range of ratings, such as 2.5-3.4
    #[arg(long, value_name = "MIN-MAX", value_parser = ratings)]
    pub rating: Option<RangeInclusive<Rating>>,
    /// The pattern that the clues keep [default: rotate-180]
    #[arg(long, value_name = "KIND", value_parser = one_of(SYMMETRIES), ignore_case = true)]
    pub symmetry: Option<Symmetry>,
    /// Make the same puzzles every time
    #[arg(long, value_name = "N", value_parser = whole::<u64>)]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub grid: GridArgs,
    /// Extra rules, or a kind
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    #[arg(value_parser = KindOrRuleParser, help_heading = VARIANTS)]
    pub rules: Vec<KindOrRule>,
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
    #[arg(value_parser = whole::<u64>)]
    pub seed: Option<u64>,
    /// Keep only the first of puzzles that are the same in disguise
    ///
    /// It remembers about 60 bytes for each puzzle.
    #[arg(long)]
    pub unique: bool,
}
