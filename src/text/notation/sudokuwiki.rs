//! Links to SudokuWiki's solvers for variants, where the page's name gives the rules and `bd` the
//! board. A link to its classic solver holds an ordinary grid, and is left to the reader of grids.

use super::cages::DraftCage;
use super::parameters::{parameters, setting};
use super::patches::Patches;
use super::read::{Read, cannot_read, unescaped, word_at};
use crate::rules::Written;
use crate::rules::{Draft, Flaw, Rule};
use crate::text::link::first_link;
use crate::text::rule_words::names_rule;

/// A killer link has this many figures for the sum in each square.
const SUM_FIGURES: usize = 2;

/// The site's other puzzles, as the names of their pages have them.
const OTHER_PUZZLES: [&str; 5] = ["colour", "kenken", "kendoku", "str8ts", "kakuro"];

#[derive(Default)]
struct Query<'a> {
    /// The last part of the path, in lower case and with no extension.
    page: String,
    board: &'a str,
    map: Option<&'a str>,
    /// It names one of the site's own jigsaws, or says that a map follows.
    has_shape: bool,
    others: Vec<&'a str>,
}

pub fn read(text: &str, start: usize) -> Option<Read> {
    let word = word_at(text, start);
    if !word.contains("bd=") {
        return None;
    }
    let mut end = start + word.len();
    // A killer's sums follow a comma, which ends any other link.
    if text[end..].starts_with(',') && has_sums(word_at(text, end + 1)) {
        end += 1 + word_at(text, end + 1).len();
    }
    let start = first_link(word).map_or(start, |link| start + link.place.start);
    let link = unescaped(&text[start..end]);
    let query = Query::of(&link);
    if query.board.is_empty() || query.is_classic() {
        return None;
    }
    let remarks: Result<Vec<_>, _> = query.others.iter().copied().map(setting).collect();
    Some(match remarks {
        Ok(remarks) => Read { remarks, ..Read::new(start..end, query.draft()) },
        Err(flaw) => Read::new(start..end, Err(flaw)),
    })
}

/// Sums are longer than any grid that could stand in the next field.
fn has_sums(word: &str) -> bool {
    word.bytes().take_while(u8::is_ascii_digit).count() > 81
}

impl Query<'_> {
    fn of(link: &str) -> Query<'_> {
        let (path, items) = link.split_once('?').unwrap_or(("", link));
        let file = path.rsplit('/').next().unwrap_or_default();
        let page = file.split('.').next().unwrap_or_default().to_lowercase();
        let mut query = Query { page, ..Query::default() };
        // A board may end in blanks, which elsewhere would be the end of a sentence.
        for item in items.split('&') {
            match item.split_once('=') {
                Some(("bd", board)) if query.board.is_empty() => query.board = board,
                Some(("jigmap", map)) if query.map.is_none() => query.map = Some(map),
                Some(("shape", _)) => query.has_shape = true,
                _ => query.others.extend(parameters(item)),
            }
        }
        query
    }

    fn is_classic(&self) -> bool {
        let is_variant = self.is_killer() || self.is_jigsaw() || !self.extras().is_empty();
        let has_rule = self.others.iter().any(|parameter| names_rule(parameter));
        !is_variant && !has_rule && self.other_puzzle().is_none() && !self.has_variant_tag()
    }

    fn is_killer(&self) -> bool {
        let sums = self.board.split_once(',').map(|(_colours, sums)| sums);
        self.page.contains("killer") || sums.is_some_and(has_sums)
    }

    fn is_jigsaw(&self) -> bool {
        self.page.contains("jigsaw") || self.map.is_some() || self.has_shape
    }

    fn other_puzzle(&self) -> Option<&'static str> {
        OTHER_PUZZLES.into_iter().find(|name| self.page.contains(name))
    }

    /// A packed board starts with a tag such as `L9B`, whose letter is `S` for a classic.
    fn has_variant_tag(&self) -> bool {
        matches!(self.board.as_bytes(), [kind @ b'A'..=b'Z', b'9', b'B', ..] if *kind != b'S')
    }

    fn extras(&self) -> Vec<Rule> {
        let mut extras = Vec::new();
        if ["sudokux", "killerx", "jigsawx"].iter().any(|name| self.page.contains(name)) {
            extras.push(Rule::Diagonal);
        }
        if self.page.contains("windoku") {
            extras.push(Rule::Hyper);
        }
        extras
    }

    fn draft(&self) -> Result<Draft, Flaw> {
        if let Some(name) = self.other_puzzle() {
            return Err(cannot_read(&format!("a link to SudokuWiki's {name} puzzle")));
        }
        let is_long_word = self.board.len() >= 2 * 81 && !self.board.contains(',');
        if self.has_variant_tag() || is_long_word {
            return Err(cannot_read("SudokuWiki's packed link to a variant"));
        }
        if self.is_jigsaw() && self.map.is_none_or(str::is_empty) {
            let what = "a jigsaw link that names one of SudokuWiki's shapes, and has no jigmap,";
            return Err(cannot_read(what));
        }
        let extras = self.extras();
        let mut draft = Draft {
            side: Some(9),
            regions: Written::spell(self.map.unwrap_or_default()),
            extras: if extras.is_empty() { None } else { Some(extras) },
            ..Draft::default()
        };
        if self.is_killer() {
            draft.cages = read_cages(self.board)?;
        } else {
            draft.givens = Written::spell(self.board);
        }
        Ok(draft)
    }
}

/// Neighbours of one colour are in one cage.
fn read_cages(board: &str) -> Result<Vec<DraftCage>, Flaw> {
    let (colours, sums) = board.split_once(',').unwrap_or_default();
    let colours = colours.as_bytes();
    let number = |figures| str::from_utf8(figures).ok()?.parse().ok();
    let sums: Option<Vec<usize>> = sums.as_bytes().chunks(SUM_FIGURES).map(number).collect();
    match sums {
        Some(sums) if sums.len() == 81 && colours.len() == 81 => {
            Patches::new(9, |one, other| colours[one] == colours[other]).cages(&sums)
        }
        _ => Err(Flaw(
            "a killer link needs 81 colours, a comma and 81 sums of two digits; copy it again"
                .into(),
        )),
    }
}
