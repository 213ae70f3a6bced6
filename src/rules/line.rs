//! A puzzle's rules in writing: their names, and the one-line form. That is a list of *sections*,
//! each a keyword, a colon and a value, as in `rules:diagonal givens:1.3...`.
//!
//! Invariant: the line reads back as the same puzzle, but for the labels of its cages.

use std::fmt;

use super::drawn::{Clue, ClueKind};
use super::{Alphabet, BoxShape, Cage, Puzzle, Rule, Rules};

/// The labels of a map, in the order in which we give them out.
const LABELS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
/// What a map has for a square in no cage.
const UNCAGED: char = '.';
/// What is written for the sum of a cage that has none.
const NO_SUM: usize = 0;

/// A way in which a puzzle goes beyond rows, columns and boxes.
enum Twist {
    Jigsaw,
    Killer,
    Extra(Rule),
    Drawn(&'static ClueKind),
}

enum Section<'a> {
    Extras(&'a [Rule]),
    Box(BoxShape),
    Symbols(&'a [char]),
    Givens(&'a Puzzle),
    Regions(&'a [usize]),
    /// A label for each square.
    CageMap(&'a Rules),
    /// The sum for each label of the map.
    Sums(&'a [Cage]),
    /// Each cage as its sum and its squares.
    CageList(&'a Rules),
    /// All the clues of one kind, of which there is at least one.
    Drawn(&'a Rules, &'a [Clue]),
}

impl Puzzle {
    /// The names of its rules beyond rows, columns and boxes, such as `killer` and `diagonal`.
    pub fn kinds(&self) -> Vec<String> {
        written(self.twists())
    }

    /// The sections of the one-line form that come before the givens, and those that come after.
    pub fn sections(&self) -> [Vec<String>; 2] {
        [written(&self.leading_sections()), written(&self.trailing_sections())]
    }

    fn twists(&self) -> Vec<Twist> {
        let Rules { side: _, shape, regions: _, region_labels: _, extras, cages, clues: _ } =
            &*self.rules;
        let mut twists = Vec::new();
        if shape.is_none() {
            twists.push(Twist::Jigsaw);
        }
        if !cages.is_empty() {
            twists.push(Twist::Killer);
        }
        twists.extend(extras.iter().copied().map(Twist::Extra));
        twists.extend(clues_by_kind(&self.rules).map(|clues| Twist::Drawn(clues[0].kind)));
        twists
    }

    /// What a reader must know before it meets the givens.
    fn leading_sections(&self) -> Vec<Section<'_>> {
        let mut sections = Vec::new();
        if !self.rules.extras.is_empty() {
            sections.push(Section::Extras(&self.rules.extras));
        }
        if let Some(shape) = self.rules.shape
            && Some(shape) != BoxShape::usual(self.side())
        {
            sections.push(Section::Box(shape));
        }
        if let Alphabet::Symbols(symbols) = &self.alphabet
            && !self.cells_show_alphabet()
        {
            sections.push(Section::Symbols(symbols));
        }
        sections
    }

    fn cells_show_alphabet(&self) -> bool {
        if self.alphabet.is_numerals() {
            return true;
        }
        let cells: Vec<_> = self.digits.iter().map(|&digit| self.alphabet.written(digit)).collect();
        Alphabet::of(&cells, self.side()) == self.alphabet
    }

    /// The regions, the cages and the clues.
    fn trailing_sections(&self) -> Vec<Section<'_>> {
        let rules = &*self.rules;
        let mut sections = Vec::new();
        if rules.shape.is_none() {
            sections.push(Section::Regions(&rules.regions));
        }
        if !cages_fit_a_map(rules) {
            sections.push(Section::CageList(rules));
        } else if !rules.cages.is_empty() {
            sections.push(Section::CageMap(rules));
            sections.push(Section::Sums(&rules.cages));
        }
        sections.extend(clues_by_kind(rules).map(|clues| Section::Drawn(rules, clues)));
        sections
    }
}

fn clues_by_kind(rules: &Rules) -> impl Iterator<Item = &[Clue]> {
    rules.clues.stated.chunk_by(|clue, next| clue.kind == next.kind)
}

fn label(number: usize) -> char {
    char::from(LABELS[number])
}

/// A map has too few labels for many cages, and no room for those that overlap.
fn cages_fit_a_map(rules: &Rules) -> bool {
    if rules.cages.len() > LABELS.len() {
        return false;
    }
    let mut is_caged = vec![false; rules.square_count()];
    for &spot in rules.cages.iter().flat_map(|cage| &cage.spots) {
        if is_caged[spot] {
            return false;
        }
        is_caged[spot] = true;
    }
    true
}

fn cage_map(rules: &Rules) -> String {
    let mut map = vec![UNCAGED; rules.square_count()];
    for (number, cage) in rules.cages.iter().enumerate() {
        for &spot in &cage.spots {
            map[spot] = label(number);
        }
    }
    map.into_iter().collect()
}

/// As in `a=3`.
fn labelled_sum(number: usize, cage: &Cage) -> String {
    format!("{}={}", label(number), cage.sum.unwrap_or(NO_SUM))
}

/// As in `3:r1c1,r1c2`.
fn listed_cage(rules: &Rules, cage: &Cage) -> String {
    let squares = cage.spots.iter().map(|&spot| rules.square_of(spot));
    format!("{}:{}", cage.sum.unwrap_or(NO_SUM), joined(squares, ","))
}

/// As in `r1c1,r1c2` or `5:r1c1,r1c2`.
fn listed_clue(rules: &Rules, clue: &Clue) -> String {
    let squares = joined(clue.spots.iter().map(|&spot| rules.square_of(spot)), ",");
    if clue.numbers.is_empty() {
        return squares;
    }
    format!("{}:{squares}", joined(&clue.numbers, ","))
}

fn written(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

fn joined(items: impl IntoIterator<Item: ToString>, between: &str) -> String {
    written(items).join(between)
}

impl fmt::Display for Twist {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Twist::Jigsaw => f.write_str("jigsaw"),
            Twist::Killer => f.write_str("killer"),
            Twist::Extra(rule) => rule.fmt(f),
            Twist::Drawn(kind) => f.write_str(kind.keyword),
        }
    }
}

impl fmt::Display for Section<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Section::Extras(extras) => write!(f, "rules:{}", joined(extras, ",")),
            Section::Box(shape) => write!(f, "box:{shape}"),
            Section::Symbols(symbols) => write!(f, "symbols:{}", String::from_iter(symbols)),
            Section::Givens(puzzle) => write!(f, "givens:{}", puzzle.cells()),
            Section::Regions(regions) => {
                let map: String = regions.iter().copied().map(label).collect();
                write!(f, "regions:{map}")
            }
            Section::CageMap(rules) => write!(f, "cages:{}", cage_map(rules)),
            Section::Sums(cages) => {
                let sums =
                    cages.iter().enumerate().map(|(number, cage)| labelled_sum(number, cage));
                write!(f, "sums:{}", joined(sums, ","))
            }
            Section::CageList(rules) => {
                let cages = rules.cages.iter().map(|cage| listed_cage(rules, cage));
                write!(f, "cages:{}", joined(cages, ";"))
            }
            Section::Drawn(rules, clues) => {
                let listed = clues.iter().map(|clue| listed_clue(rules, clue));
                write!(f, "{}:{}", clues[0].kind.keyword, joined(listed, ";"))
            }
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut sections = self.leading_sections();
        let trailing = self.trailing_sections();
        if sections.is_empty() && trailing.is_empty() {
            return f.write_str(&self.cells());
        }
        // A map of cages shows the size of the grid, so beside one blank givens would say nothing.
        let has_cage_map = trailing.iter().any(|section| matches!(section, Section::CageMap(_)));
        if self.has_givens() || !has_cage_map {
            sections.push(Section::Givens(self));
        }
        sections.extend(trailing);
        f.write_str(&joined(sections, " "))
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
