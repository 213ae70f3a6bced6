//! JSON. A value that fits the limit is parsed whole. A list of records, and anything too long or
//! cut short that holds one, is stepped into instead, so that it streams and its good records count.

mod broken;
mod parse;
mod python;

use serde_json::value::RawValue;

use super::pick::{Picker, Within, names_solutions};
use super::ruled::holds_clues;
use super::terms::Terms;
use super::value::{DEEPEST, Members, Value, with_lines};
use crate::text::error::Fault;
use crate::text::field::json_as_text;
use crate::text::found::Found;
use crate::text::inert::{Leftover, Purpose};
use crate::text::intake::{Holder, Intake};
use crate::text::window::Unread;
use broken::{Broken, Ending};
use parse::{BETWEEN_ITEMS, Failure, nests_too_deep, parse, parse_key, span};

/// A value that starts within so many bytes of the limit is not what makes its object too long.
const NEAR_LIMIT: usize = 1024;

#[derive(Default)]
pub struct Json {
    /// The lists and objects that have been stepped into, the innermost last.
    open: Vec<Opened>,
    /// The record that is being passed over.
    broken: Option<Broken>,
}

struct Opened {
    container: Container,
    /// What its members so far, and those of the objects around it, say of its puzzles.
    terms: Terms,
    /// Whether it has given anything.
    gave: bool,
}

#[derive(Clone, Copy, Default)]
struct Container {
    is_object: bool,
    /// Its name, or one above it, says that it holds puzzles.
    is_named: bool,
    /// Such a name says that its full grids are solutions.
    holds_solutions: bool,
}

/// The start of a value, and where it stands.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    /// Never empty.
    unread: Unread<'a>,
    indent: usize,
    container: Container,
}

impl Container {
    fn within(self) -> Within {
        Within { depth: 0, is_named: self.is_named }
    }

    fn drop_solutions(self, found: &mut Vec<Found>) {
        if self.holds_solutions {
            found.retain(|found| !found.may_be_solution());
        }
    }
}

impl Holder for Json {}

impl Json {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty() || self.broken.is_some()
    }

    /// Whether an object that comes next is a record like any other, so the fast path may take it.
    pub fn expects_records(&self) -> bool {
        let is_plain_list = |list: &Opened| {
            let Container { is_object, is_named, holds_solutions } = list.container;
            list.gave && !is_object && !is_named && !holds_solutions && list.terms.are_silent()
        };
        self.broken.is_none() && self.open.last().is_none_or(is_plain_list)
    }

    /// Whether these bytes start with a record, or a list of them, and so are not free text.
    #[inline]
    pub fn opens_record(bytes: &[u8]) -> bool {
        let rest = &bytes[span(bytes, b" \t,[")..];
        rest.strip_prefix(b"{").is_some_and(|inside| inside.trim_ascii_start().starts_with(b"\""))
    }

    /// Takes one record, member or bracket. `out` starts empty.
    #[inline]
    pub fn step(&mut self, unread: Unread, picker: &Picker, out: &mut Vec<Found>) -> Intake {
        let intake = match self.open.last() {
            None => self.begin(unread, picker, out),
            Some(opened) => self.step_inside(opened.container, unread, picker, out),
        };
        if !out.is_empty() {
            for opened in &mut self.open {
                opened.gave = true;
            }
        }
        intake
    }

    /// Takes a value that is answered by what is in `out`, less the solutions.
    #[inline]
    fn answered(&self, length: usize, cursor: Cursor, out: &mut Vec<Found>) -> Intake {
        if let Some(opened) = self.open.last() {
            for found in out.iter_mut() {
                opened.terms.bind(found);
            }
        }
        cursor.container.drop_solutions(out);
        if let Some(result) = out.last() {
            return Intake::gave(length, result);
        }
        let text = &String::from_utf8_lossy(&cursor.unread.bytes[..length]);
        Intake::judged(length, cursor.unread.line, Leftover::Field { name: "solution", text }, out)
    }

    /// Takes a member that held no puzzle. It binds those to come, and is too late for any before.
    fn add_to_terms(&mut self, length: usize, member: &Value, out: &mut Vec<Found>) -> Intake {
        let Some(opened) = self.open.last_mut() else { return Intake::Pass };
        opened.terms.add(member);
        if opened.gave
            && let Some(error) = Terms::too_late(member)
        {
            return Intake::giving(length, error, out);
        }
        Intake::held(length, &opened.terms)
    }

    /// A container that gave nothing costs an error if it is the outermost, and else leaves its terms.
    fn leave(&mut self, line: u64, picker: &Picker, out: &mut Vec<Found>) -> Intake {
        let Some(left) = self.open.pop() else { return Intake::Pass };
        match self.open.last_mut() {
            None if !left.gave => return Intake::giving(1, picker.lacking(&[], line), out),
            Some(outer) if !left.gave => outer.terms = left.terms,
            _ => {}
        }
        Intake::judged(
            1,
            line,
            Leftover::Layout(if left.container.is_object { "}" } else { "]" }),
            out,
        )
    }

    /// Finds the end of the broken record, and goes on from there.
    pub fn resume(&mut self, unread: Unread) -> Option<usize> {
        let broken = self.broken.get_or_insert_default();
        let ending = broken.find_end(unread, !self.open.is_empty())?;
        self.broken = None;
        match ending {
            Ending::BeforeItem(end) => Some(end),
            Ending::BeforeOtherText(end) => {
                self.open.clear();
                Some(end)
            }
        }
    }

    /// Program code and titles have brackets too, and are passed on.
    #[inline]
    fn begin(&mut self, unread: Unread, picker: &Picker, out: &mut Vec<Found>) -> Intake {
        let indent = span(unread.bytes, b" \t,");
        let unread = unread.along_line(indent);
        let Some((&opener @ (b'{' | b'['), inside)) = unread.bytes.split_first() else {
            return Intake::Pass;
        };
        let first_object = if opener == b'{' { unread.bytes } else { inside.trim_ascii_start() };
        let is_record = starts_with_object(first_object);
        let cursor = Cursor { unread, indent, container: Container::default() };
        let intake = match (opener, is_record) {
            (_, None) if unread.may_grow => Intake::Wait,
            (b'{', Some(true)) => self.read_item(cursor, picker, out),
            (b'{', _) => Intake::Pass,
            (_, Some(true)) => self.enter(cursor, out),
            _ => self.read_list(cursor, picker, out),
        };
        intake.after(indent)
    }

    /// A list at the top that is not of records: one grid, several, or none of ours.
    fn read_list(&mut self, cursor: Cursor, picker: &Picker, out: &mut Vec<Found>) -> Intake {
        let unread = cursor.unread;
        let parsed = parse::<&RawValue>(unread.bytes);
        let reach = match &parsed {
            Ok((_, length)) => *length,
            Err(failure) => failure.reach(unread.bytes),
        };
        let may_go_on = unread.may_grow && matches!(parsed, Err(Failure::Unfinished));
        if !may_go_on && nests_too_deep(&unread.bytes[..reach]) {
            return self.pass_too_deep(cursor, reach, out);
        }
        match parsed {
            Ok((list, length)) => {
                let Some(end) = unread.line_end(length) else { return Intake::Wait };
                let has_line_to_itself = length + span(&unread.bytes[length..], b" \t,;]") >= end;
                if !has_line_to_itself {
                    return Intake::Pass;
                }
                *out = picker.read(&Value::json("", list.get(), unread.line), Within::default());
                out.last().map_or(Intake::Pass, |result| Intake::gave(end, result))
            }
            Err(Failure::Unfinished) if unread.may_grow => Intake::Wait,
            Err(Failure::Unfinished) if holds_puzzles(unread.bytes, picker, 0, false) => {
                self.enter(cursor, out)
            }
            Err(_) => Intake::Pass,
        }
    }

    #[inline]
    fn step_inside(
        &mut self,
        container: Container,
        unread: Unread,
        picker: &Picker,
        out: &mut Vec<Found>,
    ) -> Intake {
        let gap = &unread.bytes[..span(unread.bytes, BETWEEN_ITEMS)];
        let indent = gap.iter().rev().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        // Most gaps are one comma, which has no lines to count.
        let unread = if gap == b"," { unread.along_line(1) } else { unread.after(gap.len()) };
        let cursor = Cursor { unread, indent, container };
        let intake = match unread.bytes.first() {
            None if !unread.is_all => Intake::Wait,
            None => {
                self.open.clear();
                Intake::giving(0, Found::bad(unread.line, Fault::CutShort), out)
            }
            Some(b']' | b'}') => self.leave(unread.line, picker, out),
            Some(b'#' | b'/') => {
                let Some(end) = unread.line_end(0) else { return Intake::Wait };
                let comment = String::from_utf8_lossy(&unread.bytes[..end]);
                Intake::judged(end, unread.line, Leftover::Comment(&comment), out)
            }
            Some(_) if container.is_object => self.read_member(cursor, picker, out),
            Some(_) => self.read_item(cursor, picker, out),
        };
        intake.after(gap.len())
    }

    /// A record, or another item of a list of puzzles: it gives at least one result.
    #[inline]
    fn read_item(&mut self, cursor: Cursor, picker: &Picker, out: &mut Vec<Found>) -> Intake {
        let Cursor { unread, container, .. } = cursor;
        let read = if unread.bytes[0] == b'{' && !container.is_named {
            read_record(unread, picker, out)
        } else {
            read_other_item(unread, container.within(), picker, out)
        };
        match read {
            Ok(length) if self.open.is_empty() && unread.bytes.get(length) == Some(&b'\n') => {
                self.answered(length + 1, cursor, out)
            }
            Ok(length) => self.answered(length, cursor, out),
            Err(failure) => self.recover(failure, cursor, picker, out),
        }
    }

    /// A member of an object that was stepped into. It need not hold a puzzle.
    fn read_member(&mut self, cursor: Cursor, picker: &Picker, out: &mut Vec<Found>) -> Intake {
        let (key, start) = match parse_key(cursor.unread.bytes) {
            Ok(key) => key,
            Err(failure) => return self.recover(failure, cursor, picker, out),
        };
        let name = json_as_text(key);
        let unread = cursor.unread.after(start);
        let mut container = cursor.container;
        let intake = match parse::<&RawValue>(unread.bytes) {
            Ok((value, length)) => {
                let member = [Value::json(name, value.get(), unread.line)];
                if Purpose::of(&member[0].name) != Purpose::Section && !holds_clues(&member[0]) {
                    picker.pick_any(&member, container.within(), out);
                }
                if out.is_empty() {
                    self.add_to_terms(length, &member[0], out)
                } else {
                    self.answered(length, Cursor { unread, ..cursor }, out)
                }
            }
            Err(failure) => {
                container.holds_solutions |= names_solutions(&name);
                container.is_named |= picker.is_puzzle_name(&name);
                self.recover(failure, Cursor { unread, container, ..cursor }, picker, out)
            }
        };
        intake.after(start)
    }

    fn enter(&mut self, cursor: Cursor, out: &mut Vec<Found>) -> Intake {
        if self.open.len() == DEEPEST {
            self.open.clear();
            return self.pass_too_deep(cursor, 0, out);
        }
        let is_object = cursor.unread.bytes[0] == b'{';
        let container = Container { is_object, ..cursor.container };
        let terms = self.open.last().map(|outer| outer.terms.clone()).unwrap_or_default();
        self.open.push(Opened { container, terms, gave: false });
        Intake::held(1, self)
    }

    /// Waits for the rest of a value that could not be had whole, or steps into it, or reports it and
    /// passes over it.
    fn recover(
        &mut self,
        failure: Failure,
        cursor: Cursor,
        picker: &Picker,
        out: &mut Vec<Found>,
    ) -> Intake {
        let unread = cursor.unread;
        let is_unfinished = matches!(failure, Failure::Unfinished);
        if is_unfinished && unread.may_grow {
            return Intake::Wait;
        }
        let reach = failure.reach(unread.bytes);
        if nests_too_deep(&unread.bytes[..reach]) {
            return self.pass_too_deep(cursor, reach, out);
        }
        let is_too_long = is_unfinished && !unread.is_all;
        if holds_puzzles(unread.bytes, picker, self.open.len(), is_too_long) {
            return self.enter(cursor, out);
        }
        match self.pass_over(Broken::new(unread.bytes, cursor.indent), unread) {
            Some(end) => {
                Intake::giving(end, Found::bad(unread.line, fault_of(failure, unread)), out)
            }
            None => Intake::Wait,
        }
    }

    /// One error stands for all the lines that the parser went through, so none is parsed again.
    fn pass_too_deep(&mut self, cursor: Cursor, reach: usize, out: &mut Vec<Found>) -> Intake {
        let unread = cursor.unread;
        let end = match memchr::memrchr2(b'\n', b'\r', &unread.bytes[..reach]) {
            Some(end) => {
                self.open.clear();
                Some(end)
            }
            None => self.pass_over(Broken::without_key(unread.bytes, cursor.indent), unread),
        };
        let error = Found::bad(unread.line, Fault::TooDeep);
        match end {
            Some(end) => return Intake::giving(end, error, out),
            None if !unread.may_grow => out.push(error),
            None => {}
        }
        Intake::Wait
    }

    /// Finds the end of a broken record. If that lies past the limit, the record is remembered for
    /// [`Json::resume`].
    fn pass_over(&mut self, broken: Broken, unread: Unread) -> Option<usize> {
        self.broken = Some(broken);
        let end = self.resume(unread);
        if unread.may_grow {
            self.broken = None;
        }
        end
    }
}

/// `None` if the bytes end too soon to tell.
#[inline]
fn starts_with_object(bytes: &[u8]) -> Option<bool> {
    let (&first, inside) = bytes.split_first()?;
    if first != b'{' {
        return Some(false);
    }
    let next = inside.trim_ascii_start().first()?;
    Some(matches!(next, b'"' | b'}'))
}

/// Returns the record's length.
#[inline]
fn read_record(unread: Unread, picker: &Picker, out: &mut Vec<Found>) -> Result<usize, Failure> {
    let read = read_strict_record(unread, picker, out);
    if let Err(Failure::Malformed(_)) = read
        && let Some((mended, length)) = python::with_nulls(unread.bytes)
        && read_strict_record(Unread { bytes: &mended, ..unread }, picker, out).is_ok()
    {
        return Ok(length);
    }
    read
}

#[inline]
fn read_strict_record(
    unread: Unread,
    picker: &Picker,
    out: &mut Vec<Found>,
) -> Result<usize, Failure> {
    let (Members(members), length) = parse(unread.bytes)?;
    let json = &unread.bytes[..length];
    let record = with_lines(members, json, unread.line);
    match picker.pick_fpuzzles(&record, json) {
        Some(found) => out.push(found),
        None => picker.pick(&record, unread.line, out),
    }
    Ok(length)
}

/// Returns the item's length.
fn read_other_item(
    unread: Unread,
    within: Within,
    picker: &Picker,
    out: &mut Vec<Found>,
) -> Result<usize, Failure> {
    let (item, length) = parse::<&RawValue>(unread.bytes)?;
    let item = Value::json("", item.get(), unread.line);
    out.extend(picker.read_by_look(&item, within));
    if out.is_empty() {
        out.push(picker.lacking_item(&item));
    }
    Ok(length)
}

fn fault_of(failure: Failure, unread: Unread) -> Fault {
    match failure {
        Failure::Malformed(error) => {
            let message = error.to_string();
            let reason = message.split(" at line ").next().unwrap_or_default();
            Fault::BadJson(reason.to_owned())
        }
        Failure::Unfinished if unread.is_all => Fault::CutShort,
        Failure::Unfinished => Fault::RecordTooLong,
    }
}

/// Whether a value that cannot be had whole is a container of puzzles, and not itself one record.
fn holds_puzzles(bytes: &[u8], picker: &Picker, depth: usize, is_too_long: bool) -> bool {
    if depth > DEEPEST {
        return true;
    }
    match bytes.split_first() {
        Some((b'[', items)) => {
            let items = items.trim_ascii_start();
            let is_streamed = is_too_long || depth == 0;
            items.starts_with(b"{") || (is_streamed && starts_with_puzzle(items, picker))
        }
        Some((b'{', members)) => members_hold_puzzles(members, picker, depth, is_too_long),
        _ => false,
    }
}

fn starts_with_puzzle(items: &[u8], picker: &Picker) -> bool {
    let Ok((first, _)) = parse::<&RawValue>(items) else { return false };
    !picker.read(&Value::json("", first.get(), 0), Within::default()).is_empty()
}

/// The member that cannot be had whole decides, unless one before it has a puzzle's name.
fn members_hold_puzzles(mut rest: &[u8], picker: &Picker, depth: usize, is_too_long: bool) -> bool {
    while let Ok((key, start)) = parse_key(rest) {
        let value = &rest[start..];
        let Ok((_, length)) = parse::<&RawValue>(value) else {
            return (is_too_long && value.len() < NEAR_LIMIT)
                || holds_puzzles(value, picker, depth + 1, is_too_long);
        };
        if picker.is_puzzle_name(&json_as_text(key)) {
            return false;
        }
        rest = &value[length..];
        rest = &rest[span(rest, BETWEEN_ITEMS)..];
    }
    is_too_long
}
