//! A set of a graph's linked candidates, by their numbers. Bit 0 of the first word stands for 0.
//!
//! Invariant: every number is below `CAPACITY`.

#[derive(Clone, Copy, PartialEq)]
pub struct LinkedSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> LinkedSet<WORDS> {
    pub const CAPACITY: usize = 64 * WORDS;
    pub const EMPTY: Self = LinkedSet([0; WORDS]);

    pub fn of(number: usize) -> Self {
        LinkedSet(std::array::from_fn(|word| u64::from(word == number / 64) << (number % 64)))
    }

    pub fn with(self, other: Self) -> Self {
        LinkedSet(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn without(self, other: Self) -> Self {
        LinkedSet(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub fn within(self, other: Self) -> Self {
        LinkedSet(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn meets(self, other: Self) -> bool {
        self.within(other).0.into_iter().fold(0, |all, word| all | word) != 0
    }

    /// The members, smallest first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |word| numbers_in(word, self.0[word]))
    }

    /// The union of the sets that a table gives for the members.
    pub fn image(self, table: &[Self]) -> Self {
        let mut image = Self::EMPTY;
        // This is the inner loop of every search, so it goes word by word and not through `iter`.
        for (word, bits) in self.0.into_iter().enumerate() {
            for number in numbers_in(word, bits) {
                image = image.with(table[number]);
            }
        }
        image
    }
}

/// The numbers for which the bits of one word stand.
#[inline(always)]
fn numbers_in(word: usize, mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(64 * word + lowest)
    })
}
