//! Each technique on a picture of its pattern. Rows left out of a picture are unrestricted.

use super::board::Board;
use super::chains::{forcing, linear};
use super::techniques::{aligned, bug, fish, locked, sets, singles, unique, wings};
use super::{Candidate, Step};
use crate::grid::{Cell, Digit, Grid};

fn cells<const ROWS: usize>(picture: [&str; ROWS]) -> impl Iterator<Item = (Cell, &str)> {
    Cell::all().zip(picture.into_iter().flat_map(str::split_whitespace).filter(|&word| word != "|"))
}

/// Digits are clues.
fn with_clues<const ROWS: usize>(picture: [&str; ROWS]) -> Board {
    let mut grid = Grid::EMPTY;
    cells(picture).for_each(|(cell, word)| grid.set(cell, word.parse().ok().and_then(Digit::new)));
    Board::new(&grid)
}

/// `12` has just those candidates, `-12` all but those, and `.` all. `#` is filled.
fn with_marks<const ROWS: usize>(picture: [&str; ROWS]) -> Board {
    let mut board = Board::new(&Grid::EMPTY);
    for (cell, word) in cells(picture).filter(|&(_, word)| word != ".") {
        for digit in
            Digit::all().filter(|digit| word.contains(&digit.to_string()) == word.starts_with('-'))
        {
            board.remove(Candidate { cell, digit });
        }
        if word == "#" {
            board.close(cell);
        }
    }
    board
}

#[track_caller]
fn assert_step(step: Option<Step>, expected: &str) {
    let step = step.expect("the pattern is there");
    assert_eq!(format!("{} {}: {}", step.technique(), step.rating(), step.reason()), expected);
}

#[test]
fn last_cell() {
    let board = with_clues(["1 2 3 | 4 . 6 | 7 8 9"]);
    assert_step(
        singles::last_cell(&board),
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
    assert_step(singles::hidden_in_box(&board), "Hidden Single 1.2: 7 fits only r1c2 in box 1.");
    assert_step(singles::hidden_in_line(&board), "Hidden Single 1.5: 7 fits only r1c2 in row 1.");
}

#[test]
#[rustfmt::skip]
fn naked_single() {
    let board = with_clues([
        ". . . | 1 2 3 | 4 5 .",
        "6 7 8 | . . . | . . .",
    ]);
    assert_step(singles::naked(&board), "Naked Single 2.3: Only 9 fits r1c1.");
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
        locked::pointing(&board),
        "Pointing 2.6: In box 1, the 4 fits only r1c1 and r1c2, which lie in row 1, so remove 4 from r1c4.",
    );
    assert_step(
        locked::direct_pointing(&board),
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
        locked::claiming(&board),
        "Claiming 2.8: In row 1, the 4 fits only r1c1 and r1c2, which lie in box 1, so remove 4 from r2c3.",
    );
}

#[test]
fn naked_sets() {
    assert_step(
        sets::naked::<2>(&with_marks(["12 -12 -12 | 12 -12 -12 | 139 -12 -12"])),
        "Naked Pair 3.0: In row 1, r1c1 and r1c4 hold only 1 and 2 between them, so remove 1 from r1c7.",
    );
    assert_step(
        sets::naked::<3>(&with_marks(["12 -123 -123 | 23 -123 -123 | 13 389 -123"])),
        "Naked Triplet 3.6: In row 1, r1c1, r1c4 and r1c7 hold only 1, 2 and 3 between them, so \
         remove 3 from r1c8.",
    );
    assert_step(
        sets::naked::<4>(&with_marks(["12 23 -1234 | 34 -1234 -1234 | 14 489 -1234"])),
        "Naked Quad 5.0: In row 1, r1c1, r1c2, r1c4 and r1c7 hold only 1, 2, 3 and 4 between them, \
         so remove 4 from r1c8.",
    );
}

#[test]
fn hidden_sets() {
    assert_step(
        sets::hidden::<2>(&with_marks(["129 -12 -12 | 12 -12 -12 | -12 -12 -12"])),
        "Hidden Pair 3.4: In row 1, the digits 1 and 2 fit only r1c1 and r1c4, so remove 9 from r1c1.",
    );
    assert_step(
        sets::hidden::<3>(&with_marks(["129 -123 -123 | 23 -123 -123 | 13 -123 -123"])),
        "Hidden Triplet 4.0: In row 1, the digits 1, 2 and 3 fit only r1c1, r1c4 and r1c7, so \
         remove 9 from r1c1.",
    );
    assert_step(
        sets::hidden::<4>(&with_marks(["129 23 -1234 | 34 -1234 -1234 | 14 -1234 -1234"])),
        "Hidden Quad 5.4: In row 1, the digits 1, 2, 3 and 4 fit only r1c1, r1c2, r1c4 and r1c7, so \
         remove 9 from r1c1.",
    );
}

#[test]
fn direct_hidden_sets() {
    assert_step(
        sets::direct_hidden::<2>(&with_marks(["129 -129 -129 | 12 -129 -129 | -12 -129 -129"])),
        "Direct Hidden Pair 2.0: In row 1, the digits 1 and 2 fit only r1c1 and r1c4. That leaves \
         only r1c7 for the 9.",
    );
    assert_step(
        sets::direct_hidden::<3>(&with_marks([
            "129 -1239 -1239 | 23 -1239 -1239 | 139 -123 -1239",
        ])),
        "Direct Hidden Triplet 2.5: In row 1, the digits 1, 2 and 3 fit only r1c1, r1c4 and r1c7. \
         That leaves only r1c8 for the 9.",
    );
}

/// The first step's removals are many, since the rows below the picture have every candidate.
#[track_caller]
fn assert_fish(step: Option<Step>, name: &str, start: &str, removals: usize) {
    let step = step.expect("the fish is there");
    assert_eq!((step.technique().as_str(), step.removals().len()), (name, removals));
    assert!(step.reason().starts_with(start), "{}", step.reason());
}

#[test]
#[rustfmt::skip]
fn x_wing() {
    let board = with_marks([
        ". -5 -5 | . -5 -5 | -5 -5 -5",
        ". -5 -5 | . -5 -5 | -5 -5 -5",
    ]);
    assert_fish(fish::find::<2>(&board), "X-Wing", "In rows 1 and 2, the 5 fits only columns 1 and 4.", 14);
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
    assert_fish(fish::find::<3>(&board), "Swordfish", start, 18);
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
    assert_fish(fish::find::<4>(&board), "Jellyfish", start, 20);
}

const XY_WING: [&str; 3] = [
    "12 -3 -3 | 13  .  . | . . .", //
    "23  .  . |  . -3 -3 | . . .", //
    " .  .  . |  .  .  . | . . .",
];

#[test]
fn xy_wing() {
    assert_step(
        wings::xy(&with_marks(XY_WING)),
        "XY-Wing 4.2: r1c1 is 1 or 2; r1c4 is 1 or 3; r2c1 is 2 or 3. Whichever r1c1 is, r1c4 or \
         r2c1 is 3, so remove 3 from r2c4.",
    );
}

#[test]
fn an_xy_wing_is_also_a_forcing_chain() {
    assert_step(
        linear::find(&with_marks(XY_WING)),
        "Forcing Chain 7.1: Suppose r2c4 is 3. Then r1c4 is not 3, so it is 1. Then r1c1 is not 1, \
         so it is 2. Then r2c1 is not 2, so it is 3. Then r2c4 is not 3. That contradicts the \
         start, so remove 3 from r2c4.",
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
        wings::xyz(&board),
        "XYZ-Wing 4.4: r1c1 is 1, 2 or 3; r1c4 is 1 or 3; r2c1 is 2 or 3. Whichever r1c1 is, r1c1, \
         r1c4 or r2c1 is 3, so remove 3 from r1c2.",
    );
}

/// A rectangle of 1 and 2 whose top corners are bare, with this as its second row.
fn rectangle(second_row: &str) -> Option<Step> {
    let filled = "# # # | # # # | # # #";
    let top = "12 # # | 12 # # | # # #";
    unique::find(&with_marks([
        top, second_row, filled, filled, filled, filled, filled, filled, filled,
    ]))
}

#[test]
fn unique_rectangles() {
    let expect = |kind: &str, way_out: &str| {
        format!(
            "Unique Rectangle type {kind}: If r1c1, r1c4, r2c1 and r2c4 held only 1 and 2, the two \
             could swap and there would be two solutions. {way_out}"
        )
    };
    assert_step(
        rectangle("12 # # | 125 # # | # # #"),
        &expect("1 4.5", "The only way out is 5 at r2c4, so remove 1 and 2 from r2c4."),
    );
    assert_step(
        rectangle("125 # # | 125 # # | 56 # #"),
        &expect("2 4.5", "The only way out is 5 at r2c1 or r2c4, so remove 5 from r2c7."),
    );
    assert_step(
        rectangle("125 # # | 126 # # | 56 1278 1257"),
        &expect(
            "3 4.6",
            "Then r2c1 or r2c4 takes an extra candidate, and with r2c7 uses up the digits 5 and 6 \
             in row 2, so remove 5 from r2c9.",
        ),
    );
    assert_step(
        rectangle("125 # # | 126 # # | 278 # #"),
        &expect(
            "4 4.5",
            "One of r2c1 and r2c4 must be 1, and the other must then take an extra candidate, so \
             remove 2 from r2c1 and r2c4.",
        ),
    );
}

#[test]
#[rustfmt::skip]
fn unique_loop() {
    let filled = "# # # | # # # | # # #";
    let board = with_marks([
        "12 # # | 12 # # | #   # #",
        "#  # # | 12 # # | 12  # #",
        "12 # # | #  # # | 127 # #",
        filled, filled, filled, filled, filled, filled,
    ]);
    assert_step(
        unique::find(&board),
        "Unique Loop type 1 4.6: If r1c1, r1c4, r2c4, r2c7, r3c1 and r3c7 held only 1 and 2, the two \
         could swap and there would be two solutions. The only way out is 7 at r3c7, so remove 1 \
         and 2 from r3c7.",
    );
}

#[test]
fn aligned_pair() {
    assert_step(
        aligned::pair(&with_marks(["14 23 12 | 13 -1 -1 | -1 -1 -1"])),
        "Aligned Pair Exclusion 6.2: Every way to fill r1c1 and r1c2 that has 1 at r1c1 either \
         repeats a digit in a unit or leaves r1c3 or r1c4 with no candidate, so remove 1 from r1c1.",
    );
}

#[test]
#[rustfmt::skip]
fn x_cycle() {
    let board = with_marks([
        " . -5 -5 |  . -5 -5 | -5 -5 -5",
        " .  .  . | -5  .  . |  .  .  .",
        "-5  .  . | -5  .  . |  .  .  .",
        " . -5 -5 |  . -5 -5 | -5 -5 -5",
    ]);
    let step = linear::find(&board).unwrap();
    assert_eq!((step.technique().as_str(), step.rating().tenths()), ("Bidirectional X-Cycle", 65));
    assert!(step.removals().iter().all(|removal| [0, 3].contains(&removal.cell.column())));
}

#[test]
#[rustfmt::skip]
fn y_cycle() {
    let board = with_marks([
        "12 -2 -2 | 23 -2 -2 | -2 -2 .",
        "#  .  .  | #  .  .  | .  .  .",
        "#  .  .  | #  .  .  | .  .  .",
        "14 -4 -4 | 34 -4 -4 | -4 -4 -4",
    ]);
    let step = linear::find(&board).unwrap();
    assert_eq!((step.technique().as_str(), step.rating().tenths()), ("Bidirectional Y-Cycle", 66));
    assert!(step.reason().contains("2 from r1c9"), "{}", step.reason());
}

#[test]
#[rustfmt::skip]
fn turbot_fish() {
    let board = with_marks([
        " . -5 -5 |  . -5 -5 | -5 -5 -5",
        " .  .  . |  . -5  . |  .  .  .",
        " .  .  . |  .  .  . |  .  .  .",
        " . -5 -5 | -5  . -5 | -5 -5 -5",
    ]);
    assert_step(
        linear::find(&board),
        "Turbot Fish 6.6: Suppose r3c5 is 5. Then r1c4 is not 5, so the 5 in row 1 is at r1c1. Then \
         r4c1 is not 5, so the 5 in row 4 is at r4c5. Then r3c5 is not 5. That contradicts the start, \
         so remove 5 from r3c5.",
    );
}

#[test]
fn bug_type_1() {
    let board = with_marks([
        "#  # #  | # # #   | #  #  #",
        "#  # #  | # # #   | #  #  #",
        "#  # #  | # # #   | #  #  #",
        "24 # 58 | # # 125 | 28 14 #",
        "#  # 38 | # # 12  | 28 13 #",
        "24 # 35 | # # 25  | #  34 #",
        "#  # #  | # # #   | #  #  #",
        "#  # #  | # # #   | #  #  #",
        "#  # #  | # # #   | #  #  #",
    ]);
    assert_step(
        bug::find(&board),
        "BUG type 1 5.6: But for r4c6, every cell has two candidates and every digit two places \
         in each unit, which never gives a single solution. The only way out is 2 at r4c6, so \
         remove 1 and 5 from r4c6.",
    );
}

#[test]
fn bug_type_2() {
    let board = with_marks([
        "#  #  18 | # # # | #   #   18",
        "#  #  58 | # # # | #   58  # ",
        "15 #  #  | # # # | #   #   15",
        "#  15 #  | # # # | #   15  # ",
        "#  #  15 | # # # | 58  158 # ",
        "#  #  #  | # # # | #   #   # ",
        "#  #  #  | # # # | #   #   # ",
        "15 #  #  | # # # | 15  #   # ",
        "#  15 #  | # # # | 158 #   58",
    ]);
    assert_step(
        bug::find(&board),
        "BUG type 2 5.7: But for r5c8 and r9c7, every cell has two candidates and every digit \
         two places in each unit, which never gives a single solution. The only way out is 5 at \
         r5c8 or r9c7, so remove 5 from r5c7.",
    );
}

#[test]
fn bug_type_3() {
    let board = with_marks([
        "#  # # | #  # # | 15 #  15 ",
        "#  # # | #  # # | #  #  #  ",
        "#  # # | #  # # | #  #  #  ",
        "#  # # | 45 # # | 39 35 49 ",
        "#  # # | #  # # | #  #  #  ",
        "#  # # | 45 # # | 18 15 148",
        "38 # # | #  # # | #  13 18 ",
        "28 # # | #  # # | 89 #  289",
        "23 # # | #  # # | 35 #  25 ",
    ]);
    assert_step(
        bug::find(&board),
        "BUG type 3 5.8: But for r6c9 and r8c9, every cell has two candidates and every digit \
         two places in each unit, which never gives a single solution. Then r6c9 or r8c9 takes \
         an extra candidate, and with r7c9 uses up the digits 1 and 8 in column 9, so remove 1 \
         from r1c9.",
    );
}

#[test]
fn bug_type_4() {
    let board = with_marks([
        "#  #  # | # 23  23  | # #  #",
        "#  #  # | # #   #   | # #  #",
        "#  #  # | # 46  46  | # #  #",
        "12 #  # | # #   14  | # 24 #",
        "#  14 # | # 14  #   | # #  #",
        "#  24 # | # #   #   | # 24 #",
        "12 #  # | # 12  #   | # #  #",
        "#  26 # | # #   26  | # #  #",
        "#  16 # | # 136 136 | # #  #",
    ]);
    assert_step(
        bug::find(&board),
        "BUG type 4 5.7: But for r9c5 and r9c6, every cell has two candidates and every digit \
         two places in each unit, which never gives a single solution. One of r9c5 and r9c6 \
         must be 3, and the other must then take an extra candidate, so remove 1 from r9c6, and \
         6 from r9c5.",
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
        aligned::triplet(&board),
        "Aligned Triplet Exclusion 7.5: Every way to fill r7c1, r7c2 and r7c3 that has 3 at \
         r7c2 either repeats a digit in a unit or leaves r7c5, r7c6, r7c7 or r9c2 with no \
         candidate, so remove 3 from r7c2.",
    );
}

#[test]
fn nishio_forcing_chains() {
    let board = with_marks([
        "#   #  16  | 469  469  #  | #   169 # ",
        "#   69 #   | #    169  #  | #   16  # ",
        "169 #  #   | 169  #    #  | #   169 # ",
        "14  #  #   | #    1469 #  | 19  #   16",
        "#   #  169 | #    169  #  | 169 #   # ",
        "149 69 #   | 1469 #    49 | #   #   # ",
        "69  34 #   | #    #    49 | 136 #   16",
        "#   34 69  | 49   #    #  | 36  #   # ",
        "#   #  #   | #    #    #  | #   #   # ",
    ]);
    assert_step(
        forcing::nishio(&board),
        "Nishio Forcing Chains 7.6: Suppose r2c5 is 6. Then r1c4 is not 6 and r3c4 is not 6, so \
         the 6 in column 4 is at r6c4. Then r6c2 is not 6. Then r2c2 is not 6 (as r2c5 is 6), \
         so the 6 in column 2 is at r6c2. That makes r6c2 both 6 and not 6, which is \
         impossible, so remove 6 from r2c5.",
    );
}

#[test]
fn cell_forcing_chains() {
    let board = with_marks([
        "127  125 79  | #     57   #  | #   #   29",
        "248  25  #   | #     5678 56 | #   47  24",
        "48   #   789 | 78    #    #  | #   479 # ",
        "#    #   #   | #     #    #  | 37  38  78",
        "#    #   #   | #     #    #  | #   #   # ",
        "#    #   #   | 45    45   #  | #   #   # ",
        "#    #   578 | 24578 78   35 | 23  348 # ",
        "1278 12  #   | 278   #    36 | 36  #   78",
        "278  #   58  | 24578 456  #  | 267 489 49",
    ]);
    assert_step(
        forcing::multiple(&board),
        "Cell Forcing Chains 8.3: r3c3 is 7, 8 or 9. Suppose r3c3 is 7. Then r7c3 is not 7. \
         Suppose r3c3 is 8. Then r2c1 is not 8, so the 8 in row 2 is at r2c5. Then r7c5 is not \
         8, so it is 7. Then r7c3 is not 7. Suppose r3c3 is 9. Then r1c3 is not 9, so it is 7. \
         Then r7c3 is not 7. Every case agrees, so remove 7 from r7c3.",
    );
}

#[test]
fn region_forcing_chains() {
    let board = with_marks([
        "689 459  #     | 35 5678 3678 | 4789  457  # ",
        "#   59   359   | #  58   #    | 389   #    # ",
        "368 #    348   | #  5678 #    | 34578 3457 57",
        "#   #    458   | 35 #    38   | 457   457  # ",
        "39  #    3459  | #  459  #    | 45    #    # ",
        "89  4579 45789 | #  4589 589  | #     #    # ",
        "#   #    79    | #  #    79   | #     #    # ",
        "#   #    #     | #  #    57   | #     #    57",
        "#   79   #     | #  5679 5679 | 357   357  # ",
    ]);
    assert_step(
        forcing::multiple(&board),
        "Region Forcing Chains 8.2: In box 5, 9 is at r5c5, r6c5 or r6c6. Suppose r5c5 is 9. \
         Then r5c5 is not 4, so the 4 in box 5 is at r6c5. Then r6c5 is not 8. Suppose r6c5 is \
         9. Then r6c5 is not 8. Suppose r6c6 is 9. Then r6c1 is not 9, so it is 8. Then r6c5 is \
         not 8. Every case agrees, so remove 8 from r6c5.",
    );
}

#[test]
fn dynamic_contradiction_forcing_chains() {
    let board = with_marks([
        "#   56   356  | #    #    236  | #    2356   #   ",
        "#   #    346  | #    234  #    | 26   236    #   ",
        "#   #    3456 | 36   34   #    | 13   1359   359 ",
        "#   #    25   | #    #    #    | #    #      25  ",
        "456 #    #    | 235  #    13   | 1236 12456  2356",
        "#   456  256  | 2358 1235 138  | #    123456 2356",
        "468 246  #    | 238  239  3468 | #    369    #   ",
        "456 2456 #    | 2356 1239 1346 | 236  #      2369",
        "568 #    #    | #    25   268  | #    26     #   ",
    ]);
    assert_step(
        forcing::dynamic(&board),
        "Dynamic Contradiction Forcing Chains 8.8: Suppose r7c8 is 6. Then r1c8 is not 6 and \
         r2c8 is not 6, so the 6 in box 3 is at r2c7. Then r2c7 is not 2. Then r9c8 is not 6 \
         (as r7c8 is 6), so it is 2. Then r1c8 is not 2 and r2c8 is not 2, so the 2 in box 3 is \
         at r2c7. That makes r2c7 both 2 and not 2, which is impossible, so remove 6 from r7c8.",
    );
}

#[test]
fn dynamic_cell_forcing_chains() {
    let board = with_marks([
        "#   56   356  | #    #    236  | #    2356   #   ",
        "#   #    346  | #    234  #    | 236  236    #   ",
        "#   #    3456 | 36   34   #    | 13   1359   359 ",
        "#   #    25   | #    #    #    | #    #      25  ",
        "456 #    #    | 235  #    13   | 1236 12456  2356",
        "#   456  256  | 2358 1235 138  | #    123456 2356",
        "468 246  #    | 238  239  3468 | #    2369   #   ",
        "456 2456 #    | 2356 1239 1346 | 236  #      2369",
        "568 #    #    | #    25   268  | #    26     #   ",
    ]);
    assert_step(
        forcing::dynamic(&board),
        "Dynamic Cell Forcing Chains 8.7: r9c8 is 2 or 6. Suppose r9c8 is 2. Then r1c8 is not 2 \
         and r2c8 is not 2, so the 2 in box 3 is at r2c7. Then r2c7 is not 3. Suppose r9c8 is \
         6. Then r1c8 is not 6 and r2c8 is not 6, so the 6 in box 3 is at r2c7. Then r2c7 is \
         not 3. Every case agrees, so remove 3 from r2c7.",
    );
}

#[test]
fn dynamic_region_forcing_chains() {
    let board = with_marks([
        "17   1237 137   | 249 #    2459  | #    357  1457",
        "#    378  #     | #   57   458   | 345  3457 #   ",
        "#    1278 #     | 278 27   #     | 17   #    #   ",
        "1789 #    1578  | #   1279 129   | 4579 257  1457",
        "#    179  #     | #   #    169   | 179  78   1678",
        "19   #    157   | 267 #    1269  | 359  235  1567",
        "#    39   38    | 49  35   #     | #    #    458 ",
        "1789 #    1678  | 689 19   14689 | #    478  #   ",
        "#    137  13678 | 268 1235 12568 | 57   #    578 ",
    ]);
    assert_step(
        forcing::dynamic(&board),
        "Dynamic Region Forcing Chains 8.8: In box 5, 6 is at r5c6, r6c4 or r6c6. Suppose r5c6 \
         is 6. Then r9c6 is not 6. Suppose r6c4 is 6. Then r6c4 is not 7, so the 7 in box 5 is \
         at r4c5. Then r2c5 is not 7, so it is 5. Then r1c6 is not 5 and r2c6 is not 5, so the \
         5 in column 6 is at r9c6. Then r9c6 is not 6. Suppose r6c6 is 6. Then r9c6 is not 6. \
         Every case agrees, so remove 6 from r9c6.",
    );
}

#[test]
fn dynamic_double_forcing_chains() {
    let board = with_marks([
        "1379  #    #     | 3479  139   79     | #    #   479  ",
        "13579 #    13459 | 34679 12369 2579   | 2469 269 24679",
        "579   579  459   | 4679  2689  256789 | #    #   24679",
        "23679 379  239   | #     #     #      | #    269 2369 ",
        "1369  #    139   | #     3689  689    | #    #   1369 ",
        "12569 1359 #     | 3679  369   679    | 269  #   12369",
        "#     13   123   | #     #     239    | 2469 269 2469 ",
        "239   #    #     | #     #     39     | 29   #   #    ",
        "#     59   259   | 69    269   #      | #    #   #    ",
    ]);
    assert_step(
        forcing::dynamic(&board),
        "Dynamic Double Forcing Chains 8.9: Suppose r9c5 is 2. Then r2c5 is not 2. Suppose r9c5 \
         is not 2. Then the 2 in box 8 is at r7c6. Then r9c5 is not 2, so the 2 in row 9 is at \
         r9c3. Then r9c3 is not 5, so the 5 in box 7 is at r9c2. Then r6c2 is not 5, so the 5 \
         in box 4 is at r6c1. Then r4c3 is not 2 (as r9c3 is 2) and r6c1 is not 2, so the 2 in \
         box 4 is at r4c1. Then r7c8 is not 2 (as r7c6 is 2) and r4c8 is not 2, so the 2 in \
         column 8 is at r2c8. Then r2c5 is not 2. Every case agrees, so remove 2 from r2c5.",
    );
}
