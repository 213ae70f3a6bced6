//! A game, and all about its playing that is not saved: the cursor, the mode and the hint.

use std::time::{Duration, Instant};

use sudoku_lanes::AnyPuzzle;
use sudoku_lanes::engine::{NoAnswer, Walk};
use sudoku_lanes::game::{Game, Move};
use sudoku_lanes::variant::Square;

use super::action::Action;
use super::hint::{Hint, Stage};
use super::thinker::{Thinker, Thought};

pub struct Session {
    pub game: Game,
    pub thinker: Thinker,
    pub cursor: Square,
    pub writes_notes: bool,
    /// The entries that have been shown to be wrong, and are still there.
    pub wrong: Vec<(Square, u8)>,
    /// An answer to the last key.
    pub message: Option<String>,
    /// Of the side panel, from 0.
    pub page: usize,
    pub has_left: bool,
    help: Help,
    solution: Option<AnyPuzzle>,
    /// Whether a check was asked for before the solution was known.
    owes_check: bool,
    has_moved: bool,
}

/// What there is in the way of a hint, for the entries as they are.
enum Help {
    None,
    Sought {
        since: Instant,
        /// Whether the thinker has been asked yet. That waits for the solution.
        is_asked: bool,
    },
    Found(Box<Hint>),
    /// With the reason why there is none.
    Failed(String),
}

impl Session {
    pub fn new(game: Game, thinker: Thinker) -> Session {
        Session {
            game,
            thinker,
            cursor: Square::new(0, 0),
            writes_notes: false,
            wrong: Vec::new(),
            message: None,
            page: 0,
            has_left: false,
            help: Help::None,
            solution: None,
            owes_check: false,
            has_moved: false,
        }
    }

    /// The hint that is on show.
    pub fn hint(&self) -> Option<&Hint> {
        match &self.help {
            Help::Found(hint) if hint.stage != Stage::Hidden => Some(hint),
            _ => None,
        }
    }

    /// For how long a hint has been sought, if one is.
    pub fn thinking_time(&self) -> Option<Duration> {
        match self.help {
            Help::Sought { since, .. } => Some(since.elapsed()),
            _ => None,
        }
    }

    /// A game is saved once its puzzle is known to be proper, or once the player has made a move.
    pub fn is_worth_saving(&self) -> bool {
        self.solution.is_some() || self.has_moved
    }

    /// Takes in what the thinker has found, and waits so long for the first of it.
    ///
    /// # Errors
    /// If the puzzle turns out not to be proper.
    pub fn listen(&mut self, mut patience: Duration) -> Result<(), NoAnswer> {
        while let Some(thought) = self.thinker.next(patience) {
            patience = Duration::ZERO;
            match thought {
                Thought::Solution(solution) => {
                    self.solution = Some(solution?);
                    if self.owes_check {
                        self.check();
                    }
                }
                Thought::Hint(position, walk) => {
                    if self.thinking_time().is_some() && position == self.game.position() {
                        self.help = Help::from(*walk);
                    }
                }
            }
        }
        Ok(())
    }

    /// Whether a `?` can be answered now. If not, the thinker is on it.
    pub fn prepare_hint(&mut self) -> bool {
        let (since, is_asked) = match self.help {
            Help::Found(_) | Help::Failed(_) => return true,
            Help::None => (Instant::now(), false),
            Help::Sought { since, is_asked } => (since, is_asked),
        };
        if self.game.is_solved() || !self.wrong_entries().is_empty() {
            self.help = Help::None;
            return true;
        }
        // Until the solution has shown the entries to be right, a hint could be a long search in vain.
        let can_ask = self.solution.is_some();
        if can_ask && !is_asked {
            self.thinker.ask_for_hint(self.game.position());
        }
        self.help = Help::Sought { since, is_asked: can_ask };
        false
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Step { down, right } => {
                let last = self.game.side() - 1;
                let row = self.cursor.row.saturating_add_signed(down).min(last);
                let column = self.cursor.column.saturating_add_signed(right).min(last);
                self.cursor = Square::new(row, column);
            }
            Action::MoveTo(square) => self.cursor = square,
            Action::Turn(pages) => self.page = self.page.saturating_add_signed(pages),
            Action::SwitchMode => self.writes_notes = !self.writes_notes,
            Action::Leave => self.has_left = true,
            Action::Write(digit) if self.writes_notes => {
                self.write(Move::SwitchNote(self.cursor, digit));
            }
            Action::Write(digit) => self.write(Move::Enter(self.cursor, digit)),
            Action::Clear => self.write(Move::Clear(self.cursor)),
            Action::FillNotes => {
                let fill = |game: &mut Game| game.play(Move::FillNotes);
                self.change_or_excuse(fill, "The notes are all there already.");
            }
            Action::Undo => self.change_or_excuse(Game::undo, "There is nothing to undo."),
            Action::Redo => self.change_or_excuse(Game::redo, "There is nothing to redo."),
            Action::Hint => self.give_hint(),
            Action::Dismiss => self.dismiss(),
            Action::Check => self.check(),
        }
    }

    fn write(&mut self, chosen: Move) {
        let cursor = self.cursor;
        if self.game.given(cursor).is_some() {
            return self.say(format!("{cursor} is a given, so it cannot be changed."));
        }
        if matches!(chosen, Move::SwitchNote(..)) && self.game.entry(cursor).is_some() {
            return self.say(format!("Clear {cursor} before making notes in it."));
        }
        self.change(|game| game.play(chosen));
    }

    /// The excuse is shown if the change does nothing.
    fn change_or_excuse(&mut self, change: impl FnOnce(&mut Game) -> bool, excuse: &str) {
        if !self.change(change) {
            self.message = Some(excuse.to_owned());
        }
    }

    /// Makes a change, drops whatever that outdates, and says whether it did anything.
    fn change(&mut self, change: impl FnOnce(&mut Game) -> bool) -> bool {
        let before = self.game.position();
        let has_changed = change(&mut self.game);
        self.has_moved |= has_changed;
        self.message = None;
        if self.game.position() != before {
            self.help = Help::None;
            self.page = 0;
            self.wrong.retain(|&(square, digit)| self.game.entry(square) == Some(digit));
        }
        has_changed
    }

    fn give_hint(&mut self) {
        self.message = None;
        self.page = 0;
        match &mut self.help {
            Help::Found(hint) => match hint.stage {
                Stage::Hidden => hint.stage = Stage::Nudge,
                Stage::Nudge => hint.stage = Stage::Reason,
                Stage::Reason => self.take_step(),
            },
            Help::Failed(reason) => self.message = Some(reason.clone()),
            _ if self.game.is_solved() => {}
            // Only wrong entries keep a hint from being sought.
            Help::None | Help::Sought { .. } => self.check(),
        }
    }

    fn take_step(&mut self) {
        let Help::Found(hint) = std::mem::replace(&mut self.help, Help::None) else { return };
        let step = hint.step();
        self.change(|game| game.take(step));
        self.say(match step.placement() {
            Some((square, digit)) => format!("Entered {} at {square}.", self.game.symbol(digit)),
            None => "Those candidates are gone. Press ? for the next step.".to_owned(),
        });
        if let Some(rest) = hint.rest() {
            self.help = Help::Found(Box::new(rest));
        }
    }

    fn dismiss(&mut self) {
        self.message = None;
        match &mut self.help {
            Help::Found(hint) => hint.stage = Stage::Hidden,
            help => *help = Help::None,
        }
    }

    fn check(&mut self) {
        self.owes_check = self.solution.is_none();
        if self.owes_check {
            return self.say("Checking…".to_owned());
        }
        let wrong = self.wrong_entries();
        let names: Vec<_> = wrong.iter().map(Square::to_string).collect();
        self.say(match &names[..] {
            [] => "All your entries are right so far.".to_owned(),
            [only] => format!("The entry at {only} is wrong."),
            [others @ .., last] => {
                format!("The entries at {} and {last} are wrong.", others.join(", "))
            }
        });
        let with_entry = |square| Some((square, self.game.entry(square)?));
        self.wrong = wrong.into_iter().filter_map(with_entry).collect();
    }

    /// None are known until the solution is.
    fn wrong_entries(&self) -> Vec<Square> {
        self.solution.as_ref().map(|solution| self.game.wrong_entries(solution)).unwrap_or_default()
    }

    fn say(&mut self, message: String) {
        self.message = Some(message);
        self.page = 0;
    }
}

impl From<Result<Walk, NoAnswer>> for Help {
    fn from(walk: Result<Walk, NoAnswer>) -> Help {
        match walk.map(Hint::new) {
            Ok(Some(hint)) => Help::Found(Box::new(hint)),
            Ok(None) => Help::Failed("There is no step left to take.".to_owned()),
            Err(failure) => Help::Failed(format!("There is no hint: {failure}.")),
        }
    }
}
