//! The one-line formats of other programs: the forums' killer, Solo's ids and SudokuWiki's links.

use super::sections::KEYWORDS;
use super::{Read, fpuzzles};
use crate::rules::{Alphabet, BoxShape, Draft, Flaw, Rule, Square};

pub fn read(text: &str) -> Option<Read> {
    let text = text.trim();
    if text.starts_with("SumoCueV1") {
        return Some(Err(unsupported("SumoCue's format")));
    }
    (read_killer(text).filter(|_| !is_unfinished_killer(text)))
        .or_else(|| read_link(text))
        .or_else(|| read_solo(text))
}

fn unsupported(what: &str) -> Flaw {
    Flaw(format!(
        "{what} cannot be read; write the puzzle with the sections {}:",
        KEYWORDS[3..].join(":, ")
    ))
}

fn square(at: usize, side: usize) -> Square {
    Square { row: at / side, column: at % side }
}

fn killer_parts(text: &str) -> Option<(bool, impl Iterator<Item = &str>)> {
    let (head, numbers) = text.trim().strip_prefix("3x3:")?.split_once("k:")?;
    matches!(head, ":" | "d:").then(|| {
        (head == "d:", numbers.split(':').map(str::trim).filter(|number| !number.is_empty()))
    })
}

/// Each number ends in a colon, and a line may break before it.
pub fn is_unfinished_killer(text: &str) -> bool {
    killer_parts(text).is_some_and(|(_, numbers)| {
        numbers.count() < 81 + usize::from(!text.trim_end().ends_with(':'))
    })
}

/// `3x3::k:` and then, for each cell, 256 times its cage's sum plus the cage's id.
pub fn read_killer(text: &str) -> Option<Read> {
    let (has_diagonals, numbers) = killer_parts(text)?;
    let numbers = numbers.map(|number| number.parse::<u16>().ok()).collect::<Option<Vec<_>>>();
    let Some(numbers) = numbers.filter(|numbers| numbers.len() == 81) else {
        return Some(Err(Flaw(
            "3x3::k: needs 81 numbers, each followed by a colon; look for a part left out".into(),
        )));
    };
    let firsts = (0..81).filter(|&at| numbers[at] >= 256 && !numbers[..at].contains(&numbers[at]));
    let cage = |first: usize| {
        (
            None,
            usize::from(numbers[first] / 256),
            (0..81).filter(|&at| numbers[at] == numbers[first]).map(|at| square(at, 9)).collect(),
        )
    };
    Some(Ok(Draft {
        side: Some(9),
        cages: firsts.map(cage).collect(),
        extras: has_diagonals.then(|| vec![Rule::Diagonal]),
        ..Draft::default()
    }))
}

/// Numbers each square by the first square of its patch.
fn patches(side: usize, is_joined: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let (area, mut firsts) = (side * side, Vec::from_iter(0..side * side));
    let pairs = (0..area)
        .flat_map(|at| [(at, at + 1), (at, at + side)])
        .filter(|&(a, b)| b < area && (b == a + side || b % side > 0));
    for (a, b) in pairs.filter(|&(a, b)| is_joined(a, b)) {
        let (kept, lost) = (firsts[a].min(firsts[b]), firsts[a].max(firsts[b]));
        firsts.iter_mut().filter(|first| **first == lost).for_each(|first| *first = kept);
    }
    firsts
}

/// Makes a cage of each patch, with the sum that one of its squares has.
fn cages(patches: &[usize], sums: &[usize], draft: &mut Draft) -> Result<(), Flaw> {
    let side = patches.len().isqrt();
    for first in (0..patches.len()).filter(|&at| patches[at] == at) {
        let members = || (0..patches.len()).filter(|&at| patches[at] == first);
        let [sum] = members().map(|at| sums[at]).filter(|&sum| sum > 0).collect::<Vec<_>>()[..]
        else {
            return Err(Flaw(format!(
                "the cage at {} needs exactly one sum; copy the puzzle again",
                square(first, side)
            )));
        };
        draft.cages.push((None, sum, members().map(|at| square(at, side)).collect()));
    }
    Ok(())
}

fn read_link(text: &str) -> Option<Read> {
    let value = |name: &str| {
        text.split(['?', '&', ' ']).find_map(|part| part.strip_prefix(name)?.strip_prefix('='))
    };
    let page = text
        .split_once('?')
        .map_or(String::new(), |(page, _)| page.rsplit('/').next().unwrap_or(page).to_lowercase());
    if text.contains("f-puzzles.com")
        || value("load").is_some_and(|packed| packed.starts_with("N4Ig"))
    {
        return Some(value("load").map_or_else(
            || Err(unsupported("a short link, which holds no puzzle,")),
            fpuzzles::unpack,
        ));
    }
    let (board, spelt) =
        (value("bd")?.replace("%2C", ","), |text: &str| text.chars().map(String::from).collect());
    let mut draft = Draft { side: Some(9), ..Draft::default() };
    draft.extras = [("sudokux", Rule::Diagonal), ("windoku", Rule::Hyper)]
        .into_iter()
        .find(|(name, _)| page.contains(name))
        .map(|(_, rule)| vec![rule]);
    if let Some((colours, sums)) =
        board.split_once(',').filter(|(_, sums)| sums.len() > 81 || page.contains("killer"))
    {
        let sums = sums
            .as_bytes()
            .chunks(2)
            .map(|pair| std::str::from_utf8(pair).ok()?.parse().ok())
            .collect::<Option<Vec<usize>>>();
        let Some(sums) = sums.filter(|sums| sums.len() == 81 && colours.len() == 81) else {
            return Some(Err(Flaw(
                "a killer link needs 81 colours, a comma and 81 sums of two digits; copy it again"
                    .into(),
            )));
        };
        return Some(
            cages(
                &patches(9, |a, b| colours.as_bytes()[a] == colours.as_bytes()[b]),
                &sums,
                &mut draft,
            )
            .map(|()| draft),
        );
    }
    let is_jigsaw = value("shape").or(value("jigmap")).is_some() || page.contains("jigsaw");
    Some(match value("jigmap") {
        _ if !is_jigsaw
            && draft.extras.is_none()
            && !page.contains("killer")
            && !page.contains("colour") =>
        {
            return None;
        }
        _ if board.len() != 81 || page.contains("killer") || page.contains("colour") => {
            Err(unsupported("SudokuWiki's packed or coloured variant link"))
        }
        None if is_jigsaw => Err(unsupported(
            "a jigsaw link that names one of SudokuWiki's shapes, and has no jigmap,",
        )),
        map => {
            Ok(Draft { givens: spelt(&board), regions: spelt(map.unwrap_or_default()), ..draft })
        }
    })
}

/// `PARAMETERS:GIVENS[,REGIONS][,CAGES,SUMS]`, as in `2x3k:zj,...`.
fn read_solo(text: &str) -> Option<Read> {
    let id = text.rsplit('#').next()?.replace("%3A", ":").replace("%2C", ",");
    let (parameters, description) = id.split_once(':')?;
    let size = parameters.trim_end_matches(['j', 'x', 'k']);
    let (flags, mut parts) = (&parameters[size.len()..], description.split(','));
    let shape = size.parse::<BoxShape>().ok();
    let side = shape
        .map(BoxShape::side)
        .or(size.parse().ok().filter(|side| flags.contains('j') && (4..=25).contains(side)))?;
    if !description.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','))
        || !description.contains(|char| matches!(char, 'a'..='z' | '_'))
    {
        return None;
    }
    let mut read = || {
        let givens = solo_numbers(parts.next()?, side)?.iter().map(usize::to_string).collect();
        let mut draft = Draft {
            givens,
            shape,
            alphabet: Some(Alphabet::usual(side)),
            extras: flags.contains('x').then(|| vec![Rule::Diagonal]),
            ..Draft::default()
        };
        let symbol = |number: &String| {
            Some(
                Alphabet::usual(side)
                    .symbol(number.parse().ok().filter(|&digit| usize::from(digit) <= side)?),
            )
        };
        draft.givens = draft.givens.iter().map(symbol).collect::<Option<_>>()?;
        if flags.contains('j') {
            draft.regions = solo_patches(parts.next()?, side)?
                .iter()
                .map(|&first| square(first, side).to_string())
                .collect();
        }
        let caged = if flags.contains('k') {
            cages(
                &solo_patches(parts.next()?, side)?,
                &solo_numbers(parts.next()?, side)?,
                &mut draft,
            )
        } else {
            Ok(())
        };
        parts.next().is_none().then(|| caged.map(|()| draft))
    };
    Some(read().unwrap_or_else(|| {
        Err(Flaw(format!(
            "this Solo id does not make a {side}x{side} grid; copy the whole id again"
        )))
    }))
}

/// Numbers, with a letter for a run of blanks.
fn solo_numbers(text: &str, side: usize) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    for run in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).take(2000)
    {
        match run[0] {
            b'_' => {}
            letter @ b'a'..=b'z' => {
                numbers.extend(std::iter::repeat_n(0, usize::from(letter - b'a') + 1))
            }
            _ => numbers.push(std::str::from_utf8(run).ok()?.parse::<u16>().ok()?.into()),
        }
    }
    (numbers.len() == side * side).then_some(numbers)
}

/// Walls: across each row, then down each column, then one more. A letter is a run of gaps before one.
fn solo_patches(text: &str, side: usize) -> Option<Vec<usize>> {
    // Versions of Solo differ on how many gaps a `z` is.
    let gaps_if = |longest: usize| {
        let run = |letter: u8| match letter {
            b'z' => vec![true; longest],
            _ => [vec![true; usize::from(letter.saturating_sub(b'a' - 1))], vec![false]].concat(),
        };
        Some(text.bytes().take(2000).flat_map(run).collect::<Vec<_>>())
            .filter(|gaps| gaps.len() == 2 * side * (side - 1) + 1)
    };
    let gaps = gaps_if(25).or_else(|| gaps_if(26))?;
    Some(patches(side, |a, b| {
        gaps[if b == a + 1 { a - a / side } else { (side + a % side) * (side - 1) + a / side }]
    }))
}
