//! Cages as text: a map of labels with their sums, or a list.

use super::cells::{side_of, words};
use crate::rules::{Flaw, Square};

type Cages = Vec<(Option<char>, usize, Vec<Square>)>;

pub fn is_cage_list(text: &str) -> bool {
    text.to_lowercase().replace(' ', "").contains(":r")
}

pub fn read_square(text: &str) -> Option<Square> {
    let (row, column) = text.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let index = |text: &str| usize::from(text.parse::<u8>().ok()?).checked_sub(1);
    Some(Square { row: index(row)?, column: index(column)? })
}

/// As in `3:r1c1;7:r1c2,r2c1`.
pub fn read_cage_list(text: &str) -> Result<Cages, Flaw> {
    let cage = |text: &str| {
        let (sum, squares) = text.split_once(':')?;
        Some((
            None,
            sum.trim().parse::<u16>().ok()?.into(),
            words(squares)
                .map(read_square)
                .collect::<Option<Vec<_>>>()
                .filter(|squares| !squares.is_empty())?,
        ))
    };
    let flaw = |text: &str| {
        Flaw(format!(
            "'{}' is no cage; write its sum and cells, as in 7:r1c2,r2c1",
            text.chars().take(30).collect::<String>().escape_debug()
        ))
    };
    text.split(';')
        .map(str::trim)
        .filter(|text| !text.is_empty())
        .take(1000)
        .map(|text| cage(text).ok_or_else(|| flaw(text)))
        .collect()
}

pub fn read_cage_map(map: &[String], sums: &str) -> Result<(Option<usize>, Cages), Flaw> {
    let side = side_of(map.len()).ok_or_else(|| Flaw(format!("the map of the cages has {} cells, which is no square; look for one missed or typed twice", map.len())))?;
    let mut cages: Cages = Vec::new();
    for (at, text) in map.iter().enumerate().filter(|(_, text)| *text != ".") {
        let square = Square { row: at / side, column: at % side };
        let label = text.parse::<char>().ok().filter(|label| label.is_alphanumeric());
        label.ok_or_else(|| {
            Flaw(format!(
                "{square} has the cage label '{}'; use a letter or a digit, or '.' for no cage",
                text.escape_debug()
            ))
        })?;
        match cages.iter_mut().find(|cage| cage.0 == label) {
            Some(cage) => cage.2.push(square),
            None => cages.push((label, usize::MAX, vec![square])),
        }
    }
    let sums = sums.replace(" =", "=").replace("= ", "=").replace(": ", ":").replace("\":", "=");
    let is_bare = words(&sums).all(|word| word.parse::<u16>().is_ok());
    if is_bare
        && words(&sums).next().is_some()
        && !(cages.is_sorted_by_key(|cage| cage.0.map(|label| (label.is_uppercase(), label)))
            && words(&sums).count() == cages.len())
    {
        return Err(Flaw(format!(
            "it is not clear which of {} cages each of the {} sums is for; label them, as in a=3",
            cages.len(),
            words(&sums).count()
        )));
    }
    for (index, word) in words(&sums).enumerate() {
        let mut chars = word.chars();
        let label = if is_bare { cages[index].0 } else { chars.next() };
        let sum = chars.as_str().trim_start_matches(['=', ':']).parse::<u16>();
        let (word, name) = (word.escape_debug(), label.unwrap_or('?').escape_debug());
        match (cages.iter_mut().find(|cage| cage.0 == label), sum) {
            (_, Err(_)) => {
                return Err(Flaw(format!(
                    "'{word}' is no sum; write a label and a number, as in a=3"
                )));
            }
            (None, _) => {
                return Err(Flaw(format!(
                    "there is a sum for cage {name}, which is not in the map; check the label and its case"
                )));
            }
            (Some(cage), _) if cage.1 != usize::MAX => {
                return Err(Flaw(format!("cage {name} has two sums; take one out")));
            }
            (Some(cage), Ok(sum)) => cage.1 = sum.into(),
        }
    }
    match cages.iter().find(|cage| cage.1 == usize::MAX) {
        Some((Some(label), _, squares)) => Err(Flaw(format!(
            "cage {label} (at {}) has no sum; add {label}=N to sums:, or {label}=0 if it has none",
            squares[0]
        ))),
        _ => Ok((Some(side), cages)),
    }
}
