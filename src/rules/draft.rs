//! A puzzle as some format gave it, and the checks that make it a [`Puzzle`].

use std::sync::Arc;

use super::{Alphabet, BoxShape, Cage, Flaw, Puzzle, Rule, Rules, SIDES, Square};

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
    /// One text for each cell.
    pub givens: Vec<String>,
    pub alphabet: Option<Alphabet>,
    pub shape: Option<BoxShape>,
    pub extras: Option<Vec<Rule>>,
    /// A label for each cell.
    pub regions: Vec<String>,
    /// A sum of 0 is no sum.
    pub cages: Vec<(Option<char>, usize, Vec<Square>)>,
    /// It is one line of cells and nothing else, so it may be a longer line cut short.
    pub is_bare_line: bool,
    /// A record names it as its puzzle, so the sizes of the puzzles before it do not matter.
    pub is_named: bool,
}

fn flaw<T>(message: String) -> Result<T, Flaw> {
    Err(Flaw(message))
}

impl Draft {
    pub fn side(&self) -> Result<usize, Flaw> {
        let maps = [("givens", self.givens.len()), ("regions", self.regions.len())];
        let mut maps = maps.into_iter().filter(|(_, cells)| *cells > 0);
        let reach = self
            .cages
            .iter()
            .flat_map(|cage| &cage.2)
            .map(|square| square.row.max(square.column) + 1)
            .max();
        let nearest = |cells: usize| (cells + cells.isqrt()).isqrt();
        let Some(side) =
            self.side.or(maps.clone().next().map(|(_, cells)| nearest(cells))).or(reach)
        else {
            return flaw("this puzzle has rules but no grid; add givens:, regions: or cages:, with no empty line between".into());
        };
        if let Some((name, cells)) = maps.find(|(_, cells)| Some(*cells) != side.checked_mul(side))
        {
            return flaw(format!(
                "the {name} have {cells} cells, and a {side}x{side} needs {}; look for one missed or typed twice",
                side.saturating_mul(side)
            ));
        }
        if !SIDES.contains(&side) {
            return flaw(format!("this is a {side}x{side} puzzle; sides run from 4 to 25"));
        }
        if reach > Some(side) {
            return flaw(format!(
                "a cage has a cell outside the {side}x{side} grid; check its rows and columns"
            ));
        }
        Ok(side)
    }

    pub fn finish(self, defaults: &Defaults) -> Result<Puzzle, Flaw> {
        let side = self.side()?;
        let mut extras = self.extras.clone().unwrap_or_else(|| defaults.rules.clone());
        extras.sort();
        extras.dedup();
        let mut rules = match self.shape.or(defaults.shape).or(BoxShape::usual(side)) {
            _ if !self.regions.is_empty() => Rules {
                side,
                shape: None,
                regions: self.numbered_regions(side)?,
                extras,
                cages: Vec::new(),
            },
            Some(shape) if shape.side() == side => Rules::boxed(shape, extras),
            Some(shape) => {
                return flaw(format!(
                    "a box of {shape} does not fit a {side}x{side} grid; it needs {side} cells"
                ));
            }
            None if defaults.are_attempts => {
                Rules::boxed(BoxShape { rows: 1, columns: side }, extras)
            }
            None => {
                return flaw(format!(
                    "a {side}x{side} grid has no boxes, since {side} is prime; add its regions:"
                ));
            }
        };
        if rules.extras.contains(&Rule::Hyper) && rules.windows().is_empty() {
            return flaw(format!(
                "a {side}x{side} grid has no windows, so it cannot be hyper; check the rules"
            ));
        }
        rules.cages = self.checked_cages(&rules)?;
        let alphabet = self.alphabet.unwrap_or_else(|| Alphabet::of(&self.givens, side));
        if let Alphabet::Symbols(symbols) = &alphabet {
            if symbols.len() != side
                || (1..side).any(|at| symbols[..at].contains(&symbols[at]))
                || symbols.iter().any(|symbol| !symbol.is_alphanumeric())
            {
                return flaw(format!(
                    "symbols: must list {side} different letters or digits, the lowest first"
                ));
            } else if symbols[0] != '1' && rules.cages.iter().any(|cage| cage.sum.is_some()) {
                return flaw("a killer's digits must count from 1, since they have sums; write its givens so".into());
            }
        }
        let mut digits = vec![0; rules.area()];
        for (at, cell) in self.givens.iter().enumerate() {
            let [lowest, highest] = [1, side as u8].map(|digit| alphabet.symbol(digit));
            let misfit = || {
                Flaw(format!(
                    "{} is '{}', which a {side}x{side} has not; write {lowest} to {highest}, or '.' for a blank",
                    rules.square(at),
                    cell.escape_debug()
                ))
            };
            digits[at] = alphabet.digit(cell, side).ok_or_else(misfit)?;
        }
        Ok(Puzzle { rules: Arc::new(rules), digits, alphabet })
    }

    fn numbered_regions(&self, side: usize) -> Result<Vec<usize>, Flaw> {
        let mut labels: Vec<&String> = Vec::new();
        for label in &self.regions {
            labels.extend(Some(label).filter(|label| !labels.contains(label)));
        }
        let size = |label: &String| self.regions.iter().filter(|other| *other == label).count();
        let wrong = labels.iter().filter(|label| size(label) != side).take(4);
        let wrong: Vec<_> = wrong
            .map(|label| format!("region {} has {} cells", label.escape_debug(), size(label)))
            .collect();
        if !wrong.is_empty() {
            return flaw(format!(
                "{}, and each needs {side}; look for a cell with the wrong label",
                wrong.join(", ")
            ));
        }
        Ok(self
            .regions
            .iter()
            .filter_map(|label| labels.iter().position(|other| *other == label))
            .collect())
    }

    fn checked_cages(&self, rules: &Rules) -> Result<Vec<Cage>, Flaw> {
        let (side, mut cages, mut is_summed) = (rules.side, Vec::new(), vec![false; rules.area()]);
        for (label, sum, squares) in self.cages.iter().filter(|cage| !cage.2.is_empty()) {
            let mut squares: Vec<_> = squares.iter().map(|&square| rules.index(square)).collect();
            squares.sort();
            let (size, cage) = (
                squares.len(),
                Cage { label: *label, sum: Some(*sum).filter(|&sum| sum > 0), squares },
            );
            let (name, least) = (rules.cage_name(&cage), size * (size + 1) / 2);
            if size > side {
                return flaw(format!(
                    "{name} has {size} cells, but there are only {side} digits; give each cage a label of its own"
                ));
            }
            let most = size * (side + 1) - least;
            if cage.sum.is_some_and(|sum| !(least..=most).contains(&sum)) {
                return flaw(format!(
                    "{name} has the sum {sum}, but its {size} cells make {least} to {most}; check the sum and the cells"
                ));
            }
            let repeated =
                cage.squares.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| &pair[0]);
            let shared = || {
                cage.squares
                    .iter()
                    .find(|&&at| *sum > 0 && std::mem::replace(&mut is_summed[at], true))
            };
            if let Some(&at) = repeated.or_else(shared) {
                return flaw(format!(
                    "{} is in two cages, or twice in one; take it out of one",
                    rules.square(at)
                ));
            }
            cages.push(cage);
        }
        let (total, needed) =
            (cages.iter().filter_map(|cage| cage.sum).sum::<usize>(), side * rules.total());
        if !is_summed.contains(&false) && total != needed {
            let off = format!(
                "{} too {}",
                total.abs_diff(needed),
                if total > needed { "many" } else { "few" }
            );
            return flaw(format!(
                "the cages' sums total {total}, and must total {needed}: {off}; check each sum"
            ));
        }
        cages.sort_by_key(|cage| {
            (cage.sum.is_none() && cage.squares.len() == side, cage.squares[0])
        });
        Ok(cages)
    }
}
