//! What must be written beside a drawing of a puzzle for it to read back.

use super::{BoxShape, Puzzle, Rules};

impl Puzzle {
    /// The [`sections`](Puzzle::sections) that a drawing needs under the names of its
    /// [`kinds`](Puzzle::kinds). Those names already give the extra rules, and a grid with no kinds
    /// shows the shape of its boxes by its lines.
    pub fn legend(&self) -> Vec<String> {
        let mut unsaid = Rules::clone(&self.rules);
        unsaid.extras.clear();
        if self.kinds().is_empty() {
            unsaid.shape = BoxShape::usual(self.side());
        }
        self.with_rules(unsaid).sections().concat()
    }
}
