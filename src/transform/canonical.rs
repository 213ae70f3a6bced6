//! The minlex form: the least of a grid's disguises, with blanks lowest.
//!
//! It is built a row at a time, keeping only the *geometries* that tie for the least rows so far. Digits
//! are named in the order in which they are met. Columns of a stack that are blank so far are *tied*, and
//! so are blank stacks: their order is left open, and each new row sorts them. Only new digits in tied
//! places force a branch, since their order settles their names.

use std::sync::LazyLock;

use crate::grid::Grid;

/// What a digit with no name yet counts as. It will be greater than any that has one.
const NEW: u8 = 10;

/// For each pattern of clues in a line, the least that it can be made: stacks and cells in rising order.
static LEAST_PATTERN: LazyLock<[u16; 512]> = LazyLock::new(|| {
    std::array::from_fn(|pattern| {
        let packed = [0, 3, 6].map(|shift| (1 << (pattern >> shift & 7).count_ones()) - 1);
        let [a, b, c] = sorted(packed, 3);
        a << 6 | b << 3 | c
    })
});

type Rows = [[u8; 16]; 9];

#[derive(Clone, Copy)]
struct Geometry {
    is_transposed: bool,
    /// A bit for each row that has been taken, and the last of those.
    used: u16,
    last: u8,
    columns: [[u8; 3]; 3],
    /// For each stack, how many of its first columns are tied.
    tied: [u8; 3],
    /// How many of the first stacks are.
    tied_stacks: u8,
    names: [u8; 16],
    named: u8,
}

/// The least of the grid's disguises, in the order of [`Grid`]. Twins, and only twins, have the same one.
/// It will never change, so it can be stored as a key.
///
/// The grid need not be proper. If its digits clash, the result is a disguise but may not be the least.
pub fn canonical(grid: &Grid) -> Grid {
    let mut sides: [Rows; 2] = [[[0; 16]; 9]; 2];
    for (row, values) in grid.values().chunks_exact(9).enumerate() {
        sides[0][row][..9].copy_from_slice(values);
        (0..9).for_each(|column| sides[1][column][row] = values[column]);
    }
    let patterns = sides.each_ref().map(|rows| {
        let pattern =
            |row: &[u8; 16]| (0..9).fold(0, |all, at| all | usize::from(row[at] != 0) << at);
        rows.each_ref().map(|row| LEAST_PATTERN[pattern(row)])
    });
    let having = |wanted: u16| {
        patterns.map(|all| (0..9).fold(0, |rows, row| rows | u16::from(all[row] == wanted) << row))
    };
    // No digit of the first row has a name yet, so its pattern alone decides.
    let (blanks, mut allowed) =
        (having(0), having(patterns.into_iter().flatten().min().unwrap_or(0)));
    let mut names = [NEW; 16];
    names[0] = 0;
    let start = |is_transposed| Geometry {
        is_transposed,
        used: 0,
        last: 0,
        columns: [[0, 1, 2], [3, 4, 5], [6, 7, 8]],
        tied: [3; 3],
        tied_stacks: 3,
        names,
        named: 0,
    };
    let (mut best, mut ties, mut least) = (Vec::with_capacity(24), Vec::with_capacity(18), [0; 81]);
    best.extend([false, true].map(start));
    for out in least.chunks_exact_mut(9) {
        let mut least_key = u64::MAX;
        for geometry in &best {
            let side = usize::from(geometry.is_transposed);
            let mut rows = geometry.choices(blanks[side]) & allowed[side];
            while rows != 0 {
                let row = rows.trailing_zeros() as u8;
                rows &= rows - 1;
                let key = geometry.key(&sides[side][usize::from(row)]);
                if key < least_key {
                    least_key = key;
                    ties.clear();
                }
                if key == least_key {
                    ties.push((*geometry, row));
                }
            }
        }
        allowed = [u16::MAX; 2];
        best.clear();
        for (geometry, row) in ties.drain(..) {
            geometry.take(
                row,
                &sides[usize::from(geometry.is_transposed)][usize::from(row)],
                &mut best,
            );
        }
        let Geometry { is_transposed, last, columns, names, .. } = &best[0];
        let row = &sides[usize::from(*is_transposed)][usize::from(*last)];
        out.iter_mut().zip(columns.as_flattened()).for_each(|(out, &column)| {
            *out = names[usize::from(row[usize::from(column & 15)] & 15)]
        });
    }
    Grid::from_values(least)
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

impl Geometry {
    /// The rows that may come next. Of blank rows in a band, and of blank bands, one stands for all.
    #[inline]
    fn choices(&self, blanks: u16) -> u16 {
        let in_band = 7 << (self.last / 3 * 3) & !self.used;
        let mut rows = if self.used != 0 && in_band != 0 { in_band } else { 0o777 & !self.used };
        let mut has_blank_band = false;
        for band in [0o7, 0o70, 0o700].into_iter().filter(|_| blanks != 0) {
            let blank = rows & blanks & band;
            rows &= !if blank == band && has_blank_band {
                blank
            } else {
                blank & blank.wrapping_sub(1)
            };
            has_blank_band |= blank == band;
        }
        rows
    }

    #[inline(always)]
    fn name_at(&self, row: &[u8; 16], column: u8) -> u32 {
        self.names[usize::from(row[usize::from(column & 15)] & 15)].into()
    }

    /// The row at its least, four bits to a cell.
    #[inline(always)]
    fn key(&self, row: &[u8; 16]) -> u64 {
        let stack = |stack: usize| {
            let [a, b, c] = self.columns[stack];
            let [a, b, c] = sorted(
                [self.name_at(row, a), self.name_at(row, b), self.name_at(row, c)],
                self.tied[stack],
            );
            u64::from(a << 8 | b << 4 | c)
        };
        let [a, b, c] = sorted([stack(0), stack(1), stack(2)], self.tied_stacks);
        a << 24 | b << 12 | c
    }

    /// Adds each geometry that has this row next, at its least.
    #[inline]
    fn take(mut self, index: u8, row: &[u8; 16], all: &mut Vec<Geometry>) {
        (self.used, self.last) = (self.used | 1 << index, index);
        if self.tied.iter().all(|&tied| tied <= 1) {
            return all.push(self.with_names(row));
        }
        // Each stack as its key, its columns, and the span of its tied columns that have new digits.
        let stack = |stack: usize| {
            let ([a, b, c], tied) = (self.columns[stack], self.tied[stack]);
            let cell = |column: u8| self.name_at(row, column) << 4 | u32::from(column);
            let cells = sorted([cell(a), cell(b), cell(c)], tied);
            let below = |name: u8| {
                (0..3)
                    .map(|at| u32::from(at < usize::from(tied) && cells[at] >> 4 < name.into()))
                    .sum::<u32>()
            };
            let pack =
                |shift: u32| cells.iter().fold(0, |packed, cell| packed << 4 | cell >> shift & 15);
            pack(4) << 18 | pack(0) << 6 | below(1) << 4 | below(NEW) << 2 | u32::from(tied)
        };
        let stacks = sorted([stack(0), stack(1), stack(2)], self.tied_stacks);
        let (keys, free) = (stacks.map(|stack| stack >> 18), usize::from(self.tied_stacks));
        self.tied = stacks.map(|stack| (stack >> 4 & 3) as u8);
        self.tied_stacks = keys[..free].iter().filter(|&&key| key == 0).count() as u8;
        let is_like_next = |at: usize| at + 1 < free && keys[at] == keys[at + 1] && keys[at] != 0;
        let inner = |stack: u32| orders((stack >> 2 & 3) as usize, (stack & 3) as usize);
        let arranged =
            |stack: u32, order: &[usize; 3]| order.map(|at| (stack >> (14 - 4 * at) & 15) as u8);
        for order in orders(usize::from(!is_like_next(0)), 2 + usize::from(is_like_next(1))) {
            let [a, b, c] = order.map(|at| stacks[at]);
            for first in inner(a) {
                for second in inner(b) {
                    for third in inner(c) {
                        self.columns =
                            [arranged(a, first), arranged(b, second), arranged(c, third)];
                        all.push(self.with_names(row));
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn with_names(mut self, row: &[u8; 16]) -> Geometry {
        if self.named < 9 {
            for &column in self.columns.as_flattened() {
                let name = &mut self.names[usize::from(row[usize::from(column & 15)] & 15)];
                self.named += u8::from(*name == NEW);
                *name = self.named.min(*name);
            }
        }
        self
    }
}
