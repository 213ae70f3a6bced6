//! Which elements are records, and what their fields are.
//!
//! An element's fields are its attributes, its text, and its children that have only text or a grid.
//! But a child is a record itself if it has a puzzle and fields of its own, or if it shares its tag
//! with a sibling that has a puzzle. An element with a record in it is a list: its puzzles come in the
//! order of its children, and its other fields govern them all.
//!
//! Invariant: every attribute, text and child goes to the picker or into the terms.

use std::collections::{HashMap, HashSet};

use super::inside::{add_fields_within, add_if_switch, as_json};
use crate::text::error::Fault;
use crate::text::found::Found;
use crate::text::free;
use crate::text::inert::names_solutions;
use crate::text::record::markup::grid::{self, Piece};
use crate::text::record::markup::tree::{Element, Node};
use crate::text::record::pick::{Picker, Within};
use crate::text::record::terms::Terms;
use crate::text::record::value::Value;
use crate::text::tidy::quoted;

#[derive(Default)]
pub struct Records {
    /// The lists of the containers that the last part left unfinished, the outermost last.
    unfinished: Vec<List>,
}

/// What the children of a list have shown so far.
#[derive(Default)]
struct List {
    terms: Terms,
    /// Each child with one of these tags must give a result.
    record_tags: HashSet<String>,
    /// An earlier part gave puzzles, which no later field can govern.
    has_given: bool,
}

/// An element, a text or a grid, once it has been read on its own.
struct Child<'a> {
    /// The field that it is to its parent.
    value: Value<'static>,
    element: Option<&'a Element>,
    /// Whether that field is all that it has.
    is_plain: bool,
    /// Whether its syntax is broken, so that its results are errors.
    is_broken: bool,
    found: Vec<Found>,
}

/// Whether a document with no puzzle is only a few inert words, as `<title>Monday</title>` is.
pub fn is_title(root: &Element) -> bool {
    let text = Value::text(&*root.tag, root.text(), root.line);
    root.is_leaf()
        && root.attributes.is_empty()
        && free::is_label(&text.source)
        && Terms::too_late(&text).is_none()
}

impl Records {
    /// The results of a document, or of the next part of one.
    pub fn read(&mut self, root: &Element, picker: &Picker) -> Vec<Found> {
        self.read_element(root, picker).found
    }

    fn read_element<'a>(&mut self, element: &'a Element, picker: &Picker) -> Child<'a> {
        let earlier = if element.is_continued { self.unfinished.pop() } else { None };
        let mut text = Value::text(element.tag.clone(), String::new(), element.line);
        let mut children = Vec::new();
        let mut comments = Terms::default();
        let pieces = grid::pieces(element);
        let has_elements =
            pieces.iter().any(|piece| matches!(piece, Piece::Node(Node::Element(_))));
        for piece in pieces {
            match piece {
                Piece::Node(Node::Element(child)) => {
                    children.push(self.read_element(child, picker))
                }
                Piece::Node(Node::Comment { line, text }) => comments.add_comment(*line, text),
                Piece::Node(Node::Damage { line, damage }) => {
                    children.push(Child::broken(Found::bad(*line, damage.fault())));
                }
                Piece::Node(node @ Node::Text { .. }) if has_elements && node.is_filler() => {}
                Piece::Node(Node::Text { line, text: more }) if has_elements => {
                    children.push(Child::of_text(&element.tag, more, *line, picker));
                }
                Piece::Node(Node::Text { text: more, .. }) => *text.source.to_mut() += more,
                Piece::Grid { line, written: Ok(grid), .. } if has_elements => {
                    children.push(Child::of_text(&element.tag, &grid, line, picker));
                }
                Piece::Grid { written: Ok(grid), .. } => *text.source.to_mut() += &(grid + "\n"),
                Piece::Grid { written: Err(error), .. } => children.push(Child::broken(*error)),
            }
        }
        text.source = text.source.trim_matches(['\n', '\r']).to_owned().into();

        let is_plain = element.attributes.is_empty() && children.is_empty();
        let mut own = Child::new(text, Some(element), is_plain);
        let mut list = earlier.unwrap_or_default();
        list.note_records(&children);
        if !element.is_whole() || !list.record_tags.is_empty() {
            own.is_plain = false;
            own.found = list.read(&own, children, picker);
        } else {
            own.read_as_record(children, picker);
        }
        for found in &mut own.found {
            comments.bind(found);
        }
        if element.is_unfinished {
            self.unfinished.push(list);
        }
        own
    }
}

impl<'a> Child<'a> {
    fn new(value: Value<'static>, element: Option<&'a Element>, is_plain: bool) -> Child<'a> {
        Child { value, element, is_plain, is_broken: false, found: Vec::new() }
    }

    fn broken(error: Found) -> Child<'a> {
        let child = Child::new(Value::text("", "", error.line), None, true);
        Child { is_broken: true, found: vec![error], ..child }
    }

    /// Text between elements has the name of the element that it is in.
    fn of_text(tag: &str, text: &str, line: u64, picker: &Picker) -> Child<'a> {
        let mut child = Child::new(Value::text(tag.to_owned(), text.to_owned(), line), None, true);
        let text = std::slice::from_ref(&child.value);
        if !picker.read_by_look(&child.value, Within::default()).is_empty() {
            picker.pick_any(text, Within::default(), &mut child.found);
        }
        child
    }

    fn tag(&self) -> &str {
        &self.value.name
    }

    fn attributes(&self) -> &'a [Value<'static>] {
        self.element.map_or(&[], |element| &element.attributes)
    }

    /// Its attributes, these fields, and its text.
    fn record(&self, fields: impl Iterator<Item = Value<'static>>) -> Vec<Value<'static>> {
        let mut record: Vec<_> = self.attributes().iter().cloned().chain(fields).collect();
        if record.is_empty() || !self.value.source.trim().is_empty() {
            record.push(self.value.clone());
        }
        record
    }

    fn read_as_record(&mut self, mut children: Vec<Child>, picker: &Picker) {
        if let Some(broken) = children.iter_mut().find(|child| child.is_broken) {
            self.found = std::mem::take(&mut broken.found);
            self.is_broken = true;
            return;
        }
        let fields = children.iter().filter(|child| child.is_field());
        let record = self.record(fields.map(|child| child.value.clone()));
        picker.pick_any(&record, Within::default(), &mut self.found);
        if names_solutions(self.tag()) {
            self.found.retain(|found| !found.may_be_solution());
        }
        if self.found.is_empty() {
            return;
        }
        let mut terms = Terms::default();
        for child in &children {
            child.add_inside(&mut terms);
        }
        for found in &mut self.found {
            terms.bind(found);
        }
    }

    fn is_field(&self) -> bool {
        self.is_plain || !self.value.source.trim().is_empty()
    }

    /// Adds what it has beside its text, when none of that is a puzzle.
    fn add_inside(&self, terms: &mut Terms) {
        let Some(element) = self.element else { return };
        if self.is_plain {
            add_if_switch(element, terms);
        } else {
            let json = as_json(element).to_string();
            terms.add(&Value::json(&*element.tag, &json, element.line));
            add_fields_within(element, terms);
        }
    }

    fn lacking(&self, picker: &Picker) -> Found {
        let leaves = self.element.into_iter().flat_map(Element::elements).filter(|it| it.is_leaf());
        let fields = leaves.map(|leaf| Value::text(leaf.tag.clone(), leaf.text(), leaf.line));
        picker.lacking(&self.record(fields), self.value.line)
    }
}

impl List {
    /// Notes the tags of the children that are records.
    fn note_records(&mut self, children: &[Child]) {
        if children.iter().all(|child| child.found.is_empty()) {
            return;
        }
        let mut counts = HashMap::<&str, usize>::new();
        for child in children {
            *counts.entry(child.tag()).or_default() += 1;
        }
        for child in children.iter().filter(|child| !child.found.is_empty()) {
            let has_twin = child.element.is_some() && counts[child.tag()] > 1;
            let is_record = has_twin || (!child.is_plain && !child.is_broken);
            if is_record && !self.record_tags.contains(child.tag()) {
                self.record_tags.insert(child.tag().to_owned());
            }
        }
    }

    fn read(&mut self, own: &Child, children: Vec<Child>, picker: &Picker) -> Vec<Found> {
        let mut all = Vec::new();
        let fields = own.record(std::iter::empty());
        let has_puzzle = |field: &Value| !picker.read_by_look(field, Within::default()).is_empty();
        if fields.iter().any(has_puzzle) {
            picker.pick_any(&fields, Within::default(), &mut all);
        }
        for field in fields.iter().filter(|field| !has_puzzle(field)) {
            self.terms.add(field);
        }
        for child in children {
            let is_whole = child.element.is_none_or(Element::is_whole);
            let is_record = child.element.is_some() && self.record_tags.contains(child.tag());
            if !child.found.is_empty() || !is_whole {
                all.extend(child.found);
            } else if is_record {
                all.push(child.lacking(picker));
            } else {
                self.add_field(&child, &mut all);
            }
        }
        if names_solutions(own.tag()) {
            all.retain(|found| !found.is_full());
        }
        for found in &mut all {
            self.terms.bind(found);
        }
        self.has_given |= !all.is_empty();
        all
    }

    fn add_field(&mut self, child: &Child, out: &mut Vec<Found>) {
        let was_binding = self.terms.is_binding();
        if child.is_field() {
            self.terms.add(&child.value);
        }
        child.add_inside(&mut self.terms);
        if self.has_given && self.terms.is_binding() && !was_binding {
            let fault = Fault::LateRule(quoted(child.tag()));
            out.push(Found::bad(child.value.line, fault));
        }
    }
}
