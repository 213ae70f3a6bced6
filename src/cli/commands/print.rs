//! `sudoku print`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use sudoku_lanes::pipeline;
use sudoku_lanes::print::{Booklet, Item, PerPage};

use crate::args::{PrintOptions, Settings};
use crate::input::{Delivery, Source};
use crate::output::{Extent, Layout, Page, Sink, Status, say};
use crate::stream::SLOW;

/// The booklet is built in memory.
const MOST_PUZZLES: usize = 10_000;

#[derive(Default)]
struct Slot {
    delivery: Delivery,
    page: Page,
    items: Vec<Item>,
}

pub fn run(source: Source, options: PrintOptions, settings: &Settings) -> Result<Status> {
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

    let (items, status) = rate_all(read_all(source)?, settings)?;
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
fn read_all(mut source: Source) -> Result<Vec<Delivery>> {
    let (mut deliveries, mut delivery, mut total) = (Vec::new(), Delivery::default(), 0);
    while source.next(&mut delivery, SLOW) {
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
    let layout = Layout { columns: &[], extent: Extent::Nothing };
    let (mut sink, mut items, settings) = (Sink::new(settings, layout), Vec::new(), *settings);
    sink.show_progress(deliveries.last().map(|last| last.bytes_read));
    let mut deliveries = deliveries.into_iter();
    pipeline::run(
        settings.threads(),
        move |slot: &mut Slot| deliveries.next().map(|delivery| slot.delivery = delivery).is_some(),
        move |Slot { delivery, page, items }| {
            page.begin(&settings, layout, delivery);
            page.each(
                &delivery.batch,
                delivery.batch.puzzles().iter().map(Item::new),
                |page, entry, item| match item {
                    Ok(item) => items.push(item),
                    Err(verdict) => page.reject(entry, verdict),
                },
            );
        },
        |slot| {
            items.append(&mut slot.items);
            sink.write(&mut slot.page, slot.delivery.bytes_read)
        },
    )?;
    Ok((items, sink.finish()?))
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
