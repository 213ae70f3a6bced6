//! Finds grids by their cells, not by their outline, which may be missing or joined to other print.
//!
//! A `view` masks the lines, `holes` finds the squares between them, `lattice` links like holes,
//! and `window` picks the nine rows and columns whose `ruling` is best. The result is a `surface`,
//! rid of its `creases`, along which `resample` lays the grid flat.

mod creases;
mod equations;
mod holes;
mod lattice;
mod point;
mod resample;
mod ruling;
mod surface;
#[cfg(test)]
mod tests;
mod view;
mod window;

use super::flat::Flat;
use super::picture::Picture;
pub use point::Point;
use surface::Surface;
pub use view::{Lines, View};
pub use window::{FoundBy, Size};

/// A fit that scores less is no grid.
const LEAST_SCORE: f32 = 0.68;
/// So many lattices that give a fit are judged.
const MOST_LATTICES: usize = 60;
/// A lattice that gives no fit may give one from another seed, so its holes are grown again. This
/// bounds how many are, in all.
const MOST_HOLES_IN_VAIN: usize = 5_000;

/// A place in the picture where there seems to be a grid.
#[derive(Clone)]
pub struct Sighting {
    surface: Surface,
    /// How well its lines and cells show: about 1.2 at best.
    pub score: f32,
    pub size: Size,
    pub found_by: FoundBy,
    /// Heavy lines mark its boxes.
    pub is_boxed: bool,
    /// The centres of its cells, however many it has.
    cells: Vec<Point>,
}

/// The grids that show in a view when its lines are taken in one way.
pub fn sightings(view: &View, lines: Lines) -> Vec<Sighting> {
    let holes = holes::find(&view.mask(lines), view.width);
    let mut seeds: Vec<usize> = (0..holes.len()).collect();
    seeds.sort_by(|&one, &other| holes[other].size.total_cmp(&holes[one].size));
    let mut is_taken = vec![false; holes.len()];
    let mut is_tried = vec![false; holes.len()];
    let mut lattices = 0;
    let mut holes_in_vain = 0;
    let mut sightings = Vec::new();
    for seed in seeds {
        if is_taken[seed] || is_tried[seed] {
            continue;
        }
        let mut members = lattice::grow(&holes, &is_taken, seed);
        let fit = if members.is_empty() {
            window::of_middle_box(view, holes[seed])
        } else {
            window::of_cells(view, &members).or_else(|| window::of_boxes(view, &members))
        };
        let Some(fit) = fit else {
            holes_in_vain += members.len();
            if holes_in_vain > MOST_HOLES_IN_VAIN {
                break;
            }
            continue;
        };
        let size = fit.size(&members);
        if size == Size::Classic {
            // The rest may belong to the next grid on the page.
            members.retain(|member| fit.window.holds(member));
        }
        let is_grid = fit.score >= LEAST_SCORE || size == Size::Smaller;
        for member in &members {
            is_tried[member.hole] = true;
            is_taken[member.hole] = is_grid;
        }
        if is_grid {
            // Ironing is damped, so a second pass takes up what the first one left.
            let ironed = creases::ironed(view, &fit.surface);
            let surface = creases::ironed(view, &ironed).zoomed(1.0 / view.zoom);
            let cells = match size {
                Size::Classic => cell_centres().map(|centre| surface.at(centre)).collect(),
                _ => members.iter().map(|member| member.centre * (1.0 / view.zoom)).collect(),
            };
            sightings.push(Sighting {
                surface,
                score: fit.score,
                size,
                found_by: fit.found_by,
                is_boxed: match size {
                    Size::Classic => fit.is_boxed(),
                    _ => fit.has_other_boxes(view, &members),
                },
                cells,
            });
        }
        lattices += 1;
        if lattices == MOST_LATTICES {
            break;
        }
    }
    sightings
}

impl Sighting {
    pub fn flat(&self, picture: &Picture) -> Flat {
        resample::flat(picture, &self.surface)
    }

    /// The step from one column of the flat to the next.
    pub fn right(&self) -> Point {
        self.surface.right()
    }

    /// The pixels from one line to the next.
    pub fn pitch(&self) -> f32 {
        self.surface.pitch()
    }

    /// How many cells are so far beyond the picture's edge that a digit might lose a stroke.
    pub fn cells_cut_off(&self, picture: &Picture) -> usize {
        /// How far a digit reaches from the centre of its cell.
        const REACH: f32 = 0.3;
        let is_inside = |point: Point| {
            (0.0..picture.width as f32).contains(&point.x)
                && (0.0..picture.height as f32).contains(&point.y)
        };
        let sides = [
            Point::new(-REACH, 0.0),
            Point::new(REACH, 0.0),
            Point::new(0.0, -REACH),
            Point::new(0.0, REACH),
        ];
        cell_centres()
            .filter(|&centre| !sides.iter().all(|&side| is_inside(self.surface.at(centre + side))))
            .count()
    }

    /// Whether the two claim the same part of the picture, so that only one can be right.
    pub fn overlaps(&self, other: &Sighting) -> bool {
        self.has_cells_in(other) || other.has_cells_in(self)
    }

    /// Like `overlaps`, for grids of any size: the surface of a small one reaches past its cells.
    pub fn shares_cells_with(&self, other: &Sighting) -> bool {
        let reach = self.pitch().max(other.pitch()) / 2.0;
        let is_shared = |&cell: &Point| other.cells.iter().any(|&it| (it - cell).length() < reach);
        self.cells.iter().any(is_shared)
    }

    /// The middle of its cells, however many it has.
    pub fn centre(&self) -> Point {
        let sum = self.cells.iter().fold(Point::default(), |sum, &cell| sum + cell);
        sum * (1.0 / self.cells.len() as f32)
    }

    fn has_cells_in(&self, other: &Sighting) -> bool {
        const LEAST_SHARED: usize = 4;
        let corners = [(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)]
            .map(|(x, y)| other.surface.at(Point::new(x, y)));
        let is_inside = |cell: Point| {
            (0..4).all(|side| {
                (corners[(side + 1) % 4] - corners[side]).cross(cell - corners[side]) > 0.0
            })
        };
        self.cells.iter().filter(|&&cell| is_inside(cell)).count() >= LEAST_SHARED
    }

    /// Whether the two would give much the same flat.
    pub fn agrees_with(&self, other: &Sighting) -> bool {
        /// In cells.
        const MOST_SHIFT: f32 = 0.12;
        let limit = MOST_SHIFT * self.pitch();
        cell_centres()
            .all(|centre| (self.surface.at(centre) - other.surface.at(centre)).length() < limit)
    }
}

fn cell_centres() -> impl Iterator<Item = Point> {
    (0..81_u8).map(|cell| Point::new(f32::from(cell % 9) + 0.5, f32::from(cell / 9) + 0.5))
}
