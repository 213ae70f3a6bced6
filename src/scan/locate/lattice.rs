//! Grows a lattice of like holes from one of them.
//!
//! Each member looks for its neighbours where the members around it say that they should be. No
//! shape is assumed for the whole, so the lattice follows a page that is tilted or bent.

use std::collections::HashMap;

use super::equations::Equations;
use super::holes::Hole;
use super::point::Point;

/// How many cells away a member looks, so that a row of spoilt cells can be stepped over.
const REACH: i32 = 2;
/// How far a hole may lie from where it is expected, in cells.
const MOST_STRAY: f32 = 0.28;
/// By what factor the sizes of two neighbours may differ.
const MOST_SIZE_RATIO: f32 = 1.3;
/// More than a 25 x 25 grid has. It bounds the work on squared paper.
const MOST_MEMBERS: usize = 700;

/// A hole with its place in a lattice.
#[derive(Clone, Copy)]
pub struct Member {
    pub column: i32,
    pub row: i32,
    /// Its index among the holes.
    pub hole: usize,
    pub centre: Point,
    steps: Steps,
}

/// The way to the next column and to the next row.
#[derive(Clone, Copy)]
struct Steps {
    right: Point,
    down: Point,
}

impl Steps {
    fn by(self, columns: i32, rows: i32) -> Point {
        self.right * columns as f32 + self.down * rows as f32
    }

    fn pitch(self) -> f32 {
        self.right.cross(self.down).sqrt()
    }

    /// The greater of the columns and the rows that an offset spans.
    fn cells_in(self, offset: Point) -> f32 {
        offset.cross(self.down).abs().max(offset.cross(self.right).abs())
            / self.right.cross(self.down).abs()
    }
}

/// The lattice of the hole `seed`, among those that are not taken. `holes` run from the top down.
pub fn grow(holes: &[Hole], is_taken: &[bool], seed: usize) -> Vec<Member> {
    let Some(steps) = first_steps(holes, holes[seed]) else {
        return Vec::new();
    };
    let fill = holes[seed].size / steps.pitch();
    let mut is_taken = is_taken.to_vec();
    is_taken[seed] = true;
    let mut members =
        vec![Member { column: 0, row: 0, hole: seed, centre: holes[seed].centre, steps }];
    let mut centres = HashMap::from([((0, 0), holes[seed].centre)]);
    // Short steps are safer, so a long one is taken only when no short one is left.
    let mut looked_near = 0;
    let mut looked_far = 0;
    while looked_far < members.len() && members.len() < MOST_MEMBERS {
        let (looked, reach) = if looked_near < members.len() {
            (&mut looked_near, 1)
        } else {
            (&mut looked_far, REACH)
        };
        let member = members[*looked];
        *looked += 1;
        let steps = local_steps(member, &centres).unwrap_or(member.steps);
        for (columns, rows) in offsets(reach) {
            let (column, row) = (member.column + columns, member.row + rows);
            if centres.contains_key(&(column, row)) {
                continue;
            }
            let expected = member.centre + steps.by(columns, rows);
            let found = level_with(holes, expected, steps.pitch() / 2.0).find(|&(index, hole)| {
                !is_taken[index]
                    && is_like(hole.size, fill * steps.pitch())
                    && steps.cells_in(hole.centre - expected) < MOST_STRAY
            });
            if let Some((index, hole)) = found {
                is_taken[index] = true;
                centres.insert((column, row), hole.centre);
                members.push(Member { column, row, hole: index, centre: hole.centre, steps });
            }
        }
    }
    members
}

fn offsets(reach: i32) -> impl Iterator<Item = (i32, i32)> {
    (-reach..=reach).flat_map(move |rows| (-reach..=reach).map(move |columns| (columns, rows)))
}

fn is_like(size: f32, other: f32) -> bool {
    size < other * MOST_SIZE_RATIO && other < size * MOST_SIZE_RATIO
}

/// The holes that are within `distance` of the point's height.
fn level_with(holes: &[Hole], point: Point, distance: f32) -> impl Iterator<Item = (usize, &Hole)> {
    let first = holes.partition_point(|hole| hole.centre.y < point.y - distance);
    (first..).zip(&holes[first..]).take_while(move |(_, hole)| hole.centre.y < point.y + distance)
}

/// The steps to the nearest like holes along the seed's sides.
fn first_steps(holes: &[Hole], seed: Hole) -> Option<Steps> {
    /// The distance to a neighbour, in sizes of the hole.
    const NEAREST: f32 = 0.75;
    const FARTHEST: f32 = 1.9;
    /// The cosine of the angle by which a step may leave the side's direction.
    const LEAST_ALIGNMENT: f32 = 0.92;
    let step_along = |direction: Point| {
        let mut step = None;
        let mut shortest = FARTHEST * seed.size;
        for (_, hole) in level_with(holes, seed.centre, shortest) {
            let offset = hole.centre - seed.centre;
            let along = offset.dot(direction);
            let is_in_line = along.abs() > LEAST_ALIGNMENT * offset.length();
            if is_in_line
                && is_like(hole.size, seed.size)
                && (NEAREST * seed.size..shortest).contains(&offset.length())
            {
                shortest = offset.length();
                step = Some(offset * along.signum());
            }
        }
        step
    };
    Some(Steps { right: step_along(seed.right)?, down: step_along(seed.right.turned())? })
}

/// The member's steps, corrected to fit the members around it.
fn local_steps(member: Member, centres: &HashMap<(i32, i32), Point>) -> Option<Steps> {
    const DAMPING: f64 = 2.0;
    let mut across = Equations::new(DAMPING);
    let mut down = Equations::new(DAMPING);
    for (columns, rows) in offsets(REACH) {
        if let Some(&centre) = centres.get(&(member.column + columns, member.row + rows)) {
            let error = centre - member.centre - member.steps.by(columns, rows);
            let factors = [columns as f32, rows as f32, 1.0];
            across.add(factors, error.x);
            down.add(factors, error.y);
        }
    }
    let (x, y) = (across.solve()?, down.solve()?);
    Some(Steps {
        right: member.steps.right + Point::new(x[0], y[0]),
        down: member.steps.down + Point::new(x[1], y[1]),
    })
}
