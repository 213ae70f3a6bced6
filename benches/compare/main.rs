//! Times whole processes against each other, interleaved. `docs/performance.md` has the method.

mod chart;
mod input;
mod measured;
#[path = "../../tests/support/mod.rs"]
mod support;
mod timing;
mod work;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::{Parser, ValueEnum};
use timing::Contender;
use work::Work;

/// Times `sudoku` against other programs: cargo bench -- [OPTIONS] [FILE]...
#[derive(Parser)]
struct Options {
    /// Files with one puzzle at the start of each line [default: generated puzzles]
    files: Vec<PathBuf>,
    /// What to time
    #[arg(long, value_delimiter = ',', default_value = "any,unique")]
    work: Vec<Work>,
    /// A program to compare with, for one kind of work. In its command line, {} is the file, {stem}
    /// the same without .txt, {n} the number of puzzles and {sudoku} our binary
    #[arg(long, num_args = 3, value_names = ["WORK", "NAME", "COMMAND"])]
    peer: Vec<String>,
    /// How many times to run each program; the least time counts
    #[arg(long, default_value_t = 7)]
    runs: usize,
    /// Repeat each file, permuted, until our run takes this many milliseconds
    #[arg(long, default_value_t = 150)]
    least_ms: u64,
    /// Draw the ratios in this SVG file
    #[arg(long)]
    chart: Option<PathBuf>,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    if !options.bench {
        // `cargo test --all-targets` runs this too, unoptimised.
        return Ok(());
    }
    let files = if options.files.is_empty() { input::generated()? } else { options.files.clone() };
    println!("{}; µs a puzzle, least of {} interleaved runs\n", timing::processor(), options.runs);
    let mut table = Vec::new();
    for &work in &options.work {
        let peers = options.peers(work)?;
        for (index, file) in
            files.iter().take(if work.reads_files() { files.len() } else { 1 }).enumerate()
        {
            // The plain search is too slow for a long run.
            let least = if peers.is_empty() && work.solves() { 0 } else { options.least_ms };
            let input = work.input(file, Duration::from_millis(least))?;
            let row = work.measure(&input, &peers, options.runs)?;
            if index == 0 {
                let names: Vec<_> = row.times.iter().map(|(name, _)| name.as_str()).collect();
                println!("| {} | {} | lead | |", work.title(), names.join(" | "));
                println!("|---|{}---:|---|", "---:|".repeat(names.len()));
            }
            let times: Vec<_> = row.times.iter().map(|(_, time)| format!("{time:.3}")).collect();
            let lead = if times.len() > 1 { format!("{:.2}", row.lead()) } else { String::new() };
            println!("| {} | {} | {lead} | {} |", row.set, times.join(" | "), row.remark);
            table.push(row);
        }
        println!();
    }
    options.chart.map_or(Ok(()), |path| Ok(std::fs::write(path, chart::draw(&table))?))
}

impl Options {
    fn peers(&self, wanted: Work) -> Result<Vec<Contender>> {
        let mut peers = Vec::new();
        for [work, name, command] in self.peer.as_chunks().0 {
            if Work::from_str(work, true).map_err(|error| anyhow!(error))? == wanted {
                peers.push(Contender::new(name, command));
            }
        }
        Ok(peers)
    }
}
