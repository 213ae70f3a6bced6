//! Where a flag stands in a command's help, and whether it is shown at all.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ValueEnum};

use crate::args::values::Format;

// The headings that follow a command's own flags. `-h` shows few of theirs, so as to fit a screen.
pub const RECORDS: &str = "Records";
pub const VARIANTS: &str = "Variants";
pub const TUNING: &str = "Tuning";

/// Hides the flags that a command refuses. They are still parsed, so that the refusal can say why.
pub fn hiding(ids: &'static [&str]) -> impl FnMut(Arg) -> Arg {
    move |arg| if ids.contains(&arg.get_id().as_str()) { arg.hide(true) } else { arg }
}

/// Brings into `-h` the shared flags that are among a command's main ones.
pub fn featuring(ids: &'static [&str]) -> impl FnMut(Arg) -> Arg {
    move |arg| if ids.contains(&arg.get_id().as_str()) { arg.hide_short_help(false) } else { arg }
}

/// Hides the formats that a command refuses. They too are still parsed.
pub fn not_writing(refused: &'static [Format]) -> impl FnMut(Arg) -> Arg {
    move |arg| {
        if arg.get_id() != "format" {
            return arg;
        }
        let value =
            |format: &Format| Some(format.to_possible_value()?.hide(refused.contains(format)));
        let names = PossibleValuesParser::new(Format::value_variants().iter().filter_map(value));
        arg.value_parser(names.try_map(|name| Format::from_str(&name, true)))
    }
}
