//! What a player must be told about a puzzle, since the grid may not show it.

use super::Game;
use crate::rules::Rule;

impl Game {
    /// The rules that hold beside those of rows, columns, regions and cages.
    pub fn rules(&self) -> &[Rule] {
        &self.givens.rules.extras
    }

    /// Whether it has regions of any shape in the place of boxes.
    pub fn is_jigsaw(&self) -> bool {
        self.givens.rules.shape.is_none()
    }
}
