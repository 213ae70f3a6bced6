//! The forced moves that are still to be made. A constraint *watches* its squares, and is *stale*
//! from when one of them changes until it is next looked at.
//!
//! Invariant: candidates are removed only by [`Narrower::keep`], which puts on the agenda all that
//! may follow from that.

use crate::rules::Spot;
use crate::variant::model::{Mask, Narrowing, is_settled};

/// A set of constraints has one bit for each, in words of this many.
const WORD_BITS: usize = u64::BITS as usize;

/// The candidates allow no solution.
pub struct Contradiction;

/// For each square, the set of constraints that watch it.
pub struct Watchers {
    sets: Vec<u64>,
    words_per_set: usize,
}

impl Watchers {
    pub fn new(square_count: usize, constraint_count: usize) -> Watchers {
        let words_per_set = constraint_count.div_ceil(WORD_BITS);
        Watchers { sets: vec![0; words_per_set * square_count], words_per_set }
    }

    pub fn add(&mut self, spot: Spot, constraint: usize) {
        insert(&mut self.sets[spot.index() * self.words_per_set..], constraint);
    }

    /// The words from the start of a square's set on.
    #[inline(always)]
    fn starting_at(&self, spot: Spot) -> &[u64] {
        &self.sets[spot.index() * self.words_per_set..]
    }
}

/// The work in hand, kept between calls for its memory.
#[derive(Default)]
pub struct Agenda {
    /// The set of stale constraints.
    stale: Vec<u64>,
    /// The squares with one candidate that their peers may still have.
    pub newly_settled: Vec<Spot>,
    /// Room for what an equation finds.
    pub narrowings: Vec<Narrowing>,
    /// The constraint that was looked at last.
    pub latest: usize,
    /// The square that last lost all its candidates.
    pub emptied: Spot,
}

impl Agenda {
    /// Leaves nothing to do.
    #[inline]
    pub fn clear(&mut self, watchers: &Watchers) {
        self.stale.clear();
        self.stale.resize(watchers.words_per_set, 0);
        self.newly_settled.clear();
    }

    pub fn mark_stale(&mut self, constraint: usize) {
        insert(&mut self.stale, constraint);
    }

    /// For a constraint that would find nothing new in its own changes.
    #[inline]
    pub fn mark_latest_fresh(&mut self) {
        self.stale[self.latest / WORD_BITS] &= !(1 << (self.latest % WORD_BITS));
    }

    /// Takes the first stale constraint off the agenda.
    #[inline]
    pub fn take_stale(&mut self) -> Option<usize> {
        let word = self.stale.iter().position(|&word| word != 0)?;
        let bit = self.stale[word].trailing_zeros() as usize;
        self.stale[word] ^= 1 << bit;
        self.latest = WORD_BITS * word + bit;
        Some(self.latest)
    }
}

fn insert(set: &mut [u64], constraint: usize) {
    set[constraint / WORD_BITS] |= 1 << (constraint % WORD_BITS);
}

/// A grid's candidates, with all that is needed to narrow them.
pub struct Narrower<'a> {
    pub masks: &'a mut [Mask],
    pub agenda: &'a mut Agenda,
    pub watchers: &'a Watchers,
}

impl Narrower<'_> {
    /// Removes all but these digits from a square.
    #[inline(always)]
    pub fn keep(&mut self, spot: Spot, kept: Mask) -> Result<(), Contradiction> {
        let before = self.masks[spot];
        if before & !kept == 0 {
            return Ok(());
        }
        let after = before & kept;
        self.masks[spot] = after;
        if after == 0 {
            self.agenda.emptied = spot;
            return Err(Contradiction);
        }
        if is_settled(after) {
            self.agenda.newly_settled.push(spot);
        }
        for (stale, watchers) in self.agenda.stale.iter_mut().zip(self.watchers.starting_at(spot)) {
            *stale |= watchers;
        }
        Ok(())
    }
}
