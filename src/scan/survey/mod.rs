//! Finds every grid in a picture, and looks at each.
//!
//! The picture is searched in several ways, the likeliest first, until all that was found is clear.
//! Rival fits are judged by their lines and by how plain their digits are, and never by the rules
//! of Sudoku: each extra try at the rules would be a chance of a wrong answer.

mod look;

use super::locate::{self, FoundBy, Lines, Sighting, Size, View};
use super::picture::Picture;
use super::sight::Sight;
use look::{Look, SOUND_SCORE, sort_in_reading_order};

/// One size at which to search, and the ways to take the lines, in rounds.
struct Search {
    pixels: f32,
    rounds: &'static [&'static [Lines]],
}

const USUAL: &[Lines] = &[Lines::Dark(0.013), Lines::Edges(6)];
const UNUSUAL: &[Lines] = &[
    Lines::Dark(0.045),
    Lines::Dotted(0.02),
    Lines::Edges(24),
    Lines::Edges(2),
    Lines::Light(0.02),
    Lines::Dark(0.12),
];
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
/// A fit is not shown to the classifier if it has seen so many better ones of the same grid.
const MOST_BETTER_RIVALS: usize = 2;
/// Bounds the work on a picture that is full of squares.
const MOST_LOOKS: usize = 64;

/// A grid in the picture.
pub struct Seen {
    pub sight: Sight,
    /// Part of it is beyond the picture's edge.
    pub is_cut_off: bool,
    /// It has more or fewer than nine rows and columns.
    pub is_other_size: bool,
}

/// What a picture holds.
#[derive(Default)]
pub struct Grids {
    /// In reading order. What is no Sudoku is given only if the picture has nothing better, and
    /// then only one such grid.
    pub seen: Vec<Seen>,
    /// The neighbours that the picture's edge cuts, which are left out.
    pub strays: usize,
}

pub fn grids(picture: &Picture) -> Grids {
    if picture.width.min(picture.height) < LEAST_SIDE {
        return Grids::default();
    }
    let mut survey = Survey { picture, looks: Vec::new(), other_sizes: Vec::new() };
    survey.search();
    let mut looks = survey.results();
    let strays = remove_strays(&mut looks);
    sort_in_reading_order(&mut looks);
    let seen = |look: Look| Seen {
        is_cut_off: look.cells_cut_off > 0,
        is_other_size: look.sighting.size != Size::Classic,
        sight: look.sight,
    };
    Grids { seen: looks.into_iter().map(seen).collect(), strays }
}

/// Removes the pieces of grids that stand beside the picture's subject, and counts them.
fn remove_strays(looks: &mut Vec<Look>) -> usize {
    let whole = || {
        looks.iter().filter(|look| look.cells_cut_off == 0 && look.sighting.size == Size::Classic)
    };
    let pitch = |look: &Look| look.sighting.pitch();
    let of_puzzles = whole().filter(|look| !look.is_solution()).map(pitch).reduce(f32::max);
    let Some(pitch) = of_puzzles.or_else(|| whole().map(pitch).reduce(f32::max)) else {
        return 0;
    };
    let is_stray =
        |look: &mut Look| look.sighting.size == Size::Classic && look.is_stray_beside(pitch);
    looks.extract_if(.., is_stray).count()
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
                if self.has_found_all(&view) {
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
            let same = self.looks.iter_mut().find(|look| look.sighting.agrees_with(&sighting));
            if let Some(look) = same {
                look.is_confirmed = true;
                look.sighting.score = look.sighting.score.max(sighting.score);
            } else if self.is_worth_a_look(&sighting) {
                self.looks.push(Look::new(self.picture, sighting));
            }
        }
    }

    fn is_worth_a_look(&self, sighting: &Sighting) -> bool {
        let rivals = || self.looks.iter().filter(|look| look.sighting.overlaps(sighting));
        let better_rivals = rivals().filter(|look| look.sighting.score > sighting.score).count();
        self.looks.len() < MOST_LOOKS
            && better_rivals < MOST_BETTER_RIVALS
            && !rivals().any(Look::is_clear)
            && !self.is_part_of_more(sighting)
    }

    /// Whether its lines belong to something larger.
    fn is_part_of_more(&self, sighting: &Sighting) -> bool {
        match sighting.found_by {
            FoundBy::Cells => self
                .other_sizes
                .iter()
                .any(|other| is_same_grid(other, sighting) && !is_disproved(other, sighting)),
            // Nine cells that are full of notes look like nine boxes that are full of digits.
            FoundBy::Boxes => {
                let mut others =
                    self.looks.iter().map(|look| &look.sighting).chain(&self.other_sizes);
                others.any(|other| {
                    other.score > SOUND_SCORE
                        && other.pitch() > 2.0 * sighting.pitch()
                        && other.overlaps(sighting)
                })
            }
        }
    }

    fn has_found_all(&self, view: &View) -> bool {
        let best = self.best_looks();
        let puzzles =
            || best.iter().map(|&index| &self.looks[index]).filter(|look| look.is_puzzle());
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
            if !self.is_part_of_more(sighting)
                && !best.iter().any(|&better| self.looks[better].sighting.overlaps(sighting))
            {
                best.push(index);
            }
        }
        best
    }

    /// The Sudokus of every kind; or failing those, the one grid that best shows why there are none.
    fn results(mut self) -> Vec<Look> {
        let best = self.best_looks();
        let mut all: Vec<Option<Look>> = self.looks.into_iter().map(Some).collect();
        let mut looks: Vec<Look> = best.iter().filter_map(|&index| all[index].take()).collect();
        self.other_sizes.sort_by(|one, other| other.score.total_cmp(&one.score));
        let is_sudoku = |look: &Look| look.is_puzzle() || look.is_sparse_puzzle();
        let mut sudokus: Vec<Look> = looks.extract_if(.., |look| is_sudoku(look)).collect();
        for sighting in self.other_sizes.iter().filter(|sighting| sighting.is_boxed) {
            let is_new = !sudokus.iter().any(|look| look.sighting.shares_cells_with(sighting));
            if is_new && sudokus.len() < MOST_LOOKS {
                sudokus.push(Look::new(self.picture, sighting.clone()));
            }
        }
        if !sudokus.is_empty() {
            return sudokus;
        }
        looks.retain(|look| look.sighting.found_by == FoundBy::Cells);
        looks.truncate(1);
        let stands =
            |other: &Sighting| !looks.iter().any(|look| is_same_grid(other, &look.sighting));
        match self.other_sizes.into_iter().find(stands) {
            Some(sighting) => vec![Look::new(self.picture, sighting)],
            None => looks,
        }
    }
}

fn is_same_grid(one: &Sighting, other: &Sighting) -> bool {
    const LIKE_PITCH: std::ops::Range<f32> = 0.75..1.33;
    LIKE_PITCH.contains(&(one.pitch() / other.pitch())) && one.overlaps(other)
}

/// A grid may seem smaller only because its outer cells were missed. Finding them disproves that.
fn is_disproved(other_size: &Sighting, classic: &Sighting) -> bool {
    const WHOLE_SCORE: f32 = 0.95;
    other_size.size == Size::Smaller && classic.score > WHOLE_SCORE
}
