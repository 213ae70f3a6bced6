//! The outlines of cages: thin lines, most often dashed, that run just inside a cell's border.

use super::border::Border;
use super::tone::Papers;
use crate::scan::flat::Flat;

/// How far from a border's middle it is looked at. Sums and corners lie beyond.
const HALF_LENGTH: isize = 15;
const LENGTH: usize = 2 * HALF_LENGTH as usize + 1;
/// How far to each side.
const REACH: isize = 14;
/// The paper shows again this far from the middle of a thin line.
const CLEARANCE: isize = 3;
/// The least that a line stands out, in levels of lightness, on average over its length.
const FAINTEST: f32 = 5.0;

/// Those of two or three small cages.
const FEWEST_DASHED: usize = 10;
/// Tiles have solid outlines too, but at every border. Cages have them at some and not at others.
const FEWEST_SOLID: usize = 24;
const FEWEST_BARE: usize = 20;

/// The inkiness around a border, in rows that run along it.
struct Strip(Vec<[f32; LENGTH]>);

pub fn show_cages(flat: &Flat, papers: &Papers) -> bool {
    let mut dashed = 0;
    let mut solid = 0;
    let mut bare = 0;
    for border in Border::all() {
        let strip = Strip::of(flat, papers, border);
        let lines = strip.lines();
        // One line alone is the grid's own, which may be dotted.
        let outermost =
            if let [first, .., last] = lines[..] { vec![(first, -1), (last, 1)] } else { vec![] };
        let paper_towards = |inward| {
            papers.inkiness(papers.at(if inward < 0 { border.before } else { border.after }))
        };
        let outlines: Vec<_> = outermost
            .into_iter()
            .filter(|&(at, inward)| strip.is_outline(at, inward, paper_towards(inward)))
            .collect();
        if outlines.iter().any(|&(at, inward)| strip.is_dashed(at, inward)) {
            dashed += 1;
        }
        if border.parts_boxes() {
            continue;
        }
        if outlines.len() == 2 && lines.len() > 2 {
            solid += 1;
        } else if lines.len() < 2 {
            bare += 1;
        }
    }
    dashed >= FEWEST_DASHED || (solid >= FEWEST_SOLID && bare >= FEWEST_BARE)
}

impl Strip {
    fn of(flat: &Flat, papers: &Papers, border: Border) -> Strip {
        let row = |across| {
            std::array::from_fn(|index| {
                papers.inkiness(border.pixel(flat, index as isize - HALF_LENGTH, across))
            })
        };
        Strip((-REACH..=REACH).map(row).collect())
    }

    fn row(&self, across: isize) -> &[f32; LENGTH] {
        &self.0[(across + REACH) as usize]
    }

    fn mean(&self, across: isize) -> f32 {
        self.row(across).iter().sum::<f32>() / LENGTH as f32
    }

    /// Where the lines are that run along the border, in order across it.
    fn lines(&self) -> Vec<isize> {
        let means: Vec<_> = (-REACH..=REACH).map(|across| self.mean(across)).collect();
        let mean = |across: isize| means[(across + REACH) as usize];
        let mut lines: Vec<isize> = Vec::new();
        for at in CLEARANCE + 1 - REACH..REACH - CLEARANCE {
            let dip = |side: isize| {
                (1..=CLEARANCE + 1)
                    .map(|step| mean(at) - mean(at + side * step))
                    .fold(0.0, f32::max)
            };
            let is_peak = mean(at) > mean(at - 1) && mean(at) >= mean(at + 1);
            let is_apart = lines.last().is_none_or(|&last| {
                (last..at).any(|between| mean(between) + FAINTEST / 2.0 < mean(at).min(mean(last)))
            });
            if is_peak
                && is_apart
                && dip(-1).min(dip(1)) >= FAINTEST / 2.0
                && dip(-1).max(dip(1)) >= FAINTEST
            {
                lines.push(at);
            }
        }
        lines
    }

    /// Whether a line lies inside a cell and has bare paper beside it, as a row of notes has not.
    fn is_outline(&self, at: isize, inward: isize, cell_paper: f32) -> bool {
        const LEAST_INSET: isize = 2;
        /// The paper's unevenness, as a share of the line's strength.
        const ROUGHEST: f32 = 0.2;
        /// How much darker than its cell the paper may be there, as such a share.
        const DARKEST: f32 = 0.35;
        let beside = at + inward * CLEARANCE;
        let paper = self.mean(beside);
        let strength = self.mean(at) - paper;
        let roughness =
            self.row(beside).iter().map(|ink| (ink - paper).abs()).sum::<f32>() / LENGTH as f32;
        at * inward >= LEAST_INSET
            && strength >= FAINTEST
            && roughness < ROUGHEST * strength
            && paper - cell_paper < DARKEST * strength
    }

    /// Whether a line comes and goes several times, and never for long.
    fn is_dashed(&self, at: isize, inward: isize) -> bool {
        const FEWEST_RUNS: usize = 5;
        const LONGEST_RUN: usize = 8;
        /// How far dashes and gaps are from their mean, as a share of the line's strength.
        const LEAST_SWING: f32 = 0.22;
        let mean = self.mean(at);
        let strength = mean - self.mean(at + inward * CLEARANCE);
        let row = self.row(at);
        let swing = row.iter().map(|ink| (ink - mean).abs()).sum::<f32>() / LENGTH as f32;
        let runs: Vec<_> = row.chunk_by(|&one, &next| (one > mean) == (next > mean)).collect();
        swing >= LEAST_SWING * strength
            && runs.len() >= FEWEST_RUNS
            && runs.iter().all(|run| run.len() <= LONGEST_RUN)
    }
}
