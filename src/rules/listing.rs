//! A puzzle's rules and drawn clues, listed for a person.

use std::fmt;

use super::drawn::{Item, Name, Shape, Sign, is_path};
use super::{Puzzle, Square};

/// A thermometer, an arrow, a dot or the like. Displayed as `total 12: r1c1 r2c2`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DrawnClue {
    /// It tells the clue from the puzzle's others: `a` to `z`, then `aa`, and so on.
    pub tag: String,
    /// As in `thermometer`.
    pub name: &'static str,
    /// In their order, so a bulb or a circle is first.
    pub squares: Vec<Square>,
    /// Those that were written before its squares.
    pub numbers: Vec<usize>,
    /// Its rule.
    pub sentence: String,
    /// Whether it is drawn as a line, on which each square touches the next.
    pub is_line: bool,
    /// If it is drawn as signs between squares that share a side, each as a character such as `●` or `<`.
    pub signs: Vec<([Square; 2], char)>,
}

impl Puzzle {
    /// Its thermometers, arrows, dots and other drawn clues, in the order of its sections.
    pub fn drawn_clues(&self) -> Vec<DrawnClue> {
        let items = self.rules.stated_items().enumerate();
        items.map(|(index, item)| DrawnClue::new(&item, tag(index))).collect()
    }

    /// Each of its rules beyond rows, columns and boxes, as a sentence. None is there twice.
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = self.undrawn_sentences();
        for sentence in self.rules.stated_items().map(|item| item.sentence()) {
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        sentences
    }

    /// The [`sentences`](Puzzle::sentences) that belong to no drawn clue.
    pub(crate) fn undrawn_sentences(&self) -> Vec<String> {
        let rules = &*self.rules;
        let mut sentences = Vec::new();
        if rules.shape.is_none() {
            sentences.push("Each region within heavy lines holds every digit.");
        }
        if rules.cages.iter().any(|cage| cage.sum.is_some()) {
            sentences.push("The digits in a cage differ, and add up to its number if it has one.");
        } else if rules.cages.iter().any(|cage| !rules.is_extra_region(cage)) {
            sentences.push("The digits in a cage differ.");
        }
        if rules.cages.iter().any(|cage| rules.is_extra_region(cage)) {
            sentences.push("Each shaded region holds every digit.");
        }
        sentences.extend(rules.extras.iter().map(|rule| rule.sentence()));
        sentences.into_iter().map(String::from).collect()
    }
}

/// The letters of the clue that has so many before it.
pub fn tag(index: usize) -> String {
    const LETTERS: usize = 26;
    let mut letters = (index / LETTERS).checked_sub(1).map(tag).unwrap_or_default();
    letters.push(char::from(b'a' + (index % LETTERS) as u8));
    letters
}

impl DrawnClue {
    /// Whether a word names a kind of drawn clue, such as `thermo`.
    pub fn is_kind(word: &str) -> bool {
        Name::spelled(&word.to_lowercase().replace(['-', '_', ' '], "")).is_some()
    }

    pub(crate) fn new(item: &Item, tag: String) -> DrawnClue {
        let mut is_line = false;
        let mut signs = Vec::new();
        for shape in item.shapes() {
            match shape {
                Shape::Line { .. } => is_line = true,
                Shape::Sign { between, sign } => signs.push((between, character(sign, between))),
                _ => {}
            }
        }
        let squares = item.squares();
        DrawnClue {
            tag,
            name: item.kind.noun,
            // An arrow may leave its pill from a square other than the last.
            is_line: is_line && is_path(&squares),
            squares,
            numbers: item.numbers.to_vec(),
            sentence: item.sentence(),
            signs,
        }
    }
}

fn character(sign: Sign, [first, second]: [Square; 2]) -> char {
    match sign {
        Sign::WhiteDot => '○',
        Sign::BlackDot => '●',
        Sign::Letter(letter) => letter,
        Sign::Chevron if first.column < second.column => '<',
        Sign::Chevron if first.column > second.column => '>',
        Sign::Chevron if first.row < second.row => '∧',
        Sign::Chevron => '∨',
    }
}

impl fmt::Display for DrawnClue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)?;
        for (index, number) in self.numbers.iter().enumerate() {
            write!(f, "{}{number}", if index == 0 { ' ' } else { ',' })?;
        }
        f.write_str(":")?;
        for square in &self.squares {
            write!(f, " {square}")?;
        }
        Ok(())
    }
}
