//! Sections that run over several lines: which line opens them, and which lines belong.

use super::section::{Section, before_givens, is_more_rules, starts_with_label};
use super::{Last, Sections};
use crate::rules::{LARGEST_SIDE, Written};
use crate::text::cells;
use crate::text::notation::cages::first_cage;
use crate::text::notation::keyword::{Clause, Keyword, clauses};
use crate::text::notation::map::{cells_of, is_labelled, is_plain};
use crate::text::split::{is_border, split_known};

impl Sections {
    /// Starts a puzzle of several lines, if this text starts with a section.
    pub fn open(text: &str) -> Option<Sections> {
        let mut sections = Sections::default();
        if first_cage(text).is_some_and(|cage| cage.trim_end() == text.trim_end_matches([' ', ';']))
        {
            sections.add(Keyword::Cages, text);
            return Some(sections);
        }
        Keyword::opening(text)?;
        let found = clauses(text);
        let first = found.list.first()?;
        if !first.keyword.suits(before_givens(first)) {
            return None;
        }
        sections.add_clauses(&found.list);
        Some(sections)
    }

    /// Takes the next line if it belongs, and says whether it did.
    pub fn extend(&mut self, number: u64, line: &str) -> bool {
        self.line = Some(number);
        let text = line.trim();
        if text.is_empty() {
            let last = self.known.last_mut();
            return last
                .is_some_and(|last| last.keyword == Keyword::Givens && last.extent.take_gap());
        }
        if let Some(Clause { keyword, .. }) = Keyword::opening(text) {
            let found = clauses(text).list;
            let is_title = keyword.name().contains("solution") || keyword.name() == "title";
            let is_heading = !keyword.opens_puzzle() && (is_title || self.has_only_givens());
            let is_label = self.has_only_givens() && starts_with_label(&found);
            // A keyword that comes again starts the next puzzle.
            let is_repeat = found.iter().any(|clause| self.has(&clause.keyword));
            if is_heading || is_label || is_repeat || self.stands_apart_from(&found) {
                return false;
            }
            self.add_clauses(&found);
            return true;
        }
        // After a title, a grid in any other dress than ours is for the reader of grids.
        if self.is_only_title() && !self.may_follow_title(line) {
            return false;
        }
        if self.last == Last::Known {
            if let Some(last) = self.known.last_mut()
                && last.goes_on_with(line)
            {
                last.push(line, self.line);
                return true;
            }
        } else if self.goes_on_with_flaw(line) {
            return true;
        }
        // The givens may come last, with no keyword.
        if !self.has(&Keyword::Givens) && is_line_of_grid(line) {
            self.has_bare_givens = true;
            self.add(Keyword::Givens, line);
            return true;
        }
        false
    }

    /// Whether a line has a grid of its own beside ours, and neither is only the rest of the other.
    fn stands_apart_from(&self, clauses: &[Clause]) -> bool {
        let mut line = Sections::default();
        line.add_clauses(clauses);
        let both_lack_givens = !self.has(&Keyword::Givens) && !line.has(&Keyword::Givens);
        let are_two = match (self.has_clues(), line.has_clues()) {
            (true, true) => true,
            (false, false) => false,
            _ => both_lack_givens,
        };
        are_two && self.has_grid() && line.has_grid()
    }

    fn has_grid(&self) -> bool {
        [Keyword::Givens, Keyword::Regions, Keyword::Box].iter().any(|keyword| self.has(keyword))
    }

    fn has_clues(&self) -> bool {
        self.known.iter().any(|it| matches!(it.keyword, Keyword::Drawn(_)) && !it.is_classic())
    }

    /// A section that we cannot read takes every line up to the next grid.
    fn goes_on_with_flaw(&self, line: &str) -> bool {
        let may_be_its_map =
            self.last == Last::FlawedHeading && cells_of(line).len() <= LARGEST_SIDE;
        may_be_its_map || !is_plain(line)
    }

    fn may_follow_title(&self, line: &str) -> bool {
        if let Some(last) = self.known.last()
            && matches!(last.keyword, Keyword::Drawn(_))
        {
            return last.goes_on_with(line);
        }
        if let Some(last) = self.known.last()
            && last.keyword == Keyword::Rules
            && !is_line_of_grid(line)
        {
            let may_be_first = last.is_empty() && Keyword::Rules.suits(line.trim());
            return may_be_first || is_more_rules(line);
        }
        is_border(line) || (is_plain(line) && !is_labelled(line))
    }

    fn has_only_givens(&self) -> bool {
        let adds_nothing = |it: &Section| it.keyword == Keyword::Givens || it.is_classic();
        self.flaw.is_none() && self.known.iter().all(adds_nothing)
    }
}

fn is_line_of_grid(line: &str) -> bool {
    let is_prose = line.contains(char::is_lowercase) && !is_plain(line);
    is_border(line) || (!is_prose && cells::fit(&Written::all(split_known(line)), LARGEST_SIDE))
}
