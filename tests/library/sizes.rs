//! A shape that is read at one size is read at every size, and a rule beside it is never dropped.

use sudoku_lanes::text::puzzles;

use crate::support::{CLASSIC, Dice};

const BOXES: [(usize, usize); 5] = [(2, 2), (2, 3), (3, 3), (3, 4), (4, 4)];

/// A grid of numbers, with 0 for a blank.
struct Sample {
    box_rows: usize,
    box_columns: usize,
    rows: Vec<Vec<usize>>,
}

impl Sample {
    /// Each row has as many givens, so that some large grids have exactly nine to a row.
    fn new(dice: &mut Dice, (box_rows, box_columns): (usize, usize)) -> Sample {
        let side = box_rows * box_columns;
        let digits = dice.order(side);
        let givens = (side - 1).min(7 + dice.below(3));
        let mut rows = Vec::new();
        for row in 0..side {
            let shift = box_columns * (row % box_rows) + row / box_rows;
            let mut cells = vec![0; side];
            for &column in &dice.order(side)[..givens] {
                cells[column] = digits[(shift + column) % side] + 1;
            }
            rows.push(cells);
        }
        Sample { box_rows, box_columns, rows }
    }

    /// A line for each row, which is given its index and the text of its cells.
    fn lines(&self, blank: &str, line: impl Fn(usize, Vec<String>) -> String) -> String {
        let text = |&cell: &usize| if cell == 0 { blank.to_owned() } else { cell.to_string() };
        let rows = self.rows.iter().map(|row| row.iter().map(text).collect());
        rows.enumerate().map(|(index, cells)| line(index, cells) + "\n").collect()
    }

    fn joined(&self, blank: &str, separator: &str) -> String {
        self.lines(blank, |_, cells| cells.join(separator))
    }

    fn framed(&self, blank: &str) -> String {
        let width = self.rows.len().to_string().len();
        self.lines(blank, |index, cells| {
            let cells: Vec<_> = cells.iter().map(|cell| format!("{cell:>width$}")).collect();
            let boxes: Vec<_> = cells.chunks(self.box_columns).map(|it| it.join(" ")).collect();
            let row = format!("| {} |", boxes.join(" | "));
            let border = row.replace(|char| char != '|', "-").replace('|', "+");
            if index % self.box_rows == 0 { format!("{border}\n{row}") } else { row }
        })
    }

    fn shapes(&self) -> Vec<String> {
        let side = self.rows.len();
        let header: String = (0..side).map(|column| format!(",{column}")).collect();
        let markdown = self.lines(" ", |_, cells| format!("| {} |", cells.join(" | ")));
        let code = self.lines("None", |_, cells| format!("    [{}],", cells.join(", ")));
        let html = self.lines("", |_, cells| format!("<tr><td>{}", cells.join("<td>")));
        vec![
            self.joined(".", " "),
            self.joined("", ","),
            self.joined("", "\t"),
            self.joined("NaN", ";"),
            self.lines("0", |_, cells| cells.join(",") + ","),
            self.lines("0", |_, cells| cells.join(".0 ") + ".0"),
            self.lines(".", |index, cells| format!("Row {}: {}", index + 1, cells.join(" "))),
            header + "\n" + &self.lines("0", |index, cells| format!("{index},{}", cells.join(","))),
            self.framed("."),
            self.framed(" "),
            format!("|{}\n|{}\n{markdown}", " |".repeat(side), "---|".repeat(side)),
            format!("board = [\n{code}]\n"),
            format!("<table>{html}</table>\n"),
        ]
    }
}

/// Each puzzle as we write it, or `None` for an error.
fn read(text: &str) -> Vec<Option<String>> {
    puzzles(text.as_bytes()).map(|it| it.ok().map(|it| it.general().to_string())).collect()
}

/// The cells of a line that we wrote. Those of a large grid are numbers between spaces.
fn numbers_in(line: &str) -> Vec<usize> {
    if line.contains(' ') {
        line.split(' ').map(|cell| cell.parse().unwrap_or(0)).collect()
    } else {
        line.chars().map(|cell| cell.to_digit(10).unwrap_or(0) as usize).collect()
    }
}

#[test]
fn every_shape_is_read_at_every_size_and_in_order() {
    let mut dice = Dice::new(1);
    let classic = Some(CLASSIC.to_owned());
    for boxes in BOXES.repeat(3) {
        let sample = Sample::new(&mut dice, boxes);
        for shape in sample.shapes() {
            let results = read(&format!("{CLASSIC}\n\n{shape}\ninvalid\n{CLASSIC}\n"));
            let [first, Some(second), None, last] = &results[..] else {
                panic!("{shape}{results:?}")
            };
            assert_eq!([first, last], [&classic; 2], "{shape}");
            assert_eq!(numbers_in(second), sample.rows.concat(), "{shape}");
        }
    }
}

#[test]
fn an_unknown_rule_spoils_the_puzzles_that_it_may_belong_to() {
    let rule = "wiggle:r1c1,r1c2\n";
    let mut dice = Dice::new(2);
    for boxes in BOXES {
        let grid = Sample::new(&mut dice, boxes).joined(".", " ");
        let good = read(&grid).remove(0);
        assert!(good.is_some());
        for (text, expected) in [
            (format!("{grid}{rule}\n{grid}"), vec![None, good.clone()]),
            (format!("{grid}\n{rule}{grid}"), vec![good.clone(), None]),
            (format!("{grid}{rule}givens:\n{grid}"), vec![good.clone(), None]),
            (format!("{grid}{rule}{grid}{grid}"), vec![None, None, good.clone()]),
            (format!("{grid}\n{rule}\n{grid}"), vec![None, None]),
            (format!("{rule}\n{grid}"), vec![None]),
            (format!("{grid}r1c1>r1c2\n"), vec![None]),
        ] {
            assert_eq!(read(&text), expected, "{text}");
        }
    }
}

#[test]
fn a_rule_under_a_puzzle_joins_it_once() {
    let diagonal = Some(format!("rules:diagonal givens:{CLASSIC}"));
    assert_eq!(read(&format!("{CLASSIC}\nrules:diagonal\n")), [diagonal]);
    assert_eq!(read(&format!("rules:diagonal\n{CLASSIC}\nrules:diagonal\n")), [None]);
}

#[test]
fn a_long_line_of_words_is_a_title() {
    let text = format!("{}\n{CLASSIC}\n", "word ".repeat(20_000));
    assert_eq!(read(&text), [Some(CLASSIC.to_owned())]);
}

#[test]
fn marks_in_a_small_grid_are_refused_by_name() {
    for text in ["1 234 23 4\n34 2 1 34\n2 1 4 3\n34 34 2 1\n", "1{23}{23}4{34}21{34}2143....\n"] {
        let results: Vec<_> = puzzles(text.as_bytes()).collect();
        let [Err(error)] = &results[..] else { panic!("{text} gave {results:?}") };
        assert!(error.to_string().contains("pencil marks"), "{text} gave {error}");
    }
}

#[test]
fn a_small_grid_with_a_slip_is_not_taken_for_a_title() {
    for text in [
        "..4...21....3.2.6516.3.2.21O5...34.1 easy\n",
        "Row 1: 1 2 4 3\nRow 2: 4 3O1 2\nRow 3: . . 3 .\nRow 4: 3 1 2 .\n",
    ] {
        assert_eq!(read(&format!("{text}{CLASSIC}\n")), [None, Some(CLASSIC.to_owned())], "{text}");
    }
}

#[test]
fn a_blank_row_under_a_header_is_no_gap_between_bands() {
    let table = "|1|2|3|4|\n|-|-|-|-|\n| |3| | |\n| | | | |\n| |4| |1|\n| | |3| |\n";
    assert_eq!(read(table), [Some(".3.......4.1..3.".to_owned())]);
}

#[test]
fn a_sentence_about_a_cell_is_no_rule() {
    assert_eq!(read(&format!("{CLASSIC}\nHint: r1c3 is 4.\n")), [Some(CLASSIC.to_owned())]);
    assert_eq!(read(&format!("{CLASSIC}\nThermo: r1c3 to r1c5.\n")), [None]);
}

#[test]
fn sections_on_lines_of_their_own_may_come_in_any_order() {
    let jigsaw = "givens:1............... regions:aaababbbcccdcddd";
    let killer = "cages:abccbbdceedfgggf sums:a=3,b=7,c=8,d=6,e=4,f=3,g=9";
    let reversed = "regions:aaababbbcccdcddd\ngivens:\n1...\n....\n....\n....\n";
    assert_eq!(read(reversed), [Some(jigsaw.to_owned())]);
    let four = "1...............";
    let expected = [four, jigsaw].map(|puzzle| Some(puzzle.to_owned()));
    assert_eq!(read(&format!("{four}\n\n{reversed}")), expected);
    for puzzle in [jigsaw, killer] {
        assert_eq!(read(&puzzle.replace(' ', "\n")), [Some(puzzle.to_owned())]);
    }
}
