//! A puzzle's drawn clues on a sheet.
//!
//! Invariant: every clue can be read from the page. One whose shapes cannot show it, or are crowded by
//! others, is *lettered*: its squares have a letter, and the key lists them.

use super::crowding::{Claim, are_tangled};
use super::sheet::{Form, Mark, Pen, Sheet, round};
use crate::rules::drawn::{DOT_RADIUS, Ink, Item, Point, Shape, Sign, Stroke};
use crate::rules::{DrawnClue, Puzzle, Square, tag};

/// These are parts of a cell.
const RIM_WIDTH: f32 = 0.025;
const LETTER_SIZE: f32 = 0.29;
const SIGN_SIZE: f32 = 0.34;
/// The white patch that clears the grid's line behind a sign.
const PATCH_RADIUS: f32 = 0.15;
/// The room for a square's letters, and the width of one as a part of its size.
const LETTERS_WIDTH: f32 = 0.76;
const LETTER_WIDTH: f32 = 0.56;

pub struct Drawing<'a> {
    pub puzzle: &'a Puzzle,
    pub clues: Vec<Pictured<'a>>,
}

pub struct Pictured<'a> {
    pub item: Item<'a>,
    pub shapes: Vec<Shape>,
    is_lettered: bool,
}

/// Where a grid is on a sheet.
#[derive(Clone, Copy)]
pub struct Place {
    pub top_left: (f32, f32),
    pub length: f32,
    /// The length of a cell.
    pitch: f32,
}

impl<'a> Drawing<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Drawing<'a> {
        let mut taken = Claim::of_cage_sums(puzzle);
        let mut clues: Vec<Pictured> = Vec::new();
        for item in puzzle.rules.stated_items() {
            let mut shapes = item.shapes_among(puzzle.rules.stated_items());
            let claims: Vec<_> = shapes.iter().filter_map(Claim::of).collect();
            if claims.iter().any(|claim| taken.iter().any(|&other| claim.overlaps(other))) {
                shapes = vec![Shape::Letter];
            } else {
                taken.extend(claims);
            }
            let mut is_lettered = shapes.contains(&Shape::Letter);
            for earlier in &mut clues {
                if are_tangled((&item, &shapes), (&earlier.item, &earlier.shapes)) {
                    is_lettered = true;
                    earlier.is_lettered = true;
                }
            }
            clues.push(Pictured { item, shapes, is_lettered });
        }
        Drawing { puzzle, clues }
    }

    pub fn lettered(&self) -> Vec<DrawnClue> {
        let lettered = self.clues.iter().filter(|clue| clue.is_lettered).enumerate();
        lettered.map(|(index, clue)| DrawnClue::new(&clue.item, tag(index))).collect()
    }

    fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.clues.iter().flat_map(|clue| &clue.shapes)
    }

    /// The largest grid that fits a square, with room all round for any labels outside it.
    pub fn place_within(&self, (left, top): (f32, f32), room: f32) -> Place {
        let side = self.puzzle.side() as f32;
        let mut margin: f32 = 0.0;
        for shape in self.shapes() {
            if let Shape::Label { centre: Point { x, y }, size, .. } = *shape {
                let beyond = (-x).max(-y).max(x - side).max(y - side);
                if beyond > 0.0 {
                    margin = margin.max(beyond + 0.7 * size);
                }
            }
        }
        let pitch = room / (side + 2.0 * margin);
        let inset = margin * pitch;
        Place { top_left: (left + inset, top + inset), length: room - 2.0 * inset, pitch }
    }

    pub fn draw_shapes(&self, sheet: &mut Sheet, place: Place) {
        let mut shapes: Vec<_> = self.shapes().collect();
        shapes.sort_by(|one, other| breadth(other).total_cmp(&breadth(one)));
        for shape in shapes {
            place.draw(sheet, shape);
        }
    }

    /// Along the foot of each square.
    pub fn draw_letters(&self, sheet: &mut Sheet, place: Place) {
        let lettered = self.lettered();
        let separator = if lettered.iter().any(|clue| clue.tag.len() > 1) { "," } else { "" };
        for square in self.puzzle.squares() {
            let here = lettered.iter().filter(|clue| clue.squares.contains(&square));
            let letters = here.map(|clue| clue.tag.as_str()).collect::<Vec<_>>().join(separator);
            if letters.is_empty() {
                continue;
            }
            let size = LETTER_SIZE.min(LETTERS_WIDTH / LETTER_WIDTH / letters.len() as f32);
            let baseline = place.point(Point::centre_of(square).moved(-LETTERS_WIDTH / 2.0, 0.39));
            sheet.text(baseline, size * place.pitch, false, letters);
        }
    }
}

/// Broad shapes are drawn first, so that they hide no others.
fn breadth(shape: &Shape) -> f32 {
    match *shape {
        Shape::Line { width, .. } | Shape::Outline { width, .. } => width,
        Shape::Disc { radius, .. } => 2.0 * radius,
        Shape::Block { side, .. } => side,
        _ => 0.0,
    }
}

impl Place {
    fn point(self, Point { x, y }: Point) -> (f32, f32) {
        let (left, top) = self.top_left;
        (round(left + self.pitch * x), round(top + self.pitch * y))
    }

    fn pen(self, width: f32, ink: Ink, stroke: Stroke) -> Pen {
        Pen { width: round(width * self.pitch), ink, stroke }
    }

    fn path(self, points: &[Point]) -> Form {
        Form::Path(points.iter().map(|&point| self.point(point)).collect())
    }

    fn line(self, points: &[Point], width: f32, ink: Ink, stroke: Stroke) -> Mark {
        Mark { form: self.path(points), fill: None, pen: Some(self.pen(width, ink, stroke)) }
    }

    fn disc(self, centre: Point, radius: f32, fill: Ink, rim: Option<Ink>) -> Mark {
        let form = Form::Disc { centre: self.point(centre), radius: round(radius * self.pitch) };
        Mark { form, fill: Some(fill), pen: rim.map(|ink| self.pen(RIM_WIDTH, ink, Stroke::Solid)) }
    }

    fn draw(self, sheet: &mut Sheet, shape: &Shape) {
        match *shape {
            Shape::Line { ref points, width, ink, stroke } => {
                sheet.under_lines.push(self.line(points, width, ink, stroke));
            }
            Shape::Outline { ref points, width, ink } => {
                sheet.under_lines.push(self.line(points, width, ink, Stroke::Solid));
            }
            Shape::Disc { centre, radius, fill, rim } => {
                sheet.under_lines.push(self.disc(centre, radius, fill, rim));
            }
            Shape::Block { centre, side, fill } => {
                let form = self.path(&centre.corners(side));
                let pen = self.pen(RIM_WIDTH, Ink::Slate, Stroke::Solid);
                sheet.under_lines.push(Mark { form, fill: Some(fill), pen: Some(pen) });
            }
            Shape::Badge { centre, radius, fill } => {
                sheet.over_lines.push(self.disc(centre, radius, fill, Some(Ink::Black)));
            }
            Shape::Sign { between, sign } => self.draw_sign(sheet, between, sign),
            Shape::Label { centre, size, ink, ref text } => {
                sheet.inked_number(self.point(centre), size * self.pitch, false, ink, text.clone());
            }
            Shape::Letter | Shape::Caption(_) => {}
        }
    }

    fn draw_sign(self, sheet: &mut Sheet, between: [Square; 2], sign: Sign) {
        let centre = Point::between(between);
        let dot = |fill| self.disc(centre, DOT_RADIUS, fill, Some(Ink::Black));
        let patch = self.disc(centre, PATCH_RADIUS, Ink::White, None);
        match sign {
            Sign::WhiteDot => sheet.over_lines.push(dot(Ink::White)),
            Sign::BlackDot => sheet.over_lines.push(dot(Ink::Black)),
            Sign::Chevron => {
                let bearing = centre.bearing_of(Point::centre_of(between[0]));
                let points = centre.along(bearing, 0.09).arrow_tip(bearing, 0.22);
                sheet
                    .over_lines
                    .extend([patch, self.line(&points, 0.04, Ink::Black, Stroke::Solid)]);
            }
            Sign::Letter(letter) => {
                sheet.over_lines.push(patch);
                sheet.number(self.point(centre), SIGN_SIZE * self.pitch, true, letter.into());
            }
        }
    }
}
