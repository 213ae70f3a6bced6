//! What the fields that held no puzzle say of the puzzles beside them, or inside their record.
//!
//! Invariant: a field that is added either states rules, or is inert, or makes those puzzles invalid.

use super::value::Value;
use crate::rules::{Draft, Flaw};
use crate::text::error::Fault;
use crate::text::found::{Content, Found};
use crate::text::inert::{self, Doubt, Leftover};
use crate::text::notation;
use crate::text::rule_words::{self, Stated};
use crate::text::tidy::quoted;

/// A container hands its terms down: clone the outer one's, [add](Terms::add) its own fields, and
/// [bind](Terms::bind) each puzzle that it gives. To bind a puzzle twice does no harm.
#[derive(Clone, Default)]
pub struct Terms {
    stated: Stated,
    /// The first thing that could be neither read nor skipped.
    obstacle: Option<Obstacle>,
    doubt: Option<Doubt>,
}

#[derive(Clone)]
enum Obstacle {
    Flaw(Flaw),
    Unsupported(String),
}

impl Terms {
    /// Takes a field that went into no puzzle.
    pub fn add(&mut self, field: &Value) {
        let text = field.as_text();
        match inert::stated_by(&field.name, &text) {
            Ok(stated) if stated == Stated::default() => self.judge(field, &text),
            Ok(stated) => self.state(stated),
            Err(flaw) => self.obstruct(Obstacle::Flaw(flaw)),
        }
    }

    /// The error for a field that would bind puzzles which have already been given out.
    pub fn too_late(field: &Value) -> Option<Found> {
        let mut terms = Terms::default();
        terms.add(field);
        terms.is_binding().then(|| Found::bad(field.line, Fault::LateRule(quoted(&field.name))))
    }

    /// Whether they make any puzzle another one, or invalid.
    pub fn is_binding(&self) -> bool {
        self.obstacle.is_some() || self.stated != Stated::default()
    }

    pub fn bind(&self, found: &mut Found) {
        if found.doubt.is_none() {
            found.doubt = self.doubt.clone();
        }
        if !self.is_binding() {
            return;
        }
        let line = found.line;
        let draft = match &found.content {
            Content::Grid(grid) => {
                Ok(Draft { givens: notation::spell(&grid.to_string()), ..Draft::default() })
            }
            Content::Draft(draft) => Ok(Draft::clone(draft)),
            Content::Marked(..) => Err(Flaw(
                "pencil marks are read only for classic puzzles; give the digits alone".into(),
            )),
            Content::Flawed { .. } | Content::Damaged(_) => return,
        };
        let bound = match self.obstacle.clone() {
            Some(Obstacle::Flaw(flaw)) => Found::of_draft(line, Err(flaw)),
            Some(Obstacle::Unsupported(what)) => Found::bad(line, Fault::Unsupported(what)),
            None => Found::of_draft(line, draft.and_then(|draft| self.ruled(draft))),
        };
        found.content = bound.content;
    }

    fn ruled(&self, mut draft: Draft) -> Result<Draft, Flaw> {
        if self.stated.is_killer && draft.cages.is_empty() {
            return Err(Flaw("a killer needs its cages:; add their map and sums".into()));
        }
        if self.stated.is_jigsaw && draft.regions.is_empty() {
            return Err(Flaw("a jigsaw needs its regions:; add their map".into()));
        }
        for &rule in &self.stated.rules {
            draft.extras.get_or_insert_default().push(rule);
        }
        Ok(draft)
    }

    fn state(&mut self, stated: Stated) {
        for rule in stated.rules {
            if !self.stated.rules.contains(&rule) {
                self.stated.rules.push(rule);
            }
        }
        self.stated.is_killer |= stated.is_killer;
        self.stated.is_jigsaw |= stated.is_jigsaw;
    }

    fn judge(&mut self, field: &Value, text: &str) {
        match inert::judge(field.line, Leftover::Field { name: &field.name, text }) {
            Ok(inert) => self.doubt = self.doubt.take().or(inert.into_doubt()),
            Err(Fault::Unsupported(what)) => self.obstruct(Obstacle::Unsupported(what)),
            Err(fault) => self.obstruct(Obstacle::Flaw(Flaw(fault.to_string()))),
        }
    }

    fn obstruct(&mut self, obstacle: Obstacle) {
        self.obstacle.get_or_insert(obstacle);
    }
}
