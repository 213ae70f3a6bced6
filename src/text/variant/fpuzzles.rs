//! The JSON of f-puzzles, in which variant setters exchange their work.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::Read;
use super::cages::read_square;
use crate::rules::{Alphabet, BoxShape, Draft, Flaw, Rule, Rules, SIDES, Square};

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
const LONGEST_LINK: usize = 16 << 10;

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

/// The JSON in a link, which LZ-String has packed.
pub fn unpack(packed: &str) -> Read {
    let packed = packed.replace("%2B", "+").replace("%2F", "/").replace("%3D", "=");
    let json = Some(&*packed)
        .filter(|packed| packed.len() <= LONGEST_LINK)
        .and_then(lz_str::decompress_from_base64);
    read(&String::from_utf16_lossy(&json.ok_or(Flaw(
        "this f-puzzles link is damaged, or over 16 KiB; copy it again, or export its JSON".into(),
    ))?))
}

pub fn read(json: &str) -> Read {
    let bad = |what: String| {
        Flaw(format!(
            "this is not a puzzle of f-puzzles: {}; export it again",
            what.chars().take(80).collect::<String>().escape_debug()
        ))
    };
    let file: File = serde_json::from_str(json).map_err(|error| bad(error.to_string()))?;
    let is_set = |value: &Value| {
        !matches!(value, Value::Null | Value::Bool(false))
            && value.as_array().is_none_or(|list| !list.is_empty())
    };
    let unknown = file
        .others
        .iter()
        .find(|(key, value)| !REMARKS.contains(&key.as_str()) && is_set(value))
        .map(|(key, _)| key.as_str());
    let (side, cells) = (file.size, || file.grid.iter().flatten());
    if let Some(rule) = unknown.or(cells()
        .any(|cell| cell.marks.as_ref().is_some_and(|marks| !marks.is_empty()))
        .then_some("givenPencilMarks"))
    {
        return Err(Flaw(format!(
            "the rule '{}' is unknown, and leaving it out would answer a different puzzle",
            rule.escape_debug()
        )));
    } else if !SIDES.contains(&side)
        || file.grid.len() != side
        || file.grid.iter().any(|row| row.len() != side)
        || cells().any(|cell| cell.value > Some(side as u8))
    {
        return Err(bad(format!("its grid does not fit the size {side}")));
    }
    let alphabet = Alphabet::usual(side);
    let givens = cells()
        .map(|cell| alphabet.symbol(cell.value.filter(|_| cell.given).unwrap_or(0)))
        .collect();
    let mut draft = Draft { givens, alphabet: Some(alphabet), ..Draft::default() };
    let usual = Rules::boxed(
        BoxShape::usual(side).unwrap_or(BoxShape { rows: 1, columns: side }),
        Vec::new(),
    );
    let regions: Vec<_> =
        cells().zip(&usual.regions).map(|(cell, &usual)| cell.region.unwrap_or(usual)).collect();
    if regions != usual.regions || BoxShape::usual(side).is_none() {
        draft.regions = regions.iter().map(|region| region.saturating_add(1).to_string()).collect();
    }
    for cage in file.killercage.iter().chain(&file.extraregion) {
        let squares = cage
            .cells
            .iter()
            .map(|cell| read_square(cell).ok_or_else(|| bad(format!("{cell} is no cell"))));
        let sum =
            match cage.value.as_str().map_or_else(|| cage.value.to_string(), String::from).trim() {
                "" | "null" => 0,
                sum => sum.parse::<u16>().map_err(|_| bad(format!("{sum} is no sum")))?.into(),
            };
        let mut squares = squares.collect::<Result<Vec<_>, _>>()?;
        squares.sort();
        draft.cages.push((None, sum, squares));
    }
    let window = |squares: &Vec<usize>| {
        (None, 0, squares.iter().map(|&at| usual.square(at)).collect::<Vec<_>>())
    };
    let windows: Vec<_> = usual.windows().iter().map(window).collect();
    let is_hyper = !windows.is_empty() && windows.iter().all(|window| draft.cages.contains(window));
    draft.cages.retain(|cage| !is_hyper || !windows.contains(cage));
    if file.rising != file.falling {
        draft.cages.push((
            None,
            0,
            (0..side)
                .map(|row| Square { row, column: if file.rising { side - 1 - row } else { row } })
                .collect(),
        ));
    }
    let rules = Rule::ALL.into_iter().zip([
        file.rising && file.falling,
        is_hyper,
        file.antiknight,
        file.antiking,
    ]);
    draft.extras = Some(rules.filter(|(_, holds)| *holds).map(|(rule, _)| rule).collect())
        .filter(|rules: &Vec<_>| !rules.is_empty());
    Ok(draft)
}
