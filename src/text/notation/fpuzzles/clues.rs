//! The drawn rules of an f-puzzles file. Each kind names its keys and says what an entry means, so
//! this only turns JSON into [`Entry`]s.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::malformed;
use crate::rules::drawn::{ClueKind, Entry, Import, KINDS, Listed, check_amount};
use crate::rules::{Flaw, LARGEST_SIDE, Rule, Square};
use crate::text::rule_words::unknown_rule;
use crate::text::tidy::quoted;

pub type Object = Map<String, Value>;
type ListedClues = Vec<(&'static ClueKind, Listed)>;

/// The most members of any one list: enough for a sign between every two neighbours.
const LONGEST_LIST: usize = 2 * LARGEST_SIDE.pow(2);

/// The key whose dots the negative rule `ratio` is about.
const RATIO: &str = "ratio";

/// What a cell's `parity` may be. Each is also a key of the file.
const PARITIES: [&str; 2] = ["odd", "even"];

/// An entry as it is written. `keys` has shown that it has no field that its kind would pass over.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct WrittenEntry {
    cell: Option<String>,
    cells: Option<Vec<String>>,
    lines: Option<Vec<Vec<String>>>,
    clone_cells: Option<Vec<String>>,
    #[serde(default)]
    value: Value,
    values: Option<Vec<Value>>,
}

/// Every key that holds clues, with its kind.
pub fn imports() -> impl Iterator<Item = (&'static ClueKind, &'static Import)> {
    KINDS.iter().flat_map(|&kind| kind.imports.iter().map(move |import| (kind, import)))
}

/// `parities` are those that cells of the grid have of their own, in lower case.
pub fn read(
    file: &Object,
    parities: &[(Square, String)],
    side: usize,
) -> Result<ListedClues, Flaw> {
    if let Some((_, other)) =
        parities.iter().find(|(_, parity)| !PARITIES.contains(&parity.as_str()))
    {
        return Err(unknown_rule(&format!("parity: {other}")));
    }
    let mut clues = ListedClues::new();
    for (kind, import) in imports() {
        let mut entries = entries_under(file, import.key, side)?;
        for &(square, _) in parities.iter().filter(|(_, parity)| parity == import.key) {
            entries.push(Entry { side, cell: Some(square), ..Entry::default() });
        }
        let marked_alike: Vec<_> = entries.iter().filter_map(|entry| entry.cell).collect();
        for (number, entry) in (1..).zip(entries) {
            let entry = Entry { marked_alike: marked_alike.clone(), ..entry };
            let listed = (import.read)(&entry).map_err(|lack| incomplete(import, number, lack))?;
            for listed in listed {
                add(&mut clues, kind, listed);
            }
            check_amount(&clues)?;
        }
    }
    Ok(clues)
}

/// The rule that one word under `negative` stands for.
pub fn negative_rule(word: &str, file: &Object, side: usize) -> Result<Rule, Flaw> {
    match word {
        "xv" => Ok(Rule::NonXv),
        RATIO => {
            let dots = entries_under(file, RATIO, side)?;
            match dots.iter().find(|dot| !matches!(dot.value.trim(), "" | "2")) {
                Some(dot) => Err(Flaw(format!(
                    "the negative rule 'ratio' is supported only for the ratio 2, and this puzzle \
                     has the ratio {}",
                    quoted(&dot.value)
                ))),
                None => Ok(Rule::NonRatio),
            }
        }
        other => Err(unknown_rule(&format!("negative: {other}"))),
    }
}

/// A string or a number, as text.
pub fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

pub fn squares_named(names: &[String]) -> Result<Vec<Square>, Flaw> {
    let square =
        |name: &String| Square::named(name).ok_or_else(|| malformed(format!("{name} is no cell")));
    names.iter().map(square).collect()
}

/// Marks on single cells are gathered into one clue, as they are typed.
fn add(clues: &mut ListedClues, kind: &'static ClueKind, listed: Listed) {
    match clues.last_mut() {
        Some((last, marks)) if *last == kind && kind.marks_single_squares() => {
            marks.squares.extend(listed.squares);
            marks.squares.sort();
            marks.squares.dedup();
        }
        _ => clues.push((kind, listed)),
    }
}

fn entries_under(file: &Object, key: &str, side: usize) -> Result<Vec<Entry>, Flaw> {
    let Some(Value::Array(list)) = file.get(key) else { return Ok(Vec::new()) };
    let mut entries = Vec::new();
    for member in bounded(list)? {
        entries.push(WrittenEntry::deserialize(member).map_err(malformed)?.entry(side)?);
    }
    Ok(entries)
}

impl WrittenEntry {
    fn entry(self, side: usize) -> Result<Entry, Flaw> {
        let squares = |names: &[String]| squares_named(bounded(names)?);
        let lines = self.lines.unwrap_or_default();
        let mut values = Vec::new();
        for text in self.values.iter().flatten().map(text_of) {
            let digit =
                text.trim().parse().map_err(|_| malformed(format!("{text} is no digit")))?;
            values.push(digit);
        }
        // A clue outside the grid has a `cell` too, which only says where it is drawn.
        let cell = self.cell.as_deref().and_then(Square::named);
        Ok(Entry {
            side,
            cell: cell.filter(|cell| cell.is_within(side)),
            cells: squares(&self.cells.unwrap_or_default())?,
            lines: bounded(&lines)?.iter().map(|line| squares(line)).collect::<Result<_, _>>()?,
            clone_cells: squares(&self.clone_cells.unwrap_or_default())?,
            value: text_of(&self.value),
            values,
            marked_alike: Vec::new(),
        })
    }
}

fn bounded<T>(list: &[T]) -> Result<&[T], Flaw> {
    if list.len() > LONGEST_LIST {
        return Err(malformed(format!("one of its lists has more than {LONGEST_LIST} members")));
    }
    Ok(list)
}

fn incomplete(import: &Import, number: usize, lack: &str) -> Flaw {
    Flaw(format!(
        "entry {number} of '{}' {lack}, so only the puzzle's prose could say what it means; \
         complete it, or take it out",
        import.key
    ))
}
