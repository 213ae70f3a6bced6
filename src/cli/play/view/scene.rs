//! What each cell has to say just now, whatever the room to say it in.

use sudoku_lanes::game::Game;
use sudoku_lanes::variant::{DrawnClue, Square};

use super::map::Map;
use super::theme::{Ground, Ink, Theme};
use crate::play::hint::{Hint, Stage};
use crate::play::session::Session;

pub struct Scene<'a> {
    pub session: &'a Session,
    pub game: &'a Game,
    pub map: &'a Map,
    pub theme: Theme,
    pub clashes: Vec<Square>,
    /// The squares that a hint's reason speaks of, if one is on show.
    pub pattern: Vec<Square>,
    /// The digit to point out wherever it is.
    in_hand: Option<u8>,
    /// Of each square, in reading order.
    grounds: Vec<Ground>,
}

/// A note, or a hint's candidate.
#[derive(Clone, Copy)]
pub struct Jotting {
    pub digit: u8,
    pub ink: Ink,
}

impl Jotting {
    /// What says the same as its ink, if a hint speaks of it. The signs are those of `sudoku hint`.
    pub fn sign(self) -> Option<char> {
        match self.ink {
            Ink::Placed => Some('+'),
            Ink::Removed => Some('-'),
            Ink::Cause => Some('*'),
            _ => None,
        }
    }
}

impl<'a> Scene<'a> {
    pub fn new(session: &'a Session, map: &'a Map, theme: Theme) -> Scene<'a> {
        let game = &session.game;
        let reason = session.hint().filter(|hint| hint.stage == Stage::Reason);
        let in_hand = match reason {
            Some(hint) => hint.step().placement().map(|(_, digit)| digit),
            None => game.digit(session.cursor),
        };
        let mut scene = Scene {
            session,
            game,
            map,
            theme,
            clashes: game.clashes(),
            pattern: reason.map(Hint::squares).unwrap_or_default(),
            in_hand,
            grounds: Vec::new(),
        };
        scene.grounds = scene.find_grounds();
        scene
    }

    pub fn ground(&self, square: Square) -> Ground {
        self.grounds[square.row * self.game.side() + square.column]
    }

    /// Whether the cursor is on a clue. During a hint none stands out, so that the hint does.
    pub fn is_in_hand(&self, clue: &DrawnClue) -> bool {
        self.session.hint().is_none() && clue.squares.contains(&self.session.cursor)
    }

    pub fn is_wrong(&self, square: Square) -> bool {
        self.session.wrong.iter().any(|&(wrong, _)| wrong == square)
    }

    /// The player's notes, or the hint's candidates where it speaks of the square.
    pub fn jottings(&self, square: Square) -> Vec<Jotting> {
        if let Some(hint) = self.session.hint()
            && self.pattern.contains(&square)
        {
            return candidates(hint, square);
        }
        let ink = |digit| if Some(digit) == self.in_hand { Ink::TwinNote } else { Ink::Note };
        self.game
            .notes(square)
            .into_iter()
            .map(|digit| Jotting { digit, ink: ink(digit) })
            .collect()
    }

    fn find_grounds(&self) -> Vec<Ground> {
        let Session { cursor, writes_notes, .. } = *self.session;
        let hint = self.session.hint();
        let area = hint.map(|hint| hint.step().area()).unwrap_or_default();
        // The cursor's houses would hide where the hint points.
        let peers = if hint.is_some() { Vec::new() } else { self.game.peers(cursor) };
        let own_clues = self.map.clues_at(cursor).filter(|clue| self.is_in_hand(clue));
        let linked: Vec<Square> = own_clues.flat_map(|clue| &clue.squares).copied().collect();
        let ground = |square: Square| {
            let is_shaded = self.map.shaded.contains(&square);
            if square == cursor {
                if writes_notes { Ground::NoteCursor } else { Ground::Cursor }
            } else if self.clashes.contains(&square) || self.is_wrong(square) {
                Ground::Fault
            } else if self.pattern.contains(&square) {
                Ground::Pattern
            } else if area.contains(&square) {
                Ground::Area
            } else if linked.contains(&square) {
                Ground::CursorClue
            } else if self.in_hand.is_some() && self.game.digit(square) == self.in_hand {
                Ground::Twin
            } else if peers.contains(&square) {
                if is_shaded { Ground::ShadedPeer } else { Ground::Peer }
            } else if is_shaded {
                Ground::Shaded
            } else if self.map.clues_at(square).next().is_some() {
                Ground::Clue
            } else {
                Ground::Paper
            }
        };
        self.map.puzzle.squares().map(ground).collect()
    }
}

fn candidates(hint: &Hint, square: Square) -> Vec<Jotting> {
    let step = hint.step();
    let removals = step.removals();
    let ink = |digit| {
        if step.placement() == Some((square, digit)) {
            Ink::Placed
        } else if removals.contains(&(square, digit)) {
            Ink::Removed
        } else if step.involves(square, digit) {
            Ink::Cause
        } else {
            Ink::Note
        }
    };
    hint.candidates(square).into_iter().map(|digit| Jotting { digit, ink: ink(digit) }).collect()
}
