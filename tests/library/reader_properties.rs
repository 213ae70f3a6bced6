//! Seeded properties of the reader.

use std::io::{self, Read};

use sudoku_lanes::text::Reader;

use crate::reader::{blank_as, read, rows};
use crate::support::{Dice, with_cell};

/// Hands over its bytes a few at a time.
struct Trickle<'a>(&'a [u8], Dice);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = self.1.pick(&[1, 1, 2, 3, 80, 81, 82, 83, 500]).min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

fn samples() -> Vec<Vec<u8>> {
    let folders = ["accept", "refuse", "mixed"]
        .map(|folder| format!("{}/tests/data/forms/{folder}", env!("CARGO_MANIFEST_DIR")));
    let mut paths: Vec<_> = folders
        .iter()
        .flat_map(|folder| std::fs::read_dir(folder).unwrap())
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    paths.iter().map(|path| std::fs::read(path).unwrap()).collect()
}

/// A sample with pieces cut out, doubled, or taken from another.
fn mutant(dice: &mut Dice, samples: &[Vec<u8>]) -> Vec<u8> {
    const PIECES: [&str; 24] = [
        "\n",
        "\r",
        ",",
        ";",
        "\t",
        "|",
        "\"",
        "'",
        "[",
        "]",
        "{",
        "(",
        " ",
        "-",
        "#",
        "0",
        "é",
        "…",
        "\x1b[",
        "null",
        ",,,,,,,,\n",
        "---------\n",
        "123456789\n",
        "|-|-|-|-|-|-|-|-|-|\n",
    ];
    let mut bytes = samples[dice.below(samples.len())].clone();
    for _ in 0..=dice.below(6) {
        let other = &samples[dice.below(samples.len())];
        let (at, from) = (dice.below(bytes.len() + 1), dice.below(other.len() + 1));
        let insert = match dice.below(4) {
            0 => other[from..].to_vec(),
            1 => Vec::new(),
            _ => dice.pick(&PIECES).repeat(dice.pick(&[1, 1, 1, 2, 9, 81])).into_bytes(),
        };
        let end = bytes.len().min(at + dice.pick(&[0, 0, 1, 2, 10, 100]));
        bytes.splice(at..end, insert);
    }
    bytes
}

/// This is also the fuzzer: set `FUZZ_CASES` to run it for longer.
#[test]
fn any_bytes_give_the_same_result_however_they_are_split() {
    let cases = std::env::var("FUZZ_CASES").map_or(2000, |cases| cases.parse().unwrap());
    let (mut dice, samples) = (Dice::new(cases), samples());
    for case in 0..cases {
        let bytes =
            samples.get(case as usize).cloned().unwrap_or_else(|| mutant(&mut dice, &samples));
        let whole = read(&bytes[..]);
        assert!(!whole.is_empty());
        assert_eq!(read(Trickle(&bytes, Dice::new(case))), whole, "{}", bytes.escape_ascii());
    }
}

/// A reader that keeps fields takes the fast path only for bare puzzles, and a space ends that.
#[test]
fn the_fast_path_agrees_with_the_full_reader() {
    let (mut dice, samples) = (Dice::new(7), samples());
    let puzzles = |reader: Reader<&[u8]>| reader.map(Result::ok).collect::<Vec<_>>();
    for _ in 0..3000 {
        let bytes = mutant(&mut dice, &samples);
        if !bytes.contains(&b'{') {
            let full = puzzles(Reader::new(&bytes[..]).keeping());
            assert_eq!(puzzles(Reader::new(&bytes)), full, "{}", bytes.escape_ascii());
        }
    }
    for _ in 0..500 {
        let mut record = || {
            let mut member = || {
                let name = dice.pick(&["id", "Puzzle", "puzzle", "quiz", "grid", "solution"]);
                let grid = format!("\"{}\"", dice.partial_grid(30));
                format!("\"{name}\": {}", dice.pick(&[&*grid, &grid, &grid, "7", "\"\"", "[1]"]))
            };
            format!("{{{},{},{}}}", member(), member(), member())
        };
        let records = [record(), record(), record()];
        let list = |between| format!("[{}]", records.join(between));
        for text in [records.join("\n"), list(","), list(", "), list(",\n")] {
            let full = puzzles(Reader::new(text.as_bytes()).keeping());
            assert_eq!(puzzles(Reader::new(text.as_bytes())), full, "{text}");
        }
    }
    for clues in 0..=81 {
        let puzzle = dice.partial_grid(clues).replace('.', dice.pick(&[".", "0"]));
        for lines in [vec![puzzle.clone()], rows(&puzzle, "", |char| char.into())] {
            let [fast, full] = ["\n", " \n"].map(|end| (lines.join(end) + end).repeat(2));
            assert_eq!(
                puzzles(Reader::new(fast.as_bytes())),
                puzzles(Reader::new(full.as_bytes()).keeping()),
                "{fast}"
            );
        }
    }
}

#[test]
fn line_ends_encodings_and_trailing_spaces_change_nothing() {
    let mut dice = Dice::new(8);
    for _ in 0..40 {
        let puzzles = [dice.partial_grid(36), dice.partial_grid(36)];
        let (between, blank) =
            dice.pick(&[("", "."), (" ", "0"), (",", "0"), (";", ""), ("\t", "")]);
        let grid = rows(&puzzles[0], between, blank_as(blank)).join("\n");
        let text = format!("Énigme du 1er août\n{grid}\n\n{}\n", puzzles[1]);
        let text = text.replace('\n', dice.pick(&["\n", "\r\n", "\r", "  \n"]));
        let marked = format!("\u{feff}{text}");
        let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let latin: Vec<_> = text.chars().map(|char| char as u8).collect();
        for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big, &latin] {
            assert_eq!(read(bytes), puzzles, "{text}");
        }
    }
}

#[test]
fn a_cell_deleted_or_doubled_costs_one_error_and_no_neighbour() {
    let mut dice = Dice::new(9);
    for _ in 0..600 {
        let puzzles = [(); 3].map(|()| {
            let clues = 17 + dice.below(65);
            dice.partial_grid(clues)
        });
        let (width, between) = (dice.pick(&[9, 81]), dice.pick(&["", " ", ","]));
        let (blank, gap) = (dice.pick(&[".", "0", "_"]), dice.pick(&["\n", "\n\n", "\nNext\n"]));
        let (slip, copies) = (dice.below(81), dice.pick(&[0, 2]));
        let write = |(index, puzzle): (usize, &String)| {
            let line = |start: usize| {
                let cells = (start..start + width).flat_map(|cell| {
                    let symbol = blank_as(blank)(puzzle.as_bytes()[cell].into());
                    vec![symbol; if (index, cell) == (1, slip) { copies } else { 1 }]
                });
                cells.collect::<Vec<_>>().join(between)
            };
            (0..81).step_by(width).map(line).collect::<Vec<_>>().join("\n")
        };
        let text = puzzles.iter().enumerate().map(write).collect::<Vec<_>>().join(gap);
        let found = read(text.as_bytes());
        assert!(found.len() == 3 && found[1].contains("cells, needs"), "{text}\n{found:#?}");
        assert_eq!([&found[0], &found[2]], [&puzzles[0], &puzzles[2]], "{text}");
    }
}

#[test]
fn a_record_that_lost_its_leading_zeros_is_never_read_as_its_solution() {
    let mut dice = Dice::new(10);
    for lost in 1..=80 {
        let solution = dice.full_grid();
        let blanks = (0..81).filter(|&cell| cell < lost || (cell > lost && dice.below(3) > 0));
        let puzzle = blanks.fold(solution.clone(), |puzzle, cell| with_cell(&puzzle, cell, '0'));
        let number = &puzzle[lost..];
        for record in [format!("{number},{solution}\n"), format!("7;\"{number}\";\"{solution}\"\n")]
        {
            let found = read(record.as_bytes());
            assert!(found.len() == 1 && found[0].starts_with("line 1:"), "{record}{found:?}");
        }
    }
}
