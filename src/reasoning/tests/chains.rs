//! The chains of the table, each with its whole proof in words.

use super::*;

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
fn x_cycle() {
    let board = with_marks([
        " . -5 -5 |  . -5 -5 | -5 -5 -5",
        " .  .  . | -5  .  . |  .  .  .",
        "-5  .  . | -5  .  . |  .  .  .",
        " . -5 -5 |  . -5 -5 | -5 -5 -5",
    ]);
    let step = linear::find(&board).unwrap();
    assert_eq!(step.technique(), "Bidirectional X-Cycle");
    assert_eq!(step.rating().tenths(), 65);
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
    assert_eq!(step.technique(), "Bidirectional Y-Cycle");
    assert_eq!(step.rating().tenths(), 66);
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
        "Turbot Fish 6.6: Suppose r3c5 is 5. Then r1c4 is not 5, so the 5 in row 1 is at r1c1. \
         Then r4c1 is not 5, so the 5 in row 4 is at r4c5. Then r3c5 is not 5. That contradicts \
         the start, so remove 5 from r3c5.",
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
