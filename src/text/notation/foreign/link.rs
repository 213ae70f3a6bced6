//! Links to f-puzzles, and to SudokuWiki's solvers for variants, where the page's name gives the
//! rules. A link to its classic solver is left to the reader of classic grids.

use super::patches::Patches;
use super::unsupported;
use crate::rules::{Draft, Flaw, Rule};
use crate::text::notation::cages::DraftCage;
use crate::text::notation::cells::spell;
use crate::text::notation::fpuzzles;

/// What LZ-String makes of the start of the JSON of f-puzzles, whatever site the link is to.
const PACKED_START: &str = "N4Ig";

/// A killer link has this many figures for the sum in each square.
const SUM_FIGURES: usize = 2;

pub fn read(link: &str) -> Option<Result<Draft, Flaw>> {
    let is_to_fpuzzles = link.contains("f-puzzles.com");
    match parameter(link, "load") {
        Some(packed) if is_to_fpuzzles || packed.starts_with(PACKED_START) => {
            Some(fpuzzles::unpack(packed))
        }
        None if is_to_fpuzzles => Some(Err(unsupported("a short link, which holds no puzzle,"))),
        _ => read_sudokuwiki(link),
    }
}

fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    link.split(['?', '&', ' ']).find_map(|part| part.strip_prefix(name)?.strip_prefix('='))
}

/// The last part of the path, in lower case.
fn page_of(link: &str) -> String {
    let Some((path, _parameters)) = link.split_once('?') else { return String::new() };
    path.rsplit('/').next().unwrap_or(path).to_lowercase()
}

fn extras_of(page: &str) -> Option<Vec<Rule>> {
    if page.contains("sudokux") {
        Some(vec![Rule::Diagonal])
    } else if page.contains("windoku") {
        Some(vec![Rule::Hyper])
    } else {
        None
    }
}

fn read_sudokuwiki(link: &str) -> Option<Result<Draft, Flaw>> {
    let board = parameter(link, "bd")?.replace("%2C", ",");
    let page = page_of(link);
    let draft = Draft { side: Some(9), extras: extras_of(&page), ..Draft::default() };
    let is_killer = page.contains("killer");
    if let Some((colours, sums)) = board.split_once(',')
        && (is_killer || sums.len() > 81)
    {
        return Some(read_cages(colours, sums).map(|cages| Draft { cages, ..draft }));
    }

    let map = parameter(link, "jigmap");
    let is_jigsaw = map.is_some() || parameter(link, "shape").is_some() || page.contains("jigsaw");
    let is_coloured = is_killer || page.contains("colour");
    if !is_jigsaw && !is_coloured && draft.extras.is_none() {
        return None;
    }
    if is_coloured || board.len() != 81 {
        return Some(Err(unsupported("SudokuWiki's packed or coloured variant link")));
    }
    if is_jigsaw && map.is_none() {
        let what = "a jigsaw link that names one of SudokuWiki's shapes, and has no jigmap,";
        return Some(Err(unsupported(what)));
    }
    Some(Ok(Draft { givens: spell(&board), regions: spell(map.unwrap_or_default()), ..draft }))
}

/// Neighbours of one colour are in one cage.
fn read_cages(colours: &str, sums: &str) -> Result<Vec<DraftCage>, Flaw> {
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
