//! The actions that have not been taken yet.
//!
//! Actions are taken in order, but a `?` must wait until its hint has been found. Later keys overtake
//! it, so that a slow hint blocks nothing.
//!
//! Three `?` take a step, and then the order matters: in `???u` the undo is meant for that step. So a
//! key behind three gives the hint a moment to come, unless it only moves the cursor or switches mode.

use std::collections::VecDeque;
use std::time::Duration;

use super::action::Action;
use super::session::Session;

/// The nudge, the reason and the step.
const PRESSES_TO_A_STEP: usize = 3;
const PATIENCE: Duration = Duration::from_millis(250);
/// Longer, since leaving drops the steps that were asked for.
pub const PATIENCE_TO_LEAVE: Duration = Duration::from_secs(1);
/// How often to look whether patience has run out.
pub const GLANCE: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Inbox {
    waiting: VecDeque<Action>,
}

impl Inbox {
    pub fn push(&mut self, action: Action) {
        self.waiting.push_back(action);
    }

    /// How long it can be left alone if nothing happens.
    pub fn patience(&self) -> Duration {
        if self.waiting.is_empty() { Duration::MAX } else { GLANCE }
    }

    /// Takes every action that need not wait.
    pub fn deliver(&mut self, session: &mut Session) {
        while !session.has_left
            && let Some(&action) = self.waiting.front()
        {
            if action != Action::Hint || session.prepare_hint() {
                self.waiting.pop_front();
                session.act(action);
            } else if !self.overtake(session) {
                return;
            }
        }
    }

    /// Takes the first action behind the waiting `?`, and says whether one could go first.
    fn overtake(&mut self, session: &mut Session) -> bool {
        let presses = self.waiting.iter().take_while(|&&action| action == Action::Hint).count();
        let Some(&action) = self.waiting.get(presses) else { return false };
        let patience = match action {
            _ if presses < PRESSES_TO_A_STEP => Duration::ZERO,
            Action::Step { .. } | Action::MoveTo(_) | Action::SwitchMode => Duration::ZERO,
            Action::Leave => PATIENCE_TO_LEAVE,
            _ => PATIENCE,
        };
        if session.thinking_time().is_some_and(|time| time < patience) {
            return false;
        }
        self.waiting.remove(presses);
        session.act(action);
        if session.thinking_time().is_none() {
            // The hint that those presses asked for is stale.
            self.waiting.drain(..presses);
        }
        true
    }
}
