//! So many puzzles of any kind, from several levels in turn.
//!
//! The numbered attempts are cut into *lots*, which go to the levels in turn, so that no attempt,
//! and no solution grid, serves twice. Any thread may work on any lot. A [`Dealer`] then takes the
//! lots in order, so the series does not depend on who made what. It alone knows how many have
//! missed in a row, so it alone can tell when a variant's misses should be tried with more effort.

use std::collections::VecDeque;
use std::ops::{Range, RangeInclusive};

use super::{Generator, Impossible, NoSuchRating};
use crate::grid::Grid;
use crate::reasoning::{Level, Rating, Technique};
use crate::rules::{AnyPuzzle, Flaw};
use crate::search::Solver;
use crate::variant::{self, Effort, Kind};

/// The first lots are this small, so that the first puzzle appears at once.
const SMALLEST_LOT: u64 = 8;

/// What puzzles are wanted. Start from [`Order::new`], and set the fields that matter. Those from
/// `rating` on are for classic puzzles.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Order {
    /// It settles the whole series.
    pub seed: u64,
    /// How much of the series to make.
    pub count: u64,
    /// The size, rules and symmetry.
    pub kind: Kind,
    /// The levels to take in turn, or none for any.
    pub levels: Vec<Level>,
    /// The ratings, in the place of levels.
    pub rating: Option<RangeInclusive<Rating>>,
    /// The hardest step.
    pub technique: Option<Technique>,
    /// The number of clues.
    pub clues: Option<RangeInclusive<usize>>,
    /// A grid whose filled cells say where the clues go.
    pub pattern: Option<Grid>,
}

/// Why an order is known to be impossible.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BadOrder {
    /// No puzzle has such a rating.
    #[error(transparent)]
    Rating(#[from] NoSuchRating),
    /// No puzzle has that technique, number of clues or pattern.
    #[error(transparent)]
    Request(#[from] Impossible),
    /// No grid has that size and rules.
    #[error(transparent)]
    Kind(#[from] Flaw),
}

/// An order that has been accepted.
#[derive(Clone, Debug)]
pub struct Series {
    /// One for each turn.
    makers: Vec<Maker>,
    count: u64,
    pace: Pace,
}

#[derive(Clone, Debug)]
enum Maker {
    Classic(Generator),
    Variant(variant::Generator, Option<Level>),
}

/// How attempts are dealt out, by what they cost.
#[derive(Clone, Copy, Debug)]
struct Pace {
    /// A lot is this many times as large as all before it. Where several levels take turns, the
    /// series depends on it.
    growth: u64,
    largest_lot: u64,
    /// An order is too rare if this many attempts in a row miss it. `None` if none can miss.
    most_misses: Option<u64>,
}

impl Pace {
    /// Small lots leave most lanes idle, and these attempts are quick, so the lots grow fast.
    const SURE: Pace = Pace { growth: 16, largest_lot: 2048, most_misses: None };
    const RATED: Pace = Pace { growth: 1, largest_lot: 256, most_misses: Some(50_000) };
    const RARE: Pace = Pace { growth: 1, largest_lot: 1024, most_misses: Some(500_000) };
    const SLOW: Pace = Pace { growth: 1, largest_lot: 1, most_misses: Some(1000) };
}

/// A run of attempts for one turn, and what they gave.
#[derive(Debug, Default)]
pub struct Lot {
    turn: usize,
    numbers: Range<u64>,
    attempts: Vec<Option<AnyPuzzle>>,
}

/// Takes the lots in order, and gives out their puzzles from each level in turn.
#[derive(Debug)]
pub struct Dealer {
    hands: Vec<Hand>,
    count: u64,
    most_misses: u64,
    made: u64,
    tried: u64,
}

/// The puzzles of one level that wait for its turn.
#[derive(Debug)]
struct Hand {
    maker: Maker,
    waiting: VecDeque<AnyPuzzle>,
    misses_in_a_row: u64,
    /// Whether the dealer has had to wait for it for longer than a variant's patience.
    is_overdue: bool,
}

impl Order {
    /// One classic puzzle of any level.
    pub fn new(seed: u64) -> Order {
        Order {
            seed,
            count: 1,
            kind: Kind::new(9),
            levels: Vec::new(),
            rating: None,
            technique: None,
            clues: None,
            pattern: None,
        }
    }

    fn is_classic(&self) -> bool {
        let Kind { side, shape, rules, is_jigsaw, is_killer, symmetry: _ } = &self.kind;
        let has_usual_boxes = shape.is_none_or(|shape| shape.side() == 9);
        *side == 9 && has_usual_boxes && rules.is_empty() && !is_jigsaw && !is_killer
    }

    fn classic_generator(&self, level: Option<Level>) -> Result<Generator, BadOrder> {
        let mut generator = Generator::new(self.seed, self.kind.symmetry);
        if let Some(ratings) = self.rating.clone().or(level.map(Level::ratings)) {
            generator = generator.rated(ratings)?;
        }
        if let Some(technique) = &self.technique {
            generator = generator.with_technique(technique.clone())?;
        }
        if let Some(clues) = &self.clues {
            generator = generator.with_clues(clues.clone())?;
        }
        if let Some(pattern) = &self.pattern {
            generator = generator.with_pattern(pattern)?;
        }
        Ok(generator)
    }

    fn asks_what_only_classics_have(&self) -> bool {
        self.rating.is_some()
            || self.technique.is_some()
            || self.clues.is_some()
            || self.pattern.is_some()
    }

    fn pace(&self) -> Pace {
        if !self.is_classic() {
            Pace { most_misses: Some(self.kind.most_misses()), ..Pace::SLOW }
        } else if self.pattern.is_some() {
            Pace::SLOW
        } else if self.technique.is_some() || self.clues.is_some() {
            Pace::RARE
        } else if self.rating.is_some() || !self.levels.is_empty() {
            Pace::RATED
        } else {
            Pace::SURE
        }
    }
}

impl Series {
    /// # Errors
    /// If the order is known to be impossible.
    pub fn new(order: &Order) -> Result<Series, BadOrder> {
        let mut levels: Vec<_> = order.levels.iter().copied().map(Some).collect();
        if levels.is_empty() {
            levels.push(None);
        }
        let mut makers = Vec::new();
        if order.is_classic() {
            for level in levels {
                makers.push(Maker::Classic(order.classic_generator(level)?));
            }
        } else if order.asks_what_only_classics_have() {
            let reason =
                "a rating, technique, number of clues or pattern is only for classic puzzles";
            return Err(Impossible(reason.into()).into());
        } else {
            let generator = variant::Generator::new(order.seed, order.kind.clone())?;
            for level in levels {
                makers.push(Maker::Variant(generator.clone(), level));
            }
        }
        Ok(Series { makers, count: order.count, pace: order.pace() })
    }

    /// How many attempts in a row may miss before the dealer gives up. `None` if none can miss.
    pub fn most_misses(&self) -> Option<u64> {
        self.pace.most_misses
    }

    /// The lots to work on, in order. They never end if attempts can miss.
    pub fn lots(&self) -> impl Iterator<Item = Lot> + use<> {
        let end = if self.pace.most_misses.is_none() { self.count } else { u64::MAX };
        let Pace { growth, largest_lot, .. } = self.pace;
        let mut start: u64 = 0;
        (0..self.makers.len()).cycle().map_while(move |turn| {
            let grown = start.saturating_mul(growth).max(SMALLEST_LOT);
            let size = grown.min(largest_lot).min(end - start);
            let numbers = start..start + size;
            start = numbers.end;
            (size > 0).then(|| Lot { turn, numbers, attempts: Vec::new() })
        })
    }

    /// Makes the attempts of one of this series' lots.
    pub fn attempt(&self, solver: &mut Solver, lot: &mut Lot) {
        let numbers = lot.numbers.clone();
        lot.attempts = match &self.makers[lot.turn % self.makers.len()] {
            Maker::Classic(generator) => {
                let attempts = generator.attempts(solver, numbers).into_iter();
                attempts.map(|attempt| attempt.map(AnyPuzzle::Classic)).collect()
            }
            Maker::Variant(generator, level) => numbers
                .map(|number| generator.attempt(number, *level).map(AnyPuzzle::Variant))
                .collect(),
        };
    }

    /// Makes the whole series on this thread. It ends early if the dealer gives up.
    ///
    /// ```
    /// use sudoku_lanes::generate::{Order, Series};
    ///
    /// let mut order = Order::new(7);
    /// order.count = 3;
    /// order.kind.is_killer = true;
    /// order.kind.side = 4;
    /// assert_eq!(Series::new(&order)?.puzzles().len(), 3);
    /// # Ok::<(), sudoku_lanes::generate::BadOrder>(())
    /// ```
    pub fn puzzles(&self) -> Vec<AnyPuzzle> {
        let mut solver = Solver::new();
        let mut dealer = self.dealer();
        let mut puzzles = Vec::new();
        for mut lot in self.lots() {
            if dealer.has_finished() {
                break;
            }
            self.attempt(&mut solver, &mut lot);
            dealer.deal(&mut lot, |puzzle| puzzles.push(puzzle));
        }
        puzzles
    }

    /// The dealer for those lots.
    pub fn dealer(&self) -> Dealer {
        Dealer {
            hands: self.makers.iter().cloned().map(Hand::new).collect(),
            count: self.count,
            most_misses: self.pace.most_misses.unwrap_or(1),
            made: 0,
            tried: 0,
        }
    }
}

impl Dealer {
    /// Takes the next lot, and gives `receive` each puzzle whose turn has come.
    pub fn deal(&mut self, lot: &mut Lot, mut receive: impl FnMut(AnyPuzzle)) {
        let turn = lot.turn % self.hands.len();
        for (number, attempt) in lot.numbers.clone().zip(lot.attempts.drain(..)) {
            if self.has_finished() {
                return;
            }
            self.tried += 1;
            let hand = &mut self.hands[turn];
            match attempt.or_else(|| hand.try_harder(number)) {
                Some(puzzle) => hand.take(puzzle, self.count - self.made),
                None => hand.misses_in_a_row += 1,
            }
            while let Some(puzzle) = self.next_in_turn() {
                receive(puzzle);
            }
            let awaited = self.turn();
            self.hands[awaited].note_if_overdue();
        }
    }

    /// Whether it has given all that was ordered, or has given up.
    pub fn has_finished(&self) -> bool {
        self.made == self.count
            || self.misses_in_a_row() >= self.most_misses
            || self.hands[self.turn()].is_hopeless()
    }

    /// How many attempts in a row have missed the level whose turn it is.
    pub fn misses_in_a_row(&self) -> u64 {
        self.hands[self.turn()].misses_in_a_row
    }

    /// How many puzzles it has given.
    pub fn made(&self) -> u64 {
        self.made
    }

    /// How many attempts it has seen.
    pub fn tried(&self) -> u64 {
        self.tried
    }

    fn turn(&self) -> usize {
        (self.made % self.hands.len() as u64) as usize
    }

    fn next_in_turn(&mut self) -> Option<AnyPuzzle> {
        if self.made == self.count {
            return None;
        }
        let turn = self.turn();
        let puzzle = self.hands[turn].waiting.pop_front()?;
        self.made += 1;
        Some(puzzle)
    }
}

impl Hand {
    fn new(maker: Maker) -> Hand {
        Hand { maker, waiting: VecDeque::new(), misses_in_a_row: 0, is_overdue: false }
    }

    /// Keeps the puzzle, unless as many wait as are still `wanted`.
    fn take(&mut self, puzzle: AnyPuzzle, wanted: u64) {
        self.misses_in_a_row = 0;
        if (self.waiting.len() as u64) < wanted {
            self.waiting.push_back(puzzle);
        }
    }

    fn note_if_overdue(&mut self) {
        if let Maker::Variant(generator, level) = &self.maker {
            let patience = generator.kind().patience(*level);
            self.is_overdue |= self.misses_in_a_row >= patience.max(1);
        }
    }

    /// Makes an attempt that missed again, if the hand is overdue and there is more effort to give.
    fn try_harder(&self, number: u64) -> Option<AnyPuzzle> {
        let Maker::Variant(generator, level) = &self.maker else {
            return None;
        };
        if !self.is_overdue || !generator.kind().gains_by_effort(*level) {
            return None;
        }
        generator.attempt_with(Effort::Utmost, number, *level).map(AnyPuzzle::Variant)
    }

    /// Asking takes a long search, so it is put off until the hand is overdue.
    fn is_hopeless(&self) -> bool {
        match &self.maker {
            Maker::Variant(generator, _) => self.is_overdue && generator.is_hopeless(),
            Maker::Classic(_) => false,
        }
    }
}
