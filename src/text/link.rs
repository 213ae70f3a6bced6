//! Links to Sudoku sites, and what each one holds.
//!
//! Invariant: a [`Link`] carries a puzzle or stands for one. A site's bare address is none.

use std::ops::Range;

use super::error::Fault;

/// A link that carries a puzzle, or stands for one.
pub struct Link<'a> {
    pub site: Site,
    /// All that follows the name of the host.
    pub path: &'a str,
    /// In bytes.
    pub place: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    Fpuzzles,
    SudokuPad,
    SudokuWiki,
    Solo,
    /// One whose links we do not decode.
    Other(&'static str),
}

/// A host, and the marks in a path of which one comes just before a puzzle.
struct Host {
    name: &'static str,
    site: Site,
    marks: &'static [&'static str],
}

const HOSTS: [Host; 14] = [
    Host { name: "f-puzzles.com", site: Site::Fpuzzles, marks: &["load=", "id="] },
    Host { name: "sudokupad.app", site: Site::SudokuPad, marks: &["/", "puzzleid="] },
    Host { name: "sudokupad.svencodes.com", site: Site::SudokuPad, marks: &["/", "puzzleid="] },
    Host { name: "crackingthecryptic.com", site: Site::SudokuPad, marks: CRYPTIC_MARKS },
    Host { name: "cracking-the-cryptic.web.app", site: Site::SudokuPad, marks: CRYPTIC_MARKS },
    Host { name: "sudokuwiki.org", site: Site::SudokuWiki, marks: &["bd="] },
    Host { name: "chiark.greenend.org.uk", site: Site::Solo, marks: &["solo.html#"] },
    Host { name: "sudokumaker.app", site: Site::Other("Sudoku Maker"), marks: &["puzzle="] },
    Host { name: "sudoku.coach", site: Site::Other("Sudoku Coach"), marks: COACH_MARKS },
    Host { name: "sudokuexchange.com", site: Site::Other("Sudoku Exchange"), marks: &["?s="] },
    Host { name: "swaroopg92.github.io", site: Site::Other("Penpa+"), marks: &["&p=", "?p="] },
    Host { name: "sigh.github.io", site: Site::Other(SIGH), marks: &["?q="] },
    Host { name: "puzz.link", site: Site::Other("puzz.link"), marks: &["?sudoku/"] },
    Host { name: "pzv.jp", site: Site::Other("PUZ-PRE"), marks: &["?sudoku/"] },
];

const CRYPTIC_MARKS: &[&str] = &["/sudoku/", "/webapp/", "puzzleid="];
const COACH_MARKS: &[&str] = &["/s/", "/play/", "/solver/", "/construct/"];
const SIGH: &str = "the Interactive Sudoku Solver";

/// Refuses text that holds a link which carries a puzzle, or stands for one.
pub fn refuse_link(text: &str) -> Result<(), Fault> {
    let Some(link) = first_link(text) else { return Ok(()) };
    Err(Fault::Link { site: link.site.name(), is_short: link.is_short() })
}

pub fn first_link(text: &str) -> Option<Link<'_>> {
    if !text.contains(['/', '?']) {
        return None;
    }
    let mut start = 0;
    for word in text.split(ends_link) {
        if let Some(link) = link_in(word, start) {
            return Some(link);
        }
        start += word.len() + 1;
    }
    None
}

/// All of these are one byte long.
pub fn ends_link(char: char) -> bool {
    char.is_ascii_whitespace() || "\"'<>[]()|".contains(char)
}

/// `start` is the place of the word in its text.
fn link_in(word: &str, start: usize) -> Option<Link<'_>> {
    if !word.contains(['/', '?']) {
        return None;
    }
    let lower = word.to_ascii_lowercase();
    for host in &HOSTS {
        let Some(at) = lower.find(host.name) else { continue };
        let path_start = at + host.name.len();
        if host.has_puzzle_in(&lower[path_start..]) {
            let is_of_address = |char: char| char.is_ascii_alphanumeric() || ".-".contains(char);
            let before = lower[..at].trim_end_matches(is_of_address);
            let before = before.trim_end_matches("https://").trim_end_matches("http://");
            let word = word.trim_end_matches([',', ';', '!']);
            let place = start + before.len()..start + word.len();
            return Some(Link { site: host.site, path: &word[path_start..], place });
        }
    }
    None
}

impl Host {
    fn has_puzzle_in(&self, path: &str) -> bool {
        let starts_puzzle = |char: char| char.is_ascii_alphanumeric() || char == '%';
        let is_puzzle = |rest: &str| rest.trim_start_matches('.').starts_with(starts_puzzle);
        let is_before_puzzle =
            |mark: &&str| path.split_once(mark).is_some_and(|(_, rest)| is_puzzle(rest));
        path.starts_with(['/', '?']) && self.marks.iter().any(is_before_puzzle)
    }
}

impl Site {
    pub fn name(self) -> &'static str {
        match self {
            Site::Fpuzzles => "f-puzzles",
            Site::SudokuPad => "SudokuPad",
            Site::SudokuWiki => "SudokuWiki",
            Site::Solo => "Solo",
            Site::Other(name) => name,
        }
    }
}

impl Link<'_> {
    /// Whether it only names a puzzle that the site keeps.
    pub fn is_short(&self) -> bool {
        match self.site {
            Site::Fpuzzles => !self.path.contains("load="),
            Site::SudokuPad => !self.path.contains("N4I"),
            Site::SudokuWiki | Site::Solo => false,
            Site::Other(_) => self.path.contains("/s/"),
        }
    }
}
