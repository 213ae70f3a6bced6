//! The INPUTs, and the flags that say how to read them.

use std::ffi::OsString;

use clap::Args;
use sudoku_lanes::variant::{BoxShape, Kind, Rule};

use super::help::{RECORDS, TUNING, VARIANTS};
use crate::args::values::{KindOrRule, side, whole};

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
    #[arg(value_parser = whole::<u64>)]
    pub budget: Option<u64>,
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct GridArgs {
    /// The side of the grid, from 4 to 25
    #[arg(long, value_name = "N", value_parser = side)]
    #[arg(help_heading = VARIANTS, hide_short_help = true)]
    pub size: Option<u8>,
    /// The rows and columns of a box, such as 3x2
    #[arg(long = "box", value_name = "RxC", help_heading = VARIANTS, hide_short_help = true)]
    pub shape: Option<BoxShape>,
}

impl GridArgs {
    /// The kind of puzzle to make, with these values of `--rules`.
    pub fn kind(self, rules: &[KindOrRule]) -> Kind {
        let side = self.size.map(usize::from).or(self.shape.map(BoxShape::side));
        let mut kind = Kind::new(side.unwrap_or(9));
        kind.shape = self.shape;
        for rule in rules {
            match *rule {
                KindOrRule::Jigsaw => kind.is_jigsaw = true,
                KindOrRule::Killer => kind.is_killer = true,
                KindOrRule::Rule(rule) => kind.rules.push(rule),
            }
        }
        kind
    }
}
