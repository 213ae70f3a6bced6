//! Seeded properties of the reader. Each holds whether or not it is asked for variants.

use std::io::{self, Read};

use sudoku_lanes::text::{Batch, ReadError, Reader};
use sudoku_lanes::variant::Defaults;

use crate::reader::{blank_as, rows};
use crate::support::{Dice, with_cell};

#[derive(Clone, Copy, Debug)]
enum Variants {
    Refused,
    Read,
}

const BOTH_WAYS: [Variants; 2] = [Variants::Refused, Variants::Read];

fn reader<R: Read>(source: R, variants: Variants) -> Reader<R> {
    match variants {
        Variants::Refused => Reader::new(source),
        Variants::Read => Reader::new(source).with_variants(Defaults::default()),
    }
}

/// All that a reader says of one entry, but for the other fields of its record.
#[derive(Debug, PartialEq)]
struct Told {
    line: Option<u64>,
    content: Content,
}

#[derive(Debug, PartialEq)]
enum Content {
    Classic(String),
    Marked { givens: String, marks: String },
    Variant(String),
    Error(String),
}

#[allow(deprecated, reason = "`ReadError::variant` was released, and must keep working")]
fn content_of(error: &ReadError) -> Content {
    match error.variant() {
        Some(puzzle) => Content::Variant(puzzle.to_string()),
        None => Content::Error(error.to_string()),
    }
}

fn everything(mut reader: Reader<impl Read>) -> Vec<Told> {
    let mut batch = Batch::default();
    let mut all = Vec::new();
    loop {
        match reader.read_batch(&mut batch, 5) {
            Ok(true) => {}
            Ok(false) => return all,
            Err(error) => {
                all.push(Told { line: error.line(), content: content_of(&error) });
                return all;
            }
        }
        for entry in batch.entries() {
            all.push(match entry {
                Ok(entry) => {
                    let givens = entry.puzzle.to_string();
                    let content = match entry.marks {
                        Some(marks) => Content::Marked { givens, marks: marks.to_string() },
                        None => Content::Classic(givens),
                    };
                    Told { line: Some(entry.line), content }
                }
                Err(error) => Told { line: error.line(), content: content_of(error) },
            });
        }
    }
}

fn contents(bytes: &[u8], variants: Variants) -> Vec<Content> {
    everything(reader(bytes, variants)).into_iter().map(|told| told.content).collect()
}

/// Hands over its bytes a few at a time.
struct Trickle<'a> {
    bytes: &'a [u8],
    dice: Dice,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = self.dice.pick(&[1, 1, 2, 3, 80, 81, 82, 83, 500]).min(buffer.len());
        self.bytes.read(&mut buffer[..most])
    }
}

fn samples() -> Vec<Vec<u8>> {
    const FOLDERS: [&str; 5] = [
        "tests/data/forms/accept",
        "tests/data/forms/refuse",
        "tests/data/forms/mixed",
        "tests/data/sizes",
        "puzzles",
    ];
    let mut paths = Vec::new();
    for folder in FOLDERS {
        for file in std::fs::read_dir(format!("{}/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap() {
            paths.push(file.unwrap().path());
        }
    }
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
        let at = dice.below(bytes.len() + 1);
        let from = dice.below(other.len() + 1);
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
    let cases = std::env::var("FUZZ_CASES").map_or(1000, |cases| cases.parse().unwrap());
    let mut dice = Dice::new(cases);
    let samples = samples();
    let mut variants_met = 0;
    for case in 0..cases {
        let bytes = match samples.get(case as usize) {
            Some(sample) => sample.clone(),
            None => mutant(&mut dice, &samples),
        };
        for variants in BOTH_WAYS {
            let whole = everything(reader(&bytes[..], variants));
            assert!(!whole.is_empty());
            let trickle = Trickle { bytes: &bytes, dice: Dice::new(case) };
            let split = everything(reader(trickle, variants));
            assert_eq!(split, whole, "{variants:?}: {}", bytes.escape_ascii());
            if whole.iter().any(|told| matches!(told.content, Content::Variant(_))) {
                variants_met += 1;
            }
        }
    }
    assert!(variants_met >= cases / 200, "only {variants_met} cases held a variant");
}

/// A reader that keeps fields takes the fast path only for bare puzzles.
#[track_caller]
fn assert_paths_agree(for_fast_path: &[u8], for_full_reader: &[u8]) {
    for variants in BOTH_WAYS {
        let fast = everything(reader(for_fast_path, variants));
        let full = everything(reader(for_full_reader, variants).keeping());
        assert_eq!(fast, full, "{variants:?}: {}", for_fast_path.escape_ascii());
    }
}

#[test]
fn the_fast_path_agrees_with_the_full_reader_on_any_bytes() {
    let mut dice = Dice::new(7);
    let samples = samples();
    for _ in 0..1500 {
        let bytes = mutant(&mut dice, &samples);
        if !bytes.contains(&b'{') {
            assert_paths_agree(&bytes, &bytes);
        }
    }
}

fn json_member(dice: &mut Dice) -> String {
    let name = dice.pick(&["id", "Puzzle", "puzzle", "quiz", "grid", "solution"]);
    let grid = format!("\"{}\"", dice.partial_grid(30));
    let value = dice.pick(&[&*grid, &grid, &grid, "7", "\"\"", "[1]"]);
    format!("\"{name}\": {value}")
}

fn json_record(dice: &mut Dice) -> String {
    let members = [json_member(dice), json_member(dice), json_member(dice)];
    format!("{{{}}}", members.join(","))
}

#[test]
fn the_fast_path_agrees_with_the_full_reader_on_json() {
    let mut dice = Dice::new(7);
    for _ in 0..500 {
        let records = [json_record(&mut dice), json_record(&mut dice), json_record(&mut dice)];
        let list = |between| format!("[{}]", records.join(between));
        for text in [records.join("\n"), list(","), list(", "), list(",\n")] {
            assert_paths_agree(text.as_bytes(), text.as_bytes());
        }
    }
}

/// A space at the end of a line keeps a bare puzzle off the fast path.
#[test]
fn the_fast_path_agrees_with_the_full_reader_on_bare_puzzles() {
    let mut dice = Dice::new(7);
    for clues in 0..=81 {
        let puzzle = dice.partial_grid(clues).replace('.', dice.pick(&[".", "0"]));
        for lines in [vec![puzzle.clone()], rows(&puzzle, "", |char| char.into())] {
            let twice = |end: &str| (lines.join(end) + end).repeat(2);
            assert_paths_agree(twice("\n").as_bytes(), twice(" \n").as_bytes());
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
        let expected = puzzles.map(Content::Classic);
        for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big, &latin] {
            for variants in BOTH_WAYS {
                assert_eq!(contents(bytes, variants), expected, "{variants:?}: {text}");
            }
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
        let width = dice.pick(&[9, 81]);
        let between = dice.pick(&["", " ", ","]);
        let blank = dice.pick(&[".", "0", "_"]);
        let gap = dice.pick(&["\n", "\n\n", "\nNext\n"]);
        let slip = dice.below(81);
        let copies = dice.pick(&[0, 2]);

        let mut written = Vec::new();
        for (index, puzzle) in puzzles.iter().enumerate() {
            let mut lines = vec![Vec::new(); 81 / width];
            for (cell, symbol) in puzzle.chars().map(blank_as(blank)).enumerate() {
                let times = if index == 1 && cell == slip { copies } else { 1 };
                lines[cell / width].extend(vec![symbol; times]);
            }
            let lines: Vec<_> = lines.iter().map(|cells| cells.join(between)).collect();
            written.push(lines.join("\n"));
        }
        let text = written.join(gap);

        for variants in BOTH_WAYS {
            let found = contents(text.as_bytes(), variants);
            let [Content::Classic(first), Content::Error(error), Content::Classic(last)] =
                &found[..]
            else {
                panic!("{variants:?}: {text}\n{found:#?}")
            };
            assert!(error.contains("cells, needs"), "{text}\n{error}");
            assert_eq!([first, last], [&puzzles[0], &puzzles[2]], "{text}");
        }
    }
}

#[test]
fn a_record_that_lost_its_leading_zeros_is_never_read_as_its_solution() {
    let mut dice = Dice::new(10);
    for lost in 1..=80 {
        let solution = dice.full_grid();
        let mut puzzle = solution.clone();
        for cell in lost + 1..81 {
            if dice.below(3) > 0 {
                puzzle = with_cell(&puzzle, cell, '0');
            }
        }
        let number = &puzzle[lost..];
        for record in [format!("{number},{solution}\n"), format!("7;\"{number}\";\"{solution}\"\n")]
        {
            for variants in BOTH_WAYS {
                let found = everything(reader(record.as_bytes(), variants));
                assert!(
                    matches!(found[..], [Told { line: Some(1), content: Content::Error(_) }]),
                    "{variants:?}: {record}{found:?}"
                );
            }
        }
    }
}
