//! Reads the inputs one after another, a batch at a time.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, Chain, Cursor, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Result, bail};
use sudoku_lanes::Grid;
use sudoku_lanes::text::{Batch, Field, Reader, Reading};
use sudoku_lanes::variant::{BoxShape, Defaults};

use super::packed::Packing;
use super::resolve::Input;
use super::{head, pattern, picture};
use crate::args::{Inputs, Settings, reading_from_a_pipe};
use crate::origin::Origin;
use crate::output::scanned::{Content, Detail, Scanned};
use crate::say;

const EXAMPLE: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

/// A pattern is looked at whole, as far as this many bytes.
const LONGEST_PATTERN: u64 = 1 << 16;

/// A run of puzzles from one input, or the reason why that input gives no more.
#[derive(Default)]
pub struct Delivery {
    pub origin: Origin,
    pub batch: Batch,
    pub failure: Option<anyhow::Error>,
    /// The fields of the very first record, which are the columns that a table keeps.
    pub first_fields: Arc<[Field]>,
    /// How far through all the inputs it ends.
    pub bytes_read: u64,
    /// How many puzzles, good and bad, came before it in all the inputs.
    pub earlier: u64,
    /// What was read, if it is from a picture. The batch then has that one puzzle.
    pub scanned: Option<Scanned>,
}

impl Delivery {
    /// Each puzzle that could be read, with how many came before it in all the inputs.
    pub fn numbered_readings(&self) -> impl Iterator<Item = (u64, Reading<'_>)> {
        let numbered = (self.earlier..).zip(self.batch.readings());
        numbered.filter_map(|(index, reading)| Some((index, reading.ok()?)))
    }

    /// Tells what was read from a picture, for a caller that makes no report.
    pub fn tell_scanned(&self) {
        if let Some(scanned) = &self.scanned {
            scanned.tell(&self.origin.at(None));
        }
    }

    /// Gives out again, as a feed would, deliveries that have been read already.
    pub fn replay(deliveries: Vec<Delivery>) -> impl FnMut(&mut Delivery) -> bool {
        let mut deliveries = deliveries.into_iter();
        move |slot| {
            let Some(delivery) = deliveries.next() else { return false };
            *slot = delivery;
            true
        }
    }
}

/// An input with its first bytes put back.
type Source = Chain<Cursor<Vec<u8>>, Counted>;

#[derive(Default)]
pub struct Feed {
    inputs: std::vec::IntoIter<Input>,
    current: Option<(Origin, Reader<Source>)>,
    /// The grids of a picture that are still to come.
    grids: VecDeque<(Origin, Scanned)>,
    bytes_read: Arc<AtomicU64>,
    delivered: u64,
    first_fields: Option<Arc<[Field]>>,
    quiet: bool,
    field: Option<String>,
    defaults: Defaults,
    /// A field that holds no puzzle.
    pub spared: Option<String>,
    /// Whether puzzles bring their other fields.
    pub keeps: bool,
    /// Whether the results are the puzzles themselves, so that a picture's need not be drawn too.
    pub is_echoed: bool,
    /// Whether it says only where clues go.
    pub is_pattern: bool,
    /// The flag whose value it reads, if it does not read the INPUTs.
    flag: Option<&'static str>,
}

impl Feed {
    pub fn new(inputs: Inputs, command: &str, settings: &Settings) -> Result<Feed> {
        let Inputs { mut words, field, keep, grid, rules, .. } = inputs;
        if words.is_empty() {
            if Input::Stdin.is_typed() {
                bail!(short_help(command));
            }
            words.push("-".into());
        }
        let numbered = (1..).zip(words);
        let inputs: Vec<_> =
            numbered.map(|(number, word)| Input::new(word, format!("argument {number}"))).collect();
        let mut defaults = Defaults::default();
        defaults.size = grid.size.map(usize::from);
        defaults.shape = grid.shape;
        defaults.rules = rules;
        Ok(Feed {
            inputs: inputs.into_iter(),
            quiet: settings.quiet,
            field,
            defaults,
            keeps: keep,
            ..Feed::default()
        })
    }

    /// The grids that are the value of a flag, which messages call `name` if it is no file.
    pub fn of_flag(flag: &'static str, word: OsString, name: &str, settings: &Settings) -> Feed {
        let inputs = vec![Input::new(word, name.into())].into_iter();
        let mut defaults = Defaults::default();
        defaults.are_attempts = true;
        Feed { inputs, defaults, flag: Some(flag), quiet: settings.quiet, ..Feed::default() }
    }

    /// The bytes in all the inputs, if that is known.
    pub fn size(&self) -> Option<u64> {
        self.inputs.as_slice().iter().map(Input::size).sum()
    }

    /// There is at most one puzzle, or a person is typing them.
    pub fn is_small(&self) -> bool {
        self.size().is_some_and(|size| size < 2 * 81) || self.is_typed()
    }

    pub fn is_typed(&self) -> bool {
        self.inputs.as_slice().iter().any(Input::is_typed)
    }

    pub fn reads_stdin(&self) -> bool {
        self.inputs.as_slice().iter().any(|input| matches!(input, Input::Stdin))
    }

    /// Refills `delivery` with up to `most` puzzles. Returns false when all inputs are done.
    pub fn next(&mut self, delivery: &mut Delivery, most: usize) -> bool {
        delivery.failure = None;
        delivery.scanned = None;
        match self.read(delivery, most) {
            Ok(false) => return false,
            Ok(true) => {
                let first = self.first_fields.get_or_insert_with(|| first_fields(&delivery.batch));
                delivery.first_fields = first.clone();
            }
            Err(failure) => {
                self.current = None;
                delivery.batch = Batch::default();
                delivery.failure = Some(failure);
            }
        }
        delivery.bytes_read = self.bytes_read.load(Ordering::Relaxed);
        delivery.earlier = self.delivered;
        self.delivered += delivery.batch.len() as u64;
        true
    }

    /// Reads from the input in hand, or else from the next that has anything.
    fn read(&mut self, delivery: &mut Delivery, most: usize) -> Result<bool> {
        loop {
            if let Some((origin, reader)) = &mut self.current {
                delivery.origin = origin.clone();
                if reader.read_batch(&mut delivery.batch, most)? {
                    return Ok(true);
                }
                self.current = None;
            }
            if let Some((origin, scanned)) = self.grids.pop_front() {
                delivery.origin = origin;
                delivery.batch = self.batch_of(&scanned.content)?;
                delivery.scanned = Some(scanned);
                return Ok(true);
            }
            let Some(input) = self.inputs.next() else { return Ok(false) };
            delivery.origin = input.origin();
            self.open(input)?;
        }
    }

    fn open(&mut self, input: Input) -> Result<()> {
        if input.is_typed() && !self.quiet {
            say::note("Type or paste a puzzle, with 0 or . for each blank. Ctrl-D ends.");
        }
        let origin = input.origin();
        let path = match &input {
            Input::File(path, _) => Some(path.clone()),
            Input::Stdin | Input::Text(..) => None,
        };
        let mut counted =
            Counted { inner: input.open()?, total: self.bytes_read.clone(), has_ended: false };
        let mut head = head::read(&mut counted)?;
        if let Some(packing) = Packing::of(&head) {
            let file = if path.is_some() { &origin.name } else { "FILE" };
            let word = path.unwrap_or_else(|| "-".into());
            bail!(packing.refusal(file, &reading_from_a_pipe(word.as_os_str(), self.flag)));
        }
        let is_picture = picture::is_picture(&head);
        if self.is_pattern && !is_picture {
            counted.by_ref().take(LONGEST_PATTERN).read_to_end(&mut head)?;
            pattern::fill_crosses(&mut head);
        }
        let source = Cursor::new(head).chain(counted);
        if is_picture {
            return self.open_picture(origin, source);
        }
        let mut reader = self.reader(source);
        if let Some(name) = &self.field {
            reader = reader.with_field(name);
        }
        self.current = Some((origin, reader));
        Ok(())
    }

    fn open_picture(&mut self, origin: Origin, source: Source) -> Result<()> {
        let Defaults { size, shape, rules, .. } = &self.defaults;
        let has_classic_size = size.is_none_or(|size| size == 9)
            && shape.is_none_or(|shape| Some(shape) == BoxShape::usual(9));
        let grids = if has_classic_size {
            picture::scan(source)?
        } else {
            let reason = "only classic 9x9 puzzles are read from pictures; leave out '--size' and \
                          '--box', or type the puzzle";
            vec![Scanned::refused(reason.into())]
        };
        let has_several = grids.len() > 1;
        for (number, mut scanned) in (1..).zip(grids) {
            if !rules.is_empty() {
                scanned.refuse_rules();
            }
            if self.quiet {
                scanned.detail = Detail::Doubts;
            } else if self.is_echoed {
                scanned.detail = Detail::Warnings;
            }
            let grid = has_several.then_some(number);
            self.grids.push_back((Origin { has_lines: false, grid, ..origin.clone() }, scanned));
        }
        Ok(())
    }

    /// The reader is handed a game's record, so that a picture is taken as any other game is.
    fn batch_of(&self, content: &Content) -> Result<Batch> {
        let record = match content {
            Content::Refused { reason, .. } => return Ok(Batch::refused(reason.clone())),
            Content::Game { givens, entries, .. }
                if *entries != Grid::EMPTY || self.spared.is_some() =>
            {
                format!(r#"{{"puzzle":"{givens}","entries":"{entries}"}}"#)
            }
            Content::Game { givens, .. } => format!(r#"{{"puzzle":"{givens}"}}"#),
        };
        let mut batch = Batch::default();
        // The type of a file's source, so that the reader is compiled only once.
        let source = Cursor::new(record.into_bytes()).chain(Counted::empty());
        self.reader(source).read_batch(&mut batch, 1)?;
        Ok(batch)
    }

    fn reader(&self, source: Source) -> Reader<Source> {
        let mut reader = Reader::new(source).with_variants(self.defaults.clone());
        if let Some(name) = &self.spared {
            reader = reader.without_field(name);
        }
        if self.keeps {
            reader = reader.keeping();
        }
        reader
    }
}

fn first_fields(batch: &Batch) -> Arc<[Field]> {
    for reading in batch.readings() {
        match reading {
            Ok(reading) => return reading.fields.into(),
            // A record too broken to have fields says nothing about the rest.
            Err(error) if error.fields().is_empty() => {}
            Err(error) => return error.fields().into(),
        }
    }
    Arc::default()
}

fn short_help(command: &str) -> String {
    let command =
        if command == "solve" { "sudoku".to_owned() } else { format!("sudoku {command}") };
    format!(
        "no puzzle given; write its 81 cells row by row, with 0 or . for a blank:\n\n\
         {command} {EXAMPLE}\n\n\
         Or name a file, or run `{command} -` and paste nine rows.\n\
         `sudoku --help` lists all commands."
    )
}

/// Counts bytes for the progress bar.
struct Counted {
    inner: Box<dyn Read + Send>,
    total: Arc<AtomicU64>,
    /// A terminal reports the end only once, and would wait if it were asked again.
    has_ended: bool,
}

impl Counted {
    fn empty() -> Counted {
        Counted { inner: Box::new(io::empty()), total: Arc::default(), has_ended: true }
    }
}

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = if self.has_ended { 0 } else { self.inner.read(buffer)? };
        self.has_ended |= length == 0 && !buffer.is_empty();
        self.total.fetch_add(length as u64, Ordering::Relaxed);
        Ok(length)
    }
}
