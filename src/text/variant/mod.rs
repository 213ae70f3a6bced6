//! Other sizes and rules. Each format here gives a [`Draft`], or a flaw; none is taken for a classic
//! puzzle. They see a line before the classic reader does, and hand back what proves not to be theirs.

mod cages;
mod cells;
mod foreign;
mod fpuzzles;
mod resolve;
mod rows;
mod sections;

pub use cells::{is_region_map, is_small_grid};
pub use fpuzzles::read as read_fpuzzles;
pub use resolve::Resolver;
pub use sections::{KEYWORDS, Sections};

use super::found::Found;
use crate::rules::{Draft, Flaw};

type Read = Result<Draft, Flaw>;

/// Reads a line that holds a whole puzzle. Also gives where in the line that lies.
pub fn read_line(text: &str) -> Option<(Read, std::ops::Range<usize>)> {
    if text.trim_start().starts_with('#') {
        return None;
    }
    // What follows a tab was kept from a record.
    let own =
        text.find("\t").filter(|&tab| text[..tab].contains(':')).map_or(text, |tab| &text[..tab]);
    let own = own.split_once(" #").map_or(own, |(own, _comment)| own);
    let whole = |read| (read, 0..own.len());
    (foreign::read(own).map(whole))
        .or_else(|| Sections::read_line(own))
        .or_else(|| cells::read_words(text))
        .or_else(|| cells::read_bare(text).map(|draft| (Ok(draft), 0..text.len())))
}

/// Reads a list of cells, or of rows, that is square and not classic.
pub fn read_lists(rows: Vec<Vec<String>>) -> Option<Draft> {
    let givens = rows.concat();
    let side = cells::side_of(givens.len()).filter(|&side| side != 9)?;
    let is_square = rows.len() == 1 || rows.iter().all(|row| row.len() == side);
    (is_square && givens.iter().all(|cell| cell.len() <= 2 || cell == "null"))
        .then(|| Draft { givens, ..Draft::default() })
}

pub fn split_cells(text: &str) -> Vec<String> {
    cells::split(text)
}

/// A puzzle of several lines, while it is being read.
pub struct Open {
    /// As they came, in case they are not ours after all.
    lines: Vec<(u64, Vec<u8>)>,
    form: Form,
}

enum Form {
    Typed(Sections),
    Rows(rows::Rows),
    /// A forum's killer, which may be broken anywhere.
    Broken(String),
}

/// No form has more lines than this.
const MOST_LINES: usize = 1000;

impl Open {
    /// `may_be_row` is false inside a classic grid.
    pub fn new(number: u64, bytes: &[u8], text: &str, may_be_row: bool) -> Option<Open> {
        let form = match Sections::open(text) {
            Some(sections) => Form::Typed(sections),
            None if foreign::is_unfinished_killer(text) => Form::Broken(text.trim().into()),
            None => Form::Rows(rows::Rows::open(text).filter(|_| may_be_row)?),
        };
        Some(Open { lines: vec![(number, bytes.into())], form })
    }

    /// Takes a line, if it belongs.
    pub fn extend(&mut self, number: u64, bytes: &[u8], text: &str) -> bool {
        let belongs = self.lines.len() < MOST_LINES
            && (text.trim_start().starts_with('#')
                || match &mut self.form {
                    Form::Typed(sections) => sections.extend(text),
                    Form::Rows(rows) => rows.extend(number, text),
                    Form::Broken(so_far) => {
                        let is_more = !text.trim().is_empty()
                            && text
                                .trim()
                                .bytes()
                                .all(|byte| byte == b':' || byte.is_ascii_digit());
                        so_far.extend(is_more.then_some(text.trim()));
                        is_more
                    }
                });
        self.lines.extend(belongs.then(|| (number, bytes.into())));
        belongs
    }

    /// Whether no line could add to it.
    pub fn is_complete(&self) -> bool {
        match &self.form {
            Form::Typed(_) => false,
            Form::Rows(rows) => rows.is_complete(),
            Form::Broken(so_far) => !foreign::is_unfinished_killer(so_far),
        }
    }

    /// Whether its lines can be nothing else, such as rows of a table.
    pub fn is_certain(&self) -> bool {
        !matches!(self.form, Form::Rows(_))
    }

    /// Its puzzles, or else its lines.
    pub fn close(self) -> Result<Vec<Found>, Vec<(u64, Vec<u8>)>> {
        let first = self.lines[0].0;
        let one = |read| vec![Found::of_draft(first, read)];
        let found = match self.form {
            Form::Typed(sections) => sections.finish().map(one),
            Form::Rows(rows) => rows.finish(first),
            Form::Broken(so_far) => foreign::read_killer(&so_far).map(one),
        };
        found.ok_or(self.lines)
    }
}
