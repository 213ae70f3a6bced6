//! What the rules come to: the houses, and the squares that must differ.

use super::{Rule, Rules};

const KNIGHT: &[(isize, isize)] =
    &[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
const CORNERS: &[(isize, isize)] = &[(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// Squares that hold every digit once.
pub struct House {
    pub kind: &'static str,
    /// From 1, among those of its kind.
    pub number: usize,
    pub squares: Vec<usize>,
}

impl std::fmt::Display for House {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match (self.kind, self.number) {
            ("diagonal", 1) => f.write_str("the falling diagonal"),
            ("diagonal", _) => f.write_str("the rising diagonal"),
            (kind, number) => write!(f, "{kind} {number}"),
        }
    }
}

impl Rules {
    /// The boxes or regions, the rows, the columns, and then any others.
    pub fn houses(&self) -> Vec<House> {
        let side = self.side;
        let grouped = |key: &dyn Fn(usize) -> usize| {
            let mut groups = vec![Vec::with_capacity(side); side];
            (0..self.area()).for_each(|at| groups[key(at)].push(at));
            groups
        };
        let diagonals = vec![
            (0..side).map(|at| at * (side + 1)).collect(),
            (1..=side).map(|at| at * (side - 1)).collect(),
        ];
        let full_cages = self.cages.iter().filter(|cage| cage.squares.len() == side);
        let kinds = [
            (if self.shape.is_some() { "box" } else { "region" }, grouped(&|at| self.regions[at])),
            ("row", grouped(&|at| at / side)),
            ("column", grouped(&|at| at % side)),
            (
                "diagonal",
                if self.extras.contains(&Rule::Diagonal) { diagonals } else { Vec::new() },
            ),
            (
                "window",
                if self.extras.contains(&Rule::Hyper) { self.windows() } else { Vec::new() },
            ),
            ("extra region", full_cages.map(|cage| cage.squares.clone()).collect()),
        ];
        let numbered = |(kind, all): (_, Vec<_>)| {
            (1..).zip(all).map(move |(number, squares)| House { kind, number, squares })
        };
        kinds.into_iter().flat_map(numbered).collect()
    }

    /// The windows that the hyper rule has in a grid of this size.
    pub fn windows(&self) -> Vec<Vec<usize>> {
        let Some(shape) = self.shape.or(super::BoxShape::usual(self.side)) else {
            return Vec::new();
        };
        let spans = |length: usize| {
            (1..self.side)
                .step_by(length + 1)
                .map(move |start| start..start + length)
                .filter(|span| span.end < self.side)
        };
        let window = |rows: std::ops::Range<usize>, columns: std::ops::Range<usize>| {
            rows.flat_map(|row| columns.clone().map(move |column| row * self.side + column))
                .collect()
        };
        spans(shape.rows)
            .flat_map(|rows| spans(shape.columns).map(move |columns| window(rows.clone(), columns)))
            .collect()
    }

    /// The squares that a chess rule keeps apart from this one, each with that rule.
    pub fn apart(&self, index: usize) -> impl Iterator<Item = (usize, Rule)> {
        self.extras.iter().flat_map(move |&rule| {
            let moves = match rule {
                Rule::AntiKnight => KNIGHT,
                Rule::AntiKing => CORNERS,
                _ => &[],
            };
            self.around(index, moves).map(move |other| (other, rule))
        })
    }
}
