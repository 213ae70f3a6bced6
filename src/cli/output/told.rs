//! A step of reasoning in words and as JSON.

use serde::Serialize;
use sudoku_lanes::engine::AnyStep;
use sudoku_lanes::reasoning::Sentence;
use sudoku_lanes::variant::Square;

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
    /// The reason's sentences, each set in by its depth.
    #[serde(skip)]
    outline: Vec<Sentence>,
}

#[derive(Serialize)]
struct Change {
    cell: String,
    digit: u8,
}

impl Told {
    /// What to say when there is no step.
    pub const NOTHING_LEFT: &str =
        "The grid is already complete, so there is nothing to hint or explain.";
    pub const NO_SUCH_STEP: &str = "No such step can be taken here.";

    pub fn reason(step: &AnyStep) -> Told {
        let outline = step.outline();
        let sentences: Vec<_> = outline.iter().map(|sentence| sentence.text.as_str()).collect();
        Told {
            technique: step.technique(),
            rating: step.rating().map(f64::from),
            reason: sentences.join(" "),
            cells: names(&step.squares()),
            place: step.placement().into_iter().map(Change::new).collect(),
            eliminate: step.removals().into_iter().map(Change::new).collect(),
            outline,
        }
    }

    /// A nudge gives away neither the result nor the exact cells.
    pub fn nudge(step: &AnyStep) -> Told {
        Told {
            technique: step.technique(),
            rating: step.rating().map(f64::from),
            reason: step.nudge(),
            cells: names(&step.area()),
            place: Vec::new(),
            eliminate: Vec::new(),
            outline: Vec::new(),
        }
    }

    pub fn line(&self) -> String {
        format!("{} {}", self.title(), self.reason)
    }

    /// Wrapped, with each link of a chain on a line of its own if that takes no more than `height`.
    pub fn wrapped(&self, label: &str, color: bool, height: usize) -> String {
        let title = draw::paint(&self.title(), draw::GIVEN, color);
        let margin = label.len().max(2);
        if self.outline.len() > 1 {
            let links = self.links(margin);
            if links.lines().count() < height {
                return format!("{label}{title}\n{links}");
            }
        }
        wrap(&format!("{title} {}", self.reason), label, &" ".repeat(margin))
    }

    fn title(&self) -> String {
        match self.rating {
            Some(rating) => format!("{} ({rating:.1}):", self.technique),
            None => format!("{}:", self.technique),
        }
    }

    fn links(&self, margin: usize) -> String {
        let mut links = Vec::new();
        for sentence in &self.outline {
            let indent = " ".repeat(margin + 2 * sentence.depth);
            links.push(wrap(&sentence.text, &indent, &indent));
        }
        links.join("\n")
    }
}

impl Change {
    fn new((square, digit): (Square, u8)) -> Change {
        Change { cell: square.to_string(), digit }
    }
}

fn names(squares: &[Square]) -> Vec<String> {
    squares.iter().map(Square::to_string).collect()
}

fn wrap(text: &str, first_indent: &str, later_indent: &str) -> String {
    let options = textwrap::Options::new(COLUMNS)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .initial_indent(first_indent)
        .subsequent_indent(later_indent);
    textwrap::fill(text, options)
}
