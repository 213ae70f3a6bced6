//! A puzzle of several lines, while it is being read. Every line that it takes is held as it came,
//! so that all can be handed back if they prove to be no variant.

use super::foreign::forum;
use super::is_comment;
use super::rows::Rows;
use super::sections::Sections;
use crate::text::found::Found;

/// No form has more lines than this.
const MOST_LINES: usize = 1000;

pub struct Pending {
    /// Never empty.
    lines: Vec<HeldLine>,
    form: Form,
}

pub struct HeldLine {
    pub number: u64,
    pub bytes: Vec<u8>,
}

enum Form {
    Sections(Sections),
    Rows(Rows),
    /// The text so far of a forum's killer, which may be broken anywhere.
    Forum(String),
}

/// What the lines proved to be.
pub enum Closed {
    Variants(Vec<Found>),
    HandedBack(Vec<HeldLine>),
}

impl Pending {
    /// `text` is `bytes` tidied. `may_be_row` is false inside a classic grid.
    pub fn open(number: u64, bytes: &[u8], text: &str, may_be_row: bool) -> Option<Pending> {
        let form = if let Some(sections) = Sections::open(text) {
            Form::Sections(sections)
        } else if forum::is_unfinished(text) {
            Form::Forum(text.trim().into())
        } else if may_be_row {
            Form::Rows(Rows::open(number, text)?)
        } else {
            return None;
        };
        Some(Pending { lines: vec![HeldLine { number, bytes: bytes.into() }], form })
    }

    /// Takes a line if it belongs, and says whether it did.
    pub fn extend(&mut self, number: u64, bytes: &[u8], text: &str) -> bool {
        if self.lines.len() >= MOST_LINES {
            return false;
        }
        let belongs = is_comment(text) || self.form.extend(number, text);
        if belongs {
            self.lines.push(HeldLine { number, bytes: bytes.into() });
        }
        belongs
    }

    /// Whether no line could add to it.
    pub fn is_complete(&self) -> bool {
        match &self.form {
            Form::Sections(_) => false,
            Form::Rows(rows) => rows.is_complete(),
            Form::Forum(so_far) => !forum::is_unfinished(so_far),
        }
    }

    /// Whether its lines can be nothing else, such as rows of a table.
    pub fn is_certain(&self) -> bool {
        !matches!(self.form, Form::Rows(_))
    }

    pub fn close(self) -> Closed {
        let first_line = self.lines[0].number;
        let only = |draft| vec![Found::of_draft(first_line, draft)];
        let variants = match self.form {
            Form::Sections(sections) => sections.finish().map(only),
            Form::Rows(rows) => rows.finish(),
            Form::Forum(so_far) => forum::read(&so_far).map(only),
        };
        match variants {
            Some(variants) => Closed::Variants(variants),
            None => Closed::HandedBack(self.lines),
        }
    }
}

impl Form {
    fn extend(&mut self, number: u64, text: &str) -> bool {
        match self {
            Form::Sections(sections) => sections.extend(text),
            Form::Rows(rows) => rows.extend(number, text),
            Form::Forum(so_far) => {
                let belongs = forum::is_continuation(text);
                if belongs {
                    so_far.push_str(text.trim());
                }
                belongs
            }
        }
    }
}
