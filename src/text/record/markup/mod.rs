//! Markup: tells a web page from XML, and either from a title in angle brackets.
//!
//! Markup starts at a line that starts with a tag. It is a web page if its doctype says so, or if its
//! first element is one of HTML's; after an XML declaration, only `<html>` counts. All else is XML.
//! Both are parsed into the same `tree`, and find their grids in the same way.

mod cell;
mod grid;
mod html;
mod tree;
mod xml;

use memchr::{memchr, memmem};

use self::html::Html;
use self::xml::Xml;
use super::pick::Picker;
use super::table::TableSyntax;
use crate::text::error::Fault;
use crate::text::found::Found;
use crate::text::free;
use crate::text::inert::Leftover;
use crate::text::intake::{Holder, Intake};
use crate::text::window::Unread;

/// What may hold a `<` that starts no tag, from its opening to its closing.
const ENCLOSURES: [(&str, &str); 4] =
    [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<script", "</script>"), ("<style", "</style>")];

#[derive(Default)]
pub struct Markup {
    document: Option<Document>,
    /// Another tag follows on the line of the last, so that line need not be looked at again.
    is_amid_line: bool,
    /// An XML declaration stands before the next document.
    is_declared: bool,
    /// The document before was refused, which then goes for the next one too.
    was_refused: bool,
    /// Whether the document in hand has given anything.
    has_given: bool,
    /// What closes the enclosure that the unread bytes are in.
    closing: Option<&'static str>,
}

enum Document {
    Html(Box<Html>),
    Xml(Box<Xml>),
}

/// How far a parser came in the unread bytes.
pub struct Progress {
    pub length: usize,
    pub ending: Option<Ending>,
}

/// How a document ended.
pub struct Ending {
    pub line: u64,
    /// It is only a few inert words between tags, so it need hold no puzzle.
    pub is_title: bool,
}

impl Holder for Markup {}

impl Markup {
    pub fn is_open(&self) -> bool {
        self.document.is_some() || self.is_amid_line
    }

    /// Finds the end of something too long: of its comment or script, or else the next tag.
    pub fn resume(&self, unread: Unread) -> Option<usize> {
        let end = match self.closing {
            Some(closing) => {
                let lower_case = unread.bytes.to_ascii_lowercase();
                memmem::find(&lower_case, closing.as_bytes()).map(|at| at + closing.len())
            }
            None => memchr(b'<', unread.bytes),
        };
        end.or(unread.is_all.then_some(unread.bytes.len()))
    }

    /// Takes as much of one document as is there. `out` starts empty.
    pub fn step(
        &mut self,
        unread: Unread,
        picker: &Picker,
        out: &mut Vec<Found>,
        tables: &TableSyntax,
    ) -> Intake {
        if self.document.is_some() {
            return self.read_document(unread, picker, out);
        }
        let indent = indent_of(unread.bytes);
        let rest = unread.along_line(indent);
        let was_amid_line = std::mem::take(&mut self.is_amid_line);
        if !starts_with_tag(rest.bytes) {
            return Intake::Pass;
        }
        if !was_amid_line {
            match rest.line_end(0) {
                None if rest.may_grow => return Intake::Wait,
                Some(end) if has_markup_as_id(&rest.bytes[..end], tables) => return Intake::Pass,
                _ => {}
            }
        }
        if is_prolog(rest.bytes) {
            return self.read_prolog(rest, out).after(indent);
        }
        if self.opens_page(rest.bytes) {
            self.document = Some(Document::Html(Box::default()));
        } else {
            match self.is_title(rest, was_amid_line) {
                Some(true) => return Intake::Pass,
                Some(false) => self.document = Some(Document::Xml(Box::default())),
                None => return Intake::Wait,
            }
        }
        self.is_declared = false;
        self.has_given = false;
        self.read_document(unread, picker, out)
    }

    fn opens_page(&self, bytes: &[u8]) -> bool {
        let name = bytes[1..].split(|byte| b" \t\r\n/>".contains(byte)).next().unwrap_or_default();
        let name = String::from_utf8_lossy(name).to_ascii_lowercase();
        match &*name {
            "!doctype" | "html" => true,
            name => !self.is_declared && html::is_element(name),
        }
    }

    /// Whether a line is a title such as `<Monday>`: it has one tag, which has no attribute, and text
    /// follows up to the end or up to a line that starts with another opening tag. `None` if that is
    /// not known yet.
    fn is_title(&self, unread: Unread, is_amid_line: bool) -> Option<bool> {
        if self.is_declared || is_amid_line {
            return Some(false);
        }
        let next_tag = memchr(b'<', &unread.bytes[1..]).map(|at| at + 1);
        let up_to_next = &unread.bytes[..next_tag.unwrap_or(unread.bytes.len())];
        let (tag, text) = up_to_next.split_at(memchr(b'>', up_to_next).unwrap_or(up_to_next.len()));
        if tag.contains(&b'=') || tag.ends_with(b"/") {
            return Some(false);
        }
        let Some(next_tag) = next_tag else { return (!unread.may_grow).then_some(true) };
        let has_text = text.trim_ascii_end() != b">";
        let starts_line =
            text[text.trim_ascii_end().len()..].iter().any(|byte| b"\r\n".contains(byte));
        match unread.bytes.get(next_tag + 1) {
            None if unread.may_grow => None,
            second => Some(has_text && starts_line && second != Some(&b'/')),
        }
    }

    /// Takes one declaration or comment that stands outside any document.
    fn read_prolog(&mut self, unread: Unread, out: &mut Vec<Found>) -> Intake {
        let Some(length) = xml::length_of_first(unread.bytes) else {
            if unread.is_all {
                let cut = Found::bad(unread.line, Fault::CutShort);
                return Intake::giving(unread.bytes.len(), cut, out);
            }
            self.is_amid_line = true;
            return self.wait(unread);
        };
        let text = String::from_utf8_lossy(&unread.bytes[..length]);
        self.is_declared |= text.starts_with("<?xml");
        self.note_rest_of_line(&unread.bytes[length..]);
        Intake::judged(length, unread.line, Leftover::Comment(&text), out)
    }

    fn read_document(&mut self, unread: Unread, picker: &Picker, out: &mut Vec<Found>) -> Intake {
        let Progress { length, ending } = match &mut self.document {
            Some(Document::Html(html)) => html.parse(unread, picker, out),
            Some(Document::Xml(xml)) => xml.parse(unread, picker, out),
            None => return Intake::Pass,
        };
        self.has_given |= !out.is_empty();
        if let Some(Ending { line, is_title }) = ending {
            let is_refused = !self.has_given && !is_title;
            if is_refused && !self.was_refused {
                out.push(Found::bad(line, Fault::Markup));
            }
            self.was_refused = is_refused;
            self.document = None;
            self.note_rest_of_line(&unread.bytes[length..]);
        } else if length == 0 {
            return self.wait(unread);
        }
        Intake::held(length, self)
    }

    /// Waits for the end of what starts here. If that proves too long, it costs an error.
    fn wait(&mut self, unread: Unread) -> Intake {
        let start = unread.bytes.trim_ascii_start();
        let enclosure = ENCLOSURES.iter().find(|(opening, _)| starts_with_word(start, opening));
        self.closing = enclosure.map(|(_, closing)| *closing);
        self.has_given |= !unread.may_grow;
        Intake::Wait
    }

    fn note_rest_of_line(&mut self, rest: &[u8]) {
        self.is_amid_line = starts_with_tag(&rest[indent_of(rest)..]);
    }
}

fn indent_of(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
}

fn starts_with_tag(bytes: &[u8]) -> bool {
    matches!(bytes, [b'<', b'a'..=b'z' | b'A'..=b'Z', ..] | [b'<', b'?', b'a'..=b'z', ..])
        || bytes.starts_with(b"<!--")
        || starts_with_word(bytes, "<!doctype")
}

/// In any letter case.
fn starts_with_word(bytes: &[u8], word: &str) -> bool {
    bytes.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
}

fn is_prolog(tag: &[u8]) -> bool {
    matches!(tag, [b'<', b'?' | b'!', ..]) && !starts_with_word(tag, "<!doctype html")
}

/// Whether a line that starts with a tag is a row of a table, or a puzzle after a label.
fn has_markup_as_id(line: &[u8], tables: &TableSyntax) -> bool {
    !line.trim_ascii_end().ends_with(b">")
        && (tables.may_be_row(line) || free::ends_in_puzzle(line))
}
