//! A step of reasoning in words and as JSON.

use serde::Serialize;
use sudoku_lanes::Cell;
use sudoku_lanes::reasoning::{Candidate, Rating, Step};

use sudoku_lanes::variant;

use super::draw;
use crate::say::COLUMNS;

#[derive(Serialize)]
pub struct Told {
    technique: String,
    rating: Option<f64>,
    reason: String,
    cells: Vec<String>,
    place: Vec<Change>,
    eliminate: Vec<Change>,
    /// The reason's sentences, each with its depth.
    #[serde(skip)]
    outline: Vec<(usize, String)>,
}

#[derive(Serialize)]
struct Change {
    cell: String,
    digit: u8,
}

impl Told {
    fn new(
        technique: String,
        rating: Option<Rating>,
        outline: Vec<(usize, String)>,
        cells: Vec<String>,
    ) -> Told {
        let reason = outline.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join(" ");
        let rating = rating.map(f64::from);
        Told { technique, rating, reason, cells, place: Vec::new(), eliminate: Vec::new(), outline }
    }

    pub fn reason(step: &Step) -> Told {
        let change = |Candidate { cell, digit }: &Candidate| Change {
            cell: cell.to_string(),
            digit: digit.get(),
        };
        let outline = step.outline().into_iter().map(|it| (it.depth, it.text)).collect();
        let cells = step.cells().iter().map(Cell::to_string).collect();
        Told {
            place: step.placement().iter().map(change).collect(),
            eliminate: step.removals().iter().map(change).collect(),
            ..Told::new(step.technique(), Some(step.rating()), outline, cells)
        }
    }

    /// A nudge gives away neither the result nor the exact cells.
    pub fn nudge(step: &Step) -> Told {
        let area = Cell::all().filter(|&cell| step.unit().is_some_and(|unit| unit.contains(cell)));
        let area = area.map(|cell| cell.to_string()).collect();
        Told::new(step.technique(), Some(step.rating()), vec![(0, step.nudge())], area)
    }

    pub fn of_variant(step: &variant::Step, is_nudge: bool) -> Told {
        if is_nudge {
            return Told::new(
                step.technique.into(),
                None,
                vec![(0, step.nudge.clone())],
                Vec::new(),
            );
        }
        let change = |(square, digit): &(variant::Square, u8)| Change {
            cell: square.to_string(),
            digit: *digit,
        };
        let cells = step.squares.iter().map(ToString::to_string).collect();
        Told {
            place: step.placement.iter().map(change).collect(),
            eliminate: step.removals.iter().map(change).collect(),
            ..Told::new(step.technique.into(), None, vec![(0, step.reason.clone())], cells)
        }
    }

    fn title(&self) -> String {
        format!(
            "{}{}:",
            self.technique,
            self.rating.map_or(String::new(), |rating| format!(" ({rating:.1})"))
        )
    }

    /// What to say when there is no step.
    pub fn nothing(is_full: bool) -> &'static str {
        if is_full {
            "The grid is already complete, so there is nothing to hint or explain."
        } else {
            "No such step can be taken here."
        }
    }

    pub fn line(&self) -> String {
        format!("{} {}", self.title(), self.reason)
    }

    /// Wrapped, with each link of a chain on a line of its own if that takes no more than `height`.
    pub fn wrapped(&self, label: &str, color: bool, height: usize) -> String {
        let wrap = |text: &str, first: &str, rest: &str| {
            let options = textwrap::Options::new(COLUMNS)
                .word_splitter(textwrap::WordSplitter::NoHyphenation);
            textwrap::fill(text, options.initial_indent(first).subsequent_indent(rest))
        };
        let (title, margin) = (draw::paint(&self.title(), draw::GIVEN, color), label.len().max(2));
        let set_in = |(depth, text): &(usize, String)| {
            let indent = " ".repeat(margin + 2 * depth);
            wrap(text, &indent, &indent)
        };
        let links = self.outline.iter().map(set_in).collect::<Vec<_>>().join("\n");
        if self.outline.len() > 1 && links.lines().count() < height {
            return format!("{label}{title}\n{links}");
        }
        wrap(&format!("{title} {}", self.reason), label, &" ".repeat(margin))
    }
}
