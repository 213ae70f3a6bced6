//! XML: builds the tree of one document from the events of `quick-xml`.
//!
//! Invariant: a tag that is not well formed, or that has no partner, leaves its damage in the tree.

mod inside;
mod records;
mod utf8;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Error, Reader};

use super::tree::{Damage, Element, Node, Tree};
use super::{Ending, Progress};
use crate::text::error::Fault;
use crate::text::found::Found;
use crate::text::record::pick::Picker;
use crate::text::record::value::Value;
use crate::text::tidy::quoted;
use crate::text::window::{Unread, line_ends};
pub use records::Records;
use utf8::Utf8;

#[derive(Default)]
pub struct Xml {
    tree: Tree,
    records: Records,
    /// Whether any element has closed. If none does, the tags were only titles.
    has_closed: bool,
}

/// The tree matches the tags, since the bytes may start in the middle of a document.
fn reader_of(bytes: &[u8]) -> Reader<Utf8<'_>> {
    let mut reader = Reader::from_reader(Utf8::new(bytes));
    let config = reader.config_mut();
    config.allow_dangling_amp = true;
    config.allow_unmatched_ends = true;
    config.check_end_names = false;
    reader
}

/// The length of the comment or declaration that the bytes start with, if all of it is there.
pub fn length_of_first(bytes: &[u8]) -> Option<usize> {
    let mut reader = reader_of(bytes);
    reader.read_event_into(&mut Vec::new()).ok()?;
    Some(bytes.len() - reader.get_ref().unread())
}

impl Xml {
    /// Takes every event that is complete, up to the end of the document.
    pub fn parse(&mut self, unread: Unread, picker: &Picker, out: &mut Vec<Found>) -> Progress {
        let mut reader = reader_of(unread.bytes);
        let mut buffer = Vec::new();
        let mut length = 0;
        let mut line = unread.line;
        loop {
            buffer.clear();
            let event = reader.read_event_into(&mut buffer);
            let end = unread.bytes.len() - reader.get_ref().unread();
            let is_last = end == unread.bytes.len();
            let is_text = matches!(event, Ok(Event::Text(_) | Event::GeneralRef(_)));
            let is_over = matches!(event, Ok(Event::Eof));
            let is_cut = is_last && event.is_err();
            if !unread.is_all && (is_over || is_cut || (is_last && is_text)) {
                return Progress { length, ending: None };
            }
            if is_over && !is_last {
                // The reader stops at an error of syntax, which is in the tree by now.
                return Progress { length, ending: None };
            }
            if is_over || is_cut {
                let ending = self.cut_short(line, is_cut, picker, out);
                return Progress { length: end, ending: Some(ending) };
            }
            let root = self.take(event, line);
            self.tree.advance(end - length);
            line += line_ends(&unread.bytes[length..end]);
            length = end;
            if let Some(root) = root {
                return Progress { length, ending: Some(self.finish(&root, picker, out)) };
            }
            if !is_text && let Some(part) = self.tree.take_part() {
                out.extend(self.records.read(&part, picker));
            }
        }
    }

    /// Returns the root once it closes.
    fn take(&mut self, event: Result<Event, Error>, line: u64) -> Option<Element> {
        match event {
            Ok(Event::Start(tag) | Event::Empty(tag))
                if is_break(&tag) && self.tree.depth() > 0 =>
            {
                self.tree.add_text(line, "\n");
            }
            Ok(Event::Start(tag)) => self.tree.open(element_of(&tag, line)),
            Ok(Event::Empty(tag)) => {
                self.tree.open(element_of(&tag, line));
                self.has_closed = true;
                return self.tree.close();
            }
            Ok(Event::End(tag)) => return self.end(tag.local_name().into_inner(), line),
            Ok(Event::Text(text)) => self.tree.add_text(line, &text),
            Ok(Event::CData(text)) => self.tree.add_text(line, &text),
            Ok(Event::GeneralRef(name)) => {
                self.tree.add_text(line, &unescaped(&format!("&{};", &*name)));
            }
            Ok(Event::Comment(text)) => {
                self.tree.add(Node::Comment { line, text: text.to_string() })
            }
            Ok(Event::PI(text)) => self.tree.add(Node::Comment { line, text: text.to_string() }),
            Ok(Event::Decl(_) | Event::DocType(_) | Event::Eof) => {}
            Err(error) => self.tree.add(damage(line, error.to_string())),
        }
        None
    }

    fn end(&mut self, tag: &str, line: u64) -> Option<Element> {
        self.has_closed = true;
        let innermost = self.tree.tags().next_back().unwrap_or_default();
        if innermost == tag || self.tree.is_too_deep() {
            return self.tree.close();
        }
        if tag == "br" {
            return None;
        }
        let reason = format!("<{}> is closed by </{}>", quoted(innermost), quoted(tag));
        let depth = self.tree.tags().rposition(|open| open == tag);
        self.tree.add(damage(line, reason));
        self.tree.close_down_to(depth?)
    }

    fn finish(&mut self, root: &Element, picker: &Picker, out: &mut Vec<Found>) -> Ending {
        let found = self.records.read(root, picker);
        let is_title = found.is_empty() && records::is_title(root);
        out.extend(found);
        Ending { line: root.line, is_title }
    }

    fn cut_short(
        &mut self,
        line: u64,
        is_in_tag: bool,
        picker: &Picker,
        out: &mut Vec<Found>,
    ) -> Ending {
        let ending = match self.tree.close_down_to(0) {
            Some(root) => self.finish(&root, picker, out),
            None => Ending { line, is_title: false },
        };
        // A last puzzle that is damaged has the cut as its fault.
        if (is_in_tag || self.has_closed) && !out.last().is_some_and(Found::is_damaged) {
            out.push(Found::bad(line, Fault::CutShort));
        }
        ending
    }
}

fn is_break(tag: &BytesStart) -> bool {
    tag.name().into_inner() == "br"
}

/// Names lose their prefixes, and declarations of those are no fields.
fn element_of(tag: &BytesStart, line: u64) -> Element {
    let mut element = Element::new(tag.local_name().into_inner(), line);
    let mut flaw = flaw_of_name(tag.name().into_inner());
    for attribute in tag.html_attributes().with_checks(false) {
        match attribute {
            Ok(attribute) if attribute.key.as_namespace_binding().is_some() => {}
            Ok(attribute) => {
                let name = attribute.key.local_name().into_inner().to_owned();
                flaw = flaw.or_else(|| flaw_of_name(attribute.key.into_inner()));
                element.attributes.push(Value::text(name, unescaped(&attribute.value), line));
            }
            Err(_) => flaw = Some(format!("<{}> has a broken attribute", quoted(&element.tag))),
        }
    }
    if let Some(reason) = flaw {
        element.children.push(damage(line, reason));
    }
    element
}

fn flaw_of_name(name: &str) -> Option<String> {
    let is_name = !name.starts_with(|char: char| char.is_ascii_digit() || char == '.')
        && !name.contains(['=', '"', '\'', '<', '/'])
        && !name.is_empty();
    (!is_name).then(|| format!("'{}' is no name", quoted(name)))
}

fn damage(line: u64, reason: String) -> Node {
    Node::Damage { line, damage: Damage::BadXml(reason) }
}

/// An entity that XML does not define stays as it was written, but for the commonest blank.
fn unescaped(text: &str) -> String {
    if text == "&nbsp;" {
        return " ".into();
    }
    unescape(text).unwrap_or(text.into()).into_owned()
}
