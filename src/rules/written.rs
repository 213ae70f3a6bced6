//! What is written in one cell, before the size of its grid and its alphabet are known.
//!
//! This is the one list of the ways to write a blank or a number, for grids of every size.

use std::fmt;

/// The characters that stand for a blank, unless an alphabet has them as symbols.
const BLANK_CHARS: [char; 8] = ['0', '.', '_', '-', '*', 'x', 'X', '?'];

/// How programs spell a missing value.
const NULLS: [&str; 6] = ["null", "None", "nil", "NaN", "nan", "NA"];

/// A blank in a grid with two columns to a cell.
const WIDE_BLANKS: [&str; 4] = ["00", "..", "--", "__"];

/// How many bytes of a word are kept: enough for a label, or for a message.
const LONGEST_WORD: usize = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    /// A symbol or a blank. Which it is may depend on the alphabet, as with `0` and `X`.
    Char(char),
    /// A number in two figures.
    Number(u8),
    /// A blank in every alphabet: nothing at all, or a word such as `null`.
    Blank,
    /// Anything else, which can only be a label or a slip.
    Word(Word),
}

/// The start of a text, kept in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    bytes: [u8; LONGEST_WORD],
    length: u8,
}

impl Written {
    /// The whole text of one cell. A whole number may be printed as a float: `5.`, `5.0` or `5.0e+00`.
    pub fn of(text: &str) -> Written {
        if let Ok(char) = text.parse() {
            return Written::Char(char);
        }
        if text.is_empty() || is_null(text) || WIDE_BLANKS.contains(&text) {
            return Written::Blank;
        }
        if let [tens @ b'0'..=b'9', units @ b'0'..=b'9'] = *text.as_bytes() {
            return Written::Number(10 * (tens - b'0') + (units - b'0'));
        }
        match whole_float(text) {
            Some(number) => Written::number(number.into()),
            None => Written::Word(Word::new(text)),
        }
    }

    /// As the number is usually written.
    pub fn number(number: usize) -> Written {
        match u8::try_from(number) {
            Ok(small @ ..10) => Written::Char(char::from(b'0' + small)),
            Ok(wide @ ..100) => Written::Number(wide),
            _ => Written::Word(Word::new(&number.to_string())),
        }
    }

    /// A cell for each text.
    pub fn all(texts: impl IntoIterator<Item: AsRef<str>>) -> Vec<Written> {
        texts.into_iter().map(|text| Written::of(text.as_ref())).collect()
    }

    /// A cell for each character.
    pub fn spell(text: &str) -> Vec<Written> {
        text.chars().map(Written::Char).collect()
    }

    /// Whether it is a blank, in an alphabet that does not have it as a symbol.
    pub fn may_be_blank(self) -> bool {
        match self {
            Written::Char(char) => BLANK_CHARS.contains(&char),
            Written::Blank => true,
            Written::Number(_) | Written::Word(_) => false,
        }
    }

    /// Whether it is a letter that is never a blank.
    pub fn is_letter(self) -> bool {
        self.as_char().is_some_and(|char| char.is_ascii_alphabetic()) && !self.may_be_blank()
    }

    pub fn as_char(self) -> Option<char> {
        if let Written::Char(char) = self { Some(char) } else { None }
    }
}

pub fn is_null(word: &str) -> bool {
    NULLS.contains(&word)
}

fn whole_float(text: &str) -> Option<u8> {
    let is_figure = |byte: u8| byte.is_ascii_digit();
    let has_exponent = ["e+00", "E+00", "e+01", "E+01"].iter().any(|end| text.ends_with(end));
    // More zeros after a point are as likely a run of cells.
    let plain = text.strip_suffix(".0").or(text.strip_suffix('.'));
    let is_plain = plain.is_some_and(|whole| whole.len() <= 2 && whole.bytes().all(is_figure));
    if !(has_exponent || is_plain) || !text.bytes().next().is_some_and(is_figure) {
        return None;
    }
    let float: f64 = text.parse().ok()?;
    (float.fract() == 0.0 && float < 100.0).then_some(float as u8)
}

impl Word {
    fn new(text: &str) -> Word {
        let length = (0..=LONGEST_WORD).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
        let mut bytes = [0; LONGEST_WORD];
        bytes[..length].copy_from_slice(&text.as_bytes()[..length]);
        Word { bytes, length: length as u8 }
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }
}

/// Control characters are escaped, so that it can stand in a message.
impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Written::Char(char) => char.escape_debug().fmt(f),
            Written::Number(number) => write!(f, "{number:02}"),
            Written::Blank => f.write_str("."),
            Written::Word(word) => word.as_str().escape_debug().fmt(f),
        }
    }
}
