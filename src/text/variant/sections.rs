//! Our own form: a series of sections, each opened by a keyword and a colon, on one line or several.

use std::ops::Range;

use super::Read;
use super::cages::{is_cage_list, read_cage_list, read_cage_map};
use super::cells::{self, side_of, words};
use super::rows::is_border;
use crate::rules::{Alphabet, Draft, Flaw};

pub const KEYWORDS: [&str; 7] = ["rules", "box", "symbols", "givens", "regions", "cages", "sums"];
/// Words for the rules that need no word.
const PLAIN: [&str; 5] = ["classic", "standard", "normal", "none", "-"];

/// What may come just before a keyword.
const GAPS: [char; 7] = [' ', '\t', ',', ';', '|', '"', '\''];

/// Each keyword, in lower case, with its lines.
#[derive(Default)]
pub struct Sections(Vec<(String, Vec<String>)>);

/// The keywords of a line from the first known one on, each with its start and its text.
fn split(text: &str) -> Vec<(String, usize, &str)> {
    let keyword = |(colon, _): (usize, &str)| {
        let start = text[..colon]
            .trim_end_matches(|char: char| char.is_ascii_alphabetic() || char == '-')
            .len();
        let is_word = colon - start >= 3 && (start == 0 || text[..start].ends_with(GAPS));
        is_word.then(|| (text[start..colon].to_lowercase(), start, colon + 1))
    };
    let found = text
        .match_indices(':')
        .filter_map(keyword)
        .skip_while(|(name, ..)| !KEYWORDS.contains(&&**name));
    let found: Vec<_> = found.take(20).collect();
    let ends = found.iter().skip(1).map(|(_, start, _)| start - 1).chain([text.len()]);
    found
        .iter()
        .zip(ends)
        .map(|((name, start, after), end)| (name.clone(), *start, text[*after..end].trim()))
        .collect()
}

/// Where a puzzle that starts here ends, if it is in quotes, as in CSV or a program.
fn closing_quote(text: &str, start: usize) -> Option<usize> {
    let quote = text[..start].chars().next_back().filter(|char| matches!(char, '"' | '\''))?;
    Some(start + text[start..].find(quote)?)
}

fn cells_of(lines: &[String]) -> Vec<String> {
    lines.iter().filter(|line| !is_border(line)).flat_map(|line| cells::split(line)).collect()
}

/// Whether a text can follow its keyword. Otherwise the line is a title, such as `Givens: 25`.
fn suits(keyword: &str, text: &str) -> bool {
    match keyword {
        "rules" => {
            words(text).count() <= 6
                && !text.ends_with('.')
                && words(text).next().is_none_or(|first| {
                    words(text).count() == 1
                        || first.parse::<crate::rules::Rule>().is_ok()
                        || text.contains(',')
                        || matches!(first, "killer" | "jigsaw")
                })
        }
        "box" => text.contains('x'),
        _ => text.is_empty() || text.len() >= 4,
    }
}

impl Sections {
    /// Reads a line that holds a whole map, and also says where that puzzle lies.
    pub fn read_line(text: &str) -> Option<(Read, Range<usize>)> {
        let (parts, mut sections) = (split(text), Sections::default());
        let (text, parts) = match parts.first().and_then(|first| closing_quote(text, first.1)) {
            Some(end) => (&text[..end], split(&text[..end])),
            None => (text, parts),
        };
        let Some(mut start) = parts.first().map(|part| part.1) else {
            let is_list = is_cage_list(text)
                && text.trim_start().starts_with(|char: char| char.is_ascii_digit())
                && text.contains(';');
            return is_list.then(|| {
                (
                    read_cage_list(text).map(|cages| Draft { cages, ..Draft::default() }),
                    0..text.len(),
                )
            });
        };
        // The givens may come first, with no keyword.
        if let Some(before) = text[..start]
            .split(GAPS)
            .rfind(|word| !word.is_empty())
            .filter(|word| word.len() >= 16 && side_of(word.len()).is_some())
            && parts.iter().all(|part| part.0 != "givens")
            && suits(&parts[0].0, parts[0].2)
        {
            start = before.as_ptr().addr() - text.as_ptr().addr();
            sections.add("givens", before);
        }
        parts.iter().for_each(|(keyword, _, text)| sections.add(keyword, text));
        let is_whole = |(keyword, lines): &(String, Vec<String>)| {
            matches!(&**keyword, "givens" | "regions" | "cages")
                && (cells_of(lines).len() > 25
                    || side_of(cells_of(lines).len()).is_some()
                    || (is_cage_list(&lines[0]) && lines[0].contains(';')))
        };
        (sections.0.iter().any(is_whole)
            || parts
                .iter()
                .filter(|part| matches!(&*part.0, "givens" | "regions" | "cages" | "sums"))
                .count()
                > 1)
        .then(|| Some((sections.finish()?, start..text.len())))?
    }

    /// Opens a typed puzzle.
    pub fn open(text: &str) -> Option<Sections> {
        let (keyword, _, value) =
            split(text.trim_start()).into_iter().next().filter(|part| part.1 == 0)?;
        let mut sections = Sections::default();
        (suits(&keyword, value) && sections.extend(text)).then_some(sections)
    }

    /// Takes the next line of a typed puzzle, if it belongs.
    pub fn extend(&mut self, text: &str) -> bool {
        let parts = split(text.trim_start());
        if parts.first().is_some_and(|part| part.1 == 0) {
            let is_new = parts.iter().all(|(keyword, ..)| self.lines(keyword).is_none());
            parts.iter().filter(|_| is_new).for_each(|(keyword, _, text)| self.add(keyword, text));
            return is_new;
        }
        let heading =
            text.split_once(':').map(|(word, _)| word.trim().to_lowercase()).filter(|word| {
                word.len() >= 3 && word.chars().all(|char| char.is_alphabetic() || char == '-')
            });
        let (has_givens, is_plain) =
            (self.lines("givens").is_some(), self.0.iter().all(|(keyword, _)| keyword == "givens"));
        let Some((keyword, lines)) = self.0.last_mut().filter(|_| !text.trim().is_empty()) else {
            return false;
        };
        let width = lines
            .iter()
            .filter(|line| !is_border(line))
            .map(|line| cells::split(line).len())
            .find(|&width| width > 0);
        let wants_more = match &**keyword {
            "sums" => {
                text.contains('=')
                    || words(text).all(|word| {
                        word.len() <= 4 && word.ends_with(|char: char| char.is_ascii_digit())
                    })
            }
            "cages" if is_cage_list(text) => true,
            "givens" | "regions" | "cages" => {
                is_border(text)
                    || width.is_none_or(|width| {
                        width <= 25 && cells_of(lines).len() + width / 2 < width * width
                    })
            }
            "rules" | "box" | "symbols" => lines.concat().is_empty(),
            _ => true,
        };
        match heading {
            Some(heading) if is_plain || heading.contains("solution") || heading == "title" => {
                return false;
            }
            Some(heading) => self.add(&heading, ""),
            None if wants_more && !(keyword == "sums" && is_border(text)) => {
                lines.push(text.into())
            }
            None if !has_givens
                && (is_border(text) || cells::highest(&cells::split(text), 25).is_some()) =>
            {
                self.add("givens", text)
            }
            None => return false,
        }
        true
    }

    pub fn add(&mut self, keyword: &str, text: &str) {
        self.0.push((
            keyword.into(),
            text.lines().map(String::from).chain(text.is_empty().then(String::new)).collect(),
        ));
    }

    /// Adds a field of a record, if it is a section. Says whether it was.
    pub fn add_field(&mut self, name: &str, text: &str) -> bool {
        let name = name.to_lowercase();
        let is_section = KEYWORDS.contains(&&*name)
            && name != "givens"
            && !text.trim().is_empty()
            && !matches!(text, "-" | "null" | "[]")
            && suits(&name, text);
        if is_section {
            self.add(
                &name,
                &if text.starts_with('[') { text.replace(['\n', '\r'], "") } else { text.into() },
            );
        }
        is_section
    }

    /// Adds the text of a record's puzzle, which may have keywords of its own.
    pub fn add_puzzle(&mut self, text: &str) {
        match &split(text)[..] {
            [] => self.add(
                "givens",
                &if text.starts_with('[') { text.replace(['\n', '\r'], "") } else { text.into() },
            ),
            parts => parts.iter().for_each(|(keyword, _, text)| self.add(keyword, text)),
        }
    }

    fn lines(&self, wanted: &str) -> Option<&[String]> {
        self.0.iter().find(|(keyword, _)| keyword == wanted).map(|(_, lines)| &lines[..])
    }

    /// `None` if it says nothing that the classic reader would miss.
    pub fn finish(self) -> Option<Read> {
        let is_plain = |(keyword, lines): &(String, Vec<String>)| match &**keyword {
            "givens" => side_of(cells_of(lines).len()).is_none_or(|side| side == 9),
            "rules" => words(&lines.join(" ").to_lowercase()).all(|word| PLAIN.contains(&word)),
            _ => false,
        };
        (!self.0.iter().all(is_plain)).then(|| self.draft())
    }

    fn draft(&self) -> Read {
        if let Some((keyword, _)) =
            self.0.iter().find(|(keyword, _)| !KEYWORDS.contains(&&**keyword))
        {
            return Err(Flaw(format!(
                "the rule '{}' is unknown, and leaving it out would answer a different puzzle",
                keyword.escape_debug()
            )));
        }
        if let Some((keyword, _)) = self
            .0
            .iter()
            .enumerate()
            .find(|(index, (keyword, _))| self.0[..*index].iter().any(|other| other.0 == *keyword))
            .map(|(_, section)| section)
        {
            return Err(Flaw(format!(
                "{keyword}: comes twice; put each puzzle on a line of its own"
            )));
        }
        let (text, map) = (
            |keyword| self.lines(keyword).map(|lines| lines.join(" ")),
            |keyword| cells_of(self.lines(keyword).unwrap_or_default()),
        );
        let mut draft =
            Draft { givens: map("givens"), regions: map("regions"), ..Draft::default() };
        draft.shape = text("box").map(|shape| shape.parse()).transpose()?;
        draft.alphabet = text("symbols")
            .map(|symbols| Alphabet::Symbols(words(&symbols).flat_map(str::chars).collect()));
        match self.lines("cages") {
            Some(lines) if is_cage_list(&lines.concat()) => {
                draft.cages = read_cage_list(&lines.join(";"))?
            }
            Some(_) => {
                (draft.side, draft.cages) =
                    read_cage_map(&map("cages"), &text("sums").unwrap_or_default())?
            }
            None if self.lines("sums").is_some() => {
                return Err(Flaw("there are sums: but no cages:; add the map of the cages".into()));
            }
            None => {}
        }
        for rule in text("rules").iter().flat_map(|rules| words(rules)).map(str::to_lowercase) {
            let extras = draft.extras.get_or_insert_default();
            match &*rule {
                "jigsaw" if draft.regions.is_empty() => {
                    return Err(Flaw("a jigsaw needs its regions:; add their map".into()));
                }
                "killer" if draft.cages.is_empty() => {
                    return Err(Flaw("a killer needs its cages:; add their map and sums".into()));
                }
                "jigsaw" | "killer" => {}
                rule if PLAIN.contains(&rule) => {}
                rule => extras.push(rule.parse()?),
            }
        }
        Ok(draft)
    }
}
