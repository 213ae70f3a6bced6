//! Unique rectangles, unique loops and BUGs.

use super::*;

/// A rectangle of 1 and 2 whose top corners are bare, with this as its second row.
fn rectangle(second_row: &str) -> Option<Step> {
    let filled = "# # # | # # # | # # #";
    let top = "12 # # | 12 # # | # # #";
    unique::find(
        &with_marks([top, second_row, filled, filled, filled, filled, filled, filled, filled]),
        &Some,
    )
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
        unique::find(&board, &Some),
        "Unique Loop type 1 4.6: If r1c1, r1c4, r2c4, r2c7, r3c1 and r3c7 held only 1 and 2, the \
         two could swap and there would be two solutions. The only way out is 7 at r3c7, so remove \
         1 and 2 from r3c7.",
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
        bug::find(&board, &Some),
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
        bug::find(&board, &Some),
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
        bug::find(&board, &Some),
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
        bug::find(&board, &Some),
        "BUG type 4 5.7: But for r9c5 and r9c6, every cell has two candidates and every digit \
         two places in each unit, which never gives a single solution. One of r9c5 and r9c6 \
         must be 3, and the other must then take an extra candidate, so remove 1 from r9c6, and \
         6 from r9c5.",
    );
}
