//! The patterns that serve only hints.

use super::*;
use crate::reasoning::techniques::{almost, finned, pairs, turbot};

#[test]
#[rustfmt::skip]
fn skyscraper_and_sashimi_x_wing() {
    let board = with_marks([
        " . -1 -1 |  . -1 -1 | -1 -1 -1",
        " .  .  . |  .  .  . |  .  .  .",
        " .  .  . |  .  .  . |  .  .  .",
        " . -1 -1 | -1  . -1 | -1 -1 -1",
    ]);
    assert_step(
        turbot::skyscraper(&board, &Some),
        "Skyscraper 6.6: The 1 in row 1 is at r1c4 or r1c1, and in row 4 at r4c1 or r4c5. As r1c1 \
         and r4c1 see each other, they cannot both be 1. Then r1c4 or r4c5 is, so remove 1 from \
         r2c5, r3c5, r5c4 and r6c4.",
    );
    assert_step(
        finned::find::<2>(&board, &Some),
        "Sashimi X-Wing 6.6: In rows 1 and 4, the 1 fits only columns 1 and 4, but for the fin at \
         r4c5. Either the fin has it, or the 1 of each of those is used up. Both rule it out \
         beside the fin, so remove 1 from r5c4 and r6c4.",
    );
}

#[test]
#[rustfmt::skip]
fn empty_rectangle() {
    let board = with_marks([
        " .  .  . |  .  .  . |  .  .  .",
        " . -1 -1 |  .  .  . |  .  .  .",
        " . -1 -1 |  .  .  . |  .  .  .",
        " . -1 -1 | -1  . -1 | -1 -1 -1",
    ]);
    assert_step(
        turbot::empty_rectangle(&board, &Some),
        "Empty Rectangle 6.6: The 1 in row 4 is at r4c1 or r4c5, and in box 1 it fits only column \
         1 and row 1. If it is at r4c1, the box has it in row 1. Either way r1c5 sees a 1, so \
         remove 1 from r1c5.",
    );
}

#[test]
#[rustfmt::skip]
fn three_cells_of_two_candidates_are_a_chain_and_two_almost_locked_sets() {
    let board = with_marks([
        "12 -3 -3 | 23 -3 -3 | -3 -3 -3",
        "13  .  . |  . -3 -3 |  .  .  .",
    ]);
    assert_step(
        pairs::xy_chain(&board, &Some),
        "XY-Chain 7.1: Suppose r1c4 is not 3, so it is 2. Then r1c1 is not 2, so it is 1. Then \
         r2c1 is not 1, so it is 3. Either r1c4 or r2c1 is 3, so remove 3 from r2c4.",
    );
    assert_step(
        almost::xz(&board, &Some),
        "ALS-XZ 7.5: r1c4 is 2 or 3; r1c1 and r2c1 hold all but one of 1, 2 and 3. All their \
         places for 2 see each other: one group lacks it and has all its other digits. Then the 3 \
         must be in one group or the other, so remove 3 from r2c4.",
    );
}
