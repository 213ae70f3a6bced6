//! Splits one row of a table into its fields.

use csv_core::{ReadRecordResult, ReaderBuilder};

use crate::text::free;
use crate::text::window::Unread;

pub struct Split {
    pub fields: Vec<String>,
    /// Without the line end.
    pub length: usize,
}

/// Setting up a parser takes longer than reading a row, so each is kept.
#[derive(Default)]
pub struct Splitter {
    parsers: Vec<(u8, csv_core::Reader)>,
    text: Vec<u8>,
    ends: Vec<usize>,
}

impl Splitter {
    /// Splits the row whose first line ends at `end`, or returns `None` if it needs more input.
    ///
    /// A quoted field may run over lines. But a quote that is never closed, or that would swallow
    /// another row's puzzle, is a stray one, and then the first line is split at every delimiter.
    pub fn split(&mut self, unread: Unread, end: usize, delimiter: u8) -> Option<Split> {
        let line = &unread.bytes[..end];
        if line.contains(&b'"') {
            let swallows = |field: &String| {
                field.contains(['\n', '\r'])
                    && field.split(['\n', '\r']).any(|line| free::holds_record(line, delimiter))
            };
            match self.parse(unread, end, delimiter) {
                Some(split) if !split.fields.iter().any(swallows) => return Some(split),
                None if unread.may_grow => return None,
                _ => {}
            }
        }
        let fields = line.split(|&byte| byte == delimiter).map(String::from_utf8_lossy);
        let fields = fields.map(|field| field.trim_matches('"').to_owned()).collect();
        Some(Split { fields, length: end })
    }

    fn parse(&mut self, unread: Unread, end: usize, delimiter: u8) -> Option<Split> {
        let index = self.parsers.iter().position(|it| it.0 == delimiter).unwrap_or_else(|| {
            self.parsers.push((delimiter, ReaderBuilder::new().delimiter(delimiter).build()));
            self.parsers.len() - 1
        });
        let parser = &mut self.parsers[index].1;
        parser.reset();
        let (mut start, mut end, mut written, mut fields) = (0, end, 0, 0);
        // A line at a time, so that the buffers grow only with the row.
        loop {
            self.text.resize(self.text.len().max(end + 2), 0);
            self.ends.resize(self.ends.len().max(end + 2), 0);
            let line_end = unread.bytes.get(end..=end).unwrap_or(b"\n");
            for bytes in
                [&unread.bytes[start..end], line_end].into_iter().filter(|it| !it.is_empty())
            {
                let (result, _, more_text, more_fields) =
                    parser.read_record(bytes, &mut self.text[written..], &mut self.ends[fields..]);
                (written, fields) = (written + more_text, fields + more_fields);
                if result == ReadRecordResult::Record {
                    let starts = std::iter::once(&0).chain(&self.ends);
                    let field =
                        |(&start, &end)| String::from_utf8_lossy(&self.text[start..end]).into();
                    let fields = starts.zip(&self.ends[..fields]).map(field).collect();
                    return Some(Split { fields, length: end });
                }
            }
            start = Some(end + 1).filter(|&start| start <= unread.bytes.len())?;
            end = unread.line_end(start)?;
        }
    }
}
