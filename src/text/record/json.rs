//! JSON. A value that fits the limit is parsed whole. A list of records, and anything too long or
//! cut short that holds one, is stepped into instead, so that it streams and its good records count.

use memchr::memchr3_iter;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Error};

use super::pick::{Picker, Within, names_solutions};
use super::value::{DEEPEST, Members, Value, with_lines};
use crate::text::error::Fault;
use crate::text::field::json_as_text;
use crate::text::found::{Found, drop_solutions};
use crate::text::free;
use crate::text::window::{Step, Unread, line_ends};

#[derive(Default)]
pub struct Json {
    /// The lists and objects that have been stepped into, the innermost last.
    open: Vec<Container>,
    /// Whether they have given anything.
    gave: bool,
    /// How to know the end of a broken record, while passing over it.
    broken: Option<Broken>,
}

#[derive(Clone, Copy, Default)]
struct Container {
    is_object: bool,
    is_named: bool,
    /// Its name says that its full grids are solutions.
    holds_solutions: bool,
}

#[derive(Default)]
struct Broken {
    /// Its first key, with which the next record will open too, if that much is sound.
    key: Vec<u8>,
    /// It is neither a list nor an object, so a comma ends it.
    is_scalar: bool,
    indent: usize,
}

/// Why a value could not be had whole.
enum Failure {
    Unfinished,
    Malformed(Error),
}

/// Parses the value at the start of `bytes`, and also returns its length.
#[inline]
fn parse<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<(T, usize), Failure> {
    let mut values = Deserializer::from_slice(bytes).into_iter();
    match values.next() {
        // A number may go on in the bytes to come.
        Some(Ok(_))
            if values.byte_offset() == bytes.len()
                && bytes[bytes.len() - 1].is_ascii_alphanumeric() =>
        {
            Err(Failure::Unfinished)
        }
        Some(Ok(value)) => Ok((value, values.byte_offset())),
        Some(Err(error)) if !error.is_eof() => Err(Failure::Malformed(error)),
        _ => Err(Failure::Unfinished),
    }
}

/// Parses `"key":`, and also returns where the value starts.
fn parse_key(bytes: &[u8]) -> Result<(&str, usize), Failure> {
    let (key, length) = parse::<&RawValue>(bytes)?;
    let start = length + span(&bytes[length..], b" \t\r\n:");
    if start == bytes.len() { Err(Failure::Unfinished) } else { Ok((key.get(), start)) }
}

#[inline]
fn span(bytes: &[u8], of: &[u8]) -> usize {
    bytes.iter().take_while(|byte| of.contains(byte)).count()
}

impl Json {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty() || self.broken.is_some()
    }

    /// Whether an object that comes next is a record like any other, so the fast path may take it.
    pub fn expects_records(&self) -> bool {
        let is_plain_list = |it: &Container| !it.is_object && !it.is_named && !it.holds_solutions;
        self.broken.is_none() && self.open.last().is_none_or(|it| is_plain_list(it) && self.gave)
    }

    #[inline]
    pub fn step(&mut self, unread: Unread, picker: &Picker, out: &mut Vec<Found>) -> Step {
        let step = match self.open.last() {
            None => self.begin(unread, picker, out),
            Some(&container) => self.step_inside(container, unread, picker, out),
        };
        self.gave |= !out.is_empty();
        step
    }

    /// Program code and titles have brackets too, and are passed on.
    #[inline]
    fn begin(&mut self, unread: Unread, picker: &Picker, out: &mut Vec<Found>) -> Step {
        let indent = span(unread.bytes, b" \t,");
        let unread = Unread { bytes: &unread.bytes[indent..], ..unread };
        let Some((opener @ (b'{' | b'['), inside)) = unread.bytes.split_first() else {
            return Step::Pass;
        };
        let is_object =
            |inside: &[u8]| inside.trim_ascii_start().first().map(|it| b"\"}".contains(it));
        let is_record = match (opener, inside.trim_ascii_start()) {
            (b'{', _) => is_object(inside),
            (_, [b'{', inside @ ..]) => is_object(inside),
            (_, inside) => inside.first().map(|_| false),
        };
        self.gave = false;
        let step = match (opener, is_record) {
            (_, None) if unread.may_grow => Step::Wait,
            (b'{', Some(true)) => self.read_item(Container::default(), unread, indent, picker, out),
            (b'{', _) => Step::Pass,
            (_, Some(true)) => self.enter(Container::default(), unread, indent, out),
            _ => self.read_list(unread, indent, picker, out),
        };
        after(indent, step)
    }

    /// A list at the top that is not of records: one grid, several, or none of ours.
    fn read_list(
        &mut self,
        unread: Unread,
        indent: usize,
        picker: &Picker,
        out: &mut Vec<Found>,
    ) -> Step {
        let openers = unread.bytes.iter().take_while(|byte| b"[ \t\r\n".contains(byte));
        if openers.filter(|&&byte| byte == b'[').nth(DEEPEST).is_some() {
            return self.pass_broken(Fault::TooDeep, unread, indent, None, out);
        }
        match parse::<&RawValue>(unread.bytes) {
            Ok((list, length)) => {
                let Some(end) = unread.line_end(length) else { return Step::Wait };
                if span(&unread.bytes[length..], b" \t,;]") < end - length {
                    return Step::Pass;
                }
                *out = picker.read(&Value::json("", list.get(), unread.line), Within::default());
                if out.is_empty() { Step::Pass } else { Step::Took(end) }
            }
            Err(Failure::Unfinished) if unread.may_grow => Step::Wait,
            Err(Failure::Unfinished) if holds_puzzles(unread.bytes, picker, 0, false) => {
                self.enter(Container::default(), unread, indent, out)
            }
            Err(_) => Step::Pass,
        }
    }

    #[inline]
    fn step_inside(
        &mut self,
        container: Container,
        unread: Unread,
        picker: &Picker,
        out: &mut Vec<Found>,
    ) -> Step {
        let gap = span(unread.bytes, b" \t\r\n,");
        let indent = unread.bytes[..gap].iter().rev().take_while(|it| b" \t".contains(it)).count();
        let unread = if gap > 1 || unread.bytes.first() != Some(&b',') {
            unread.after(gap)
        } else {
            Unread { bytes: &unread.bytes[gap..], ..unread }
        };
        let step = match unread.bytes.first() {
            None if !unread.is_all => Step::Wait,
            None => {
                self.open.clear();
                out.push(Found::bad(unread.line, Fault::CutShort));
                Step::Took(0)
            }
            Some(b']' | b'}') => {
                self.open.pop();
                if self.open.is_empty() && !self.gave {
                    out.push(picker.lacking(&[], unread.line));
                }
                Step::Took(1)
            }
            Some(b'#' | b'/') => unread.line_end(0).map_or(Step::Wait, Step::Took),
            Some(_) if container.is_object => {
                self.read_member(container, unread, indent, picker, out)
            }
            Some(_) => self.read_item(container, unread, indent, picker, out),
        };
        after(gap, step)
    }

    /// A record, or another item of a list of puzzles: it gives at least one result.
    #[inline]
    fn read_item(
        &mut self,
        within: Container,
        unread: Unread,
        indent: usize,
        picker: &Picker,
        out: &mut Vec<Found>,
    ) -> Step {
        let Unread { bytes, line, .. } = unread;
        let length = if bytes[0] == b'{' && !within.is_named {
            parse(bytes).map(|(Members(record), length)| {
                picker.pick(&with_lines(record, &bytes[..length], line), line, out);
                length
            })
        } else {
            parse::<&RawValue>(bytes).map(|(item, length)| {
                let item = Value::json("", item.get(), line);
                out.extend(
                    picker.read_by_look(&item, Within { depth: 0, is_named: within.is_named }),
                );
                out.extend(out.is_empty().then(|| picker.lacking_item(&item)));
                length
            })
        };
        if within.holds_solutions {
            out.retain(|found| !found.may_be_solution());
        }
        match length {
            Ok(length) => Step::Took(
                length + usize::from(self.open.is_empty() && bytes.get(length) == Some(&b'\n')),
            ),
            Err(failure) => self.recover(failure, within, unread, indent, picker, out),
        }
    }

    /// A member of an object that was stepped into. It need not hold a puzzle.
    fn read_member(
        &mut self,
        mut within: Container,
        unread: Unread,
        indent: usize,
        picker: &Picker,
        out: &mut Vec<Found>,
    ) -> Step {
        let (key, start) = match parse_key(unread.bytes) {
            Ok(key) => key,
            Err(failure) => return self.recover(failure, within, unread, indent, picker, out),
        };
        let (name, unread) = (json_as_text(key), unread.after(start));
        let step = match parse::<&RawValue>(unread.bytes) {
            Ok((value, length)) => {
                let member = [Value::json(name, value.get(), unread.line)];
                picker.pick_any(&member, Within { depth: 0, is_named: within.is_named }, out);
                out.retain(|found| !(within.holds_solutions && found.may_be_solution()));
                Step::Took(length)
            }
            Err(failure) => {
                within.holds_solutions |= names_solutions(&name);
                within.is_named |= picker.named(&[Value::text(name, "", 0)]).next().is_some();
                self.recover(failure, within, unread, indent, picker, out)
            }
        };
        after(start, step)
    }

    fn recover(
        &mut self,
        failure: Failure,
        within: Container,
        unread: Unread,
        indent: usize,
        picker: &Picker,
        out: &mut Vec<Found>,
    ) -> Step {
        let is_unfinished = matches!(failure, Failure::Unfinished);
        if is_unfinished && unread.may_grow {
            return Step::Wait;
        }
        if holds_puzzles(unread.bytes, picker, self.open.len(), is_unfinished && !unread.is_all) {
            return self.enter(within, unread, indent, out);
        }
        let fault = match failure {
            Failure::Malformed(error) => {
                let message = error.to_string();
                Fault::BadJson(message.split(" at line ").next().unwrap_or_default().to_owned())
            }
            Failure::Unfinished if unread.is_all => Fault::CutShort,
            Failure::Unfinished => Fault::RecordTooLong,
        };
        // A cut inside a list has lost other records too, which must not go unsaid.
        let may_be_loose = !is_unfinished || (unread.is_all && self.open.is_empty());
        self.pass_broken(fault, unread, indent, may_be_loose.then_some(picker), out)
    }

    fn enter(
        &mut self,
        within: Container,
        unread: Unread,
        indent: usize,
        out: &mut Vec<Found>,
    ) -> Step {
        if self.open.len() == DEEPEST {
            self.open.clear();
            return self.pass_broken(Fault::TooDeep, unread, indent, None, out);
        }
        self.open.push(Container { is_object: unread.bytes[0] == b'{', ..within });
        Step::Took(1)
    }

    /// Reports a record and passes over it. Given a picker, it first tries it as free text, since
    /// Python and JavaScript write much that is nearly JSON.
    fn pass_broken(
        &mut self,
        fault: Fault,
        unread: Unread,
        indent: usize,
        loosely: Option<&Picker>,
        out: &mut Vec<Found>,
    ) -> Step {
        let inside = unread.bytes.strip_prefix(b"{").filter(|_| !matches!(fault, Fault::TooDeep));
        let key = inside.and_then(|inside| parse_key(inside).ok()).map_or("", |(key, _)| key);
        self.broken =
            Some(Broken { key: key.into(), is_scalar: !b"[{".contains(&unread.bytes[0]), indent });
        let was_inside = !self.open.is_empty();
        let Some(end) = self.resume(unread) else {
            if unread.may_grow {
                self.broken = None;
            } else if matches!(fault, Fault::TooDeep) {
                out.push(Found::bad(unread.line, fault));
            }
            return Step::Wait;
        };
        let mut found = Vec::new();
        if loosely.is_some_and(|picker| picker.field.is_none() && !picker.keeps) {
            let text = String::from_utf8_lossy(&unread.bytes[..end]);
            found
                .extend(free::read_value(unread.line, &text, false).into_iter().map(|it| ((), it)));
            drop_solutions(&mut found);
        }
        // Only unfinished grids are taken, since a name that is lost may have marked a solution.
        let is_cut = was_inside
            && end == unread.bytes.len()
            && !unread.bytes.trim_ascii_end().ends_with(b"]");
        let is_whole =
            !is_cut && !found.is_empty() && found.iter().all(|(_, found)| found.is_unfinished());
        out.extend(found.into_iter().map(|(_, found)| found).filter(Found::is_unfinished));
        out.extend((!is_whole).then(|| Found::bad(unread.line, fault)));
        Step::Took(end)
    }

    /// Finds the end of a broken record: where another opens with the same key, or its lines end.
    pub fn resume(&mut self, unread: Unread) -> Option<usize> {
        let Broken { key, is_scalar, indent } = self.broken.get_or_insert_default();
        let bytes = unread.bytes;
        let is_item = *is_scalar && !self.open.is_empty();
        let mut ends = memchr3_iter(if is_item { b',' } else { b'{' }, b'\n', b'\r', bytes);
        let mut is_closed = false;
        let (end, stays_inside) = loop {
            let Some(at) = ends.find(|&at| at > 0) else {
                break unread.is_all.then_some((bytes.len(), false))?;
            };
            let (before, rest) = (&bytes[..at], &bytes[at + 1..]);
            let next = rest.trim_ascii_start();
            match bytes[at] {
                b',' => break (at, true),
                b'{' if key.is_empty() && !self.open.is_empty() && closes(before) => {
                    break (at, true);
                }
                b'{' if !key.is_empty()
                    && next.starts_with(key)
                    && !before.trim_ascii_end().ends_with(b":") =>
                {
                    break (at, true);
                }
                b'{' => {}
                _ if is_closed || (line_ends(before) == 0 && closes(before)) => break (at, false),
                _ if next.is_empty() => break unread.is_all.then_some((bytes.len(), false))?,
                _ if rest.starts_with(b"\n") || span(rest, b" \t") > *indent => {}
                _ if next[0] == b'}' => is_closed = true,
                _ if b"\"[]".contains(&next[0]) => {}
                _ => break (at, false),
            }
        };
        if !stays_inside {
            self.open.clear();
        }
        self.broken = None;
        Some(end)
    }
}

fn closes(line: &[u8]) -> bool {
    line.iter().rfind(|byte| !b" \t\r\n,]".contains(byte)) == Some(&b'}')
}

#[inline]
fn after(length: usize, step: Step) -> Step {
    if let Step::Took(more) = step { Step::Took(length + more) } else { step }
}

/// Whether a value that cannot be had whole is a container of puzzles, and not itself one record.
fn holds_puzzles(bytes: &[u8], picker: &Picker, depth: usize, is_too_long: bool) -> bool {
    let is_puzzle = |json: &RawValue| {
        !picker.read(&Value::json("", json.get(), 0), Within::default()).is_empty()
    };
    let mut rest = match bytes.split_first() {
        _ if depth > DEEPEST => return true,
        Some((b'[', items)) => {
            let first = items.trim_ascii_start();
            let is_streamed = is_too_long || depth == 0;
            return first.starts_with(b"{")
                || (is_streamed && parse(first).is_ok_and(|(first, _)| is_puzzle(first)));
        }
        Some((b'{', members)) => members,
        _ => return false,
    };
    while let Ok((key, start)) = parse_key(rest) {
        let Ok((_, length)) = parse::<&RawValue>(&rest[start..]) else {
            let is_short = start + 1024 > rest.len();
            return (is_too_long && is_short)
                || holds_puzzles(&rest[start..], picker, depth + 1, is_too_long);
        };
        if picker.named(&[Value::text(json_as_text(key), "", 0)]).next().is_some() {
            return false;
        }
        rest = &rest[start + length..];
        rest = &rest[span(rest, b" \t\r\n,")..];
    }
    is_too_long
}
