//! The ids of Simon Tatham's Solo, alone or in a link: `PARAMETERS:GIVENS[,REGIONS][,CAGES,SUMS]`.
//! The parameters are a size and then flags, as in `2x3k`: `j` for a jigsaw, `x` for diagonals and
//! `k` for a killer. Those for symmetry and difficulty only say how the puzzle was made.

use std::iter::repeat_n;

use super::patches::Patches;
use super::read::{Read, run_of, unescaped, word_at};
use crate::rules::{Alphabet, BoxShape, Draft, Flaw, Rule, SIDES, Written};
use crate::text::link::first_link;

/// The flags for symmetry and for difficulty.
const MAKING_FLAGS: [&str; 14] =
    ["r2", "r4", "md2", "md4", "m2", "m4", "m8", "a", "dt", "db", "di", "da", "de", "du"];

/// Solo's own seeds have fifteen figures. A shorter number after a `#` is a puzzle's place in a book.
const SHORTEST_SEED: usize = 10;

/// The givens, the regions, the cages and their sums.
const MOST_PARTS: usize = 4;

/// Versions of Solo differ on how many gaps a `z` is.
const GAPS_IN_Z: [usize; 2] = [25, 26];

struct Parameters {
    side: usize,
    shape: Option<BoxShape>,
    is_jigsaw: bool,
    has_diagonals: bool,
    is_killer: bool,
    has_unknown_flag: bool,
}

pub fn read(text: &str, start: usize) -> Option<Read> {
    let word = word_at(text, start);
    let id_start = start + word.find(".html#").map_or(0, |at| at + ".html#".len());
    let head = run_of(&text[id_start..], |char| char.is_ascii_alphanumeric());
    let parameters = Parameters::read(head)?;
    let start = first_link(word).map_or(start, |link| start + link.place.start).min(id_start);
    let rest = &text[id_start + head.len()..];
    if let Some(seed) = rest.strip_prefix('#').or(rest.strip_prefix("%23")) {
        let figures = run_of(seed, |char| char.is_ascii_digit()).len();
        let place = start..text.len() - seed.len() + figures;
        let what = "a random seed of Solo, which holds no puzzle,";
        return (figures >= SHORTEST_SEED).then(|| Read::refusal(place, what));
    }

    let mut end = id_start + word_at(text, id_start).len();
    let mut commas = 0;
    // A part more than the parameters call for is a fault in the id, and no field beside it.
    while text[end..].starts_with(',') {
        let part = word_at(text, end + 1);
        commas += 1;
        if commas > MOST_PARTS || (commas >= parameters.part_count() && !is_walls(part)) {
            break;
        }
        end += 1 + part.len();
    }
    let id = unescaped(&text[id_start..end]);
    let description = id[head.len()..].strip_prefix(':')?;
    if !is_description(description) {
        return None;
    }
    let draft = match read_description(description, &parameters) {
        Some(draft) => draft,
        // Such as the title `3x3:easy`.
        None if description.bytes().all(|byte| byte.is_ascii_lowercase()) => return None,
        None => Err(Flaw(format!(
            "this Solo id does not make a {side}x{side} grid; copy the whole id again",
            side = parameters.side
        ))),
    };
    if parameters.has_unknown_flag {
        return Some(Read::refusal(start..end, "a Solo id with a parameter that is unknown"));
    }
    Some(Read::new(start..end, draft))
}

impl Parameters {
    fn read(text: &str) -> Option<Parameters> {
        let size = run_of(text, |char| char.is_ascii_digit() || char == 'x').trim_end_matches('x');
        if size.is_empty() {
            return None;
        }
        let mut flags = Vec::new();
        let mut rest = &text[size.len()..];
        while !rest.is_empty() {
            let making = MAKING_FLAGS.into_iter().find(|flag| rest.starts_with(flag));
            if making.is_none() {
                flags.push(rest.as_bytes()[0]);
            }
            rest = &rest[making.map_or(1, str::len)..];
        }
        let is_jigsaw = flags.contains(&b'j');
        let shape = size.parse::<BoxShape>().ok();
        let side = match shape {
            Some(shape) => shape.side(),
            None if is_jigsaw => size.parse().ok().filter(|side| SIDES.contains(side))?,
            None => return None,
        };
        Some(Parameters {
            side,
            shape,
            is_jigsaw,
            has_diagonals: flags.contains(&b'x'),
            is_killer: flags.contains(&b'k'),
            has_unknown_flag: flags.iter().any(|flag| !b"jxk".contains(flag)),
        })
    }

    fn part_count(&self) -> usize {
        1 + usize::from(self.is_jigsaw) + 2 * usize::from(self.is_killer)
    }
}

fn is_walls(text: &str) -> bool {
    text.contains('_') && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'_'))
}

/// Digits alone are a puzzle after a label.
fn is_description(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','))
        && text.contains(|char| matches!(char, 'a'..='z' | '_'))
}

/// `None` if the parts are not those that the parameters call for.
fn read_description(text: &str, parameters: &Parameters) -> Option<Result<Draft, Flaw>> {
    let side = parameters.side;
    let mut parts = text.split(',');
    let givens = read_givens(parts.next()?, side)?;
    let mut regions = Vec::new();
    if parameters.is_jigsaw {
        regions = Written::all(read_walls(parts.next()?, side)?.labels());
    }
    let mut cages = Ok(Vec::new());
    if parameters.is_killer {
        let patches = read_walls(parts.next()?, side)?;
        let sums = read_numbers(parts.next()?, side)?;
        cages = patches.cages(&sums);
    }
    if parts.next().is_some() {
        return None;
    }
    Some(cages.map(|cages| Draft {
        givens,
        regions,
        cages,
        shape: parameters.shape,
        alphabet: Some(Alphabet::usual(side)),
        extras: parameters.has_diagonals.then(|| vec![Rule::Diagonal]),
        ..Draft::default()
    }))
}

fn read_givens(text: &str, side: usize) -> Option<Vec<Written>> {
    let digits = read_numbers(text, side)?;
    if digits.iter().any(|&digit| digit > side) {
        return None;
    }
    let alphabet = Alphabet::usual(side);
    Some(digits.iter().map(|&digit| alphabet.written(digit as u8)).collect())
}

/// `a` is 1, `b` is 2 and so on, and `_` is 0.
fn run_length(letter: u8) -> usize {
    usize::from(letter.saturating_sub(b'a' - 1))
}

/// A number for each square. A letter is a run of zeros, and `_` parts two numbers.
fn read_numbers(text: &str, side: usize) -> Option<Vec<usize>> {
    let runs = text.as_bytes().chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
    let mut numbers = Vec::new();
    for run in runs {
        if numbers.len() > side * side {
            return None;
        }
        match run[0] {
            letter @ (b'_' | b'a'..=b'z') => numbers.extend(repeat_n(0, run_length(letter))),
            _ => {
                let number: u16 = str::from_utf8(run).ok()?.parse().ok()?;
                numbers.push(number.into());
            }
        }
    }
    (numbers.len() == side * side).then_some(numbers)
}

/// The edges between squares come across each row and then down each column, with one more wall at
/// the end.
fn read_walls(text: &str, side: usize) -> Option<Patches> {
    let edges_each_way = side * (side - 1);
    if text.len() > 2 * edges_each_way + 1 {
        return None;
    }
    let mut readings = GAPS_IN_Z.into_iter().map(|gaps_in_z| read_gaps(text, gaps_in_z));
    let is_gap = readings.find(|is_gap| is_gap.len() == 2 * edges_each_way + 1)?;
    Some(Patches::new(side, |index, neighbour| {
        let (row, column) = (index / side, index % side);
        if neighbour == index + 1 {
            is_gap[row * (side - 1) + column]
        } else {
            is_gap[edges_each_way + column * (side - 1) + row]
        }
    }))
}

/// For each edge, whether it has no wall. A letter is a run of gaps and then a wall, but `z` is gaps
/// alone.
fn read_gaps(text: &str, gaps_in_z: usize) -> Vec<bool> {
    let mut is_gap = Vec::new();
    for letter in text.bytes() {
        if letter == b'z' {
            is_gap.extend(repeat_n(true, gaps_in_z));
        } else {
            is_gap.extend(repeat_n(true, run_length(letter)));
            is_gap.push(false);
        }
    }
    is_gap
}
