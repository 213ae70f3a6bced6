//! Cuts a flat grid into the patches that the network was trained on: ink, against each cell's own paper.

use super::tile::{Levels, Mark, TILE, Tile};
use crate::grid::Cell;
use crate::scan::flat::Flat;

/// The width and the height.
pub const PATCH: usize = 32;
/// The pixels on each side of a patch that may hold the grid's lines.
const RIM: usize = 7;

/// Smaller digits are enlarged to this size, in a flat's pixels. Notes are told from digits by being smaller still.
const LEAST_DIGIT_SIZE: f32 = 23.0;
const MOST_ENLARGEMENT: f32 = 2.3;
/// The largest that a note may be, as a share of a digit's size.
const LONE_NOTE: f32 = 0.76;
const NOTE_AMONG_OTHERS: f32 = 0.92;
/// A puzzle has at least 17 digits, so the tenth largest mark is a digit, and so is the tenth strongest.
const TYPICAL_RANK: usize = 9;
/// Ink is stretched to full strength only if it has this share of a typical digit's contrast.
const FAINT_SHARE: f32 = 0.3;
/// Nor is it ever stretched from fewer greys than this.
const LEAST_STRETCHED: f32 = 8.0;
/// A cell whose ink is weaker than this, after stretching, has nothing in it to look at.
const BARE: f32 = 0.2;
/// A cell goes against the rest of the picture, light for dark, if it has so many times the contrast that way.
const CONTRARY: f32 = 2.0;

/// Rows of ink: 0 is the paper and 1 is the cell's strongest ink, whether dark or light.
#[derive(Clone)]
pub struct Patch(pub [[f32; PATCH]; PATCH]);

impl Patch {
    /// After so many quarter turns clockwise.
    pub fn turned(&self, quarter_turns: usize) -> Patch {
        let mut rows = self.0;
        for _ in 0..quarter_turns {
            rows = std::array::from_fn(|y| std::array::from_fn(|x| rows[PATCH - 1 - x][y]));
        }
        Patch(rows)
    }
}

/// A patch for each cell, or none if the cell is bare.
pub fn patches(flat: &Flat) -> Vec<Option<Patch>> {
    let tiles: Vec<Tile> = Cell::all().map(|cell| Tile::new(flat, cell)).collect();
    let marks: Vec<Option<Mark>> = tiles.iter().map(Tile::mark).collect();
    let sizes = marks.iter().flatten().map(|mark| mark.size as f32).collect();
    let digit_size = typical(sizes).unwrap_or(LEAST_DIGIT_SIZE);
    let greys: Vec<Greys> = tiles
        .iter()
        .zip(marks)
        .map(|(tile, mark)| Greys::new(tile, enlargement(mark, digit_size)))
        .collect();

    let contrasts = greys.iter().map(|cell| cell.levels.contrast()).collect();
    let faint = (FAINT_SHARE * typical(contrasts).unwrap_or(0.0)).max(LEAST_STRETCHED);
    let lighter_by: f32 =
        greys.iter().map(|cell| cell.levels.lighter() - cell.levels.darker()).sum();
    let usual = if lighter_by > 0.0 { Ink::Light } else { Ink::Dark };
    greys.iter().map(|cell| cell.patch(usual, faint)).collect()
}

/// Enlarged, the 5 in the middle of some notes would look like a digit, so such a cell is left as
/// it is.
fn enlargement(mark: Option<Mark>, digit_size: f32) -> f32 {
    if let Some(mark) = mark {
        let largest_note = if mark.is_alone { LONE_NOTE } else { NOTE_AMONG_OTHERS };
        if mark.size as f32 <= largest_note * digit_size {
            return 1.0;
        }
    }
    (LEAST_DIGIT_SIZE / digit_size).clamp(1.0, MOST_ENLARGEMENT)
}

fn typical(mut measures: Vec<f32>) -> Option<f32> {
    measures.sort_by(|a, b| b.total_cmp(a));
    measures.get(TYPICAL_RANK).copied()
}

#[derive(Clone, Copy)]
enum Ink {
    Dark,
    Light,
}

/// A tile at the size of a patch.
struct Greys {
    rows: [[f32; PATCH]; PATCH],
    levels: Levels,
}

impl Greys {
    fn new(tile: &Tile, enlargement: f32) -> Greys {
        let step = (TILE / PATCH) as f32 / enlargement;
        let offset = |pixel: usize| (pixel as f32 + 0.5 - PATCH as f32 / 2.0) * step;
        let rows: [[f32; PATCH]; PATCH] =
            std::array::from_fn(|y| std::array::from_fn(|x| tile.at(offset(x), offset(y))));
        let mut core = Vec::new();
        for row in &rows[RIM..PATCH - RIM] {
            core.extend_from_slice(&row[RIM..PATCH - RIM]);
        }
        Greys { rows, levels: Levels::of(&mut core) }
    }

    fn patch(&self, usual: Ink, faint: f32) -> Option<Patch> {
        let levels = self.levels;
        if levels.contrast() < BARE * faint {
            return None;
        }
        let ink = match usual {
            Ink::Dark if levels.lighter() > (CONTRARY * levels.darker()).max(faint) => Ink::Light,
            Ink::Light if levels.darker() > (CONTRARY * levels.lighter()).max(faint) => Ink::Dark,
            _ => usual,
        };
        let full = match ink {
            Ink::Dark => -levels.contrast().max(faint),
            Ink::Light => levels.contrast().max(faint),
        };
        Some(Patch(
            self.rows.map(|row| row.map(|grey| ((grey - levels.paper) / full).clamp(-1.0, 1.5))),
        ))
    }
}
