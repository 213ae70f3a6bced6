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
    (0..9).filter(move |index| choice >> index & 1 == 1).map(|index| items[index])
}

/// Every choice of `size` things from `pool`, by increasing bit mask.
pub fn subsets(pool: Nine, size: usize) -> impl Iterator<Item = Nine> {
    let next = move |&subset: &Nine| (subset != pool).then(|| subset.wrapping_sub(pool) & pool);
    let first = (count(pool) >= size).then_some(0);
    std::iter::successors(first, next).filter(move |subset| count(*subset) == size)
}

/// Every `size` members that have `size` options in all, with those options. A member with only one
/// option is a single, and takes no part.
pub fn tight(options: [Nine; 9], size: usize) -> impl Iterator<Item = (Nine, Nine)> {
    let pool = choice(&options, |options| (2..=size).contains(&count(options)));
    subsets(pool, size)
        .map(move |members| (members, chosen(&options, members).fold(0, |all, some| all | some)))
        .filter(move |(_, all)| count(*all) == size)
}
