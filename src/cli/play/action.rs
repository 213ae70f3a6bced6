//! What each key asks for.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use sudoku_lanes::game::Game;
use sudoku_lanes::variant::Square;

use crate::screen::{Event, is_control};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Step {
        down: isize,
        right: isize,
    },
    MoveTo(Square),
    /// Enters the digit, or in note mode switches that note.
    Write(u8),
    Clear,
    SwitchMode,
    FillNotes,
    Undo,
    Redo,
    Hint,
    /// Puts a hint or a message away.
    Dismiss,
    Check,
    /// Turns so many pages of a side panel that is too long.
    Turn(isize),
    Leave,
}

impl Action {
    pub fn of_key(key: KeyEvent, game: &Game) -> Option<Action> {
        if is_leaving(key) {
            return Some(Action::Leave);
        }
        // Some terminals send this for Backspace.
        if is_control(key, 'h') {
            return Some(Action::Clear);
        }
        if key.modifiers.difference(KeyModifiers::SHIFT) == KeyModifiers::CONTROL {
            return None;
        }
        Some(match key.code {
            KeyCode::Left | KeyCode::Char('h') => Action::Step { down: 0, right: -1 },
            KeyCode::Down | KeyCode::Char('j') => Action::Step { down: 1, right: 0 },
            KeyCode::Up | KeyCode::Char('k') => Action::Step { down: -1, right: 0 },
            KeyCode::Right | KeyCode::Char('l') => Action::Step { down: 0, right: 1 },
            KeyCode::Backspace | KeyCode::Delete => Action::Clear,
            KeyCode::Char('n') => Action::SwitchMode,
            KeyCode::Char('a') => Action::FillNotes,
            KeyCode::Char('u') => Action::Undo,
            KeyCode::Char('r') => Action::Redo,
            KeyCode::Char('?') => Action::Hint,
            KeyCode::Char('c') => Action::Check,
            KeyCode::Esc => Action::Dismiss,
            KeyCode::PageDown | KeyCode::Char(' ') => Action::Turn(1),
            KeyCode::PageUp => Action::Turn(-1),
            KeyCode::Char(symbol) if !symbol.is_lowercase() => match game.digit_of_key(symbol) {
                Some(digit) => Action::Write(digit),
                None if symbol == '0' => Action::Clear,
                None => return None,
            },
            _ => return None,
        })
    }
}

pub fn leaves(event: &Event) -> bool {
    matches!(event, Event::Key(key) if is_leaving(*key))
}

fn is_leaving(key: KeyEvent) -> bool {
    key.code == KeyCode::Char('q') || is_control(key, 'c') || is_control(key, 'd')
}
