//! Our own form: a series of sections, each opened by a keyword and a colon. They may be on one
//! line, on several, or in the fields of a record. Sections that say no more than a classic grid does
//! give nothing here, and are left to the reader of classic grids.

use super::cages::{is_cage_list, read_cage_list, read_cage_map};
use super::cells::{self, LARGEST_SIDE, side_of, words};
use super::keyword::{Clause, GAPS, Keyword, SHORTEST_KEYWORD, clauses};
use super::rows::is_border;
use super::{InLine, unknown_rule};
use crate::rules::{Alphabet, Draft, Flaw, Written};

/// Words for the rules that need no word.
const CLASSIC_RULES: [&str; 5] = ["classic", "standard", "normal", "none", "-"];

/// A label and three figures, as in `a120`.
const LONGEST_SUM: usize = 4;

#[derive(Default)]
pub struct Sections(Vec<Section>);

struct Section {
    keyword: Keyword,
    /// Never empty. The first is what follows the keyword.
    lines: Vec<String>,
}

impl Sections {
    /// Reads a line that holds a whole puzzle.
    pub fn read_line(mut line: &str) -> Option<InLine> {
        let mut found = clauses(line);
        if let Some(first) = found.first()
            && let Some(end) = closing_quote(line, first.start)
        {
            line = &line[..end];
            found = clauses(line);
        }
        let Some(first) = found.first() else { return read_bare_cage_list(line) };

        let mut sections = Sections::default();
        let mut start = first.start;
        // The givens may come first, with no keyword.
        if let Some(givens) = grid_at_end(&line[..start])
            && found.iter().all(|clause| clause.keyword != Keyword::Givens)
            && first.keyword.suits(first.text)
        {
            start = cells::place_in(line, givens).start;
            sections.add(Keyword::Givens, givens);
        }
        let is_of_grid =
            |clause: &&Clause| clause.keyword.opens_map() || clause.keyword == Keyword::Sums;
        let has_several = found.iter().filter(is_of_grid).count() > 1;
        sections.add_clauses(found);
        // Anything less may be the first line of several.
        if !has_several && !sections.0.iter().any(Section::is_whole_map) {
            return None;
        }
        Some(InLine { draft: sections.finish()?, place: start..line.len() })
    }

    /// Starts a puzzle of several lines, if this one starts with a keyword.
    pub fn open(line: &str) -> Option<Sections> {
        let found = clauses(line.trim_start());
        let first = found.first()?;
        if first.start > 0 || !first.keyword.suits(first.text) {
            return None;
        }
        let mut sections = Sections::default();
        sections.add_clauses(found);
        Some(sections)
    }

    /// Takes the next line if it belongs, and says whether it did.
    pub fn extend(&mut self, line: &str) -> bool {
        let found = clauses(line.trim_start());
        if found.first().is_some_and(|first| first.start == 0) {
            // A keyword that comes again starts the next puzzle.
            if found.iter().any(|clause| self.has(&clause.keyword)) {
                return false;
            }
            self.add_clauses(found);
            return true;
        }
        if line.trim().is_empty() {
            return false;
        }
        if let Some(heading) = heading_of(line) {
            let has_only_givens = self.0.iter().all(|section| section.keyword == Keyword::Givens);
            if has_only_givens || heading.contains("solution") || heading == "title" {
                return false;
            }
            self.add(Keyword::named(heading), "");
            return true;
        }
        if let Some(last) = self.0.last_mut()
            && last.goes_on_with(line)
        {
            last.lines.push(line.into());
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
        let found = clauses(text);
        if found.is_empty() {
            self.add_value(Keyword::Givens, text);
        } else {
            self.add_clauses(found);
        }
    }

    /// `None` if they say nothing that the reader of classic grids would miss.
    pub fn finish(self) -> Option<Result<Draft, Flaw>> {
        if self.0.iter().all(Section::is_classic) { None } else { Some(self.draft()) }
    }

    fn add(&mut self, keyword: Keyword, text: &str) {
        let mut lines: Vec<_> = text.lines().map(String::from).collect();
        if lines.is_empty() {
            lines.push(String::new());
        }
        self.0.push(Section { keyword, lines });
    }

    fn add_clauses(&mut self, clauses: Vec<Clause>) {
        for clause in clauses {
            self.add(clause.keyword, clause.text);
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
        self.0.iter().find(|section| section.keyword == *keyword)
    }

    fn has(&self, keyword: &Keyword) -> bool {
        self.get(keyword).is_some()
    }

    fn draft(&self) -> Result<Draft, Flaw> {
        self.check_keywords()?;
        let mut draft = Draft::default();
        if let Some(givens) = self.get(&Keyword::Givens) {
            draft.givens = Written::all(givens.cells());
        }
        if let Some(regions) = self.get(&Keyword::Regions) {
            draft.regions = Written::all(regions.cells());
        }
        if let Some(shape) = self.get(&Keyword::Box) {
            draft.shape = Some(shape.text().parse()?);
        }
        if let Some(symbols) = self.get(&Keyword::Symbols) {
            let symbols = words(&symbols.text()).flat_map(str::chars).collect();
            draft.alphabet = Some(Alphabet::Symbols(symbols));
        }
        self.add_cages_to(&mut draft)?;
        if let Some(rules) = self.get(&Keyword::Rules) {
            for word in words(&rules.text()) {
                add_rule_to(&mut draft, &word.to_lowercase())?;
            }
        }
        Ok(draft)
    }

    fn check_keywords(&self) -> Result<(), Flaw> {
        if let Some(unknown) = self.0.iter().find(|section| !section.keyword.is_known()) {
            return Err(unknown_rule(unknown.keyword.name()));
        }
        for (index, section) in self.0.iter().enumerate() {
            if self.0[..index].iter().any(|earlier| earlier.keyword == section.keyword) {
                return Err(Flaw(format!(
                    "{}: comes twice; put each puzzle on a line of its own",
                    section.keyword.name()
                )));
            }
        }
        Ok(())
    }

    fn add_cages_to(&self, draft: &mut Draft) -> Result<(), Flaw> {
        let sums = self.get(&Keyword::Sums);
        match self.get(&Keyword::Cages) {
            Some(list) if is_cage_list(&list.lines.concat()) => {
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
    fn text(&self) -> String {
        self.lines.join(" ")
    }

    fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        self.lines.iter().filter(|line| !is_border(line)).map(|line| cells::split(line))
    }

    fn cells(&self) -> Vec<String> {
        self.rows().flatten().collect()
    }

    /// Whether it has all of a map, good or damaged, and not only a first row or a first cage.
    fn is_whole_map(&self) -> bool {
        if !self.keyword.opens_map() {
            return false;
        }
        let cells = self.cells().len();
        let first_line = &self.lines[0];
        cells > LARGEST_SIDE
            || side_of(cells).is_some()
            || (is_cage_list(first_line) && first_line.contains(';'))
    }

    /// Whether it says nothing of another size or other rules.
    fn is_classic(&self) -> bool {
        match self.keyword {
            Keyword::Givens => side_of(self.cells().len()).is_none_or(|side| side == 9),
            Keyword::Rules => {
                words(&self.text().to_lowercase()).all(|word| CLASSIC_RULES.contains(&word))
            }
            _ => false,
        }
    }

    /// Whether a line with no keyword is more of this section.
    fn goes_on_with(&self, line: &str) -> bool {
        match self.keyword {
            Keyword::Sums => !is_border(line) && (line.contains('=') || words(line).all(is_sum)),
            Keyword::Cages if is_cage_list(line) => true,
            Keyword::Givens | Keyword::Regions | Keyword::Cages => {
                is_border(line) || self.lacks_rows()
            }
            Keyword::Rules | Keyword::Box | Keyword::Symbols => {
                self.lines.iter().all(String::is_empty)
            }
            Keyword::Unknown(_) => true,
        }
    }

    /// Whether the map is more than half a row short of the square that its first row starts.
    fn lacks_rows(&self) -> bool {
        let Some(first_row) = self.rows().find(|row| !row.is_empty()) else { return true };
        let side = first_row.len();
        side <= LARGEST_SIDE && self.cells().len() + side / 2 < side * side
    }
}

/// Even a word that adds no rule says that the puzzle has no others, so the defaults give way.
fn add_rule_to(draft: &mut Draft, word: &str) -> Result<(), Flaw> {
    let extras = draft.extras.get_or_insert_default();
    match word {
        "jigsaw" if draft.regions.is_empty() => {
            return Err(Flaw("a jigsaw needs its regions:; add their map".into()));
        }
        "killer" if draft.cages.is_empty() => {
            return Err(Flaw("a killer needs its cages:; add their map and sums".into()));
        }
        "jigsaw" | "killer" => {}
        _ if CLASSIC_RULES.contains(&word) => {}
        _ => extras.push(word.parse()?),
    }
    Ok(())
}

/// Where a puzzle that starts here ends, if it is in quotes, as in CSV or a program.
fn closing_quote(line: &str, start: usize) -> Option<usize> {
    let quote = line[..start].chars().next_back().filter(|char| matches!(char, '"' | '\''))?;
    Some(start + line[start..].find(quote)?)
}

/// A list of two cages or more needs no keyword.
fn read_bare_cage_list(line: &str) -> Option<InLine> {
    let starts_with_sum = line.trim_start().starts_with(|char: char| char.is_ascii_digit());
    if !starts_with_sum || !line.contains(';') || !is_cage_list(line) {
        return None;
    }
    let draft = read_cage_list(line).map(|cages| Draft { cages, ..Draft::default() });
    Some(InLine { draft, place: 0..line.len() })
}

/// The last word, if it is as long as some grid.
fn grid_at_end(text: &str) -> Option<&str> {
    let last = text.split(GAPS).rfind(|word| !word.is_empty())?;
    side_of(last.len()).is_some().then_some(last)
}

/// The word before a colon at the start of a line, in lower case.
fn heading_of(line: &str) -> Option<String> {
    let (word, _) = line.split_once(':')?;
    let word = word.trim().to_lowercase();
    let is_word = word.chars().all(|char| char.is_alphabetic() || char == '-');
    (is_word && word.len() >= SHORTEST_KEYWORD).then_some(word)
}

fn is_line_of_grid(line: &str) -> bool {
    is_border(line) || cells::highest(&cells::split(line), LARGEST_SIDE).is_some()
}

fn is_sum(word: &str) -> bool {
    word.len() <= LONGEST_SUM && word.ends_with(|char: char| char.is_ascii_digit())
}
