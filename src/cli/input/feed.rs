//! Reads the inputs one after another, a batch at a time.

use std::ffi::OsString;
use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Result, bail};
use sudoku_lanes::text::{Batch, Field, Reader, Reading};
use sudoku_lanes::variant::Defaults;

use super::resolve::Input;
use crate::args::{Inputs, Settings};
use crate::origin::Origin;
use crate::say;

const EXAMPLE: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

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
}

impl Delivery {
    /// Each puzzle that could be read, with how many came before it in all the inputs.
    pub fn numbered_readings(&self) -> impl Iterator<Item = (u64, Reading<'_>)> {
        let numbered = (self.earlier..).zip(self.batch.readings());
        numbered.filter_map(|(index, reading)| Some((index, reading.ok()?)))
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

#[derive(Default)]
pub struct Feed {
    inputs: std::vec::IntoIter<Input>,
    current: Option<(Origin, Reader<Counted>)>,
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
    pub fn of_flag(word: OsString, name: &str, settings: &Settings) -> Feed {
        let inputs = vec![Input::new(word, name.into())].into_iter();
        let mut defaults = Defaults::default();
        defaults.are_attempts = true;
        Feed { inputs, defaults, quiet: settings.quiet, ..Feed::default() }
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
            let Some(input) = self.inputs.next() else { return Ok(false) };
            delivery.origin = input.origin();
            self.current = Some((input.origin(), self.open(input)?));
        }
    }

    fn open(&self, input: Input) -> Result<Reader<Counted>> {
        if input.is_typed() && !self.quiet {
            say::note("Type or paste a puzzle, with 0 or . for each blank. Ctrl-D ends.");
        }
        let counted =
            Counted { inner: input.open()?, total: self.bytes_read.clone(), has_ended: false };
        let mut reader = Reader::new(counted).with_variants(self.defaults.clone());
        if let Some(name) = &self.field {
            reader = reader.with_field(name);
        }
        if let Some(name) = &self.spared {
            reader = reader.without_field(name);
        }
        if self.keeps {
            reader = reader.keeping();
        }
        Ok(reader)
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

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = if self.has_ended { 0 } else { self.inner.read(buffer)? };
        self.has_ended |= length == 0 && !buffer.is_empty();
        self.total.fetch_add(length as u64, Ordering::Relaxed);
        Ok(length)
    }
}
