//! Why a puzzle is not proper, and what would mend it.

use std::fmt;

use super::count::ENOUGH_FOR_A_VERDICT;
use super::{BrokenRule, Cause, Engine, NoAnswer, likely_cause, refuse_clash, without_marks};
use crate::diagnose;
use crate::grid::{Cell, Grid, Marks};
use crate::rules::{AnyPuzzle, Puzzle, Square};
use crate::search::Verdict;
use crate::text::{Batch, ReadError, Route};
use crate::variant::{self, Conflict, Inquiry, NamedClue};

/// A verdict, and all that can be said of the reasons for it. Squares are in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// How many solutions there are.
    pub verdict: Verdict,
    /// Givens that break a rule, if any do.
    pub clash: Option<BrokenRule>,
    /// Each single edit that makes the puzzle proper, the likeliest first, if those were sought.
    /// Where pencil marks leave several solutions, the list is empty: no clue is to blame.
    pub repairs: Option<Vec<AnyRepair>>,
    /// The squares that are not the same in all solutions.
    pub differ: Vec<Square>,
    /// Clues that cannot all be right.
    pub conflict: Vec<Square>,
    /// The first square of each cage whose sum has a part in that.
    pub cages: Vec<Square>,
    /// The drawn clues that have a part in it, and the pairs of cells under a negative rule.
    pub drawn: Vec<NamedClue>,
    /// What is probably wrong, if it is not a clue.
    pub cause: Option<Cause>,
    /// Whether a variant's budget ran out after the verdict. If so, repairs may be missing, `differ`
    /// may be empty, and a conflict may hold more than it need.
    pub is_cut_short: bool,
    /// Whether its regions or cages are such that it could not be read as a puzzle at all.
    pub is_refused: bool,
    /// The proper puzzle that is left without the pencil marks, if those leave no solution.
    pub without_marks: Option<Grid>,
}

/// An edit that makes a puzzle of any kind proper. Displayed as an instruction.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnyRepair {
    /// The puzzle after the edit.
    pub puzzle: AnyPuzzle,
    /// The squares that it touches.
    pub squares: Vec<Square>,
    /// Whether the clues then stand in a symmetric pattern, as published ones mostly do.
    pub is_symmetric: bool,
    instruction: String,
}

impl Engine {
    /// Finds what is wrong with a puzzle, even one whose givens clash.
    ///
    /// # Errors
    /// If the budget is spent before there is a verdict. The reasons have what is left of it.
    pub fn diagnose(&mut self, puzzle: &AnyPuzzle) -> Result<Diagnosis, NoAnswer> {
        let guesses_before = self.general.guesses();
        let verdict = Verdict::of_count(self.count_alone(puzzle, ENOUGH_FOR_A_VERDICT)?);
        let spent = self.general.guesses() - guesses_before;
        Ok(self.account_for(puzzle, verdict, spent))
    }

    /// Does the same for each puzzle of a batch.
    pub fn diagnose_batch(&mut self, batch: &Batch) -> Vec<Result<Diagnosis, NoAnswer>> {
        let counts = self.classic.count_batch(&batch.for_the_lanes(), ENOUGH_FOR_A_VERDICT);
        let mut verdicts = counts.into_iter().map(Verdict::of_count);
        let routed = batch.readings().flatten().zip(batch.routes());
        routed
            .map_while(|(reading, route)| match route {
                Route::Lanes(_) => Some(Ok(self.account_for(&reading.puzzle, verdicts.next()?, 0))),
                Route::Alone => Some(self.diagnose(&reading.puzzle)),
            })
            .collect()
    }

    /// Seeks the slip in a puzzle that the reader [refused](ReadError::may_be_slip) for its regions
    /// or cages. There is no diagnosis of any other error.
    pub fn diagnose_refused(&mut self, error: &ReadError) -> Option<Diagnosis> {
        let typed = error.refused()?;
        let budget = self.general.budget_under(&typed.rules);
        let mut inquiry = Inquiry::new(&mut self.general, budget);
        let repairs = inquiry.repairs_of_refused(typed);
        Some(Diagnosis {
            repairs: Some(repairs.into_iter().map(AnyRepair::from).collect()),
            cause: typed.rules.split_cage().map(Cause::SplitCage),
            is_cut_short: inquiry.is_cut_short,
            is_refused: true,
            ..Diagnosis::bare(Verdict::Unsolvable)
        })
    }

    /// `spent` is how much of a variant's budget has gone on the verdict.
    fn account_for(&mut self, puzzle: &AnyPuzzle, verdict: Verdict, spent: u64) -> Diagnosis {
        if verdict == Verdict::Unique {
            return Diagnosis::bare(verdict);
        }
        let mut diagnosis = match puzzle {
            AnyPuzzle::Classic(grid) => self.diagnose_digits(grid, verdict),
            AnyPuzzle::Marked(marked) => {
                self.diagnose_marks(&marked.digits, &marked.marks, verdict)
            }
            AnyPuzzle::Variant(puzzle) => self.diagnose_variant(puzzle, verdict, spent),
        };
        diagnosis.clash = refuse_clash(puzzle).err();
        if verdict == Verdict::Unsolvable {
            diagnosis.without_marks = without_marks(puzzle);
        }
        diagnosis
    }

    fn diagnose_digits(&mut self, grid: &Grid, verdict: Verdict) -> Diagnosis {
        let mut diagnosis = Diagnosis::bare(verdict);
        let repairs = diagnose::repairs(&mut self.classic, grid);
        if verdict == Verdict::Multiple {
            diagnosis.differ = squares(diagnose::undecided_cells(&mut self.classic, grid));
            diagnosis.cause = likely_cause(&AnyPuzzle::Classic(*grid), verdict);
        } else if repairs.is_empty() {
            diagnosis.conflict = squares(diagnose::conflicting_clues(&mut self.classic, grid));
        }
        diagnosis.repairs = Some(repairs.into_iter().map(AnyRepair::from).collect());
        diagnosis
    }

    /// Repairs are for the digits, and so stand only if those alone have no solution.
    fn diagnose_marks(&mut self, grid: &Grid, marks: &Marks, verdict: Verdict) -> Diagnosis {
        if self.classic.count_batch(&[*grid], 1) == [0] {
            return self.diagnose_digits(grid, Verdict::Unsolvable);
        }
        let mut diagnosis = Diagnosis::bare(verdict);
        if verdict == Verdict::Multiple {
            diagnosis.repairs = Some(Vec::new());
            diagnosis.differ = squares(self.undecided_under_marks(grid, marks));
        } else {
            let fault = diagnose::marks_fault(marks);
            diagnosis.cause = Some(fault.map_or(Cause::MarksRuleOutAll, Cause::Marks));
        }
        diagnosis
    }

    /// The cells in which some solution that keeps to the marks differs from the first.
    fn undecided_under_marks(&mut self, grid: &Grid, marks: &Marks) -> Vec<Cell> {
        let Some(first) = self.classic.solve_marks(marks).solution() else { return Vec::new() };
        let mut undecided = diagnose::undecided_cells(&mut self.classic, grid);
        undecided.retain(|&cell| {
            let Some(digit) = first.get(cell) else { return false };
            let mut others = *marks;
            others.remove(cell, digit);
            self.classic.count_marks(&others, 1) > 0
        });
        undecided
    }

    fn diagnose_variant(&mut self, puzzle: &Puzzle, verdict: Verdict, spent: u64) -> Diagnosis {
        let guesses_left = self.general.budget_for(puzzle).saturating_sub(spent);
        let mut inquiry = Inquiry::new(&mut self.general, guesses_left);
        let mut diagnosis = Diagnosis::bare(verdict);
        let repairs;
        if verdict == Verdict::Multiple {
            diagnosis.differ = inquiry.undecided(puzzle).unwrap_or_default();
            repairs = inquiry.repairs_of_ambiguous(puzzle, &diagnosis.differ);
        } else {
            // This is one question, so it goes before the many that may spend the budget.
            diagnosis.cause = inquiry.intended_boxes(puzzle).map(Cause::TurnedBoxes);
            let mut conflict = inquiry.rough_conflict(puzzle);
            repairs = inquiry.repairs_of_unsolvable(puzzle, &conflict);
            // With no repair the conflict is all that a person has to go on, so it is worth more.
            if repairs.is_empty() && !inquiry.is_cut_short {
                conflict = inquiry.conflict(puzzle);
                if conflict == Conflict::default() {
                    diagnosis.cause = Some(Cause::NoGridFits);
                }
            }
            diagnosis.conflict = conflict.clues;
            diagnosis.cages = conflict.cages;
            diagnosis.drawn = conflict.drawn;
        }
        if diagnosis.cause.is_none() {
            diagnosis.cause = puzzle.rules.split_cage().map(Cause::SplitCage);
        }
        diagnosis.repairs = Some(repairs.into_iter().map(AnyRepair::from).collect());
        diagnosis.is_cut_short = inquiry.is_cut_short;
        diagnosis
    }
}

impl Diagnosis {
    fn bare(verdict: Verdict) -> Diagnosis {
        Diagnosis {
            verdict,
            clash: None,
            repairs: None,
            differ: Vec::new(),
            conflict: Vec::new(),
            cages: Vec::new(),
            drawn: Vec::new(),
            cause: None,
            is_cut_short: false,
            is_refused: false,
            without_marks: None,
        }
    }
}

pub(super) fn squares(cells: Vec<Cell>) -> Vec<Square> {
    cells.into_iter().map(Square::from).collect()
}

impl From<diagnose::Repair> for AnyRepair {
    fn from(repair: diagnose::Repair) -> AnyRepair {
        AnyRepair {
            puzzle: repair.puzzle.into(),
            squares: squares(repair.edit.cells()),
            is_symmetric: repair.symmetric,
            instruction: repair.edit.to_string(),
        }
    }
}

impl From<variant::Repair> for AnyRepair {
    fn from(repair: variant::Repair) -> AnyRepair {
        let variant::Repair { puzzle, squares, is_symmetric, instruction } = repair;
        AnyRepair { puzzle: puzzle.into(), squares, is_symmetric, instruction }
    }
}

impl fmt::Display for AnyRepair {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.instruction)
    }
}
