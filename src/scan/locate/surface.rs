//! Where each point of a grid lies in the picture: a plane in perspective, and a gentle bend.
//!
//! A point of the grid is measured in cells, from (0, 0) at the top left corner to (9, 9).

use super::equations::Equations;
use super::point::Point;

/// The middle of the grid.
pub const MIDDLE: Point = Point::new(4.5, 4.5);
const BEND_TERMS: usize = 14;

/// A point of the grid, and where it was seen.
#[derive(Clone, Copy)]
pub struct Pin {
    pub in_grid: Point,
    pub seen: Point,
}

/// The map from a grid to its picture.
#[derive(Clone)]
pub struct Surface {
    origin: Point,
    scale: f32,
    perspective: [f32; 8],
    bend: [Point; BEND_TERMS],
    /// How far each crossing of lines lies from its place on the smooth surface, in cells, row by row.
    creases: [[Point; 10]; 10],
}

impl Surface {
    /// The surface that passes closest to the pins, leaving out those that disagree with the rest.
    pub fn through(pins: &[Pin]) -> Option<Surface> {
        /// In cells.
        const MOST_STRAY: f32 = 0.12;
        let rough = Surface::through_all(pins)?;
        let limit = MOST_STRAY * rough.pitch();
        let mut close = pins.to_vec();
        close.retain(|pin| (rough.at(pin.in_grid) - pin.seen).length() < limit);
        Surface::through_all(&close).filter(Surface::is_plausible)
    }

    fn through_all(pins: &[Pin]) -> Option<Surface> {
        const BEND_DAMPING: f64 = 0.3;
        // Numbers near 1 keep the equations well conditioned.
        let origin = pins.first()?.seen;
        let scale = pins.iter().map(|pin| (pin.seen - origin).length()).fold(1.0, f32::max);
        let mut plane = Equations::new(0.0);
        for pin in pins {
            let Point { x, y } = centred(pin.in_grid);
            let seen = (pin.seen - origin) * (1.0 / scale);
            plane.add([x, y, 1.0, 0.0, 0.0, 0.0, -x * seen.x, -y * seen.x], seen.x);
            plane.add([0.0, 0.0, 0.0, x, y, 1.0, -x * seen.y, -y * seen.y], seen.y);
        }
        let mut surface = Surface {
            origin,
            scale,
            perspective: plane.solve()?,
            bend: [Point::default(); BEND_TERMS],
            creases: Default::default(),
        };

        let mut across = Equations::new(BEND_DAMPING);
        let mut down = Equations::new(BEND_DAMPING);
        for pin in pins {
            let error = pin.seen - surface.on_plane(pin.in_grid);
            let terms = bend_terms(pin.in_grid);
            across.add(terms, error.x);
            down.add(terms, error.y);
        }
        let (x, y) = (across.solve()?, down.solve()?);
        surface.bend = std::array::from_fn(|term| Point::new(x[term], y[term]));
        Some(surface)
    }

    /// Where a point of the grid is seen.
    pub fn at(&self, in_grid: Point) -> Point {
        let in_grid = in_grid + self.crease(in_grid);
        let mut seen = self.on_plane(in_grid);
        for (&shift, term) in self.bend.iter().zip(bend_terms(in_grid)) {
            seen = seen + shift * term;
        }
        seen
    }

    /// The blend of the shifts of the four crossings around a point.
    fn crease(&self, in_grid: Point) -> Point {
        let (x, y) = (in_grid.x.clamp(0.0, 9.0), in_grid.y.clamp(0.0, 9.0));
        let (column, row) = ((x as usize).min(8), (y as usize).min(8));
        let along = |row: usize| {
            self.creases[row][column].towards(self.creases[row][column + 1], x - column as f32)
        };
        along(row).towards(along(row + 1), y - row as f32)
    }

    /// With the crossing at each column and row moved by so many cells.
    pub fn shifted(&self, shift: impl Fn(usize, usize) -> Point) -> Surface {
        let creases = std::array::from_fn(|row| {
            std::array::from_fn(|column| self.creases[row][column] + shift(column, row))
        });
        Surface { creases, ..*self }
    }

    fn on_plane(&self, in_grid: Point) -> Point {
        let Point { x, y } = centred(in_grid);
        let [a, b, c, d, e, f, g, h] = self.perspective;
        self.origin
            + Point::new(a * x + b * y + c, d * x + e * y + f)
                * (self.scale / (g * x + h * y + 1.0))
    }

    /// The same surface, in a picture that is larger by this factor.
    pub fn zoomed(&self, zoom: f32) -> Surface {
        Surface {
            origin: self.origin * zoom,
            scale: self.scale * zoom,
            bend: self.bend.map(|shift| shift * zoom),
            ..*self
        }
    }

    /// The step from one column to the next, in the middle of the grid.
    pub fn right(&self) -> Point {
        self.on_plane(MIDDLE + Point::new(1.0, 0.0)) - self.on_plane(MIDDLE)
    }

    /// The pixels from one line to the next, in the middle of the grid.
    pub fn pitch(&self) -> f32 {
        let down = self.on_plane(MIDDLE + Point::new(0.0, 1.0)) - self.on_plane(MIDDLE);
        self.right().cross(down).sqrt()
    }

    /// Whether a camera could see a page so: not from behind, and not up to the horizon.
    fn is_plausible(&self) -> bool {
        const MOST_RECESSION: f32 = 0.6;
        let [.., across, down] = self.perspective;
        across.abs() + down.abs() < MOST_RECESSION && self.pitch() > 1.0
    }
}

/// From -1 to 1 over the grid.
fn centred(in_grid: Point) -> Point {
    (in_grid - MIDDLE) * (1.0 / MIDDLE.x)
}

/// The shapes that a bend is made of. They stay level beyond the grid, where nothing holds them.
fn bend_terms(in_grid: Point) -> [f32; BEND_TERMS] {
    let Point { x, y } = centred(in_grid);
    let (x, y) = (x.clamp(-1.0, 1.0), y.clamp(-1.0, 1.0));
    let (xx, yy) = (x * x, y * y);
    [
        1.0,
        x,
        y,
        xx,
        x * y,
        yy,
        xx * y,
        x * yy,
        xx * x,
        yy * y,
        xx * xx,
        yy * yy,
        box_gap(in_grid.x),
        box_gap(in_grid.y),
    ]
}

/// How a cell is shifted when the boxes are set apart: towards the middle of its box.
fn box_gap(position: f32) -> f32 {
    let boxes_passed = (position - 2.5).clamp(0.0, 1.0) + (position - 5.5).clamp(0.0, 1.0);
    3.0 * boxes_passed + 1.5 - position.clamp(0.0, 9.0)
}
