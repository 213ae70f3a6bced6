//! Squares that all differ and have a sum, and what the sets of digits with that sum allow.

use super::{Mask, Model, is_settled};

/// A group that has more than this many, as only large grids do, is held to its bounds instead.
const MOST_COMBINATIONS: usize = 4000;

/// The sets of `size` digits up to `highest` that have this sum, or `None` if there are too many.
fn combinations(size: usize, sum: usize, highest: usize) -> Option<Vec<Mask>> {
    fn extend(chosen: Mask, size: usize, sum: usize, highest: usize, all: &mut Vec<Mask>) {
        let least = size * (size + 1) / 2;
        if size > highest
            || !(least..=size * (highest + 1) - least).contains(&sum)
            || all.len() > MOST_COMBINATIONS
        {
        } else if size == 0 {
            all.push(chosen);
        } else {
            extend(chosen, size, sum, highest - 1, all);
            sum.checked_sub(highest).into_iter().for_each(|rest| {
                extend(chosen | 1 << (highest - 1), size - 1, rest, highest - 1, all)
            });
        }
    }
    let mut all = Vec::new();
    extend(0, size, sum, highest, &mut all);
    (all.len() <= MOST_COMBINATIONS).then_some(all)
}

pub struct Group {
    pub squares: Vec<usize>,
    pub combinations: Vec<Mask>,
    /// The squares outside that see two or more of them, each with a bit for each that it sees.
    pub onlookers: Vec<(usize, u32)>,
}

impl Group {
    pub fn new(model: &Model, squares: &[usize], sum: usize) -> Option<Group> {
        let mut seen = vec![0; model.peers.len()];
        for (place, &at) in squares.iter().enumerate() {
            model.peers[at].iter().for_each(|&peer| seen[usize::from(peer)] |= 1 << place);
        }
        let onlookers = seen
            .into_iter()
            .enumerate()
            .filter(|&(at, seen)| !is_settled(seen) && !squares.contains(&at))
            .collect();
        Some(Group {
            squares: squares.into(),
            combinations: combinations(squares.len(), sum, model.rules.side)?,
            onlookers,
        })
    }

    /// Gives each square, in `allowed`, its digits in the combinations that still fit, and returns the
    /// digits that all of those have. `visit` sees each such combination.
    #[inline]
    pub fn narrow(
        &self,
        masks: &[Mask],
        allowed: &mut [Mask; 25],
        mut visit: impl FnMut(Mask) -> bool,
    ) -> Mask {
        let (mut own, size) = ([0; 25], self.squares.len());
        let (mut open, mut settled, mut required) = (0, 0, Mask::MAX);
        for (own, &at) in own.iter_mut().zip(&self.squares) {
            *own = masks[at];
            open |= *own;
            settled |= if is_settled(*own) { *own } else { 0 };
        }
        let (own, allowed) = (&own[..size], &mut allowed[..size]);
        allowed.fill(0);
        for &digits in self
            .combinations
            .iter()
            .filter(|&&digits| digits & !open == 0 && settled & !digits == 0)
        {
            // One round of naked and hidden singles, within the combination.
            let (mut taken, mut once, mut twice, mut fits) = (0, 0, 0, true);
            for mask in own.iter().map(|own| own & digits) {
                let single = if is_settled(mask) { mask } else { 0 };
                fits &= (mask != 0) & (taken & single == 0);
                (taken, twice, once) = (taken | single, twice | (once & mask), once | mask);
            }
            let left = |own: Mask| match own & digits {
                mask if is_settled(mask) => mask,
                mask if mask & !twice == 0 => mask & !taken,
                mask if is_settled(mask & !twice) => mask & !twice,
                _ => 0,
            };
            if fits && own.iter().all(|&own| left(own) != 0) && visit(digits) {
                allowed.iter_mut().zip(own).for_each(|(allowed, &own)| *allowed |= left(own));
                required &= digits;
            }
        }
        required
    }
}
