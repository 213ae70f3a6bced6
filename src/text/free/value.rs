//! The text of one field of a record, read as free text. Unless a name says that it holds a puzzle,
//! it is taken for a damaged one only if it has more than half a grid of cells.

use std::collections::VecDeque;

use super::line_end;
use super::lines::FreeText;
use super::sized::is_small_grid;
use super::symbol::is_blank;
use super::words;
use crate::text::bare;
use crate::text::cells::LONGEST_ID;
use crate::text::found::{Claim, Content, Found};
use crate::text::inert::Inert;
use crate::text::split::count_cells;
use crate::text::window::Unread;

pub fn read_value(line: u64, text: &str, is_named: bool) -> Vec<Found> {
    if let Some(grid) = bare::read_field(text.as_bytes()) {
        return vec![Found::new(line, Content::Grid(grid))];
    }
    if !is_named && is_too_slight_for_puzzle(text) {
        return words::scientific(line, text.trim()).into_iter().collect();
    }
    let mut free_text = FreeText::default();
    // As the one line of a puzzle's field, they can belong to no other puzzle.
    if is_named && !text.contains('\n') {
        free_text.take_clues_without_grid();
    }
    let mut all = read_lines(free_text, line, text);

    let has_many_cells = count_cells(text) > LONGEST_ID;
    let is_puzzle = |found: &Found| {
        let is_draft = matches!(found.content, Content::Draft(_));
        found.is_classic() || is_draft || (is_named && found.is_variant())
    };
    if !all.iter().any(is_puzzle) {
        let was_meant_as_puzzle = is_named
            || has_many_cells
            || all.iter().any(Found::is_variant)
            || text.chars().count() == 81;
        all.truncate(if was_meant_as_puzzle { 1 } else { 0 });
    }

    let has_blank = text.contains(is_blank) || text.contains(",,");
    for found in &mut all {
        match &mut found.content {
            // With zeros for blanks, it may be what a spreadsheet left of a classic puzzle.
            Content::Draft(draft) => draft.is_named = is_named && !text.contains('0'),
            Content::Damaged(_) if has_many_cells && !has_blank => found.claim = Claim::NoBlank,
            _ => {}
        }
    }
    all
}

/// A comma may stand for a blank, and other characters than ASCII for any cell.
fn is_too_slight_for_puzzle(text: &str) -> bool {
    text.is_ascii()
        && count_cells(text) + text.matches(',').count() <= LONGEST_ID
        && text.len() != 81
        && !text.contains("cages:")
        && !text.contains("givens:")
        && !is_small_grid(text)
}

fn read_lines(mut free_text: FreeText, first_line: u64, text: &str) -> Vec<Found> {
    let mut found = VecDeque::new();
    let mut doubt = None;
    let mut unread = Unread::whole(text.as_bytes(), first_line);
    while !unread.bytes.is_empty()
        && let Some(end) = line_end(unread)
    {
        let after = unread.past_line(end);
        let passed = free_text.read_line(unread.line, &unread.bytes[..end], after, &mut found);
        doubt = doubt.or(passed.inert.and_then(Inert::into_doubt));
        unread = after;
    }
    free_text.finish(&mut found);
    for puzzle in &mut found {
        puzzle.doubt = puzzle.doubt.take().or(doubt.clone());
    }
    found.into()
}
