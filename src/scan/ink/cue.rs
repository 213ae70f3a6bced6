//! The traits by which an app may set its givens apart, and the groups that each makes.

use super::Looks;
use super::glyph::{Tone, distance, hue, lightness_of};
use crate::grid::{Cell, CellSet};
use crate::scan::rank::median;

/// In a photograph, groups must be this many times further apart than on a screen.
const PHOTOGRAPH_NOISE: f32 = 1.8;
const MID_GREY: f32 = 128.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Hue,
    /// The cell's strongest channel. A grey cell stays the darker one under a coloured highlight.
    Shade,
    /// The cell's colour.
    Tint,
    Weight,
    Darkness,
    Height,
    Slant,
}

impl Cue {
    /// The most telling first.
    pub const ALL: [Cue; 7] =
        [Cue::Hue, Cue::Shade, Cue::Weight, Cue::Tint, Cue::Darkness, Cue::Height, Cue::Slant];

    /// Whether it is a trait of the cell, which blanks have too.
    pub fn is_of_ground(self) -> bool {
        matches!(self, Cue::Shade | Cue::Tint)
    }

    /// Whether it also varies from one digit of a font to another.
    pub fn is_of_shape(self) -> bool {
        matches!(self, Cue::Weight | Cue::Height | Cue::Slant)
    }

    /// A speck can change the height or the slant of one digit.
    pub fn fewest_entries(self) -> usize {
        if matches!(self, Cue::Height | Cue::Slant) { 2 } else { 1 }
    }

    /// Digits of one style lie closer together than this.
    fn gap(self) -> f32 {
        match self {
            Cue::Hue => 16.0,
            Cue::Shade => 7.0,
            Cue::Tint => 9.0,
            Cue::Weight => 0.11,
            Cue::Darkness => 22.0,
            Cue::Height => 0.09,
            Cue::Slant => 0.08,
        }
    }

    /// Where a cell lies by this trait. Sizes are logarithms, so that a gap is a ratio.
    pub fn place(self, looks: &Looks, cell: Cell) -> Option<Tone> {
        let ground = looks.ground(cell).tone;
        let along = |value: f32| [value, 0.0, 0.0];
        Some(match self {
            Cue::Hue => {
                let [redness, blueness] = hue(looks.glyph(cell)?.ink);
                [redness, blueness, 0.0]
            }
            Cue::Shade => along(ground.into_iter().fold(0.0, f32::max)),
            Cue::Tint => ground,
            Cue::Weight => along(looks.glyph(cell)?.weight.ln()),
            Cue::Darkness => along(lightness_of(looks.glyph(cell)?.ink)),
            Cue::Height => along(looks.glyph(cell)?.height.ln()),
            Cue::Slant => along(looks.slant_beyond_twins(cell)?),
        })
    }

    /// Higher for the style that most apps keep for their givens: grey, shaded, bold and upright.
    pub fn formality(self, looks: &Looks, cell: Cell) -> f32 {
        let Some([first, second, third]) = self.place(looks, cell) else {
            return 0.0;
        };
        match self {
            Cue::Hue => -first.hypot(second),
            // Paper is white or black, and shading moves it towards the middle.
            Cue::Shade => -(first - MID_GREY).abs(),
            Cue::Tint => -distance([first, second, third], [MID_GREY; 3]),
            Cue::Weight | Cue::Height => first,
            Cue::Darkness => (first - lightness_of(looks.ground(cell).tone)).abs(),
            Cue::Slant => -first,
        }
    }

    /// Parts the cells wherever there is a clear gap. A cell that lacks the trait is in no group.
    pub fn groups(self, looks: &Looks, cells: CellSet) -> Vec<CellSet> {
        let is_of_ink = matches!(self, Cue::Hue | Cue::Darkness);
        let is_exact = looks.is_screen() || (is_of_ink && looks.is_evenly_lit());
        let gap = self.gap() * if is_exact { 1.0 } else { PHOTOGRAPH_NOISE };
        let mut left: Vec<(Cell, Tone)> =
            cells.iter().filter_map(|cell| Some((cell, self.place(looks, cell)?))).collect();
        let mut groups = Vec::new();
        while let Some(seed) = left.pop() {
            let mut group = CellSet::EMPTY;
            let mut waiting = vec![seed];
            while let Some((cell, place)) = waiting.pop() {
                group = group.with(cell);
                waiting.extend(left.extract_if(.., |(_, other)| distance(place, *other) < gap));
            }
            groups.push(group);
        }
        groups
    }
}

/// Whether the cells behind `group` account for its ink having another hue than that of `core`.
pub fn is_tinged(looks: &Looks, group: CellSet, core: CellSet) -> bool {
    /// Thin strokes take on up to this share of a highlight's colour.
    const SEEPAGE: f32 = 0.7;
    /// On a cell that is so much lighter or darker, an app changes the ink to keep it legible.
    const REVERSED: f32 = 90.0;
    let shift = |measure: &dyn Fn(Cell) -> f32| {
        median(group.iter().map(measure)) - median(core.iter().map(measure))
    };
    let ground = |cell| looks.ground(cell).tone;
    let ink = |cell| looks.glyph(cell).map_or(ground(cell), |glyph| glyph.ink);
    let has_seeped = |axis: usize| {
        let seepage = SEEPAGE * shift(&|cell| hue(ground(cell))[axis]);
        let of_ink = shift(&|cell| hue(ink(cell))[axis]);
        (of_ink - of_ink.clamp(seepage.min(0.0), seepage.max(0.0))).abs() < Cue::Hue.gap() / 2.0
    };
    has_seeped(0) && has_seeped(1) || shift(&|cell| lightness_of(ground(cell))).abs() > REVERSED
}
