//! The ids of Simon Tatham's Solo, alone or in a link: `PARAMETERS:GIVENS[,REGIONS][,CAGES,SUMS]`.
//! The parameters are a size and then flags, as in `2x3k`: `j` for a jigsaw, `x` for diagonals and
//! `k` for a killer.

use std::iter::repeat_n;

use super::patches::Patches;
use crate::rules::{Alphabet, BoxShape, Draft, Flaw, Rule, SIDES, Written};

/// More than any part of an id needs. It bounds the memory that a long line can take.
const MOST_RUNS: usize = 2000;

/// Versions of Solo differ on how many gaps a `z` is.
const GAPS_IN_Z: [usize; 2] = [25, 26];

struct Parameters {
    side: usize,
    shape: Option<BoxShape>,
    is_jigsaw: bool,
    has_diagonals: bool,
    is_killer: bool,
}

pub fn read(text: &str) -> Option<Result<Draft, Flaw>> {
    let id = text.rsplit('#').next()?.replace("%3A", ":").replace("%2C", ",");
    let (parameters, description) = id.split_once(':')?;
    let parameters = Parameters::read(parameters)?;
    if !is_description(description) {
        return None;
    }
    let side = parameters.side;
    Some(read_description(description, &parameters).unwrap_or_else(|| {
        Err(Flaw(format!(
            "this Solo id does not make a {side}x{side} grid; copy the whole id again"
        )))
    }))
}

impl Parameters {
    fn read(text: &str) -> Option<Parameters> {
        let size = text.trim_end_matches(['j', 'x', 'k']);
        let flags = &text[size.len()..];
        let is_jigsaw = flags.contains('j');
        let shape = size.parse::<BoxShape>().ok();
        let side = match shape {
            Some(shape) => shape.side(),
            None if is_jigsaw => size.parse().ok().filter(|side| SIDES.contains(side))?,
            None => return None,
        };
        let has_diagonals = flags.contains('x');
        Some(Parameters { side, shape, is_jigsaw, has_diagonals, is_killer: flags.contains('k') })
    }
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
    for run in runs.take(MOST_RUNS) {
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
    for letter in text.bytes().take(MOST_RUNS) {
        if letter == b'z' {
            is_gap.extend(repeat_n(true, gaps_in_z));
        } else {
            is_gap.extend(repeat_n(true, run_length(letter)));
            is_gap.push(false);
        }
    }
    is_gap
}
