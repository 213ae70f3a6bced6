//! An element while it is open, and the record that it leaves when it closes. A child that has only
//! text is a field of its parent, until a second of its kind shows it to be a record.

use quick_xml::escape::unescape;
use quick_xml::events::BytesStart;

use crate::text::found::Found;
use crate::text::free;
use crate::text::notation::{LARGEST_SIDE, LONGEST_CELL};
use crate::text::record::pick::{Picker, Within, names_solutions};
use crate::text::record::value::Value;

#[derive(Default)]
pub struct Element {
    pub tag: String,
    pub line: u64,
    attributes: Vec<Value<'static>>,
    text: String,
    /// The children that are no records so far.
    children: Vec<Child>,
    /// The bytes in those.
    size_of_children: usize,
    /// The tags of the children that are records, each of which must give a result.
    record_tags: Vec<String>,
}

/// An element that has closed.
pub struct Child {
    /// Its tag and its text.
    value: Value<'static>,
    fields: Vec<Value<'static>>,
}

impl Element {
    pub fn new(tag: String, line: u64) -> Element {
        Element { tag, line, ..Element::default() }
    }

    pub fn open(tag: &BytesStart, line: u64) -> Element {
        let mut element = Element::new(tag.local_name().into_inner().into(), line);
        for attribute in tag.html_attributes().with_checks(false).flatten() {
            let name = attribute.key.into_inner().to_owned();
            let text = unescape(&attribute.value).unwrap_or(attribute.value.clone());
            element.attributes.push(Value::text(name, text.into_owned(), line));
        }
        element
    }

    /// The bytes that it holds.
    pub fn size(&self) -> usize {
        self.text.len() + self.size_of_children
    }

    pub fn holds_records(&self) -> bool {
        !self.record_tags.is_empty()
    }

    /// Notes that children with this tag are records, and says whether that is news.
    pub fn note_record_tag(&mut self, tag: &str) -> bool {
        let is_new = !self.is_record_tag(tag);
        if is_new {
            self.record_tags.push(tag.to_owned());
        }
        is_new
    }

    fn is_record_tag(&self, tag: &str) -> bool {
        self.record_tags.iter().any(|known| known == tag)
    }

    pub fn add_text(&mut self, text: &str) {
        let is_code = matches!(&*self.tag, "script" | "style");
        // One space or line end after some text may part two cells or rows.
        let is_layout = text.trim_ascii().is_empty() && (self.text.is_empty() || text.len() > 1);
        if !is_code && !is_layout {
            self.text += text;
        }
    }

    /// Gives out a child's puzzles if it is a record, and else keeps it as a field.
    pub fn adopt(
        &mut self,
        child: Child,
        puzzles: Vec<Found>,
        picker: &Picker,
        out: &mut Vec<Found>,
    ) {
        if !self.is_record(&child, &puzzles, picker) {
            self.size_of_children += child.size();
            self.children.push(child);
            return;
        }
        for twin in self.children.extract_if(.., |twin| twin.tag() == child.tag()) {
            twin.answer(twin.puzzles(picker), picker, out);
        }
        self.note_record_tag(child.tag());
        child.answer(puzzles, picker, out);
    }

    fn is_record(&self, child: &Child, puzzles: &[Found], picker: &Picker) -> bool {
        let has_puzzles = !puzzles.is_empty();
        if self.is_record_tag(child.tag()) || (has_puzzles && !child.fields.is_empty()) {
            return true;
        }
        let mut twins = self.children.iter().filter(|twin| twin.tag() == child.tag());
        (has_puzzles || self.children.len() == 1)
            && twins.any(|twin| !twin.puzzles(picker).is_empty())
    }

    pub fn close(self) -> Child {
        let Element { tag, line, attributes: mut fields, mut text, children, .. } = self;
        if are_cells_or_rows(&children) {
            let texts: Vec<_> = children.iter().map(|child| child.text().trim()).collect();
            let are_cells = texts.iter().all(|text| text.len() <= LONGEST_CELL);
            text = texts.join(if are_cells { "," } else { "\n" });
        } else {
            fields.extend(children.into_iter().map(|child| child.value));
        }
        Child { value: Value::text(tag, text.trim_matches(['\n', '\r']).to_owned(), line), fields }
    }
}

/// Nine children or more of one kind, with no grid among them.
fn are_cells_or_rows(children: &[Child]) -> bool {
    children.len() >= 9
        && children.iter().all(|child| {
            child.tag() == children[0].tag() && free::count_cells(child.text()) <= LARGEST_SIDE
        })
}

impl Child {
    pub fn line(&self) -> u64 {
        self.value.line
    }

    pub fn is_title(&self) -> bool {
        self.fields.is_empty() && free::is_label(self.text())
    }

    pub fn puzzles(&self, picker: &Picker) -> Vec<Found> {
        let mut found = Vec::new();
        picker.pick_any(&self.record(), Within::default(), &mut found);
        found.retain(|found| !(found.may_be_solution() && names_solutions(self.tag())));
        found
    }

    fn tag(&self) -> &str {
        &self.value.name
    }

    fn text(&self) -> &str {
        &self.value.source
    }

    fn size(&self) -> usize {
        let size_of_fields: usize = self.fields.iter().map(|field| field.source.len()).sum();
        self.tag().len() + self.text().len() + size_of_fields
    }

    fn record(&self) -> Vec<Value<'static>> {
        let mut record = self.fields.clone();
        if record.is_empty() || !self.text().trim().is_empty() {
            record.push(self.value.clone());
        }
        record
    }

    /// Gives out its puzzles, or an error if it has none.
    fn answer(&self, puzzles: Vec<Found>, picker: &Picker, out: &mut Vec<Found>) {
        if puzzles.is_empty() {
            out.push(picker.lacking(&self.record(), self.line()));
        }
        out.extend(puzzles);
    }
}
