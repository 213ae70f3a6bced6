//! Trial and error, for when the table has nothing. It alone looks at the solution.

use std::rc::Rc;

use super::board::Board;
use super::effect::Effect;
use super::finding::{Finding, Pattern, Telling};
use super::table;
use crate::reasoning::Level;
use crate::rules::{BLANK, Spot};
use crate::variant::model::{Mask, each, mask_of, union};

struct Trial {
    spot: Spot,
    /// The solution's.
    digit: Mask,
    /// The candidates that are tried.
    among: Mask,
}

/// A trial at each blank that has fewest candidates, in reading order.
pub fn all(board: &Board, solution: &[u8]) -> Vec<Finding> {
    let count = |spot: Spot| board.masks[spot].count_ones();
    let fewest = board.puzzle.blanks().map(count).min();
    let mut findings = Vec::new();
    for spot in board.puzzle.blanks().filter(|&spot| Some(count(spot)) == fewest) {
        // The caller may have given a solution that is too small, or not full.
        let Some(&digit) = solution.get(spot.index()).filter(|&&digit| digit != BLANK) else {
            break;
        };
        let digit = mask_of(digit);
        findings.push(Finding {
            pattern: Rc::new(Trial { spot, digit, among: board.masks[spot] }),
            effect: Effect::Place { spot, digit },
            level: Level::Diabolical,
        });
    }
    findings
}

impl Pattern for Trial {
    fn technique(&self) -> &'static str {
        "Trial and Error"
    }

    fn grounds(&self, _: &Board) -> Vec<Spot> {
        vec![self.spot]
    }

    fn effect(&self, board: &Board) -> Option<Effect> {
        let Trial { spot, digit, among } = *self;
        (board.masks[spot] & !among == 0).then_some(Effect::Place { spot, digit })
    }

    fn tell(&self, board: &Board, _: &Effect) -> Telling {
        let square = board.square(self.spot);
        let digits = board.masks[self.spot];
        let mut sentences = vec![format!(
            "No technique gives a digit, so try {} in {square}.",
            board.name_digits(digits)
        )];
        for wrong in each(digits & !self.digit) {
            sentences.push(refutation(board.clone(), self.spot, wrong));
        }
        sentences.push(format!("So {square} is {}.", board.name_digits(self.digit)));
        Telling {
            sentences,
            nudge: "Look for the cell with fewest candidates, and try each: no technique applies."
                .into(),
            area: Vec::new(),
            spots: vec![self.spot],
            digits,
        }
    }
}

/// Says where the techniques lead from a wrong digit.
fn refutation(mut board: Board, spot: Spot, digit: Mask) -> String {
    let name = board.name_digits(digit);
    board.apply(&Effect::Place { spot, digit });
    let mut placed = 0;
    loop {
        if let Some(dead_end) = dead_end(&board) {
            let progress = match placed {
                0 => String::new(),
                1 => "place one more digit and ".into(),
                _ => format!("place {placed} more digits and "),
            };
            return format!("With {name}, the usual techniques {progress}leave {dead_end}.");
        }
        let Some(finding) = table::TABLE.iter().find_map(|finder| finder.first(&board)) else {
            return format!("With {name}, further trials are needed, and all of them fail.");
        };
        placed += usize::from(matches!(finding.effect, Effect::Place { .. }));
        board.apply(&finding.effect);
    }
}

/// What shows that the board cannot be filled, as in "no digit for r1c1".
fn dead_end(board: &Board) -> Option<String> {
    if let Some(spot) = board.puzzle.blanks().find(|&spot| board.masks[spot] == 0) {
        return Some(format!("no digit for {}", board.square(spot)));
    }
    for house in &board.model().houses {
        let missing = board.model().all_digits & !union(&board.masks, &house.spots);
        if missing != 0 {
            return Some(format!("no place for {} in {house}", board.name_any_digit(missing)));
        }
    }
    board.puzzle.broken_clue().map(|item| format!("{item} broken"))
}
