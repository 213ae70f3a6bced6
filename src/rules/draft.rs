//! A puzzle as some format gave it, and the checks that make it a [`Puzzle`].
//!
//! A *draft* may hold anything. It is checked in one order (side, clues, alphabet, givens, regions, cages),
//! and each check relies on those before it. The last two are those of [`Unchecked`].

use super::drawn::{ClueKind, Clues, Listed};
use super::layout::RegionLabels;
use super::unchecked::{cells, numbered};
use super::{
    Alphabet, BLANK, BoxShape, Cage, Flaw, Puzzle, Rule, Rules, SIDES, Square, Unchecked, Written,
};

/// What holds for the puzzles that do not say. Start from the default, and set what matters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Defaults {
    /// The side of every bare grid. Without it the content decides.
    pub size: Option<usize>,
    /// The shape of the boxes.
    pub shape: Option<BoxShape>,
    /// The extra rules.
    pub rules: Vec<Rule>,
    /// The grids are attempts, of which only the cells matter: any square number of them will do.
    pub are_attempts: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// For a format that states it.
    pub side: Option<usize>,
    pub givens: Vec<Written>,
    pub alphabet: Option<Alphabet>,
    pub shape: Option<BoxShape>,
    pub extras: Option<Vec<Rule>>,
    /// A label for each cell.
    pub regions: Vec<Written>,
    /// A sum of 0 is no sum. A label with no squares is a sum whose cage is not in the map.
    pub cages: Vec<(Option<char>, usize, Vec<Square>)>,
    /// The labels in the map of the cages for which no sum was typed, not even 0.
    pub unsummed: Vec<char>,
    pub clues: Vec<(&'static ClueKind, Listed)>,
    /// It is one line of cells and nothing else, so it may be a longer line cut short.
    pub is_bare_line: bool,
    /// A record names it as its puzzle, so the sizes of the puzzles before it do not matter.
    pub is_named: bool,
}

/// A part of a draft that has one entry for each cell.
struct CellList {
    name: &'static str,
    length: usize,
}

impl Draft {
    /// Whether it has clues, and nothing but the caller's defaults to say how large their grid is.
    pub fn needs_size(&self) -> bool {
        !self.clues.is_empty() && self.may_take_size()
    }

    /// Whether it has clues, listed cages or rule words, and does not state the size of their grid.
    pub fn may_take_size(&self) -> bool {
        self.has_rules() && self.side.is_none() && !self.has_grid()
    }

    /// Whether it has both clues and a grid for them, and so needs nothing more to be a puzzle.
    pub fn is_whole_drawing(&self) -> bool {
        !self.clues.is_empty() && self.has_grid()
    }

    fn has_grid(&self) -> bool {
        self.shape.is_some() || self.cell_lists().next().is_some()
    }

    fn has_rules(&self) -> bool {
        let has_words = self.extras.as_ref().is_some_and(|extras| !extras.is_empty());
        has_words || !self.clues.is_empty() || !self.cages.is_empty()
    }

    /// Whether each has a grid of its own, and neither can be only the rest of the other.
    fn stands_apart_from(&self, other: &Draft) -> bool {
        let both_lack_givens = self.givens.is_empty() && other.givens.is_empty();
        let both_have_clues = !self.clues.is_empty() && !other.clues.is_empty();
        self.has_grid() && other.has_grid() && (both_lack_givens || both_have_clues)
    }

    /// The side that is stated, or else that the lists of cells show, or else that the boxes have,
    /// or else that the cages reach. Clues never show it.
    pub fn side(&self) -> Result<usize, Flaw> {
        let reach = self.reach_of_cages();
        let shown = self.cell_lists().next().map(|list| nearest_side(list.length));
        let boxed = if self.has_rules() { self.shape.map(BoxShape::side) } else { None };
        let Some(side) = self.side.or(shown).or(boxed).or(reach) else {
            return Err(self.no_grid());
        };
        let needed = side.saturating_mul(side);
        for CellList { name, length } in self.cell_lists() {
            if length != needed {
                return Err(Flaw(format!(
                    "the {name} have {}, and a {side}x{side} needs {needed}; \
                     look for one missed or typed twice",
                    cells(length)
                )));
            }
        }
        if !SIDES.contains(&side) {
            return Err(Flaw(format!("this is a {side}x{side} puzzle; sides run from 4 to 25")));
        }
        if reach.is_some_and(|reach| reach > side) {
            return Err(Flaw(format!(
                "a cage has a cell outside the {side}x{side} grid; check its rows and columns"
            )));
        }
        Ok(side)
    }

    pub fn finish(&self, defaults: &Defaults) -> Result<Puzzle, Flaw> {
        self.unchecked(defaults)?.finish()
    }

    /// The puzzle, with all checked but its regions and cages.
    pub fn unchecked(&self, defaults: &Defaults) -> Result<Unchecked, Flaw> {
        let side = self.side()?;
        let (region_labels, regions) = numbered(&self.regions);
        let mut rules = self.uncaged_rules(side, regions, defaults)?;
        if rules.extras.contains(&Rule::Hyper) && rules.windows().is_empty() {
            return Err(Flaw(format!(
                "a {side}x{side} grid has no windows, so it cannot be hyper; check the rules"
            )));
        }
        if rules.extras.contains(&Rule::Disjoint) && rules.shape.is_none() {
            return Err(Flaw(
                "a jigsaw has no boxes, so it cannot be disjoint; check the rules".into(),
            ));
        }
        rules.cages = self.cages_in(&rules);
        rules.clues = Clues::new(&self.clues, &rules.extras, side, &rules.regions)?;
        let alphabet = self.alphabet.clone().unwrap_or_else(|| Alphabet::of(&self.givens, side));
        check_alphabet(&alphabet, &rules)?;
        let digits = read_givens(&self.givens, &alphabet, &rules)?;
        Ok(Unchecked { rules, digits, alphabet, region_labels, unsummed: self.unsummed.clone() })
    }

    /// Whether it is a map of regions that came with no keyword and no givens.
    pub fn is_bare_map(&self) -> bool {
        self.is_bare_line && self.givens.is_empty()
    }

    /// This draft with the rest of its puzzle, unless they are two puzzles or differ in size.
    pub fn joined(self, rest: &Draft) -> Option<Draft> {
        let is_twice = (self.extras.is_some() && rest.extras.is_some())
            || (!self.regions.is_empty() && !rest.regions.is_empty())
            || (!self.cages.is_empty() && !rest.cages.is_empty())
            || self.clues.iter().any(|(kind, _)| rest.clues.iter().any(|(other, _)| kind == other));
        let is_mapped = rest.side.is_some() || !rest.regions.is_empty();
        if is_twice
            || self.stands_apart_from(rest)
            || (is_mapped && rest.side().ok() != self.side().ok())
        {
            return None;
        }
        Some(Draft {
            side: self.side.or(rest.side),
            givens: self.givens,
            alphabet: rest.alphabet.clone().or(self.alphabet),
            shape: rest.shape.or(self.shape),
            extras: self.extras.or(rest.extras.clone()),
            regions: [&self.regions[..], &rest.regions].concat(),
            cages: [&self.cages[..], &rest.cages].concat(),
            unsummed: [&self.unsummed[..], &rest.unsummed].concat(),
            clues: [&self.clues[..], &rest.clues].concat(),
            is_bare_line: false,
            is_named: self.is_named,
        })
    }

    fn no_grid(&self) -> Flaw {
        Flaw(match self.clues.first() {
            Some((kind, _)) => format!(
                "this {}: has no grid; add givens:, box: or --size, with no empty line between, \
                 and write each keyword once, with ';' between its items",
                kind.keyword
            ),
            None => "this puzzle has rules but no grid; \
                     add givens:, regions: or cages:, with no empty line between"
                .into(),
        })
    }

    /// Those that were given.
    fn cell_lists(&self) -> impl Iterator<Item = CellList> {
        let givens = CellList { name: "givens", length: self.givens.len() };
        let regions = CellList { name: "regions", length: self.regions.len() };
        [givens, regions].into_iter().filter(|list| list.length > 0)
    }

    /// The least side that holds every cage.
    fn reach_of_cages(&self) -> Option<usize> {
        let squares = self.cages.iter().flat_map(|(_label, _sum, squares)| squares);
        squares.map(|square| square.row.max(square.column) + 1).max()
    }

    fn uncaged_rules(
        &self,
        side: usize,
        regions: Vec<usize>,
        defaults: &Defaults,
    ) -> Result<Rules, Flaw> {
        let mut extras = self.extras.as_ref().unwrap_or(&defaults.rules).clone();
        extras.sort();
        extras.dedup();
        if !regions.is_empty() {
            let region_labels = RegionLabels::default();
            return Ok(Rules {
                side,
                shape: None,
                regions,
                region_labels,
                extras,
                cages: Vec::new(),
                clues: Clues::default(),
            });
        }
        match self.shape.or(defaults.shape).or(BoxShape::usual(side)) {
            Some(shape) if shape.side() == side => Ok(Rules::boxed(shape, extras)),
            Some(shape) => Err(Flaw(format!(
                "a box of {shape} does not fit a {side}x{side} grid; it needs {side} cells"
            ))),
            // Only the cells of an attempt matter, so its rows can stand in for boxes.
            None if defaults.are_attempts => {
                Ok(Rules::boxed(BoxShape { rows: 1, columns: side }, extras))
            }
            None => Err(Flaw(format!(
                "a {side}x{side} grid has no boxes, since {side} is prime; add its regions:"
            ))),
        }
    }

    fn cages_in(&self, rules: &Rules) -> Vec<Cage> {
        let mut cages = Vec::new();
        for &(label, sum, ref squares) in &self.cages {
            if squares.is_empty() && label.is_none() {
                continue;
            }
            let mut spots: Vec<_> = squares.iter().map(|&square| rules.spot_of(square)).collect();
            spots.sort();
            cages.push(Cage { label, sum: (sum > 0).then_some(sum), spots });
        }
        cages
    }
}

/// The side of the grid whose number of cells is nearest to this.
fn nearest_side(cells: usize) -> usize {
    (cells + cells.isqrt()).isqrt()
}

fn check_alphabet(alphabet: &Alphabet, rules: &Rules) -> Result<(), Flaw> {
    let Alphabet::Symbols(symbols) = alphabet else {
        return Ok(());
    };
    let side = rules.side;
    let is_repeat = |index: usize| symbols[..index].contains(&symbols[index]);
    if symbols.len() != side
        || (0..side).any(is_repeat)
        || !symbols.iter().all(|symbol| symbol.is_alphanumeric())
    {
        return Err(Flaw(format!(
            "symbols: must list {side} different letters or digits, the lowest first"
        )));
    }
    let has_sums = rules.cages.iter().any(|cage| cage.sum.is_some());
    if has_sums && symbols[0] != '1' {
        return Err(Flaw(
            "a killer's digits must count from 1, since they have sums; write its givens so".into(),
        ));
    }
    if !rules.clues.is_empty() && symbols[0] != '1' {
        return Err(Flaw(
            "the digits must count from 1, since the rules go by their values; write the givens so"
                .into(),
        ));
    }
    Ok(())
}

/// The digit of each square. With no givens at all, every square is blank.
fn read_givens(givens: &[Written], alphabet: &Alphabet, rules: &Rules) -> Result<Vec<u8>, Flaw> {
    let side = rules.side;
    let mut digits = vec![BLANK; rules.square_count()];
    for (spot, &cell) in rules.spots().zip(givens) {
        let Some(digit) = alphabet.digit(cell, side) else {
            return Err(Flaw(format!(
                "{} is '{cell}', which a {side}x{side} has not; write {} to {}, or '.' for a blank",
                rules.square_of(spot),
                alphabet.symbol(1),
                alphabet.symbol(side as u8)
            )));
        };
        digits[spot] = digit;
    }
    Ok(digits)
}
