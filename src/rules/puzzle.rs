//! A puzzle of any size and rules, and its one-line form.

use std::fmt;
use std::sync::Arc;

use super::{Alphabet, BoxShape, Rule, Rules, Square};
use crate::grid::Grid;

/// The labels of a map, in the order in which we give them out.
const LABELS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// A grid of side 4 to 25 with its rules: a puzzle, an attempt or a solution. Its digits may clash.
///
/// It is displayed on one line, as in `rules:diagonal givens:1.3...`, or as its cells alone if those
/// say it all. It is parsed from any shape that [`Reader`](crate::text::Reader) knows.
#[derive(Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) rules: Arc<Rules>,
    pub(crate) digits: Vec<u8>,
    pub(crate) alphabet: Alphabet,
}

impl Puzzle {
    /// The number of cells in a row.
    pub fn side(&self) -> usize {
        self.rules.side
    }

    /// Every square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone {
        (0..self.digits.len()).map(|index| self.rules.square(index))
    }

    /// The digit in a square, counted from 1. There is none in a blank, or outside the grid.
    pub fn get(&self, square: Square) -> Option<u8> {
        Some(self.digits[self.inside(square)?]).filter(|&digit| digit > 0)
    }

    /// That digit, in the alphabet in which the puzzle came.
    pub fn symbol(&self, square: Square) -> Option<String> {
        self.get(square).map(|digit| self.alphabet.symbol(digit))
    }

    /// All the cells, on one line.
    pub fn cells(&self) -> String {
        self.alphabet.spell(&self.digits)
    }

    /// The cells, a row at a time.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.digits.chunks(self.side()).map(|row| self.alphabet.spell(row))
    }

    /// The number of the square's box or region, if it is inside the grid.
    pub fn region(&self, square: Square) -> Option<usize> {
        Some(self.rules.regions[self.inside(square)?])
    }

    /// The number of the square's cage, if it has one. An extra region is shaded instead.
    pub fn cage(&self, square: Square) -> Option<usize> {
        let (index, side) = (self.inside(square)?, self.side());
        self.rules.cages.iter().position(|cage| {
            cage.squares.contains(&index) && (cage.sum.is_some() || cage.squares.len() < side)
        })
    }

    /// The sum that is written in the square, which is the first of its cage.
    pub fn sum(&self, square: Square) -> Option<usize> {
        let cage = &self.rules.cages[self.cage(square)?];
        cage.sum.filter(|_| cage.squares[0] == self.rules.index(square))
    }

    /// The squares of the diagonals, windows and extra regions.
    pub fn shaded(&self) -> Vec<Square> {
        let squares =
            self.rules.houses().into_iter().skip(3 * self.side()).flat_map(|house| house.squares);
        squares
            .map(|index| self.rules.square(index))
            .filter(|&square| {
                self.cage(square)
                    .is_none_or(|cage| self.rules.cages[cage].squares.len() < self.side())
            })
            .collect()
    }

    /// The names of its rules beyond rows, columns and boxes, such as `killer` and `diagonal`.
    pub fn kinds(&self) -> Vec<String> {
        let maps =
            [("jigsaw", self.rules.shape.is_none()), ("killer", !self.rules.cages.is_empty())];
        let maps = maps.into_iter().filter(|(_, has)| *has).map(|(name, _)| name.to_owned());
        maps.chain(self.rules.extras.iter().map(Rule::to_string)).collect()
    }

    /// The sections of the one-line form that come before the givens, and those that come after.
    pub fn sections(&self) -> [Vec<String>; 2] {
        let (rules, mut before, mut after) = (&*self.rules, Vec::new(), Vec::new());
        if !rules.extras.is_empty() {
            before.push(format!("rules:{}", joined(&rules.extras, ",")));
        }
        before.extend(
            rules
                .shape
                .filter(|&shape| Some(shape) != BoxShape::usual(rules.side))
                .map(|shape| format!("box:{shape}")),
        );
        let cells: Vec<_> = self.digits.iter().map(|&digit| self.alphabet.symbol(digit)).collect();
        if let Alphabet::Symbols(symbols) = &self.alphabet
            && Alphabet::of(&cells, rules.side) != self.alphabet
        {
            before.push(format!("symbols:{}", joined(symbols, "")));
        }
        if rules.shape.is_none() {
            after.push(format!(
                "regions:{}",
                joined(rules.regions.iter().map(|&region| char::from(LABELS[region])), "")
            ));
        }
        let labels = || LABELS.iter().copied().map(char::from);
        let mut map = vec!['.'; rules.area()];
        for (cage, label) in rules.cages.iter().zip(labels()) {
            cage.squares.iter().for_each(|&at| map[at] = label);
        }
        // A map has too few labels for many cages, and no room for those that overlap.
        let caged: usize = rules.cages.iter().map(|cage| cage.squares.len()).sum();
        if map.iter().filter(|&&label| label != '.').count() < caged {
            let listed = |cage: &super::Cage| {
                format!(
                    "{}:{}",
                    cage.sum.unwrap_or(0),
                    joined(cage.squares.iter().map(|&at| rules.square(at)), ",")
                )
            };
            after.push(format!("cages:{}", joined(rules.cages.iter().map(listed), ";")));
        } else if caged > 0 {
            let sums = rules
                .cages
                .iter()
                .zip(labels())
                .map(|(cage, label)| format!("{label}={}", cage.sum.unwrap_or(0)));
            after.extend([
                format!("cages:{}", joined(map, "")),
                format!("sums:{}", joined(sums, ",")),
            ]);
        }
        [before, after]
    }

    /// In words, the first pair of digits that break a rule.
    pub fn clash(&self) -> Option<String> {
        let (rules, mut clashes) = (&*self.rules, Vec::new());
        let mut look = |squares: &[usize], reason: &dyn Fn() -> String| {
            let mut seen = [None; 26];
            for &at in squares.iter().filter(|&&at| self.digits[at] > 0) {
                clashes.extend(
                    seen[usize::from(self.digits[at])]
                        .replace(at)
                        .map(|earlier| (at, earlier, reason())),
                );
            }
        };
        rules
            .houses()
            .iter()
            .rev()
            .for_each(|house| look(&house.squares, &|| format!("in {house}")));
        rules
            .cages
            .iter()
            .for_each(|cage| look(&cage.squares, &|| format!("in {}", rules.cage_name(cage))));
        for at in 0..rules.area() {
            rules.apart(at).filter(|(other, _)| *other < at).for_each(|(other, rule)| {
                look(&[other, at], &|| format!("against the {rule} rule"))
            });
        }
        let (at, earlier, reason) = clashes.into_iter().min_by_key(|(at, ..)| *at)?;
        Some(format!(
            "{} is at both {} and {}, {reason}",
            self.alphabet.symbol(self.digits[at]),
            rules.square(earlier),
            rules.square(at)
        ))
    }

    /// The same grid as a classic one, if it has the classic size and rules.
    pub fn to_classic(&self) -> Option<Grid> {
        let is_classic = self.kinds().is_empty() && self.alphabet == Alphabet::usual(9);
        Some(Grid::from_values(self.digits[..].try_into().ok().filter(|_| is_classic)?))
    }

    /// These rules with the cells of an attempt, if it has the same size. Where both are written in
    /// the same symbols those count, since an attempt may have too few to show its alphabet.
    pub fn filled_as(&self, attempt: &Puzzle) -> Option<Puzzle> {
        let by_symbol = |&digit: &u8| {
            if digit == 0 {
                Some(0)
            } else {
                self.alphabet
                    .digit(&attempt.alphabet.symbol(digit), self.side())
                    .filter(|&own| own > 0)
            }
        };
        let digits = attempt.digits.iter().map(by_symbol).collect::<Option<_>>();
        (attempt.side() == self.side())
            .then(|| self.with_digits(digits.unwrap_or_else(|| attempt.digits.clone())))
    }

    pub(crate) fn with_digits(&self, digits: Vec<u8>) -> Puzzle {
        Puzzle { rules: self.rules.clone(), digits, alphabet: self.alphabet.clone() }
    }

    pub(crate) fn with_rules(&self, rules: Rules) -> Puzzle {
        Puzzle { rules: Arc::new(rules), ..self.clone() }
    }

    fn inside(&self, square: Square) -> Option<usize> {
        (square.row.max(square.column) < self.side()).then(|| self.rules.index(square))
    }
}

fn joined(items: impl IntoIterator<Item: ToString>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

impl From<&Grid> for Puzzle {
    fn from(grid: &Grid) -> Puzzle {
        let rules = Rules::boxed(BoxShape { rows: 3, columns: 3 }, Vec::new());
        Puzzle {
            rules: Arc::new(rules),
            digits: grid.values().into(),
            alphabet: Alphabet::usual(9),
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [before, after] = self.sections();
        if before.is_empty() && after.is_empty() {
            return f.write_str(&self.cells());
        }
        let has_givens = self.rules.cages.is_empty()
            || self.digits.iter().any(|&digit| digit > 0)
            || after.iter().any(|it| it.matches(':').count() > 1);
        let givens = has_givens.then(|| format!("givens:{}", self.cells()));
        f.write_str(&joined(before.into_iter().chain(givens).chain(after), " "))
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
