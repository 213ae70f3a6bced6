//! What can be wrong with an input, in words that say what to do about it.

use std::{fmt, io};

use super::field::Field;
use crate::grid::Cell;
use crate::rules::{Flaw, Puzzle, Unchecked};

/// Why a position of another size or with other rules is refused.
pub(super) fn marks_on_variant() -> Flaw {
    Flaw("pencil marks are read only for classic puzzles; give the digits alone".into())
}

pub(super) fn samurai_fault() -> Fault {
    Fault::Variant(Flaw(
        "this looks like a samurai, five grids that share their corners, which is not supported; \
         its grids cannot be solved one by one"
            .into(),
    ))
}

/// A fault, and where it is. Text quoted from the input holds no control characters.
#[derive(Debug)]
pub struct ReadError {
    line: Option<u64>,
    fault: Fault,
    details: Box<Details>,
}

#[derive(Debug, Default)]
struct Details {
    excerpt: Option<Excerpt>,
    fields: Vec<Field>,
    variant: Option<Puzzle>,
    refused: Option<Unchecked>,
}

/// The part of a line around a fault.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Excerpt {
    /// At most about a hundred characters.
    pub text: String,
    /// How many characters of `text` come before the fault, if it has one place.
    pub column: Option<usize>,
}

/// Why something could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// A cell holds something that is neither a digit nor a blank.
    #[error("{cell} is '{found}'{}; write a digit from 1 to 9, or '.' for a blank", aside(found))]
    BadSymbol {
        /// The cell.
        cell: Cell,
        /// What it holds.
        found: String,
    },
    /// A puzzle on one line has this many cells.
    #[error("{}, needs 81; look for {}", cells(*.0), slip(*.0, 81))]
    PuzzleLength(usize),
    /// A puzzle has only this many cells, and looks as if it was handled as a number.
    #[error(
        "{}, needs 81; if a spreadsheet dropped the leading zeros, format the column as text and \
         export it again",
        cells(*.0)
    )]
    LostZeros(usize),
    /// A spreadsheet rounded the puzzle to this number.
    #[error(
        "{0} is a number in scientific notation: a spreadsheet has rounded the puzzle away; format \
         the column as text and import the original again"
    )]
    Scientific(String),
    /// A row has the wrong number of cells.
    #[error("row {row} has {}, needs 9; look for {}", cells(*found), slip(*found, 9))]
    RowLength {
        /// The row, counted from 1.
        row: usize,
        /// Its number of cells.
        found: usize,
    },
    /// A grid has this many rows.
    #[error(
        "the grid that starts here has {0} row{s}, needs 9; look for a row missed or repeated",
        s = if *.0 == 1 { "" } else { "s" }
    )]
    RowCount(usize),
    /// The cells add up, but their grouping suggests two slips that cancel.
    #[error("the cells come in groups of unequal size; look for one missed and another doubled")]
    UnevenGroups,
    /// Empty rows or columns on both sides leave more than one place for the grid.
    #[error("empty rows or columns hide where the grid starts; write 0 in its blank cells")]
    UnclearEdge,
    /// The puzzle is a variant with this many cells to a side.
    #[error("{cells} cells make this a {side}x{side} puzzle; only 9x9 is supported here")]
    OtherSize {
        /// The cells to a side.
        side: usize,
        /// The cells that were found.
        cells: usize,
    },
    /// An earlier command printed this word in the place of a puzzle.
    #[error("no puzzle here: an earlier command reported it as {0}")]
    Reported(&'static str),
    /// There are several puzzles where one was expected.
    #[error("there is more than one puzzle here; give them one at a time, each on its own line")]
    SeveralPuzzles,
    /// A line is over 1 MiB long.
    #[error(
        "this line is longer than 1 MiB; put each puzzle on its own line (reading stops if it runs \
         past 64 MiB)"
    )]
    LineTooLong,
    /// The content is binary. Nothing after it is read.
    #[error(
        "this is not text, so reading stops here; save a workbook as CSV and a document as UTF-8 \
         text"
    )]
    NotText,
    /// The input has no bytes.
    #[error("the input is empty, so it holds no puzzle")]
    Empty,
    /// The input has only titles, comments and the like.
    #[error(
        "no puzzle found; write 81 cells on one line, or nine rows of nine, with '.' for a blank"
    )]
    NoPuzzle,
    /// Reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The field that should hold the puzzle is empty, or holds something else.
    #[error("the field '{field}' {}; it should hold a grid", holding(found))]
    NotAPuzzle {
        /// Its name.
        field: String,
        /// The start of its text.
        found: String,
    },
    /// A record has no field of the name that was asked for.
    #[error("this record has no field '{0}'; check the name against the header or the keys")]
    NoField(String),
    /// A record has no puzzle in any field.
    #[error("this record holds no puzzle; fill it in or remove it")]
    EmptyRecord,
    /// A record is not valid JSON, for this reason.
    #[error("this record is not valid JSON: {0}; look for a missed quote, comma or bracket")]
    BadJson(String),
    /// JSON or XML ends before it is complete.
    #[error("the input is cut short in the middle of its JSON or XML; fetch or export it again")]
    CutShort,
    /// A record is over 1 MiB long.
    #[error(
        "this record is longer than 1 MiB; leave out its large fields (reading stops if it runs \
         past 64 MiB)"
    )]
    RecordTooLong,
    /// JSON or XML nests more than 64 deep.
    #[error("this is nested more than 64 deep; put the puzzles in a plain list")]
    TooDeep,
    /// A web page or other markup holds no grid that can be read.
    #[error(
        "this is a web page or other markup (HTML or XML) with no grid that can be read; copy the \
         puzzle out as text"
    )]
    Markup,
    /// Each line has a row, a column and a digit.
    #[error(
        "this is a list of clues as row, column and digit; write the grid as nine rows instead"
    )]
    ClueList,
    /// A cell's pencil marks hold this, which is no candidate or is out of its place.
    #[error(
        "the marks of {cell} have '{found}' where it cannot stand; write each candidate once, in \
         rising order, and in 729 characters at its own place"
    )]
    BadMark {
        /// The cell.
        cell: Cell,
        /// What it holds.
        found: String,
    },
    /// A line of pencil marks has this many characters.
    #[error(
        "{0} characters of pencil marks, needs 729: nine for each cell; look for {slip}",
        slip = slip(*.0, 729)
    )]
    MarksLength(usize),
    /// A HoDoKu line lists this among its removed candidates.
    #[error("'{0}' is no removed candidate; write its digit, row and column, each from 1 to 9")]
    BadRemoval(String),
    /// The puzzle has a rule, or is in a format, that is known but cannot be read.
    #[error("{0} is not supported, and leaving it out would answer a different puzzle")]
    Unsupported(String),
    /// The puzzle has another size or other rules, and this flaw.
    #[error(transparent)]
    Variant(Flaw),
    /// The puzzle has rules of its own, so it is no classic [`Grid`](crate::Grid).
    #[error("this puzzle has rules of its own, and only classic ones are supported here")]
    OtherRules,
    /// A field of this name would change puzzles that came before it, and were already given out.
    #[error(
        "the field '{0}' comes after the puzzles that it governs, so they were read without it; \
         put it before them"
    )]
    LateRule(String),
    /// A link to a Sudoku site stands for a puzzle, and could not be read.
    #[error("{}", link_to(site, *is_short))]
    Link {
        /// The name of the site.
        site: &'static str,
        /// It only names a puzzle that the site keeps.
        is_short: bool,
    },
    /// A field that went into no puzzle seems to be a part of one.
    #[error(
        "{field} seems to {seems}, and leaving it out could answer a different puzzle; remove it, \
         or write it in a form that is read"
    )]
    UnreadField {
        /// Which field it is, in words.
        field: String,
        /// What it seems to do.
        seems: &'static str,
    },
    /// An element is not well-formed XML, for this reason.
    #[error("this is not valid XML: {0}; look for a missed space, quote or tag")]
    BadXml(String),
    /// A cell of a grid in markup is neither a blank nor one digit.
    #[error(
        "the cell in row {row}, column {column} has {has}, so it cannot be read as a given or a \
         blank; copy the puzzle out as text"
    )]
    UnreadableCell {
        /// Its row, counted from 1.
        row: usize,
        /// Its column, counted from 1.
        column: usize,
        /// What is in it.
        has: String,
    },
    /// The cells of a grid in markup are grouped by box, or listed with their places.
    #[error(
        "these cells come by box or as a list of places, and not row by row; write the grid as rows"
    )]
    CellsOutOfOrder,
    /// The version, entries or notes of a game have this flaw.
    #[error(transparent)]
    BadGame(Flaw),
    /// The caller gave this reason to [`Batch::refused`](super::Batch::refused).
    #[error("{0}")]
    Refused(String),
    /// A kept field has a grid that cannot follow its puzzle into a disguise.
    #[error(
        "the field '{field}' holds {holds}, so it cannot be disguised with its puzzle; mend it \
         or remove it"
    )]
    Undisguised {
        /// Its name.
        field: String,
        /// What it holds.
        holds: &'static str,
    },
}

impl Fault {
    /// The same fault in words, for one more puzzle that it makes invalid.
    pub(super) fn again(&self) -> Fault {
        match self {
            Fault::Unsupported(what) => Fault::Unsupported(what.clone()),
            &Fault::Link { site, is_short } => Fault::Link { site, is_short },
            other => Fault::Variant(Flaw(other.to_string())),
        }
    }

    /// What a puzzle that is not classic is to those who want a classic one.
    pub(super) fn of_side(side: usize) -> Fault {
        if side == 9 { Fault::OtherRules } else { Fault::OtherSize { side, cells: side * side } }
    }
}

fn cells(count: usize) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}

fn link_to(site: &str, is_short: bool) -> String {
    if is_short {
        format!(
            "this is a short link to {site}, which holds no puzzle; open it, and copy the puzzle \
             out as text or as a long f-puzzles link"
        )
    } else {
        format!(
            "the puzzle in this link to {site} cannot be read here; copy the puzzle out as text, \
             or put # before the link if it is only a remark"
        )
    }
}

fn holding(text: &str) -> String {
    if text.is_empty() { "is empty".into() } else { format!("holds '{text}'") }
}

fn slip(found: usize, needed: usize) -> &'static str {
    if found < needed { "a missed digit or blank" } else { "a digit or blank typed twice" }
}

fn aside(found: &str) -> &'static str {
    match found {
        "O" | "o" => ", the letter and not zero",
        _ if found.bytes().all(|byte| byte.is_ascii_digit()) => ", not a single digit",
        _ => "",
    }
}

impl ReadError {
    pub(super) fn at(line: u64, fault: Fault) -> ReadError {
        ReadError { line: Some(line), fault, details: Box::default() }
    }

    /// The line, counted from 1, unless the fault is with the input as a whole.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// What is wrong.
    pub fn fault(&self) -> &Fault {
        &self.fault
    }

    /// The offending text, if one line is to blame.
    pub fn excerpt(&self) -> Option<&Excerpt> {
        self.details.excerpt.as_ref()
    }

    /// The other fields of the record, if the reader is [keeping](super::Reader::keeping) them.
    pub fn fields(&self) -> &[Field] {
        &self.details.fields
    }

    /// The puzzle, if all that is wrong is that it is not classic, and the reader was asked for
    /// [variants](super::Reader::with_variants).
    #[deprecated(note = "`Batch::readings` and `text::puzzles` give a variant as a puzzle")]
    pub fn variant(&self) -> Option<&Puzzle> {
        self.details.variant.as_ref()
    }

    /// Whether all that is wrong is the puzzle's regions or cages, so that
    /// [`diagnose_refused`](crate::Engine::diagnose_refused) can seek the slip.
    pub fn may_be_slip(&self) -> bool {
        self.details.refused.is_some()
    }

    pub(crate) fn refused(&self) -> Option<&Unchecked> {
        self.details.refused.as_ref()
    }

    pub(super) fn refusing(mut self, typed: Option<Unchecked>) -> ReadError {
        self.details.refused = typed;
        self
    }

    /// What a variant of this side is to a caller who wants only classic puzzles.
    pub(super) fn not_classic(line: u64, side: usize) -> ReadError {
        ReadError::at(line, Fault::of_side(side))
    }

    pub(super) fn holding(line: u64, puzzle: Puzzle) -> ReadError {
        let mut error = ReadError::not_classic(line, puzzle.side());
        error.details.variant = Some(puzzle);
        error
    }

    pub(super) fn beside(mut self, fields: Vec<Field>) -> ReadError {
        self.details.fields = fields;
        self
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> ReadError {
        ReadError { line: None, fault, details: Box::default() }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.fault),
            None => self.fault.fmt(f),
        }
    }
}

impl std::error::Error for ReadError {}

/// A tidied line and its number: all that is needed to report a fault in it.
pub(super) struct Source {
    pub number: u64,
    pub text: String,
}

impl Source {
    /// `offset` is the fault's place in bytes, if it has one.
    pub fn error(&self, fault: Fault, offset: Option<usize>) -> ReadError {
        const WIDTH: usize = 100;
        let column = offset.map(|at| self.text.char_indices().take_while(|(i, _)| *i < at).count());
        let skipped =
            column.filter(|&column| column >= WIDTH).map_or(0, |column| column - WIDTH / 2);
        let text = self.text.chars().skip(skipped).take(WIDTH);
        let text = text.map(|char| if char == '\t' { ' ' } else { char }).collect();
        let excerpt = Excerpt { text, column: column.map(|column| column - skipped) };
        let details = Box::new(Details { excerpt: Some(excerpt), ..Details::default() });
        ReadError { line: Some(self.number), fault, details }
    }
}
