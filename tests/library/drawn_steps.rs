//! Steps, clashes and diagnoses under the drawn rules.

use sudoku_lanes::engine::refuse_clash;
use sudoku_lanes::game::Game;
use sudoku_lanes::variant::{Puzzle, Reasoner, Solver, Square};
use sudoku_lanes::{AnyPuzzle, Engine};

/// One clue of each kind, and the negative rules, in a 6x6.
const SECTIONS: [&str; 16] = [
    "thermo:r1c3,r2c4,r3c5,r4c5",
    "arrow:r2c2,r3c3,r4c4,r5c4",
    "arrow:2:r1c1,r1c2,r2c3,r3c3,r4c4,r5c5,r6c6",
    "white:r2c3,r3c4,r4c4",
    "black:r5c1,r5c2,r4c3",
    "whisper:r6c1,r5c2,r4c3,r3c4",
    "renban:r1c6,r2c5,r3c4,r3c3",
    "palindrome:r1c1,r2c2,r3c3,r4c4",
    "total:13:r4c1,r5c2,r6c3,r6c4",
    "region-sum:r2c2,r2c3,r3c3,r3c4,r4c4",
    "odd:r1c5,r6c2 even:r4c6",
    "quad:1,1,4:r2c3,r2c4,r3c3,r3c4",
    "rules:non-consecutive",
    "rules:non-ratio white:r1c1,r1c2",
    "rules:non-xv total:5:r1c1,r1c2",
    "rules:disjoint",
];

/// A puzzle of this side whose cells start with these. The others are blank.
fn picture(side: usize, cells: &str, sections: &str) -> Puzzle {
    format!("givens:{cells:.<area$} {sections}", area = side * side).parse().unwrap()
}

fn any_puzzle(cells: &str, sections: &str) -> AnyPuzzle {
    AnyPuzzle::Variant(picture(4, cells, sections))
}

/// A picture has many solutions, and any will serve.
fn reasons(puzzle: &Puzzle, technique: &str) -> Vec<String> {
    let solution = Solver::new().solve_any(puzzle).unwrap().unwrap();
    let offered = Reasoner::new(puzzle, &solution).available().into_iter();
    offered.filter(|step| step.technique == technique).map(|step| step.reason).collect()
}

fn clashes(cells: &str, sections: &str) -> String {
    let squares = Game::new(any_puzzle(cells, sections)).clashes();
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}

/// Only a trial looks at the solution, so every other step must suit any that has the digits so far.
#[test]
fn no_step_or_hint_goes_against_a_solution() {
    let mut checked = 0;
    for (first, second) in SECTIONS.iter().zip(SECTIONS.iter().cycle().skip(5)) {
        let both = format!("{first} {second}");
        for sections in [first, both.as_str()] {
            // A section may not come twice, and two clues may leave no solution.
            let Ok(puzzle) = format!("givens:{} {sections}", ".".repeat(36)).parse::<Puzzle>()
            else {
                continue;
            };
            let Some(solution) = Solver::new().solve_any(&puzzle).unwrap() else { continue };
            let reasoner = Reasoner::new(&puzzle, &solution);
            let mut steps = reasoner.available();
            steps.extend(reasoner.hint());
            steps.extend(reasoner);
            for step in steps {
                let is_true = |&(square, digit): &(Square, u8)| solution.get(square) == Some(digit);
                assert!(step.placement.iter().all(is_true), "{sections}: {}", step.reason);
                assert!(!step.removals.iter().any(is_true), "{sections}: {}", step.reason);
            }
            checked += 1;
        }
    }
    assert!(checked >= 24, "{checked}");
}

#[test]
fn a_whole_thermometer_is_one_step() {
    assert_eq!(
        reasons(&picture(4, "", "thermo:r1c1,r1c2,r1c3"), "Drawn Clue"),
        [format!(
            "Take the thermometer from r1c1 to r1c3. {} {}",
            "Digits rise along a thermometer, from its bulb.",
            "r1c1 can only be 1, 2, 3 or 4, so remove 1 from r1c2. r1c2 can only be 2, 3 or 4, so \
             remove 1 and 2 from r1c3. r1c3 can only be 3 or 4, so remove 4 from r1c2. r1c2 can \
             only be 2 or 3, so remove 3 and 4 from r1c1."
        )]
    );
}

#[test]
fn the_bans_around_a_cell_are_one_step() {
    let offered = reasons(&picture(6, ".......3", "rules:non-consecutive"), "Negative Rule");
    let ending = "r2c2 is 3, so remove 2 and 4 from r1c2, r2c1, r2c3 and r3c2.";
    assert!(offered.iter().any(|reason| reason.ends_with(ending)), "{offered:?}");
}

#[test]
fn a_sum_is_told_by_the_least_and_most_of_the_others() {
    let offered = reasons(&picture(4, "", "arrow:r1c1,r1c2,r1c3"), "Drawn Clue");
    let part = "r1c2 + r1c3 is at least 1 + 2 = 3, which leaves at least 3 for r1c1, so remove 1 \
                and 2 from r1c1.";
    assert!(offered[0].contains(part), "{offered:?}");
}

#[test]
fn a_digit_that_a_clue_needs_leaves_the_cells_that_see_it() {
    let offered = reasons(&picture(4, "", "renban:r1c1,r1c2,r1c3"), "Clue Overlap");
    assert!(offered[0].contains("so 2 must be in r1c1, r1c2 or r1c3."), "{offered:?}");
    assert!(offered[0].ends_with("remove 2 from r1c4."), "{offered:?}");
}

#[test]
fn givens_that_break_a_full_clue_are_a_clash() {
    let clash = refuse_clash(&any_puzzle("132", "thermo:r1c1,r1c2,r1c3")).unwrap_err();
    assert_eq!(
        clash.to_string(),
        "3 at r1c2 and 2 at r1c3 break the thermometer from r1c1 to r1c3"
    );
}

#[test]
fn a_game_shows_a_clue_that_can_no_longer_hold() {
    assert_eq!(clashes("2.3", "thermo:r1c1,r1c2,r1c3"), "r1c1 r1c3");
    assert_eq!(clashes("2.4", "thermo:r1c1,r1c2,r1c3"), "");
    assert_eq!(clashes(".4", "arrow:r1c1,r1c2,r1c3"), "r1c2");
    assert_eq!(clashes("1.4", "renban:r1c1,r1c2,r1c3"), "r1c1 r1c3");
    assert_eq!(clashes("12", "odd:r1c1,r1c2,r3c3"), "r1c2");
    assert_eq!(clashes("12", "quad:1,3,4:r1c1,r1c2,r2c1"), "r1c1 r1c2");
}

#[test]
fn a_saved_game_keeps_its_clues() {
    let game = Game::new(any_puzzle("2", "rules:non-xv thermo:r1c1,r1c2;r2c2,r3c3"));
    assert_eq!(Game::from_saved(game.saved().as_bytes()).unwrap().puzzle(), game.puzzle());
}

#[test]
fn a_conflict_names_only_the_clues_that_take_part() {
    let puzzle = any_puzzle("", "thermo:r1c1,r1c2,r1c3;r4c1,r4c2 total:3:r1c3,r2c3");
    let drawn = Engine::new().diagnose(&puzzle).unwrap().drawn;
    let names: Vec<_> = drawn.iter().map(|clue| clue.name.as_str()).collect();
    assert_eq!(names, ["the thermometer from r1c1 to r1c3", "the total on r1c3 and r2c3"]);
}

#[test]
fn a_clue_is_mended_by_another_number_or_by_taking_it_out() {
    let puzzle = any_puzzle("123434122143", "total:3:r4c1,r4c2");
    let repairs = Engine::new().diagnose(&puzzle).unwrap().repairs.unwrap();
    let edits: Vec<_> = repairs.iter().map(ToString::to_string).collect();
    assert_eq!(
        edits,
        ["change 3 to 7 in the total on r4c1 and r4c2", "take out the total on r4c1 and r4c2"]
    );
}

#[test]
fn givens_that_break_a_clue_are_the_conflict() {
    let puzzle = any_puzzle("1234", "white:r1c1,r1c3 black:r1c2,r1c3 odd:r1c4");
    let drawn = Engine::new().diagnose(&puzzle).unwrap().drawn;
    let names: Vec<_> = drawn.iter().map(|clue| clue.name.as_str()).collect();
    assert_eq!(names, ["the white dot on r1c1 and r1c3"]);
}
