//! The packed JSON of f-puzzles: in a link to it, in a long link to SudokuPad, or bare.

use super::packed::{Failure, is_of_data, unpack};
use crate::rules::Flaw;
use crate::text::error::Fault;
use crate::text::link::{Site, first_link};
use crate::text::notation::parameters::{parameters, setting};
use crate::text::notation::read::{Read, run_of, word_at};

/// What LZ-String makes of the start of a JSON object.
const PACKED_START: &str = "N4Ig";

/// What comes just before the data, whatever site the link is to.
const TAGS: [&str; 3] = ["load=", "fpuzzles", "fpuz"];

/// Even an empty 4x4 packs to more, so a shorter word is an id.
const SHORTEST_BARE: usize = 40;

pub fn read_packed(text: &str, start: usize) -> Option<Read> {
    let word = word_at(text, start);
    let data_start = start + start_of_data(word, &text[start..])?;
    let link_start = first_link(word).map_or(start, |link| start + link.place.start);
    let link_start = link_start.min(data_start);
    let unpacked = match unpack(&text[data_start..]) {
        Ok(unpacked) => unpacked,
        Err(failure) => {
            let end = data_start + run_of(&text[data_start..], is_of_data).len();
            return Some(Read::new(link_start..end.max(start + word.len()), Err(flaw_of(failure))));
        }
    };
    let data_end = data_start + unpacked.length;
    let after = word_at(text, data_end);
    let mut read = super::read_json(unpacked.text.as_bytes());
    read.place = link_start..data_end + after.len();

    let query = text[link_start..data_start].split_once('?').map_or("", |(_page, query)| query);
    let before = query.rsplit_once('&').map_or("", |(before, _own_name)| before);
    for parameter in parameters(before).chain(parameters(after)) {
        match setting(parameter) {
            Ok(remark) => read.remarks.push(remark),
            Err(flaw) => read.draft = read.draft.and(Err(Fault::Variant(flaw))),
        }
    }
    Some(read)
}

/// `rest` is the word and all that follows it.
fn start_of_data(word: &str, rest: &str) -> Option<usize> {
    if word.starts_with(PACKED_START) {
        let start = rest.get(..SHORTEST_BARE)?;
        return start.chars().all(is_of_data).then_some(0);
    }
    if let Some(at) = word.find(PACKED_START)
        && TAGS.iter().any(|tag| word[..at].ends_with(tag))
    {
        return Some(at);
    }
    let at = word.find("load=")? + "load=".len();
    (first_link(word)?.site == Site::Fpuzzles).then_some(at)
}

fn flaw_of(failure: Failure) -> Flaw {
    let trouble = match failure {
        Failure::Damaged => "is damaged or cut short",
        Failure::TooLong => "unpacks to more than 1 MiB",
    };
    Flaw(format!("this f-puzzles link {trouble}; copy it again, or export its JSON"))
}
