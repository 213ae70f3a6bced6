//! The rows of the scale from 9.0 up. They differ only in their *helpers*: the chains that a branch
//! may try on its working grid when no pattern applies.
//!
//! Invariant: `ROWS` is in the order of the scale, and neither bases nor highest ratings fall in
//! it.

use crate::reasoning::chains::forcing::{self, ForcingRow};
use crate::reasoning::step::Nesting;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Helper {
    Linear,
    Multiple,
    Dynamic,
    /// The chains of `WITH_LINEAR`.
    Nested,
}

pub struct NestedRow {
    pub forcing: ForcingRow,
    /// No step of it is known to rate higher, in tenths.
    pub highest: u8,
    /// In the order in which they are tried.
    pub helpers: &'static [Helper],
}

impl NestedRow {
    pub fn is_helped(&self) -> bool {
        self.forcing.nesting != Nesting::Flat
    }
}

/// The row before these, which has no help, not even from patterns.
pub const UNHELPED: NestedRow = NestedRow { forcing: forcing::DYNAMIC, highest: 98, helpers: &[] };

const WITH_PATTERNS: NestedRow = NestedRow {
    forcing: ForcingRow { base: 90, nesting: Nesting::Patterns, ..forcing::DYNAMIC },
    highest: 103,
    helpers: &[],
};

pub const WITH_LINEAR: NestedRow = NestedRow {
    forcing: ForcingRow { base: 95, nesting: Nesting::LinearChains, ..forcing::DYNAMIC },
    highest: 111,
    helpers: &[Helper::Linear],
};

const WITH_MULTIPLE: NestedRow = NestedRow {
    forcing: ForcingRow { base: 100, nesting: Nesting::MultipleChains, ..forcing::DYNAMIC },
    highest: 117,
    helpers: &[Helper::Linear, Helper::Multiple],
};

const WITH_DYNAMIC: NestedRow = NestedRow {
    forcing: ForcingRow { base: 105, nesting: Nesting::DynamicChains, ..forcing::DYNAMIC },
    highest: u8::MAX,
    helpers: &[Helper::Dynamic],
};

pub const WITH_NESTED: NestedRow = NestedRow {
    forcing: ForcingRow { base: 110, nesting: Nesting::NestedChains, ..forcing::DYNAMIC },
    highest: u8::MAX,
    helpers: &[Helper::Dynamic, Helper::Nested],
};

pub const ROWS: [NestedRow; 5] =
    [WITH_PATTERNS, WITH_LINEAR, WITH_MULTIPLE, WITH_DYNAMIC, WITH_NESTED];
