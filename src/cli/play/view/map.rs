//! What never changes in a game's grid: its regions, cages, shading and drawn clues.

use sudoku_lanes::game::Game;
use sudoku_lanes::variant::{DrawnClue, Puzzle, Square};

#[derive(Clone, Copy)]
pub enum Direction {
    Across,
    Down,
}

/// What parts two cells, the slightest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edge {
    None,
    /// Of a region, inside a cage.
    Crossed,
    Cell,
    Cage,
    Region,
}

pub struct Map {
    pub puzzle: Puzzle,
    pub shaded: Vec<Square>,
    pub clues: Vec<DrawnClue>,
    /// Of each square, in reading order.
    cages: Vec<Option<usize>>,
}

impl Map {
    pub fn new(game: &Game) -> Map {
        let puzzle = game.puzzle().general().into_owned();
        let cages = puzzle.squares().map(|square| puzzle.cage(square)).collect();
        Map { shaded: puzzle.shaded(), clues: puzzle.drawn_clues(), cages, puzzle }
    }

    pub fn clues_at(&self, square: Square) -> impl Iterator<Item = &DrawnClue> {
        self.clues.iter().filter(move |clue| clue.squares.contains(&square))
    }

    pub fn has_cages(&self) -> bool {
        self.cages.iter().any(Option::is_some)
    }

    /// Whether a region or a cage starts at this column, or at this row.
    pub fn needs_gutter(&self, direction: Direction, index: usize) -> bool {
        let Some(previous) = index.checked_sub(1) else { return true };
        (0..self.puzzle.side()).any(|other| {
            let square = |index| match direction {
                Direction::Across => Some(Square::new(other, index)),
                Direction::Down => Some(Square::new(index, other)),
            };
            !matches!(self.edge(square(previous), square(index)), Edge::None | Edge::Cell)
        })
    }

    /// Whether the square is the first of a cage, in reading order.
    pub fn starts_cage(&self, square: Square) -> bool {
        let cage = self.cage(square);
        let first = self.puzzle.squares().find(|&other| self.cage(other) == cage);
        cage.is_some() && first == Some(square)
    }

    fn cage(&self, square: Square) -> Option<usize> {
        self.cages[square.row * self.puzzle.side() + square.column]
    }

    /// `None` stands for the outside.
    pub fn edge(&self, one: Option<Square>, other: Option<Square>) -> Edge {
        if one == other {
            return Edge::None;
        }
        let (Some(one), Some(other)) = (one, other) else { return Edge::Region };
        let share_region = self.puzzle.region(one) == self.puzzle.region(other);
        let share_cage = self.cage(one).is_some() && self.cage(one) == self.cage(other);
        match (share_region, share_cage) {
            (true, true) => Edge::None,
            (false, true) => Edge::Crossed,
            (false, false) => Edge::Region,
            (true, false) if self.cage(one) == self.cage(other) => Edge::Cell,
            (true, false) => Edge::Cage,
        }
    }
}
