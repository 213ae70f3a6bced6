//! The slips that can be made in copying a given, at any size: how likely each is, and how its
//! repair is worded.

use crate::rules::{Alphabet, Square};

/// One change to the givens. Digits count from 1.
#[derive(Clone, Copy, Debug)]
pub enum ClueEdit {
    Change { square: Square, from: u8, to: u8 },
    Add(Square, u8),
    Remove(Square, u8),
    Move { digit: u8, from: Square, to: Square },
}

/// For neighbours: 0 if they are typed one after the other, 1 above or below, 2 corner to corner.
pub fn distance(a: Square, b: Square, side: usize) -> Option<u8> {
    let place = |square: Square| square.row * side + square.column;
    match (a.row.abs_diff(b.row), a.column.abs_diff(b.column)) {
        _ if place(a).abs_diff(place(b)) == 1 => Some(0),
        (1, 0) => Some(1),
        (1, 1) => Some(2),
        _ => None,
    }
}

impl ClueEdit {
    /// The given that it takes away.
    pub fn erased(self) -> Option<Square> {
        match self {
            ClueEdit::Change { square, .. } | ClueEdit::Remove(square, _) => Some(square),
            ClueEdit::Move { from, .. } => Some(from),
            ClueEdit::Add(..) => None,
        }
    }

    /// The given that it then writes.
    pub fn written(self) -> Option<(Square, u8)> {
        match self {
            ClueEdit::Change { square, to, .. } => Some((square, to)),
            ClueEdit::Add(square, digit) => Some((square, digit)),
            ClueEdit::Move { digit, to, .. } => Some((to, digit)),
            ClueEdit::Remove(..) => None,
        }
    }

    pub fn squares(self) -> Vec<Square> {
        match self {
            ClueEdit::Change { square, .. }
            | ClueEdit::Add(square, _)
            | ClueEdit::Remove(square, _) => vec![square],
            ClueEdit::Move { from, to, .. } => vec![from, to],
        }
    }

    /// A judgement of how unusual the slip is: a clue left out or one place off is the commonest,
    /// and a digit out of nowhere the rarest.
    pub fn rarity(self, side: usize) -> u8 {
        match self {
            ClueEdit::Add(..) => 0,
            ClueEdit::Move { from, to, .. } => 1 + 2 * distance(from, to, side).unwrap_or(0),
            ClueEdit::Change { from, to, .. } if from.abs_diff(to) == 1 => 2,
            ClueEdit::Change { .. } => 3,
            ClueEdit::Remove(..) => 6,
        }
    }

    /// As in `change r4c7 from 3 to 8`.
    pub fn instruction(self, alphabet: &Alphabet) -> String {
        let symbol = |digit| alphabet.symbol(digit);
        match self {
            ClueEdit::Change { square, from, to } => {
                format!("change {square} from {} to {}", symbol(from), symbol(to))
            }
            ClueEdit::Add(square, digit) => format!("add {} at {square}", symbol(digit)),
            ClueEdit::Remove(square, digit) => format!("remove {} from {square}", symbol(digit)),
            ClueEdit::Move { digit, from, to } => {
                format!("move {} from {from} to {to}", symbol(digit))
            }
        }
    }
}
