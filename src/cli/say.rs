//! Messages on standard error. A failure to write one is ignored: there is nowhere left to report
//! it.
//!
//! An error or a warning is wrapped only as far as its first line break. So a caller puts a command
//! to paste after one.

use std::io::{self, IsTerminal, Write};

use anstyle::{AnsiColor, Style};
use sudoku_lanes::text::Excerpt;

/// The width to which text for people is wrapped.
pub const COLUMNS: usize = 80;

const ERROR: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Magenta.on_default().bold();

pub fn error(message: &str) {
    labelled(ERROR, "error", message);
}

pub fn warning(message: &str) {
    labelled(WARNING, "warning", message);
}

pub fn note(message: &str) {
    write(&format!("{message}\n"));
}

/// Shows a person the offending line, with the place marked.
pub fn excerpt(excerpt: &Excerpt) {
    // Leaves room for the indent.
    const WIDTH: usize = COLUMNS - 10;
    if !io::stderr().is_terminal() {
        return;
    }
    let skipped = excerpt.column.map_or(0, |column| (column + 10).saturating_sub(WIDTH));
    let mut rest = excerpt.text.chars().skip(skipped);
    let shown: String = rest.by_ref().take(WIDTH).collect();
    let before = if skipped > 0 { "…" } else { " " };
    let after = if rest.next().is_some() { "…" } else { "" };
    write(&format!("   {before}{shown}{after}\n"));
    if let Some(column) = excerpt.column {
        write(&format!("    {}{ERROR}^{ERROR:#}\n", " ".repeat(column - skipped)));
    }
}

/// A count and its noun: "1 puzzle", "2 guesses".
pub fn counted(count: u64, noun: &str) -> String {
    match count {
        1 => format!("1 {noun}"),
        _ if noun.ends_with('s') => format!("{count} {noun}es"),
        _ => format!("{count} {noun}s"),
    }
}

/// Replaces the control characters in a user's text, so that it cannot command a terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// In a log a message is one line. On a terminal it keeps its breaks, and the first line is wrapped.
fn labelled(style: Style, label: &str, message: &str) {
    let mut lines: Vec<_> = message.split('\n').map(printable).collect();
    lines[0].insert_str(0, &format!("{style}{label}:{style:#} "));
    if !io::stderr().is_terminal() {
        return note(&lines.join(" "));
    }
    let options = textwrap::Options::new(COLUMNS).break_words(false);
    lines[0] =
        textwrap::fill(&lines[0], options.word_splitter(textwrap::WordSplitter::NoHyphenation));
    note(&lines.join("\n"));
}

fn write(text: &str) {
    // Stripped here rather than by the stream, so that a message is one write.
    let _ = match anstream::AutoStream::choice(&io::stderr()) {
        anstream::ColorChoice::Never => {
            io::stderr().write_all(anstream::adapter::strip_str(text).to_string().as_bytes())
        }
        _ => anstream::stderr().write_all(text.as_bytes()),
    };
}
