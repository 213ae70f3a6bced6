//! A checker and a source of seeded puzzles, for the tests and the benchmark. They work on text and
//! share no code with the library.

#![allow(dead_code, reason = "each test target uses a different part")]

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const CLASSIC_SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn share_a_unit(a: usize, b: usize) -> bool {
    a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3)
}

/// Whether `solution` is a full grid that obeys the rules and keeps the puzzle's clues.
pub fn solves(puzzle: &str, solution: &str) -> bool {
    let (puzzle, solution) = (puzzle.as_bytes(), solution.as_bytes());
    solution.len() == 81
        && (0..81).all(|cell| {
            matches!(solution[cell], b'1'..=b'9')
                && (matches!(puzzle[cell], b'.' | b'0') || puzzle[cell] == solution[cell])
                && (0..cell)
                    .all(|other| solution[other] != solution[cell] || !share_a_unit(cell, other))
        })
}

/// The first `limit` solutions in ascending order, by the textbook method.
pub fn solutions(puzzle: &str, limit: usize) -> Vec<String> {
    fn fill(
        grid: &mut [u8],
        used: &mut [u16; 27],
        from: usize,
        limit: usize,
        found: &mut Vec<String>,
    ) {
        let Some(cell) = (from..81).find(|&cell| grid[cell] == b'.') else {
            return found.push(String::from_utf8(grid.to_vec()).unwrap());
        };
        for digit in b'1'..=b'9' {
            if found.len() < limit && is_free(used, cell, digit) {
                grid[cell] = digit;
                toggle(used, cell, digit);
                fill(grid, used, cell + 1, limit, found);
                toggle(used, cell, digit);
                grid[cell] = b'.';
            }
        }
    }
    fn units(cell: usize) -> [usize; 3] {
        [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
    }
    fn is_free(used: &[u16; 27], cell: usize, digit: u8) -> bool {
        units(cell).iter().all(|&unit| used[unit] >> (digit - b'0') & 1 == 0)
    }
    fn toggle(used: &mut [u16; 27], cell: usize, digit: u8) {
        units(cell).iter().for_each(|&unit| used[unit] ^= 1 << (digit - b'0'));
    }
    let (mut grid, mut used, mut found) =
        (puzzle.replace('0', ".").into_bytes(), [0; 27], Vec::new());
    for (cell, &digit) in grid.iter().enumerate().filter(|(_, digit)| **digit != b'.') {
        if !is_free(&used, cell, digit) {
            return found;
        }
        toggle(&mut used, cell, digit);
    }
    fill(&mut grid, &mut used, 0, limit, &mut found);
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

    /// The same puzzle with its digits relabelled, its lines permuted, and perhaps turned over.
    pub fn disguise(&mut self, grid: &str) -> String {
        let mut lines = || -> Vec<usize> {
            let thirds = self.order(3).into_iter();
            thirds
                .flat_map(|third| self.order(3).into_iter().map(move |line| 3 * third + line))
                .collect()
        };
        let (rows, columns) = (lines(), lines());
        let (digits, turned) = (self.order(9), self.below(2) == 1);
        let symbol = |cell: usize| {
            let (row, column) = (rows[cell / 9], columns[cell % 9]);
            match grid.as_bytes()[if turned { 9 * column + row } else { 9 * row + column }] {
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
        let grid = self.full_grid();
        self.order(81)[clues..].iter().fold(grid, |grid, &cell| with_cell(&grid, cell, '.'))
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
