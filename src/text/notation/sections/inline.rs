//! Sections that lie within one line, perhaps among other words.

use super::Sections;
use super::section::{Section, starts_with_label};
use crate::rules::{LARGEST_SIDE, side_of};
use crate::text::notation::keyword::{GAPS, Keyword, MOST_CLAUSES, clauses};
use crate::text::notation::map::{cells_of, is_plain};
use crate::text::notation::read::Read;
use crate::text::split::offset_in;

/// The largest grid, with two figures, a comma and a space for each cell.
const LONGEST_SPREAD: usize = 4 * LARGEST_SIDE.pow(2);

/// Reads a whole puzzle that lies within a line. A classic grid with labels is none of ours.
pub fn read(line: &str, start: usize) -> Option<Read> {
    if !Keyword::opening(&line[start..])?.keyword.opens_puzzle() {
        return None;
    }
    let found = clauses(&line[start..closing_quote(line, start).unwrap_or(line.len())]);
    let mut place = start..start + found.end;
    let is_endless = found.list.len() > MOST_CLAUSES;
    let mut sections = Sections::default();
    sections.add_clauses(&found.list);
    // The givens may come first, with no keyword.
    if let Some(givens) = grid_at_end(&line[..start])
        && !sections.has(&Keyword::Givens)
    {
        place.start = offset_in(line, givens);
        sections.add(Keyword::Givens, givens);
    }
    let is_of_grid =
        |section: &&Section| section.keyword.opens_map() || section.keyword == Keyword::Sums;
    let has_several = sections.known.iter().filter(is_of_grid).count() > 1;
    // Anything less may be the first line of several.
    let is_whole = has_several || sections.known.iter().any(Section::is_whole_map);
    let may_await_sums = start == 0 && !has_several && sections.has_map_of_cages();
    if is_endless {
        return Some(Read::new(place, sections.draft()));
    }
    if !is_whole || may_await_sums || starts_with_label(&found.list) {
        return None;
    }
    Some(Read::new(place, sections.finish()?))
}

/// Where a puzzle that starts here ends, if it is in quotes, as in CSV or a program.
fn closing_quote(line: &str, start: usize) -> Option<usize> {
    let quote = line[..start].chars().next_back().filter(|char| matches!(char, '"' | '\''))?;
    Some(start + line[start..].find(quote)?)
}

/// The last word, if it is as long as some grid; or else all of the text, if it is one.
fn grid_at_end(text: &str) -> Option<&str> {
    let last = text.split(GAPS).rfind(|word| !word.is_empty())?;
    if side_of(last.len()).is_some() {
        return Some(last);
    }
    let spread = text.trim_matches(GAPS);
    let is_grid = spread.len() <= LONGEST_SPREAD && side_of(cells_of(spread).len()).is_some();
    (is_grid && is_plain(spread)).then_some(spread)
}
