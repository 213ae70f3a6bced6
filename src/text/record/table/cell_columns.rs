//! Finds the columns of a table that hold one cell each, 81 to a grid.

use std::ops::Range;

use crate::text::free;

/// A name such as `solution_r1c2` is shorter.
const TOO_LONG_FOR_CELL: usize = 20;

/// In a row with no header: the cells of one grid or two, with other fields only at the ends.
pub fn in_row(fields: &[String]) -> Option<Range<usize>> {
    let is_cell = |field: &String| field.len() <= 1 && field.chars().all(free::is_cell);
    let start = fields.iter().position(is_cell)?;
    let end = fields.iter().rposition(is_cell)? + 1;
    let are_others_labels =
        fields[..start].iter().chain(&fields[end..]).all(|other| is_label(other));
    // One grid with nothing beside it needs no table.
    let is_grid_and_more = end - start == 81 && fields.len() > 81;
    let is_two_grids = end - start == 2 * 81;
    (are_others_labels && (is_grid_and_more || is_two_grids)).then_some(start..end)
}

fn is_label(field: &str) -> bool {
    field.contains(char::is_alphabetic)
        && !field.contains(['[', '(', '{', '='])
        && !free::is_missing(field)
}

/// In a header: 81 or 162 numbered names in a row, such as `0`, `c17` or `r1c2`. The name of an index
/// may come just before them.
pub fn in_header(names: &[String]) -> Option<Range<usize>> {
    let end = names.iter().rposition(|name| is_numbered(name))? + 1;
    let run = names[..end].iter().rev().take_while(|name| is_numbered(name)).count();
    let spare = run % 81;
    let start = end - run + spare;
    let first_grid = names.get(start..start + 81)?;
    (spare <= 1 && all_differ(first_grid)).then_some(start..end)
}

fn is_numbered(name: &str) -> bool {
    name.len() < TOO_LONG_FOR_CELL && name.contains(|char: char| char.is_ascii_digit())
}

fn all_differ(names: &[String]) -> bool {
    (1..names.len()).all(|at| !names[..at].contains(&names[at]))
}
