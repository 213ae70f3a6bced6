//! A puzzle from values and not from text. The builder only takes notes, so no call can fail until
//! `build`, which makes a [`Draft`] of them and so applies the checks that a read puzzle gets.

use super::drawn::{ClueKind, Listed};
use super::{Alphabet, BLANK, BoxShape, Defaults, Draft, Flaw, Puzzle, Rule, Square, Written};

/// Builds a puzzle of any size and rules. Start from [`Puzzle::builder`].
///
/// ```
/// use sudoku_lanes::variant::{Puzzle, Rule, Square};
///
/// let puzzle = Puzzle::builder(4)
///     .rule(Rule::Diagonal)
///     .given(Square::new(3, 3), 4)
///     .cage(3, [Square::new(0, 0), Square::new(0, 1)])
///     .build()?;
/// assert_eq!(
///     puzzle.to_string(),
///     "rules:diagonal givens:...............4 cages:aa.............. sums:a=3"
/// );
/// # Ok::<(), sudoku_lanes::variant::Flaw>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Builder {
    side: usize,
    shape: Option<BoxShape>,
    rules: Vec<Rule>,
    givens: Vec<Given>,
    cages: Vec<NotedCage>,
    regions: Vec<Vec<Square>>,
    /// Each with the keyword of its kind.
    clues: Vec<(String, Listed)>,
}

#[derive(Clone, Copy, Debug)]
struct Given {
    square: Square,
    digit: u8,
}

#[derive(Clone, Debug)]
struct NotedCage {
    sum: usize,
    squares: Vec<Square>,
}

impl Puzzle {
    /// Starts an empty grid with so many cells in a row, the usual boxes and no other rule.
    pub fn builder(side: usize) -> Builder {
        Builder {
            side,
            shape: None,
            rules: Vec::new(),
            givens: Vec::new(),
            cages: Vec::new(),
            regions: Vec::new(),
            clues: Vec::new(),
        }
    }
}

impl Builder {
    /// Uses boxes of this shape and not the usual ones.
    pub fn boxes(mut self, shape: BoxShape) -> Builder {
        self.shape = Some(shape);
        self
    }

    /// Adds a rule.
    pub fn rule(mut self, rule: Rule) -> Builder {
        self.rules.push(rule);
        self
    }

    /// Writes a digit, counted from 1, in a square. Givens may clash, as those of a read puzzle may.
    pub fn given(mut self, square: Square, digit: u8) -> Builder {
        self.givens.push(Given { square, digit });
        self
    }

    /// Adds a cage: its squares all differ and have this sum. With a sum of 0 they only differ.
    pub fn cage(mut self, sum: usize, squares: impl IntoIterator<Item = Square>) -> Builder {
        self.cages.push(NotedCage { sum, squares: squares.into_iter().collect() });
        self
    }

    /// Adds one region of a jigsaw. Regions replace the boxes, so they must cover the grid.
    pub fn region(mut self, squares: impl IntoIterator<Item = Square>) -> Builder {
        self.regions.push(squares.into_iter().collect());
        self
    }

    /// Adds one item of a drawn rule, with the keyword, numbers and squares that it has as text.
    ///
    /// ```
    /// use sudoku_lanes::variant::{Puzzle, Square};
    ///
    /// let pair = [Square::new(0, 0), Square::new(0, 1)];
    /// let puzzle = Puzzle::builder(4).clue("thermo", &[], pair).clue("total", &[5], pair).build()?;
    /// assert!(puzzle.to_string().ends_with("thermo:r1c1,r1c2 total:5:r1c1,r1c2"));
    /// # Ok::<(), sudoku_lanes::variant::Flaw>(())
    /// ```
    pub fn clue(
        mut self,
        keyword: &str,
        numbers: &[usize],
        squares: impl IntoIterator<Item = Square>,
    ) -> Builder {
        let listed = Listed { numbers: numbers.to_vec(), squares: squares.into_iter().collect() };
        self.clues.push((keyword.to_owned(), listed));
        self
    }

    /// Checks all that was said, and makes the puzzle.
    ///
    /// # Errors
    /// If the side is not from 4 to 25, or a square, digit, box, cage, region or clue does not fit it,
    /// or a clue's keyword is unknown.
    pub fn build(self) -> Result<Puzzle, Flaw> {
        let mut draft = Draft { side: Some(self.side), shape: self.shape, ..Draft::default() };
        // The side comes first, since the maps are as large as the grid.
        let alphabet = Alphabet::usual(draft.side()?);
        let digits = self.checked_digits()?;
        draft.givens = digits.into_iter().map(|digit| alphabet.written(digit)).collect();
        draft.alphabet = Some(alphabet);
        draft.regions = self.region_labels()?;
        for cage in &self.cages {
            self.check_squares("cage", &cage.squares)?;
            draft.cages.push((None, cage.sum, cage.squares.clone()));
        }
        for (keyword, listed) in &self.clues {
            let kind = ClueKind::of_keyword(keyword).ok_or_else(|| no_such_kind(keyword))?;
            self.check_squares("clue", &listed.squares)?;
            draft.clues.push((kind, listed.clone()));
        }
        draft.extras = Some(self.rules);
        draft.finish(&Defaults::default())
    }

    /// The digit of each square.
    fn checked_digits(&self) -> Result<Vec<u8>, Flaw> {
        let side = self.side;
        let mut digits = vec![BLANK; side * side];
        for &Given { square, digit } in &self.givens {
            self.check_squares("given", &[square])?;
            if digit == BLANK || usize::from(digit) > side {
                return Err(Flaw(format!("{square} is given as {digit}; use 1 to {side}")));
            }
            let earlier = std::mem::replace(&mut digits[square.row * side + square.column], digit);
            if earlier != BLANK && earlier != digit {
                return Err(Flaw(format!(
                    "{square} is given as both {earlier} and {digit}; leave one out"
                )));
            }
        }
        Ok(digits)
    }

    /// The number of each square's region, from 1, or nothing if there are boxes.
    fn region_labels(&self) -> Result<Vec<Written>, Flaw> {
        if self.regions.is_empty() {
            return Ok(Vec::new());
        }
        let side = self.side;
        let mut labels = vec![Written::Blank; side * side];
        for (number, squares) in (1_usize..).zip(&self.regions) {
            self.check_squares("region", squares)?;
            for square in squares {
                let label = &mut labels[square.row * side + square.column];
                if *label != Written::Blank {
                    return Err(Flaw(format!(
                        "{square} is in two regions, or twice in one; take it out of one"
                    )));
                }
                *label = Written::number(number);
            }
        }
        if let Some(index) = labels.iter().position(|&label| label == Written::Blank) {
            let square = Square::new(index / side, index % side);
            return Err(Flaw(format!("{square} is in no region; add it to one")));
        }
        Ok(labels)
    }

    fn check_squares(&self, noun: &str, squares: &[Square]) -> Result<(), Flaw> {
        let side = self.side;
        if squares.is_empty() {
            return Err(Flaw(format!("a {noun} has no cells; give it some, or leave it out")));
        }
        if let Some(Square { row, column }) = squares.iter().find(|square| !square.is_within(side))
        {
            return Err(Flaw(format!(
                "a {noun} has row {row} and column {column}, outside the {side}x{side} grid; \
                 count both from 0"
            )));
        }
        Ok(())
    }
}

fn no_such_kind(keyword: &str) -> Flaw {
    Flaw(format!(
        "the drawn rule '{}' is unknown; use one of {}",
        keyword.escape_debug(),
        ClueKind::keywords()
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Cell;

    const CORNER: Square = Square::new(0, 0);

    /// The squares of a 4x4 map that have this label.
    fn labelled(map: &str, label: char) -> Vec<Square> {
        map.match_indices(label).map(|(index, _)| Square::new(index / 4, index % 4)).collect()
    }

    #[track_caller]
    fn assert_flaw(builder: Builder, words: &str) {
        let message = builder.build().unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }

    #[test]
    fn a_built_jigsaw_is_the_one_that_is_read() {
        let map = "aaabcabbccdbcddd";
        let mut builder = Puzzle::builder(4).given(CORNER, 2);
        for label in ['d', 'a', 'c', 'b'] {
            builder = builder.region(labelled(map, label));
        }
        let read: Puzzle = format!("givens:2............... regions:{map}").parse().unwrap();
        assert_eq!(builder.build(), Ok(read));
    }

    #[test]
    fn boxes_and_rules_are_kept() {
        let tall = BoxShape::new(3, 2).unwrap();
        let builder = Puzzle::builder(6).boxes(tall).rule(Rule::AntiKing).rule(Rule::Diagonal);
        let [before, _] = builder.build().unwrap().sections();
        assert_eq!(before, ["rules:diagonal,anti-king", "box:3x2"]);
    }

    #[test]
    fn a_plain_nine_is_classic() {
        let cell = Cell::new(1, 2).unwrap();
        let grid = Puzzle::builder(9).given(cell.into(), 7).build().unwrap().to_classic().unwrap();
        assert_eq!(grid.to_string().find('7'), Some(cell.index()));
    }

    #[test]
    fn a_side_or_box_that_does_not_fit_is_a_flaw() {
        assert_flaw(Puzzle::builder(0), "sides run from 4 to 25");
        assert_flaw(Puzzle::builder(usize::MAX).given(CORNER, 1), "sides run from 4 to 25");
        assert_flaw(Puzzle::builder(5), "5 is prime");
        assert_flaw(Puzzle::builder(4).boxes(BoxShape::new(2, 3).unwrap()), "does not fit");
        for (rows, columns) in [(0, 4), (1, 4), (5, 6), (usize::MAX, usize::MAX)] {
            assert_eq!(BoxShape::new(rows, columns), None);
        }
    }

    #[test]
    fn a_square_outside_the_grid_is_a_flaw() {
        for square in [Square::new(0, 4), Square::new(usize::MAX, usize::MAX)] {
            assert_flaw(Puzzle::builder(4).given(square, 1), "outside the 4x4 grid");
            assert_flaw(Puzzle::builder(4).cage(1, [square]), "outside the 4x4 grid");
            assert_flaw(Puzzle::builder(4).region([square]), "outside the 4x4 grid");
        }
    }

    #[test]
    fn a_bad_given_cage_or_region_is_a_flaw() {
        let empty = || Puzzle::builder(4);
        assert_flaw(empty().given(CORNER, 0), "use 1 to 4");
        assert_flaw(empty().given(CORNER, 5), "use 1 to 4");
        assert_flaw(empty().given(CORNER, 1).given(CORNER, 2), "both 1 and 2");
        assert_flaw(empty().cage(3, []), "a cage has no cells");
        assert_flaw(empty().cage(usize::MAX, [CORNER]), "makes 1 to 4");
        assert_flaw(empty().cage(1, [CORNER]).cage(2, [CORNER]), "r1c1 is in two cages");
        assert_flaw(empty().region([CORNER]).region([CORNER]), "r1c1 is in two regions");
        assert_flaw(empty().region([CORNER]), "r1c2 is in no region");
        assert_flaw(empty().region(labelled("aaaaaaaaaaaaaaaa", 'a')), "region 1 has 16 cells");
    }
}
