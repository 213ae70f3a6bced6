//! The checks of one subject, made in turn, and the words for just those that some strikes need.

use crate::rules::Spot;
use crate::variant::model::each;
use crate::variant::reasoning::board::{Board, Check, Subject};
use crate::variant::reasoning::effect::{Effect, Strike};
use crate::variant::reasoning::wording::grouped;

pub struct Sweep<'a> {
    start: &'a Board,
    moves: Vec<Move<'a>>,
    /// A blank that was left with no candidate, which ended the sweep.
    pub emptied: Option<Spot>,
}

/// A check that struck something.
#[derive(Clone)]
struct Move<'a> {
    check: &'a dyn Check,
    strikes: Vec<Strike>,
}

impl<'a> Sweep<'a> {
    pub fn new(start: &'a Board, subject: &'a Subject) -> Sweep<'a> {
        let mut sweep = Sweep { start, moves: Vec::new(), emptied: None };
        // Most sweeps strike nothing, and need no board of their own.
        let mut changed: Option<Board> = None;
        let mut checks = subject.checks.iter();
        loop {
            let board = changed.as_ref().unwrap_or(start);
            sweep.emptied = subject.spots.iter().copied().find(|&spot| board.masks[spot] == 0);
            let (None, Some(check)) = (sweep.emptied, checks.next()) else { return sweep };
            if let Some(effect) = board.effect_of(check.strikes(board)) {
                changed.get_or_insert_with(|| start.clone()).apply(&effect);
                sweep.moves.push(Move { check: &**check, strikes: effect.strikes().to_vec() });
            }
        }
    }

    /// All that it strikes, in reading order.
    pub fn effect(&self) -> Option<Effect> {
        self.start.effect_of(merged(self.moves.iter().flat_map(|it| &it.strikes)))
    }

    /// Why these strikes follow, and that they are to be made.
    pub fn reasons_to_remove(mut self, wanted: &[Strike]) -> Vec<String> {
        self.prune(wanted);
        let is_all_wanted =
            self.effect().is_none_or(|it| Effect::Remove(wanted.into()).covers(&it));
        if is_all_wanted {
            return self.sentences(Board::conclusion);
        }
        let mut sentences = self.sentences(Board::exclusion);
        sentences.push(format!("So remove {}.", self.start.name_strikes(wanted)));
        sentences
    }

    /// Why a blank would lose all its candidates.
    pub fn reasons_for_emptying(mut self, spot: Spot) -> Vec<String> {
        self.prune(&[Strike { spot, digits: self.start.masks[spot] }]);
        self.sentences(Board::exclusion)
    }

    /// Leaves out each strike that is not wanted, and that no later one rests on.
    fn prune(&mut self, wanted: &[Strike]) {
        let wanted = Effect::Remove(wanted.into());
        for index in (0..self.moves.len()).rev() {
            for nth in 0..self.moves[index].strikes.len() {
                let Strike { spot, digits } = self.moves[index].strikes[nth];
                for digit in each(digits) {
                    if wanted.removes(Strike { spot, digits: digit }) {
                        continue;
                    }
                    self.moves[index].strikes[nth].digits &= !digit;
                    if !self.follows_after(index) {
                        self.moves[index].strikes[nth].digits |= digit;
                    }
                }
            }
            self.moves[index].strikes.retain(|strike| strike.digits != 0);
            if self.moves[index].strikes.is_empty() {
                self.moves.remove(index);
            }
        }
    }

    /// Whether each move after this one still follows from those before it.
    fn follows_after(&self, changed: usize) -> bool {
        let mut board = self.start.clone();
        for (index, Move { check, strikes }) in self.moves.iter().enumerate() {
            let made = Effect::Remove(strikes.clone());
            if index > changed && !Effect::Remove(check.strikes(&board)).covers(&made) {
                return false;
            }
            board.apply(&made);
        }
        true
    }

    /// A sentence for each reason. Moves that follow each other share one if they can.
    fn sentences(&self, conclude: fn(&Board, &str, &[Strike]) -> String) -> Vec<String> {
        let mut board = self.start.clone();
        // A premise has no strikes.
        let mut lines: Vec<(String, Vec<Strike>)> = Vec::new();
        for Move { check, strikes } in &self.moves {
            lines.extend(check.premise(&board).map(|premise| (premise, Vec::new())));
            let mut reasons = Vec::new();
            for &Strike { spot, digits } in strikes {
                for digit in each(digits) {
                    reasons
                        .push((check.because(&board, spot, digit), Strike { spot, digits: digit }));
                }
            }
            for (reason, strikes) in grouped(reasons) {
                match lines.last_mut() {
                    Some((last, earlier)) if *last == reason => earlier.extend(strikes),
                    _ => lines.push((reason, strikes)),
                }
            }
            board.apply(&Effect::Remove(strikes.clone()));
        }
        let sentence = |(text, strikes): (String, Vec<Strike>)| {
            if strikes.is_empty() { text } else { conclude(self.start, &text, &merged(&strikes)) }
        };
        lines.into_iter().map(sentence).collect()
    }
}

/// One strike for each square, in reading order. No candidate may come twice.
fn merged<'a>(strikes: impl IntoIterator<Item = &'a Strike>) -> Vec<Strike> {
    let mut by_spot = grouped(strikes.into_iter().map(|strike| (strike.spot, strike.digits)));
    by_spot.sort();
    by_spot.into_iter().map(|(spot, digits)| Strike { spot, digits: digits.iter().sum() }).collect()
}
