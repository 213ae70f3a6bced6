//! Our own form: a series of sections, each opened by a keyword and a colon. They may be on one
//! line, on several, or in the fields of a record.
//!
//! Invariant: every section goes into the draft, or is the flaw that stands in its place.

use super::cages::{first_cage, is_cage_list, read_cage_list, read_cage_map};
use super::cells::{self, LARGEST_SIDE, SMALLEST_AREA, side_of, words};
use super::keyword::{Clause, GAPS, Keyword, MOST_CLAUSES, clauses, first_keyword};
use super::map::{Extent, cells_of, is_labelled, is_plain};
use super::read::{Read, word_at, word_starts};
use super::rows::is_border;
use crate::rules::{Alphabet, Draft, Flaw, Written};
use crate::text::rule_words::{self, Stated, unknown_rule};

/// A label and three figures, as in `a120`.
const LONGEST_SUM: usize = 4;

/// The largest grid, with two figures, a comma and a space for each cell.
const LONGEST_SPREAD: usize = 4 * LARGEST_SIDE.pow(2);

#[derive(Default)]
pub struct Sections {
    /// No two have one keyword.
    known: Vec<Section>,
    /// The first section that was unknown, or came twice.
    flaw: Option<Flaw>,
    /// Whether the last section was such a one.
    is_in_flaw: bool,
}

struct Section {
    keyword: Keyword,
    /// Never empty. The first is what follows the keyword.
    lines: Vec<String>,
    extent: Extent,
}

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
        place.start = cells::place_in(line, givens).start;
        sections.add(Keyword::Givens, givens);
    }
    let is_of_grid =
        |section: &&Section| section.keyword.opens_map() || section.keyword == Keyword::Sums;
    let has_several = sections.known.iter().filter(is_of_grid).count() > 1;
    // Anything less may be the first line of several.
    let is_whole = has_several || sections.known.iter().any(Section::is_whole_map);
    if is_endless {
        return Some(Read::new(place, sections.draft()));
    }
    if !is_whole || starts_with_label(&found.list) {
        return None;
    }
    Some(Read::new(place, sections.finish()?))
}

/// Whether the first keyword only labels a remark, as in `Regions: 9`.
fn starts_with_label(list: &[Clause]) -> bool {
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
    pub fn extend(&mut self, line: &str) -> bool {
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
            if is_heading || is_label || found.iter().any(|clause| self.has(&clause.keyword)) {
                return false;
            }
            self.add_clauses(&found);
            return true;
        }
        // After a title, a grid in any other dress than ours is for the reader of grids.
        if self.is_only_title() && !self.may_follow_title(line) {
            return false;
        }
        let is_whole_grid = || cells_of(line).len() > LARGEST_SIDE && is_plain(line);
        if self.is_in_flaw && !is_whole_grid() {
            return true;
        }
        if let Some(last) = self.known.last_mut()
            && !self.is_in_flaw
            && last.goes_on_with(line)
        {
            last.push(line);
            return true;
        }
        // The givens may come last, with no keyword.
        if !self.has(&Keyword::Givens) && is_line_of_grid(line) {
            self.add(Keyword::Givens, line);
            return true;
        }
        false
    }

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

    fn may_follow_title(&self, line: &str) -> bool {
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

    fn add(&mut self, keyword: Keyword, text: &str) {
        self.is_in_flaw = !keyword.is_known() || self.has(&keyword);
        if !keyword.is_known() {
            self.flaw.get_or_insert_with(|| unknown_rule(keyword.name()));
        } else if self.has(&keyword) {
            let name = keyword.name();
            let advice = "put each puzzle on a line of its own";
            self.flaw.get_or_insert_with(|| Flaw(format!("{name}: comes twice; {advice}")));
        } else {
            let mut section = Section { keyword, lines: Vec::new(), extent: Extent::default() };
            for line in text.split('\n') {
                section.push(line.trim_end_matches('\r'));
            }
            self.known.push(section);
        }
    }

    fn add_clauses(&mut self, clauses: &[Clause]) {
        for clause in clauses {
            let own = before_givens(clause);
            self.add(clause.keyword.clone(), own);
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

    pub fn draft(&self) -> Result<Draft, Flaw> {
        if let Some(flaw) = &self.flaw {
            return Err(flaw.clone());
        }
        let mut draft = Draft::default();
        if let Some(givens) = self.get(&Keyword::Givens) {
            draft.givens = Written::all(givens.cells());
        }
        if let Some(regions) = self.get(&Keyword::Regions) {
            draft.regions = Written::all(regions.cells());
            if draft.regions.is_empty() {
                return Err(Flaw(
                    "regions: has no map; write a label for each cell after it".into(),
                ));
            }
        }
        if let Some(shape) = self.get(&Keyword::Box) {
            draft.shape = Some(shape.text().trim().parse()?);
        }
        if let Some(symbols) = self.get(&Keyword::Symbols) {
            let symbols = words(&symbols.text()).flat_map(str::chars).collect();
            draft.alphabet = Some(Alphabet::Symbols(symbols));
        }
        self.add_cages_to(&mut draft)?;
        if let Some(rules) = self.get(&Keyword::Rules)
            && !rules.is_empty()
        {
            add_rules_to(&mut draft, rule_words::stated(&rules.text())?)?;
        }
        Ok(draft)
    }

    fn add_cages_to(&self, draft: &mut Draft) -> Result<(), Flaw> {
        let sums = self.get(&Keyword::Sums);
        match self.get(&Keyword::Cages) {
            Some(list) if is_cage_list(&list.lines.concat()) => {
                if sums.is_some_and(|sums| !sums.is_empty()) {
                    return Err(Flaw("a list of cages has its own sums; take sums: out".into()));
                }
                draft.cages = read_cage_list(&list.lines.join(";"))?;
            }
            Some(labels) => {
                let sums = sums.map(Section::text).unwrap_or_default();
                let map = read_cage_map(&labels.cells(), &sums)?;
                draft.side = Some(map.side);
                draft.cages = map.cages;
            }
            None if sums.is_some() => {
                return Err(Flaw("there are sums: but no cages:; add the map of the cages".into()));
            }
            None => {}
        }
        Ok(())
    }
}

impl Section {
    fn push(&mut self, line: &str) {
        if self.keyword.opens_map() {
            self.extent.add(line);
        }
        self.lines.push(line.into());
    }

    fn text(&self) -> String {
        self.lines.join(" ")
    }

    fn is_empty(&self) -> bool {
        self.lines.iter().all(String::is_empty)
    }

    fn cells(&self) -> Vec<String> {
        self.lines.iter().flat_map(|line| cells_of(line)).collect()
    }

    /// Whether it has all of a map, good or damaged, and not only a first row or a first cage.
    fn is_whole_map(&self) -> bool {
        let first_line = &self.lines[0];
        self.extent.cells > LARGEST_SIDE
            || side_of(self.extent.cells).is_some()
            || (self.keyword.opens_map() && is_cage_list(first_line) && first_line.contains(';'))
    }

    fn is_classic(&self) -> bool {
        match self.keyword {
            Keyword::Givens => side_of(self.extent.cells).is_none_or(|side| side == 9),
            Keyword::Rules => rule_words::stated(&self.text()).ok() == Some(Stated::default()),
            _ => false,
        }
    }

    /// Whether a line with no keyword is more of this section.
    fn goes_on_with(&self, line: &str) -> bool {
        match self.keyword {
            Keyword::Sums => !is_border(line) && (line.contains('=') || words(line).all(is_sum)),
            Keyword::Cages if is_cage_list(line) => true,
            Keyword::Givens | Keyword::Regions | Keyword::Cages => {
                is_border(line) || self.extent.lacks_rows()
            }
            Keyword::Rules if self.is_empty() => !is_border(line) && !is_plain(line),
            Keyword::Rules => is_more_rules(line),
            _ => self.is_empty(),
        }
    }
}

/// Even a word that adds no rule says that the puzzle has no others, so the defaults give way.
fn add_rules_to(draft: &mut Draft, stated: Stated) -> Result<(), Flaw> {
    if stated.is_jigsaw && draft.regions.is_empty() {
        return Err(Flaw("a jigsaw needs its regions:; add their map".into()));
    }
    if stated.is_killer && draft.cages.is_empty() {
        return Err(Flaw("a killer needs its cages:; add their map and sums".into()));
    }
    draft.extras = Some(stated.rules);
    Ok(())
}

/// The text of a clause, less any givens that follow it with no keyword.
fn before_givens<'a>(clause: &Clause<'a>) -> &'a str {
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

fn is_line_of_grid(line: &str) -> bool {
    let is_prose = line.contains(char::is_lowercase) && !is_plain(line);
    is_border(line) || (!is_prose && cells::highest(&cells::split(line), LARGEST_SIDE).is_some())
}

/// Whether a line names a rule, and has no puzzle of its own.
fn is_more_rules(line: &str) -> bool {
    let has_grid = words(line).any(|word| word.len() >= SMALLEST_AREA && is_plain(word));
    rule_words::names_rule(line) && !has_grid
}

fn is_sum(word: &str) -> bool {
    word.len() <= LONGEST_SUM && word.ends_with(|char: char| char.is_ascii_digit())
}
