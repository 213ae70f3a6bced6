//! Colours: how far apart they are, and which one lies behind each cell.

use crate::grid::Cell;
use crate::scan::flat::{Flat, PITCH};
use crate::scan::picture::{Colour, lightness};

/// The largest difference in any channel.
#[inline]
pub fn distance(one: Colour, other: Colour) -> f32 {
    let of = |channel: usize| one[channel].abs_diff(other[channel]);
    f32::from(of(0).max(of(1)).max(of(2)))
}

/// The least distance from this paper that is a mark, and not grain.
pub fn faintest_on(paper: Colour) -> f32 {
    const ON_BLACK: f32 = 11.0;
    const FOR_EACH_LEVEL: f32 = 0.045;
    ON_BLACK + FOR_EACH_LEVEL * lightness(paper)
}

/// The middle one by the sum of its channels. There must be some.
pub fn median_colour(colours: &mut [Colour]) -> Colour {
    let sum = |colour: &Colour| colour.iter().map(|&level| u16::from(level)).sum::<u16>();
    *colours.select_nth_unstable_by_key(colours.len() / 2, sum).1
}

/// The background of each cell.
pub struct Papers {
    colours: Vec<Colour>,
    /// 1 if the digits are darker than their cells, and -1 if they are lighter.
    ink_sign: f32,
}

impl Papers {
    pub fn of(flat: &Flat) -> Papers {
        const INSET: isize = 7;
        let steps = (INSET..PITCH as isize - INSET).step_by(3);
        let mut colours = Vec::new();
        let mut darkness = 0.0;
        for cell in Cell::all() {
            let mut samples = Vec::new();
            for down in steps.clone() {
                samples.extend(steps.clone().map(|right| flat.in_cell(cell, right, down)));
            }
            let paper = median_colour(&mut samples);
            darkness += samples.iter().map(|&it| lightness(paper) - lightness(it)).sum::<f32>();
            colours.push(paper);
        }
        Papers { colours, ink_sign: darkness.signum() }
    }

    pub fn at(&self, cell: Cell) -> Colour {
        self.colours[cell.index()]
    }

    /// A measure that rises from the paper towards the ink, on a light or a dark screen.
    #[inline]
    pub fn inkiness(&self, colour: Colour) -> f32 {
        -self.ink_sign * lightness(colour)
    }
}
