//! JSON. A value that fits the limit is parsed whole. A list of records, and anything too long or
//! cut short that holds one, is stepped into instead, so that it streams and its good records count.

mod broken;
mod parse;

use serde_json::value::RawValue;

use super::pick::{Picker, Within, names_solutions};
use super::value::{DEEPEST, Members, Value, with_lines};
use crate::text::error::Fault;
use crate::text::field::json_as_text;
use crate::text::found::{Found, drop_solutions};
use crate::text::free;
use crate::text::intake::{Holder, Intake};
use crate::text::window::Unread;
use broken::{Broken, Ending};
use parse::{BETWEEN_ITEMS, Failure, parse, parse_key, span};

/// A value that starts within so many bytes of the limit is not what makes its object too long.
const NEAR_LIMIT: usize = 1024;

#[derive(Default)]
pub struct Json {
    /// The lists and objects that have been stepped into, the innermost last.
    open: Vec<Container>,
    /// Whether they have given anything.
    gave: bool,
    /// The record that is being passed over.
    broken: Option<Broken>,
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
        let is_plain_list =
            |list: &Container| !list.is_object && !list.is_named && !list.holds_solutions;
        self.broken.is_none()
            && self.open.last().is_none_or(|innermost| is_plain_list(innermost) && self.gave)
    }

    /// Takes one record, member or bracket. `out` starts empty.
    #[inline]
    pub fn step(&mut self, unread: Unread, picker: &Picker, out: &mut Vec<Found>) -> Intake {
        let intake = match self.open.last() {
            None => self.begin(unread, picker, out),
            Some(&container) => self.step_inside(container, unread, picker, out),
        };
        self.gave |= !out.is_empty();
        intake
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
        self.gave = false;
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
        let openers = unread.bytes.iter().take_while(|byte| b"[ \t\r\n".contains(byte));
        if openers.filter(|&&byte| byte == b'[').nth(DEEPEST).is_some() {
            return self.pass_too_deep(cursor, out);
        }
        match parse::<&RawValue>(unread.bytes) {
            Ok((list, length)) => {
                let Some(end) = unread.line_end(length) else { return Intake::Wait };
                let has_line_to_itself = length + span(&unread.bytes[length..], b" \t,;]") >= end;
                if !has_line_to_itself {
                    return Intake::Pass;
                }
                *out = picker.read(&Value::json("", list.get(), unread.line), Within::default());
                if out.is_empty() { Intake::Pass } else { Intake::held(end, self) }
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
                out.push(Found::bad(unread.line, Fault::CutShort));
                Intake::held(0, self)
            }
            Some(b']' | b'}') => {
                self.open.pop();
                if self.open.is_empty() && !self.gave {
                    out.push(picker.lacking(&[], unread.line));
                }
                Intake::held(1, self)
            }
            // A comment.
            Some(b'#' | b'/') => {
                unread.line_end(0).map_or(Intake::Wait, |end| Intake::held(end, self))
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
        container.drop_solutions(out);
        match read {
            Ok(length) if self.open.is_empty() && unread.bytes.get(length) == Some(&b'\n') => {
                Intake::held(length + 1, self)
            }
            Ok(length) => Intake::held(length, self),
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
                picker.pick_any(&member, container.within(), out);
                container.drop_solutions(out);
                Intake::held(length, self)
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
            return self.pass_too_deep(cursor, out);
        }
        let is_object = cursor.unread.bytes[0] == b'{';
        self.open.push(Container { is_object, ..cursor.container });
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
        let is_too_long = is_unfinished && !unread.is_all;
        if holds_puzzles(unread.bytes, picker, self.open.len(), is_too_long) {
            return self.enter(cursor, out);
        }
        let was_inside = !self.open.is_empty();
        let Some(end) = self.pass_over(Broken::new(unread.bytes, cursor.indent), unread) else {
            return Intake::Wait;
        };

        // A cut inside a list has lost other records too, which must not go unsaid.
        let may_be_loose = !is_unfinished || (unread.is_all && !was_inside);
        let is_cut = was_inside
            && end == unread.bytes.len()
            && !unread.bytes.trim_ascii_end().ends_with(b"]");
        let mut is_mended = false;
        if may_be_loose && picker.field.is_none() && !picker.keeps {
            let found = read_loosely(&unread.bytes[..end], unread.line);
            is_mended = !is_cut && !found.is_empty() && found.iter().all(Found::is_unfinished);
            // Only unfinished grids are taken, since a name that is lost may have marked a solution.
            out.extend(found.into_iter().filter(Found::is_unfinished));
        }
        if !is_mended {
            out.push(Found::bad(unread.line, fault_of(failure, unread)));
        }
        Intake::held(end, self)
    }

    fn pass_too_deep(&mut self, cursor: Cursor, out: &mut Vec<Found>) -> Intake {
        let unread = cursor.unread;
        let end = self.pass_over(Broken::without_key(unread.bytes, cursor.indent), unread);
        if end.is_some() || !unread.may_grow {
            out.push(Found::bad(unread.line, Fault::TooDeep));
        }
        end.map_or(Intake::Wait, |end| Intake::held(end, self))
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

/// Reads a broken record as free text, since Python and JavaScript write much that is nearly JSON.
fn read_loosely(record: &[u8], line: u64) -> Vec<Found> {
    let found = free::read_value(line, &String::from_utf8_lossy(record), false);
    let mut grids = found.into_iter().enumerate().map(|(at, found)| found.at(at)).collect();
    drop_solutions(&mut grids);
    grids.into_iter().map(|grid| grid.found).collect()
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
