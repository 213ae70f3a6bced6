//! A hint for a variant is true, can be checked in order from its starting candidates, and has no
//! step to spare. The checks here try digits, and share nothing with the techniques.

use std::collections::BTreeMap;

use sudoku_lanes::reasoning::Level;
use sudoku_lanes::variant::{Puzzle, Reasoner, Solver, Square, Step};
use sudoku_lanes::{AnyPuzzle, Engine};

use crate::variants::{generator, must_differ};

/// A position as a reader has it on paper. A filled square has its own digit.
struct Paper<'a> {
    puzzle: &'a Puzzle,
    rules: &'a str,
    solution: &'a Puzzle,
    digits: BTreeMap<Square, Vec<u8>>,
}

impl Paper<'_> {
    /// Whether the step's own squares could be filled with this digit in this square.
    fn allows(&self, step: &Step, square: Square, digit: u8) -> bool {
        let mut squares = self.squares_of(step);
        squares.retain(|&other| other != square);
        self.can_fill(step, &mut vec![(square, digit)], &squares)
    }

    fn squares_of(&self, step: &Step) -> Vec<Square> {
        match step.technique {
            "Cage Combinations" | "Innies and Outies" => step.squares.clone(),
            "Cage Overlap" => self.cage_of(step.squares[0]),
            _ => step.grounds.clone(),
        }
    }

    fn cage_of(&self, square: Square) -> Vec<Square> {
        let cage = self.puzzle.cage(square);
        self.puzzle.squares().filter(|&other| self.puzzle.cage(other) == cage).collect()
    }

    fn can_fill(&self, step: &Step, chosen: &mut Vec<(Square, u8)>, left: &[Square]) -> bool {
        let Some((&square, left)) = left.split_first() else {
            return self.has_right_sum(step, chosen);
        };
        for &digit in &self.digits[&square] {
            let clashes = |&(other, own): &(Square, u8)| {
                own == digit && must_differ(self.puzzle, self.rules, square, other)
            };
            if !chosen.iter().any(clashes) {
                chosen.push((square, digit));
                let fits = self.can_fill(step, chosen, left);
                chosen.pop();
                if fits {
                    return true;
                }
            }
        }
        false
    }

    /// A sum is right if it is the solution's. Squares outside the step's area are taken away.
    fn has_right_sum(&self, step: &Step, chosen: &[(Square, u8)]) -> bool {
        if !matches!(step.technique, "Cage Combinations" | "Cage Overlap" | "Innies and Outies") {
            return true;
        }
        let squares = self.squares_of(step);
        let mut excess = 0;
        for &(square, digit) in chosen.iter().filter(|(square, _)| squares.contains(square)) {
            let gap = i32::from(digit) - i32::from(self.solution.get(square).unwrap());
            excess += if step.area.contains(&square) { gap } else { -gap };
        }
        excess == 0
    }

    fn places(&self, step: &Step, square: Square, digit: u8) -> bool {
        let has_it = |other: &&Square| self.digits[*other].contains(&digit);
        match step.technique {
            "Naked Single" => self.digits[&square] == [digit],
            "Hidden Single" => step.area.iter().filter(has_it).eq([&square]),
            technique => technique == "Trial and Error",
        }
    }
}

fn assert_can_be_followed(reasoner: &Reasoner, rules: &str, solution: &Puzzle) -> Vec<Step> {
    let puzzle = reasoner.puzzle();
    let digits_of = |square| puzzle.get(square).map_or(reasoner.candidates(square), |it| vec![it]);
    let digits = puzzle.squares().map(|square| (square, digits_of(square))).collect();
    let mut paper = Paper { puzzle, rules, solution, digits };
    let hint = reasoner.hint();
    let (last, removing) = hint.split_last().unwrap();
    for (index, step) in removing.iter().enumerate() {
        let context = format!("{puzzle}: {}", step.reason);
        assert!(!step.removals.is_empty(), "{context}");
        for &(square, digit) in &step.removals {
            assert_ne!(solution.get(square), Some(digit), "{context}");
            assert!(paper.digits[&square].contains(&digit), "{context}");
            assert!(!paper.allows(step, square, digit), "{context}");
            let is_used = hint[index + 1..].iter().any(|later| later.grounds.contains(&square));
            assert!(is_used, "{context}");
        }
        for (square, digit) in &step.removals {
            paper.digits.get_mut(square).unwrap().retain(|own| own != digit);
        }
    }
    let (square, digit) = last.placement.unwrap();
    assert_eq!(solution.get(square), Some(digit));
    assert!(paper.places(last, square, digit), "{puzzle}: {}", last.reason);
    hint
}

/// The puzzle with one more digit, and none of the removals that led to it.
fn with_digit(puzzle: &Puzzle, (square, digit): (Square, u8)) -> Puzzle {
    let mut cells = puzzle.cells().into_bytes();
    cells[square.row * puzzle.side() + square.column] = b'0' + digit;
    let cells = format!("givens:{}", String::from_utf8(cells).unwrap());
    let [before, after] = puzzle.sections();
    [before, vec![cells], after].concat().join(" ").parse().unwrap()
}

#[test]
fn hints_lead_to_the_solution_and_each_follows_from_its_own_start() {
    let mut levels = Vec::new();
    for (side, rules) in [(6, "killer"), (6, "diagonal"), (6, "anti-knight"), (7, "jigsaw")] {
        let generator = generator(side, rules);
        for mut puzzle in (0..).filter_map(|number| generator.attempt(number, None)).take(6) {
            let solution = Solver::new().solve_any(&puzzle).unwrap().unwrap();
            while puzzle.cells() != solution.cells() {
                let hint =
                    assert_can_be_followed(&Reasoner::new(&puzzle, &solution), rules, &solution);
                levels.extend(hint.iter().map(|step| step.level));
                puzzle = with_digit(&puzzle, hint.last().unwrap().placement.unwrap());
            }
        }
    }
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        assert!(levels.contains(&level), "no hint had a step that is {level}");
    }
}

#[test]
fn a_walk_has_the_candidates_from_before_its_first_step() {
    let mut engine = Engine::new();
    let variant: AnyPuzzle = "givens:12343412..43..21 cages:3:r3c1,r3c2".parse().unwrap();
    assert!(engine.hint(&variant).is_ok_and(|walk| {
        walk.candidates(Square::new(2, 0)) == [2]
            && walk.candidates(Square::new(0, 0)).is_empty()
            && walk.candidates(Square::new(0, 4)).is_empty()
    }));
    let classic: AnyPuzzle = crate::support::CLASSIC.parse().unwrap();
    let walk = engine.hint(&classic).unwrap();
    let (square, digit) = walk.steps.last().unwrap().placement().unwrap();
    assert!(walk.candidates(square).contains(&digit));
}

#[test]
fn a_hint_uses_the_labels_that_were_typed() {
    let jigsaw: AnyPuzzle = "givens:.234341221434321 regions:ZZyyZZyyxxwwxxww".parse().unwrap();
    let walk = Engine::new().hint(&jigsaw).unwrap();
    assert_eq!(walk.steps[0].to_string(), "1 fits only r1c1 in region Z.");
    assert_eq!(jigsaw.general().region_label(Square::new(3, 3)).as_deref(), Some("w"));
}
