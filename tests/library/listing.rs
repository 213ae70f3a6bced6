//! A puzzle's clues and rules, listed for a person.

use sudoku_lanes::variant::{Puzzle, Square};

fn puzzle(rules: &str) -> Puzzle {
    format!("box:3x3 givens:{} {rules}", ".".repeat(81)).parse().unwrap()
}

#[test]
fn a_clue_has_its_name_numbers_squares_and_rule() {
    let clues = puzzle("total:12:r9c9,r1c1 thermo:r2c2,r1c1,r1c2").drawn_clues();
    let listed: Vec<_> = clues.iter().map(|clue| format!("{} {clue}", clue.tag)).collect();
    assert_eq!(listed, ["a thermometer: r2c2 r1c1 r1c2", "b total 12: r9c9 r1c1"]);
    assert_eq!(clues[0].sentence, "Digits rise along a thermometer, from its bulb.");
    assert_eq!(clues[1].squares, [Square::new(8, 8), Square::new(0, 0)]);
    assert!(clues[0].is_line && !clues[1].is_line);
}

#[test]
fn a_sign_points_at_the_smaller_digit_and_a_numbered_dot_is_no_sign() {
    let rules = "thermo:r5c5,r5c6;r5c5,r5c4;r5c5,r6c5;r5c5,r4c5 white:r1c1,r1c2;3:r2c1,r2c2 \
                 black:r3c1,r3c2;r3c1,r4c2 total:5:r9c1,r9c2;10:r9c3,r9c4;11:r9c5,r9c6";
    let clues = puzzle(rules).drawn_clues();
    let signs: String = clues.iter().flat_map(|clue| &clue.signs).map(|&(_, sign)| sign).collect();
    assert_eq!(signs, "<>∧∨○●VX");
}

#[test]
fn tags_go_on_past_the_alphabet() {
    let marks: Vec<_> =
        (0..28).map(|index| Square::new(index / 9, index % 9).to_string()).collect();
    let clues = puzzle(&format!("odd:{}", marks.join(";"))).drawn_clues();
    let tags: Vec<_> = clues[25..].iter().map(|clue| clue.tag.as_str()).collect();
    assert_eq!(tags, ["z", "aa", "ab"]);
}

#[test]
fn every_rule_is_said_once() {
    let rules = "rules:anti-king cages:3:r1c1,r1c2 white:r3c1,r3c2;2:r4c1,r4c2;r5c1,r5c2";
    let expected = [
        "The digits in a cage differ, and add up to its number if it has one.",
        "Cells that touch at a corner differ.",
        "The digits at a white dot differ by 1.",
        "The digits at a white dot marked 2 differ by 2.",
    ];
    assert_eq!(puzzle(rules).sentences(), expected);
    assert!(puzzle("").sentences().is_empty());
}
