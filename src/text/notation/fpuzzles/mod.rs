//! The JSON of f-puzzles, in which variant setters exchange their work. This reads the rules that we
//! have, once `keys` has shown that the file has no others.

mod clues;
mod keys;
mod link;
mod packed;
mod solution;

use std::collections::BTreeSet;
use std::fmt::Display;

use serde::{Deserialize, Deserializer};
use serde_json::Value;

pub use link::read_packed;

use self::clues::{Object, negative_rule, squares_named, text_of};
use super::cages::{DraftCage, NO_SUM, square_at, unlabelled};
use super::read::Read;
use crate::rules::{Alphabet, BoxShape, Draft, Flaw, Rule, Rules, SIDES, Square, Written};
use crate::text::inert::Doubt;

/// How many characters of a reason a message repeats.
const LONGEST_REASON: usize = 80;

// The parser's messages call these three types by name.
#[derive(Deserialize)]
struct File {
    size: usize,
    grid: Vec<Vec<Cell>>,
    #[serde(default, rename = "diagonal+")]
    rising: bool,
    #[serde(default, rename = "diagonal-")]
    falling: bool,
    #[serde(default)]
    antiknight: bool,
    #[serde(default)]
    antiking: bool,
    #[serde(default)]
    disjointgroups: bool,
    #[serde(default)]
    nonconsecutive: bool,
    negative: Option<Vec<String>>,
    #[serde(default)]
    extraregion: Vec<Cage>,
    #[serde(default)]
    killercage: Vec<Cage>,
}

#[derive(Deserialize)]
struct Cell {
    value: Option<u8>,
    #[serde(default)]
    given: bool,
    #[serde(default)]
    region: Region,
    parity: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Region {
    /// The key is missing.
    #[default]
    UsualBox,
    /// It is `null`.
    Nowhere,
    Numbered(usize),
}

impl<'de> Deserialize<'de> for Region {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Region, D::Error> {
        Ok(Option::deserialize(json)?.map_or(Region::Nowhere, Region::Numbered))
    }
}

#[derive(Deserialize)]
struct Cage {
    cells: Vec<String>,
    #[serde(default)]
    value: Value,
}

pub fn read_json(json: &[u8]) -> Read {
    read_file(json).unwrap_or_else(|flaw| Read::new(0..json.len(), Err(flaw)))
}

fn read_file(json: &[u8]) -> Result<Read, Flaw> {
    let remarks = keys::remarks(json)?;
    let members: Object = serde_json::from_slice(json).map_err(malformed)?;
    let draft = read_draft(json, &members)?;
    let doubt = doubt_of(&members, &draft);
    Ok(Read { remarks, doubt, ..Read::new(0..json.len(), Ok(draft)) })
}

/// The prose can add a rule or change one, and a stated solution may show that it does.
fn doubt_of(members: &Object, draft: &Draft) -> Option<Doubt> {
    let prose = members.get(keys::RULESET).map(text_of).unwrap_or_default();
    if prose.trim().is_empty() {
        return None;
    }
    let doubt = Doubt::of_prose(keys::RULESET);
    match members.get("solution") {
        Some(stated) if solution::disagrees(stated, draft) => Some(doubt.confirmed()),
        _ => Some(doubt),
    }
}

fn read_draft(json: &[u8], members: &Object) -> Result<Draft, Flaw> {
    let file: File = serde_json::from_slice(json).map_err(malformed)?;
    let side = file.size;
    if !file.grid_fits_size() {
        return Err(malformed(format!("its grid does not fit the size {side}")));
    }
    if let Some(index) = file.cells().position(|cell| cell.region == Region::Nowhere) {
        return Err(Flaw(format!(
            "{} is in no region, which is not supported; every cell needs a box or a region",
            square_at(index, side)
        )));
    }
    // A prime side has no boxes, so its rows stand in for them.
    let shape = BoxShape::usual(side).unwrap_or(BoxShape { rows: 1, columns: side });
    let usual = Rules::boxed(shape, Vec::new());

    let cages = file.killercage.iter().chain(&file.extraregion);
    let mut cages: Vec<_> = cages.map(Cage::read).collect::<Result<_, _>>()?;
    let is_hyper = take_windows(&mut cages, &usual);
    // Our rule is for both diagonals, so one alone is a cage.
    if file.rising != file.falling {
        let column = |row| if file.rising { side - 1 - row } else { row };
        let diagonal = (0..side).map(|row| Square { row, column: column(row) });
        cages.push(unlabelled(NO_SUM, diagonal.collect()));
    }

    let mut extras = file.extras(is_hyper);
    for word in file.negative.iter().flatten().collect::<BTreeSet<_>>() {
        extras.push(negative_rule(word, members, side)?);
    }

    let alphabet = Alphabet::usual(side);
    Ok(Draft {
        givens: file.cells().map(|cell| alphabet.written(cell.given_digit())).collect(),
        alphabet: Some(alphabet),
        regions: Written::all(file.region_labels(&usual)),
        cages,
        // With none of its own, the caller's defaults hold.
        extras: (!extras.is_empty()).then_some(extras),
        clues: clues::read(members, &file.parities(), side)?,
        ..Draft::default()
    })
}

fn malformed(reason: impl Display) -> Flaw {
    let start: String = reason.to_string().chars().take(LONGEST_REASON).collect();
    Flaw(format!("this is not a puzzle of f-puzzles: {}; export it again", start.escape_debug()))
}

/// If every window of a hyper puzzle is among the cages, takes them out and returns true.
fn take_windows(cages: &mut Vec<DraftCage>, usual: &Rules) -> bool {
    let mut windows = Vec::new();
    for window in usual.windows() {
        let squares = window.iter().map(|&index| usual.square(index)).collect();
        windows.push(unlabelled(NO_SUM, squares));
    }
    let is_hyper = !windows.is_empty() && windows.iter().all(|window| cages.contains(window));
    if is_hyper {
        cages.retain(|cage| !windows.contains(cage));
    }
    is_hyper
}

impl File {
    fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.grid.iter().flatten()
    }

    fn grid_fits_size(&self) -> bool {
        let side = self.size;
        SIDES.contains(&side)
            && self.grid.len() == side
            && self.grid.iter().all(|row| row.len() == side)
            && self.cells().filter_map(|cell| cell.value).all(|digit| usize::from(digit) <= side)
    }

    /// Empty if the regions are the usual boxes. Only a cell outside its box names its region.
    fn region_labels(&self, usual: &Rules) -> Vec<String> {
        let cells = self.cells().zip(&usual.regions);
        let regions: Vec<_> = cells.map(|(cell, &usual)| cell.region_or(usual)).collect();
        if regions == usual.regions && BoxShape::usual(self.size).is_some() {
            return Vec::new();
        }
        regions.iter().map(|region| region.saturating_add(1).to_string()).collect()
    }

    fn parities(&self) -> Vec<(Square, String)> {
        let mut parities = Vec::new();
        for (index, cell) in self.cells().enumerate() {
            if let Some(parity) = cell.parity.as_deref().filter(|parity| !parity.is_empty()) {
                parities.push((square_at(index, self.size), parity.to_lowercase()));
            }
        }
        parities
    }

    fn extras(&self, is_hyper: bool) -> Vec<Rule> {
        let mut extras = Vec::new();
        if self.rising && self.falling {
            extras.push(Rule::Diagonal);
        }
        if is_hyper {
            extras.push(Rule::Hyper);
        }
        if self.antiknight {
            extras.push(Rule::AntiKnight);
        }
        if self.antiking {
            extras.push(Rule::AntiKing);
        }
        if self.disjointgroups {
            extras.push(Rule::Disjoint);
        }
        if self.nonconsecutive {
            extras.push(Rule::NonConsecutive);
        }
        extras
    }
}

impl Cell {
    /// 0 for a blank, and for a digit that a player entered.
    fn given_digit(&self) -> u8 {
        if self.given { self.value.unwrap_or(0) } else { 0 }
    }

    fn region_or(&self, usual: usize) -> usize {
        match self.region {
            Region::Numbered(region) => region,
            Region::UsualBox | Region::Nowhere => usual,
        }
    }
}

impl Cage {
    fn read(&self) -> Result<DraftCage, Flaw> {
        let sum = self.sum()?;
        let mut squares = squares_named(&self.cells)?;
        squares.sort();
        Ok(unlabelled(sum, squares))
    }

    fn sum(&self) -> Result<usize, Flaw> {
        match text_of(&self.value).trim() {
            "" | "null" => Ok(NO_SUM),
            text => match text.parse::<u16>() {
                Ok(sum) => Ok(sum.into()),
                Err(_) => Err(malformed(format!("{text} is no sum"))),
            },
        }
    }
}
