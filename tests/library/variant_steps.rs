//! A picture for each technique of the variants, so that none can stop finding steps unnoticed.

use std::collections::BTreeMap;

use sudoku_lanes::reasoning::Level;
use sudoku_lanes::variant::{Puzzle, Reasoner, Solver, Step};

/// A puzzle with these sections and these top rows. The other rows are blank.
fn picture(sections: &str, top_rows: &[&str]) -> Puzzle {
    let side = top_rows[0].replace([' ', '|'], "").len();
    let cells = top_rows.concat().replace([' ', '|'], "");
    format!("givens:{cells:.<area$} {sections}", area = side * side).parse().unwrap()
}

/// What a step does, as in `r1c1=1` for a placement, or `r1c4-12 r1c5-2` for removals.
fn effect(step: &Step) -> String {
    let mut changes = BTreeMap::new();
    if let Some((square, digit)) = step.placement {
        changes.insert(square, format!("{square}={digit}"));
    }
    for &(square, digit) in &step.removals {
        let change = changes.entry(square).or_insert_with(|| format!("{square}-"));
        *change += &digit.to_string();
    }
    changes.into_values().collect::<Vec<_>>().join(" ")
}

/// A picture has many solutions, and any will serve, since only trial and error looks at it.
/// Returns the reason of the step.
#[track_caller]
fn assert_offers(puzzle: &Puzzle, technique: &str, level: Level, expected: &str) -> String {
    let solution = Solver::new().solve_any(puzzle).unwrap().unwrap();
    let mut offered = Reasoner::new(puzzle, &solution).available();
    offered.retain(|step| step.technique == technique && step.level == level);
    let effects: Vec<_> = offered.iter().map(effect).collect();
    let Some(index) = effects.iter().position(|effect| effect == expected) else {
        panic!("{technique} offers {effects:#?}");
    };
    offered.swap_remove(index).reason
}

#[test]
fn two_ones_leave_one_place_in_the_first_box() {
    #[rustfmt::skip]
    let puzzle = picture("", &[
        ". . | . .",
        ". . | 1 .",
        ". 1 | . .",
    ]);
    let reason = assert_offers(&puzzle, "Hidden Single", Level::Easy, "r1c1=1");
    assert_eq!(reason, "1 fits only r1c1 in box 1.");
}

#[test]
fn a_row_a_column_and_a_diagonal_leave_one_digit_for_the_corner() {
    #[rustfmt::skip]
    let puzzle = picture("rules:diagonal", &[
        ". 2 | . .",
        ". . | . .",
        "4 . | . .",
        ". . | . 3",
    ]);
    let reason = assert_offers(&puzzle, "Naked Single", Level::Easy, "r1c1=1");
    assert_eq!(reason, "Only 1 fits r1c1.");
}

#[test]
fn two_cells_that_total_four_are_one_and_three() {
    let puzzle = picture("cages:4:r1c1,r1c2", &[". . | . ."]);
    let reason = assert_offers(&puzzle, "Cage Combinations", Level::Easy, "r1c1-24 r1c2-24");
    assert_eq!(
        reason,
        "The cage at r1c1 adds up to 4 in 2 cells. The candidates make 4 only as 1+3, so remove \
         2 and 4 from r1c1 and r1c2."
    );
}

#[test]
fn the_one_cell_of_a_row_outside_its_cage_has_the_rest_of_the_total() {
    let puzzle = picture("cages:6:r1c1,r1c2,r1c3", &[". . | . ."]);
    let reason = assert_offers(&puzzle, "Innies and Outies", Level::Medium, "r1c4-123");
    assert_eq!(
        reason,
        "Row 1 must add up to 10. The cage at r1c1 adds up to 6, which leaves out r1c4. The \
         difference gives r1c4 = 4, so only 4 is left in r1c4."
    );
}

#[test]
fn two_cells_of_a_row_outside_its_cage_share_the_rest_of_the_total() {
    let puzzle = picture("cages:10:r1c1,r1c2,r1c3,r1c4", &[". . . | . . ."]);
    let reason = assert_offers(&puzzle, "Innies and Outies", Level::Hard, "r1c5-1234 r1c6-1234");
    assert_eq!(
        reason,
        "Row 1 must add up to 21. The cage at r1c1 adds up to 10, which leaves out r1c5 and \
         r1c6. The difference gives r1c5 + r1c6 = 11. The candidates make 11 only as 5+6, so \
         remove 1, 2, 3 and 4 from r1c5 and r1c6."
    );
}

#[test]
fn a_king_s_move_lets_two_cells_see_both_places_of_the_five() {
    #[rustfmt::skip]
    let puzzle = picture("rules:anti-king", &[
        "1 2 . | . 3 4",
        ". . . | . . .",
    ]);
    let reason = assert_offers(&puzzle, "Overlap", Level::Medium, "r2c3-5 r2c4-5");
    assert_eq!(
        reason,
        "The 5 of row 1 must be in r1c3 or r1c4. r2c3 cannot match r1c3 in box 1, nor r1c4 by \
         the anti-king rule, so remove 5 from r2c3. r2c4 cannot match r1c3 by the anti-king \
         rule, nor r1c4 in box 2, so remove 5 from r2c4."
    );
}

#[test]
fn a_cage_of_three_has_the_one_of_its_row() {
    let puzzle = picture("cages:3:r1c3,r1c4", &[". . . | . . ."]);
    let reason =
        assert_offers(&puzzle, "Cage Overlap", Level::Medium, "r1c1-1 r1c2-1 r1c5-1 r1c6-1");
    assert_eq!(
        reason,
        "The cage at r1c3 adds up to 3 in 2 cells. The candidates make 3 only as 1+2, so 1 must \
         be in r1c3 or r1c4. Those cells are in row 1, which has only one 1, so remove 1 from \
         r1c1, r1c2, r1c5 and r1c6."
    );
}

#[test]
fn two_cells_left_in_a_box_take_two_digits_from_their_row() {
    #[rustfmt::skip]
    let puzzle = picture("", &[
        ". . 3 | . . .",
        "4 5 6 | . . .",
    ]);
    let reason = assert_offers(&puzzle, "Naked Pair", Level::Hard, "r1c4-12 r1c5-12 r1c6-12");
    assert_eq!(
        reason,
        "In row 1, r1c1 and r1c2 hold only 1 and 2 between them. They use up those digits, so \
         remove 1 and 2 from r1c4, r1c5 and r1c6."
    );
}

#[test]
fn two_digits_with_two_places_in_a_row_fill_them() {
    #[rustfmt::skip]
    let puzzle = picture("", &[
        ". . . | 4 . .",
        "5 6 . | . . .",
    ]);
    let reason = assert_offers(&puzzle, "Hidden Pair", Level::Hard, "r1c5-123 r1c6-123");
    assert_eq!(
        reason,
        "In box 2, the digits 5 and 6 fit only r1c5 and r1c6. They fill those cells, so remove \
         1, 2 and 3 from r1c5 and r1c6."
    );
}

#[test]
fn three_givens_in_a_box_make_a_naked_and_a_hidden_triplet_above_them() {
    #[rustfmt::skip]
    let puzzle = picture("", &[
        ". . . | . . .",
        "4 5 6 | . . .",
    ]);
    for technique in ["Naked Triplet", "Hidden Triplet"] {
        assert_offers(&puzzle, technique, Level::Hard, "r1c4-123 r1c5-123 r1c6-123");
    }
}

#[test]
fn four_givens_in_a_box_make_a_naked_and_a_hidden_quad_above_them() {
    #[rustfmt::skip]
    let puzzle = picture("", &[
        ". . . . | . . . .",
        "5 6 7 8 | . . . .",
    ]);
    for technique in ["Naked Quad", "Hidden Quad"] {
        assert_offers(&puzzle, technique, Level::Hard, "r1c5-1234 r1c6-1234 r1c7-1234 r1c8-1234");
    }
}

#[test]
fn trial_and_error_comes_only_when_nothing_else_is_on_offer() {
    #[rustfmt::skip]
    let puzzle = picture("rules:diagonal", &[
        ". . . | 2 5 .",
        ". . . | . . .",
        ". 1 . | . . .",
        ". . . | . 3 .",
        ". . . | . . .",
        ". 4 5 | . . .",
    ]);
    let solution = Solver::new().only_solution(&puzzle).unwrap().unwrap();
    let mut reasoner = Reasoner::new(&puzzle, &solution);
    while !reasoner.available().is_empty() {
        assert_ne!(reasoner.next().unwrap().technique, "Trial and Error");
    }
    let trial = reasoner.next().expect("the techniques do not finish it");
    assert_eq!(trial.technique, "Trial and Error");
    assert_eq!(trial.level, Level::Diabolical);
    let (square, digit) = trial.placement.unwrap();
    assert_eq!(solution.get(square), Some(digit));
    assert!(trial.reason.contains("the usual techniques"), "{}", trial.reason);
    assert!(trial.reason.ends_with(&format!("So {square} is {digit}.")), "{}", trial.reason);
}

#[test]
fn many_combinations_give_way_to_the_most_that_the_others_make() {
    let puzzle = picture("cages:19:r1c1,r1c2,r1c3", &[". . . | . . . | . . ."]);
    let reason = assert_offers(&puzzle, "Cage Combinations", Level::Easy, "r1c1-1 r1c2-1 r1c3-1");
    assert_eq!(
        reason,
        "The cage at r1c1 adds up to 19 in 3 cells. The other 2 cells make at most 8+9 = 17, \
         which leaves at least 2, so remove 1 from r1c1, r1c2 and r1c3."
    );
}

#[test]
fn a_digit_falls_with_its_partner() {
    #[rustfmt::skip]
    let puzzle = picture("cages:5:r1c1,r1c2", &[
        ". . . | . . .",
        ". . . | . . .",
        ". 2 . | . . .",
    ]);
    let reason = assert_offers(&puzzle, "Cage Combinations", Level::Easy, "r1c1-356 r1c2-56");
    assert_eq!(
        reason,
        "The cage at r1c1 adds up to 5 in 2 cells. 3 in r1c1 would need 2 in r1c2, which has no \
         such candidate, so remove 3 from r1c1. The candidates make 5 only as 1+4 or 2+3, so \
         remove 5 and 6 from r1c1 and r1c2."
    );
}
