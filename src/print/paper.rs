//! The sizes of pages, and how many puzzles go on one.

/// The size of a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 x 297 mm.
    #[default]
    A4,
    /// 8.5 x 11 inches.
    Letter,
    /// 148 x 210 mm.
    A5,
    /// 6 x 9 inches.
    SixByNine,
}

impl Paper {
    /// Its width and height in points.
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
            Paper::A5 => (419.53, 595.28),
            Paper::SixByNine => (432.0, 648.0),
        }
    }

    /// Whether it is a book's page, about half an office sheet.
    pub(super) fn is_small(self) -> bool {
        matches!(self, Paper::A5 | Paper::SixByNine)
    }

    /// In points.
    pub(super) fn margin(self) -> f32 {
        if self.is_small() { 36.0 } else { 45.0 }
    }
}

/// How many puzzles go on a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PerPage {
    /// One, across the page.
    One,
    /// One above the other.
    Two,
    /// Two rows of two.
    #[default]
    Four,
    /// Three rows of two.
    Six,
    /// As many as suit the grid's side and the paper: on A4, six 6x6, four 9x9 or one 16x16.
    BySize,
}
