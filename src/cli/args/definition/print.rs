//! The flags of `print`.

use std::path::PathBuf;

use clap::Args;
use sudoku_lanes::print::{Paper, PerPage};

use super::Inputs;
use super::help::hiding;
use crate::args::values::{PAPERS, PER_PAGE, millimetres, one_of};

#[derive(Args)]
#[command(mut_args = hiding(&["format", "keep"]))]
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
    #[arg(long, value_parser = one_of(PAPERS), default_value = "a4", ignore_case = true)]
    pub paper: Paper,
    /// Widen the inner margin, for the binding
    #[arg(long, value_name = "MM", value_parser = millimetres, allow_negative_numbers = true)]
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
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, requires = "solutions")]
    pub answer_caption: Option<String>,
    /// The heading of the answers [default: Solutions]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, requires = "solutions")]
    pub answer_heading: Option<String>,
    /// Words in place of a variant's rules; may be empty
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    pub rules_text: Option<String>,
    /// A TrueType or OpenType font for text and digits
    #[arg(long, value_name = "FILE", allow_hyphen_values = true, value_hint = clap::ValueHint::FilePath)]
    pub font: Option<PathBuf>,
}
