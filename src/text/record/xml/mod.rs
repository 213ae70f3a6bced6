//! XML, and web pages as far as they are XML. An element is a record, and its fields are its
//! attributes, its text, and its children that have only text.

mod element;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::pick::Picker;
use super::table::TableSyntax;
use super::value::DEEPEST;
use crate::text::error::Fault;
use crate::text::found::Found;
use crate::text::free;
use crate::text::intake::{Holder, Intake};
use crate::text::window::{LONGEST, Unread, line_ends};
use element::Element;

/// Elements of a web page that are never closed.
const VOID: [&str; 6] = ["br", "hr", "img", "input", "link", "meta"];

/// The outermost element counts all that nests too deep as one kind of record, under this tag.
const TOO_DEEP: &str = "";

#[derive(Default)]
pub struct Xml {
    /// The innermost last.
    open: Vec<Element>,
    /// Whether the document has given anything.
    gave: bool,
    /// The document before it was refused, which then goes for this one too.
    was_refused: bool,
}

impl Holder for Xml {}

impl Xml {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Finds the end of something too long, which is the next tag.
    pub fn resume(unread: Unread) -> Option<usize> {
        match unread.bytes.iter().skip(1).position(|&byte| byte == b'<') {
            Some(length) => Some(1 + length),
            None if unread.is_all => Some(unread.bytes.len()),
            None => None,
        }
    }

    /// Takes one tag, comment or run of text. `out` starts empty.
    pub fn step(
        &mut self,
        unread: Unread,
        picker: &Picker,
        out: &mut Vec<Found>,
        tables: &TableSyntax,
    ) -> Intake {
        let mut indent = 0;
        if !self.is_open() {
            indent = unread.bytes.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
            if !starts_with_tag(&unread.bytes[indent..]) {
                return Intake::Pass;
            }
            self.gave = false;
            match unread.line_end(0) {
                None if unread.may_grow => return Intake::Wait,
                Some(end) if has_markup_as_id(&unread.bytes[..end], tables) => {
                    return Intake::Pass;
                }
                _ => {}
            }
        }
        let bytes = &unread.bytes[indent..];
        let (event, length) = first_event(bytes);
        let is_last = length == bytes.len();
        match event {
            Err(_) | Ok(Event::Text(_) | Event::Eof) if is_last && !unread.is_all => {
                return Intake::Wait;
            }
            // A stray byte in a title does no harm.
            Err(quick_xml::Error::Encoding(_)) => {
                let ascii = as_ascii_to_end_of_tag(unread.bytes, indent + length);
                return self.step(Unread::whole(&ascii, unread.line), picker, out, tables);
            }
            Err(_) if !self.is_open() => return Intake::Pass,
            Err(_) if !is_last => {}
            Err(_) | Ok(Event::Eof) => self.cut_short(unread, picker, out),
            Ok(event) => self.take(event, &bytes[..length], unread.line, picker, out),
        }
        if let Some(element) = self.open.last_mut()
            && element.size() > LONGEST
        {
            out.push(Found::bad(element.line, Fault::RecordTooLong));
            let next_line = unread.line + line_ends(&bytes[..length]);
            *element = Element::new(element.tag.clone(), next_line);
        }
        self.gave |= !out.is_empty();
        Intake::held(indent + length, self)
    }

    /// `source` is the event as it was written.
    fn take(
        &mut self,
        event: Event,
        source: &[u8],
        line: u64,
        picker: &Picker,
        out: &mut Vec<Found>,
    ) {
        match event {
            Event::Start(tag) if !VOID.contains(&tag.name().as_ref()) => {
                self.start(&tag, line, picker, out);
            }
            Event::Start(tag) | Event::Empty(tag) if tag.name().as_ref() == "br" => {
                self.add_text("\n");
            }
            Event::Start(tag) | Event::Empty(tag) => {
                self.start(&tag, line, picker, out);
                self.close(picker, out);
            }
            // It also closes whatever was left open inside.
            Event::End(tag) => {
                let tag = tag.local_name().into_inner();
                if let Some(depth) = self.open.iter().rposition(|open| open.tag == tag) {
                    self.close_down_to(depth, picker, out);
                }
            }
            Event::Text(_) => self.add_text(&String::from_utf8_lossy(source)),
            Event::GeneralRef(_) => {
                let reference = String::from_utf8_lossy(source);
                self.add_text(&unescape(&reference).unwrap_or(" ".into()));
            }
            Event::CData(_) => {
                let inside = &source["<![CDATA[".len()..source.len() - "]]>".len()];
                self.add_text(&String::from_utf8_lossy(inside));
            }
            _ => {}
        }
    }

    fn add_text(&mut self, text: &str) {
        if let Some(element) = self.open.last_mut() {
            element.add_text(text);
        }
    }

    fn start(&mut self, tag: &BytesStart, line: u64, picker: &Picker, out: &mut Vec<Found>) {
        if self.open.len() >= DEEPEST {
            let is_first_time = self.open[0].note_record_tag(TOO_DEEP);
            if is_first_time {
                out.push(Found::bad(line, Fault::TooDeep));
                self.gave = true;
            }
            self.close(picker, out);
        }
        self.open.push(Element::open(tag, line));
    }

    /// A tag that is never closed may be only a title, as in `<Monday>`, unless records were cut off.
    fn cut_short(&mut self, rest: Unread, picker: &Picker, out: &mut Vec<Found>) {
        let is_in_tag = !rest.bytes.is_empty();
        let is_cut = is_in_tag || self.open.iter().any(Element::holds_records);
        self.gave |= is_cut;
        self.close_down_to(0, picker, out);
        // A last puzzle that is damaged has the cut as its fault, and a variant may have.
        if is_cut && out.last().is_none_or(Found::is_classic) {
            out.push(Found::bad(rest.line, Fault::CutShort));
        }
    }

    fn close_down_to(&mut self, depth: usize, picker: &Picker, out: &mut Vec<Found>) {
        while self.open.len() > depth {
            self.close(picker, out);
        }
    }

    fn close(&mut self, picker: &Picker, out: &mut Vec<Found>) {
        let Some(element) = self.open.pop() else { return };
        let holds_records = element.holds_records();
        let child = element.close();
        let puzzles = child.puzzles(picker);
        match self.open.last_mut() {
            Some(_) if holds_records => out.extend(puzzles),
            Some(parent) => parent.adopt(child, puzzles, picker, out),
            None => {
                out.extend(puzzles);
                let is_refused = !self.gave && out.is_empty() && !child.is_title();
                if is_refused && !self.was_refused {
                    out.push(Found::bad(child.line(), Fault::Markup));
                }
                self.was_refused = is_refused;
            }
        }
    }
}

fn starts_with_tag(bytes: &[u8]) -> bool {
    matches!(bytes, [b'<', b'a'..=b'z' | b'A'..=b'Z' | b'?' | b'!', ..])
}

/// Whether a line that starts with a tag is a row of a table, or a puzzle after a label.
fn has_markup_as_id(line: &[u8], tables: &TableSyntax) -> bool {
    !line.trim_ascii_end().ends_with(b">")
        && (tables.may_be_row(line) || free::ends_in_puzzle(line))
}

/// Also returns its length, which is never 0 unless there are no bytes.
fn first_event(bytes: &[u8]) -> (quick_xml::Result<Event<'_>>, usize) {
    let mut parser = quick_xml::Reader::from_reader(bytes);
    parser.config_mut().allow_unmatched_ends = true;
    parser.config_mut().allow_dangling_amp = true;
    let event = parser.read_event();
    let is_cut = event.is_err() && !bytes.contains(&b'>');
    let parsed = (parser.buffer_position() as usize).max(1);
    let length = if is_cut { bytes.len() } else { parsed.min(bytes.len()) };
    (event, length)
}

/// The bytes up to the first `>` from this place on, with `~` for each that is not ASCII.
fn as_ascii_to_end_of_tag(bytes: &[u8], from: usize) -> Vec<u8> {
    let end = memchr::memchr(b'>', &bytes[from..]).map_or(bytes.len(), |at| from + at + 1);
    bytes[..end].iter().map(|&byte| byte.min(b'~')).collect()
}
