//! Which skipped prose to name, when a puzzle of a batch proves not to be proper.

use super::inert::Doubt;

#[derive(Debug, Default)]
pub struct Doubts {
    /// Those that came in a puzzle's own record, each with that puzzle's place in the batch.
    own: Vec<(usize, Doubt)>,
    /// Those that stood between puzzles, each with the number of puzzles before it.
    headings: Vec<(usize, Doubt)>,
    /// The last heading of the batches before.
    carried: Option<Doubt>,
}

impl Doubts {
    pub fn add_own(&mut self, place: usize, doubt: Doubt) {
        self.own.push((place, doubt));
    }

    /// Of several in one gap, the first is kept.
    pub fn add_heading(&mut self, before: usize, doubt: Doubt) {
        if self.headings.last().is_none_or(|(last, _)| *last != before) {
            self.headings.push((before, doubt));
        }
    }

    /// Starts a batch, over which a heading of the batches before may still stand.
    pub fn start(&mut self, carried: Option<Doubt>) {
        self.own.clear();
        self.headings.clear();
        self.carried = carried;
    }

    /// The heading that stands over the next batch.
    pub fn last_heading(&self) -> Option<&Doubt> {
        self.headings.last().map(|(_, doubt)| doubt).or(self.carried.as_ref())
    }

    /// The puzzle's own; or else the last heading above it; or else a note just below it.
    #[inline]
    pub fn of(&self, place: usize) -> Option<&Doubt> {
        if self.own.is_empty() && self.headings.is_empty() {
            return self.carried.as_ref();
        }
        self.search(place)
    }

    fn search(&self, place: usize) -> Option<&Doubt> {
        if let Ok(index) = self.own.binary_search_by_key(&place, |(place, _)| *place) {
            return Some(&self.own[index].1);
        }
        let (above, below) =
            self.headings.split_at(self.headings.partition_point(|(before, _)| *before <= place));
        let heading = above.last().map(|(_, doubt)| doubt).or(self.carried.as_ref());
        let note = below.first().filter(|(before, _)| *before == place + 1);
        heading.or(note.map(|(_, doubt)| doubt))
    }
}
