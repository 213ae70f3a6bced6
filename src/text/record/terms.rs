//! What the fields that held no puzzle say of the puzzles beside them, or inside their record.
//!
//! Invariant: a field that is added either states rules, or is inert, or makes those puzzles invalid.

use super::value::{DEEPEST, Inside, Value};
use crate::rules::Written;
use crate::rules::{BoxShape, Draft, Flaw};
use crate::text::error::Fault;
use crate::text::found::{Content, Found};
use crate::text::inert::{self, Beside, Doubt, Inert, Leftover, Purpose};
use crate::text::intake::Holder;
use crate::text::rule_words::Stated;
use crate::text::tidy::quoted;

pub const MARKS_ON_VARIANT: &str =
    "pencil marks are read only for classic puzzles; give the digits alone";

/// A container hands its terms down: clone the outer one's, [add](Terms::add) its own fields, and
/// [bind](Terms::bind) each puzzle that it gives. To bind a puzzle twice does no harm.
#[derive(Clone, Default)]
pub struct Terms {
    stated: Stated,
    shape: Option<BoxShape>,
    /// A field lists the rules, so the caller's defaults give way.
    has_list_of_rules: bool,
    /// The first thing that could be neither read nor skipped.
    obstacle: Option<Obstacle>,
    doubt: Option<Doubt>,
}

/// A fault that can be given to many puzzles.
#[derive(Clone)]
enum Obstacle {
    Flaw(Flaw),
    Unsupported(String),
    UnreadField { field: String, seems: &'static str },
}

impl Holder for Terms {}

impl Terms {
    /// Takes a field that went into no puzzle.
    pub fn add(&mut self, field: &Value) {
        self.add_beside(field, &Beside::default());
    }

    pub fn add_beside(&mut self, field: &Value, puzzle: &Beside) {
        self.add_as(&field.name, field, puzzle, 0);
    }

    /// Takes the name of a field that held puzzles, which is a heading over them.
    pub fn add_heading(&mut self, field: &Value) {
        if Purpose::of(&field.name) == Purpose::Switch {
            self.note(inert::judge(field.line, Leftover::Comment(&field.name)));
        }
    }

    /// Takes a comment that stands among the puzzles.
    pub fn add_comment(&mut self, line: u64, text: &str) {
        self.note(inert::judge(line, Leftover::Comment(text)));
    }

    /// Whether a field goes wholly into the puzzle beside it, so that nothing of it is left to keep.
    pub fn uses_up(field: &Value) -> bool {
        match Purpose::of(&field.name) {
            Purpose::Box => field.as_text().parse::<BoxShape>().is_ok(),
            Purpose::Rules => {
                let mut terms = Terms::default();
                terms.add(field);
                terms.is_binding()
            }
            _ => false,
        }
    }

    /// The error for a field that would bind puzzles which have already been given out.
    pub fn too_late(field: &Value) -> Option<Found> {
        let mut terms = Terms::default();
        terms.add(field);
        terms
            .changes_classic()
            .then(|| Found::bad(field.line, Fault::LateRule(quoted(&field.name))))
    }

    /// Whether they make any puzzle another one, or invalid.
    pub fn is_binding(&self) -> bool {
        self.changes_classic() || self.shape.is_some()
    }

    /// Whether they leave a classic puzzle just as it is.
    pub fn are_silent(&self) -> bool {
        !self.is_binding() && self.doubt.is_none()
    }

    fn changes_classic(&self) -> bool {
        self.obstacle.is_some()
            || self.stated != Stated::default()
            || self.shape.is_some_and(|shape| shape.side() != 9)
    }

    #[inline]
    pub fn bind(&self, found: &mut Found) {
        if found.doubt.is_none() {
            found.doubt = self.doubt.clone();
        }
        let draft = match &found.content {
            Content::Grid(grid) if self.is_binding() => {
                Ok(Draft { givens: Written::spell(&grid.to_string()), ..Draft::default() })
            }
            Content::Draft(draft) if self.is_binding() || self.has_list_of_rules => {
                Ok(Draft::clone(draft))
            }
            Content::Marked(..) if self.changes_classic() => Err(Flaw(MARKS_ON_VARIANT.into())),
            _ => return,
        };
        let line = found.line;
        let bound = self.refusal(line);
        let ruled = || Found::of_draft(line, draft.and_then(|draft| self.ruled(draft)));
        found.content = bound.unwrap_or_else(ruled).content;
    }

    /// The error for what could be neither read nor skipped.
    pub fn refusal(&self, line: u64) -> Option<Found> {
        Some(match self.obstacle.clone()? {
            Obstacle::Flaw(flaw) => Found::of_draft(line, Err(flaw)),
            Obstacle::Unsupported(what) => Found::bad(line, Fault::Unsupported(what)),
            Obstacle::UnreadField { field, seems } => {
                Found::bad(line, Fault::UnreadField { field, seems })
            }
        })
    }

    fn ruled(&self, mut draft: Draft) -> Result<Draft, Flaw> {
        self.stated.check_parts_of(&draft)?;
        if self.has_list_of_rules || !self.stated.rules.is_empty() {
            draft.extras.get_or_insert_default().extend(&self.stated.rules);
        }
        draft.shape = draft.shape.or(self.shape);
        draft.is_bare_line = false;
        Ok(draft)
    }

    /// Takes a value as if it had this name.
    fn add_as(&mut self, name: &str, value: &Value, puzzle: &Beside, depth: usize) {
        let purpose = Purpose::of(name);
        let may_have_fields =
            matches!(purpose, Purpose::Rules | Purpose::Kind | Purpose::Copy | Purpose::Other);
        if may_have_fields && value.holds_objects() && depth < DEEPEST {
            self.add_insides(name, value, puzzle, depth + 1);
            return;
        }
        let text = value.as_text();
        if purpose == Purpose::Box && is_size(&text) {
            match text.trim().parse() {
                Ok(shape) => self.shape = Some(shape),
                Err(flaw) => self.obstruct(Obstacle::Flaw(flaw)),
            }
            return;
        }
        self.has_list_of_rules |= purpose == Purpose::Rules && !inert::is_off(&text);
        match inert::stated_by(name, &text) {
            Ok(stated) if stated == Stated::default() => {
                self.note(inert::judge(
                    value.line,
                    Leftover::FieldBeside { name, text: &text, puzzle },
                ));
            }
            Ok(stated) => self.state(stated),
            Err(flaw) => self.obstruct(Obstacle::Flaw(flaw)),
        }
    }

    fn add_insides(&mut self, name: &str, value: &Value, puzzle: &Beside, depth: usize) {
        let lists_rules = matches!(Purpose::of(name), Purpose::Rules | Purpose::Kind);
        let (Inside::List(parts) | Inside::Object(parts)) = value.inside() else { return };
        if is_cell(&parts) {
            let text = &value.source;
            self.note(inert::judge(value.line, Leftover::FieldBeside { name, text, puzzle }));
        }
        for part in &parts {
            let text = part.as_text();
            let is_plain = matches!(Purpose::of(&part.name), Purpose::Other);
            if part.name.is_empty() || (lists_rules && part.name == "name") {
                self.add_as(name, part, puzzle, depth);
            } else if lists_rules && is_plain && !inert::is_off(&text) {
                // Under `rules`, the name of a member is a word like any other.
                self.add_as(name, &Value::text("", &*part.name, part.line), puzzle, depth);
                if !inert::is_on(&text) {
                    self.add_as(name, part, puzzle, depth);
                }
            } else {
                self.add_as(&part.name, part, puzzle, depth);
            }
        }
    }

    fn state(&mut self, stated: Stated) {
        for rule in stated.rules {
            if !self.stated.rules.contains(&rule) {
                self.stated.rules.push(rule);
            }
        }
        for name in stated.drawn {
            if !self.stated.drawn.contains(&name) {
                self.stated.drawn.push(name);
            }
        }
        self.stated.is_killer |= stated.is_killer;
        self.stated.is_jigsaw |= stated.is_jigsaw;
    }

    fn note(&mut self, verdict: Result<Inert, Fault>) {
        match verdict {
            Ok(inert) => self.doubt = self.doubt.take().or(inert.into_doubt()),
            Err(Fault::Unsupported(what)) => self.obstruct(Obstacle::Unsupported(what)),
            Err(Fault::UnreadField { field, seems }) => {
                self.obstruct(Obstacle::UnreadField { field, seems });
            }
            Err(fault) => self.obstruct(Obstacle::Flaw(Flaw(fault.to_string()))),
        }
    }

    fn obstruct(&mut self, obstacle: Obstacle) {
        self.obstacle.get_or_insert(obstacle);
    }
}

/// As in `2x3`.
fn is_size(text: &str) -> bool {
    let sides = text.split_once(['x', 'X', '×']);
    sides.is_some_and(|(rows, columns)| {
        [rows, columns].iter().all(|it| it.trim().parse::<u32>().is_ok())
    })
}

/// Whether these members may be a row and a column, which say nothing one by one.
fn is_cell(members: &[Value]) -> bool {
    let is_axis = |member: &&Value| {
        matches!(&*inert::bare_name(&member.name), "row" | "r" | "y" | "column" | "col" | "c" | "x")
    };
    members.iter().filter(is_axis).count() > 1 && !members.iter().any(Value::holds_objects)
}
