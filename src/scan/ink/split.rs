//! Sets apart the digits that an app shows as its player's.
//!
//! Every digit starts as a given. Each cue in turn parts the givens into groups, and if one group
//! can be the puzzle, the others become entries. Apps also *mark* digits, givens and entries alike:
//! the selected digit, and those that clash. The looks of a marked digit say nothing, so it stays a
//! given unless the rules or the puzzle's symmetry speak against it.

use super::Looks;
use super::cue::{Cue, is_tinged};
use super::glyph::hue;
use super::pattern::{fills_a_unit, is_only_highlight, is_symmetric, on_rare_ground, opposite};
use crate::grid::{Cell, CellSet, DigitSet, FEWEST_CLUES, Grid};
use crate::scan::rank::median;
use crate::search::{Verdict, only_solution};

/// A group that holds the givens has at least so many, since some may be marked.
const SMALLEST_CORE: usize = FEWEST_CLUES - 3;
/// So few digits, taken from a solution by chance, seldom make a proper puzzle.
const TOO_FEW_FOR_CHANCE: usize = 34;
/// Few puzzles have more givens than this.
const MOST_USUAL: usize = 40;
/// No highlight or chequering of boxes covers more cells than this.
const MOST_HIGHLIGHTED: usize = 54;
/// A cell that is redder than this is flagged, and not just selected.
const ALARM_REDNESS: f32 = 140.0;
/// If more marked digits than this disagree with the rest, the rest may be what was misread.
const MOST_MARKED_MISTAKES: usize = 3;

/// Which digits are not givens.
#[derive(Clone, Copy, Default)]
pub struct Split {
    pub entries: CellSet,
    /// The digits that might belong on the other side.
    pub unsure: CellSet,
    /// A cell on which two likely splits, with different solutions, disagree.
    pub contested: Option<Cell>,
}

/// One way to choose the givens.
#[derive(Clone, Copy)]
struct Choice {
    givens: CellSet,
    unsure: CellSet,
    contested: Option<Cell>,
    solution: Result<Grid, Verdict>,
}

impl Choice {
    /// Entries hardly ever keep a pattern symmetric, so such a choice is the whole puzzle.
    fn is_whole(&self) -> bool {
        self.solution.is_ok() && is_symmetric(self.givens) && self.givens.len() < 81
    }

    /// A narrower choice, with the doubts of this one that it does not remove.
    fn narrowed_to(self, narrower: Choice) -> Choice {
        let confirms = narrower.solution.is_ok() && narrower.solution == self.solution;
        let open = self.contested.filter(|&cell| !confirms || narrower.givens.contains(cell));
        let unsure = narrower.unsure | (self.unsure & narrower.givens);
        Choice { unsure, contested: open.or(narrower.contested), ..narrower }
    }
}

pub fn split(looks: &Looks, digits: &Grid) -> Split {
    let filled: CellSet = digits.clues().map(|(cell, _)| cell).collect();
    let on_rare_ground = on_rare_ground(looks, digits);
    let board = Board { looks, digits, filled, on_rare_ground };
    let mut choice = board.choice(filled);
    for cue in Cue::ALL {
        if choice.is_whole() {
            break;
        }
        let narrower =
            board.whole_style(choice.givens).or_else(|| board.narrow(choice.givens, cue));
        if let Some(narrower) = narrower {
            choice = choice.narrowed_to(narrower);
        }
    }
    choice = board.with_marked_partners(choice);
    if choice.solution == Err(Verdict::Unsolvable) && looks.is_screen() {
        // The wrong entry may differ from the givens only by the mark on its cell.
        let marked = board.on_rare_ground & choice.givens;
        let settled = board.settle(choice.givens - marked, marked);
        if settled.solution.is_ok() {
            choice = settled;
        }
    }
    if choice.solution.is_ok() && !choice.is_whole() {
        choice = board.with_needed_entries_in_doubt(choice);
    }
    // An app flags a wrong digit in red. The solution must not rest on it.
    for cell in (choice.givens & on_rare_ground).iter() {
        let [redness, _] = hue(looks.ground(cell).tone);
        if redness > ALARM_REDNESS && !board.clashes(cell) {
            choice.unsure = choice.unsure.with(cell);
            if board.choice(choice.givens.without(cell)).solution != choice.solution {
                choice.contested = Some(cell);
            }
        }
    }
    Split { entries: filled - choice.givens, unsure: choice.unsure, contested: choice.contested }
}

struct Board<'a> {
    looks: &'a Looks,
    digits: &'a Grid,
    filled: CellSet,
    on_rare_ground: CellSet,
}

impl Board<'_> {
    fn choice(&self, givens: CellSet) -> Choice {
        let mut puzzle = Grid::EMPTY;
        for cell in givens.iter() {
            puzzle.set(cell, self.digits.get(cell));
        }
        Choice { givens, unsure: CellSet::EMPTY, contested: None, solution: only_solution(&puzzle) }
    }

    /// A symmetric puzzle of a usual size that any one cue finds among `givens`.
    fn whole_style(&self, givens: CellSet) -> Option<Choice> {
        let mut choices = Cue::ALL.into_iter().filter_map(|cue| self.narrow(givens, cue));
        choices.find(|it| it.is_whole() && it.givens.len() <= MOST_USUAL && it.contested.is_none())
    }

    /// Takes back the highlighted digits that alone are missing from a symmetric puzzle.
    fn with_marked_partners(&self, choice: Choice) -> Choice {
        let partners: CellSet = choice.givens.iter().map(opposite).collect();
        let missing = partners - choice.givens;
        if !missing.is_within(self.on_rare_ground & self.filled) {
            return choice;
        }
        let mended = self.choice(choice.givens | missing);
        if !mended.is_whole() || mended.solution != choice.solution {
            return choice;
        }
        Choice { givens: mended.givens, unsure: choice.unsure | missing, ..choice }
    }

    /// Some digits may look like entries, though the rest have several solutions without them. If
    /// their ink says so they are unsure, and if their cells say so too they are entries.
    fn with_needed_entries_in_doubt(&self, choice: Choice) -> Choice {
        let open_choice = |cue| {
            let choices = self.choices(choice.givens, cue);
            choices.first().copied().filter(|it| it.solution == Err(Verdict::Multiple))
        };
        let Some(by_ink) = [Cue::Hue, Cue::Darkness].into_iter().find_map(open_choice) else {
            return choice;
        };
        let mut by_ground = [Cue::Shade, Cue::Tint].into_iter().filter_map(open_choice);
        if by_ground.any(|it| it.givens == by_ink.givens) {
            return by_ink;
        }
        Choice { unsure: choice.unsure | (choice.givens - by_ink.givens), ..choice }
    }

    /// The ways in which the cue parts `givens`, the most formal style first.
    fn choices(&self, givens: CellSet, cue: Cue) -> Vec<Choice> {
        let blanks = (CellSet::ALL - self.filled).only_if(cue.is_of_ground());
        let groups = cue.groups(self.looks, givens | blanks);
        if cue.is_of_ground() && is_only_highlight(&groups) {
            return Vec::new();
        }
        let mut cores = groups.clone();
        cores.retain(|&core| core.len() >= SMALLEST_CORE && !core.meets(blanks));
        if cue.is_of_ground() {
            // That is the highlight of a row or a box.
            cores.retain(|&core| core.len() > MOST_HIGHLIGHTED || !fills_a_unit(core));
        }
        let formality =
            |core: CellSet| median(core.iter().map(|cell| cue.formality(self.looks, cell)));
        cores.sort_by(|&a, &b| formality(b).total_cmp(&formality(a)));
        cores.iter().filter_map(|&core| self.around(core, &groups, givens, cue)).collect()
    }

    /// The part of `givens` that the cue shows to be the puzzle, if it shows one.
    fn narrow(&self, givens: CellSet, cue: Cue) -> Option<Choice> {
        let choices = self.choices(givens, cue);
        let proper: Vec<Choice> =
            choices.iter().copied().filter(|it| it.solution.is_ok()).collect();
        let likeliest = proper.iter().min_by_key(|choice| {
            let count = choice.givens.len();
            (count > MOST_USUAL, !choice.is_whole(), count > TOO_FEW_FOR_CHANCE)
        });
        let Some(mut best) = likeliest.copied() else {
            // A wrong entry or a misread digit may still be among them.
            return choices.first().copied().filter(|it| it.solution == Err(Verdict::Unsolvable));
        };
        let is_telling = best.is_whole() || best.givens.len() <= TOO_FEW_FOR_CHANCE;
        if cue.is_of_ground() && proper.len() > 1 && !is_telling {
            // Apps shade either side, and nothing else tells which this is.
            best.unsure |= best.givens;
        }
        Some(contest(best, &proper))
    }

    /// The choice in which `core` has the style of the givens, unless no other style is left.
    fn around(&self, core: CellSet, groups: &[CellSet], all: CellSet, cue: Cue) -> Option<Choice> {
        let mut entries = CellSet::EMPTY;
        let mut marked = CellSet::EMPTY;
        for &group in groups.iter().filter(|&&group| group != core) {
            // A 1 may be thinner than the other digits, and an old-style 2 shorter.
            if cue.is_of_shape() && self.unseen_in(core, group) == group {
                continue;
            }
            if self.is_marked(group, core, cue) {
                marked |= group;
            } else {
                entries |= group & all;
            }
        }
        if (entries | marked).len() < cue.fewest_entries() {
            return None;
        }
        let sure = all - entries - marked;
        let choice = self.settle(sure, marked);
        if choice.solution != Err(Verdict::Multiple) {
            return Some(choice);
        }
        // A given is missing. Its mark may have the same colour as the entries.
        let clashing: CellSet = entries.iter().filter(|&cell| self.clashes(cell)).collect();
        let suspects = self.unseen_in(core, entries) | clashing | (entries & self.on_rare_ground);
        Some(self.settle(sure, marked | suspects))
    }

    /// Whether a group stands out for another reason than being the player's.
    fn is_marked(&self, group: CellSet, core: CellSet, cue: Cue) -> bool {
        if !group.is_within(self.filled) {
            return false;
        }
        let digit = group.first().and_then(|cell| self.digits.get(cell));
        let is_one_digit = group.iter().all(|cell| self.digits.get(cell) == digit);
        let is_selected_digit = is_one_digit && self.unseen_in(core, group) == group;
        let is_clash = group.has_several() && group.iter().all(|cell| self.clashes(cell));
        let is_highlighted = match cue {
            Cue::Hue => is_tinged(self.looks, group, core),
            _ => group.is_within(self.on_rare_ground),
        };
        is_selected_digit || is_clash || is_highlighted
    }

    /// Those of `cells` whose digit is nowhere in `core`.
    fn unseen_in(&self, core: CellSet, cells: CellSet) -> CellSet {
        let seen: DigitSet = core.iter().filter_map(|cell| self.digits.get(cell)).collect();
        let is_unseen =
            |&cell: &Cell| self.digits.get(cell).is_some_and(|digit| !seen.contains(digit));
        cells.iter().filter(is_unseen).collect()
    }

    fn clashes(&self, cell: Cell) -> bool {
        cell.peers().iter().any(|peer| self.digits.get(peer) == self.digits.get(cell))
    }

    /// Adds to the sure givens those of the marked digits that can be givens too.
    fn settle(&self, core: CellSet, marked: CellSet) -> Choice {
        let mut tries = vec![self.choice(core), self.choice(core | marked)];
        if tries.iter().all(|choice| choice.solution.is_err()) {
            tries.extend(marked.iter().map(|wrong| self.choice(core | marked.without(wrong))));
        }
        let proper: Vec<Choice> = tries.iter().copied().filter(|it| it.solution.is_ok()).collect();
        let Some(&first @ Choice { solution: Ok(solution), .. }) = proper.first() else {
            return Choice { unsure: marked, ..tries[1] };
        };
        let is_right = |&cell: &Cell| self.digits.get(cell) == solution.get(cell);
        let right: CellSet = marked.iter().filter(is_right).collect();
        let mut choice = Choice { givens: core | right, unsure: marked, ..contest(first, &proper) };
        if (marked - right).len() > MOST_MARKED_MISTAKES {
            choice.contested = (marked - right).first();
        }
        let paired = right.iter().filter(|&cell| choice.givens.contains(opposite(cell)));
        let symmetric = core | paired.collect();
        if is_symmetric(symmetric) && self.choice(symmetric).solution.is_ok() {
            choice.givens = symmetric;
            choice.unsure = marked.iter().filter(|&cell| marked.contains(opposite(cell))).collect();
        }
        choice
    }
}

/// Notes where `best` differs from a proper choice with another solution.
fn contest(best: Choice, proper: &[Choice]) -> Choice {
    let rival = proper.iter().find(|choice| choice.solution != best.solution);
    let contested = rival.and_then(|rival| (best.givens - rival.givens).first());
    Choice { contested: best.contested.or(contested), ..best }
}
