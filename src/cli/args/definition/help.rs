//! Where a flag stands in a command's help, and whether it is shown at all.

// The headings that follow a command's own flags. `-h` shows few of theirs, so as to fit a screen.
pub const RECORDS: &str = "Records";
pub const VARIANTS: &str = "Variants";
pub const TUNING: &str = "Tuning";

/// Hides the flags that a command refuses. They are still parsed, so that the refusal can say why.
pub fn hiding(ids: &'static [&str]) -> impl FnMut(clap::Arg) -> clap::Arg {
    move |arg| if ids.contains(&arg.get_id().as_str()) { arg.hide(true) } else { arg }
}

/// Keeps a command's rarer flags out of `-h`.
pub fn leaving_to_long_help(ids: &'static [&str]) -> impl FnMut(clap::Arg) -> clap::Arg {
    move |arg| if ids.contains(&arg.get_id().as_str()) { arg.hide_short_help(true) } else { arg }
}
