//! Random puzzles of every kind, as plain data and as the reader must give them back.

use sudoku_lanes::AnyPuzzle;
use sudoku_lanes::variant::{BoxShape, Puzzle, Square};

use crate::support::Dice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extra {
    None,
    Rule(&'static str),
    Jigsaw,
    Killer,
    /// A clue or two of every drawn rule.
    Drawn,
}

pub const KINDS: [(usize, Extra); 15] = [
    (9, Extra::None),
    (4, Extra::None),
    (6, Extra::None),
    (8, Extra::None),
    (12, Extra::None),
    (16, Extra::None),
    (9, Extra::Rule("diagonal")),
    (6, Extra::Rule("anti-knight")),
    (9, Extra::Jigsaw),
    (6, Extra::Jigsaw),
    (9, Extra::Killer),
    (4, Extra::Killer),
    (9, Extra::Rule("non-consecutive")),
    (9, Extra::Drawn),
    (6, Extra::Drawn),
];

/// Each drawn rule, with numbers that suit three cells.
const DRAWN: [(&str, &[usize]); 12] = [
    ("thermo", &[]),
    ("arrow", &[]),
    ("white", &[2]),
    ("black", &[]),
    ("whisper", &[]),
    ("renban", &[]),
    ("palindrome", &[]),
    ("total", &[10]),
    ("region-sum", &[]),
    ("odd", &[]),
    ("even", &[]),
    ("quad", &[1, 4]),
];

const LABELS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub struct Sample {
    /// 0 is a blank.
    pub rows: Vec<Vec<u8>>,
    /// Each keyword with its text, but for `givens`.
    pub sections: Vec<(&'static str, String)>,
    pub expected: AnyPuzzle,
}

impl Sample {
    pub fn new(side: usize, extra: Extra, dice: &mut Dice) -> Sample {
        let full = full_grid(side, dice);
        let squares: Vec<_> =
            (0..side * side).map(|at| Square::new(at / side, at % side)).collect();
        let mut builder = Puzzle::builder(side);
        let mut rows = vec![vec![0; side]; side];
        for &square @ Square { row, column } in &squares {
            // The highest digit is always there, so that the alphabet is never in doubt.
            if usize::from(full[row][column]) == side || dice.below(5) < 2 {
                rows[row][column] = full[row][column];
                builder = builder.given(square, full[row][column]);
            }
        }
        let mut sections = Vec::new();
        match extra {
            Extra::None => {}
            Extra::Rule(name) => {
                builder = builder.rule(name.parse().unwrap());
                sections.push(("rules", name.to_owned()));
            }
            Extra::Jigsaw => {
                // Pairs of rows, cut in two; and the last row of an odd side by itself.
                let region_of = |&Square { row, column }: &Square| match row % 2 {
                    _ if row == side / 2 * 2 => row,
                    0 => row + usize::from(column >= side.div_ceil(2)),
                    _ => row - usize::from(column < side / 2),
                };
                for region in 0..side {
                    builder = builder
                        .region(squares.iter().copied().filter(|it| region_of(it) == region));
                }
                sections.push(("regions", squares.iter().map(|it| label(region_of(it))).collect()));
            }
            Extra::Killer => {
                let size = if side == 9 { 3 } else { 2 };
                let mut sums = Vec::new();
                for (number, cage) in squares.chunks(size).enumerate() {
                    let sum = cage.iter().map(|it| usize::from(full[it.row][it.column])).sum();
                    builder = builder.cage(sum, cage.iter().copied());
                    sums.push(format!("{}={sum}", label(number)));
                }
                sections.push(("cages", (0..side * side).map(|at| label(at / size)).collect()));
                sections.push(("sums", sums.join(",")));
            }
            Extra::Drawn => {
                for (keyword, numbers) in DRAWN {
                    let mut items = Vec::new();
                    for _ in 0..1 + dice.below(3) {
                        let start = dice.below(squares.len() - 2);
                        let line = &squares[start..start + 3];
                        builder = builder.clue(keyword, numbers, line.iter().copied());
                        let before = if numbers.is_empty() { "" } else { ":" };
                        items.push(format!("{}{before}{}", listed(numbers), listed(line)));
                    }
                    sections.push((keyword, items.join(";")));
                }
            }
        }
        Sample { rows, sections, expected: builder.build().unwrap().into() }
    }
}

fn listed(members: &[impl ToString]) -> String {
    members.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
}

fn label(number: usize) -> char {
    LABELS[number].into()
}

fn full_grid(side: usize, dice: &mut Dice) -> Vec<Vec<u8>> {
    let shape = BoxShape::usual(side).unwrap().to_string();
    let height: usize = shape.split('x').next().unwrap().parse().unwrap();
    let names = dice.order(side);
    let digit = |row: usize, column: usize| {
        let shift = row % height * (side / height) + row / height;
        names[(shift + column) % side] as u8 + 1
    };
    (0..side).map(|row| (0..side).map(|column| digit(row, column)).collect()).collect()
}

/// All that a puzzle is, whatever its symbols and labels.
pub fn essence(puzzle: &AnyPuzzle) -> String {
    let puzzle = puzzle.general();
    let parts = |square| {
        (puzzle.get(square), puzzle.region(square), puzzle.cage(square), puzzle.sum(square))
    };
    let [_, mut clues] = puzzle.sections();
    clues.retain(|section| DRAWN.iter().any(|(keyword, _)| section.starts_with(keyword)));
    format!("{:?} {:?} {clues:?}", puzzle.kinds(), puzzle.squares().map(parts).collect::<Vec<_>>())
}
