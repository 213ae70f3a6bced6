//! The values that flags take.

use std::ffi::OsStr;
use std::fmt;
use std::num::{IntErrorKind, ParseIntError};
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use sudoku_lanes::Symmetry;
use sudoku_lanes::print::{Paper, PerPage};
use sudoku_lanes::reasoning::{Level, Rating};
use sudoku_lanes::variant::{DrawnClue, Rule};

type Named<T> = &'static [(&'static str, T)];

pub const LEVELS: Named<Level> = &[
    ("easy", Level::Easy),
    ("medium", Level::Medium),
    ("hard", Level::Hard),
    ("diabolical", Level::Diabolical),
];
pub const SYMMETRIES: Named<Symmetry> = &[
    ("rotate-180", Symmetry::Rotate180),
    ("none", Symmetry::None),
    ("rotate-90", Symmetry::Rotate90),
    ("mirror", Symmetry::Mirror),
    ("diagonal", Symmetry::Diagonal),
];
pub const PAPERS: Named<Paper> =
    &[("a4", Paper::A4), ("letter", Paper::Letter), ("a5", Paper::A5), ("6x9", Paper::SixByNine)];
pub const PER_PAGE: Named<PerPage> =
    &[("1", PerPage::One), ("2", PerPage::Two), ("4", PerPage::Four), ("6", PerPage::Six)];

/// Parses one of the library's enums, which know nothing of clap.
pub fn one_of<T: Copy + Send + Sync>(named: Named<T>) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(named.iter().map(|(name, _)| name)).try_map(move |word| {
        named
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(&word))
            .map(|(_, value)| *value)
            .ok_or("not a possible value")
    })
}

/// What `--rules` takes where puzzles are made.
#[derive(Clone, Copy, PartialEq)]
pub enum KindOrRule {
    Jigsaw,
    Killer,
    Rule(Rule),
}

impl KindOrRule {
    fn named(name: &str) -> Option<KindOrRule> {
        match name.to_lowercase().as_str() {
            "jigsaw" => Some(KindOrRule::Jigsaw),
            "killer" => Some(KindOrRule::Killer),
            // A game's INPUT may have any rule, and the generator says which it cannot make.
            rule => rule.parse().ok().map(KindOrRule::Rule),
        }
    }
}

#[derive(Clone)]
pub struct KindOrRuleParser;

impl KindOrRuleParser {
    const MADE: [&str; 6] = ["diagonal", "hyper", "anti-knight", "anti-king", "jigsaw", "killer"];
}

impl TypedValueParser for KindOrRuleParser {
    type Value = KindOrRule;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&clap::Arg>,
        word: &OsStr,
    ) -> Result<KindOrRule, clap::Error> {
        let name = word.to_string_lossy();
        if let Some(value) = KindOrRule::named(&name) {
            return Ok(value);
        }
        if !DrawnClue::is_kind(&name) {
            // Clap's own error lists the values, and suggests the nearest.
            PossibleValuesParser::new(Self::MADE).parse_ref(command, flag, word)?;
        }
        let message = format!(
            "puzzles with the rule '{name}' can be solved, but not generated; use one of {}",
            Self::MADE.join(", ")
        );
        Err(command.clone().error(ErrorKind::InvalidValue, message))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Self::MADE.into_iter().map(PossibleValue::new)))
    }
}

/// A whole number. The standard library's own errors do not say what to write.
pub fn whole<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => "this number is too large",
        IntErrorKind::Zero => "write a number from 1 up",
        _ => "write a whole number in digits alone, such as 25",
    })
}

/// A grid's side, as `6` or `6x6`.
pub fn side(text: &str) -> Result<u8, &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match rows.parse() {
        Ok(side @ 4..=25) if rows == columns => Ok(side),
        _ => Err("write the side of a square grid, from 4 to 25, such as 6 or 6x6"),
    }
}

/// A length, as `5` or `5mm`.
pub fn millimetres(text: &str) -> Result<f32, &'static str> {
    let number = text.to_lowercase();
    let number = number.strip_suffix("mm").unwrap_or(&number).trim_end();
    number.parse().map_err(|_| "write a length in millimetres, such as 5 or 7.5mm")
}

pub fn clues(text: &str) -> Result<RangeInclusive<usize>, String> {
    range(text, whole)
}

pub fn ratings(text: &str) -> Result<RangeInclusive<Rating>, String> {
    range(text, str::parse)
}

/// `MIN-MAX`, or one value alone.
fn range<T: PartialOrd, Error: ToString>(
    text: &str,
    parse: impl Fn(&str) -> Result<T, Error>,
) -> Result<RangeInclusive<T>, String> {
    let (lowest, highest) = text.split_once('-').unwrap_or((text, text));
    let parse = |text: &str| parse(text).map_err(|error| error.to_string());
    let range = parse(lowest)?..=parse(highest)?;
    if range.is_empty() { Err("put the lower value first".into()) } else { Ok(range) }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum EngineChoice {
    /// The fastest search for the job
    Auto,
    /// The textbook backtracker alone; it can be very slow
    Plain,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub enum Format {
    /// One line for each puzzle
    #[default]
    Line,
    /// Nine lines of nine
    Rows,
    /// Drawn grids and sentences, for people
    Grid,
    /// A header, then one record for each result
    Csv,
    /// One object a line
    Json,
    /// Pencil marks as 729 characters (convert, generate and hint)
    Marks,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}

/// Where standard output goes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Destination {
    /// A pipe or a file. A drawing that goes there must read back.
    #[default]
    Pipe,
    Terminal,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum When {
    Auto,
    Always,
    Never,
}

impl When {
    pub fn choice(self) -> anstream::ColorChoice {
        match self {
            When::Auto => anstream::ColorChoice::Auto,
            When::Always => anstream::ColorChoice::Always,
            When::Never => anstream::ColorChoice::Never,
        }
    }
}

/// The library's form of a `--limit`, where 0 means none.
pub fn limit_or_none(limit: u64) -> u64 {
    if limit == 0 { u64::MAX } else { limit }
}
