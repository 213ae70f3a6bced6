//! The looks of things.
//!
//! The grid is a sheet of paper with its own inks, so it reads the same on light and dark terminals.
//! The words around it keep the terminal's colours. Without colour there are bold, faint, underlined
//! and reversed text, and signs.

use anstyle::{Ansi256Color, AnsiColor, Style};

use crate::output::draw::{CAUSE, FAINT, GIVEN, RIGHT, WRONG};

const PLAIN: Style = Style::new();

#[derive(Clone, Copy)]
pub struct Theme {
    pub color: bool,
}

/// What lies behind a cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Paper,
    /// On a diagonal, or in a window.
    Shaded,
    /// A drawn clue covers it.
    Clue,
    /// It shares a drawn clue with the cursor's cell.
    CursorClue,
    /// It must differ from the cursor's cell.
    Peer,
    ShadedPeer,
    /// Where a hint says to look.
    Area,
    /// A hint speaks of it.
    Pattern,
    /// It has the digit in hand.
    Twin,
    /// It clashes, or is wrong.
    Fault,
    Cursor,
    /// The cursor, in note mode.
    NoteCursor,
}

/// What a character on the grid stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Given,
    Entry,
    FaultyGiven,
    FaultyEntry,
    Note,
    /// A note of the digit in hand.
    TwinNote,
    /// A candidate of a hint's pattern.
    Cause,
    Removed,
    Placed,
    Sum,
    /// The letter, line or sign of a drawn clue, and of one that the cursor is on.
    Clue,
    CursorClue,
    RegionLine,
    CageLine,
    /// Lines between cells, and the dot in an empty one.
    Faint,
}

/// What words beside the grid stand for.
#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Strong,
    Quiet,
    Key,
    Hint,
    Good,
    Bad,
}

impl Theme {
    pub fn on_grid(self, ink: Ink, ground: Ground) -> Style {
        if self.color {
            return in_color(ink, ground);
        }
        let style = match ink {
            Ink::Given | Ink::FaultyGiven | Ink::Cause => PLAIN.bold(),
            Ink::Placed | Ink::TwinNote => PLAIN.bold().underline(),
            Ink::CursorClue => PLAIN.bold().invert(),
            Ink::Removed => PLAIN.strikethrough(),
            Ink::Faint => PLAIN.dimmed(),
            _ => PLAIN,
        };
        match ground {
            // Faint and reversed, the cursor would be a patchwork.
            Ground::Cursor | Ground::NoteCursor if ink == Ink::Faint => PLAIN.invert(),
            Ground::Cursor | Ground::NoteCursor => style.invert(),
            Ground::Twin if ink != Ink::Faint => style.underline(),
            _ => style,
        }
    }

    pub fn words(self, tone: Tone) -> Style {
        let style = match tone {
            Tone::Plain => PLAIN,
            Tone::Strong => GIVEN,
            Tone::Quiet => FAINT,
            Tone::Key => AnsiColor::Cyan.on_default().bold(),
            Tone::Hint => CAUSE,
            Tone::Good => RIGHT,
            Tone::Bad => WRONG,
        };
        if self.color { style } else { style.fg_color(None) }
    }

    /// The number of a row or column.
    pub fn label(self, has_cursor: bool) -> Style {
        self.words(if has_cursor { Tone::Key } else { Tone::Quiet })
    }
}

/// The numbers are those of the 256 colours that terminals share, which no theme changes.
fn in_color(ink: Ink, ground: Ground) -> Style {
    let paper = Ansi256Color(match ground {
        Ground::Paper => 231,      // white
        Ground::Shaded => 253,     // light grey
        Ground::Clue => 194,       // pale green
        Ground::CursorClue => 120, // green
        Ground::Peer => 195,       // pale blue
        Ground::ShadedPeer => 152, // grey blue
        Ground::Area => 230,       // cream
        Ground::Pattern => 228,    // yellow
        Ground::Twin => 153,       // light blue
        Ground::Fault => 224,      // pink
        Ground::Cursor => 81,      // sky blue
        Ground::NoteCursor => 183, // lilac
    });
    let on_paper = |color| Ansi256Color(color).on(paper);
    match ink {
        Ink::Given => on_paper(16).bold(),        // black
        Ink::Entry => on_paper(20),               // blue
        Ink::FaultyGiven => on_paper(124).bold(), // dark red
        Ink::FaultyEntry => on_paper(160),        // red
        Ink::Note => on_paper(241),               // grey
        Ink::TwinNote => Ansi256Color(235).on(Ansi256Color(153)),
        Ink::Sum => on_paper(130).bold(), // brown
        Ink::Clue => on_paper(22).bold(), // dark green
        Ink::CursorClue => Ansi256Color(16).on(Ansi256Color(120)).bold(),
        Ink::RegionLine => on_paper(235), // nearly black
        Ink::CageLine => on_paper(130),
        Ink::Faint => on_paper(249),
        // White on blue, red and green.
        Ink::Cause => Ansi256Color(231).on(Ansi256Color(26)).bold(),
        Ink::Removed => Ansi256Color(231).on(Ansi256Color(160)).bold(),
        Ink::Placed => Ansi256Color(231).on(Ansi256Color(28)).bold(),
    }
}
