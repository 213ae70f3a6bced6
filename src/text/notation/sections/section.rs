//! One section: a keyword, and the text that belongs to it.

use crate::rules::{LARGEST_SIDE, SMALLEST_AREA, side_of};
use crate::text::notation::cages::is_cage_list;
use crate::text::notation::clues::is_more_clues;
use crate::text::notation::keyword::{Clause, GAPS, Keyword};
use crate::text::notation::map::{Extent, cells_of, is_plain};
use crate::text::notation::read::{word_at, word_starts, words};
use crate::text::rule_words::{self, Stated};
use crate::text::split::is_border;

/// A label and three figures, as in `a120`.
const LONGEST_SUM: usize = 4;

pub struct Section {
    pub keyword: Keyword,
    /// Never empty. The first is what follows the keyword.
    pub lines: Vec<String>,
    pub extent: Extent,
}

impl Section {
    pub fn push(&mut self, line: &str, number: Option<u64>) {
        if self.keyword.opens_map() {
            self.extent.add(line, number);
        }
        self.lines.push(line.into());
    }

    pub fn text(&self) -> String {
        self.lines.join(" ")
    }

    pub fn is_empty(&self) -> bool {
        self.lines.iter().all(String::is_empty)
    }

    pub fn cells(&self) -> Vec<String> {
        self.lines.iter().flat_map(|line| cells_of(line)).collect()
    }

    /// Whether it has all of a map, good or damaged, and not only a first row or a first cage.
    pub fn is_whole_map(&self) -> bool {
        let first_line = &self.lines[0];
        self.extent.cells > LARGEST_SIDE
            || side_of(self.extent.cells).is_some()
            || (self.keyword.opens_map() && is_cage_list(first_line) && first_line.contains(';'))
    }

    pub fn is_classic(&self) -> bool {
        match self.keyword {
            Keyword::Givens => side_of(self.extent.cells).is_none_or(|side| side == 9),
            Keyword::Rules => rule_words::stated(&self.text()).ok() == Some(Stated::default()),
            Keyword::Drawn(kind) => kind.has_everyday_keyword() && self.is_empty(),
            _ => false,
        }
    }

    /// Whether a line with no keyword is more of this section.
    pub fn goes_on_with(&self, line: &str) -> bool {
        match self.keyword {
            Keyword::Sums => !is_border(line) && (line.contains('=') || words(line).all(is_sum)),
            Keyword::Cages if is_cage_list(line) => true,
            Keyword::Givens | Keyword::Regions | Keyword::Cages => {
                is_border(line) || self.extent.lacks_rows()
            }
            Keyword::Drawn(_) => is_more_clues(line),
            Keyword::Rules if self.is_empty() => !is_border(line) && !is_plain(line),
            Keyword::Rules => is_more_rules(line),
            _ => self.is_empty(),
        }
    }
}

/// Whether the first keyword only labels a remark, as in `Regions: 9`.
pub fn starts_with_label(list: &[Clause]) -> bool {
    let [first, rest @ ..] = list else { return true };
    let own = before_givens(first);
    let is_among_sections = rest.iter().any(|clause| clause.keyword.is_known());
    let is_damaged_section = match first.keyword {
        Keyword::Givens => own.len() >= SMALLEST_AREA && (is_among_sections || !own.contains(' ')),
        Keyword::Rules | Keyword::Symbols => is_among_sections,
        _ => false,
    };
    !is_damaged_section && !first.keyword.suits(own)
}

/// The text of a clause, less any givens that follow it with no keyword.
pub fn before_givens<'a>(clause: &Clause<'a>) -> &'a str {
    let text = clause.text;
    let is_map = clause.keyword.opens_map();
    let may_be_spread = matches!(clause.keyword, Keyword::Rules | Keyword::Box);
    let last_letter = text.rfind(char::is_alphabetic).unwrap_or(0);
    let starts_givens = |&start: &usize| {
        let word = word_at(text, start);
        let is_spread = may_be_spread && start > last_letter && text.len() - start >= SMALLEST_AREA;
        is_spread || (word.len() >= SMALLEST_AREA && is_plain(word))
    };
    match word_starts(text).skip(1).find(starts_givens) {
        // After a map's keyword, a grid is the map, unless a count came first.
        Some(start)
            if !is_map || !clause.keyword.suits(text[..start].trim()) && start < SMALLEST_AREA =>
        {
            text[..start].trim_end_matches(GAPS)
        }
        _ => text,
    }
}

/// Whether a line names a rule, and has no puzzle of its own.
pub fn is_more_rules(line: &str) -> bool {
    let has_grid = words(line).any(|word| word.len() >= SMALLEST_AREA && is_plain(word));
    rule_words::names_rule(line) && !has_grid
}

fn is_sum(word: &str) -> bool {
    word.len() <= LONGEST_SUM && word.ends_with(|char: char| char.is_ascii_digit())
}
