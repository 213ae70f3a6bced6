//! Finds the holes between lines that are nearly square, and so may be cells.

use super::point::Point;

/// A smaller hole, in pixels, could hold no legible digit.
const LEAST_SIDE: f32 = 8.0;
/// A cell seen from an angle is at most this many times longer than it is wide.
const MOST_STRETCH: f32 = 1.9;
/// A cell covers this share of the rectangle around it, even if it is skewed or round.
const LEAST_COVER: f32 = 0.74;

/// An area that lines enclose.
#[derive(Clone, Copy, Debug)]
pub struct Hole {
    pub centre: Point,
    /// The side of a square of the same area.
    pub size: f32,
    /// The direction of the sides that are nearer to level.
    pub right: Point,
}

/// Pixels side by side that are not part of a line.
#[derive(Clone, Copy)]
struct Run {
    y: u32,
    start: u32,
    end: u32,
    /// An earlier run of the same area, or this one if it is the first.
    parent: usize,
}

/// The holes of a mask of lines, from the top down.
pub fn find(mask: &[bool], width: usize) -> Vec<Hole> {
    let mut runs = joined_runs(mask, width);
    // Chains the runs of each area, in order.
    let mut next = vec![None; runs.len()];
    for index in (0..runs.len()).rev() {
        let first = first_of_area(&mut runs, index);
        if first != index {
            next[index] = next[first].replace(index);
        }
    }
    let mut holes = Vec::new();
    let mut rows: Vec<Run> = Vec::new();
    for first in (0..runs.len()).filter(|&index| runs[index].parent == index) {
        // Only the outline counts: a digit inside a cell makes no difference.
        rows.clear();
        for index in std::iter::successors(Some(first), |&index| next[index]) {
            match rows.last_mut() {
                Some(row) if row.y == runs[index].y => row.end = runs[index].end,
                _ => rows.push(runs[index]),
            }
        }
        if rows.len() as f32 >= LEAST_SIDE {
            holes.extend(as_hole(&hull(&rows)));
        }
    }
    holes.sort_by(|one, other| one.centre.y.total_cmp(&other.centre.y));
    holes
}

/// All the runs, each joined to those that it touches in the row above.
fn joined_runs(mask: &[bool], width: usize) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let mut above = 0..0;
    for (y, row) in mask.chunks_exact(width).enumerate() {
        let first_of_row = runs.len();
        let mut end = 0;
        while let Some(gap) = row[end..].iter().position(|&is_line| !is_line) {
            let start = end + gap;
            end = row[start..]
                .iter()
                .position(|&is_line| is_line)
                .map_or(width, |length| start + length);
            let index = runs.len();
            let run = Run { y: y as u32, start: start as u32, end: end as u32, parent: index };
            runs.push(run);
            while !above.is_empty() && runs[above.start].end <= run.start {
                above.start += 1;
            }
            for other in above.clone() {
                if runs[other].start >= run.end {
                    break;
                }
                let ours = first_of_area(&mut runs, index);
                let theirs = first_of_area(&mut runs, other);
                runs[ours.max(theirs)].parent = ours.min(theirs);
            }
        }
        above = first_of_row..runs.len();
    }
    runs
}

fn first_of_area(runs: &mut [Run], mut index: usize) -> usize {
    while runs[index].parent != index {
        runs[index].parent = runs[runs[index].parent].parent;
        index = runs[index].parent;
    }
    index
}

/// The corners of the convex outline, clockwise: down the right ends and up the left ones.
fn hull(rows: &[Run]) -> Vec<Point> {
    let right_ends = rows.iter().map(|row| Point::new(row.end as f32, row.y as f32 + 0.5));
    let left_ends = rows.iter().rev().map(|row| Point::new(row.start as f32, row.y as f32 + 0.5));
    let mut corners: Vec<Point> = Vec::new();
    for point in right_ends.chain(left_ends) {
        while let [.., before, last] = corners[..]
            && (last - before).cross(point - last) <= 0.0
        {
            corners.pop();
        }
        corners.push(point);
    }
    corners
}

/// Fits the smallest rectangle around an outline. It lies along one of the outline's sides.
fn as_hole(corners: &[Point]) -> Option<Hole> {
    let sides = || corners.iter().zip(corners.iter().cycle().skip(1));
    let area: f32 = sides().map(|(&from, &to)| (from - corners[0]).cross(to - from) / 2.0).sum();
    if area < LEAST_SIDE * LEAST_SIDE {
        return None;
    }
    let mut best = None;
    let mut least_area = area / LEAST_COVER;
    for (&from, &to) in sides() {
        let mut right = (to - from).unit();
        // Of the four ways along the rectangle's sides, take the one that points right.
        for _ in 0..3 {
            if right.x < right.y.abs() {
                right = right.turned();
            }
        }
        let (across, width) = extent(corners, right);
        let (down, height) = extent(corners, right.turned());
        if width * height < least_area && width.max(height) < MOST_STRETCH * width.min(height) {
            least_area = width * height;
            best = Some(Hole {
                centre: right * across + right.turned() * down,
                size: area.sqrt(),
                right,
            });
        }
    }
    best
}

/// The middle and the length of the outline, measured in one direction.
fn extent(corners: &[Point], direction: Point) -> (f32, f32) {
    let mut least = f32::INFINITY;
    let mut most = f32::NEG_INFINITY;
    for corner in corners {
        least = least.min(corner.dot(direction));
        most = most.max(corner.dot(direction));
    }
    ((least + most) / 2.0, most - least)
}
