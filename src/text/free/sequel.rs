//! What follows a puzzle may be more of it: its map of regions, its cages, or a rule. So the latest
//! puzzle is held while the next lines look like that, and only if they have already arrived.
//!
//! Invariant: a rule that cannot be read makes the nearest puzzle invalid, or both if two are as near,
//! and costs an error of its own if there is none.

use std::collections::VecDeque;

use crate::rules::{Draft, Flaw, Written};
use crate::text::error::{Fault, ReadError, Source};
use crate::text::found::{Content, Found};
use crate::text::inert::{Inert, Leftover, judge};

#[derive(Default)]
pub struct Sequel {
    /// Those to which nothing can be added.
    ready: VecDeque<Found>,
    latest: Option<Latest>,
    rule: Option<UnreadRule>,
    /// The proof for what was last skipped, or for the first of those that raised a doubt.
    skipped: Option<Inert>,
    /// Rules that join no grid are a puzzle of their own.
    pub clues_need_no_grid: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Line,
    Rows,
}

struct Latest {
    found: Found,
    shape: Shape,
}

/// A rule that waits for the puzzle after it.
struct UnreadRule {
    line: u64,
    fault: Fault,
    cost: Cost,
}

/// What a rule has cost so far.
#[derive(Clone, Copy, PartialEq)]
enum Cost {
    Nothing,
    /// The puzzle just above it, so it bears on the next only if that comes with no empty line.
    PuzzleAbove,
    /// An error, but it may as well belong to the next puzzle.
    Error,
}

impl Sequel {
    pub fn is_idle(&self) -> bool {
        self.latest.is_none() && self.rule.is_none()
    }

    /// Takes a result. A bare map joins the grid before it.
    pub fn push(&mut self, mut found: Found, shape: Shape) {
        if let Content::Draft(map) = &found.content
            && map.is_bare_map()
        {
            if self.join(map) {
                return;
            }
            // A line of digits in patches may as well be a puzzle with slips.
            let is_surely_map = shape == Shape::Rows || map.regions.iter().all(|it| it.is_letter());
            found = Found::flawed(found.line, map.regions.len().isqrt(), lone_map());
            if is_surely_map {
                return self.unread_list(found.line, Fault::Variant(lone_map()), false);
            }
        }
        if let Some(rule) = self.rule.take() {
            rule.spoil(&mut found);
        }
        self.release();
        self.latest = Some(Latest { found, shape });
    }

    /// Takes sections that came with no givens. `touches` says that no empty line is above them.
    pub fn push_sections(&mut self, found: Found, touches: bool) {
        if touches && self.fill_regions(&found) {
            return;
        }
        let Content::Draft(draft) = &found.content else { return self.push(found, Shape::Line) };
        let is_under_rows = self.latest.as_ref().is_some_and(|latest| latest.shape == Shape::Rows);
        let has_grid = !draft.regions.is_empty() || !draft.cages.is_empty();
        // A killer needs no givens, so it is more likely a puzzle of its own, unless it lacks a size.
        let may_join = match (draft.cages.is_empty(), has_grid) {
            _ if draft.is_whole_drawing() && (!touches || self.repeats_box(draft)) => false,
            (false, _) => touches && (is_under_rows || draft.needs_size()),
            (true, true) => true,
            (true, false) => touches,
        };
        // The error of damaged rows stands for the rest of their puzzle.
        let is_under_error = self.latest.as_ref().is_some_and(|latest| is_error(&latest.found));
        let is_covered = touches && is_under_rows && is_under_error;
        if draft.givens.is_empty() && (is_covered || (may_join && self.join(draft))) {
            return;
        }
        let stands_alone = has_grid || (self.clues_need_no_grid && draft.may_take_size());
        match draft.side() {
            Err(flaw) if draft.givens.is_empty() && !stands_alone => {
                self.unread_rule(found.line, Fault::Variant(flaw), touches);
            }
            _ => self.push(found, Shape::Line),
        }
    }

    /// Whether the latest puzzle has a `box:` too. That of rows may come from their bars.
    fn repeats_box(&self, draft: &Draft) -> bool {
        let Some(Latest { found, shape: Shape::Line }) = &self.latest else { return false };
        let Content::Draft(latest) = &found.content else { return false };
        latest.shape.is_some() && draft.shape.is_some()
    }

    /// Adds a draft with no givens to the latest puzzle, if that lacks what it has.
    fn join(&mut self, more: &Draft) -> bool {
        let Some(Latest { found, .. }) = &mut self.latest else { return false };
        let Some(draft) = draft_of(found) else { return false };
        let Some(joined) = draft.joined(more) else { return false };
        found.content = Content::Draft(Box::new(joined));
        true
    }

    /// Adds givens that came with their keyword to regions that came just before, with none.
    pub fn fill_regions(&mut self, givens: &Found) -> bool {
        if let Some(Latest { found, .. }) = &mut self.latest
            && let Content::Draft(map) = &found.content
            && map.givens.is_empty()
            && map.cages.is_empty()
            && let Some(givens) = draft_of(givens).filter(|draft| !draft.givens.is_empty())
            && let Some(joined) = givens.joined(map)
        {
            found.content = Content::Draft(Box::new(joined));
            return true;
        }
        false
    }

    pub fn unread_rule(&mut self, line: u64, fault: Fault, touches: bool) {
        if self.rule.is_some() {
            return;
        }
        let mut rule = UnreadRule { line, fault, cost: Cost::Nothing };
        if touches && let Some(latest) = &mut self.latest {
            rule.spoil(&mut latest.found);
            rule.cost = Cost::PuzzleAbove;
        }
        self.rule = Some(rule);
    }

    /// The same for a list or a map, which may as well be a puzzle of its own.
    pub fn unread_list(&mut self, line: u64, fault: Fault, touches: bool) {
        self.unread_rule(line, fault, touches);
        if self.latest.is_none()
            && let Some(rule) = &mut self.rule
            && rule.cost == Cost::Nothing
        {
            self.ready.push_back(Found::bad(line, rule.fault.again()));
            rule.cost = Cost::Error;
        }
    }

    /// Notes an empty line between puzzles.
    pub fn part(&mut self) {
        self.rule.take_if(|rule| rule.cost == Cost::PuzzleAbove);
        if let Some(rule) = &mut self.rule
            && let Some(latest) = &mut self.latest
        {
            rule.spoil(&mut latest.found);
            rule.cost = Cost::Error;
        }
    }

    /// Skips a line if it is inert, and else gives its error.
    pub fn pass<'a>(&mut self, source: &'a Source, kind: fn(&'a str) -> Leftover<'a>) {
        match judge(source.number, kind(&source.text)) {
            Ok(inert) => self.skip(inert),
            Err(fault @ Fault::Unsupported(_)) => self.unread_rule(source.number, fault, true),
            Err(fault) => self.push(Found::bad(source.number, fault), Shape::Line),
        }
    }

    pub fn skip(&mut self, inert: Inert) {
        if self.skipped.clone().and_then(Inert::into_doubt).is_none() {
            self.skipped = Some(inert);
        }
    }

    pub fn take_skipped(&mut self) -> Option<Inert> {
        self.skipped.take()
    }

    /// Whether a rule still waits for its puzzle.
    pub fn has_rule(&self) -> bool {
        self.rule.is_some()
    }

    /// Lets the latest puzzle go.
    pub fn release(&mut self) {
        if let Some(latest) = self.latest.take() {
            self.ready.push_back(latest.found);
        }
    }

    /// No more free text follows.
    pub fn finish(&mut self) {
        self.part();
        self.release();
        if let Some(rule) = self.rule.take()
            && rule.cost == Cost::Nothing
        {
            self.ready.push_back(Found::bad(rule.line, rule.fault));
        }
    }

    pub fn deliver(&mut self, out: &mut VecDeque<Found>) {
        out.append(&mut self.ready);
    }
}

impl UnreadRule {
    /// A fault in the puzzle itself is told first.
    fn spoil(&self, found: &mut Found) {
        if !is_error(found) {
            found.content = Content::Damaged(ReadError::at(self.line, self.fault.again()));
        }
    }
}

fn draft_of(found: &Found) -> Option<Draft> {
    match &found.content {
        Content::Grid(grid) => {
            Some(Draft { givens: Written::spell(&grid.to_string()), ..Draft::default() })
        }
        Content::Draft(draft) => Some(Draft::clone(draft)),
        Content::Marked(..) | Content::Flawed { .. } | Content::Damaged(_) => None,
    }
}

fn is_error(found: &Found) -> bool {
    matches!(found.content, Content::Damaged(_) | Content::Flawed { .. })
}

fn lone_map() -> Flaw {
    Flaw(
        "this is a map of regions, with no givens of its size just before it; write the two as \
         givens: and regions:"
            .into(),
    )
}
