//! The shape of a command's results, from which follow the formats that it takes.

use anyhow::{Result, bail};
use clap::ValueEnum;

use crate::args::{Format, Settings};

#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// What to call the command in a message.
    pub name: &'static str,
    /// The fields that its results may have, in order.
    pub columns: &'static [&'static str],
    /// Whether they fit a table.
    pub is_flat: bool,
    /// Whether a result can be written as pencil marks.
    pub has_marks: bool,
    pub extent: Extent,
}

/// How much text a result takes. Results of several lines have an empty line between them.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Extent {
    /// One line in every format.
    #[default]
    Line,
    /// A grid, which is one line only in the `line` format.
    Grid,
    /// Any number of grids.
    Grids,
    Block,
    /// One word in the `line` format, and a block for people.
    Verdict,
    /// Only messages are wanted, so a puzzle that is not proper is an error.
    Nothing,
}

impl Layout {
    pub const fn table(
        name: &'static str,
        columns: &'static [&'static str],
        extent: Extent,
    ) -> Layout {
        Layout { name, columns, is_flat: true, has_marks: false, extent }
    }

    pub const fn nested(name: &'static str, columns: &'static [&'static str]) -> Layout {
        Layout { name, columns, is_flat: false, has_marks: false, extent: Extent::Block }
    }

    pub const fn with_marks(self) -> Layout {
        Layout { has_marks: true, ..self }
    }

    fn takes(&self, format: Format) -> bool {
        match format {
            Format::Rows => matches!(self.extent, Extent::Grid | Extent::Grids),
            Format::Csv => self.is_flat,
            Format::Marks => self.has_marks,
            Format::Line | Format::Grid | Format::Json => true,
        }
    }

    /// A format or flag that the command cannot honour is refused, never ignored.
    pub fn admit(&self, settings: &Settings) -> Result<()> {
        let format = settings.format;
        if !self.takes(format) {
            let others = Format::value_variants().iter().filter(|&&other| self.takes(other));
            let others: Vec<_> = others.map(Format::to_string).collect();
            let others = others.join(", ");
            bail!("'{}' cannot write the format '{format}'; use one of: {others}", self.name);
        }
        if settings.keep && matches!(format, Format::Rows | Format::Grid) {
            bail!(
                "the format '{format}' has no room for the fields of '--keep'; \
                 use line, csv or json"
            );
        }
        Ok(())
    }

    /// Whether an empty line comes between results.
    #[inline]
    pub(super) fn parts_results(&self, format: Format) -> bool {
        if matches!(format, Format::Csv | Format::Json | Format::Marks) {
            return false;
        }
        match self.extent {
            Extent::Line => false,
            Extent::Grid | Extent::Verdict => format != Format::Line,
            Extent::Grids | Extent::Block | Extent::Nothing => true,
        }
    }
}
