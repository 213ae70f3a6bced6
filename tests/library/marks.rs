//! Pencil marks: every form reads alike, marks bind the searches, and hints are sound.

use std::collections::BTreeSet;

use sudoku_lanes::reasoning::{Reasoner, Step};
use sudoku_lanes::search::{Solutions, Solver};
use sudoku_lanes::text::Reader;
use sudoku_lanes::{Cell, Digit, Grid, Marks};

use crate::support::{CLASSIC, Dice};
use crate::{grid, records};

fn at(row: usize, column: usize) -> Cell {
    Cell::new(row - 1, column - 1).unwrap()
}

/// The classic puzzle with 1 rubbed out of r1c3.
fn position() -> Marks {
    let mut marks = Marks::from(&grid(CLASSIC));
    marks.remove(at(1, 3), Digit::new(1).unwrap());
    marks
}

/// Each cell as its digits, and whether it is placed.
fn spell(marks: &Marks, cell: impl Fn(String, bool) -> String) -> Vec<String> {
    let digits = |at| {
        Digit::all().filter(|&digit| marks.allows(at, digit)).map(|it| it.to_string()).collect()
    };
    Cell::all().map(|at| cell(digits(at), marks.placed().get(at).is_some())).collect()
}

fn in_rows(cells: &[String], between: &str) -> String {
    cells.chunks(9).map(|row| row.join(between) + "\n").collect()
}

fn in_base(radix: u32, value: u32) -> String {
    [value / radix, value % radix].map(|it| char::from_digit(it, radix).unwrap()).iter().collect()
}

#[test]
fn every_form_gives_the_same_candidates() {
    let marks = position();
    let mask = |digits: &str| digits.bytes().fold(0, |mask, digit| mask | 1 << (digit - b'1'));
    let bare = spell(&marks, |digits, _| digits);
    let signed = spell(&marks, |digits, _| {
        if digits.len() == 2 {
            format!("*{}-{}", &digits[..1], &digits[1..])
        } else {
            digits.replace("12", "a12")
        }
    });
    let braces =
        spell(&marks, |digits, is_placed| if is_placed { digits } else { format!("{{{digits}}}") });
    let old =
        spell(&marks, |digits, is_placed| in_base(32, 2 * mask(&digits) + u32::from(is_placed)));
    let new = spell(&marks, |digits, is_placed| {
        in_base(36, if is_placed { digits.parse().unwrap() } else { mask(&digits) + 18 })
    });
    let givens: Vec<_> = CLASSIC.chars().map(String::from).collect();
    let framed =
        |cells: &[String]| format!("*-----------*\n{}*-----------*\n\n", in_rows(cells, " "));
    for text in [
        format!("{marks} a remark"),
        marks.to_string().replace('.', "0"),
        in_rows(&bare, " "),
        in_rows(&bare, ","),
        in_rows(&signed, " | "),
        bare.join(" "),
        braces.concat(),
        braces.join(","),
        braces.join(" ").replace('{', "[").replace('}', "]"),
        in_rows(&braces, ""),
        format!(":0000:x:{}:113::", CLASSIC.replacen('3', "+3", 1)),
        format!("{CLASSIC}:113"),
        old.concat(),
        format!("https://example.org/sudoku.htm?bd=S9B{}", new.concat()),
        format!("{}{}{CLASSIC}\n", framed(&givens), framed(&bare)),
        format!("{{\"puzzle\":\"{CLASSIC}\",\"marks\":\"{marks}\"}}"),
        format!("id,marks\n7,{marks}\n"),
    ] {
        assert_eq!(
            text.parse::<Marks>().map(|it| it.to_string()).ok(),
            Some(marks.to_string()),
            "{text}"
        );
    }
}

#[test]
fn a_lone_mark_is_placed_only_if_no_peer_has_it() {
    let read: Marks = position().to_string().parse().unwrap();
    assert_eq!(read.placed().get(at(1, 1)), Digit::new(5));
    assert_eq!(read.placed().get(at(5, 5)), None);
    assert_eq!(read.candidates(at(5, 5)).count(), 1);
}

#[test]
fn a_half_marked_grid_is_a_position_but_one_list_among_blanks_is_a_slip() {
    let mut cells: Vec<_> = CLASSIC.chars().map(String::from).collect();
    cells[2] = "24".into();
    assert!(in_rows(&cells, " ").parse::<Marks>().unwrap_err().to_string().contains("r1c3"));
    cells[3] = "26".into();
    assert_eq!(in_rows(&cells, " ").parse::<Marks>().unwrap(), position());
}

#[test]
fn malformed_marks_name_their_cell_and_spare_their_neighbours() {
    let line = position().to_string();
    let rows = in_rows(&spell(&position(), |digits, _| digits), " ");
    for damaged in [format!("{}7{}\n", &line[..19], &line[20..]), rows.replacen("24", "42", 1)] {
        let text = format!("{damaged}{CLASSIC}\n");
        let read: Vec<_> = Reader::new(text.as_bytes()).collect();
        assert!(read[0].as_ref().unwrap_err().to_string().contains("r1c3"), "{read:?}");
        assert!(read.len() == 2 && read[1].is_ok());
    }
}

#[test]
fn every_sukaku_gets_its_count_and_first_solution_without_stalling() {
    for case in records(include_str!("../data/sukaku.tsv")) {
        let marks = case[0].parse().unwrap();
        let mut solver = Solver::new();
        let first = solver.solve_marks(&marks).solution();
        assert_eq!(first.map_or("-".into(), |grid| grid.to_string()), case[2]);
        assert!(solver.guesses() < 100_000, "{} guesses: {}", solver.guesses(), case[0]);
        assert_eq!(solver.count_marks(&marks, 2).to_string(), case[1]);
    }
}

#[test]
fn the_core_agrees_with_the_plain_search_on_marks() {
    let mut dice = Dice::new(5);
    let mut solver = Solver::new();
    for _ in 0..60 {
        let mut marks = Marks::from(&grid(&dice.partial_grid(33)));
        for _ in 0..12 {
            marks.remove(
                at(1 + dice.below(9), 1 + dice.below(9)),
                Digit::new(1 + dice.below(9) as u8).unwrap(),
            );
        }
        let plain = solver.trace_plain(&marks, |_| Ok::<(), ()>(())).unwrap().solution();
        assert_eq!(solver.solve_marks(&marks).solution(), plain, "{marks}");
        assert_eq!(Solutions::from_marks(&marks).next(), plain, "{marks}");
    }
}

#[track_caller]
pub fn assert_sound(step: &Step, before: &Marks, solution: &Grid) {
    let is_true = |cell, digit| solution.get(cell) == Some(digit);
    let context = || format!("{before}: {} {}", step.nudge(), step.reason());
    assert_eq!(step.placement().is_some(), step.removals().is_empty(), "{}", context());
    if let Some(placed) = step.placement() {
        assert!(is_true(placed.cell, placed.digit), "{}", context());
    }
    for gone in step.removals() {
        assert!(!is_true(gone.cell, gone.digit), "{}", context());
        assert!(before.allows(gone.cell, gone.digit), "{}", context());
    }
}

/// Whether two steps place the same digit, or remove a candidate in common.
fn do_alike(step: &Step, other: &Step) -> bool {
    let share_a_removal = step.removals().iter().any(|gone| other.removals().contains(gone));
    step.placement() == other.placement() && (step.placement().is_some() || share_a_removal)
}

#[test]
fn every_step_on_offer_is_sound_and_each_step_of_a_hint_is_on_offer_in_its_turn() {
    let mut names = BTreeSet::new();
    for case in records(include_str!("../data/rated.tsv")).step_by(3) {
        let solution = Solver::new().solve(&grid(case[0])).solution().unwrap();
        let mut reasoner = Reasoner::new(&grid(case[0])).unwrap();
        while *reasoner.grid() != solution {
            let hint = reasoner.hint();
            for step in &hint {
                assert_sound(step, &reasoner.marks(), &solution);
                if hint.len() > 1 && step.rating().tenths() < 65 {
                    let offered = reasoner.available();
                    let is_offered = offered.iter().any(|other| do_alike(step, other));
                    assert!(is_offered, "{}: {}", reasoner.marks(), step.reason());
                    for other in &offered {
                        assert_sound(other, &reasoner.marks(), &solution);
                        names.insert(other.technique());
                    }
                }
                reasoner.apply(step);
            }
        }
    }
    for name in [
        "Skyscraper",
        "Two-String Kite",
        "Empty Rectangle",
        "W-Wing",
        "Finned X-Wing",
        "Sashimi X-Wing",
        "Finned Swordfish",
        "Sashimi Swordfish",
        "XY-Chain",
        "ALS-XZ",
    ] {
        assert!(names.contains(name), "{name} never came up");
    }
}
