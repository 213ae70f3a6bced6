//! Our own form: a series of sections, each opened by a keyword and a colon. They may be on one
//! line, on several, or in the fields of a record.
//!
//! A new kind of section needs a [`Keyword`], and a step in `draft`. A new drawn rule needs neither.
//!
//! Invariant: every section goes into the draft, or is the flaw that stands in its place.

mod draft;
mod inline;
mod lines;
mod section;

pub use inline::read;

use super::cages::is_cage_list;
use super::keyword::{Clause, GAPS, Keyword, clauses, first_keyword};
use super::map::Extent;
use crate::rules::drawn::ClueKind;
use crate::rules::{Draft, Flaw};
use crate::text::rule_words::unknown_rule;
use section::{Section, before_givens};

#[derive(Default)]
pub struct Sections {
    /// No two have one keyword.
    known: Vec<Section>,
    /// The first section that was unknown, or came twice.
    flaw: Option<Flaw>,
    last: Last,
    /// The givens came on lines of their own, with no keyword.
    has_bare_givens: bool,
    /// The line that is being taken, once there is more than one.
    line: Option<u64>,
}

/// What the last section was.
#[derive(Clone, Copy, Default, PartialEq)]
enum Last {
    #[default]
    Known,
    Flawed,
    /// A flawed one with nothing after its colon, so rows that follow are its map.
    FlawedHeading,
}

impl Sections {
    /// Adds a field of a record if it is a section, and says whether it was.
    pub fn add_field(&mut self, name: &str, text: &str) -> bool {
        let keyword = Keyword::named(name.to_lowercase());
        let is_missing = text.trim().is_empty() || matches!(text, "-" | "null" | "[]");
        let is_section =
            keyword.is_known() && keyword != Keyword::Givens && !is_missing && keyword.suits(text);
        if is_section {
            self.add_value(keyword, text);
        }
        is_section
    }

    /// Adds a field of a record that holds the items of a drawn rule.
    pub fn add_clues(&mut self, kind: &'static ClueKind, text: &str) {
        self.add(Keyword::Drawn(kind), text);
    }

    /// Adds the text of a record's puzzle, which may have keywords of its own.
    pub fn add_puzzle(&mut self, text: &str) {
        let start = first_keyword(text).unwrap_or(text.len());
        if start == text.len() || !text[..start].trim().is_empty() {
            self.add_value(Keyword::Givens, &text[..start]);
        }
        let keyworded = text[start..].replace('\t', " ").replace('\n', "\n ");
        self.add_clauses(&clauses(&keyworded).list);
    }

    /// `None` if they say nothing that the reader of classic grids would miss.
    pub fn finish(self) -> Option<Result<Draft, Flaw>> {
        if self.is_classic() { None } else { Some(self.draft()) }
    }

    /// Whether they say nothing of another size or other rules.
    pub fn is_classic(&self) -> bool {
        self.flaw.is_none() && self.known.iter().all(Section::is_classic)
    }

    /// Whether they hold no cell and add no rule, as `Givens:` or `Rules: easy` alone do.
    pub fn is_only_title(&self) -> bool {
        self.is_classic() && self.known.iter().all(|section| section.extent.cells == 0)
    }

    /// Whether they have givens or cages, and so are a puzzle and not only its rules.
    pub fn has_cells(&self) -> bool {
        self.has(&Keyword::Givens) || self.has(&Keyword::Cages)
    }

    /// The flaw of a rule that stands over a bare grid, where no keyword ties the two together.
    pub fn flaw_over_bare_grid(&self) -> Option<&Flaw> {
        self.flaw.as_ref().filter(|_flaw| self.has_bare_givens)
    }

    fn has_map_of_cages(&self) -> bool {
        self.get(&Keyword::Cages).is_some_and(|cages| !is_cage_list(&cages.text()))
    }

    fn add(&mut self, keyword: Keyword, text: &str) {
        self.last = if text.is_empty() { Last::FlawedHeading } else { Last::Flawed };
        if !keyword.is_known() {
            self.flaw.get_or_insert_with(|| unknown_rule(keyword.name()));
        } else if self.has(&keyword) {
            let name = keyword.name();
            let advice = match keyword {
                Keyword::Drawn(_) => {
                    "write it once, with ';' between its items, and put each puzzle on a line of its own"
                }
                _ => "put each puzzle on a line of its own",
            };
            self.flaw.get_or_insert_with(|| Flaw(format!("{name}: comes twice; {advice}")));
        } else {
            let mut section = Section { keyword, lines: Vec::new(), extent: Extent::default() };
            for line in text.split('\n') {
                section.push(line.trim_end_matches('\r'), self.line);
            }
            self.known.push(section);
            self.last = Last::Known;
        }
    }

    fn add_clauses(&mut self, clauses: &[Clause]) {
        for clause in clauses {
            let own = before_givens(clause);
            // Among sections even an everyday word is a keyword, whatever follows it.
            let drawn = ClueKind::of_keyword(clause.keyword.name());
            self.add(drawn.map_or_else(|| clause.keyword.clone(), Keyword::Drawn), own);
            if own.len() < clause.text.len() {
                self.add(Keyword::Givens, clause.text[own.len()..].trim_start_matches(GAPS));
            }
        }
    }

    /// The line ends in a JSON list mean nothing.
    fn add_value(&mut self, keyword: Keyword, text: &str) {
        if text.starts_with('[') {
            self.add(keyword, &text.replace(['\n', '\r'], ""));
        } else {
            self.add(keyword, text);
        }
    }

    fn get(&self, keyword: &Keyword) -> Option<&Section> {
        self.known.iter().find(|section| section.keyword == *keyword)
    }

    fn has(&self, keyword: &Keyword) -> bool {
        self.get(keyword).is_some()
    }
}
