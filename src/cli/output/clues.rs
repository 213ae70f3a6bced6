//! Drawn clues for a terminal: each has a letter, which stands in its cells and in a list of the rules.

use sudoku_lanes::variant::{DrawnClue, Puzzle, Square};

use super::draw::{CLUE, FAINT, paint};
use super::frame::{Frame, Look};
use crate::say::COLUMNS;

/// It leaves room for the sign of a comment.
const LIST_WIDTH: usize = COLUMNS - 3;
/// The room that the labels of the rows and the walls may take in a map.
const MAP_FRAME: usize = 12;

#[derive(Default)]
pub struct Lettering {
    clues: Vec<DrawnClue>,
    color: bool,
}

impl Lettering {
    pub fn of(puzzle: &Puzzle, color: bool) -> Lettering {
        Lettering { clues: puzzle.drawn_clues(), color }
    }

    fn letters_at(&self, square: Square) -> String {
        let has_long_tags = self.clues.last().is_some_and(|clue| clue.tag.len() > 1);
        let here = self.clues.iter().filter(|clue| clue.squares.contains(&square));
        let tags: Vec<_> = here.map(|clue| clue.tag.as_str()).collect();
        tags.join(if has_long_tags { " " } else { "" })
    }

    /// The letters of a square, on as many lines as they need. A space parts them from the square before.
    pub fn lines_at(&self, square: Square, width: usize) -> Vec<String> {
        let letters = self.letters_at(square);
        if letters.is_empty() {
            return Vec::new();
        }
        // A long tag is kept whole, even if it then touches the next.
        let longest_tag = self.clues.last().map_or(1, |clue| clue.tag.len());
        let room = (width - 1).max(longest_tag.min(width));
        let line = |letters: &str| {
            let indent = " ".repeat((width - letters.len()).div_ceil(2));
            indent + &paint(letters, CLUE, self.color)
        };
        textwrap::wrap(&letters, room).iter().map(|letters| line(letters)).collect()
    }

    /// A grid with only the letters in it. It is empty if there are no clues.
    pub fn map(&self, puzzle: &Puzzle) -> Vec<String> {
        if self.clues.is_empty() {
            return Vec::new();
        }
        let longest = puzzle.squares().map(|square| self.letters_at(square).len()).max();
        let room = (LIST_WIDTH - MAP_FRAME) / puzzle.side();
        let width = (longest.unwrap_or(0) + 1).min(room).max(3);
        let cell = |square| {
            let mut lines = self.lines_at(square, width);
            if lines.is_empty() {
                lines.push(" ".repeat(width / 2) + &paint("·", FAINT, self.color));
            }
            lines
        };
        Frame::new(puzzle, width, Look::Labelled, self.color).lines(cell, &[])
    }

    /// Each rule once, and under it the clues that have it.
    pub fn list(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let mut said = Vec::new();
        for DrawnClue { sentence, .. } in &self.clues {
            if said.contains(&sentence) {
                continue;
            }
            said.push(sentence);
            lines.extend(textwrap::wrap(sentence, LIST_WIDTH).into_iter().map(String::from));
            for clue in self.clues.iter().filter(|clue| clue.sentence == *sentence) {
                let lead = format!("  ({}) ", paint(&clue.tag, CLUE, self.color));
                let options = textwrap::Options::new(LIST_WIDTH)
                    .initial_indent(&lead)
                    .subsequent_indent("      ");
                lines.extend(
                    textwrap::wrap(&clue.to_string(), options).into_iter().map(String::from),
                );
            }
        }
        lines
    }
}
