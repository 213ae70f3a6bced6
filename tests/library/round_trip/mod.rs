//! Every kind of puzzle, in every syntax and with every decoration, is read as it was written. With a
//! rule that we do not know, or a damaged byte, it is read rightly or costs an error, in its place.

mod kinds;
mod syntaxes;

use sudoku_lanes::text::{Batch, Reader};
use sudoku_lanes::variant::Defaults;

use crate::support::Dice;
use kinds::{Extra, KINDS, Sample, essence};
use syntaxes::{DECORATIONS, NOTATIONS, SHAPES, line};

/// Rules that we do not know, in each form that a rule can take.
const UNKNOWN_RULES: [(&str, &str); 4] =
    [("zigzag", "r1c1,r2c2"), ("qq", "7:r1c2,r1c3"), ("rules", "toroidal"), ("rules", "samurai")];

#[derive(Clone, Debug, PartialEq)]
enum Outcome {
    Puzzle(String),
    /// A puzzle beside which something was skipped that may be a rule, and would be named.
    Doubted(String),
    Invalid,
}

/// One way to write one puzzle, between two classic ones.
struct Case {
    name: String,
    text: String,
    expected: [Outcome; 3],
    neighbours: [String; 2],
}

impl Case {
    fn new(name: String, text: String, sample: &Sample, dice: &mut Dice) -> Case {
        let [before, after] = [(); 2].map(|()| Sample::new(9, Extra::None, dice));
        let expected = [&before, sample, &after].map(|it| Outcome::Puzzle(essence(&it.expected)));
        Case { name, text, expected, neighbours: [line(&before.rows), line(&after.rows)] }
    }

    fn read(&self, text: &str) -> Vec<Outcome> {
        let [before, after] = &self.neighbours;
        let input = format!("{before}\n\n{text}\n\n{after}\n");
        let mut reader = Reader::new(input.as_bytes()).with_variants(Defaults::default());
        let mut batch = Batch::default();
        let mut outcomes = Vec::new();
        while reader.read_batch(&mut batch, 100).unwrap() {
            for reading in batch.readings() {
                outcomes.push(match reading {
                    Ok(reading) => {
                        let puzzle = Outcome::Puzzle(essence(&reading.puzzle));
                        if reading.doubt.is_some() && !self.expected.contains(&puzzle) {
                            Outcome::Doubted(reading.puzzle.to_string())
                        } else {
                            puzzle
                        }
                    }
                    Err(_) => Outcome::Invalid,
                });
            }
        }
        outcomes
    }

    /// No puzzle is wrong or out of order, and none is missing without a word.
    fn is_honest(&self, outcomes: &[Outcome]) -> bool {
        let mut to_come = self.expected.iter();
        let mut puzzles = outcomes.iter().filter(|outcome| matches!(outcome, Outcome::Puzzle(_)));
        let has_trouble = puzzles.clone().count() < outcomes.len();
        puzzles.all(|puzzle| to_come.any(|expected| expected == puzzle))
            && (has_trouble || outcomes == self.expected)
    }
}

/// Each kind in each syntax that can hold it, with this section added.
fn cases(added: Option<(&'static str, &str)>, dice: &mut Dice) -> Vec<Case> {
    let mut cases = Vec::new();
    for (side, extra) in KINDS {
        let mut sample = Sample::new(side, extra, dice);
        let mut last_line = String::new();
        if let Some((name, text)) = added {
            sample.sections.retain(|(own, _)| *own != name);
            sample.sections.push((name, text.to_owned()));
            last_line = format!("\n{name}: {text}");
        }
        let name = |syntax| format!("{side}x{side} {extra:?} as {syntax}");
        for (syntax, write) in NOTATIONS {
            // A map or a clue is of one puzzle, so on a container it is refused.
            if syntax == "JSON container" && !matches!(extra, Extra::None | Extra::Rule(_)) {
                continue;
            }
            cases.push(Case::new(
                name(syntax),
                write(&sample.rows, &sample.sections),
                &sample,
                dice,
            ));
        }
        if extra == Extra::None {
            for (syntax, write) in SHAPES {
                cases.push(Case::new(
                    name(syntax),
                    write(&sample.rows) + &last_line,
                    &sample,
                    dice,
                ));
            }
        }
    }
    cases
}

/// More seeds find rarer faults: `ROUND_TRIPS=100 cargo test --test library round_trip`.
fn seeds() -> impl Iterator<Item = Dice> {
    (0..std::env::var("ROUND_TRIPS").map_or(1, |count| count.parse().unwrap())).map(Dice::new)
}

fn line_at(text: &str, at: usize) -> &str {
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    text[start..].lines().next().unwrap_or_default()
}

#[track_caller]
fn assert_none(failures: &[String]) {
    let first = &failures[..failures.len().min(40)];
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), first.join("\n"));
}

#[test]
fn every_kind_reads_back_from_every_syntax() {
    let mut failures = Vec::new();
    for mut dice in seeds() {
        for case in cases(None, &mut dice) {
            for (decoration, decorate) in DECORATIONS {
                let text = decorate(&case.text);
                if case.read(&text) != case.expected {
                    failures.push(format!("{}, {decoration}: {text:?}", case.name));
                    break;
                }
            }
        }
    }
    assert_none(&failures);
}

#[test]
fn a_rule_that_we_do_not_know_costs_an_error_wherever_it_stands() {
    let mut failures = Vec::new();
    for mut dice in seeds() {
        for rule in UNKNOWN_RULES {
            for case in cases(Some(rule), &mut dice) {
                let outcomes = case.read(&case.text);
                let [before, puzzle, after] = &case.expected;
                let is_refused = outcomes == [before.clone(), Outcome::Invalid, after.clone()];
                // A record is answered where it closes, so a rule below it can only bear on the next.
                let is_below_record =
                    ["JSON rows", "HTML grid"].iter().any(|it| case.name.ends_with(it));
                let is_reported = outcomes == [before.clone(), puzzle.clone(), Outcome::Invalid];
                if !(is_refused || (is_below_record && is_reported)) {
                    failures.push(format!("{}: {:?}", case.name, case.text));
                }
            }
        }
    }
    assert_none(&failures);
}

#[test]
fn a_damaged_byte_gives_the_right_puzzle_or_an_error() {
    let mut failures = Vec::new();
    for mut dice in seeds() {
        for case in cases(None, &mut dice) {
            for _ in 0..12 {
                // None of these is a cell, so the damage cannot be another puzzle.
                let stranger = dice.pick(&["@", "%", "~", "é"]);
                let at = dice.below(case.text.len());
                // A damaged keyword is a title, and what follows it may be more of the puzzle above.
                let line = line_at(&case.text, at);
                if line == "givens:" || (case.text.starts_with("regions:") && at < "regions:".len())
                {
                    continue;
                }
                let mut text = case.text.clone();
                text.replace_range(at..at + dice.below(2), stranger);
                if !case.is_honest(&case.read(&text)) {
                    failures.push(format!("{}: {text:?}", case.name));
                }
            }
        }
    }
    assert_none(&failures);
}
