//! Fish, wings and aligned exclusion.

use super::*;

/// The first step's removals are many, since the rows below the picture have every candidate.
#[track_caller]
fn assert_fish(step: Option<Step>, name: &str, start: &str, removals: usize) {
    let step = step.expect("the fish is there");
    assert_eq!(step.technique(), name);
    assert_eq!(step.removals().len(), removals);
    assert!(step.reason().starts_with(start), "{}", step.reason());
}

#[test]
#[rustfmt::skip]
fn x_wing() {
    let board = with_marks([
        ". -5 -5 | . -5 -5 | -5 -5 -5",
        ". -5 -5 | . -5 -5 | -5 -5 -5",
    ]);
    let start = "In rows 1 and 2, the 5 fits only columns 1 and 4.";
    assert_fish(fish::find::<2>(&board, &Some), "X-Wing", start, 14);
}

#[test]
#[rustfmt::skip]
fn swordfish() {
    let board = with_marks([
        " . -5 -5 |  . -5 -5 | -5 -5 -5",
        "-5 -5 -5 |  . -5 -5 |  . -5 -5",
        " . -5 -5 | -5 -5 -5 |  . -5 -5",
    ]);
    let start = "In rows 1, 2 and 3, the 5 fits only columns 1, 4 and 7.";
    assert_fish(fish::find::<3>(&board, &Some), "Swordfish", start, 18);
}

#[test]
#[rustfmt::skip]
fn jellyfish() {
    let board = with_marks([
        " . -5 -5 |  . -5 -5 | -5 -5 -5",
        "-5 -5 -5 |  . -5 -5 |  . -5 -5",
        "-5 -5 -5 | -5 -5 -5 |  .  . -5",
        " . -5 -5 | -5 -5 -5 | -5  . -5",
    ]);
    let start = "In rows 1, 2, 3 and 4, the 5 fits only columns 1, 4, 7 and 8.";
    assert_fish(fish::find::<4>(&board, &Some), "Jellyfish", start, 20);
}

#[test]
fn xy_wing() {
    assert_step(
        wings::xy(&with_marks(XY_WING), &Some),
        "XY-Wing 4.2: r1c1 is 1 or 2; r1c4 is 1 or 3; r2c1 is 2 or 3. Whichever r1c1 is, r1c4 or \
         r2c1 is 3, so remove 3 from r2c4.",
    );
}

#[test]
#[rustfmt::skip]
fn xyz_wing() {
    let board = with_marks([
        "123 . -3 | 13 . . | . . .",
        "23  .  . |  . . . | . . .",
    ]);
    assert_step(
        wings::xyz(&board, &Some),
        "XYZ-Wing 4.4: r1c1 is 1, 2 or 3; r1c4 is 1 or 3; r2c1 is 2 or 3. Whichever r1c1 is, r1c1, \
         r1c4 or r2c1 is 3, so remove 3 from r1c2.",
    );
}

#[test]
fn aligned_pair() {
    assert_step(
        aligned::pair(&with_marks(["14 23 12 | 13 -1 -1 | -1 -1 -1"]), &Some),
        "Aligned Pair Exclusion 6.2: Every way to fill r1c1 and r1c2 that has 1 at r1c1 either \
         repeats a digit in a unit or leaves r1c3 or r1c4 with no candidate, so remove 1 from \
         r1c1.",
    );
}

#[test]
fn aligned_triplet_exclusion() {
    let board = with_marks([
        "12  17   27   | #  #   #   | #  #  #  ",
        "#   #    #    | #  #   #   | #  #  #  ",
        "#   #    #    | #  26  26  | #  #  #  ",
        "46  348  68   | 23 16  #   | #  #  12 ",
        "#   #    #    | #  #   #   | 36 38 68 ",
        "#   37   367  | 23 #   16  | #  #  12 ",
        "146 345  368  | #  145 18  | 36 #  #  ",
        "126 1358 2689 | #  125 128 | #  38 689",
        "#   48   289  | #  24  #   | #  #  89 ",
    ]);
    assert_step(
        aligned::triplet(&board, &Some),
        "Aligned Triplet Exclusion 7.5: Every way to fill r7c1, r7c2 and r7c3 that has 3 at \
         r7c2 either repeats a digit in a unit or leaves r7c5, r7c6, r7c7 or r9c2 with no \
         candidate, so remove 3 from r7c2.",
    );
}
