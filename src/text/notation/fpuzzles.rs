//! The JSON of f-puzzles, in which variant setters exchange their work. A key that is set, and is
//! neither read here nor a remark, is a rule that we lack, so the puzzle is refused.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::cages::{DraftCage, NO_SUM, unlabelled};
use super::unknown_rule;
use crate::rules::{Alphabet, BoxShape, Draft, Flaw, Rule, Rules, SIDES, Square, Written};

/// Keys that say nothing about the rules.
const REMARKS: [&str; 8] = [
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "id",
];

/// A longer link could unpack to more than fits in memory.
const LONGEST_LINK: usize = 16 * 1024;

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
    extraregion: Vec<Cage>,
    #[serde(default)]
    killercage: Vec<Cage>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

#[derive(Deserialize)]
struct Cell {
    value: Option<u8>,
    #[serde(default)]
    given: bool,
    region: Option<usize>,
    #[serde(default, rename = "givenPencilMarks")]
    marks: Option<Vec<u8>>,
}

#[derive(Deserialize)]
struct Cage {
    cells: Vec<String>,
    #[serde(default)]
    value: Value,
}

/// Reads the JSON in a link, which LZ-String has packed.
pub fn unpack(packed: &str) -> Result<Draft, Flaw> {
    let packed = packed.replace("%2B", "+").replace("%2F", "/").replace("%3D", "=");
    if packed.len() <= LONGEST_LINK
        && let Some(json) = lz_str::decompress_from_base64(&packed)
    {
        return read(String::from_utf16_lossy(&json).as_bytes());
    }
    Err(Flaw(
        "this f-puzzles link is damaged, or over 16 KiB; copy it again, or export its JSON".into(),
    ))
}

pub fn read(json: &[u8]) -> Result<Draft, Flaw> {
    let file: File = serde_json::from_slice(json).map_err(|error| malformed(&error.to_string()))?;
    if let Some(rule) = file.unknown_rule() {
        return Err(unknown_rule(rule));
    }
    let side = file.size;
    if !file.grid_fits_size() {
        return Err(malformed(&format!("its grid does not fit the size {side}")));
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

    let alphabet = Alphabet::usual(side);
    Ok(Draft {
        givens: file.cells().map(|cell| alphabet.written(cell.given_digit())).collect(),
        alphabet: Some(alphabet),
        regions: Written::all(file.region_labels(&usual)),
        cages,
        extras: file.extras(is_hyper),
        ..Draft::default()
    })
}

fn malformed(reason: &str) -> Flaw {
    let start: String = reason.chars().take(LONGEST_REASON).collect();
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

fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::Array(items) => !items.is_empty(),
        _ => true,
    }
}

impl File {
    fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.grid.iter().flatten()
    }

    fn unknown_rule(&self) -> Option<&str> {
        for (key, value) in &self.others {
            if is_set(value) && !REMARKS.contains(&key.as_str()) {
                return Some(key);
            }
        }
        self.cells().any(Cell::has_marks).then_some("givenPencilMarks")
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
        let regions: Vec<_> = cells.map(|(cell, &usual)| cell.region.unwrap_or(usual)).collect();
        if regions == usual.regions && BoxShape::usual(self.size).is_some() {
            return Vec::new();
        }
        regions.iter().map(|region| region.saturating_add(1).to_string()).collect()
    }

    /// `None` if there are none, so that the caller's defaults hold.
    fn extras(&self, is_hyper: bool) -> Option<Vec<Rule>> {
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
        if extras.is_empty() { None } else { Some(extras) }
    }
}

impl Cell {
    /// 0 for a blank, and for a digit that a player entered.
    fn given_digit(&self) -> u8 {
        if self.given { self.value.unwrap_or(0) } else { 0 }
    }

    fn has_marks(&self) -> bool {
        self.marks.as_ref().is_some_and(|marks| !marks.is_empty())
    }
}

impl Cage {
    fn read(&self) -> Result<DraftCage, Flaw> {
        let sum = self.sum()?;
        let mut squares = Vec::new();
        for name in &self.cells {
            let Some(square) = Square::named(name) else {
                return Err(malformed(&format!("{name} is no cell")));
            };
            squares.push(square);
        }
        squares.sort();
        Ok(unlabelled(sum, squares))
    }

    fn sum(&self) -> Result<usize, Flaw> {
        let text = match &self.value {
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        match text.trim() {
            "" | "null" => Ok(NO_SUM),
            text => match text.parse::<u16>() {
                Ok(sum) => Ok(sum.into()),
                Err(_) => Err(malformed(&format!("{text} is no sum"))),
            },
        }
    }
}
