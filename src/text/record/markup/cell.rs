//! What an element holds, taken as one cell of a grid.
//!
//! Invariant: a cell is blank only if nothing in it could be a digit, and has a digit only if that is
//! all that it has. Anything else is an obstacle.

use super::tree::{Element, Node};
use crate::text::inert::names_solutions;
use crate::text::record::value::Value;
use crate::text::tidy::{quoted, tidy};

/// The attributes that may store a cell's digit, the strongest first.
const VALUE_NAMES: [&str; 8] = ["value", "val", "v", "digit", "number", "num", "clue", "given"];

/// The attributes that say whether a digit is a given.
const GIVEN_FLAGS: [&str; 3] = ["given", "fixed", "clue"];

/// The attributes that count a cell's row, its column, or its place in the whole grid.
pub const ROW_NAMES: [&str; 3] = ["row", "r", "y"];
pub const COLUMN_NAMES: [&str; 4] = ["column", "col", "c", "x"];
pub const INDEX_NAMES: [&str; 5] = ["index", "idx", "i", "pos", "position"];

/// Other attributes that hold a small number which is no digit.
const LAYOUT_NAMES: &str = "id name box block cell size maxlength minlength min max step width \
    height colspan rowspan tabindex border aria-rowindex aria-colindex";

/// The words by which a tag, a class or an attribute shows something that is no given.
const MARK_WORDS: &str = "note notes pencil pencilmark pencilmarks marks cand candidate candidates";
const RULE_WORDS: &str = "cage cages cageid cagesum sum total";
const SMALL_PRINT: &str = "sup sub small corner";

/// Elements that show something other than text.
const PICTURES: [&str; 5] = ["img", "svg", "canvas", "object", "embed"];

#[derive(Default)]
pub struct Content {
    /// The pieces that a reader of the page sees: text, the value of an input, or an image's `alt`.
    pub shown: Vec<String>,
    /// What an attribute stores.
    pub stored: Option<String>,
    /// What keeps it from being read at all, as it follows "it has".
    obstacle: Option<String>,
    /// What may be its digit, and so keeps it from being a blank.
    unread: Option<String>,
    /// It says that its digit is no given.
    is_entry: bool,
}

impl Content {
    pub fn of(cell: &Element) -> Content {
        let mut content = Content::default();
        content.add(cell);
        content
    }

    /// The first thing in it, which is empty if there is none.
    pub fn first(&self) -> &str {
        self.shown.first().or(self.stored.as_ref()).map_or("", String::as_str)
    }

    /// Its symbol, which is empty for a blank, or else what it has that cannot be read.
    pub fn read(&self) -> Result<&str, String> {
        let symbol = self.first();
        if let Some(obstacle) = &self.obstacle {
            return Err(obstacle.clone());
        }
        if let [first, second, ..] = &self.shown[..] {
            return Err(format!("both '{}' and '{}'", quoted(first), quoted(second)));
        }
        if self.is_entry && !matches!(symbol, "" | "0" | ".") {
            return Err("a digit that is marked as no given".into());
        }
        match &self.unread {
            Some(unread) if symbol.is_empty() => Err(unread.clone()),
            _ => Ok(symbol),
        }
    }

    fn add(&mut self, element: &Element) {
        let tag = &*element.tag;
        let is_unchosen = tag == "option" && element.attribute("selected").is_none();
        if is_unchosen || matches!(tag, "script" | "style") {
            return;
        }
        let shown_before = self.shown.len();
        self.add_attributes(element);
        for child in &element.children {
            match child {
                Node::Element(child) => self.add_inner(child),
                Node::Text { text, .. } => self.show(text),
                Node::Comment { .. } => {}
                Node::Damage { .. } => self.obstacle = Some("a broken tag".into()),
            }
        }
        if self.shown.len() == shown_before && PICTURES.contains(&tag) {
            self.unread = Some("a picture with no text".into());
        }
    }

    /// Adds an element inside the cell, whose text may be there for another reason than to be a given.
    fn add_inner(&mut self, element: &Element) {
        let shown_before = self.shown.len();
        self.add(element);
        let Some(text) = self.shown.get(shown_before) else { return };
        let names = tag_and_classes(element);
        let kind = if has_word(&names, RULE_WORDS) {
            "the sum of a cage"
        } else if has_word(&names, MARK_WORDS) || has_word(&names, SMALL_PRINT) {
            "a pencil mark or a sum"
        } else if is_hidden(element) {
            "the hidden text"
        } else {
            return;
        };
        self.obstacle = Some(format!("{kind}, '{}'", quoted(text)));
    }

    fn add_attributes(&mut self, element: &Element) {
        let shown_name = match &*element.tag {
            "input" => "value",
            "img" => "alt",
            _ => "",
        };
        for attribute in &element.attributes {
            let name = plain_name(attribute);
            let text = attribute.source.trim();
            if text.is_empty() {
                continue;
            }
            if name == shown_name {
                self.show(text);
            } else if GIVEN_FLAGS.contains(&&*name) && matches!(text, "false" | "no" | "0") {
                self.is_entry = true;
            } else if has_word(&name, RULE_WORDS) || has_word(&name, MARK_WORDS) || name == "region"
            {
                self.obstacle = Some(format!("the attribute '{}'", quoted(&attribute.name)));
            } else if name == "style" && text.contains("url(") {
                self.unread = Some("a picture with no text".into());
            } else if text.parse::<u8>().is_ok_and(|number| number > 0) && !is_known(&name) {
                self.unread = Some(format!("a number under '{}'", quoted(&attribute.name)));
            }
        }
        if self.stored.is_none()
            && let Some(text) = attribute_among(element, &VALUE_NAMES)
            && !matches!(text, "" | "true" | "false" | "yes" | "no")
        {
            self.stored = Some(tidy(text.as_bytes()));
        }
    }

    fn show(&mut self, text: &str) {
        let text = tidy(text.trim().as_bytes());
        if !text.is_empty() {
            self.shown.push(text);
        }
    }
}

/// The value of the first of these attributes that the element has.
pub fn attribute_among<'a>(element: &'a Element, names: &[&str]) -> Option<&'a str> {
    let called = |name: &&str| {
        element.attributes.iter().find(|it| without_prefix(&it.name).eq_ignore_ascii_case(name))
    };
    names.iter().find_map(called).map(|attribute| attribute.source.trim())
}

/// Whether all that its attributes say is where it lies, how it looks, and what it stores.
pub fn is_bare(element: &Element) -> bool {
    element.attributes.iter().all(|attribute| is_known(&plain_name(attribute)))
}

/// The words by which an element may say what it is.
pub fn tag_and_classes(element: &Element) -> String {
    format!("{} {}", element.tag, element.attribute("class").unwrap_or_default())
}

fn without_prefix(name: &str) -> &str {
    name.strip_prefix("data-").unwrap_or(name)
}

fn plain_name(attribute: &Value) -> String {
    without_prefix(&attribute.name).to_ascii_lowercase()
}

fn is_known(name: &str) -> bool {
    let lists = [&VALUE_NAMES[..], &GIVEN_FLAGS, &ROW_NAMES, &COLUMN_NAMES, &INDEX_NAMES];
    lists.iter().any(|names| names.contains(&name))
        || LAYOUT_NAMES.split(' ').any(|known| known == name)
        || names_solutions(name)
}

fn is_hidden(element: &Element) -> bool {
    let style = element.attribute("style").unwrap_or_default().replace(' ', "");
    element.attribute("hidden").is_some()
        || element.attribute("type") == Some("hidden")
        || has_word(element.attribute("class").unwrap_or_default(), "hidden")
        || style.contains("display:none")
        || style.contains("visibility:hidden")
}

/// Whether one of the listed words is among those of the text.
pub fn has_word(text: &str, list: &str) -> bool {
    let mut words = text.split(|char: char| !char.is_ascii_alphabetic());
    words.any(|word| list.split(' ').any(|listed| word.eq_ignore_ascii_case(listed)))
}
