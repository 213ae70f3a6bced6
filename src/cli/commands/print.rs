//! `sudoku print`

use std::fs::{self, File};
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use sudoku_lanes::print::{Booklet, Item, PerPage};

use crate::args::{PrintOptions, Settings};
use crate::input::{Delivery, Feed};
use crate::output::{Extent, Layout, Refusal, Status};
use crate::run::{Run, SLOW, announce};
use crate::say;

const LAYOUT: Layout = Layout::table("print", &[], Extent::Nothing);

/// The booklet is built in memory.
const MOST_PUZZLES: usize = 10_000;

pub fn run(feed: Feed, options: PrintOptions, settings: &Settings) -> Result<Status> {
    let name = say::printable(&options.output.to_string_lossy());
    let is_svg = match options.output.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "pdf" => false,
        Some(extension) if extension == "svg" => true,
        _ => bail!("{name}: the output's name must end in .pdf or .svg"),
    };
    let mut booklet = Booklet::default();
    (booklet.title, booklet.paper, booklet.solutions) =
        (options.title.unwrap_or_default(), options.paper, options.solutions);
    booklet.per_page =
        options.per_page.unwrap_or(if is_svg { PerPage::One } else { PerPage::Four });

    let (items, status) = rate_all(read_all(feed)?, settings)?;
    if status != Status::Yes {
        say::error(&format!("{name} was not written; mend or remove what is named above"));
        return Ok(status);
    }
    let bytes =
        if is_svg { booklet.to_svg(&items)?.into_bytes() } else { booklet.to_pdf(&items)? };
    replace(&options.output, &bytes).with_context(|| format!("cannot write {name}"))?;
    Ok(Status::Yes)
}

/// Reads before rating, so that too long an input is refused at once.
fn read_all(mut feed: Feed) -> Result<Vec<Delivery>> {
    let (mut deliveries, mut delivery, mut total) = (Vec::new(), Delivery::default(), 0);
    while feed.next(&mut delivery, SLOW) {
        total += delivery.batch.len();
        ensure!(
            total <= MOST_PUZZLES,
            "print takes at most 10,000 puzzles; split the input into parts"
        );
        deliveries.push(std::mem::take(&mut delivery));
    }
    Ok(deliveries)
}

/// Names every puzzle that cannot be printed.
fn rate_all(deliveries: Vec<Delivery>, settings: &Settings) -> Result<(Vec<Item>, Status)> {
    let run = Run::new(settings, LAYOUT, false, deliveries.last().map(|last| last.bytes_read))?;
    let (mut deliveries, mut all) = (deliveries.into_iter(), Vec::new());
    let status = run.jobs(
        move |(delivery, _): &mut (Delivery, Vec<Item>)| {
            deliveries.next().map(|next| *delivery = next).is_some()
        },
        |_, (delivery, items), report| {
            announce(delivery, report);
            report.each(&delivery.batch, |entry| {
                items.push(
                    Item::new(entry.puzzle)
                        .map_err(|verdict| Refusal::of(verdict, entry.puzzle))?,
                );
                Ok(*entry.puzzle)
            });
        },
        |(_, items), _| {
            all.append(items);
            ControlFlow::Continue(())
        },
    )?;
    Ok((all, status))
}

/// Writes beside the file and then renames, so that a failure leaves it as it was.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Through a link, it is the target that is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut draft = tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(&path), |draft| File::create_new(draft))?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}
