//! Web pages: builds the tree of one page from the tokens of `html5gum`, and supplies the end tags
//! that HTML lets a writer leave out.
//!
//! A page ends at `</html>`. One with neither that element nor a doctype is a fragment, which ends
//! where text stands outside every element.

mod attributes;
mod names;
mod page;
mod repeats;
mod table;

use html5gum::{DefaultEmitter, Error, StartTag, Token, Tokenizer, naive_next_state};

use super::tree::{Element, Node, Tree};
use super::{Ending, Progress};
use crate::text::error::Fault;
use crate::text::found::Found;
use crate::text::record::pick::Picker;
use crate::text::record::value::Value;
use crate::text::window::{Unread, line_ends};
pub use names::is_element;
use page::Page;

/// The depth of the tree when only the element that stands for the whole page is open.
const TOP: usize = 1;

#[derive(Default)]
pub struct Html {
    tree: Tree,
    page: Page,
    /// It has a doctype or an `<html>`, and so is no fragment.
    is_complete: bool,
    has_ended: bool,
}

impl Html {
    /// Takes the bytes up to their last complete tag, or up to the end of the page.
    pub fn parse(&mut self, unread: Unread, picker: &Picker, out: &mut Vec<Found>) -> Progress {
        if self.tree.depth() == 0 {
            self.tree.open(Element::new("", unread.line));
        } else if self.ends_before(unread.bytes) {
            return self.finish(0, picker, out);
        }
        let emitter = DefaultEmitter::<usize>::new_with_span();
        let mut tokenizer = Tokenizer::new_with_emitter(unread.bytes, emitter);
        let mut rest = unread;
        // Text may go on past the bytes, and so may a script, so these wait for the tag that ends them.
        let mut waiting = Vec::new();
        let mut is_cut = false;
        while let Some(Ok(token)) = tokenizer.next() {
            let mut is_in_raw_text = false;
            let end = match &token {
                Token::Error(error) => {
                    is_cut |= is_at_end(error.value);
                    continue;
                }
                Token::String(_) => {
                    waiting.push(token);
                    continue;
                }
                Token::StartTag(tag) => {
                    if let Some(state) = raw_text_state(tag) {
                        tokenizer.set_state(state);
                        is_in_raw_text = true;
                    }
                    tag.span.end
                }
                Token::EndTag(tag) => tag.span.end,
                Token::Comment(comment) => comment.span.end,
                Token::Doctype(doctype) => doctype.span.end,
                Token::ProcessingInstruction(instruction) => instruction.span.end,
            };
            if is_cut || !unread.bytes.get(..end).is_some_and(|bytes| bytes.ends_with(b">")) {
                is_cut = true;
                break;
            }
            let taken = unread.bytes.len() - rest.bytes.len();
            if is_in_raw_text && let Token::StartTag(tag) = &token {
                let before_tag = tag.span.start.saturating_sub(taken);
                rest = self.take(std::mem::take(&mut waiting), rest, before_tag);
                waiting.push(token);
                continue;
            }
            waiting.push(token);
            rest = self.take(std::mem::take(&mut waiting), rest, end - taken);
            if self.ends_before(rest.bytes) {
                return self.finish(end, picker, out);
            }
            if let Some(part) = self.tree.take_part() {
                self.page.read(&part, picker, out);
            }
        }
        if !unread.is_all {
            return Progress { length: unread.bytes.len() - rest.bytes.len(), ending: None };
        }
        is_cut |= waiting.iter().any(opens_code);
        let end = self.take(waiting, rest, rest.bytes.len());
        let progress = self.finish(unread.bytes.len(), picker, out);
        if is_cut && !out.last().is_some_and(Found::is_damaged) {
            out.push(Found::bad(end.line, Fault::CutShort));
        }
        progress
    }

    fn ends_before(&self, rest: &[u8]) -> bool {
        let is_between_elements = !self.is_complete && self.tree.depth() == TOP;
        let is_text = || rest.trim_ascii_start().first().is_some_and(|&byte| byte != b'<');
        self.has_ended || (is_between_elements && is_text())
    }

    fn finish(&mut self, length: usize, picker: &Picker, out: &mut Vec<Found>) -> Progress {
        let root = self.tree.close_down_to(0).unwrap_or_default();
        self.page.read(&root, picker, out);
        let is_inline = |element: &Element| names::is_inline(&element.tag) || element.tag == "br";
        let is_title =
            !self.is_complete && root.elements().all(|top| top.elements().all(is_inline));
        Progress { length, ending: Some(Ending { line: root.line, is_title }) }
    }

    /// Adds the tokens that the first `length` bytes make, and returns the rest.
    fn take<'a>(
        &mut self,
        tokens: Vec<Token<usize>>,
        rest: Unread<'a>,
        length: usize,
    ) -> Unread<'a> {
        let mut line = rest.line;
        for token in tokens {
            match token {
                Token::String(text) => {
                    self.tree.add_text(line, &String::from_utf8_lossy(&text));
                    line += line_ends(&text);
                }
                Token::StartTag(tag) => self.start(tag, line),
                Token::EndTag(tag) => self.end(&String::from_utf8_lossy(&tag.name)),
                Token::Comment(comment) => {
                    self.add_comment(line, &String::from_utf8_lossy(&comment))
                }
                Token::Doctype(_) => self.is_complete = true,
                Token::ProcessingInstruction(_) | Token::Error(_) => {}
            }
        }
        self.tree.advance(length);
        rest.after(length)
    }

    fn add_comment(&mut self, line: u64, text: &str) {
        // XHTML has these, and the tokenizer takes them for comments.
        match text.strip_prefix("[CDATA[") {
            Some(data) => self.tree.add_text(line, data.trim_end_matches(']')),
            None => self.tree.add(Node::Comment { line, text: text.to_owned() }),
        }
    }

    fn start(&mut self, tag: StartTag<usize>, line: u64) {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let mut element = Element::new(text(&tag.name), line);
        let mut attributes: Vec<_> = tag.attributes.iter().collect();
        attributes.sort_by_key(|(_, value)| value.span.start);
        for (name, value) in attributes {
            element.attributes.push(Value::text(text(name), text(value), line));
        }
        self.is_complete |= element.tag == "html";
        self.end_implied(&element.tag);
        let is_empty = tag.self_closing || names::is_void(&element.tag);
        self.tree.open(element);
        if is_empty {
            self.tree.close();
        }
    }

    fn end_implied(&mut self, tag: &str) {
        let Some(implied) = names::implied_by(tag) else { return };
        let inner = self.tree.tags().enumerate().rev();
        let inner = inner.take_while(|(_, open)| !implied.within.contains(open));
        if let Some((depth, _)) = inner.filter(|(_, open)| implied.ends.contains(open)).last() {
            self.tree.close_down_to(depth);
        }
    }

    /// An end tag also ends what was left open inside its element, but only its own can end a table.
    fn end(&mut self, tag: &str) {
        if self.tree.is_too_deep() {
            self.tree.close();
            return;
        }
        self.has_ended = tag == "html";
        let nearest = self.tree.tags().rposition(|open| open == tag || open == "table");
        if let Some(depth) = nearest
            && self.tree.tags().nth(depth) == Some(tag)
        {
            self.tree.close_down_to(depth);
        }
    }
}

/// The state in which to read the inside of an element such as a script, where `<` starts no tag.
fn raw_text_state(tag: &StartTag<usize>) -> Option<html5gum::State> {
    // We run no scripts, so what stands in for them is part of the page.
    let is_markup = tag.self_closing || tag.name.as_slice() == b"noscript";
    if is_markup { None } else { naive_next_state(&tag.name) }
}

fn opens_code(token: &Token<usize>) -> bool {
    matches!(token, Token::StartTag(tag) if matches!(tag.name.as_slice(), b"script" | b"style"))
}

fn is_at_end(error: Error) -> bool {
    matches!(
        error,
        Error::EofBeforeTagName
            | Error::EofInCdata
            | Error::EofInComment
            | Error::EofInDoctype
            | Error::EofInProcessingInstruction
            | Error::EofInScriptHtmlCommentLikeText
            | Error::EofInTag
    )
}
