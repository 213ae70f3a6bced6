//! Finds every grid in a picture, and looks at each.
//!
//! The picture is searched in several ways, the likeliest first, until all that was found is clear.
//! Rival fits are judged by their lines and by how plain their digits are, and never by the rules
//! of Sudoku: each extra try at the rules would be a chance of a wrong answer.

use super::locate::{self, Lines, Point, Sighting, Size, View};
use super::picture::Picture;
use super::sight::{self, Sight};

/// One size at which to search, and the ways to take the lines, in rounds.
struct Search {
    pixels: f32,
    rounds: &'static [&'static [Lines]],
}

const USUAL: &[Lines] = &[Lines::Dark(0.013), Lines::Edges(6)];
const UNUSUAL: &[Lines] =
    &[Lines::Dark(0.045), Lines::Dotted(0.02), Lines::Edges(24), Lines::Edges(2)];
const SEARCHES: [Search; 3] = [
    Search { pixels: 480_000.0, rounds: &[USUAL, UNUSUAL] },
    Search { pixels: 1_600_000.0, rounds: &[USUAL, &[Lines::Dark(0.045)]] },
    Search { pixels: 150_000.0, rounds: &[USUAL, UNUSUAL] },
];

/// A picture with a shorter side has no room for nine legible cells.
const LEAST_SIDE: usize = 54;
/// Enlarging further shows nothing new.
const MOST_ZOOM: f32 = 4.0;
/// Where cells are smaller than this in a view, other grids may have been missed.
const AMPLE_PITCH: f32 = 24.0;
/// So many fits of one grid are shown to the classifier.
const MOST_LOOKS_AT_A_GRID: usize = 3;
/// Bounds the work on a picture that is full of squares.
const MOST_LOOKS: usize = 64;
/// The fewest givens that a puzzle can have.
const LEAST_GIVENS: f32 = 17.0;

/// A grid in the picture.
pub struct Seen {
    pub sight: Sight,
    /// Part of it is beyond the picture's edge.
    pub is_cut_off: bool,
    /// It has more or fewer than nine rows and columns.
    pub is_other_size: bool,
}

/// The grids of a picture, in reading order. What is no classic puzzle is given only if the picture
/// has nothing better, and then only one such grid.
pub fn grids(picture: &Picture) -> Vec<Seen> {
    if picture.width.min(picture.height) < LEAST_SIDE {
        return Vec::new();
    }
    let mut survey = Survey { picture, looks: Vec::new(), other_sizes: Vec::new() };
    survey.search();
    let mut looks = survey.results();
    sort_in_reading_order(&mut looks);
    let seen = |look: Look| Seen {
        is_cut_off: look.cells_cut_off > 0,
        is_other_size: look.sighting.size != Size::Classic,
        sight: look.sight,
    };
    looks.into_iter().map(seen).collect()
}

/// A sighting that the classifier has looked at.
struct Look {
    sighting: Sighting,
    sight: Sight,
    cells_cut_off: usize,
    /// How many cells are expected to hold a digit.
    digits: f32,
    /// How many cells are expected to be misread.
    doubt: f32,
}

impl Look {
    fn new(picture: &Picture, sighting: Sighting) -> Look {
        let sight = sight::look(&sighting.flat(picture));
        let mut digits = 0.0;
        let mut doubt = 0.0;
        for odds in &sight.odds {
            let each_digit =
                odds.printed.iter().zip(odds.written).map(|(printed, written)| printed + written);
            digits += each_digit.clone().sum::<f32>();
            doubt += 1.0 - each_digit.fold(odds.blank, f32::max);
        }
        Look { cells_cut_off: sighting.cells_cut_off(picture), sighting, sight, digits, doubt }
    }

    /// Ranks the rival fits of one grid.
    fn merit(&self) -> f32 {
        const WORTH_OF_LINES: f32 = 15.0;
        WORTH_OF_LINES * self.sighting.score - self.doubt - (LEAST_GIVENS - self.digits).max(0.0)
    }

    /// Whether no other fit is likely to do better.
    fn is_clear(&self) -> bool {
        const CLEAR_SCORE: f32 = 1.05;
        const CLEAR_DOUBT: f32 = 1.0;
        /// With such lines, any doubt comes from what is written and not from the fit.
        const FLAWLESS_SCORE: f32 = 1.17;
        let score = self.sighting.score;
        self.has_digits()
            && (score > FLAWLESS_SCORE || score > CLEAR_SCORE && self.doubt < CLEAR_DOUBT)
    }

    /// Whether it is filled like a Sudoku, and not like a crossword, a word search or a table.
    fn has_digits(&self) -> bool {
        const MISSED: f32 = 3.0;
        const MOST_DOUBT_FOR_A_DIGIT: f32 = 0.4;
        self.digits > LEAST_GIVENS - MISSED && self.doubt < MOST_DOUBT_FOR_A_DIGIT * self.digits
    }

    /// The way that its rows are read, in the picture.
    fn reading_direction(&self) -> Point {
        let mut right = self.sighting.right();
        for _ in 0..self.sight.quarter_turns {
            right = right.turned() * -1.0;
        }
        right
    }
}

struct Survey<'a> {
    picture: &'a Picture,
    looks: Vec<Look>,
    other_sizes: Vec<Sighting>,
}

impl Survey<'_> {
    fn search(&mut self) {
        for search in &SEARCHES {
            let zoom = (search.pixels / self.picture.pixels.len() as f32).sqrt().min(MOST_ZOOM);
            let view = View::new(self.picture, zoom);
            for round in search.rounds {
                self.consider(
                    round.iter().flat_map(|&lines| locate::sightings(&view, lines)).collect(),
                );
                if self.is_finished(&view) {
                    return;
                }
            }
        }
    }

    /// Looks at each sighting that may add a grid or improve on one.
    fn consider(&mut self, mut sightings: Vec<Sighting>) {
        sightings.sort_by(|one, other| other.score.total_cmp(&one.score));
        self.other_sizes
            .extend(sightings.extract_if(.., |sighting| sighting.size != Size::Classic));
        for sighting in sightings {
            let rivals: Vec<&Look> =
                self.looks.iter().filter(|look| look.sighting.overlaps(&sighting)).collect();
            let is_needless =
                rivals.iter().any(|look| look.is_clear() || look.sighting.agrees_with(&sighting));
            let is_outdone =
                rivals.iter().filter(|look| look.sighting.score > sighting.score).count()
                    >= MOST_LOOKS_AT_A_GRID - 1;
            if !is_needless
                && !is_outdone
                && !self.is_part_of_other_size(&sighting)
                && self.looks.len() < MOST_LOOKS
            {
                self.looks.push(Look::new(self.picture, sighting));
            }
        }
    }

    /// Whether a grid of another size accounts for the same cells.
    fn is_part_of_other_size(&self, sighting: &Sighting) -> bool {
        /// A fit of a smaller grid scores less, since some of its lines are missing.
        const WHOLE_SCORE: f32 = 0.95;
        const LIKE_PITCH: std::ops::Range<f32> = 0.75..1.33;
        self.other_sizes.iter().any(|other| {
            (other.size == Size::Larger || sighting.score < WHOLE_SCORE)
                && LIKE_PITCH.contains(&(other.pitch() / sighting.pitch()))
                && other.overlaps(sighting)
        })
    }

    fn is_finished(&self, view: &View) -> bool {
        let best = self.best_looks();
        let puzzles =
            || best.iter().map(|&index| &self.looks[index]).filter(|look| look.has_digits());
        let is_settled =
            |look: &Look| look.is_clear() && look.sighting.pitch() * view.zoom > AMPLE_PITCH;
        puzzles().any(is_settled) && puzzles().all(|look| look.is_clear() || look.cells_cut_off > 0)
    }

    /// The index of the best look at each grid, the best first.
    fn best_looks(&self) -> Vec<usize> {
        let mut ranked: Vec<usize> = (0..self.looks.len()).collect();
        ranked
            .sort_by(|&one, &other| self.looks[other].merit().total_cmp(&self.looks[one].merit()));
        let mut best: Vec<usize> = Vec::new();
        for index in ranked {
            let sighting = &self.looks[index].sighting;
            if !self.is_part_of_other_size(sighting)
                && !best.iter().any(|&better| self.looks[better].sighting.overlaps(sighting))
            {
                best.push(index);
            }
        }
        best
    }

    /// The puzzles; or failing those, the one grid that best shows why there are none.
    fn results(self) -> Vec<Look> {
        let best = self.best_looks();
        let mut all: Vec<Option<Look>> = self.looks.into_iter().map(Some).collect();
        let mut looks: Vec<Look> = best.iter().filter_map(|&index| all[index].take()).collect();
        let whole = looks.iter().filter(|look| look.has_digits() && look.cells_cut_off == 0);
        if let Some(widest) = whole.map(|look| look.sighting.pitch()).reduce(f32::max) {
            looks.retain(|look| look.has_digits() && !is_stray(look, widest));
            return looks;
        }
        looks.truncate(1);
        let other_size =
            self.other_sizes.into_iter().max_by(|one, other| one.score.total_cmp(&other.score));
        match other_size {
            Some(sighting) if !looks.iter().any(Look::has_digits) => {
                vec![Look::new(self.picture, sighting)]
            }
            _ => looks,
        }
    }
}

/// Whether this is a piece of the next grid on the page, which the picture was not meant to show.
/// One that is nearly all there, or is larger than the whole ones, may well be the subject.
fn is_stray(look: &Look, widest_whole_pitch: f32) -> bool {
    const NEARLY_WHOLE: usize = 9;
    const CLEARLY_LARGER: f32 = 1.3;
    look.cells_cut_off > NEARLY_WHOLE && look.sighting.pitch() < CLEARLY_LARGER * widest_whole_pitch
}

/// Sorts into rows, and each row from the left, as the page is held when its digits are upright.
fn sort_in_reading_order(looks: &mut [Look]) {
    let right =
        looks.iter().fold(Point::default(), |sum, look| sum + look.reading_direction()).unit();
    let across = |look: &Look| look.sighting.centre().dot(right);
    let down = |look: &Look| look.sighting.centre().dot(right.turned());
    looks.sort_by(|one, other| down(one).total_cmp(&down(other)));
    let mut rest = looks;
    while let Some(highest) = rest.first() {
        let foot = down(highest) + 4.5 * highest.sighting.pitch();
        let length = 1 + rest[1..].iter().take_while(|look| down(look) < foot).count();
        let (row, below) = rest.split_at_mut(length);
        row.sort_by(|one, other| across(one).total_cmp(&across(other)));
        rest = below;
    }
}
