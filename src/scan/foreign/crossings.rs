//! What is drawn on the middle of a border: a line from cell to cell, a dot, a letter or a sign.
//!
//! Such a mark touches the grid's line from both sides, which digits and notes do not. It is also
//! centred and symmetric, which a stroke of a pen seldom is.

use std::collections::BTreeSet;

use super::SLACK;
use super::border::Border;
use super::tone::{Papers, distance, faintest_on, median_colour};
use crate::scan::flat::Flat;

/// How far from the middle a mark is looked at, along the border and across it.
const ALONG: isize = 12;
const ACROSS: isize = 9;
/// Where the border is bare of any mark.
const FLANKS: [isize; 7] = [-19, -16, -14, 14, 16, 18, 20];

/// Which pixels around the middle of a border differ from its flanks.
struct Mark {
    rows: Vec<[bool; 2 * ALONG as usize + 1]>,
    /// The first and last rows of the grid's own line, which hides what is under it.
    line: (isize, isize),
}

/// The rows and columns that have such a mark. A crease may cross many borders, but in one line.
pub fn count(flat: &Flat, papers: &Papers) -> usize {
    let mut rows = BTreeSet::new();
    let mut columns = BTreeSet::new();
    for border in Border::all() {
        let Some(mark) = Mark::on(flat, papers, border) else { continue };
        if !mark.straddles() || !mark.is_regular() || is_between_discs(flat, papers, border) {
            continue;
        }
        if border.is_upright() {
            rows.insert(border.before.row());
        } else {
            columns.insert(border.before.column());
        }
    }
    rows.len() + columns.len()
}

/// Whether the mark is only the backgrounds of two cells, such as the discs behind givens.
fn is_between_discs(flat: &Flat, papers: &Papers, border: Border) -> bool {
    [(border.before, -ACROSS), (border.after, ACROSS)].into_iter().all(|(cell, across)| {
        let paper = papers.at(cell);
        distance(border.pixel(flat, 0, across), paper) < faintest_on(paper)
    })
}

impl Mark {
    fn on(flat: &Flat, papers: &Papers, border: Border) -> Option<Mark> {
        /// Of the strongest pixel, so that blur does not join a digit to the line.
        const LEAST_SHARE: f32 = 0.4;
        let mut rows = Vec::new();
        let mut flanks = Vec::new();
        for across in -ACROSS..=ACROSS {
            let flank = median_colour(&mut FLANKS.map(|along| border.pixel(flat, along, across)));
            let row: [f32; 2 * ALONG as usize + 1] = std::array::from_fn(|index| {
                distance(border.pixel(flat, index as isize - ALONG, across), flank)
            });
            rows.push(row);
            flanks.push(flank);
        }
        let near = &rows[SLACK as usize..rows.len() - SLACK as usize];
        let strongest = near.iter().flatten().copied().fold(0.0, f32::max);
        let faintest = faintest_on(papers.at(border.before));
        if strongest < faintest {
            return None;
        }
        let least = faintest.max(LEAST_SHARE * strongest);
        let is_line = |across: &isize| {
            let flank = flanks[(across + ACROSS) as usize];
            let from = |cell| distance(flank, papers.at(cell));
            from(border.before).min(from(border.after)) > least
        };
        let mut line = (-SLACK - 2..=SLACK + 2).filter(is_line);
        let first = line.next();
        let last = line.next_back().or(first);
        Some(Mark {
            rows: rows.iter().map(|row| row.map(|strength| strength >= least)).collect(),
            line: first.zip(last).unwrap_or((-1, 0)),
        })
    }

    fn has(&self, along: isize, across: isize) -> bool {
        along.abs() <= ALONG
            && across.abs() <= ACROSS
            && self.rows[(across + ACROSS) as usize][(along + ALONG) as usize]
    }

    /// Whether it reaches out from the line on both sides, with no gap.
    fn straddles(&self) -> bool {
        const LEAST_REACH: isize = 3;
        let is_marked = |across| (-ALONG..=ALONG).any(|along| self.has(along, across));
        let (first, last) = self.line;
        (1..=LEAST_REACH).all(|step| is_marked(first - step) && is_marked(last + step))
    }

    /// Whether it is centred, and its own mirror image in the border or at right angles to it.
    fn is_regular(&self) -> bool {
        const DEPTH: isize = 4;
        const LEAST_MATCH: f32 = 0.9;
        let (first, last) = self.line;
        let mut pixels = Vec::new();
        for across in (first - DEPTH..first).chain(last + 1..=last + DEPTH) {
            pixels.extend((-ALONG..=ALONG).map(|along| (along, across)));
        }
        pixels.retain(|&(along, across)| self.has(along, across));
        let alongs = pixels.iter().map(|&(along, _)| along);
        let Some((start, end)) = alongs.clone().min().zip(alongs.max()) else { return false };
        if (start + end).abs() > 2 * SLACK || start == -ALONG || end == ALONG {
            return false;
        }
        let matches = |mirror: &dyn Fn(isize, isize) -> (isize, isize)| {
            let has_twin = |&&(along, across): &&(isize, isize)| {
                let (along, across) = mirror(along, across);
                (-1..=1).any(|shift| self.has(along + shift, across))
            };
            pixels.iter().filter(has_twin).count() as f32 >= LEAST_MATCH * pixels.len() as f32
        };
        matches(&|along, across| (start + end - along, across))
            || matches(&|along, across| (along, first + last - across))
    }
}
