//! Reads classic puzzles from photographs and screenshots.

mod decide;
mod decode;
mod flat;
mod foreign;
mod ink;
mod locate;
mod odds;
mod page;
mod picture;
mod rank;
mod sight;
mod survey;

pub use decode::{Format, ScanError};
pub use page::{Page, Refusal, Scan};

use page::Reason;
use survey::{Grids, Seen};

/// Reads every classic puzzle in a JPEG, PNG or WebP file.
///
/// A grid that cannot be read safely gives a [`Refusal`]. Even an accepted reading may be wrong, so
/// show it to the person who has the picture.
///
/// ```no_run
/// let page = sudoku_lanes::scan::read(&std::fs::read("photo.jpg")?)?;
/// for puzzle in page.puzzles {
///     match puzzle {
///         Ok(scan) => println!("{}", scan.givens),
///         Err(refusal) => eprintln!("{refusal}"),
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Page, ScanError> {
    let Grids { seen: grids, strays } = survey::grids(&decode::picture(bytes)?);
    if grids.is_empty() {
        return Err(ScanError::NoGrid);
    }
    let has_unfinished =
        grids.iter().any(|seen| !seen.is_cut_off && !seen.is_other_size && !is_finished(seen));
    let mut page = Page {
        puzzles: Vec::new(),
        finished_grids_passed_over: 0,
        cut_off_grids_passed_over: strays,
    };
    for seen in &grids {
        if has_unfinished && is_finished(seen) {
            page.finished_grids_passed_over += 1;
        } else {
            page.puzzles.push(read_grid(seen));
        }
    }
    Ok(page)
}

fn read_grid(seen: &Seen) -> Result<Scan, Refusal> {
    if seen.is_other_size {
        return Err(Refusal { reason: Reason::OtherSize, best_reading: None });
    }
    if !seen.is_cut_off
        && let Some(foreign) = foreign::find(&seen.sight.flat)
    {
        return Err(Refusal { reason: Reason::Foreign(foreign), best_reading: None });
    }
    let decision = decide::decide(&seen.sight.flat, &seen.sight.odds);
    if seen.is_cut_off {
        // A 6 that the edge cuts is a sure 8.
        let best_reading =
            decision.map_or_else(|refusal| refusal.best_reading, |scan| Some(scan.givens));
        return Err(Refusal { reason: Reason::CutOff, best_reading });
    }
    decision
}

fn is_finished(seen: &Seen) -> bool {
    /// A solution is printed small, so a few of its digits may be missed.
    const MOST_MISSED: usize = 3;
    !seen.is_other_size
        && seen.sight.odds.iter().filter(|odds| odds.blank + odds.other > 0.5).count()
            <= MOST_MISSED
}
