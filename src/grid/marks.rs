//! A position: a grid with pencil marks.

use std::fmt;

use super::{Cell, Digit, DigitSet, Grid};

/// The digits that are placed, and the candidates of every other cell. A digit that is not marked
/// cannot go in the cell.
///
/// It is displayed as 729 characters: nine for each cell, each a digit or `.`. It is parsed from
/// any shape that [`Reader`](crate::text::Reader) knows.
///
/// ```
/// use sudoku_lanes::{Cell, Digit, Grid, Marks};
///
/// let mut marks = Marks::from(&Grid::EMPTY);
/// let corner = Cell::new(0, 0).unwrap();
/// marks.remove(corner, Digit::new(2).unwrap());
/// assert_eq!(marks.candidates(corner).count(), 8);
/// assert!(marks.to_string().starts_with("1.3456789123456789"));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Marks {
    placed: Grid,
    /// A placed cell has its own digit alone.
    digits: [DigitSet; 81],
}

impl Marks {
    /// For a form that says which digits are placed. `digits` is asked about the other cells.
    pub(crate) fn new(placed: Grid, digits: impl Fn(Cell) -> DigitSet) -> Marks {
        let of = |cell| placed.get(cell).map_or_else(|| digits(cell), DigitSet::from);
        Marks { placed, digits: std::array::from_fn(|index| of(Cell::at(index))) }
    }

    /// For a form that does not. A lone digit is placed if no peer still has it, and is otherwise a
    /// single yet to be played. `None` is a cell not yet marked, which has what its peers allow.
    pub(crate) fn by_peer_rule(digits: &[Option<DigitSet>; 81]) -> Marks {
        let mut placed = Grid::EMPTY;
        for cell in Cell::all() {
            let Some(digit) = digits[cell.index()].and_then(DigitSet::only) else { continue };
            let has_it = |peer: Cell| digits[peer.index()].is_some_and(|set| set.contains(digit));
            if !cell.peers().iter().any(has_it) {
                placed.set(cell, Some(digit));
            }
        }
        Marks::new(placed, |cell| digits[cell.index()].unwrap_or_else(|| placed.allowed(cell)))
    }

    /// The same marks, bound by these digits too. One that its own cell rules out leaves it none.
    pub(crate) fn beside(&self, grid: &Grid) -> Marks {
        let bound = |cell| grid.get(cell).map_or(DigitSet::ALL, DigitSet::from) & self.digits(cell);
        Marks::by_peer_rule(&std::array::from_fn(|index| Some(bound(Cell::at(index)))))
    }

    /// The givens, and the digits written in since.
    pub fn placed(&self) -> &Grid {
        &self.placed
    }

    /// The marks of a cell, smallest first. A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> impl Iterator<Item = Digit> + Clone + use<> {
        let is_blank = self.placed.get(cell).is_none();
        let marked = if is_blank { self.digits(cell) } else { DigitSet::EMPTY };
        marked.iter()
    }

    /// Whether the digit is placed or marked in the cell.
    pub fn allows(&self, cell: Cell, digit: Digit) -> bool {
        self.digits(cell).contains(digit)
    }

    /// Writes a digit in a cell, and rubs it out of the marks of the cell's peers.
    ///
    /// As on paper, the digit need not be right or even marked. It replaces any digit that was
    /// there, and the marks which that one rubbed out do not come back.
    ///
    /// ```
    /// use sudoku_lanes::{Cell, Digit, Grid, Marks};
    ///
    /// let corner = Cell::new(0, 0).unwrap();
    /// let neighbour = Cell::new(0, 1).unwrap();
    /// let five = Digit::new(5).unwrap();
    ///
    /// let mut marks = Marks::from(&Grid::EMPTY);
    /// marks.place(corner, five);
    /// assert_eq!(marks.placed().get(corner), Some(five));
    /// assert!(!marks.allows(neighbour, five));
    /// assert_eq!(marks, Marks::from(marks.placed()));
    /// ```
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.placed.set(cell, Some(digit));
        self.digits[cell.index()] = digit.into();
        for peer in cell.peers().iter() {
            self.remove(peer, digit);
        }
    }

    /// Pencils in a mark, whatever the cell's peers hold. A filled cell stays as it is.
    ///
    /// ```
    /// use sudoku_lanes::{Cell, Digit, Grid, Marks};
    ///
    /// let corner = Cell::new(0, 0).unwrap();
    /// let five = Digit::new(5).unwrap();
    ///
    /// let mut marks = Marks::from(&Grid::EMPTY);
    /// marks.remove(corner, five);
    /// marks.add(corner, five);
    /// assert!(marks.allows(corner, five));
    ///
    /// marks.place(corner, Digit::new(1).unwrap());
    /// marks.add(corner, five);
    /// assert!(!marks.allows(corner, five));
    /// ```
    pub fn add(&mut self, cell: Cell, digit: Digit) {
        if self.placed.get(cell).is_none() {
            self.digits[cell.index()] |= digit.into();
        }
    }

    /// Rubs out a mark. A filled cell stays as it is.
    pub fn remove(&mut self, cell: Cell, digit: Digit) {
        if self.placed.get(cell).is_none() {
            self.digits[cell.index()] -= digit.into();
        }
    }

    pub(crate) fn digits(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    /// Whether the marks rule out nothing that the placed digits allow.
    pub(crate) fn add_nothing(&self) -> bool {
        self.placed.blanks().all(|cell| self.placed.allowed(cell).is_within(self.digits(cell)))
    }
}

impl From<&Grid> for Marks {
    /// Each blank is marked with what its row, column and box allow.
    fn from(grid: &Grid) -> Marks {
        Marks::new(*grid, |cell| grid.allowed(cell))
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let symbol = |cell, digit: Digit| {
            if self.allows(cell, digit) { char::from(b'0' + digit.get()) } else { '.' }
        };
        let symbols =
            Cell::all().flat_map(|cell| Digit::all().map(move |digit| symbol(cell, digit)));
        f.pad(&symbols.collect::<String>())
    }
}

impl fmt::Debug for Marks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
