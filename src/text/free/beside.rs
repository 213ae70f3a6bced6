//! The words that share a line with its puzzles. They are judged, and may be kept as fields.

use std::ops::Range;
use std::sync::Arc;

use crate::text::error::{Fault, ReadError};
use crate::text::field::{Field, name_by_place};
use crate::text::found::{Content, Found};
use crate::text::inert::{Inert, Leftover, judge};
use crate::text::split;

/// Stands in for a puzzle, so that it counts as one word however many it has.
const STAND_IN: char = '=';

/// The text with a stand-in at each place, and where those now are. The places are in order.
fn without(text: &str, places: &[Range<usize>]) -> (String, Vec<usize>) {
    let mut rest = String::new();
    let mut starts = Vec::new();
    let mut done = 0;
    for place in places {
        rest += &text[done..place.start];
        starts.push(rest.len());
        rest.push(STAND_IN);
        done = place.end;
    }
    rest += &text[done..];
    (rest, starts)
}

/// The words in which no puzzle stands, each named by its place among all the words.
pub fn fields(text: &str, places: &[Range<usize>]) -> Vec<Field> {
    let (rest, starts) = without(text, places);
    let mut fields = Vec::new();
    for (index, (start, word)) in split::fields(&rest, |char| " \t,;|".contains(char)).enumerate() {
        let next = starts.get(starts.partition_point(|&puzzle| puzzle < start));
        if next.is_none_or(|&puzzle| puzzle >= start + word.len()) {
            fields.push(Field { name: name_by_place(index), value: word.into(), is_json: false });
        }
    }
    fields
}

/// Judges what lies outside these places.
pub fn judge_rest(line: u64, text: &str, places: &[Range<usize>]) -> Result<Inert, Fault> {
    let (rest, _starts) = without(text, places);
    // A status word is only a remark here, so it must not come first.
    judge(line, Leftover::Words(&format!("{STAND_IN} {rest}")))
}

/// Lets the rest of a line bear on its puzzles. A fault in a puzzle itself is told first.
pub fn bear_on(puzzles: &mut [Found], text: &str, places: &[Range<usize>]) {
    let Some(line) = puzzles.first().map(|found| found.line) else { return };
    let verdict = judge_rest(line, text, places).map(Inert::into_doubt);
    for found in puzzles {
        match &verdict {
            Ok(doubt) => found.doubt = doubt.clone(),
            Err(_) if found.is_damaged() => {}
            Err(fault) => found.content = Content::Damaged(ReadError::at(line, fault.again())),
        }
    }
}

/// Gives the other words to all the puzzles of the line, which share them.
pub fn keep(puzzles: &mut [Found], text: &str, places: &[Range<usize>]) {
    let kept: Arc<[Field]> = fields(text, places).into();
    for found in puzzles {
        found.outer_fields.push(kept.clone());
    }
}
