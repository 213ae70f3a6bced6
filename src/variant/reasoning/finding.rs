//! What a technique finds, with no words yet: a *pattern*, and its *effect* on the board.

use std::ops::ControlFlow;
use std::rc::Rc;

use super::board::Board;
use super::effect::Effect;
use crate::reasoning::Level;
use crate::rules::Spot;
use crate::variant::model::Mask;

/// One use of a technique, such as "the 5 in row 3". It is all that a technique must implement to be
/// rated, traced and told.
pub trait Pattern {
    fn technique(&self) -> &'static str;

    /// The squares whose candidates it rests on.
    fn grounds(&self, board: &Board) -> Vec<Spot>;

    /// What follows from it, if anything. Tracing asks this of boards with more candidates than the
    /// one on which it was found, so it must check all that it rests on.
    fn effect(&self, board: &Board) -> Option<Effect>;

    /// The words for an effect that does follow, which may be only a part of the whole.
    fn tell(&self, board: &Board, effect: &Effect) -> Telling;
}

#[derive(Clone)]
pub struct Finding {
    pub pattern: Rc<dyn Pattern>,
    pub effect: Effect,
    pub level: Level,
}

/// The parts of a step that only a person needs.
pub struct Telling {
    /// Why it is right, and what it does.
    pub sentences: Vec<String>,
    pub nudge: String,
    /// The squares of what the nudge names.
    pub area: Vec<Spot>,
    /// The squares to mark in a drawing.
    pub spots: Vec<Spot>,
    /// The digits to mark in them.
    pub digits: Mask,
}

/// Is offered each pattern that has an effect, and says whether to look for more.
pub type Offer<'a> = &'a mut dyn FnMut(Rc<dyn Pattern>, Effect) -> ControlFlow<()>;

/// Offers a pattern if anything follows from it.
pub fn consider(board: &Board, pattern: impl Pattern + 'static, offer: Offer) -> ControlFlow<()> {
    match pattern.effect(board) {
        Some(effect) => offer(Rc::new(pattern), effect),
        None => ControlFlow::Continue(()),
    }
}
