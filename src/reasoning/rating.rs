//! Ratings and levels.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A value on the Sudoku Explainer scale, exact to a tenth. Displayed and parsed as `4.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub(crate) u8);

/// The text is not a rating.
#[derive(Debug, thiserror::Error)]
#[error("a rating is a number from 0 to 25 with at most one decimal, such as 4.2")]
#[non_exhaustive]
pub struct ParseRatingError;

impl Rating {
    /// Above every puzzle's rating, for a range with no upper end.
    pub const MAX: Rating = Rating(u8::MAX);

    /// Ten times the value: 42 for 4.2.
    pub fn tenths(self) -> u8 {
        self.0
    }

    /// The level that holds this rating.
    pub fn level(self) -> Level {
        let mut levels = [Level::Easy, Level::Medium, Level::Hard].into_iter();
        levels.find(|level| level.ratings().contains(&self)).unwrap_or(Level::Diabolical)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl FromStr for Rating {
    type Err = ParseRatingError;

    fn from_str(text: &str) -> Result<Rating, ParseRatingError> {
        let (whole, tenth) = text.split_once('.').unwrap_or((text, "0"));
        if whole.is_empty() || tenth.len() != 1 {
            return Err(ParseRatingError);
        }
        format!("{whole}{tenth}").parse().map(Rating).map_err(|_| ParseRatingError)
    }
}

/// A band of ratings, named as in the Sudoku Exchange puzzle bank. Displayed in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Below 1.5.
    Easy,
    /// From 1.5 to 2.4.
    Medium,
    /// From 2.5 to 4.9.
    Hard,
    /// From 5.0.
    Diabolical,
}

impl Level {
    /// The ratings of this level.
    pub fn ratings(self) -> RangeInclusive<Rating> {
        match self {
            Level::Easy => Rating(0)..=Rating(14),
            Level::Medium => Rating(15)..=Rating(24),
            Level::Hard => Rating(25)..=Rating(49),
            Level::Diabolical => Rating(50)..=Rating::MAX,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Diabolical => "diabolical",
        })
    }
}

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// The rating of its hardest step; 0.0 for a full grid.
    pub rating: Rating,
    /// The technique of the first step with that rating; `none` for a full grid.
    pub technique: String,
    /// The techniques ran out before the grid was full, so the rating is only a lower bound.
    pub at_least: bool,
    /// EP: the highest rating up to and including the first step that places a digit.
    pub pearl: Rating,
    /// The techniques ran out before that step.
    pub pearl_at_least: bool,
    /// ED: the rating of the first step.
    pub diamond: Rating,
    /// They ran out at once.
    pub diamond_at_least: bool,
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> f64 {
        f64::from(rating.tenths()) / 10.0
    }
}
