//! Runs programs and reads their clocks.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

use crate::input::Input;

#[derive(Clone)]
pub struct Contender {
    pub name: String,
    /// Split at spaces and run with no shell, whose start-up would be timed too.
    pub command: String,
}

#[derive(Clone, Copy)]
pub struct Usage {
    /// User plus system time.
    pub cpu: Duration,
    pub wall: Duration,
    pub peak_bytes: u64,
}

impl Contender {
    pub fn new(name: &str, command: &str) -> Contender {
        Contender { name: name.to_owned(), command: command.to_owned() }
    }

    pub fn command(&self, input: &Input) -> Command {
        let mut words = self.command.split_whitespace().map(|word| {
            word.replace("{sudoku}", env!("CARGO_BIN_EXE_sudoku"))
                .replace("{stem}", &input.path.with_extension("").to_string_lossy())
                .replace("{n}", &input.puzzles.to_string())
                .replace("{}", &input.path.to_string_lossy())
        });
        let mut command = Command::new(words.next().unwrap_or_default());
        // Cargo's library path would slow the start of every program.
        command.args(words).env_remove("LD_LIBRARY_PATH").stderr(Stdio::null());
        command
    }

    pub fn run(&self, input: &Input) -> Result<Usage> {
        let mut command = self.command(input);
        let started = Instant::now();
        let child = command.stdout(Stdio::null()).spawn();
        let ended = child.with_context(|| format!("cannot start {}", self.name))?.wait4()?;
        let wall = started.elapsed();
        ensure!(
            matches!(ended.status.code(), Some(0 | 1)),
            "{} failed: {}",
            self.name,
            ended.status
        );
        Ok(Usage {
            cpu: ended.rusage.utime + ended.rusage.stime,
            wall,
            peak_bytes: ended.rusage.maxrss,
        })
    }
}

/// Runs each in turn, so that a noisy spell hits all alike, and keeps each one's least times.
pub fn least_of(runs: usize, entries: &[(Contender, &Input)]) -> Result<Vec<Usage>> {
    let mut least =
        vec![Usage { cpu: Duration::MAX, wall: Duration::MAX, peak_bytes: 0 }; entries.len()];
    for _ in 0..runs {
        for (least, (contender, input)) in least.iter_mut().zip(entries) {
            let usage = contender.run(input)?;
            least.cpu = least.cpu.min(usage.cpu);
            least.wall = least.wall.min(usage.wall);
            least.peak_bytes = least.peak_bytes.max(usage.peak_bytes);
        }
    }
    Ok(least)
}

pub fn processor() -> String {
    let info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let field = |name: &str| {
        let mut pairs = info.lines().filter_map(|line| line.split_once(':'));
        pairs.find(|(key, _)| key.trim() == name).map(|(_, value)| value.trim())
    };
    let fastest = sudoku_lanes::search::Vectors::default().name();
    let vectors = std::env::var("SUDOKU_VECTORS").unwrap_or(fastest.into());
    match (field("model name"), field("cpu family"), field("model")) {
        (Some(name), Some(family), Some(model)) => {
            format!("{name} (family {family}, model {model}), {vectors}")
        }
        _ => format!("{}, {vectors}", std::env::consts::ARCH),
    }
}
