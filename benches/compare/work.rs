//! The kinds of work that can be timed, and how our answers to each are checked first.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use sudoku_lanes::reasoning::{Rating, Reasoner};
use sudoku_lanes::search::Solutions;
use sudoku_lanes::transform::canonical;

use crate::input::{Input, Syntax, puzzles_in};
use crate::measured::Measured;
use crate::support::{self, CLASSIC};
use crate::timing::{Contender, least_of};

/// How many counts or generated puzzles are checked, since that takes a slow search.
const SAMPLE: usize = 200;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Work {
    /// Find any solution
    Any,
    /// Find the solution and prove it unique
    Unique,
    /// Count all solutions
    Count,
    /// Rate each puzzle
    Rate,
    /// Make minimal puzzles
    Generate,
    /// Two threads against one, by the wall clock
    Threads,
    /// One puzzle as an argument against `true`, by the wall clock
    Start,
    /// Ten times the input
    Scale,
    /// Records in and out, against bare lines
    Records,
    /// Find the canonical form
    Canonical,
    /// Check puzzles with marks or rules, one to a line
    Check,
    /// Give a hint for each line
    Hint,
    /// Rate each line with nested chains
    Deep,
}

impl Work {
    pub fn title(self) -> String {
        self.to_possible_value()
            .and_then(|value| value.get_help().map(ToString::to_string))
            .unwrap_or_default()
    }

    pub fn solves(self) -> bool {
        matches!(self, Work::Any | Work::Unique)
    }

    /// Its files are timed as they are, and so is each line alone.
    fn is_by_line(self) -> bool {
        matches!(self, Work::Check | Work::Hint | Work::Deep)
    }

    pub fn reads_files(self) -> bool {
        self != Work::Generate
    }

    /// As many copies of the file as it takes for our program to run this long.
    pub fn input(self, file: &Path, least: Duration) -> Result<Input> {
        if self.is_by_line() {
            let text = std::fs::read_to_string(file)?;
            let lines: Vec<_> = text.lines().collect();
            return Input::of_lines(file, &lines, "all");
        }
        let mut input = Input::repeated(file, 1)?;
        if self == Work::Start {
            return Ok(input);
        }
        // Start-up makes a short run look slow, so one estimate is not enough.
        loop {
            let time = self.ours().run(&input)?.cpu;
            if time >= least {
                return Ok(input);
            }
            let share = time.div_duration_f64(least).max(0.01);
            let copies = 1.1 * input.copies as f64 / share;
            input = Input::repeated(file, copies.ceil() as usize)?;
        }
    }

    fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }

    pub fn ours(self) -> Contender {
        let arguments = match self {
            Work::Any => "-j1 --any {}",
            Work::Unique | Work::Scale | Work::Records => "-j1 {}",
            Work::Count => "count -j1 --limit 0 {}",
            Work::Rate => "rate -j1 {}",
            Work::Generate => "generate -j1 --symmetry none --seed 1 -n {n}",
            Work::Threads => "-j2 {}",
            Work::Start => CLASSIC,
            Work::Canonical => "convert -j1 --canonical {}",
            Work::Check => "check -j1 {}",
            Work::Hint => "hint -j1 -f marks {}",
            Work::Deep => "rate -j1 --deep {}",
        };
        Contender::new("sudoku", &format!("{{sudoku}} {arguments}"))
    }

    /// What to compare with when no peer is given.
    fn stand_in(self) -> Option<Contender> {
        Some(match self {
            Work::Any | Work::Unique => {
                Contender::new("plain search", "{sudoku} -j1 --engine plain {}")
            }
            Work::Count => Contender::new("solve --all", "{sudoku} --all {}"),
            Work::Threads => Contender::new("one thread", "{sudoku} -j1 {}"),
            Work::Scale => Contender::new("ten times the input", "{sudoku} -j1 {}"),
            _ => return None,
        })
    }

    pub fn measure(self, input: &Input, peers: &[Contender], runs: usize) -> Result<Measured> {
        if self == Work::Start {
            return time_start(input, runs);
        }
        self.verify(input, input).with_context(|| format!("wrong answer in {}", input.name))?;
        let larger = match self {
            Work::Scale => Some(Input::repeated(&input.original, 10 * input.copies)?),
            _ => None,
        };
        let records = if self == Work::Records { self.records(input)? } else { Vec::new() };

        let mut entries = vec![(self.ours(), input)];
        for rival in self.rivals(peers) {
            entries.push((rival, larger.as_ref().unwrap_or(input)));
        }
        for (contender, file) in &records {
            entries.push((contender.clone(), file));
        }
        if self == Work::Records {
            entries.push((Contender::new("CSV out", "{sudoku} -j1 -f csv {}"), input));
            entries.push((Contender::new("JSON out", "{sudoku} -j1 -f json {}"), input));
        }

        let mut times = Vec::new();
        let mut peaks = Vec::new();
        for ((contender, input), usage) in entries.iter().zip(least_of(runs, &entries)?) {
            let time = if self == Work::Threads { usage.wall } else { usage.cpu };
            times.push((contender.name.clone(), time.as_secs_f64() * 1e6 / input.puzzles as f64));
            peaks.push((usage.peak_bytes >> 20).to_string());
        }
        let mut remark = format!("{} puzzles; peak MiB {}", input.puzzles, peaks.join(", "));
        if matches!(self, Work::Check | Work::Hint) {
            remark += &self.alone(input)?;
        }
        let set = if self.reads_files() { input.name.clone() } else { "minimal".to_owned() };
        Ok(Measured { work: self.name(), set, times, remark })
    }

    fn rivals(self, peers: &[Contender]) -> Vec<Contender> {
        match self.stand_in() {
            Some(stand_in) if peers.is_empty() => vec![stand_in],
            _ => peers.to_vec(),
        }
    }

    /// Our program on the same puzzles in each kind of record, with its answers checked.
    fn records(self, input: &Input) -> Result<Vec<(Contender, Input)>> {
        let syntaxes = [
            ("CSV in", Syntax::Csv),
            ("JSON lines in", Syntax::JsonLines),
            ("JSON array in", Syntax::JsonArray),
        ];
        let mut records = Vec::new();
        for (name, syntax) in syntaxes {
            let file = input.as_records(syntax)?;
            self.verify(input, &file)?;
            records.push((Contender { name: name.into(), ..self.ours() }, file));
        }
        Ok(records)
    }

    /// The median and the worst time for a line in a process of its own.
    fn alone(self, input: &Input) -> Result<String> {
        let mut times = Vec::new();
        for line in std::fs::read_to_string(&input.path)?.lines() {
            let one_line = Input::of_lines(&input.original, &[line], "one")?;
            let usages = least_of(2, &[(self.ours(), &one_line)])?;
            times.push(usages[0].cpu);
        }
        times.sort();
        let median = times[times.len() / 2];
        let worst = times[times.len() - 1];
        Ok(format!("; alone, median {median:.1?} and worst {worst:.1?}"))
    }

    /// Runs our program on `file`, which holds the puzzles of `input`.
    fn verify(self, input: &Input, file: &Input) -> Result<()> {
        let mut child = self.ours().command(file).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(child.stdout.take().context("no output")?).lines();
        if self.is_by_line() {
            // The tests and CI know the answers to these; here it is only seen that each line got one.
            let is_answer = |line: &String| line != "invalid" && line != "unknown";
            let answered = answers.map_while(Result::ok).filter(is_answer).count();
            child.wait()?;
            ensure!(answered == input.puzzles, "only {answered} answers");
            return Ok(());
        }
        let mut answered = 0;
        for (puzzle, answer) in puzzles_in(&input.path)?.zip(answers) {
            let answer = answer?;
            answered += 1;
            ensure!(self.is_right(&puzzle, &answer, answered)?, "{puzzle} gave {answer}");
        }
        ensure!(child.wait()?.success() && answered == input.puzzles, "only {answered} answers");
        Ok(())
    }

    /// `number` counts the answers from 1. Where the check is slow, those past the sample pass.
    fn is_right(self, puzzle: &str, answer: &str, number: usize) -> Result<bool> {
        Ok(match self {
            Work::Count | Work::Generate | Work::Canonical | Work::Rate if number > SAMPLE => true,
            Work::Count => answer == count_solutions(puzzle, usize::MAX)?.to_string(),
            Work::Generate => count_solutions(answer, 2)? == 1,
            Work::Canonical => {
                let twin = support::Dice::new(number as u64).disguise(puzzle);
                answer == canonical(&twin.parse()?).to_string()
            }
            Work::Rate if answer.contains('+') => true,
            Work::Rate => {
                hardest_step(puzzle).is_some_and(|rating| answer.starts_with(&rating.to_string()))
            }
            _ => support::solves(puzzle, answer),
        })
    }
}

fn count_solutions(puzzle: &str, limit: usize) -> Result<usize> {
    Ok(Solutions::new(&puzzle.parse()?).take(limit).count())
}

/// The rating of the hardest of the steps that `explain` gives.
fn hardest_step(puzzle: &str) -> Option<Rating> {
    let steps = Reasoner::new(&puzzle.parse().ok()?).ok()?;
    steps.take_while(|step| !step.is_trial()).map(|step| step.rating()).max()
}

/// Times the first puzzle of the file alone. A run is short, so there are many.
fn time_start(input: &Input, runs: usize) -> Result<Measured> {
    let puzzle = puzzles_in(&input.path)?.next().context("no puzzle")?;
    let ours = Contender::new("sudoku", &format!("{{sudoku}} {puzzle}"));
    let answer = String::from_utf8(ours.command(input).output()?.stdout)?;
    ensure!(support::solves(&puzzle, answer.trim()), "{puzzle} gave {answer}");
    let entries = [(ours, input), (Contender::new("true", "/bin/true"), input)];
    let usages = least_of(50 * runs, &entries)?;
    let times = entries
        .iter()
        .zip(usages)
        .map(|((who, _), usage)| (who.name.clone(), usage.wall.as_secs_f64() * 1e6));
    let set = format!("first of {}", input.name);
    Ok(Measured { work: Work::Start.name(), set, times: times.collect(), remark: String::new() })
}
