//! A puzzle of several lines, while it is being read. Every line that it takes is held as it came,
//! so that all can be handed back if they prove to be no variant.

use super::is_comment;
use super::rows::Rows;
use crate::text::found::Found;

/// No form has more lines than this.
const MOST_LINES: usize = 1000;

pub struct Pending {
    /// Never empty.
    lines: Vec<HeldLine>,
    form: Rows,
}

pub struct HeldLine {
    pub number: u64,
    pub bytes: Vec<u8>,
}

/// What the lines proved to be.
pub enum Closed {
    Variants(Vec<Found>),
    HandedBack(Vec<HeldLine>),
}

impl Pending {
    /// `text` is `bytes` tidied. `may_be_row` is false inside a classic grid.
    pub fn open(number: u64, bytes: &[u8], text: &str, may_be_row: bool) -> Option<Pending> {
        if !may_be_row {
            return None;
        }
        let form = Rows::open(number, text)?;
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
        self.form.is_complete()
    }

    pub fn close(self) -> Closed {
        let variants = self.form.finish();
        match variants {
            Some(variants) => Closed::Variants(variants),
            None => Closed::HandedBack(self.lines),
        }
    }
}
