//! A notation that runs over several lines, while it is being read.
//!
//! Invariant: a line that it takes is never handed back. It goes into the one result, or is judged.

use super::forum::{self, Killer};
use super::line::{Line, stray_section};
use super::read::{PassedOver, word_starts};
use super::refused::{SavedGame, saved_game};
use super::sections::Sections;
use crate::rules::{Defaults, Flaw};
use crate::text::error::Fault;
use crate::text::found::{Content, Found};
use crate::text::inert::{Inert, Leftover, judge};

/// In bytes: as much as a record may hold.
const LONGEST: usize = 1 << 20;

pub struct Typed {
    pub first_line: u64,
    /// The text of the first line, which may prove to be a title.
    heading: String,
    form: Form,
    passed: PassedOver,
    length: usize,
    /// Its first line had a puzzle of its own before it, so no later line can be part of it.
    is_cut_off: bool,
}

enum Form {
    Sections(Sections),
    Forum(Killer),
    Saved(&'static SavedGame),
}

/// What the lines proved to be.
pub enum Ended {
    /// A classic one is a [`Content::Grid`], so that its solution can be told when it follows.
    Puzzle(Found),
    /// Such as `Rules: easy`, or a `Givens:` over a grid with labels.
    Title(Inert),
}

impl Typed {
    /// Starts on a line in which [`read_line`](super::read_line) found nothing.
    pub fn open(number: u64, text: &str) -> Option<Typed> {
        let line = Line::of(text);
        let mut passed = PassedOver::default();
        let (start, form) = Form::open(line.own)?;
        passed.add(number, Leftover::Words(&line.own[..start]));
        let is_cut_off = !passed.is_inert();
        line.pass_remarks(number, &mut passed);
        let heading = text.to_owned();
        Some(Typed { first_line: number, heading, form, passed, length: text.len(), is_cut_off })
    }

    /// Whether a line opens one with its first word, as no row of a table does.
    pub fn starts(text: &str) -> bool {
        Form::open(Line::of(text).own).is_some_and(|(start, _form)| start == 0)
    }

    /// Takes a line if it belongs, and says whether it did.
    pub fn extend(&mut self, number: u64, text: &str) -> bool {
        let line = Line::of(text);
        let is_comment = line.own.trim().is_empty() && !line.comment.is_empty();
        let belongs = match &mut self.form {
            Form::Saved(game) => return (game.goes_on_with)(text),
            _ if is_comment => true,
            _ if self.length > LONGEST => return !text.trim().is_empty(),
            Form::Sections(sections) => sections.extend(number, line.own),
            Form::Forum(killer) if forum::is_continuation(line.own) => {
                let taken = killer.take(line.own);
                self.passed.add(number, Leftover::Words(&line.own[taken..]));
                true
            }
            Form::Forum(_) => false,
        };
        if belongs {
            self.length += line.own.len();
            line.pass_remarks(number, &mut self.passed);
        }
        belongs
    }

    /// Whether no line could add to it.
    pub fn is_complete(&self) -> bool {
        self.is_cut_off || matches!(&self.form, Form::Forum(killer) if killer.is_complete())
    }

    /// Whether it is a puzzle, good or bad, and not only the rules of one.
    pub fn has_cells(&self) -> bool {
        match &self.form {
            Form::Sections(sections) => sections.has_cells(),
            Form::Forum(_) | Form::Saved(_) => true,
        }
    }

    /// The flaw of a rule that may as well belong to a puzzle just above it.
    pub fn flaw_over_bare_grid(&self) -> Option<Flaw> {
        match &self.form {
            Form::Sections(sections) => sections.flaw_over_bare_grid().cloned(),
            Form::Forum(_) | Form::Saved(_) => None,
        }
    }

    pub fn finish(self) -> Ended {
        let line = self.first_line;
        let found = match self.form {
            _ if self.length > LONGEST => Found::bad(line, Fault::RecordTooLong),
            Form::Sections(sections) if sections.is_only_title() && self.passed.is_inert() => {
                match judge(line, Leftover::Comment(&self.heading)) {
                    Ok(inert) => return Ended::Title(inert),
                    Err(fault) => Found::bad(line, fault),
                }
            }
            Form::Sections(sections) => of_sections(line, &sections),
            Form::Forum(killer) => Found::of_draft(line, killer.draft()),
            Form::Saved(game) => Found::of_draft(line, Err(game.flaw())),
        };
        Ended::Puzzle(self.passed.bear_on(found))
    }
}

impl Form {
    /// With the place where it starts.
    fn open(text: &str) -> Option<(usize, Form)> {
        if let Some(game) = saved_game(text) {
            return Some((0, Form::Saved(game)));
        }
        if !text.contains(':') {
            return None;
        }
        if let Some(sections) = Sections::open(text.trim_start()) {
            return Some((0, Form::Sections(sections)));
        }
        if let Some(opening) = word_starts(text).find_map(|start| forum::open(text, start)) {
            return Some((opening.start, Form::Forum(opening.killer)));
        }
        let start = stray_section(text)?;
        Some((start, Form::Sections(Sections::open(&text[start..])?)))
    }
}

/// Sections that say no more than a classic grid does are one, under whatever rules the caller gives.
fn of_sections(line: u64, sections: &Sections) -> Found {
    let draft = sections.draft();
    if sections.is_classic()
        && let Ok(draft) = &draft
        && let Ok(puzzle) = draft.finish(&Defaults::default())
        && let Some(grid) = puzzle.to_classic()
    {
        return Found::new(line, Content::Grid(grid));
    }
    let line_at_fault = if draft.is_err() { sections.line_of_uneven_row() } else { None };
    Found::of_draft(line_at_fault.unwrap_or(line), draft)
}
