//! A checker and a source of seeded puzzles, for the tests and the benchmark. They work on text and
//! share no code with the library.

#![allow(dead_code, reason = "each test target uses a different part")]

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const CLASSIC_SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// A cell's row, column and box, numbered from 0 to 26.
fn units(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

/// The digits that each unit holds, with bit 1 for the digit 1.
#[derive(Default)]
struct Used([u16; 27]);

impl Used {
    fn seen_by(&self, cell: usize) -> u16 {
        let [row, column, block] = units(cell);
        self.0[row] | self.0[column] | self.0[block]
    }

    fn allows(&self, cell: usize, digit: u8) -> bool {
        self.seen_by(cell) >> (digit - b'0') & 1 == 0
    }

    fn toggle(&mut self, cell: usize, digit: u8) {
        for unit in units(cell) {
            self.0[unit] ^= 1 << (digit - b'0');
        }
    }

    /// What a grid's digits use, or `None` if two of them clash.
    fn by(grid: &[u8]) -> Option<Used> {
        let mut used = Used::default();
        for (cell, &digit) in grid.iter().enumerate() {
            if digit == b'.' {
                continue;
            }
            if !used.allows(cell, digit) {
                return None;
            }
            used.toggle(cell, digit);
        }
        Some(used)
    }
}

/// Whether `solution` is a full grid that obeys the rules and keeps the puzzle's clues.
pub fn solves(puzzle: &str, solution: &str) -> bool {
    let is_full = solution.len() == 81 && solution.bytes().all(|cell| matches!(cell, b'1'..=b'9'));
    let keeps = |(clue, digit): (u8, u8)| matches!(clue, b'.' | b'0') || clue == digit;
    is_full
        && puzzle.len() == 81
        && puzzle.bytes().zip(solution.bytes()).all(keeps)
        && Used::by(solution.as_bytes()).is_some()
}

/// The first `limit` solutions in ascending order, by the textbook method.
pub fn solutions(puzzle: &str, limit: usize) -> Vec<String> {
    let mut grid = puzzle.replace('0', ".").into_bytes();
    let mut found = Vec::new();
    if let Some(mut used) = Used::by(&grid) {
        fill(&mut grid, &mut used, 0, limit, &mut found);
    }
    found
}

fn fill(grid: &mut [u8], used: &mut Used, from: usize, limit: usize, found: &mut Vec<String>) {
    let Some(cell) = (from..81).find(|&cell| grid[cell] == b'.') else {
        found.push(String::from_utf8(grid.to_vec()).unwrap());
        return;
    };
    for digit in b'1'..=b'9' {
        if found.len() < limit && used.allows(cell, digit) {
            grid[cell] = digit;
            used.toggle(cell, digit);
            fill(grid, used, cell + 1, limit, found);
            used.toggle(cell, digit);
            grid[cell] = b'.';
        }
    }
}

/// How many solutions there are, up to `limit`. It is quicker than listing them, since it fills first
/// the cell that allows the fewest digits.
pub fn count(puzzle: &str, limit: usize) -> usize {
    let mut grid = puzzle.replace('0', ".").into_bytes();
    Used::by(&grid).map_or(0, |mut used| count_from(&mut grid, &mut used, limit))
}

fn count_from(grid: &mut [u8], used: &mut Used, limit: usize) -> usize {
    let blanks = (0..81).filter(|&cell| grid[cell] == b'.');
    let Some(cell) = blanks.max_by_key(|&cell| used.seen_by(cell).count_ones()) else {
        return 1;
    };
    let mut found = 0;
    for digit in b'1'..=b'9' {
        if found < limit && used.allows(cell, digit) {
            grid[cell] = digit;
            used.toggle(cell, digit);
            found += count_from(grid, used, limit - found);
            used.toggle(cell, digit);
            grid[cell] = b'.';
        }
    }
    found
}

pub fn with_cell(grid: &str, cell: usize, symbol: char) -> String {
    format!("{}{symbol}{}", &grid[..cell], &grid[cell + 1..])
}

pub fn clue_cells(grid: &str) -> Vec<usize> {
    (0..81).filter(|&cell| grid.as_bytes()[cell] != b'.').collect()
}

pub struct Dice(Pcg64);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Pcg64::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn digit(&mut self) -> char {
        char::from(b'1' + self.below(9) as u8)
    }

    pub fn order(&mut self, length: usize) -> Vec<usize> {
        let mut order: Vec<_> = (0..length).collect();
        for last in (1..length).rev() {
            order.swap(last, self.below(last + 1));
        }
        order
    }

    /// An order of the rows, or of the columns, that keeps each band together.
    fn line_order(&mut self) -> Vec<usize> {
        let mut lines = Vec::new();
        for band in self.order(3) {
            for line in self.order(3) {
                lines.push(3 * band + line);
            }
        }
        lines
    }

    /// The same puzzle with its digits relabelled, its lines permuted, and perhaps turned over.
    pub fn disguise(&mut self, grid: &str) -> String {
        let rows = self.line_order();
        let columns = self.line_order();
        let digits = self.order(9);
        let is_turned = self.below(2) == 1;
        let symbol = |cell: usize| {
            let row = rows[cell / 9];
            let column = columns[cell % 9];
            let source = if is_turned { 9 * column + row } else { 9 * row + column };
            match grid.as_bytes()[source] {
                digit @ b'1'..=b'9' => char::from(b'1' + digits[usize::from(digit - b'1')] as u8),
                _ => '.',
            }
        };
        (0..81).map(symbol).collect()
    }

    pub fn full_grid(&mut self) -> String {
        let first_row: String = self.order(9).iter().map(|digit| (digit + 1).to_string()).collect();
        let choices = solutions(&format!("{first_row:.<81}"), 20);
        let choice = self.below(20);
        self.disguise(&choices[choice])
    }

    /// So many cells of a full grid: solvable, and with many solutions if they are few.
    pub fn partial_grid(&mut self, clues: usize) -> String {
        let mut grid = self.full_grid();
        for &cell in &self.order(81)[clues..] {
            grid = with_cell(&grid, cell, '.');
        }
        grid
    }

    /// A puzzle with one solution and this many clues, or a few more.
    pub fn proper_puzzle(&mut self, clues: usize) -> String {
        let mut puzzle = self.full_grid();
        for cell in self.order(81) {
            let sparser = with_cell(&puzzle, cell, '.');
            if clue_cells(&puzzle).len() > clues && solutions(&sparser, 2).len() == 1 {
                puzzle = sparser;
            }
        }
        puzzle
    }
}
