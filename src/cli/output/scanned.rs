//! What was read from one grid of a picture, and how a person is told of it.
//!
//! Invariant: no answer is given for a picture unless its doubtful cells are named.

use sudoku_lanes::{Cell, Grid};

use super::{draw, listed};
use crate::say::{self, counted};

#[derive(Clone)]
pub struct Scanned {
    pub content: Content,
    /// The finished grids of the picture that give no result. Its first grid tells of them.
    pub finished_beside: usize,
    /// The same for the grids that its edge cuts.
    pub cut_off_beside: usize,
    pub detail: Detail,
}

#[derive(Clone)]
pub enum Content {
    #[cfg_attr(not(feature = "scan"), expect(dead_code))]
    Game {
        givens: Grid,
        entries: Grid,
        doubtful: Vec<Cell>,
    },
    Refused {
        reason: String,
        best_reading: Option<Grid>,
    },
}

/// How much is told. Each has all of those before it.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Detail {
    Doubts,
    Warnings,
    #[default]
    Grid,
}

impl Scanned {
    pub fn new(content: Content) -> Scanned {
        Scanned { content, finished_beside: 0, cut_off_beside: 0, detail: Detail::default() }
    }

    pub fn refused(reason: String) -> Scanned {
        Scanned::new(Content::Refused { reason, best_reading: None })
    }

    /// Refuses it, since a flag asks for more rules than the classic ones. A picture is checked and
    /// repaired by those, so its reading cannot be trusted under any others.
    pub fn refuse_rules(&mut self) {
        let best_reading = match self.content {
            Content::Game { givens, .. } => Some(givens),
            Content::Refused { best_reading, .. } => best_reading,
        };
        if best_reading.is_some() {
            let reason = "only classic puzzles are read from pictures, so '--rules' needs the \
                          puzzle as text";
            self.content = Content::Refused { reason: reason.into(), best_reading };
        }
    }

    pub fn doubtful(&self) -> &[Cell] {
        match &self.content {
            Content::Game { doubtful, .. } => doubtful,
            Content::Refused { .. } => &[],
        }
    }

    pub fn best_reading(&self) -> Option<Grid> {
        match self.content {
            Content::Game { .. } => None,
            Content::Refused { best_reading, .. } => best_reading,
        }
    }

    /// Says on standard error what was read at this place. A refusal is left to its error.
    pub fn tell(&self, place: &str) {
        let passed_over = [
            (self.finished_beside, "finished grid", "crop the picture to it"),
            (self.cut_off_beside, "cut-off grid", "take a picture of the whole of it"),
        ];
        for (count, kind, remedy) in passed_over {
            if count > 0 && self.detail >= Detail::Warnings {
                let grids = counted(count as u64, kind);
                say::warning(&format!(
                    "{place}: passed over {grids} beside it; to read such a grid, {remedy}"
                ));
            }
        }
        let Content::Game { givens, entries, doubtful } = &self.content else { return };
        if self.detail >= Detail::Grid {
            say::note(&format!("{place}: read {}", in_words(givens, entries)));
            say::note(&drawn(givens, entries));
        }
        if !doubtful.is_empty() {
            let cells = listed(doubtful);
            say::warning(&format!("{place}: doubtful: {cells}; compare with the picture"));
        }
    }

    /// The same in short, for a screen that shows the grid and hides standard error.
    #[cfg(feature = "play")]
    pub fn caution(&self) -> String {
        match self.doubtful() {
            [] => "Compare this grid with the picture.".into(),
            cells => format!("Compare this grid with the picture. Doubtful: {}", listed(cells)),
        }
    }
}

/// An error's message, and below it the best reading, if there is one.
pub fn say_refusal(message: &str, best_reading: Option<Grid>) {
    let Some(reading) = best_reading else { return say::error(message) };
    say::error(&format!(
        "{message}. Compare this line with the picture, mend it, and give it instead:"
    ));
    say::note(&reading.to_string());
}

fn in_words(givens: &Grid, entries: &Grid) -> String {
    let givens = counted(givens.clues().count() as u64, "given");
    match entries.clues().count() {
        0 => givens,
        1 => format!("{givens}, in brackets, and 1 entry"),
        entries => format!("{givens}, in brackets, and {entries} entries"),
    }
}

fn drawn(givens: &Grid, entries: &Grid) -> String {
    let has_entries = *entries != Grid::EMPTY;
    let mut digits = *givens;
    for (cell, digit) in entries.clues() {
        digits.set(cell, Some(digit));
    }
    // `say` strips the colour where it is not wanted.
    draw::marked(&digits, true, |cell| {
        let is_bracketed = has_entries && givens.get(cell).is_some();
        is_bracketed.then_some((['[', ']'], draw::GIVEN))
    })
}
