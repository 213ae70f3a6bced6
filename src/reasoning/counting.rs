//! The counting argument behind sets and fish: *n* members that have only *n* options between them
//! use all of those options up.

use crate::grid::DigitSet;

/// A choice among nine things, such as a unit's cells. Bit 0 stands for the first.
pub type Nine = u16;

/// The one member of a choice that has exactly one.
pub fn only<T: Copy>(items: &[T; 9], choice: Nine) -> Option<T> {
    DigitSet::from_bits(choice).only().map(|digit| items[digit.index()])
}

pub fn count(choice: Nine) -> usize {
    DigitSet::from_bits(choice).len()
}

/// Which of nine items pass the test.
pub fn choice<T: Copy>(items: &[T; 9], test: impl Fn(T) -> bool) -> Nine {
    (0..9).fold(0, |choice, index| choice | Nine::from(test(items[index])) << index)
}

pub fn chosen<T: Copy>(items: &[T; 9], choice: Nine) -> impl Iterator<Item = T> {
    DigitSet::from_bits(choice).iter().map(|digit| items[digit.index()])
}

/// Every choice of `size` things from `pool`, by increasing bit mask.
pub fn subsets(pool: Nine, size: usize) -> impl Iterator<Item = Nine> {
    let next = move |&subset: &Nine| {
        let next = next_subset(pool, subset, count(subset) < size);
        (next != 0).then_some(next)
    };
    let first = (count(pool) >= size).then_some(0);
    std::iter::successors(first, next).filter(move |subset| count(*subset) == size)
}

/// Counts upward in the pool's bits, and comes back to 0 at the end. Unless the subset `may_grow`,
/// it leaps over those that only add earlier things to it.
fn next_subset(pool: Nine, subset: Nine, may_grow: bool) -> Nine {
    let stride = if may_grow { 1 } else { lowest(subset) };
    (subset | !pool).wrapping_add(stride) & pool
}

fn lowest(choice: Nine) -> Nine {
    choice & choice.wrapping_neg()
}

/// Every `size` members that have `size` options in all, with those options. A member with only one
/// option is a single, and takes no part.
#[inline]
pub fn tight(options: [Nine; 9], size: usize) -> impl Iterator<Item = (Nine, Nine)> {
    let pool = choice(&options, |options| (2..=size).contains(&count(options)));
    let options_of = move |members| chosen(&options, members).fold(0, |all, some| all | some);
    let mut members = if count(pool) >= size { lowest(pool) } else { 0 };
    std::iter::from_fn(move || {
        while members != 0 {
            let (tried, all) = (members, options_of(members));
            let may_grow = count(tried) < size && count(all) <= size;
            members = next_subset(pool, tried, may_grow);
            if count(tried) == size && count(all) == size {
                return Some((tried, all));
            }
        }
        None
    })
}
