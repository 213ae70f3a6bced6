//! The elements of a document, as far as it has been parsed.
//!
//! A document is read when it ends, so that a rule may stand anywhere in it. An element that grows
//! longer than a record may be is no record but a container, and is handed over in parts.
//!
//! Invariant: a tree is at most [`DEEPEST`] deep, and holds little more than [`LONGEST`] bytes.

use crate::text::error::Fault;
use crate::text::record::value::{DEEPEST, Value};
use crate::text::window::LONGEST;

/// The bytes in each part of a container but the first.
const PART: usize = LONGEST / 16;

#[derive(Default)]
pub struct Element {
    pub tag: String,
    pub line: u64,
    pub attributes: Vec<Value<'static>>,
    pub children: Vec<Node>,
    /// Its attributes and first children came in an earlier part.
    pub is_continued: bool,
    /// More of its children will come in a later part.
    pub is_unfinished: bool,
}

pub enum Node {
    Element(Element),
    Text {
        line: u64,
        text: String,
    },
    Comment {
        line: u64,
        text: String,
    },
    /// What the parser could not make out.
    Damage {
        line: u64,
        damage: Damage,
    },
}

#[derive(Clone)]
pub enum Damage {
    /// With the reason.
    BadXml(String),
    TooDeep,
    TooLong,
}

impl Damage {
    pub fn fault(&self) -> Fault {
        match self {
            Damage::BadXml(reason) => Fault::BadXml(reason.clone()),
            Damage::TooDeep => Fault::TooDeep,
            Damage::TooLong => Fault::RecordTooLong,
        }
    }
}

impl Node {
    pub fn element(&self) -> Option<&Element> {
        if let Node::Element(element) = self { Some(element) } else { None }
    }

    /// Whether it may stand between two cells or rows.
    pub fn is_filler(&self) -> bool {
        match self {
            Node::Text { text, .. } => text.trim().is_empty(),
            Node::Comment { .. } => true,
            Node::Element(_) | Node::Damage { .. } => false,
        }
    }
}

impl Element {
    pub fn new(tag: impl Into<String>, line: u64) -> Element {
        Element { tag: tag.into(), line, ..Element::default() }
    }

    /// The children that are elements.
    pub fn elements(&self) -> impl Iterator<Item = &Element> + Clone {
        self.children.iter().filter_map(Node::element)
    }

    pub fn is_leaf(&self) -> bool {
        self.elements().next().is_none()
    }

    pub fn is_whole(&self) -> bool {
        !self.is_continued && !self.is_unfinished
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|attribute| attribute.is_called(name, 0));
        found.map(|attribute| &*attribute.source)
    }

    /// Its own text, without that of the elements in it.
    pub fn text(&self) -> String {
        let mut all = String::new();
        for child in &self.children {
            if let Node::Text { text, .. } = child {
                all += text;
            }
        }
        all
    }

    /// Whether any element inside it passes the test.
    pub fn contains(&self, test: &impl Fn(&Element) -> bool) -> bool {
        self.elements().any(|child| test(child) || child.contains(test))
    }
}

#[derive(Default)]
pub struct Tree {
    /// The innermost last.
    open: Vec<Open>,
    /// How many of those, from the outermost, are containers.
    containers: usize,
    /// The elements that are open beyond the deepest that may be. They have cost one error.
    too_deep: usize,
    /// The bytes parsed so far, and as far as the end of the last part.
    length: usize,
    handed_over: usize,
}

struct Open {
    element: Element,
    start: usize,
}

impl Tree {
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    pub fn is_too_deep(&self) -> bool {
        self.too_deep > 0
    }

    /// The tags of the open elements, the outermost first.
    pub fn tags(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator {
        self.open.iter().map(|open| &*open.element.tag)
    }

    pub fn open(&mut self, element: Element) {
        if self.open.len() < DEEPEST {
            self.open.push(Open { element, start: self.length });
            return;
        }
        let last = self.open.last().and_then(|open| open.element.children.last());
        if !matches!(last, Some(Node::Damage { .. })) {
            self.add(Node::Damage { line: element.line, damage: Damage::TooDeep });
        }
        self.too_deep += 1;
    }

    pub fn add(&mut self, node: Node) {
        if self.too_deep == 0
            && let Some(parent) = self.open.last_mut()
        {
            parent.element.children.push(node);
        }
    }

    pub fn add_text(&mut self, line: u64, more: &str) {
        let last = self.open.last_mut().and_then(|open| open.element.children.last_mut());
        match last {
            Some(Node::Text { text, .. }) if text.len() <= LONGEST => *text += more,
            Some(last @ Node::Text { .. }) => {
                *last = Node::Damage { line, damage: Damage::TooLong };
            }
            Some(Node::Damage { damage: Damage::TooLong | Damage::TooDeep, .. }) => {}
            _ => self.add(Node::Text { line, text: more.to_owned() }),
        }
    }

    /// Closes the innermost element, and returns it if it is the root.
    pub fn close(&mut self) -> Option<Element> {
        if self.too_deep > 0 {
            self.too_deep -= 1;
            return None;
        }
        let mut element = self.open.pop()?.element;
        element.children.shrink_to_fit();
        self.containers = self.containers.min(self.open.len());
        if self.open.is_empty() {
            return Some(element);
        }
        self.add(Node::Element(element));
        None
    }

    /// Closes elements until only so many are open, and returns the root if it was among them.
    pub fn close_down_to(&mut self, depth: usize) -> Option<Element> {
        self.too_deep = 0;
        let mut root = None;
        while self.open.len() > depth {
            root = self.close();
        }
        root
    }

    pub fn advance(&mut self, length: usize) {
        self.length += length;
    }

    /// The containers with their children that have closed, if it is time to hand those over.
    pub fn take_part(&mut self) -> Option<Element> {
        let is_long = |open: &Open| self.length - open.start > LONGEST;
        if self.open.get(self.containers).is_some_and(is_long) {
            self.containers += 1;
        } else if self.containers == 0 || self.length - self.handed_over < PART {
            return None;
        }
        self.handed_over = self.length;
        let mut part = None;
        for Open { element, .. } in self.open[..self.containers].iter_mut().rev() {
            let rest = Element { is_continued: true, ..Element::new(&*element.tag, element.line) };
            let mut so_far = Element { is_unfinished: true, ..std::mem::replace(element, rest) };
            if let Some(inner) = part {
                so_far.children.push(Node::Element(inner));
            }
            part = Some(so_far);
        }
        part
    }
}
