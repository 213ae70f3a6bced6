//! XML, and web pages as far as they are XML. An element is a record, and its fields are its
//! attributes, its text, and its children that have only text.

use quick_xml::events::{BytesStart, Event};

use super::pick::{Picker, Within, names_solutions};
use super::table::Tables;
use super::value::{DEEPEST, Value};
use crate::text::error::Fault;
use crate::text::found::Found;
use crate::text::free;
use crate::text::window::{LONGEST, Step, Unread, line_ends};

/// Elements of a web page that are never closed.
const VOID: [&str; 6] = ["br", "hr", "img", "input", "link", "meta"];

#[derive(Default)]
pub struct Xml {
    /// The innermost last.
    open: Vec<Element>,
    /// Whether the document has given anything.
    gave: bool,
    /// The document before it was refused, which then goes for this one too.
    was_refused: bool,
}

#[derive(Default)]
struct Element {
    tag: String,
    line: u64,
    attributes: Vec<Value<'static>>,
    text: String,
    /// The children that have given no puzzle so far.
    children: Vec<Child>,
    /// The bytes in those.
    size: usize,
    /// The tags of the children that are records, each of which must give a result.
    record_tags: Vec<String>,
}

struct Child {
    /// Its tag and its text.
    value: Value<'static>,
    fields: Vec<Value<'static>>,
}

impl Xml {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Finds the end of something too long.
    pub fn resume(unread: Unread) -> Option<usize> {
        let next = unread.bytes.iter().skip(1).position(|&byte| byte == b'<');
        next.map(|at| at + 1).or(unread.is_all.then_some(unread.bytes.len()))
    }

    /// Takes one tag, comment or run of text.
    pub fn step(
        &mut self,
        unread: Unread,
        picker: &Picker,
        out: &mut Vec<Found>,
        tables: &Tables,
    ) -> Step {
        let indent = if self.is_open() {
            0
        } else {
            unread.bytes.iter().take_while(|it| b" \t".contains(it)).count()
        };
        let bytes = &unread.bytes[indent..];
        if !self.is_open() {
            match bytes {
                [b'<', next, ..] if next.is_ascii_alphabetic() || b"?!".contains(next) => {
                    self.gave = false
                }
                _ => return Step::Pass,
            }
            // An id in a table may be markup too.
            let line = unread.line_end(0).map(|end| &unread.bytes[..end]);
            match line {
                None if unread.may_grow => return Step::Wait,
                Some(line)
                    if !line.trim_ascii_end().ends_with(b">")
                        && (tables.may_be_row(line) || free::ends_in_puzzle(line)) =>
                {
                    return Step::Pass;
                }
                _ => {}
            }
        }
        let mut parser = quick_xml::Reader::from_reader(bytes);
        let config = parser.config_mut();
        (config.allow_unmatched_ends, config.allow_dangling_amp) = (true, true);
        let event = parser.read_event();
        let is_cut = event.is_err() && !bytes.contains(&b'>');
        let length = if is_cut {
            bytes.len()
        } else {
            (parser.buffer_position() as usize).max(1).min(bytes.len())
        };
        let may_go_on = length == bytes.len() && !unread.is_all;
        let name = |name: &[u8]| String::from_utf8_lossy(name).into_owned();
        match event {
            Err(_) | Ok(Event::Text(_) | Event::Eof) if may_go_on => return Step::Wait,
            // A stray byte in a title does no harm.
            Err(quick_xml::Error::Encoding(_)) => {
                let end = bytes[length..]
                    .iter()
                    .position(|&byte| byte == b'>')
                    .map_or(bytes.len(), |at| length + at + 1);
                let ascii = unread.bytes[..indent + end]
                    .iter()
                    .map(|&byte| byte.min(b'~'))
                    .collect::<Vec<_>>();
                return self.step(Unread::whole(&ascii, unread.line), picker, out, tables);
            }
            Err(_) if !self.is_open() => return Step::Pass,
            Err(_) if length < bytes.len() => {}
            Err(_) | Ok(Event::Eof) => self.cut_short(unread.line, !bytes.is_empty(), picker, out),
            Ok(Event::Start(tag)) if !VOID.contains(&tag.name().as_ref()) => {
                self.start(&tag, unread.line, picker, out);
            }
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.name().as_ref() == "br" => {
                self.add_text("\n")
            }
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                self.start(&tag, unread.line, picker, out);
                self.close(picker, out);
            }
            Ok(Event::End(tag)) => {
                let tag = tag.local_name().into_inner();
                let depth = self.open.iter().rposition(|open| open.tag == tag);
                while depth.is_some_and(|depth| self.open.len() > depth) {
                    self.close(picker, out);
                }
            }
            Ok(Event::Text(_)) => self.add_text(&name(&bytes[..length])),
            Ok(Event::GeneralRef(_)) => {
                let reference = name(&bytes[..length]);
                self.add_text(&quick_xml::escape::unescape(&reference).unwrap_or(" ".into()));
            }
            Ok(Event::CData(_)) => {
                self.add_text(&name(&bytes["<![CDATA[".len()..length - "]]>".len()]))
            }
            Ok(_) => {}
        }
        if let Some(element) = self.open.last_mut().filter(|it| it.text.len() + it.size > LONGEST) {
            out.push(Found::bad(element.line, Fault::RecordTooLong));
            *element = Element {
                tag: element.tag.clone(),
                line: unread.line + line_ends(&bytes[..length]),
                ..Element::default()
            };
        }
        self.gave |= !out.is_empty();
        Step::Took(indent + length)
    }

    fn add_text(&mut self, text: &str) {
        if let Some(element) = self.open.last_mut()
            && !matches!(&*element.tag, "script" | "style")
            && !(text.trim_ascii().is_empty() && (element.text.is_empty() || text.len() > 1))
        {
            element.text += text;
        }
    }

    fn start(&mut self, tag: &BytesStart, line: u64, picker: &Picker, out: &mut Vec<Found>) {
        if self.open.len() >= DEEPEST {
            if !self.open[0].record_tags.contains(&String::new()) {
                self.open[0].record_tags.push(String::new());
                out.push(Found::bad(line, Fault::TooDeep));
                self.gave = true;
            }
            self.close(picker, out);
        }
        let attributes = tag
            .html_attributes()
            .with_checks(false)
            .flatten()
            .map(|attribute| {
                let value = quick_xml::escape::unescape(&attribute.value)
                    .unwrap_or(attribute.value.clone());
                Value::text(attribute.key.into_inner().to_owned(), value.into_owned(), line)
            })
            .collect();
        self.open.push(Element {
            tag: tag.local_name().into_inner().into(),
            line,
            attributes,
            ..Element::default()
        });
    }

    /// A tag that is never closed may be only a title, as in `<Monday>`, unless records were cut off.
    fn cut_short(&mut self, line: u64, is_in_tag: bool, picker: &Picker, out: &mut Vec<Found>) {
        let is_cut = is_in_tag || self.open.iter().any(|element| !element.record_tags.is_empty());
        self.gave |= is_cut;
        while self.is_open() {
            self.close(picker, out);
        }
        if is_cut && out.last().is_none_or(|last| last.read.is_ok()) {
            out.push(Found::bad(line, Fault::CutShort));
        }
    }

    fn close(&mut self, picker: &Picker, out: &mut Vec<Found>) {
        let Some(element) = self.open.pop() else { return };
        let holds_records = !element.record_tags.is_empty();
        let child = element.into_child();
        let mut found = child.puzzles(picker);
        let Some(parent) = self.open.last_mut() else {
            out.append(&mut found);
            let is_title = child.fields.is_empty() && free::is_label(&child.value.source);
            let is_refused = !self.gave && out.is_empty() && !is_title;
            if !std::mem::replace(&mut self.was_refused, is_refused) && is_refused {
                out.push(Found::bad(child.value.line, Fault::Markup));
            }
            return;
        };
        let tag = &*child.value.name;
        let has_twin = || {
            parent.children.iter().any(|it| it.value.name == tag && !it.puzzles(picker).is_empty())
        };
        // Text alone is a field of its parent, until a second of its kind shows it to be a record.
        let is_record = parent.record_tags.iter().any(|known| known == tag)
            || (!found.is_empty() && !child.fields.is_empty())
            || ((!found.is_empty() || parent.children.len() == 1) && has_twin());
        if holds_records {
            out.append(&mut found);
        } else if is_record {
            let twins =
                parent.children.extract_if(.., |twin| twin.value.name == tag).collect::<Vec<_>>();
            twins
                .iter()
                .for_each(|twin| out.append(&mut twin.at_least_one(twin.puzzles(picker), picker)));
            if !parent.record_tags.iter().any(|known| known == tag) {
                parent.record_tags.push(tag.to_owned());
            }
            out.append(&mut child.at_least_one(found, picker));
        } else {
            parent.size += tag.len()
                + child.value.source.len()
                + child.fields.iter().map(|it| it.source.len()).sum::<usize>();
            parent.children.push(child);
        }
    }
}

impl Element {
    /// Nine children or more of one kind, with no grid among them, are joined as cells or as rows.
    fn into_child(self) -> Child {
        let Element { tag, line, attributes: mut fields, mut text, children, .. } = self;
        let texts: Vec<_> = children.iter().map(|child| child.value.source.trim()).collect();
        let is_run = children.len() >= 9
            && children.iter().all(|it| {
                it.value.name == children[0].value.name && free::count_cells(&it.value.source) <= 25
            });
        if is_run {
            text = texts.join(if texts.iter().all(|text| text.len() <= 2) { "," } else { "\n" });
        } else {
            fields.extend(children.into_iter().map(|child| child.value));
        }
        Child { value: Value::text(tag, text.trim_matches(['\n', '\r']).to_owned(), line), fields }
    }
}

impl Child {
    fn record(&self) -> Vec<Value<'static>> {
        let has_text = self.fields.is_empty() || !self.value.source.trim().is_empty();
        self.fields.iter().chain(has_text.then_some(&self.value)).cloned().collect()
    }

    fn puzzles(&self, picker: &Picker) -> Vec<Found> {
        let mut found = Vec::new();
        picker.pick_any(&self.record(), Within::default(), &mut found);
        found.retain(|found| !(found.may_be_solution() && names_solutions(&self.value.name)));
        found
    }

    fn at_least_one(&self, found: Vec<Found>, picker: &Picker) -> Vec<Found> {
        if found.is_empty() { vec![picker.lacking(&self.record(), self.value.line)] } else { found }
    }
}
