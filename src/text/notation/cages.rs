//! Cages as text: a list of sums with their squares, or a map of labels and a sum for each label.

use super::read::words;
use super::read::{Read, run_of};
use crate::rules::{Draft, Flaw, Square, side_of, sum_without_cage};

/// A label, a sum and squares, as a [`Draft`](crate::rules::Draft) holds them.
pub type DraftCage = (Option<char>, usize, Vec<Square>);

/// The sum of a cage whose digits need only differ.
pub const NO_SUM: usize = 0;

/// How many characters of a bad cage a message repeats.
const LONGEST_QUOTE: usize = 30;

pub struct CageMap {
    pub side: usize,
    pub cages: Vec<DraftCage>,
    /// The labels that the sums leave out. The draft's checks refuse those.
    pub unsummed: Vec<char>,
}

/// A cage of a map, which waits for its sum.
struct Labelled {
    label: char,
    sum: Option<u16>,
    squares: Vec<Square>,
}

pub fn unlabelled(sum: usize, squares: Vec<Square>) -> DraftCage {
    (None, sum, squares)
}

pub fn square_at(index: usize, side: usize) -> Square {
    Square { row: index / side, column: index % side }
}

pub fn is_cage_list(text: &str) -> bool {
    text.to_lowercase().replace(' ', "").contains(":r")
}

/// A list of two cages or more needs no keyword.
pub fn read(text: &str, start: usize) -> Option<Read> {
    let first = first_cage(&text[start..])?;
    let second = text[start + first.len()..].strip_prefix(';')?.trim_start();
    if !second.starts_with(|char: char| char.is_ascii_digit()) {
        return None;
    }
    let list = run_of(&text[start..], |char| !"\t\"'[]<>|".contains(char));
    let draft = read_cage_list(list).map(|cages| Draft { cages, ..Draft::default() });
    Some(Read::new(start..start + list.len(), draft))
}

/// The cage that a text starts with.
pub fn first_cage(text: &str) -> Option<&str> {
    let sum = run_of(text, |char| char.is_ascii_digit());
    let rest = text[sum.len()..].trim_start_matches(' ').strip_prefix(':')?;
    let squares = run_of(rest, |char| char.is_ascii_digit() || "rRcC, ".contains(char));
    let cage = &text[..text.len() - rest.len() + squares.len()];
    read_cage(cage).is_some().then_some(cage)
}

/// As in `3:r1c1;7:r1c2,r2c1`.
pub fn read_cage_list(text: &str) -> Result<Vec<DraftCage>, Flaw> {
    let items = text.split(';').map(str::trim).filter(|item| !item.is_empty());
    items.map(|item| read_cage(item).ok_or_else(|| no_cage(item))).collect()
}

fn read_cage(text: &str) -> Option<DraftCage> {
    let (sum, squares) = text.split_once(':')?;
    let sum: u16 = sum.trim().parse().ok()?;
    let squares: Vec<Square> = words(squares).map(Square::named).collect::<Option<_>>()?;
    if squares.is_empty() {
        return None;
    }
    Some(unlabelled(sum.into(), squares))
}

fn no_cage(text: &str) -> Flaw {
    let start: String = text.chars().take(LONGEST_QUOTE).collect();
    Flaw(format!(
        "'{}' is no cage; write its sum and cells, as in 7:r1c2,r2c1",
        start.escape_debug()
    ))
}

/// Reads a label for each square, and sums such as `a=3 b=7`.
pub fn read_cage_map(map: &[String], sums: &str) -> Result<CageMap, Flaw> {
    let Some(side) = side_of(map.len()) else {
        return Err(Flaw(format!(
            "the map of the cages has {} cells, which is no square; look for one missed or typed \
             twice",
            map.len()
        )));
    };
    let mut cages = group_by_label(map, side)?;
    add_sums(&mut cages, sums)?;
    let unsummed = cages.iter().filter(|cage| cage.sum.is_none()).map(|cage| cage.label).collect();
    let cages = cages.into_iter().map(Labelled::finish).collect();
    Ok(CageMap { side, cages, unsummed })
}

/// The cages, in the order of their first squares.
fn group_by_label(map: &[String], side: usize) -> Result<Vec<Labelled>, Flaw> {
    let mut cages: Vec<Labelled> = Vec::new();
    for (index, text) in map.iter().enumerate() {
        if text == "." {
            continue;
        }
        let square = square_at(index, side);
        let Some(label) = text.parse::<char>().ok().filter(|label| label.is_alphanumeric()) else {
            return Err(Flaw(format!(
                "{square} has the cage label '{}'; use a letter or a digit, or '.' for no cage",
                text.escape_debug()
            )));
        };
        match cages.iter_mut().find(|cage| cage.label == label) {
            Some(cage) => cage.squares.push(square),
            None => cages.push(Labelled { label, sum: None, squares: vec![square] }),
        }
    }
    Ok(cages)
}

fn add_sums(cages: &mut Vec<Labelled>, text: &str) -> Result<(), Flaw> {
    // This makes one word of `a = 3`, of `a: 3` and of JSON's `"a": 3`.
    let text = text.replace(" =", "=").replace("= ", "=").replace(": ", ":").replace("\":", "=");
    let bare_sums: Option<Vec<u16>> = words(&text).map(|word| word.parse().ok()).collect();
    if let Some(sums) = bare_sums
        && !sums.is_empty()
    {
        return add_bare_sums(cages, &sums);
    }
    for word in words(&text) {
        add_labelled_sum(cages, word)?;
    }
    Ok(())
}

/// Sums need no labels if the cages come in the order of the alphabet, so that there is no doubt.
fn add_bare_sums(cages: &mut [Labelled], sums: &[u16]) -> Result<(), Flaw> {
    let are_in_order = cages.is_sorted_by_key(|cage| (cage.label.is_uppercase(), cage.label));
    if !are_in_order || sums.len() != cages.len() {
        return Err(Flaw(format!(
            "it is not clear which of {} cages each of the {} sums is for; label them, as in a=3",
            cages.len(),
            sums.len()
        )));
    }
    for (cage, &sum) in cages.iter_mut().zip(sums) {
        cage.sum = Some(sum);
    }
    Ok(())
}

/// As in `a=3`, `a:3` or `a3`.
fn add_labelled_sum(cages: &mut Vec<Labelled>, word: &str) -> Result<(), Flaw> {
    let mut chars = word.chars();
    let label = chars.next();
    let sum = chars.as_str().trim_start_matches(['=', ':']).parse::<u16>();
    let (Some(label), Ok(sum)) = (label, sum) else {
        return Err(Flaw(format!(
            "'{}' is no sum; write a label and a number, as in a=3",
            word.escape_debug()
        )));
    };
    let name = label.escape_debug();
    let Some(cage) = cages.iter_mut().find(|cage| cage.label == label) else {
        if let Some(stray) = cages.last().filter(|cage| cage.squares.is_empty()) {
            return Err(sum_without_cage(stray.label));
        }
        if !label.is_alphanumeric() {
            return Err(sum_without_cage(label));
        }
        cages.push(Labelled { label, sum: Some(sum), squares: Vec::new() });
        return Ok(());
    };
    if cage.sum.is_some() {
        return Err(Flaw(format!("cage {name} has two sums; take one out")));
    }
    cage.sum = Some(sum);
    Ok(())
}

impl Labelled {
    fn finish(self) -> DraftCage {
        (Some(self.label), self.sum.map_or(NO_SUM, usize::from), self.squares)
    }
}
