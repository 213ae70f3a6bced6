//! Singles, locked candidates and sets.

use super::*;

#[test]
fn last_cell() {
    let board = with_clues(["1 2 3 | 4 . 6 | 7 8 9"]);
    assert_step(
        singles::last_cell(&board, &Some),
        "Hidden Single 1.0: r1c5 is the last empty cell in row 1, so it is 5.",
    );
}

#[test]
#[rustfmt::skip]
fn hidden_singles() {
    let board = with_clues([
        "2 . 5 | . . . | . . .",
        ". . . | 7 . . | . . .",
        ". . . | . . . | . 7 .",
    ]);
    assert_step(
        singles::hidden_in_box(&board, &Some),
        "Hidden Single 1.2: 7 fits only r1c2 in box 1.",
    );
    assert_step(
        singles::hidden_in_line(&board, &Some),
        "Hidden Single 1.5: 7 fits only r1c2 in row 1.",
    );
}

#[test]
#[rustfmt::skip]
fn naked_single() {
    let board = with_clues([
        ". . . | 1 2 3 | 4 5 .",
        "6 7 8 | . . . | . . .",
    ]);
    assert_step(singles::naked(&board, &Some), "Naked Single 2.3: Only 9 fits r1c1.");
}

#[test]
#[rustfmt::skip]
fn pointing() {
    let board = with_marks([
        " .  . -4 |  . -4 -4 | -4 -4 -4",
        "-4 -4 -4 | -4  . -4 |  .  .  .",
        "-4 -4 -4 | -4 -4 -4 |  .  .  .",
    ]);
    assert_step(
        locked::pointing(&board, &Some),
        "Pointing 2.6: In box 1, the 4 fits only r1c1 and r1c2, which lie in row 1, so remove 4 \
         from r1c4.",
    );
    assert_step(
        locked::direct_pointing(&board, &Some),
        "Direct Pointing 1.7: In box 1, the 4 fits only r1c1 and r1c2, which lie in row 1. That \
         leaves only r2c5 for the 4 in box 2.",
    );
}

#[test]
#[rustfmt::skip]
fn claiming() {
    let board = with_marks([
        " .  . -4 | -4 -4 -4 | -4 -4 -4",
        "-4 -4  . |  .  .  . |  .  .  .",
        "-4 -4 -4 |  .  .  . |  .  .  .",
    ]);
    assert_step(
        locked::claiming(&board, &Some),
        "Claiming 2.8: In row 1, the 4 fits only r1c1 and r1c2, which lie in box 1, so remove 4 \
         from r2c3.",
    );
}

#[test]
fn naked_sets() {
    assert_step(
        sets::naked::<2>(&with_marks(["12 -12 -12 | 12 -12 -12 | 139 -12 -12"]), &Some),
        "Naked Pair 3.0: In row 1, r1c1 and r1c4 hold only 1 and 2 between them, so remove 1 from \
         r1c7.",
    );
    assert_step(
        sets::naked::<3>(&with_marks(["12 -123 -123 | 23 -123 -123 | 13 389 -123"]), &Some),
        "Naked Triplet 3.6: In row 1, r1c1, r1c4 and r1c7 hold only 1, 2 and 3 between them, so \
         remove 3 from r1c8.",
    );
    assert_step(
        sets::naked::<4>(&with_marks(["12 23 -1234 | 34 -1234 -1234 | 14 489 -1234"]), &Some),
        "Naked Quad 5.0: In row 1, r1c1, r1c2, r1c4 and r1c7 hold only 1, 2, 3 and 4 between them, \
         so remove 4 from r1c8.",
    );
}

#[test]
fn hidden_sets() {
    assert_step(
        sets::hidden::<2>(&with_marks(["129 -12 -12 | 12 -12 -12 | -12 -12 -12"]), &Some),
        "Hidden Pair 3.4: In row 1, the digits 1 and 2 fit only r1c1 and r1c4, so remove 9 from \
         r1c1.",
    );
    assert_step(
        sets::hidden::<3>(&with_marks(["129 -123 -123 | 23 -123 -123 | 13 -123 -123"]), &Some),
        "Hidden Triplet 4.0: In row 1, the digits 1, 2 and 3 fit only r1c1, r1c4 and r1c7, so \
         remove 9 from r1c1.",
    );
    assert_step(
        sets::hidden::<4>(&with_marks(["129 23 -1234 | 34 -1234 -1234 | 14 -1234 -1234"]), &Some),
        "Hidden Quad 5.4: In row 1, the digits 1, 2, 3 and 4 fit only r1c1, r1c2, r1c4 and r1c7, \
         so remove 9 from r1c1.",
    );
}

#[test]
fn direct_hidden_sets() {
    assert_step(
        sets::direct_hidden::<2>(
            &with_marks(["129 -129 -129 | 12 -129 -129 | -12 -129 -129"]),
            &Some,
        ),
        "Direct Hidden Pair 2.0: In row 1, the digits 1 and 2 fit only r1c1 and r1c4. That leaves \
         only r1c7 for the 9.",
    );
    assert_step(
        sets::direct_hidden::<3>(
            &with_marks(["129 -1239 -1239 | 23 -1239 -1239 | 139 -123 -1239"]),
            &Some,
        ),
        "Direct Hidden Triplet 2.5: In row 1, the digits 1, 2 and 3 fit only r1c1, r1c4 and r1c7. \
         That leaves only r1c8 for the 9.",
    );
}
