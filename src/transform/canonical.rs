//! The minlex form: the least of a grid's disguises, with blanks lowest.
//!
//! It is built a row at a time, keeping only the *geometries* that tie for the least rows so far. Digits
//! are named in the order in which they are met. Columns of a stack that are blank so far are *tied*, and
//! so are blank stacks: their order is left open, and each new row sorts them. Only new digits in tied
//! places force a branch, since their order settles their names.

use std::sync::LazyLock;

use crate::grid::{Disguise, Grid};

/// What a digit with no name yet counts as. It will be greater than any that has one.
const NEW: u8 = 10;

/// A set of rows has a bit for each, so an octal digit for each band.
const ALL_ROWS: u16 = 0o777;
const BANDS: [u16; 3] = [0o7, 0o70, 0o700];

/// For each pattern of clues in a line, the least that it can be made: stacks and cells in rising order.
static LEAST_PATTERN: LazyLock<[u16; 512]> = LazyLock::new(|| {
    std::array::from_fn(|pattern| {
        let clues_in_stacks = [0, 3, 6].map(|shift| (pattern >> shift & 7).count_ones());
        let pushed_right = clues_in_stacks.map(|clues| (1 << clues) - 1);
        let [a, b, c] = sorted(pushed_right, 3);
        a << 6 | b << 3 | c
    })
});

/// Nine values, padded so that any four bits are an index that needs no check.
type Row = [u8; 16];

/// A way to rearrange the grid, as far as the rows taken so far have settled it.
#[derive(Clone, Copy)]
struct Geometry {
    is_transposed: bool,
    /// A bit for each row that has been taken.
    used_rows: u16,
    last_row: u8,
    /// The grid's columns in their new order, stack by stack.
    columns: [[u8; 3]; 3],
    /// For each stack, how many of its first columns are tied.
    tied_columns: [u8; 3],
    /// How many of the first stacks are.
    tied_stacks: u8,
    /// What each digit is renamed to. A blank stays 0.
    names: [u8; 16],
    names_given: u8,
}

/// The least of the grid's disguises, in the order of [`Grid`]. Twins, and only twins, have the same one.
/// It will never change, so it can be stored as a key.
///
/// The grid need not be proper. If its digits clash, the result is a disguise but may not be the least.
pub fn canonical(grid: &Grid) -> Grid {
    least(grid).0
}

/// A disguise that turns the grid into its [`canonical`] form.
pub fn canonical_disguise(grid: &Grid) -> Disguise {
    let (form, geometry) = least(grid);
    let mut names: [u8; 10] = std::array::from_fn(|value| geometry.names[value]);
    let unused = names.iter_mut().filter(|name| **name == NEW);
    for (name, spare) in unused.zip(geometry.names_given + 1..) {
        *name = spare;
    }
    let mut disguise = Disguise {
        is_transposed: geometry.is_transposed,
        rows: std::array::from_fn(|row| row),
        columns: std::array::from_fn(|column| geometry.columns[column / 3][column % 3].into()),
        names,
    };
    // The search does not remember the order of the rows, but they now differ in nothing else.
    let from = rows_in_rising_order(&disguise.grid(grid));
    for (row, source) in rows_in_rising_order(&form).into_iter().zip(from) {
        disguise.rows[row] = source;
    }
    disguise
}

/// The rows sorted by their content within each band, and then the bands.
fn rows_in_rising_order(grid: &Grid) -> Vec<usize> {
    let content = |row: usize| &grid.values()[9 * row..][..9];
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    for band in &mut bands {
        band.sort_by_key(|&row| content(row));
    }
    bands.sort_by_key(|band| band.map(content));
    bands.concat()
}

/// The canonical form, and one of the geometries that give it.
fn least(grid: &Grid) -> (Grid, Geometry) {
    // The rows of the grid, and those of its transpose. A function would have to copy them out.
    let mut sides: [[Row; 9]; 2] = [[[0; 16]; 9]; 2];
    for (row, values) in grid.values().chunks_exact(9).enumerate() {
        sides[0][row][..9].copy_from_slice(values);
        for (column, &value) in values.iter().enumerate() {
            sides[1][column][row] = value;
        }
    }
    let patterns = sides.each_ref().map(|rows| rows.each_ref().map(least_pattern));
    let blank_rows = patterns.map(|patterns| rows_with(0, patterns));
    // No digit of the first row has a name yet, so its pattern alone decides.
    let first_pattern = patterns.into_iter().flatten().min().unwrap_or(0);
    let mut allowed_rows = patterns.map(|patterns| rows_with(first_pattern, patterns));

    let mut best = Vec::with_capacity(24);
    best.extend([false, true].map(Geometry::new));
    let mut ties = Vec::with_capacity(18);
    let mut least = [0; 81];
    for least_row in least.chunks_exact_mut(9) {
        // Find each geometry and next row that tie for the least.
        let mut least_key = u64::MAX;
        for geometry in &best {
            let side = geometry.side();
            let mut choices = geometry.choices(blank_rows[side]) & allowed_rows[side];
            while choices != 0 {
                let index = choices.trailing_zeros() as u8;
                choices &= choices - 1;
                let key = geometry.key(&sides[side][usize::from(index)]);
                if key < least_key {
                    least_key = key;
                    ties.clear();
                }
                if key == least_key {
                    ties.push((*geometry, index));
                }
            }
        }
        allowed_rows = [ALL_ROWS; 2];

        best.clear();
        for (geometry, index) in ties.drain(..) {
            let row = &sides[geometry.side()][usize::from(index)];
            geometry.take(index, row, &mut best);
        }

        // They all spell the row alike.
        let geometry = &best[0];
        let row = &sides[geometry.side()][usize::from(geometry.last_row)];
        for (value, &column) in least_row.iter_mut().zip(geometry.columns.as_flattened()) {
            *value = geometry.name_at(row, column) as u8;
        }
    }
    (Grid::from_values(least), best[0])
}

#[inline(always)]
fn least_pattern(row: &Row) -> u16 {
    let mut pattern = 0;
    for (column, &value) in row[..9].iter().enumerate() {
        pattern |= usize::from(value != 0) << column;
    }
    LEAST_PATTERN[pattern]
}

/// The set of rows that have the wanted pattern.
#[inline(always)]
fn rows_with(wanted: u16, patterns: [u16; 9]) -> u16 {
    let mut rows = 0;
    for (row, &pattern) in patterns.iter().enumerate() {
        rows |= u16::from(pattern == wanted) << row;
    }
    rows
}

/// The digit in a column, as an index into a geometry's names.
#[inline(always)]
fn digit_at(row: &Row, column: u8) -> usize {
    usize::from(row[usize::from(column & 15)] & 15)
}

/// Sorts the first `count` of three, with no branch.
#[inline(always)]
fn sorted<T: Ord + Copy>([a, b, c]: [T; 3], count: u8) -> [T; 3] {
    let order = |a: T, b: T, is_free: bool| {
        std::hint::select_unpredictable(is_free & (b < a), (b, a), (a, b))
    };
    let (a, b) = order(a, b, count >= 2);
    let (b, c) = order(b, c, count >= 3);
    let (a, b) = order(a, b, count >= 3);
    [a, b, c]
}

/// Every order of three items that moves only those from `start` to `end`.
fn orders(start: usize, end: usize) -> &'static [[usize; 3]] {
    match (start, end) {
        (0, 3) => &[[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]],
        (0, 2) => &[[0, 1, 2], [1, 0, 2]],
        (1, 3) => &[[0, 1, 2], [0, 2, 1]],
        _ => &[[0, 1, 2]],
    }
}

/// One stack of a row with its tied columns sorted. It is packed in a word, so that stacks sort by
/// their names with no branch. From the highest bits down:
///
/// ```text
/// three names | their three columns | blanks | first new | tied
///   4 bits each     4 bits each        2 bits   2 bits     2 bits
/// ```
///
/// The first `tied` columns were tied. Of those, the first `blanks` still are, and the ones from
/// `first new` on hold new digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Stack(u32);

impl Stack {
    /// Each cell is a name in four bits, then its column in four.
    #[inline(always)]
    fn new(cells: [u32; 3], tied: u8) -> Stack {
        let mut names = 0;
        let mut columns = 0;
        let mut blanks = 0;
        let mut first_new = 0;
        for (place, cell) in sorted(cells, tied).into_iter().enumerate() {
            let name = cell >> 4 & 15;
            let was_tied = place < usize::from(tied);
            names = names << 4 | name;
            columns = columns << 4 | cell & 15;
            blanks += u32::from(was_tied & (name == 0));
            first_new += u32::from(was_tied & (name < NEW.into()));
        }
        Stack(names << 18 | columns << 6 | blanks << 4 | first_new << 2 | u32::from(tied))
    }

    /// It is 0 for a blank stack.
    #[inline(always)]
    fn names(self) -> u32 {
        self.0 >> 18
    }

    #[inline(always)]
    fn still_tied(self) -> u8 {
        (self.0 >> 4 & 3) as u8
    }

    /// The orders in which its new digits may be met.
    #[inline(always)]
    fn orders(self) -> &'static [[usize; 3]] {
        let first_new = self.0 >> 2 & 3;
        let tied = self.0 & 3;
        orders(first_new as usize, tied as usize)
    }

    #[inline(always)]
    fn columns_in(self, order: &[usize; 3]) -> [u8; 3] {
        order.map(|place| (self.0 >> (14 - 4 * place) & 15) as u8)
    }
}

impl Geometry {
    /// With no row taken, so that everything is tied.
    #[inline(always)]
    fn new(is_transposed: bool) -> Geometry {
        let mut names = [NEW; 16];
        names[0] = 0;
        Geometry {
            is_transposed,
            used_rows: 0,
            last_row: 0,
            columns: [[0, 1, 2], [3, 4, 5], [6, 7, 8]],
            tied_columns: [3; 3],
            tied_stacks: 3,
            names,
            names_given: 0,
        }
    }

    /// 0 for the grid as it is, and 1 for its transpose.
    #[inline(always)]
    fn side(&self) -> usize {
        self.is_transposed.into()
    }

    /// The rows that may come next. Of blank rows in a band, and of blank bands, one stands for all.
    #[inline]
    fn choices(&self, blank_rows: u16) -> u16 {
        let last_band = BANDS[0] << (self.last_row / 3 * 3);
        let rest_of_band = last_band & !self.used_rows;
        let is_within_band = self.used_rows != 0 && rest_of_band != 0;
        let mut rows = if is_within_band { rest_of_band } else { ALL_ROWS & !self.used_rows };
        if blank_rows == 0 {
            return rows;
        }
        let mut has_blank_band = false;
        for band in BANDS {
            let blank = rows & blank_rows & band;
            let all_but_first = blank & blank.wrapping_sub(1);
            let needless = if blank == band && has_blank_band { blank } else { all_but_first };
            rows &= !needless;
            has_blank_band |= blank == band;
        }
        rows
    }

    #[inline(always)]
    fn name_at(&self, row: &Row, column: u8) -> u32 {
        self.names[digit_at(row, column)].into()
    }

    /// The row at its least, four bits to a cell.
    #[inline(always)]
    fn key(&self, row: &Row) -> u64 {
        let stack = |stack: usize| {
            let [a, b, c] = self.columns[stack];
            let names = [self.name_at(row, a), self.name_at(row, b), self.name_at(row, c)];
            let [a, b, c] = sorted(names, self.tied_columns[stack]);
            u64::from(a << 8 | b << 4 | c)
        };
        let [a, b, c] = sorted([stack(0), stack(1), stack(2)], self.tied_stacks);
        a << 24 | b << 12 | c
    }

    #[inline(always)]
    fn stack(&self, row: &Row, stack: usize) -> Stack {
        let [a, b, c] = self.columns[stack];
        let cell = |column: u8| self.name_at(row, column) << 4 | u32::from(column);
        Stack::new([cell(a), cell(b), cell(c)], self.tied_columns[stack])
    }

    /// Adds each geometry that has this row next, at its least.
    #[inline]
    fn take(mut self, index: u8, row: &Row, all: &mut Vec<Geometry>) {
        self.used_rows |= 1 << index;
        self.last_row = index;
        if self.tied_columns.iter().all(|&tied| tied <= 1) {
            all.push(self.with_names(row));
            return;
        }
        let stacks = [self.stack(row, 0), self.stack(row, 1), self.stack(row, 2)];
        let stacks = sorted(stacks, self.tied_stacks);
        let names = stacks.map(Stack::names);
        let were_tied = usize::from(self.tied_stacks);
        self.tied_columns = stacks.map(Stack::still_tied);
        self.tied_stacks = names[..were_tied].iter().filter(|&&names| names == 0).count() as u8;

        // Tied stacks that read alike hold new digits, so they too may come in any order.
        let is_like_next =
            |at: usize| at + 1 < were_tied && names[at] == names[at + 1] && names[at] != 0;
        let start = if is_like_next(0) { 0 } else { 1 };
        let end = if is_like_next(1) { 3 } else { 2 };
        for order in orders(start, end) {
            let [a, b, c] = order.map(|at| stacks[at]);
            for first in a.orders() {
                for second in b.orders() {
                    for third in c.orders() {
                        self.columns =
                            [a.columns_in(first), b.columns_in(second), c.columns_in(third)];
                        all.push(self.with_names(row));
                    }
                }
            }
        }
    }

    /// Names the row's new digits from left to right.
    #[inline(always)]
    fn with_names(mut self, row: &Row) -> Geometry {
        if self.names_given < 9 {
            for &column in self.columns.as_flattened() {
                // No branch is needed, since an old name is at most the latest, and `NEW` is more.
                let name = &mut self.names[digit_at(row, column)];
                self.names_given += u8::from(*name == NEW);
                *name = self.names_given.min(*name);
            }
        }
        self
    }
}
