//! The slip finder for any rules: follow each lead, and keep the edits that leave one solution.
//!
//! A *sample* is some solutions of a lead's loosened puzzle. An edit that two of them meet is no
//! repair, and if the sample is all that there are, it settles every edit with no further search.
//!
//! Invariant: an edit is listed only once it is proved, and dropped only once it is refuted or the
//! budget is spent. A hard question waits for a later round, so that it cannot starve the easy ones.

use super::edit::Edit;
use super::leads::{self, Blame, Lead};
use super::swap::swapped_neighbours;
use super::{Conflict, GUESSES_PER_QUESTION, Inquiry};
use crate::grid::Symmetry;
use crate::rules::{Puzzle, Square, Unchecked};
use crate::variant::BudgetSpent;

const SAMPLE_SIZE: usize = 64;
/// Each round gives a question so many times the guesses of the one before.
const GROWTH_PER_ROUND: u64 = 10;
/// The solutions that show a puzzle not to be proper.
const TOO_MANY: usize = 2;

/// An edit that makes a puzzle proper.
pub struct Repair {
    pub puzzle: Puzzle,
    pub squares: Vec<Square>,
    /// Whether it is an edit of the givens, and they then stand in a symmetric pattern.
    pub is_symmetric: bool,
    pub instruction: String,
}

#[derive(Default)]
struct Sample {
    solutions: Vec<Puzzle>,
    /// There are no others.
    is_whole: bool,
}

struct Finder<'a, 'solver> {
    inquiry: &'a mut Inquiry<'solver>,
    typed: &'a Unchecked,
    /// What each question of this round may take.
    guesses_each: u64,
    proved: Vec<(Edit, Puzzle)>,
}

impl Inquiry<'_> {
    /// Each single edit that mends a puzzle whose solutions differ in these squares, the likeliest
    /// first.
    pub fn repairs_of_ambiguous(&mut self, puzzle: &Puzzle, undecided: &[Square]) -> Vec<Repair> {
        let typed = Unchecked::from(puzzle);
        let mut leads = vec![leads::missing_givens(puzzle, undecided)];
        leads.extend(slips_in_cages(&typed, Blame::Anywhere));
        leads.extend(leads::wrong_givens(puzzle, Blame::Anywhere));
        leads.extend(leads::wrong_clues(puzzle, Blame::Anywhere));
        leads.push(swapped_neighbours(&typed.rules, Blame::Anywhere));
        self.repairs(&typed, leads)
    }

    /// The same for a puzzle with this conflict. One more given never cures that.
    pub fn repairs_of_unsolvable(&mut self, puzzle: &Puzzle, conflict: &Conflict) -> Vec<Repair> {
        let typed = Unchecked::from(puzzle);
        let mut leads = slips_in_cages(&typed, Blame::Within(conflict));
        leads.extend(leads::wrong_givens(puzzle, Blame::Within(conflict)));
        leads.extend(leads::wrong_clues(puzzle, Blame::Within(conflict)));
        leads.push(swapped_neighbours(&typed.rules, Blame::Within(conflict)));
        self.repairs(&typed, leads)
    }

    /// The same for one whose regions or cages are refused, which no edit of a given can help.
    pub fn repairs_of_refused(&mut self, typed: &Unchecked) -> Vec<Repair> {
        let mut leads = slips_in_cages(typed, Blame::Anywhere);
        leads.push(leads::wrong_regions(typed));
        leads.push(leads::missing_sum(typed));
        leads.push(swapped_neighbours(&typed.rules, Blame::Anywhere));
        self.repairs(typed, leads)
    }

    fn repairs(&mut self, typed: &Unchecked, mut leads: Vec<Lead>) -> Vec<Repair> {
        let mut finder =
            Finder { inquiry: self, typed, guesses_each: GUESSES_PER_QUESTION, proved: Vec::new() };
        while !leads.is_empty() && !finder.inquiry.is_cut_short {
            for lead in &mut leads {
                finder.follow(lead);
            }
            leads.retain(|lead| !lead.edits.is_empty());
            finder.guesses_each = finder.guesses_each.saturating_mul(GROWTH_PER_ROUND);
        }
        likeliest_first(typed, finder.proved)
    }
}

fn slips_in_cages(typed: &Unchecked, blame: Blame) -> Vec<Lead> {
    let mut leads = leads::wrong_sums(typed, blame);
    leads.push(leads::wrong_cages(&typed.rules, blame));
    leads
}

impl Finder<'_, '_> {
    /// Settles the edits of a lead, and leaves in it those that need more guesses.
    fn follow(&mut self, lead: &mut Lead) {
        let mut sample = None;
        if let Some(loosened) = &lead.loosened {
            let Ok(solutions) = self.gather(loosened, SAMPLE_SIZE) else { return };
            sample = Some(Sample { is_whole: solutions.len() < SAMPLE_SIZE, solutions });
        }
        lead.edits.retain(|&edit| {
            // An edit with no loosened puzzle has nothing to learn from the solutions of the others.
            let outcome = match &mut sample {
                Some(sample) => self.settle(edit, sample),
                None => self.settle(edit, &mut Sample::default()),
            };
            outcome == Err(BudgetSpent)
        });
    }

    /// Notes the edit if it is a repair, and adds to the sample what that shows.
    fn settle(&mut self, edit: Edit, sample: &mut Sample) -> Result<(), BudgetSpent> {
        if self.inquiry.is_cut_short {
            return Err(BudgetSpent);
        }
        let meeting = sample.solutions.iter().filter(|it| edit.is_met_by(self.typed, it));
        let mut count = meeting.take(TOO_MANY).count();
        if count == TOO_MANY || (sample.is_whole && count == 0) {
            return Ok(());
        }
        let Some(edited) = edit.apply(self.typed).filter(is_worth_a_search) else { return Ok(()) };
        if !sample.is_whole {
            let solutions = self.gather(&edited, TOO_MANY)?;
            count = solutions.len();
            for solution in solutions {
                if sample.solutions.iter().all(|known| known.digits != solution.digits) {
                    sample.solutions.push(solution);
                }
            }
        }
        if count == 1 {
            self.proved.push((edit, edited));
        }
        Ok(())
    }

    fn gather(&mut self, puzzle: &Puzzle, limit: usize) -> Result<Vec<Puzzle>, BudgetSpent> {
        self.inquiry.ask(puzzle, self.guesses_each, |solver| solver.gather(puzzle, limit))
    }
}

fn is_worth_a_search(puzzle: &Puzzle) -> bool {
    if puzzle.rules.digits_are_interchangeable() {
        puzzle.could_be_proper()
    } else {
        puzzle.clash().is_none()
    }
}

/// Published puzzles have their cages and regions in one piece, and mostly their givens in a pattern.
fn likeliest_first(typed: &Unchecked, mut proved: Vec<(Edit, Puzzle)>) -> Vec<Repair> {
    // Fewer givens than would fill a row are too often symmetric by chance.
    let has_pattern =
        |puzzle: &Puzzle| puzzle.givens().count() >= puzzle.side() && is_symmetric(puzzle);
    proved.sort_by_cached_key(|(edit, puzzle)| {
        let is_swap = matches!(edit, Edit::Swap(_));
        (is_swap, puzzle.rules.breaks(), !has_pattern(puzzle), edit.rarity(typed))
    });
    let repair = |(edit, puzzle): (Edit, Puzzle)| Repair {
        squares: edit.squares(typed),
        is_symmetric: matches!(edit, Edit::Clue(_)) && has_pattern(&puzzle),
        instruction: edit.instruction(typed),
        puzzle,
    };
    proved.into_iter().map(repair).collect()
}

fn is_symmetric(puzzle: &Puzzle) -> bool {
    Symmetry::PUBLISHED.iter().any(|symmetry| {
        puzzle.givens().all(|spot| {
            let Square { row, column } = puzzle.rules.square_of(spot);
            let (row, column) = symmetry.turn((row, column), puzzle.side() - 1);
            puzzle.get(Square::new(row, column)).is_some()
        })
    })
}
