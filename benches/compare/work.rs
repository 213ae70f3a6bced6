//! The kinds of work that can be timed, and how our answers to each are checked first.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use sudoku_lanes::reasoning::Reasoner;
use sudoku_lanes::search::Solutions;
use sudoku_lanes::transform::canonical;

use crate::input::{Input, Syntax, puzzles_in};
use crate::measured::Measured;
use crate::support::{self, CLASSIC};
use crate::timing::{Contender, Usage, least_of};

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
            return Input::of_lines(
                file,
                &std::fs::read_to_string(file)?.lines().collect::<Vec<_>>(),
                "all",
            );
        }
        let mut input = Input::repeated(file, 1)?;
        // Start-up makes a short run look slow, so one estimate is not enough.
        while self != Work::Start
            && let share @ ..1.0 = self.ours().run(&input)?.cpu.div_duration_f64(least)
        {
            input = Input::repeated(
                file,
                (1.1 * input.copies as f64 / share.max(0.01)).ceil() as usize,
            )?;
        }
        Ok(input)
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
        let larger =
            (self == Work::Scale).then(|| Input::repeated(&input.original, 10 * input.copies));
        let larger = larger.transpose()?;
        let others =
            if peers.is_empty() { Vec::from_iter(self.stand_in()) } else { peers.to_vec() };
        let mut entries = vec![(self.ours(), input)];
        entries.extend(others.into_iter().map(|other| (other, larger.as_ref().unwrap_or(input))));
        let syntaxes = [
            ("CSV in", Syntax::Csv),
            ("JSON lines in", Syntax::JsonLines),
            ("JSON array in", Syntax::JsonArray),
        ];
        let mut records = Vec::new();
        if self == Work::Records {
            for (name, syntax) in syntaxes {
                let file = input.as_records(syntax)?;
                self.verify(input, &file)?;
                records.push((Contender { name: name.into(), ..self.ours() }, file));
            }
            entries.extend(records.iter().map(|(contender, file)| (contender.clone(), file)));
            entries.push((Contender::new("CSV out", "{sudoku} -j1 -f csv {}"), input));
            entries.push((Contender::new("JSON out", "{sudoku} -j1 -f json {}"), input));
        }
        let usages = least_of(runs, &entries)?;
        let times = entries.iter().zip(&usages).map(|((contender, input), usage)| {
            let time = if self == Work::Threads { usage.wall } else { usage.cpu };
            (contender.name.clone(), time.as_secs_f64() * 1e6 / input.puzzles as f64)
        });
        let peak = usages.iter().map(|usage: &Usage| usage.peak_bytes >> 20);
        let peak: Vec<_> = peak.map(|mebibytes| mebibytes.to_string()).collect();
        let mut remark = format!("{} puzzles; peak MiB {}", input.puzzles, peak.join(", "));
        if matches!(self, Work::Check | Work::Hint) {
            remark += &self.alone(input)?;
        }
        let set = if self.reads_files() { input.name.clone() } else { "minimal".to_owned() };
        Ok(Measured { work: self.name(), set, times: times.collect(), remark })
    }

    /// The median and the worst time for a line in a process of its own.
    fn alone(self, input: &Input) -> Result<String> {
        let time = |line| {
            Ok(least_of(2, &[(self.ours(), &Input::of_lines(&input.original, &[line], "one")?)])?
                [0]
            .cpu)
        };
        let mut times =
            std::fs::read_to_string(&input.path)?.lines().map(time).collect::<Result<Vec<_>>>()?;
        times.sort();
        Ok(format!(
            "; alone, median {:.1?} and worst {:.1?}",
            times[times.len() / 2],
            times[times.len() - 1]
        ))
    }

    /// Runs our program on `file`, which holds the puzzles of `input`.
    fn verify(self, input: &Input, file: &Input) -> Result<()> {
        let mut child = self.ours().command(file).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(child.stdout.take().context("no output")?).lines();
        if self.is_by_line() {
            // The tests and CI know the answers to these; here it is only seen that each line got one.
            let answered = answers
                .map_while(Result::ok)
                .filter(|it| it != "invalid" && it != "unknown")
                .count();
            child.wait()?;
            ensure!(answered == input.puzzles, "only {answered} answers");
            return Ok(());
        }
        let count = |puzzle: &str, limit| {
            puzzle.parse().map(|grid| Solutions::new(&grid).take(limit).count())
        };
        let mut answered = 0;
        for (puzzle, answer) in puzzles_in(&input.path)?.zip(answers) {
            let answer = answer?;
            answered += 1;
            let is_right = match self {
                Work::Count => {
                    answered > SAMPLE || answer == count(&puzzle, usize::MAX)?.to_string()
                }
                Work::Generate => answered > SAMPLE || count(&answer, 2)? == 1,
                Work::Canonical => {
                    answered > SAMPLE
                        || answer
                            == canonical(
                                &support::Dice::new(answered as u64).disguise(&puzzle).parse()?,
                            )
                            .to_string()
                }
                Work::Rate => {
                    // The hardest of the steps that `explain` gives.
                    let steps = || Reasoner::new(&puzzle.parse().ok()?).ok();
                    let hardest =
                        || steps()?.take_while(|it| !it.is_trial()).map(|it| it.rating()).max();
                    answered > SAMPLE
                        || answer.contains('+')
                        || hardest().is_some_and(|it| answer.starts_with(&it.to_string()))
                }
                _ => support::solves(&puzzle, &answer),
            };
            ensure!(is_right, "{puzzle} gave {answer}");
        }
        ensure!(child.wait()?.success() && answered == input.puzzles, "only {answered} answers");
        Ok(())
    }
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
